import { groupBy } from "../../base/collections.ts";
import { formatDuration } from "../../base/duration.ts";
import type { Paint } from "../../base/paint.ts";
import { count, printable } from "../../base/words.ts";
import { attentionReasons } from "../../reports/attention.ts";
import { isRoutine } from "../../reports/next.ts";
import type { Status } from "../../reports/status.ts";
import { ownerName, someOf } from "./owner-name.ts";

const mostShown = 20;

/** The lines below a table of statuses: the worst first, and a step that many share said once. */
export function nextSteps(rows: readonly Status[], paint: Paint, now = Date.now()): string[] {
  const rank = ({ attention }: Status): number =>
    attention ? attentionReasons.indexOf(attention.reason) : attentionReasons.length;
  const shown = rows.filter(
    ({ next, attention }) => next !== null && (attention || rows.length === 1 || !isRoutine(next)),
  );
  const groups = [
    ...groupBy(
      shown.toSorted((a, b) => rank(a) - rank(b)),
      (row) => `${rank(row)} ${row.next}`,
    ).values(),
  ];
  const lines = groups.slice(0, mostShown).flatMap((group) => {
    const [{ attention, next } = { attention: null, next: "" }] = group;
    const lasted =
      attention?.since && group.length === 1 ? `, for ${formatDuration(now - Date.parse(attention.since))}` : "";
    const verdict = attention
      ? ` ${paint("red", `${group.length === 1 ? "needs" : "need"} attention`)} (${attention.reason}${lasted})`
      : "";
    return [`${printable(someOf(group.map(ownerName)))}${verdict}`, `  next: ${printable(next ?? "")}`];
  });
  const left = groups.slice(mostShown).flat().length;
  const more =
    left > 0 ? [`${count(left, "other has", "others have")} a next step, which "slipway status NAME" shows.`] : [];
  return lines.length > 0 ? [...lines, ...more, ""] : [];
}
