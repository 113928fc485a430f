import type { Finding } from "../../base/finding.ts";
import type { Paint } from "../../base/paint.ts";
import { count, joinWords } from "../../base/words.ts";
import type { Fleet } from "../../model/fleet.ts";
import { formatFinding } from "../../repo/excerpt.ts";
import { explainRule } from "../catalogue.ts";
import { inventoryOwner } from "../views/fleet.ts";
import { clusterOwner } from "../views/install.ts";

/** Errors come last, next to the summary, where a long log is read first. */
export function textReport(
  findings: readonly Finding[],
  fleet: Fleet,
  paint: Paint,
  owners?: readonly string[],
): string {
  const ordered = (["warning", "error"] as const).flatMap((level) =>
    findings.filter(({ severity }) => severity === level),
  );
  const blocks = ordered.map((finding) => formatFinding(finding, paint, explainRule(finding.rule)?.why));
  return [...blocks, summaryOf(findings, fleet, owners)].join("\n\n");
}

/** With `owners`, the others were not judged by themselves. */
export function summaryOf(findings: readonly Finding[], fleet: Fleet, owners?: readonly string[]): string {
  const { clusters, inventories, broken } = fleet;
  const errors = findings.filter(({ severity }) => severity === "error");
  const warnings = findings.length - errors.length;
  const found = [
    ...(errors.length > 0 ? [count(errors.length, "error")] : []),
    ...(warnings > 0 ? [count(warnings, "warning")] : []),
  ];
  const unread = (kind: string): number =>
    broken.filter((each) => each.kind === kind && !each.name.endsWith(".hosts")).length;
  const shared = inventories.filter(({ cluster }) => !cluster).length + unread("inventory");
  const checked = [
    count(clusters.length + unread("cluster"), "cluster"),
    ...(shared > 0 ? [count(shared, "inventory", "inventories")] : []),
  ];
  const example = errors[0] ?? findings[0];
  return [
    `${joinWords(found) || "No mistakes"} in ${joinWords(checked)}.`,
    ...(owners ? unreached(fleet, new Set(owners)) : []),
    ...(example ? [`More: slipway explain ${example.rule}`] : []),
  ].join(" ");
}

function unreached({ clusters, inventories }: Fleet, reached: ReadonlySet<string>): string[] {
  const all = new Set([...clusters.map(clusterOwner), ...inventories.map(inventoryOwner)]);
  const left = [...all].filter((owner) => !reached.has(owner)).length;
  if (left === 0) return [];
  return [
    `The change does not reach ${left} of them, which ${left === 1 ? "was" : "were"} checked only for conflicts.`,
  ];
}
