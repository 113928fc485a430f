// What an edit would do, without a hub: the new chain is decided against a hub that the old one has built.
import { mergeJson } from "../base/json.ts";
import { Secret } from "../kube/kinds.ts";
import { type KubeObject, ref, refOf } from "../kube/object.ts";
import type { Chain, Step, Stop, Touch } from "./chain.ts";
import { decide } from "./decide.ts";
import type { Change, Decision } from "./decision.ts";
import { isTrue } from "./evaluate.ts";
import { exportObjects, offline } from "./export.ts";
import { worstFirst } from "./harm.ts";
import type { Selection } from "./language.ts";
import { ObjectStore } from "./live.ts";
import { assemble, bookkeepingOf } from "./stamp.ts";
import { touchObject } from "./touch.ts";

export interface CompareOptions {
  /** Go on as if no stop held and no field were fixed. */
  readonly overruled?: boolean;
}

/** Every change is in `writes`, since nothing waits. A first `before` of undefined is an empty hub. */
export function compareChains(
  before: Chain | undefined,
  after: Chain,
  { overruled = false }: CompareOptions = {},
): Decision {
  const built = before?.state === "present" ? before : undefined;
  const hub = new ObjectStore();
  for (const chain of built ? [built, after] : [after]) supply(hub, chain);
  if (built) build(hub, built);

  const [guard, ...steps] = after.steps;
  const stops = guard.stops.filter(
    (stop) =>
      stop.phase !== "pending" && !(overruled && stop.phase === "blocked") && (built || isOwnDoing(stop, after)),
  );
  const judged: Chain = { ...after, steps: [{ ...guard, stops }, ...(overruled ? steps.map(unfixed) : steps)] };
  const decision = decide(judged, hub, { now: offline.now, simulated: true });
  const from = built?.upgrade?.to.value;
  const to = after.upgrade?.to.value;
  const upgradeTo = from !== undefined && from !== to ? to : undefined;
  // An upgrade is asked of a cluster by what it reports, and the simulated hub has no reports.
  const effect = upgradeTo === undefined ? undefined : after.upgrade?.effect;
  const impacts = worstFirst([...decision.impacts, ...(effect ? [{ ...effect, at: after.upgrade?.to.place }] : [])]);
  return {
    ...decision,
    impacts,
    harm: impacts[0]?.harm ?? "none",
    writes: [...decision.writes, ...decision.later].filter(isVisible),
    later: [],
    holds: [],
    version: from,
    upgradeTo,
  };
}

/** A stop about what only the hub has, such as a Secret that the user makes, says nothing of the edit. */
function isOwnDoing({ when }: Stop, { steps }: Chain): boolean {
  const named = steps.flatMap((step) => (step.step === "ensure" ? step.objects.map(({ ref }) => ref) : []));
  const asked: Selection[] = [];
  const find = (selection: Selection): KubeObject[] => {
    asked.push(selection);
    return [];
  };
  isTrue(when, { ...offline, live: { find } });
  return asked.every(({ kind, name }) => named.some((own) => own.kind === kind && own.name === name));
}

function unfixed(step: Step): Step {
  return step.step === "ensure"
    ? { ...step, objects: step.objects.map((each) => ({ ...each, createOnly: [] })) }
    : step;
}

function isVisible({ action, diffs, impacts = [] }: Change): boolean {
  return action !== "update" || diffs.length + impacts.length > 0;
}

function touchesOf({ steps }: Chain): Touch[] {
  return steps.flatMap((step) => (step.step === "ensure" ? step.touches : []));
}

function add(hub: ObjectStore, object: KubeObject): void {
  hub.set(mergeJson(hub.get(refOf(object)), object) as KubeObject);
}

/** What the chain expects to find. Each credential holds its own name, so that a change of credential shows. */
function supply(hub: ObjectStore, chain: Chain): void {
  for (const { namespace, name, key } of exportObjects(chain).flatMap(({ remarks }) => remarks.missing)) {
    const data = { [key]: Buffer.from(`${namespace}/${name}/${key}`).toString("base64") };
    add(hub, assemble(ref(Secret, name, namespace), { data }));
  }
  const owned = new Set(
    chain.steps.flatMap((step) => (step.step === "ensure" ? step.objects.map((object) => object.ref.kind) : [])),
  );
  for (const { object, comesWithCluster } of touchesOf(chain)) {
    if (object.name !== undefined && !owned.has(object.kind) && !comesWithCluster)
      add(hub, assemble(ref(object, object.name, object.namespace), {}));
  }
}

function build(hub: ObjectStore, chain: Chain): void {
  const context = { ...offline, live: hub };
  const objects = exportObjects(chain, context);
  for (const { desired, body } of objects) {
    add(
      hub,
      assemble(desired.ref, body, desired.ownership === "share" ? {} : bookkeepingOf(chain.owner, desired.ref, body)),
    );
  }
  const scope = { owner: chain.owner, context, besideRoot: true, takingOver: false, adopt: false };
  for (const touch of touchesOf(chain)) {
    const { change } = touchObject(touch, "", scope);
    if (change?.request.verb === "patch") add(hub, assemble(change.ref, change.request.patch));
  }
  // Last, since some touches are made only before a cluster is built.
  for (const { desired } of objects) {
    for (const { onceBuilt, onlyWhere } of desired.createOnly ?? [])
      if (onceBuilt && onlyWhere) add(hub, assemble(desired.ref, onlyWhere));
  }
}
