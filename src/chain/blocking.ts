// A finding blocks a creation, or the change that brings it in, and never an unrelated change.
import { groupBy } from "../base/collections.ts";
import type { Finding } from "../base/finding.ts";
import { isWithin, leafPaths } from "../base/json.ts";
import type { Place } from "../base/place.ts";
import { writtenAt } from "../repo/position.ts";
import type { Change, Decision, Refusal } from "./decision.ts";

export function refusalOf(finding: Finding): Refusal {
  return { reason: "finding", rule: finding.rule, message: finding.message, at: finding.at, finding };
}

/** `earlier` gives the errors of the files that the hub last took, and is called only when it could matter. */
export function blockingFindings(
  findings: readonly Finding[],
  { exists, writes, later, impacts }: Decision,
  earlier: () => readonly Finding[] = () => [],
): readonly Finding[] {
  if (findings.length === 0) return findings;
  if (!exists && writes.some(({ action }) => action === "create")) return findings;
  const changes = [...writes, ...later].filter(({ drift }) => !drift);
  const asked = impacts.flatMap(({ at, harm }) => (at && harm !== "none" ? [at] : []));
  const removed = changes.flatMap(removedPlaces);
  const edited = [...changes.flatMap(writtenPlaces), ...removed, ...asked];
  const isTouched = (place: Place): boolean =>
    edited.some((own) => liesIn(own, place)) || removed.some((own) => liesIn(place, own));
  const touched = findings.filter(({ at, related = [] }) => [at, ...related.map((other) => other.at)].some(isTouched));
  if (touched.length === 0) return touched;
  // Counted, since a new host may repeat the very mistake of an old one.
  const [then, now] = [groupBy(earlier(), identityOf), groupBy(findings, identityOf)];
  const amount = (found: typeof now, finding: Finding): number => found.get(identityOf(finding))?.length ?? 0;
  return touched.filter((finding) => amount(now, finding) > amount(then, finding));
}

/** The same in two commits, though lines and list items around it have moved. */
function identityOf({ rule, message, at }: Finding): string {
  return JSON.stringify([rule, message, at.path.filter((key) => typeof key === "string"), writtenAt(at)]);
}

/** The lines that a change comes from. An adoption's mark comes from none. */
function writtenPlaces({ action, origin, after, diffs }: Change): Place[] {
  if (!origin) return [];
  const paths =
    action === "create"
      ? leafPaths(after)
      : diffs.filter(({ to }) => to !== undefined).flatMap(({ path, to }) => leafPaths(to, path));
  return paths.map((path) => origin.locate(path));
}

/** Where each key that it drops would be written. A list item that has gone has no place. */
function removedPlaces({ origin, diffs }: Change): Place[] {
  const dropped = diffs.filter(({ path, to }) => to === undefined && typeof path.at(-1) === "string");
  return dropped.flatMap(({ path }) => {
    const place = origin?.locate(path);
    return place && place.path.at(-1) === path.at(-1) ? [place] : [];
  });
}

/** A place with no path is a file as a whole, which says nothing about any one field. */
function liesIn(inner: Place, outer: Place): boolean {
  if (inner.file.path !== outer.file.path || (inner.document ?? 0) !== (outer.document ?? 0)) return false;
  return outer.path.length > 0 && isWithin(inner.path, outer.path);
}
