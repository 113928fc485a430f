import { child, type Json, listAt, valueAt } from "../../../base/json.ts";

const step = /\.((?:\\.|[^.[\\])+)|\[(-?\d+|\*)\]|\[\?\(@\.([\w.]+)\s*(==|!=)\s*["']([^"']*)["']\)\]/gy;

/** Every match of a Kubernetes JSONPath made of keys, indexes, `[*]` and filters that compare with a string. */
export function evaluateJsonPath(root: Json, path: string): Json[] {
  let values: readonly (Json | undefined)[] = [root];
  let read = 0;
  for (const [text, key, index, field, operator, wanted] of path.matchAll(step)) {
    read += text.length;
    values = values.flatMap((value): readonly (Json | undefined)[] => {
      if (key) return [child(value, key.replaceAll("\\", ""))];
      if (index) return index === "*" ? listAt(value) : [listAt(value).at(Number(index))];
      return listAt(value).filter(
        (item) => (valueAt(item, field?.split(".") ?? []) === wanted) === (operator === "=="),
      );
    });
  }
  return read === path.length ? values.filter((value): value is Json => value !== undefined && value !== null) : [];
}
