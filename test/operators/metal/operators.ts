// A hub with the real baremetal-operator and assisted-service, and played Ironic and servers.
import { afterAll, beforeAll, describe, it } from "vitest";
import type { KubeObject } from "../../../src/kube/object.ts";
import { record } from "../rig/record.ts";
import { acmStandIns, lacksOperators, named, type Rig, standInsNamed, startRig } from "../rig/rig.ts";
import type { Scenario } from "../rig/scenario.ts";
import { assistedCrds, assistedVariables, startAssistedService } from "./assisted-service.ts";
import type { Ironic } from "./ironic.ts";
import { bareMetalOperator, startBareMetalOperator } from "./ironic-operator.ts";
import { PlayedServers } from "./played-servers.ts";

export const metalVariables = [...assistedVariables, ...bareMetalOperator.variables];

/** What Hive and ACM do for a cluster that the assisted service installs. */
export const standInsBesideMetal = [...acmStandIns, ...standInsNamed(/^Hive \(ClusterDeployment/)];

/** `upstream` and `crds` are those of any further operator. */
export function startMetalRig(upstream: Record<string, string> = {}, crds: (string | KubeObject)[] = []) {
  return startRig({
    upstream: {
      "assisted-service": named("SLIPWAY_TEST_ASSISTED_SOURCE"),
      "baremetal-operator": bareMetalOperator.checkout(),
      ...upstream,
    },
    crds: [...crds, ...assistedCrds(), bareMetalOperator.crds()],
  });
}

export async function startMetalOperators(rig: Rig) {
  const [ironic] = await Promise.all([startBareMetalOperator(rig), startAssistedService(rig)]);
  return { ironic, servers: new PlayedServers(rig, ironic) };
}

/** Records each scenario in turn, on one rig. */
export function againstRealMetal(scenarios: Scenario[], afterwards?: (ironic: Ironic) => void) {
  describe.skipIf(lacksOperators(...metalVariables))("the real assisted service and Metal3", () => {
    let rig: Rig;
    let ironic: Ironic;
    beforeAll(async () => {
      rig = await startMetalRig();
      ({ ironic } = await startMetalOperators(rig));
      await rig.runStandIns(standInsBesideMetal);
    });
    afterAll(() => rig?.stop());
    it.each(scenarios)("$name", async (scenario) => {
      await record(rig, scenario);
      afterwards?.(ironic);
    });
  });
}
