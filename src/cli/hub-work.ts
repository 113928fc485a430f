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
import { complianceOf, type HubJobs, hubJobs, onlyNamed, requireKnown } from "../session/jobs.ts";
import { Session, type SessionRunOptions } from "../session/session.ts";
import type { Invocation } from "./invocation.ts";
import { locationOf, type OpenHub, openFleet, openHub } from "./workspace.ts";

export interface HubWork extends HubJobs {
  readonly fleet: Fleet;
  readonly hub: OpenHub;
  readonly session: Session;
  /** Those that the operands name, or all. */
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
  { writes = false } = {},
): Promise<T> {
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
    const jobs = withAdoptions(onlyNamed(all.jobs, operands), invocation.list("adopt"), hub.name);
    const abandoned = onlyNamed(all.abandoned, operands);
    const report = async (decisions: readonly Decision[]): Promise<StatusReport> =>
      statusReport([...decisions, ...abandoned], await session.cache.read((live) => complianceOf(live, fleet)));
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

function withAdoptions(jobs: readonly Job[], names: readonly string[], hub: string | undefined): Job[] {
  requireKnown(names, jobs, hub);
  return jobs.map((job) => {
    if (!names.includes(job.owner.name)) return job;
    if (job.chain?.().state === "absent")
      throw new UserError(
        `${job.owner.name} is marked absent; adopt it with state: present first, so that all its objects are known`,
      );
    return { ...job, adopt: true };
  });
}
