// Hive's controllers and admission webhooks, unmodified.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Namespace, Pod } from "../../../src/kube/kinds.ts";
import { schemalessCrd } from "../../../src/sandbox/crds.ts";
import { objectOf } from "../../../src/sandbox/operators/runtime/writes.ts";
import { acmStandIns, lacksOperators, named, objectsIn, startRig } from "../rig/rig.ts";
import { startAdmissionServer } from "../rig/webhooks.ts";
import { playCloud } from "./played-cloud.ts";
import { clusterKinds, clusterObjects, playMachines } from "./played-cluster.ts";
import { playPods, playTime } from "./played-pods.ts";

const controllers =
  "clusterDeployment,clusterProvision,clusterDeprovision,clustersync,hibernation,machinepool,unreachable";

export const lacksHive = () =>
  lacksOperators("SLIPWAY_TEST_HIVE_MANAGER", "SLIPWAY_TEST_HIVE_ADMISSION", "SLIPWAY_TEST_HIVE_SOURCE");

const podSpec = { containers: [{ name: "hive", image: "hive" }] };

/** Two controllers share their work among the replicas of a StatefulSet, which they look up. */
function statefulSet(name: string) {
  const spec = {
    replicas: 1,
    selector: { matchLabels: { name } },
    template: { metadata: { labels: { name } }, spec: podSpec },
  };
  return objectOf({ apiVersion: "apps/v1", kind: "StatefulSet" }, name, "hive", {
    spec,
    status: { replicas: 1, currentReplicas: 1 },
  });
}

export async function startHive() {
  const source = named("SLIPWAY_TEST_HIVE_SOURCE");
  const rig = await startRig({
    upstream: { hive: source },
    crds: [`${source}/config/crds`, ...clusterKinds.map(schemalessCrd)],
  });
  await rig.put(
    objectOf(Namespace, "hive", undefined),
    objectOf(Pod, "hive", "hive", { spec: podSpec }),
    statefulSet("hive-machinepool"),
    statefulSet("hive-clustersync"),
    ...objectsIn(`${source}/config/configmaps/install-log-regexes-configmap.yaml`),
    ...clusterObjects,
  );
  const empty = join(rig.dir, "empty.json");
  writeFileSync(empty, "{}");
  // Through env, because a shell drops variables with such names.
  const unthrottled = ["default-client-qps=200", "default-client-burst=200"];
  rig.start("hive", "env", [...unthrottled, named("SLIPWAY_TEST_HIVE_MANAGER"), `--controllers=${controllers}`], {
    HIVE_NS: "hive",
    HIVE_SKIP_LEADER_ELECTION: "true",
    POD_NAME: "hive",
    POD_NAMESPACE: "hive",
    HIVE_MACHINEPOOL_POD_NAME: "hive-machinepool-0",
    HIVE_CLUSTERSYNC_POD_NAME: "hive-clustersync-0",
    METRICS_CONFIG_FILE: empty,
    FAILED_PROVISION_CONFIG_FILE: empty,
    AWS_ENDPOINT_URL: await playCloud(rig),
    AWS_EC2_METADATA_DISABLED: "true",
  });
  const hooks = ["clusterdeployment", "clusterprovision", "machinepool"];
  await startAdmissionServer(rig, {
    name: "hiveadmission",
    program: named("SLIPWAY_TEST_HIVE_ADMISSION"),
    port: 9443,
    webhooks: objectsIn(...hooks.map((hook) => `${source}/config/hiveadmission/${hook}-webhook.yaml`)),
  });
  await rig.runStandIns(acmStandIns);
  rig.keepPlaying("pods", () => playPods(rig));
  rig.keepPlaying("machines", () => playMachines(rig), 1000);
  rig.keepPlaying("time", () => playTime(rig), 1000);
  return rig;
}
