import { UsageError } from "../../base/errors.ts";
import { noWrites } from "../../chain/decide.ts";
import { openCrds } from "../../checks/schemas.ts";
import { readRevisions } from "../../checks/since.ts";
import { inReadingOrder, isWorthShowing, type Plan, planOf, withTurns } from "../../reports/plan.ts";
import { planBetween } from "../../session/plan-since.ts";
import { selectedBy } from "../../session/selection.ts";
import type { HubWork } from "../hub-work.ts";
import type { Invocation } from "../invocation.ts";
import { planMarkdown, planText } from "../output/plan-text.ts";
import { paintFor, print, printJson } from "../terminal.ts";
import { locationOf, selectorOf } from "../workspace.ts";

export async function run(invocation: Invocation): Promise<number> {
  const since = invocation.text("since");
  if (since !== undefined && (invocation.list("adopt").length > 0 || invocation.flag("adoptAll")))
    throw new UsageError("--adopt is for a plan against the hub, and not --since");
  const plans = inReadingOrder(await (since === undefined ? againstHub(invocation) : sinceCommit(invocation, since)));
  const scope = since === undefined ? "all" : "changed";
  if (invocation.format === "json") {
    const shown = plans.filter(isWorthShowing);
    printJson({
      clusters: shown.filter(({ kind }) => kind === "cluster"),
      others: shown.filter(({ kind }) => kind !== "cluster"),
    });
  } else
    print(
      invocation.format === "markdown" ? planMarkdown(plans, scope) : planText(plans, paintFor(process.stdout), scope),
    );

  if (plans.some(({ refusals }) => refusals.length > 0)) return 1;
  // A cluster that was abandoned long ago must not make every plan non-empty.
  const isChange = (plan: Plan): boolean =>
    since === undefined ? plan.writes.length + plan.later.length > 0 : plan.headline !== null;
  return invocation.flag("exitCode") && plans.some(isChange) ? 3 : 0;
}

async function sinceCommit(invocation: Invocation, since: string): Promise<Plan[]> {
  const location = locationOf(invocation);
  const revisions = readRevisions(location, since);
  const plans = planBetween(revisions, {
    names: invocation.operands,
    hub: invocation.text("hub"),
    allow: invocation.list("allow"),
    crds: await openCrds(location.directory, invocation.text("crds")),
  });
  const owned = plans.map((plan) => ({ owner: plan, plan }));
  return selectedBy(selectorOf(invocation), revisions.after, owned).map(({ plan }) => plan);
}

async function againstHub(invocation: Invocation): Promise<Plan[]> {
  const { withHubWork } = await import("../hub-work.ts");
  const { withDryRun } = await import("../../runtime/dry-run.ts");
  return withHubWork(invocation, false, async ({ fleet, hub, session, jobs, abandoned, pacing, registration }) => {
    const decisions = await withDryRun(hub.api, await session.run(jobs, { pacing }));
    return [
      ...(await recording(hub.name, registration)),
      ...withTurns(
        decisions.map((decision, index) => planOf(decision, jobs[index]?.chain?.())),
        fleet.rollouts,
        decisions,
      ),
      ...abandoned.map((decision) => planOf(decision, undefined)),
    ];
  });
}

async function recording(name: string | undefined, registration: HubWork["registration"]): Promise<Plan[]> {
  const writes = await registration.writes();
  if (writes.length === 0) return [];
  const decision = { ...noWrites({ kind: "hub", name: name ?? "hub" }, "pending", ""), writes };
  return [
    { ...planOf(decision, undefined), headline: name === undefined ? "confirm the hub" : "record the hub's name" },
  ];
}
