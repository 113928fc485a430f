import type { SourceFile } from "../base/place.ts";
import type { Traced } from "../base/traced.ts";

/** How fast upgrades and other disruptive changes may spread over a set of clusters. Times are in milliseconds. */
export interface Rollout {
  readonly name: Traced<string>;
  readonly file: SourceFile;
  /** In the order of their turns, canaries first. A cluster belongs to one rollout at most. */
  readonly clusters: readonly string[];
  readonly canaries: readonly string[];
  readonly maxConcurrency: { readonly amount: number; readonly percent: boolean };
  readonly timeout: number;
  readonly soak: number;
  readonly maxFailures: number;
  readonly after: readonly Traced<string>[];
  readonly window?: MaintenanceWindow;
  /** With `manual`, the clusters behind the canaries wait for `slipway rollout promote`. */
  readonly approval: "automatic" | "manual";
  /** With `talm`, Slipway holds the versions and starts nothing. */
  readonly runner: "slipway" | "talm";
  /** Elements that TALM applies after the version, in this order. */
  readonly elements: readonly Traced<string>[];
  /** Its file is wrong. It then holds every cluster that it might cover, so that a typo cannot start them all. */
  readonly broken: boolean;
}

export const rolloutDefaults = {
  canaries: [],
  maxConcurrency: { amount: 1, percent: false },
  timeout: 4 * 3_600_000,
  soak: 0,
  maxFailures: 0,
  after: [],
  approval: "automatic",
  runner: "slipway",
  elements: [],
} as const;

/** What paces the shared changes of the clusters that no rollout file has. No file can have this name. */
export const defaultRollout = "_default";

export type MaintenanceWindow = {
  /** When it opens, as a cron expression. */
  readonly schedule: string;
  readonly duration: number;
  readonly timeZone: string;
};

/** A percentage is rounded down, but never to zero. */
export function concurrencyOf({ maxConcurrency: { amount, percent } }: Rollout, members: number): number {
  return percent ? Math.max(1, Math.floor((members * amount) / 100)) : amount;
}
