import type { Traced } from "../../../base/traced.ts";
import type { Problem } from "../../rule.ts";
import { numberOf } from "./scalars.ts";

/** One reason for which NMState refuses a document. Most are findings of `invalid-nmstate`. */
export interface Refusal extends Problem {
  readonly rule?: "unknown-interface" | "unusable-dns-server" | "mtu-too-small" | "unknown-bond-option";
}

/** `because` is the other value that makes this one wrong. */
export function refusal(at: Problem["at"], message: string, hint: string, because?: Traced<unknown>): Refusal {
  return { at, message, hint, related: because && [{ at: because, message: "because of this" }] };
}

export function outOfRange(map: Traced, key: string, least: number, most: number): Refusal[] {
  const number = numberOf(map.at(key).value);
  if (number === undefined || (number >= least && number <= most)) return [];
  return [refusal(map.at(key), `${key} cannot be ${number}`, `use a number from ${least} to ${most}`)];
}
