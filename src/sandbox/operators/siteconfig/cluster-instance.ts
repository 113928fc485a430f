import { isMap, type JsonObject, listAt, mapAt, textAt } from "../../../base/json.ts";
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
import { restoreOf } from "../../../kube/velero.ts";
import { installerConditions, isInstalled } from "../hive/deployment.ts";
import { type Condition, conditionIn, copyCondition, isTrue, stamp } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import type { StandIn } from "../runtime/stand-in.ts";
import { addFinalizer, dropFinalizer, hasFinalizer, isDeleting, setStatus, type Write } from "../runtime/writes.ts";
import { deleteByWave } from "./deletion.ts";
import { applyProblem, templateProblem } from "./problems.ts";
import { reinstall } from "./reinstall.ts";
import { type Rendered, render } from "./render.ts";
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
    if (old.observedGeneration === undefined && restoreOf(instance) !== undefined) return takeRestored(hub, instance);
    return reinstall(hub, instance) ?? applySpec(hub, instance);
  },
};

/** The operator applies nothing for a ClusterInstance that Velero has brought. */
function takeRestored(hub: HubView, instance: KubeObject): Write[] {
  const objects = renderAll(hub, instance).filter(({ fate }) => fate !== "pruned");
  return report(hub, instance, rendered, {
    observedGeneration: instance.metadata.generation,
    manifestsRendered: objects.map((object) => manifestEntry(hub, object)),
  });
}

/** Every manifest is applied again at each change, over whatever others have set in the same fields. */
function applySpec(hub: HubView, instance: KubeObject): Write[] {
  const fail = (type: string, message: string): Write[] => {
    const passed = rendered.slice(
      0,
      rendered.findIndex(([stage]) => stage === type),
    );
    return report(hub, instance, [...passed, [type, false, "Failed", message]]);
  };
  const missing = inputProblem(hub, instance);
  if (missing) return fail("ClusterInstanceValidated", `Validation failed: ${missing}`);
  const unparsed = templateProblem(mapAt(instance.spec));
  if (unparsed) return fail("RenderedTemplates", `Failed to render templates: ${unparsed}`);
  const objects = renderAll(hub, instance);
  const entries = (keep: (fate: Rendered["fate"]) => boolean): JsonObject[] =>
    objects.filter(({ fate }) => keep(fate)).map((object) => manifestEntry(hub, object));
  const pruning = deleteByWave(
    hub,
    instance,
    entries((fate) => fate === "pruned"),
  );
  if (pruning) return pruning;
  const applied = objects.filter(({ fate }) => fate === "rendered");
  const refused = applied.map(({ object }) => applyProblem(hub, object)).find(Boolean);
  if (refused) return fail("RenderedTemplatesValidated", `Rendered manifests failed dry-run validation: ${refused}`);
  return [
    ...applied.map(applying),
    ...report(hub, instance, rendered, {
      observedGeneration: instance.metadata.generation,
      manifestsRendered: entries((fate) => fate !== "pruned"),
    }),
  ];
}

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
  if (restoreOf(instance) !== undefined || hub.confirm(ManagedCluster, clusterNameOf(instance))) return [];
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

function report(hub: HubView, instance: KubeObject, own: readonly Condition[], changes: JsonObject = {}): Write[] {
  const old = mapAt(instance.status);
  const name = clusterNameOf(instance);
  const deployment = hub.get(ClusterDeployment, name, name);
  const withOthers = (conditions: readonly Condition[]): JsonObject[] => [
    ...stamp(hub, old, conditions),
    ...listAt(old, "conditions")
      .filter(isMap)
      .filter((kept) => !conditions.some(([type]) => type === kept.type)),
  ];
  if (!deployment) return setStatus(instance, { ...old, ...changes, conditions: withOthers(own) });
  const copied = installerConditions.map((type) =>
    copyCondition(deployment, `ClusterInstall${type}`, `ClusterInstall${type}`),
  );
  return setStatus(instance, {
    ...old,
    ...changes,
    clusterDeploymentRef: { name },
    conditions: withOthers([...own, ...provisioned(deployment, instance)]),
    deploymentConditions: stamp(hub, { conditions: old.deploymentConditions }, copied),
  });
}

/** It keeps its last value while the ClusterDeployment tells nothing, as at the start of a reinstall. */
function provisioned(deployment: KubeObject, instance: KubeObject): Condition[] {
  if (isInstalled(deployment)) return [["Provisioned", true, "Completed", "Provisioning completed"]];
  const stopped = conditionIn(deployment.status, "ClusterInstallStopped")?.status;
  if (stopped === "True" && isTrue(deployment, "ClusterInstallFailed"))
    return [["Provisioned", false, "Failed", "Provisioning failed"]];
  if (stopped === "False") return [["Provisioned", false, "InProgress", "Provisioning cluster"]];
  if (conditionIn(instance.status, "Provisioned")) return [];
  return [["Provisioned", "Unknown", "Unknown", "Waiting for provisioning to start"]];
}
