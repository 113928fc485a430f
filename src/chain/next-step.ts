// What to do about a cause. Engines declare it beside the cause; only people read it, so no Policy carries it.
import type { Place } from "../base/place.ts";
import type { Condition, Template } from "./language.ts";

/** What is wrong where the phase cannot say so, as of a host that fails while its cluster is still `building`. */
export type Trouble = "host-error" | "failing-upgrade" | "failed" | "held";

export interface NextStep {
  /** Whole sentences. One that begins with "If" is another way, or for another case. */
  readonly text: string;
  /** The hub carries on by itself once the cause is gone. */
  readonly retries: boolean;
  /** A person is needed, from this moment on. */
  readonly trouble?: Trouble;
  /** Only for a wait: what to do once it has lasted too long, as an order in lower case. */
  readonly overdue?: string;
  /** How long that is, in milliseconds, where it is less than usual. */
  readonly patience?: number;
  /** When the cause arose, in RFC 3339. */
  readonly since?: string;
}

/** The cause as it was found, and the hub to ask more of. */
export interface Seen {
  /** Of the cluster or inventory. */
  readonly name: string;
  /** In its own file. */
  readonly origin: Place;
  /** Empty for a wait without a cause. */
  readonly said: string;
  readonly holds: (condition: Condition) => boolean;
  readonly text: (template: Template) => string | undefined;
}

/** It runs only for the cause that is shown, since a line takes parsing to find. Undefined leaves it to the step. */
export type Next = (seen: Seen) => NextStep | undefined;

/** Slipway's own messages end in what to do, after a semicolon. What begins with "it" there is only more of the cause. */
export function orderIn(message: string): string | undefined {
  return /; (?!it )(.+)/s.exec(message)?.[1];
}
