// Mistakes that the parser reports only by their effect, often on another line, or does not report at all.
import { EVENT_ID, type Event, SCALAR_STYLE } from "js-yaml";

export interface Cause {
  readonly offset: number;
  readonly message: string;
  readonly hint: string;
}

const noBreakSpace = {
  message: "this is a non-breaking space, which YAML takes for a letter",
  hint: "replace the non-breaking spaces with ordinary ones, or quote text that needs one",
};

const causesInFile: readonly (readonly [RegExp, Omit<Cause, "offset">])[] = [
  [
    /^<{7} /m,
    { message: "the file has an unresolved merge conflict", hint: "keep one side, and remove Git's markers" },
  ],
  [
    /^(```|~~~)/m,
    { message: "this line is a Markdown code fence", hint: "keep only the YAML between the fences, and remove them" },
  ],
];

const hintsForLine: readonly (readonly [RegExp, string])[] = [
  [/^ *\t/, "indent with spaces, not tabs"],
  [/\u00a0/, "replace the non-breaking spaces on this line with ordinary ones"],
  [/[\u2018\u2019\u201c\u201d]/, "replace the curly quotes with straight ones"],
  [/\{\{/, "quote a value that starts with {{; Slipway does not run Helm templates"],
  [/\{.*\bkey: [^"'#,]*\{\w+\}/, 'between braces, quote a value that has braces of its own: key: "fleet/{cluster}"'],
  [/^[^#"']*: [^#"'{[]*: /, "quote a value that contains a colon and a space"],
];

/** Why the parser stopped at this offset, for this reason of its own. */
export function causeOfSyntaxError(text: string, offset: number, reason: string): Cause {
  for (const [pattern, cause] of causesInFile) {
    const found = text.search(pattern);
    if (found >= 0) return { ...cause, offset: found };
  }
  const start = text.lastIndexOf("\n", offset - 1) + 1;
  const [line = ""] = text.slice(start, start + 500).split("\n");
  // Without its space, a key reads as text that runs on, so the parser stops some lines later.
  const unspaced = /^ *(- +)?([\w./-]+:|-)?\u00a0/m.exec(text.slice(0, start + line.length));
  if (unspaced) return { ...noBreakSpace, offset: unspaced.index + unspaced[0].length - 1 };
  const usual =
    /end of the (stream|document)/.test(reason) || offset >= text.trimEnd().length
      ? "close the quote or bracket; if the file was cut off, restore the rest of it"
      : "check the indentation, colons and quotes on this line and the one before it";
  const hint = hintsForLine.find(([pattern]) => pattern.test(line))?.[1] ?? usual;
  // Some reasons end by quoting the source, which could be a password.
  return { offset, message: `this is not valid YAML: ${reason.replace(/(: | ").*/s, "")}`, hint };
}

/** One that stands where YAML needs a space can leave valid YAML with another meaning. Those between words are fine. */
export function strayNoBreakSpace(text: string, events: readonly Event[]): Cause | undefined {
  if (!text.includes("\u00a0")) return undefined;
  for (const event of events) {
    if (event.type !== EVENT_ID.SCALAR || event.style !== SCALAR_STYLE.PLAIN) continue;
    const found = text.slice(event.valueStart, event.valueEnd).search(/(?<=^|^-|:|\n *)\u00a0|\u00a0(?=#|$)/);
    if (found >= 0) return { ...noBreakSpace, offset: event.valueStart + found };
  }
  return undefined;
}
