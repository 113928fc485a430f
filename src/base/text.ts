import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Bytes as text, by the Encoding Standard: a byte-order mark decides, and without one `unmarked` does. */
export function textOf(bytes: Uint8Array, unmarked?: string): string {
  return legacyHookDecode(bytes, unmarked);
}
