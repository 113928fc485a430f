import type { Finding, Severity } from "../base/finding.ts";
import type { Paint } from "../base/paint.ts";
import type { Place } from "../base/place.ts";
import { withoutSecrets } from "../base/secrets/read.ts";
import { printable } from "../base/words.ts";
import { describePlace, lineOf, positionOf } from "./position.ts";
import { mask, type Range, secretRanges } from "./secrets.ts";

/** A finding as `--format json` prints it. */
export type Diagnostic = {
  readonly rule: string;
  readonly severity: Severity;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
  readonly hint: string;
};

export function toDiagnostic(finding: Finding): Diagnostic {
  const { rule, severity, at, message, hint } = withoutSecrets(finding);
  const { line, column } = positionOf(at);
  return { rule, severity, file: at.file.path, line, column, message, hint };
}

/** A finding with its source lines, secrets masked. It has no final line end. */
export function formatFinding(given: Finding, paint: Paint, why?: string): string {
  const finding = withoutSecrets(given);
  const colour = finding.severity === "error" ? "red" : "yellow";
  const related = finding.related ?? [];
  const width = Math.max(2, ...[finding, ...related].map(({ at }) => String(positionOf(at).line).length));
  const draw = (at: Place, underline: (length: number) => string): string[] => {
    const revision = at.file.revision === undefined ? "" : ` (at ${at.file.revision})`;
    const heading = `${" ".repeat(width)}${paint("blue", "-->")} ${printable(describePlace(at) + revision)}`;
    const { line, text, from, to } = excerptOf(at);
    if (text.trim() === "") return [heading];
    const gutter = (label: string): string => paint("blue", `${label.padStart(width)} |`);
    return [
      heading,
      `${gutter(String(line))} ${text}`,
      `${gutter("")} ${" ".repeat(from)}${underline(Math.max(1, to - from))}`,
    ];
  };
  return [
    `${paint(colour, `${finding.severity}[${finding.rule}]`)}: ${paint("bold", printable(finding.message))}`,
    ...draw(finding.at, (length) => paint(colour, "^".repeat(length))),
    ...related.flatMap(({ at, message }) =>
      draw(at, (length) => paint("blue", `${"-".repeat(length)} ${printable(message)}`)),
    ),
    ...(why ? [`${paint("dim", "why".padStart(width + 4))}: ${why}`] : []),
    ...(finding.hint ? [`${paint("cyan", "hint".padStart(width + 4))}: ${printable(finding.hint)}`] : []),
  ].join("\n");
}

const widestLine = 140;
const longestSearched = 4000;

/** The line of a place as it may be shown, and the part of it to underline. */
export function excerptOf(place: Place): { line: number; text: string; from: number; to: number } {
  const { line, column, length } = positionOf(place);
  let text = column > longestSearched ? "" : lineOf(place.file, line).slice(0, longestSearched);
  let from = column - 1;
  let to = column - 1 + length;
  for (const [start, end] of merged(secretRanges(place.file, line, text)).reverse()) {
    text = text.slice(0, start) + mask + text.slice(end);
    const growth = mask.length - (end - start);
    from = from >= end ? from + growth : Math.min(from, start);
    to = to <= start ? to : Math.max(to, end) + growth;
  }
  const skipped = from > widestLine - 40 ? from - 40 : 0;
  const shown = `${skipped ? "…" : ""}${text.slice(skipped && skipped + 1, skipped + widestLine)}${text.length > skipped + widestLine ? "…" : ""}`;
  return {
    line,
    text: printable(shown.replaceAll("\t", " ")),
    from: from - skipped,
    to: Math.min(to - skipped, widestLine),
  };
}

function merged(ranges: readonly Range[]): Range[] {
  const result: Range[] = [];
  for (const [start, end] of ranges.filter(([from, to]) => to > from).sort(([a], [b]) => a - b)) {
    const last = result.at(-1);
    if (last && start <= last[1]) result[result.length - 1] = [last[0], Math.max(last[1], end)];
    else result.push([start, end]);
  }
  return result;
}
