// The steps of a plain or a Helm element, whose objects go to the hub as they are written.
import { groupBy, uniqueBy } from "../../base/collections.ts";
import type { Traced } from "../../base/traced.ts";
import { absent, all, any, direct, ensure, exists, hasWork, not, own, remove } from "../../chain/build.ts";
import type { Chain, DesiredObject, Step, Stop } from "../../chain/chain.ts";
import { ConfigMap, ManagedCluster, Namespace } from "../../kube/kinds.ts";
import { type KubeObject, ref, refKey, refOf } from "../../kube/object.ts";
import type { Release } from "../../model/element.ts";
import type { Fleet } from "../../model/fleet.ts";
import { belongsTo, rolloutOf } from "../../model/membership.ts";
import { commonInputs } from "../inputs.ts";
import { desired } from "./desired.ts";
import { changesClusters, reachingAll, settingEffects, writtenEffects } from "./effects.ts";
import { type Expansion, isShared } from "./expansion.ts";
import { releaseHold, switchingOff } from "./paced-release.ts";
import { everyCluster } from "./policy-home.ts";
import { objectsOfRelease, releasesOf } from "./releases.ts";

type Written = Pick<Chain, "unpaced" | "followsClusters" | "notes"> & {
  readonly steps: readonly Step[];
  readonly stops: readonly Stop[];
};

/** `everything` is the objects of all elements. */
export function writtenElement(
  expansion: Expansion,
  everything: readonly KubeObject[],
  fleet: Fleet,
  hub: string | undefined,
): Written {
  const { element } = expansion;
  const releases = releasesOf(element, fleet, hub);
  const { holdOn, rolloutOver } = element.chart ? ofReleases(releases, fleet) : ofPlain(expansion, fleet, hub);
  const owned = expansion.objects.filter(({ value }) => !isShared(value));
  const values = owned.map(({ value }) => value);
  const effectsOf = writtenEffects(values);
  const widened = reachingAll(element.name.value, values);
  const objects = owned.map((object): DesiredObject => {
    const { value } = object;
    const effects = value.kind === ConfigMap.kind ? { effects: settingEffects(value, everything) } : effectsOf(value);
    const whole = { ...desired(object), ...effects, ...holdOn(object) };
    return rolloutOver(value) === undefined ? whole : widened(whole, value);
  });
  const rollout = values
    .filter((_, index) => objects[index]?.onCreate?.isElement)
    .map(rolloutOver)
    .find(Boolean);
  const hint = element.chart
    ? "give each cluster an object of its own, with .Release.Name in its name"
    : `make it an element that clusters switch on, or let it inform and have TALM enforce it; if the change may reach them all at once, write allAtOnce: true in ${element.file.path}`;
  const isAtOnce = !element.chart && values.some(changesClusters);
  const enforcing = releases.filter((release) =>
    objectsOfRelease(release, commonInputs(fleet)).some(({ value }) => changesClusters(value)),
  );
  const leaving = releases
    .filter(({ inputs, isPaused }) => !inputs && !isPaused)
    .map((release) => switchingOff(release, rolloutOf(fleet, release.clusterName), fleet.policy.namespace));
  const unpaced = rollout === undefined ? undefined : { rollout, hint, when: managesClusters };
  return {
    stops: [...leaving.flatMap(({ stop }) => stop ?? []), ...(unpaced ? [creationStop(objects, unpaced)] : [])],
    steps: [
      ensure("namespace", namespacesOf(expansion)),
      ensure("settings", objects.filter(isSetting)),
      ensure(
        "policies",
        objects.filter((object) => !isSetting(object)),
      ),
      remove(
        "switch-off",
        leaving.map(({ removal }) => removal),
      ),
    ].filter(hasWork),
    unpaced,
    followsClusters: element.chart && {
      rollout: enforcing.map(({ clusterName }) => rolloutOf(fleet, clusterName)).find(Boolean),
    },
    notes: isAtOnce ? [{ say: "What it enforces changes on all of them at once, since no rollout paces it." }] : [],
  };
}

/** A new hub has no cluster that a change could reach out of turn. */
const managesClusters = exists({
  apiVersion: ManagedCluster.apiVersion,
  kind: ManagedCluster.kind,
  where: { status: { conditions: [{ type: "ManagedClusterJoined", status: "True" }] } },
  having: { query: ["metadata", "labels", "local-cluster"], isThere: false },
});

/** A Policy stops at a changed field by itself, but would create what `apply` refuses to. */
function creationStop(objects: readonly DesiredObject[], unpaced: NonNullable<Chain["unpaced"]>): Stop {
  const isNew = objects.filter(({ onCreate }) => onCreate?.isElement).map((object) => absent(object.ref));
  return {
    when: all(not(direct), any(...isNew), unpaced.when),
    phase: "blocked",
    message: `a new object would change all its clusters at once, and rollout ${unpaced.rollout} cannot pace it`,
    hint: unpaced.hint,
  };
}

function isSetting({ ref: { kind } }: DesiredObject): boolean {
  return kind === ConfigMap.kind;
}

interface Pace {
  readonly holdOn: ReturnType<typeof releaseHold>;
  /** A rollout that a change to this object would bypass. */
  readonly rolloutOver: (object: KubeObject) => string | undefined;
}

/** Its placements go by labels that only the hub knows, so it may reach any cluster there. */
function ofPlain({ element }: Expansion, fleet: Fleet, hub: string | undefined): Pace {
  const rollout = fleet.clusters
    .filter((cluster) => belongsTo(hub, cluster.hub?.value))
    .map(({ name }) => rolloutOf(fleet, name.value))
    .find(Boolean);
  return { holdOn: () => ({}), rolloutOver: () => (element.plain?.allAtOnce ? undefined : rollout) };
}

/** An object that several releases give cannot wait for any one cluster. */
function ofReleases(releases: readonly Release[], fleet: Fleet): Pace {
  const common = commonInputs(fleet);
  const given = releases.flatMap((release) => {
    const rollout = rolloutOf(fleet, release.clusterName);
    const hold = releaseHold(release, rollout, common);
    const keys = new Set(objectsOfRelease(release, common).map(({ value }) => refKey(refOf(value))));
    return [...keys].map((key) => ({ key, rollout, hold }));
  });
  const byObject = groupBy(given, ({ key }) => key);
  const giversOf = (object: KubeObject) => byObject.get(refKey(refOf(object))) ?? [];
  return {
    holdOn(object: Traced<KubeObject>) {
      const [only, another] = giversOf(object.value);
      return only && !another ? only.hold(object) : {};
    },
    rolloutOver(object) {
      const givers = giversOf(object);
      return givers.length > 1 ? givers.find(({ rollout }) => rollout)?.rollout : undefined;
    },
  };
}

/** A plain element binds no set that it does not list, since that would widen the Placements which run already. */
function namespacesOf({ element: { name, chart }, objects }: Expansion): DesiredObject[] {
  const namespaces = [...new Set(objects.flatMap(({ value }) => value.metadata.namespace ?? []))];
  const given = objects.filter(({ value }) => isShared(value)).map(desired);
  const shared = [
    ...given.filter(({ ref: { kind } }) => kind === Namespace.kind),
    ...namespaces.map((namespace) => own(ref(Namespace, namespace), name)),
    ...given,
    ...(chart ? namespaces.map((namespace) => everyCluster(namespace, name)) : []),
  ];
  return uniqueBy(shared, (object) => refKey(object.ref)).map((object) => ({ ...object, ownership: "share" }));
}
