// What runs the controller on a hub: its Deployment, and no more rights than its chains use.
import { groupBy, uniqueBy } from "../base/collections.ts";
import type { JsonObject } from "../base/json.ts";
import type { DesiredObject } from "../chain/chain.ts";
import { exportObjects } from "../chain/export.ts";
import { systemNamespace } from "../chain/marks.ts";
import { assemble } from "../chain/stamp.ts";
import { searchedKinds } from "../compile/common/marked-kinds.ts";
import * as kinds from "../kube/kinds.ts";
import { groupOf, type KindRef, type KubeObject, kindKey, ref } from "../kube/object.ts";
import { guessPlural } from "../kube/plural.ts";
import type { Fleet } from "../model/fleet.ts";
import { jobsOf } from "../session/jobs.ts";
import { hubLease } from "../session/lease.ts";
import { type Grant, roleGrants } from "./setup/grants.ts";
import { argumentsOf, restricted } from "./setup/pods.ts";

export interface ControllerSetup {
  readonly repository: string;
  readonly image: string;
  readonly hub?: string;
  readonly branch?: string;
  readonly path?: string;
}

const name = "slipway";
const labels = { "app.kubernetes.io/name": name };
const port = 8080;
const read = ["get", "list", "watch"];

const written = [...searchedKinds, kinds.ManagedCluster, kinds.Placement, kinds.PlacementBinding];
/** The Policies of elements, which are never deleted, and the shared objects, which are never changed. */
const kept = [kinds.Policy, kinds.PolicySet, kinds.PlacementRule, kinds.ManagedClusterSetBinding, kinds.Role];
const onlyRead = [
  kinds.ClusterSecretStore,
  kinds.ManagedClusterInfo,
  kinds.MultiClusterEngine,
  kinds.ImageClusterInstall,
  kinds.PreprovisioningImage,
  kinds.MachineDeployment,
  kinds.MachineSet,
  kinds.MetalLB,
  kinds.BackupSchedule,
  kinds.HubRestore,
  kinds.VeleroBackup,
  kinds.VeleroRestore,
  kinds.Service,
];

export function rulesFor(list: readonly KindRef[], verbs: readonly string[]): JsonObject[] {
  return [...groupBy(uniqueBy(list, kindKey), groupOf)].map(([group, members]) => ({
    apiGroups: [group],
    resources: members.map(guessPlural).sort(),
    verbs,
  }));
}

/** What the user's own manifests need: their kinds, and leave to hand out the roles that they name. */
function further(fleet: Fleet, hub: string | undefined): { kinds: KindRef[]; grants: Grant[] } {
  const covered = new Set(written.map(kindKey));
  const isFurther = ({ ref: object, ownership }: DesiredObject): boolean =>
    !covered.has(kindKey(object)) && (ownership === "extra" || !kept.some((kind) => kindKey(kind) === kindKey(object)));
  const objects = jobsOf(fleet, hub).flatMap(({ chain }) =>
    (chain ? exportObjects(chain()) : []).filter(({ desired }) => desired.ownership === "extra" || isFurther(desired)),
  );
  return {
    kinds: objects.flatMap(({ desired }) => (isFurther(desired) ? [desired.ref] : [])),
    grants: objects.flatMap(({ object }) => roleGrants(object.value)),
  };
}

/** Every kind that this repository's chains look at. */
export function watchedKinds(fleet: Fleet, hub: string | undefined): KindRef[] {
  return [...written, ...further(fleet, hub).kinds, ...kept, ...onlyRead, kinds.Agent, kinds.Machine];
}

function rulesGranting(grants: readonly Grant[]): JsonObject[] {
  return [...groupBy(grants, ({ verb, resource }) => `${verb} ${resource}`).values()].flatMap((members) =>
    members.slice(0, 1).map(({ group, resource, verb }) => ({
      apiGroups: [group],
      resources: [resource],
      resourceNames: [...new Set(members.flatMap((grant) => grant.name ?? []))].sort(),
      verbs: [verb],
    })),
  );
}

/** For whatever writes this repository's objects to the hub. */
export function hubRules(fleet: Fleet, hub: string | undefined): JsonObject[] {
  const own = further(fleet, hub);
  return [
    ...rulesFor([...written, ...own.kinds], [...read, "create", "patch", "delete"]),
    ...rulesGranting(own.grants),
    ...rulesFor(kept, [...read, "create", "patch"]),
    ...rulesFor(onlyRead, read),
    // To say which worker a pool gives up.
    ...rulesFor([kinds.Machine], [...read, "patch"]),
    // Only someone who has these rights may make the Role that hands them to HyperShift's Agent provider.
    ...rulesFor([kinds.Agent], ["*"]),
    // ACM's webhooks ask for these before a cluster is accepted, joins a set, or a set is bound.
    { apiGroups: ["register.open-cluster-management.io"], resources: ["managedclusters/accept"], verbs: ["update"] },
    {
      apiGroups: [groupOf(kinds.ManagedClusterSet)],
      resources: ["managedclustersets/join", "managedclustersets/bind"],
      verbs: ["create"],
    },
  ];
}

export function controllerObjects(fleet: Fleet, setup: ControllerSetup): KubeObject[] {
  const local = (kind: KindRef, body: JsonObject = {}): KubeObject => assemble(ref(kind, name, systemNamespace), body);
  const binding = (kind: string): JsonObject => ({
    roleRef: { apiGroup: groupOf(kinds.Role), kind, name },
    subjects: [{ kind: kinds.ServiceAccount.kind, name, namespace: systemNamespace }],
  });
  const ownRules = [
    ...rulesFor([kinds.Lease, kinds.Event], ["create"]),
    {
      apiGroups: [groupOf(kinds.Lease)],
      resources: [kinds.Lease.plural],
      resourceNames: [hubLease.name],
      verbs: ["get", "patch"],
    },
  ];
  return [
    assemble(ref(kinds.Namespace, systemNamespace), {}),
    local(kinds.ServiceAccount),
    assemble(ref(kinds.ClusterRole, name), { rules: hubRules(fleet, setup.hub) }),
    assemble(ref(kinds.ClusterRoleBinding, name), binding(kinds.ClusterRole.kind)),
    local(kinds.Role, { rules: ownRules }),
    local(kinds.RoleBinding, binding(kinds.Role.kind)),
    local(kinds.Deployment, { spec: deployment(setup) }),
    local(kinds.Service, {
      metadata: { labels },
      spec: { selector: labels, ports: [{ name: "http", port, targetPort: "http" }] },
    }),
  ];
}

function deployment({ repository, image, hub, branch, path }: ControllerSetup): JsonObject {
  const probe = (route: string): JsonObject => ({ httpGet: { path: route, port: "http" }, timeoutSeconds: 10 });
  const container = {
    name,
    image,
    command: ["slipway", "controller"],
    args: argumentsOf({ repo: repository, branch, path, hub, address: "0.0.0.0", port }),
    env: [
      { name: "POD_IP", valueFrom: { fieldRef: { fieldPath: "status.podIP" } } },
      { name: "HOME", value: "/tmp" },
    ],
    // Read when the container starts, so the Secret is made first.
    envFrom: [{ secretRef: { name, optional: true } }],
    ports: [{ name: "http", containerPort: port }],
    livenessProbe: probe("/healthz"),
    readinessProbe: probe("/readyz"),
    resources: { requests: { cpu: "100m", memory: "384Mi" } },
    securityContext: restricted.container,
    volumeMounts: [{ name: "tmp", mountPath: "/tmp" }],
  };
  const spec = {
    serviceAccountName: name,
    securityContext: restricted.pod,
    topologySpreadConstraints: [
      {
        maxSkew: 1,
        topologyKey: "kubernetes.io/hostname",
        whenUnsatisfiable: "ScheduleAnyway",
        labelSelector: { matchLabels: labels },
      },
    ],
    containers: [container],
    volumes: [{ name: "tmp", emptyDir: {} }],
  };
  return { replicas: 2, selector: { matchLabels: labels }, template: { metadata: { labels }, spec } };
}
