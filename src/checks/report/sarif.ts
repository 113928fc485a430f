import { posix } from "node:path";
import type { Location, Log, Result } from "sarif";
import manifest from "../../../package.json" with { type: "json" };
import type { Finding } from "../../base/finding.ts";
import type { Place } from "../../base/place.ts";
import { toDiagnostic } from "../../repo/excerpt.ts";
import { positionOf } from "../../repo/position.ts";
import { allRules } from "../catalogue.ts";

/** `root` leads from the checkout to the fleet. There are no snippets, which could hold a secret. */
export function sarifReport(findings: readonly Finding[], root: string): Log {
  const rules = allRules.map(({ name, severity, why }) => ({
    id: name,
    shortDescription: { text: name.replaceAll("-", " ") },
    fullDescription: { text: why },
    help: { text: why },
    defaultConfiguration: { level: severity },
  }));
  const driver = { name: manifest.name, version: manifest.version, rules };
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver }, columnKind: "utf16CodeUnits", results: findings.map((each) => resultOf(each, root)) }],
  };
}

function resultOf(finding: Finding, root: string): Result {
  const { rule, severity, message, hint } = toDiagnostic(finding);
  return {
    ruleId: rule,
    level: severity,
    message: { text: plain(`${message}\nhint: ${hint}`) },
    locations: [locationOf(finding.at, root)],
    relatedLocations: (finding.related ?? []).map((other, id) => ({
      id,
      ...locationOf(other.at, root),
      message: { text: plain(other.message) },
    })),
  };
}

/** In SARIF, `[text](target)` is a link, and a user's text must not become one. */
function plain(text: string): string {
  return text.replace(/\[([^\]]*)\]\(/g, "\\[$1\\](");
}

function locationOf(place: Place, root: string): Location {
  const { line, column, length } = positionOf(place);
  const uri = posix.join(root, place.file.path).split("/").map(encodeURIComponent).join("/");
  const region = { startLine: line, startColumn: column, endColumn: column + length };
  return { physicalLocation: { artifactLocation: { uri }, region } };
}
