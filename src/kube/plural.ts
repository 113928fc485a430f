import { knownKind } from "./kinds.ts";
import type { KindRef } from "./object.ts";

/** For when no server can be asked. An unknown kind gets the plural that Kubernetes itself would guess. */
export function guessPlural(kind: KindRef): string {
  const known = knownKind(kind);
  if (known) return known.plural;
  const singular = kind.kind.toLowerCase();
  if (singular === "endpoints" || singular.endsWith("constraints")) return singular;
  return `${singular.replace(/([^aeiou])y$/, "$1ie").replace(/(s|x|ch|sh)$/, "$1e")}s`;
}
