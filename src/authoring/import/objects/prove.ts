// Compiles what was drafted, and holds it against the objects that it came from.
import { uniqueBy } from "../../../base/collections.ts";
import type { Finding } from "../../../base/finding.ts";
import {
  formatPath,
  isList,
  isMap,
  type Json,
  type JsonObject,
  jsonEqual,
  mapAt,
  mergeJson,
  type Path,
  withoutNulls,
} from "../../../base/json.ts";
import { joinWords } from "../../../base/words.ts";
import type { Chain } from "../../../chain/chain.ts";
import { decide } from "../../../chain/decide.ts";
import { type Change, describeRefusal } from "../../../chain/decision.ts";
import { resolveBody } from "../../../chain/evaluate.ts";
import { isEmptyValue } from "../../../chain/match.ts";
import { caution } from "../../../formats/rules.ts";
import { ManagedCluster, Namespace } from "../../../kube/kinds.ts";
import { describeRef, type ObjectRef, refKey } from "../../../kube/object.ts";
import { authoredSpec, isLive } from "./authored.ts";
import type { Draft, Found } from "./found.ts";

export interface Proof {
  /** What the files lose, and what an adoption would do to a cluster that runs. */
  readonly faults: readonly Finding[];
  /** What it would also do, to no harm. */
  readonly remarks: readonly Finding[];
}

export function prove({ sources, name }: Draft, chain: Chain, found: Found, now: string): Proof {
  const [root] = sources;
  if (!root) return { faults: [], remarks: [] };
  const say = (object: ObjectRef, message: string, hint: string, path?: Path): Finding =>
    caution("not-imported", found.placeOf(object, path), message, hint);
  const review = `run "slipway plan --adopt-all ${name}" before you apply`;
  const { writes, later, refusals, impacts } = decide(chain, found.store, { now, adopt: true });
  const changes = uniqueBy([...later, ...writes], ({ ref }) => refKey(ref));
  const runs = isLive(found.store.get(root) ?? { ...root, metadata: root });
  const altered = changes.flatMap((change) => {
    const paths = alteredBy(change).filter((path) => !keepsServerOn(change, path));
    const fields = joinWords(paths.slice(0, 5).map(formatPath));
    return paths.length > 0
      ? say(change.ref, `its files would change ${fields} of ${describeRef(change.ref)}`, review, paths[0])
      : [];
  });
  const made = changes.filter(({ action, ref }) => runs && action === "create" && ref.kind !== Namespace.kind);
  const isHarmless = ({ ref }: Change): boolean => ref.kind === ManagedCluster.kind || !isOfCluster(ref, chain);
  return {
    faults: [
      ...lost(sources, chain, found, now).map(({ object, paths }) =>
        say(
          object,
          `its files would lose ${joinWords(paths.slice(0, 5).map(formatPath))} of ${describeRef(object)}`,
          review,
          paths[0],
        ),
      ),
      ...altered,
      ...refusals.map((refusal) => say(root, `its files would be refused: ${describeRefusal(refusal)}`, review)),
      ...(runs
        ? [
            ...impacts
              .filter(({ harm }) => harm !== "none" && harm !== "unknown")
              .map(({ does }) => say(root, `its adoption would ${does}`, review)),
            ...made
              .filter((change) => !isHarmless(change))
              .map(({ ref }) => say(root, `its adoption would create ${describeRef(ref)}`, review)),
          ]
        : []),
    ],
    remarks: [
      ...made
        .filter(({ ref }) => ref.kind === ManagedCluster.kind)
        .map(() =>
          say(root, `${name} has no ManagedCluster here, so its adoption makes one if the hub has none`, review),
        ),
      ...changes
        .filter((change) => alteredBy(change).some((path) => keepsServerOn(change, path)))
        .map(({ ref }) =>
          say(
            ref,
            `the adoption of ${name} adds BareMetalHost to its node's suppressedManifests`,
            "without it, any later change would power the image-based server off",
          ),
        ),
    ],
  };
}

/** The engine makes it, as against a manifest that was carried along, or the list of those. */
function isOfCluster(object: ObjectRef, { steps }: Chain): boolean {
  const key = refKey(object);
  return steps.some(
    (step) =>
      step.step === "ensure" &&
      step.name !== "manifests" &&
      step.objects.some(({ ref, ownership }) => ownership === "own" && refKey(ref) === key),
  );
}

function keepsServerOn({ ref }: Change, path: Path): boolean {
  return ref.kind === "ClusterInstance" && path[1] === "nodes" && path[3] === "suppressedManifests";
}

/** Where the write leaves the object other than it was, apart from further labels and annotations. */
function alteredBy({ action, before, request }: Change): Path[] {
  if (action === "delete") return [["metadata", "name"]];
  if (!before || request.verb === "delete") return [];
  const written = request.verb === "patch" ? request.patch : request.object;
  const after = withoutNulls(mergeJson(before, written) ?? null) as JsonObject;
  const was = withoutNulls(before) as JsonObject;
  const marks = ["labels", "annotations"].flatMap((part) =>
    Object.entries(mapAt(was, "metadata", part)).flatMap(([key, value]) =>
      key.includes("slipway.dev/") || mapAt(after, "metadata", part)[key] === value ? [] : [["metadata", part, key]],
    ),
  );
  // A file that was written by hand lacks what the server would add, so there an empty value is no change.
  const content = differences(was.spec, after.spec, ["spec"]).filter(
    ({ from, to }) => isLive(before) || from !== undefined || !isEmptyValue(to),
  );
  return [...content.map(({ path }) => path), ...marks];
}

interface Difference {
  readonly path: Path;
  readonly from?: Json;
  readonly to?: Json;
}

function differences(from: Json | undefined, to: Json | undefined, path: Path): Difference[] {
  if (jsonEqual(from, to)) return [];
  if (isList(from) && isList(to) && from.length === to.length)
    return from.flatMap((item, index) => differences(item, to[index], [...path, index]));
  if (!isMap(from) || !isMap(to)) return [{ path, from, to }];
  return [...new Set([...Object.keys(from), ...Object.keys(to)])].flatMap((key) =>
    differences(from[key], to[key], [...path, key]),
  );
}

/** What its author wrote in each source's spec, and the chain does not say. */
function lost(
  sources: readonly ObjectRef[],
  { steps }: Chain,
  found: Found,
  now: string,
): { object: ObjectRef; paths: Path[] }[] {
  const bodies = new Map(
    steps.flatMap((step) => (step.step === "ensure" ? step.objects : [])).map(({ ref, body }) => [refKey(ref), body]),
  );
  return sources.flatMap((object) => {
    const source = found.store.get(object);
    // Its spec is ACM's, and a cluster that was built elsewhere only labels it.
    if (!source || object.kind === ManagedCluster.kind) return [];
    const body = bodies.get(refKey(object));
    if (!body) return { object, paths: [["spec"]] };
    const compiled = resolveBody(body.value, { live: found.store, now, liftHolds: true }, source).value;
    const paths = differences(authoredSpec(source), withoutNulls(compiled.spec ?? {}), ["spec"]).flatMap((each) =>
      each.to === undefined && !isEmptyValue(each.from) ? [each.path] : [],
    );
    return paths.length > 0 ? { object, paths } : [];
  });
}
