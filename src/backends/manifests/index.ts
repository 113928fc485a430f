// Plain YAML for Argo CD or kubectl: ordered by sync waves and guarded against pruning, and nothing more.
import { formatPath, type JsonObject, valueAt } from "../../base/json.ts";
import type { Chain } from "../../chain/chain.ts";
import { destroyingFields } from "../../chain/destroying-fields.ts";
import { onlyIfMissing } from "../../chain/ensure.ts";
import { isTrue } from "../../chain/evaluate.ts";
import { type ExportedObject, exportObjects, offline } from "../../chain/export.ts";
import { withValueAt } from "../../chain/fields.ts";
import { describeOwner } from "../../chain/marks.ts";
import { assemble, marksOf } from "../../chain/stamp.ts";
import { Secret } from "../../kube/kinds.ts";
import { describeRef, type KubeObject, type ObjectRef } from "../../kube/object.ts";
import { exportable } from "../exportable.ts";
import { refuseHarm } from "./refusals.ts";
import { storedCopyOf } from "./stored-secrets.ts";
import { syncAnnotations } from "./sync.ts";

export interface Manifests {
  readonly objects: readonly KubeObject[];
  /** What this form cannot do for this chain. */
  readonly notes: readonly string[];
}

export const limitsOfManifests =
  "Manifests are an export: they check no ownership, copy a credential only from a store, hold no upgrade back, upgrade no standalone cluster " +
  'and destroy nothing unasked. A revert or a layer can lower a version or a size, so merge only what "slipway check --since" passes. ' +
  "They cannot pace a change that restarts nodes, so they leave out each cluster that is in a rollout. " +
  'Their waves wait only with the health checks that "slipway hub render --runner argo-cd --as manifests" prints.';

export interface ManifestOptions {
  /** The hub has the multicluster engine without ACM. */
  readonly engineOnly?: boolean;
  /** The user has named it, as one that a field of its own file may destroy. */
  readonly consented?: boolean;
}

/** Throws a UserError where an export would do something that the chain forbids. */
export function renderManifests(whole: Chain, { engineOnly, consented = false }: ManifestOptions = {}): Manifests {
  const { chain, notes } = exportable(whole);
  const owner = describeOwner(chain.owner);
  if (chain.state === "absent")
    return { objects: [], notes: [`${owner} is marked absent, but manifests cannot destroy it; use "slipway apply"`] };
  if (chain.paused || chain.policy.dryRun)
    return { objects: [], notes: [`${owner} is left out, because it is paused or a dry run`] };
  const wanted = exportObjects(chain).filter(({ desired }) => !(engineOnly && desired.optional));
  refuseHarm(chain, wanted, consented);
  notes.push(...destroyingFields(chain).map(({ does }) => `${owner}: applying this can ${does}`));
  const objects = wanted.flatMap((exported) => {
    const { desired } = exported;
    if (desired.optional) notes.push(`only ACM has ${desired.ref.kind}; for a hub with MCE alone, give --mce`);
    const copy = storedCopyOf(exported, wanted);
    if (copy?.isFixed)
      notes.push(
        `${describeRef(desired.ref)} is read from its store only once, because manifests cannot time a change to it`,
      );
    if (copy) return [annotated(exported, copy.ref, copy.body, chain)];
    const body = withoutHubValues(exported, notes);
    if (desired.exportedOnce)
      notes.push(`${describeRef(desired.ref)} can be created but not updated, because ${desired.exportedOnce}`);
    return body ? [annotated(exported, desired.ref, body, chain)] : [];
  });
  for (const step of chain.steps) {
    if (
      step.step === "remove" &&
      step.targets.some((target) => target.role ?? ("delete" in target && target.delete.labels))
    )
      notes.push(`${owner}: manifests cannot remove what is marked absent (step ${step.name})`);
    if (step.step === "ensure" && step.touches.some(({ role, onlyIf }) => role ?? isTrue(onlyIf, offline)))
      notes.push(`${owner}: manifests cannot change objects that others own (step ${step.name})`);
  }
  return { objects, notes };
}

function withoutHubValues({ desired, body, remarks }: ExportedObject, notes: string[]): JsonObject | undefined {
  const { missing, generated } = remarks;
  if (missing.length + generated.length === 0) return body;
  const name = describeRef(desired.ref);
  const sources = [...new Set(missing.map(({ namespace, name: secret }) => `Secret ${namespace}/${secret}`))].join(
    " and ",
  );
  const empty = [...missing, ...generated].map(({ path }) => path).filter((path) => valueAt(body, path) === "");
  if (desired.ref.kind === Secret.kind && empty.length > 0) {
    const keys = missing.map(({ path, key }) => `${path.at(-1)} from ${key}`);
    const random = generated.map(({ path, bytes }) => `${path.at(-1)} as ${bytes} random bytes`);
    notes.push(`create ${name} yourself: ${[...keys, ...random].join(", ")}${sources && ` of ${sources}`}`);
    return undefined;
  }
  notes.push(
    `${name} lacks ${missing.map(({ key, path }) => `${key} in ${formatPath(path)}`).join(", ")}, which would come from ${sources}`,
  );
  return withValueAt(body, empty, undefined);
}

/** `ref` differs from the chain's where an ExternalSecret stands for a Secret. */
function annotated(exported: ExportedObject, ref: ObjectRef, body: JsonObject, chain: Chain): KubeObject {
  const { ownership, exportedOnce } = exported.desired;
  const marks = ownership === "share" ? { labels: {}, annotations: {} } : marksOf(chain.owner, ref, body);
  return assemble(ref, body, {
    labels: marks.labels,
    annotations: { ...marks.annotations, ...syncAnnotations(exported, chain) },
    ...(exportedOnce && { resourceVersion: onlyIfMissing }),
  });
}
