import { knownKind } from "./kinds.ts";
import { groupOf, type KindRef } from "./object.ts";

/** The kinds of OpenShift and its usual operators that the guess gets wrong. */
const irregular: Readonly<Record<string, string>> = {
  "NetworkAttachmentDefinition.k8s.cni.cncf.io": "network-attachment-definitions",
  "MultiNetworkPolicy.k8s.cni.cncf.io": "multi-networkpolicies",
};

function listedPlural(kind: KindRef): string | undefined {
  return knownKind(kind)?.plural ?? irregular[`${kind.kind}.${groupOf(kind)}`];
}

/** A CRD may choose any plural. It needs a group with a dot, and Kubernetes' own kinds all follow the guess. */
export function isPluralKnown(kind: KindRef): boolean {
  return listedPlural(kind) !== undefined || !groupOf(kind).includes(".");
}

/** For when no server can be asked. An unknown kind gets the plural that Kubernetes itself would guess. */
export function guessPlural(kind: KindRef): string {
  const known = listedPlural(kind);
  if (known) return known;
  const singular = kind.kind.toLowerCase();
  if (singular === "endpoints" || singular.endsWith("constraints")) return singular;
  return `${singular.replace(/([^aeiou])y$/, "$1ie").replace(/(s|x|ch|sh)$/, "$1e")}s`;
}
