// A committed repository that has been built on a hub in memory, and every verdict on an edit of it.

import { ObjectStore } from "../../src/chain/live.ts";
import { checkFleet } from "../../src/checks/check.ts";
import { errorsByOwner } from "../../src/checks/gate.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { refOf } from "../../src/kube/object.ts";
import { planOf } from "../../src/reports/plan.ts";
import { assess } from "../../src/runtime/job.ts";
import { suppliesFor } from "../../src/sandbox/supplies.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { planBetween } from "../../src/session/plan-since.ts";
import { applyInMemory } from "../safety/memory-apply.ts";
import { folderWith } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";

export type Edit = Record<string, string | null>;

/** The folder has no Git, so no file may pin a revision. */
export function fleetOf(files: Edit) {
  const texts = Object.entries(files).map(([path, text]) => [path, text?.replace(/^revision: .*\n/m, "") ?? null]);
  return readFleet({ directory: folderWith({ "fleet/hubs/central.yaml": "{}\n", ...Object.fromEntries(texts) }) });
}

export async function built(start: Edit) {
  const hub = new MemoryHub();
  const { namespaces, objects } = suppliesFor(fleetOf(start));
  for (const object of [...namespaces, ...objects]) if (!hub.store.get(refOf(object))) hub.store.create(object);
  let applied = start;

  function edited(edit: Edit, allow: string[] = []) {
    const files = { ...applied, ...edit };
    const revisions = { before: fleetOf(applied), after: fleetOf(files) };
    const jobs = jobsOf(revisions.after, "central", errorsByOwner(revisions.after, { allow }));
    const named = (plans) => Object.fromEntries(plans.map((plan) => [plan.name, plan]));
    return {
      fleet: revisions.after,
      checkSince: () => checkFleet(revisions.after, { before: revisions.before, allow }),
      planSince: () => named(planBetween(revisions, { allow })),
      plan() {
        const live = new ObjectStore(hub.store.objects.values());
        return named(jobs.map((job) => planOf(assess(job, live, { now: "2026-01-01T00:00:00Z" }), job.chain?.())));
      },
      /** With `--destroy` for these names. */
      async apply(...destroy: string[]) {
        const asked = jobs.map((job) => (destroy.includes(job.owner.name) ? job : { ...job, unconfirmed: "name it" }));
        const decisions = await applyInMemory(hub, asked);
        applied = files;
        return Object.fromEntries(decisions.map((decision) => [decision.owner.name, decision]));
      },
    };
  }

  hub.settle();
  await edited({}).apply();
  return { hub, edited };
}
