// What plan, apply and status share: the fleet, its jobs on one hub, and a session there.

import { UserError } from "../base/errors.ts";
import type { Decision } from "../chain/decision.ts";
import { describeOwner } from "../chain/marks.ts";
import { errorsByOwner } from "../checks/gate.ts";
import { openCrds } from "../checks/schemas.ts";
import type { Fleet } from "../model/fleet.ts";
import { gitHistory } from "../provenance/git-history.ts";
import { namesBesideLoneFile } from "../provenance/lone-file.ts";
import { type StatusReport, statusReport } from "../reports/status.ts";
import { turnsIn, turnsRef } from "../rollouts/record.ts";
import type { Job } from "../runtime/job.ts";
import { adoptingAll, withAdoptions } from "../session/adoption.ts";
import { complianceOf, type HubJobs, hubJobs, onlyNamed, requireKnown } from "../session/jobs.ts";
import { selectedBy } from "../session/selection.ts";
import { Session, type SessionRunOptions } from "../session/session.ts";
import type { Invocation } from "./invocation.ts";
import { locationOf, type OpenHub, openFleet, openHub, selectorOf } from "./workspace.ts";

export interface HubWork extends HubJobs {
  readonly fleet: Fleet;
  readonly hub: OpenHub;
  readonly session: Session;
  /** Those that the operands and the selector choose, or all. */
  readonly jobs: readonly Job[];
  readonly pacing: NonNullable<SessionRunOptions["pacing"]>;
  report(decisions: readonly Decision[]): Promise<StatusReport>;
  /** The same work, as `--new-hub` would have given it. */
  onConfirmedHub(): Promise<HubWork>;
}

export async function withHubWork<T>(
  invocation: Invocation,
  watch: boolean,
  use: (work: HubWork) => Promise<T>,
  { writes = false, mayMatchNone = false } = {},
): Promise<T> {
  const selector = selectorOf(invocation);
  const fleet = openFleet(invocation, writes ? "error" : undefined);
  const crds = await openCrds(locationOf(invocation).directory, invocation.text("crds"));
  const allow = invocation.list("allow");
  const files = {
    fleet,
    allow,
    errors: errorsByOwner(fleet, { allow, crds }),
    history: gitHistory(locationOf(invocation)),
    lone: invocation.text("file") !== undefined,
    besideLone: namesBesideLoneFile(locationOf(invocation)),
  };
  const hub = await openHub(invocation, fleet);
  const session = new Session(hub.api, { watch });
  const workOn = async (newHub: boolean): Promise<HubWork> => {
    const all = await hubJobs(session.cache, files, { hub: hub.name, newHub });
    const { operands } = invocation;
    requireKnown(operands, [...all.jobs, ...all.abandoned], hub.name);
    const adopted = invocation.flag("adoptAll") ? await adoptingAll(session.cache, all.jobs) : undefined;
    if (adopted?.isAllThere && all.isUnconfirmed) return workOn(true);
    const chosen = selectedBy(selector, fleet, onlyNamed(adopted?.jobs ?? all.jobs, operands));
    if (selector && chosen.length === 0 && !mayMatchNone)
      throw new UserError(`no cluster has the labels ${invocation.text("selector")}`);
    const jobs = withAdoptions(chosen, invocation.list("adopt"), hub.name);
    const abandoned = selector ? [] : onlyNamed(all.abandoned, operands);
    const report = async (decisions: readonly Decision[]): Promise<StatusReport> =>
      statusReport(
        [...decisions, ...abandoned],
        await session.cache.read((live) => complianceOf(live, fleet)),
        session.rollouts,
      );
    const others = fleet.repository
      ? await hubJobs(session.cache, { ...files, fleet: fleet.repository, lone: false }, { hub: hub.name, newHub })
      : all;
    const turns = await session.cache.read((live) => turnsIn(live.find(turnsRef, true)[0]));
    const bystanders = bystandersOf(jobs, others.jobs, fleet, Object.keys(turns.clusters));
    const pacing = { ...others.pacing, rollouts: fleet.rollouts, bystanders };
    return { ...all, fleet, hub, session, jobs, abandoned, pacing, report, onConfirmedHub: () => workOn(true) };
  };
  try {
    return await use(await workOn(invocation.flag("newHub")));
  } finally {
    await session.close();
  }
}

/** A cluster's turn depends on the others in the rollouts, and on those in mid-change, named or not. */
function bystandersOf(
  jobs: readonly Job[],
  all: readonly Job[],
  { rollouts }: Fleet,
  changing: readonly string[],
): Job[] {
  const named = new Set(jobs.map(({ owner }) => describeOwner(owner)));
  const members = new Set(rollouts.flatMap(({ clusters }) => clusters));
  const isInRollout = [...jobs.map(({ owner }) => owner.name), ...changing].some((name) => members.has(name));
  const counts = ({ owner: { name }, chain }: Job): boolean =>
    changing.includes(name) || (isInRollout && (members.has(name) || !chain));
  return all.filter((job) => job.owner.kind === "cluster" && counts(job) && !named.has(describeOwner(job.owner)));
}
