// A mistake in an element's settings stops the change that brings it in, and no other.
import type { Finding } from "../../base/finding.ts";
import { Traced } from "../../base/traced.ts";
import { absent, all, any, exists, field, isSet, matches, not } from "../../chain/build.ts";
import type { Stop } from "../../chain/chain.ts";
import type { Condition } from "../../chain/language.ts";
import { describeOwner } from "../../chain/marks.ts";
import { ManagedCluster } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import { withCurrentSecrets, withoutReferences } from "../references.ts";
import { missingSettings } from "./findings.ts";
import { isPlacedOn } from "./placed.ts";
import { badKeys, type Day2Target, placedBy, settingsMap, settingsOf, switchesOf } from "./stack.ts";

export function settingStops(target: Day2Target): Stop[] {
  const { settings, common, owner, clusterName } = target;
  const switches = switchesOf(settings, common);
  const configMap = settingsMap(target);
  const isNew = (element: string): Condition => absent(placedBy(element, clusterName));
  const lacking = missingSettings(settings, common, describeOwner(owner)).map((missing) => {
    const { element, key, selectors, isCertain, finding } = missing;
    const isBroughtIn = any(isNew(element), isSet(field(configMap, "data", key)));
    const isPlaced = isPlacedOn(clusterName, selectors);
    if (isCertain) return stopFor(finding, any(isBroughtIn, not(isPlaced)));
    return stopFor(finding, all(exists(ref(ManagedCluster, clusterName)), isPlaced, isBroughtIn));
  });
  const malformed = switches
    .filter(({ state }) => state === "on")
    .flatMap((entry) => {
      const data = Object.fromEntries(settingsOf(entry).map(([key, { value }]) => [key, value]));
      const isCurrent = withCurrentSecrets(matches(configMap, withoutReferences({ data })), configMap, { data });
      const changes = any(isNew(entry.element), not(isCurrent));
      return [...badKeys(entry)].map((finding) => stopFor(finding, changes));
    });
  return [...malformed, ...lacking];
}

export function stopFor({ at, message, hint }: Finding, when: Condition): Stop {
  return { when, phase: "blocked", message: `${message}; ${hint}`, at: Traced.from(undefined, at) };
}
