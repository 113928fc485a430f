// What a hub has and a repository lacks.
import { groupBy } from "../../../base/collections.ts";
import type { Live } from "../../../chain/live.ts";
import { trackerOf } from "../../../chain/tracking.ts";
import { type KubeObject, type ObjectRef, refOf } from "../../../kube/object.ts";
import type { Fleet } from "../../../model/fleet.ts";
import { type LabelSelector, matchesSelector } from "../../../model/selector.ts";
import { inventoryNames } from "./inventory.ts";
import { surveyClusters, surveyInfraEnvs } from "./survey.ts";

export interface Unmanaged {
  readonly kind: "cluster" | "inventory";
  readonly name: string;
  /** Its root, or else its ManagedCluster. */
  readonly object: ObjectRef;
  /** The Argo CD Application that tracks that object. */
  readonly application: string | null;
}

export interface Described {
  hasCluster(name: string): boolean;
  /** The name under which the repository has it. */
  inventoryOf(infraEnv: KubeObject): string | undefined;
}

/** A file with mistakes still describes its cluster. */
export function describedBy(fleet: Fleet | undefined): Described {
  const broken = groupBy(fleet?.broken ?? [], ({ kind }) => kind);
  const brokenNames = (kind: "cluster" | "inventory"): string[] => (broken.get(kind) ?? []).map(({ name }) => name);
  const clusters = new Set([...(fleet?.clusters ?? []).map(({ name }) => name.value), ...brokenNames("cluster")]);
  const inventories = new Map(
    fleet?.inventories.map((own) => [`${own.namespace.value}/${own.infraEnvName}`, own.name.value]),
  );
  return {
    hasCluster: (name) => clusters.has(name),
    inventoryOf: ({ metadata: { name, namespace } }) =>
      inventories.get(`${namespace}/${name}`) ?? brokenNames("inventory").find((own) => own === name),
  };
}

/** Inventories have no labels, so a selector leaves them out. */
export function unmanagedOn(live: Live, described: Described, selector?: LabelSelector): Unmanaged[] {
  const entry = (kind: Unmanaged["kind"], name: string, object: ObjectRef): Unmanaged => {
    const [found] = live.find(object, true);
    return { kind, name, object, application: (found && trackerOf(found)) ?? null };
  };
  const clusters = surveyClusters(live).flatMap(({ name, roots: [root], managed, labels }) => {
    const object = root ?? managed;
    return object && !described.hasCluster(name) && matchesSelector(selector ?? {}, labels)
      ? entry("cluster", name, object)
      : [];
  });
  const infraEnvs = selector ? [] : [...inventoryNames(surveyInfraEnvs(live))];
  return [
    ...clusters,
    ...infraEnvs.flatMap(([infraEnv, name]) =>
      described.inventoryOf(infraEnv) ? [] : entry("inventory", name, refOf(infraEnv)),
    ),
  ];
}
