// Where a file's text is secret. It may not parse, so lines are also judged by their look and by the keys above them.
import type { Path } from "../base/json.ts";
import type { Place, SourceFile } from "../base/place.ts";
import { mayHoldSecret } from "../base/secrets/keys.ts";
import { secretsNear, secretsOfFile } from "../base/secrets/read.ts";
import { quotedSpans, secretSpans } from "../base/secrets/text.ts";
import { lineOf, nodeAt, positionOf, startOfLine } from "./position.ts";

export const mask = "********";

/** Whether the value at this path of a file with mistakes must never be shown. */
export function isSecretPath(path: Path): boolean {
  return path.some((key) => typeof key === "string" && mayHoldSecret(key));
}

/** Its line, or a line of its own above, says that what looks like a secret there is none. */
export function isDeclaredPublic(place: Place): boolean {
  if (!place.file.text.includes("slipway-not-secret")) return false;
  const { line } = positionOf(place);
  const above = line > 1 ? lineOf(place.file, line - 1) : "";
  return /(^|\s)#.*slipway-not-secret/.test(lineOf(place.file, line)) || /^\s*#.*slipway-not-secret/.test(above);
}

export type Range = readonly [from: number, to: number];

/** Wider than in a value, since a mistake may have taken the scheme or the host away. */
const login = /(?:(?<=:\/\/)[^\s"']{1,300}|(?<![^\s"'])[^\s"':@/]{1,100}:(?!\/\/)[^\s"']{1,200})(?=@(?!sha256:))/g;
const dataUrl = /(?<=\bdata:[^\s,"]{0,60},)[^\s"]+/g;
const encodedRun = /(?<![^\s"',=])(?=[\w+/]*[a-z])(?=[\w+/]*[A-Z])(?=[\w+/]*\d)[A-Za-z0-9+/]{44,}=*/g;
const keyAndGap = /(?<![\w./-])([\w./-]+)\\?["']?(\s*[:=]\s*|\s+)/g;
const leadingKey = /^[\s#-]*["']?([\w./-]+)["']?\s*:(\s+|$)/;

/** The parts of a line that may be secret, by their offsets in `text`, which is the start of that line. */
export function secretRanges(file: SourceFile, line: number, text: string): Range[] {
  const indent = text.length - text.trimStart().length;
  if (/\.[ct]sv$/i.test(file.path)) return /pass|secret|token|pwd/i.test(file.text) ? [[0, text.length]] : [];
  const above = isInPrivateKey(file, line) ? "text" : secretAbove(file, line);
  const found = foundIn(file, line, text);
  if (above) return [...found, [(above === "map" && leadingKey.exec(text)?.[0].length) || indent, text.length]];
  const looks = [login, dataUrl, encodedRun].flatMap((look) => [...text.matchAll(look)]);
  const ranges = [...found, ...looks.map(({ 0: whole, index }): Range => [index, index + whole.length])];
  for (const { 0: whole, 1: key = "", 2: gap = "", index } of text.matchAll(keyAndGap)) {
    const start = index + whole.length;
    const isKey = gap.trim() !== "" || index === indent;
    if (isKey && (mayHoldSecret(key) || (key === "value" && isNamedAsSecret(file, line))))
      ranges.push([start, valueEnd(text, start)]);
  }
  const anchor = /&([\w-]+)\s+/.exec(text);
  if (anchor && isAliasedAsSecret(file, anchor[1] ?? "")) ranges.push([anchor.index + anchor[0].length, text.length]);
  return ranges;
}

/** What the line has of the secrets that were found as its file was read, and what looks like one in any text. */
function foundIn(file: SourceFile, line: number, text: string): Range[] {
  const start = startOfLine(file, line);
  const written = secretsOfFile(file).flatMap((secret): Range[] => {
    const node = nodeAt(secret.at)?.value;
    if (!node || node.end <= start || node.start >= start + text.length) return [];
    const [from, to] = [Math.max(0, node.start - start), Math.min(text.length, node.end - start)];
    const own = text.slice(from, to);
    const index = own.indexOf(secret.text);
    const isOnce = index >= 0 && index === own.lastIndexOf(secret.text);
    return isOnce ? [[from + index, from + index + secret.text.length]] : [[from + own.search(/\S|$/), to]];
  });
  const spans = [...secretSpans(text), ...quotedSpans(text, secretsNear({ file, path: [] }))];
  return [...written, ...spans.map(({ from, to }): Range => [from, to])];
}

/** As a variable of a container is, by a `name` beside its `value`. */
function isNamedAsSecret(file: SourceFile, line: number): boolean {
  const near = [-2, -1, 0, 1].map((offset) => lineOf(file, Math.max(1, line + offset)).slice(0, 1000)).join("\n");
  return [...near.matchAll(/\bname\W+([\w.-]+)/g)].some(([, name = ""]) => mayHoldSecret(name));
}

/** A simple value in a flow map ends at the next key. Anything else may run to the end of the line. */
function valueEnd(text: string, start: number): number {
  if (!/^[\s-]*([\w./-]+:\s*)?[[{]/.test(text.slice(0, start))) return text.length;
  const value = /^("[^"\\]*"|'[^']*'|[^"'{[,]+)(?=, +[\w-]+: )/.exec(text.slice(start));
  return value ? start + value[0].length : text.length;
}

function isAliasedAsSecret(file: SourceFile, anchor: string): boolean {
  const uses = file.text.matchAll(new RegExp(`([\\w.-]{1,60})["']?: +\\*${anchor}(?![\\w-])`, "g"));
  return [...uses].some(([, key = ""]) => mayHoldSecret(key));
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
  if (opener && indent <= opener[0].search(/\S/) && mayHoldSecret(opener[1] ?? "")) return "map";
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
      rest.startsWith("{") && [...rest.matchAll(keyAndGap)].some(([, inner = ""]) => mayHoldSecret(inner));
    if (mayHoldSecret(key[1] ?? "") || opensSecret) found = inText ? "text" : "map";
    [indent, isStray] = [depth, false];
  }
  return found;
}
