// One description of a bare-metal cluster, and its spelling in each input format. No test framework is imported here.
import { emitYaml } from "../../src/repo/emit.ts";

export const hubName = "hub-a";
export const sshKey =
  "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g ops@example.com";
export const pullSecret = JSON.stringify({ auths: { "registry.example.com": { auth: btoa("robot:made-up-token") } } });
export const releaseImage = (version: string) => `registry.example.com/ocp-release:${version}-x86_64`;

/** The first three octets of a /24 that no other site has. It keeps clear of 10.128.0.0/9, where pods are. */
export const subnetOf = (site: number) => `10.${site >> 8}.${site & 255}`;

export function host(site: number, index: number, role = "master") {
  const mac = ["02", "00", site >> 16, (site >> 8) & 255, site & 255, index]
    .map((part) => part.toString(16).padStart(2, "0"))
    .join(":");
  const address = { ip: `${subnetOf(site)}.${20 + index}`, "prefix-length": 24 };
  const route = { destination: "0.0.0.0/0", "next-hop-address": `${subnetOf(site)}.1`, "next-hop-interface": "eno1" };
  return {
    name: `s${site}-n${index}`,
    role,
    bmc: `redfish-virtualmedia://bmc-${site}-${index}.example.com/redfish/v1/Systems/1`,
    mac,
    disk: "/dev/disk/by-path/pci-0000:3b:00.0-nvme-1",
    nics: [{ name: "eno1", macAddress: mac }],
    config: {
      interfaces: [{ name: "eno1", type: "ethernet", state: "up", ipv4: { enabled: true, address: [address] } }],
      "dns-resolver": { config: { server: ["192.0.2.53"] } },
      routes: { config: [route] },
    },
  };
}

/** A valid cluster of three nodes. `spec` and each host's `spec` are laid over the format's own settings. */
export function site(index: number) {
  return {
    index,
    name: `site-${index}`,
    version: "4.20.8",
    baseDomain: "dc1.example.com",
    machine: [`${subnetOf(index)}.0/24`],
    cluster: [{ cidr: "10.128.0.0/14", hostPrefix: 23 }],
    service: ["172.30.0.0/16"],
    api: [`${subnetOf(index)}.5`],
    ingress: [`${subnetOf(index)}.6`],
    hosts: [0, 1, 2].map((each) => host(index, each)),
  };
}

const listed = (items) => (items?.length > 0 ? items : undefined);
const cidrs = (texts) => listed(texts)?.map((cidr) => ({ cidr }));
const secret = (name) => ({ namespace: "credentials", name });
const rootDeviceHints = ({ disk }) => disk && { deviceName: disk };
const nmState = ({ config, nics }) => config && { config, interfaces: nics };
const stockTemplates = (site, level) => [
  { name: `${site.templates ?? "ai"}-${level}-templates-v1`, namespace: "open-cluster-management" },
];
const byName = (hosts, entry) => Object.fromEntries(hosts.map((each) => [each.name, entry(each)]));

export function fleetFile(site, install) {
  const { hub = hubName, version, baseDomain, channel, state, labels } = site;
  const common = { credential: secret("pull"), baseDomain, manifests: site.manifests };
  return { revision: "main", hub, state, version, channel, labels, install: { ...common, ...install } };
}

function shorthands({ machine, cluster, service, api, ingress, proxy }) {
  const networks = {
    machineNetwork: listed(machine),
    clusterNetwork: listed(cluster),
    serviceNetwork: listed(service),
  };
  return { ...networks, apiVIPs: listed(api), ingressVIPs: listed(ingress), proxy };
}

function instanceSpec(site) {
  const { clusterType, networkType, machine, service, ntp } = site;
  const networks = { machineNetwork: cidrs(machine), serviceNetwork: cidrs(service) };
  return { clusterType, networkType, ...shorthands(site), ...networks, additionalNTPSources: ntp, ...site.spec };
}

function instanceNode(each) {
  const { role, bmc, mac, state } = each;
  return { state, role, bmcAddress: bmc, bootMACAddress: mac, rootDeviceHints: rootDeviceHints(each), ...each.spec };
}

function installConfig(site) {
  const withMac = (each, device) => ({
    ...device,
    "mac-address": each.nics.find(({ name }) => name === device.name)?.macAddress,
  });
  const hosts = site.hosts.map((each) => ({
    name: each.name,
    state: each.state,
    role: each.pool ?? "worker",
    bmc: { address: each.bmc, username: "admin", password: "made-up-password" },
    bootMACAddress: each.mac,
    rootDeviceHints: rootDeviceHints(each),
    networkConfig: each.config && {
      ...each.config,
      interfaces: each.config.interfaces.map((one) => withMac(each, one)),
    },
    ...each.spec,
  }));
  const { apiVIPs, ingressVIPs, proxy, ...networks } = shorthands(site);
  return {
    apiVersion: "v1",
    metadata: { name: site.name },
    hub: site.hub,
    state: site.state,
    labels: site.labels,
    baseDomain: site.baseDomain,
    hypershift: {
      clusterImageSet: releaseImage(site.version),
      additionalNTPSources: site.ntp,
      clusterConfiguration: proxy && { proxy: {} },
      ...site.hypershift,
    },
    compute: [{ name: "worker", replicas: site.replicas ?? 2 }],
    networking: { networkType: site.networkType, ...networks, machineNetwork: cidrs(site.machine) },
    proxy,
    platform: { baremetal: { apiVIPs, ingressVIPs, hosts } },
    pullSecret: site.pullSecret ?? pullSecret,
    sshKey: site.sshKey ?? sshKey,
    ...site.spec,
  };
}

function clusterInstance(site) {
  const annotations = { "slipway.dev/hub": site.hub, "slipway.dev/state": site.state };
  return {
    apiVersion: "siteconfig.open-cluster-management.io/v1alpha1",
    kind: "ClusterInstance",
    metadata: { name: site.name, namespace: site.namespace ?? site.name, annotations },
    spec: {
      clusterName: site.name,
      baseDomain: site.baseDomain,
      clusterImageSetNameRef: `openshift-${site.version}`,
      pullSecretRef: { name: "pull-secret" },
      sshPublicKey: site.sshKey ?? sshKey,
      extraLabels: site.labels && { ManagedCluster: site.labels },
      ...instanceSpec(site),
      templateRefs: stockTemplates(site, "cluster"),
      nodes: site.hosts.map((each) => ({
        hostName: each.name,
        ...instanceNode(each),
        bmcCredentialsName: { name: "bmc" },
        templateRefs: stockTemplates(site, "node"),
        nodeNetwork: nmState(each),
      })),
    },
  };
}

function siteConfigFile(site, settings, node) {
  const siteconfig = { templates: site.templates, bmcCredential: secret("bmc"), ...settings };
  return fleetFile(site, { engine: "siteconfig", siteconfig: { ...siteconfig, nodes: byName(site.hosts, node) } });
}

function nestedFleetFile(site) {
  const node = (each) => ({ ...instanceNode(each), nodeNetwork: nmState(each) });
  return siteConfigFile(site, { clusterInstance: instanceSpec(site) }, node);
}

function flatFleetFile(site) {
  const interfaces = ({ nics }) => Object.fromEntries(nics.map(({ name, macAddress }) => [name, macAddress]));
  const node = (each) => ({
    ...instanceNode(each),
    network: each.config && { config: each.config, interfaces: interfaces(each) },
  });
  return siteConfigFile(site, { ...shorthands(site), ntpSources: site.ntp, ...site.spec }, node);
}

export function hostedFleetFile(site) {
  const { apiVIPs, ingressVIPs, proxy, clusterNetwork } = shorthands(site);
  const networks = { machineNetwork: cidrs(site.machine), clusterNetwork, serviceNetwork: cidrs(site.service) };
  const spec = {
    networking: { networkType: site.networkType, ...networks },
    configuration: proxy && { proxy },
    ...site.spec,
  };
  const agent = { agentLabelSelector: { matchLabels: { "example.com/cluster": site.name } } };
  const { platform = "Agent", agentNamespace = platform === "Agent" ? "hosts" : undefined } = site;
  const nodePools = site.pools ?? { workers: { replicas: site.replicas ?? 2, platform: agentNamespace && { agent } } };
  return fleetFile(site, { platform, agentNamespace, apiVIPs, ingressVIPs, hostedCluster: { spec }, nodePools });
}

export function cloudFleetFile(site) {
  const networking = {
    machineNetwork: cidrs(site.machine),
    clusterNetwork: site.cluster,
    serviceNetwork: site.service,
  };
  const ipFamily = site.service?.length > 1 ? "DualStackIPv4Primary" : undefined;
  const platform = site.platform ?? { aws: { region: "us-east-2", ipFamily } };
  return fleetFile(site, { engine: "hive", hive: { platform, installConfig: { networking, proxy: site.proxy } } });
}

function inventoryFiles(site) {
  const { name, hub, proxy, ntp } = site;
  const infraEnv = { hub, credential: secret("pull"), bmc: { credential: secret("bmc") }, proxy, ntpSources: ntp };
  const hosts = site.hosts.map((each) => [
    `inventory/${name}/${each.name}.yaml`,
    { bmc: each.bmc, bootMac: each.mac, rootDisk: rootDeviceHints(each), nmState: nmState(each), ...each.spec },
  ]);
  const claims = byName(site.claims ?? site.hosts, ({ role, state }) => ({ role, state }));
  const assisted = {
    inventory: site.inventory ?? name,
    hosts: claims,
    ...shorthands(site),
    proxy: undefined,
    agentClusterInstall: site.spec,
  };
  return {
    [`fleet/${name}.yaml`]: fleetFile(site, { engine: "assisted", assisted }),
    [`inventory/${name}/infra-env.yaml`]: infraEnv,
    ...Object.fromEntries(hosts),
  };
}

const oneFile = (spell) => (site) => ({ [`fleet/${site.file ?? site.name}.yaml`]: spell(site) });

/** Each gives a site's documents by path. */
export const formats = {
  "install-config": oneFile(installConfig),
  ClusterInstance: oneFile(clusterInstance),
  "nested fleet file": oneFile(nestedFleetFile),
  "flat fleet file": oneFile(flatFleetFile),
  "hosted fleet file": oneFile(hostedFleetFile),
  "cloud fleet file": oneFile(cloudFleetFile),
  inventory: inventoryFiles,
};

export function asYaml(documents: Record<string, unknown>): Record<string, string> {
  const text = (value) => (typeof value === "string" ? value : emitYaml(JSON.parse(JSON.stringify(value))));
  return Object.fromEntries(Object.entries(documents).map(([path, value]) => [path, text(value)]));
}
