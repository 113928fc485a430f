// Inventories: an InfraEnv and its hosts, as a chain of their own or as steps of a hosted cluster's.

import { uniqueBy } from "../../base/collections.ts";
import { absent, all, ensure, exists, field, guard, hasWork, text } from "../../chain/build.ts";
import type { Cause, Chain, DesiredObject, Owner, Step, Stop } from "../../chain/chain.ts";
import { BareMetalHost, DNSEndpoint, ExternalSecret, InfraEnv, NMStateConfig, Secret } from "../../kube/kinds.ts";
import { refKey } from "../../kube/object.ts";
import { keysOfInventory } from "../../model/credentials.ts";
import type { Inventory } from "../../model/inventory.ts";
import { sharedNamespace } from "../common/credentials.ts";
import { markedBy } from "../common/root.ts";
import { inventoryDnsSteps } from "../dns/index.ts";
import type { Context } from "../engines/engine.ts";
import type { InventoryInputs } from "../inputs.ts";
import { sourcesOf } from "../secrets/sources.ts";
import { hardwareWarning } from "./conditions.ts";
import { agentTouches, hostObjects } from "./hosts.ts";
import { imageObjects } from "./image.ts";
import { reboot, rebootNotes } from "./reboots.ts";
import { retirement } from "./retire.ts";
import { InventorySite } from "./site.ts";
import { awaitHosts, hasImage, siteAlarms, siteCauses, siteConditions } from "./waits.ts";

export interface InventorySteps {
  /** Before the cluster's own objects. */
  readonly provide: readonly Step[];
  /** After the pools have been scaled. */
  readonly retire: readonly Step[];
}

/** For the inventories that are built and destroyed with a cluster. */
export function inventorySteps({ inventories, owner }: Context): InventorySteps {
  const sites = inventories.map((inventory) => new InventorySite(inventory));
  return { provide: provision(sites), retire: retirement(sites, owner) };
}

/** Why an inventory's hosts are not usable. */
export function inventoryCauses(inventory: Inventory): Cause[] {
  return siteCauses(new InventorySite(inventory));
}

export function inventoryAlarms(inventory: Inventory, isReady: boolean): Cause[] {
  return siteAlarms(new InventorySite(inventory), isReady);
}

/** Every NMStateConfig goes before the InfraEnv, so that the image is built once, and the image before the hosts. */
function provision(sites: readonly InventorySite[]): Step[] {
  const image = sites.flatMap((site) => [
    sharedNamespace(site.namespace, site.inventory.namespace),
    ...imageObjects(site),
  ]);
  const isInfraEnv = ({ ref }: DesiredObject): boolean => ref.kind === InfraEnv.kind;
  const hosts = sites.flatMap(hostObjects);
  const reboots = sites.flatMap((site) => site.present.flatMap((host) => (host.bmc ? [reboot(host, site)] : [])));
  return [
    ensure(
      "host-networks",
      uniqueBy(
        image.filter((object) => !isInfraEnv(object)),
        ({ ref }) => refKey(ref),
      ),
    ),
    ensure("infra-env", image.filter(isInfraEnv)),
    ensure("hosts", hosts, [...sites.flatMap(agentTouches), ...reboots]),
  ];
}

export function ownerOfInventory(inventory: Inventory, hub: string | undefined): Owner {
  return { kind: "inventory", name: inventory.name.value, hub: inventory.hub?.value ?? hub };
}

export function inventoryChain(inputs: InventoryInputs, owner: Owner): Chain {
  const { inventory, common } = inputs;
  const site = new InventorySite(inventory, inputs);
  const sources = sourcesOf(keysOfInventory(inventory), [], site.namespace);
  const fetching = sources ? [ensure("sources", sources.objects), sources.arrived] : [];
  const steps = [
    ...fetching,
    ...provision([site]),
    ...inventoryDnsSteps(inventory, owner, common),
    ...retirement([site], owner),
  ];
  const isNeeded = (step: Step): boolean => step.step !== "ensure" || hasWork(step);
  return {
    owner,
    state: "present",
    origin: inventory.name.place,
    paused: false,
    policy: common.policy,
    steps: [
      guard([site.infraEnv], [moved(site, owner)]),
      ...steps.filter(isNeeded),
      awaitHosts(site),
      ...(sources?.current ?? []),
    ],
    built: hasImage(site),
    leftovers: { kinds: [BareMetalHost, NMStateConfig, DNSEndpoint, Secret, ...(sources ? [ExternalSecret] : [])] },
    outputs: {},
    knownConditions: siteConditions(site),
    notes: [
      ...(inventory.unreadFiles ?? []).map((path) => ({
        say: `${path} has mistakes, so its host is left as it is; "slipway check" lists them.`,
      })),
      ...rebootNotes(site),
      hardwareWarning(site.bareMetalHosts),
    ],
  };
}

function moved({ inventory, infraEnv }: InventorySite, owner: Owner): Stop {
  const ours = markedBy(owner, InfraEnv);
  const current = [field(ours, "metadata", "namespace"), "/", field(ours, "metadata", "name")];
  return {
    when: all(absent(infraEnv), exists(ours)),
    phase: "blocked",
    message: text("its InfraEnv is ", ...current, ", and hosts cannot move to another"),
    hint: "restore namespace and infraEnvName",
    at: inventory.namespace,
  };
}
