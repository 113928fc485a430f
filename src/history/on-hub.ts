// Whether the hub has an edit. Its record says which files last changed an owner, and the owner's decision what is
// still to be written. Neither is enough: Policies keep no record, and a record is written before a held change is.
import { isWithin } from "../base/json.ts";
import { oncePerText } from "../base/remember.ts";
import { type Decision, recordStep } from "../chain/decision.ts";
import type { Live } from "../chain/live.ts";
import { describeOwner } from "../chain/marks.ts";
import { digestIn } from "../provenance/digests.ts";
import { readRecord, type StoredRecord } from "../provenance/record.ts";
import type { OnHub } from "./change.ts";
import { ancestryOf } from "./commits.ts";
import type { Difference } from "./difference.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Edit } from "./walk.ts";

type Owner = Difference["owner"];

export interface HubState {
  readonly decisions: readonly Decision[];
  /** By `describeOwner`. */
  readonly records: ReadonlyMap<string, StoredRecord | undefined>;
}

export function recordsFor(live: Live, edits: readonly Edit[]): HubState["records"] {
  const owners = edits.flatMap(({ differences }) => differences.map(({ owner }) => owner));
  return new Map(
    owners.map((owner) => [describeOwner(owner), owner.kind === "element" ? undefined : readRecord(live, owner)]),
  );
}

/** One answer for each of the edits, which are the newest first. */
export function onHub(edits: readonly Edit[], name: string, hub: HubState, directory: string): OnHub[] {
  const ancestry = oncePerText((commit) => ancestryOf(directory, commit));
  const decisionOf = (owner: Owner): Decision | undefined =>
    hub.decisions.find((each) => describeOwner(each.owner) === describeOwner(owner));
  const cluster = decisionOf({ kind: "cluster", name });
  const answer = (edit: Edit, owner: Owner): OnHub => {
    const own = edits.filter(({ differences }) =>
      differences.some((each) => describeOwner(each.owner) === describeOwner(owner)),
    );
    const decision = decisionOf(owner);
    const record = hub.records.get(describeOwner(owner));
    const waitsItsTurn = owner.kind === "element" && cluster?.pacing?.waiting.some(({ isElement }) => isElement);
    if (decision && isInStep(decision)) return waitsItsTurn && edit === own[0] ? "partly" : "yes";
    const taken = record ? isTaken(edit, own, owner, record, ancestry(record.source.commit ?? "")) : undefined;
    if (taken === false) return "no";
    const waiting = decision ? own.filter((each) => isAwaited(each, own, decision)) : [];
    // Where no write can be traced to a field, the newest edit is the one that waits.
    const isUntraced = decision !== undefined && waiting.length === 0 && changesOf(decision).length > 0;
    const waits = waiting.includes(edit) || (isUntraced && edit === own[0]);
    if (taken) return waits ? "partly" : "yes";
    const isUnbuilt =
      !record && decision?.exists === false && decision.writes.length > 0 && edit.after.cluster?.install;
    return waits || isUnbuilt ? "no" : "unknown";
  };
  return edits.map((edit) => combined(edit.differences.map(({ owner }) => answer(edit, owner))));
}

function combined(answers: readonly OnHub[]): OnHub {
  const [first = "unknown", ...others] = new Set(answers);
  if (others.length === 0) return first;
  return answers.includes("unknown") ? "unknown" : "partly";
}

/** Drift is someone's edit on the hub, and no change of Git's. */
function changesOf({ writes, later }: Decision): Decision["writes"] {
  return [...writes, ...later].filter(({ step, drift }) => step !== recordStep && !drift);
}

/** The hub has all that the files now say. */
function isInStep(decision: Decision): boolean {
  const { phase, holds, pacing } = decision;
  const hasLooked = phase !== "blocked" && phase !== "paused" && phase !== "abandoned" && phase !== "pending";
  const isPaced = pacing?.waiting.some(({ isElement }) => !isElement);
  return hasLooked && !isPaced && holds.length + changesOf(decision).length === 0;
}

/** Undefined when the record cannot tell. */
function isTaken(
  edit: Edit,
  own: readonly Edit[],
  owner: Owner,
  { digest, earlierDigests }: StoredRecord,
  ancestry: ReadonlySet<string> | undefined,
): boolean | undefined {
  const isRecorded = (snapshot: Snapshot | undefined): boolean => digestIn(snapshot?.fleet, owner) === digest;
  const line = own.filter(({ revision }) => revision === edit.revision);
  const position = line.indexOf(edit);
  if (line.slice(0, position + 1).some(({ after }) => isRecorded(after))) return true;
  // A pinned branch moves by itself, so the recorded commit says nothing of it.
  if (ancestry && edit.revision === undefined) return edit.commit !== undefined && ancestry.has(edit.commit.id);
  if (line.slice(position).some(({ before }) => isRecorded(before))) return false;
  return earlierDigests.includes(digestIn(edit.after.fleet, owner) ?? "") || undefined;
}

/** It is the last edit of a field that a write yet to be made comes from. */
function isAwaited(edit: Edit, own: readonly Edit[], decision: Decision): boolean {
  const written = changesOf(decision).flatMap(({ origin, diffs }) =>
    origin ? diffs.map(({ path }) => origin.locate(path).path) : [],
  );
  const paths = decision.upgradeTo && decision.phase !== "upgrading" ? [...written, ["version"]] : written;
  return paths.some(
    (path) =>
      own.find(({ differences }) => differences.some((each) => "path" in each && isWithin(path, each.path))) === edit,
  );
}
