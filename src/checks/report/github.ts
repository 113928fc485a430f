import { posix } from "node:path";
import type { Finding } from "../../base/finding.ts";
import { printable } from "../../base/words.ts";
import { toDiagnostic } from "../../repo/excerpt.ts";
import { describePlace, positionOf } from "../../repo/position.ts";

/** A workflow command, which GitHub shows on the line in the pull request. `root` leads from the checkout to the fleet. */
export function githubAnnotation(finding: Finding, root: string): string {
  const { rule, severity, file, line, column, message, hint } = toDiagnostic(finding);
  const endColumn = column + positionOf(finding.at).length;
  const properties = Object.entries({ file: posix.join(root, file), line, col: column, endColumn, title: rule });
  const related = (finding.related ?? []).map((other) => `${describePlace(other.at)}: ${other.message}`);
  const text = [message, ...related, `hint: ${hint}`].map(escapeData).join("%0A");
  return `::${severity} ${properties.map(([key, value]) => `${key}=${escapeProperty(String(value))}`).join(",")}::${text}`;
}

function escapeData(text: string): string {
  return printable(text).replaceAll("%", "%25");
}

function escapeProperty(text: string): string {
  return escapeData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
}
