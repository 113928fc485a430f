// The inside of an installed cluster, as far as Hive looks. The rig's API server doubles as one cluster at a time.
import { mapAt } from "../../../src/base/json.ts";
import { listAll } from "../../../src/kube/api.ts";
import { MachinePool, Namespace, Node } from "../../../src/kube/kinds.ts";
import { type KubeObject, refOf } from "../../../src/kube/object.ts";
import { objectOf } from "../../../src/sandbox/operators/runtime/writes.ts";
import type { Rig } from "../rig/rig.ts";
import { zones } from "./played-cloud.ts";

const kind = (apiVersion: string, name: string, namespaced = true) => ({
  apiVersion,
  kind: name,
  plural: `${name.toLowerCase()}s`,
  namespaced,
});
const Machine = kind("machine.openshift.io/v1beta1", "Machine");
export const MachineSet = kind("machine.openshift.io/v1beta1", "MachineSet");
const Route = kind("route.openshift.io/v1", "Route");
const Infrastructure = kind("config.openshift.io/v1", "Infrastructure", false);

export const clusterKinds = [
  Machine,
  MachineSet,
  Route,
  Infrastructure,
  kind("config.openshift.io/v1", "ClusterOperator", false),
  kind("autoscaling.openshift.io/v1beta1", "MachineAutoscaler"),
  kind("autoscaling.openshift.io/v1", "ClusterAutoscaler", false),
];

const home = "openshift-machine-api";
const clusterLabel = "machine.openshift.io/cluster-api-cluster";
const setLabel = "machine.openshift.io/cluster-api-machineset";
export const nudge = "played.slipway.dev/looked-again";

const machineIn = (availabilityZone: string) => ({
  providerSpec: {
    value: {
      apiVersion: Machine.apiVersion,
      kind: "AWSMachineProviderConfig",
      ami: { id: "ami-1" },
      placement: { availabilityZone },
    },
  },
});

export const clusterObjects = [
  objectOf(Namespace, home, undefined),
  objectOf(Namespace, "openshift-console", undefined),
  objectOf(Route, "console", "openshift-console", { spec: { host: "console.apps.example.com" } }),
  objectOf(Infrastructure, "cluster", undefined, { spec: { platformSpec: { type: "AWS" } } }),
  objectOf(Node, "master-0", undefined, { status: { conditions: [{ type: "Ready", status: "True" }] } }),
  objectOf(Machine, "master-0", home, {
    metadata: { labels: { "machine.openshift.io/cluster-api-machine-type": "master" } },
    spec: machineIn(zones[0]),
  }),
];

export const infraIdOf = (cluster: string) => `${cluster}-abcde`;

export async function removeWorkers(rig: Rig) {
  for (const set of await listAll(rig.api, MachineSet)) await rig.api.delete(refOf(set));
}

/** As the installer leaves them. Hive's install pod adds the label if the cluster has a pool `worker` by then. */
export async function installWorkers(rig: Rig, cluster: string, forPool: boolean, inZones = zones) {
  await removeWorkers(rig);
  for (const zone of inZones) {
    const name = `${infraIdOf(cluster)}-worker-${zone}`;
    const labels = {
      [clusterLabel]: infraIdOf(cluster),
      ...(forPool && { "hive.openshift.io/machine-pool": "worker" }),
    };
    const spec = { replicas: 1, selector: { matchLabels: { [setLabel]: name } }, template: { spec: machineIn(zone) } };
    await rig.put(objectOf(MachineSet, name, home, { metadata: { labels }, spec, status: { readyReplicas: 1 } }));
  }
}

/** The Machine API: a MachineSet gets its machines, unless the account is out of quota. */
export async function playMachines(rig: Rig) {
  for (const set of await listAll(rig.api, MachineSet)) {
    const { name, labels, generation } = set.metadata;
    const { spec, status = {} } = set as KubeObject & { spec: { replicas: number }; status?: Record<string, number> };
    const cluster = labels?.[clusterLabel]?.replace(infraIdOf(""), "") ?? "";
    const had = status.readyReplicas ?? 0;
    const readyReplicas = (await rig.faultsOf(cluster)).includes("quota")
      ? Math.min(had, spec.replicas)
      : spec.replicas;
    if (readyReplicas === had && status.observedGeneration === generation) continue;
    const failed = objectOf(Machine, `${name}-failed`, home, {
      metadata: { labels: mapAt(set.spec, "selector", "matchLabels") },
      status: {
        errorReason: "InvalidConfiguration",
        errorMessage: "error launching instance: the vCPU limit is exceeded",
      },
    });
    await (readyReplicas < spec.replicas ? rig.put(failed) : rig.api.delete(refOf(failed)));
    await rig.api.patch(
      refOf(set),
      { status: { readyReplicas, observedGeneration: generation } },
      { subresource: "status" },
    );
    // Hive looks at a pool that is short of machines only every ten minutes, or when the pool changes.
    for (const pool of await listAll(rig.api, MachinePool, { namespace: cluster }))
      await rig.api.patch(refOf(pool), { metadata: { annotations: { [nudge]: String(Date.now()) } } });
  }
}
