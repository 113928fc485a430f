// A repository's jobs, and a hub in memory that has been supplied for them.

import { compileCluster } from "../../src/compile/compile.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { refOf } from "../../src/kube/object.ts";
import type { Job } from "../../src/runtime/job.ts";
import { suppliesFor } from "../../src/sandbox/supplies.ts";
import { type Files, folderWith, writeFiles } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { clusterFile, type Flavour, hubFiles, largest } from "./wishes.ts";

const folder = folderWith(hubFiles);

/** From the text of each cluster's file, by its name. */
export function fleetOf(clusters: Record<string, string>) {
  const files = (content: (text: string) => string | null): Files =>
    Object.fromEntries(Object.entries(clusters).map(([name, text]) => [`fleet/${name}.yaml`, content(text)]));
  writeFiles(
    folder,
    files((text) => text),
  );
  const fleet = readFleet({ directory: folder });
  writeFiles(
    folder,
    files(() => null),
  );
  return fleet;
}

/** Every destroy counts as confirmed, so that only the files stand between a cluster and its end. */
export function jobsOf(clusters: Record<string, string>): Job[] {
  const fleet = fleetOf(clusters);
  const sound = fleet.clusters.map((cluster) => {
    const chain = compileCluster(cluster, fleet, "main");
    return { owner: chain.owner, chain: () => chain, findings: [] };
  });
  const broken = fleet.broken.map(({ name, findings }) => ({
    owner: { kind: "cluster" as const, name, hub: "main" },
    findings,
  }));
  return [...sound, ...broken];
}

export function suppliedHub(flavour: Flavour, name: string, hub = new MemoryHub()) {
  const { namespaces, objects } = suppliesFor(fleetOf({ [name]: clusterFile(name, { flavour, ...largest }) }));
  const needed = objects.filter(({ metadata }) => metadata.name !== "local-cluster");
  for (const object of [...namespaces, ...needed]) if (!hub.store.get(refOf(object))) hub.store.create(object);
  return hub.settle();
}
