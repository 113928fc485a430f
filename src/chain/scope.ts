import type { KubeObject } from "../kube/object.ts";
import type { Owner } from "./chain.ts";
import type { EvalContext } from "./evaluate.ts";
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
      return scope.adopt;
    case "other-owner":
      return false;
  }
}
