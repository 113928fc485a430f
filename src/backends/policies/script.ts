// Writes the Go template of one ConfigurationPolicy. ACM's functions are Sprig's, with `lookup` and a few more.
import type { Json } from "../../base/json.ts";
import { type Routine, routines } from "./routines.ts";

/** Go template source for one value: a literal, a variable, or a call in parentheses. */
export type Code = string;

/**
 * What must not appear even inside a string literal, because ACM looks for it before parsing: `{{` (as `{{hub`),
 * `$ocm_encrypted:` and `autoindent`. The rest would end the literal, or be changed by a YAML parser.
 */
const unsafe = /(?<=\{)\{|\$(?=ocm_)|a(?=utoindent)|[`\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

export function escaped(value: Json): string {
  // Most are short keys and names, and the search below would be a fifth of a render's time.
  if (typeof value === "string" && /^[\w ./-]{0,9}$/.test(value)) return `"${value}"`;
  return JSON.stringify(value).replace(unsafe, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A user's value, which stays data whatever it holds. */
export function literal(value: Json | undefined): Code {
  if (value === undefined || value === null) return "nil";
  if (typeof value !== "object") return escaped(value);
  return `(fromJson \`${escaped(value)}\`)`;
}

export function call(name: string, ...args: Code[]): Code {
  return `(${[name, ...args].join(" ")})`;
}

export function dict(entries: Readonly<Record<string, Code | undefined>>): Code {
  return call("dict", ...Object.entries(entries).flatMap(([key, code]) => (code ? [literal(key), code] : [])));
}

/** The parts as one text. */
export function print(...parts: Code[]): Code {
  return call("print", ...parts);
}

/** Conditions are only truthy or falsy, as Go templates read them. These four fold what is known already. */
export function not(condition: Code): Code {
  if (condition === "true" || condition === "false") return String(condition === "false");
  return call("not", condition);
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
  return condition === "false" ? otherwise : call("ternary", otherwise, value, not(condition));
}

/** The value under these keys, or nil. */
export function member(of: Code, ...keys: readonly string[]): Code {
  return keys.reduce((map, key) => {
    if (map === "nil") return map;
    return /^[A-Za-z]\w*$/.test(key) ? `${map}.${key}` : call("index", call("or", map, "dict"), literal(key));
  }, of);
}

/** `{{code}}`, without the parentheses that an argument needs. */
export function action(prefix: string, code: Code): string {
  return `{{${prefix}${code.startsWith("(") && code.endsWith(")") ? code.slice(1, -1) : code}}}`;
}

export function onlyIf(condition: Code, statements: string): string {
  if (condition === "false") return "";
  return condition === "true" ? statements : `${action("if ", condition)}${statements}{{end}}`;
}

export class Script {
  private readonly lines: string[] = [];
  private readonly known = new Map<string, Code>();
  private readonly used = new Set<Routine>();
  private variables = 0;

  add(statements: string): void {
    if (statements) this.lines.push(statements);
  }

  /** A name that nothing else in this template has. */
  fresh(): Code {
    return `$v${++this.variables}`;
  }

  /** A new variable, for statements to assign to. */
  declare(initial: Code): Code {
    const variable = this.fresh();
    this.add(action(`${variable} := `, initial === "nil" ? "(first list)" : initial));
    return variable;
  }

  /** Works a value out once, however often it is asked for. */
  once(key: string, make: () => Code): Code {
    const code = this.known.get(key) ?? make();
    this.known.set(key, code);
    return code;
  }

  /** A short name for `code`. */
  name(code: Code): Code {
    return code.startsWith("(") ? this.once(code, () => this.declare(code)) : code;
  }

  /** The statement that runs a routine, which is defined in this template from now on. */
  run(routine: Routine, args: Readonly<Record<string, Code | undefined>>): string {
    this.use(routine);
    return action(`template "${routine}" `, dict(args));
  }

  /** Runs a routine that answers in the map `r`, and gives that map. */
  ask(routine: Routine, args: Readonly<Record<string, Code | undefined>>): Code {
    return this.once(this.run(routine, args), () => {
      const answer = this.fresh();
      this.add(`{{${answer} := dict}}${this.run(routine, { r: answer, ...args })}`);
      return answer;
    });
  }

  /** Ends the evaluation, which then writes nothing and is NonCompliant with this message. */
  failIf(condition: Code, message: Code): void {
    this.add(onlyIf(condition, `{{fail ${message}}}`));
  }

  toString(): string {
    const definitions = [...this.used].map((routine) => routines[routine].definition);
    return `${[...definitions, ...this.lines].join("\n")}\n`;
  }

  private use(routine: Routine): void {
    if (this.used.has(routine)) return;
    this.used.add(routine);
    for (const needed of routines[routine].needs) this.use(needed);
  }
}
