// What a commit does to clusters that already run.

import { groupBy } from "../../base/collections.ts";
import { canonicalJson } from "../../base/json.ts";
import { wholeFile } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { versionOfImage, type WrongStep, wrongStep } from "../../base/version.ts";
import { describeOwner } from "../../chain/marks.ts";
import type { Cluster } from "../../model/cluster.ts";
import { hopsFrom } from "../../model/route.ts";
import { isPresent } from "../../model/servers.ts";
import { haveSameEngine, traitsOf } from "../../model/traits.ts";
import type { Problem, Rule } from "../rule.ts";
import type { FleetChange, Kept } from "../views/change.ts";
import { clusterOwner } from "../views/install.ts";

const allowing = (rule: string, { name }: Cluster): string => `pass --allow ${rule}:${name.value}`;

export function stillPresent({ kept }: FleetChange): Kept[] {
  return kept.filter(({ now }) => isPresent(now));
}

export const clusterMoved: Rule = {
  name: "cluster-moved",
  severity: "error",
  why: "A cluster cannot move to another engine, and to another hub only by a restore: the old one would be abandoned, and a second built under its name.",
  *change(change) {
    for (const { owner, old, now } of change.kept) {
      const hint = "change it back; to move, build a cluster with a new name and then destroy this one";
      if (old.hub && now.hub && old.hub.value !== now.hub.value) {
        yield {
          owner,
          at: now.hub,
          message: `the hub cannot change from "${old.hub.value}" to "${now.hub.value}" while ${owner} runs`,
          hint: `change it back; if it has been restored on ${now.hub.value}, which only that hub can tell, ${allowing("cluster-moved", now)} to this check`,
        };
      } else if (isPresent(now) && old.install && now.install && !haveSameEngine(old.install, now.install)) {
        const message = `the engine cannot change from "${old.install.engine}" to "${now.install.engine}" while ${owner} runs`;
        yield { owner, at: now.values.at("install", "engine"), message, hint };
      }
    }
  },
};

/** What a cluster keeps when only its name changes. */
export function fingerprints(cluster: Cluster, serversOf: FleetChange["serversAfter"]): string[] {
  const macs = serversOf(cluster).flatMap(({ bootMac }) => bootMac?.value.toLowerCase() ?? []);
  const values = canonicalJson(cluster.values.value);
  return [cluster.file.path, ...macs, values, values.replaceAll(cluster.name.value, "")];
}

/** Each vanished cluster's successor, where one of the added clusters is plainly the same. */
function renames({ vanished, added, serversBefore, serversAfter }: FleetChange): Map<Cluster, Cluster> {
  const prints = (vanished.length > 0 ? added : []).flatMap((cluster) =>
    fingerprints(cluster, serversAfter).map((print) => ({ print, cluster })),
  );
  const byPrint = groupBy(prints, ({ print }) => print);
  const taken = new Set<Cluster>();
  const pairs = new Map<Cluster, Cluster>();
  for (const old of vanished) {
    const matches = fingerprints(old, serversBefore).map((print) =>
      byPrint.get(print)?.find(({ cluster }) => !taken.has(cluster)),
    );
    const successor = matches.find((match) => match !== undefined)?.cluster;
    if (!successor) continue;
    pairs.set(old, successor);
    taken.add(successor);
  }
  return pairs;
}

export const clusterRenamed: Rule = {
  name: "cluster-renamed",
  severity: "error",
  why: "A name is a cluster's identity. The old cluster is abandoned or pruned, and a new one is installed, on the same servers.",
  *change(change) {
    for (const [old, now] of renames(change)) {
      yield {
        owner: clusterOwner(old),
        at: now.file.path === old.file.path ? now.name : wholeFile(now.file),
        message: `cluster ${old.name.value} is renamed to ${now.name.value}`,
        hint: `restore the name; to abandon the old cluster, ${allowing("cluster-renamed", old)}`,
        related: [{ at: old.name, message: "the old name", owner: clusterOwner(now) }],
      };
    }
  },
};

export const fileRenamed: Rule = {
  ...clusterRenamed,
  advisory: true,
  *change(change) {
    for (const { owner, old, now } of stillPresent(change)) {
      if (old.file.path === now.file.path) continue;
      yield {
        owner,
        at: wholeFile(now.file),
        message: `the file of ${owner} is renamed from ${old.file.path}`,
        hint: `restore the name; if no Argo CD Application is named after the file, ${allowing("cluster-renamed", old)}`,
      };
    }
  },
};

export const clusterAbandoned: Rule = {
  name: "cluster-abandoned",
  severity: "error",
  advisory: true,
  why: "The cluster runs on with nothing to manage it, or a pruning sync deletes it without the steps of a safe destroy.",
  *change(change) {
    const hint = (old: Cluster): string =>
      `to destroy it, restore it and merge \`state: absent\` first; to let it run on, ${allowing("cluster-abandoned", old)}`;
    const renamed = renames(change);
    for (const old of change.vanished.filter((cluster) => !renamed.has(cluster))) {
      const message = `the file of cluster ${old.name.value} is removed while the cluster runs`;
      yield { owner: clusterOwner(old), at: wholeFile(old.file), message, hint: hint(old) };
    }
    for (const { owner, old, now } of change.kept) {
      if (old.imported || !now.imported) continue;
      yield { owner, at: wholeFile(now.file), message: `${owner} no longer names its hub`, hint: hint(old) };
    }
  },
};

interface VersionChange {
  readonly owner: string;
  readonly what: string;
  readonly from: string;
  readonly to: string;
  readonly at: Traced<unknown>;
}

function* poolVersionChanges({ owner, old, now }: Kept): Iterable<VersionChange> {
  for (const { name, releaseImage: at } of traitsOf(now.install).hosted?.pools ?? []) {
    const earlier = traitsOf(old.install).hosted?.pools.find((pool) => pool.name.value === name.value);
    const from = earlier?.releaseImage ? versionOfImage(earlier.releaseImage.value) : earlier && old.version?.value;
    const to = at && versionOfImage(at.value);
    if (at && from && to) yield { owner, what: `pool ${name.value}`, from, to, at };
  }
}

function versionChanges(change: FleetChange): VersionChange[] {
  const oldHubs = new Map(change.before.hubs.map((hub) => [hub.name.value, hub]));
  const hubs = change.after.hubs.map((now) => {
    return { owner: describeOwner({ kind: "hub", name: now.name.value }), old: oldHubs.get(now.name.value), now };
  });
  return [...stillPresent(change), ...hubs].flatMap(({ owner, old, now }) => {
    const from = old?.version?.value;
    // The stops of `via` are checked against each other when it is read.
    const at = from === undefined ? undefined : (hopsFrom(from, now)[0]?.to ?? now.version);
    return from !== undefined && at ? [{ owner, what: owner, from, to: at.value, at }] : [];
  });
}

function wrongSteps(changes: readonly VersionChange[], rule: WrongStep["rule"]): Problem[] {
  return changes.flatMap(({ owner, what, from, to, at }) => {
    const step = wrongStep(from, to);
    if (step?.rule !== rule) return [];
    const hint =
      rule === "version-downgrade" ? `keep ${from}; if the upgrade to it never began, allow this finding` : step.hint;
    return [{ owner, at, message: `${what} cannot go from ${from} to ${to}: ${step.why}`, hint }];
  });
}

export const versionDowngrade: Rule = {
  name: "version-downgrade",
  severity: "error",
  why: "OpenShift cannot go back. The change is refused or ignored, and Git no longer says what runs.",
  change: (change) =>
    wrongSteps(
      [...versionChanges(change), ...stillPresent(change).flatMap((kept) => [...poolVersionChanges(kept)])],
      "version-downgrade",
    ),
};

export const skippedMinor: Rule = {
  name: "skipped-minor",
  severity: "error",
  why: "A control plane upgrades one minor at a time. A longer jump is held for ever, or attempted unchecked.",
  change: (change) => wrongSteps(versionChanges(change), "skipped-minor"),
};
