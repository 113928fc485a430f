import { distance } from "fastest-levenshtein";

/** `1 cluster`, `2 clusters`. */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function joinWords(words: readonly string[], conjunction: "and" | "or" = "and"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}

export function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** With a capital and a full stop. */
export function sentence(clause: string): string {
  return clause.replace(/^./, (first) => first.toUpperCase()).replace(/[^.?]$/, "$&.");
}

/** The candidate that `word` is most likely a misspelling of. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(word.length / 3)) + 1;
  for (const candidate of candidates) {
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < bestDistance) [best, bestDistance] = [candidate, edits];
  }
  return best;
}

/** `did you mean east?`, if the word is near a candidate. */
export function didYouMean(word: string, candidates: Iterable<string>): string | undefined {
  const near = closest(word, candidates);
  return near && `did you mean ${near}?`;
}

/** The message, followed by that question if there is one. */
export function withGuess(message: string, word: string, candidates: Iterable<string>): string {
  const question = didYouMean(word, candidates);
  return question ? `${message}; ${question}` : message;
}

/** Text from a user or a hub, on one line and unable to drive a terminal. */
export function printable(text: string): string {
  return text.replace(/[\r\n\t]+/g, " ").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}
