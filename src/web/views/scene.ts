import type { Connection } from "../api.ts";
import type { Checkout } from "../checkout.ts";
import type { Observation } from "../observation.ts";

/** All that a view is made from. */
export interface Scene {
  readonly checkout: Checkout;
  /** Unset shows every hub's clusters. */
  readonly hub?: string;
  readonly connection: Connection;
  readonly observation?: Observation;
}
