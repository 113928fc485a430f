// A destroy needs only the name: it removes whatever carries the cluster's mark, in the order that is safe for
// every engine. So a file that is by now wrong, or names another engine, cannot misdirect it.
import { groupBy, uniqueBy } from "../base/collections.ts";
import {
  absent,
  all,
  any,
  awaiting,
  ensure,
  exists,
  field,
  guard,
  isSet,
  matches,
  narrowed,
  not,
  own,
  remove,
} from "../chain/build.ts";
import type { Chain, DesiredObject, Note, Owner, Removal, Step, Stop } from "../chain/chain.ts";
import type { Condition, Selection } from "../chain/language.ts";
import { ownerLabel, ownerLabels, policyStackAnnotation, protectedAnnotation } from "../chain/marks.ts";
import {
  BareMetalHost,
  ClusterInstance,
  ConfigMap,
  HostedCluster,
  type Kind,
  ManagedCluster,
  Namespace,
} from "../kube/kinds.ts";
import { describeRef, kindKey, type ObjectRef, ref, refKey } from "../kube/object.ts";
import type { Cluster } from "../model/cluster.ts";
import type { Install } from "../model/install.ts";
import {
  type Bequest,
  handedOver,
  listingOf,
  manifestList,
  manifestObject,
  manifestRef,
  removalOf,
} from "./common/manifests.ts";
import { accessoryKinds, hostKinds, rootKinds } from "./common/marked-kinds.ts";
import { losesNamespace } from "./common/registration.ts";
import { markedBy } from "./common/root.ts";
import type { Engine, Teardown } from "./engines/engine.ts";
import { engineNamed, engineNames } from "./engines/table.ts";
import { bmcNext } from "./inventory/remedies.ts";
import { runningVersion } from "./mid-upgrade.ts";
import { homeOf } from "./shared-manifests.ts";

/** An engine's part of a destroy, and where its root would be. */
type Part = Teardown & { readonly root: ObjectRef };

function ofEachEngine<T>(install: Install | undefined, ask: (engine: Engine<Install>, own?: Install) => T): T[] {
  return engineNames.map((name) => ask(engineNamed(name), install?.engine === name ? install : undefined));
}

/** Wherever a root of this name could be, whichever engine made it. */
export function rootsOf(owner: Owner, install: Install | undefined): Selection[] {
  const named = ofEachEngine(install, (engine, own) => engine.locate(owner, own));
  return [...uniqueBy(named, ({ kind }) => kind), markedBy(owner, HostedCluster), markedBy(owner, ClusterInstance)];
}

export function destroyChain(cluster: Cluster, owner: Owner, bequests: readonly Bequest[]): Chain {
  const teardowns = ofEachEngine(
    cluster.install,
    (engine, own): Part => ({ ...engine.teardown(owner, own, cluster.values), root: engine.locate(owner, own) }),
  );
  const roots = rootsOf(owner, cluster.install);
  const managedCluster = ref(ManagedCluster, owner.name);
  const marked = (kinds: readonly Kind[]): Removal[] => kinds.map((kind) => ({ delete: markedBy(owner, kind) }));
  const detachesItself = any(...teardowns.flatMap((teardown) => teardown.detachesItself ?? []));
  const goesWithRoot = any(...teardowns.flatMap((teardown) => teardown.goesWithRoot ?? []));
  const namespaces = namespacesOf(cluster);
  const releases = teardowns.flatMap(({ release = [] }) => release);
  return {
    owner,
    state: "absent",
    origin: cluster.state.place,
    paused: cluster.paused,
    policy: cluster.policy,
    steps: [
      guard(
        [...roots, managedCluster],
        [
          ...protection(cluster, roots),
          ...teardowns.flatMap(({ stops = [] }) => stops),
          losesNamespace(owner, cluster.state),
        ],
      ),
      ensure("claim", [managedClusterClaim(cluster, owner, goesWithRoot), ...claims(cluster, owner, teardowns)]),
      ...safetySettings(teardowns.flatMap(({ settings = [] }) => settings)),
      ...handOverSteps(bequests, cluster, owner),
      ...(releases.length > 0 ? [remove("release", releases)] : []),
      // While the cluster still answers, so that ACM can take its agent off it.
      remove("detach", [{ delete: managedCluster, onlyIf: not(any(detachesItself, goesWithRoot)) }]),
      remove("destroy", [{ delete: managedCluster, onlyIf: goesWithRoot }, ...marked(rootKinds)], () =>
        teardowns.flatMap(({ causes }) => causes),
      ),
      remove("hosts", marked(hostKinds), () => [
        {
          object: markedBy(owner, BareMetalHost),
          query: ["status", "errorMessage"],
          next: bmcNext(narrowed(markedBy(owner, BareMetalHost), { status: { operationalStatus: "error" } })),
        },
      ]),
      // Only now: Hive needs the credentials to deprovision, and would leak the cloud resources without them.
      remove("cleanup", [
        { deleteListedIn: manifestList(owner) },
        ...marked(accessoryKinds.filter((kind) => kind !== ConfigMap)),
      ]),
      remove("namespace", [
        ...marked([ConfigMap]),
        ...namespaces.going.map((namespace) => removalOf(namespace, owner)),
      ]),
    ],
    outputs: { version: runningVersion(owner) },
    notes: [
      ...teardowns.flatMap(({ leaves }) => leaves),
      ...bequests.map(({ object, heir }) => stays(object, owner, `cluster ${heir} may still need it`)),
      ...namespaces.staying
        .filter((namespace) => !bequests.some(({ object }) => refKey(object) === refKey(namespace)))
        .map((namespace) =>
          stays(namespace, owner, "others may keep things in it; state: absent on its manifest deletes it"),
        ),
    ],
  };
}

function safetySettings(settings: NonNullable<Teardown["settings"]>): Step[] {
  if (settings.length === 0) return [];
  const written = settings.map(({ object, body }) => any(absent(object), matches(object, body.value)));
  const tooLate = settings.map(({ object }) => isSet(field(object, "metadata", "deletionTimestamp")));
  return [
    ensure("settings", [], settings),
    awaiting("settings-seen", "its safety settings to be on the hub", any(all(...written), ...tooLate)),
  ];
}

function handOverSteps(bequests: readonly Bequest[], { state }: Cluster, owner: Owner): Step[] {
  if (bequests.length === 0) return [];
  const passed = bequests.map(({ object }) => absent({ ...object, labels: ownerLabels(owner) }));
  return [
    ensure(
      "hand-over",
      bequests.map((bequest) => handedOver(bequest, owner, state)),
    ),
    awaiting("handed-over", "what other clusters declare to pass to them", all(...passed)),
  ];
}

function stays(object: ObjectRef, owner: Owner, why: string): Note {
  return { when: exists({ ...object, labels: ownerLabels(owner) }), say: `${describeRef(object)} stays, since ${why}` };
}

/**
 * Namespaces go by name, since each must first be seen to be empty of other clusters. There is no telling what else
 * one holds, so only the cluster's own go unasked.
 */
function namespacesOf(cluster: Cluster): { going: ObjectRef[]; staying: ObjectRef[] } {
  const { name, install } = cluster;
  const going = [ref(Namespace, name.value)];
  const staying: ObjectRef[] = [];
  for (const manifest of install?.manifests ?? []) {
    const object = manifestRef(manifest, name.value);
    if (kindKey(object) !== kindKey(Namespace) || object.name === name.value) continue;
    (manifest.state.value === "absent" || object.name === homeOf(cluster) ? going : staying).push(object);
  }
  return { going: uniqueBy(going, refKey), staying };
}

function protection(cluster: Cluster, roots: readonly Selection[]): Stop[] {
  const recorded = roots.map((root) => matches(root, { metadata: { annotations: { [protectedAnnotation]: "true" } } }));
  const when = cluster.protected?.value ? any(...roots.map(exists)) : any(...recorded);
  const message = "it is protected; first apply protected: false with state: present, and only then state: absent";
  return [{ when, phase: "blocked", message, at: cluster.state }];
}

/** One that may outlast the root needs our mark, or it would then look like another tool's. */
function managedClusterClaim({ name }: Cluster, owner: Owner, goesWithRoot: Condition): DesiredObject {
  const object = ref(ManagedCluster, owner.name);
  const unmarked = not(isSet(field(object, "metadata", "labels", ownerLabel)));
  const going = isSet(field(object, "metadata", "deletionTimestamp"));
  return { ...own(object, name), once: true, onlyIf: all(goesWithRoot, exists(object), unmarked, not(going)) };
}

/**
 * What PolicyStack built has no mark of ours, and once the root is gone nothing would say that the rest belonged
 * to it. So it is all marked first, the root last.
 */
function claims({ name, install }: Cluster, owner: Owner, teardowns: readonly Part[]): DesiredObject[] {
  const roots = uniqueBy(
    teardowns.map(({ root }) => root),
    refKey,
  );
  const inherited = (root: ObjectRef): Selection => ({
    ...root,
    where: { metadata: { annotations: { [policyStackAnnotation]: owner.hub ?? "" } } },
  });
  const passing = (among: readonly ObjectRef[]): Condition =>
    any(...among.map((root) => all(exists(inherited(root)), absent({ ...root, labels: ownerLabels(owner) }))));
  const claim = (object: ObjectRef, among: readonly ObjectRef[]): DesiredObject => ({
    ...own(object, name),
    once: true,
    onlyIf: all(passing(among), exists(object)),
  });
  const manifests = (install?.manifests ?? [])
    .map((manifest) => manifestObject(manifest, owner.name))
    .filter(({ ownership }) => ownership === "extra");
  const companions = teardowns.flatMap((teardown) =>
    teardown.companions.map((object) => ({ object, root: teardown.root })),
  );
  const byObject = groupBy(companions, ({ object }) => refKey(object));
  return [
    ...listingOf(manifests, owner).map((object) => ({ ...object, onlyIf: passing(roots) })),
    ...manifests.map((manifest) => ({ ...claim(manifest.ref, roots), ownership: manifest.ownership })),
    ...[...byObject.values()].flatMap((group) =>
      group.slice(0, 1).map(({ object }) =>
        claim(
          object,
          group.map(({ root }) => root),
        ),
      ),
    ),
    ...roots.map((root) => claim(root, [root])),
  ];
}
