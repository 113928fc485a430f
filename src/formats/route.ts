// The keys that say how a cluster gets to its version.
import * as z from "zod";
import type { Finding } from "../base/finding.ts";
import type { Traced } from "../base/traced.ts";
import { compareVersions, isVersion, wrongStep } from "../base/version.ts";
import { architectures } from "../model/graph.ts";
import { pathOf, type Upgradable } from "../model/route.ts";
import type { Route } from "../model/route-settings.ts";
import { filledText, text, version } from "./fields.ts";
import { problem } from "./rules.ts";

const minorOrRelease = text.refine((given) => isVersion(given) || isVersion(`${given}.0`), {
  error: 'must be a minor such as "4.20", or a full release',
});

const hop = z.strictObject({
  to: minorOrRelease.describe('the minor, such as "4.20", or the release that the hop reaches'),
  requires: z.array(filledText).describe("elements that must be compliant before it").optional(),
  applies: z.array(filledText).describe("elements that are placed only after it").optional(),
  removes: z.array(filledText).describe("elements that are taken off the cluster after it").optional(),
});

export const routeShape = {
  via: z.array(version).describe("the releases to stop at on the way to version, oldest first").optional(),
  acceptRisks: z.array(filledText).describe("the risks of conditional updates that it accepts, by name").optional(),
  adminAcks: z
    .array(
      text.regex(
        /^ack-\d+\.\d+-[-.\w]+$/,
        "must be the name of a gate, such as ack-4.18-kube-1.32-api-removals-in-4.19",
      ),
    )
    .describe("the administrator's acknowledgements, by name")
    .optional(),
  controlPlaneOnly: z
    .boolean()
    .describe("false has the workers follow every hop; by default they restart once between two even minors")
    .optional(),
  hops: z.array(hop).describe("the elements that keep in step with a hop").optional(),
  architecture: z
    .enum(architectures)
    .describe("of its release, for its update graph; by default as its image's tag says, or amd64")
    .optional(),
};

export const routeKeys = Object.keys(routeShape);

/** From values that have passed the schema. Undefined where none of the keys is given. */
export function routeOf(values: Traced<unknown>): Route | undefined {
  if (!routeKeys.some((key) => values.at(key).given())) return undefined;
  const texts = (list: Traced): Traced<string>[] => list.items().flatMap((item) => item.text() ?? []);
  const hops = values.at("hops").items();
  return {
    via: texts(values.at("via")),
    acceptRisks: texts(values.at("acceptRisks")).map(({ value }) => value),
    adminAcks: texts(values.at("adminAcks")),
    controlPlaneOnly: values.at("controlPlaneOnly").value !== false,
    hops: hops.flatMap((entry) => {
      const to = entry.text("to");
      const named = (key: string): Traced<string>[] => texts(entry.at(key));
      return to ? [{ to, requires: named("requires"), applies: named("applies"), removes: named("removes") }] : [];
    }),
    architecture: values.text("architecture") as Route["architecture"],
  };
}

/** Why no hub could walk its `via`. */
export function routeMistakes(cluster: Upgradable): Finding[] {
  const [first] = cluster.route?.via ?? [];
  if (first && !cluster.version)
    return [problem("missing-key", first.place, "via leads to no version", "add version, or remove via")];
  const path = pathOf(cluster);
  return path.slice(0, -1).flatMap((stop, index) => {
    const next = path[index + 1]?.value ?? "";
    const isInOrder = (compareVersions(stop.value, next) ?? 0) < 0;
    const why = isInOrder
      ? wrongStep(stop.value, next)?.why
      : "each stop must be older than the next, and than version";
    const hint = 'correct or remove via; "slipway upgrade --to" writes it';
    return why ? [problem("invalid-value", stop.place, `${stop.value} cannot lead to ${next}: ${why}`, hint)] : [];
  });
}
