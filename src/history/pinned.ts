// The commits of the branch or tag that a cluster's layers are pinned to, which the checked-out branch may never see.
import { setImmediate as breathe } from "node:timers/promises";
import { Layers } from "../formats/fleet-file/layers.ts";
import { forgetful } from "../formats/memo.ts";
import { pinsIn } from "../repo/pins.ts";
import { workingTree } from "../repo/tree.ts";
import { onlyMap, parseYaml } from "../repo/yaml.ts";
import { commitsOf, type LoggedCommit } from "./commits.ts";
import { type Difference, fieldDifferences } from "./difference.ts";
import { isLayerIn, type Snapshot, snapshotIn } from "./snapshot.ts";
import type { Edit, Ground } from "./walk.ts";

/** The newest first, back to the commit `since`. Each is judged with the cluster's own file as it is now. */
export async function* pinnedEdits(
  { directory, cutOff }: Ground,
  now: Snapshot,
  since: LoggedCommit | undefined,
): AsyncIterable<Edit> {
  const { cluster, fleet, name } = now;
  const revision = cluster?.layers && cluster.values.text("revision")?.value;
  const pin = revision ? pinsIn(directory)(revision) : undefined;
  if (!cluster || !pin?.revision || !pin.commit) return;
  const own = onlyMap(cluster.file, parseYaml(cluster.file));
  const layers = new Layers(directory, workingTree(directory), forgetful);
  const at = (commit: string): Snapshot => {
    const { values } = layers.cascade(name, own.with({ ...own.value, revision: commit }), { needsRevision: true });
    const merged = values.with({ ...values.value, revision, ...(cluster.imported && { install: undefined }) });
    return snapshotIn({ ...fleet, clusters: [{ ...cluster, values: merged }] }, name);
  };
  // A Helm element is read at the cluster's revision too.
  const charts = fleet.releases.filter(({ target, inputs }) => target === name && inputs);
  for (const commit of commitsOf(directory, "--no-merges", pin.commit, ...(since ? [`^${since.id}`] : []))) {
    const [parent] = commit.parents;
    if (parent === undefined || cutOff(commit) || commit.time < (since?.time ?? 0)) continue;
    const files = commit.paths.filter((path) => isLayerIn(now, path));
    const ofCharts = charts.flatMap(({ element }): Difference[] => {
      const inChart = commit.paths.filter((path) => path.startsWith(`stack/${element}/`));
      const owner = { kind: "element", name: element } as const;
      return inChart.length > 0 ? [{ owner, files: inChart, remark: `element ${element} changed` }] : [];
    });
    if (files.length + ofCharts.length === 0) continue;
    await breathe();
    const [before, after] = [at(parent), at(commit.id)];
    const fields = before.cluster && after.cluster ? fieldDifferences(before.cluster, after.cluster) : [];
    const owner = { kind: "cluster", name } as const;
    const differences = [...fields.map((field) => ({ owner, files, ...field })), ...ofCharts];
    if (differences.length > 0) yield { commit, revision, before, after, differences };
  }
}
