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
import { type Change, describeRefusal, type Refusal } from "../../../chain/decision.ts";
import { resolveBody } from "../../../chain/evaluate.ts";
import { isEmptyValue } from "../../../chain/match.ts";
import { caution } from "../../../formats/rules.ts";
import { ManagedCluster, Namespace } from "../../../kube/kinds.ts";
import { describeRef, type ObjectRef, refKey } from "../../../kube/object.ts";
import { backupLabel } from "../../../kube/velero.ts";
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
  const rootObject = root && found.store.get(root);
  if (!root || !rootObject) return { faults: [], remarks: [] };
  const review = `run "slipway plan --adopt-all ${name}" before you apply`;
  const say = (object: ObjectRef, message: string, hint = review, path?: Path): Finding =>
    caution("not-imported", found.placeOf(object, path), message, hint);
  const would = (verb: string, object: ObjectRef, paths: readonly Path[], word = "of"): Finding[] => {
    const fields = joinWords(paths.slice(0, 5).map(formatPath));
    return paths.length > 0
      ? [say(object, `its files would ${verb} ${fields} ${word} ${describeRef(object)}`, review, paths[0])]
      : [];
  };
  const compared = comparedWithSources(sources, chain, found, now);
  const where = (verb: string, holds: (difference: Difference) => boolean, word?: string): Finding[] =>
    compared.flatMap(({ object, all }) =>
      would(
        verb,
        object,
        all.filter(holds).map(({ path }) => path),
        word,
      ),
    );
  const lost = where("lose", ({ from, to }) => to === undefined && !isEmptyValue(from));
  const { writes, later, refusals, impacts } = decide(chain, found.store, { now, adopt: true });
  const refused = (all: readonly Refusal[]): Finding[] =>
    all.map((refusal) => say(root, `its files would be refused: ${describeRefusal(refusal)}`));
  // What was written by hand lacks all that a server adds, so it cannot stand in for the hub.
  if (!isLive(rootObject)) {
    const changed = where("change", ({ from, to }) => from !== undefined && to !== undefined);
    return {
      faults: [...lost, ...changed, ...refused(refusals.filter(({ reason }) => reason === "stop"))],
      remarks: where("add", ({ from, to }) => from === undefined && !isEmptyValue(to), "to"),
    };
  }

  const changes = uniqueBy([...later, ...writes], ({ ref }) => refKey(ref));
  const altered = changes.map((change) => ({ change, paths: alteredBy(change) }));
  const made = changes
    .filter(({ action, ref }) => action === "create" && ref.kind !== Namespace.kind)
    .map(({ ref }) => ref);
  const isRegistration = ({ kind }: ObjectRef): boolean => kind === ManagedCluster.kind;
  const keptOn = `the adoption of ${name} adds BareMetalHost to its node's suppressedManifests`;
  return {
    faults: [
      ...lost,
      ...altered.flatMap(({ change, paths }) =>
        would(
          "change",
          change.ref,
          paths.filter((path) => !keepsServerOn(change, path)),
        ),
      ),
      ...refused(refusals),
      ...impacts.flatMap(({ harm, does }) =>
        harm === "none" || harm === "unknown" ? [] : say(root, `its adoption would ${does}`),
      ),
      ...made.flatMap((ref) =>
        !isRegistration(ref) && isOfCluster(ref, chain)
          ? say(root, `its adoption would create ${describeRef(ref)}`)
          : [],
      ),
    ],
    remarks: [
      ...(made.some(isRegistration)
        ? [say(root, `${name} has no ManagedCluster here, so its adoption makes one if the hub has none`)]
        : []),
      ...altered
        .filter(({ change, paths }) => paths.some((path) => keepsServerOn(change, path)))
        .map(() => say(root, keptOn, "without it, any later change would power the image-based server off")),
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

/** Where the write leaves the object other than it was, apart from our marks and further labels and annotations. */
function alteredBy({ action, before, request }: Change): Path[] {
  if (action === "delete") return [["metadata", "name"]];
  if (!before || request.verb === "delete") return [];
  const written = request.verb === "patch" ? request.patch : request.object;
  const after = withoutNulls(mergeJson(before, written) ?? null) as JsonObject;
  const was = withoutNulls(before) as JsonObject;
  const marks = ["labels", "annotations"].flatMap((part) =>
    Object.entries(mapAt(was, "metadata", part)).flatMap(([key, value]) =>
      key.includes("slipway.dev/") || key === backupLabel || mapAt(after, "metadata", part)[key] === value
        ? []
        : [["metadata", part, key]],
    ),
  );
  return [...differences(was.spec, after.spec, ["spec"]).map(({ path }) => path), ...marks];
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

/** How the spec that the chain gives each source differs from what its author wrote. */
function comparedWithSources(
  sources: readonly ObjectRef[],
  { steps }: Chain,
  found: Found,
  now: string,
): { object: ObjectRef; all: Difference[] }[] {
  const desired = steps.flatMap((step) => (step.step === "ensure" ? step.objects : []));
  const bodies = new Map(desired.map(({ ref, body }) => [refKey(ref), body.value]));
  return sources.flatMap((object) => {
    const source = found.store.get(object);
    // Its spec is ACM's, and a cluster that was built elsewhere only labels it.
    if (!source || object.kind === ManagedCluster.kind) return [];
    const body = bodies.get(refKey(object));
    const compiled = body && resolveBody(body, { live: found.store, now, liftHolds: true }, source).value.spec;
    return { object, all: differences(authoredSpec(source), compiled && withoutNulls(compiled), ["spec"]) };
  });
}
