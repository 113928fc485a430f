import { sortedBy } from "../../../base/collections.ts";
import { canonicalJson, type JsonObject, mapAt, textAt } from "../../../base/json.ts";
import { ClusterVersion, ConfigMap, ManagedClusterInfo } from "../../../kube/kinds.ts";
import { uuidFrom } from "../invented.ts";
import { runningVersion } from "../releases.ts";
import type { HubView, StandIn } from "../runtime/stand-in.ts";
import { patchExactly, setStatus } from "../runtime/writes.ts";
import { deliveriesTo } from "./delivery.ts";
import { type Guest, type GuestState, guestConfigMap, guestOf, isFailing, nextHistory, offersOf } from "./guest.ts";
import { consoleUrlOf } from "./origin.ts";

export const clusterVersionStandIn: StandIn = {
  name: "cluster-version operator",
  kind: ConfigMap,
  concerns: ({ metadata }) => metadata.name === guestConfigMap,
  reconcile(store, hub) {
    const guest = guestOf(hub, store.metadata.namespace ?? "");
    if (!guest || guest.origin.hosted || guest.faults.has("unhealthy")) return [];
    return patchExactly(store, { data: { state: canonicalJson(nextState(hub, guest)) } });
  },
};

export const clusterInfoStandIn: StandIn = {
  name: "ACM (ManagedClusterInfo)",
  kind: ManagedClusterInfo,
  reconcile(info, hub) {
    const guest = guestOf(hub, info.metadata.name);
    return guest && !guest.faults.has("unhealthy") ? setStatus(info, statusOf(guest)) : [];
  },
};

function nextState(hub: HubView, guest: Guest): GuestState {
  const delivered = deliveriesTo(hub, guest.managed.metadata.name).find(
    ({ manifest, writes, problem }) => manifest.kind === ClusterVersion.kind && writes && !problem,
  );
  const spec = mapAt(delivered?.manifest, "spec");
  const settings = {
    channel: textAt(spec, "channel") ?? guest.channel,
    // A server-side apply drops what it no longer sets, and a work that has gone leaves it.
    update: delivered ? (spec.desiredUpdate as JsonObject | undefined) : guest.update,
  };
  return { ...settings, history: nextHistory(hub, { ...guest, ...settings }) };
}

/** As on a real hub, the lists are sorted as text and not by age. */
function statusOf(guest: Guest): JsonObject {
  const { history, channel, origin } = guest;
  const [newest] = history;
  const offers = sortedBy(offersOf(guest), ({ version }) => version);
  const ocp = {
    version: runningVersion(history),
    channel,
    desiredVersion: newest?.version,
    desired: { version: newest?.version, image: newest?.image },
    availableUpdates: offers.length > 0 ? offers.map(({ version }) => version) : undefined,
    versionAvailableUpdates: offers.length > 0 ? offers : undefined,
    versionHistory: sortedBy(history, ({ version }) => version).map(({ version, image, state }) => ({
      version,
      image,
      state,
    })),
    upgradeFailed: isFailing(guest) || undefined,
  };
  return {
    kubeVendor: "OpenShift",
    cloudVendor: origin.cloud,
    clusterID: uuidFrom(guest.managed.metadata.name),
    consoleURL: consoleUrlOf(origin),
    distributionInfo: { type: "OCP", ocp },
  };
}
