// The plan between two commits, without a hub.

import type { Finding } from "../base/finding.ts";
import { once } from "../base/remember.ts";
import { refusalOf } from "../chain/blocking.ts";
import type { Owner } from "../chain/chain.ts";
import { compareChains } from "../chain/compare.ts";
import { noWrites, refuse } from "../chain/decide.ts";
import type { Decision } from "../chain/decision.ts";
import { type Evidence, gate } from "../chain/gate.ts";
import { describeOwner } from "../chain/marks.ts";
import { changeErrorsByOwner, errorsByOwner, type GateOptions } from "../checks/gate.ts";
import { createOnly, refusedBuild } from "../checks/rules/fixed.ts";
import type { Revisions } from "../checks/since.ts";
import { viewChange } from "../checks/views/change.ts";
import { type Comparison, comparisonsOf } from "../checks/views/comparisons.ts";
import { compilationsOf } from "../compile/compile.ts";
import { belongsTo } from "../model/membership.ts";
import { isWorthShowing, type Plan, planOf, withTurns } from "../reports/plan.ts";
import { jobsOf, requireKnown } from "./jobs.ts";

export interface PlanScope extends Omit<GateOptions, "owners"> {
  /** With none, everything. */
  readonly names?: readonly string[];
  readonly hub?: string;
}

export function planBetween(revisions: Revisions, { names = [], hub, ...options }: PlanScope = {}): Plan[] {
  const { before, after } = revisions;
  const earlier = compilationsOf(before, undefined);
  const jobs = jobsOf(after, undefined);
  if (names.length > 0) requireKnown(names, [...jobsOf(before, undefined), ...jobs]);
  const wasHere = new Set(
    earlier.filter(({ owner }) => belongsTo(hub, owner.hub)).map(({ owner }) => describeOwner(owner)),
  );
  const isWanted = (owner: Owner): boolean =>
    (names.length === 0 || names.includes(owner.name)) &&
    (belongsTo(hub, owner.hub) || wasHere.has(describeOwner(owner)));

  const change = viewChange(before, after);
  const comparisons = comparisonsOf(change).filter((comparison) => isWanted(comparison.after.owner));
  const reached = { ...options, owners: comparisons.map(({ owner }) => owner) };
  const errors = errorsByOwner(after, reached);
  const earlierErrors = once(() => errorsByOwner(before, reached));
  const changeErrors = changeErrorsByOwner(change, options);
  const verdicts = comparisons.map((comparison) => {
    const { owner } = comparison;
    const evidence = { findings: errors.get(owner) ?? [], earlierFindings: () => earlierErrors().get(owner) ?? [] };
    return { ...comparison, decision: verdictOn(comparison, evidence, changeErrors.get(owner) ?? []) };
  });
  const changed = verdicts.map(({ decision, after: chain }) => planOf(decision, chain));

  const broken = jobs
    .filter(({ owner, chain, findings }) => !chain && isWanted(owner) && !stoodBefore(owner, findings, revisions))
    .map(({ owner, findings }) => planOf(refuse(noWrites(owner, "blocked", ""), findings.map(refusalOf)), undefined));

  const staying = new Set(jobs.map(({ owner }) => describeOwner(owner)));
  const message = "its file is gone, so it is left running; to destroy it, restore the file with state: absent";
  const abandoned = earlier
    .filter(({ owner, chain }) => !staying.has(describeOwner(owner)) && isWanted(owner) && chain().state === "present")
    .map(({ owner }) => planOf(noWrites(owner, "abandoned", message), undefined));
  return withTurns(
    [...changed.filter(isWorthShowing), ...broken, ...abandoned],
    after.rollouts,
    verdicts.map(({ decision }) => decision),
  );
}

/**
 * The simulated hub is a guess, which the user may overrule by allowing a finding. So its refusals count only while
 * `check --since` reports them.
 */
function verdictOn(
  { before, after, decision }: Comparison,
  evidence: Evidence,
  ofChange: readonly Finding[],
): Decision {
  const unrefused = decision.refusals.length > 0 ? compareChains(before, after, { overruled: true }) : decision;
  const refusals = ofChange.flatMap((finding) =>
    finding.rule === createOnly.name || finding.rule === refusedBuild.name
      ? decision.refusals
      : { ...refusalOf(finding), hint: finding.hint },
  );
  return refusals.length > 0 ? refuse(unrefused, refusals) : gate({ ...unrefused, protected: false }, after, evidence);
}

function stoodBefore({ kind, name }: Owner, findings: readonly Finding[], { before, after }: Revisions): boolean {
  const isIt = (broken: { readonly kind: string; readonly name: string }): boolean =>
    broken.kind === kind && broken.name === name;
  const old = before.broken.find(isIt);
  const said = (all: readonly Finding[]): string => all.map(({ message }) => message).join("\n");
  return (
    old !== undefined && old.file.text === after.broken.find(isIt)?.file.text && said(old.findings) === said(findings)
  );
}
