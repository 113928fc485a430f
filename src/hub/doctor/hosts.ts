// Whether there are servers for the clusters that take them from an inventory.

import { groupBy } from "../../base/collections.ts";
import { listAt, mapAt, textAt, valueAt } from "../../base/json.ts";
import { count } from "../../base/words.ts";
import { controlPlaneNamespace, presentPools } from "../../compile/engines/hypershift/names.ts";
import { bareMetalHostLabel, claimLabel, infraEnvLabel, reservedLabel } from "../../compile/inventory/upstream.ts";
import { Agent, BareMetalHost } from "../../kube/kinds.ts";
import type { KubeObject, Labels } from "../../kube/object.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Inventory } from "../../model/inventory.ts";
import { belongsTo } from "../../model/membership.ts";
import { matchesSelector, type Requirement, requirementsOf } from "../../model/selector.ts";
import { isPresent } from "../../model/servers.ts";
import { traitsOf } from "../../model/traits.ts";
import { type Check, type Examination, failed, passed, someOf, type Verdict } from "./check.ts";

interface Pool {
  readonly namespace: string;
  readonly title: string;
  /** The namespace of the ClusterDeployment that its Agents are bound to. */
  readonly binding: string;
  readonly size: number;
  readonly requirements: readonly Requirement[];
}

interface Claim {
  readonly namespace: string;
  readonly cluster: string;
  readonly host: string;
}

interface Candidate {
  readonly labels: Labels;
  readonly boundTo?: string;
  /** It is in the repository, and has no Agent yet. */
  readonly unbooted?: boolean;
}

/** Labels that the hardware's own report gives. */
const discoveredPrefix = "inventory.agent-install.openshift.io/";

export function hostChecks(examination: Examination): Check[] {
  const pools = groupBy(examination.needs.clusters.flatMap(poolsOf), ({ namespace }) => namespace);
  const claims = groupBy(examination.needs.clusters.flatMap(claimsOf), ({ namespace }) => namespace);
  return [...new Set([...pools.keys(), ...claims.keys()])].sort().map((namespace) => ({
    name: "hosts",
    subject: namespace,
    judge: () => enoughHosts(examination, namespace, pools.get(namespace) ?? [], claims.get(namespace) ?? []),
  }));
}

function poolsOf({ name, install }: Cluster): Pool[] {
  const { hosted, agentNamespace } = traitsOf(install);
  if (!hosted || !agentNamespace) return [];
  const namespace = agentNamespace.value;
  return presentPools(hosted).map(({ name: pool, spec: { value: spec } }) => ({
    namespace,
    title: `pool ${pool.value} of ${name.value}`,
    binding: controlPlaneNamespace(name.value, hosted),
    size: Number(valueAt(spec, ["autoScaling", "min"]) ?? spec.replicas ?? 0),
    requirements: requirementsOf(mapAt(spec, "platform", "agent", "agentLabelSelector")),
  }));
}

function claimsOf({ name, install }: Cluster): Claim[] {
  const { claims } = traitsOf(install);
  if (!claims) return [];
  const namespace = claims.inventoryNamespace;
  return claims.hosts.filter(isPresent).map((host) => ({ namespace, cluster: name.value, host: host.name.value }));
}

async function enoughHosts(
  { fleet, hub, survey }: Examination,
  namespace: string,
  pools: readonly Pool[],
  claims: readonly Claim[],
): Promise<Verdict> {
  const inventories = fleet.inventories.filter(
    (one) => one.namespace.value === namespace && belongsTo(hub, one.hub?.value),
  );
  const [agents, machines] = await Promise.all([
    survey.list(Agent, { namespace }),
    survey.list(BareMetalHost, { namespace }),
  ]);
  const known = new Set([
    ...inventories.flatMap(({ hosts }) => hosts.filter(isPresent).map(({ name }) => name.value)),
    ...machines.map(({ metadata }) => metadata.name),
  ]);
  const missing = claims
    .filter(({ host }) => !known.has(host))
    .map(({ host, cluster }) => `${cluster} names ${host}, which is not there`);
  const named = new Set(claims.map(({ host }) => host));
  const problems = [...missing, ...shortfalls(pools, candidatesOf(inventories, agents, named))];
  if (problems.length > 0)
    return failed(
      someOf(problems),
      "add servers with `slipway hosts discover`, or check their labels and state with `slipway hosts list`",
    );
  return passed(
    `has the ${count(claims.length + pools.reduce((sum, { size }) => sum + size, 0), "host")} that clusters take from it`,
  );
}

function macsOf(agent: KubeObject): string[] {
  return listAt(agent.status, "inventory", "interfaces").flatMap(
    (nic) => textAt(nic, "macAddress")?.toLowerCase() ?? [],
  );
}

/** The hosts that pools may take: those on the hub, and those that the next apply brings. */
function candidatesOf(
  inventories: readonly Inventory[],
  agents: readonly KubeObject[],
  named: ReadonlySet<string>,
): Candidate[] {
  const agentByMac = new Map(agents.flatMap((agent) => macsOf(agent).map((mac) => [mac, agent] as const)));
  const strangers = new Set(agents);
  const listed = inventories.flatMap(({ hosts, infraEnv, infraEnvName }) =>
    hosts.flatMap((host): Candidate[] => {
      const agent = agentByMac.get(host.bootMac?.value.toLowerCase() ?? "");
      if (agent) strangers.delete(agent);
      if (!isPresent(host) || named.has(host.name.value) || (agent && isUnfit(agent))) return [];
      const labels = {
        ...(mapAt(infraEnv.value, "agentLabels") as Labels),
        [infraEnvLabel]: infraEnvName,
        [bareMetalHostLabel]: host.name.value,
        ...agent?.metadata.labels,
        ...host.labels.value,
      };
      return [{ labels, boundTo: agent && boundTo(agent), unbooted: !agent }];
    }),
  );
  const others = [...strangers].flatMap((agent) => {
    const { labels = {} } = agent.metadata;
    const isTaken = claimLabel in labels || reservedLabel in labels || named.has(labels[bareMetalHostLabel] ?? "");
    return isTaken || isUnfit(agent) || valueAt(agent.spec, ["approved"]) !== true
      ? []
      : [{ labels, boundTo: boundTo(agent) }];
  });
  return [...listed, ...others];
}

function boundTo(agent: KubeObject): string | undefined {
  return textAt(agent.spec, "clusterDeploymentName", "namespace");
}

function isUnfit(agent: KubeObject): boolean {
  return ["insufficient-unbound", "disconnected-unbound"].includes(textAt(agent.status, "debugInfo", "state") ?? "");
}

function suits({ requirements }: Pool, { labels, unbooted }: Candidate): boolean {
  const matchExpressions = requirements.filter(({ key }) => !(unbooted && key.startsWith(discoveredPrefix)));
  return matchesSelector({ matchExpressions }, labels);
}

/** Each pool counts its cluster's own hosts first, and the choosiest pools go first. */
function shortfalls(pools: readonly Pool[], candidates: readonly Candidate[]): string[] {
  const left = new Map(
    [...groupBy(candidates, (one) => one.boundTo)].map(([binding, some]) => [binding, new Set(some)]),
  );
  return pools
    .toSorted((a, b) => b.requirements.length - a.requirements.length)
    .flatMap((pool) => {
      let found = 0;
      for (const source of [left.get(pool.binding), left.get(undefined)]) {
        for (const candidate of source ?? []) {
          if (found >= pool.size) break;
          if (suits(pool, candidate) && source?.delete(candidate)) found += 1;
        }
      }
      return found < pool.size ? [`${pool.title} wants ${count(pool.size, "host")} and can get ${found}`] : [];
    });
}
