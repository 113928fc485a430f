// One cluster's file for each engine, from a few settings that mean the same under all of them.
import { emitYaml } from "../../src/repo/emit.ts";

export const flavours = ["kubevirt", "agent", "hive", "siteconfig", "assisted"] as const;
export type Flavour = (typeof flavours)[number];
type State = "present" | "absent";

export interface Wish {
  flavour: Flavour;
  version?: string;
  baseDomain?: string;
  /** Of the main pool, where there is one. Null leaves it out. */
  replicas?: number | null;
  /** A second pool, or a worker. */
  extra?: State;
  manifest?: State;
  state?: State;
  protected?: boolean;
  paused?: boolean;
  /** Null leaves it out, and `install` with it. */
  hub?: string | null;
  tier?: string;
}

export const hubFiles = { "fleet/hubs/main.yaml": "labels: {}\n" };

/** `seat` tells the servers of one cluster from those of another. */
export function clusterFile(name: string, wish: Wish, seat = 1) {
  const { version = "4.20.8", baseDomain = "example.com", hub = "main", state, paused, tier, manifest } = wish;
  const common = { version, channel: `stable-${version.split(".", 2).join(".")}`, labels: tier && { tier }, paused };
  if (hub === null) return emitYaml(JSON.parse(JSON.stringify(common)));
  const manifests = manifest && [
    { apiVersion: "v1", kind: "ConfigMap", metadata: { name: `${name}-notes` }, state: manifest },
  ];
  const credential = { namespace: "credentials", name: "main" };
  const install = { credential, baseDomain, ...engineSettings(name, wish, seat), manifests };
  return emitYaml(JSON.parse(JSON.stringify({ hub, state, protected: wish.protected, ...common, install })));
}

function engineSettings(name: string, { flavour, replicas = 1, extra }: Wish, seat: number) {
  const pools = (rest: (pool: string) => object = () => ({})) => ({
    worker: { ...rest("worker"), replicas: replicas ?? undefined },
    extra: extra && { state: extra, ...rest("extra"), replicas: 1 },
  });
  const servers = (rest: (index: number) => object) => ({
    [`${name}-master`]: { role: "master", ...rest(1) },
    [`${name}-worker`]: extra && { state: extra, role: "worker", ...rest(2) },
  });
  const machineNetwork = [`10.20.${seat}.0/24`];
  switch (flavour) {
    case "kubevirt":
      return { platform: "KubeVirt", nodePools: pools() };
    case "agent": {
      const nodePools = pools((pool) => ({ platform: { agent: { agentLabelSelector: { matchLabels: { pool } } } } }));
      return { platform: "Agent", agentNamespace: "spare-hosts", apiVIPs: [`10.20.${seat}.5`], nodePools };
    }
    case "hive": {
      const machinePools = pools(() => ({
        platform: { aws: { type: "m6i.xlarge", rootVolume: { size: 120, type: "gp3" } } },
      }));
      return { engine: "hive", hive: { platform: { aws: { region: "us-east-2" } }, machinePools } };
    }
    case "siteconfig": {
      const nodes = servers((index) => ({
        bmcAddress: `redfish-virtualmedia://10.30.${seat}.${index}/redfish/v1/Systems/1`,
        bootMACAddress: `52:54:00:00:0${seat}:0${index}`,
      }));
      return {
        engine: "siteconfig",
        siteconfig: { bmcCredential: { namespace: "credentials", name: "bmc" }, machineNetwork, nodes },
      };
    }
    case "assisted":
      return { engine: "assisted", assisted: { inventory: "rack", machineNetwork, hosts: servers(() => ({})) } };
  }
}

export interface Stage {
  name: string;
  /** Unset when the file is deleted. */
  wish?: Omit<Wish, "flavour">;
  phase: string;
}

const scaled = { replicas: 2, extra: "present", manifest: "present" } as const;
const upgraded = { ...scaled, version: "4.21.2" };
const shrunk = { ...upgraded, replicas: 1, extra: "absent", tier: "gold" } as const;

/** A cluster's whole life, and the phase in which each edit ends. */
export const life: Stage[] = [
  { name: "build", wish: { manifest: "present" }, phase: "ready" },
  { name: "scale up", wish: scaled, phase: "ready" },
  { name: "upgrade", wish: upgraded, phase: "ready" },
  { name: "refused change", wish: { ...upgraded, baseDomain: "example.org", tier: "gold" }, phase: "blocked" },
  { name: "abandon", phase: "abandoned" },
  { name: "resume", wish: { ...upgraded, tier: "gold" }, phase: "ready" },
  { name: "scale down", wish: shrunk, phase: "ready" },
  { name: "destroy", wish: { ...shrunk, state: "absent" }, phase: "gone" },
];

/** The wish that needs the most of a hub. */
export const largest = scaled;
