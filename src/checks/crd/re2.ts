// A CRD's patterns are RE2, which JavaScript reads a little differently and may take exponential time over.
import { limitBacktracking } from "../../base/v8-flags.ts";

limitBacktracking(true);

const spaces = String.raw`\t\n\f\r `;
const posixClasses: Readonly<Record<string, string>> = {
  alnum: "0-9A-Za-z",
  alpha: "A-Za-z",
  ascii: String.raw`\x00-\x7f`,
  blank: String.raw`\t `,
  cntrl: String.raw`\x00-\x1f\x7f`,
  digit: "0-9",
  graph: "!-~",
  lower: "a-z",
  print: " -~",
  punct: String.raw`!-\/:-@\[-\x60{-~`,
  space: String.raw`\t-\r `,
  upper: "A-Z",
  word: String.raw`\w`,
  xdigit: "0-9A-Fa-f",
};
const outsideClasses: Readonly<Record<string, string>> = {
  "\\A": "^",
  "\\z": "$",
  "\\s": `[${spaces}]`,
  "\\S": `[^${spaces}]`,
  "(?P<": "(?<",
};
const token = /\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\\p[A-Z]|\\.|\(\?P<|\./gs;
const compiled = new Map<string, RegExp | undefined>();

/** Undefined for a pattern that cannot be put into JavaScript. */
export function compileRe2(pattern: string): RegExp | undefined {
  if (!compiled.has(pattern)) compiled.set(pattern, translate(pattern));
  return compiled.get(pattern);
}

function translate(pattern: string): RegExp | undefined {
  const [prefix = "", flags = ""] = /^\^?\(\?([ims]+)\)/.exec(pattern) ?? [];
  const body = (prefix.startsWith("^") ? "^" : "") + pattern.slice(prefix.length);
  if (/\\Q|\\x\{|\[:\^/.test(body)) return undefined;
  const source = body.replace(token, (found) => {
    if (found === ".") return flags.includes("s") ? "." : String.raw`[^\n]`;
    return outsideClasses[found] ?? (found.startsWith("[") ? translateClass(found) : braced(found));
  });
  try {
    // The linear-time engine does not take the `u` flag, so only a pattern with a Unicode class gets it.
    return new RegExp(source, /\\p\{/i.test(source) ? `${flags}u` : flags);
  } catch {
    return undefined;
  }
}

function translateClass(found: string): string {
  const inner = found.replace(/^(\[\^?)\]/, "$1\\]");
  return inner.replace(/\[:(\w+):\]|\\p[A-Z]|\\./gs, (part, name: string | undefined) => {
    if (name) return posixClasses[name] ?? part;
    return part === "\\s" ? spaces : braced(part);
  });
}

function braced(part: string): string {
  return part.replace(/^\\p([A-Z])$/, "\\p{$1}");
}
