// Puts each subject before each rule, and keeps the findings that are neither allowed nor knock-ons.
import { uniqueBy } from "../base/collections.ts";
import type { Finding } from "../base/finding.ts";
import { type Place, placeKey } from "../base/place.ts";
import { oncePer } from "../base/remember.ts";
import { withoutSecrets } from "../base/secrets/read.ts";
import { Traced } from "../base/traced.ts";
import { mapEach, type Work } from "../base/work.ts";
import { describeOwner } from "../chain/marks.ts";
import { compilationsOf } from "../compile/compile.ts";
import { engineNames } from "../compile/engines/table.ts";
import type { IsAllowed } from "./allow.ts";
import { type Check, type Mention, type Problem, type Rule, type Validator } from "./rule.ts";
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
  /** Only the findings of these owners are wanted. Those of others may then be missing. */
  readonly owners?: readonly string[];
}

export function* runRules(rules: readonly Rule[], subjects: Subjects, isAllowed: IsAllowed): Work<OwnedFinding[]> {
  const unread = subjects.fleet.fleet.findings.filter(({ severity }) => severity === "error");
  const faultedForAll = new Set(unread.map(({ at }) => placeKey(at)));
  const faulted = new Set<string>();
  const holdingFault = new Set<string>();
  const isKnockOn = (rule: Rule, finding: OwnedFinding): boolean =>
    (rule.coarse && holdingFault.has(finding.owner + placeKey(finding.at))) ||
    [finding, ...finding.related].some(
      ({ at, owner = finding.owner }) => faultedForAll.has(placeKey(at)) || faulted.has(owner + placeKey(at)),
    );
  return [...(yield* findingsOf(rules, subjects))].flatMap(([rule, all]) => {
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
function* findingsOf(
  rules: readonly Rule[],
  { fleet, change, crds, owners }: Subjects,
): Work<Map<Rule, OwnedFinding[]>> {
  const ofAll = yield* mapEach(rules, (rule) => [
    ...verdictsOn(
      fleet,
      judgesOf([rule], (one) => one.fleet),
      "",
    ),
    ...(change
      ? verdictsOn(
          change,
          judgesOf([rule], (one) => one.change),
          "",
        )
      : []),
  ]);
  // Whether a conflict is a knock-on depends on the findings of each party to it.
  const wanted = owners && new Set([...owners, ...ofAll.flat().flatMap(({ finding }) => partiesTo(finding))]);
  const known = judged(rules);
  const judge = <S extends object>(
    subjects: readonly S[],
    checkOf: (rule: Rule) => Check<S> | undefined,
    ownerOf: (subject: S) => string,
  ): Work<(readonly Verdict[])[]> => {
    const judges = judgesOf(rules, checkOf);
    return mapEach(judges.length > 0 ? subjects : [], (subject) => {
      if (wanted?.has(ownerOf(subject)) === false) return [];
      const verdicts = known.get(subject) ?? verdictsOn(subject, judges, ownerOf(subject));
      known.set(subject, verdicts);
      return verdicts;
    });
  };
  const verdicts = [
    yield* judge(fleet.clusters, (rule) => rule.cluster, clusterOwner),
    yield* judge(fleet.installs, installCheck, ownerOfView),
    yield* judge(fleet.inventories, (rule) => rule.inventory, inventoryOwner),
    yield* judge(fleet.servers, (rule) => rule.server, ownerOfView),
    ofAll,
    yield* judge(
      crds || rules.some(({ chain }) => chain) ? compilationsOf(fleet.fleet, undefined) : [],
      ({ chain, objects }) => chain ?? (objects && crds && ((compilation) => objects(compilation, crds))),
      ({ owner }) => describeOwner(owner),
    ),
  ];
  const byRule = new Map(rules.map((rule): [Rule, OwnedFinding[]] => [rule, []]));
  for (const { rule, finding } of verdicts.flat(2)) byRule.get(rule)?.push(finding);
  return byRule;
}

interface Judge<S> {
  readonly rule: Rule;
  readonly check: Check<S>;
}

function judgesOf<S>(rules: readonly Rule[], checkOf: (rule: Rule) => Check<S> | undefined): Judge<S>[] {
  return rules.flatMap((rule) => {
    const check = checkOf(rule);
    return check ? [{ rule, check }] : [];
  });
}

function installCheck(rule: Rule): Check<InstallView> | undefined {
  if (!engineNames.some((engine) => rule[engine])) return rule.install;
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

function verdictsOn<S>(subject: S, judges: readonly Judge<S>[], owner: string): Verdict[] {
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
