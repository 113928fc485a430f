// A finding blocks a creation, or the change that brings it in, and never an unrelated change.
import type { Finding } from "../base/finding.ts";
import { isWithin, leafPaths } from "../base/json.ts";
import type { Place } from "../base/place.ts";
import type { Change, Decision, Refusal } from "./decision.ts";

export function refusalOf(finding: Finding): Refusal {
  return { reason: "finding", rule: finding.rule, message: finding.message, at: finding.at, finding };
}

export function blockingFindings(
  findings: readonly Finding[],
  { exists, writes, later, impacts }: Decision,
): readonly Finding[] {
  if (findings.length === 0) return findings;
  if (!exists && writes.some(({ action }) => action === "create")) return findings;
  const asked = impacts.flatMap(({ at, harm }) => (at && harm !== "none" ? [at] : []));
  const edited = [...[...writes, ...later].flatMap(placesOf), ...asked];
  return findings.filter(({ at, related = [] }) =>
    [at, ...related.map((other) => other.at)].some((place) => edited.some((own) => overlaps(own, place))),
  );
}

/** The lines that a change comes from. A repair of drift comes from none, and nor does an adoption's mark. */
function placesOf({ action, origin, after, diffs, drift }: Change): Place[] {
  if (!origin || drift) return [];
  const paths =
    action === "create"
      ? leafPaths(after)
      : diffs.filter(({ to }) => to !== undefined).flatMap(({ path, to }) => leafPaths(to, path));
  return paths.map((path) => origin.locate(path));
}

/** A place with no path is a file as a whole, which says nothing about any one field. */
function overlaps(edited: Place, finding: Place): boolean {
  if (edited.file.path !== finding.file.path || (edited.document ?? 0) !== (finding.document ?? 0)) return false;
  return finding.path.length > 0 && isWithin(edited.path, finding.path);
}
