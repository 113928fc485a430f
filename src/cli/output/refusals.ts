import { groupBy } from "../../base/collections.ts";
import type { Finding } from "../../base/finding.ts";
import { count } from "../../base/words.ts";
import { type Decision, describeRefusal } from "../../chain/decision.ts";
import type { Fleet } from "../../model/fleet.ts";
import { formatFinding } from "../../repo/excerpt.ts";
import { paintFor, printError, progress } from "../terminal.ts";
import { ownerName, someOf } from "./owner-name.ts";

export function printFindings(findings: readonly Finding[]): void {
  const paint = paintFor(process.stderr);
  for (const text of new Set(findings.map((finding) => formatFinding(finding, paint)))) progress(`${text}\n`);
}

export function warnOfBroken({ broken }: Fleet): void {
  if (broken.length > 0)
    progress(`Leaving out ${count(broken.length, "file")} with errors, which "slipway check" lists.`);
}

export function isStopped({ phase }: Decision): boolean {
  return phase === "blocked" || phase === "failed";
}

/** Says why clusters are stopped. A reason that many share, such as a missing CRD, is said once. */
export function printTrouble(decisions: readonly Decision[]): void {
  const stopped = decisions.filter(isStopped);
  printFindings(stopped.flatMap(({ refusals }) => refusals.flatMap(({ finding }) => finding ?? [])));
  const reasons = stopped.flatMap(({ owner, refusals, message = "" }) => {
    const messages =
      refusals.length === 0 ? [message] : refusals.filter(({ finding }) => !finding).map(describeRefusal);
    return messages.map((reason) => ({ name: ownerName(owner), reason }));
  });
  for (const [reason, group] of groupBy(reasons, (entry) => entry.reason)) {
    printError(`${someOf(group.map(({ name }) => name))}: ${reason}`);
  }
}
