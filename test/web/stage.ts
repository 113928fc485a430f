// A repository, a hub in memory and the page's server, for one test.
import { cpSync, readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { gitHistory } from "../../src/provenance/git-history.ts";
import { HubCache } from "../../src/runtime/hub-cache.ts";
import { hubJobs } from "../../src/session/jobs.ts";
import { applyInMemory } from "../safety/memory-apply.ts";
import { projectRoot } from "../support/cli.ts";
import { hubFile } from "../support/clusters.ts";
import { type Files, folderWith, writeFiles } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import type { FaultOrder } from "../support/stand-ins.ts";
import { builtHub, serveFolder, untilLive } from "./served.ts";

const examples = `${projectRoot}examples/fleet`;

export function exampleFolder() {
  const repository = folderWith();
  cpSync(examples, repository, { recursive: true });
  return repository;
}

export function exampleText(path: string) {
  return readFileSync(`${examples}/${path}`, "utf8");
}

let wellBuilt: Promise<MemoryHub> | undefined;

/** The example fleet, built with these faults. */
export async function stageExample(faults?: Record<string, FaultOrder>) {
  const repository = exampleFolder();
  if (faults) return staged(repository, await builtHub(repository, faults));
  wellBuilt ??= builtHub(repository);
  return staged(repository, new MemoryHub(await wellBuilt));
}

export async function stage(files: Files, faults?: Record<string, FaultOrder>) {
  const repository = folderWith({ ...hubFile, ...files });
  return staged(repository, await builtHub(repository, faults));
}

async function staged(repository: string, hub: MemoryHub) {
  const url = await servedNow(repository, { connect: async () => hub });
  await untilLive(url);
  const edit = (files: Files) => writeFiles(repository, files);
  const apply = async (...names: string[]) => {
    const location = { directory: repository };
    const files = { fleet: readFleet(location), history: gitHistory(location) };
    const { jobs } = await hubJobs(new HubCache(hub), files, { hub: "central" });
    return applyInMemory(
      hub,
      jobs.filter(({ owner }) => names.includes(owner.name)),
    );
  };
  return { repository, hub, url, edit, apply };
}

/** Served until the test ends. */
export async function servedNow(repository: string, options = {}) {
  const served = await serveFolder(repository, options);
  onTestFinished(() => served.stop());
  return served.url;
}
