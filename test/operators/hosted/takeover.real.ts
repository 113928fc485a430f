import { afterAll, beforeAll, describe, it } from "vitest";
import { listAll } from "../../../src/kube/api.ts";
import { ManagedCluster, NodePool } from "../../../src/kube/kinds.ts";
import { objectOf } from "../../../src/sandbox/operators/runtime/writes.ts";
import { randomFrom } from "../../histories/random.ts";
import { hcp } from "../../takeover/shapes.ts";
import { lacksOperators, type Rig } from "../rig/rig.ts";
import { conditionOf } from "../rig/scenario.ts";
import { expectTakenOver } from "../rig/takeover.ts";
import { waitFor } from "../rig/wait.ts";
import { HostedControlPlane, MachineDeployment, MachineSet } from "./kinds.ts";
import { hyperShiftVariables, startHostedRig } from "./operators.ts";
import { releaseRepository } from "./played-registry.ts";

const names = ["hcp-1", "hcp-2"];
const annotations = {
  "import.open-cluster-management.io/hosting-cluster-name": "local-cluster",
  "import.open-cluster-management.io/klusterlet-deploy-mode": "Hosted",
};

describe.skipIf(lacksOperators(...hyperShiftVariables))("the real HyperShift", () => {
  let rig: Rig;
  beforeAll(async () => {
    rig = await startHostedRig();
  });
  afterAll(() => rig?.stop());

  it("does nothing when clusters of hcp's are imported and adopted", async () => {
    const shaped = JSON.stringify([hcp(1, randomFrom(1)), hcp(2, randomFrom(2))].flat());
    const hub = objectOf(ManagedCluster, "local-cluster", undefined, {
      metadata: { labels: { "local-cluster": "true" }, annotations: { "stand-in.slipway.dev/runs": "4.20.0" } },
      spec: { hubAcceptsClient: true },
    });
    await rig.put(
      hub,
      ...JSON.parse(shaped.replaceAll("quay.io/openshift-release-dev/ocp-release", releaseRepository)),
    );
    await waitFor("every pool", async () =>
      (await listAll(rig.api, NodePool)).every((pool) => conditionOf(pool, "Ready")?.startsWith("True")),
    );
    // As the hypershift add-on would.
    for (const name of names)
      await rig.put(
        objectOf(ManagedCluster, name, undefined, { metadata: { annotations }, spec: { hubAcceptsClient: true } }),
      );
    await expectTakenOver(rig, names, [HostedControlPlane, MachineDeployment, MachineSet]);
  });
});
