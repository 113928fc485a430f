// A new `spec.reinstall.generation`: all that was rendered but the ManagedCluster is deleted, and rendered again.
import { type JsonObject, listAt, mapAt, textAt } from "../../../base/json.ts";
import { ConfigMap, ManagedCluster } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { type Condition, stamp } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { setStatus, type Write } from "../runtime/writes.ts";
import { deleteByWave } from "./deletion.ts";

export function isReinstalling(instance: KubeObject): boolean {
  const status = mapAt(instance.status, "reinstall");
  return Boolean(status.inProgressGeneration) && !status.requestEndTime;
}

/** Undefined when none is asked for, or the request has been carried out or turned down. */
export function reinstall(hub: HubView, instance: KubeObject): Write[] | undefined {
  const generation = textAt(instance.spec, "reinstall", "generation");
  const old = mapAt(instance.status, "reinstall");
  if (generation === undefined || old.observedGeneration === generation) return undefined;
  const report = (changes: JsonObject, ...conditions: Condition[]): Write[] =>
    setStatus(instance, {
      ...mapAt(instance.status),
      reinstall: { ...old, ...changes, conditions: stamp(hub, old, conditions) },
    });
  const processed = "ReinstallRequestProcessed";
  if (old.inProgressGeneration !== generation) {
    const start = { inProgressGeneration: generation, requestStartTime: hub.now, requestEndTime: undefined };
    return report(start, [processed, false, "InProgress", "Deleting rendered manifests"]);
  }
  if (!isReinstalling(instance)) return undefined;
  const settings = hub.get(ConfigMap, "siteconfig-operator-configuration", "open-cluster-management");
  if (textAt(settings, "data", "allowReinstalls") !== "true") {
    return report(
      { requestEndTime: hub.now },
      [processed, false, "Failed", "The SiteConfig operator is not configured for cluster reinstalls"],
      ["ReinstallRequestValidated", false, "Failed", "Cluster Reinstallation is not enabled"],
    );
  }
  const doomed = listAt(instance.status, "manifestsRendered").filter(
    (entry) => textAt(entry, "kind") !== ManagedCluster.kind,
  );
  const times = { requestStartTime: old.requestStartTime, requestEndTime: hub.now };
  const history = [...listAt(old, "history"), { generation, ...times, clusterInstanceSpecDiff: "{}" }];
  return (
    deleteByWave(hub, instance, doomed) ??
    report(
      { ...times, observedGeneration: generation, inProgressGeneration: undefined, history },
      [processed, true, "Completed", "The cluster is ready to be provisioned again"],
      ["ReinstallRequestValidated", true, "Completed", "Valid reinstall request"],
    )
  );
}
