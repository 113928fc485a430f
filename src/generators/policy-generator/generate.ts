import { uniqueBy } from "../../base/collections.ts";
import { InputError } from "../../base/errors.ts";
import type { Finding } from "../../base/finding.ts";
import { formatPath } from "../../base/json.ts";
import { type SourceFile, wholeFile } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { Sources } from "../../model/element.ts";
import { parseYaml } from "../../repo/yaml.ts";
import { type GeneratorFields, readFields } from "./fields.ts";
import { resolveGenerator } from "./inherit.ts";
import { generatePlacements } from "./placements.ts";
import { generatePolicies, generateSets } from "./policies.ts";
import { refuse, type Warn } from "./report.ts";
import { typedSchema, writtenSchema } from "./scalars.ts";
import { Schemas } from "./schemas.ts";
import { mistakesIn } from "./validate.ts";

export interface GeneratorInput {
  readonly file: SourceFile;
  readonly document: number;
  readonly sources: Sources;
  /** Changes the fields before anything is made of them. */
  readonly adjust?: (fields: Traced<GeneratorFields>) => GeneratorFields;
}

export interface Generated {
  readonly objects: readonly Traced<KubeObject>[];
  readonly warnings: readonly Finding[];
}

function distinct(findings: Iterable<Finding>): Finding[] {
  return uniqueBy(findings, ({ at, message }) => `${formatPath(at.path)} ${message}`);
}

function readGenerator({ file, document }: GeneratorInput, warn: Warn): Traced<GeneratorFields> {
  const [typed, written] = [typedSchema, writtenSchema].map((schema) =>
    parseYaml(file, { schema }).find(({ place }) => (place.document ?? 0) === document),
  );
  if (!typed || !written) refuse(wholeFile(file), `${file.path} is empty`, "write a PolicyGenerator in it");
  const errors: Finding[] = [];
  const fields = readFields(typed, written, { errors, warn });
  if (errors.length > 0 || !fields) throw new InputError(errors);
  return typed.with(fields);
}

/** Policies, PolicySets, placements and bindings, as upstream's plugin orders them. Throws InputError. */
export function generate(input: GeneratorInput): Generated {
  const warnings: Finding[] = [];
  const warn: Warn = (rule, at, message, hint) => warnings.push({ rule, severity: "warning", at, message, hint });
  const fields = readGenerator(input, warn);
  const generator = resolveGenerator(fields.with(input.adjust?.(fields) ?? fields.value));
  const mistakes = distinct(mistakesIn(generator));
  if (mistakes.length > 0) throw new InputError(mistakes);
  const run = { sources: input.sources, schemas: new Schemas(), warn };
  const objects = [
    ...generatePolicies(generator, run),
    ...generateSets(generator),
    ...generatePlacements(generator, run),
  ];
  return { objects, warnings: distinct(warnings) };
}
