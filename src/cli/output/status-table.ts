import { groupBy } from "../../base/collections.ts";
import { formatDuration } from "../../base/duration.ts";
import type { Paint, Style } from "../../base/paint.ts";
import { printable } from "../../base/words.ts";
import { type Phase, phases } from "../../chain/decision.ts";
import type { Status, StatusReport } from "../../reports/status.ts";
import { table } from "../terminal.ts";
import { nextSteps } from "./next-steps.ts";
import { ownerName } from "./owner-name.ts";

const styles: Readonly<Record<Phase, Style>> = {
  failed: "red",
  blocked: "red",
  degraded: "yellow",
  destroying: "magenta",
  upgrading: "cyan",
  building: "cyan",
  pending: "blue",
  paused: "dim",
  abandoned: "yellow",
  hibernating: "dim",
  ready: "green",
  gone: "dim",
};

export function rowsOf({ clusters, others }: StatusReport): Status[] {
  return [...clusters, ...others];
}

export function troubleFirst(rows: readonly Status[]): Status[] {
  return rows.toSorted((a, b) => phases.indexOf(a.phase) - phases.indexOf(b.phase));
}

export function versionChange({ version, upgradeTo }: Pick<Status, "version" | "upgradeTo">): string {
  return `${version ?? "-"}${upgradeTo ? ` → ${upgradeTo}` : ""}`;
}

export function statusTable(rows: readonly Status[], paint: Paint, now = Date.now()): string {
  const hasCompliance = rows.some((row) => row.compliance !== null);
  const cells = rows.map((row) => [
    printable(ownerName(row)),
    paint(styles[row.phase], row.phase),
    printable(versionChange(row)),
    ...(hasCompliance ? [printable(row.compliance ?? "-")] : []),
    row.step ?? "-",
    row.since ? formatDuration(now - Date.parse(row.since)) : "-",
    printable(row.message || (row.consoleUrl ?? "")),
  ]);
  return table(["NAME", "PHASE", "VERSION", ...(hasCompliance ? ["POLICIES"] : []), "STEP", "WAITED", "DETAIL"], cells);
}

/** `8 ready, 2 building`. */
export function tally(rows: readonly Status[]): string {
  return [...groupBy(troubleFirst(rows), (row) => row.phase)]
    .map(([phase, group]) => `${group.length} ${phase}`)
    .join(", ");
}

export function formatStatus(report: StatusReport, paint: Paint): string {
  const rows = rowsOf(report);
  if (rows.length === 0) return "No clusters: this repository gives none to this hub.";
  const left = rows.flatMap((row) =>
    row.leftRunning.map((what) => printable(`${ownerName(row)}: left running: ${what}`)),
  );
  return [statusTable(rows, paint), "", ...nextSteps(rows, paint), ...left, tally(rows)].join("\n");
}
