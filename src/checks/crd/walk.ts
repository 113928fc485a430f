import {
  canonicalJson,
  child,
  formatPath,
  isList,
  type Json,
  type JsonObject,
  type Key,
  mapAt,
} from "../../base/json.ts";
import { oncePer } from "../../base/remember.ts";
import { closest, joinWords } from "../../base/words.ts";
import { judge } from "./cel/rules.ts";
import { CelValues } from "./cel/values.ts";
import { metadataShape, metadataViolations, typeFields } from "./metadata.ts";
import type { Schema, Violation } from "./schema.ts";
import { Shape, shapeOf } from "./shape.ts";
import { typeProblem, valueProblem } from "./values.ts";

export interface Verdict {
  /** Why the server would refuse the object. */
  readonly violations: Violation[];
  /** What the server checks and we cannot. */
  readonly unchecked: Violation[];
}

const resourceFields = new Set(["apiVersion", "kind", "metadata"]);

const opened = oncePer(({ schema }: Shape) => new Shape({ ...schema, "x-kubernetes-preserve-unknown-fields": true }));

/** One pass over an object that already has its defaults. */
export class SchemaWalk implements Verdict {
  readonly violations: Violation[] = [];
  readonly unchecked: Violation[] = [];
  private readonly path: Key[] = [];
  private readonly celValues = new CelValues();

  /** A branch of anyOf, oneOf, allOf or not names only some fields, so to it none is unknown. */
  constructor(private readonly isBranch = false) {}

  visit(shape: Shape, value: Json, isResource = shape.isResource): void {
    const { schema } = shape;
    const problem = typeProblem(schema, value);
    if (problem) this.report(problem);
    if (problem || value === null) return;
    const before = this.violations.length;
    this.report(valueProblem(shape, value));
    if (shape.pattern === null) this.skip(`the pattern ${schema.pattern} was not checked`);
    if (isList(value)) this.visitList(shape, value);
    else if (typeof value === "object") this.visitMap(shape, value, isResource);
    // A rule would only say again, less clearly, what is already wrong inside the value.
    if (this.violations.length === before) this.visitBranches(schema, value);
    if (this.violations.length === before) this.runRules(shape, value);
  }

  private visitList({ schema, items: shape }: Shape, items: readonly Json[]): void {
    const type = schema["x-kubernetes-list-type"];
    const keys = schema["x-kubernetes-list-map-keys"] ?? [];
    const seen = items.length > 1 && (type === "set" || type === "map") && new Map<string, number>();
    items.forEach((item, index) => {
      if (shape) this.descend(index, shape, item);
      if (!seen) return;
      const identity = canonicalJson(type === "set" ? item : keys.map((key) => child(item, key) ?? null));
      const first = seen.get(identity);
      if (first === undefined) seen.set(identity, index);
      else this.report(`${type === "set" ? "repeats" : `has the same ${joinWords(keys)} as`} item ${first}`, index);
    });
  }

  private visitMap(shape: Shape, map: JsonObject, isResource: boolean): void {
    const open = this.isBranch || shape.isOpen;
    const guesses: (string | undefined)[] = [];
    for (const key in map) {
      const field = map[key];
      if (field === undefined || (isResource && key === "metadata")) continue;
      const known = shape.field(key);
      if (known) this.descend(key, known, field);
      else if (!open && !(isResource && resourceFields.has(key)))
        guesses.push(this.reportUnknown(shape.schema, map, key));
    }
    for (const key of shape.schema.required ?? []) {
      // A misspelt field is one mistake, not an unknown field and a missing one.
      if (child(map, key) === undefined && !guesses.includes(key)) this.report("is required", key);
    }
    if (isResource) this.visitResource(shape, map);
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

  private visitResource(shape: Shape, resource: JsonObject): void {
    for (const { key, expected } of typeFields) {
      if (resource[key] === undefined) this.report("is required", key);
      else this.descend(key, expected, resource[key]);
    }
    if (resource.metadata === undefined || resource.metadata === null) return;
    this.descend("metadata", metadataShape, resource.metadata);
    const metadata = mapAt(resource, "metadata");
    this.violations.push(...metadataViolations(metadata, [...this.path, "metadata"]));
    const own = shape.property("metadata");
    if (own?.schema.properties) this.descend("metadata", opened(own), metadata);
  }

  private visitBranches({ allOf, anyOf, oneOf, not }: Schema, value: Json): void {
    if (!allOf && !anyOf && !oneOf && !not) return;
    const attempt = (branch: Schema): Violation[] => {
      const walk = new SchemaWalk(true);
      walk.visit(shapeOf(branch), value);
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

  private runRules(shape: Shape, value: Json): void {
    for (const rule of shape.rules) {
      const outcome = judge(rule, () => this.celValues.of(shape, value));
      if (outcome?.unchecked) this.skip(outcome.message);
      else if (outcome) {
        this.report(outcome.message, ...outcome.path);
        // A scalar's later rules assume its earlier ones.
        if (typeof value !== "object") return;
      }
    }
  }

  private descend(key: Key, shape: Shape, value: Json): void {
    this.path.push(key);
    this.visit(shape, value);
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
