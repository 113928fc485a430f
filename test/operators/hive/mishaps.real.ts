import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { exportObjects } from "../../../src/chain/export.ts";
import { compileCluster } from "../../../src/compile/compile.ts";
import { readFleet } from "../../../src/formats/read-fleet.ts";
import { Namespace } from "../../../src/kube/kinds.ts";
import { ref } from "../../../src/kube/object.ts";
import { objectOf } from "../../../src/sandbox/operators/runtime/writes.ts";
import { projectRoot } from "../../support/cli.ts";
import { record } from "../rig/record.ts";
import type { Rig } from "../rig/rig.ts";
import { adoption, retry } from "./hive.scenarios.ts";
import { lacksHive, startHive } from "./operators.ts";

describe.skipIf(lacksHive())("the real Hive", () => {
  let rig: Rig;
  beforeAll(async () => {
    rig = await startHive();
  });
  afterAll(() => rig?.stop());

  // Only AWS is played, so the other platforms go no further than the schemas and webhooks.
  it.each(["azure-north", "gcp-west", "vsphere-dc"])("admits the example fleet's %s", async (name) => {
    const fleet = readFleet({ directory: `${projectRoot}examples/fleet` });
    const chains = fleet.clusters
      .filter((cluster) => cluster.name.value === name)
      .map((cluster) => compileCluster(cluster, fleet, "central"));
    const objects = chains
      .flatMap((chain) => exportObjects(chain))
      .map(({ object }) => object.value)
      .filter(({ apiVersion }) => apiVersion.startsWith("hive."));
    await rig.put(objectOf(Namespace, name, undefined));
    const admitted = await Promise.all(objects.map((object) => rig.api.create(object, { dryRun: true })));
    await rig.api.delete(ref(Namespace, name));
    expect(admitted.map(({ kind }) => kind)).toEqual(["MachinePool", "ClusterDeployment"]);
  });

  for (const scenario of [retry, adoption]) it(scenario.name, () => record(rig, scenario));
});
