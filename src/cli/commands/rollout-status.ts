import { groupBy } from "../../base/collections.ts";
import type { Paint, Style } from "../../base/paint.ts";
import { printable } from "../../base/words.ts";
import { defaultRollout } from "../../model/rollout.ts";
import type { RolloutProgress } from "../../rollouts/admit.ts";
import type { Member } from "../../rollouts/member.ts";
import { withHubWork } from "../hub-work.ts";
import type { Invocation } from "../invocation.ts";
import { printFindings } from "../output/refusals.ts";
import { versionChange } from "../output/status-table.ts";
import { paintFor, print, printJson, table } from "../terminal.ts";
import { rolloutNamed } from "../workspace.ts";

const styles: Readonly<Record<Member["state"], Style>> = {
  failed: "red",
  running: "cyan",
  soaking: "cyan",
  waiting: "blue",
  skipped: "dim",
  done: "green",
};

export function run(invocation: Invocation): Promise<number> {
  const names = invocation.operands;
  return withHubWork(invocation.withoutOperands(), false, async ({ fleet, session, jobs, pacing }) => {
    for (const name of names) if (name !== defaultRollout) rolloutNamed(fleet, name);
    await session.run(jobs, { pacing });
    const rollouts = session.rollouts.filter(({ name }) => names.length === 0 || names.includes(name));
    printFindings(fleet.broken.filter(({ kind }) => kind === "rollout").flatMap(({ findings }) => findings));
    if (invocation.format === "json") printJson({ rollouts });
    else
      print(
        rollouts.map((rollout) => describe(rollout, paintFor(process.stdout))).join("\n\n") ||
          "No rollouts: add rollouts/<name>.yaml.",
      );
    return 0;
  });
}

function describe({ name, state, message, maxConcurrency, clusters }: RolloutProgress, paint: Paint): string {
  const tally = [...groupBy(clusters, (member) => member.state)]
    .map(([each, group]) => `${group.length} ${each}`)
    .join(", ");
  const rows = clusters.map((member) => [
    `${member.name}${member.canary ? " (canary)" : ""}`,
    paint(styles[member.state], member.state),
    printable(versionChange(member)),
    member.startedAt === null ? "-" : printable(member.startedAt),
    printable(member.message),
  ]);
  const heading = `${paint("bold", printable(name))}: ${state}${message && `, as ${printable(message)}`}`;
  return [
    heading,
    table(["CLUSTER", "STATE", "VERSION", "STARTED", "WHY"], rows),
    `${tally || "no clusters"}; at most ${maxConcurrency} at once`,
  ].join("\n");
}
