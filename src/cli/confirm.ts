// What `apply` shows and asks before it writes.

import { UserError } from "../base/errors.ts";
import { destroyingFields } from "../chain/destroying-fields.ts";
import { needsConsent } from "../chain/gate.ts";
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

/** Shows each adoption and destroy. What destroys goes ahead only with its name, in `destroy` or typed at a terminal. */
export async function confirm({ hub, session, jobs }: HubWork, destroy: readonly string[]): Promise<Confirmed> {
  requireKnown(destroy, jobs, hub.name);
  const idle = destroy.find((name) => !jobs.some((job) => job.owner.name === name && asksToDestroy(job)));
  if (idle !== undefined)
    throw new UserError(`--destroy only confirms: the file of ${idle} must itself say state: absent`);

  const confirmed = new Set(destroy);
  const canAsk = process.stdin.isTTY && process.stderr.isTTY;
  const weighty = jobs.filter((job) => job.adopt || confirmed.has(job.owner.name) || (canAsk && asksToDestroy(job)));
  const leftBehind = new Map<string, readonly string[]>();
  for (const [index, decision] of (await session.run(weighty)).entries()) {
    const job = weighty[index];
    if (decision.writes.length === 0 || !(job?.adopt || decision.harm === "destroys")) continue;
    const { name } = decision.owner;
    progress(`${planText([planOf(decision, job?.chain?.())], paintFor(process.stderr))}\n`);
    if (canAsk && needsConsent(decision) && !confirmed.has(name) && (await consentsToDestroy(name)))
      confirmed.add(name);
    leftBehind.set(name, decision.notes);
  }
  return { jobs: jobs.map((job) => (confirmed.has(job.owner.name) ? job : unconfirmed(job))), leftBehind };
}

/** By its files alone, so that the same command can be run again after an interruption. */
function asksToDestroy(job: Job): boolean {
  const chain = job.chain?.();
  if (!chain) return false;
  const removals = chain.steps.flatMap((step) => (step.step === "remove" ? step.targets : []));
  return (
    chain.state === "absent" ||
    removals.some(({ effect }) => effect?.harm === "destroys") ||
    destroyingFields(chain).length > 0
  );
}

function unconfirmed(job: Job): Job {
  return { ...job, unconfirmed: `to go ahead, run "slipway apply --destroy ${job.owner.name}"` };
}

/** A wrong answer declines one destroy, but Ctrl-C and Ctrl-D end the whole apply. */
export async function consentsToDestroy(name: string, terminal?: PromptOptions): Promise<boolean> {
  const answer = await ask(`This cannot be undone. To destroy ${name}, type its name: `, terminal);
  if (answer === undefined) throw new UserError("interrupted, so nothing was written");
  return answer.trim() === name;
}
