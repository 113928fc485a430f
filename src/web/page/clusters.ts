// How the fleet's rows are ranked and filtered.
import { sortedBy } from "../../base/collections.ts";
import { phases } from "../../chain/decision.ts";
import { type AttentionReason, attentionReasons } from "../../reports/attention.ts";
import type { ClusterRow } from "../api.ts";
import { labelTexts, matcher, naturalKey, searchable } from "./text.ts";

/** Trouble first. The two that are no phase are all that Git alone can say. */
export const states = ["invalid", ...phases, "defined"] as const;
export type State = (typeof states)[number];

/** Why it needs attention. `invalid` is for an error of `check` that nothing on the hub shows. */
export type Concern = AttentionReason | "invalid";
const concerns: readonly Concern[] = [...attentionReasons, "invalid"];

export interface Entry extends ClusterRow {
  readonly state: State;
  readonly version: string;
  readonly message: string;
  readonly concern?: Concern;
  readonly searched: string;
}

export function entryOf(row: ClusterRow): Entry {
  const { name, type, labels, status, error, wantedVersion, harm, isUnread } = row;
  const state = status?.phase ?? (error === undefined ? "defined" : "invalid");
  const version = (status ? status.version : wantedVersion) ?? (isUnread && !status ? "unknown" : "none");
  const concern = status?.attention?.reason ?? (error === undefined ? undefined : "invalid");
  const message = (concern === "invalid" ? error : concern === "pending-harm" && harm?.does) || status?.message || "";
  const facts = [
    name,
    state,
    type,
    version,
    wantedVersion,
    message,
    concern,
    harm?.harm,
    harm?.does,
    status?.compliance,
  ];
  return { ...row, state, version, message, concern, searched: searchable([...facts, ...labelTexts(labels)]) };
}

export function troubleFirst(entries: readonly Entry[]): Entry[] {
  const keyed = entries.map((entry) => {
    const rank = entry.concern ? concerns.indexOf(entry.concern) : concerns.length + states.indexOf(entry.state);
    return { entry, key: naturalKey(`${rank} ${entry.harm?.harm === "destroys" ? 0 : 1} ${entry.name}`) };
  });
  return sortedBy(keyed, ({ key }) => key).map(({ entry }) => entry);
}

/** `holders` are clusters that the search finds in another way, by one of their servers. */
export function filtered(
  entries: readonly Entry[],
  query: URLSearchParams,
  holders: ReadonlyMap<string | undefined, unknown>,
): Entry[] {
  const matches = matcher(query.get("q"));
  const [phase, version, type, harm] = ["phase", "version", "type", "harm"].map((key) => query.get(key));
  return entries.filter(
    (entry) =>
      (!phase || (phase === "attention" ? entry.concern : entry.state === phase)) &&
      (!version || entry.version === version) &&
      (!type || entry.type === type) &&
      (!harm || entry.harm?.harm === harm) &&
      (matches(entry.searched) || holders.has(entry.name)),
  );
}
