// Secrets inside a text that has no structure, or whose structure cannot be read.
import { isHarmless, isListed, isSecretUnder, substitution } from "./keys.ts";

export const hidden = "(secret)";

export interface Span {
  readonly from: number;
  readonly to: number;
  /** For a message, as in "a private key". It never quotes the value. */
  readonly what: string;
}

/** After `user:` anything may follow, slashes and spaces too, unless it is a port. */
const urlLogin =
  /(?<=:\/\/)(?:[^\s"'/:@[]{0,100}:(?!\d+(?:\/[^\s@]*)?[\s"',:])(?:(?!:\/\/).){0,2000}|[^/\s"]+)(?=@(?!sha256:))/g;

const shapes: readonly (readonly [what: string, RegExp])[] = [
  ["a private key", /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?:\s|\\+n)*\w[^]*?(?:-----END [A-Z ]+-----|$)/g],
  ["a token", /\b(?:gh[pousr]_|github_pat_|glpat-|xox[abpr]-|sha256~|hvs\.)[\w-]{20,}/g],
  ["a token", /\beyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}/g],
  ["a token", /(?<=\b(?:Bearer|Basic) )(?=[\w.~+/-]{0,200}\d)[\w.~+/-]{12,}=*/g],
  ["a password's hash", /\$(?:2[aby]|apr1|[156y])\$[\w./$=]{20,}/g],
  ["a password", /(?<=(?:^|\s)[\w.-]{0,80}password:)[^\s/$(]\S*/gi],
  ["a webhook's token", /(?<=hooks\.slack\.com\/services\/|\.webhook\.office\.com\/)[\w/@-]+/g],
  ["a login", /(?<=(?:--user|--creds|--proxy-user|\bcurl .{0,200}-u)[ =]["']?)[\w.@-]+:(?![$\d])[^\s"']+/g],
];

/** Each ends where a value starts. Its first group is the key. */
const quotedKey = /(?<=["'])([\w.-]{1,80})\\*["']\s*:\s*(?=\\*["'])/g;
const assignedKey = /(?<![\w.-])([\w.-]{1,80}) {0,30}= ?(?!=)/g;
const flag = /(?<![\w-])--([\w-]{1,80}) +(?![-<>|])/g;
const leadingKey = /^[ \t#-]{0,200}["']?([\w./-]{1,80})["']?: +/gm;
const element = /<([\w.-]{1,80})>(?=[^<\n]+<\/)/g;
/** An operator quotes a map as Go prints it, and YAML with its line ends or with `\n` for them. */
const printedKey = /(?<=[[{ ])([\w.-]{1,80}):(?=[^\s/])/g;
const indentedKey = /(?:\n|\\n)[ -]{0,200}([\w.-]{1,80}): /g;
const commentedKey = /^[ \t]{0,200}#[ #-]{0,200}([\w./-]{1,80}): +(?=\S+$)/gm;

/** In a sentence, a word before a colon is no key. The keys of documents have been judged where they stand. */
const keysIn = {
  sentence: [assignedKey, flag, quotedKey, element],
  lines: [assignedKey, flag, quotedKey, element, leadingKey],
  message: [assignedKey, flag, quotedKey, element, printedKey, indentedKey],
  documents: [assignedKey, flag, element, commentedKey],
};

/** In order, and none overlapping. */
export function secretSpans(text: string, form: keyof typeof keysIn = "sentence"): Span[] {
  // What a template reads is named inside it, so the search must not look there.
  const plain = text.replace(substitution, (found) => `$(${"X".repeat(found.length - 3)})`);
  return joined([
    ...logins(plain),
    ...(form === "lines" ? valuesOfSecrets(plain) : []),
    ...shapes.flatMap(([what, shape]) =>
      Array.from(plain.matchAll(shape), ({ 0: found, index }) => ({ from: index, to: index + found.length, what })),
    ),
    ...keysIn[form].flatMap((key) => [...valuesAfter(key, plain)]),
  ]);
}

function* logins(text: string): Iterable<Span> {
  for (const { 0: login, index } of text.includes("@") ? text.matchAll(urlLogin) : []) {
    const to = index + login.length;
    const password = login.slice(login.indexOf(":") + 1);
    // A user alone is often a token, but not for SSH, nor where the path names the same user.
    const isUser = login === "git" || text.endsWith("ssh://", index) || text.slice(to, to + 300).includes(`/${login}/`);
    if (!isHarmless(password) && !(password === login && isUser)) yield { from: index, to, what: "a login in a URL" };
  }
}

/** In YAML that does not parse: all that is indented under the `data` or `stringData` of a Secret. */
function* valuesOfSecrets(text: string): Iterable<Span> {
  const kinds = [...text.matchAll(/^[ -]*kind: ["']?(Secret|ConfigMap)\b/gm)];
  for (const { 0: block, index } of kinds.length > 0 ? text.matchAll(dataBlock) : []) {
    const [, kind] = kinds.findLast((each) => each.index < index) ?? kinds[0] ?? [];
    for (const { 0: line, 1: value = "", index: offset } of kind === "Secret" ? block.matchAll(entry) : []) {
      const to = index + offset + line.length;
      if (!isHarmless(value.replace(/^["'|>+-]+|["']$/g, ""))) yield { from: to - value.length, to, what: "a Secret" };
    }
  }
}

const dataBlock = /^( *)(?:data|stringData):.*(?:\r?\n\1 .*)+/gm;
const entry = /\n +(?:[\w.-]+:(?: +|$))?(.*)/gm;

function* valuesAfter(pattern: RegExp, text: string): Iterable<Span> {
  let judged = 0;
  for (const { 0: lead, 1: key = "", index } of text.matchAll(pattern)) {
    if (index < judged || !isListed(key)) continue;
    const ownsLine = index === 0 || text[index - 1] === "\n" || pattern === indentedKey;
    const end = pattern === element ? /</g : ownsLine ? /\r?$|\\n/gm : /[\s&;"']|\\n|$/g;
    const [from, to] = extentOfValue(text, index + lead.length, end);
    const value = text.slice(from, to);
    // Keys inside a long value are passed over, or each would be followed to the same far end.
    if (value.length > 2000) judged = to;
    // A script computes what it assigns.
    const isCode = pattern !== quotedKey && /^([$`<]|[\w.]+[([]|[|>][+-]?$|[{[]\s*$)/.test(value);
    if (!isCode && isSecretUnder(key, value)) yield { from, to, what: `the value of ${key}` };
  }
}

function extentOfValue(text: string, start: number, unquotedEnd: RegExp): [from: number, to: number] {
  const [quote] = /^\\*["']/.exec(text.slice(start, start + 20)) ?? [];
  const from = start + (quote?.length ?? 0);
  const end = quote ? new RegExp(`(?<!\\\\)${quote.replaceAll("\\", "\\\\")}|$`, "gm") : unquotedEnd;
  end.lastIndex = from;
  return [from, end.exec(text)?.index ?? text.length];
}

function joined(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1);
    if (last && span.from <= last.to) result[result.length - 1] = { ...last, to: Math.max(last.to, span.to) };
    else result.push(span);
  }
  return result;
}

/** The text with something else in place of each span. */
export function replaceSpans(
  text: string,
  spans: readonly Omit<Span, "what">[],
  by: (secret: string) => string,
): string {
  const parts = spans.map(
    ({ from, to }, index) => text.slice(spans[index - 1]?.to ?? 0, from) + by(text.slice(from, to)),
  );
  return parts.join("") + text.slice(spans.at(-1)?.to ?? 0);
}

/** Where a text quotes one of these secrets: plain, escaped as in JSON, or in base64. */
export function quotedSpans(text: string, secrets: readonly string[]): Span[] {
  const escaped = (secret: string): string => JSON.stringify(secret).slice(1, -1);
  const forms = secrets.flatMap((secret) => [
    secret.trim(),
    escaped(secret),
    escaped(escaped(secret)),
    Buffer.from(secret).toString("base64"),
  ]);
  const spans: Span[] = [];
  for (const form of new Set(forms.filter(({ length }) => length > 3))) {
    for (let from = text.indexOf(form); from >= 0; from = text.indexOf(form, from + form.length))
      spans.push({ from, to: from + form.length, what: "a secret" });
  }
  return joined(spans);
}

/** A message without what looks secret, and without these secrets: a server's error can quote its input. */
export function maskText(text: string, secrets: readonly string[] = []): string {
  return replaceSpans(text, joined([...quotedSpans(text, secrets), ...secretSpans(text, "message")]), () => hidden);
}
