import { groupBy, sortedBy } from "../base/collections.ts";
import type { Finding } from "../base/finding.ts";
import { type Place, placeKey } from "../base/place.ts";
import { atOnce } from "../base/work.ts";
import { elementFindings } from "../compile/day2/findings.ts";
import type { Fleet } from "../model/fleet.ts";
import { lineOf, positionOf } from "../repo/position.ts";
import { allowances } from "./allow.ts";
import { rules } from "./catalogue.ts";
import type { GateOptions } from "./gate.ts";
import { type OwnedFinding, otherEnds, runRules } from "./run.ts";
import { viewChange } from "./views/change.ts";
import { viewFleet } from "./views/fleet.ts";
import { clusterOwner } from "./views/install.ts";

export interface CheckOptions extends GateOptions {
  /** The same repository at an earlier revision, for the rules between commits. */
  readonly before?: Fleet;
}

/** Every mistake in a fleet, the readers' included, once each and in the order of files and lines. */
export function checkFleet(fleet: Fleet, { before, allow, crds, owners }: CheckOptions = {}): Finding[] {
  const isAllowed = allowances(allow);
  const subjects = { fleet: viewFleet(fleet), crds, owners, change: before && viewChange(before, fleet) };
  const ofElements = elementFindings(fleet)
    .filter(({ owner, finding }) => !isAllowed(finding, [owner]))
    .map(({ owner, finding }): OwnedFinding => ({ ...finding, related: finding.related ?? [], owner }));
  const found = [...withoutEchoes(atOnce(runRules(rules, subjects, isAllowed))), ...ofElements];
  const ownerOfFile = new Map(fleet.clusters.map((cluster) => [cluster.file.path, clusterOwner(cluster)]));
  // A reader's error stops its file from compiling, so it cannot be allowed.
  const read = fleet.findings.filter(
    (finding) => finding.severity === "error" || !isAllowed(finding, [ownerOfFile.get(finding.at.file.path) ?? ""]),
  );
  return inReadingOrder([...read, ...merged(before ? found.map(atNewerEnd(before)) : found)]);
}

/** The knock-ons that cross owners, as from a cluster to its inventory's host. The gate needs them, and a reader does not. */
function withoutEchoes(findings: readonly OwnedFinding[]): OwnedFinding[] {
  const faulted = new Set<string>();
  return findings.filter(({ at, related, severity }) => {
    const isEcho = related.some((other) => other.owner === undefined && faulted.has(placeKey(other.at)));
    if (!isEcho && severity === "error") faulted.add(placeKey(at));
    return !isEcho;
  });
}

/** One finding for a line that many clusters read, which says how many they are. */
function merged(findings: readonly OwnedFinding[]): Finding[] {
  // Findings at a file as a whole, or at a list that lost several entries, differ in what they mention.
  const keyOf = ({ rule, at, related, severity }: OwnedFinding): string =>
    rule + placeKey(at) + (severity === "warning" && related[0]?.at.file.revision ? placeKey(related[0].at) : "");
  return [...groupBy(findings, keyOf).values()].flatMap(([first, ...same]) => {
    if (!first) return [];
    const others = new Set(same.map(({ owner }) => owner).filter((owner) => owner !== first.owner)).size;
    return [others === 0 ? first : { ...first, message: `${first.message} (${others + 1} clusters are affected)` }];
  });
}

/** Turns a conflict round when only its other end is new, since that is the line to edit. */
function atNewerEnd(before: Fleet): (finding: OwnedFinding) => OwnedFinding {
  const hostFiles = before.inventories.flatMap(({ hosts }) => hosts.map(({ name }) => name.place.file));
  const texts = new Map(
    [...before.clusters.map(({ file }) => file), ...hostFiles].map(({ path, text }) => [path, text]),
  );
  const isOld = (at: Place): boolean =>
    texts.get(at.file.path)?.includes(lineOf(at.file, positionOf(at).line)) ?? false;
  return (finding) => {
    const [other] = otherEnds(finding);
    const isConflict = other && other.owner !== finding.owner && other.at.file.revision === undefined;
    return isConflict && isOld(finding.at) && !isOld(other.at) ? other : finding;
  };
}

function inReadingOrder(findings: readonly Finding[]): Finding[] {
  const placed = findings.map((finding) => ({ finding, ...positionOf(finding.at) }));
  placed.sort((a, b) => a.line - b.line || a.column - b.column);
  return sortedBy(placed, ({ finding }) => finding.at.file.path).map(({ finding }) => finding);
}
