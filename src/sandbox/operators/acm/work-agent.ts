import { type Json, type JsonObject, listAt, textAt } from "../../../base/json.ts";
import {
  Application,
  ClusterOperator,
  ClusterVersion,
  MachineConfigPool,
  ManifestWork,
  Subscription,
} from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { incident } from "../incidents.ts";
import { type Condition, stamp } from "../runtime/conditions.ts";
import type { HubView } from "../runtime/hub-view.ts";
import type { StandIn } from "../runtime/stand-in.ts";
import {
  addFinalizer,
  createIfMissing,
  dropFinalizer,
  hasFinalizer,
  isDeleting,
  setStatus,
  type Write,
} from "../runtime/writes.ts";
import { type Delivery, deliveriesTo, identify, manifestsOf, namesResource } from "./delivery.ts";
import { clusterVersionOf, type Guest, guestOf } from "./guest.ts";
import { configurationName, credentialOnGuest, receiveCredentials } from "./guest-credentials.ts";
import { evaluateJsonPath } from "./json-path.ts";
import { workerPoolOf } from "./worker-pool.ts";

const finalizer = "cluster.open-cluster-management.io/manifest-work-cleanup";

export const workAgentStandIn: StandIn = {
  name: "work agent",
  kind: ManifestWork,
  reconcile(work, hub) {
    const { name, namespace = "", generation } = work.metadata;
    if (isDeleting(work)) return [...harmDone(hub, work), ...dropFinalizer(work, finalizer)];
    const guest = guestOf(hub, namespace);
    if (!guest || guest.faults.has("unhealthy")) return [];
    if (!hasFinalizer(work, finalizer)) return addFinalizer(work, finalizer);
    const deliveries = deliveriesTo(hub, namespace).filter((delivery) => delivery.work.metadata.name === name);
    const received = receiveCredentials(hub, namespace, deliveries);
    if (received.length > 0) return received;
    const conditions: Condition[] = deliveries.some(({ problem }) => problem)
      ? [
          ["Applied", false, "AppliedManifestWorkFailed", "Failed to apply manifest work"],
          ["Available", false, "ResourcesNotAvailable", "Some resources are not available"],
        ]
      : [
          ["Applied", true, "AppliedManifestWorkComplete", "Apply manifest work complete"],
          ["Available", true, "ResourcesAvailable", "All resources are available"],
        ];
    return setStatus(work, {
      conditions: stamp(hub, work.status, conditions, generation),
      resourceStatus: {
        manifests: deliveries.map((delivery, ordinal) => manifestStatus(hub, guest, delivery, ordinal)),
      },
    });
  },
};

function manifestStatus(hub: HubView, guest: Guest, delivery: Delivery, ordinal: number): JsonObject {
  const { work, manifest, id, problem } = delivery;
  const conditions: Condition[] = problem
    ? [
        ["Applied", false, "AppliedManifestFailed", `Failed to apply manifest: ${problem}`],
        ["Available", false, "ResourceNotAvailable", "Resource is not available"],
      ]
    : [
        ["Applied", true, "AppliedManifestComplete", "Apply manifest complete"],
        ["Available", true, "ResourceAvailable", "Resource is available"],
      ];
  const values = problem ? [] : feedback(hub, guest, delivery);
  return {
    resourceMeta: { ...id, ordinal, kind: manifest.kind, version: manifest.apiVersion.split("/").at(-1) },
    conditions: stamp(hub, listAt(work.status, "resourceStatus", "manifests")[ordinal], conditions),
    statusFeedback: values.length > 0 ? { values } : undefined,
  };
}

function feedback(hub: HubView, guest: Guest, { manifest, config }: Delivery): JsonObject[] {
  const paths = listAt(config, "feedbackRules").flatMap((rule) => listAt(rule, "jsonPaths"));
  const live = paths.length > 0 ? { ...manifest, ...simulated(hub, guest, manifest) } : manifest;
  return paths.flatMap((entry) => {
    const fieldValue = fieldValueOf(evaluateJsonPath(live, textAt(entry, "path") ?? "")[0]);
    return fieldValue ? [{ name: textAt(entry, "name"), fieldValue }] : [];
  });
}

/** Lists and maps need a feature gate that is off by default. */
function fieldValueOf(value: Json | undefined): JsonObject | undefined {
  if (typeof value === "string") return { type: "String", string: value };
  if (typeof value === "boolean") return { type: "Boolean", boolean: value };
  return Number.isInteger(value) ? { type: "Integer", integer: value } : undefined;
}

/** What the guest's own operators make of an object. */
function simulated(hub: HubView, guest: Guest, manifest: KubeObject): JsonObject {
  const { name } = guest.managed.metadata;
  const credential = credentialOnGuest(hub, name, manifest);
  if (credential) return credential;
  if (manifest.kind === ClusterVersion.kind) return clusterVersionOf(guest);
  if (manifest.kind === MachineConfigPool.kind) return workerPoolOf(guest, configurationName(hub, name));
  if (manifest.kind === ClusterOperator.kind) return { status: { extension: guest.customPools } };
  if (manifest.kind === Subscription.kind) return { status: { state: "AtLatestKnown" } };
  if (manifest.kind !== Application.kind) return {};
  const health = guest.faults.has("app-degraded")
    ? { status: "Degraded", message: "Deployment exceeded its progress deadline" }
    : { status: "Healthy" };
  return { status: { health, sync: { status: "Synced" }, operationState: { phase: "Succeeded" } } };
}

/** Deleting a work deletes what it applied, unless it says to orphan it. */
function harmDone(hub: HubView, work: KubeObject): Write[] {
  const policy = textAt(work.spec, "deleteOption", "propagationPolicy");
  if (policy === "Orphan" || !hasFinalizer(work, finalizer)) return [];
  const orphans =
    policy === "SelectivelyOrphan" ? listAt(work.spec, "deleteOption", "selectivelyOrphans", "orphaningRules") : [];
  return manifestsOf(work)
    .filter((manifest) => manifest.kind === ClusterVersion.kind || manifest.kind === Application.kind)
    .filter((manifest) => !orphans.some((rule) => namesResource(rule, identify(manifest))))
    .flatMap(({ kind, metadata }) =>
      createIfMissing(hub, incident("deleted-from-guest", work, `${kind} ${metadata.name} went with it`)),
    );
}
