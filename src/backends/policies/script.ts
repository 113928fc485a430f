// Collects the statements of a chain's templates, one template after another, and the values that they share.
import { isList, type Json } from "../../base/json.ts";
import { type Code, call, emptyDict, go, isCall, itself, list, not, nothing, onlyIf, run, Term, word } from "./code.ts";
import { listing } from "./listing.ts";
import type { Routine } from "./routines.ts";
import { Terms } from "./terms.ts";

export class Script {
  private statements: Term[] = [];
  private readonly done = new Set<Code>();
  private openBlocks = 0;
  private readonly terms = new Terms();

  /**
   * A value that stays the same and cannot fail. A template that uses it twice gets a variable for it, and one that
   * never uses it leaves it out. Codes that are alike get the same name, so names can be compared.
   */
  name(code: Code): Code {
    if (!(code instanceof Term) || code.isNamed || code.form === "word") return code;
    const named = this.terms.distinct(code);
    // A negation is as short as a variable's declaration, and `not` must be able to see it.
    if (isCall(named, "not")) this.name(not(named));
    else named.isNamed = true;
    return named;
  }

  /** A user's value. Each map and list in it is named, as manifests repeat many. */
  constant(value: Json | undefined): Code {
    if (typeof value !== "object" || value === null) return value ?? null;
    if (isList(value)) return this.name(list(value.map((each) => this.constant(each))));
    const pairs: Code[] = [];
    for (const key in value) if (value[key] !== undefined) pairs.push(key, this.constant(value[key]));
    return this.name(new Term("call", "dict", pairs));
  }

  /** The value that `initial` has once these statements have changed `itself`. */
  work(initial: Code, statements: Term): Code {
    return this.name(new Term("variable", "", [initial, statements]));
  }

  /** A variable that is like no other. */
  declare(initial: Code): Code {
    return this.name(this.terms.unique(new Term("variable", "", [initial, nothing])));
  }

  /** Runs a routine that answers in the map `r`, and gives that map. */
  ask(routine: Routine, args: Readonly<Record<string, Code | undefined>>): Code {
    const running = run(routine, args);
    running.operands.push("r", itself);
    return this.work(emptyDict, running);
  }

  add(statement: Term): void {
    if (statement !== nothing) this.statements.push(statement);
  }

  /** Adds it, unless this template has a statement like it, or one that was added for the same `purpose`. */
  addOnce(statement: Term, purpose: Code = this.terms.distinct(statement)): void {
    if (!this.done.has(purpose)) this.add(statement);
    this.done.add(purpose);
  }

  /** A user's own template. */
  addVerbatim(condition: Code, text: string): void {
    this.add(go`{{if ${condition}}}\n${word(text)}\n{{end}}`);
  }

  /** Ends the evaluation, which then writes nothing and is NonCompliant with this message. */
  failIf(condition: Code, message: Code): void {
    this.add(onlyIf(condition, fail(message)));
  }

  /** What is added from here on runs only if this holds, up to `finish`. */
  continueIf(condition: Code): void {
    if (condition === true) return;
    this.add(go`{{if ${condition}}}`);
    this.openBlocks += 1;
  }

  /** What follows always runs, and may use no name that only the statements which `continueIf` can skip have used. */
  finish(): void {
    if (this.openBlocks > 0) this.add(word("{{end}}".repeat(this.openBlocks)));
    this.openBlocks = 0;
  }

  /** The text of the template so far. The next one starts empty, and can use the same names. */
  take(): string {
    const text = listing(this.statements);
    this.statements = [];
    this.done.clear();
    return text;
  }
}

export function fail(message: Code): Term {
  return go`{{${call("fail", message)}}}`;
}
