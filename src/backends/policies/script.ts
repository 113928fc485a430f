// Writes the Go template of one ConfigurationPolicy. ACM's functions are Sprig's, with `lookup` and a few more.
import type { Json } from "../../base/json.ts";
import { bare, type Line, listing, variableFor } from "./listing.ts";
import type { Routine } from "./routines.ts";

/** Go template source for one value: a literal, a variable, or a call in parentheses. */
export type Code = string;

/**
 * What must not appear even inside a string literal, because ACM looks for it before parsing: `{{` (as `{{hub`),
 * `$ocm_encrypted:` and `autoindent`. `§` marks our variables. The rest would end the literal, or be changed by a
 * YAML parser.
 */
const unsafe = /(?<=\{)\{|\$(?=ocm_)|a(?=utoindent)|[`§\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

export function escaped(value: Json): string {
  return JSON.stringify(value).replace(unsafe, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Between backticks where it can be: the hub stores a Policy as JSON, in which each quote takes two bytes. */
function textLiteral(text: string): Code {
  return /[^ -~]|`|\{\{|\$ocm_|autoindent/.test(text) ? escaped(text) : `\`${text}\``;
}

/** The text that `code` is a literal of, if it is one. */
function textOf(code: Code | undefined): string | undefined {
  if (code?.startsWith("`")) return code.slice(1, -1);
  return code?.startsWith('"') ? (JSON.parse(code) as string) : undefined;
}

/** A user's value, which stays data whatever it holds. */
export function literal(value: Json | undefined): Code {
  if (value === undefined || value === null) return "nil";
  if (typeof value === "string") return textLiteral(value);
  if (typeof value !== "object") return escaped(value);
  return `(fromJson \`${escaped(value)}\`)`;
}

export function call(name: string, ...args: Code[]): Code {
  return args.length === 0 ? `(${name})` : `(${name} ${args.join(" ")})`;
}

export function dict(entries: Readonly<Record<string, Code | undefined>>): Code {
  const given = Object.entries(entries).filter(([, code]) => code);
  return call("dict", ...given.map(([key, code]) => `${literal(key)} ${code}`));
}

function isNegation(code: Code): boolean {
  return code.startsWith("(not ");
}

/** The parts as one text. */
export function print(...parts: Code[]): Code {
  const joined: Code[] = [];
  for (const part of parts) {
    const [before, text] = [textOf(joined.at(-1)), textOf(part)];
    if (before === undefined || text === undefined) joined.push(part);
    else joined[joined.length - 1] = literal(before + text);
  }
  return joined.length === 1 && textOf(joined[0]) !== undefined ? joined.join("") : call("print", ...joined);
}

/** Conditions are only truthy or falsy, as Go templates read them. These four fold what is known already. */
export function not(condition: Code): Code {
  if (condition === "true" || condition === "false") return String(condition === "false");
  return isNegation(condition) ? condition.slice("(not ".length, -1) : call("not", condition);
}

export const and = (...conditions: Code[]): Code => junction("and", "true", conditions);
export const or = (...conditions: Code[]): Code => junction("or", "false", conditions);

function junction(name: string, neutral: Code, conditions: readonly Code[]): Code {
  if (conditions.includes(not(neutral))) return not(neutral);
  const open = [...new Set(conditions)].filter((condition) => condition !== neutral);
  return open.length > 1 ? call(name, ...open) : (open[0] ?? neutral);
}

export function choose(condition: Code, value: Code, otherwise: Code): Code {
  if (condition === "true" || value === otherwise) return value;
  if (condition === "false") return otherwise;
  // It takes only a boolean, which `not` gives.
  return call(
    "ternary",
    ...(isNegation(condition) ? [value, otherwise, condition] : [otherwise, value, not(condition)]),
  );
}

/** The value under these keys, or nil. */
export function member(of: Code, ...keys: readonly string[]): Code {
  return keys.reduce((map, key) => {
    if (map === "nil") return map;
    return /^[A-Za-z]\w*$/.test(key) ? `${map}.${key}` : call("index", call("or", map, "dict"), literal(key));
  }, of);
}

export function action(prefix: string, code: Code): string {
  return `{{${prefix}${bare(code)}}}`;
}

export function onlyIf(condition: Code, statements: string): string {
  if (condition === "false") return "";
  return condition === "true" ? statements : `${action("if ", condition)}${statements}{{end}}`;
}

const shortestNamed = 8;

export class Script {
  private readonly lines: Line[] = [];
  private readonly known = new Map<string, Code>();
  private variables = 0;
  private openBlocks = 0;

  add(statements: string): void {
    if (statements) this.lines.push({ is: "statements", text: statements });
  }

  /** A user's own template. */
  addVerbatim(condition: Code, text: string): void {
    this.add(action("if ", condition));
    this.lines.push({ is: "verbatim", text });
    this.add("{{end}}");
  }

  /** A new variable, for statements to assign to. */
  declare(initial: Code): Code {
    const variable = variableFor(++this.variables);
    this.add(action(`${variable}:=`, initial === "nil" ? "(first list)" : initial));
    return variable;
  }

  /** Works a value out once, however often it is asked for. */
  once(key: string, make: () => Code): Code {
    const code = this.known.get(key) ?? make();
    this.known.set(key, code);
    return code;
  }

  /** A name for a value that stays the same. One that is used once is written out where it is used. */
  name(code: Code): Code {
    if (isNegation(code)) return not(this.name(not(code)));
    if (code.length < shortestNamed) return code;
    return this.once(code, () => {
      const variable = variableFor(++this.variables);
      this.lines.push({ is: "value", variable, text: code });
      return variable;
    });
  }

  /** The statement that runs a routine. */
  run(routine: Routine, args: Readonly<Record<string, Code | undefined>>): string {
    return action(`template \`${routine}\` `, dict(args));
  }

  /** Runs a routine that answers in the map `r`, and gives that map. */
  ask(routine: Routine, args: Readonly<Record<string, Code | undefined>>): Code {
    return this.once(this.run(routine, args), () => {
      const variable = variableFor(++this.variables);
      const text = `{{${variable}:=dict}}${this.run(routine, { r: variable, ...args })}`;
      this.lines.push({ is: "answer", variable, text });
      return variable;
    });
  }

  /** Ends the evaluation, which then writes nothing and is NonCompliant with this message. */
  failIf(condition: Code, message: Code): void {
    this.add(onlyIf(condition, `{{fail ${message}}}`));
  }

  /** What is added from here on runs only if this holds, up to `finish`. */
  continueIf(condition: Code): void {
    if (condition === "true") return;
    this.add(action("if ", condition));
    this.openBlocks += 1;
  }

  /** What follows always runs, and may use no name from the lines that `continueIf` can skip. */
  finish(): void {
    this.add("{{end}}".repeat(this.openBlocks));
    this.openBlocks = 0;
  }

  toString(): string {
    return listing(this.lines);
  }
}
