import { all, any, equal, field, isSet, not } from "../chain/build.ts";
import type { Owner } from "../chain/chain.ts";
import type { Condition } from "../chain/language.ts";
import { upgradeToAnnotation } from "../chain/marks.ts";
import { HostedCluster, ManifestWork } from "../kube/kinds.ts";
import { ref } from "../kube/object.ts";
import { VersionReport } from "./common/cluster-version.ts";
import { clusterClaim } from "./common/registration.ts";
import { markedBy } from "./common/root.ts";

/** An upgrade that we started has not ended. It needs only the name, for a cluster whose file cannot be read. */
export function isMidUpgrade(owner: Owner): Condition {
  const hosted = markedBy(owner, HostedCluster);
  const hostedTarget = field(hosted, "metadata", "annotations", upgradeToAnnotation);
  const hostedVersion = field(hosted, "status", "version", "history", { state: "Completed" }, "version");
  const target = field(
    ref(ManifestWork, "slipway-version", owner.name),
    "metadata",
    "annotations",
    upgradeToAnnotation,
  );
  return any(
    all(isSet(hostedTarget), not(equal(hostedTarget, hostedVersion))),
    all(isSet(target), not(equal(target, clusterClaim(owner.name, "version.openshift.io")))),
    all(isSet(target), new VersionReport(owner.name).workersLag),
  );
}
