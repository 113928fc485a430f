import { expect, it } from "vitest";
import { isSatisfied } from "../../src/chain/match.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { NodePool } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { Session } from "../../src/session/session.ts";
import { applyInMemory } from "../safety/memory-apply.ts";
import { hosted, hubFile } from "../support/clusters.ts";
import { folderWith } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";

it("takes a zero that an operator left out as unchanged", () => {
  expect([isSatisfied({ iops: 0 }, {}), isSatisfied({ iops: 1 }, {}), isSatisfied({ iops: 0 }, { iops: 1 })]).toEqual([
    true,
    false,
    false,
  ]);
});

it("stops repairing a field that another controller keeps changing back", async () => {
  const hub = new MemoryHub();
  const fleet = readFleet({ directory: folderWith({ ...hubFile, "fleet/east.yaml": hosted() }) });
  const jobs = jobsOf(fleet, "central");
  await supplyHub(hub, fleet);
  await applyInMemory(hub, jobs);
  const interfere = () => hub.patch(ref(NodePool, "east-workers", "clusters"), { spec: { replicas: 9 } });
  await interfere();
  let repairs = 0;
  const session = new Session(hub, { watch: true });
  const [decision] = await session.run(jobs, {
    mayWrite: () => true,
    onWrite: () => {
      repairs += 1;
      setTimeout(() => void interfere(), 5);
    },
    until: ([first]) => first?.phase === "blocked" || repairs > 50,
  });
  await session.close();
  expect(decision?.message).toContain("something else keeps changing NodePool clusters/east-workers");
  expect(repairs).toBeLessThanOrEqual(10);
});
