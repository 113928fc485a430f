// Whether a set of files follows from the one that last changed a cluster.
import type { Checkout, Commit, History } from "./history.ts";
import type { OwnerRecord } from "./record.ts";

export type Lineage =
  | "follows"
  | "other-repository"
  /** Behind, or on another branch. */
  | "lacks-commit"
  /** It has the commit, but not the edits that were applied on top of it from another checkout. */
  | "lacks-edits"
  /** Git cannot say, and they are older or say what was already replaced. */
  | "older-copy";

/** What a set of files says for one owner. */
export interface Said {
  readonly digest: string;
  /** The owner's own file or folder. */
  readonly path: string;
  digestAt(commit: string): string | undefined;
  /** Undefined when the clone cannot read that commit. */
  editsSince(commit: string): readonly string[] | undefined;
}

/** Each is a reading of the whole repository. */
const mostCommitsRead = 8;

export function lineageOf(record: OwnerRecord, said: Said, history: History): Lineage {
  if (hasOtherId(record.source, history)) return "other-repository";
  if (said.digest === record.digest) return "follows";
  const lineage = apparentLineage(record, said, history);
  // A repository that began as a copy of the recorded files has merged nothing.
  if (lineage === "follows" || lineage === "other-repository") return lineage;
  return wasMerged(record, said, history) ? "follows" : lineage;
}

function apparentLineage({ source: then, earlierDigests, edits }: OwnerRecord, said: Said, history: History): Lineage {
  const now = history.source();
  const isSameFolder = then.folder === now.folder;
  if (then.commit === undefined || now.commit === undefined) {
    const isOlder = now.time < then.time || earlierDigests.includes(said.digest);
    return isOlder && !isSameFolder ? "older-copy" : "follows";
  }
  if (!hasCommit(then, then.commit, history) && !isLaterShallowClone(then, history))
    return hasOtherFirstCommit(then, now) ? "other-repository" : "lacks-commit";
  const own = isSameFolder || edits.length === 0 ? undefined : said.editsSince(then.commit);
  return own && edits.some((edit) => !own.includes(edit)) ? "lacks-edits" : "follows";
}

export function isOtherRepository(then: Checkout, history: History): boolean {
  return hasOtherId(then, history) || hasOtherFirstCommit(then, history.source());
}

/** Known to be: where Git and the ids say nothing, files may be neither the same repository nor another. */
export function isSameRepository(then: Checkout, history: History): boolean {
  const now = history.source();
  const haveIdOrCommit = now.repository !== undefined || (now.commit !== undefined && then.commit !== undefined);
  return (then.folder === now.folder || haveIdOrCommit) && !isOtherRepository(then, history);
}

/** An id that only one side has may have been deleted, or left out of a commit. */
function hasOtherId(then: Checkout, history: History): boolean {
  const now = history.source();
  if (then.repository === now.repository) return false;
  if (then.repository !== undefined && now.repository !== undefined) return true;
  const sharesHistory =
    (then.firstCommit !== undefined && then.firstCommit === now.firstCommit) ||
    (then.commit !== undefined && history.lacking(then.commit) !== undefined);
  return !sharesHistory && then.folder !== now.folder;
}

function hasOtherFirstCommit(then: Checkout, now: Checkout): boolean {
  const areKnown = then.firstCommit !== undefined && now.firstCommit !== undefined;
  return areKnown && then.firstCommit !== now.firstCommit && then.folder !== now.folder && !now.repository;
}

/** Itself, or as an amend or a rebase rewrote it. A cherry-pick that leaves its ancestors behind is not enough. */
function hasCommit(then: Checkout, commit: string, history: History): boolean {
  const lacking = history.lacking(commit);
  if (lacking?.length === 0) return true;
  const rewritten = new Set(laterCommits(then, history).map(({ authorship }) => authorship));
  return (lacking ?? [then]).every(({ authorship }) => authorship !== undefined && rewritten.has(authorship));
}

/** Its history ends before it could show the commit, so time and branch must tell. */
function isLaterShallowClone(then: Checkout, history: History): boolean {
  const now = history.source();
  const isSameLine = now.sideBranch === undefined || now.sideBranch === then.sideBranch;
  return now.firstCommit === undefined && isSameLine && history.log().every(({ time }) => time > then.time);
}

/** A later commit here said just what the hub recorded: a squash merge, or edits that have since been committed. */
function wasMerged({ source, digest }: OwnerRecord, said: Said, history: History): boolean {
  const oldestFirst = laterCommits(source, history).toReversed();
  const ofItsFile = oldestFirst.filter(({ paths }) => paths.some((path) => path.startsWith(said.path)));
  const ofLayers = oldestFirst.filter(({ paths }) => paths.some((path) => /^(values|inventory)\b/.test(path)));
  const candidates = [ofItsFile, ofLayers].flatMap((commits) => commits.slice(0, mostCommitsRead / 2));
  return candidates.some(({ id }) => said.digestAt(id) === digest);
}

function laterCommits(then: Checkout, history: History): readonly Commit[] {
  const log = history.log();
  const position = log.findIndex(({ id }) => id === then.commit);
  if (position >= 0) return log.slice(0, position);
  return log.filter(({ time }) => (then.commit === undefined ? time >= then.time : time > then.time));
}
