import type { JsonObject } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { any, clear, equal, field, firstOf, isSet, leftRunning } from "../../chain/build.ts";
import type { PoolRole } from "../../chain/chain.ts";
import type { Condition, Template, TemplateObject } from "../../chain/language.ts";
import type { ObjectRef } from "../../kube/object.ts";

/** HyperShift spells it `autoScaling`, and Hive `autoscaling`. */
type AutoscalingKey = "autoScaling" | "autoscaling";

/**
 * Goes under the pool's spec. The two ways to size a pool exclude each other, so setting one clears the other.
 * With neither, the pool keeps its size: upstream would read a missing `replicas` as zero.
 */
export function sizeDefaults(name: string, spec: Traced<JsonObject>, key: AutoscalingKey): TemplateObject {
  if (isSized(spec, key)) return { replicas: clear, [key]: clear };
  const reason = `the workers of pool ${name}, whose size is no longer in Git`;
  return { replicas: leftRunning(reason), [key]: leftRunning(reason) };
}

export function isSized({ value }: Traced<JsonObject>, key: AutoscalingKey): boolean {
  return value.replicas !== undefined || value[key] !== undefined;
}

export function poolRole(name: string, key: AutoscalingKey): PoolRole {
  return { is: "pool", name, replicas: ["spec", "replicas"], autoscaling: ["spec", key] };
}

export function replicasIn(pool: ObjectRef, part: "spec" | "status"): Template {
  // Hive's API says that a missing size is one, but its MachineSets get none.
  return firstOf(field(pool, part, "replicas"), 0);
}

export function hasItsSize(pool: ObjectRef, key: AutoscalingKey): Condition {
  return any(isSet(field(pool, "spec", key)), equal(replicasIn(pool, "status"), replicasIn(pool, "spec")));
}
