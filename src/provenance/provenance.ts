// Holds each write to the hub's record of where the last change came from, and keeps that record.

import type { Finding } from "../base/finding.ts";
import { oncePer } from "../base/remember.ts";
import type { Chain, Owner } from "../chain/chain.ts";
import type { Change, Decision } from "../chain/decision.ts";
import type { Objection } from "../chain/gate.ts";
import type { Live } from "../chain/live.ts";
import { describeOwner, protectedAnnotation, upgradeToAnnotation } from "../chain/marks.ts";
import { allowances } from "../checks/allow.ts";
import { errorsByOwner } from "../checks/gate.ts";
import type { Cluster } from "../model/cluster.ts";
import type { Fleet } from "../model/fleet.ts";
import type { Provenance } from "../runtime/job.ts";
import { BetweenCommits } from "./between-commits.ts";
import { bootMacsOf, clusterIn, digestIn, editsBetween, fingerprintsOf } from "./digests.ts";
import type { Checkout, History } from "./history.ts";
import { type Lineage, lineageOf } from "./lineage.ts";
import { allowingComments, objectionsToRebuilding, serversThatOutliveDestroy } from "./rebuild.ts";
import { isRecordedAsBuilding, type OwnerRecord, readRecord, recordWrites, type StoredRecord } from "./record.ts";
import type { AfterRestore } from "./restore.ts";

export interface Files {
  readonly fleet: Fleet;
  readonly history: History;
  /** As `--allow` takes them: `RULE:CLUSTER`. */
  readonly allow?: readonly string[];
  /** The errors of an earlier fleet, for a caller that cannot stand still while they are found. */
  readonly errorsIn?: (fleet: Fleet) => ReadonlyMap<string, readonly Finding[]>;
}

const mostRemembered = 30;
const errorsAtOnce = oncePer((fleet: Fleet) => errorsByOwner(fleet));

/** For every cluster and inventory of one set of files. */
export class FleetProvenance implements Provenance {
  private readonly fleet: Fleet;
  private readonly history: History;
  private readonly allow: readonly string[];
  private readonly errorsIn: NonNullable<Files["errorsIn"]>;
  private readonly betweenCommits: BetweenCommits;
  /** By owner and record, since working one out may read earlier commits. */
  private readonly lineages = new Map<string, Lineage>();

  constructor(
    { fleet, history, allow = [], errorsIn = errorsAtOnce }: Files,
    abandonedClusters: readonly string[],
    private readonly restore?: AfterRestore,
  ) {
    this.fleet = fleet;
    this.history = history;
    this.allow = allow;
    this.errorsIn = errorsIn;
    this.betweenCommits = new BetweenCommits(fleet, history, abandonedClusters, allowances(allow));
  }

  holds(decision: Decision, chain: Chain, live: Live): Objection[] {
    return this.restore?.holds(decision, chain, live) ?? [];
  }

  objections(decision: Decision, { owner }: Chain, live: Live): Objection[] {
    if (!isRecorded(owner)) return [];
    const record = readRecord(live, owner);
    const distrust = record && this.distrust(owner, record);
    if (distrust) return [decision.writes.some(liftsProtection) ? { ...distrust, against: "write" } : distrust];
    const cluster = this.clusterOf(owner);
    if (cluster && decision.writes.some(startsUpgrade)) return this.betweenCommits.objectionsToUpgrading(cluster);
    if (decision.exists || !cluster?.install || cluster.state.value === "absent") return [];
    const hasBegun = record?.stage === "building";
    return [
      ...objectionsToRebuilding(cluster, this.fleet, record, this.allow, live),
      ...(hasBegun ? [] : this.betweenCommits.objectionsToBuilding(cluster, live)),
    ];
  }

  earlierFindings(owner: Owner, live: Live): readonly Finding[] {
    const record = isRecorded(owner) ? readRecord(live, owner) : undefined;
    if (!record) return [];
    const isTaken = (fleet: Fleet | undefined): boolean => digestIn(fleet, owner) === record.digest;
    const commit = this.history.log().find(({ id }) => id === record.source.commit);
    // The commit comes first: an error may also come from a graph, an inventory or a hub's file, which no digest covers.
    const taken = [commit && this.history.fleetAt(commit.id), this.fleet].find(isTaken);
    return (taken && this.errorsIn(taken).get(describeOwner(owner))) || [];
  }

  /** The record goes first, so that no change is ever on the hub without it. */
  recorded(decision: Decision, chain: Chain, live: Live): Decision {
    const writes = isRecorded(chain.owner) && !chain.policy.dryRun ? this.recordingOf(decision, chain, live) : [];
    return writes.length > 0 ? { ...decision, writes: [...writes, ...decision.writes] } : decision;
  }

  private recordingOf({ writes, exists, phase }: Decision, { owner, state, steps }: Chain, live: Live): Change[] {
    const isChange = writes.some(({ drift }) => !drift);
    // A chain that deletes its own root to start a failed install again is still building while the root goes.
    const startsAgain = writes.some(
      ({ action, ref }) =>
        action === "delete" && steps[0].roots.some(({ kind, name }) => kind === ref.kind && name === ref.name),
    );
    const stands = exists && !startsAgain;
    const isNowBuilt = stands && phase !== "destroying" && state === "present" && isRecordedAsBuilding(live, owner);
    if (!isChange && !isNowBuilt && phase !== "gone") return [];
    const stored = readRecord(live, owner);
    const isTrusted = !stored || !this.distrust(owner, stored);
    const stage = state === "absent" ? "destroyed" : stands ? "built" : "building";
    if (isTrusted && (isChange || (stored && phase === "gone" && stored.stage !== stage))) {
      const record = this.nextRecord(owner, stage, stored, live);
      const isKnown = stored?.digest === record.digest && stored.stage === stage && !this.takesOver(owner, stored);
      return isKnown ? [] : recordWrites(live, owner, record, stored);
    }
    if (stored?.stage !== "building" || !isNowBuilt) return [];
    const servers = serversThatOutliveDestroy(live, owner);
    return recordWrites(live, owner, { ...stored, stage: "built", servers }, stored);
  }

  private nextRecord(
    owner: Owner,
    stage: OwnerRecord["stage"],
    stored: StoredRecord | undefined,
    live: Live,
  ): OwnerRecord {
    const cluster = this.clusterOf(owner);
    const digest = digestIn(this.fleet, owner) ?? "";
    const kept = stored && !this.takesOver(owner, stored) ? stored : undefined;
    const source = this.history.source();
    const latest = (items: readonly string[]): string[] => [...new Set(items)].slice(0, mostRemembered);
    const installing = cluster && stage === "building" ? bootMacsOf(cluster, this.fleet) : [];
    const running = cluster ? serversThatOutliveDestroy(live, owner) : [];
    const edits = source.uncommitted && source.commit ? this.editsSince(source.commit, owner) : undefined;
    return {
      stage,
      digest,
      // A shallow clone does not know the first commit, and files that say the same are no news.
      source:
        kept?.digest === digest
          ? kept.source
          : { ...source, firstCommit: source.firstCommit ?? (source.commit && kept?.source.firstCommit) },
      edits: kept?.digest === digest ? kept.edits : (edits ?? []),
      earlierDigests: latest(stored ? [stored.digest, ...stored.earlierDigests].filter((old) => old !== digest) : []),
      fingerprints: cluster?.install ? fingerprintsOf(cluster, this.fleet) : [],
      servers: running.length > 0 ? running : (stored?.servers ?? []).filter((mac) => !installing.includes(mac)),
      spentComments: latest([...(cluster ? allowingComments(cluster) : []), ...(stored?.spentComments ?? [])]),
    };
  }

  /** Only a flag allows these: a comment would stay in every checkout that later falls behind. */
  private distrust(owner: Owner, record: StoredRecord): Objection | undefined {
    const lineage = this.lineage(owner, record);
    if (lineage === "follows") return undefined;
    const objection = objectionTo(lineage, owner, record.source);
    return this.allow.includes(`${objection.rule}:${owner.name}`) ? undefined : objection;
  }

  /** Asked only of files that are trusted, which these are by a flag alone. */
  private takesOver(owner: Owner, record: StoredRecord): boolean {
    return this.lineage(owner, record) !== "follows";
  }

  private lineage(owner: Owner, record: StoredRecord): Lineage {
    const { uid, resourceVersion } = record.object.metadata;
    const key = `${describeOwner(owner)} ${uid} ${resourceVersion}`;
    const said = {
      digest: digestIn(this.fleet, owner) ?? "",
      path: this.clusterOf(owner)?.file.path ?? `inventory/${owner.name}/`,
      digestAt: (commit: string) => digestIn(this.history.fleetAt(commit), owner),
      editsSince: (commit: string) => this.editsSince(commit, owner),
    };
    const lineage = this.lineages.get(key) ?? lineageOf(record, said, this.history);
    this.lineages.set(key, lineage);
    return lineage;
  }

  private editsSince(commit: string, owner: Owner): string[] | undefined {
    const earlier = this.history.fleetAt(commit);
    return earlier && editsBetween(earlier, this.fleet, owner);
  }

  private clusterOf({ kind, name }: Owner): Cluster | undefined {
    return kind === "cluster" ? clusterIn(this.fleet, name) : undefined;
  }
}

function isRecorded({ kind }: Owner): boolean {
  return kind === "cluster" || kind === "inventory";
}

function liftsProtection({ diffs }: Change): boolean {
  return diffs.some(({ path, to }) => path.at(-1) === protectedAnnotation && to !== "true");
}

function objectionTo(lineage: Exclude<Lineage, "follows">, { name }: Owner, { commit = "" }: Checkout): Objection {
  if (lineage === "other-repository")
    return {
      against: "write",
      rule: "other-repository",
      message: `the hub's ${name} was last changed from another repository`,
      hint: `use another name; to take it over, run "slipway apply ${name} --allow other-repository:${name}"`,
    };
  const short = commit.slice(0, 12);
  const [message, advice] = {
    "lacks-commit": [`by commit ${short}, which these files lack`, "pull or merge that commit"],
    "lacks-edits": [`by uncommitted edits on top of commit ${short}, which these files lack`, "commit those edits"],
    "older-copy": ["from a later copy of these files", "apply from that copy"],
  }[lineage];
  return {
    against: "harm",
    rule: "stale-checkout",
    message: `it was last changed ${message}`,
    hint: `${advice}; if these files are right, run "slipway apply ${name} --allow stale-checkout:${name}"`,
  };
}

function startsUpgrade({ diffs }: Change): boolean {
  return diffs.some(({ path, to }) => path.at(-1) === upgradeToAnnotation && to !== undefined);
}
