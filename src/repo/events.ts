import { type Event, parseEvents, YAMLException } from "js-yaml";
import { InputError } from "../base/errors.ts";
import type { Finding } from "../base/finding.ts";
import type { SourceFile } from "../base/place.ts";
import { type Cause, causeOfSyntaxError, strayNoBreakSpace } from "./likely-causes.ts";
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
  const events = parse(file);
  const stray = strayNoBreakSpace(file.text, events);
  if (stray) throw syntaxError(file, stray);
  return events;
}

function parse(file: SourceFile): Event[] {
  try {
    return parseEvents(file.text, { maxDepth: limits.nesting + 2 });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const offset = error.mark?.position ?? 0;
    if (error.reason.includes("maxDepth")) throw tooDeep(file, offset);
    throw syntaxError(file, causeOfSyntaxError(file.text, offset, error.reason));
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

function syntaxError(file: SourceFile, { offset, message, hint }: Cause): InputError {
  return new InputError([yamlFinding("yaml-syntax", file, offset, message, hint)]);
}
