import { statusOf } from "../../backends/direct/status.ts";
import type { Decision } from "../../chain/decision.ts";
import { type HubWork, withHubWork } from "../hub-work.ts";
import type { Invocation } from "../invocation.ts";
import { type Progress, showProgress } from "../output/live-progress.ts";
import { formatStatus } from "../output/status-table.ts";
import { paintFor, print, printJson } from "../terminal.ts";

export function run(invocation: Invocation): Promise<number> {
  const watch = invocation.flag("watch");
  return withHubWork(invocation, watch, async (work) => {
    if (watch) return follow(work, invocation.format === "json" ? jsonLines() : showProgress(process.stdout));
    const report = await work.report(await work.session.run(work.jobs, { pacing: work.pacing }));
    if (invocation.format === "json") printJson(report);
    else print(formatStatus(report, paintFor(process.stdout)));
    return 0;
  });
}

async function follow({ session, jobs, abandoned, pacing }: HubWork, progress: Progress): Promise<number> {
  const interrupted = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => interrupted.abort());
  for (const decision of abandoned) progress.update(decision);
  await session.run(jobs, {
    pacing,
    until: () => false,
    signal: interrupted.signal,
    onDecision: (decision) => progress.update(decision),
  });
  return 0;
}

/** One line for each change, shaped as the whole report is. */
function jsonLines(): Progress {
  const said = new Map<string, string>();
  return {
    update(decision: Decision) {
      const { kind, name } = decision.owner;
      const status = statusOf(decision);
      const line = JSON.stringify(
        kind === "cluster" ? { clusters: [status], others: [] } : { clusters: [], others: [{ kind, ...status }] },
      );
      if (said.get(`${kind} ${name}`) !== line) print(line);
      said.set(`${kind} ${name}`, line);
    },
    finish() {},
  };
}
