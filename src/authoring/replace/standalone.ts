// A worker of a standalone cluster: a host that it claims, or a node that its file describes.
import { UserError } from "../../base/errors.ts";
import { type JsonObject, mapAt, type Path } from "../../base/json.ts";
import type { Place } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { prefix } from "../../formats/cluster-instance/annotations.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { ClaimedHost, SiteNode } from "../../model/install.ts";
import type { Host } from "../../model/inventory.ts";
import { isLayerOf } from "../../model/layers.ts";
import { belongsTo, inventoryClaimedBy } from "../../model/membership.ts";
import { isPresent, nodeServer } from "../../model/servers.ts";
import { traitsOf } from "../../model/traits.ts";
import { controlPlaneRefusal } from "./control-plane.ts";
import { hostNamed, spareHost } from "./find.ts";
import { completed, entryLike, namesOneDisk } from "./likeness.ts";
import { type Edit, type Replacement, type Request, retiring, setting } from "./replacement.ts";

export function ofClaim(fleet: Fleet, cluster: Cluster, old: ClaimedHost, request: Request): Replacement {
  const claims = traitsOf(cluster.install).claims?.hosts ?? [];
  const oldName = old.name.value;
  if (old.role.value !== "worker") {
    const members = claims.filter((claim) => isPresent(claim) && claim.role.value !== "worker");
    throw controlPlaneRefusal(cluster, oldName, members.length);
  }
  const inventory = inventoryClaimedBy(fleet, cluster);
  const spare = inventory && spareHost(fleet, inventory, request.new, cluster);
  const name = spare?.name.value ?? request.new;
  const listed = claims.find((claim) => claim.name.value === name);
  if (listed && listed.role.value !== "worker") throw notAWorker(name, cluster);
  const host = inventory && hostNamed(inventory, oldName);
  const hosts = mapInOwnFile(fleet, cluster, old.name, ["install", "assisted", "hosts"]);
  const joining = listed
    ? isPresent(listed)
      ? []
      : [setting(mapInOwnFile(fleet, cluster, listed.state, hosts.path), [name, "state"], "present")]
    : [setting(hosts, [name], { role: "worker" })];
  const fate =
    host && !host.bmc
      ? `${oldName} is released and retired. It has no BMC, so nothing drains it: drain and delete its node yourself`
      : `${oldName} is drained, its disks are wiped, and it is retired`;
  return {
    old: oldName,
    new: name,
    cluster: cluster.name.value,
    edits: [...leaving(hosts, oldName, name), ...joining, ...(host ? retiring(host) : [])],
    notes: [
      `${name} joins ${cluster.name.value}. Then ${fate}.`,
      ...(host ? [] : [`Set state: absent on ${oldName} in the repository that has its inventory: that takes it out.`]),
    ],
    free: old.replacedBy?.value === name ? undefined : spare,
  };
}

export function ofNode(fleet: Fleet, cluster: Cluster, old: SiteNode, request: Request): Replacement {
  const { nodes = [], installer } = traitsOf(cluster.install);
  const oldName = old.hostName.value;
  const isWorker = ({ spec }: SiteNode): boolean => spec.value.role === "worker";
  if (!isWorker(old))
    throw controlPlaneRefusal(cluster, oldName, nodes.filter((node) => isPresent(node) && !isWorker(node)).length);
  if (installer === "hosted")
    throw new UserError(
      `${cluster.name.value} has SiteConfig's hosted templates, whose pool would give up any worker and not ${oldName}; add the new node, annotate the old one's Machine with cluster.x-k8s.io/delete-machine, and then mark it absent`,
    );
  const { spare, inventory } = spareFor(fleet, cluster, request.new);
  const name = spare?.hostname.value ?? request.new;
  const listed = nodes.find(({ hostName }) => hostName.value === name);
  if (listed && !(isPresent(listed) && isWorker(listed))) throw notAWorker(name, cluster);
  const taken = spare && inventory && !listed ? spareHost(fleet, inventory, spare.name.value) : undefined;
  const server = nodeServer(old);
  const hints = taken?.bareMetalHost.map("spec", "rootDeviceHints")?.value;
  const like = (entry: JsonObject): JsonObject => ({
    ...entryLike(entry, server, name, completed(request.facts, taken)),
    ...(hints && { rootDeviceHints: hints }),
  });
  const edits =
    cluster.values.value.kind === "ClusterInstance"
      ? inInstance(cluster.values, oldName, name, listed ? undefined : like(old.spec.value))
      : inFleetFile(fleet, cluster, old, name, listed ? undefined : like);
  const copied = [
    `${name} has the other settings of ${oldName}, with its BMC login: check that they fit.`,
    ...(namesOneDisk(server) && !hints
      ? [`The rootDeviceHints of ${oldName} name one disk, so ${name} has none yet.`]
      : []),
    ...(taken ? [`Host ${taken.name.value} is retired from its inventory first, since SiteConfig makes its own.`] : []),
  ];
  return {
    old: oldName,
    new: name,
    cluster: cluster.name.value,
    edits: [...edits, ...(taken ? retiring(taken) : [])],
    notes: [
      `${name} joins ${cluster.name.value}. Then ${oldName} is drained, its disks are wiped, and it is powered off.`,
      ...(listed ? [`${name} is already listed: if it has joined, ${oldName} goes at once.`] : copied),
    ],
    free: taken,
  };
}

function notAWorker(name: string, cluster: Cluster): UserError {
  return new UserError(`${cluster.name.value} lists ${name}, and not as a present worker; name another server`);
}

function spareFor(
  fleet: Fleet,
  { hub }: Cluster,
  name: string,
): { spare?: Host; inventory?: Fleet["inventories"][number] } {
  const shared = fleet.inventories.filter((one) => !one.cluster && belongsTo(hub?.value, one.hub?.value));
  const [inventory, second] = shared.filter((one) => hostNamed(one, name));
  if (second)
    throw new UserError(
      `inventories ${inventory?.name.value} and ${second.name.value} each have a host ${name}; give one of them a hostname of its own, and name that`,
    );
  return { inventory, spare: inventory && hostNamed(inventory, name) };
}

/** Where the entry is written, unless other clusters read that too or it is pinned. Maps merge, so the cluster's file serves. */
function mapInOwnFile({ clusters }: Fleet, cluster: Cluster, entry: Traced<unknown>, path: Path): Place {
  const { file } = entry.place;
  const isOwnLayer =
    isLayerOf(file.path, cluster.name.value) &&
    file.revision === undefined &&
    !clusters.some((other) => other !== cluster && other.layers?.includes(file.path));
  return { file: isOwnLayer ? file : cluster.file, path };
}

function leaving(entries: Place, old: string, name: string): Edit[] {
  return [setting(entries, [old, "state"], "absent"), setting(entries, [old, "replacedBy"], name)];
}

function inFleetFile(
  fleet: Fleet,
  cluster: Cluster,
  { hostName }: SiteNode,
  name: string,
  like?: (entry: JsonObject) => JsonObject,
): Edit[] {
  const nodes = mapInOwnFile(fleet, cluster, hostName, ["install", "siteconfig", "nodes"]);
  const entry = like?.(mapAt(cluster.values.value, ...nodes.path, hostName.value));
  return [...leaving(nodes, hostName.value, name), ...(entry ? [setting(nodes, [name], entry)] : [])];
}

function inInstance(instance: Traced<JsonObject>, old: string, name: string, entry: JsonObject | undefined): Edit[] {
  const listing = (key: string, item: string): Edit => {
    const path = ["metadata", "annotations", prefix + key];
    const items = instance.text(...path)?.value.split(/[,\n]/) ?? [];
    const others = items.map((each) => each.trim()).filter((each) => each && each.split("=")[0]?.trim() !== old);
    return setting(instance.place, path, [...others, item].join(", "));
  };
  const end = instance.at("spec", "nodes").items().length;
  return [
    listing("absent-nodes", old),
    listing("replaced-nodes", `${old}=${name}`),
    ...(entry ? [setting(instance.place, ["spec", "nodes", end], entry)] : []),
  ];
}
