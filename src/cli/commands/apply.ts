import { formatDuration } from "../../base/duration.ts";
import { count, printable } from "../../base/words.ts";
import type { Change, Decision } from "../../chain/decision.ts";
import { describeOwner } from "../../chain/marks.ts";
import { trackingNotes } from "../../chain/tracking.ts";
import type { Broken } from "../../model/fleet.ts";
import type { RolloutProgress } from "../../rollouts/admit.ts";
import type { Job } from "../../runtime/job.ts";
import { brokenOf } from "../../session/jobs.ts";
import type { Session, SessionRunOptions } from "../../session/session.ts";
import { confirm } from "../confirm.ts";
import { confirmsNewHub } from "../confirm-hub.ts";
import { type HubWork, withHubWork } from "../hub-work.ts";
import type { Invocation } from "../invocation.ts";
import { showProgress } from "../output/live-progress.ts";
import { isStopped, printFindings, printTrouble } from "../output/refusals.ts";
import { formatStatus } from "../output/status-table.ts";
import { paintFor, print, printError, printJson, progress } from "../terminal.ts";

/** An operator takes a moment to withdraw a failure that our write has just put right. */
const graceAfterFix = 10_000;
const longestTimer = 2 ** 31 - 1;

export function run(invocation: Invocation): Promise<number> {
  const wait = invocation.flag("wait");
  const timeout = invocation.duration("timeout") ?? 0;
  const apply = async (found: HubWork): Promise<number> => {
    const work = found.isUnconfirmed && (await confirmsNewHub(found)) ? await found.onConfirmedHub() : found;
    const { session } = work;
    const { jobs, leftBehind } = await confirm(work, {
      destroy: invocation.list("destroy"),
      reinstall: invocation.list("reinstall"),
    });
    await work.registration.make();

    let writes = 0;
    const tracked: string[] = [];
    const onWrite = (change: Change): void => {
      writes += 1;
      tracked.push(...trackingNotes([change]));
    };
    const writing = { mayWrite: () => true, onWrite, pacing: work.pacing };
    const signal = AbortSignal.timeout(Math.min(Math.ceil(timeout), longestTimer));
    const decisions = await (wait ? follow(session, jobs, { ...writing, signal }) : session.run(jobs, writing));
    const unfinished = wait && signal.aborted ? jobs.length - decisions.filter(({ settled }) => settled).length : 0;

    const jobless = invocation.operands.length > 0 || invocation.text("selector") ? [] : joblessFiles(work);
    printFindings(jobless.flatMap(({ findings }) => findings));
    printTrouble(decisions);
    const report = await work.report(decisions);
    if (invocation.format === "json") printJson({ ...report, writes });
    else print(`${formatStatus(report, paintFor(process.stdout))}; ${count(writes, "write")}`);
    for (const { owner, phase } of decisions) {
      if (phase === "gone" || phase === "destroying")
        for (const note of leftBehind.get(owner.name) ?? []) progress(`${owner.name}: ${note}`);
    }

    for (const note of tracked) progress(printable(note));

    const stopped = session.rollouts.filter(({ state }) => state === "stopped");
    for (const { name, message } of stopped) printError(`rollout ${name} is stopped: ${message}`);
    if (unfinished > 0)
      printError(
        `${unfinished} still unfinished after ${formatDuration(timeout)}; the hub carries on, and "slipway apply --wait" resumes`,
      );
    return unfinished + stopped.length + jobless.length > 0 || decisions.some(isStopped) ? 1 : 0;
  };
  return withHubWork(invocation, wait, apply, { writes: true });
}

/** Shows progress, and goes on until waiting would help no job. */
function follow(session: Session, jobs: readonly Job[], options: SessionRunOptions): Promise<Decision[]> {
  const shown = showProgress(process.stderr);
  const fixedAt = new Map<string, number>();
  const isOver = ({ owner, settled, phase }: Decision): boolean =>
    settled && !(phase === "failed" && Date.now() - (fixedAt.get(describeOwner(owner)) ?? 0) < graceAfterFix);
  return session
    .run(jobs, {
      ...options,
      until: (decisions, rollouts) => {
        const stuck = stuckIn(rollouts);
        return decisions.every((decision) => isOver(decision) || stuck.has(describeOwner(decision.owner)));
      },
      onDecision: (decision) => {
        if (decision.phase === "failed" && decision.writes.length > 0)
          fixedAt.set(describeOwner(decision.owner), Date.now());
        shown.update(decision);
      },
    })
    .finally(() => shown.finish());
}

/** Waiting will not help these: their rollout is stopped, and nothing in it is still running. */
function stuckIn(rollouts: readonly RolloutProgress[]): Set<string> {
  return new Set(
    rollouts
      .filter(({ state, clusters }) => state === "stopped" && clusters.every((member) => member.state !== "running"))
      .flatMap(({ clusters }) => clusters.filter(({ state }) => state === "waiting" || state === "failed"))
      .map(({ name }) => describeOwner({ kind: "cluster", name })),
  );
}

/** Broken files that no job reports, such as one host's or a rollout's. */
function joblessFiles({ fleet, hub, jobs }: HubWork): Broken[] {
  const reported = new Set(jobs.filter(({ chain }) => !chain).map(({ owner }) => describeOwner(owner)));
  return brokenOf(fleet, hub.name).filter(({ kind, name }) => !reported.has(`${kind} ${name}`));
}
