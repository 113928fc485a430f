// A Helm release is one cluster's, so it can wait for that cluster's turn. The cluster's chain notes the release's
// revision in a ConfigMap when its turn comes, and the element's chain changes the release only once that is there.
import { digest } from "../../base/digest.ts";
import { canonicalJson, type JsonObject } from "../../base/json.ts";
import type { SourceFile } from "../../base/place.ts";
import { oncePer } from "../../base/remember.ts";
import { compose, type Traced } from "../../base/traced.ts";
import {
  absent,
  all,
  any,
  direct,
  ensure,
  equal,
  exists,
  field,
  isSet,
  matches,
  not,
  own,
  remove,
  text,
  when,
} from "../../chain/build.ts";
import type { DesiredObject, Removal, Step, Stop } from "../../chain/chain.ts";
import type { FieldEffect } from "../../chain/harm.ts";
import { Computed, type Condition, type Template, type TemplateObject } from "../../chain/language.ts";
import { hashAnnotation, systemNamespace } from "../../chain/marks.ts";
import { hashOf } from "../../chain/stamp.ts";
import { attempt } from "../../formats/reading.ts";
import { ConfigMap, ManagedCluster } from "../../kube/kinds.ts";
import { type KubeObject, type ObjectRef, ref, refOf } from "../../kube/object.ts";
import { camelCased, type Release } from "../../model/element.ts";
import { isLayerOf } from "../../model/layers.ts";
import { parseYaml } from "../../repo/yaml.ts";
import { hasJoined } from "../common/registration.ts";
import type { CommonInputs } from "../inputs.ts";
import { desired } from "./desired.ts";
import { changesClusters } from "./effects.ts";
import { isShared } from "./expansion.ts";
import { type PlacedPolicy, placedPolicies } from "./placed.ts";
import { prunesOnHub, pruning } from "./pruning.ts";
import { bindingsOf, objectsOfRelease } from "./releases.ts";
import type { Day2Target } from "./stack.ts";

export interface PacedRelease {
  readonly release: Release;
  readonly objects: readonly Traced<KubeObject>[];
  readonly policies: readonly PlacedPolicy[];
  /** Of its content. */
  readonly revision: string;
  /** For one that is switched off: it is still on its cluster. */
  readonly isBound?: Condition;
}

const switchedOff = "off";

/** Unset for one that only informs, and so can change at any time. */
function pacedRelease(release: Release, common: CommonInputs): PacedRelease | undefined {
  if (!release.inputs) {
    const isBound = exists(bindingsOf(release, common.policy.namespace));
    return { release, objects: [], policies: [], revision: switchedOff, isBound };
  }
  const objects = objectsOfRelease(release, common).filter(({ value }) => !isShared(value));
  const values = objects.map(({ value }) => value);
  if (!values.some(changesClusters)) return undefined;
  return { release, objects, policies: placedPolicies(values), revision: digest(canonicalJson(values), 10) };
}

export function pacedReleases({ releases, blockedCharts, common }: Day2Target): PacedRelease[] {
  // A turn for a blocked element could not end, and would stop the rollout.
  const sound = releases.filter(({ element }) => !blockedCharts.includes(element));
  return sound.flatMap((release) => pacedRelease(release, common) ?? []);
}

export function revisionsMap(clusterName: string): ObjectRef {
  return ref(ConfigMap, `releases-${clusterName}`, systemNamespace);
}

function hasHadTurn({ release, revision }: Pick<PacedRelease, "release" | "revision">): Condition {
  return equal(field(revisionsMap(release.clusterName), "data", release.element), revision);
}

function liveHash({ value }: Traced<KubeObject>): Template {
  return field(refOf(value), "metadata", "annotations", hashAnnotation);
}

function hasHash(object: Traced<KubeObject>): Condition {
  return equal(liveHash(object), hashOf(desired(object).body.value as JsonObject));
}

function hasContent({ value }: Traced<KubeObject>): Condition {
  const { metadata: _metadata, ...content } = value;
  return matches(refOf(value), content);
}

/** What another tool or a Policy wrote has no hash. */
function isUnchanged(object: Traced<KubeObject>): Condition {
  return any(hasHash(object), all(direct, not(isSet(liveHash(object))), hasContent(object)));
}

/** The element's chain has made the change that the cluster's turn let in. */
export function hasLanded(paced: PacedRelease): Condition {
  // One that was given the new content by hand needs no write, and so keeps its old hash.
  const written = paced.objects.map((object) => any(hasHash(object), hasContent(object)));
  return any(not(hasHadTurn(paced)), paced.isBound ? not(paced.isBound) : all(...written));
}

/** What keeps one of a release's objects from changing now. */
export function releaseHold(
  release: Release,
  rollout: string | undefined,
  common: CommonInputs,
): (object: Traced<KubeObject>) => Pick<DesiredObject, "onlyIf" | "heldBecause"> {
  const { target, clusterName, isPaused } = release;
  if (isPaused) return () => ({ onlyIf: any(), heldBecause: `cluster ${target} is paused or a dry run` });
  const paced = rollout === undefined ? undefined : pacedRelease(release, common);
  if (!paced) return () => ({});
  const heldBecause = waitingFor(release, rollout);
  return (object) => ({
    onlyIf: any(not(hasJoined(clusterName)), hasHadTurn(paced), isUnchanged(object)),
    heldBecause,
  });
}

function waitingFor({ target }: Release, rollout: string | undefined): Template {
  return text(
    `waiting for the turn of cluster ${target} in rollout ${rollout}`,
    when(not(direct), ', which a Policy cannot give; make this change with "slipway apply" or the controller'),
  );
}

/**
 * Without its binding, a release's Policies leave the cluster, and may prune what they made. A destroy needs consent
 * and no protection, which only the cluster's own chain knows of, so its binding stays until that has detached it.
 */
export function switchingOff(
  release: Release,
  rollout: string | undefined,
  namespace: string,
): { removal: Removal; stop?: Stop } {
  const { element, target, clusterName, isAbsent } = release;
  const bindings = bindingsOf(release, namespace);
  const removal = {
    delete: bindings,
    effect: { harm: "none", does: `take element ${element} off ${target}` },
    sideEffect: { ...pruning(element, target), when: prunesOnHub(element, namespace) },
  } as const;
  if (isAbsent)
    return { removal: { ...removal, sideEffect: undefined, onlyIf: absent(ref(ManagedCluster, clusterName)) } };
  if (rollout === undefined) return { removal };
  const onlyIf = any(not(hasJoined(clusterName)), hasHadTurn({ release, revision: switchedOff }));
  const isStuck = all(not(direct), exists(bindings), not(onlyIf));
  return {
    removal: { ...removal, onlyIf, heldBecause: waitingFor(release, rollout) },
    stop: { when: isStuck, phase: "blocked", message: waitingFor(release, rollout) },
  };
}

const stackIn = oncePer((layer: SourceFile) => attempt(() => parseYaml(layer)).value?.[0]?.at("stack"));

/** A canary must take the same change first, and its release differs. So the shared sources have revisions too. */
function revisionsOf({ release, revision }: PacedRelease, target: Day2Target): [string, Traced<string>][] {
  const { element, inputs } = release;
  const entryIn = (stack: Traced<unknown> | undefined) => stack?.map(camelCased(element)) ?? stack?.map(element);
  if (!inputs) return [[element, (entryIn(target.settings.stack)?.at("enabled") ?? target.origin).derive(revision)]];
  const chart = target.common.elements.find(({ name }) => name.value === element)?.name ?? target.origin;
  const layers = inputs.layers.flatMap((layer): [string, Traced<string>][] => {
    const entry = entryIn(stackIn(layer));
    if (!entry || isLayerOf(layer.path, release.target)) return [];
    return [[`${element}.${digest(layer.path, 10)}`, entry.derive(digest(canonicalJson(entry.value), 10))]];
  });
  return [
    [element, target.origin.derive(revision)],
    [`${element}.chart`, chart.derive(inputs.chart.digest)],
    ...layers,
  ];
}

/** The cluster's side. A revision that changes nothing on the hub is noted without a turn. */
export function releaseSteps(target: Day2Target): Step[] {
  const { common, clusterName, origin, rollout, blockedCharts } = target;
  const charts = common.elements.filter(({ chart }) => chart).map(({ name }) => name.value);
  if (charts.length === 0) return [];
  const paced = pacedReleases(target).map((each) => ({
    element: each.release.element,
    revisions: revisionsOf(each, target),
    changes: each.isBound ?? not(all(...each.objects.map(isUnchanged))),
  }));
  if (rollout === undefined) {
    const effect = { harm: "none", does: "stop pacing its Helm elements" } as const;
    return [{ ...remove("releases", [{ delete: revisionsMap(clusterName), effect }]), isRare: true, unexported: true }];
  }
  const letIn = (what: string) => ({ harm: "none", does: `take the change to ${what}`, isElement: true }) as const;
  const effects = paced.map(
    ({ element, revisions, changes }): FieldEffect => ({
      ...letIn(`element ${element}`),
      paths: revisions.map(([key]) => ["data", key]),
      onlyIf: changes,
    }),
  );
  const entries = compose<TemplateObject>(origin, Object.fromEntries(paced.flatMap((each) => each.revisions)));
  const settled = charts.filter((name) => !blockedCharts.includes(name));
  const kept = new Computed({ op: "keepGroups", entries: entries.value, prefix: "", settled });
  const isFirstChange = { ...letIn("its Helm elements"), onlyIf: any(...paced.map(({ changes }) => changes)) };
  // Even an empty one is kept, so that a canary's first release is the same change as the others' next one.
  const configMap: DesiredObject = {
    ...own(revisionsMap(clusterName), origin, { data: blockedCharts.length > 0 ? entries.with(kept) : entries }),
    effects: [...effects, { paths: [["data"]], harm: "none" }],
    onCreate: paced.length > 0 ? isFirstChange : undefined,
  };
  return [{ ...ensure("releases", [configMap]), unexported: true }];
}
