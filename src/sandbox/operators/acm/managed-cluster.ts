import { canonicalJson, type JsonObject, mapAt, textAt, valueAt } from "../../../base/json.ts";
import { compareVersions, minorOf } from "../../../base/version.ts";
import * as kinds from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { faultsOf } from "../faults.ts";
import { cannotRunCleanup } from "../hypershift/hosted.ts";
import { uuidFrom } from "../invented.ts";
import { runningVersion } from "../releases.ts";
import { type Condition, isTrue, stamp } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { type StandIn, standInPrefix } from "../runtime/stand-in.ts";
import {
  addFinalizer,
  annotationsOf,
  createIfMissing,
  dropFinalizer,
  hasFinalizer,
  isDeleting,
  labelsOf,
  objectOf,
  ownedBy,
  patch,
  remove,
  setStatus,
  type Write,
} from "../runtime/writes.ts";
import { type Guest, guestConfigMap, guestOf, newGuest } from "./guest.ts";
import { installedCredentials } from "./guest-credentials.ts";
import { consoleUrlOf, originOf } from "./origin.ts";

const finalizer = "cluster.open-cluster-management.io/api-resource-cleanup";
const namespaceLabel = "cluster.open-cluster-management.io/managedCluster";
const clusterSetLabel = "cluster.open-cluster-management.io/clusterset";
const createdVia = "open-cluster-management/created-via";

const accepted: Condition = [
  "HubAcceptedManagedCluster",
  true,
  "HubClusterAdminAccepted",
  "Accepted by hub cluster admin",
];
const joined: readonly Condition[] = [
  accepted,
  ["ManagedClusterImportSucceeded", true, "ManagedClusterImported", "Import succeeded"],
  ["ManagedClusterJoined", true, "ManagedClusterJoined", "Managed cluster joined"],
];
const available: Condition = [
  "ManagedClusterConditionAvailable",
  true,
  "ManagedClusterAvailable",
  "Managed cluster is available",
];
const silent: Condition = [
  available[0],
  "Unknown",
  "ManagedClusterLeaseUpdateStopped",
  "Registration agent stopped updating its lease.",
];

export const managedClusterStandIn: StandIn = {
  name: "ACM (ManagedCluster)",
  kind: kinds.ManagedCluster,
  reconcile(managed, hub) {
    const { name } = managed.metadata;
    if (isDeleting(managed)) return detach(hub, managed);
    const namespace = hub.get(kinds.Namespace, name);
    if (isDeleting(namespace)) return [];
    const metadata = { labels: { [namespaceLabel]: name } };
    const claimed = namespace
      ? patch(namespace, { metadata })
      : createIfMissing(hub, objectOf(kinds.Namespace, name, undefined, { metadata }));
    if (!hasFinalizer(managed, finalizer)) {
      const labels = { name, [clusterSetLabel]: labelsOf(managed)[clusterSetLabel] ?? "default" };
      return [...claimed, ...addFinalizer(managed, finalizer, { metadata: { labels } })];
    }
    if (claimed.length > 0 || valueAt(managed.spec, ["hubAcceptsClient"]) !== true) return claimed;
    const guest = guestOf(hub, name);
    if (guest && !guest.faults.has("unhealthy")) {
      const status = { conditions: stamp(hub, managed.status, [...joined, available]), clusterClaims: claimsOf(guest) };
      return [...setStatus(managed, status), ...labelAsFound(guest)];
    }
    if (!guest && !isTrue(managed, "ManagedClusterJoined")) return tryImport(hub, managed);
    return setStatus(managed, {
      ...mapAt(managed.status),
      conditions: stamp(hub, managed.status, [...joined, silent]),
    });
  },
};

function tryImport(hub: HubView, managed: KubeObject): Write[] {
  const { name } = managed.metadata;
  const report = (reason: string, message: string): Write[] =>
    setStatus(managed, {
      conditions: stamp(hub, managed.status, [accepted, ["ManagedClusterImportSucceeded", false, reason, message]]),
    });
  const origin = originOf(hub, managed);
  if (!origin) return report("ManagedClusterWaitForImporting", "Wait for importing");
  if (faultsOf(hub, name).has("import-fail")) {
    return report(
      "ManagedClusterImportFailed",
      `Try to import managed cluster, error: dial tcp: lookup api.${origin.domain}: no such host`,
    );
  }
  const data = { state: canonicalJson(newGuest(hub, origin)) };
  return [
    objectOf(kinds.ManagedClusterInfo, name, name),
    objectOf(kinds.ConfigMap, guestConfigMap, name, { metadata: ownedBy(managed), data }),
    ...installedCredentials(hub, managed),
  ].flatMap((object) => createIfMissing(hub, object));
}

function claimsOf({ managed, origin, history }: Guest): JsonObject[] {
  const claims = {
    "id.openshift.io": uuidFrom(managed.metadata.name),
    "consoleurl.cluster.open-cluster-management.io": consoleUrlOf(origin),
    "controlplanetopology.openshift.io": origin.hosted ? "External" : "HighlyAvailable",
    "product.open-cluster-management.io": "OpenShift",
    "version.openshift.io": runningVersion(history),
  };
  return Object.entries(claims).flatMap(([name, value]) => (value ? [{ name, value }] : []));
}

/** ACM replaces `auto-detect` with what it found, so a client that keeps setting it never settles. */
function labelAsFound({ managed, origin, history }: Guest): Write[] {
  const version = runningVersion(history);
  const { cloud, vendor } = labelsOf(managed);
  const labels = {
    cloud: cloud === "auto-detect" ? origin.cloud : undefined,
    vendor: vendor === "auto-detect" ? "OpenShift" : undefined,
    clusterID: uuidFrom(managed.metadata.name),
    openshiftVersion: version,
    "openshiftVersion-major": version?.split(".")[0],
    "openshiftVersion-major-minor": version && minorOf(version),
  };
  return patch(managed, {
    metadata: { labels, annotations: { [createdVia]: annotationsOf(managed)[createdVia] ?? origin.createdVia } },
  });
}

function detach(hub: HubView, managed: KubeObject): Write[] {
  if (cannotRunCleanup(hub, managed.metadata.name)) return [];
  const cleaned = [kinds.ManifestWork, kinds.ManagedClusterAddOn, kinds.ManagedClusterInfo];
  const left = cleaned.flatMap((kind) => hub.list(kind, managed.metadata.name));
  return left.length > 0 ? remove(...left) : dropFinalizer(managed, finalizer);
}

const leftoverKinds = [
  kinds.ManagedClusterAddOn,
  kinds.HostedCluster,
  kinds.ClusterDeployment,
  kinds.InfraEnv,
  kinds.Pod,
];

const hadCluster = `${standInPrefix}had-cluster`;

/** After a detach, ACM deletes the cluster's namespace with all that is in it. */
export const clusterNamespaceStandIn: StandIn = {
  name: "ACM (cluster namespace)",
  kind: kinds.Namespace,
  concerns: (namespace) => namespaceLabel in labelsOf(namespace),
  reconcile(namespace, hub) {
    const { name } = namespace.metadata;
    // The annotation came with MCE 2.10.
    const engine = textAt(hub.get(kinds.MultiClusterEngine, "multiclusterengine"), "status", "currentVersion") ?? "";
    const isRetained =
      "open-cluster-management.io/retain-namespace" in annotationsOf(namespace) &&
      (compareVersions(engine, "2.10.0-0") ?? 0) >= 0;
    const { uid } = namespace.metadata;
    if (hub.confirm(kinds.ManagedCluster, name))
      return patch(namespace, { metadata: { annotations: { [hadCluster]: uid } } });
    // A restore brings the namespace before its ManagedCluster, which is no detach.
    if (isRetained || annotationsOf(namespace)[hadCluster] !== uid) return [];
    return leftoverKinds.some((kind) => hub.list(kind, name).length > 0) ? [] : remove(namespace);
  },
};
