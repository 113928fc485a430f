// What the server sends and the page draws. Types only, so that the page's bundle takes no server code from here.

import type { StepState } from "../chain/decision.ts";
import type { ChainOutline } from "../chain/outline.ts";
import type { Compliance } from "../compile/day2/compliance.ts";
import type { HostRow } from "../hosts/list.ts";
import type { CheckResult } from "../hub/doctor/index.ts";
import type { HubSize } from "../hub/size/index.ts";
import type { SourcedValue } from "../hub/sourced-values.ts";
import type { Labels } from "../kube/object.ts";
import type { DnsRecord } from "../model/dns.ts";
import type { MaintenanceWindow } from "../model/rollout.ts";
import type { Diagnostic } from "../repo/excerpt.ts";
import type { Plan } from "../reports/plan.ts";
import type { Status, StatusReport } from "../reports/status.ts";
import type { RolloutProgress } from "../rollouts/admit.ts";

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
  /** Why the repository could not be read again. */
  readonly unreadable?: string;
  readonly hub?: string;
  readonly connection: Connection;
  readonly errors: number;
  readonly warnings: number;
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
}

export interface FleetPageData {
  readonly clusters: readonly ClusterRow[];
  readonly others: StatusReport["others"];
  readonly stoppedRollouts: readonly Pick<RolloutProgress, "name" | "message">[];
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

export type ShownHost = Omit<HostRow, "isoUrl"> & { readonly capacity: string };

export interface HostsView {
  readonly hosts: readonly ShownHost[];
}

export interface ClusterHost extends Partial<Pick<HostRow, "inventory" | "state" | "message" | "bootMac">> {
  readonly name: string;
  readonly role?: string;
  readonly addresses: readonly string[];
}

export interface ClusterView extends ClusterRow, FindingsView {
  readonly hub?: string;
  readonly channel?: string;
  readonly rollout?: string;
  readonly steps: readonly (ChainOutline[number] & { readonly state?: StepState["state"] })[];
  /** As `plan --format json` gives it. */
  readonly plan?: Plan;
  readonly values: readonly SourcedValue[];
  readonly hosts: readonly ClusterHost[];
  readonly records: readonly Pick<DnsRecord, "name" | "type" | "value">[];
  readonly compliance?: Compliance;
}

export interface ShownRollout {
  readonly name: string;
  readonly file: string;
  readonly broken: boolean;
  readonly clusters: readonly string[];
  readonly canaries: readonly string[];
  readonly maxConcurrency: number;
  readonly soak: number;
  readonly after: readonly string[];
  readonly window?: MaintenanceWindow;
  /** As `rollout status --format json` gives it. */
  readonly progress?: RolloutProgress;
}

export interface RolloutsView {
  readonly rollouts: readonly ShownRollout[];
}

/** As `hub size` and `hub doctor` give them, or why they cannot. */
export interface Checkup {
  readonly size?: HubSize;
  readonly whyNoSize?: string;
  readonly checks?: readonly CheckResult[];
  readonly whyNoChecks?: string;
}

export interface HubPageData extends Checkup, Pick<FleetPageData, "others"> {}
