// How the fleet's rows are ranked and filtered.
import { sortedBy } from "../../base/collections.ts";
import { phases } from "../../chain/decision.ts";
import type { ClusterRow } from "../api.ts";
import { labelTexts, matcher, naturalKey } from "./text.ts";

/** Trouble first. The two that are no phase are all that Git alone can say. */
export const states = ["invalid", ...phases, "defined"] as const;
export type State = (typeof states)[number];

export interface Entry extends ClusterRow {
  readonly state: State;
  readonly version: string;
  readonly message: string;
  readonly needsAttention: boolean;
  readonly searched: string;
}

const troubled: ReadonlySet<string> = new Set<State>(["invalid", "failed", "blocked", "degraded", "abandoned"]);
/** An install or a destroy takes about an hour. An upgrade has its rollout's timeout. */
const overdueAfter = 2 * 3_600_000;

export function isTroubled(state: string): boolean {
  return troubled.has(state);
}

export function entryOf(row: ClusterRow, now: number): Entry {
  const { name, type, labels, status, error, wantedVersion } = row;
  const state = status?.phase ?? (error === undefined ? "defined" : "invalid");
  const version = (status ? status.version : wantedVersion) ?? "none";
  const message = status?.message || (error ?? "");
  const waited = status?.since ? now - Date.parse(status.since) : 0;
  const isOverdue = (state === "building" || state === "destroying") && waited > overdueAfter;
  const facts = [name, state, type, version, wantedVersion, message, status?.compliance, ...labelTexts(labels)];
  const needsAttention = isTroubled(state) || isOverdue || error !== undefined;
  return { ...row, state, version, message, needsAttention, searched: facts.join("\n").toLowerCase() };
}

export function troubleFirst(entries: readonly Entry[]): Entry[] {
  const keyed = entries.map((entry) => {
    const rank = states.indexOf(entry.state) + (entry.needsAttention ? 0 : states.length);
    return { entry, key: naturalKey(`${rank} ${entry.name}`) };
  });
  return sortedBy(keyed, ({ key }) => key).map(({ entry }) => entry);
}

export function filtered(entries: readonly Entry[], query: URLSearchParams): Entry[] {
  const matches = matcher(query.get("q"));
  const [phase, version, type] = ["phase", "version", "type"].map((key) => query.get(key));
  return entries.filter(
    (entry) =>
      (!phase || (phase === "attention" ? entry.needsAttention : entry.state === phase)) &&
      (!version || entry.version === version) &&
      (!type || entry.type === type) &&
      matches(entry.searched),
  );
}
