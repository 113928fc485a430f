import { groupBy, uniqueBy } from "../../base/collections.ts";
import { oncePer } from "../../base/remember.ts";
import type { Traced } from "../../base/traced.ts";
import { count } from "../../base/words.ts";
import { all, ensure, guard, hasWork, own } from "../../chain/build.ts";
import type { Chain, DesiredObject, Step } from "../../chain/chain.ts";
import {
  ConfigMap,
  ManagedClusterSetBinding,
  Namespace,
  Placement,
  PlacementBinding,
  PlacementRule,
  Policy,
  PolicySet,
} from "../../kube/kinds.ts";
import { type KubeObject, ref, refKey, refOf } from "../../kube/object.ts";
import { enforces } from "../../kube/policy.ts";
import type { Fleet } from "../../model/fleet.ts";
import { belongsTo } from "../../model/membership.ts";
import { isPresent } from "../../model/servers.ts";
import { type CommonInputs, commonInputs } from "../inputs.ts";
import { elementEffects, overrides, settingEffects, writtenEffects } from "./effects.ts";
import { type Expansion, expandElements, isShared } from "./expansion.ts";
import { pacedElements, pacedSteps } from "./paced-element.ts";
import { expandCharts, releasesOf, switchOffSteps } from "./releases.ts";
import { policyNamespace, switchesOf } from "./stack.ts";
import { stopFor } from "./stops.ts";

/** One chain for each element, however many clusters there are. Only a Helm chart's names any of them. */
export function elementChains(fleet: Fleet, hub: string | undefined): Chain[] {
  const common = commonInputs(fleet);
  const expansions = [...expandElements(common), ...expandCharts(fleet, hub)];
  const everything = expansions.flatMap(({ objects }) => objects.map(({ value }) => value));
  return expansions.map((expansion) => {
    const { name, generator, plain } = expansion.element;
    const releases = releasesOf(expansion.element, fleet, hub);
    const steps = (): Step[] =>
      generator
        ? stepsOf(expansion, common)
        : [...writtenSteps(expansion, everything), ...switchOffSteps(releases, fleet.policy.namespace)];
    const reach = generator ? reachOf(name.value, fleet, hub) : releases.filter(({ inputs }) => inputs).length;
    const isUnpaced = !generator && expansion.objects.some(({ value }) => enforces(value) || overrides(value));
    const stops = expansion.findings
      .filter(({ severity }) => severity === "error")
      .map((finding) => stopFor(finding, all()));
    return {
      owner: { kind: "element", name: name.value, hub },
      state: "present",
      origin: name.place,
      paused: false,
      policy: fleet.policy,
      steps: [guard([], stops), ...(stops.length > 0 ? [] : steps())],
      leftovers: {
        kinds: [Policy, PolicySet, Placement, PlacementBinding, ...(generator ? [] : [PlacementRule, ConfigMap])],
      },
      outputs: {},
      notes: [
        { say: `It reaches ${plain ? "every cluster that its placements select" : count(reach, "cluster")}.` },
        ...(isUnpaced ? [{ say: "What it enforces changes on all of them at once, since no rollout paces it." }] : []),
      ],
    };
  });
}

function reachOf(element: string, fleet: Fleet, hub: string | undefined): number {
  return (
    switchedOn(fleet)
      .get(element)
      ?.filter(({ cluster }) => belongsTo(hub, cluster.hub?.value)).length ?? 0
  );
}

const switchedOn = oncePer((fleet: Fleet) => {
  const uses = fleet.clusters
    .filter(isPresent)
    .flatMap((cluster) => switchesOf(cluster, commonInputs(fleet)).map((each) => ({ ...each, cluster })));
  return groupBy(
    uses.filter(({ state }) => state === "on"),
    ({ element }) => element,
  );
});

/** A Placement chooses only among the sets that are bound to its namespace. */
function everyCluster(namespace: string, origin: Traced<unknown>): DesiredObject {
  const binding = own(ref(ManagedClusterSetBinding, "global", namespace), origin, { spec: { clusterSet: "global" } });
  return { ...binding, ownership: "share" };
}

/** A plain element binds no set that it does not list, since that would widen the Placements which run already. */
function writtenSteps({ element: { name, chart }, objects }: Expansion, everything: readonly KubeObject[]): Step[] {
  const namespaces = [...new Set(objects.flatMap(({ value }) => value.metadata.namespace ?? []))];
  const given = objects.filter(({ value }) => isShared(value)).map(desired);
  const shared = [
    ...given.filter(({ ref: { kind } }) => kind === Namespace.kind),
    ...namespaces.map((namespace) => own(ref(Namespace, namespace), name)),
    ...given,
    ...(chart ? namespaces.map((namespace) => everyCluster(namespace, name)) : []),
  ];
  const owned = objects.filter(({ value }) => !isShared(value));
  const effectsOf = writtenEffects(owned.map(({ value }) => value));
  return [
    ensure(
      "namespace",
      uniqueBy(shared, (object) => refKey(object.ref)).map((object) => ({ ...object, ownership: "share" })),
    ),
    ensure(
      "settings",
      owned
        .filter(({ value }) => value.kind === ConfigMap.kind)
        .map((object) => ({ ...desired(object), effects: settingEffects(object.value, everything) })),
    ),
    ensure(
      "policies",
      owned
        .filter(({ value }) => value.kind !== ConfigMap.kind)
        .map((object) => ({ ...desired(object), ...effectsOf(object.value) })),
    ),
  ].filter(hasWork);
}

function stepsOf(expansion: Expansion, common: CommonInputs): Step[] {
  const { name } = expansion.element;
  return [
    ensure("namespace", [policyNamespace(common, name), everyCluster(common.policy.namespace, name)]),
    ...pacedSteps(expansion, pacedElements(common).get(name.value)?.revision, common, desired),
  ];
}

function desired(object: Traced<KubeObject>): DesiredObject {
  const { apiVersion: _apiVersion, kind: _kind, metadata, ...rest } = object.value;
  const body = { metadata: { labels: metadata.labels, annotations: metadata.annotations }, ...rest };
  return { ...own(refOf(object.value), object, body), effects: elementEffects(object.value) };
}
