// One Policy, from the entries of `sourceFiles` that share its `policyName`.
import { isMap, type JsonObject, mapAt, textAt } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { ConfigurationPolicy, Policy } from "../../kube/kinds.ts";
import type { KubeObject } from "../../kube/object.ts";
import { generated } from "../policy-generator/policies.ts";
import { refuse } from "../policy-generator/report.ts";
import { goDuration } from "../policy-generator/validate.ts";
import type { SourceEntry, TemplateSpec } from "./fields.ts";

export const waveAnnotation = "ran.openshift.io/ztp-deploy-wave";

export interface Part {
  readonly entry: Traced<SourceEntry>;
  readonly objects: readonly JsonObject[];
}

export function policyOf(
  { name, namespace }: { readonly name: string; readonly namespace: string },
  parts: readonly Part[],
  spec: Traced<TemplateSpec | undefined>,
): KubeObject {
  const [first, second] = parts;
  if (first && second && first.objects.length === 0)
    refuse(first.entry.at("fileName").place, `${first.entry.value.fileName} holds no object`, "remove this entry");
  const remediationAction = agreed(["remediationAction"], "inform", parts, spec);
  const interval = (key: string, standard: string): string => {
    for (const level of [spec, ...parts.map(({ entry }) => entry)])
      checkInterval(level.text("evaluationInterval", key));
    return agreed(["evaluationInterval", key], standard, parts, spec);
  };
  const configuration = generated(
    ConfigurationPolicy,
    { name: `${name}-config` },
    {
      spec: {
        remediationAction,
        severity: "low",
        namespaceSelector: { exclude: ["kube-*"], include: ["*"] },
        "object-templates": parts.flatMap(({ entry, objects }) =>
          objects.map((object) => ({
            complianceType: entry.value.complianceType ?? spec.value?.complianceType ?? "musthave",
            objectDefinition: withoutWave(object),
          })),
        ),
        evaluationInterval: { compliant: interval("compliant", "10m"), noncompliant: interval("noncompliant", "10s") },
      },
    },
  );
  const wave = waveOf(name, parts);
  const annotations = {
    "policy.open-cluster-management.io/categories": "CM Configuration Management",
    "policy.open-cluster-management.io/controls": "CM-2 Baseline Configuration",
    "policy.open-cluster-management.io/standards": "NIST SP 800-53",
    ...(wave === undefined ? {} : { [waveAnnotation]: wave }),
  };
  const body = { remediationAction, disabled: false, "policy-templates": [{ objectDefinition: configuration }] };
  return generated(Policy, { name, namespace, annotations }, { spec: body });
}

/** An entry overrides the template's setting for the whole Policy, and no later entry may then differ. */
function agreed(path: readonly string[], standard: string, parts: readonly Part[], spec: Traced<unknown>): string {
  const shared = spec.text(...path)?.value ?? standard;
  return parts.reduce((current, { entry }) => {
    const own = entry.text(...path);
    if (own && own.value !== current && current !== shared) {
      const message = `${path.join(".")} is ${own.value} here, and ${current} in an earlier entry of this policy`;
      refuse(own.place, message, "make them agree, or give this entry another policyName");
    }
    return own?.value ?? current;
  }, shared);
}

function checkInterval(interval: Traced<string> | undefined): void {
  if (!interval || ["never", "watch"].includes(interval.value) || goDuration.test(interval.value)) return;
  refuse(
    interval.place,
    `"${interval.value}" is no evaluation interval`,
    "use a duration such as 1h30m, never or watch",
  );
}

function waveOf(policy: string, parts: readonly Part[]): string | undefined {
  const waves = parts.flatMap(({ entry, objects }) =>
    objects.flatMap((object) => {
      const wave = textAt(object, "metadata", "annotations", waveAnnotation);
      return wave === undefined ? [] : { wave, entry };
    }),
  );
  const wave = waves[0]?.wave;
  const odd = waves.find((other) => other.wave !== wave);
  if (!odd) return wave;
  return refuse(
    odd.entry.at("fileName").place,
    `${odd.entry.value.fileName} is in wave "${odd.wave}", but Policy ${policy} is in wave "${wave}"`,
    `give it another policyName, or set ${waveAnnotation} in this entry's metadata.annotations`,
  );
}

function withoutWave(object: JsonObject): JsonObject {
  if (!isMap(object.metadata)) return object;
  const { annotations: written, ...metadata } = object.metadata;
  const { [waveAnnotation]: _wave, ...annotations } = mapAt(written);
  return { ...object, metadata: Object.keys(annotations).length > 0 ? { ...object.metadata, annotations } : metadata };
}
