// Creates in a sandbox the objects that `slipway hub render` prints. It makes none of its patches.
import { setTimeout as sleep } from "node:timers/promises";
import { textAt } from "../base/json.ts";
import { assemble } from "../chain/stamp.ts";
import { enabling } from "../hub/setup/components.ts";
import { type Needs, needsOf } from "../hub/setup/needs.ts";
import { describedLabels } from "../hub/setup/node-steps.ts";
import { subscribe } from "../hub/setup/operators.ts";
import { prerequisiteSteps } from "../hub/setup/prerequisites.ts";
import { settingsOn } from "../hub/setup/reinstalls.ts";
import { Survey } from "../hub/setup/survey.ts";
import { acm, components, gitOps, mce, metalLb } from "../hub/setup/upstream.ts";
import { type KubeApi, tolerating } from "../kube/api.ts";
import { IPAddressPool, Namespace, Node } from "../kube/kinds.ts";
import type { KubeObject } from "../kube/object.ts";
import { backupNamespace } from "../kube/velero.ts";
import type { Fleet } from "../model/fleet.ts";
import { standInNode } from "./operators/olm/openshift.ts";
import { fieldManager, objectOf } from "./operators/runtime/writes.ts";

const patience = 30_000;

/** It does nothing where the stand-ins have made no nodes, since nothing would answer there. */
export async function prepareHub(api: KubeApi, fleet: Fleet): Promise<void> {
  if ((await new Survey(api).list(Node)).length === 0) return;
  const file = fleet.hubs.find(({ nodes, networking }) => nodes ?? networking);
  // Putting a hub on its mirror takes patches, so that is left to the script.
  const needs = { ...needsOf(fleet, undefined), acm: true, file: file && { ...file, mirror: undefined } };
  const create = (object: KubeObject): Promise<unknown> =>
    tolerating(api.create(object, { fieldManager }), "conflict", "no-kind");
  for (const object of groundwork(needs)) await create(object);
  const survey = new Survey(api);
  const steps = [...(await prerequisiteSteps(needs, survey)), ...(await subscribe(gitOps, survey))];
  for (const { object } of steps) if (object) await create(object);
  // The real operator writes its defaults when it starts. They come last, so that a file's reinstall is allowed.
  const defaults = { data: { allowReinstalls: "false" } };
  if (needs.components.has("siteconfig")) await create(assemble(await settingsOn(survey), defaults));
  await untilRunning(api);
}

/** The nodes that the hub's file names, addresses if it gives none, and an engine that needs no patch. */
function groundwork(needs: Needs): KubeObject[] {
  const wantsPool = needs.loadBalancer && !needs.file?.networking?.value.loadBalancerAddresses?.length;
  const pool = objectOf(IPAddressPool, "stand-in", metalLb.namespace, { spec: { addresses: ["198.18.0.0/16"] } });
  const spec = enabling([...needs.components].filter((name) => components[name].of === mce));
  return [
    ...[...describedLabels(needs)].map(([name, labels]) => standInNode(name, labels)),
    ...(wantsPool ? [pool] : []),
    // The backup's objects are created before ACM has come up and made their namespace.
    ...(needs.file?.backup ? [objectOf(Namespace, backupNamespace, undefined)] : []),
    objectOf(mce.instance, mce.instance.name, undefined, { spec }),
  ];
}

/** ACM is the last to come up. */
async function untilRunning(api: KubeApi): Promise<void> {
  const deadline = Date.now() + patience;
  while (Date.now() < deadline) {
    const survey = new Survey(api);
    const parts = await Promise.all([survey.instanceOf(acm), survey.instanceOf(mce), survey.subscriptionTo(acm)]);
    if (parts.includes(undefined) || textAt(parts[0], "status", "phase") === "Running") return;
    await sleep(50);
  }
}
