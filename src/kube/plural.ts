import { knownKind } from "./kinds.ts";
import type { KindRef } from "./object.ts";

/** For when no server can be asked. An unknown kind gets the plural that Kubernetes itself would guess. */
export function guessPlural(kind: KindRef): string {
  const singular = kind.kind.toLowerCase();
  if (singular === "endpoints" || singular.endsWith("constraints")) return singular;
  return (
    knownKind(kind)?.plural ??
    singular
      .replace(/([^aeiou])y$/, "$1ie")
      .replace(/(s|x|ch|sh)$/, "$1e")
      .concat("s")
  );
}
