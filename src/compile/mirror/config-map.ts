import { digest } from "../../base/digest.ts";
import type { JsonObject } from "../../base/json.ts";
import { own } from "../../chain/build.ts";
import type { DesiredObject, Step } from "../../chain/chain.ts";
import { ConfigMap } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import { type Mirror, mirrorSources } from "../../model/mirror.ts";

/** The keys that the assisted service reads. */
export function registriesData(mirror: Mirror): JsonObject {
  const entries = mirrorSources(mirror).map(({ value: { source, mirrors } }) =>
    [
      `[[registry]]\nprefix = ""\nlocation = "${source}"\n`,
      ...mirrors.map((location) => `[[registry.mirror]]\nlocation = "${location}"\npull-from-mirror = "digest-only"\n`),
    ].join("\n"),
  );
  return { "registries.conf": entries.join("\n"), ...(mirror.ca && { "ca-bundle.crt": mirror.ca.value }) };
}

/**
 * It is named after its content and never changed. HyperShift rolls a trust bundle out only when its name changes,
 * and an install that has begun goes on reading the one that it began with.
 */
export function mirrorConfigMap(mirror: Mirror, prefix: string, namespace: string, data: JsonObject): DesiredObject {
  const name = `${prefix}-mirror-${digest(JSON.stringify(data), 8)}`;
  return own(ref(ConfigMap, name, namespace), mirror.registry, { data });
}

/** The steps, with each object replaced by those that `expand` gives for it. */
export function expanding(steps: readonly Step[], expand: (object: DesiredObject) => DesiredObject[]): Step[] {
  return steps.map((step) => (step.step === "ensure" ? { ...step, objects: step.objects.flatMap(expand) } : step));
}
