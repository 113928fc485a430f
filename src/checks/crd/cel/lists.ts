import { isDeepStrictEqual as equal } from "node:util";
import { type Library, orFail } from "./library.ts";

type List = readonly unknown[];
/** CEL's comparable types all order as JavaScript orders them. */
type Ordered = readonly (bigint | number | string)[];

const contains = (list: List, value: unknown): boolean => list.some((item) => equal(item, value));
const containsAll = (list: List, values: List): boolean => values.every((value) => contains(list, value));

function sum(list: List): unknown {
  if (list.every((item) => typeof item === "bigint")) return list.reduce((total, item) => total + item, 0n);
  if (list.every((item) => typeof item === "number")) return list.reduce((total, item) => total + item, 0);
  throw new Error("only numbers are summed");
}

const sorted = (list: Ordered): Ordered => list.toSorted((left, right) => (left < right ? -1 : left > right ? 1 : 0));

export const lists: Library = {
  namespaces: ["sets"],
  functions: {
    "list.isSorted(): bool": (list: Ordered) => equal(list, sorted(list)),
    "list.sort(): list<dyn>": sorted,
    "list.min(): dyn": (list: Ordered) => orFail(sorted(list)[0]),
    "list.max(): dyn": (list: Ordered) => orFail(sorted(list).at(-1)),
    "list.sum(): dyn": sum,
    "list.distinct(): list<dyn>": (list: List) => list.filter((item, index) => !contains(list.slice(0, index), item)),
    "list.indexOf(dyn): int": (list: List, value: unknown) => BigInt(list.findIndex((item) => equal(item, value))),
    "list.lastIndexOf(dyn): int": (list: List, value: unknown) =>
      BigInt(list.findLastIndex((item) => equal(item, value))),
    "setsNamespace.contains(list, list): bool": (_: unknown, list: List, values: List) => containsAll(list, values),
    "setsNamespace.equivalent(list, list): bool": (_: unknown, a: List, b: List) =>
      containsAll(a, b) && containsAll(b, a),
    "setsNamespace.intersects(list, list): bool": (_: unknown, a: List, b: List) => a.some((item) => contains(b, item)),
  },
};
