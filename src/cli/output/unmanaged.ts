import type { Unmanaged } from "../../authoring/import/objects/unmanaged.ts";
import { count, joinWords, printable } from "../../base/words.ts";
import { describeRef } from "../../kube/object.ts";
import { table } from "../terminal.ts";
import { ownerName } from "./owner-name.ts";

function tally(unmanaged: readonly Unmanaged[]): string {
  const clusters = unmanaged.filter(({ kind }) => kind === "cluster").length;
  const inventories = unmanaged.length - clusters;
  const counts = [
    ...(clusters > 0 ? [count(clusters, "cluster")] : []),
    ...(inventories > 0 ? [count(inventories, "inventory", "inventories")] : []),
  ];
  return `${joinWords(counts)} on the hub ${unmanaged.length === 1 ? "is" : "are"} not in Git`;
}

export function unmanagedCount(unmanaged: readonly Unmanaged[]): string[] {
  return unmanaged.length === 0 ? [] : [`${tally(unmanaged)}; see "slipway status --unmanaged".`];
}

export function unmanagedTable(unmanaged: readonly Unmanaged[]): string {
  if (unmanaged.length === 0) return "The hub has no cluster or inventory that Git lacks.";
  const rows = unmanaged.map((each) =>
    [ownerName(each), describeRef(each.object), each.application ?? "-"].map(printable),
  );
  return `${table(["NAME", "OBJECT", "ARGO CD"], rows)}\n\n${tally(unmanaged)}; "slipway import --from-hub" writes the files.`;
}
