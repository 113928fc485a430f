// The steps that give a hub what a repository needs. With a survey, only those that it still lacks.

import { type JsonObject, listAt, valueAt } from "../../base/json.ts";
import { joinWords } from "../../base/words.ts";
import { assemble } from "../../chain/stamp.ts";
import { IPAddressPool, L2Advertisement } from "../../kube/kinds.ts";
import { type KubeObject, type ObjectRef, ref, refOf } from "../../kube/object.ts";
import { hubMirrorSteps, serviceMirror, serviceMirrorSteps } from "../mirror/setup.ts";
import { type BackupRole, backupSteps } from "./backup.ts";
import { enabling, isOn, switchOn, switchOnUnseen } from "./components.ts";
import type { Needs } from "./needs.ts";
import { labelSteps, podLimitSteps } from "./node-steps.ts";
import { subscribe } from "./operators.ts";
import { reinstallSteps } from "./reinstalls.ts";
import { mergePatch, noted, type SetupStep } from "./step.ts";
import type { Survey } from "./survey.ts";
import * as upstream from "./upstream.ts";

/** ACM or the multicluster engine comes first. */
export async function hubOperators(needs: Needs, survey?: Survey): Promise<[Deploying, ...upstream.Operator[]]> {
  // ACM brings the engine with it.
  const manager = needs.acm || (await survey?.instanceOf(upstream.acm)) ? upstream.acm : upstream.mce;
  return [
    manager,
    ...((await needsMetalLb(needs, survey)) ? [upstream.metalLb] : []),
    ...(needs.virtualization ? [upstream.virtualization] : []),
    ...(needs.talm ? [upstream.talm] : []),
  ];
}

export async function prerequisiteSteps(
  needs: Needs,
  survey?: Survey,
  role: BackupRole = "active",
): Promise<SetupStep[]> {
  const operators = await hubOperators(needs, survey);
  const [manager] = operators;
  const metalLb = operators.includes(upstream.metalLb);
  const groups = await Promise.all([
    hubMirrorSteps(needs, survey),
    ...operators.map((operator) => subscribe(operator, survey, needs.file?.mirror)),
    managerSteps(manager, needs, survey),
    needs.virtualization ? instanceSteps(upstream.virtualization, survey) : [],
    needs.components.has("assisted-service") ? inventoryService(needs, survey) : [],
    serviceMirrorSteps(needs, survey),
    reinstallSteps(needs, survey),
    needs.provisioning ? provisioningSteps(survey) : [],
    metalLb ? instanceSteps(upstream.metalLb, survey) : [],
    metalLb ? poolSteps(needs, survey) : [],
    podLimitSteps(needs, survey),
    labelSteps(needs, survey),
    // Last, since a Restore needs every other operator to be there.
    backupSteps(needs, role, survey),
  ]);
  return groups.flat();
}

export async function needsMetalLb({ loadBalancer, demands }: Needs, survey: Survey | undefined): Promise<boolean> {
  return loadBalancer && (demands.creates(IPAddressPool) || !(await survey?.cloud()));
}

function create(object: ObjectRef, spec: JsonObject): SetupStep {
  return { object: assemble(object, { spec }), ifMissing: true };
}

type Deploying = upstream.Operator & { readonly instance: ObjectRef };

async function instanceSteps(operator: Deploying, survey?: Survey, spec: JsonObject = {}): Promise<SetupStep[]> {
  if (await survey?.instanceOf(operator)) return [];
  const { instance } = operator;
  const namespace =
    instance.namespace && ((await survey?.subscriptionTo(operator))?.metadata.namespace ?? instance.namespace);
  return [create(ref(instance, instance.name, namespace), spec)];
}

async function managerSteps(manager: Deploying, needs: Needs, survey: Survey | undefined): Promise<SetupStep[]> {
  const hub = await survey?.instanceOf(upstream.acm);
  // ACM sets the engine's `local-cluster` from a field of its own.
  const wanted = [...needs.components].filter((name) => !(hub && name === "local-cluster"));
  const steps = [upstream.acm, upstream.mce].map(async (operator): Promise<SetupStep[]> => {
    const owner = await survey?.instanceOf(operator);
    const off = wanted.filter((name) => upstream.components[name].of === operator && !isOn(owner, name));
    const note = `Switch on ${joinWords(off)}, and leave the other components.`;
    if (owner) return off.length > 0 ? [{ note, patch: switchOn(off, owner) }] : [];
    // Only an object that is known to be missing may be given a list of components.
    if (survey && operator === manager) return instanceSteps(manager, survey, enabling(off));
    const switches = off.map((name) => ({ patch: switchOnUnseen(name) }));
    return [...(operator === manager ? await instanceSteps(manager) : []), ...noted(note, switches)];
  });
  return [...(await Promise.all(steps)).flat(), ...(needs.components.has("local-cluster") ? selfManagement(hub) : [])];
}

export function selfManagement(hub: KubeObject | undefined): SetupStep[] {
  if (!hub || valueAt(hub, ["spec", "disableHubSelfManagement"]) !== true) return [];
  const patch = mergePatch(refOf(hub), { spec: { disableHubSelfManagement: false } });
  return [{ note: "Let the hub manage itself.", patch }];
}

async function inventoryService(needs: Needs, survey: Survey | undefined): Promise<SetupStep[]> {
  if (await survey?.get(upstream.agentServiceConfig)) return [];
  const volume = (storage: string): JsonObject => ({
    accessModes: ["ReadWriteOnce"],
    resources: { requests: { storage } },
  });
  // The image service asks for 2 GiB for each of the engine's default images, of which there can be 47.
  const spec = {
    databaseStorage: volume("10Gi"),
    filesystemStorage: volume("100Gi"),
    imageStorage: volume("100Gi"),
    ...serviceMirror(needs),
  };
  return noted("The host inventory service, on the default StorageClass.", [create(upstream.agentServiceConfig, spec)]);
}

export const watchEverywhere = mergePatch(upstream.provisioning, { spec: { watchAllNamespaces: true } });

async function provisioningSteps(survey: Survey | undefined): Promise<SetupStep[]> {
  const note = "Let the Bare Metal Operator see hosts in every namespace.";
  const live = await survey?.get(upstream.provisioning);
  if (live) return valueAt(live, ["spec", "watchAllNamespaces"]) === true ? [] : [{ note, patch: watchEverywhere }];
  const fresh = create(upstream.provisioning, { provisioningNetwork: "Disabled", watchAllNamespaces: true });
  if (survey) return [{ note, ...fresh }];
  return [
    { ...fresh, note: `${note} A hub that was installed on bare metal has this object already.`, asCommand: true },
    { patch: watchEverywhere },
  ];
}

/** The pools from which a Service in this namespace can get an address without asking for one. */
export function poolsServing(namespace: string, pools: readonly KubeObject[]): KubeObject[] {
  return pools.filter(({ spec }) => {
    const namespaces = listAt(spec, "serviceAllocation", "namespaces");
    return valueAt(spec, ["autoAssign"]) !== false && (namespaces.length === 0 || namespaces.includes(namespace));
  });
}

const generalPool = "slipway-general";

async function poolSteps({ file, controlPlanes }: Needs, survey: Survey | undefined): Promise<SetupStep[]> {
  const addresses = file?.networking?.value.loadBalancerAddresses ?? [];
  const pools = (await survey?.list(IPAddressPool)) ?? [];
  if (addresses.length === 0) {
    const isUnserved = controlPlanes.some(
      (plane) => plane.usesLoadBalancer && !plane.hasAddress && poolsServing(plane.namespace, pools).length === 0,
    );
    const note =
      "MetalLB needs addresses for hosted API servers: set networking.loadBalancerAddresses in the hub's file.";
    return isUnserved ? [{ note }] : [];
  }
  // MetalLB refuses a pool that overlaps another.
  const listed = new Set(pools.flatMap(({ spec }) => listAt(spec, "addresses")));
  if (addresses.every((address) => listed.has(address))) return [];
  const namespace = (await survey?.instanceOf(upstream.metalLb))?.metadata.namespace ?? upstream.metalLb.namespace;
  return noted("MetalLB's general pool, announced at layer 2.", [
    { object: assemble(ref(IPAddressPool, generalPool, namespace), { spec: { addresses } }) },
    { object: assemble(ref(L2Advertisement, generalPool, namespace), { spec: { ipAddressPools: [generalPool] } }) },
  ]);
}
