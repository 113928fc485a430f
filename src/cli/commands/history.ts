import { UsageError, UserError } from "../../base/errors.ts";
import { printable } from "../../base/words.ts";
import type { ClusterHistory } from "../../history/change.ts";
import { clusterHistory, type HistoryQuestion } from "../../history/cluster-history.ts";
import { clusterIn } from "../../provenance/digests.ts";
import { withHubWork } from "../hub-work.ts";
import type { Invocation } from "../invocation.ts";
import { namesKubeconfig } from "../optional-hub.ts";
import { formatHistory } from "../output/history.ts";
import { paintFor, print, printJson, progress } from "../terminal.ts";
import { clusterNamed, locationOf, openFleet } from "../workspace.ts";

export async function run(invocation: Invocation): Promise<number> {
  const [name = ""] = invocation.operands;
  const fleet = openFleet(invocation);
  const question = { location: locationOf(invocation), fleet, name, limit: invocation.integer("limit", { least: 1 }) };
  const withHub = invocation.flag("offline") ? undefined : await askingHub(invocation, question);
  const history = withHub ?? (await clusterHistory(question));
  // One whose file has been deleted is known by its history alone.
  if (history.changes.length === 0 && !fleet.broken.some((each) => each.name === name)) clusterNamed(fleet, name);
  if (invocation.format === "json") printJson(history);
  else print(formatHistory(history, withHub !== undefined, paintFor(process.stdout)));
  return 0;
}

/** Undefined when the current context does not lead to the cluster's hub. One that a flag names must answer. */
async function askingHub(invocation: Invocation, question: HistoryQuestion): Promise<ClusterHistory | undefined> {
  const own = clusterIn(question.fleet, question.name)?.hub?.value;
  try {
    return await withHubWork(invocation.withoutOperands(), false, async ({ hub, session, jobs, abandoned, pacing }) => {
      if (own !== undefined && hub.name !== own)
        throw new UserError(`${question.name} belongs to hub ${own}, and this is ${hub.name}`);
      const isConcerned = ({ owner }: (typeof jobs)[number]): boolean =>
        owner.kind !== "cluster" || owner.name === question.name;
      // Its turn depends on the others of its rollout.
      const members = new Set(pacing.rollouts.flatMap(({ clusters }) => clusters));
      const bystanders = jobs.filter(
        (job) => !isConcerned(job) && members.has(question.name) && members.has(job.owner.name),
      );
      const decisions = await session.run(jobs.filter(isConcerned), { pacing: { ...pacing, bystanders } });
      return clusterHistory({ ...question, hub: { cache: session.cache, decisions: [...decisions, ...abandoned] } });
    });
  } catch (error) {
    if (!(error instanceof UserError) || namesKubeconfig(invocation)) throw error;
    if (error instanceof UsageError && invocation.text("hub") !== undefined) throw error;
    progress(`Not saying what the hub has, because ${printable(error.message)}`);
    return undefined;
  }
}
