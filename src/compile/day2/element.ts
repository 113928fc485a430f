import { groupBy } from "../../base/collections.ts";
import { oncePer } from "../../base/remember.ts";
import type { Traced } from "../../base/traced.ts";
import { count } from "../../base/words.ts";
import { all, ensure, guard, own } from "../../chain/build.ts";
import type { Chain, DesiredObject, Step } from "../../chain/chain.ts";
import { ManagedClusterSetBinding, Placement, PlacementBinding, Policy, PolicySet } from "../../kube/kinds.ts";
import { type KubeObject, ref, refOf } from "../../kube/object.ts";
import type { Fleet } from "../../model/fleet.ts";
import { belongsTo } from "../../model/membership.ts";
import { isPresent } from "../../model/servers.ts";
import { type CommonInputs, commonInputs } from "../inputs.ts";
import { elementEffects } from "./effects.ts";
import { type Expansion, expandElements } from "./expansion.ts";
import { pacedElements, pacedSteps } from "./paced-element.ts";
import { policyNamespace, switchesOf } from "./stack.ts";
import { stopFor } from "./stops.ts";

/** One chain for each element, however many clusters there are: nothing in it names a cluster. */
export function elementChains(fleet: Fleet, hub: string | undefined): Chain[] {
  const common = commonInputs(fleet);
  return expandElements(common).map((expansion) => {
    const { name } = expansion.element;
    const stops = expansion.findings
      .filter(({ severity }) => severity === "error")
      .map((finding) => stopFor(finding, all()));
    return {
      owner: { kind: "element", name: name.value, hub },
      state: "present",
      origin: name.place,
      paused: false,
      policy: fleet.policy,
      steps: [guard([], stops), ...(stops.length > 0 ? [] : stepsOf(expansion, common))],
      leftovers: { kinds: [Policy, PolicySet, Placement, PlacementBinding] },
      outputs: {},
      notes: [{ say: `It reaches ${count(reachOf(name.value, fleet, hub), "cluster")}.` }],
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

function stepsOf(expansion: Expansion, common: CommonInputs): Step[] {
  const { name } = expansion.element;
  // A Placement chooses only among the sets that are bound to its namespace.
  const everyCluster: DesiredObject = {
    ...own(ref(ManagedClusterSetBinding, "global", common.policy.namespace), name, { spec: { clusterSet: "global" } }),
    ownership: "share",
  };
  return [
    ensure("namespace", [policyNamespace(common, name), everyCluster]),
    ...pacedSteps(expansion, pacedElements(common).get(name.value)?.revision, common, desired),
  ];
}

function desired(object: Traced<KubeObject>): DesiredObject {
  const { apiVersion: _apiVersion, kind: _kind, metadata, ...rest } = object.value;
  const body = { metadata: { labels: metadata.labels, annotations: metadata.annotations }, ...rest };
  return { ...own(refOf(object.value), object, body), effects: elementEffects(object.value) };
}
