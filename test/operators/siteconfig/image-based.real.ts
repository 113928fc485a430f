import { afterAll, beforeAll, describe, expect, it } from "vitest";
import type { Ironic } from "../metal/ironic.ts";
import { bareMetalOperator, startBareMetalOperator } from "../metal/ironic-operator.ts";
import { record } from "../rig/record.ts";
import { acmStandIns, lacksOperators, type Rig, standInsNamed, startRig } from "../rig/rig.ts";
import { scenarios } from "./image-based.scenarios.ts";
import { siteConfig, startSiteConfig } from "./operator.ts";

describe.skipIf(lacksOperators(...siteConfig.variables, ...bareMetalOperator.variables))(
  "SiteConfig and Metal3",
  () => {
    let rig: Rig;
    let ironic: Ironic;
    beforeAll(async () => {
      rig = await startRig({
        upstream: { siteconfig: siteConfig.checkout(), "baremetal-operator": bareMetalOperator.checkout() },
        crds: [...siteConfig.crds(), bareMetalOperator.crds()],
      });
      [ironic] = await Promise.all([startBareMetalOperator(rig), startSiteConfig(rig)]);
      await rig.runStandIns([...acmStandIns, ...standInsNamed(/^Hive \(ClusterDeployment|^image-based/)]);
    });
    afterAll(() => rig?.stop());

    it.each(scenarios)("$name", async (scenario) => {
      await record(rig, scenario);
      // The install, the step by hand, the reinstall and the destroy. Nothing else touched the server.
      expect(ironic.history("02:00:00:42:00:10")).toEqual(["on", "off", "on", "off"]);
    });
  },
);
