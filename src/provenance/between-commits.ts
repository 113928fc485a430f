// What `check --since` would have said of a build, from the hub's records and from Git.
import { groupBy } from "../base/collections.ts";
import { type Place, wholeFile } from "../base/place.ts";
import { oncePer, oncePerText } from "../base/remember.ts";
import type { Objection } from "../chain/gate.ts";
import type { Live } from "../chain/live.ts";
import { describeOwner } from "../chain/marks.ts";
import type { IsAllowed } from "../checks/allow.ts";
import { stemOf } from "../formats/cluster-sources.ts";
import type { Cluster } from "../model/cluster.ts";
import type { Fleet } from "../model/fleet.ts";
import { rolloutOf } from "../model/membership.ts";
import { isPresent } from "../model/servers.ts";
import { clusterIn, fingerprintsOf, serverFingerprintsOf } from "./digests.ts";
import type { History } from "./history.ts";
import { isSameRepository } from "./lineage.ts";
import { readRecord } from "./record.ts";

const mostVersionsRead = 20;

export class BetweenCommits {
  constructor(
    private readonly fleet: Fleet,
    private readonly history: History,
    /** The clusters that run on the hub, and that no file names. */
    private readonly abandoned: readonly string[],
    private readonly isAllowed: IsAllowed,
  ) {}

  objectionsToBuilding(cluster: Cluster, live: Live): Objection[] {
    return [...this.renamed(cluster, live), ...this.moved(cluster)];
  }

  /** An upgrade that was written while its cluster was in a rollout does not start because the cluster has left. */
  objectionsToUpgrading(cluster: Cluster): Objection[] {
    const { name, version } = cluster;
    const isLoose = version && rolloutOf(this.fleet, name.value) === undefined && hasHadRollouts(this.history);
    const rollout = isLoose ? this.rolloutAtUpgrade(cluster) : undefined;
    if (!version || rollout === undefined) return [];
    const objection = {
      against: "harm",
      rule: "left-rollout",
      message: `its upgrade to ${version.value} was waiting in rollout ${rollout}, which it has since left`,
      hint: `put it back; to upgrade it at once, pass --allow left-rollout:${name.value}`,
      at: version.place,
    } as const;
    return this.unlessAllowed(objection, cluster, []);
  }

  /** Its rollout just before, or in, the commit that wrote its version. */
  private readonly rolloutAtUpgrade = oncePer(({ name, file, version }: Cluster): string | undefined => {
    const log = this.history.log();
    const fleetAt = (index: number): Fleet | undefined => log[index] && this.history.fleetAt(log[index].id);
    const hasIt = (fleet: Fleet | undefined): boolean =>
      clusterIn(fleet, name.value)?.version?.value === version?.value;
    const rolloutIn = (fleet: Fleet | undefined): string | undefined =>
      fleet?.rollouts.find(({ clusters, broken }) => !broken && clusters.includes(name.value))?.name.value;
    if (!hasIt(fleetAt(0))) return rolloutIn(fleetAt(0));
    const edits = (commitsByPath(this.history).get(file.path) ?? []).slice(0, mostVersionsRead);
    const index = edits.map(({ commit }) => log.indexOf(commit)).find((at) => !hasIt(fleetAt(at + 1)));
    return index === undefined ? undefined : (rolloutIn(fleetAt(index + 1)) ?? rolloutIn(fleetAt(index)));
  });

  private renamed(cluster: Cluster, live: Live): Objection[] {
    if (this.abandoned.length === 0) return [];
    const earlierNames = this.abandoned.filter((name) => this.isSuccessor(cluster, name, live));
    const [old] = earlierNames;
    if (old === undefined) return [];
    const objection = {
      against: "build",
      rule: "cluster-renamed",
      message: `cluster ${old} is renamed to ${cluster.name.value}, which would build it a second time`,
      hint: `restore the name; to abandon the old cluster, pass --allow cluster-renamed:${old}`,
      at: wholeFile(cluster.file),
    } as const;
    return this.unlessAllowed(objection, cluster, earlierNames);
  }

  private isSuccessor(cluster: Cluster, name: string, live: Live): boolean {
    const record = readRecord(live, { kind: "cluster", name });
    // Some formats name the cluster inside the file, which then keeps its path.
    const { path } = cluster.file;
    const old =
      record?.fingerprints ?? this.fingerprintsInGit(`${name} ${stemOf(path) === cluster.name.value ? "" : path}`);
    const shared = fingerprintsOf(cluster, this.fleet).filter((print) => old.includes(print));
    if (shared.length === 0) return false;
    if (serverFingerprintsOf(cluster, this.fleet).some((print) => shared.includes(print))) return true;
    // Settings alone may be a template's, so they count only where these files have had the old cluster.
    if (record && !isSameRepository(record.source, this.history)) return false;
    const isTemplate = shared.every((print) => (sameFingerprints(this.fleet).get(print)?.length ?? 0) > 1);
    return !(isTemplate && this.wasDeletedBefore(name, path));
  }

  /** A commit deleted the file of that cluster before the file at `path` was added. */
  private wasDeletedBefore(name: string, path: string): boolean {
    const log = this.history.log();
    const deletion = log.findIndex(({ paths }) => paths.some((edited) => isNamedAfter(edited, name)));
    if (deletion < 0 || this.history.uncommitted().some((edited) => isNamedAfter(edited, name))) return false;
    return log.findLastIndex(({ paths }) => paths.includes(path)) < deletion;
  }

  /** For a cluster that has no record: as it was just before the last edit of a file that may have been its own. */
  private readonly fingerprintsInGit = oncePerText((nameAndPath): readonly string[] => {
    const [name = "", ...rest] = nameAndPath.split(" ");
    const mayBeOwn = (path: string): boolean => path === rest.join(" ") || isNamedAfter(path, name);
    const log = this.history.log();
    const isUncommitted = this.history.uncommitted().some(mayBeOwn);
    const edit = log.findIndex(({ paths }) => paths.some(mayBeOwn));
    const before = isUncommitted ? log[0] : edit >= 0 ? log[edit + 1] : undefined;
    const fleet = before && this.history.fleetAt(before.id);
    const old = clusterIn(fleet, name);
    return fleet && old ? fingerprintsOf(old, fleet) : [];
  });

  private moved(cluster: Cluster): Objection[] {
    const { hub, name } = cluster;
    const from = hub && this.earlierHub(cluster);
    if (!hub || from === undefined) return [];
    const objection = {
      against: "build",
      rule: "cluster-moved",
      message: `the hub cannot change from "${from}" to "${hub.value}" while cluster ${name.value} runs`,
      hint: `change it back, or first restore the cluster on this hub; if ${from} never built it, pass --allow cluster-moved:${name.value}`,
      at: hub.place,
    } as const;
    return this.unlessAllowed(objection, cluster, []);
  }

  /** Another hub that its file has named since it was last absent. */
  private readonly earlierHub = oncePer(({ name, file, hub }: Cluster): string | undefined => {
    const edits = commitsByPath(this.history).get(file.path) ?? [];
    const earlier = this.history.uncommitted().includes(file.path) ? edits : edits.slice(1);
    for (const { id } of earlier.slice(0, mostVersionsRead)) {
      const old = clusterIn(this.history.fleetAt(id, file.path), name.value);
      if (old && !isPresent(old)) return undefined;
      if (old?.hub && old.hub.value !== hub?.value) return old.hub.value;
    }
    return undefined;
  });

  private unlessAllowed(
    objection: Objection & { readonly at: Place },
    { name }: Cluster,
    otherNames: readonly string[],
  ): Objection[] {
    const owners = [name.value, ...otherNames].map((each) => describeOwner({ kind: "cluster", name: each }));
    const related = [{ at: name.place, message: "" }];
    return this.isAllowed({ ...objection, severity: "error", related }, owners) ? [] : [objection];
  }
}

function isNamedAfter(path: string, cluster: string): boolean {
  return path.startsWith("fleet/") && stemOf(path.split("/")[1] ?? "") === cluster;
}

const sameFingerprints = oncePer((fleet: Fleet) =>
  groupBy(
    fleet.clusters.flatMap((cluster) => fingerprintsOf(cluster, fleet)),
    (print) => print,
  ),
);

const commitsByPath = oncePer((history: History) => {
  const edits = history.log().flatMap((commit) => commit.paths.map((path) => ({ path, id: commit.id, commit })));
  return groupBy(edits, ({ path }) => path);
});

const hasHadRollouts = oncePer((history: History) =>
  [...commitsByPath(history).keys()].some((path) => path?.startsWith("rollouts/")),
);

/** The line by which a file asks to lose what runs. */
const harmAskedBy = (cluster: Cluster): string | undefined =>
  isPresent(cluster) ? cluster.reinstall && `reinstall: ${cluster.reinstall.value}` : "state: absent";

/** Its `state: absent` or its `reinstall` came back with a `git revert`, whose author may only have meant to undo an edit. */
export function isRevertedToHarm(cluster: Cluster, history: History): boolean {
  const { path } = ((isPresent(cluster) && cluster.reinstall) || cluster.state).place.file;
  const asked = harmAskedBy(cluster);
  const edits = (commitsByPath(history).get(path) ?? []).slice(0, mostVersionsRead);
  if (asked === undefined || !edits.some(({ commit }) => commit.isRevert)) return false;
  const lastWithout = edits.findIndex(({ id }) => {
    const old = clusterIn(history.fleetAt(id, path), cluster.name.value);
    return old !== undefined && harmAskedBy(old) !== asked;
  });
  return edits.slice(0, Math.max(lastWithout, 0)).at(-1)?.commit.isRevert ?? false;
}
