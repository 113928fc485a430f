// The real SiteConfig operator with its webhook, beside the real Metal3.
import { afterAll, beforeAll, describe, it } from "vitest";
import { listAll } from "../../../src/kube/api.ts";
import { ClusterInstance } from "../../../src/kube/kinds.ts";
import { refOf } from "../../../src/kube/object.ts";
import { schemalessCrd } from "../../../src/sandbox/crds.ts";
import type { Ironic } from "../metal/ironic.ts";
import { bareMetalOperator, startBareMetalOperator } from "../metal/ironic-operator.ts";
import { metalVariables, standInsBesideMetal, startMetalOperators, startMetalRig } from "../metal/operators.ts";
import { record } from "../rig/record.ts";
import { acmStandIns, lacksOperators, named, objectsIn, type Rig, standInsNamed, startRig } from "../rig/rig.ts";
import type { Scenario } from "../rig/scenario.ts";
import { registerWebhooks } from "../rig/webhooks.ts";

const program = "SLIPWAY_TEST_SITECONFIG_OPERATOR";
const source = "SLIPWAY_TEST_SITECONFIG_SOURCE";
const namespace = "open-cluster-management";
const APIServer = { apiVersion: "config.openshift.io/v1", kind: "APIServer", plural: "apiservers", namespaced: false };

export const siteConfig = {
  variables: [program, source],
  checkout: () => named(source),
  crds: () => [named(source, "config/crd/bases"), schemalessCrd(APIServer)],
};

export async function startSiteConfig(rig: Rig) {
  await rig.put(
    { apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } },
    { apiVersion: APIServer.apiVersion, kind: APIServer.kind, metadata: { name: "cluster" }, spec: {} },
  );
  const flags = ["--health-probe-bind-address=0", `--clusterinstance-webhook-tls-cert-dir=${rig.tls.folder}`];
  rig.start("siteconfig", named(program), flags, { POD_NAMESPACE: namespace });
  await registerWebhooks(rig, 9443, objectsIn(named(source, "config/webhook/manifests.yaml")));
  rig.keepPlaying("the operator's timer", () => hurry(rig), 4000);
}

/** The operator looks at a deletion once a minute, or when a label changes. Recordings leave this label out. */
async function hurry({ api }: Rig) {
  for (const instance of await listAll(api, ClusterInstance)) {
    if (JSON.stringify(instance.status ?? {}).includes("deletion-in-progress"))
      await api.patch(refOf(instance), { metadata: { labels: { hurry: String(Date.now()) } } });
  }
}

/** Records each scenario in turn. The image-based installer is a stand-in. */
export function againstRealSiteConfigAndMetal3(scenarios: Scenario[], afterwards: (ironic: Ironic) => void) {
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
        afterwards(ironic);
      });
    },
  );
}

/** Records each scenario in turn, with the assisted service too. */
export function againstRealSiteConfig(scenarios: Scenario[], afterwards?: (ironic: Ironic) => void) {
  describe.skipIf(lacksOperators(...siteConfig.variables, ...metalVariables))(
    "SiteConfig and the assisted service",
    () => {
      let rig: Rig;
      let ironic: Ironic;
      beforeAll(async () => {
        rig = await startMetalRig({ siteconfig: siteConfig.checkout() }, siteConfig.crds());
        [{ ironic }] = await Promise.all([startMetalOperators(rig), startSiteConfig(rig)]);
        await rig.runStandIns(standInsBesideMetal);
      });
      afterAll(() => rig?.stop());
      it.each(scenarios)("$name", async (scenario) => {
        await record(rig, scenario);
        afterwards?.(ironic);
      });
    },
  );
}
