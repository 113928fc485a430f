// What is particular to the hive engine, as upstream's policy controllers run it.
import { afterAll, describe, expect, it } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { cloud, hubFile } from "../support/clusters.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { startSandbox, type TestSandbox } from "../support/sandbox.ts";
import { setFaults } from "../support/stand-ins.ts";
import { type Acm, lacksAcm, startAcm } from "./acm.ts";
import { renderedPolicies } from "./fleet.ts";

describe.skipIf(lacksAcm())("a cloud cluster under the real policy controllers", () => {
  let hub: TestSandbox;
  let acm: Acm;
  afterAll(async () => {
    await acm?.stop();
    await hub?.stop();
  });

  it("is retried, reports a pool's fault, and is preserved by its destroy", { timeout: 1_200_000 }, async () => {
    const { Policy, ConfigurationPolicy, Placement, PlacementBinding, ClusterDeployment, MachinePool } = kinds;
    const others = [
      kinds.ClusterImageSet,
      kinds.ManagedCluster,
      kinds.ManagedClusterInfo,
      kinds.ManifestWork,
      kinds.KlusterletAddonConfig,
    ];
    hub = await startSandbox({
      crds: "real",
      kinds: [Policy, ConfigurationPolicy, Placement, PlacementBinding, ClusterDeployment, MachinePool, ...others],
    });
    acm = await startAcm(hub);
    const directory = folderWith({ ...hubFile, "fleet/east.yaml": cloud() });
    await supplyHub(hub.api, readFleet({ directory }));
    const run = async (hive: object, expected: RegExp, state = "present") => {
      writeFiles(directory, { "fleet/east.yaml": cloud({ state, install: { hive } }) });
      await acm.sync(await renderedPolicies(directory, ...(state === "absent" ? ["--destroy", "east"] : [])));
      await expect
        .poll(() => acm.verdict(`${state}-lifecycle-east`), { timeout: 300_000, interval: 2000 })
        .toMatch(expected);
    };

    await setFaults(hub.api, "east", "fail");
    await run({}, /installAttemptsLimit above 3/);
    await setFaults(hub.api, "east");
    const clusterDeployment = { spec: { installAttemptsLimit: 4 } };
    await run({ clusterDeployment, machinePools: { more: { replicas: 2 } } }, /^Compliant$/);

    await setFaults(hub.api, "east", "quota", "destroy-stall");
    await run({ clusterDeployment, machinePools: { more: { replicas: 3 } } }, /MachinePool east-more: .*vCPU limit/);

    // With its deprovision stalled, it goes only if it is preserved.
    await run({ clusterDeployment: { spec: { preserveOnDelete: true } } }, /^Compliant$/, "absent");
    expect(await hub.api.get(ref(ClusterDeployment, "east", "east"))).toBeUndefined();
  });
});
