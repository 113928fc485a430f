// The page's server in this process, over a hub in memory.
import { setTimeout as sleep } from "node:timers/promises";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { type PageOptions, servePage } from "../../src/web/server.ts";
import { applyInMemory } from "../safety/memory-apply.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { type FaultOrder, setFaults } from "../support/stand-ins.ts";

/** A hub on which the repository has been applied, with these clusters' faults. */
export async function builtHub(
  directory: string,
  faults: Record<string, FaultOrder> = {},
  only = (_index: number) => true,
) {
  const hub = new MemoryHub();
  hub.store.now = Date.now();
  const fleet = readFleet({ directory });
  await supplyHub(hub, fleet);
  for (const [name, fault] of Object.entries(faults)) await setFaults(hub, name, fault);
  const jobs = jobsOf(fleet, fleet.hubs[0]?.name.value).filter((_, index) => only(index));
  await applyInMemory(hub, jobs);
  return hub;
}

export function serveFolder(directory: string, options: Partial<PageOptions> = {}) {
  return servePage({ source: { directory }, assets: "dist/page", address: "127.0.0.1", port: 0, ...options });
}

export async function viewAt(url: string, view: string) {
  return (await fetch(`${url}api/${view}`)).json();
}

export async function untilLive(url: string) {
  for (;;) {
    const { state, problem } = (await viewAt(url, "overview")).connection;
    if (state === "live") return;
    if (problem) throw new Error(problem);
    await sleep(100);
  }
}
