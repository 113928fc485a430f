import type { KubeObject } from "../kube/object.ts";
import { restoreOf } from "../kube/velero.ts";
import type { Owner } from "./chain.ts";
import { describeOwner, markedOwner, policyStackAnnotation } from "./marks.ts";

/**
 * - `marked`: it has this owner's mark. One that a restore brought here may still name the hub that it came from.
 * - `inherited`: it has PolicyStack's mark, naming this hub.
 * - `other-hub`: it has this owner's mark, or PolicyStack's, for another hub.
 */
export type Marking = "marked" | "inherited" | "unmarked" | "other-hub" | "other-owner";

export function markingOf(object: KubeObject, owner: Owner): Marking {
  const marked = markedOwner(object);
  // A hub has one owner of that kind, under whatever name it had then.
  if (marked?.kind === "hub" && owner.kind === "hub") return "marked";
  if (marked && (marked.kind !== owner.kind || marked.name !== owner.name)) return "other-owner";
  if (marked && restoreOf(object) !== undefined) return "marked";
  const hub = hubOf(object);
  if (hub !== undefined && owner.hub !== undefined && hub !== owner.hub) return "other-hub";
  return marked ? "marked" : hub === undefined ? "unmarked" : "inherited";
}

function hubOf(object: KubeObject): string | undefined {
  return markedOwner(object)?.hub ?? object.metadata.annotations?.[policyStackAnnotation];
}

/** Completes "<the object> ...", with the way out. */
export function whyNotOurs(object: KubeObject, owner: Owner): string {
  const marked = markedOwner(object);
  const adopt = `to take it over, run "slipway apply --adopt ${owner.name}"`;
  switch (markingOf(object, owner)) {
    case "other-owner":
      return `belongs to ${marked ? describeOwner(marked) : "someone else"}, so it is left untouched; use another name`;
    case "other-hub":
      return `was built for hub ${hubOf(object)}, not ${owner.hub}, and a cluster moves between hubs only by a restore; restore the hub's name, or ${adopt}`;
    default:
      return `already exists and Slipway did not create it, so it is left untouched; ${adopt}`;
  }
}
