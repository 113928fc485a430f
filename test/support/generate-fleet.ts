// Valid mixed fleets of any size up to 32,768 clusters, for tests and benchmarks. The same seed gives the same files.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { asYaml, fleetFile, formats, host, hubName, site } from "./sites.ts";

export interface FleetOptions {
  clusters: number;
  seed?: number;
}

function randomFrom(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const below = (limit: number) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (...choices) => choices[below(choices.length)] };
}

function withBond(each) {
  const [{ ipv4 }] = each.config.interfaces;
  const ports = [each.nics[0], { name: "eno2", macAddress: each.mac.replace(/^02/, "06") }];
  each.nics = ports;
  each.config.interfaces = [
    ...ports.map(({ name }) => ({ name, type: "ethernet", state: "up" })),
    { name: "bond0", type: "bond", state: "up", "link-aggregation": { mode: "802.3ad", port: ["eno1", "eno2"] } },
    { name: "bond0.40", type: "vlan", state: "up", vlan: { "base-iface": "bond0", id: 40 }, ipv4 },
  ];
  each.config.routes.config[0]["next-hop-interface"] = "bond0.40";
}

function withIpv6(one) {
  const prefix = `2001:db8:${one.index.toString(16)}:1:`;
  one.machine.push(`${prefix}:/64`);
  one.cluster.push({ cidr: "fd01::/48", hostPrefix: 64 });
  one.service.push("fd02::/112");
  if (one.api.length > 0) one.api.push(`${prefix}:5`);
  if (one.ingress.length > 0) one.ingress.push(`${prefix}:6`);
  for (const [index, { config }] of one.hosts.entries()) {
    const device = config?.interfaces.at(-1);
    if (!device) continue;
    device.ipv6 = { enabled: true, address: [{ ip: `${prefix}:${20 + index}`, "prefix-length": 64 }] };
    config.routes.config.push({
      destination: "::/0",
      "next-hop-address": "fe80::1",
      "next-hop-interface": device.name,
    });
  }
}

function randomSite(index: number, roles: string[], { below, pick }) {
  const one = { ...site(index), hosts: roles.map((role, each) => host(index, each, role)) };
  one.version = pick("4.19.15", "4.20.8", "4.21.2");
  const network = pick("dhcp", "dhcp", "static", "bond");
  for (const each of one.hosts) {
    if (network === "dhcp") each.config = undefined;
    if (network === "bond") withBond(each);
    if (below(4) === 0) each.mac = each.mac.toUpperCase();
    if (below(4) === 0)
      each.bmc = `idrac-virtualmedia+https://chassis-${index}.example.com/redfish/v1/Systems/${each.name}`;
  }
  if (roles.length === 1) Object.assign(one, { api: [], ingress: [] });
  if (below(6) === 0) withIpv6(one);
  if (below(6) === 0) one.proxy = { httpProxy: "http://proxy.example.com:3128", noProxy: ".example.com,10.0.0.0/8" };
  return one;
}

const layers = {
  "values/platforms/kubevirt.yaml": {
    install: { platform: "KubeVirt", nodePools: { workers: { replicas: 2 } } },
  },
  "values/platforms/aws.yaml": { install: { engine: "hive", hive: { platform: { aws: { region: "us-east-2" } } } } },
};

function clusterFiles(index: number, random) {
  const { pick } = random;
  const masters = ["master", "master", "master"];
  const kind = pick(...Object.keys(formats), "layered", "layered", "imported");
  const standalone = pick(["master"], ["master"], masters, [...masters, "worker"]);
  const one = randomSite(index, kind === "install-config" ? ["worker", "worker"] : standalone, random);
  if (kind in formats) return formats[kind](one);
  const path = `fleet/${one.name}.yaml`;
  if (kind === "imported") return { [path]: { revision: "main", version: one.version, channel: "stable-4.21" } };
  return { [path]: { ...fleetFile(one, {}), valueFiles: [pick("platforms/kubevirt.yaml", "platforms/aws.yaml")] } };
}

/** The repository's files by path. */
export function generateFleet({ clusters, seed = 1 }: FleetOptions): Record<string, string> {
  const random = randomFrom(seed);
  const files = asYaml({ [`fleet/hubs/${hubName}.yaml`]: { revision: "main" }, ...layers });
  for (let index = 0; index < clusters; index++) Object.assign(files, asYaml(clusterFiles(index, random)));
  return files;
}

export function writeFleet(directory: string, options: FleetOptions): void {
  for (const [path, text] of Object.entries(generateFleet(options))) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), text);
  }
}
