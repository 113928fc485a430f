// Changes that take something away.

import { uniqueBy } from "../../base/collections.ts";
import { type Place, wholeFile } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { gate } from "../../chain/gate.ts";
import type { Harm } from "../../chain/harm.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Inventory } from "../../model/inventory.ts";
import { isLayerOf, isOwnFile } from "../../model/layers.ts";
import { isPresent } from "../../model/servers.ts";
import { haveSameEngine, type Part, traitsOf } from "../../model/traits.ts";
import type { Problem, Rule } from "../rule.ts";
import type { FleetChange } from "../views/change.ts";
import { type Comparison, comparisonsOf } from "../views/comparisons.ts";
import { hasUnreadHosts, inventoryOwner } from "../views/fleet.ts";
import { clusterOwner } from "../views/install.ts";
import { stillPresent } from "./changes.ts";

export const protectedCluster: Rule = {
  name: "protected-cluster",
  severity: "error",
  why: "The hub records the protection, so the destroy is refused until an earlier change has lifted it.",
  *fleet({ fleet }) {
    for (const cluster of fleet.clusters) if (cluster.protected?.value) yield* refusedDestroy(cluster);
  },
  *change(change) {
    for (const { old, now } of change.kept) if (old.protected?.value) yield* refusedDestroy(now);
    yield* refusedByGate(change, "protected-cluster");
  },
};

export const destroyInLayer: Rule = {
  name: "destroy-in-layer",
  severity: "error",
  why: "A reinstall or a prune takes a cluster's data with it, and one line in a layer would ask it of every cluster that reads the layer.",
  binding: true,
  change: (change) => refusedByGate(change, "destroy-in-layer"),
};

function refusedByGate(change: FleetChange, name: string): Problem[] {
  return comparisonsOf(change).flatMap(({ owner, after, decision }) =>
    gate(decision, after, { findings: [] })
      .refusals.filter(({ rule }) => rule === name)
      .map(({ at = after.origin, message, hint = "" }) => ({ owner, at, message: `${owner}: ${message}`, hint })),
  );
}

function refusedDestroy(cluster: Cluster): Problem[] {
  const owner = clusterOwner(cluster);
  const hint = "merge `protected: false` by itself first, and `state: absent` after it";
  return isPresent(cluster)
    ? []
    : [{ owner, at: cluster.state, message: `it is protected, so ${owner} cannot be destroyed`, hint }];
}

function hostsOf(inventories: readonly Inventory[]): Part[] {
  return inventories.flatMap(({ hosts }) => hosts.map(({ name, state }): Part => ({ kind: "host", name, state })));
}

/** The list or map that held a vanished entry, in today's file. */
function formerPlace({ place }: Traced<unknown>, { file }: Pick<Cluster, "file">): Place {
  if (place.file.path !== file.path) return wholeFile(file);
  const item = place.path.findLastIndex((key) => typeof key === "number");
  return { file, document: place.document, path: place.path.slice(0, item) };
}

function* removedParts(
  owner: string,
  home: Pick<Cluster, "file">,
  before: readonly Part[],
  after: readonly Part[],
): Iterable<Problem> {
  const current = new Map(after.map((part) => [`${part.kind} ${part.name.value}`, part]));
  for (const { kind, name } of before.filter(isPresent)) {
    const now = current.get(`${kind} ${name.value}`);
    const what = `${kind} ${name.value} of ${owner}`;
    if (!now) {
      yield {
        owner,
        at: formerPlace(name, home),
        message: `${what} is no longer listed, and is left running`,
        hint: "to remove it, restore the entry with `state: absent`",
        related: [{ at: name, message: "it was here" }],
      };
    } else if (!isPresent(now)) {
      yield {
        owner,
        at: now.state,
        message: `${what} is removed on merge`,
        hint: "make sure that its workloads can go elsewhere",
      };
    }
  }
}

function* removedHosts({ before, after, kept }: FleetChange): Iterable<Problem> {
  const current = new Map(after.inventories.map((inventory) => [inventory.name.value, inventory]));
  const running = new Map(kept.filter(({ now }) => isPresent(now)).map(({ now }) => [now.name.value, now]));
  const unread = new Set(after.broken.map(({ name }) => name));
  for (const old of before.inventories) {
    const now = current.get(old.name.value);
    const owner = inventoryOwner(old);
    // An inventory that goes with its cluster or its pool is part of that change.
    if (old.cluster && !(now && running.has(old.cluster.value))) continue;
    if (now && !hasUnreadHosts(now)) yield* removedParts(owner, now, hostsOf([old]), hostsOf([now]));
    else if (!now && !unread.has(old.name.value)) {
      const hint = "to retire its hosts, restore it and mark each `state: absent`";
      yield { owner, at: wholeFile(old.file), message: `${owner} is removed from Git, and is left on the hub`, hint };
    }
  }
}

const advice: Partial<Record<Harm, string>> = {
  destroys: "make sure that nothing on it is still needed",
  "removes-nodes": "make sure that its workloads can go elsewhere",
  "restarts-nodes": "make sure that its workloads can bear it now",
};

/** An upgrade, and workers that the cluster's own file takes away, are plain from the edit itself. */
function* hiddenHarms({ owner, after, decision }: Comparison): Iterable<Problem> {
  if (after.state === "absent") return;
  for (const { harm, does, at = after.origin, isUpgrade } of uniqueBy(
    decision.impacts,
    ({ does, at }) => `${does} ${at?.file.path}`,
  )) {
    const hint = advice[harm];
    const isOwn = isOwnFile(at.file, after.origin.file) || isLayerOf(at.file.path, after.owner.name);
    const isPlain = (isUpgrade && decision.upgradeTo) || (harm === "removes-nodes" && isOwn);
    if (hint && !isPlain) yield { owner, at, message: `on merge, this will ${does} (${owner})`, hint };
  }
}

export const destructiveChange: Rule = {
  name: "destructive-change",
  severity: "warning",
  why: "It takes effect on merge and cannot be undone, so a reviewer should see it.",
  *change(change) {
    for (const { owner, now } of change.kept.filter((kept) => !isPresent(kept.now))) {
      const hint = "make sure that nothing on it is still needed";
      yield { owner, at: now.state, message: `${owner} is destroyed on merge, with all its data`, hint };
    }
    for (const { owner, old, now } of stillPresent(change)) {
      if (haveSameEngine(old.install, now.install))
        yield* removedParts(owner, now, traitsOf(old.install).parts ?? [], traitsOf(now.install).parts ?? []);
    }
    yield* removedHosts(change);
    for (const comparison of comparisonsOf(change)) yield* hiddenHarms(comparison);
  },
};
