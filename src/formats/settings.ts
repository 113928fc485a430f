// What Slipway adds to a file of another tool's format: an install-config or a ClusterInstance.
import type * as z from "zod";
import { InputError } from "../base/errors.ts";
import { type Finding, hasErrors } from "../base/finding.ts";
import type { JsonObject } from "../base/json.ts";
import type { Traced } from "../base/traced.ts";
import type { Cluster } from "../model/cluster.ts";
import { type FleetValues, fleetFileSchema } from "./fleet-file/schema.ts";
import type { ClusterContext } from "./reading.ts";
import { routeOf } from "./route.ts";
import { asWarning } from "./rules.ts";

export const settingsSchema = fleetFileSchema.pick({
  hub: true,
  state: true,
  version: true,
  channel: true,
  via: true,
  acceptRisks: true,
  adminAcks: true,
  controlPlaneOnly: true,
  hops: true,
  architecture: true,
  labels: true,
  gitops: true,
  paused: true,
  protected: true,
});

/** A ClusterInstance has some that an install-config has not. */
export type Settings = z.infer<typeof settingsSchema> & Pick<FleetValues, "seed" | "reinstall">;

/** Without `version` and `install`, which each format finds in its own way. */
export function clusterOf(
  name: Traced<string>,
  document: Traced<JsonObject>,
  settings: Traced<Settings>,
  context: ClusterContext,
): Cluster {
  const state = settings.get("state").given() ?? settings.at("state").derive("present" as const);
  return {
    ...context.day2(name, settings, state.value),
    name,
    file: document.place.file,
    values: document,
    imported: false,
    hub: settings.text("hub"),
    state,
    channel: settings.text("channel"),
    route: routeOf(settings),
    reinstall: settings.text("reinstall"),
    seed: settings.text("seed"),
    paused: settings.value.paused === true,
    protected: settings.get("protected").given(),
  };
}

/**
 * The findings to report for a cluster that can go ahead; throws InputError for one that cannot.
 * A destroy needs only a name, so it is stopped only by the mistakes that `decidesDestroy` picks.
 */
export function tolerated(
  findings: readonly Finding[],
  absent: boolean,
  decidesDestroy: (finding: Finding) => boolean,
): Finding[] {
  const kept = absent
    ? findings.flatMap((finding) => {
        if (decidesDestroy(finding)) return [finding];
        return finding.rule === "missing-key" ? [] : [asWarning(finding)];
      })
    : [...findings];
  if (hasErrors(kept)) throw new InputError(kept);
  return kept;
}

export const destroyKeys: readonly unknown[] = ["hub", "state", "paused", "protected"];
