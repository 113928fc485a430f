import type { Step } from "../../chain/chain.ts";
import type { Context } from "../engine.ts";

/** The cluster's records for external-dns, in a namespace that exists by then, where its hub asks for that. */
export function dnsSteps(_context: Context, _namespace: string): Step[] {
  return [];
}
