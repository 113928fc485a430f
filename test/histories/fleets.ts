// The running fleets that histories start from. Each is small, and together they use every engine.
import { mapValues } from "../../src/base/json.ts";
import { type Files, textOf } from "./files.ts";

const credential = { namespace: "credentials", name: "main" };
const bmcCredential = { namespace: "credentials", name: "bmc" };

/** A layer declares it for several clusters, and people keep things of their own in it. */
export const sharedNamespace = "backups";

const common = {
  "fleet/hubs/main.yaml": { labels: {} },
  "values.yaml": { labels: { team: "platform" }, install: { credential, baseDomain: "example.com" } },
};

const cluster = (layer: string, rest: object) => ({
  hub: "main",
  version: "4.20.8",
  channel: "stable-4.20",
  valueFiles: [layer],
  ...rest,
});

const bmc = (rack: number, unit: number) => `redfish-virtualmedia://10.30.${rack}.${unit}/redfish/v1/Systems/1`;
const mac = (rack: number, unit: number) => `52:54:00:ab:0${rack}:0${unit}`;
const server = (role: string, rack: number, unit: number) => ({
  role,
  bmcAddress: bmc(rack, unit),
  bootMACAddress: mac(rack, unit),
});

const hosted = {
  "values/virtual.yaml": {
    install: {
      platform: "KubeVirt",
      manifests: [{ apiVersion: "v1", kind: "Namespace", metadata: { name: sharedNamespace } }],
      nodePools: { workers: { replicas: 2, platform: { kubevirt: { compute: { cores: 4, memory: "16Gi" } } } } },
    },
  },
  "values/clusters/web.yaml": { labels: { tier: "dev" }, install: { nodePools: { workers: { replicas: 20 } } } },
  "fleet/web.yaml": cluster("virtual.yaml", {}),
  "fleet/pay.yaml": cluster("virtual.yaml", {
    protected: true,
    install: { nodePools: { batch: { replicas: 3 }, workers: { replicas: 12 } } },
  }),
};

const machines = { platform: { aws: { type: "m6i.xlarge", rootVolume: { size: 120, type: "gp3" } } } };

const cloud = {
  "values/aws.yaml": {
    install: {
      engine: "hive",
      hive: { platform: { aws: { region: "us-east-2" } }, machinePools: { worker: { ...machines, replicas: 3 } } },
    },
  },
  "values/clusters/ohio.yaml": { install: { hive: { machinePools: { worker: { replicas: 15 } } } } },
  "fleet/ohio.yaml": cluster("aws.yaml", {}),
  "fleet/bank.yaml": cluster("aws.yaml", {
    protected: true,
    install: { hive: { machinePools: { ingest: { ...machines, replicas: 4 } } } },
  }),
};

const sites = {
  "values/metal.yaml": { install: { engine: "siteconfig", siteconfig: { bmcCredential } } },
  "fleet/store.yaml": cluster("metal.yaml", {
    install: {
      siteconfig: {
        clusterInstance: { machineNetwork: [{ cidr: "10.20.1.0/24" }] },
        nodes: { "store-0": server("master", 1, 1), "store-1": server("worker", 1, 2) },
      },
    },
  }),
  "fleet/mast.yaml": cluster("metal.yaml", {
    protected: true,
    install: {
      siteconfig: {
        clusterInstance: { machineNetwork: [{ cidr: "10.20.2.0/24" }] },
        nodes: { "mast-0": server("master", 2, 1) },
      },
    },
  }),
};

function inventory(rack: number, size: number, labels?: object) {
  const hosts = Array.from({ length: size }, (_, index) => [
    `inventory/rack/u${index + 1}.yaml`,
    { bmc: bmc(rack, index + 1), bootMac: mac(rack, index + 1), ...(labels && { labels }) },
  ]);
  return {
    "inventory/rack/infra-env.yaml": { hub: "main", credential, bmc: { credential: bmcCredential } },
    ...Object.fromEntries(hosts),
  };
}

const rack = {
  ...inventory(3, 5),
  "values/rack.yaml": { install: { engine: "assisted", assisted: { inventory: "rack" } } },
  "fleet/core.yaml": cluster("rack.yaml", {
    install: {
      assisted: {
        machineNetwork: ["10.20.3.0/24"],
        apiVIPs: ["10.20.3.5"],
        ingressVIPs: ["10.20.3.6"],
        hosts: { u1: { role: "master" }, u2: { role: "master" }, u3: { role: "master" }, u4: { role: "worker" } },
      },
    },
  }),
};

const selecting = { platform: { agent: { agentLabelSelector: { matchLabels: { pool: "shop" } } } } };

const mixed = {
  ...inventory(4, 3, { pool: "shop" }),
  "inventory/rack/u3.yaml": { bmc: bmc(4, 3), bootMac: mac(4, 3) },
  "values/agent.yaml": {
    install: { platform: "Agent", agentNamespace: "rack", nodePools: { workers: { ...selecting, replicas: 1 } } },
  },
  "values/rack.yaml": rack["values/rack.yaml"],
  "fleet/shop.yaml": cluster("agent.yaml", {
    install: { apiVIPs: ["10.20.4.5"], nodePools: { workers: { replicas: 2 } } },
  }),
  "fleet/lab.yaml": cluster("rack.yaml", {
    protected: true,
    install: { assisted: { machineNetwork: ["10.20.5.0/24"], hosts: { u3: { role: "master" } } } },
  }),
};

export const fleets = mapValues({ hosted, cloud, sites, rack, mixed }, (documents) =>
  mapValues({ ...common, ...(documents as object) }, textOf),
) as Record<string, Files>;
