import { UserError } from "../../base/errors.ts";
import { hubFileOf } from "../../hub/setup/hosted.ts";
import { type HubSize, mostNodes, type SizeOptions, sizeDescribedHub, sizeLiveHub } from "../../hub/size/index.ts";
import { gibibytes } from "../../model/capacity.ts";
import type { Fleet } from "../../model/fleet.ts";
import { chooseHub } from "../../session/choose-hub.ts";
import type { Invocation } from "../invocation.ts";
import { hubInReach, namesKubeconfig } from "../optional-hub.ts";
import { formatSize } from "../output/hub-size.ts";
import { warnOfBroken } from "../output/refusals.ts";
import type { CommandHandler } from "../spec.ts";
import { paintFor, print, printJson } from "../terminal.ts";
import { openFleet } from "../workspace.ts";

export const run: CommandHandler = async (invocation) => {
  const options = optionsOf(invocation);
  const nodes = invocation.integer("nodes", { least: 1, most: mostNodes });
  const size =
    nodes === undefined ? await sizeKnownHub(invocation, options) : sizePlannedHub(invocation, nodes, options);
  if (invocation.format === "json") printJson(size);
  else print(formatSize(size, paintFor(process.stdout)));
  return 0;
};

function sizePlannedHub(invocation: Invocation, count: number, options: SizeOptions): HubSize {
  const { fleet, hub } = repositoryIfAny(invocation);
  const described = fleet && hubFileOf(fleet, hub)?.nodes?.value;
  return { ...sizeDescribedHub({ ...described, count }, fleet, hub, options), source: "flags" };
}

/** Flags alone are enough, so a working directory that holds no fleet, or one of several hubs, is no mistake. */
function repositoryIfAny(invocation: Invocation): { fleet?: Fleet; hub?: string } {
  try {
    const fleet = openFleet(invocation);
    const hub = chooseHub(fleet, invocation.text("hub"));
    warnOfBroken(fleet);
    return { fleet, hub };
  } catch (error) {
    const isNamed = ["directory", "file", "hub"].some((flag) => invocation.text(flag) !== undefined);
    if (isNamed || !(error instanceof UserError)) throw error;
    return {};
  }
}

async function sizeKnownHub(invocation: Invocation, options: SizeOptions): Promise<HubSize> {
  const fleet = openFleet(invocation);
  warnOfBroken(fleet);
  if (!namesKubeconfig(invocation) && fleet.hubs.some(({ nodes }) => nodes)) {
    const hub = chooseHub(fleet, invocation.text("hub"));
    const described = hubFileOf(fleet, hub)?.nodes?.value;
    if (described) return sizeDescribedHub(described, fleet, hub, options);
  }
  const live = await hubInReach(invocation, fleet);
  if (typeof live === "string")
    throw new UserError(`pass --nodes, or set nodes.count in the hub's file; the hub cannot be asked, because ${live}`);
  return sizeLiveHub(live.api, fleet, live.name, options).finally(() => live.api.close());
}

function optionsOf(invocation: Invocation): SizeOptions {
  return {
    node: {
      pods: invocation.integer("maxPods", { least: 1 }),
      cpus: invocation.parsed("cpus", "a number above zero, such as 64", (text) => positive(plainNumber(text))),
      memory: invocation.parsed("memory", "a quantity such as 256Gi", (text) =>
        positive(plainNumber(text) ?? gibibytes(text.replace(/B$/, ""))),
      ),
    },
    usedPods: invocation.integer("usedPods"),
    nodesDown: invocation.integer("nodesDown"),
    qps: invocation.integer("qps"),
    controlPlanePods: invocation.integer("controlPlanePods", { least: 1 }),
  };
}

function plainNumber(text: string): number | undefined {
  return /^\d{1,9}(\.\d+)?$/.test(text) ? Number(text) : undefined;
}

function positive(value: number | undefined): number | undefined {
  return value && Number.isFinite(value) ? value : undefined;
}
