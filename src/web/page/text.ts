/** Messages are written to follow a colon; alone they want a capital and a full stop. */
export function sentence(message: string): string {
  const text = message.trim().replace(/^[a-z]+(?=[ ,;])/, (word) => word.charAt(0).toUpperCase() + word.slice(1));
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** The hub's word is not enough to make a link: it could be a `javascript:` URL. */
export function webAddress(text: string | null | undefined): string | undefined {
  return text && /^https?:\/\/\S+$/i.test(text) ? text : undefined;
}

/** Facts as `matcher` reads them. */
export function searchable(facts: readonly (string | null | undefined)[]): string {
  return `\n${facts.join("\n").toLowerCase()}\n`;
}

/** Every word of a search must be somewhere in the text. `tier=dev` must be a whole label, and `tier=` a whole key. */
export function matcher(search: string | null, { hasLabels = true } = {}): (text: string) => boolean {
  const words = (search ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const sought = words.map((word) =>
    hasLabels && word.includes("=") ? `\n${word}${word.endsWith("=") ? "" : "\n"}` : word,
  );
  return (text) => sought.every((part) => text.includes(part));
}

/** Sorts with numbers in their order: `edge-2` before `edge-10`, and 4.9 before 4.20. Intl.Collator starts slowly. */
export function naturalKey(text: string): string {
  return text.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, "0"));
}

export function labelTexts(labels: Readonly<Record<string, string>>): string[] {
  return Object.entries(labels).map(([key, value]) => `${key}=${value}`);
}
