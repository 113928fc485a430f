// The one verdict on a change. Pure.
import type { Place } from "../base/place.ts";
import { refuse } from "./decide.ts";
import type { Decision } from "./decision.ts";

/** A reason, from the hub's records, not to trust these files. */
export interface Objection {
  /** `build` stops a creation; `harm` also stops every change that is not known to be harmless; `write` stops all. */
  readonly against: "build" | "harm" | "write";
  readonly rule: string;
  readonly message: string;
  readonly hint: string;
  readonly at?: Place;
}

export function withObjections(decision: Decision, objections: readonly Objection[]): Decision {
  const builds = !decision.exists && decision.writes.some(({ action }) => action === "create");
  const standing = objections.filter(({ against }) => builds || against === "write");
  if (standing.length === 0) return decision;
  return refuse(
    decision,
    standing.map(({ message, hint, at }) => ({ reason: "finding", message: `${message}; ${hint}`, at })),
  );
}
