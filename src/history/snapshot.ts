// What a set of files says for one cluster.
import { posix } from "node:path";
import type { JsonObject } from "../base/json.ts";
import { compose, type Traced } from "../base/traced.ts";
import { stemOf } from "../formats/cluster-sources.ts";
import { Memo } from "../formats/memo.ts";
import { readTree } from "../formats/read-fleet.ts";
import type { Cluster } from "../model/cluster.ts";
import type { Broken, Fleet } from "../model/fleet.ts";
import type { Inventory } from "../model/inventory.ts";
import { inventoriesOf, inventoryClaimedBy } from "../model/membership.ts";
import { traitsOf } from "../model/traits.ts";
import { clusterIn } from "../provenance/digests.ts";
import { gitTree, type ReadFiles } from "../repo/git-tree.ts";
import type { Tree } from "../repo/tree.ts";

export interface Snapshot {
  readonly fleet: Fleet;
  readonly name: string;
  /** With neither of these, the files do not have the cluster. */
  readonly cluster?: Cluster;
  readonly broken?: Broken;
}

export function snapshotIn(fleet: Fleet, name: string): Snapshot {
  const broken = fleet.broken.find((each) => each.kind === "cluster" && each.name === name);
  return { fleet, name, cluster: clusterIn(fleet, name), broken };
}

export function ownPath({ cluster, broken }: Snapshot): string | undefined {
  return (cluster ?? broken)?.file.path;
}

/** The file or folder directly in fleet/ that a path lies in, unless it is a hub's. */
export function sourceOf(path: string): string | undefined {
  return /^fleet\/(?!hubs\/)[^/]+/.exec(path)?.[0];
}

export function isNamedAfter(path: string, name: string): boolean {
  return stemOf(sourceOf(path) ?? "") === name;
}

/** Its layers, and those that it would take without being told if they were there. */
export function isLayerIn({ name, cluster, broken }: Snapshot, path: string): boolean {
  if (broken) return /^values(\/|\.ya?ml$)/.test(path);
  const isImplied = ["values", `values/clusters/${name}`].includes(path.replace(/\.ya?ml$/, ""));
  return cluster !== undefined && (isImplied || (cluster.layers?.includes(path) ?? false));
}

/** A fleet file's values have its layers in them. The other formats take only Day 2 from theirs. */
export function settingsOf({ values, layers, labels, gitops, stack, name }: Cluster): Traced<JsonObject> {
  if (layers) return values;
  return compose(name, { ...Object.fromEntries(values.entries()), labels, gitops, stack });
}

/** Those that it takes hosts from, each with only the hosts that it may take. */
export function inventoriesFor({ fleet, name, cluster }: Snapshot): Inventory[] {
  if (!cluster) return [];
  const { claims, agentNamespace } = traitsOf(cluster.install);
  const claimed = inventoryClaimedBy(fleet, cluster);
  const names = new Set(claims?.hosts.map((host) => host.name.value));
  if (claimed) return [{ ...claimed, hosts: claimed.hosts.filter((host) => names.has(host.name.value)) }];
  const own = inventoriesOf(fleet, name);
  return fleet.inventories.filter(
    (each) =>
      !own.includes(each) && each.namespace.value === agentNamespace?.value && each.hub?.value === cluster.hub?.value,
  );
}

export function folderOf({ file }: Inventory): string {
  return `${posix.dirname(file.path)}/`;
}

/** Reads commits without the other clusters' files, which are most of a fleet. */
export class CommitReader {
  private readonly files: ReadFiles = new Map();
  private readonly memo = new Memo();

  constructor(private readonly directory: string) {}

  fleetAt(commit: string, sources: ReadonlySet<string>): Fleet {
    const tree = gitTree(this.directory, commit, this.files);
    const isWanted = (path: string): boolean => sources.has(sourceOf(path) ?? "") || !sourceOf(path);
    // Without a revision it stands for the working tree, and a chart is not read again for it.
    const narrowed: Tree = { ...tree, revision: undefined, list: (folder) => tree.list(folder).filter(isWanted) };
    tree.prefetch(["fleet", "inventory", "stack"].flatMap((folder) => narrowed.list(folder)));
    return readTree(this.directory, narrowed, this.memo);
  }
}
