// One small cluster for each way of building one, and the edits that bring it to where a fault can strike.
import { mergeJson } from "../../src/base/json.ts";
import { fleetFile, formats, host, site } from "../support/sites.ts";

export const name = "east";
export const file = `fleet/${name}.yaml`;
const base = { ...site(1), name, channel: "stable-4.20" };
const single = { ...base, hosts: [host(1, 0)], api: [], ingress: [] };
const worker = host(1, 3, "worker");
const withWorker = { ...base, hosts: [...base.hosts, worker] };

export const firstHost = base.hosts[0].name;
export const lastHost = base.hosts[2].name;
export const laterHost = worker.name;

const hosted = (platform) => formats["hosted fleet file"]({ ...base, platform, api: [], ingress: [] });
const cloud = (replicas) =>
  mergeJson(formats["cloud fleet file"](base), {
    [file]: {
      install: { hive: { machinePools: { worker: { replicas, platform: { aws: { type: "m6i.xlarge" } } } } } },
    },
  });
const inPlace = { workers: { replicas: 2, management: { upgradeType: "InPlace" } } };

function agentPool() {
  const { [file]: _assisted, ...inventory } = formats.inventory(base);
  const nodePools = { workers: { replicas: 3 } };
  return { ...inventory, [file]: fleetFile(base, { platform: "Agent", agentNamespace: name, nodePools }) };
}

/** By path. `grown` has one more worker. */
export const engines: Record<string, { documents: object; grown?: object }> = {
  hive: { documents: cloud(3), grown: cloud(4) },
  kubevirt: {
    documents: hosted("KubeVirt"),
    grown: mergeJson(hosted("KubeVirt"), { [file]: { install: { nodePools: { workers: { replicas: 3 } } } } }),
  },
  "kubevirt in place": { documents: mergeJson(hosted("KubeVirt"), { [file]: { install: { nodePools: inPlace } } }) },
  none: { documents: hosted("None") },
  "agent pool": { documents: agentPool() },
  "install-config": { documents: formats["install-config"]({ ...base, hub: "hub-a", replicas: 3 }) },
  siteconfig: { documents: formats["nested fleet file"](base), grown: formats["nested fleet file"](withWorker) },
  ClusterInstance: { documents: formats.ClusterInstance({ ...base, hub: "hub-a" }) },
  "image-based": { documents: formats["nested fleet file"]({ ...single, templates: "ibi" }) },
  assisted: {
    documents: formats.inventory({ ...withWorker, claims: base.hosts }),
    grown: formats.inventory(withWorker),
  },
  imported: { documents: { [file]: { version: base.version, channel: base.channel } } },
};

/** An element that a rollout paces, with the cluster as its canary. */
export const element = {
  "rollouts/all.yaml": { selector: {}, canaries: [name], timeout: "1h" },
  "values.yaml": { stack: { banner: { enabled: true } } },
  "stack/banner/policy-generator.yaml": {
    apiVersion: "policy.open-cluster-management.io/v1",
    kind: "PolicyGenerator",
    metadata: { name: "banner" },
    policyDefaults: { remediationAction: "enforce" },
    policies: [{ name: "banner", manifests: [{ path: "map.yaml" }] }],
  },
  "stack/banner/map.yaml": { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "banner", namespace: "default" } },
};
