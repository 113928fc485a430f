// The real baremetal-operator with its webhook and its Ironic plugin, in front of a played Ironic.
import { dirname, join } from "node:path";
import { textAt } from "../../../src/base/json.ts";
import { listAll } from "../../../src/kube/api.ts";
import { BareMetalHost } from "../../../src/kube/kinds.ts";
import { refOf } from "../../../src/kube/object.ts";
import { named, objectsIn, type Rig } from "../rig/rig.ts";
import { registerWebhooks } from "../rig/webhooks.ts";
import { startIronic } from "./ironic.ts";

const program = "SLIPWAY_TEST_BAREMETAL_OPERATOR";
const source = "SLIPWAY_TEST_BAREMETAL_SOURCE";
const webhookPort = 9444;

/** The plugin is `plugins/ironic-provisioner.so` beside the program. */
export const bareMetalOperator = {
  variables: [program, source],
  checkout: () => named(source),
  crds: () => named(source, "config/base/crds/bases"),
};

export async function startBareMetalOperator(rig: Rig) {
  const ironic = await startIronic();
  ironic.refusesLogin = async (host) => (await rig.faultsOf(host)).includes("bmc-error");
  rig.signal.addEventListener("abort", () => void ironic.close());
  const flags = ["-build-preprov-image", `-webhook-port=${webhookPort}`, "-metrics-addr=0", "-health-addr=0"];
  rig.start("baremetal-operator", named(program), [...flags, "-controller-concurrency=8", "-kube-api-qps=200"], {
    IRONIC_ENDPOINT: ironic.url,
    PROVISIONER_PLUGIN_DIR: join(dirname(named(program)), "plugins"),
  });
  await registerWebhooks(rig, webhookPort, objectsIn(named(source, "config/base/webhook/manifests.yaml")));
  rig.keepPlaying("Metal3's back-off", () => hurry(rig), 3000);
  return ironic;
}

/** The operator waits minutes before it tries a dead BMC again, unless an annotation changes. Recordings leave it out. */
async function hurry({ api }: Rig) {
  for (const host of await listAll(api, BareMetalHost)) {
    if (host.metadata.deletionTimestamp && textAt(host.status, "errorType") === "registration error")
      await api.patch(refOf(host), { metadata: { annotations: { hurry: String(Date.now()) } } });
  }
}
