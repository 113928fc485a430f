// All that a hub needs for Argo CD and ACM to run its fleet.
import { hubsRenderedBy } from "../../backends/policies/index.ts";
import { shardsFor } from "../../backends/policies/shard.ts";
import type { JsonObject } from "../../base/json.ts";
import { assemble } from "../../chain/stamp.ts";
import { clustersOf } from "../../compile/compile.ts";
import { policyHome } from "../../compile/day2/policy-home.ts";
import { Application, AppProject, Placement, PlacementBinding, Policy, Role, RoleBinding } from "../../kube/kinds.ts";
import { groupOf, type KubeObject, ref } from "../../kube/object.ts";
import type { GitOps } from "../../model/cluster.ts";
import type { Fleet } from "../../model/fleet.ts";
import { argoCdPatch, fleetPlugin, pluginConfig } from "./plugins.ts";

export interface ArgoCdOptions {
  readonly fleet: Fleet;
  readonly hub: string | undefined;
  /** Where Argo CD finds the fleet. */
  readonly source: GitOps;
  /** Built from the Containerfile. */
  readonly image: string;
}

export interface SetupObject {
  readonly object: KubeObject;
  /** It is part of an object that is there already, and must be merged into it. */
  readonly patch?: boolean;
}

/** The instance that the OpenShift GitOps operator makes, and its namespace. */
const instance = "openshift-gitops";
const project = "slipway";
const thisHub = "https://kubernetes.default.svc";
const renderedKinds = [Policy, Placement, PlacementBinding];

/** In the order in which to apply them. */
export function argoCdSetup(options: ArgoCdOptions): SetupObject[] {
  const { fleet, hub, source, image } = options;
  const { namespace } = fleet.policy;
  const clusters = hubsRenderedBy(fleet, hub).flatMap((name) => clustersOf(fleet, name));
  const shards = shardsFor(clusters.length + fleet.inventories.length + fleet.elements.length);
  const whole = (objects: readonly KubeObject[]): SetupObject[] => objects.map((object) => ({ object }));
  return [
    ...whole([...policyHome(namespace), ...rights(namespace), pluginConfig(instance)]),
    { object: argoCdPatch(instance, image), patch: true },
    ...whole([
      appProject(source, namespace),
      ...Array.from({ length: shards }, (_, index) => application(options, index + 1, shards)),
    ]),
  ];
}

/** Argo CD writes the Policies and nothing else: ACM writes the clusters. */
function rights(namespace: string): KubeObject[] {
  const name = "slipway-argo-cd";
  const verbs = ["get", "list", "watch", "create", "update", "patch", "delete"];
  const rules = renderedKinds.map((kind) => ({ apiGroups: [groupOf(kind)], resources: [kind.plural], verbs }));
  return [
    assemble(ref(Role, name, namespace), { rules }),
    assemble(ref(RoleBinding, name, namespace), {
      roleRef: { apiGroup: groupOf(Role), kind: Role.kind, name },
      subjects: [{ kind: "ServiceAccount", name: `${instance}-argocd-application-controller`, namespace: instance }],
    }),
  ];
}

function appProject({ repository }: GitOps, namespace: string): KubeObject {
  const spec = {
    sourceRepos: [repository],
    destinations: [{ server: thisHub, namespace }],
    namespaceResourceWhitelist: renderedKinds.map((kind) => ({ group: groupOf(kind), kind: kind.kind })),
  };
  return assemble(ref(AppProject, project, instance), { spec });
}

function application({ fleet, hub, source }: ArgoCdOptions, index: number, shards: number): KubeObject {
  const env = [
    ...(hub === undefined ? [] : [{ name: "HUB", value: hub }]),
    { name: "SHARD", value: `${index}/${shards}` },
  ];
  const spec: JsonObject = {
    project,
    source: {
      repoURL: source.repository,
      targetRevision: source.revision,
      path: source.path || ".",
      plugin: { name: fleetPlugin, env },
    },
    destination: { server: thisHub, namespace: fleet.policy.namespace },
    syncPolicy: {
      // Pruning a Policy removes nothing that it made, and an out-of-date one must go.
      automated: { prune: true, selfHeal: true, allowEmpty: true },
      // A Policy can be larger than the annotation that a client-side apply copies it into.
      syncOptions: ["ServerSideApply=true", "ApplyOutOfSyncOnly=true"],
      retry: { limit: 5, backoff: { duration: "10s", factor: 2, maxDuration: "3m" } },
    },
  };
  return assemble(ref(Application, `slipway-${index}`, instance), { spec });
}
