// Kubernetes Events. A hub keeps them for a few hours.
import { textAt, valueAt } from "../base/json.ts";
import { systemNamespace } from "../chain/marks.ts";
import { Event, HostedCluster, ManagedCluster } from "../kube/kinds.ts";
import { controlPlaneNamespaceOf } from "../kube/names.ts";
import type { KubeObject } from "../kube/object.ts";
import type { HubReader } from "./hub-reader.ts";
import { type Found, labelOf } from "./statuses.ts";

export async function eventEntries(hub: HubReader, name: string, objects: readonly KubeObject[]): Promise<Found[]> {
  const labels = new Map(objects.map((object) => [keyOf(object.kind, object.metadata), labelOf(object)]));
  const labelFor = (event: KubeObject): string | undefined =>
    labels.get(keyOf(textAt(event, "involvedObject", "kind"), event.involvedObject));
  // HyperShift writes few Events itself. Why a control plane's pod does not start is in those of its namespace.
  const controlPlanes = objects
    .filter(({ kind }) => kind === HostedCluster.kind)
    .map(({ metadata }) => controlPlaneNamespaceOf(metadata));
  const namespaces = new Set([...objects.flatMap(({ metadata }) => metadata.namespace ?? []), ...controlPlanes]);
  const inNamespaces = [...namespaces].map(async (namespace) =>
    (await hub.list(Event, { namespace })).filter(
      (event) => labelFor(event) || (controlPlanes.includes(namespace) && event.type === "Warning"),
    ),
  );
  // The Events of what has no namespace go to `default`, and the controller's own to ours.
  const fieldSelector = `involvedObject.kind=${ManagedCluster.kind},involvedObject.name=${name}`;
  const ofCluster = ["default", systemNamespace].map((namespace) => hub.list(Event, { namespace, fieldSelector }));
  const events = (await Promise.all([...inNamespaces, ...ofCluster])).flat();
  return [...new Map(events.map((event) => [keyOf(Event.kind, event.metadata), event])).values()].map((event) =>
    entryOf(event, labelFor(event)),
  );
}

function keyOf(kind: string | undefined, identity: unknown): string {
  return `${kind} ${textAt(identity, "namespace") ?? ""}/${textAt(identity, "name")}`;
}

/** One that was written through `events.k8s.io` has `eventTime` and `series` in place of the older fields. */
function entryOf(event: KubeObject, label: string | undefined): Found {
  const times = Number(valueAt(event, ["series", "count"]) ?? event.count);
  const said = [textAt(event, "reason"), textAt(event, "message")].filter(Boolean).join(": ");
  return {
    time:
      textAt(event, "series", "lastObservedTime") ??
      textAt(event, "lastTimestamp") ??
      textAt(event, "eventTime") ??
      event.metadata.creationTimestamp,
    source: "event",
    level: event.type === "Warning" ? "warning" : "info",
    object: label ?? `${textAt(event, "involvedObject", "kind")}/${textAt(event, "involvedObject", "name")}`,
    message: times > 1 ? `${said} (${times} times)` : said,
  };
}
