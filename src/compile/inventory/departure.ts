import { all, field, isSet, like, text } from "../../chain/build.ts";
import type { Cause } from "../../chain/chain.ts";
import type { Selection } from "../../chain/language.ts";
import type { Next } from "../../chain/next-step.ts";
import { adding, mend, waitFor } from "../common/remedies.ts";
import { draining } from "./remedies.ts";
import { drainStatusAnnotation, drainTimeoutAnnotation } from "./upstream.ts";

/** Why a BareMetalHost that is being deleted is still there. */
export function whyStillGoing(host: Selection): Cause[] {
  const isGoing = isSet(field(host, "metadata", "deletionTimestamp"));
  const name = field(host, "metadata", "name");
  const drain = field(host, "metadata", "annotations", drainStatusAnnotation);
  const error = field(host, "status", "errorMessage");
  const giveUp = `; to stop trying, annotate its BareMetalHost ${drainTimeoutAnnotation}=1s`;
  const failedDrain: Next = (seen) => {
    const annotate = `oc annotate baremetalhost ${seen.text(name)} -n ${seen.text(field(host, "metadata", "namespace"))} ${drainTimeoutAnnotation}=1s`;
    const step = mend("mend what keeps the node from being drained", "the assisted service", "host-error");
    return adding(step, `if the node is dead, run "${annotate}"`);
  };
  return [
    { when: all(isGoing, like(drain, "^failed")), say: text("host ", name, ": ", drain, giveUp), next: failedDrain },
    { when: all(isGoing, like(drain, "in progress")), say: text("host ", name, " is being drained"), next: draining },
    {
      when: all(isGoing, isSet(error)),
      say: text("Metal3 tries the BMC of ", name, " four times, and then lets it go as it is: ", error),
      next: () =>
        waitFor(
          "the host goes once Metal3 has given up, and its server may stay on",
          "correct the BMC's address or login, or power the server off yourself",
        ),
    },
  ];
}
