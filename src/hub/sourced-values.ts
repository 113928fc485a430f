import { formatPath, isList, isMap, type Json, type JsonObject, type Path } from "../base/json.ts";
import { concealTraced } from "../base/secrets/read.ts";
import type { Traced } from "../base/traced.ts";
import { positionOf } from "../repo/position.ts";

export interface SourcedValue {
  readonly path: string;
  readonly value: Json;
  readonly file: string;
  readonly line: number;
  readonly revision?: string;
}

/** Each merged value with the line that set it, secrets masked. */
export function sourcedValues(values: Traced<JsonObject>): SourcedValue[] {
  return leaves(concealTraced(values).shown, []).map(([path, value]) => {
    const place = values.locate(path);
    return {
      path: formatPath(path),
      value,
      file: place.file.path,
      line: positionOf({ ...place, onKey: true }).line,
      revision: place.file.revision,
    };
  });
}

function leaves(value: Json, path: Path): [Path, Json][] {
  if (isList(value) && value.some((item) => typeof item === "object"))
    return value.flatMap((item, index) => leaves(item, [...path, index]));
  if (!isMap(value) || Object.keys(value).length === 0) return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => (inner === undefined ? [] : leaves(inner, [...path, key])));
}
