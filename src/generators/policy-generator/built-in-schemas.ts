// Which lists kustomize merges by key without being given a schema: those of Kubernetes 1.21.
import type { JsonObject } from "../../base/json.ts";

type Properties = Readonly<Record<string, JsonObject>>;

const map = (properties: Properties): JsonObject => ({ properties });
const list = (properties: Properties): JsonObject => ({ type: "array", items: map(properties) });

/** With no keys, the list is a set of scalars. */
function keyed(keys: readonly string[], properties: Properties = {}): JsonObject {
  return { ...list(properties), "x-kubernetes-patch-strategy": "merge", "x-kubernetes-list-map-keys": keys };
}

const metadata = map({ finalizers: keyed([]), ownerReferences: keyed(["uid"]) });
const conditions = keyed(["type"]);
const status = map({ conditions });
const container = { env: keyed(["name"]), volumeMounts: keyed(["mountPath"]), volumeDevices: keyed(["devicePath"]) };
const containers = keyed(["name"], { ...container, ports: keyed(["containerPort", "protocol"]) });
const podSpec = map({
  containers,
  initContainers: containers,
  ephemeralContainers: keyed(["name"], container),
  hostAliases: keyed(["ip"]),
  imagePullSecrets: keyed(["name"]),
  topologySpreadConstraints: keyed(["topologyKey", "whenUnsatisfiable"]),
  volumes: keyed(["name"], { ephemeral: map({ volumeClaimTemplate: map({ metadata }) }) }),
});
const template = map({ metadata, spec: podSpec });
const workload = { spec: map({ template }), status };

const bothVersions = (group: string): string => `${group}/v1 ${group}/v1beta1`;

/** API versions, kinds (a star marks a cluster-wide one), and their keyed lists besides those of `metadata`. */
const table: readonly (readonly [string, string, Properties?])[] = [
  ["v1", "Binding ConfigMap Endpoints Event LimitRange *PersistentVolume ResourceQuota Secret"],
  ["v1", "*Namespace PersistentVolumeClaim", { status }],
  ["v1", "*ComponentStatus", { conditions }],
  ["v1", "*Node", { spec: map({ podCIDRs: keyed([]) }), status: map({ conditions, addresses: keyed(["type"]) }) }],
  ["v1", "Pod", { spec: podSpec, status: map({ conditions, podIPs: keyed(["ip"]) }) }],
  ["v1", "PodTemplate", { template }],
  ["v1", "ReplicationController", workload],
  ["v1", "Service", { spec: map({ ports: keyed(["port", "protocol"]) }), status }],
  ["v1", "ServiceAccount", { secrets: keyed(["name"]) }],
  ["apps/v1", "ControllerRevision"],
  ["apps/v1", "DaemonSet Deployment ReplicaSet", workload],
  ["apps/v1", "StatefulSet", { spec: map({ template, volumeClaimTemplates: list({ metadata, status }) }), status }],
  ["autoscaling/v1 autoscaling/v2beta1 autoscaling/v2beta2", "HorizontalPodAutoscaler"],
  ["batch/v1", "Job", workload],
  ["extensions/v1beta1", "Ingress"],
  ["flowcontrol.apiserver.k8s.io/v1beta1", "*FlowSchema *PriorityLevelConfiguration"],
  ["networking.k8s.io/v1", "NetworkPolicy"],
  ["policy/v1beta1", "*PodSecurityPolicy"],
  ["storage.k8s.io/v1beta1", "CSIStorageCapacity"],
  [
    bothVersions("admissionregistration.k8s.io"),
    "*MutatingWebhookConfiguration *ValidatingWebhookConfiguration",
    { webhooks: keyed(["name"]) },
  ],
  [bothVersions("apiextensions.k8s.io"), "*CustomResourceDefinition"],
  [bothVersions("apiregistration.k8s.io"), "*APIService", { status }],
  [bothVersions("batch"), "CronJob", { spec: map({ jobTemplate: map({ metadata, spec: workload.spec }) }) }],
  [bothVersions("certificates.k8s.io"), "*CertificateSigningRequest"],
  [bothVersions("coordination.k8s.io"), "Lease"],
  [bothVersions("discovery.k8s.io"), "EndpointSlice"],
  [bothVersions("events.k8s.io"), "Event"],
  [bothVersions("networking.k8s.io"), "Ingress *IngressClass"],
  [bothVersions("node.k8s.io"), "*RuntimeClass"],
  [bothVersions("policy"), "PodDisruptionBudget", { status }],
  [bothVersions("rbac.authorization.k8s.io"), "*ClusterRole *ClusterRoleBinding Role RoleBinding"],
  [bothVersions("scheduling.k8s.io"), "*PriorityClass"],
  [bothVersions("storage.k8s.io"), "*CSIDriver *StorageClass *VolumeAttachment"],
  [bothVersions("storage.k8s.io"), "*CSINode", { spec: map({ drivers: keyed(["name"]) }) }],
];

/** By `<apiVersion> <kind>`. */
export const builtInKinds = new Map<string, { readonly schema: JsonObject; readonly clusterWide: boolean }>();

for (const [apiVersions, kinds, properties] of table) {
  const schema = map({ metadata, ...properties });
  for (const apiVersion of apiVersions.split(" ")) {
    for (const kind of kinds.split(" ")) {
      builtInKinds.set(`${apiVersion} ${kind.replace("*", "")}`, { schema, clusterWide: kind.startsWith("*") });
    }
  }
}
