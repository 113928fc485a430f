// Turns statements into a template's text. The hub keeps several copies of each Policy, so the text holds only what
// they use, and says only once what they use twice.
import { type Code, itself, Term } from "./code.ts";
import { literal } from "./literal.ts";
import { type Routine, routines } from "./routines.ts";

export function listing(statements: readonly Term[]): string {
  const text = new Listing();
  for (const statement of statements) text.count(statement);
  for (const statement of statements) text.add(statement);
  return text.toString();
}

/** A text or a named term, in one template. */
interface Value {
  /** In the lines that are yet to be added. */
  uses: number;
  /** Null if it is written out each time. Unset until its first use. */
  variable: string | null | undefined;
}

/** About the bytes of a variable's declaration, and of each use. */
const declaration = 8;
const reference = 2;
/** A shorter text gains too little from a variable. */
const shortestShared = 4;

const shortNames = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789".split("").map((name) => `$${name}`);

/** A pipe saves their last operand's parentheses. `and` and `or` may not evaluate it first. */
const takesPipe = new Set(["not", "first", "join", "ternary", "fail", "b64enc", "b64dec", "compact", "toJson", "trim"]);

class Listing {
  private readonly values = new Map<Code, Value>();
  private readonly called = new Set<Routine>();
  private body = "";
  /** A name comes back here after the last line that uses it. When there is none, variables are numbered. */
  private readonly freeNames = [...shortNames];
  private lastNumber = 9;
  /** The uses of variables in the lines that are being written. A line's declarations are written within it. */
  private readonly pending: Value[] = [];
  /** The variable whose statements are being written. */
  private current = "";

  count({ operands }: Term): void {
    for (const operand of operands) {
      const isTerm = operand instanceof Term;
      if (isTerm ? operand.isNamed : isShareable(operand)) {
        const value = this.values.get(operand);
        if (value) {
          value.uses += 1;
          continue;
        }
        this.values.set(operand, { uses: 1, variable: undefined });
      }
      if (isTerm) this.count(operand);
    }
  }

  /** The variables that it is the first to use are declared before it. */
  add(statement: Term): void {
    this.append(`${this.source(statement)}\n`, 0);
  }

  toString(): string {
    return [...this.called].reduce((text, routine) => `${text}${routines[routine].definition}\n`, "") + this.body;
  }

  /** `since` is how many uses were pending when the line was begun. */
  private append(line: string, since: number): void {
    this.body += line;
    for (const value of this.pending.splice(since))
      if (--value.uses === 0 && value.variable?.length === reference) this.freeNames.push(value.variable);
  }

  private pipeline(code: Code): string {
    if (code === null) return "first list";
    return this.use(code) ?? (code instanceof Term ? this.source(code) : literal(code));
  }

  private operand(code: Code): string {
    const variable = this.use(code);
    if (variable !== undefined) return variable;
    if (!(code instanceof Term)) return literal(code);
    return needsParentheses(code) ? `(${this.source(code)})` : this.source(code);
  }

  /** Its variable, if it has one. */
  private use(code: Code): string | undefined {
    const value = this.decided(code);
    if (!value?.variable) return undefined;
    this.pending.push(value);
    return value.variable;
  }

  /** At a value's first use, it is declared if that pays. */
  private decided(code: Code): Value | undefined {
    const isTerm = code instanceof Term;
    const value = (isTerm ? code.isNamed : isShareable(code)) ? this.values.get(code) : undefined;
    if (value && value.variable === undefined) {
      if (isTerm && code.form === "variable") value.variable = this.fill(code);
      else value.variable = value.uses > 1 ? this.declare(code, value.uses) : null;
    }
    return value;
  }

  private declare(code: Code, uses: number): string | null {
    const since = this.pending.length;
    const source = code instanceof Term ? this.source(code) : literal(code);
    // Each lookup gives a copy of its own, and routines leave notes in the one that they are given.
    if ((uses - 1) * source.length > declaration + uses * reference || source.includes("lookup ")) {
      const variable = this.newVariable();
      this.append(`{{${variable}:=${source}}}`, since);
      return variable;
    }
    // The variables in it were counted once, and are now used each time that it is written out.
    for (const value of this.pending.splice(since)) value.uses += uses - 1;
    return null;
  }

  private fill({ operands: [initial = null, statements = null] }: Term): string {
    const [outer, since] = [this.current, this.pending.length];
    const variable = (this.current = this.newVariable());
    this.append(`{{${variable}:=${this.pipeline(initial)}}}${this.pipeline(statements)}\n`, since);
    this.current = outer;
    return variable;
  }

  private newVariable(): string {
    return this.freeNames.shift() ?? `$${++this.lastNumber}`;
  }

  private source(term: Term): string {
    const { head, operands } = term;
    if (typeof head !== "string")
      return operands.reduce<string>((text, each, at) => text + this.pipeline(each) + head[at + 1], head[0] ?? "");
    switch (term.form) {
      case "call":
        return this.call(head, operands);
      case "field":
        return `${this.operand(operands[0] ?? null)}.${head}`;
      case "method":
        return `${this.operand(operands[0] ?? null)}.${head} ${this.operand(operands[1] ?? null)}`;
      case "run":
        this.include(head as Routine);
        return `{{template \`${head}\` ${this.call("dict", operands)}}}`;
      case "sequence":
        return operands.map((statement) => this.pipeline(statement)).join("");
      default:
        return term === itself ? this.current : head;
    }
  }

  private call(name: string, operands: readonly Code[]): string {
    const last = operands.at(-1);
    if (takesPipe.has(name) && this.isWrittenOut(last))
      return `${this.source(last)}|${name}${this.operands(name, operands.slice(0, -1))}`;
    return name + this.operands(name, operands);
  }

  /** An `and` that is written out among the operands of another joins them, and so does an `or`. */
  private operands(name: string, operands: readonly Code[]): string {
    const isJunction = name === "and" || name === "or";
    let text = "";
    for (const each of operands) {
      const joins = isJunction && this.isWrittenOut(each) && each.head === name;
      text += joins ? this.operands(name, each.operands) : ` ${this.operand(each)}`;
    }
    return text;
  }

  /** It is a call that has no variable. */
  private isWrittenOut(code: Code | undefined): code is Term {
    return code instanceof Term && needsParentheses(code) && !this.decided(code)?.variable;
  }

  private include(routine: Routine): void {
    if (this.called.has(routine)) return;
    this.called.add(routine);
    for (const needed of routines[routine].needs) this.include(needed);
  }
}

function isShareable(code: Code): boolean {
  return typeof code === "string" && code.length >= shortestShared;
}

function needsParentheses({ form, operands }: Term): boolean {
  return form === "method" || (form === "call" && operands.length > 0);
}
