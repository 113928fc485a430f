import { UserError } from "../../base/errors.ts";
import type { Chain } from "../../chain/chain.ts";
import { outlineOf } from "../../chain/outline.ts";
import { compileCluster } from "../../compile/compile.ts";
import { sourcedValues } from "../../hub/sourced-values.ts";
import type { Cluster } from "../../model/cluster.ts";
import { clusterDns } from "../../model/dns.ts";
import { membersByName } from "../../reports/attention.ts";
import { planOf } from "../../reports/plan.ts";
import { statusOf } from "../../reports/status.ts";
import type { ClusterView } from "../api.ts";
import { findingsView } from "./findings.ts";
import { rowNotInGit, rowsInGit } from "./fleet.ts";
import { pendingHarm } from "./harm.ts";
import { allHosts } from "./hosts.ts";
import type { Scene } from "./scene.ts";
import { hopsAhead } from "./upgrade.ts";

/** Undefined when neither Git nor the hub knows the name. */
export function clusterView(scene: Scene, name: string): ClusterView | undefined {
  const { checkout, observation } = scene;
  const { fleet } = checkout;
  const decision = observation?.decisions.find(({ owner }) => owner.kind === "cluster" && owner.name === name);
  const compliance = observation?.surroundings.compliance.get(name);
  const pacing = observation?.rollouts.find(({ clusters }) => clusters.some((member) => member.name === name));
  const turn = pacing && membersByName([pacing]).get(name);
  const status = decision && statusOf(decision, compliance?.state, turn);
  const row = rowsInGit(scene).find((candidate) => candidate.name === name) ?? (status && rowNotInGit(status));
  if (!row) return undefined;

  const cluster = fleet.clusters.find((candidate) => candidate.file.path === row.file && candidate.name.value === name);
  const chain = cluster && chainOf(cluster, scene);
  const states = new Map(decision?.steps.map((step) => [step.name, step.state]));
  const records = cluster ? clusterDns(fleet)(cluster).records : [];
  return {
    ...row,
    ...findingsView(row.file === undefined ? [] : checkout.findingsOf(name, row.file)),
    status,
    hub: cluster?.hub?.value,
    channel: cluster?.channel?.value,
    rollout: fleet.rollouts.find(({ clusters }) => clusters.includes(name))?.name.value ?? pacing?.name,
    turn,
    backup: observation?.surroundings.backups.find((one) => one.kind === "cluster" && one.name === name),
    hibernate: cluster?.hibernate?.value,
    harm: decision && pendingHarm(decision),
    isProtected: decision?.protected ?? cluster?.protected?.value,
    hops: cluster && status?.version ? hopsAhead(fleet, cluster, status.version) : [],
    steps: (chain ? outlineOf(chain) : [])
      // A decision leaves out the rare steps that it is not at.
      .filter((step) => states.size === 0 || states.has(step.name))
      .map((step) => ({ ...step, state: states.get(step.name) })),
    plan: decision && planOf(decision, chain),
    // A broken file's values are not shown: a misspelt key could hide a secret from the mask.
    values: cluster ? sourcedValues(cluster.values) : [],
    hosts: allHosts(scene).filter((host) => host.cluster === name),
    records: records.map((record) => ({ name: record.name, type: record.type, value: record.value })),
    compliance,
  };
}

/** Why a chain cannot be made is in the cluster's status. */
function chainOf(cluster: Cluster, { checkout, hub }: Scene): Chain | undefined {
  try {
    return compileCluster(cluster, checkout.fleet, hub);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
