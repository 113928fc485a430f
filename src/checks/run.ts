// Puts each subject before each rule, and keeps the findings that are neither allowed nor knock-ons.
import type { Finding } from "../base/finding.ts";
import type { Place } from "../base/place.ts";
import { Traced } from "../base/traced.ts";
import type { IsAllowed } from "./allow.ts";
import type { Check, Mention, Problem, Rule } from "./rule.ts";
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
}

export function runRules(rules: readonly Rule[], subjects: Subjects, isAllowed: IsAllowed): OwnedFinding[] {
  const findings: OwnedFinding[] = [];
  const unread = subjects.fleet.fleet.findings.filter(({ severity }) => severity === "error");
  const faultedForAll = new Set(unread.map(({ at }) => placeKey(at)));
  const faulted = new Set<string>();
  for (const rule of rules) {
    const fresh = findingsOf(rule, subjects).filter((finding) => {
      const places = [finding, ...finding.related].map(({ at, owner = finding.owner }) => ({
        owner,
        key: placeKey(at),
      }));
      if (places.some(({ owner, key }) => faultedForAll.has(key) || faulted.has(owner + key))) return false;
      return !isAllowed(
        finding,
        places.map(({ owner }) => owner),
      );
    });
    for (const finding of fresh) {
      if (rule.severity === "error") faulted.add(finding.owner + placeKey(finding.at));
      findings.push(finding);
    }
  }
  return findings;
}

export function placeKey({ file, document = 0, path, offset }: Place): string {
  return `\0${file.revision ?? ""}\0${file.path}\0${offset ?? document}\0${path.join("\0")}`;
}

function findingsOf(rule: Rule, { fleet, change }: Subjects): OwnedFinding[] {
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
