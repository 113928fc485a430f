import { oncePer } from "../../src/base/remember.ts";
import type { Live } from "../../src/chain/live.ts";
import { errorsByOwner } from "../../src/checks/gate.ts";
import { Memo } from "../../src/formats/memo.ts";
import { readTree } from "../../src/formats/read-fleet.ts";
import type { ObjectRef } from "../../src/kube/object.ts";
import type { History } from "../../src/provenance/history.ts";
import { planOf } from "../../src/reports/plan.ts";
import type { HubCache } from "../../src/runtime/hub-cache.ts";
import { assess } from "../../src/runtime/job.ts";
import { chooseHub } from "../../src/session/choose-hub.ts";
import { hubJobs } from "../../src/session/jobs.ts";
import type { Files } from "./files.ts";
import { type Checkout, type Commit, changedPaths, logOf } from "./git.ts";
import { type Product, treeOf } from "./product.ts";

const memo = new Memo();
const fleetOf = oncePer((files: Files) => readTree("/nonexistent", treeOf(files), memo, () => true));
const errorsOf = oncePer((files: Files) => errorsByOwner(fleetOf(files)));

export const thisProduct: Product = {
  async jobsAt(checkout, live, recordedHub) {
    const fleet = fleetOf(checkout.files);
    const files = { fleet, errors: errorsOf(checkout.files), history: historyOf(checkout) };
    return (await hubJobs(mirrorOf(live), files, { hub: chooseHub(fleet, recordedHub) })).jobs;
  },
  assess: (job, live, now) => assess(job, live, { now }),
  callsHarmless: (decision, job) => planOf(decision, job.chain?.()).harm === "none",
};

/** A mirror that already holds the whole hub. */
function mirrorOf(live: Live) {
  const api = { get: async (object: ObjectRef) => live.find(object)[0] };
  return { api, read: async (look: (live: Live) => unknown) => look(live) } as unknown as HubCache;
}

function historyOf({ folder, head, files, isShallow, fetched }: Checkout): History {
  const log = isShallow ? [head] : logOf(head);
  const uncommitted = changedPaths(head.files, files);
  const described = ({ id, time, isRevert, parent, files }: Commit) => ({
    id,
    time,
    isRevert,
    authorship: id,
    paths: changedPaths(parent?.files ?? {}, files),
  });
  return {
    source: () => ({
      folder,
      commit: head.id,
      time: head.time,
      authorship: head.id,
      firstCommit: isShallow ? undefined : log.at(-1)?.id,
      uncommitted: uncommitted.length > 0,
    }),
    uncommitted: () => uncommitted,
    log: () => log.map(described),
    lacking(id) {
      const commit = [...log, ...logOf(fetched)].find((one) => one.id === id);
      return commit && logOf(commit).flatMap((one) => (logOf(head).includes(one) ? [] : described(one)));
    },
    fleetAt(id) {
      const commit = log.find((one) => one.id === id);
      return commit && fleetOf(commit.files);
    },
  };
}
