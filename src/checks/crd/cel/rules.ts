import { EvaluationError } from "@marcbachmann/cel-js";
import type { Path } from "../../../base/json.ts";
import { oncePer } from "../../../base/remember.ts";
import type { CelRule } from "../schema.ts";
import { celEnvironment } from "./environment.ts";
import { RuleFailure } from "./library.ts";

interface Outcome {
  /** Below the value that the rule is on. */
  readonly path: Path;
  readonly message: string;
  readonly unchecked?: boolean;
}

/** "update" is a rule that compares with the old object, and so does not apply to a creation. */
type Program = ((context: { self: unknown }) => unknown) | "update" | "unsupported";

const programOf = oncePer(({ rule, optionalOldSelf }: CelRule) => compile(rule, optionalOldSelf));
/** The library's own are laxer than Go's, and cannot be replaced under their names. */
const stricter = new Map([
  ["matches", "matchesRe2"],
  ["int", "strictInt"],
]);
/** Strings come first, so that nothing inside one is taken for code. */
const token =
  /[rR](?:"[^"]*"|'[^']*')|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?<![\w.])oldSelf\b|\b(?:matches|int)(?=\s*\()/gs;
/** Errors that the server's CEL raises too. Any other may be our library's own shortcoming. */
const realErrors =
  /^no_such_key$|index_out_of|conversion_error$|by_zero$|overflow$|^invalid_(duration|timestamp)$|^optional_value/;

/** Undefined when the rule holds. */
export function judge(rule: CelRule, selfOf: () => unknown): Outcome | undefined {
  const program = programOf(rule);
  if (program === "update") return undefined;
  if (program === "unsupported") return notChecked(rule);
  try {
    const self = selfOf();
    return program({ self }) === true ? undefined : { path: pathOf(rule), message: complaint(rule, self) };
  } catch (error) {
    const code = error instanceof EvaluationError ? error.code : "";
    if (!(error instanceof RuleFailure) && !realErrors.test(code)) return notChecked(rule);
    const missing = code === "no_such_key" ? /: (\w+)/.exec((error as Error).message)?.[1] : undefined;
    return { path: [], message: `${complaint(rule)}${missing ? ` (the rule needs ${missing} to be set)` : ""}` };
  }
}

function compile(expression: string, optionalOldSelf = false): Program {
  let usesOldSelf = false;
  const source = expression.replace(token, (found) => {
    if (found !== "oldSelf") return stricter.get(found) ?? found;
    usesOldSelf = true;
    return "optional.none()";
  });
  if (usesOldSelf && !optionalOldSelf) return "update";
  try {
    const program = celEnvironment().parse(source);
    return program.check().valid ? program : "unsupported";
  } catch {
    return "unsupported";
  }
}

function notChecked({ rule }: CelRule): Outcome {
  return { path: [], message: `the rule ${oneLine(rule)} was not checked`, unchecked: true };
}

function complaint({ rule, message, messageExpression }: CelRule, self?: unknown): string {
  const computed = messageExpression && self !== undefined ? computedMessage(messageExpression, self) : undefined;
  return oneLine(computed || message || `must satisfy ${rule}`);
}

function computedMessage(expression: string, self: unknown): string | undefined {
  const program = compile(expression);
  try {
    return typeof program === "function" ? String(program({ self })) : undefined;
  } catch {
    return undefined;
  }
}

/** `.spec.name`, or `.labels['a.b']`. */
function pathOf({ fieldPath = "" }: CelRule): Path {
  return [...fieldPath.matchAll(/\.([^.[]+)|\['(.*?)'\]/g)].map(([, plain, quoted]) => plain ?? quoted ?? "");
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
