// Keeps one term for all that are alike, so that what a chain says twice is known to be the same.
import { type Code, Term } from "./code.ts";

export class Terms {
  /** By a hash of the head and the operands. */
  private readonly known = new Map<number, Term[]>();
  private lastId = 0;

  /** The first term that was like this one. */
  distinct(term: Term): Term {
    if (term.id !== 0 || term.form === "word") return term;
    const { head, operands } = term;
    let hash = typeof head === "string" ? hashOf(head) : head.length;
    for (let index = 0; index < operands.length; index++) {
      const operand = operands[index];
      if (operand instanceof Term) operands[index] = this.distinct(operand);
      // It stays small enough for V8 to keep as an integer.
      hash = (hash * 8191 + hashOf(operands[index])) & 0x3fffffff;
    }
    const candidates = this.known.get(hash);
    for (const other of candidates ?? []) if (isAlike(other, term)) return other;
    if (candidates) candidates.push(term);
    else this.known.set(hash, [term]);
    return this.unique(term);
  }

  /** It is taken for no other term, and no other for it. */
  unique(term: Term): Term {
    term.id = ++this.lastId;
    return term;
  }
}

/** Texts mostly differ in their length or at their end, as names with a number do. */
function hashOf(code: Code | undefined): number {
  if (code instanceof Term) return code.id;
  if (typeof code !== "string") return Number(code) | 0;
  let hash = code.length;
  for (let index = Math.max(0, code.length - 3); index < code.length; index++)
    hash = hash * 31 + code.charCodeAt(index);
  return hash;
}

function isAlike(one: Term, other: Term): boolean {
  if (one.head !== other.head || one.form !== other.form || one.operands.length !== other.operands.length) return false;
  return one.operands.every((operand, index) => operand === other.operands[index]);
}
