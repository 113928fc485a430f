import {
  canonicalJson,
  child,
  formatPath,
  isList,
  isMap,
  type Json,
  type JsonObject,
  type Key,
  mapAt,
} from "../../base/json.ts";
import { closest, joinWords } from "../../base/words.ts";
import { judge } from "./cel/rules.ts";
import { CelValues } from "./cel/values.ts";
import { metadataSchema, metadataViolations, typeFields } from "./metadata.ts";
import { compileRe2 } from "./re2.ts";
import { fieldSchema, propertySchema, type Schema, type Violation } from "./schema.ts";
import { typeProblem, valueProblem } from "./values.ts";

export interface Verdict {
  /** Why the server would refuse the object. */
  readonly violations: Violation[];
  /** What the server checks and we cannot. */
  readonly unchecked: Violation[];
}

const resourceFields = new Set(["apiVersion", "kind", "metadata"]);

/** One pass over an object that already has its defaults. */
export class Walk implements Verdict {
  readonly violations: Violation[] = [];
  readonly unchecked: Violation[] = [];
  private readonly path: Key[] = [];
  private readonly celValues = new CelValues();

  /** A branch of anyOf, oneOf, allOf or not names only some fields, so to it none is unknown. */
  constructor(private readonly isBranch = false) {}

  visit(schema: Schema, value: Json, isResource = schema["x-kubernetes-embedded-resource"] === true): void {
    const problem = typeProblem(schema, value);
    if (problem) this.report(problem);
    if (problem || value === null) return;
    const before = this.violations.length;
    this.report(valueProblem(schema, value));
    if (schema.pattern && !compileRe2(schema.pattern)) this.skip(`the pattern ${schema.pattern} was not checked`);
    if (isList(value)) this.visitList(schema, value);
    else if (isMap(value)) this.visitMap(schema, value, isResource);
    // A rule would only say again, less clearly, what is already wrong inside the value.
    if (this.violations.length === before) this.visitBranches(schema, value);
    if (this.violations.length === before) this.runRules(schema, value);
  }

  private visitList(schema: Schema, items: readonly Json[]): void {
    const type = schema["x-kubernetes-list-type"];
    const keys = schema["x-kubernetes-list-map-keys"] ?? [];
    const seen = items.length > 1 && (type === "set" || type === "map") && new Map<string, number>();
    for (const [index, item] of items.entries()) {
      if (schema.items) this.descend(index, schema.items, item);
      if (!seen) continue;
      const identity = canonicalJson(type === "set" ? item : keys.map((key) => child(item, key) ?? null));
      const first = seen.get(identity);
      if (first === undefined) seen.set(identity, index);
      else this.report(`${type === "set" ? "repeats" : `has the same ${joinWords(keys)} as`} item ${first}`, index);
    }
  }

  private visitMap(schema: Schema, map: JsonObject, isResource: boolean): void {
    const open =
      this.isBranch || schema["x-kubernetes-preserve-unknown-fields"] || schema.additionalProperties === true;
    const guesses: (string | undefined)[] = [];
    for (const key of Object.keys(map)) {
      const field = map[key];
      if (field === undefined || (isResource && key === "metadata")) continue;
      const known = fieldSchema(schema, key);
      if (known) this.descend(key, known, field);
      else if (!open && !(isResource && resourceFields.has(key))) guesses.push(this.reportUnknown(schema, map, key));
    }
    for (const key of schema.required ?? []) {
      // A misspelt field is one mistake, not an unknown field and a missing one.
      if (child(map, key) === undefined && !guesses.includes(key)) this.report("is required", key);
    }
    if (isResource) this.visitResource(schema, map);
  }

  private reportUnknown({ properties = {} }: Schema, map: JsonObject, key: string): string | undefined {
    const guess = closest(
      key,
      Object.keys(properties).filter(
        (name) => child(map, name) === undefined || properties[name]?.default !== undefined,
      ),
    );
    this.report(`is not a field that the hub knows${guess ? `; did you mean "${guess}"?` : ""}`, key);
    return guess;
  }

  private visitResource(schema: Schema, resource: JsonObject): void {
    for (const [key, expected] of typeFields) {
      if (resource[key] === undefined) this.report("is required", key);
      else this.descend(key, expected, resource[key]);
    }
    if (resource.metadata === undefined || resource.metadata === null) return;
    this.descend("metadata", metadataSchema, resource.metadata);
    const metadata = mapAt(resource, "metadata");
    this.violations.push(...metadataViolations(metadata, [...this.path, "metadata"]));
    const own = propertySchema(schema, "metadata");
    if (own?.properties) this.descend("metadata", { ...own, "x-kubernetes-preserve-unknown-fields": true }, metadata);
  }

  private visitBranches({ allOf, anyOf, oneOf, not }: Schema, value: Json): void {
    if (!allOf && !anyOf && !oneOf && !not) return;
    const attempt = (branch: Schema): Violation[] => {
      const walk = new Walk(true);
      walk.visit(branch, value);
      return walk.violations;
    };
    for (const { path, message } of (allOf ?? []).flatMap(attempt)) this.report(message, ...path);
    for (const branches of [anyOf, oneOf]) {
      const results = branches?.map(attempt) ?? [[]];
      const passed = results.filter((violations) => violations.length === 0).length;
      if (passed === 0) this.report(`fits none of its forms: ${joinWords(results.map(firstOf), "or")}`);
      else if (passed > 1 && branches === oneOf)
        this.report(`must fit exactly one of its forms${requiredBy(branches)}`);
    }
    if (not && attempt(not).length === 0) this.report(`has a form that is not allowed${requiredBy([not])}`);
  }

  private runRules(schema: Schema, value: Json): void {
    for (const rule of schema["x-kubernetes-validations"] ?? []) {
      const outcome = judge(rule, () => this.celValues.of(schema, value));
      if (outcome?.unchecked) this.skip(outcome.message);
      else if (outcome) {
        this.report(outcome.message, ...outcome.path);
        // A scalar's later rules assume its earlier ones.
        if (typeof value !== "object") return;
      }
    }
  }

  private descend(key: Key, schema: Schema, value: Json): void {
    this.path.push(key);
    this.visit(schema, value);
    this.path.pop();
  }

  private report(message: string | undefined, ...below: Key[]): void {
    if (message) this.violations.push({ path: [...this.path, ...below], message });
  }

  private skip(message: string): void {
    this.unchecked.push({ path: [...this.path], message });
  }
}

function firstOf([violation]: readonly Violation[]): string {
  return `${formatPath(violation?.path ?? []) || "it"} ${violation?.message}`;
}

function requiredBy(branches: readonly Schema[] = []): string {
  const fields = branches.flatMap((branch) => branch.required?.join(" with ") ?? []);
  return fields.length > 0 ? ` (${joinWords(fields, "or")})` : "";
}
