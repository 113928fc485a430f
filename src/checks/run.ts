// Puts each subject before each rule, and keeps the findings that are neither allowed nor knock-ons.
import { uniqueBy } from "../base/collections.ts";
import type { Finding } from "../base/finding.ts";
import type { Place } from "../base/place.ts";
import { oncePer } from "../base/remember.ts";
import { withoutSecrets } from "../base/secrets/read.ts";
import { Traced } from "../base/traced.ts";
import type { IsAllowed } from "./allow.ts";
import { type Check, type Mention, type Problem, placeKey, type Rule, type Validator } from "./rule.ts";
import type { FleetChange } from "./views/change.ts";
import { type FleetView, inventoryOwner } from "./views/fleet.ts";
import { clusterOwner, type InstallView } from "./views/install.ts";

/** A finding for one owner. A mistake in a layer gives one of these for each cluster that reads the layer. */
export interface OwnedFinding extends Finding {
  readonly owner: string;
  readonly related: readonly { readonly at: Place; readonly message: string; readonly owner?: string }[];
}

export interface Subjects {
  readonly fleet: FleetView;
  readonly change?: FleetChange;
  readonly crds?: Validator;
}

export function runRules(rules: readonly Rule[], subjects: Subjects, isAllowed: IsAllowed): OwnedFinding[] {
  const unread = subjects.fleet.fleet.findings.filter(({ severity }) => severity === "error");
  const faultedForAll = new Set(unread.map(({ at }) => placeKey(at)));
  const faulted = new Set<string>();
  const holdingFault = new Set<string>();
  const isKnockOn = (rule: Rule, finding: OwnedFinding): boolean =>
    (rule.coarse && holdingFault.has(finding.owner + placeKey(finding.at))) ||
    [finding, ...finding.related].some(
      ({ at, owner = finding.owner }) => faultedForAll.has(placeKey(at)) || faulted.has(owner + placeKey(at)),
    );
  return [...findingsOf(rules, subjects)].flatMap(([rule, all]) => {
    const found = uniqueBy(all, ({ owner, at, message }) => owner + placeKey(at) + message);
    const fresh = found.filter(
      (finding) => !isKnockOn(rule, finding) && (rule.binding || !isAllowed(finding, partiesTo(finding))),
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

/** By rule. All rules see one subject before the next, while it is still in the processor's cache. */
function findingsOf(rules: readonly Rule[], { fleet, change, crds }: Subjects): Map<Rule, OwnedFinding[]> {
  const byRule = new Map(rules.map((rule): [Rule, OwnedFinding[]] => [rule, []]));
  const known = judged(rules);
  const judge = <S extends object>(
    subjects: readonly S[],
    checkOf: (rule: Rule) => Check<S> | undefined,
    ownerOf?: (subject: S) => string,
  ): void => {
    const judges = rules.flatMap((rule) => {
      const check = checkOf(rule);
      return check ? [{ rule, check }] : [];
    });
    for (const subject of subjects) {
      const verdicts = known.get(subject) ?? verdictsOn(subject, judges, ownerOf?.(subject) ?? "");
      if (ownerOf) known.set(subject, verdicts);
      for (const { rule, finding } of verdicts) byRule.get(rule)?.push(finding);
    }
  };
  judge(fleet.clusters, (rule) => rule.cluster, clusterOwner);
  judge(fleet.installs, installCheck, ownerOfView);
  judge(fleet.inventories, (rule) => rule.inventory, inventoryOwner);
  judge(fleet.servers, (rule) => rule.server, ownerOfView);
  judge([fleet], (rule) => rule.fleet);
  judge(change ? [change] : [], (rule) => rule.change);
  judge(crds ? [crds] : [], ({ objects }) => objects && ((validator) => objects(fleet, validator)));
  return byRule;
}

function installCheck(rule: Rule): Check<InstallView> {
  return (view) => {
    const ofEngine = rule[view.install.engine] as Check<InstallView> | undefined;
    return [...(rule.install?.(view) ?? []), ...(ofEngine?.(view) ?? [])];
  };
}

interface Verdict {
  readonly rule: Rule;
  readonly finding: OwnedFinding;
}

/** Checks are pure, so one owner's subject is judged once, however many readings of the repository it lasts. */
const judged = oncePer((_rules: readonly Rule[]) => new WeakMap<object, readonly Verdict[]>());

function verdictsOn<S>(subject: S, judges: readonly { rule: Rule; check: Check<S> }[], owner: string): Verdict[] {
  const verdicts: Verdict[] = [];
  for (const { rule, check } of judges) {
    for (const problem of check(subject))
      verdicts.push({ rule, finding: toFinding(rule, problem, problem.owner ?? owner) });
  }
  return verdicts;
}

const ownerOfView = ({ owner }: { readonly owner: string }): string => owner;

function toFinding(
  { name, severity }: Rule,
  { at, message, hint, related = [] }: Problem,
  owner: string,
): OwnedFinding {
  const placeOf = (where: Mention["at"]): Place => (where instanceof Traced ? where.place : where);
  const others = related.map((other) => ({ ...other, at: placeOf(other.at) }));
  return withoutSecrets({ rule: name, severity, message, hint, at: placeOf(at), related: others, owner });
}

/** A conflict as each of its other parties sees it. */
export function otherEnds(finding: OwnedFinding): OwnedFinding[] {
  return finding.related.flatMap(({ at, owner, message }) =>
    owner === undefined
      ? []
      : [{ ...finding, owner, at, related: [{ at: finding.at, owner: finding.owner, message }] }],
  );
}
