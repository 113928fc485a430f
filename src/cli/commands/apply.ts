import { recordHubName } from "../../backends/direct/hub-record.ts";
import { formatDuration } from "../../base/duration.ts";
import { count } from "../../base/words.ts";
import type { RolloutProgress } from "../../chain/admit.ts";
import type { Decision } from "../../chain/decision.ts";
import { describeOwner } from "../../chain/marks.ts";
import { brokenOf } from "../../hub/jobs.ts";
import { confirm } from "../confirm.ts";
import { type HubWork, withHubWork } from "../hub-work.ts";
import type { Invocation } from "../invocation.ts";
import { showProgress } from "../output/live-progress.ts";
import { printFindings, printTrouble } from "../output/refusals.ts";
import { formatStatus } from "../output/status-table.ts";
import { paintFor, print, printJson, progress } from "../terminal.ts";

/** An operator takes a moment to withdraw a failure that our write has just put right. */
const graceAfterFix = 10_000;

export function run(invocation: Invocation): Promise<number> {
  const timeout = invocation.duration("timeout") ?? 0;
  return withHubWork(invocation, invocation.flag("wait"), (work) => apply(invocation, work, timeout));
}

/** Waiting will not help these: their rollout is stopped, and nothing in it is still running. */
function stuckIn(rollouts: readonly RolloutProgress[]): Set<string> {
  const stuck = rollouts.filter(
    ({ state, clusters }) => state === "stopped" && clusters.every((member) => member.state !== "running"),
  );
  return new Set(
    stuck.flatMap(({ clusters }) =>
      clusters.filter(({ state }) => state === "waiting" || state === "failed").map(({ name }) => name),
    ),
  );
}

async function apply(invocation: Invocation, work: HubWork, timeout: number): Promise<number> {
  const { hub, session, fleet } = work;
  const wait = invocation.flag("wait");
  const { jobs, leftBehind } = await confirm(work, invocation.list("destroy"));
  if (hub.name !== undefined && !hub.recorded) await recordHubName(hub.api, hub.name);

  const shown = wait ? showProgress(process.stderr) : undefined;
  const signal = wait ? AbortSignal.timeout(Math.min(Math.ceil(timeout), 2 ** 31 - 1)) : undefined;
  const fixedAt = new Map<string, number>();
  const isOver = ({ owner, settled, phase }: Decision): boolean =>
    settled && !(phase === "failed" && Date.now() - (fixedAt.get(describeOwner(owner)) ?? 0) < graceAfterFix);
  let writes = 0;
  const decisions = await session
    .run(jobs, {
      mayWrite: () => true,
      pacing: work.pacing,
      signal,
      until: wait
        ? (all, rollouts) => {
            const stuck = stuckIn(rollouts);
            return all.every((decision) => isOver(decision) || stuck.has(decision.owner.name));
          }
        : undefined,
      onWrite: () => void (writes += 1),
      onDecision: (decision) => {
        if (decision.phase === "failed" && decision.writes.length > 0)
          fixedAt.set(describeOwner(decision.owner), Date.now());
        shown?.update(decision);
      },
    })
    .finally(() => shown?.finish());

  // Files that belong to no job, such as one host's or a rollout's, can be wrong too.
  const jobless =
    invocation.operands.length > 0
      ? []
      : brokenOf(fleet, hub.name).filter(
          ({ kind, name }) => !jobs.some((job) => !job.chain && describeOwner(job.owner) === `${kind} ${name}`),
        );
  printFindings(jobless.flatMap(({ findings }) => findings));
  printTrouble(decisions);
  const report = await work.report(decisions);
  if (invocation.format === "json") printJson({ ...report, writes });
  else print(`${formatStatus(report, paintFor(process.stdout))}; ${count(writes, "write")}`);
  for (const { owner, phase } of decisions) {
    if (phase === "gone" || phase === "destroying")
      for (const note of leftBehind.get(owner.name) ?? []) progress(`${owner.name}: ${note}`);
  }

  const stopped = session.rollouts.filter(({ state }) => state === "stopped");
  for (const { name, reason } of stopped) progress(`error: rollout ${name} is stopped: ${reason}`);
  const unfinished = signal?.aborted ? jobs.length - decisions.filter(({ settled }) => settled).length : 0;
  if (unfinished > 0)
    progress(
      `error: ${unfinished} still unfinished after ${formatDuration(timeout)}; the hub carries on, and "slipway apply --wait" resumes`,
    );
  return unfinished > 0 ||
    stopped.length > 0 ||
    jobless.length > 0 ||
    decisions.some(({ phase }) => phase === "blocked" || phase === "failed")
    ? 1
    : 0;
}
