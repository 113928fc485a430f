// What HyperShift checks of a NodePool before it makes or changes any machine.
import { listAt, textAt, valueAt } from "../../../base/json.ts";
import { minorIndex } from "../../../base/version.ts";
import { ConfigMap } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { runningVersion } from "../releases.ts";
import type { Condition } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { historyOf, platformOf } from "./hosted.ts";

function check(type: string, problem: string | undefined | false, reason = "ValidationFailed"): Condition {
  return problem ? [type, false, reason, problem] : [type, true, "AsExpected", ""];
}

export function poolChecks(hub: HubView, pool: KubeObject, cluster: KubeObject, version: string): Condition[] {
  return [
    check("UpdateManagementEnabled", strategyProblem(pool)),
    check("ValidReleaseImage", releaseProblem(cluster, version)),
    check("ValidArchPlatform", architectureProblem(pool, cluster), "InvalidArchPlatform"),
    check("ValidMachineConfig", missingConfig(hub, pool, "config")),
    check("ValidTuningConfig", missingConfig(hub, pool, "tuningConfig")),
    check("ValidPlatformConfig", false),
    check("SupportedVersionSkew", false),
    ...(platformOf(pool) === "KubeVirt" ? [check("ValidPlatformImage", false)] : []),
  ];
}

function strategyProblem(pool: KubeObject): string | false {
  const replace = valueAt(pool.spec, ["management", "replace"]);
  const isUsable =
    !replace ||
    textAt(replace, "strategy") === "OnDelete" ||
    (textAt(replace, "strategy") && valueAt(replace, ["rollingUpdate"]));
  const isReplaced = textAt(pool.spec, "management", "upgradeType") === "Replace";
  return isReplaced && !isUsable && 'the "Replace" upgrade type needs a strategy, and "RollingUpdate" its limits';
}

function releaseProblem(cluster: KubeObject, version: string): string | false {
  const history = historyOf(cluster);
  const limit = runningVersion(history) ?? history.at(-1)?.version ?? version;
  const isAhead = minorIndex(version) > minorIndex(limit);
  return isAhead && `the latest version supported is: "${limit}". Attempting to use: "${version}"`;
}

function architectureProblem(pool: KubeObject, cluster: KubeObject): string | false {
  const arch = textAt(pool.spec, "arch") ?? "amd64";
  const payload = textAt(cluster.status, "payloadArch") ?? "Multi";
  const fits = payload === "Multi" || payload.toLowerCase() === arch;
  return !fits && `NodePool CPU arch, ${arch}, is not supported by the HostedCluster payload type, ${payload}`;
}

function missingConfig(hub: HubView, pool: KubeObject, key: string): string | undefined {
  const missing = listAt(pool.spec, key)
    .map((item) => textAt(item, "name"))
    .find((name) => !hub.confirm(ConfigMap, name, pool.metadata.namespace));
  return missing && `ConfigMap "${missing}" not found`;
}
