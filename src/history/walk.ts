// Goes back through the commits, and reads only those that touch a file which could concern the cluster.
import { setImmediate as breathe } from "node:timers/promises";
import { canonicalJson } from "../base/json.ts";
import type { Labels } from "../kube/object.ts";
import type { Fleet } from "../model/fleet.ts";
import { type LoggedCommit, pathBefore } from "./commits.ts";
import { type Difference, differences } from "./difference.ts";
import {
  folderOf,
  inventoriesFor,
  isLayerIn,
  isNamedAfter,
  ownPath,
  type Snapshot,
  snapshotIn,
  sourceOf,
} from "./snapshot.ts";

/** What one commit, or the working tree, changed. */
export interface Edit {
  readonly commit?: LoggedCommit;
  /** The pinned revision that the commit is of. */
  readonly revision?: string;
  readonly before?: Snapshot;
  readonly after: Snapshot;
  readonly differences: readonly Difference[];
}

export interface Ground {
  readonly directory: string;
  /** HEAD and its ancestors. */
  readonly log: readonly LoggedCommit[];
  /** The commits whose parents a shallow clone lacks. */
  readonly cutOff: (commit: LoggedCommit) => boolean;
  /** It need have no clusters but those of `sources`. */
  readonly fleetAt: (commit: string, sources: ReadonlySet<string>) => Fleet;
  readonly hubLabels?: Labels;
}

const mostBrokenCommits = 20;

export class Walk {
  /** Every name and file that it has had. */
  private readonly names: string[];
  private readonly sources = new Set<string>();
  private readonly folders = new Set(["stack/"]);
  private readonly layered = new Map<string, Snapshot>();

  constructor(
    private readonly ground: Ground,
    private readonly now: Snapshot,
  ) {
    this.names = [now.name];
    this.learn(now);
  }

  /** The newest first. */
  async *edits(uncommitted: readonly string[]): AsyncIterable<Edit> {
    const { log, cutOff } = this.ground;
    const [head] = log;
    if (head && uncommitted.length > 0) {
      const before = this.at(head.id, uncommitted);
      const found = this.compare(before, head.id, this.now, uncommitted);
      if (found.length > 0) yield { before, after: this.now, differences: found };
    }
    for (const commit of log) {
      if (cutOff(commit) || !commit.paths.some((path) => this.concerns(path))) continue;
      // The page answers others meanwhile.
      await breathe();
      const edit = this.editOf(commit);
      if (edit.differences.length > 0) yield edit;
    }
  }

  private editOf(commit: LoggedCommit): Edit {
    const { id, parents, paths } = commit;
    const after = this.at(id, paths);
    if (parents.length === 0) return { commit, after, differences: differences(undefined, after, paths) };
    const befores = parents.map((parent) => this.before(parent, commit, after));
    const [first = [], ...others] = befores.map((before, index) =>
      this.compare(before, parents[index] ?? "", after, paths),
    );
    // What a merge took from one side is told by that side's own commit.
    const keyOf = (each: Difference): string => ("path" in each ? canonicalJson(each.path) : each.remark);
    const own = first.filter((each) => others.every((list) => list.some((other) => keyOf(other) === keyOf(each))));
    return { commit, before: befores[0], after, differences: own };
  }

  /** After an error, what was mended is told against the last files that could be read. */
  private compare(before: Snapshot, commit: string, after: Snapshot, paths: readonly string[]): Difference[] {
    const { hubLabels } = this.ground;
    const sound = before.broken && after.cluster ? this.lastSound(commit) : undefined;
    return [before, sound].flatMap((side) => (side ? differences(side, after, paths, hubLabels) : []));
  }

  private lastSound(commit: string): Snapshot | undefined {
    const { log } = this.ground;
    const earlier = log.slice(log.findIndex(({ id }) => id === commit));
    const edits = earlier.filter(({ paths }) => paths.some((path) => this.concerns(path)));
    for (const { parents } of edits.slice(0, mostBrokenCommits)) {
      const snapshot = parents[0] === undefined ? undefined : this.at(parents[0], []);
      if (!snapshot?.broken) return snapshot?.cluster && snapshot;
    }
    return undefined;
  }

  /** Under the name that it had, if the commit gave it another. */
  private before(parent: string, commit: LoggedCommit, after: Snapshot): Snapshot {
    const same = this.at(parent, commit.paths);
    const path = ownPath(after);
    if (ownPath(same) !== undefined || path === undefined) return same;
    const oldPath = pathBefore(this.ground.directory, parent, commit.id, path) ?? path;
    const fleet = this.ground.fleetAt(parent, new Set([sourceOf(oldPath) ?? oldPath]));
    const old = fleet.clusters.find(({ file }) => file.path === oldPath)?.name.value;
    if (old === undefined) return same;
    this.names.push(old);
    return this.learn(snapshotIn(fleet, old));
  }

  private at(commit: string, touched: readonly string[]): Snapshot {
    const read = (paths: readonly string[]): Snapshot => {
      const fleet = this.ground.fleetAt(
        commit,
        new Set([...this.sources, ...paths.flatMap((path) => sourceOf(path) ?? [])]),
      );
      const found = this.names.map((name) => snapshotIn(fleet, name)).find((each) => ownPath(each) !== undefined);
      return found ?? snapshotIn(fleet, this.now.name);
    };
    const known = read([]);
    // A file that names its cluster inside may have come from any other that the commit touched.
    const mayHaveMoved = ownPath(known) === undefined && touched.some(sourceOf);
    return this.learn(mayHaveMoved ? read(touched) : known);
  }

  private learn(snapshot: Snapshot): Snapshot {
    const path = ownPath(snapshot);
    if (path === undefined) return snapshot;
    this.sources.add(sourceOf(path) ?? path);
    for (const inventory of inventoriesFor(snapshot)) this.folders.add(folderOf(inventory));
    this.layered.set(`${snapshot.name} ${snapshot.cluster?.layers?.join(" ") ?? Boolean(snapshot.broken)}`, snapshot);
    return snapshot;
  }

  private concerns(path: string): boolean {
    return (
      this.sources.has(sourceOf(path) ?? path) ||
      this.names.some((name) => isNamedAfter(path, name)) ||
      [...this.folders].some((folder) => path.startsWith(folder)) ||
      [...this.layered.values()].some((snapshot) => isLayerIn(snapshot, path))
    );
  }
}
