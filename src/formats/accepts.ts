// A quick yes for a valid file. zod asks after every key of a schema, and a file has few of ours; this asks after
// the file's. It runs zod's own checks, and whatever it cannot vouch for goes to zod.
import * as z from "zod";
import { isList, isMap } from "../base/json.ts";
import { oncePer } from "../base/remember.ts";
import { definitionOf, type Schema } from "./schema-walk.ts";

type Test = (value: unknown) => boolean;

/** True only if zod would find no issue. */
export function accepts(schema: Schema, value: unknown): boolean {
  return testOf(schema)(value);
}

const testOf = oncePer((schema: Schema): Test => {
  const hasType = typeTestOf(schema);
  if (!hasType) return (value) => z.safeParse(schema, value, { jitless: true }).success;
  const { checks = [] } = definitionOf(schema);
  if (checks.length === 0) return hasType;
  return (value) => {
    if (!hasType(value)) return false;
    const payload = { value: value as never, issues: [] };
    for (const check of checks) void check._zod.check(payload);
    return payload.issues.length === 0;
  };
});

function typeTestOf(schema: Schema): Test | undefined {
  const definition = definitionOf(schema);
  if ("format" in definition) return undefined;
  switch (definition.type) {
    case "unknown":
      return () => true;
    case "string":
      return (value) => typeof value === "string";
    case "boolean":
      return (value) => typeof value === "boolean";
    case "enum":
    case "literal":
      return (value) => schema._zod.values?.has(value as z.core.util.Primitive) === true;
    case "optional":
    case "nullable": {
      const [inner, none] = [testOf(definition.innerType), definition.type === "optional" ? undefined : null];
      return (value) => value === none || inner(value);
    }
    case "array": {
      const item = testOf(definition.element);
      return (value) => isList(value) && value.every(item);
    }
    case "record": {
      if (definitionOf(definition.keyType).type !== "string") return undefined;
      const [isKey, isEntry] = [testOf(definition.keyType), testOf(definition.valueType)];
      return everyEntry((key, entry) => isKey(key) && isEntry(entry));
    }
    case "object":
      return objectTest(definition);
    default:
      return undefined;
  }
}

function objectTest({ shape, catchall = z.unknown() }: z.core.$ZodObjectDef): Test {
  const required = Object.keys(shape).filter((key) => shape[key]?._zod.optin !== "optional");
  const tests = new Map<string, Test>();
  const hasValidEntries = everyEntry((key, entry) => {
    const known = tests.get(key);
    if (known) return known(entry);
    const field = Object.hasOwn(shape, key) ? shape[key] : undefined;
    if (field) tests.set(key, testOf(field));
    return testOf(field ?? catchall)(entry);
  });
  return (value) => hasValidEntries(value) && required.every((key) => Object.hasOwn(value as object, key));
}

function everyEntry(test: (key: string, entry: unknown) => boolean): Test {
  return (value) => {
    if (!isMap(value)) return false;
    for (const key in value) if (!test(key, value[key])) return false;
    return true;
  };
}
