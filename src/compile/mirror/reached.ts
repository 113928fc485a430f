// A running cluster learns its mirror's address and authority in its turn, and cannot pull a catalog from it before.
import type { JsonObject } from "../../base/json.ts";
import { all, any, matches, not } from "../../chain/build.ts";
import type { Condition } from "../../chain/language.ts";
import { HostedCluster, ManifestWork } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import type { Install } from "../../model/install.ts";
import { type Mirror, mirrorSources, releaseRepository } from "../../model/mirror.ts";
import { traitsOf } from "../../model/traits.ts";
import { hasJoined } from "../common/registration.ts";
import { digestMirrorSet } from "./objects.ts";

export const untilReached = "its catalogs move to the mirror in its turn";

export function nodeWorkOf(clusterName: string): ObjectRef {
  return ref(ManifestWork, "slipway-mirror-nodes", clusterName);
}

export function holdsManifest(work: ObjectRef, manifest: JsonObject): Condition {
  return matches(work, { spec: { workload: { manifests: [manifest] } } });
}

/** It is true from the start where Slipway gives the nodes no mirror. `install` is as the files have it. */
export function reachesMirror(install: Install | undefined, name: string, mirror: Mirror): Condition {
  if (!install || install.asWritten) return all();
  const { installer, hosted } = traitsOf(install);
  const isNew = not(hasJoined(name));
  if (installer !== "hosted") {
    const spec = { imageDigestMirrors: [{ mirrors: [releaseRepository(mirror)] }] };
    return any(isNew, holdsManifest(nodeWorkOf(name), { kind: digestMirrorSet.kind, spec }));
  }
  const given = hosted?.hostedCluster.at("spec", "imageContentSources").items() ?? [];
  const ours = mirrorSources(mirror).find(({ value }) => given.every((own) => own.at("source").value !== value.source));
  if (!hosted || !ours) return all();
  const root = ref(HostedCluster, name, hosted.namespace.value);
  return any(isNew, matches(root, { spec: { imageContentSources: [ours.value] } }));
}
