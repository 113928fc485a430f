// The two ways to say that a finding is meant.
import { UsageError } from "../base/errors.ts";
import type { Finding } from "../base/finding.ts";
import type { Place } from "../base/place.ts";
import { withGuess } from "../base/words.ts";
import { lineOf, positionOf } from "../repo/position.ts";
import { allRules, explainRule } from "./catalogue.ts";

export type IsAllowed = (finding: Finding, owners: readonly string[]) => boolean;

/** `flags` are the values of `--allow`. Throws UsageError for one that could never match. */
export function allowances(flags: readonly string[] = []): IsAllowed {
  for (const flag of flags) checkFlag(flag);
  const allowed = new Set(flags);
  const nameOf = (owner: string): string => owner.slice(owner.indexOf(" ") + 1);
  return ({ rule, at, related = [] }, owners) =>
    owners.some((owner) => allowed.has(`${rule}:${nameOf(owner)}`)) ||
    [at, ...related.map((other) => other.at)].some((place) => rulesAllowedAt(place).includes(rule));
}

function checkFlag(flag: string): void {
  const [, rule] = /^([^:]+):.+$/.exec(flag) ?? [];
  if (rule === undefined) throw new UsageError(`--allow takes RULE:CLUSTER, not ${JSON.stringify(flag)}`);
  if (explainRule(rule)) return;
  throw new UsageError(
    withGuess(
      `--allow names ${JSON.stringify(rule)}, which is no rule`,
      rule,
      allRules.map(({ name }) => name),
    ),
  );
}

/** From a comment at the end of the line, or alone on the line above. Words after the rules are the reason. */
function rulesAllowedAt(place: Place): string[] {
  if (!place.file.text.includes("slipway-allow")) return [];
  const { line } = positionOf(place);
  const above = line > 1 ? lineOf(place.file, line - 1) : "";
  const lines = [lineOf(place.file, line), ...(above.trimStart().startsWith("#") ? [above] : [])];
  return lines.flatMap(
    (text) => /(?:^|\s)#.*?slipway-allow:\s*([\w-]+(?:\s*,\s*[\w-]+)*)/.exec(text)?.[1]?.split(/\s*,\s*/) ?? [],
  );
}
