// A hub's mirror reaches a chain in two places: in what the chain is compiled from, and in steps of its own.
import type { Chain, Owner, Step } from "../../chain/chain.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Hub } from "../../model/hub.ts";
import { graphOf, pathOf, payloadOf } from "../../model/route.ts";
import type { ClusterInputs, CommonInputs, InventoryInputs } from "../inputs.ts";
import { mirrorSteps } from "./guest.ts";
import { mirroredInstall, withInstallMaps } from "./install.ts";
import { mirroredInventory, withInventoryMaps } from "./inventory.ts";
import { mirrorSetting, unreadMirror } from "./setting.ts";

type Compile<Inputs> = (inputs: Inputs) => Chain;

export function mirroredClusterChain(inputs: ClusterInputs, owner: Owner, compile: Compile<ClusterInputs>): Chain {
  const { cluster, common, inventories } = inputs;
  const setting = mirrorSetting(common, owner);
  const { mirror } = setting;
  const install = cluster.install && mirroredInstall(cluster.install, owner.name, mirror);
  const mirrored = {
    cluster: { ...cluster, install },
    inventories: inventories.map((one) => mirroredInventory(one, mirror)),
  };
  const chain = compile(mirror ? { ...inputs, ...mirrored } : inputs);
  return changed(withGuestSteps(chain, cluster, owner.name, common), common, (steps) => {
    const withHosts = withInventoryMaps(steps, inventories, mirror);
    return cluster.install ? withInstallMaps(withHosts, cluster.install, owner.name, setting) : withHosts;
  });
}

export function mirroredInventoryChain(
  inputs: InventoryInputs,
  owner: Owner,
  compile: Compile<InventoryInputs>,
): Chain {
  const { inventory, common } = inputs;
  const { mirror } = mirrorSetting(common, owner);
  const chain = compile({ ...inputs, inventory: mirroredInventory(inventory, mirror) });
  return changed(chain, common, (steps) => withInventoryMaps(steps, [inventory], mirror));
}

export function withGuestSteps(chain: Chain, own: Cluster | Hub, clusterName: string, common: CommonInputs): Chain {
  const { owner, outputs } = chain;
  const setting = mirrorSetting(common, owner);
  if (!setting.mirror && !setting.hadMirror) return chain;
  const target = { ...setting, owner, clusterName, own, running: outputs.version, digests: digestsOf(own, common) };
  const { early, configure, settle } = mirrorSteps(target);
  const [guard, ...steps] = chain.steps;
  const firstWait = steps.find(({ step }) => step === "await");
  const around = (step: Step): Step[] => [
    ...(step === firstWait ? early : []),
    step,
    ...(step.name === "joined" ? configure : []),
  ];
  return { ...chain, steps: [guard, ...steps.flatMap(around), ...settle] };
}

function digestsOf(own: Cluster | Hub, { graphs }: CommonInputs): string[] | undefined {
  const path = pathOf(own);
  const digests = path.flatMap(({ value }) => payloadOf(graphOf(graphs, own), own, value)?.split("@")[1] ?? []);
  return digests.length === path.length ? digests : undefined;
}

function changed(chain: Chain, common: CommonInputs, change: (steps: readonly Step[]) => readonly Step[]): Chain {
  const [guard, ...steps] = chain.steps;
  const stops = [...unreadMirror(common, chain.owner), ...guard.stops];
  return { ...chain, steps: [{ ...guard, stops }, ...change(steps)] };
}
