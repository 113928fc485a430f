// A manifest that several clusters declare has the mark of the one that made it, and outlives that cluster.
import { groupBy, uniqueBy } from "../base/collections.ts";
import { oncePer } from "../base/remember.ts";
import { Namespace } from "../kube/kinds.ts";
import { type ObjectRef, ref, refKey } from "../kube/object.ts";
import type { Cluster } from "../model/cluster.ts";
import type { Broken, Fleet } from "../model/fleet.ts";
import type { Manifest } from "../model/install.ts";
import { belongsTo } from "../model/membership.ts";
import { type Bequest, manifestRef } from "./common/manifests.ts";
import { engineNamed } from "./engines/table.ts";

interface Need {
  readonly object: ObjectRef;
  readonly cluster: Cluster;
}

/** Where its manifests go unless they say. */
export function homeOf({ name, install }: Cluster): string {
  const root = install && engineNamed(install.engine).locate({ kind: "cluster", name: name.value }, install);
  return root?.namespace ?? name.value;
}

function withNamespace(object: ObjectRef): ObjectRef[] {
  return object.namespace === undefined ? [object] : [object, ref(Namespace, object.namespace)];
}

function needsOf(cluster: Cluster): Need[] {
  const present = cluster.install?.manifests.filter(({ state }) => state.value === "present") ?? [];
  const objects = present.flatMap((manifest) => withNamespace(manifestRef(manifest, homeOf(cluster))));
  // The name of a template is known only to ACM.
  const named = objects.filter((object) => !refKey(object).includes("{{"));
  return uniqueBy(named, refKey).map((object) => ({ object, cluster }));
}

function isNamedAfter({ name, namespace }: ObjectRef, cluster: string): boolean {
  return namespace === cluster || name.includes(cluster);
}

const indexOf = oncePer(({ clusters }: Fleet) => {
  const needs = clusters.filter(({ state }) => state.value === "present").flatMap(needsOf);
  const byObject = groupBy(needs, ({ object }) => refKey(object));
  const common = [...byObject.values()].flatMap(([first, second]) =>
    first && (second || !isNamedAfter(first.object, first.cluster.name.value)) ? [first.object] : [],
  );
  return { byObject, common };
});

/** Its file may be empty or one of several, and it may read the layer that the manifest comes from. */
function mightDeclare({ file, values, findings }: Broken, { object }: Manifest, { file: own }: Cluster): boolean {
  const texts = [file, ...findings.map(({ at }) => at.file)].map(({ text }) => text);
  const source = object.place.file.path;
  const isFromLayer = source !== own.path && source.startsWith("values");
  const isUnknown = values === undefined || file.path.split("/").length > 2;
  return isFromLayer || isUnknown || texts.some((text) => text.includes(object.value.metadata.name));
}

/** What this cluster would delete, and must leave to another that declares it, or might. */
export function bequestsOf(cluster: Cluster, fleet: Fleet): Bequest[] {
  const name = cluster.name.value;
  const isDestroyed = cluster.state.value === "absent";
  const leaving = cluster.install?.manifests.filter(({ state }) => isDestroyed || state.value === "absent") ?? [];
  if (!isDestroyed && leaving.length === 0) return [];
  const { byObject, common } = indexOf(fleet);
  const isNeighbour = (hub: string | undefined): boolean => belongsTo(cluster.hub?.value, hub);
  const heirOf = (object: ObjectRef): string | undefined =>
    byObject.get(refKey(object))?.find((need) => need.cluster !== cluster && isNeighbour(need.cluster.hub?.value))
      ?.cluster.name.value;
  const faulty = fleet.broken.filter(({ kind, hub }) => kind === "cluster" && isNeighbour(hub));
  const declared = leaving.map((manifest) => {
    const object = manifestRef(manifest, homeOf(cluster));
    const isPrivate = object.namespace === name || refKey(object) === refKey(ref(Namespace, name));
    const guess = isPrivate ? undefined : faulty.find((other) => mightDeclare(other, manifest, cluster))?.name;
    return { object, heir: heirOf(object) ?? guess };
  });
  // A destroy goes by marks, so it also finds what the file no longer lists.
  const unlisted = (isDestroyed ? [ref(Namespace, name), ...common] : []).map((object) => ({
    object,
    heir: heirOf(object),
  }));
  const all = [...declared, ...unlisted].flatMap(({ object, heir }) => (heir === undefined ? [] : [{ object, heir }]));
  return uniqueBy(all, ({ object }) => refKey(object));
}
