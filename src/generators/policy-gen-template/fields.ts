// The fields of a PolicyGenTemplate. Upstream passes over any other, so those are warnings.
import { InputError } from "../../base/errors.ts";
import type { Finding } from "../../base/finding.ts";
import { type SourceFile, wholeFile } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { parseYaml } from "../../repo/yaml.ts";
import { anyMap, flag, listOf, mapOf, text, textMap } from "../policy-generator/field-types.ts";
import { refuseInfinity } from "../policy-generator/manifests.ts";
import { refuse } from "../policy-generator/report.ts";
import { typedSchema, writtenSchema } from "../policy-generator/scalars.ts";

const metadata = mapOf({ name: text, namespace: text, labels: textMap, annotations: textMap });
const policyOptions = {
  remediationAction: text,
  complianceType: text,
  evaluationInterval: mapOf({ compliant: text, noncompliant: text }),
};
const sourceFile = mapOf({
  ...policyOptions,
  fileName: text,
  policyName: text,
  metadata,
  spec: anyMap,
  data: anyMap,
  status: anyMap,
  binaryData: anyMap,
  stringData: anyMap,
});
const spec = mapOf({
  ...policyOptions,
  bindingRules: textMap,
  bindingExcludedRules: textMap,
  mcp: text,
  wrapInPolicy: flag,
  sourceFiles: listOf(sourceFile),
});
const readFields = mapOf({ apiVersion: text, kind: text, metadata, spec });

export type TemplateFields = NonNullable<ReturnType<typeof readFields>>;
export type TemplateSpec = NonNullable<ReturnType<typeof spec>>;
export type SourceEntry = NonNullable<ReturnType<typeof sourceFile>>;

/** Throws InputError. */
export function readTemplate(
  file: SourceFile,
  document: number,
): { template: Traced<TemplateFields>; warnings: Finding[] } {
  const [typed, written] = [typedSchema, writtenSchema].map((schema) =>
    parseYaml(file, { schema }).find(({ place }) => (place.document ?? 0) === document),
  );
  if (!typed || !written) refuse(wholeFile(file), `${file.path} is empty`, "write a PolicyGenTemplate in it");
  const errors: Finding[] = [];
  const unknown: Finding[] = [];
  const fields = readFields(typed, written, { errors, unknown, warn: () => {} });
  if (errors.length > 0 || !fields) throw new InputError(errors);
  const template = typed.with(fields);
  refuseInfinity(template);
  const warnings = unknown.map(
    (finding): Finding => ({
      ...finding,
      rule: "ignored-generator-option",
      severity: "warning",
      message: `${finding.message} is ignored`,
    }),
  );
  return { template, warnings };
}
