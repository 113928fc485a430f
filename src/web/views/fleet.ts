import { sortedBy, uniqueBy } from "../../base/collections.ts";
import { LastResults } from "../../base/remember.ts";
import { clustersOf } from "../../compile/compile.ts";
import type { Cluster } from "../../model/cluster.ts";
import { toDiagnostic } from "../../repo/excerpt.ts";
import { type Status, statusReport } from "../../reports/status.ts";
import { brokenOf } from "../../session/jobs.ts";
import type { ClusterRow, FleetPageData } from "../api.ts";
import type { Checkout } from "../checkout.ts";
import { pendingHarm } from "./harm.ts";
import type { Scene } from "./scene.ts";

const lastViews = new LastResults<Checkout, FleetPageData>();

/** The same object while nothing in it has changed: every open page asks for it once a second. */
export function fleetView(scene: Scene): FleetPageData {
  const { checkout, hub, observation } = scene;
  const inputs = [hub, observation?.decisions, observation?.surroundings, observation?.rollouts];
  return lastViews.of(checkout, inputs, () => viewOf(scene));
}

function viewOf(scene: Scene): FleetPageData {
  const { decisions = [], surroundings, rollouts = [] } = scene.observation ?? {};
  const { clusters, others } = statusReport(decisions, surroundings?.compliance, rollouts);
  const statuses = new Map(clusters.map((status) => [status.name, status]));
  const ofClusters = decisions.filter(({ owner }) => owner.kind === "cluster");
  const harms = new Map(ofClusters.map((decision) => [decision.owner.name, pendingHarm(decision)]));
  const inGit = rowsInGit(scene).map((row) => ({ ...row, status: statuses.get(row.name), harm: harms.get(row.name) }));
  const rows = uniqueBy([...inGit, ...clusters.map(rowNotInGit)], ({ name }) => name);
  const stopped = rollouts.filter(({ state }) => state === "stopped");
  return {
    clusters: sortedBy(rows, ({ name }) => name),
    others,
    stoppedRollouts: stopped.map(({ name, message }) => ({ name, message })),
    backups: surroundings?.backups ?? [],
    unmanaged: surroundings?.unmanaged ?? [],
  };
}

export function rowNotInGit(status: Status): ClusterRow {
  return { name: status.name, type: "Not in Git", labels: {}, status };
}

const lastRows = new LastResults<Checkout, readonly ClusterRow[]>();

/** Without their statuses. */
export function rowsInGit({ checkout, hub }: Scene): readonly ClusterRow[] {
  return lastRows.of(checkout, [hub], () => rowsOf(checkout, hub));
}

function rowsOf(checkout: Checkout, hub: string | undefined): ClusterRow[] {
  const identity = (name: string, file: string): Pick<ClusterRow, "name" | "file" | "error"> => {
    const error = checkout.findingsOf(name, file).find(({ severity }) => severity === "error");
    const shown = error && toDiagnostic(error);
    return { name, file, error: shown && `${shown.file}:${shown.line}: ${shown.message}` };
  };
  const sound = clustersOf(checkout.fleet, hub).map((cluster) => ({
    ...identity(cluster.name.value, cluster.file.path),
    type: typeOf(cluster),
    wantedVersion: cluster.state.value === "present" ? cluster.version?.value : undefined,
    labels: cluster.labels.value,
  }));
  const broken = brokenOf(checkout.fleet, hub)
    .filter(({ kind }) => kind === "cluster")
    .map(({ name, file }) => ({ ...identity(name, file.path), type: "Unreadable", labels: {}, isUnread: true }));
  return [...sound, ...broken];
}

const clouds: Readonly<Record<string, string>> = { aws: "AWS", gcp: "GCP", azure: "Azure", vsphere: "vSphere" };

function typeOf({ install, state }: Cluster): string {
  if (state.value === "absent") return "Absent";
  if (!install) return "Imported";
  const engine = { hypershift: "Hosted", hive: "Hive", siteconfig: "SiteConfig", assisted: "Assisted" }[install.engine];
  return "platform" in install ? `${engine} · ${clouds[install.platform.value] ?? install.platform.value}` : engine;
}
