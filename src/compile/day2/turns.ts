// A cluster's side of paced elements: the labels that have them enforced, and how the hub shows that they have landed.
import {
  absent,
  all,
  any,
  equal,
  exists,
  field,
  hold,
  isTurnOf,
  live,
  matches,
  not,
  text,
  when,
} from "../../chain/build.ts";
import type { ElementPacing } from "../../chain/chain.ts";
import type { Template, TemplateObject } from "../../chain/language.ts";
import { ManagedCluster } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import { anyRevision, copyOf, enforceLabel, overrideOf, type PacedElement, pacedElements } from "./paced-element.ts";
import { hasLanded, pacedReleases, revisionsMap } from "./paced-release.ts";
import { isPlacedOn } from "./placed.ts";
import { type Day2Target, settingsMap, switchesOf } from "./stack.ts";

function elementsOn({ settings, common }: Day2Target): PacedElement[] {
  const paced = pacedElements(common);
  return switchesOf(settings, common).flatMap(({ element, state }) => (state === "on" && paced.get(element)) || []);
}

function liveLabel({ clusterName }: Day2Target, element: string): Template {
  return field(ref(ManagedCluster, clusterName), "metadata", "labels", enforceLabel(element));
}

export function enforceLabels(target: Day2Target): TemplateObject {
  const { settings, common, clusterName, rollout } = target;
  if (!common.hasRollouts) return {};
  // An element that is broken stays enforced as it is.
  const kept = switchesOf(settings, common)
    .filter(({ state }) => state === "on")
    .map(({ element }) => [enforceLabel(element), live]);
  const labels = elementsOn(target).flatMap(({ name, revision }) => {
    if (revision === undefined) return [];
    if (rollout === undefined) return [[enforceLabel(name), anyRevision]];
    const mayMove = any(
      absent(ref(ManagedCluster, clusterName)),
      equal(liveLabel(target, name), revision),
      isTurnOf(revision),
    );
    const reason = `element ${name} is not enforced until the cluster's turn in rollout ${rollout}`;
    // `any` would let the new revision in, as when the cluster has just joined the rollout.
    const meanwhile = when(not(equal(liveLabel(target, name), anyRevision)), live);
    return [[enforceLabel(name), hold(mayMove, revision, reason, meanwhile)]];
  });
  return Object.fromEntries([...kept, ...labels]);
}

export function elementPacing(target: Day2Target): ElementPacing | undefined {
  const elements = target.rollout === undefined ? [] : elementsOn(target);
  const releases = pacedReleases(target);
  if (elements.length + releases.length === 0) return undefined;
  const policies = [...elements, ...releases]
    .flatMap((element) => element.policies)
    .map(({ root, selectors }) => ({
      copy: copyOf(root, target.clusterName),
      isPlaced: isPlacedOn(target.clusterName, selectors),
    }));
  const written = [
    ...elements.map(({ name }) => liveLabel(target, name)),
    ...[settingsMap(target), ...(releases.length > 0 ? [revisionsMap(target.clusterName)] : [])].map((configMap) =>
      field(configMap, "metadata", "resourceVersion"),
    ),
  ];
  const reports = policies.map(({ copy }) => field(copy, "status", "details"));
  return {
    changes: elements.flatMap(({ name, revision }) =>
      revision === undefined
        ? []
        : {
            id: revision,
            isPending: all(
              exists(ref(ManagedCluster, target.clusterName)),
              not(equal(liveLabel(target, name), revision)),
              // Any sooner, and a report on the last revision would pass for one on this.
              overrideOf(name, revision, target.common.policy.namespace).isCurrent,
            ),
          },
    ),
    // An element's own selector may pass a cluster over, which then has nothing to report.
    revision: when(any(...policies.map(({ isPlaced }) => isPlaced)), text(reports), text(written)),
    // A copy that the propagator has yet to make is no evidence.
    compliant: all(
      ...releases.map(hasLanded),
      ...policies.map(({ copy, isPlaced }) =>
        any(not(isPlaced), matches(copy, { status: { compliant: "Compliant" } })),
      ),
    ),
  };
}
