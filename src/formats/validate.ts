// Turns zod's issues into findings. A message in a schema completes a sentence that starts with the key:
// `.regex(pattern, "must be a MAC address")`. A refinement may add `params: { rule, hint }`.

import * as z from "zod";
import { InputError } from "../base/errors.ts";
import type { Finding } from "../base/finding.ts";
import { formatPath, isList, isMap, type Path } from "../base/json.ts";
import { keyOf } from "../base/place.ts";
import { conceal } from "../base/secrets/find.ts";
import type { Traced } from "../base/traced.ts";
import { closest, joinWords } from "../base/words.ts";
import { limits } from "../repo/limits.ts";
import { isUnquoted, writtenAt } from "../repo/position.ts";
import { otherNumber, resolvePlain } from "../repo/scalars.ts";
import { isSecretPath } from "../repo/secrets.ts";
import { problem } from "./rules.ts";
import { homeOf, keysAt, schemasAt } from "./schema-walk.ts";

type Issue = z.core.$ZodIssue;

/** Every way in which a value breaks its schema, each at the user's line. */
export function validate(schema: z.ZodType, value: Traced<unknown>): Finding[] {
  return schema.safeParse(value.value, { jitless: true }).success ? [] : explain(schema, value);
}

/** The value as the schema gives it, defaults filled in. Throws InputError. */
export function validated<Schema extends z.ZodType>(schema: Schema, value: Traced<unknown>): Traced<z.output<Schema>> {
  const result = schema.safeParse(value.value, { jitless: true });
  if (!result.success) throw new InputError(explain(schema, value));
  return value.with(result.data);
}

const noMessage = "\0";

function explain(schema: z.ZodType, root: Traced<unknown>): Finding[] {
  const all = schema.safeParse(root.value, { error: () => noMessage }).error?.issues ?? [];
  const issues = all.slice(0, limits.findingsPerFile).flatMap(likeliest);
  const explained = new Set<string>();
  const findings: Finding[] = [];
  // A misspelt key is one mistake, though it also leaves the right key missing.
  for (const issue of issues) {
    if (issue.code !== "unrecognized_keys") continue;
    const path = issue.path as Path;
    for (const key of issue.keys.slice(0, limits.findingsPerFile)) {
      const { finding, meant } = unknownKey(schema, root, path, key);
      findings.push(finding);
      if (meant && root.at(...meant).value === undefined) explained.add(formatPath(meant));
    }
  }
  for (const issue of issues) {
    const name = formatPath(issue.path as Path);
    if (issue.code === "unrecognized_keys" || explained.has(name)) continue;
    explained.add(name);
    findings.push(wrongValue(schema, root, issue));
  }
  return findings;
}

/** Of a union's branches, the issues of the one that the user most likely meant. */
function likeliest(issue: Issue): Issue[] {
  if (issue.code !== "invalid_union") return [issue];
  const isWrongType = (inner: Issue): boolean =>
    inner.path.length === 0 && (inner.code === "invalid_type" || inner.code === "invalid_value");
  const fitting = issue.errors.filter((branch) => !branch.some(isWrongType)).sort((a, b) => a.length - b.length);
  const branch = fitting[0] ?? (issue.message === noMessage ? issue.errors[0] : undefined);
  return branch?.flatMap((inner) => likeliest({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}

function unknownKey(
  schema: z.ZodType,
  root: Traced<unknown>,
  path: Path,
  key: string,
): { finding: Finding; meant?: Path } {
  const known = keysAt(schema, path);
  const at = keyOf(root.at(...path, key));
  const parent = formatPath(at.path.slice(0, -1));
  const message = `unknown key ${key.slice(0, 80)}${parent && ` in ${parent}`}`;
  const report = (hint: string): Finding => problem("unknown-key", at, message, hint);
  const home = homeOf(schema, path, key);
  if (home) {
    const where = formatPath(root.at(...home).place.path);
    return { finding: report(`move it ${where ? `under ${where}` : "to the top level"}`), meant: [...home, key] };
  }
  const near = closest(key, known);
  if (near) return { finding: report(`did you mean ${near}?`), meant: [...path, near] };
  return {
    finding: report(
      known.length > 0 && known.length <= 24 ? `the keys here are ${joinWords([...new Set(known)])}` : "remove it",
    ),
  };
}

function wrongValue(schema: z.ZodType, root: Traced<unknown>, issue: Issue): Finding {
  const path = issue.path as Path;
  const { value, place } = root.at(...path);
  const name = formatPath(place.path.length >= path.length ? place.path : path) || "the file";
  const description = schemasAt(schema, path)
    .map((part) => z.globalRegistry.get(part)?.description)
    .find(Boolean);
  const about = description ? `${String(path.at(-1) ?? "it")}: ${description}` : "correct the value";
  if (issue.code === "custom") {
    const { rule, hint = about } = (issue.params ?? {}) as { rule?: string; hint?: string };
    const message = `${name} ${expectation(issue)}`;
    const isBare = typeof value === "string" && !isSecretPath(place.path) && isUnquoted(place);
    const number = isBare ? otherNumber(value) : undefined;
    if (rule === undefined && number !== undefined)
      return problem(
        "unquoted-value",
        place,
        `${message}, and YAML reads ${writtenAt(place)} as the number ${number}`,
        hint,
      );
    return { rule: rule ?? "invalid-value", severity: "error", at: place, message, hint };
  }
  if (issue.code === "invalid_key") {
    const [inner = issue] = issue.issues;
    return problem(
      "invalid-name",
      { ...place, onKey: true },
      `the name ${String(path.at(-1))} ${expectation(inner)}`,
      "rename it",
    );
  }
  if (value === undefined || value === null) {
    return problem(
      "missing-key",
      place,
      `${name} ${value === null ? "has no value" : "is missing"}`,
      description ? `set ${about}` : "give it a value",
    );
  }
  const shown =
    typeof value === "object" || isSecretPath([...place.path, ...path]) || conceal(value).secrets.length > 0
      ? undefined
      : (writtenAt(place) ?? String(value)).slice(0, 80);
  if (issue.code === "invalid_type" && issue.expected === "string" && typeof value !== "object") {
    const message = `${name} must be text, but YAML reads ${shown ? `${shown} as the ${typeof value} ${value}` : `it as a ${typeof value}`}`;
    const hint = issue.message === noMessage ? `put it in quotes${shown ? `: "${shown}"` : ""}` : `it ${issue.message}`;
    return problem("unquoted-value", place, message, hint);
  }
  const number = shown && typeof value === "string" ? otherNumber(value) : undefined;
  if (number !== undefined && issue.code === "invalid_type" && ["number", "int"].includes(issue.expected)) {
    const message = `${name} ${expectation(issue)}, but ${shown} is not a plain one: YAML would make it ${number}`;
    return problem("invalid-value", place, message, "write it in plain decimal digits, without padding zeros");
  }
  if (shown && isRightUnquoted(schemasAt(schema, path), value)) {
    const message = `${name} ${expectation(issue)}, but its quotes make it text`;
    return problem("invalid-value", place, message, `remove the quotes around ${value}`);
  }
  const near = issue.code === "invalid_value" && shown ? closest(shown, issue.values.map(String)) : undefined;
  const found = shown === undefined || issue.code === "invalid_type" ? kindOf(value) : shown === "" ? "empty" : shown;
  const contrast = issue.code === "invalid_type" || shown ? `, not ${found}` : "";
  return problem(
    "invalid-value",
    place,
    `${name} ${expectation(issue)}${contrast}`,
    near ? `did you mean ${near}?` : about,
  );
}

function isRightUnquoted(schemas: readonly z.core.$ZodType[], value: unknown): value is string {
  const plain = typeof value === "string" ? resolvePlain(value) : undefined;
  const isOtherType = typeof plain === "number" || typeof plain === "boolean";
  return isOtherType && schemas.some((schema) => z.safeParse(schema, plain).success);
}

const typeNames: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a map",
  record: "a map",
};

function kindOf(value: unknown): string {
  if (isList(value) || isMap(value)) return isList(value) ? "a list" : "a map";
  return typeof value === "string" ? "text" : typeof value === "number" ? `the number ${value}` : String(value);
}

function expectation(issue: Issue): string {
  if (issue.message !== noMessage) return issue.message;
  switch (issue.code) {
    case "invalid_type":
      return `must be ${typeNames[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `must be ${joinWords(issue.values.map(String), "or")}`;
    case "too_small":
      return issue.origin !== "number" && issue.minimum === 1
        ? "must not be empty"
        : bound(issue.origin, issue.inclusive === false ? "more than" : "at least", issue.minimum);
    case "too_big":
      return bound(issue.origin, issue.inclusive === false ? "less than" : "at most", issue.maximum);
    case "invalid_format":
      return issue.format === "regex" ? `must match ${issue.pattern}` : `must be a valid ${issue.format}`;
    default:
      return "is not valid";
  }
}

function bound(origin: string, relation: string, limit: number | bigint): string {
  if (origin === "string") return `must have ${relation} ${limit} characters`;
  return origin === "array" ? `must have ${relation} ${limit} entries` : `must be ${relation} ${limit}`;
}
