// Clusters that draw their hosts from a shared inventory.

import { groupBy } from "../../base/collections.ts";
import { canonicalJson, type JsonObject, listAt, mapAt } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { closest, count, didYouMean } from "../../base/words.ts";
import { describeOwner } from "../../chain/marks.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { NodePool } from "../../model/install.ts";
import type { Host } from "../../model/inventory.ts";
import { hostFinder, isPresent } from "../../model/servers.ts";
import { traitsOf } from "../../model/traits.ts";
import type { Rule } from "../rule.ts";
import { type FleetView, hasUnreadHosts } from "../views/fleet.ts";
import { poolSize } from "./hosted.ts";

export const unknownHost: Rule = {
  name: "unknown-host",
  severity: "error",
  why: "The cluster waits for ever for a host that its inventory does not offer.",
  *fleet({ fleet, installs }) {
    const findHost = hostFinder(fleet);
    const inventories = new Map(fleet.inventories.map((inventory) => [inventory.name.value, inventory]));
    for (const { claims, owner, cluster } of installs) {
      // An inventory that is not here may be in another repository.
      const inventory = claims && inventories.get(claims.inventory.value);
      if (!claims || !inventory) continue;
      if (inventory.hub && cluster.hub && inventory.hub.value !== cluster.hub.value) {
        const message = `inventory ${inventory.name.value} is on hub ${inventory.hub.value}, not on ${cluster.hub.value}`;
        yield { owner, at: claims.inventory, message, hint: "use an inventory of the cluster's own hub" };
        continue;
      }
      for (const { name } of claims.hosts.filter(isPresent)) {
        const host = findHost(inventory.name.value, name.value);
        if (host ? isPresent(host) : hasUnreadHosts(inventory)) continue;
        const near = host
          ? undefined
          : closest(
              name.value,
              inventory.hosts.map((each) => each.name.value),
            );
        yield {
          owner,
          at: name,
          message: `inventory ${inventory.name.value} ${host ? "retires" : "has no"} host ${name.value}`,
          hint: near ? `did you mean ${near}?` : "add the host to the inventory, or name another",
          related: host ? [{ at: host.state, message: "retired here" }] : [],
        };
      }
    }
  },
};

interface AgentPool {
  readonly owner: string;
  readonly clusterName: string;
  readonly pool: NodePool;
  readonly namespace: string;
  /** Unset when it selects every host. */
  readonly selector?: Traced<JsonObject>;
}

const onHub = (hub: Traced<string> | undefined, namespace: string): string => `${hub?.value}/${namespace}`;

/** By hub and namespace. */
function agentPools({ installs }: FleetView): Map<string, AgentPool[]> {
  const pools = installs.flatMap(({ agentNamespace, owner, cluster, pools: own, inventories }) => {
    if (!agentNamespace || inventories.length > 0) return [];
    return own.map((pool) => {
      const given = pool.spec.map("platform", "agent", "agentLabelSelector");
      const terms =
        Object.keys(mapAt(given?.value, "matchLabels")).length + listAt(given?.value, "matchExpressions").length;
      const clusterName = cluster.name.value;
      const namespace = agentNamespace.value;
      return { owner, clusterName, pool, namespace, hub: cluster.hub, selector: terms > 0 ? given : undefined };
    });
  });
  return groupBy(pools, ({ hub, namespace }) => onHub(hub, namespace));
}

export const poolTakesOthersHosts: Rule = {
  name: "pool-takes-others-hosts",
  severity: "warning",
  why: "A pool binds the first free host that it selects, even one that is meant for another cluster.",
  *fleet(view) {
    const hint = "label this cluster's hosts, and select them with platform.agent.agentLabelSelector";
    for (const pools of agentPools(view).values()) {
      if (pools.every(({ owner }) => owner === pools[0]?.owner)) continue;
      for (const [key, alike] of groupBy(pools, ({ selector }) => canonicalJson(selector?.value))) {
        // A selector that spells out a cluster's name is that cluster's, and the others are copies.
        const rightful = alike.find(({ clusterName }) => key.includes(`"${clusterName}"`)) ?? alike[0];
        for (const { owner, pool, selector, namespace } of alike) {
          if (!selector) {
            const message = `pool ${pool.name.value} has no selector, and other clusters also use ${namespace}`;
            yield { owner, at: pool.name, message, hint };
          } else if (rightful?.selector && rightful.owner !== owner) {
            const term = (of: Traced<JsonObject>): Traced<unknown> => of.at("matchLabels").entries()[0]?.[1] ?? of;
            const message = `pool ${pool.name.value} selects the same hosts as a pool of ${rightful.owner}`;
            yield {
              owner,
              at: term(selector),
              message,
              hint,
              related: [{ at: term(rightful.selector), message: "also here" }],
            };
          }
        }
      }
    }
  },
};

/** Hosts by namespace, and by namespace and label, with the labels that their Agents will have. */
function labelIndex({ shared }: FleetView): Map<string, { labels: JsonObject }[]> {
  const entries = shared.flatMap(({ inventory }) => {
    const scope = onHub(inventory.hub, inventory.namespace.value);
    const common = mapAt(inventory.infraEnv.value, "agentLabels");
    return inventory.hosts.filter(isPresent).flatMap((host: Host) => {
      const labels: JsonObject = { ...common, ...host.labels.value };
      const keys = [scope, ...Object.entries(labels).map((label) => `${scope}/${JSON.stringify(label)}`)];
      return keys.map((key) => ({ key, labels }));
    });
  });
  return groupBy(entries, ({ key }) => key);
}

export const poolShortOfHosts: Rule = {
  name: "pool-short-of-hosts",
  severity: "warning",
  why: "Unless hosts are registered outside this repository, the pool stays short and the cluster never becomes ready.",
  *fleet(view) {
    const index = labelIndex(view);
    for (const [scope, pools] of index.size > 0 ? agentPools(view) : []) {
      for (const { owner, pool, selector, namespace } of index.has(scope) ? pools : []) {
        // Labels of the assisted service's own are known only on the hub.
        const wanted = Object.entries(mapAt(selector?.value, "matchLabels")).filter(
          ([key]) => !key.includes("agent-install.openshift.io"),
        );
        const lists = [scope, ...wanted.map((label) => `${scope}/${JSON.stringify(label)}`)].map(
          (key) => index.get(key) ?? [],
        );
        const [shortest = []] = lists.sort((a, b) => a.length - b.length);
        const hosts =
          wanted.length < 2
            ? shortest
            : shortest.filter(({ labels }) => wanted.every(([key, value]) => labels[key] === value));
        const size = poolSize(pool, "min");
        if (!size || size.value <= hosts.length) continue;
        yield {
          owner,
          at: size,
          message: `pool ${pool.name.value} asks for ${count(size.value, "node")} and selects ${count(hosts.length, "host")} in ${namespace}`,
          hint: "add or label hosts in the inventory, or lower the replicas",
          related: selector ? [{ at: keyOf(selector), message: "the selector" }] : [],
        };
      }
    }
  },
};

export const unknownCluster: Rule = {
  name: "unknown-cluster",
  severity: "error",
  why: "An inventory that names a cluster is built only with that cluster, so its hosts would never boot.",
  *fleet({ fleet }) {
    const takesHosts = ({ install, state }: Cluster): boolean =>
      state.value === "absent" || traitsOf(install).agentNamespace !== undefined;
    const names = new Set([
      ...fleet.clusters.filter(takesHosts).map(({ name }) => name.value),
      ...fleet.broken.map(({ name }) => name),
    ]);
    for (const { cluster, name } of fleet.inventories) {
      if (!cluster || names.has(cluster.value)) continue;
      yield {
        owner: describeOwner({ kind: "inventory", name: name.value }),
        at: cluster,
        message: `the repository has no hosted cluster ${cluster.value} on platform Agent`,
        hint: didYouMean(cluster.value, names) ?? "remove `cluster` to make the inventory a shared one",
      };
    }
  },
};
