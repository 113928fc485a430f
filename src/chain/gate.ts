// The one verdict on a change: harm, findings, protection and consent go in, and refusals come out. It is pure, and
// serves check --since, plan, apply, the controller and the page alike.
import type { Finding } from "../base/finding.ts";
import type { Place } from "../base/place.ts";
import { isOwnFile } from "../model/layers.ts";
import { blockingFindings, refusalOf } from "./blocking.ts";
import type { Chain } from "./chain.ts";
import { refuse } from "./decide.ts";
import { type Decision, type Refusal, wantsToWrite } from "./decision.ts";
import { type Consent, type Impact, lackedConsents } from "./harm.ts";

/** A reason not to trust these files, from the hub's records or from an earlier commit. */
export interface Objection {
  /** `build` stops a creation; `harm` also stops every change that is not known to be harmless; `write` stops all. */
  readonly against: "build" | "harm" | "write";
  readonly rule: string;
  readonly message: string;
  readonly hint: string;
  readonly at?: Place;
  /** As `Refusal` has it. */
  readonly isIntended?: boolean;
}

export interface Evidence {
  /** The errors that `check` finds in this owner's files, less those that are allowed. */
  readonly findings: readonly Finding[];
  /** Its errors in the files that the hub last took. What stood there, this change does not bring in. */
  readonly earlierFindings?: () => readonly Finding[];
  readonly objections?: readonly Objection[];
  /** These stand even with nothing to write, and explain whatever else is wrong. */
  readonly holds?: readonly Objection[];
  /** Why nothing else may be destroyed: empty if only a flag is lacking. Unset is consent, or a run that only looks. */
  readonly unconfirmed?: string;
  /** The flags that name this owner. */
  readonly confirmed?: readonly Consent[];
}

/** The same decision, or that decision refused. */
export function gate(decision: Decision, chain: Chain, evidence: Evidence): Decision {
  const { holds = [] } = evidence;
  if (holds.length > 0 && decision.phase !== "paused") return refuse(decision, holds.map(refusalFor));
  if (!wantsToWrite(decision)) return decision;
  const destroying = decision.impacts.filter(({ harm }) => harm === "destroys");
  // A file that is by now wrong must not keep its cluster from being destroyed.
  const findings =
    chain.state === "present" ? blockingFindings(evidence.findings, decision, evidence.earlierFindings) : [];
  const refusals = [
    ...(evidence.objections ?? []).filter((objection) => stands(objection, decision)).map(refusalFor),
    ...findings.map(refusalOf),
    ...decision.impacts.flatMap((impact) => unasked(impact, chain) ?? []),
    ...(decision.protected ? destroying.map(protection) : []),
  ];
  if (refusals.length > 0) return refuse(decision, refusals);
  const [first] = destroying.filter((impact) => lackedConsents([impact], evidence.confirmed).length > 0);
  if (!first || evidence.unconfirmed === undefined || !needsConsent(decision)) return decision;
  const { name } = chain.owner;
  const what = chain.state === "absent" ? "its file says state: absent" : `this change would ${first.does}`;
  const flags = lackedConsents(destroying)
    .map((flag) => `--${flag} ${name}`)
    .join(" ");
  const [message, hint] = evidence.unconfirmed
    ? [`${what}; ${evidence.unconfirmed}`, `run "slipway apply ${name} ${flags}"`]
    : [what, `to go ahead, run "slipway apply ${flags}"`];
  return refuse(decision, [{ reason: "unconfirmed", message, hint }]);
}

/** Once every root is on its way out, finishing a destroy needs no second consent. */
export function needsConsent({ harm, writes, finishing }: Decision): boolean {
  return harm === "destroys" && writes.length > 0 && !finishing;
}

function stands({ against }: Objection, { exists, writes, harm, finishing }: Decision): boolean {
  const builds = !exists && writes.some(({ action }) => action === "create");
  return against === "write" || builds || (against === "harm" && harm !== "none" && !finishing);
}

function refusalFor({ rule, message, hint, at, isIntended }: Objection): Refusal {
  return { reason: "finding", rule, message, hint, at, isIntended };
}

/** One line in a layer reaches every cluster that reads it, so a layer cannot ask for a cluster to be destroyed. */
function unasked({ harm, does, at }: Impact, { origin, owner }: Chain): Refusal | undefined {
  if (harm !== "destroys" || !at || isOwnFile(at.file, origin.file)) return undefined;
  return {
    reason: "unasked",
    rule: "destroy-in-layer",
    message: `${at.file.path} would ${does}, which a layer may not ask for`,
    hint: `take it out of the layer; if it is meant, write it in the file of ${owner.name}`,
    at,
  };
}

function protection({ does, at }: Impact): Refusal {
  return {
    reason: "protected",
    rule: "protected-cluster",
    message: `it is protected, and this change would ${does}`,
    hint: "first apply protected: false by itself, and only then this change",
    at,
  };
}
