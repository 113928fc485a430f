import { groupBy } from "../base/collections.ts";
import type { Finding } from "../base/finding.ts";
import { atOnce, type Work } from "../base/work.ts";
import type { Fleet } from "../model/fleet.ts";
import { allowances } from "./allow.ts";
import { rules } from "./catalogue.ts";
import type { Validator } from "./rule.ts";
import { type OwnedFinding, otherEnds, runRules } from "./run.ts";
import type { FleetChange } from "./views/change.ts";
import { viewFleet, viewingOfFleet } from "./views/fleet.ts";

export interface GateOptions {
  /** As `--allow` takes them: `RULE:CLUSTER`. */
  readonly allow?: readonly string[];
  /** From `openCrds`. */
  readonly crds?: Validator;
  /** The only owners whose errors are wanted, by `describeOwner`. The others are still compared with them. */
  readonly owners?: readonly string[];
}

const blocking = rules.filter(({ severity, advisory }) => severity === "error" && !advisory);
const betweenCommits = blocking.flatMap((rule) => (rule.change ? [{ ...rule, fleet: undefined }] : []));

/**
 * The errors that concern each cluster and inventory, by `describeOwner`. A conflict is listed for both parties,
 * each with its own end as `at`. What readers found is not repeated here: see `fleet.broken`.
 */
export function errorsByOwner(fleet: Fleet, options: GateOptions = {}): Map<string, Finding[]> {
  return atOnce(searchForErrors(fleet, options));
}

export function* searchForErrors(fleet: Fleet, { allow, crds, owners }: GateOptions): Work<Map<string, Finding[]>> {
  return byOwner(yield* runRules(blocking, { fleet: yield* viewingOfFleet(fleet), crds, owners }, allowances(allow)));
}

/** The same for the rules between commits. */
export function changeErrorsByOwner(change: FleetChange, { allow }: GateOptions = {}): Map<string, Finding[]> {
  return byOwner(atOnce(runRules(betweenCommits, { fleet: viewFleet(change.after), change }, allowances(allow))));
}

function byOwner(findings: readonly OwnedFinding[]): Map<string, Finding[]> {
  const mirrored = findings.flatMap((finding) => otherEnds(finding).filter(({ owner }) => owner !== finding.owner));
  return groupBy([...findings, ...mirrored], ({ owner }) => owner);
}
