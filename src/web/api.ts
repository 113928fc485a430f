// What the server sends and the page draws. Types only, so that the page's bundle takes no server code from here.

import type { Unmanaged } from "../authoring/import/objects/unmanaged.ts";
import type { StepState } from "../chain/decision.ts";
import type { Harm } from "../chain/harm.ts";
import type { ChainOutline } from "../chain/outline.ts";
import type { Compliance } from "../compile/day2/compliance.ts";
import type { HostRow } from "../hosts/list.ts";
import type { CheckResult } from "../hub/doctor/index.ts";
import type { HubSize } from "../hub/size/index.ts";
import type { SourcedValue } from "../hub/sourced-values.ts";
import type { Labels } from "../kube/object.ts";
import type { ClusterLog } from "../logs/entry.ts";
import type { DnsRecord } from "../model/dns.ts";
import type { Risk } from "../model/graph.ts";
import type { Hibernate } from "../model/hibernation.ts";
import type { MaintenanceWindow, Rollout } from "../model/rollout.ts";
import type { Diagnostic } from "../repo/excerpt.ts";
import type { BackupStatus } from "../reports/backups.ts";
import type { Plan } from "../reports/plan.ts";
import type { Status, StatusReport } from "../reports/status.ts";
import type { RolloutProgress } from "../rollouts/admit.ts";
import type { Member } from "../rollouts/member.ts";

export interface Connection {
  /** `none`: no hub has answered yet. `lost`: one did, and what it last said is shown. */
  readonly state: "none" | "connecting" | "live" | "lost";
  readonly server?: string;
  readonly problem?: string;
  /** While it is lost: the milliseconds since it last answered. */
  readonly age?: number;
}

export interface Overview {
  readonly repository: string;
  readonly commit?: string;
  /** It has edits that are not committed. */
  readonly isEdited?: boolean;
  /** It has changed, and every view is still of the reading before. */
  readonly isReading: boolean;
  /** Why the repository could not be read again. */
  readonly unreadable?: string;
  /** Why it could not be fetched. */
  readonly unfetched?: string;
  readonly hub?: string;
  readonly connection: Connection;
  readonly errors: number;
  readonly warnings: number;
}

export interface PendingHarm {
  readonly harm: Exclude<Harm, "none" | "unknown">;
  readonly does: string;
  /** `due`: the next apply does it. `held`: it waits for its turn, or for the hub. */
  readonly standing: "due" | "held" | "refused" | "begun";
}

/** What Git says of a cluster, beside what the hub says. */
export interface ClusterRow {
  readonly name: string;
  readonly file?: string;
  readonly type: string;
  readonly wantedVersion?: string;
  readonly labels: Labels;
  /** The first error that `check` finds for it. */
  readonly error?: string;
  /** As `status --format json` gives it. Unset without a hub. */
  readonly status?: Status;
  readonly harm?: PendingHarm;
  /** Its files cannot be read, so all that is known of it is the hub's word. */
  readonly isUnread?: boolean;
}

/** All that there is of a cluster while the server is busy. */
export interface ClusterBrief extends ClusterRow {
  readonly isBrief: true;
}

export interface FleetPageData {
  readonly clusters: readonly ClusterRow[];
  readonly others: StatusReport["others"];
  readonly stoppedRollouts: readonly Pick<RolloutProgress, "name" | "message">[];
  readonly backups: readonly BackupStatus[];
  /** As `status --unmanaged` gives them, without those that are abandoned. */
  readonly unmanaged: readonly Unmanaged[];
}

export interface Excerpt {
  readonly file: string;
  readonly line: number;
  /** Secrets are masked. */
  readonly text: string;
  readonly from: number;
  readonly to: number;
  readonly message?: string;
}

export interface ShownFinding extends Diagnostic {
  readonly why?: string;
  readonly excerpts: readonly Excerpt[];
}

export interface FindingsView {
  /** Errors first, and not all of a very long list. */
  readonly findings: readonly ShownFinding[];
  readonly total: number;
}

export interface ShownHost extends Omit<HostRow, "isoUrl" | "inventory" | "file"> {
  /** Unset for a server that its cluster lists. */
  readonly inventory?: string;
  /** Unset when only the hub knows it. */
  readonly file?: string;
  readonly role?: string;
  readonly capacity: string;
}

export interface HostsView {
  readonly hosts: readonly ShownHost[];
  readonly inventories: readonly Status[];
  /** The files whose errors keep an inventory or a host from being read. */
  readonly unreadFiles: readonly string[];
}

export interface ShownHop {
  readonly from: string;
  readonly to: string;
  /** Unset when the repository has no graph of its channel. */
  readonly isInGraph?: boolean;
  readonly risks: readonly (Risk & { readonly isAccepted: boolean })[];
}

export interface ClusterView extends ClusterRow, FindingsView {
  readonly hub?: string;
  readonly channel?: string;
  readonly rollout?: string;
  /** Its place in that rollout. */
  readonly turn?: Member;
  readonly backup?: BackupStatus;
  readonly hibernate?: Hibernate;
  readonly isProtected?: boolean;
  readonly hops: readonly ShownHop[];
  readonly steps: readonly (ChainOutline[number] & { readonly state?: StepState["state"] })[];
  /** As `plan --format json` gives it. */
  readonly plan?: Plan;
  readonly values: readonly SourcedValue[];
  readonly hosts: readonly ShownHost[];
  readonly records: readonly Pick<DnsRecord, "name" | "type" | "value">[];
  readonly compliance?: Compliance;
}

/** Only the newest entries of a very long log. */
export interface LogView extends ClusterLog {
  readonly total: number;
}

export interface ShownRollout {
  readonly name: string;
  /** Unset for the one that paces the clusters of no rollout. */
  readonly file?: string;
  readonly broken?: boolean;
  readonly clusters: readonly string[];
  readonly canaries: readonly string[];
  readonly maxConcurrency: number;
  readonly soak?: number;
  readonly approval?: Rollout["approval"];
  readonly after: readonly string[];
  readonly window?: MaintenanceWindow;
  /** As `rollout status --format json` gives it. */
  readonly progress?: RolloutProgress;
}

export interface RolloutsView {
  readonly rollouts: readonly ShownRollout[];
  /** By cluster, what it waits to take. */
  readonly changes: Readonly<Record<string, PendingHarm>>;
}

/** As `hub size` and `hub doctor` give them, or why they cannot. */
export interface Checkup {
  readonly size?: HubSize;
  readonly whyNoSize?: string;
  readonly checks?: readonly CheckResult[];
  readonly whyNoChecks?: string;
}

export interface HubPageData extends Checkup, Pick<FleetPageData, "others" | "backups"> {}
