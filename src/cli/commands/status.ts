import { describeOwner } from "../../chain/marks.ts";
import { statusReport } from "../../reports/status.ts";
import { type HubWork, withHubWork } from "../hub-work.ts";
import { interruption } from "../interruption.ts";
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
  for (const decision of abandoned) progress.update(decision);
  await session.run(jobs, {
    pacing,
    until: () => false,
    signal: interruption(),
    onDecision: (decision) => progress.update(decision),
  });
  return 0;
}

/** One line for each change, shaped as the whole report is. */
function jsonLines(): Progress {
  const said = new Map<string, string>();
  return {
    update(decision) {
      const owner = describeOwner(decision.owner);
      const line = JSON.stringify(statusReport([decision]));
      if (said.get(owner) !== line) print(line);
      said.set(owner, line);
    },
    finish() {},
  };
}
