// A hosted Agent pool that takes its hosts from an inventory, with four real operators.
import { afterAll, beforeAll, describe, it } from "vitest";
import { hyperShiftCrds, hyperShiftVariables, startHyperShift } from "../hosted/operators.ts";
import { record } from "../rig/record.ts";
import { acmStandIns, lacksOperators, named, type Rig, standInsNamed } from "../rig/rig.ts";
import type { Scenario } from "../rig/scenario.ts";
import { metalVariables, startMetalOperators, startMetalRig } from "./operators.ts";
import { playGuestApi } from "./played-guest.ts";
import { clusterApiKinds, playedClusterApi } from "./played-machines.ts";

const provider = "SLIPWAY_TEST_AGENT_PROVIDER";
const providerSource = "SLIPWAY_TEST_AGENT_PROVIDER_SOURCE";

/** For a hosted cluster `shop` on the inventory `rack-1`. */
export function againstRealPool(scenarios: Scenario[]) {
  describe.skipIf(lacksOperators(...metalVariables, ...hyperShiftVariables, provider, providerSource))(
    "HyperShift and its Agent provider, on a real inventory",
    () => {
      let rig: Rig;
      beforeAll(async () => {
        const upstream = {
          hypershift: named("SLIPWAY_TEST_HYPERSHIFT_SOURCE"),
          "cluster-api-provider-agent": named(providerSource),
        };
        rig = await startMetalRig(upstream, hyperShiftCrds());
        const guest = playGuestApi(rig, "clusters-shop");
        await Promise.all([startMetalOperators(rig), startHyperShift(rig, [])]);
        // On a hub, HyperShift runs one of these in each control plane's namespace.
        rig.start("capi-provider-agent", named(provider), [
          "--namespace=clusters-shop",
          "--agent-namespace=rack-1",
          "--metrics-bind-address=0",
          "--health-probe-bind-address=0",
        ]);
        await rig.runStandIns(
          [...acmStandIns, ...standInsNamed(/^MetalLB/), ...playedClusterApi, guest],
          clusterApiKinds,
        );
      });
      afterAll(() => rig?.stop());
      for (const scenario of scenarios) it(scenario.name, () => record(rig, scenario));
    },
  );
}
