import type { Element } from "../../model/element.ts";
import type { Tree } from "../../repo/tree.ts";
import type { Reading } from "../reading.ts";

export function readElements(_tree: Tree): Reading<Element> {
  return { items: [], broken: [], findings: [] };
}
