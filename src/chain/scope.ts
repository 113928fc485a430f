import type { KubeObject } from "../kube/object.ts";
import type { Owner } from "./chain.ts";
import type { EvalContext } from "./evaluate.ts";
import { markedOwner } from "./marks.ts";
import { markingOf } from "./ownership.ts";

/** What the guard established, which every later step works within. */
export interface OwnerScope {
  readonly owner: Owner;
  readonly context: EvalContext;
  /** A root exists and is ours. */
  readonly besideRoot: boolean;
  /** The cluster is passing to us: by `--adopt`, or from PolicyStack. */
  readonly takingOver: boolean;
  readonly adopt: boolean;
  /** It is a cluster that these writes will build, so nothing that they create can disturb it. */
  readonly isNewCluster?: boolean;
}

/** Velero makes a Namespace without its restore label, so one that has moved with our root names the old hub. */
export function isMarkedAsOurs(object: KubeObject, { owner, besideRoot }: OwnerScope): boolean {
  const marking = markingOf(object, owner);
  return marking === "marked" || (marking === "other-hub" && besideRoot && markedOwner(object) !== undefined);
}

/** For an object that the chain names. */
export function mayWrite(object: KubeObject, scope: OwnerScope, unmarkedIsOurs = scope.besideRoot): boolean {
  switch (markingOf(object, scope.owner)) {
    case "marked":
    case "inherited":
      return true;
    case "unmarked":
      return unmarkedIsOurs || scope.adopt;
    case "other-hub":
      return scope.adopt || isMarkedAsOurs(object, scope);
    case "other-owner":
      return false;
  }
}
