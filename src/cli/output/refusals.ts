import { groupBy } from "../../base/collections.ts";
import type { Finding } from "../../base/finding.ts";
import { joinWords, printable } from "../../base/words.ts";
import type { Decision } from "../../chain/decision.ts";
import { formatFinding } from "../../repo/excerpt.ts";
import { paintFor, progress } from "../terminal.ts";

export function printFindings(findings: readonly Finding[]): void {
  const paint = paintFor(process.stderr);
  for (const text of new Set(findings.map((finding) => formatFinding(finding, paint)))) progress(`${text}\n`);
}

/** Says why clusters are stopped. A reason that many share, such as a missing CRD, is said once. */
export function printTrouble(decisions: readonly Decision[]): void {
  const stopped = decisions.filter(({ phase }) => phase === "blocked" || phase === "failed");
  printFindings(stopped.flatMap(({ refusals }) => refusals.flatMap(({ finding }) => finding ?? [])));
  const reasons = stopped.flatMap(({ owner, refusals, message = "" }) => {
    const messages =
      refusals.length === 0 ? [message] : refusals.filter(({ finding }) => !finding).map((refusal) => refusal.message);
    return messages.map((reason) => ({ name: owner.name, reason }));
  });
  const label = paintFor(process.stderr)("red", "error");
  for (const [reason, group] of groupBy(reasons, (entry) => entry.reason)) {
    const names = group.map(({ name }) => name);
    const who = names.length > 4 ? `${names.slice(0, 3).join(", ")} and ${names.length - 3} more` : joinWords(names);
    progress(`${label}: ${printable(`${who}: ${reason}`)}`);
  }
}
