// What a write to a pool, a list of nodes or a host does to the number of workers.
import { isWithin, listAt, type Path, textAt, valueAt } from "../base/json.ts";
import { count } from "../base/words.ts";
import type { NodesRole, PoolRole, Role } from "./chain.ts";
import type { Change } from "./decision.ts";
import type { Effect } from "./harm.ts";

export function resizing(change: Change, role: Role): Effect[] {
  if (role.is === "pool") return resizingPool(change, role);
  if (role.is === "nodes") return resizingList(change, role);
  if (change.action === "delete" || change.action === "release" || change.warning !== undefined)
    return [{ harm: "removes-nodes", does: `remove ${role.is} ${role.name}` }];
  const verb = change.action === "create" || role.is === "node" ? "add" : "update";
  return [{ harm: "none", does: `${verb} ${role.is} ${role.name}` }];
}

/** A changed field that `resizing` has already accounted for. `item` is the list item that it lies in. */
export function isToldBy(role: Role | undefined, path: Path, change: Change): boolean {
  if (role?.is === "pool") return isWithin(path, role.replicas) || isWithin(path, role.autoscaling);
  if (role?.is !== "nodes" || !isWithin(path, role.list)) return false;
  if (path.length <= role.list.length + 1) return true;
  const name = textAt(valueAt(change.after, path.slice(0, role.list.length + 1)), role.key);
  return name !== undefined && role.leaving.includes(name);
}

function workers(difference: number, pool?: string): Effect[] {
  const amount = count(Math.abs(difference), "worker");
  if (difference > 0) return [{ harm: "none", does: `add ${amount}${pool ? ` to ${pool}` : ""}` }];
  return difference < 0 ? [{ harm: "removes-nodes", does: `remove ${amount}${pool ? ` from ${pool}` : ""}` }] : [];
}

function changesUnder({ diffs }: Change, ...paths: Path[]): boolean {
  return diffs.some(({ path }) => paths.some((outer) => isWithin(path, outer)));
}

function numberAt(object: unknown, ...paths: Path[]): number | undefined {
  return paths.map((path) => valueAt(object, path)).find((value) => typeof value === "number");
}

function resizingPool(change: Change, role: PoolRole): Effect[] {
  const { action, before, after } = change;
  const pool = `pool ${role.name}`;
  const bound = (object: unknown, end: string): number | undefined =>
    numberAt(object, [...role.autoscaling, end], [...role.autoscaling, `${end}Replicas`]);
  const had = numberAt(before, role.replicas, ["status", "replicas"]) ?? bound(before, "max") ?? 0;
  const replicas = numberAt(after, role.replicas);
  const min = bound(after, "min");
  const max = bound(after, "max");
  if (action === "delete") return [{ harm: "removes-nodes", does: `remove ${pool} (${count(had, "worker")})` }];
  if (action === "create") {
    const size = max === undefined ? count(replicas ?? 0, "worker") : `${min} to ${max} workers`;
    return [{ harm: "none", does: `add ${pool} (${size})` }];
  }
  if (!changesUnder(change, role.replicas, role.autoscaling)) return [];
  // With neither a size nor autoscaling, upstream takes the pool to nothing.
  if (max === undefined) return workers((replicas ?? 0) - had, pool);
  // The autoscaler takes idle workers away as soon as the minimum lets it.
  const shrinks = max < had || (min ?? 0) < (bound(before, "min") ?? had);
  return [{ harm: shrinks ? "removes-nodes" : "none", does: `autoscale ${pool} from ${min} to ${max} workers` }];
}

function resizingList(change: Change, role: NodesRole): Effect[] {
  const { before, after } = change;
  if (!before || !changesUnder(change, role.list)) return [];
  const names = (object: unknown): string[] =>
    listAt(object, ...role.list).flatMap((node) => textAt(node, role.key) ?? []);
  const had = names(before);
  const staying = names(after).filter((name) => !role.leaving.includes(name));
  return [
    ...workers(-had.filter((name) => !staying.includes(name)).length),
    ...workers(staying.filter((name) => !had.includes(name)).length),
  ];
}
