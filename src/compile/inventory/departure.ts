import { all, field, isSet, like, text } from "../../chain/build.ts";
import type { Cause } from "../../chain/chain.ts";
import type { Selection } from "../../chain/language.ts";
import { drainStatusAnnotation, drainTimeoutAnnotation } from "./upstream.ts";

/** Why a BareMetalHost that is being deleted is still there. */
export function whyStillGoing(host: Selection): Cause[] {
  const isGoing = isSet(field(host, "metadata", "deletionTimestamp"));
  const name = field(host, "metadata", "name");
  const drain = field(host, "metadata", "annotations", drainStatusAnnotation);
  const error = field(host, "status", "errorMessage");
  const giveUp = `; to stop trying, annotate its BareMetalHost ${drainTimeoutAnnotation}=1s`;
  return [
    { when: all(isGoing, like(drain, "^failed")), say: text("host ", name, ": ", drain, giveUp) },
    { when: all(isGoing, like(drain, "in progress")), say: text("host ", name, " is being drained") },
    {
      when: all(isGoing, isSet(error)),
      say: text("Metal3 tries the BMC of ", name, " four times, and then lets it go as it is: ", error),
    },
  ];
}
