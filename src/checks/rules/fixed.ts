// Changes that cannot be made in place. The engines' own table of create-only fields decides, through their chains.

import { groupBy } from "../../base/collections.ts";
import { placeKey } from "../../base/place.ts";
import { inventoryServers, type Server } from "../../model/servers.ts";
import { haveSameEngine, traitsOf } from "../../model/traits.ts";
import { type Problem, type Rule } from "../rule.ts";
import type { FleetChange, Kept } from "../views/change.ts";
import { type Comparison, comparisonsOf } from "../views/comparisons.ts";
import { hasUnreadHosts, inventoryOwner } from "../views/fleet.ts";
import { stillPresent } from "./changes.ts";

function sameEngine(change: FleetChange): Kept[] {
  return stillPresent(change).filter(({ old, now }) => haveSameEngine(old.install, now.install));
}

/** One edit often changes several fields, so a file gets one finding, which mentions the others. */
function* refusedChanges({ owner, after, decision }: Comparison): Iterable<Problem> {
  const ofVersion = after.upgrade && placeKey(after.upgrade.to.place);
  const mentions = decision.refusals
    .filter(({ reason, at }) => reason === "create-only" || (reason === "stop" && !(at && placeKey(at) === ofVersion)))
    .map(({ at = after.origin, message, hint = "restore it" }) => ({ at, message, hint }));
  for (const [first, ...others] of groupBy(mentions, ({ at }) => at.file.path).values()) {
    if (!first) continue;
    const elsewhere = others.filter(({ at }) => placeKey(at) !== placeKey(first.at));
    yield { ...first, owner, related: elsewhere.map(({ at }) => ({ at, message: "this is fixed too" })) };
  }
}

function refusedWhere(change: FleetChange, wasBuilt: boolean): Problem[] {
  return comparisonsOf(change)
    .filter(({ before, after }) => after.state === "present" && (before?.state === "present") === wasBuilt)
    .flatMap((comparison) => [...refusedChanges(comparison)]);
}

export const refusedBuild: Rule = {
  name: "refused-build",
  severity: "error",
  why: "After the merge, apply would refuse to build it, whatever the hub holds.",
  change: (change) => refusedWhere(change, false),
};

export const createOnly: Rule = {
  name: "create-only",
  severity: "error",
  why: "The field is fixed when the object is made. After the merge the change is refused, and it blocks every later one.",
  change: (change) => refusedWhere(change, true),
};

export const controlPlaneChanged: Rule = {
  name: "control-plane-changed",
  severity: "error",
  why: "Only workers can join or leave an installed cluster. A control-plane node is replaced by OpenShift's own procedure.",
  *change(change) {
    for (const { owner, old, now } of sameEngine(change)) {
      if (traitsOf(old.install).instanceSpec?.value.holdInstallation === true) continue;
      const known = new Set(change.serversBefore(old).map(({ hostname }) => hostname.value));
      const joining = change
        .serversAfter(now)
        .find(({ hostname, role }) => role?.value !== "worker" && !known.has(hostname.value));
      if (!joining) continue;
      yield {
        owner,
        at: joining.hostname,
        message: `${joining.hostname.value} would join the control plane of installed ${owner}`,
        hint: "give a new node `role: worker`, and keep the names of the others",
      };
    }
  },
};

/** Each owner's servers before and after, with the names that it still lists in either state. */
function* serverLists(
  change: FleetChange,
): Iterable<{ owner: string; old: Server[]; now: Server[]; listed: Set<string> }> {
  const { before, after, serversBefore, serversAfter } = change;
  for (const { owner, old, now } of sameEngine(change)) {
    const { nodes } = traitsOf(now.install);
    if (!nodes) continue;
    const listed = new Set(nodes.map(({ hostName }) => hostName.value));
    yield { owner, old: serversBefore(old), now: serversAfter(now), listed };
  }
  const earlier = new Map(before.inventories.map((inventory) => [inventory.name.value, inventory]));
  for (const now of after.inventories) {
    const old = earlier.get(now.name.value);
    if (!old || hasUnreadHosts(now)) continue;
    const listed = new Set(now.hosts.map(({ name }) => name.value));
    yield { owner: inventoryOwner(now), old: inventoryServers(old), now: inventoryServers(now), listed };
  }
}

export const hostRenamed: Rule = {
  name: "host-renamed",
  severity: "error",
  why: "The old host is left on the hub, so the new one fails to register with the same MAC, or reboots a running node.",
  *change(change) {
    for (const { owner, old, now, listed } of serverLists(change)) {
      const dropped = old.filter(({ name, hostname }) => !listed.has(name.value) && !listed.has(hostname.value));
      const byMac = new Map(dropped.map((server) => [server.bootMac?.value.toLowerCase(), server]));
      for (const { name, bootMac } of now) {
        const was = bootMac && byMac.get(bootMac.value.toLowerCase());
        if (!was) continue;
        const hint = "restore the name, or remove the host with `state: absent` and add it again in a later change";
        yield { owner, at: name, message: `host ${was.name.value} is renamed to ${name.value}`, hint };
      }
    }
  },
};
