import { type Json, listAt, mapAt, textAt } from "../../../base/json.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { reasonOf } from "../runtime/conditions.ts";
import { isDeleting } from "../runtime/writes.ts";
import { isReinstalling } from "../siteconfig/reinstall.ts";
import { roleOf } from "../siteconfig/templates.ts";
import { frozenChanges } from "./changes.ts";

const hardware = ["bmcAddress", "bootMACAddress", "rootDeviceHints", "nodeNetwork.interfaces"];
const dayTwo = ["extraAnnotations", "extraLabels", "suppressedManifests", "pruneManifests"];

export function clusterInstanceRefusal(next: KubeObject, old?: KubeObject): string | undefined {
  if (isDeleting(next)) return undefined;
  if (!old && mapAt(next.spec).reinstall) return "reinstall cannot be set at creation";
  return (old && changeRefusal(next, old)) ?? specRefusal(next.spec);
}

function changeRefusal(next: KubeObject, old: KubeObject): string | undefined {
  const before = mapAt(old.spec);
  const after = mapAt(next.spec);
  if (!before.holdInstallation && after.holdInstallation)
    return "holdInstallation can only be set to true during creation";
  if (reasonOf(old, "Provisioned") !== "Completed" || isReinstalling(old)) {
    const allowed = before.holdInstallation || frozenChanges(before, after, []).length === 0;
    return allowed ? undefined : "spec update not allowed during provisioning or cluster reinstalls";
  }
  const generation = textAt(after, "reinstall", "generation");
  const reinstalls =
    generation !== undefined && generation !== textAt(old, "status", "reinstall", "observedGeneration");
  if (
    reinstalls &&
    listAt(old, "status", "reinstall", "history").some((run) => textAt(run, "generation") === generation)
  )
    return "invalid reinstall fields: cannot reuse a previously used reinstall generation";
  const mutable = reinstalls ? [...dayTwo, ...hardware, "reinstall"] : dayTwo;
  const nodeChanges = listAt(after, "nodes").flatMap((node) => {
    const name = textAt(node, "hostName");
    const was = listAt(before, "nodes").find((other) => textAt(other, "hostName") === name);
    const architectureIsFree = !textAt(was, "cpuArchitecture") || !textAt(node, "cpuArchitecture");
    const changes = was ? frozenChanges(was, node, architectureIsFree ? [...mutable, "cpuArchitecture"] : mutable) : [];
    return changes.map((path) => `nodes[${name}].${path}`);
  });
  const changes = [
    ...frozenChanges(before, after, [...mutable, "clusterImageSetNameRef", "holdInstallation", "nodes"]),
    ...nodeChanges,
  ];
  return changes.length > 0 ? `invalid spec changes detected: ${changes.join(", ")} cannot change` : undefined;
}

function specRefusal(spec: Json | undefined): string | undefined {
  const nodes = listAt(spec, "nodes");
  if ([spec, ...nodes].some((level) => listAt(level, "templateRefs").length === 0)) return "missing templateRefs";
  const notJson = ["installConfigOverrides", "ignitionConfigOverride", "installerArgs"].find((key) =>
    [spec, ...nodes].some((level) => !isJsonOrEmpty(textAt(level, key))),
  );
  if (notJson) return `${notJson} is not a valid JSON-formatted string`;
  const count = (role: string): number => nodes.filter((node) => roleOf(node) === role).length;
  const type = textAt(spec, "clusterType");
  const masters = count("master");
  const arbiters = count("arbiter");
  if (type === "HighlyAvailableArbiter")
    return masters >= 2 && arbiters >= 1 ? undefined : "an arbiter cluster needs 2 control-plane agents and an arbiter";
  if (arbiters > 0) return "arbiter agents need the cluster type HighlyAvailableArbiter";
  if (type === "HostedControlPlane")
    return masters === 0 ? undefined : "a hosted cluster must not have control-plane agents";
  if (masters === 0) return "at least 1 control-plane agent is required";
  return type === "SNO" && masters !== 1 ? "a single-node cluster must have exactly 1 control-plane agent" : undefined;
}

function isJsonOrEmpty(text: string | undefined): boolean {
  try {
    if (text) JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
