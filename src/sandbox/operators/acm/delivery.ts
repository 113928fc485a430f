// Whether the work agent can apply each manifest on its cluster.
import { isMap, type Json, type JsonObject, listAt, mapAt, textAt } from "../../../base/json.ts";
import { ClusterOperator, ClusterVersion, knownKind, MachineConfigPool, ManifestWork } from "../../../kube/kinds.ts";
import { groupOf, type KubeObject } from "../../../kube/object.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { isDeleting, labelsOf } from "../runtime/writes.ts";

export type ResourceId = {
  readonly group: string;
  readonly resource: string;
  readonly name: string;
  readonly namespace: string;
};

export interface Delivery {
  readonly work: KubeObject;
  readonly manifest: KubeObject;
  readonly id: ResourceId;
  /** Its entry of `manifestConfigs`. */
  readonly config: JsonObject;
  /** It changes an object that already exists. */
  readonly writes: boolean;
  readonly problem?: string;
}

/** The agent is `admin`, which leaves these out. */
const restricted =
  /^(\w+\.(config|machineconfiguration|operator)\.openshift\.io|(operatorgroups|catalogsources|installplans)\.operators\.coreos\.com)$/;

/** API groups that a cluster has only once it subscribes to an operator with this in its name. */
const operatorOfGroup: Readonly<Record<string, string>> = { "metallb.io": "metallb", "argoproj.io": "gitops" };

export function manifestsOf(work: KubeObject): KubeObject[] {
  return listAt(work.spec, "workload", "manifests").filter(
    (item): item is KubeObject => isMap(item) && isMap(item.metadata),
  );
}

export function identify(manifest: KubeObject): ResourceId {
  const guessed = `${manifest.kind
    .toLowerCase()
    .replace(/(?<![aeiou])y$/, "ie")
    .replace(/s$/, "se")}s`;
  const { name, namespace = "" } = manifest.metadata;
  return { group: groupOf(manifest), resource: knownKind(manifest)?.plural ?? guessed, name, namespace };
}

export function namesResource(entry: Json | undefined, id: ResourceId): boolean {
  return Object.entries(id).every(([key, value]) => (textAt(entry, key) ?? "") === value);
}

/** Works on one cluster can lend each other rights and operators, so they are judged together. */
export function deliveriesTo(hub: HubView, cluster: string): Delivery[] {
  const works = hub.list(ManifestWork, cluster).filter((work) => !isDeleting(work));
  const everything = works.flatMap(manifestsOf);
  return works.flatMap((work) =>
    manifestsOf(work).map((manifest) => {
      const id = identify(manifest);
      const config = mapAt(
        listAt(work.spec, "manifestConfigs").find((entry) => namesResource(mapAt(entry, "resourceIdentifier"), id)),
      );
      const strategy = textAt(config, "updateStrategy", "type") ?? "Update";
      const writes = strategy === "Update" || strategy === "ServerSideApply";
      return {
        work,
        manifest,
        id,
        config,
        writes,
        problem:
          accessProblem(id, isBuiltIn(manifest) && !writes ? "ReadOnly" : strategy, everything) ??
          partialProblem(manifest, strategy),
      };
    }),
  );
}

/** Every cluster has it, so the agent never has to create it. */
function isBuiltIn({ kind, metadata }: KubeObject): boolean {
  if (kind === ClusterOperator.kind) return true;
  return kind === MachineConfigPool.kind && ["master", "worker", "arbiter"].includes(metadata.name);
}

function accessProblem(
  { group, resource }: ResourceId,
  strategy: string,
  everything: readonly KubeObject[],
): string | undefined {
  const operator = operatorOfGroup[group];
  const subscribed = (other: KubeObject): boolean =>
    other.kind === "Subscription" && !!textAt(other.spec, "name")?.includes(operator ?? "");
  if (operator && !everything.some(subscribed)) return `the server doesn't have a resource type "${resource}"`;
  if (!restricted.test(`${resource}.${group}`)) return undefined;
  const verbs = { ReadOnly: ["get"], ServerSideApply: ["get", "patch"], CreateOnly: ["get", "create"] }[strategy] ?? [
    "get",
    "create",
    "update",
  ];
  const rules = everything
    .filter((role) => isGrantedToAgent(role, everything))
    .flatMap((role) => listAt(role, "rules"));
  const allows = (rule: Json, key: string, value: string): boolean =>
    listAt(rule, key).some((item) => item === value || item === "*");
  const lacking = verbs.find(
    (verb) =>
      !rules.some(
        (rule) =>
          allows(rule, "apiGroups", group) && allows(rule, "resources", resource) && allows(rule, "verbs", verb),
      ),
  );
  return lacking && `${resource}.${group} is forbidden: the work agent cannot ${lacking} resource "${resource}"`;
}

function isGrantedToAgent(role: KubeObject, everything: readonly KubeObject[]): boolean {
  if (role.kind === "ClusterRole" && labelsOf(role)["open-cluster-management.io/aggregate-to-work"] === "true")
    return true;
  return everything.some(
    (binding) =>
      textAt(binding, "roleRef", "kind") === role.kind &&
      textAt(binding, "roleRef", "name") === role.metadata.name &&
      listAt(binding, "subjects").some((subject) => textAt(subject, "name")?.endsWith("-work-sa")),
  );
}

/** `Update` sends the whole object, and a ClusterVersion without its clusterID is invalid. */
function partialProblem(manifest: KubeObject, strategy: string): string | undefined {
  const partial = manifest.kind === ClusterVersion.kind && strategy === "Update" && !textAt(manifest.spec, "clusterID");
  return partial ? 'ClusterVersion "version" is invalid: spec.clusterID: Required value' : undefined;
}
