// What `apply` shows and asks before it writes.
import { createInterface } from "node:readline/promises";
import type { Readable, Writable } from "node:stream";
import type { Job } from "../backends/direct/job.ts";
import { planOf } from "../backends/direct/plan.ts";
import { UserError } from "../base/errors.ts";
import { requireKnown } from "../hub/jobs.ts";
import type { HubWork } from "./hub-work.ts";
import { planText } from "./output/plan-text.ts";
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
  const unconfirmed = (job: Job): Job => ({
    ...job,
    unconfirmed: `its file says state: absent; to destroy it, run "slipway apply --destroy ${job.owner.name}"`,
  });
  const [decisions, withoutConsent] = [await session.run(weighty), await session.run(weighty.map(unconfirmed))];
  for (const [index, decision] of decisions.entries()) {
    const job = weighty[index];
    if (!job || decision.writes.length === 0) continue;
    const { name } = job.owner;
    const needsConsent = withoutConsent[index]?.phase === "blocked" && !confirmed.has(name);
    const canAsk = process.stdin.isTTY && process.stderr.isTTY;
    if (needsConsent && !canAsk) continue;
    progress(`${planText([planOf(decision, job.chain?.())], paintFor(process.stderr))}\n`);
    if (needsConsent && (await ask(`This cannot be undone. To destroy ${name}, type its name: `)) === name)
      confirmed.add(name);
    if (isDestroy(job)) leftBehind.set(name, decision.notes);
  }
  return {
    jobs: jobs.map((job) => (isDestroy(job) && !confirmed.has(job.owner.name) ? unconfirmed(job) : job)),
    leftBehind,
  };
}

/** A wrong answer declines one destroy, but Ctrl-C and Ctrl-D end the whole apply. */
export async function ask(
  question: string,
  input: Readable = process.stdin,
  output: Writable = process.stderr,
): Promise<string> {
  const terminal = createInterface({ input, output });
  const closed = new Promise<undefined>((resolve) => terminal.once("close", () => resolve(undefined)));
  try {
    const answer = await Promise.race([terminal.question(question).catch(() => undefined), closed]);
    if (answer !== undefined) return answer.trim();
    output.write("\n");
    throw new UserError("interrupted, so nothing was written");
  } finally {
    terminal.close();
  }
}
