import type { Finding } from "../../base/finding.ts";
import type { Place } from "../../base/place.ts";
import { withoutSecrets } from "../../base/secrets/read.ts";
import { explainRule } from "../../checks/catalogue.ts";
import { excerptOf, toDiagnostic } from "../../repo/excerpt.ts";
import type { Excerpt, FindingsView, ShownFinding } from "../api.ts";

const mostShown = 200;

export function findingsView(findings: readonly Finding[]): FindingsView {
  const errorsFirst = findings.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
  return { findings: errorsFirst.slice(0, mostShown).map(shown), total: findings.length };
}

function shown(finding: Finding): ShownFinding {
  const excerpt = (at: Place, message?: string): Excerpt => ({ file: at.file.path, ...excerptOf(at), message });
  const related = (withoutSecrets(finding).related ?? []).map(({ at, message }) => excerpt(at, message));
  return { ...toDiagnostic(finding), why: explainRule(finding.rule)?.why, excerpts: [excerpt(finding.at), ...related] };
}
