import type { Traced } from "../base/traced.ts";
import type { Architecture } from "./graph.ts";

/** What a file says of its upgrades, beside `version` and `channel`. */
export interface Route {
  readonly via: readonly Traced<string>[];
  readonly acceptRisks: readonly string[];
  readonly adminAcks: readonly Traced<string>[];
  /** False has the workers follow every hop. */
  readonly controlPlaneOnly: boolean;
  readonly hops: readonly HopElements[];
  readonly architecture?: Traced<Architecture>;
}

/** The elements that keep in step with the hop to a minor, or to one release. */
export interface HopElements {
  readonly to: Traced<string>;
  readonly requires: readonly Traced<string>[];
  readonly applies: readonly Traced<string>[];
  /** Elements that are taken off the cluster after it. */
  readonly removes: readonly Traced<string>[];
}
