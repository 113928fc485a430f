// How Argo CD is to sync each exported object.

import type { Chain } from "../../chain/chain.ts";
import type { ExportedObject } from "../../chain/export.ts";
import { ManifestWork, Policy } from "../../kube/kinds.ts";
import type { Labels } from "../../kube/object.ts";

/** One Application holds many chains, and a cluster's wave waits for hosts that an inventory's waves bring. */
const afterInventories = 100;

/** Argo CD waits for the health of every wave but the last, and syncs no other commit while it waits. */
const lastWave = 1000;

/** Their health is up to managed clusters, which can be out of reach, and nothing on the hub waits for them. */
const delivered = new Set([ManifestWork.kind, Policy.kind]);

/** A client-side apply copies the object into an annotation, and all annotations together may take 256 KiB. */
const mostForClientSide = 200_000;

/** Argo CD applies a wave in an order of its own, and Hive reads a cluster's pools as soon as it sees the cluster. */
function precedesRoot({ desired, stepIndex }: ExportedObject, { steps }: Chain): boolean {
  const step = steps[stepIndex];
  const later = step?.step === "ensure" ? step.objects.slice(step.objects.indexOf(desired) + 1) : [];
  return later.some(({ ref }) => steps[0].roots.some((root) => root.kind === ref.kind));
}

function waveOf(exported: ExportedObject, chain: Chain): number {
  const { ref, ownership, exportedOnce } = exported.desired;
  if (ownership === "share") return 0;
  // The update of an object that is exported once fails, and must hold up no other.
  if (delivered.has(ref.kind) || exportedOnce) return lastWave;
  const inChain = 2 * exported.stepIndex - Number(precedesRoot(exported, chain));
  return chain.owner.kind === "inventory" ? inChain : afterInventories + inChain;
}

export function syncAnnotations(exported: ExportedObject, chain: Chain): Labels {
  // Pruning anything else could take a cluster, or its nodes, with it. A ManifestWork orphans what it delivered.
  const isKept = exported.desired.ref.kind !== ManifestWork.kind;
  // Argo CD's diff for a server-side apply takes the defaults that a CRD fills into a list for drift.
  const isLarge = Buffer.byteLength(JSON.stringify(exported.body)) > mostForClientSide;
  const options = [...(isKept ? ["Prune=false", "Delete=false"] : []), ...(isLarge ? ["ServerSideApply=true"] : [])];
  return {
    "argocd.argoproj.io/sync-wave": String(waveOf(exported, chain)),
    ...(options.length > 0 && { "argocd.argoproj.io/sync-options": options.join(",") }),
    // Or the Application would be OutOfSync for good once the object's file is deleted.
    ...(isKept && { "argocd.argoproj.io/compare-options": "IgnoreExtraneous" }),
  };
}
