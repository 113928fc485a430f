import { groupBy } from "../../base/collections.ts";
import { oncePer } from "../../base/remember.ts";
import { count } from "../../base/words.ts";
import { all, ensure, guard } from "../../chain/build.ts";
import type { Chain, Step } from "../../chain/chain.ts";
import { ConfigMap, Placement, PlacementBinding, PlacementRule, Policy, PolicySet } from "../../kube/kinds.ts";
import type { Fleet } from "../../model/fleet.ts";
import { belongsTo } from "../../model/membership.ts";
import { isPresent } from "../../model/servers.ts";
import { type CommonInputs, commonInputs } from "../inputs.ts";
import { type Expansion, expandElements } from "./expansion.ts";
import { pacedElements, pacedSteps } from "./paced-element.ts";
import { everyCluster } from "./policy-home.ts";
import { expandCharts, releasesOf } from "./releases.ts";
import { policyNamespace, switchesOf } from "./stack.ts";
import { stopFor } from "./stops.ts";
import { writtenElement } from "./written-element.ts";

/** One chain for each element, however many clusters there are. Only a Helm chart's names any of them. */
export function elementChains(fleet: Fleet, hub: string | undefined): Chain[] {
  const common = commonInputs(fleet);
  const expansions = [...expandElements(common), ...expandCharts(fleet, hub)];
  const everything = expansions.flatMap(({ objects }) => objects.map(({ value }) => value));
  return expansions.map((expansion) => {
    const { name, generator, plain } = expansion.element;
    const written = generator ? undefined : writtenElement(expansion, everything, fleet, hub);
    const reach = generator
      ? reachOf(name.value, fleet, hub)
      : releasesOf(expansion.element, fleet, hub).filter(({ inputs }) => inputs).length;
    const stops = expansion.findings
      .filter(({ severity }) => severity === "error")
      .map((finding) => stopFor(finding, all()));
    return {
      owner: { kind: "element", name: name.value, hub },
      state: "present",
      origin: name.place,
      paused: false,
      policy: fleet.policy,
      steps: [
        guard([], [...stops, ...(written?.stops ?? [])]),
        ...(stops.length > 0 ? [] : (written?.steps ?? stepsOf(expansion, common))),
      ],
      unpaced: written?.unpaced,
      followsClusters: written?.followsClusters,
      leftovers: {
        kinds: [Policy, PolicySet, Placement, PlacementBinding, ...(generator ? [] : [PlacementRule, ConfigMap])],
      },
      outputs: {},
      notes: [
        { say: `It reaches ${plain ? "every cluster that its placements select" : count(reach, "cluster")}.` },
        ...(written?.notes ?? []),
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

function stepsOf(expansion: Expansion, common: CommonInputs): Step[] {
  const { name } = expansion.element;
  return [
    ensure("namespace", [policyNamespace(common, name), everyCluster(common.policy.namespace, name)]),
    ...pacedSteps(expansion, pacedElements(common).get(name.value)?.revision, common),
  ];
}
