// What the person has asked for, worked out from their edits and from nothing that Slipway says.
import { type Path, valueAt } from "../../src/base/json.ts";
import type { Edit } from "./edits.ts";
import { clustersIn, documentAt, type Files, fileOf, ownLayerOf, poolsOf, settingOf } from "./files.ts";

export interface Wishes {
  /** By `cluster pool`: the size that the person last wrote for it. */
  readonly sizes: Readonly<Record<string, number>>;
  /** By cluster: the upstream keys that they have written in its own file. */
  readonly ownKeys: Readonly<Record<string, readonly Path[]>>;
  /** By `cluster pool`: the key of the pool that is to take over from it. */
  readonly successors: Readonly<Record<string, Path>>;
}

export const noWishes: Wishes = { sizes: {}, ownKeys: {}, successors: {} };

/** An autoscaler may go down to its lower bound. */
const sizeKeys = [["autoScaling", "min"], ["autoScaling", "max"], ["autoscaling", "minReplicas"], ["replicas"]];

export function afterEdit(wishes: Wishes, before: Files, cluster: string, edit: Edit): Wishes {
  const { upstreamKey, successor } = edit;
  const isOwn = upstreamKey?.path === fileOf(cluster);
  return {
    sizes: edit.slip ? wishes.sizes : { ...wishes.sizes, ...sizesWritten(before, edit.files) },
    ownKeys: isOwn
      ? { ...wishes.ownKeys, [cluster]: [...(wishes.ownKeys[cluster] ?? []), upstreamKey.key] }
      : wishes.ownKeys,
    successors: successor
      ? { ...wishes.successors, [`${cluster} ${successor.old.at(-1)}`]: successor.next }
      : wishes.successors,
  };
}

/** A number counts if its line is new, and no stronger line hides it. One that only shows through does not. */
function sizesWritten(before: Files, after: Files) {
  const written = clustersIn(after).flatMap((cluster) =>
    poolsOf(after, cluster).flatMap((pool) => {
      const numbers = sizeKeys.flatMap((end) => {
        const key = [...pool, ...end];
        const line = settingOf(after, cluster, key);
        const isNew = line && valueAt(documentAt(before, line.path), key) !== line.value;
        return isNew && typeof line.value === "number" ? [line.value] : [];
      });
      return numbers.length > 0 ? [[`${cluster} ${pool.at(-1)}`, Math.min(...numbers)] as const] : [];
    }),
  );
  return Object.fromEntries(written);
}

export function ownFileSays(files: Files, cluster: string, ...key: Path) {
  return valueAt(documentAt(files, fileOf(cluster)), key);
}

/** Said in a file that no other cluster reads. */
export function saidForCluster(files: Files, cluster: string, key: Path) {
  const line = settingOf(files, cluster, key);
  return line && [fileOf(cluster), ownLayerOf(cluster)].includes(line.path) ? line.value : undefined;
}
