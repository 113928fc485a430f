// A file's secrets are found once, as it is read. A traced value knows the place of each of its parts, so a secret
// stays one under any other key and inside any other text, and a finding knows the secrets of the file that it is about.
import type { Finding } from "../finding.ts";
import { isWithin, type Json } from "../json.ts";
import type { Place, SourceFile } from "../place.ts";
import type { Traced } from "../traced.ts";
import { type Concealed, conceal, type FoundSecret } from "./find.ts";
import { maskText } from "./text.ts";

export interface WrittenSecret extends FoundSecret {
  readonly at: Place;
}

const inFiles = new WeakMap<SourceFile, readonly WrittenSecret[]>();

/** For the reader of a file, with its documents in order. */
export function noteSecrets(file: SourceFile, documents: readonly Json[]): void {
  const found = documents.flatMap((value, document) =>
    conceal(value).secrets.map((secret) => ({ ...secret, at: { file, document, path: secret.path } })),
  );
  if (found.length > 0) inFiles.set(file, found);
}

/** None for a file that does not parse. */
export function secretsOfFile(file: SourceFile): readonly WrittenSecret[] {
  return inFiles.get(file) ?? [];
}

/** A plain word, such as `admin`, is in other texts by chance, and hiding it there would give it away. */
function isDistinctive(text: string): boolean {
  return text.length >= 7 && !/^[a-z-]{0,19}$/.test(text);
}

/** The secrets that a value from this place could repeat. */
export function secretsNear({ file, document = 0, path }: Place): string[] {
  const isHere = ({ at }: WrittenSecret): boolean => at.document === document && isWithin(path, at.path);
  return secretsOfFile(file)
    .filter((secret) => isDistinctive(secret.text) || isHere(secret))
    .map(({ text }) => text);
}

/** As `conceal`, with what was found in the files that the value's parts come from. */
export function concealTraced(traced: Traced<Json>): Concealed {
  return conceal(traced.value, (path, text) => secretsNear(traced.locate(path)).filter((one) => text.includes(one)));
}

/** The same finding, unless its words quote a secret. */
export function withoutSecrets<F extends Finding>(finding: F): F {
  const { message, hint, related } = finding;
  const known = [finding, ...(related ?? [])].flatMap(({ at }) => secretsNear(at));
  const safe = (text: string): string => maskText(text, known);
  const texts = [message, hint, ...(related ?? []).map((other) => other.message)];
  if (texts.every((text) => safe(text) === text)) return finding;
  const others = related?.map((other) => ({ ...other, message: safe(other.message) }));
  return { ...finding, message: safe(message), hint: safe(hint), related: others };
}
