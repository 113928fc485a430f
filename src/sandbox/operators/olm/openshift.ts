// What an OpenShift cluster has before any operator is installed.
import { mapAt, valueAt } from "../../../base/json.ts";
import { HyperConverged } from "../../../hub/setup/upstream.ts";
import { failedWith, type KubeApi, tolerating } from "../../../kube/api.ts";
import * as kinds from "../../../kube/kinds.ts";
import { type KubeObject, type Labels, refOf } from "../../../kube/object.ts";
import { installCrds, schemalessCrd } from "../../crds.ts";
import { stamp } from "../runtime/conditions.ts";
import { everyOne } from "../runtime/hub-view.ts";
import { type StandIn, standInPrefix } from "../runtime/stand-in.ts";
import { annotationsOf, fieldManager, labelsOf, objectOf, setStatus } from "../runtime/writes.ts";
import { selects } from "../selector.ts";
import { defaultClassAnnotation } from "./operands.ts";
import { CatalogSource, marketplace } from "./subscription.ts";

const nodeAnnotation = `${standInPrefix}node`;
const cores = 64;
const defaultMaxPods = 250;

export function standInNode(name: string, labels: Labels = {}): KubeObject {
  const metadata = {
    labels: { "node-role.kubernetes.io/worker": "", ...labels },
    annotations: { [nodeAnnotation]: "true" },
  };
  return objectOf(kinds.Node, name, undefined, { metadata });
}

function configKind(kind: string, plural: string): kinds.Kind {
  return { apiVersion: "config.openshift.io/v1", kind, plural, namespaced: false };
}

/** OpenShift has one of each, named `cluster`. */
const singletons = [configKind("Image", "images"), configKind("OperatorHub", "operatorhubs")];
const DigestMirrorSet = configKind("ImageDigestMirrorSet", "imagedigestmirrorsets");

/** No cluster's chain uses these kinds on the hub, so a folder of the hub's CRDs lacks them. */
const setupKinds = [HyperConverged, CatalogSource, DigestMirrorSet, ...singletons];

/** It does nothing on a server that has no OLM. */
export async function installOpenShift(api: KubeApi): Promise<void> {
  const group = objectOf(kinds.OperatorGroup, "global-operators", "openshift-operators", { spec: {} });
  try {
    if (await api.get(refOf(group))) return;
  } catch (error) {
    if (failedWith(error, "no-kind")) return;
    throw error;
  }
  const storage = {
    metadata: { annotations: { [defaultClassAnnotation]: "true" } },
    provisioner: `${standInPrefix}volumes`,
  };
  const objects = [
    ...["openshift-operators", "openshift-config", marketplace].map((name) =>
      objectOf(kinds.Namespace, name, undefined),
    ),
    ...singletons.map((kind) => objectOf(kind, "cluster", undefined, { spec: {} })),
    objectOf(kinds.StorageClass, "stand-in", undefined, storage),
    ...[1, 2, 3].map((number) => standInNode(`hub-${number}`, { "topology.kubernetes.io/zone": `zone-${number}` })),
  ];
  await Promise.all(setupKinds.map((kind) => tolerating(installCrds(api, [schemalessCrd(kind)]), "conflict")));
  await Promise.all(objects.map((object) => tolerating(api.create(object, { fieldManager }), "conflict", "no-kind")));
  await api.create(group, { fieldManager });
}

const kubeletConfigs = everyOne(kinds.KubeletConfig);

/** As the kubelet, with the Machine Config Operator behind it. */
export const nodeStandIn: StandIn = {
  name: "kubelet",
  kind: kinds.Node,
  concerns: (node) => nodeAnnotation in annotationsOf(node),
  reconcile(node, hub) {
    const pool = "node-role.kubernetes.io/master" in labelsOf(node) ? "master" : "worker";
    const poolLabels = { [`pools.operator.machineconfiguration.openshift.io/${pool}`]: "" };
    const config = kubeletConfigs(hub).findLast(({ spec }) =>
      selects(valueAt(spec, ["machineConfigPoolSelector"]), poolLabels),
    );
    const { maxPods = defaultMaxPods, podsPerCore = 0 } = mapAt(config, "spec", "kubeletConfig");
    const pods = Math.min(Number(maxPods), Number(podsPerCore) * cores || Infinity);
    const capacity = { cpu: String(cores), memory: "256Gi", pods: String(pods) };
    if (valueAt(node.status, ["allocatable", "pods"]) === capacity.pods) return [];
    const conditions = stamp(hub, node.status, [["Ready", true, "KubeletReady", "kubelet is posting ready status"]]);
    return setStatus(node, { capacity, allocatable: capacity, conditions });
  },
};
