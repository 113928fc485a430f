// What the hub says of the servers that no inventory's file describes: SiteConfig's, and those whose file is unreadable.
import { isRendered } from "../authoring/import/objects/survey.ts";
import { groupBy } from "../base/collections.ts";
import { textAt, valueAt } from "../base/json.ts";
import { once } from "../base/remember.ts";
import type { Live } from "../chain/live.ts";
import { markedOwner } from "../chain/marks.ts";
import { maskText } from "../chain/mask.ts";
import { hostLabel, infraEnvLabel } from "../compile/inventory/upstream.ts";
import { agentsByMac, type HostRow, reportedHardware, standingOf } from "../hosts/list.ts";
import { Agent, BareMetalHost, ClusterDeployment } from "../kube/kinds.ts";
import type { KindRef, KubeObject } from "../kube/object.ts";

export type ServerOnHub = Omit<HostRow, "inventory" | "file" | "isoUrl"> & { readonly inventory?: string };

/** Reads the hub now. The work of putting it together waits until someone looks. */
export function serversOnHub(live: Live): () => readonly ServerOnHub[] {
  const all = ({ apiVersion, kind }: KindRef): KubeObject[] => [...live.find({ apiVersion, kind }, true)];
  const [bareMetalHosts, agents, deployments] = [all(BareMetalHost), all(Agent), all(ClusterDeployment)];
  return once(() => {
    const installed = new Set(deployments.filter((one) => valueAt(one, ["spec", "installed"])).map(nameOf));
    const byMac = agentsByMac(agents);
    // The hub's own nodes are BareMetalHosts too.
    const ours = bareMetalHosts.filter((host) => isRendered(host) || host.metadata.labels?.[infraEnvLabel]);
    const withBmc = ours.map((host) => {
      const bootMac = textAt(host, "spec", "bootMACAddress")?.toLowerCase();
      return serverOf(host, byMac.get(bootMac), bootMac, installed);
    });
    const taken = new Set(withBmc.map(({ bootMac }) => byMac.get(bootMac)));
    const byHand = [...groupBy(byMac, ([, agent]) => agent)].filter(([agent]) => !taken.has(agent));
    return [...withBmc, ...byHand.map(([agent, [first]]) => serverOf(agent, agent, first?.[0], installed))];
  });
}

function nameOf({ metadata }: KubeObject): string {
  return metadata.name;
}

/** `object` is its BareMetalHost, or its Agent if it was booted by hand. */
function serverOf(
  object: KubeObject,
  agent: KubeObject | undefined,
  bootMac: string | undefined,
  installed: ReadonlySet<string>,
): ServerOnHub {
  const { labels = {}, namespace, deletionTimestamp } = object.metadata;
  const hasBmc = object !== agent;
  const cluster = isRendered(object) ? namespace : textAt(agent, "spec", "clusterDeploymentName", "name");
  const { state, message } = standingOf(
    { isAbsent: deletionTimestamp !== undefined, isApplied: true, hasBmc },
    { bareMetalHost: hasBmc ? object : undefined, agent, isOutdated: false },
    cluster,
  );
  // An image-based install has no Agent to say that it is done.
  const isImaged = state === "booting" && !labels[infraEnvLabel] && installed.has(cluster ?? "");
  const owner = markedOwner(object);
  const bmc = textAt(object, "spec", "bmc", "address");
  return {
    name: hasBmc ? nameOf(object) : (labels[hostLabel] ?? (textAt(agent, "spec", "hostname") || nameOf(object))),
    inventory: owner?.kind === "inventory" ? owner.name : isRendered(object) ? undefined : labels[infraEnvLabel],
    ...(isImaged ? { state: "installed" } : { state, message }),
    cluster,
    bootMac,
    bmc: bmc && maskText(bmc),
    addresses: [],
    labels: {},
    hardware: reportedHardware(agent),
  };
}
