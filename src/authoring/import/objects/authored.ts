// An object as its author would have written it: without what the server, its operators or a tool added.
import {
  isEmpty,
  isMap,
  type Json,
  type JsonObject,
  jsonEqual,
  mapAt,
  mapValues,
  textAt,
  valueAt,
  withoutNulls,
} from "../../../base/json.ts";
import { recordedFields, withValueAt } from "../../../chain/fields.ts";
import { fieldsAnnotation, touchMark } from "../../../chain/marks.ts";
import type { KubeObject, Labels } from "../../../kube/object.ts";
import { releaseArchitecture } from "../../../model/hosted.ts";

/** By dotted path in the spec, inner paths first. */
type Values = Readonly<Record<string, Json>>;

/** What the CRDs, and Go's encoding of an empty field, fill in. */
const defaults: Readonly<Record<string, Values>> = {
  HostedCluster: {
    "autoscaling.scaling": "ScaleUpAndScaleDown",
    controllerAvailabilityPolicy: "HighlyAvailable",
    "dns.baseDomain": "",
    etcd: {
      managementType: "Managed",
      managed: { storage: { type: "PersistentVolume", persistentVolume: { size: "8Gi" } } },
    },
    fips: false,
    infrastructureAvailabilityPolicy: "SingleReplica",
    issuerURL: "https://kubernetes.default.svc",
    "networking.networkType": "OVNKubernetes",
    networking: { clusterNetwork: [{ cidr: "10.132.0.0/14" }], serviceNetwork: [{ cidr: "172.31.0.0/16" }] },
    olmCatalogPlacement: "management",
    "sshKey.name": "",
  },
  NodePool: {
    "management.autoRepair": false,
    "management.replace": { strategy: "RollingUpdate", rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } },
    nodeDrainTimeout: "0s",
    nodeVolumeDetachTimeout: "0s",
    "platform.kubevirt.attachDefaultNetwork": true,
    "platform.kubevirt.compute.qosClass": "Burstable",
    "platform.kubevirt.compute": { cores: 2, memory: "8Gi" },
    "platform.kubevirt.networkInterfaceMultiqueue": "Enable",
    "platform.kubevirt.rootVolume": { type: "Persistent", persistent: { size: "32Gi" } },
  },
  ClusterDeployment: { powerState: "Running", preserveOnDelete: false, manageDNS: false },
  AgentClusterInstall: { holdInstallation: false },
  InfraEnv: {
    cpuArchitecture: "x86_64",
    ipxeScriptType: "DiscoveryImageAlways",
    agentApproval: { autoApprove: false },
  },
  BareMetalHost: {
    automatedCleaningMode: "metadata",
    bootMode: "UEFI",
    hardwareProfile: "unknown",
    externallyProvisioned: false,
  },
  ClusterInstance: {
    cpuArchitecture: "x86_64",
    cpuPartitioningMode: "None",
    diskEncryption: { type: "none" },
    holdInstallation: false,
    networkType: "OVNKubernetes",
  },
};

/** What operators write into a spec. A file that held it would undo their next write. */
const operators: Readonly<Record<string, readonly string[]>> = {
  ClusterDeployment: ["installed", "clusterMetadata"],
  AgentClusterInstall: ["clusterMetadata"],
  BareMetalHost: ["image", "customDeploy", "consumerRef"],
  ManagedCluster: ["managedClusterClientConfigs"],
};

/** What is made up for a cluster that does not give it. */
function invented(object: KubeObject): string[] {
  const spec = mapAt(object.spec);
  if (object.kind === "ClusterDeployment") return spec.hibernateAfter ? ["powerState"] : [];
  if (object.kind === "NodePool")
    return spec.arch === (releaseArchitecture(textAt(spec, "release", "image") ?? "") ?? "amd64") ? ["arch"] : [];
  if (object.kind !== "HostedCluster") return [];
  const key = { type: "aescbc", aescbc: { activeKey: { name: `${object.metadata.name}-etcd-encryption-key` } } };
  const kubevirt = mapAt(spec, "platform", "kubevirt");
  return [
    "clusterID",
    "infraID",
    "platform.kubevirt.generateID",
    ...(kubevirt.baseDomainPassthrough === true ? ["dns.baseDomain"] : []),
    ...(valueAt(spec, ["platform", "type"]) === "KubeVirt" && jsonEqual(spec.secretEncryption, key)
      ? ["secretEncryption"]
      : []),
  ];
}

/** It was read from a server, and not written by hand. */
export function isLive({ metadata }: KubeObject): boolean {
  return metadata.uid !== undefined || metadata.resourceVersion !== undefined;
}

export function authoredSpec(object: KubeObject): JsonObject {
  const spec = withoutNulls(mapAt(object.spec), ["config"]) as JsonObject;
  // What Slipway once wrote it would take away again, were the file to lack it.
  const recorded = mapAt(recordedFields(object, fieldsAnnotation), "spec");
  const drop = (from: JsonObject, dotted: string, onlyIf?: Json): JsonObject => {
    const path = dotted.split(".");
    const stays =
      valueAt(recorded, path) !== undefined || (onlyIf !== undefined && !jsonEqual(valueAt(from, path), onlyIf));
    return stays ? from : withValueAt(from, [path], undefined);
  };
  const added = [...(operators[object.kind] ?? []), ...(isLive(object) ? invented(object) : [])];
  const own = added.reduce((rest, path) => drop(rest, path), spec);
  if (!isLive(object)) return own;
  const plain = Object.entries(defaults[object.kind] ?? {}).reduce(
    (rest, [path, value]) => drop(rest, path, value),
    own,
  );
  return mapValues(plain, (value, key) =>
    isHollow(value) && recorded[key] === undefined ? undefined : value,
  ) as JsonObject;
}

/** Maps all the way down, with nothing in them. */
export function isHollow(value: Json | undefined): boolean {
  return value === undefined || (isMap(value) && Object.values(value).every(isHollow));
}

/** Without the keys at these dotted paths, nor the maps that this empties. */
export function less(map: JsonObject, ...paths: readonly (string | false)[]): JsonObject {
  const remove = (from: JsonObject, [key = "", ...rest]: readonly string[]): JsonObject => {
    const inner = from[key];
    if (rest.length > 0 && !isMap(inner)) return from;
    const left = rest.length > 0 && isMap(inner) ? remove(inner, rest) : {};
    return withValueAt(from, [[key]], isEmpty(left) ? undefined : left);
  };
  return paths.reduce<JsonObject>((rest, path) => (path === false ? rest : remove(rest, path.split("."))), map);
}

const startingWith = (prefixes: string): RegExp =>
  new RegExp(`^(${prefixes.trim().replaceAll(".", "\\.").split(/\s+/).join("|")})`);

/** Whoever delivered the object put these on it. */
const ofTools = startingWith(`kubectl.kubernetes.io/ argocd.argoproj.io/ app.kubernetes.io/(instance|managed-by)$
  meta.helm.sh/ helm.sh/ kustomize.toolkit.fluxcd.io/ config.kubernetes.io/ velero.io/ slipway.dev/
  stand-in.slipway.dev/ lifecycle.policystk.io/`);

/** Operators keep these, and would have to fight a file for them. */
const ofOperators = startingWith(`
  hypershift.openshift.io/(HasBeenAvailable|hosted-cluster-size|management-platform|node[Pp]ool|karpenter|cluster-scheduled)
  hypershift.openshift.io/(recommended-cluster-size|previous-restart-date)
  hive.openshift.io/(version|cluster-platform|cluster-region|protected-delete|minor-version-upgrade-unavailable)
  hive.openshift.io/dnsready (aws-)?private-link-controller.hive.openshift.io/
  open-cluster-management.io/user- open-cluster-management/created-via feature.open-cluster-management.io/
  import.open-cluster-management.io/ cluster.open-cluster-management.io/backup installer.
  siteconfig.open-cluster-management.io/(owned-by|last-|sync-wave) clusterinstance.siteconfig.open-cluster-management.io/
  baremetalhost.metal3.io/ reboot.metal3.io inspect.metal3.io agent-install.openshift.io/(bmh|clusterdeployment-|install-complete)
  inventory.agent-install.openshift.io/ infraenv.agent-install.openshift.io/enable-ironic-agent agentclusterinstalls.extensions.hive.openshift.io/
  bmac.agent-install.openshift.io/(spoke-bmh|drain-sta) agentMachineRef cluster.x-k8s.io/`);

/** ACM and TALM keep these on a ManagedCluster. */
const ofAcm = startingWith("(name|cloud|vendor|clusterID|local-cluster|ztp-done|ztp-running)$ openshiftVersion");

export function authoredMarks(object: KubeObject, part: "labels" | "annotations"): Labels | undefined {
  const recorded = [fieldsAnnotation, touchMark({ kind: "cluster", name: "" })].map((record) =>
    mapAt(recordedFields(object, record), "metadata", part),
  );
  const isAdded = (key: string, value: Json | undefined): boolean => {
    if (ofTools.test(key)) return true;
    const isCluster = object.kind === "ManagedCluster";
    if (isCluster && value === "auto-detect") return true;
    const isDetected = isCluster && (key === "cloud" || key === "vendor");
    if (!isLive(object) || (!isDetected && recorded.some((keys) => Object.hasOwn(keys, key)))) return false;
    const isDefaultSet = key === "cluster.open-cluster-management.io/clusterset" && value === "default";
    return ofOperators.test(key) || (isCluster && (ofAcm.test(key) || isDefaultSet));
  };
  const kept = Object.entries(mapAt(object.metadata, part)).filter(
    ([key, value]) => value !== null && !isAdded(key, value),
  );
  return kept.length > 0 ? (Object.fromEntries(kept) as Labels) : undefined;
}

export function authoredMetadata(object: KubeObject): JsonObject | undefined {
  const [labels, annotations] = [authoredMarks(object, "labels"), authoredMarks(object, "annotations")];
  return (labels ?? annotations) && { labels, annotations };
}
