// Metal3 takes a host that is restored without its status for a new one, and boots it over the node that it runs.

import { uniqueBy } from "../base/collections.ts";
import { listAt, mapAt, textAt } from "../base/json.ts";
import type { Owner } from "../chain/chain.ts";
import type { Live } from "../chain/live.ts";
import { touchMark } from "../chain/marks.ts";
import { markedBy } from "../compile/common/root.ts";
import { bareMetalHostLabel, boundNamespaceLabel, labelled } from "../compile/inventory/upstream.ts";
import { Agent, BareMetalHost, ClusterInstance, HostedCluster } from "../kube/kinds.ts";
import { controlPlaneNamespaceOf } from "../kube/names.ts";
import { type KubeObject, type ObjectRef, ref, refKey, refOf } from "../kube/object.ts";
import { restoreOf } from "../kube/velero.ts";

/** Among its own hosts, and those of an inventory that its cluster runs on. */
export function hostsWithoutStatus(live: Live, owner: Owner): KubeObject[] {
  const used = owner.kind === "cluster" ? [...nodesOf(live, owner), ...boundTo(live, owner)] : [];
  const hosts = [markedBy(owner, BareMetalHost), ...used].flatMap((selection) => live.find(selection, true));
  return uniqueBy(hosts.filter(hasLostStatus), (host) => refKey(refOf(host)));
}

function nodesOf(live: Live, owner: Owner): ObjectRef[] {
  return live
    .find(markedBy(owner, ClusterInstance), true)
    .flatMap((instance) => listAt(instance, "spec", "nodes"))
    .map((node) =>
      ref(
        BareMetalHost,
        textAt(node, "hostRef", "name") ?? textAt(node, "hostName") ?? "",
        textAt(node, "hostRef", "namespace") ?? owner.name,
      ),
    );
}

/** A hosted cluster's ClusterDeployment is in its control plane's namespace. */
function boundTo(live: Live, owner: Owner): ObjectRef[] {
  const [hosted] = live.find(markedBy(owner, HostedCluster), true);
  const home = hosted ? controlPlaneNamespaceOf(hosted.metadata) : owner.name;
  const bound = labelled(Agent, undefined, { [boundNamespaceLabel]: home });
  const claimed = labelled(Agent, undefined, { [touchMark(owner)]: owner.name });
  return [bound, claimed]
    .flatMap((agents) => live.find(agents, true))
    .flatMap(({ metadata: { labels, namespace } }) => {
      const name = labels?.[bareMetalHostLabel];
      return name === undefined ? [] : [ref(BareMetalHost, name, namespace)];
    });
}

/** Metal3 soon writes a new status. A restored one tells of times before the object was made on this hub. */
function hasLostStatus(host: KubeObject): boolean {
  if (restoreOf(host) === undefined) return false;
  const state = textAt(host, "status", "provisioning", "state");
  if (!state) return true;
  // Metal3 never writes an image to these.
  if (state === "externally provisioned" || state === "unmanaged") return false;
  const times = [
    ...Object.values(mapAt(host, "status", "operationHistory")).map((operation) => textAt(operation, "start")),
    ...listAt(host, "status", "conditions").map((condition) => textAt(condition, "lastTransitionTime")),
  ].flatMap((time) => time ?? []);
  const made = host.metadata.creationTimestamp ?? "";
  return times.length > 0 && times.every((time) => time >= made);
}
