// All that a hub needs for Argo CD and ACM to run its fleet.
import { hubsRenderedBy } from "../../backends/policies/index.ts";
import { shardsFor } from "../../backends/policies/shard.ts";
import { assemble } from "../../chain/stamp.ts";
import { clustersOf } from "../../compile/compile.ts";
import { policyHome } from "../../compile/day2/policy-home.ts";
import { AppProject, Placement, PlacementBinding, Policy, Role, RoleBinding } from "../../kube/kinds.ts";
import { groupOf, type KubeObject, ref } from "../../kube/object.ts";
import type { GitOps } from "../../model/cluster.ts";
import type { Fleet } from "../../model/fleet.ts";
import { application, applicationController, argoCdPatch, instance, type SetupObject, thisHub } from "./instance.ts";
import { fleetPlugin, pluginConfig, repoServer } from "./plugins.ts";

export interface ArgoCdOptions {
  readonly fleet: Fleet;
  readonly hub: string | undefined;
  /** Where Argo CD finds the fleet. */
  readonly source: GitOps;
  /** Built from the Containerfile. */
  readonly image: string;
}

const project = "slipway";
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
    { object: argoCdPatch(repoServer(image)), patch: true },
    ...whole([
      appProject(source, namespace),
      ...Array.from({ length: shards }, (_, index) => shardApplication(options, index + 1, shards)),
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
      subjects: [applicationController],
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

/** With a server-side apply, Argo CD takes what the CRD fills into the lists of a user's `placement` for drift. */
const placementDefaults = {
  group: groupOf(Placement),
  kind: Placement.kind,
  jqPathExpressions: [
    '.spec.prioritizerPolicy.configurations[]?.scoreCoordinate.type | select(. == "BuiltIn")',
    ".spec.prioritizerPolicy.configurations[]?.weight | select(. == 1)",
    ".spec.spreadPolicy.spreadConstraints[]?.maxSkew | select(. == 1)",
    '.spec.spreadPolicy.spreadConstraints[]?.whenUnsatisfiable | select(. == "ScheduleAnyway")',
    '.spec.tolerations[]?.operator | select(. == "Equal")',
  ],
};

function shardApplication({ fleet, hub, source }: ArgoCdOptions, index: number, shards: number): KubeObject {
  const env = [
    ...(hub === undefined ? [] : [{ name: "HUB", value: hub }]),
    { name: "SHARD", value: `${index}/${shards}` },
  ];
  return application(`slipway-${index}`, {
    project,
    source,
    namespace: fleet.policy.namespace,
    plugin: { name: fleetPlugin, env },
    // A Policy can be larger than the annotation that a client-side apply copies it into.
    syncOptions: ["ServerSideApply=true"],
    ignoreDifferences: [placementDefaults],
  });
}
