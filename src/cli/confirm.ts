// What `apply` shows and asks before it writes.

import { UserError } from "../base/errors.ts";
import { destroyingFields } from "../chain/destroying-fields.ts";
import { needsConsent } from "../chain/gate.ts";
import { type Consent, consentsFor, lackedConsents } from "../chain/harm.ts";
import { planOf } from "../reports/plan.ts";
import type { Job } from "../runtime/job.ts";
import { requireKnown } from "../session/jobs.ts";
import type { HubWork } from "./hub-work.ts";
import { planText } from "./output/plan-text.ts";
import { ask, type PromptOptions } from "./prompt.ts";
import { paintFor, progress } from "./terminal.ts";

export interface Confirmed {
  readonly jobs: readonly Job[];
  /** What each destroy will leave behind, by cluster. The hub cannot say once the cluster is gone. */
  readonly leftBehind: ReadonlyMap<string, readonly string[]>;
}

/** The clusters that each flag names. */
export type Named = Readonly<Record<Consent, readonly string[]>>;

const mustSay: Readonly<Record<Consent, string>> = { destroy: "say state: absent", reinstall: "have reinstall: WORD" };

/** Shows each adoption, destroy and reinstall. What destroys goes ahead only with its name, in a flag or typed at a terminal. */
export async function confirm({ hub, session, jobs }: HubWork, named: Named): Promise<Confirmed> {
  const given = new Map<string, Consent[]>();
  const give = (name: string, flag: Consent): void => void given.set(name, [...(given.get(name) ?? []), flag]);
  for (const flag of ["destroy", "reinstall"] as const) {
    requireKnown(named[flag], jobs, hub.name);
    for (const name of named[flag]) {
      const asked = jobs.filter(({ owner }) => owner.name === name).flatMap(consentsAskedBy);
      const other = asked[0] ? `; for what it does ask, give --${asked[0]} ${name}` : "";
      if (!asked.includes(flag))
        throw new UserError(`--${flag} only confirms: the file of ${name} must itself ${mustSay[flag]}${other}`);
      give(name, flag);
    }
  }

  const canAsk = process.stdin.isTTY && process.stderr.isTTY;
  const weighty = jobs.filter(
    (job) => job.adopt || given.has(job.owner.name) || (canAsk && consentsAskedBy(job).length > 0),
  );
  const leftBehind = new Map<string, readonly string[]>();
  for (const [index, decision] of (await session.run(weighty)).entries()) {
    const job = weighty[index];
    if (decision.writes.length === 0 || !(job?.adopt || decision.harm === "destroys")) continue;
    const { name } = decision.owner;
    progress(`${planText([planOf(decision, job?.chain?.())], paintFor(process.stderr))}\n`);
    for (const flag of canAsk && needsConsent(decision) ? lackedConsents(decision.impacts, given.get(name)) : [])
      if (await consentsToDestroy(name, undefined, flag)) give(name, flag);
    leftBehind.set(name, decision.notes);
  }
  return { jobs: jobs.map((job) => ({ ...job, unconfirmed: "", confirmed: given.get(job.owner.name) })), leftBehind };
}

/** By its files alone, so that the same command can be run again after an interruption. */
function consentsAskedBy(job: Job): Consent[] {
  const chain = job.chain?.();
  if (!chain) return [];
  if (chain.state === "absent") return ["destroy"];
  const removals = chain.steps.flatMap((step) => (step.step === "remove" ? step.targets : []));
  const effects = [...removals.flatMap(({ effect }) => effect ?? []), ...destroyingFields(chain)];
  return effects.filter(({ harm }) => harm === "destroys").flatMap(consentsFor);
}

/** A wrong answer declines one destroy, but Ctrl-C and Ctrl-D end the whole apply. */
export async function consentsToDestroy(
  name: string,
  terminal?: PromptOptions,
  verb: Consent = "destroy",
): Promise<boolean> {
  const answer = await ask(`This cannot be undone. To ${verb} ${name}, type its name: `, terminal);
  if (answer === undefined) throw new UserError("interrupted, so nothing was written");
  return answer.trim() === name;
}
