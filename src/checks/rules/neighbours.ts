// What two clusters of one hub cannot share.
import { fitted, groupBy, uniqueBy } from "../../base/collections.ts";
import { oncePer } from "../../base/remember.ts";
import { controlPlaneNamespace } from "../../compile/engines/hypershift/names.ts";
import type { Problem, Rule } from "../rule.ts";
import { type FleetView, inventoryOwner } from "../views/fleet.ts";
import type { InstallView } from "../views/install.ts";
import { type Claim, conflicts } from "./conflicts.ts";
import { hostnameOf, publishedServices } from "./hosted-settings.ts";

/** A claim's key is also how a message names the thing. */
function onEachHub(claimsOf: (view: InstallView) => Claim[], hint: string): (fleet: FleetView) => Problem[] {
  const kept = oncePer((view: InstallView) => fitted(claimsOf(view)));
  return ({ hubs }) =>
    hubs.flatMap(({ builds }) => [
      ...conflicts(
        builds.flatMap((view) => kept(view)),
        ({ key }) => String(key),
        hint,
      ),
    ]);
}

/** The hub makes a namespace for each ManagedCluster too. */
function namespaceClaims({ owner, cluster: { name }, hosted, installer }: InstallView): Claim[] {
  const own = { key: `namespace ${name.value}`, at: name, owner, holder: "the registration" };
  if (installer !== "hosted") return [own];
  const namespace = hosted ? controlPlaneNamespace(name.value, hosted) : `${name.value}-${name.value}`;
  return [own, { key: `namespace ${namespace}`, at: hosted?.namespace ?? name, owner, holder: "the control plane" }];
}

export const duplicateNamespace: Rule = {
  name: "duplicate-namespace",
  severity: "error",
  why: "A control plane runs in <namespace>-<cluster>. Two in one namespace overwrite each other, and a destroy deletes both.",
  fleet: onEachHub(namespaceClaims, "rename the newer cluster, or give it another namespace"),
};

export const duplicatePool: Rule = {
  name: "duplicate-pool",
  severity: "error",
  why: "Two pools would be one NodePool, so the second is refused after its HostedCluster has been made.",
  fleet: onEachHub(
    ({ owner, hosted, pools }) =>
      pools.map(({ name, objectName }) => ({
        key: `NodePool ${hosted?.namespace.value}/${objectName}`,
        at: name,
        owner,
        holder: `pool ${name.value}`,
      })),
    "rename the newer pool, or give it an objectName",
  ),
};

function secretClaims({ owner, hosted, cluster }: InstallView): Claim[] {
  if (!hosted || hosted.asWritten) return [];
  return (["pullSecret", "sshKey"] as const).flatMap((key) => {
    const at = cluster.values.text("install", "secretNames", key) ?? cluster.name;
    const secret = hosted[key];
    return secret ? [{ key: `Secret ${hosted.namespace.value}/${secret.name}`, at, owner, holder: `the ${key}` }] : [];
  });
}

const secretConflicts = onEachHub(secretClaims, "give each cluster secretNames of its own, or leave them out");

/** Clusters that are taken as written may share a Secret, but one that keeps it would rewrite and delete it for all. */
function* keptFromOthers(builds: readonly InstallView[]): Iterable<Problem> {
  const named = builds.flatMap((view) => {
    const { hosted } = view;
    if (!hosted) return [];
    return [hosted.pullSecret, hosted.sshKey].flatMap((secret) =>
      secret
        ? { view, isKept: !hosted.asWritten, key: `${hosted.namespace.value}/${secret.name}`, value: secret.value }
        : [],
    );
  });
  const users = new Map(
    named.flatMap(({ view, isKept, key }) => (isKept ? [] : [[key, view.cluster.name.value] as const])),
  );
  for (const { view, isKept, key, value } of named) {
    if (!isKept || !users.has(key)) continue;
    yield {
      owner: view.owner,
      at: value.from === "hub" ? value.secret : value.text,
      message: `this would be copied into Secret ${key}, which cluster ${users.get(key)} uses as it is`,
      hint: "give this cluster secretNames of its own",
    };
  }
}

export const duplicateObject: Rule = {
  name: "duplicate-object",
  severity: "error",
  why: "An object has one owner, so the second is blocked when part of it has already been made.",
  *fleet(fleet) {
    yield* secretConflicts(fleet);
    for (const { builds } of fleet.hubs) yield* keptFromOthers(builds);
    for (const inventories of groupBy(fleet.inventories, ({ hub }) => hub?.value).values()) {
      const claims = inventories.map((inventory) => ({
        key: `InfraEnv ${inventory.namespace.value}/${inventory.infraEnvName}`,
        at: inventory.name,
        owner: inventoryOwner(inventory),
        holder: "the discovery image",
      }));
      yield* conflicts(claims, ({ key }) => key, "give one of them another namespace or infraEnvName");
    }
  },
};

export const duplicateClusterId: Rule = {
  name: "duplicate-cluster-id",
  severity: "warning",
  why: "Metrics, the update service and the machines' labels tell clusters apart by it, and it cannot be changed later.",
  fleet: onEachHub(
    ({ owner, hosted }) =>
      ["clusterID", "infraID"].flatMap((key) => {
        const at = hosted?.hostedCluster.text("spec", key);
        return at?.value ? [{ key: `${key} ${at.value}`, at, owner, holder: "the control plane" }] : [];
      }),
    "leave it out, and HyperShift makes one for each cluster",
  ),
};

function nodePortClaims({ owner, hosted }: InstallView): Claim[] {
  return (hosted ? publishedServices(hosted) : []).flatMap(({ name, type, strategy }) => {
    const at = strategy.at("nodePort", "port");
    const isFixed = type === "NodePort" && typeof at.value === "number" && at.value > 0;
    return isFixed ? [{ key: `node port ${Number(at.value)}`, at, owner, holder: name }] : [];
  });
}

export const duplicateNodePort: Rule = {
  name: "duplicate-node-port",
  severity: "error",
  why: "A node port is one Service's on the whole hub, whatever its address, so the second control plane never comes up.",
  fleet: onEachHub(nodePortClaims, "give each a port of its own, or leave the port out and the hub picks one"),
};

function hostNameClaims({ owner, hosted }: InstallView): Claim[] {
  if (!hosted) return [];
  const named = [
    ...publishedServices(hosted).map((service) => ({ holder: service.name, at: hostnameOf(service) })),
    { holder: "the API", at: hosted.hostedCluster.text("spec", "kubeAPIServerDNSName") },
  ];
  const claims = named.flatMap(({ holder, at }) =>
    at?.value ? [{ key: `host name ${at.value.toLowerCase()}`, at, owner, holder }] : [],
  );
  // Two in one cluster are `invalid-service-hostname`'s to judge.
  return uniqueBy(claims, ({ key }) => key);
}

export const duplicateServiceHostname: Rule = {
  name: "duplicate-service-hostname",
  severity: "error",
  why: "The name leads to only one of the two control planes, so the other's nodes and users reach the wrong cluster.",
  fleet: onEachHub(hostNameClaims, "give each cluster names of its own, in its own file"),
};
