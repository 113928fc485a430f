// Workers go only where an edit writes the lower number. A number that merely shows through, because the file or the
// line that stood over it has vanished, is no order. So each pool records which file its size came from.
import { type Json, type JsonObject, type Path, valueAt } from "../../base/json.ts";
import type { Place } from "../../base/place.ts";
import { above, all, any, equal, field, firstOf, isSet, leftRunning, live, not, when } from "../../chain/build.ts";
import type { DesiredObject, PoolRole } from "../../chain/chain.ts";
import { withValueAt } from "../../chain/fields.ts";
import type { Condition, Template } from "../../chain/language.ts";
import { minimumFromAnnotation, sizeFromAnnotation } from "../../chain/marks.ts";
import type { Cluster } from "../../model/cluster.ts";
import { isLayerOf, isOwnFile } from "../../model/layers.ts";

/** One number of a pool's size. */
interface Bound {
  readonly annotation: string;
  readonly wanted: number;
  readonly at: Place;
  /** What it replaces on the hub. */
  readonly had: Template;
}

/** The same pool, which keeps its live size rather than fall to a number that nobody wrote for it. */
export function withWrittenSize(pool: DesiredObject, role: PoolRole, cluster: Cluster): DesiredObject {
  const bounds = boundsOf(pool, role);
  const falls = bounds.flatMap((bound) => [...uncovered(bound, pool, cluster), ...cutShort(bound)]);
  const kept = leftRunning(
    `the workers of pool ${role.name}, since no edit wrote its lower size; to remove them, write the size in ${cluster.file.path} and end that line`,
  );
  const unlessFalling = (value: Template, otherwise: Template): Template =>
    falls.length === 0 ? value : when(any(...falls), otherwise, value);
  const sizes = (bounds.length === 0 ? [] : [role.replicas, role.autoscaling]).map((path) => ({
    path,
    value: unlessFalling(valueAt(pool.body.value, path) ?? live, kept),
  }));
  const records = [sizeFromAnnotation, minimumFromAnnotation].flatMap((annotation) => {
    const path = ["metadata", "annotations", annotation];
    const bound = bounds.find((each) => each.annotation === annotation);
    if (bounds.length === 0) return [{ path, value: live }];
    // Without layers nothing can show through.
    return bound && cluster.layers?.length ? [{ path, value: unlessFalling(bound.at.file.path, live) }] : [];
  });
  const body = [...sizes, ...records].reduce(
    (result, { path, value }) => withValueAt(result, [path], value as Json),
    pool.body.value as JsonObject,
  );
  return { ...pool, body: pool.body.with(body) };
}

function boundsOf({ ref, body }: DesiredObject, { replicas, autoscaling }: PoolRole): Bound[] {
  // HyperShift says `max`, and Hive `maxReplicas`.
  const limit = (end: string): Path[] => [end, `${end}Replicas`].map((key) => [...autoscaling, key]);
  const onHub = (...paths: Path[]): Template => firstOf(...paths.map((path) => field(ref, ...path)));
  const bound = (annotation: string, paths: Path[], had: Template): Bound[] =>
    paths.flatMap((path) => {
      const wanted = valueAt(body.value, path);
      return typeof wanted === "number" ? [{ annotation, wanted, at: body.locate(path), had }] : [];
    });
  return [
    ...bound(sizeFromAnnotation, [replicas], onHub(replicas, ["status", "replicas"], ...limit("max"))),
    ...bound(sizeFromAnnotation, limit("max"), onHub(...limit("max"), replicas)),
    ...bound(minimumFromAnnotation, limit("min"), onHub(...limit("min"), replicas)),
  ];
}

/** It is lower, and the size that the pool has came from a file that stood over this one. */
function uncovered({ annotation, wanted, at, had }: Bound, { ref }: DesiredObject, cluster: Cluster): Condition[] {
  const { file, name, layers = [] } = cluster;
  if (isOwnFile(at.file, file)) return [];
  const recorded = firstOf(
    ...[annotation, sizeFromAnnotation].map((key) => field(ref, "metadata", "annotations", key)),
  );
  const overruled = layers.slice(0, layers.indexOf(at.file.path) + 1).map((layer) => equal(recorded, layer));
  const isFirstRecord = isLayerOf(at.file.path, name.value) ? [not(isSet(recorded))] : [];
  return [all(above(had, wanted), not(any(...overruled, ...isFirstRecord)))];
}

/** A file that stops in the middle of `replicas: 20` says 2. */
function cutShort({ wanted, at, had }: Bound): Condition[] {
  if (wanted === 0 || !at.file.text.endsWith(`${at.path.at(-1)}: ${wanted}`)) return [];
  return [10, 100].map((scale) => all(above(had, wanted * scale - 1), not(above(had, (wanted + 1) * scale - 1))));
}
