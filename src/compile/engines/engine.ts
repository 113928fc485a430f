import type { JsonObject } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import type {
  Await,
  Cause,
  KnownConditions,
  Note,
  Outputs,
  Owner,
  Pacing,
  Removal,
  Sleep,
  Step,
  Stop,
  Upgrade,
} from "../../chain/chain.ts";
import type { FieldEffect } from "../../chain/harm.ts";
import type { Condition, Selection, Template } from "../../chain/language.ts";
import type { Labels, ObjectRef } from "../../kube/object.ts";
import type { Install } from "../../model/install.ts";
import type { ClusterInputs } from "../inputs.ts";

/** One way of building clusters. It knows upstream's objects, and nothing of back ends. */
export interface Engine<I extends Install> {
  build(install: I, context: Context): Build;
  /** Selects the root of a cluster that this engine built, from its name alone. */
  recognise(owner: Owner): Selection;
  /** Where its root is, whoever made it. `install` is unset when the file names another engine, or none. */
  locate(owner: Owner, install: I | undefined): ObjectRef;
  /**
   * Its part of a destroy, which cannot know the engine and so takes every engine's part. `values` is all that the
   * file and its layers still say, unchecked: they need not amount to an `install`.
   */
  teardown(owner: Owner, install: I | undefined, values: Traced<unknown>): Teardown;
}

export interface Context extends ClusterInputs {
  readonly name: string;
  readonly owner: Owner;
  /** For its ManagedCluster: the user's own, and those that place elements. */
  readonly labels: Traced<Labels>;
}

/** An engine's steps, in four stretches between which the steps common to all engines go. */
export interface Build {
  /** Its body must hold `rootAnnotations`. */
  readonly root: ObjectRef;
  /** A running cluster that has this in place of a root can be adopted by creating the root. */
  readonly predecessor?: Selection;
  readonly stops: readonly Stop[];
  /** Namespaces and credentials. The user's manifests and DNS follow. */
  readonly prepare: readonly Step[];
  /** Up to and including the wait for the cluster to join the hub. */
  readonly install: readonly Step[];
  /** What is sent to the cluster. The Day-2 objects follow. */
  readonly configure: readonly Step[];
  /** The remaining waits. They come last, so that none of them keeps an object from being created. */
  readonly settle: readonly Await[];
  readonly built: Condition;
  readonly upgrade?: Upgrade;
  readonly sleep?: Sleep;
  readonly revision?: Pacing["revision"];
  readonly knownConditions?: readonly KnownConditions[];
  /** By `refKey`: what a change does to those of the user's manifests that the cluster's nodes are configured from. */
  readonly manifestEffects?: ReadonlyMap<string, readonly FieldEffect[]>;
  /** The catalog that the cluster installs operators from, where it is not the default. */
  readonly catalogSource?: string;
  /** Unset for a cluster whose operator sends it each new pull secret and SSH key by itself. */
  readonly installedWith?: InstalledWith;
  readonly outputs: Outputs;
  readonly notes: readonly Note[];
}

/** Where the hub shows what a standalone cluster's installer was given, at least until the credential changes. */
export interface InstalledWith {
  /** Slipway's copy. */
  readonly pullSecret: ObjectRef;
  /** A text with the keys in it. */
  readonly sshKeys: Template;
}

export interface Teardown {
  /** What PolicyStack makes beside its root without a mark. They are marked first, so that they go too. */
  readonly companions: readonly ObjectRef[];
  /** Reasons not to begin. */
  readonly stops?: readonly Stop[];
  /** Fields that decide what the destroy takes with it. Nothing is removed until the hub has them. */
  readonly settings?: readonly { readonly object: ObjectRef; readonly body: Traced<JsonObject> }[];
  /** Before anything else is removed. */
  readonly release?: readonly Removal[];
  /** Unless this holds, the ManagedCluster goes before the root. */
  readonly detachesItself?: Condition;
  /** While this holds, the ManagedCluster is deleted together with the root, since it may be unable to go first. */
  readonly goesWithRoot?: Condition;
  readonly causes: readonly Cause[];
  /** What stays behind. */
  readonly leaves: readonly Note[];
}
