// A new `spec.reinstall.generation`: all that was rendered but the ManagedCluster is deleted, and rendered again.
import { type JsonObject, listAt, mapAt, textAt } from "../../../base/json.ts";
import { ConfigMap, ManagedCluster, Secret } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { type Condition, stamp } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { labelsOf, patch, setStatus, type Write } from "../runtime/writes.ts";
import { deleteByWave } from "./deletion.ts";

export const preserveLabel = "siteconfig.open-cluster-management.io/preserve";

export function isReinstalling(instance: KubeObject): boolean {
  const status = mapAt(instance.status, "reinstall");
  return Boolean(status.inProgressGeneration) && !status.requestEndTime;
}

function preservedBy(mode: string, hub: HubView, { metadata: { namespace = "" } }: KubeObject): KubeObject[] {
  return [...hub.list(Secret, namespace), ...hub.list(ConfigMap, namespace)].filter((object) => {
    const label = labelsOf(object)[preserveLabel];
    return mode === "All" ? label !== undefined : mode === "ClusterIdentity" && label === "cluster-identity";
  });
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
  const failure = (task: string, error: string): Condition => [
    processed,
    false,
    "Failed",
    `Encountered error executing task: ${task}. Error: ${error}`,
  ];
  if (old.inProgressGeneration !== generation) {
    const start = { inProgressGeneration: generation, requestStartTime: hub.now, requestEndTime: undefined };
    return report(start, [processed, false, "InProgress", "Deleting rendered manifests"]);
  }
  if (!isReinstalling(instance)) return undefined;
  const settings = hub.get(ConfigMap, "siteconfig-operator-configuration", "open-cluster-management");
  if (textAt(settings, "data", "allowReinstalls") !== "true") {
    return report(
      { requestEndTime: hub.now },
      failure("Validating reinstall request", "siteConfig operator is not configured for cluster reinstalls"),
      ["ReinstallRequestValidated", false, "Failed", "Cluster Reinstallation is not enabled"],
    );
  }
  const mode = textAt(instance.spec, "reinstall", "preservationMode") ?? "None";
  const preserved = preservedBy(mode, hub, instance);
  if (mode === "ClusterIdentity" && preserved.length === 0) {
    const message = "preservationMode set to 'ClusterIdentity', found no cluster-identity resources";
    return report({ requestEndTime: hub.now }, failure("Preserving data", message));
  }
  // The real operator copies them and puts them back, which leaves them without an owner too.
  const freeing = preserved.flatMap((object) => patch(object, { metadata: { ownerReferences: null } }));
  if (freeing.length > 0) return freeing;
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
