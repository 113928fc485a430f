import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { load as parse } from "js-yaml";
import { exportObjects } from "../../src/chain/export.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { emitYaml } from "../../src/repo/emit.ts";
import { compileFleet } from "../support/chains.ts";
import { projectRoot } from "../support/cli.ts";
import { type Files, folderWith } from "../support/files.ts";

export function example(name: string): Record<string, string> {
  const folder = join(projectRoot, "examples", name);
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

export const hubPath = "fleet/hubs/central.yaml";
export const { mirror } = parse(example("disconnected")[hubPath]!);

export const withMirror = (changes: object = {}) => ({
  [hubPath]: emitYaml({ revision: "main", mirror: { ...mirror, ...changes } }),
});

export const fleetOf = (files: Files) => readFleet({ directory: folderWith(files) });

export function chainOf(fleet: ReturnType<typeof fleetOf>, name: string) {
  return compileFleet(fleet, "central").find(({ owner }) => owner.name === name)!;
}

export function objectsOf(fleet: ReturnType<typeof fleetOf>, name: string) {
  const objects = exportObjects(chainOf(fleet, name)).map(({ object }) => object.value);
  return (kind: string, named: string | RegExp = "") =>
    objects.find((object) => object.kind === kind && object.metadata.name.match(named));
}
