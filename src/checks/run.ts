// Puts each subject before each rule, and keeps the findings that are neither allowed nor knock-ons.
import type { Finding } from "../base/finding.ts";
import type { Place } from "../base/place.ts";
import { Traced } from "../base/traced.ts";
import type { IsAllowed } from "./allow.ts";
import { type Check, type Mention, type Problem, placeKey, type Rule, type Validate } from "./rule.ts";
import type { Change } from "./views/change.ts";
import { type FleetView, inventoryOwner } from "./views/fleet.ts";
import { clusterOwner } from "./views/install.ts";

/** A finding for one owner. A mistake in a layer gives one of these for each cluster that reads the layer. */
export interface OwnedFinding extends Finding {
  readonly owner: string;
  readonly related: readonly { readonly at: Place; readonly message: string; readonly owner?: string }[];
}

export interface Subjects {
  readonly fleet: FleetView;
  readonly change?: Change;
  readonly crds?: Validate;
}

export function runRules(rules: readonly Rule[], subjects: Subjects, isAllowed: IsAllowed): OwnedFinding[] {
  const unread = subjects.fleet.fleet.findings.filter(({ severity }) => severity === "error");
  const faultedForAll = new Set(unread.map(({ at }) => placeKey(at)));
  const [faulted, holdingFault] = [new Set<string>(), new Set<string>()];
  const isKnockOn = (rule: Rule, finding: OwnedFinding): boolean =>
    (rule.coarse && holdingFault.has(finding.owner + placeKey(finding.at))) ||
    [finding, ...finding.related].some(
      ({ at, owner = finding.owner }) => faultedForAll.has(placeKey(at)) || faulted.has(owner + placeKey(at)),
    );
  return rules.flatMap((rule) => {
    const fresh = findingsOf(rule, subjects).filter(
      (finding) => !isKnockOn(rule, finding) && !isAllowed(finding, partiesTo(finding)),
    );
    for (const { owner, at } of rule.severity === "error" ? fresh : []) {
      faulted.add(owner + placeKey(at));
      for (const depth of at.path.keys()) holdingFault.add(owner + placeKey({ ...at, path: at.path.slice(0, depth) }));
    }
    return fresh;
  });
}

function partiesTo({ owner, related }: OwnedFinding): string[] {
  return [owner, ...related.flatMap((other) => other.owner ?? [])];
}

function findingsOf(rule: Rule, { fleet, change, crds }: Subjects): OwnedFinding[] {
  const findings: OwnedFinding[] = [];
  const judge = <S>(check: Check<S> | undefined, subjects: readonly S[], ownerOf: (subject: S) => string): void => {
    if (!check) return;
    for (const subject of subjects) {
      for (const problem of check(subject)) findings.push(toFinding(rule, problem, problem.owner ?? ownerOf(subject)));
    }
  };
  judge(rule.cluster, fleet.clusters, clusterOwner);
  judge(rule.install, fleet.installs, ({ owner }) => owner);
  judge(rule.inventory, fleet.inventories, inventoryOwner);
  judge(rule.server, fleet.servers, ({ owner }) => owner);
  judge(rule.fleet, [fleet], () => "");
  judge<FleetView>(crds && ((view) => rule.objects?.(view, crds) ?? []), [fleet], () => "");
  judge(rule.change, change ? [change] : [], () => "");
  return findings;
}

function toFinding(
  { name, severity }: Rule,
  { at, message, hint, related = [] }: Problem,
  owner: string,
): OwnedFinding {
  const placeOf = (where: Mention["at"]): Place => (where instanceof Traced ? where.place : where);
  const others = related.map((other) => ({ ...other, at: placeOf(other.at) }));
  return { rule: name, severity, message, hint, at: placeOf(at), related: others, owner };
}

/** A conflict as each of its other parties sees it. */
export function otherEnds(finding: OwnedFinding): OwnedFinding[] {
  return finding.related.flatMap(({ at, owner, message }) =>
    owner === undefined
      ? []
      : [{ ...finding, owner, at, related: [{ at: finding.at, owner: finding.owner, message }] }],
  );
}
