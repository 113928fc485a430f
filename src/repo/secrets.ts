// Finds secrets by their look and by the keys above them, without parsing, since the file may not parse.
import type { Path } from "../base/json.ts";
import type { SourceFile } from "../base/place.ts";
import { closest } from "../base/words.ts";
import { lineOf } from "./position.ts";

export const mask = "********";

const secretWord =
  /passw(or)?d|passphrase|secret$|secret_?(access_?)?key|token$|private.?key|api.?key|dockerconfig|kubeconfig$|^(auths?|pass|pwd?|psk|data|stringdata|tls\.key)$/i;
const oftenMisspelt = ["password", "pullSecret", "stringData"];

export function isSecretKey(key: string): boolean {
  if (/(Ref|Names?)$/.test(key)) return false;
  return secretWord.test(key) || (key.length > 5 && key.length < 14 && closest(key, oftenMisspelt) !== undefined);
}

/** Whether the value at this path must never be shown. */
export function isSecretPath(path: Path): boolean {
  return path.some((key) => typeof key === "string" && isSecretKey(key));
}

/** Text without the login in any URL. */
export function maskLogins(text: string): string {
  return text.replace(urlLogin, mask);
}

export type Range = readonly [from: number, to: number];

/** After `user:` anything may follow, spaces too, unless it is a port. */
const urlLogin =
  /(?:(?<=:\/\/)[^\s"'/:@[]{1,100}:(?!\d+(?:\/[^\s@]*)?[\s"',:])(?:(?!:\/\/).){0,200}|(?<=:\/\/)[^\s"']{1,300}|(?<![^\s"'])[^\s"':@/]{1,100}:(?!\/\/)[^\s"']{1,200})(?=@(?!sha256:))/g;
const encodedRun = /(?<![^\s"',=])(?=[\w+/]*[a-z])(?=[\w+/]*[A-Z])(?=[\w+/]*\d)[A-Za-z0-9+/]{44,}=*/g;
const keyAndGap = /(?<![\w./-])([\w./-]+)\\?["']?(\s*[:=]\s*|\s+)/g;
const leadingKey = /^[\s#-]*["']?([\w./-]+)["']?\s*:(\s+|$)/;

/** The parts of a line that may be secret, by their offsets in `text`, which is the start of that line. */
export function secretRanges(file: SourceFile, line: number, text: string): Range[] {
  const indent = text.length - text.trimStart().length;
  if (/\.[ct]sv$/i.test(file.path)) return /pass|secret|token|pwd/i.test(file.text) ? [[0, text.length]] : [];
  const above = isInPrivateKey(file, line) ? "text" : secretAbove(file, line);
  if (above) return [[(above === "map" && leadingKey.exec(text)?.[0].length) || indent, text.length]];
  const ranges: Range[] = [...text.matchAll(urlLogin), ...text.matchAll(encodedRun)].map((match) => [
    match.index,
    match.index + match[0].length,
  ]);
  for (const { 0: whole, 1: key = "", 2: gap = "", index } of text.matchAll(keyAndGap)) {
    const start = index + whole.length;
    const isKey = gap.trim() !== "" || index === indent;
    if (isKey && isSecretKey(key)) ranges.push([start, valueEnd(text, start)]);
  }
  const anchor = /&([\w-]+)\s+/.exec(text);
  if (anchor && isAliasedAsSecret(file, anchor[1] ?? "")) ranges.push([anchor.index + anchor[0].length, text.length]);
  return ranges;
}

/** A simple value in a flow map ends at the next key. Anything else may run to the end of the line. */
function valueEnd(text: string, start: number): number {
  if (!/^[\s-]*([\w./-]+:\s*)?[[{]/.test(text.slice(0, start))) return text.length;
  const value = /^("[^"\\]*"|'[^']*'|[^"'{[,]+)(?=, +[\w-]+: )/.exec(text.slice(start));
  return value ? start + value[0].length : text.length;
}

function isAliasedAsSecret(file: SourceFile, anchor: string): boolean {
  const uses = file.text.matchAll(new RegExp(`([\\w.-]{1,60})["']?: +\\*${anchor}(?![\\w-])`, "g"));
  return [...uses].some(([, key = ""]) => isSecretKey(key));
}

function isInPrivateKey(file: SourceFile, line: number): boolean {
  if (!file.text.includes("PRIVATE KEY-----")) return false;
  for (let number = line - 1; number >= 1; number--) {
    const fence = /-----(BEGIN|END) [A-Z ]*PRIVATE KEY-----\s*$/.exec(lineOf(file, number).slice(0, 1000));
    if (fence) return fence[1] === "BEGIN";
  }
  return false;
}

/** Whether the line lies under a secret key: in a map of secrets, or in the rest of a secret text. */
function secretAbove(file: SourceFile, line: number): "map" | "text" | undefined {
  const own = lineOf(file, line);
  let indent = own.search(/\S|$/);
  const opener = /^\s*(\w+):\s*$/.exec(line > 1 ? lineOf(file, line - 1).slice(0, 300) : "");
  if (opener && indent <= opener[0].search(/\S/) && isSecretKey(opener[1] ?? "")) return "map";
  // A wrongly indented part of a secret text has lost its place under its key.
  let isStray = !leadingKey.test(own.slice(0, 300)) && !/^\s*- /.test(own);
  let found: "map" | "text" | undefined;
  let inText = false;
  for (let number = line - 1; number >= 1 && (indent > 0 || isStray); number--) {
    const text = lineOf(file, number).slice(0, 1000);
    const key = leadingKey.exec(text);
    const depth = text.search(/[^\s-]/);
    if (!key || text[depth] === "#" || (depth >= indent && !isStray)) continue;
    const rest = text.slice(key[0].length);
    inText ||= /^[^#{]/.test(rest);
    const opensSecret =
      rest.startsWith("{") && [...rest.matchAll(keyAndGap)].some(([, inner = ""]) => isSecretKey(inner));
    if (isSecretKey(key[1] ?? "") || opensSecret) found = inText ? "text" : "map";
    [indent, isStray] = [depth, false];
  }
  return found;
}
