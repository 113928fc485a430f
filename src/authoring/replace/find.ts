// Finds the old server and the new one in the files.
import { InputError, UserError } from "../../base/errors.ts";
import { joinWords, withGuess } from "../../base/words.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { ClaimedHost, SiteNode } from "../../model/install.ts";
import type { Host, Inventory } from "../../model/inventory.ts";
import { belongsTo, claimantsOf } from "../../model/membership.ts";
import type { Replaceable } from "../../model/replacement.ts";
import { hostFinder, isPresent } from "../../model/servers.ts";
import { traitsOf } from "../../model/traits.ts";

export type Found =
  | { readonly is: "node"; readonly cluster: Cluster; readonly node: SiteNode }
  | { readonly is: "claim"; readonly cluster: Cluster; readonly claim: ClaimedHost; readonly host?: Host }
  | { readonly is: "host"; readonly inventory: Inventory; readonly host: Host };

/** By its name in the files, or by its node's name with or without the domain. */
export function findOld(fleet: Fleet, hub: string | undefined, name: string, within: string | undefined): Found {
  const all = serversOf(fleet, hub).filter((found) => within === undefined || homesOf(found).includes(within));
  const exact = all.filter((found) => namesOf(found).includes(name));
  const matching =
    exact.length > 0 ? exact : all.filter((one) => namesOf(one).some((own) => own.startsWith(`${name}.`)));
  const staying = matching.filter(isCurrent);
  const [first, second] = staying.length > 0 ? staying : matching;
  if (first && !second) return first;
  if (first) {
    const homes = joinWords(matching.map((found) => homesOf(found)[0] ?? ""));
    throw new UserError(`${homes} each have a server ${name}; say which with --in`);
  }
  refuseUnread(fleet, name);
  throw new UserError(
    withGuess(`there is no server ${name}${within ? ` in ${within}` : ""}`, name, all.flatMap(namesOf)),
  );
}

export function entryOf(found: Found): Replaceable {
  return found.is === "node" ? found.node : found.is === "claim" ? found.claim : found.host;
}

/** It and the others of its cluster or inventory. */
export function entriesBeside(found: Found): readonly Replaceable[] {
  if (found.is === "host") return found.inventory.hosts;
  const { nodes = [], claims } = traitsOf(found.cluster.install);
  return claims?.hosts ?? nodes;
}

/** A file may keep the entry of a server that it gave up long ago. */
export function isCurrent(found: Found): boolean {
  return isPresent(entryOf(found)) || entryOf(found).replacedBy !== undefined;
}

function serversOf(fleet: Fleet, hub: string | undefined): Found[] {
  const hostNamed = hostFinder(fleet);
  const clusters = fleet.clusters.filter((cluster) => isPresent(cluster) && belongsTo(hub, cluster.hub?.value));
  const listed = clusters.flatMap((cluster): Found[] => {
    const { nodes = [], claims } = traitsOf(cluster.install);
    if (!claims) return nodes.map((node) => ({ is: "node", cluster, node }));
    return claims.hosts.map((claim) => ({
      is: "claim",
      cluster,
      claim,
      host: hostNamed(claims.inventory.value, claim.name.value),
    }));
  });
  const claimed = new Set(listed.flatMap((found) => (found.is === "claim" && isCurrent(found) ? [found.host] : [])));
  const others = fleet.inventories
    .filter((inventory) => belongsTo(hub, inventory.hub?.value))
    .flatMap((inventory) => inventory.hosts.map((host) => ({ is: "host", inventory, host }) as const));
  return [...listed, ...others.filter(({ host }) => !claimed.has(host))];
}

function namesOf(found: Found): string[] {
  if (found.is === "node") return [found.node.hostName.value];
  return found.host
    ? [found.host.name.value, found.host.hostname.value]
    : found.is === "claim"
      ? [found.claim.name.value]
      : [];
}

function homesOf(found: Found): (string | undefined)[] {
  if (found.is === "host") return [found.inventory.name.value, found.inventory.cluster?.value];
  return [found.cluster.name.value, traitsOf(found.cluster.install).claims?.inventory.value];
}

/** A file that cannot be read may be the one that describes the server, or that has claimed it. */
export function refuseUnread({ broken, findings }: Fleet, name: string): void {
  const mistakes = [
    ...broken.filter(({ file }) => file.text.includes(name)).flatMap((one) => one.findings),
    ...findings.filter(
      ({ severity, at: { file } }) =>
        severity === "error" && file.path.startsWith("inventory/") && `${file.path} ${file.text}`.includes(name),
    ),
  ];
  if (mistakes.length > 0) throw new InputError([...new Set(mistakes)]);
}

export function hostNamed({ hosts }: Inventory, name: string): Host | undefined {
  return hosts.find((host) => host.name.value === name) ?? hosts.find(({ hostname }) => hostname.value === name);
}

/** A host of the inventory that the files give to no cluster but `taker`. Throws UserError. */
export function spareHost(fleet: Fleet, inventory: Inventory, name: string, taker?: Cluster): Host {
  const host = hostNamed(inventory, name);
  if (!host) {
    const missing = `inventory ${inventory.name.value} has no host ${name}`;
    const hint = `add it with "slipway hosts discover ADDRESS --inventory ${inventory.name.value}", or write its file`;
    const names = inventory.hosts.map((each) => each.name.value);
    throw new UserError(`${withGuess(missing, name, names)}\n${hint}`);
  }
  if (!isPresent(host)) throw new UserError(`host ${host.name.value} has state: absent, so it can replace no other`);
  const names = (cluster: Cluster): boolean =>
    traitsOf(cluster.install).claims?.hosts.some((claim) => isPresent(claim) && claim.name.value === host.name.value) ??
    false;
  const rival = claimantsOf(fleet, inventory.name.value).find((one) => one !== taker && isPresent(one) && names(one));
  if (rival) throw new UserError(`host ${host.name.value} belongs to cluster ${rival.name.value}; name a free host`);
  return host;
}
