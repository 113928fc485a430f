// A document as Go reads it into a struct: keys match in any case, null fits everywhere, and types must agree.
import { formatPath, isList, isMap, type Json, type Path } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import { Traced } from "../../base/traced.ts";
import { closest, wordsOf } from "../../base/words.ts";
import type { Problem } from "../rule.ts";
import { parseJson } from "./syntax.ts";

export type Shape = keyof typeof scalars | readonly [Shape] | Struct;
export type Struct = { readonly [key: string]: Shape };

const scalars = {
  text: { noun: "text", fits: (value: Json) => typeof value === "string" },
  /** Read from YAML, a number or a boolean becomes text. */
  word: { noun: "text", fits: (value: Json) => typeof value !== "object" },
  flag: { noun: "true or false", fits: (value: Json) => typeof value === "boolean" },
  whole: { noun: "a whole number", fits: (value: Json) => Number.isInteger(value) },
  any: { noun: "anything", fits: () => true },
};

/** Several keys of one shape. */
export function all(shape: Shape, keys: string): Struct {
  return Object.fromEntries(wordsOf(keys).map((key) => [key, shape]));
}

export interface Decoded {
  /** Only what fits, with the struct's own spelling of each key. */
  readonly value: Traced;
  readonly unknown: readonly Problem[];
  readonly mistyped: readonly Problem[];
}

/** No message quotes a value, as these documents can hold passwords. */
export function decode(root: Shape, document: Traced<unknown>): Decoded {
  const unknown: Problem[] = [];
  const mistyped: Problem[] = [];
  const misfit = (path: Path, noun: string): null => {
    const message = `${formatPath(path) || "the document"} is not ${noun}`;
    mistyped.push({ at: document.at(...path), message, hint: `make it ${noun}` });
    return null;
  };
  const read = (shape: Shape, value: Json | undefined, path: Path): Json => {
    if (value === undefined || value === null) return null;
    if (shape === "word" && typeof value !== "object") return String(value);
    if (typeof shape === "string") return scalars[shape].fits(value) ? value : misfit(path, scalars[shape].noun);
    if (isListShape(shape))
      return isList(value) ? value.map((item, at) => read(shape[0], item, [...path, at])) : misfit(path, "a list");
    if (!isMap(value)) return misfit(path, "a map");
    const fields = Object.entries(shape);
    const entries = Object.entries(value).flatMap(([key, inner]) => {
      const field = fields.find(([name]) => name.toLowerCase() === key.toLowerCase());
      if (field) return [[field[0], read(field[1], inner, [...path, key])] as const];
      const near = closest(key, Object.keys(shape));
      const hint = near ? `did you mean ${near}?` : "remove it";
      unknown.push({
        at: keyOf(document.at(...path, key)),
        message: `unknown key ${formatPath([...path, key])}`,
        hint,
      });
      return [];
    });
    return Object.fromEntries(entries);
  };
  return { value: document.with(read(root, document.at().value, [])), unknown, mistyped };
}

function isListShape(shape: Shape): shape is readonly [Shape] {
  return Array.isArray(shape);
}

/** JSON that is written as text. All of it lies at the text's key, and it is undefined if it does not parse. */
export function embeddedJson(text: Traced<string>): Traced {
  return new Traced(parseJson(text.value) as Json | undefined, () => keyOf(text));
}

/** Says which setting a problem of embedded JSON is in. */
export function* inSetting(name: string, problems: Iterable<Problem>): Iterable<Problem> {
  for (const problem of problems) yield { ...problem, message: `${name}: ${problem.message}` };
}
