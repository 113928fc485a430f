// What `apply` shows and asks before it writes.
import { isIntact, type Job } from "../backends/direct/job.ts";
import { planOf } from "../backends/direct/plan.ts";
import { UserError } from "../base/errors.ts";
import { requireKnown } from "../hub/jobs.ts";
import type { HubWork } from "./hub-work.ts";
import { planText } from "./output/plan-text.ts";
import { ask, type PromptOptions } from "./prompt.ts";
import { paintFor, progress } from "./terminal.ts";

export interface Confirmed {
  readonly jobs: readonly Job[];
  /** What each destroy will leave behind, by cluster. The hub cannot say once the cluster is gone. */
  readonly leftBehind: ReadonlyMap<string, readonly string[]>;
}

/** Shows each adoption and destroy. A destroy goes ahead only with its name, in `destroy` or typed at a terminal. */
export async function confirm({ fleet, hub, session, jobs }: HubWork, destroy: readonly string[]): Promise<Confirmed> {
  const absent = new Set(fleet.clusters.filter(({ state }) => state.value === "absent").map(({ name }) => name.value));
  const isDestroy = ({ owner }: Job): boolean => owner.kind === "cluster" && absent.has(owner.name);
  requireKnown(destroy, jobs, hub.name);
  const present = destroy.find((name) => !absent.has(name));
  if (present !== undefined)
    throw new UserError(`--destroy only confirms: the file of ${present} must itself say state: absent`);

  const weighty = jobs.filter((job) => job.adopt || isDestroy(job));
  const confirmed = new Set(destroy);
  const leftBehind = new Map<string, readonly string[]>();
  const canAsk = process.stdin.isTTY && process.stderr.isTTY;
  for (const [index, decision] of (await session.run(weighty)).entries()) {
    const chain = decision.writes.length > 0 ? weighty[index]?.chain?.() : undefined;
    if (!chain) continue;
    const { name } = chain.owner;
    const destroys = chain.state === "absent";
    const needsConsent =
      destroys && !confirmed.has(name) && (await session.mirror.read((live) => isIntact(chain, live)));
    if (needsConsent && !canAsk) continue;
    progress(`${planText([planOf(decision, chain)], paintFor(process.stderr))}\n`);
    if (needsConsent && (await consentsToDestroy(name))) confirmed.add(name);
    if (destroys) leftBehind.set(name, decision.notes);
  }
  return {
    jobs: jobs.map((job) => (isDestroy(job) && !confirmed.has(job.owner.name) ? unconfirmed(job) : job)),
    leftBehind,
  };
}

function unconfirmed(job: Job): Job {
  return {
    ...job,
    unconfirmed: `its file says state: absent; to destroy it, run "slipway apply --destroy ${job.owner.name}"`,
  };
}

/** A wrong answer declines one destroy, but Ctrl-C and Ctrl-D end the whole apply. */
export async function consentsToDestroy(name: string, terminal?: PromptOptions): Promise<boolean> {
  const answer = await ask(`This cannot be undone. To destroy ${name}, type its name: `, terminal);
  if (answer === undefined) throw new UserError("interrupted, so nothing was written");
  return answer.trim() === name;
}
