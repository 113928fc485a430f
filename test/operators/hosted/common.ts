// What the scenarios with HyperShift share.
import { type JsonObject, mergeJson, textAt, valueAt } from "../../../src/base/json.ts";
import type { Harm } from "../../../src/chain/harm.ts";
import { HostedCluster, NodePool } from "../../../src/kube/kinds.ts";
import type { KubeObject } from "../../../src/kube/object.ts";
import { emitYaml } from "../../../src/repo/emit.ts";
import type { Compared, HubState, Scenario } from "../rig/scenario.ts";
import { MachineDeployment, MachineSet } from "./kinds.ts";
import { releaseRepository } from "./played-registry.ts";

export const hubFile = { "fleet/hubs/central.yaml": "revision: main\n" };
const credential = { namespace: "credentials", name: "hosted" };

/** A cluster's file, which each edit changes further. */
export function fileOf(name: string, install: JsonObject, settings: JsonObject = {}) {
  const common = { hub: "central", version: "4.20.8", channel: "stable-4.20", ...settings };
  let content: JsonObject = { ...common, install: { releaseRepository, credential, ...install } };
  return (changes: JsonObject = {}) => {
    content = mergeJson(content, changes) as JsonObject;
    return { [`fleet/${name}.yaml`]: emitYaml(content) };
  };
}

const annotation = (pool: KubeObject, name: string) =>
  pool.metadata.annotations?.[`hypershift.openshift.io/nodePool${name}`];

const compare: Compared[] = [
  {
    kind: HostedCluster,
    fields: [
      "spec.services",
      "spec.networking.clusterNetwork",
      "spec.capabilities.disabled",
      "status.version.desired.version",
      "status.payloadArch",
    ],
    facts: (cluster) => ({ installed: textAt(cluster.status, "version", "history", 0, "state") === "Completed" }),
    omit: ["status.configuration"],
  },
  {
    kind: NodePool,
    fields: ["status.version"],
    facts: (pool) => ({ workers: valueAt(pool.status, ["replicas"]) ?? 0 }),
    changes: (pool) => ({
      ignition: annotation(pool, "CurrentConfigVersion"),
      template: annotation(pool, "PlatformMachineTemplate"),
    }),
  },
  // The stand-ins have these only during a roll. They are recorded for Slipway to read, and for `harmDone`.
  ...[MachineDeployment, MachineSet].map((kind) => ({
    kind,
    only: () => false,
    omit: ["metadata.labels", "spec.selector", "spec.template.metadata", "status"],
  })),
];

/** A new Ignition file rolls any pool. A new machine template rolls a MachineDeployment, and not a MachineSet. */
function harmDone(before: HubState, after: HubState): Harm {
  if (after.all(HostedCluster).length < before.all(HostedCluster).length) return "destroys";
  const pairs = [MachineDeployment, MachineSet].flatMap((kind) =>
    before.all(kind).map((old) => ({ old, now: after.get(kind, old.metadata.name, old.metadata.namespace) })),
  );
  if (pairs.some(({ old, now }) => (now?.spec.replicas ?? 0) < old.spec.replicas)) return "removes-nodes";
  const bootedFrom = ({ kind, spec: { template } }) =>
    [
      template.spec.bootstrap.dataSecretName,
      kind === MachineDeployment.kind && template.spec.infrastructureRef.name,
    ].join();
  return pairs.some(({ old, now }) => now && bootedFrom(old) !== bootedFrom(now)) ? "restarts-nodes" : "none";
}

/** Slipway reads none of the Secrets and ConfigMaps that make up a control plane. */
const ignore = ({ kind, metadata: { namespace = "" } }: KubeObject) =>
  ["Secret", "ConfigMap"].includes(kind) && /^(clusters-|hypershift$)/.test(namespace);

export const hosted = { compare, harmDone, ignore } satisfies Partial<Scenario>;

export const pools = (nodePools: JsonObject) => ({ install: { nodePools } });
export const spec = (spec: JsonObject) => ({ install: { hostedCluster: { spec } } });

/** The ConfigMap `kernel`, for a pool's `config`. */
export function machineConfig(kernelArgument: string) {
  const config = {
    apiVersion: "machineconfiguration.openshift.io/v1",
    kind: "MachineConfig",
    metadata: { name: "kernel" },
    spec: { kernelArguments: [kernelArgument] },
  };
  return {
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name: "kernel" },
    data: { config: JSON.stringify(config) },
  };
}
