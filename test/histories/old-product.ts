// Version 0.1.0, which judged an edit by its words. The histories must find its accidents.
import { join } from "node:path";
import { type Product, treeOf } from "./product.ts";

export async function oldProduct(checkout: string): Promise<Product> {
  const load = (path: string) => import(join(checkout, "src", path));
  const { assess } = await load("backends/direct/job.ts");
  const { planOf } = await load("backends/direct/plan.ts");
  const { errorsByOwner } = await load("checks/gate.ts");
  const { readTree } = await load("formats/read-fleet.ts");
  const { chooseHub } = await load("hub/choose.ts");
  const { jobsOf } = await load("hub/jobs.ts");
  return {
    async jobsAt({ files }, _live, recordedHub) {
      const fleet = readTree("/nonexistent", treeOf(files), undefined, () => true);
      return jobsOf(fleet, chooseHub(fleet, recordedHub), errorsByOwner(fleet));
    },
    assess: (job, live, now) => assess(job, live, { now }),
    callsHarmless(decision, job) {
      const { takesNodesAway, upgradeTo } = planOf(decision, job.chain?.());
      return !takesNodesAway && upgradeTo === null;
    },
  };
}
