import { type Event, parseEvents, YAMLException } from "js-yaml";
import { InputError } from "../base/errors.ts";
import type { Finding } from "../base/finding.ts";
import type { SourceFile } from "../base/place.ts";
import { limits } from "./limits.ts";

export function yamlFinding(rule: string, file: SourceFile, offset: number, message: string, hint: string): Finding {
  return { rule, severity: "error", at: { file, path: [], offset }, message, hint };
}

export function tooDeep(file: SourceFile, offset: number): InputError {
  const message = `values are nested deeper than the limit of ${limits.nesting} levels`;
  return new InputError([yamlFinding("input-limit", file, offset, message, "flatten them")]);
}

/** The parser's events, each with its offsets in the text. Throws InputError. */
export function eventsOf(file: SourceFile): Event[] {
  if (file.text.length > limits.entries) refuseTooManyEntries(file);
  try {
    return parseEvents(file.text, { maxDepth: limits.nesting + 2 });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const offset = error.mark?.position ?? 0;
    if (error.reason.includes("maxDepth")) throw tooDeep(file, offset);
    throw new InputError([syntaxError(file, offset, error.reason)]);
  }
}

/** Counts the marks that can start an entry, since parsing them would already take the memory. */
function refuseTooManyEntries(file: SourceFile): void {
  const mark = /[,[{]|[-:?]\s/g;
  for (let entries = 0; mark.test(file.text); entries++) {
    if (entries < limits.entries) continue;
    const message = `the file has more than the limit of ${limits.entries} keys and list items`;
    throw new InputError([yamlFinding("input-limit", file, 0, message, "split it")]);
  }
}

/** Causes that the parser reports only by their effect. Each is looked for on the line where it stopped. */
const likelyCauses: readonly (readonly [RegExp, string])[] = [
  [/^ *\t/, "indent with spaces, not tabs"],
  [/\u00a0/, "replace the non-breaking spaces on this line with ordinary ones"],
  [/[\u2018\u2019\u201c\u201d]/, "replace the curly quotes with straight ones"],
  [/\{\{/, "quote a value that starts with {{; Slipway does not run Helm templates"],
  [/^[^#"']*: [^#"'{[]*: /, "quote a value that contains a colon and a space"],
];

function syntaxError(file: SourceFile, offset: number, reason: string): Finding {
  const conflict = file.text.search(/^<{7} /m);
  if (conflict >= 0) {
    return yamlFinding(
      "yaml-syntax",
      file,
      conflict,
      "the file has an unresolved merge conflict",
      "keep one side, and remove Git's markers",
    );
  }
  const start = file.text.lastIndexOf("\n", offset - 1) + 1;
  const [line = ""] = file.text.slice(start, start + 500).split("\n");
  const usual =
    /end of the (stream|document)/.test(reason) || offset >= file.text.trimEnd().length
      ? "close the quote or bracket; if the file was cut off, restore the rest of it"
      : "check the indentation, colons and quotes on this line and the one before it";
  const hint = likelyCauses.find(([pattern]) => pattern.test(line))?.[1] ?? usual;
  // Some reasons end by quoting the source, which could be a password.
  const message = `this is not valid YAML: ${reason.replace(/(: | ").*/s, "")}`;
  return yamlFinding("yaml-syntax", file, offset, message, hint);
}
