// What an import makes of a ZTP folder, beyond what reading it as a cluster does.
import { posix } from "node:path";
import { listAt, mapAt, mapValues, mergeJson } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { isClusterInstance } from "../../formats/cluster-instance/document.ts";
import type { Source } from "./source-kind.ts";

/** A label can only be text, and telco-reference's own examples write an unquoted `true`. */
export function withTextLabels(document: Traced): Traced {
  if (!isClusterInstance(document) || document.at("spec", "nodes").items().length === 0) return document;
  const asText = (value: unknown): unknown =>
    typeof value === "boolean" || typeof value === "number" ? String(value) : value;
  const nodes = document
    .at("spec", "nodes")
    .items()
    .map((node) =>
      node.map("nodeLabels")
        ? { ...mapAt(node.value), nodeLabels: mapValues(mapAt(node.value, "nodeLabels"), asText) }
        : node.value,
    );
  return document.with(mergeJson(document.value, { spec: { nodes } }));
}

/** The files that the folder's kustomization packs into ConfigMaps, which come over inside those. */
export function packedFiles({ documents }: Source, folder: string): string[] {
  return documents
    .filter(({ place }) => posix.dirname(place.file.path) === folder)
    .flatMap(({ value }) => listAt(value, "configMapGenerator"))
    .flatMap((generator) => listAt(generator, "files"))
    .flatMap((entry) => (typeof entry === "string" ? posix.join(folder, entry.replace(/^[^=]*=/, "")) : []));
}
