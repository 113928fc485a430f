// The assisted service treats a new pull secret as an update of the whole cluster, and cannot always make one.
import { overlay } from "../../../base/traced.ts";
import {
  absent,
  all,
  any,
  equal,
  exists,
  field,
  hasCondition,
  hold,
  live,
  matches,
  not,
  when,
} from "../../../chain/build.ts";
import type { DesiredObject, Note } from "../../../chain/chain.ts";
import type { Selection, Template } from "../../../chain/language.ts";
import { frozenReasons } from "./conditions.ts";

const key = ".dockerconfigjson";

/**
 * A cluster's copy of its pull secret, which changes only when the service can take that. It refuses any update
 * during the install. Of a single node it refuses any afterwards too, and then installs no more workers.
 */
export function steadyPullSecret(copy: DesiredObject, install: Selection): { secret: DesiredObject; note: Note } {
  const given = copy.body.at("data", key);
  const wanted = given.value as Template;
  const started = any(
    ...frozenReasons.map((reason) => matches(install, { status: { conditions: [{ type: "Completed", reason }] } })),
  );
  const isSingle = matches(install, { spec: { provisionRequirements: { controlPlaneAgents: 1 } } });
  const isKept = all(exists(copy.ref), started, any(isSingle, hasCondition(install, "Failed")));
  // `installed` lasts only until the service has made the cluster one that takes further hosts.
  const isBusy = any(
    hasCondition(install, "Completed", "False", "InstallationInProgress"),
    matches(install, { status: { debugInfo: { state: "installed" } } }),
  );
  const mayChange = any(absent(copy.ref), not(isBusy));
  const value = when(isKept, live, hold(mayChange, wanted, "the new pull secret waits for the install to finish"));
  return {
    secret: { ...copy, body: overlay(copy.body, given.derive({ data: { [key]: value } })) },
    note: {
      when: all(isKept, isSingle, not(equal(field(copy.ref, "data", key), wanted))),
      say: "The hub keeps the pull secret that this single node was installed with: given another, it would add no more workers.",
    },
  };
}
