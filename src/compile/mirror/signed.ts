// A cluster that is asked for a release before it has the signature refuses it, and that would halt its rollout.
import { all, any, field, isSet, not } from "../../chain/build.ts";
import type { Condition } from "../../chain/language.ts";
import { ConfigMap } from "../../kube/kinds.ts";
import type { Mirror } from "../../model/mirror.ts";
import type { Hops, Obstacle } from "../common/hops.ts";
import { isApplied } from "../common/manifest-work.ts";
import { signatureKey } from "./objects.ts";
import { mirrorWork } from "./setting.ts";

/** A signature that the repository lacks is not waited for, since the cluster may have it by other means. */
export function awaitedSignature(hops: Hops, clusterName: string, mirror: Mirror | undefined): Obstacle[] {
  if (!mirror) return [];
  const work = mirrorWork(clusterName);
  const isOnItsWay = (version: string): Condition => {
    const digest = hops.payload(version)?.split("@")[1];
    if (digest === undefined || !mirror.signatures.has(digest)) return any();
    const sent = field(
      work,
      "spec",
      "workload",
      "manifests",
      { kind: ConfigMap.kind },
      "binaryData",
      signatureKey(digest, 0),
    );
    return not(all(isSet(sent), isApplied(work)));
  };
  return [[hops.holdsFor(isOnItsWay), "the release's signature has yet to reach the cluster"]];
}
