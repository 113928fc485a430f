// Turns a script's lines into its text, without what nothing uses. The hub keeps several copies of each Policy.
import { isRoutine, type Routine, routines } from "./routines.ts";

export type Line =
  | { readonly is: "statements" | "verbatim"; readonly text: string }
  /** An expression, or the statements that fill a variable. Neither has any other effect. */
  | { readonly is: "value" | "answer"; readonly variable: string; readonly text: string };

/** Stands for a variable until it gets its number. No literal holds this sign, since it is escaped there. */
export function variableFor(index: number): string {
  return `§${index}`;
}

const variables = /§\d+/g;
const junctionOfNames = /^(\((?:and|or) )(?:(?:§\d+|\(not §\d+\)) ?)+\)$/;

/** About the bytes of a variable's declaration, and of each use. */
const declaration = 10;
const reference = 4;

/** Without the parentheses that an argument needs. */
export function bare(code: string): string {
  return code.startsWith("(") && code.endsWith(")") ? code.slice(1, -1) : code;
}

export function listing(lines: readonly Line[]): string {
  const uses = countUses(lines);
  const spellings = new Map<string, string>();
  let declared = 0;
  const spell = (variable: string): string => {
    const spelling = spellings.get(variable) ?? `$${++declared}`;
    spellings.set(variable, spelling);
    return spelling;
  };
  const called = new Set<Routine>();
  const body = lines.flatMap((line) => {
    if (line.is === "verbatim") return line.text;
    const times = "variable" in line ? (uses.get(line.variable) ?? 0) : 1;
    if (times === 0) return [];
    const text = spelt(line.text, spell);
    if (line.is !== "value") {
      for (const [, name] of text.matchAll(/\{\{template `(\w+)`/g)) if (isRoutine(name)) include(name, called);
      return text;
    }
    if (needsVariable(text, times)) return `{{${spell(line.variable)}:=${bare(text)}}}`;
    spellings.set(line.variable, text);
    return [];
  });
  return `${[...[...called].map((routine) => routines[routine].definition), ...body].join("\n")}\n`;
}

/** Each lookup gives a copy of its own, and routines leave notes in the one that they are given. */
function needsVariable(code: string, uses: number): boolean {
  return uses > 1 && (code.includes("(lookup ") || (uses - 1) * code.length > declaration + uses * reference);
}

/** An `and` that is written out among the operands of another joins them, and so does an `or`. */
function spelt(text: string, spell: (variable: string) => string): string {
  const [, start] = junctionOfNames.exec(text) ?? [];
  return text.replace(variables, (variable, index: number) => {
    const spelling = spell(variable);
    const joins = start !== undefined && spelling.startsWith(start) && !text.endsWith("(not ", index);
    return joins && spelling.endsWith(")") ? spelling.slice(start.length, -1) : spelling;
  });
}

/** From the end, so that a line which is left out uses nothing. */
function countUses(lines: readonly Line[]): Map<string, number> {
  const uses = new Map<string, number>();
  for (const line of lines.toReversed()) {
    if (line.is === "verbatim" || ("variable" in line && !uses.has(line.variable))) continue;
    for (const variable of line.text.match(variables) ?? []) uses.set(variable, (uses.get(variable) ?? 0) + 1);
  }
  return uses;
}

function include(routine: Routine, called: Set<Routine>): void {
  if (called.has(routine)) return;
  called.add(routine);
  for (const needed of routines[routine].needs) include(needed, called);
}
