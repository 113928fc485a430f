import { digest } from "../../../base/digest.ts";
import { type JsonObject, listAt, textAt, valueAt } from "../../../base/json.ts";
import { HostedCluster, Namespace, Service } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { type Faults, faultsOf } from "../faults.ts";
import { addressFrom, infraIdFrom, uuidFrom } from "../invented.ts";
import { addressOf, servesAnnotation } from "../kubernetes/load-balancer.ts";
import { releaseIn } from "../releases.ts";
import { type Condition, isTrue, reasonOf, stamp } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import type { StandIn } from "../runtime/stand-in.ts";
import {
  addFinalizer,
  createIfMissing,
  dropFinalizer,
  hasFinalizer,
  isDeleting,
  objectOf,
  ownedBy,
  remove,
  setStatus,
  type Write,
} from "../runtime/writes.ts";
import { adminKubeconfig, adminPassword, pullSecretKey, secretOf, secretProblem } from "../secrets.ts";
import { autoDetach, autoImport } from "./add-on.ts";
import { controlPlaneNamespace, hyperShiftFinalizer, platformOf, poolsOf } from "./hosted.ts";
import { versionStatus } from "./versions.ts";

export const hostedClusterStandIn: StandIn = {
  name: "HyperShift (HostedCluster)",
  kind: HostedCluster,
  reconcile(cluster, hub) {
    const faults = faultsOf(hub, cluster.metadata.name);
    if (isDeleting(cluster)) return destroy(hub, cluster, faults);
    if (!hasFinalizer(cluster, hyperShiftFinalizer)) return adopt(hub, cluster);
    const invalid = configurationProblem(hub, cluster, faults);
    const problem = invalid ? `configuration is invalid: ${invalid}` : inputProblem(hub, cluster);
    const setUp = problem ? [] : controlPlaneObjects(cluster).flatMap((object) => createIfMissing(hub, object));
    const available = availability(hub, cluster, faults, problem);
    const cameUp = available[1] === true && !hasBeenUp(cluster);
    return [
      ...setUp,
      ...(cameUp ? [...adminSecrets(hub, cluster), ...autoImport(hub, cluster)] : []),
      ...setStatus(cluster, statusOf(hub, cluster, { faults, invalid, problem, available })),
    ];
  },
};

function hasBeenUp(cluster: KubeObject): boolean {
  return textAt(cluster.status, "kubeconfig", "name") !== undefined;
}

/** Adds the finalizer, and fills in the spec as the operator does. */
function adopt(hub: HubView, cluster: KubeObject): Write[] {
  const { name, namespace } = cluster.metadata;
  const unlessSet = <T>(value: T, ...path: string[]): T | undefined =>
    valueAt(cluster.spec, path) ? undefined : value;
  const ids = { infraID: unlessSet(infraIdFrom(name), "infraID"), clusterID: unlessSet(uuidFrom(name), "clusterID") };
  if (platformOf(cluster) !== "KubeVirt") return addFinalizer(cluster, hyperShiftFinalizer, { spec: ids });
  const key = secretOf(`${name}-etcd-encryption-key`, namespace, { key: digest(name, 32) }, ownedBy(cluster));
  const secretEncryption = unlessSet(
    { type: "aescbc", aescbc: { activeKey: { name: key.metadata.name } } },
    "secretEncryption",
  );
  const kubevirt = {
    generateID: unlessSet(digest(name, 10), "platform", "kubevirt", "generateID"),
    baseDomainPassthrough: unlessSet(true, "dns", "baseDomain"),
  };
  const dns = unlessSet({ baseDomain: "apps.hub.example.com" }, "dns", "baseDomain");
  return [
    ...(secretEncryption ? createIfMissing(hub, key) : []),
    ...addFinalizer(cluster, hyperShiftFinalizer, { spec: { ...ids, dns, secretEncryption, platform: { kubevirt } } }),
  ];
}

function configurationProblem(hub: HubView, cluster: KubeObject, faults: Faults): string | undefined {
  if (platformOf(cluster) === "KubeVirt" && faultsOf(hub, "local-cluster").has("virt-down"))
    return "unable to validate OpenShift Virtualization version due to connection error: the server is currently unable to handle the request";
  // As `fail=CIDR`, the fault is in the cluster's own spec, and ends with that network.
  const taken = faults.get("fail");
  const overlaps = taken === undefined || textAt(cluster.spec, "networking", "serviceNetwork", 0, "cidr") === taken;
  return faults.has("fail") && overlaps && !hasBeenUp(cluster)
    ? "spec.networking.serviceNetwork overlaps the hub's own network"
    : undefined;
}

function inputProblem(hub: HubView, cluster: KubeObject): string | undefined {
  const sshKey = textAt(cluster.spec, "sshKey", "name");
  const etcdKey = textAt(cluster.spec, "secretEncryption", "aescbc", "activeKey", "name");
  const agents = textAt(cluster.spec, "platform", "agent", "agentNamespace");
  const image = textAt(cluster.spec, "release", "image") ?? "";
  const isMissing = faultsOf(hub, "local-cluster").get("no-image") === releaseIn(image).version;
  const userLists = listAt(cluster.spec, "configuration", "oauth", "identityProviders").flatMap(
    (provider) => textAt(provider, "htpasswd", "fileData", "name") ?? [],
  );
  return (
    secretProblem(hub, cluster, textAt(cluster.spec, "pullSecret", "name"), [pullSecretKey]) ||
    (isMissing && `failed to look up release image ${image}: manifest unknown`) ||
    userLists.map((name) => secretProblem(hub, cluster, name, [])).find(Boolean) ||
    (sshKey && secretProblem(hub, cluster, sshKey, ["id_rsa.pub"])) ||
    (etcdKey && secretProblem(hub, cluster, etcdKey, ["key"])) ||
    (agents && !hub.confirm(Namespace, agents) ? `namespaces "${agents}" not found` : undefined)
  );
}

function apiStrategy(cluster: KubeObject): JsonObject | undefined {
  const api = listAt(cluster.spec, "services").find((entry) => textAt(entry, "service") === "APIServer");
  return valueAt(api, ["servicePublishingStrategy"]) as JsonObject | undefined;
}

function controlPlaneObjects(cluster: KubeObject): KubeObject[] {
  const namespace = objectOf(Namespace, controlPlaneNamespace(cluster), undefined);
  if (apiStrategy(cluster)?.type !== "LoadBalancer") return [namespace];
  const service = objectOf(Service, "kube-apiserver", namespace.metadata.name, {
    metadata: { labels: { app: "kube-apiserver" }, annotations: { [servesAnnotation]: cluster.metadata.name } },
    spec: { type: "LoadBalancer", allocateLoadBalancerNodePorts: false, ports: [{ port: 6443 }] },
  });
  return [namespace, service];
}

/** Undefined while a load balancer has given no address. */
function apiHost(hub: HubView, cluster: KubeObject): string | undefined {
  const strategy = apiStrategy(cluster);
  if (strategy?.type !== "LoadBalancer") {
    return textAt(strategy, "nodePort", "address") ?? textAt(strategy, "route", "hostname") ?? addressFrom("hub");
  }
  const address = addressOf(hub.get(Service, "kube-apiserver", controlPlaneNamespace(cluster)));
  return address && (textAt(strategy, "loadBalancer", "hostname") ?? address);
}

function availability(hub: HubView, cluster: KubeObject, faults: Faults, problem: string | undefined): Condition {
  const waiting = (reason: string, message: string): Condition => ["Available", false, reason, message];
  const wasUp = hasBeenUp(cluster);
  if (faults.has("unhealthy") && wasUp)
    return waiting("ComponentsNotAvailable", "Waiting for components to be available: kube-apiserver");
  if (!wasUp) {
    if (problem) return waiting("WaitingForAvailable", "Waiting for hosted control plane to be healthy");
    if (!reasonOf(cluster, "Available") || !apiHost(hub, cluster)) {
      return waiting("WaitingOnInfrastructureReady", "Cluster infrastructure is still provisioning");
    }
    if (faults.has("stall")) return waiting("EtcdWaitingForQuorum", "Waiting for etcd to reach quorum");
  }
  return ["Available", true, "AsExpected", "The hosted control plane is available"];
}

function adminSecrets(hub: HubView, cluster: KubeObject): Write[] {
  const { name, namespace } = cluster.metadata;
  return [
    secretOf(`${name}-admin-kubeconfig`, namespace, { kubeconfig: adminKubeconfig(name) }, ownedBy(cluster)),
    secretOf(`${name}-kubeadmin-password`, namespace, { password: adminPassword }, ownedBy(cluster)),
  ].flatMap((secret) => createIfMissing(hub, secret));
}

interface Situation {
  readonly faults: Faults;
  readonly invalid: string | undefined;
  /** What stops the operator before it reaches the control plane. */
  readonly problem: string | undefined;
  readonly available: Condition;
}

function statusOf(hub: HubView, cluster: KubeObject, { faults, invalid, problem, available }: Situation): JsonObject {
  const { name, generation } = cluster.metadata;
  const isUp = available[1] === true || hasBeenUp(cluster);
  const host = apiHost(hub, cluster);
  const moving = isTrue(cluster, "Available") && available[1] === true && !problem;
  const { conditions, ...versions } = versionStatus(hub, cluster, { faults, isUp, moving, blocker: invalid });
  const ofControlPlane: Condition[] = [
    ["PlatformCredentialsFound", true, "AsExpected", "Required platform credentials are found"],
    isUp && faults.has("unhealthy")
      ? ["Degraded", true, "UnavailableReplicas", "kube-apiserver deployment has 3 unavailable replicas"]
      : ["Degraded", false, "AsExpected", "The hosted cluster is not degraded"],
    host
      ? ["InfrastructureReady", true, "AsExpected", "All is well"]
      : [
          "InfrastructureReady",
          false,
          "WaitingOnInfrastructureReady",
          "kube-apiserver load balancer is not provisioned",
        ],
  ];
  const all: Condition[] = [
    available,
    ...(isUp || !problem ? ofControlPlane : []),
    [
      "ValidConfiguration",
      !invalid,
      invalid ? "InvalidConfiguration" : "AsExpected",
      invalid ?? "Configuration passes validation",
    ],
    ["SupportedHostedCluster", true, "AsExpected", "HostedCluster is supported by operator configuration"],
    problem
      ? ["ReconciliationSucceeded", false, "ReconciliationError", problem]
      : ["ReconciliationSucceeded", true, "ReconciliatonSucceeded", "Reconciliation completed successfully"],
    textAt(cluster.spec, "pausedUntil") === "true"
      ? ["ReconciliationActive", false, "ReconciliationPaused", "Reconciliation paused until field removed"]
      : ["ReconciliationActive", true, "AsExpected", "Reconciliation active on resource"],
    isUp
      ? ["IgnitionEndpointAvailable", true, "AsExpected", "Ignition server deployment is available"]
      : ["IgnitionEndpointAvailable", false, "NotFound", "Ignition server deployment not found"],
    ...(platformOf(cluster) === "KubeVirt"
      ? [["KubeVirtNodesLiveMigratable", true, "AsExpected", "All is well"] as const]
      : []),
    ...conditions,
  ];
  return {
    ...versions,
    payloadArch: payloadArch(cluster),
    conditions: stamp(hub, cluster.status, all, generation),
    controlPlaneEndpoint: isUp && host ? { host, port: 6443 } : undefined,
    kubeconfig: isUp ? { name: `${name}-admin-kubeconfig` } : undefined,
    kubeadminPassword: isUp ? { name: `${name}-kubeadmin-password` } : undefined,
  };
}

function payloadArch(cluster: KubeObject): string {
  const suffix = /-(x86_64|aarch64|ppc64le|s390x)$/.exec(textAt(cluster.spec, "release", "image") ?? "")?.[1];
  return suffix ? suffix.replace("x86_64", "amd64").replace("aarch64", "arm64").toUpperCase() : "Multi";
}

function destroy(hub: HubView, cluster: KubeObject, faults: Faults): Write[] {
  const pools = poolsOf(hub, cluster);
  const detach = autoDetach(hub, cluster);
  if (pools.length > 0 || faults.has("destroy-stall")) return [...detach, ...remove(...pools)];
  const namespace = hub.get(Namespace, controlPlaneNamespace(cluster));
  return [...detach, ...(namespace ? remove(namespace) : dropFinalizer(cluster, hyperShiftFinalizer))];
}
