// Spells a user's value in a template.
import type { Json } from "../../base/json.ts";

/**
 * What must not appear even inside a string literal, because ACM looks for it before parsing: `{{` (as `{{hub`),
 * `$ocm_encrypted:` and `autoindent`. The rest would be changed by a YAML parser.
 */
const unsafe = /(?<=\{)\{|\$(?=ocm_)|a(?=utoindent)|[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** As JSON, which for a text is Go's spelling too. */
export function escaped(value: Json): string {
  return JSON.stringify(value).replace(unsafe, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function literal(value: string | number | boolean | null): string {
  if (typeof value === "string") return textLiteral(value);
  // Go would take its digits for an integer, and refuse one that is too large.
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) return value.toExponential();
  return value === null ? "nil" : String(value);
}

/** Between backticks where it can be: the hub stores a Policy as JSON, in which each quote takes two bytes. */
function textLiteral(text: string): string {
  if (!/[^ -_a-~]|\{\{|\$ocm_|autoindent/.test(text)) return `\`${text}\``;
  // Go refuses half of a surrogate pair.
  return escaped(text.replace(/\p{Surrogate}/gu, "\ufffd"));
}
