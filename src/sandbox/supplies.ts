// What a repository expects a hub to hold before its first apply, as placeholders.

import { mapConcurrently, uniqueBy } from "../base/collections.ts";
import { type Json, listAt, mapAt, textAt, valueAt } from "../base/json.ts";
import { metalLb } from "../hub/setup/upstream.ts";
import { failedWith, type KubeApi, tolerating } from "../kube/api.ts";
import * as kinds from "../kube/kinds.ts";
import { type KubeObject, type Labels, refKey, refOf } from "../kube/object.ts";
import type { Cluster } from "../model/cluster.ts";
import type { Fleet } from "../model/fleet.ts";
import type { AssistedInstall, HostedInstall, SiteConfigInstall } from "../model/install.ts";
import type { Inventory } from "../model/inventory.ts";
import { isPresent } from "../model/servers.ts";
import { byEngine } from "../model/traits.ts";
import { installCrds, schemalessCrd } from "./crds.ts";
import { runsAnnotation } from "./operators/acm/origin.ts";
import { hostnameAnnotation, infraEnvLabel } from "./operators/bare-metal/agents.ts";
import { bootListName } from "./operators/bare-metal/infra-env.ts";
import { agentRole } from "./operators/hypershift/agent-machines.ts";
import { addressFrom, macFrom, uuidFrom } from "./operators/invented.ts";
import { defaultVersion, releaseOf } from "./operators/releases.ts";
import { standInNamespace } from "./operators/runtime/stand-in.ts";
import { fieldManager, objectOf } from "./operators/runtime/writes.ts";
import { loginKeys, pullSecretKey } from "./operators/secrets.ts";
import { labelsFor } from "./operators/selector.ts";
import { poolConfigNames } from "./operators/siteconfig/templates.ts";
import { credentialsFor, placeholderSecret } from "./placeholders.ts";
import { prepareHub } from "./prepare-hub.ts";

const spareHosts = 3;

/** Creates what is missing, and never changes what is there but to add a key that a Secret, a ConfigMap or a store lacks. */
export async function supplyHub(api: KubeApi, fleet: Fleet): Promise<void> {
  const { namespaces, objects } = suppliesFor(fleet);
  // A folder of CRDs has these only if its hub has the operator.
  if (objects.some(isStore))
    for (const kind of [kinds.ClusterSecretStore, kinds.ExternalSecret])
      await tolerating(installCrds(api, [schemalessCrd(kind)]), "conflict");
  for (const batch of [namespaces, objects]) await mapConcurrently(batch, 16, (object) => supply(api, object));
  await prepareHub(api, fleet);
}

export function suppliesFor(fleet: Fleet): { namespaces: KubeObject[]; objects: KubeObject[] } {
  const present = fleet.clusters.filter(isPresent);
  const wanted = [
    managedCluster("local-cluster", fleet.hubs[0]?.version?.value, { "local-cluster": "true" }),
    ...credentialsFor(fleet),
    ...fleet.inventories.flatMap(bootList),
    ...present.flatMap((cluster) => suppliesForCluster(cluster, fleet)),
  ];
  const own = new Set(
    present.flatMap((cluster) => cluster.install?.manifests ?? []).map(({ object }) => keyOf(object.value)),
  );
  const objects = uniqueBy(wanted, keyOf).filter((object) => !own.has(keyOf(object)));
  const names = [
    metalLb.namespace,
    fleet.policy.namespace,
    ...objects.flatMap(({ metadata }) => metadata.namespace ?? []),
  ];
  return { namespaces: [...new Set(names)].map((name) => objectOf(kinds.Namespace, name, undefined)), objects };
}

const keyOf = (object: KubeObject): string => refKey(refOf(object));

async function supply(api: KubeApi, object: KubeObject): Promise<void> {
  try {
    // This creates or conflicts, as a POST would, but a POST to a kind that was just installed is held for 2 s.
    await api.apply({ ...object, metadata: { ...object.metadata, resourceVersion: "1" } }, { fieldManager });
  } catch (error) {
    if (!failedWith(error, "conflict", "no-kind")) throw error;
    if (object.data) await addMissingKeys(api, object);
    if (isStore(object)) await addMissingEntries(api, object);
  }
}

const isStore = ({ kind }: KubeObject): boolean => kind === kinds.ClusterSecretStore.kind;

async function addMissingEntries(api: KubeApi, store: KubeObject): Promise<void> {
  const entriesOf = (object: KubeObject | undefined): readonly Json[] =>
    listAt(object, "spec", "provider", "fake", "data");
  const live = await api.get(refOf(store));
  const had = entriesOf(live);
  const data = uniqueBy([...had, ...entriesOf(store)], (entry) => textAt(entry, "key") ?? "");
  if (!live || data.length === had.length) return;
  const metadata = { resourceVersion: live.metadata.resourceVersion };
  await api.patch(refOf(store), { metadata, spec: { provider: { fake: { data } } } }, { fieldManager });
}

async function addMissingKeys(api: KubeApi, object: KubeObject): Promise<void> {
  const live = await api.get(refOf(object));
  const missing = Object.entries(mapAt(object.data)).filter(([key]) => textAt(live, "data", key) === undefined);
  if (!live || missing.length === 0) return;
  const metadata = { resourceVersion: live.metadata.resourceVersion };
  await api.patch(refOf(object), { metadata, data: Object.fromEntries(missing) }, { fieldManager });
}

function suppliesForCluster(cluster: Cluster, fleet: Fleet): KubeObject[] {
  const { install, name, version } = cluster;
  if (cluster.imported) return [managedCluster(name.value, version?.value)];
  const isFilled = (namespace: string | undefined): boolean =>
    fleet.inventories.some((other) => other.namespace.value === namespace);
  if (!install) return [];
  return byEngine<KubeObject[]>(install, {
    hypershift: (hosted) => (isFilled(hosted.agentNamespace?.value) ? [] : freeAgents(name.value, hosted)),
    hive: () => [],
    siteconfig: (site) => namedByClusterInstance(site, version?.value),
    assisted: (assisted) => (isFilled(assisted.inventoryNamespace) ? [] : otherRepositoryInventory(assisted)),
  });
}

function managedCluster(name: string, version = defaultVersion, labels: Labels = {}): KubeObject {
  const metadata = { labels: { ...labels, vendor: "OpenShift" }, annotations: { [runsAnnotation]: version } };
  return objectOf(kinds.ManagedCluster, name, undefined, { metadata, spec: { hubAcceptsClient: true } });
}

function freeAgents(cluster: string, { platform, agentNamespace, pools }: HostedInstall): KubeObject[] {
  if (platform.value !== "Agent" || !agentNamespace) return [];
  const agent = (hostname: string, selector?: Json): KubeObject =>
    objectOf(kinds.Agent, uuidFrom(hostname), agentNamespace.value, {
      metadata: { labels: labelsFor(selector), annotations: { [hostnameAnnotation]: hostname } },
      spec: { approved: true, role: "" },
    });
  const forPools = pools.flatMap(({ objectName, spec: { value: spec } }) => {
    const size = Number(valueAt(spec, ["autoScaling", "min"]) ?? spec.replicas ?? 0) + spareHosts;
    const selector = valueAt(spec, ["platform", "agent", "agentLabelSelector"]);
    return Array.from({ length: size }, (_, index) => agent(`${objectName}-${index}`, selector));
  });
  return forPools.length > 0 ? forPools : [agent(`${cluster}-spare`)];
}

/** The hosts that a cluster names in an inventory that another repository keeps. */
function otherRepositoryInventory({ inventory, inventoryNamespace: namespace, hosts }: AssistedInstall): KubeObject[] {
  const servers = hosts.flatMap(({ name: { value: name } }) => {
    const address = `redfish-virtualmedia://${addressFrom(name)}/redfish/v1/Systems/1`;
    const spec = {
      online: true,
      bootMACAddress: macFrom(`${namespace}/${name}`),
      bmc: { address, credentialsName: `${name}-bmc` },
    };
    const metadata = { labels: { [infraEnvLabel]: inventory.value } };
    return [
      placeholderSecret(`${name}-bmc`, namespace, loginKeys),
      objectOf(kinds.BareMetalHost, name, namespace, { metadata, spec }),
    ];
  });
  return [
    placeholderSecret("stand-in-pull-secret", namespace, [pullSecretKey]),
    objectOf(kinds.InfraEnv, inventory.value, namespace, { spec: { pullSecretRef: { name: "stand-in-pull-secret" } } }),
    ...servers,
  ];
}

/** Stands for the person who boots the servers that have no BMC. */
function bootList({ namespace, infraEnvName, hosts }: Inventory): KubeObject[] {
  const byHand = hosts.filter((host) => !host.bmc && host.bootMac && isPresent(host));
  if (byHand.length === 0) return [];
  const data = Object.fromEntries(byHand.map((host) => [host.name.value, host.bootMac?.value]));
  return [objectOf(kinds.ConfigMap, bootListName(namespace.value, infraEnvName), standInNamespace, { data })];
}

function namedByClusterInstance(install: SiteConfigInstall, version: string | undefined): KubeObject[] {
  const spec = install.spec.value;
  const { namespace } = install.metadata.value;
  const nodes = install.nodes.flatMap((node) => (node.bmcLogin ? [] : [node.spec.value]));
  const imageSet = textAt(spec, "clusterImageSetNameRef") ?? "";
  const { image } = releaseOf(version ?? /\d+\.\d+\.\d+/.exec(imageSet)?.[0] ?? defaultVersion);
  const bmcSecret = (node: Json): KubeObject =>
    placeholderSecret(
      textAt(node, "bmcCredentialsName", "name") ?? "",
      textAt(node, "hostRef", "namespace") ?? namespace,
      loginKeys,
    );
  const hosted = install.templates.value === "hcp";
  const configMaps = [
    ...listAt(spec, "extraManifestsRefs").map((reference) => textAt(reference, "name") ?? ""),
    ...(hosted ? install.nodes.flatMap((node) => poolConfigNames(node.hostName.value)) : []),
  ];
  const rules = [{ apiGroups: ["agent-install.openshift.io"], resources: ["agents"], verbs: ["*"] }];
  return [
    ...(install.releaseImage
      ? []
      : [objectOf(kinds.ClusterImageSet, imageSet, undefined, { spec: { releaseImage: image } })]),
    ...(install.pullSecret
      ? []
      : [placeholderSecret(textAt(spec, "pullSecretRef", "name") ?? "", namespace, [pullSecretKey])]),
    ...(install.bmcLogin ? [] : nodes.map(bmcSecret)),
    ...configMaps.map((name) => objectOf(kinds.ConfigMap, name, namespace)),
    ...(hosted ? [objectOf(kinds.Role, agentRole, namespace, { rules })] : []),
  ].filter(({ metadata }) => metadata.name !== "");
}
