import { isIP } from "node:net";
import type { Invocation } from "./invocation.ts";

/** Where --address and --port tell a server to listen. */
export function listeningOf(invocation: Invocation): { address: string; port: number } {
  return {
    address: invocation.parsed("address", "an IP address", (text) => (isIP(text) ? text : undefined)) ?? "",
    port: invocation.integer("port", { most: 65_535 }) ?? 0,
  };
}
