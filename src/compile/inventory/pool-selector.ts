import { type JsonObject, listAt } from "../../base/json.ts";
import { compose, overlay, type Traced } from "../../base/traced.ts";
import { absent, any, matches, when } from "../../chain/build.ts";
import type { TemplateObject } from "../../chain/language.ts";
import type { ObjectRef } from "../../kube/object.ts";
import { claimLabel, reservedLabel } from "./upstream.ts";

export const exclusions = [claimLabel, reservedLabel].map((key) => ({ key, operator: "DoesNotExist" }));

/**
 * An Agent pool's spec, whose selector leaves out the hosts that standalone clusters name. A new selector makes a
 * pool that upgrades by `Replace` replace every node, so such a pool keeps the one that it was created with.
 */
export function sparingNamedHosts(
  spec: Traced<JsonObject>,
  pool: ObjectRef,
  sharesHosts: boolean,
): Traced<TemplateObject> {
  const selecting = (agentLabelSelector: unknown): JsonObject =>
    ({ platform: { agent: { agentLabelSelector } } }) as JsonObject;
  // They stay when the inventory is broken or gone from the files, since its hosts are still reserved on the hub.
  const hasExclusions = matches(pool, { spec: selecting({ matchExpressions: exclusions }) });
  const isHarmless = any(absent(pool), matches(pool, { spec: { management: { upgradeType: "InPlace" } } }));
  const spares = sharesHosts ? any(hasExclusions, isHarmless) : hasExclusions;
  const own = spec.map("platform", "agent", "agentLabelSelector");
  const sparing = { ...own?.value, matchExpressions: [...listAt(own?.value, "matchExpressions"), ...exclusions] };
  return overlay<TemplateObject>(spec, compose(spec, selecting((own ?? spec).with(when(spares, sparing, own?.value)))));
}
