import { all, any, equal, exists, field, firstOf, isSet, not } from "../chain/build.ts";
import type { Owner } from "../chain/chain.ts";
import type { Condition, Selection, Template } from "../chain/language.ts";
import { upgradeToAnnotation } from "../chain/marks.ts";
import { HostedCluster, ManifestWork } from "../kube/kinds.ts";
import { ref } from "../kube/object.ts";
import { VersionReport } from "./common/cluster-version.ts";
import { CustomPools } from "./common/custom-pools.ts";
import { pathToAnnotation } from "./common/hops.ts";
import { pauseWork } from "./common/paused-workers.ts";
import { clusterClaim } from "./common/registration.ts";
import { markedBy } from "./common/root.ts";

/** An upgrade that we started has not ended. It needs only the name, for a cluster whose file cannot be read. */
export function isMidUpgrade(owner: Owner): Condition {
  const hosted = markedBy(owner, HostedCluster);
  const hostedTarget = targetOn(hosted);
  const target = targetOn(ref(ManifestWork, "slipway-version", owner.name));
  return any(
    all(isSet(hostedTarget), not(equal(hostedTarget, hostedVersion(owner)))),
    all(isSet(target), not(equal(target, clusterClaim(owner.name, "version.openshift.io")))),
    all(isSet(target), new VersionReport(owner.name).workersLag),
    new CustomPools(owner.name).lag,
    exists(pauseWork(owner.name)),
  );
}

/** Our works still hold the cluster to a request for an update, or to a pause of its workers. */
export function isSteered(name: string): Condition {
  return any(exists(pauseWork(name)), isSet(new VersionReport(name).sent("desiredUpdate", "version")));
}

/** The version that a cluster runs, likewise from its name alone. */
export function runningVersion(owner: Owner): Template {
  return firstOf(hostedVersion(owner), new VersionReport(owner.name).running);
}

function hostedVersion(owner: Owner): Template {
  return field(markedBy(owner, HostedCluster), "status", "version", "history", { state: "Completed" }, "version");
}

function targetOn(object: Selection): Template {
  return firstOf(
    ...[pathToAnnotation, upgradeToAnnotation].map((key) => field(object, "metadata", "annotations", key)),
  );
}
