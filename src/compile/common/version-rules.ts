import type { Traced } from "../../base/traced.ts";
import { oldestUpgradableTo } from "../../base/version.ts";
import { clear, isSet, live, newerThan, now, olderThan, pluck, text, when } from "../../chain/build.ts";
import type { Stop } from "../../chain/chain.ts";
import type { Condition, Template, TemplateObject } from "../../chain/language.ts";
import { upgradeStartedAnnotation, upgradeToAnnotation } from "../../chain/marks.ts";
import type { Hops } from "./hops.ts";

/** No downgrade and no skipped minor. `heading` is the version that the cluster is already moving to. */
export function versionStops(version: Traced<string>, hops: Hops, heading: Template): Stop[] {
  const wanted = version.value;
  const { running } = hops;
  const refusal = (condition: Condition, ...message: Template[]): Stop => ({
    when: condition,
    phase: "blocked",
    message: text(...message),
    at: version,
  });
  const noWayBack = `, and OpenShift cannot be downgraded to ${wanted}; set the version to `;
  return [
    refusal(newerThan(running, wanted), "it runs ", running, noWayBack, running, " or later"),
    refusal(newerThan(heading, wanted), "it is moving to ", heading, noWayBack, heading, " or later"),
    refusal(
      hops.holdsFor((next) => olderThan(running, oldestUpgradableTo(next))),
      "it runs ",
      running,
      hops.valueFor((next) => `, and an upgrade to ${next} would skip a minor version; upgrade one minor at a time`),
    ),
  ];
}

/** The write that starts an upgrade records its target and its time, which is all the state that a rollout has. */
export function upgradeStamp(version: Template, starting: Condition, withdrawn?: Condition): TemplateObject {
  const kept = withdrawn ? when(withdrawn, clear, live) : live;
  return {
    [upgradeToAnnotation]: when(starting, version, kept),
    [upgradeStartedAnnotation]: when(starting, now, kept),
  };
}

export function notOffered(version: string, updates: Template, firstUpdate: Template): Template {
  const offers = when(isSet(firstUpdate), text("it offers ", pluck(updates, "version")), "it offers no update yet");
  return text(`the cluster's channel does not offer ${version}; `, offers);
}

export function turnIn(rollout: string | undefined): string {
  return `its turn in rollout ${rollout}`;
}
