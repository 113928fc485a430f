import { type Json, type JsonObject, listAt, mapAt, textAt, valueAt } from "../../../base/json.ts";
import {
  ClusterDeployment,
  ClusterImageSet,
  ClusterInstance,
  ConfigMap,
  ManagedCluster,
  Namespace,
  Secret,
} from "../../../kube/kinds.ts";
import type { KindRef, KubeObject } from "../../../kube/object.ts";
import { installerConditions, isInstalled } from "../hive/deployment.ts";
import { type Condition, conditionIn, copyCondition, isTrue, stamp } from "../runtime/conditions.ts";
import type { HubView, StandIn } from "../runtime/stand-in.ts";
import {
  addFinalizer,
  dropFinalizer,
  hasFinalizer,
  isDeleting,
  labelsOf,
  remove,
  setStatus,
  type Write,
} from "../runtime/writes.ts";
import { ownedByLabel, ownerKey, type Rendered, render } from "./render.ts";
import { flavourOf, hostOf } from "./templates.ts";

const finalizer = "clusterinstance.siteconfig.open-cluster-management.io/finalizer";

const rendered: readonly Condition[] = [
  ["ClusterInstanceValidated", true, "Completed", "Validation succeeded"],
  ["RenderedTemplates", true, "Completed", "Rendered templates successfully"],
  ["RenderedTemplatesValidated", true, "Completed", "Rendered templates validation succeeded"],
  ["RenderedTemplatesApplied", true, "Completed", "Applied site config manifests"],
];

export const clusterInstanceStandIn: StandIn = {
  name: "SiteConfig",
  kind: ClusterInstance,
  reconcile(instance, hub) {
    const old = mapAt(instance.status);
    if (isDeleting(instance)) {
      return deleteByWave(hub, instance, listAt(old, "manifestsRendered")) ?? dropFinalizer(instance, finalizer);
    }
    if (!hasFinalizer(instance, finalizer)) return addFinalizer(instance, finalizer);
    const { generation } = instance.metadata;
    if (old.observedGeneration === generation) {
      return [...restoreManagedCluster(hub, instance), ...report(hub, instance, rendered)];
    }
    const problem = inputProblem(hub, instance);
    if (problem)
      return report(hub, instance, [["ClusterInstanceValidated", false, "Failed", `Validation failed: ${problem}`]]);
    const objects = renderAll(hub, instance);
    const entries = (keep: (fate: Rendered["fate"]) => boolean): JsonObject[] =>
      objects.filter(({ fate }) => keep(fate)).map((object) => manifestEntry(hub, object));
    return (
      deleteByWave(
        hub,
        instance,
        entries((fate) => fate === "pruned"),
      ) ?? [
        ...objects.filter(({ fate }) => fate === "rendered").map(applying),
        ...report(hub, instance, rendered, {
          observedGeneration: generation,
          manifestsRendered: entries((fate) => fate !== "pruned"),
        }),
      ]
    );
  },
};

const applying = ({ object }: Rendered): Write => ({ do: "apply", object, manager: "siteconfig-controller" });

const clusterNameOf = (instance: KubeObject): string => textAt(instance.spec, "clusterName") ?? "";

function inputProblem(hub: HubView, instance: KubeObject): string | undefined {
  const { spec, metadata } = instance;
  const needs: (readonly [KindRef, string | undefined, string?])[] = [
    [ClusterImageSet, textAt(spec, "clusterImageSetNameRef")],
    [Namespace, clusterNameOf(instance)],
    [Secret, textAt(spec, "pullSecretRef", "name"), metadata.namespace],
    ...listAt(spec, "extraManifestsRefs").map((item) => [ConfigMap, textAt(item, "name"), metadata.namespace] as const),
    ...listAt(spec, "nodes").map(
      (node) =>
        [Secret, textAt(node, "bmcCredentialsName", "name"), hostOf(node, metadata.namespace ?? "").namespace] as const,
    ),
  ];
  const missing = needs.find((need) => !hub.confirm(...need));
  return missing && `${missing[0].kind} "${missing[1]}" not found`;
}

function renderAll(hub: HubView, instance: KubeObject): Rendered[] {
  const spec = mapAt(instance.spec);
  const releaseImage =
    textAt(hub.get(ClusterImageSet, textAt(spec, "clusterImageSetNameRef")), "spec", "releaseImage") ?? "";
  return render(instance, { flavour: flavourOf(spec), name: clusterNameOf(instance), spec, releaseImage });
}

/** Sooner than the real operator, which does so only when it next renders: detaching first is never safe. */
function restoreManagedCluster(hub: HubView, instance: KubeObject): Write[] {
  if (hub.confirm(ManagedCluster, clusterNameOf(instance))) return [];
  return renderAll(hub, instance)
    .filter(({ object, fate }) => object.kind === ManagedCluster.kind && fate === "rendered")
    .map(applying);
}

function manifestEntry(hub: HubView, { object, wave, fate }: Rendered): JsonObject {
  const { name, namespace } = object.metadata;
  return {
    apiGroup: object.apiVersion,
    kind: object.kind,
    name,
    namespace,
    syncWave: wave,
    status: fate,
    lastAppliedTime: hub.now,
  };
}

/** Deletes the last wave of which anything is left. Undefined once all are gone. */
function deleteByWave(hub: HubView, instance: KubeObject, entries: readonly Json[]): Write[] | undefined {
  const left = entries.flatMap((entry) => {
    const kind = { apiVersion: textAt(entry, "apiGroup") ?? "", kind: textAt(entry, "kind") ?? "" };
    const object = hub.get(kind, textAt(entry, "name"), textAt(entry, "namespace"));
    return labelsOf(object)[ownedByLabel] === ownerKey(instance)
      ? [{ object, wave: Number(valueAt(entry, ["syncWave"])) }]
      : [];
  });
  if (left.length === 0) return undefined;
  const last = Math.max(...left.map(({ wave }) => wave));
  return remove(...left.filter(({ wave }) => wave === last).map(({ object }) => object));
}

function report(hub: HubView, instance: KubeObject, own: readonly Condition[], changes: JsonObject = {}): Write[] {
  const old = mapAt(instance.status);
  const name = clusterNameOf(instance);
  const deployment = hub.get(ClusterDeployment, name, name);
  if (!deployment) return setStatus(instance, { ...old, ...changes, conditions: stamp(hub, old, own) });
  const copied = installerConditions.map((type) =>
    copyCondition(deployment, `ClusterInstall${type}`, `ClusterInstall${type}`),
  );
  return setStatus(instance, {
    ...old,
    ...changes,
    clusterDeploymentRef: { name },
    conditions: stamp(hub, old, [...own, provisioned(deployment)]),
    deploymentConditions: stamp(hub, { conditions: old.deploymentConditions }, copied),
  });
}

function provisioned(deployment: KubeObject): Condition {
  if (isInstalled(deployment)) return ["Provisioned", true, "Completed", "Provisioning completed"];
  const stopped = conditionIn(deployment.status, "ClusterInstallStopped")?.status;
  if (stopped === "True" && isTrue(deployment, "ClusterInstallFailed"))
    return ["Provisioned", false, "Failed", "Provisioning failed"];
  if (stopped === "True" || stopped === "False") return ["Provisioned", false, "InProgress", "Provisioning cluster"];
  return ["Provisioned", "Unknown", "Unknown", "Waiting for provisioning to start"];
}
