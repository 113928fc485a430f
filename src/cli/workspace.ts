import { resolve } from "node:path";
import { InputError, UserError } from "../base/errors.ts";
import type { Severity } from "../base/finding.ts";
import { withGuess } from "../base/words.ts";
import { readFleet } from "../formats/read-fleet.ts";
import type { KubeApi } from "../kube/api.ts";
import { connect } from "../kube/connect.ts";
import type { Cluster } from "../model/cluster.ts";
import type { Fleet } from "../model/fleet.ts";
import type { Rollout } from "../model/rollout.ts";
import { type LabelSelector, parseSelector } from "../model/selector.ts";
import { type HubIdentity, identifyHub } from "../session/choose-hub.ts";
import type { Invocation } from "./invocation.ts";

export function locationOf(invocation: Invocation): { directory: string; file?: string } {
  return { directory: resolve(invocation.text("directory") ?? "."), file: invocation.text("file") };
}

export function openFleet(invocation: Invocation, offBranch?: Severity): Fleet {
  return readFleet({ ...locationOf(invocation), offBranch });
}

export function selectorOf(invocation: Invocation): LabelSelector | undefined {
  const labels = invocation.text("selector");
  return labels === undefined ? undefined : parseSelector(labels);
}

export function clusterNamed(fleet: Fleet, name: string): Cluster {
  const cluster = fleet.clusters.find((candidate) => candidate.name.value === name);
  if (cluster) return cluster;
  const broken = fleet.broken.find((candidate) => candidate.kind === "cluster" && candidate.name === name);
  if (broken) throw new InputError(broken.findings);
  throw new UserError(
    withGuess(
      `there is no cluster ${name}`,
      name,
      fleet.clusters.map((candidate) => candidate.name.value),
    ),
  );
}

export function rolloutNamed({ rollouts }: Fleet, name: string): Rollout {
  const rollout = rollouts.find((candidate) => candidate.name.value === name);
  if (rollout) return rollout;
  throw new UserError(
    withGuess(
      `there is no rollouts/${name}.yaml`,
      name,
      rollouts.map((candidate) => candidate.name.value),
    ),
  );
}

export function connectHub(invocation: Invocation): Promise<KubeApi> {
  return connect({ kubeconfig: invocation.text("kubeconfig"), context: invocation.text("context") });
}

export interface OpenHub extends HubIdentity {
  /** The caller closes it. */
  readonly api: KubeApi;
}

/** Connects, and makes sure that this is the hub that the user means. */
export async function openHub(invocation: Invocation, fleet: Fleet, implied?: string): Promise<OpenHub> {
  const api = await connectHub(invocation);
  try {
    return { api, ...(await identifyHub(api, fleet, invocation.text("hub") ?? implied)) };
  } catch (error) {
    await api.close();
    throw error;
  }
}
