import type { Finding } from "../../../base/finding.ts";
import { formatPath } from "../../../base/json.ts";
import { keyOf } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { caution } from "../../../formats/rules.ts";

/** A warning for each key of the map but those in `known`, which are carried over or mean nothing on a hub. */
export function keysLeftOut(map: Traced<unknown>, known: string): Finding[] {
  return map
    .entries()
    .filter(([key]) => !known.split(/\s+/).includes(key))
    .map(([, part]) =>
      caution(
        "not-imported",
        keyOf(part),
        `${formatPath(part.place.path)} has no place in a cluster that the hub installs`,
        "check that the cluster can do without it",
      ),
    );
}
