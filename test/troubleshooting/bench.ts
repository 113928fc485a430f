// Clusters of the example fleet, on a hub in memory.
import { readFileSync } from "node:fs";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { suppliesFor } from "../../src/sandbox/supplies.ts";
import { apply, commit, git } from "../provenance/bench.ts";
import { projectRoot } from "../support/cli.ts";
import { type Files, folderWith } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";

export const example = (path: string) => readFileSync(`${projectRoot}examples/fleet/${path}`, "utf8");
export const copied = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, example(path)]));
export const rack = copied(...["infra-env", "r1-u01", "r1-u02"].map((name) => `inventory/rack-1/${name}.yaml`));

export function repository(files: Files) {
  const directory = folderWith({ "fleet/hubs/central.yaml": "revision: main\n" });
  git(directory, "init", "--quiet", "--initial-branch=main");
  commit(directory, files);
  return directory;
}

export function hubFor(directory: string) {
  const hub = new MemoryHub();
  const { namespaces, objects } = suppliesFor(readFleet({ directory }));
  for (const object of [...namespaces, ...objects]) put(hub, object);
  return hub.settle();
}

export function put(hub: MemoryHub, { status, ...object }) {
  const { apiVersion, kind, metadata } = object;
  hub.store.apply(object, { fieldManager: "test" });
  if (status) hub.store.apply({ apiVersion, kind, metadata, status }, { fieldManager: "test", subresource: "status" });
}

export const applied = (hub: MemoryHub, directory: string) => apply(hub, directory, { hub: "central", newHub: true });
