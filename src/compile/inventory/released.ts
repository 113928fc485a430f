// A worker that its cluster has released. Deleting its BareMetalHost drains it, and the host is then made again, free.
import { any, exists, narrowed, not } from "../../chain/build.ts";
import type { Removal } from "../../chain/chain.ts";
import { releasedAnnotation } from "../../chain/marks.ts";
import { drainingWarning, releasingNodes } from "./effects.ts";
import type { InventorySite } from "./site.ts";
import { detachedAnnotation } from "./upstream.ts";

const released = { [releasedAnnotation]: "true" };
/** The service's answer to the release. Until then, Metal3 would let the host go with its server running. */
const answered = { [detachedAnnotation]: '{"deleteAction":"delay"}' };

export function releasedHosts(site: InventorySite): Removal {
  // A cluster in this repository names it again, and has yet to take its release back.
  const isReverted = site.present
    .filter((host) => host.bmc && site.reservedFor(host))
    .map((host) => exists(narrowed(site.bareMetalHost(host), { metadata: { annotations: released } })));
  return {
    delete: site.bareMetalHostsWith({ ...released, ...answered }),
    onlyIf: not(any(...isReverted)),
    effect: releasingNodes,
    warning: drainingWarning,
  };
}
