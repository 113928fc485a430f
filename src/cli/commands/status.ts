import { describedBy, type Unmanaged, unmanagedOn } from "../../authoring/import/objects/unmanaged.ts";
import { UsageError } from "../../base/errors.ts";
import { describeOwner } from "../../chain/marks.ts";
import { backupStatuses } from "../../reports/backups.ts";
import { statusReport } from "../../reports/status.ts";
import { type HubWork, withHubWork } from "../hub-work.ts";
import { interruption } from "../interruption.ts";
import type { Invocation } from "../invocation.ts";
import { backupLines } from "../output/backups.ts";
import { type Progress, showProgress } from "../output/live-progress.ts";
import { formatStatus } from "../output/status-table.ts";
import { unmanagedCount, unmanagedTable } from "../output/unmanaged.ts";
import { paintFor, print, printJson } from "../terminal.ts";
import { selectorOf } from "../workspace.ts";

export function run(invocation: Invocation): Promise<number> {
  const watch = invocation.flag("watch");
  const isJson = invocation.format === "json";
  const isWhole = invocation.operands.length === 0 && invocation.text("file") === undefined;
  if (invocation.flag("unmanaged") && (watch || !isWhole))
    throw new UsageError("--unmanaged compares the whole repository with the hub, once; narrow it with --selector");
  const show = async (work: HubWork): Promise<number> => {
    if (watch) return follow(work, isJson ? jsonLines() : showProgress(process.stdout));
    const described = describedBy(work.fleet);
    const lacking = (): Promise<Unmanaged[]> =>
      work.session.cache.read((live) => unmanagedOn(live, described, selectorOf(invocation)));
    if (invocation.flag("unmanaged")) {
      const unmanaged = await lacking();
      if (isJson) printJson({ unmanaged });
      else print(unmanagedTable(unmanaged));
      return 0;
    }
    const report = await work.report(await work.session.run(work.jobs, { pacing: work.pacing }));
    // One that is abandoned has a row already.
    const shown = new Set(work.abandoned.map(({ owner }) => describeOwner(owner)));
    const unmanaged = isWhole ? (await lacking()).filter((each) => !shown.has(describeOwner(each))) : [];
    const listed = new Set(report.clusters.map(({ name }) => name));
    const backups = (await work.session.cache.read((live) => backupStatuses(live, work.fleet, work.hub.name))).filter(
      ({ kind, name }) => kind === "hub" || listed.has(name),
    );
    const paint = paintFor(process.stdout);
    if (isJson) printJson({ ...report, backups, ...(isWhole && { unmanaged: unmanaged.length }) });
    else print([formatStatus(report, paint), ...unmanagedCount(unmanaged), ...backupLines(backups, paint)].join("\n"));
    return 0;
  };
  return withHubWork(invocation, watch, show, { mayMatchNone: true });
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
