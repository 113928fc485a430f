// What upstream's admission webhooks refuse. The CRDs alone accept all of it.
import { listAt, mapAt, textAt, valueAt } from "../../../base/json.ts";
import * as kinds from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { identify, manifestsOf } from "../acm/delivery.ts";
import { hasStarted } from "../bare-metal/agent-cluster-install.ts";
import { installingStates, isBound, stateOf } from "../bare-metal/agents.ts";
import { hostStateOf } from "../bare-metal/host-status.ts";
import { hasInstaller, isInstalled } from "../hive/deployment.ts";
import { annotationsOf, sameValue } from "../runtime/writes.ts";
import { frozenChanges } from "./changes.ts";
import { clusterInstanceRefusal } from "./cluster-instance.ts";
import { hostedClusterRefusal, nodePoolRefusal } from "./hypershift.ts";

/** `old` is unset for a creation. */
type Rule = (next: KubeObject, old?: KubeObject) => string | undefined;

const changed = (next: KubeObject, old: KubeObject | undefined, ...path: string[]): boolean =>
  old !== undefined && !sameValue(valueAt(old.spec, path), valueAt(next.spec, path));

const mutableInDeployment = [
  "certificateBundles",
  "clusterMetadata",
  "controlPlaneConfig",
  "ingress",
  "installed",
  "preserveOnDelete",
  "clusterPoolRef",
  "powerState",
  "hibernateAfter",
  "installAttemptsLimit",
  "platform.agentBareMetal.agentSelector",
  "platform.aws.privateLink.additionalAllowedPrincipals",
  "platform.gcp.discardLocalSsdOnHibernate",
];

const clusterDeployment: Rule = (next, old) => {
  if (!old) {
    if (next.metadata.name.length > 63) return "Invalid cluster deployment name: must be no more than 63 characters";
    if (Object.keys(mapAt(next.spec, "platform")).length !== 1)
      return "spec.platform: must specify exactly one platform";
    const canInstall =
      isInstalled(next) || hasInstaller(next) || textAt(next.spec, "provisioning", "installConfigSecretRef", "name");
    return canInstall ? undefined : "spec.provisioning: provisioning or clusterInstallRef is required if not installed";
  }
  if (isInstalled(old) && !isInstalled(next)) return "spec.installed: cannot make uninstalled once installed";
  if (isInstalled(old) && changed(next, old, "clusterMetadata", "clusterID"))
    return "spec.clusterMetadata: field is immutable";
  const changes = frozenChanges(old.spec, next.spec, mutableInDeployment);
  if (changes.length === 0) return undefined;
  return `Attempted to change ClusterDeployment.Spec which is immutable except for a few fields. Unsupported change: ${changes.join(", ")}`;
};

const machinePool: Rule = (next, old) => {
  const spec = mapAt(next.spec);
  const cluster = textAt(spec, "clusterDeploymentRef", "name");
  const name = textAt(spec, "name");
  if (next.metadata.name !== `${cluster}-${name}`) return `metadata.name: must be ${cluster}-${name}`;
  if (name === "master" || name === "w") return `spec.name: pool name cannot be "${name}"`;
  if (spec.replicas !== undefined && spec.autoscaling)
    return "spec.replicas: must not be specified when autoscaling is specified";
  if (Object.keys(mapAt(spec, "platform")).length !== 1) return "spec.platform: must specify exactly one platform";
  const overridden = annotationsOf(next)["hive.openshift.io/override-machinepool-platform"] === "true";
  return changed(next, old, "platform") && !overridden ? "spec.platform: field is immutable" : undefined;
};

const agentClusterInstall: Rule = (next, old) => {
  if (changed(next, old, "imageSetRef"))
    return "Attempted to change AgentClusterInstall.ImageSetRef which is immutable";
  if (!old || !hasStarted(old)) return undefined;
  const mutable = [
    "clusterMetadata",
    "ignitionEndpoint",
    ...(stateOf(old) === "installing" ? [] : ["provisionRequirements"]),
  ];
  const changes = frozenChanges(old.spec, next.spec, mutable);
  return changes.length > 0
    ? `Attempted to change AgentClusterInstall.Spec which is immutable after install started: ${changes.join(", ")}`
    : undefined;
};

const agent: Rule = (next, old) => {
  if (!changed(next, old, "clusterDeploymentName") || !installingStates.includes(stateOf(old))) return undefined;
  if (!isBound(next) && textAt(old, "status", "kind") === "AddToExistingClusterHost") return undefined;
  return "Attempted to change Spec.ClusterDeploymentName which is immutable during Agent installation.";
};

const infraEnv: Rule = (next, old) =>
  changed(next, old, "clusterRef")
    ? "Attempted to change Spec.ClusterRef which is immutable after InfraEnv creation."
    : undefined;

const bareMetalHost: Rule = (next, old) => {
  if (/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(next.metadata.name))
    return "BareMetalHost resource name cannot be a UUID";
  const device = textAt(next.spec, "rootDeviceHints", "deviceName");
  if (device && !/^\/dev\/(disk\/by-path\/)?[^/]+$/.test(device))
    return "root device hint must be a path in /dev/ or /dev/disk/by-path/";
  const [macBefore, mac] = [old, next].map((host) => textAt(host, "spec", "bootMACAddress")?.toLowerCase());
  if (macBefore && macBefore !== mac) return "bootMACAddress can not be changed once it is set";
  const isLoose = hostStateOf(old) === "registering" || textAt(old, "status", "operationalStatus") === "detached";
  const moved = textAt(old, "spec", "bmc", "address") && changed(next, old, "bmc", "address");
  return moved && !isLoose
    ? "BMC address can not be changed if the BMH is not in the Registering state, or if the BMH is not detached"
    : undefined;
};

const managedCluster: Rule = ({ metadata: { name } }) =>
  /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/.test(name)
    ? undefined
    : "metadata.name format is not correct: it must be a valid namespace name";

const manifestWork: Rule = (next) => {
  const manifests = listAt(next.spec, "workload", "manifests");
  if (manifests.length === 0) return "manifests should not be empty";
  if (manifests.some((manifest) => !textAt(manifest, "metadata", "name"))) return "name must be set in manifest";
  if (new Set(manifestsOf(next).map((manifest) => JSON.stringify(identify(manifest)))).size < manifests.length)
    return "duplicate manifest";
  return Buffer.byteLength(JSON.stringify(manifests)) > 512_000
    ? "the size of manifests exceeds the 512000 bytes limit"
    : undefined;
};

const rules = new Map<kinds.Kind, Rule>([
  [kinds.ClusterDeployment, clusterDeployment],
  [kinds.MachinePool, machinePool],
  [kinds.ClusterInstance, clusterInstanceRefusal],
  [kinds.AgentClusterInstall, agentClusterInstall],
  [kinds.Agent, agent],
  [kinds.InfraEnv, infraEnv],
  [kinds.BareMetalHost, bareMetalHost],
  [kinds.HostedCluster, hostedClusterRefusal],
  [kinds.NodePool, nodePoolRefusal],
  [kinds.ManagedCluster, managedCluster],
  [kinds.ManifestWork, manifestWork],
]);

export const guardedKinds = [...rules.keys()].map((kind) => ({
  kind,
  operations: ["CREATE", "UPDATE", ...(kind === kinds.ClusterDeployment ? ["DELETE"] : [])],
}));

/** Why a hub would refuse to change `old` into `next`. `old` is unset for a creation, and `next` for a deletion. */
export function refusalOf(old: KubeObject | undefined, next: KubeObject | undefined): string | undefined {
  if (next) {
    const kind = kinds.knownKind(next);
    return kind && rules.get(kind)?.(next, old);
  }
  const guarded =
    old?.kind === kinds.ClusterDeployment.kind && annotationsOf(old)["hive.openshift.io/protected-delete"] === "true";
  return guarded ? "cannot delete while annotation is present: hive.openshift.io/protected-delete" : undefined;
}
