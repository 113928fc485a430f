import type { Finding } from "../../base/finding.ts";
import { formatPath, isList, isMap, type Json, type Path } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { problem } from "../rules.ts";
import { keysAt } from "../schema-walk.ts";
import { layerSchema } from "./schema.ts";

/** Each entry that a layer removes. Only a cluster's own files may, since one line would do it to many clusters. */
export function sharedRemovals(layer: Traced<unknown>): Finding[] {
  // In upstream's documents, such as nmstate's, `state: absent` has a meaning of its own.
  const isOurs = (path: Path): boolean => keysAt(layerSchema, path.slice(0, -1)).includes(String(path.at(-1)));
  return removalsIn(layer.at("install").value, ["install"])
    .filter(isOurs)
    .map((path) =>
      problem(
        "shared-removal",
        layer.at(...path).place,
        `a shared layer cannot remove ${formatPath(path.slice(0, -1))}`,
        "write this in the fleet file, or in values/clusters/<name>.yaml, of each cluster that is to lose it",
      ),
    );
}

function removalsIn(value: Json | undefined, path: Path): Path[] {
  if (isList(value)) return value.flatMap((item, index) => removalsIn(item, [...path, index]));
  if (isMap(value)) return Object.keys(value).flatMap((key) => removalsIn(value[key], [...path, key]));
  const key = path.at(-1);
  return (key === "state" && value === "absent") || (key === "remove" && value === true) ? [path] : [];
}
