import type { Json, JsonObject, Path } from "../base/json.ts";
import type { Place } from "../base/place.ts";
import type { Traced } from "../base/traced.ts";
import type { KindRef, ObjectRef } from "../kube/object.ts";
import type { PolicySettings } from "../model/cluster.ts";
import type { SleepSchedule } from "../model/hibernation.ts";
import type { State } from "../model/state.ts";
import type { Effect, FieldEffect } from "./harm.ts";
import type { Condition, Query, Selection, Template, TemplateObject } from "./language.ts";
import type { Next, Seen } from "./next-step.ts";

/** Whose objects these are, as their marks say. */
export interface Owner {
  /** `hub` is a hub's own Day 2. */
  readonly kind: "cluster" | "inventory" | "element" | "hub";
  readonly name: string;
  /** Unset in a repository whose only hub has no name. */
  readonly hub?: string;
}

/** All that must happen on a hub for one owner, in order. */
export interface Chain {
  readonly owner: Owner;
  readonly state: State;
  readonly origin: Place;
  readonly paused: boolean;
  readonly policy: PolicySettings;
  /** The first is always its only guard. Names are unique, and at most 16 characters of a DNS label. */
  readonly steps: readonly [Guard, ...Step[]];
  /** It has been built, so trouble now means `degraded`. */
  readonly built?: Condition;
  readonly upgrade?: Upgrade;
  /** Set for a cluster, whose disruptive changes may have to wait for its turn. */
  readonly pacing?: Pacing;
  /** Its changes that are `isElement` would reach this rollout's clusters all at once, so they are refused while `when` holds. */
  readonly unpaced?: { readonly rollout: string; readonly hint: string; readonly when: Condition };
  /** It holds changes only for clusters, whose own chains say whether waiting helps. Some may be in this rollout. */
  readonly followsClusters?: { readonly rollout?: string };
  /** Set for a cluster that can hibernate. */
  readonly sleep?: Sleep;
  /** Where to look for marked objects that no step names any more. They are reported as left running. */
  readonly leftovers?: { readonly kinds: readonly KindRef[]; readonly listedIn?: ObjectRef };
  /** Any other condition of these objects that reports a failure is shown, and the chain is then not ready. */
  readonly knownConditions?: readonly KnownConditions[];
  /** What `status` and `get` read. */
  readonly outputs: Outputs;
  /** What the user should know, such as what a destroy leaves behind. */
  readonly notes: readonly Note[];
}

export interface Sleep {
  /** It is off, as it was asked to be. Whatever else it waits for, its phase is then `hibernating`. */
  readonly isAsleep: Condition;
  /** It is asleep, or on its way there or back. */
  readonly isDown: Condition;
  readonly downSince: Template;
  /** It takes a clock, which no export has. */
  readonly schedule?: Traced<SleepSchedule>;
}

export interface Pacing {
  readonly rollout?: string;
  /** Changes once the operator has carried a change out on the workers, where its status could not tell. */
  readonly revision?: Template;
  readonly elements?: ElementPacing;
}

export interface ElementPacing {
  /** What its labels hold back, by `isTurnOf`. One without `at` counts as shared. */
  readonly changes: readonly { readonly id: string; readonly isPending: Condition; readonly at?: Place }[];
  /** Changes once the cluster has reported on its Policies again. */
  readonly revision: Template;
  readonly compliant: Condition;
}

export interface KnownConditions {
  readonly object: Selection;
  /** The types whose meaning the engine has decided, whether it waits on them or ignores them. */
  readonly types: ReadonlySet<string>;
}

export type Step = (Ensure | Await | Remove) & {
  /** It seldom has anything to do, so a status lists it only while it is current. */
  readonly isRare?: true;
};

/** Nothing is written unless the cluster's root object is ours, or is not there. */
export interface Guard {
  readonly step: "guard";
  readonly name: string;
  /**
   * If any of these exists, one of them must be ours; unmarked objects that the chain names then count as
   * ours too.
   */
  readonly roots: readonly Selection[];
  /** Other reasons to write nothing. The first that holds is reported. */
  readonly stops: readonly Stop[];
}

export interface Stop {
  readonly when: Condition;
  readonly phase: "blocked" | "abandoned" | "pending";
  readonly message: Template;
  /** What to do about it. */
  readonly hint?: Template;
  /** The line to edit. */
  readonly at?: Traced<unknown>;
}

export interface Ensure {
  readonly step: "ensure";
  readonly name: string;
  readonly objects: readonly DesiredObject[];
  readonly touches: readonly Touch[];
  /** Policies and manifests leave it out. */
  readonly unexported?: true;
}

export interface DesiredObject {
  readonly ref: ObjectRef;
  /** All but its identity and our marks: `metadata.labels`, `metadata.annotations`, `spec`, `data`... */
  readonly body: Traced<TemplateObject>;
  /**
   * - `own`: marked, kept as given, and removed by a destroy.
   * - `extra`: a user's own manifest. As `own`, but an unmarked one is ours only during an adoption, and one
   *   that someone else holds is no conflict while it is already as given.
   * - `claim`: as `own` if we create it; one that is already there is used as it is.
   * - `share`: created without marks if missing; never changed or deleted.
   */
  readonly ownership: "own" | "extra" | "claim" | "share";
  /** It is left out on a hub that lacks its kind. */
  readonly optional?: boolean;
  /** The body is written by a create, and never again. Only our marks are added later. */
  readonly once?: boolean;
  /** An adopted object keeps what it came with under this key, while `onlyIf` holds. Exports do not know of it. */
  readonly keeps?: { readonly key: string; readonly onlyIf?: Condition };
  /** With `once`: it is given the mark of this other owner of the same kind, and so is no longer ours to remove. */
  readonly heir?: string;
  /** The object is neither created nor updated unless this holds. */
  readonly onlyIf?: Condition;
  /** While `onlyIf` fails, the change that it keeps back is reported as held, for this reason. */
  readonly heldBecause?: Template;
  /** `{{` in its strings is an ACM template, which only a Policy can run. */
  readonly templated?: boolean;
  /** The user's text in it reads Secrets on the hub, which an export cannot do. */
  readonly hasReferences?: boolean;
  /** Why an export may create it but must never update it. */
  readonly exportedOnce?: string;
  /** Policies and manifests leave it out. With a text, they say so in those words. */
  readonly unexported?: true | string;
  readonly createOnly?: readonly CreateOnly[];
  /** What an update does. A pool's size and a list of nodes are told by `role` instead. */
  readonly effects?: readonly FieldEffect[];
  /** What creating it does to a cluster that already runs. With `onlyWith`, only if it is created with that. */
  readonly onCreate?: Effect & { readonly onlyIf?: Condition; readonly onlyWith?: JsonObject };
  /** Laid over `body` for as long as an operation of several writes lasts. Exports do not know of it. */
  readonly meanwhile?: { readonly when: Condition; readonly body: Traced<TemplateObject> };
  /** What it means in a plan's headline. */
  readonly role?: Role;
}

/**
 * A field that cannot change once the object exists. It has changed when the wanted value is not a subset of
 * the live one (lists must be equally long), or when we set it before and no longer do.
 */
export interface CreateOnly {
  readonly path: Path;
  /** Paths below it that may change. */
  readonly except?: readonly Path[];
  /** It is a list whose items are matched by this key. Items may come and go, and `except` applies to each. */
  readonly itemKey?: string;
  /** What the server fills in for it, or for each item: leaving one of these out changes nothing. */
  readonly defaults?: Json;
  /** It may be set where the live object has no value. */
  readonly addable?: boolean;
  /** It is JSON held in a string, and is reported under this name. */
  readonly serialised?: string;
  /** It is fixed only while the live object matches this partial object. */
  readonly onlyWhere?: JsonObject;
  /** `onlyWhere` says that it has been built, which a comparison of two commits takes for granted. */
  readonly onceBuilt?: boolean;
  /** It is not fixed while the live object matches this one. */
  readonly unlessWhere?: JsonObject;
  /** The way out, when there is a better one than rebuilding. */
  readonly hint?: string;
}

export interface PoolRole {
  readonly is: "pool";
  readonly name: string;
  readonly replicas: Path;
  readonly autoscaling: Path;
}

/** The object lists its nodes, and those in `leaving` are being taken out over several writes. */
export interface NodesRole {
  readonly is: "nodes";
  readonly list: Path;
  readonly key: string;
  readonly leaving: readonly string[];
}

export type Role = PoolRole | NodesRole | { readonly is: "host" | "node"; readonly name: string };

/**
 * Named fields on someone else's object. It never creates the object, and does nothing while there is none.
 * Only labels and annotations are ever taken back, because the object's schema may require the rest.
 */
export interface Touch {
  /** The first that is selected is touched. */
  readonly object: Selection;
  /** An operator makes the object for this cluster, so a simulated hub does not start with it. */
  readonly comesWithCluster?: boolean;
  readonly body: Traced<TemplateObject>;
  readonly onlyIf?: Condition;
  /** While `onlyIf` fails, the change that it keeps back is reported as held, for this reason. */
  readonly heldBecause?: Template;
  readonly effects?: readonly FieldEffect[];
  readonly role?: Role;
}

/** Until its condition holds, later steps create and remove nothing. They still update what exists. */
export interface Await {
  readonly step: "await";
  readonly name: string;
  /** Completes "waiting for ...". */
  readonly waitsFor: string;
  readonly until: Condition;
  /** It will not come right by itself. */
  readonly failedIf?: Condition;
  /** The phase while it waits. By default `degraded` once the chain is built, and `building` before. */
  readonly phase?: "building" | "upgrading" | "pending";
  readonly causes: Causes;
  /** What to do while it waits, unless its cause says. */
  readonly next?: Next;
  /** Causes that are shown whichever step the chain is at, if their next step needs a person. */
  readonly alarms?: Alarms;
  /** When the wait began: the latest of these that is set. */
  readonly since: readonly Template[];
  /** Said whenever it is set, even of a chain that is paused or refused. */
  readonly reminder?: Template;
  /** The Secrets that it waits for. Until it is over, a later write that lacks one of them waits, and is not refused. */
  readonly secrets?: readonly ObjectRef[];
  /** Where the files ask that one server join before another goes, an order that manifests cannot keep. */
  readonly replacement?: Place;
  /** It waits for an object that Policies and manifests leave out. */
  readonly unexported?: true;
}

/**
 * Why a step still waits, deepest cause first. The first that has something to say is reported.
 * They are most of a chain and few are ever needed, so they are made on demand.
 */
export type Causes = () => readonly Cause[];

/** They are asked for at every decision, so they leave out what `holds` or `isReady` rules out. */
export type Alarms = (hub: { readonly isReady: boolean; readonly holds: Seen["holds"] }) => readonly Cause[];

export type Cause = {
  readonly next?: Next;
} /** The text at `query` in any selected object, after that object's name. */ & (
  | { readonly object: Selection; readonly query: Query }
  | { readonly when: Condition; readonly say: Template }
);

/** Deletes what is ours among its targets, and then waits as an await does until they are gone. */
export interface Remove {
  readonly step: "remove";
  readonly name: string;
  readonly targets: readonly Removal[];
  /** Policies and manifests leave it out. */
  readonly unexported?: true;
  readonly causes: Causes;
  readonly next?: Next;
}

export type Removal = Target & {
  readonly onlyIf?: Condition;
  /** While `onlyIf` fails, the removal is reported as held, for this reason. */
  readonly heldBecause?: Template;
  /** Unset is unknown, unless `role` tells. A destroy needs none. */
  readonly effect?: Effect;
  /** What it also does where the hub is like this. A simulated hub is asked too. */
  readonly sideEffect?: Effect & { readonly when: Condition };
  /** The `state: absent` that asks for it. */
  readonly askedAt?: Traced<unknown>;
  readonly role?: Role;
  readonly warning?: string;
};

type Target =
  /** By labels, it deletes only what carries our mark. By name alone, also what is unmarked beside our root. */
  | { readonly delete: Selection }
  /** Takes back the fields that this chain touched, and leaves the object. */
  | { readonly release: Selection }
  /** Deletes each object that a ConfigMap lists: every value of its `data` is an ObjectRef as JSON. */
  | { readonly deleteListedIn: ObjectRef };

/** An upgrade as the hub shows it. Rollouts keep no state of their own: they read this. */
export interface Upgrade {
  readonly to: Traced<string>;
  /** For an upgrade whose writes depend on what the cluster reports, and so do not show without a hub. */
  readonly effect?: Effect;
  /** The rollout that `admitted` waits for. */
  readonly rollout?: string;
  /** The newest version that was installed completely. */
  readonly running: Template;
  /** Nothing but its turn keeps the upgrade from starting. */
  readonly offered: Condition;
  /** The version that the last upgrade was started towards, and when. Both are stamped by the write that starts it. */
  readonly startedTowards: Template;
  readonly startedAt: Template;
  /** All of it runs `to`, workers included. */
  readonly done: Condition;
  readonly finishedAt: Template;
  /** Where the workers can finish after `finishedAt`. */
  readonly workersFinishedAt?: Template;
  readonly failed: Condition;
  /** What a soak watches. */
  readonly healthy: Condition;
  /** Where the file asks for a path with a gate before each hop, which no export can keep. */
  readonly walkedAt?: Place;
  /** What a plan says of the way from that version: its stops and its risks. */
  readonly notes?: (from: string) => string[];
}

export interface Outputs {
  readonly version?: Template;
  readonly consoleUrl?: Template;
  /** What to say of a cluster that waits for no operator, such as that it is powered off as asked. */
  readonly remark?: Template;
  readonly kubeconfig?: SecretOutput;
  readonly password?: SecretOutput;
  /** By pool. */
  readonly ignition?: Readonly<Record<string, SecretOutput>>;
}

export interface SecretOutput {
  readonly namespace: string;
  readonly name: Template;
  readonly key: string;
}

export interface Note {
  readonly when?: Condition;
  readonly say: Template;
}
