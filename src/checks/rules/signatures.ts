import { describeOwner } from "../../chain/marks.ts";
import { commonInputs } from "../../compile/inputs.ts";
import { mirrorSetting } from "../../compile/mirror/setting.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Mirror } from "../../model/mirror.ts";
import { graphOf, hopsFrom, payloadOf, releaseArchitectureOf, type Upgradable } from "../../model/route.ts";
import { isPresent } from "../../model/servers.ts";
import { traitsOf } from "../../model/traits.ts";
import type { Problem, Rule } from "../rule.ts";

function* unsigned(
  fleet: Fleet,
  owner: string,
  from: string | undefined,
  now: Upgradable,
  mirror: Mirror | undefined,
): Iterable<Problem> {
  // HyperShift verifies no signature.
  if (!mirror || from === undefined || from === now.version?.value || traitsOf(now.install).installer === "hosted")
    return;
  for (const { to: at } of hopsFrom(from, now)) {
    const digest = payloadOf(graphOf(fleet.graphs, now), now, at.value)?.split("@")[1];
    const release = `${at.value} for ${releaseArchitectureOf(now)}`;
    if (digest === undefined && !mirror.updateService)
      yield { owner, at, message: `no graph gives the digest of ${release}`, hint: 'run "slipway graph update"' };
    else if (digest === undefined ? mirror.signatures.size === 0 : !mirror.signatures.has(digest))
      yield {
        owner,
        at,
        message: `signatures/ has no signature of ${release}`,
        hint: 'run oc-mirror on the output of "slipway mirror", and copy its signature-configmap.yaml there',
      };
  }
}

export const unsignedRelease: Rule = {
  name: "unsigned-release",
  severity: "warning",
  why: "A disconnected cluster cannot look up a release or its signature, and refuses an upgrade that it cannot verify.",
  *change({ before, after, kept }) {
    for (const { owner, old, now } of kept.filter((each) => isPresent(each.now))) {
      const { mirror } = mirrorSetting(commonInputs(after), { hub: now.hub?.value });
      yield* unsigned(after, owner, old.version?.value, now, mirror);
    }
    for (const hub of after.hubs) {
      const old = before.hubs.find(({ name }) => name.value === hub.name.value);
      yield* unsigned(
        after,
        describeOwner({ kind: "hub", name: hub.name.value }),
        old?.version?.value,
        hub,
        hub.mirror,
      );
    }
  },
};
