import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parseYamlMap } from "../../src/repo/yaml.ts";

export const infraEnv = `credential: {namespace: credentials, name: inventory}
bmc: {credential: {namespace: credentials, name: bmc}}
`;

export const bondedNetwork = `network:
  bond: {mode: 802.3ad, options: {miimon: "100"}}
  vlan: 100
  subnets: [{cidr: 192.0.2.0/24, gateway: 192.0.2.1}, {cidr: "2001:db8::/64"}]
  dns: [192.0.2.53]
`;

export function hostFile(number: number, more = "") {
  return `bmc: redfish-virtualmedia://198.51.100.${number}/redfish/v1/Systems/1\nbootMac: "52:54:00:aa:00:0${number}"\n${more}`;
}

/** Each host is its role, or its whole entry. */
export function assistedCluster(hosts: Record<string, string | object>, more = "") {
  const entries = Object.entries(hosts).map(([name, entry]) => [
    name,
    typeof entry === "string" ? { role: entry } : entry,
  ]);
  const vips =
    Object.values(hosts).filter((role) => role === "master").length === 1
      ? ""
      : "apiVIPs: [192.0.2.5]\n    ingressVIPs: [192.0.2.6]";
  return `hub: east
version: 4.20.8
${more}
install:
  engine: assisted
  baseDomain: example.com
  credential: {namespace: credentials, name: inventory}
  assisted:
    inventory: dc1
    machineNetwork: [192.0.2.0/24]
    ${vips}
    hosts: ${JSON.stringify(Object.fromEntries(entries))}
`;
}

export const hubFile = { "fleet/hubs/east.yaml": "labels: {}\n" };

/** Every file's text, by its path. */
export function filesIn(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name)).sort();
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, "utf8")]));
}

export function valuesIn(folder: string, path: string) {
  return parseYamlMap({ path, text: readFileSync(join(folder, path), "utf8") }).value;
}

/** A hosted cluster whose one pool takes the hosts of dc1 that have the label `pool: shop`. */
export function pooledCluster(pool: object, more = "") {
  const platform = { agent: { agentLabelSelector: { matchLabels: { pool: "shop" } } } };
  return `hub: east
version: 4.20.8
${more}
install:
  platform: Agent
  baseDomain: example.com
  credential: {namespace: credentials, name: inventory}
  agentNamespace: dc1
  apiVIPs: [192.0.2.10]
  nodePools: ${JSON.stringify({ workers: { ...pool, platform } })}
`;
}
