import type { Finding } from "../base/finding.ts";
import type { JsonObject, Path } from "../base/json.ts";
import type { Place } from "../base/place.ts";
import type { Traced } from "../base/traced.ts";
import type { KubeObject, ObjectRef } from "../kube/object.ts";
import type { Owner, Role } from "./chain.ts";
import type { FieldDiff } from "./diff.ts";
import type { Remarks } from "./evaluate.ts";
import type { Harm, Impact } from "./harm.ts";
import type { NextStep } from "./next-step.ts";

export const phases = [
  "failed",
  "blocked",
  "degraded",
  "destroying",
  "upgrading",
  "building",
  "pending",
  "paused",
  "abandoned",
  "hibernating",
  "ready",
  "gone",
] as const;

/** `phases` lists them with trouble first. */
export type Phase = (typeof phases)[number];

/** Where one chain stands, and what to do about it. */
export interface Decision {
  readonly owner: Owner;
  readonly phase: Phase;
  /** The step that it is at. Unset once all are done. */
  readonly step?: string;
  /** Why it is in this phase. */
  readonly message?: string;
  /** What to do about what an operator reports. reports/next.ts has the step for all else. */
  readonly next?: NextStep;
  /** When the wait began, in RFC 3339. */
  readonly since?: string;
  /** Waiting will not change the phase: only an edit, or a person, can. */
  readonly settled: boolean;
  readonly refusals: readonly Refusal[];
  /** To make now, in this order, stopping at the first that fails. */
  readonly writes: readonly Change[];
  /** What Git also wants, but an await or a hold keeps back. */
  readonly later: readonly Change[];
  /** What the hub will do with all those changes, the worst first. A refusal keeps them, to say what was refused. */
  readonly impacts: readonly Impact[];
  readonly harm: Harm;
  /** The hub records `protected: true`, or is about to. */
  readonly protected?: boolean;
  /** A destroy whose roots are all gone or going. */
  readonly finishing?: boolean;
  /** Why values are held back. */
  readonly holds: readonly string[];
  /** What runs on the hub although Git no longer mentions it. */
  readonly leftRunning: readonly string[];
  readonly notes: readonly string[];
  readonly steps: readonly StepState[];
  /** One of its roots is on the hub. */
  readonly exists: boolean;
  readonly version?: string;
  /** Set while Git asks for another version than the one that runs. */
  readonly upgradeTo?: string;
  readonly consoleUrl?: string;
  /** For a cluster in a rollout. */
  readonly upgrade?: UpgradeFacts;
  /** For a cluster. */
  readonly pacing?: PacingFacts;
  /** Set from when it is told to hibernate until it is up again. Nothing that it reports meanwhile is current. */
  readonly down?: { readonly since?: string };
  /** When the clock alone will change this decision, in milliseconds since 1970. */
  readonly changesAt?: number;
  /** Its file is broken, and the hub shows an upgrade under way. */
  readonly midUpgrade?: boolean;
  /** What must not be forgotten in any phase, such as a pool that we have paused. */
  readonly reminder?: string;
}

/** One changed value that needs a turn. */
export interface PacedChange {
  /** The same for every cluster that takes this value from this source. */
  readonly id: string;
  /** From a layer or a hub credential, and not from the cluster's own file. */
  readonly isShared: boolean;
  readonly isElement?: boolean;
}

export interface PacingFacts {
  /** What is not yet written, admitted or not. */
  readonly waiting: readonly PacedChange[];
  readonly revision?: string;
  /** Unset while it is in no turn. */
  readonly elements?: { readonly revision?: string; readonly isCompliant: boolean };
  /** The hub has nothing under way for it. */
  readonly isSteady: boolean;
}

/** There is something for the gate to judge. */
export function wantsToWrite({ writes, pacing }: Decision): boolean {
  return writes.length + (pacing?.waiting.length ?? 0) > 0;
}

/** The chain's `Upgrade`, evaluated. */
export interface UpgradeFacts {
  readonly to: string;
  readonly running?: string;
  readonly offered: boolean;
  readonly startedTowards?: string;
  readonly startedAt?: string;
  readonly done: boolean;
  readonly finishedAt?: string;
  readonly failed: boolean;
  readonly healthy: boolean;
}

export interface StepState {
  readonly name: string;
  readonly state: "done" | "current" | "ahead";
  readonly waitsFor?: string;
}

export interface Refusal {
  readonly reason:
    | "foreign"
    | "create-only"
    | "credential"
    | "stop"
    | "unsupported"
    | "rejected"
    | "finding"
    | "unasked"
    | "protected"
    | "unconfirmed";
  /** The rule of `check` that reports it. */
  readonly rule?: string;
  readonly message: string;
  /** What to do about it. */
  readonly hint?: string;
  readonly at?: Place;
  readonly finding?: Finding;
  /** The Secret that is missing, or lacks a key. */
  readonly secret?: ObjectRef;
  /** Things are meant to stay this way, so nobody need look at it. */
  readonly isIntended?: boolean;
}

export function describeRefusal({ message, hint }: Refusal): string {
  return hint === undefined ? message : `${message}; ${hint}`;
}

/** The step of the writes by which the hub remembers things. They are in no chain, and change no cluster. */
export const recordStep = "record";

export interface Change {
  /** `release` takes our fields off an object that we only touched. */
  readonly action: "create" | "update" | "delete" | "release";
  readonly step: string;
  readonly ref: ObjectRef;
  readonly diffs: readonly FieldDiff[];
  /** Git has not changed: someone edited the object on the hub. */
  readonly drift?: boolean;
  /** The object has no mark of ours yet. */
  readonly adopts?: boolean;
  readonly impacts?: readonly Impact[];
  readonly credentials?: Remarks["credentials"];
  /** A Secret that it copies from has yet to arrive, so it only shows what is to come. */
  readonly isIncomplete?: boolean;
  readonly role?: Role;
  readonly warning?: string;
  /** Finds the user's line for a path in the object. */
  readonly origin?: Traced<unknown>;
  /** These three can hold secrets: never show them. */
  readonly before?: KubeObject;
  readonly after?: JsonObject;
  readonly request: WriteRequest;
}

/** Each has a precondition, so that a decision made on stale objects fails instead of doing harm. */
export type WriteRequest = { readonly fieldManager?: string; readonly secrets?: readonly string[] } & (
  | { readonly verb: "apply"; readonly object: KubeObject }
  | {
      readonly verb: "create";
      readonly object: KubeObject;
      readonly generate: readonly { path: Path; bytes: number }[];
    }
  | { readonly verb: "patch"; readonly patch: JsonObject }
  | { readonly verb: "delete"; readonly uid?: string; readonly resourceVersion?: string }
);

/** What one object of a step needs. */
export interface Outcome {
  readonly change?: Change;
  /** The further change once its holds have lifted. */
  readonly held?: Change;
  readonly refusals?: readonly Refusal[];
  /** What must happen first; later steps then create nothing. */
  readonly waitsFor?: string;
  readonly holds?: readonly string[];
  readonly leftRunning?: readonly string[];
}
