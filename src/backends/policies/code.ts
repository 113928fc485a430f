// The Go templates of Policies, as trees. ACM's functions are Sprig's, with `lookup` and a few more.
import type { Routine } from "./routines.ts";

/** An expression or a statement. A scalar is a literal, so a user's text stays data whatever it holds. Null is nil. */
export type Code = string | number | boolean | null | Term;

/** What a term is, and so what its head means. */
type Form =
  /** The head is the function. */
  | "call"
  /** The head is a key of the one operand. */
  | "field"
  /** The head is a method of the first operand. */
  | "method"
  /** The head is Go source, such as `.`. */
  | "word"
  /** Its operands are a first value and the statements that then change it, which have no other effect. */
  | "variable"
  /** The head is Go source, with a place for each operand. */
  | "statement"
  | "sequence"
  /** The head is the routine, and the operands are the keys and values of the map that it takes. */
  | "run";

export class Term {
  /** Set by `Terms`, which keeps one term for all that are alike. */
  id = 0;
  /** It may be worked out once, ahead of the statements that use it. */
  isNamed = false;

  constructor(
    readonly form: Form,
    readonly head: string | readonly string[],
    readonly operands: Code[],
  ) {}
}

export function word(source: string): Term {
  return new Term("word", source, []);
}

export function call(name: string, ...operands: Code[]): Term {
  return new Term("call", name, operands);
}

export function list(items: Code[]): Term {
  return new Term("call", "list", items);
}

export function method(of: Code, name: string, operand: Code): Term {
  return new Term("method", name, [of, operand]);
}

export function isCall(code: Code | undefined, name: string): code is Term & { readonly form: "call" } {
  return code instanceof Term && code.head === name && code.form === "call";
}

/** It is a scalar, a map or a list that the template itself spells. */
export function isNeverNil(code: Code): boolean {
  return code instanceof Term ? isCall(code, "dict") || isCall(code, "list") : code !== null;
}

/** It is a text, and not the empty one. */
export function isSomeText(code: Code): boolean {
  return isCall(code, "print") ? code.operands.some(isSomeText) : typeof code === "string" && code !== "";
}

export const emptyList = word("list");
export const emptyDict = word("dict");
/** The item that a `range` has reached. */
export const item = word(".");
/** In the statements of a variable, that variable. */
export const itself = word("$");

type Entries = Readonly<Record<string, Code | undefined>>;

export function dict(entries: Entries): Term {
  return new Term("call", "dict", pairsOf(entries));
}

function pairsOf(entries: Entries): Code[] {
  const pairs: Code[] = [];
  for (const key in entries) if (entries[key] !== undefined) pairs.push(key, entries[key]);
  return pairs;
}

/** The value under these keys, or nil. */
export function member(of: Code, ...keys: readonly string[]): Code {
  return keys.reduce<Code>((map, key) => {
    if (map === null) return map;
    if (/^[A-Za-z]\w*$/.test(key)) return new Term("field", key, [map]);
    const isThere = map instanceof Term && map.form === "variable" && map.operands[0] === emptyDict;
    return call("index", isThere ? map : call("or", map, emptyDict), key);
  }, of);
}

/** The parts as one text. */
export function print(...parts: Code[]): Code {
  const joined: Code[] = [];
  for (const part of parts) {
    const before = joined.at(-1);
    if (typeof before === "string" && typeof part === "string") joined[joined.length - 1] = before + part;
    else joined.push(part);
  }
  return joined.length > 1 ? call("print", ...joined) : (joined[0] ?? "");
}

/** Conditions are only truthy or falsy, as Go templates read them. These four fold what is known already. */
export function not(condition: Code): Code {
  if (!(condition instanceof Term)) return !condition;
  return isCall(condition, "not") ? (condition.operands[0] ?? null) : call("not", condition);
}

export const and = (...conditions: Code[]): Code => junction("and", true, conditions);
export const or = (...conditions: Code[]): Code => junction("or", false, conditions);

function junction(name: string, neutral: boolean, conditions: readonly Code[]): Code {
  const open: Code[] = [];
  for (const condition of conditions) {
    if (condition === !neutral) return condition;
    if (condition !== neutral && !open.includes(condition)) open.push(condition);
  }
  if (open.length === 0) return neutral;
  return open.length > 1 ? new Term("call", name, open) : (open[0] ?? null);
}

export function choose(condition: Code, value: Code, otherwise: Code): Code {
  if (condition === true || value === otherwise) return value;
  if (condition === false) return otherwise;
  // It takes only a boolean, which these three give.
  return isCall(condition, "not") || isCall(condition, "deepEqual") || isCall(condition, "eq")
    ? call("ternary", value, otherwise, condition)
    : call("ternary", otherwise, value, not(condition));
}

/** Statements in Go's own words. Each operand is a whole pipeline, or is itself a statement. */
export function go(source: TemplateStringsArray, ...operands: Code[]): Term {
  return new Term("statement", source, operands);
}

export const nothing = word("");

export function sequence(statements: Code[]): Term {
  return new Term("sequence", "", statements);
}

export function onlyIf(condition: Code, statement: Term): Term {
  if (condition === false) return nothing;
  return condition === true ? statement : go`{{if ${condition}}}${statement}{{end}}`;
}

export function forEach(items: Code, statement: Term): Term {
  return items === null ? nothing : go`{{range ${items}}}${statement}{{end}}`;
}

export function set(map: Code, key: Code, value: Code): Term {
  return go`{{$_:=${call("set", map, key, value)}}}`;
}

export function run(routine: Routine, args: Entries): Term {
  return new Term("run", routine, pairsOf(args));
}
