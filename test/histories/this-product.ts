import { assess } from "../../src/backends/direct/job.ts";
import { planOf } from "../../src/backends/direct/plan.ts";
import { oncePer } from "../../src/base/remember.ts";
import { errorsByOwner } from "../../src/checks/gate.ts";
import { Memo } from "../../src/formats/memo.ts";
import { readTree } from "../../src/formats/read-fleet.ts";
import { chooseHub } from "../../src/hub/choose.ts";
import { jobsOf } from "../../src/hub/jobs.ts";
import type { Files } from "./files.ts";
import { type Product, treeOf } from "./product.ts";

const memo = new Memo();
const fleetOf = oncePer((files: Files) => readTree("/nonexistent", treeOf(files), memo, () => true));
const errorsOf = oncePer((files: Files) => errorsByOwner(fleetOf(files)));

export const thisProduct: Product = {
  async jobsAt({ files }, _live, recordedHub) {
    const fleet = fleetOf(files);
    return jobsOf(fleet, chooseHub(fleet, recordedHub), errorsOf(files));
  },
  assess: (job, live, now) => assess(job, live, { now }),
  callsHarmless: (decision, job) => planOf(decision, job.chain?.()).harm === "none",
};
