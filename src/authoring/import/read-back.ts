import type { Finding } from "../../base/finding.ts";
import { keyOf } from "../../base/place.ts";
import { readFleet } from "../../formats/read-fleet.ts";
import { attempt } from "../../formats/reading.ts";
import { caution } from "../../formats/rules.ts";
import { workingTree } from "../../repo/tree.ts";
import { parseYaml } from "../../repo/yaml.ts";

/** The errors that would stop the new files from being used. */
export function mistakesIn(directory: string, paths: readonly string[]): Finding[] {
  const written = new Set(paths);
  return readFleet({ directory }).findings.filter(
    ({ severity, at }) => severity === "error" && written.has(at.file.path),
  );
}

/** A fleet file takes `install` from layers that its source did not read. */
export function inheritedSettings(directory: string, clusters: readonly string[]): Finding[] {
  if (clusters.length === 0) return [];
  const tree = workingTree(directory);
  const stems = ["values", ...clusters.map((name) => `values/clusters/${name}`)];
  const message = "the imported cluster now takes these install settings too, which its source did not";
  return stems
    .flatMap((stem) => [`${stem}.yaml`, `${stem}.yml`].find((path) => tree.has(path)) ?? [])
    .flatMap((path) => attempt(() => parseYaml(tree.read(path))).value?.[0]?.map("install") ?? [])
    .map((install) => caution("not-imported", keyOf(install), message, "review slipway plan before you apply"));
}
