import { sortedBy } from "../../../base/collections.ts";
import { canonicalJson, isMap, type JsonObject, mapAt, textAt, valueAt } from "../../../base/json.ts";
import { ClusterVersion, ConfigMap, MachineConfigPool, ManagedClusterInfo } from "../../../kube/kinds.ts";
import { uuidFrom } from "../invented.ts";
import { runningVersion } from "../releases.ts";
import type { HubView } from "../runtime/hub-view.ts";
import type { StandIn } from "../runtime/stand-in.ts";
import { patchExactly, setStatus } from "../runtime/writes.ts";
import { deliveriesTo } from "./delivery.ts";
import { type Guest, type GuestState, guestConfigMap, guestOf, isFailing, nextHistory, offersOf } from "./guest.ts";
import { consoleUrlOf } from "./origin.ts";
import { nextWorkers } from "./worker-pool.ts";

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
  const deliveries = deliveriesTo(hub, guest.managed.metadata.name).filter(({ writes, problem }) => writes && !problem);
  const delivered = deliveries.find(({ manifest }) => manifest.kind === ClusterVersion.kind);
  const manager = textAt(delivered?.config, "updateStrategy", "serverSideApply", "fieldManager") ?? "work-agent";
  const settings = delivered ? applied(guest, mapAt(delivered.manifest, "spec"), manager) : guest;
  const history = nextHistory(hub, { ...guest, ...settings });
  const { channel, update, updateManager } = settings;
  const pool = deliveries.find(({ manifest }) => manifest.kind === MachineConfigPool.kind);
  const paused = pool ? valueAt(pool.manifest, ["spec", "paused"]) === true : guest.paused;
  const { customPools } = guest;
  return { channel, update, updateManager, history, paused, customPools, workers: nextWorkers(hub, guest, history) };
}

/** A server-side apply drops only what the same manager set before, and a work that has gone leaves it all. */
function applied(guest: GuestState, spec: JsonObject, manager: string): Omit<GuestState, "history"> {
  const channel = textAt(spec, "channel") ?? guest.channel;
  if (isMap(spec.desiredUpdate)) return { channel, update: spec.desiredUpdate, updateManager: manager };
  return guest.updateManager === manager ? { channel } : { ...guest, channel };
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
    nodeList:
      guest.customPools &&
      Object.keys(guest.customPools).map((pool) => ({
        name: `${pool}-0`,
        labels: { "node-role.kubernetes.io/worker": "", [`node-role.kubernetes.io/${pool}`]: "" },
      })),
    distributionInfo: { type: "OCP", ocp },
  };
}
