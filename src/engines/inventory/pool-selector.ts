import { type JsonObject, listAt } from "../../base/json.ts";
import { compose, overlay, type Traced } from "../../base/traced.ts";
import { absent, any, matches, when } from "../../chain/build.ts";
import type { TemplateObject } from "../../chain/language.ts";
import type { ObjectRef } from "../../kube/object.ts";
import { claimLabel, reservedLabel } from "./upstream.ts";

const exclusions = [claimLabel, reservedLabel].map((key) => ({ key, operator: "DoesNotExist" }));

/**
 * An Agent pool's spec, whose selector leaves out the hosts that standalone clusters name. A new selector makes a
 * pool that upgrades by `Replace` replace every node, so such a pool keeps the one that it was created with.
 */
export function sparingNamedHosts(spec: Traced<JsonObject>, pool: ObjectRef): Traced<TemplateObject> {
  const selecting = (agentLabelSelector: unknown): JsonObject =>
    ({ platform: { agent: { agentLabelSelector } } }) as JsonObject;
  const harmless = any(
    absent(pool),
    matches(pool, { spec: selecting({ matchExpressions: exclusions }) }),
    matches(pool, { spec: { management: { upgradeType: "InPlace" } } }),
  );
  const own = spec.map("platform", "agent", "agentLabelSelector");
  const sparing = { ...own?.value, matchExpressions: [...listAt(own?.value, "matchExpressions"), ...exclusions] };
  return overlay<TemplateObject>(
    spec,
    compose(spec, selecting((own ?? spec).with(when(harmless, sparing, own?.value)))),
  );
}
