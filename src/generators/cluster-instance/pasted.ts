// The operator pastes values between quotes in YAML without escaping them, and then parses the result.
import { load } from "js-yaml";
import type { Traced } from "../../base/traced.ts";
import { refuse } from "./refusal.ts";

/** One line break becomes a space, and n in a row become n-1. The blanks around them go. */
function fold(text: string): string {
  const [first = "", ...rest] = text.split(/\r\n?|\n/);
  if (rest.length === 0) return first;
  let folded = first.trimEnd();
  let breaks = 0;
  for (const [index, line] of rest.entries()) {
    const isLast = index === rest.length - 1;
    const content = isLast ? line.trimStart() : line.trim();
    if (content === "" && !isLast) breaks++;
    else [folded, breaks] = [folded + ("\n".repeat(breaks) || " ") + content, 0];
  }
  return folded;
}

export function inSingleQuotes(field: string, text: Traced<string | undefined>): string {
  const value = text.value ?? "";
  if (value.replaceAll("''", "").includes("'")) {
    refuse(text, `${field} has a ' character, which breaks the operator's templates`, "write it as \\u0027");
  }
  return fold(value).replaceAll("''", "'");
}

export function inDoubleQuotes(field: string, text: Traced<string | undefined>): string {
  const folded = fold(text.value ?? "");
  if (!/["\\]/.test(folded)) return folded;
  try {
    return String(load(`"${folded.replaceAll("\n", "\\n")}"`));
  } catch {
    return refuse(text, `${field} has a " or \\ character, which breaks the operator's templates`, "remove it");
  }
}
