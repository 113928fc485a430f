import type { Paint, Style } from "../../base/paint.ts";
import { count, printable } from "../../base/words.ts";
import { type CheckResult, examineHub } from "../../hub/doctor/index.ts";
import type { Runner } from "../../hub/setup/needs.ts";
import { warnOfBroken } from "../output/refusals.ts";
import type { CommandHandler } from "../spec.ts";
import { paintFor, print, printJson } from "../terminal.ts";
import { openFleet, openHub } from "../workspace.ts";

export const run: CommandHandler = async (invocation) => {
  const fleet = openFleet(invocation);
  warnOfBroken(fleet);
  const { api, name: hub } = await openHub(invocation, fleet);
  const runner = invocation.text("runner") as Runner | undefined;
  const report = await examineHub(api, fleet, { hub, runner }).finally(() => api.close());
  if (invocation.format === "json") printJson(report);
  else print(formatChecks(report.checks, paintFor(process.stdout)));
  return report.passed ? 0 : 1;
};

const styles: Readonly<Record<CheckResult["result"], Style>> = { passed: "green", failed: "red", unknown: "yellow" };
const mostCredentialsShown = 12;

function formatChecks(checks: readonly CheckResult[], paint: Paint): string {
  const width = checks.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  const lines = folded(checks).flatMap(({ result, name, subject, message, fix }) => [
    `${paint(styles[result], result.padEnd(7))}  ${name.padEnd(width)}  ${printable(subject ? `${subject} ${message}` : message)}`,
    ...(fix ? [`${" ".repeat(width + 11)}${paint("cyan", "fix:")} ${printable(fix)}`] : []),
  ]);
  const tally = Object.keys(styles).flatMap((result) => {
    const amount = checks.filter((check) => check.result === result).length;
    return amount > 0 ? [`${amount} ${result}`] : [];
  });
  return `${lines.join("\n")}\n\n${count(checks.length, "check")}: ${tally.join(", ")}.`;
}

/** A large fleet has a Secret for each BMC, and the good ones would bury the rest. */
function folded(checks: readonly CheckResult[]): readonly CheckResult[] {
  const isGood = ({ name, result }: CheckResult): boolean => name === "credential" && result === "passed";
  const good = checks.filter(isGood);
  if (good.length <= mostCredentialsShown) return checks;
  const summary = { subject: undefined, message: `${good.length} Secrets have their keys` };
  return checks.flatMap((check) => (check === good[0] ? [{ ...check, ...summary }] : isGood(check) ? [] : [check]));
}
