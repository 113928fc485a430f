import type { Severity } from "../base/finding.ts";
import type { Place } from "../base/place.ts";
import type { Traced } from "../base/traced.ts";
import type { Compilation } from "../compile/compile.ts";
import type { KubeObject } from "../kube/object.ts";
import type { Cluster } from "../model/cluster.ts";
import type { Inventory } from "../model/inventory.ts";
import type { EngineName, InstallOf } from "../model/traits.ts";
import type { Violation } from "./crd/index.ts";
import type { FleetChange } from "./views/change.ts";
import type { FleetView } from "./views/fleet.ts";
import type { InstallView } from "./views/install.ts";
import type { ServerView } from "./views/server.ts";

export interface RuleDescription {
  readonly name: string;
  readonly severity: Severity;
  /** What happens if the mistake is merged. */
  readonly why: string;
}

/** For a rule of one engine: every cluster that the engine builds. */
type EngineChecks = { readonly [Name in EngineName]?: Check<InstallView<InstallOf<Name>>> };

/** A rule has one pure check for each kind of subject that it judges. What is `state: absent` is no subject. */
export interface Rule extends RuleDescription, EngineChecks {
  /** Every cluster, imported ones too. */
  readonly cluster?: Check<Cluster>;
  /** Every cluster that a hub builds. */
  readonly install?: Check<InstallView>;
  readonly inventory?: Check<Inventory>;
  /** Every server, once, wherever it is listed. */
  readonly server?: Check<ServerView>;
  /** These two name the owner of each problem, and only they may name another party to it. */
  readonly fleet?: Check<FleetView>;
  readonly change?: Check<FleetChange>;
  /** Every chain. Compiling is the costliest part of a check, so ask for one only where it can have the fault. */
  readonly chain?: Check<Compilation>;
  /** Every chain, but only when there are CRDs. */
  readonly objects?: (compilation: Compilation, crds: Validator) => Iterable<Problem>;
  /** It can fault a whole block for one value, so an earlier finding inside the block makes it a knock-on. */
  readonly coarse?: boolean;
  /** The hub can do without the fix, so it fails `check` and does not stop `apply`. */
  readonly advisory?: boolean;
  /** `apply` refuses it whatever is allowed, so `check` does too. */
  readonly binding?: boolean;
}

/** A hub's CRDs. */
export interface Validator {
  /** Why the hub would refuse to create an object. */
  readonly validate: (object: KubeObject) => readonly Violation[];
}

export type Check<Subject> = (subject: Subject) => Iterable<Problem>;

export interface Mention {
  readonly at: Traced<unknown> | Place;
  readonly message: string;
  /** As `describeOwner` gives it. A related place with an owner is another party to a conflict. */
  readonly owner?: string;
}

export interface Problem extends Mention {
  readonly hint: string;
  /** The other values that make it wrong. If an earlier rule faults one of them, this problem is a knock-on. */
  readonly related?: readonly Mention[];
}
