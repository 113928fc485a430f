// A cluster's side of paced elements: the labels that have them enforced, and how the hub shows that they have landed.
import { digest } from "../../base/digest.ts";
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
  omit,
  text,
  when,
} from "../../chain/build.ts";
import type { ElementPacing } from "../../chain/chain.ts";
import type { Condition, Template, TemplateObject } from "../../chain/language.ts";
import { ManagedCluster, Policy } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import { anyRevision, copyOf, enforceLabel, overrideOf, type PacedElement, pacedElements } from "./paced-element.ts";
import { hasLanded, pacedReleases, revisionsMap } from "./paced-release.ts";
import { isPlacedOn } from "./placed.ts";
import { wouldPrune } from "./pruning.ts";
import { type Day2Target, elementLabel, type Switch, settingsMap, switchesOf } from "./stack.ts";

function elementsOn({ settings, common }: Day2Target): PacedElement[] {
  const paced = pacedElements(common);
  return switchesOf(settings, common).flatMap(({ element, state }) => (state === "on" && paced.get(element)) || []);
}

interface Leaving extends Switch {
  readonly id: string;
  readonly isPending: Condition;
}

/** Those that are switched off. In a rollout, that is a change like any other if they prune. */
function elementsLeaving({ settings, common, rollout, clusterName }: Day2Target): Leaving[] {
  return (rollout === undefined ? [] : switchesOf(settings, common))
    .filter(({ state }) => state === "off")
    .map((each) => ({
      ...each,
      id: digest(`${each.element} off`, 10),
      isPending: wouldPrune(each.element, clusterName, common),
    }));
}

/**
 * While an element cannot be read, its Policies are not known by name. A canary that fails on one must not pass for
 * that, so every Policy of the cluster counts meanwhile.
 */
function unreadCompliance({ settings, common, clusterName, rollout, blockedCharts }: Day2Target): Condition[] {
  const paced = pacedElements(common);
  const isUnread = ({ element, state }: Switch): boolean => state === "on" && !paced.get(element)?.policies.length;
  if (rollout === undefined || (blockedCharts.length === 0 && !switchesOf(settings, common).some(isUnread))) return [];
  const copies = { apiVersion: Policy.apiVersion, kind: Policy.kind, namespace: clusterName };
  return [not(matches(copies, { status: { compliant: "NonCompliant" } }))];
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
  const leaving = elementsLeaving(target).flatMap(({ element, id, isPending }) => {
    const reason = `element ${element} stays on until the cluster's turn in rollout ${rollout}`;
    // Only a Policy that is still enforced when it leaves prunes anything.
    return [
      [elementLabel(element), hold(any(not(isPending), isTurnOf(id)), omit, reason)],
      [enforceLabel(element), when(isPending, live)],
    ];
  });
  return Object.fromEntries([...kept, ...labels, ...leaving]);
}

export function elementPacing(target: Day2Target): ElementPacing | undefined {
  const elements = target.rollout === undefined ? [] : elementsOn(target);
  const releases = pacedReleases(target);
  const leaving = elementsLeaving(target).map(({ entry, id, isPending }) => ({
    id,
    isPending,
    at: entry.at("enabled").place,
  }));
  const unread = unreadCompliance(target);
  if (elements.length + releases.length + leaving.length + unread.length === 0) return undefined;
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
  const revised = elements.flatMap(({ name, revision }) =>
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
  );
  // What has left the cluster reports nothing any more, so its going counts as the report.
  const staying = [...leaving.map(({ isPending }) => isPending), ...releases.flatMap(({ isBound }) => isBound ?? [])];
  return {
    changes: [...revised, ...leaving],
    // An element's own selector may pass a cluster over, which then has nothing to report.
    revision: text(
      when(any(...policies.map(({ isPlaced }) => isPlaced)), text(reports), text(written)),
      ...staying.map((stays) => when(stays, "+")),
    ),
    // A copy that the propagator has yet to make is no evidence.
    compliant: all(
      ...unread,
      ...releases.map(hasLanded),
      ...policies.map(({ copy, isPlaced }) =>
        any(not(isPlaced), matches(copy, { status: { compliant: "Compliant" } })),
      ),
    ),
  };
}
