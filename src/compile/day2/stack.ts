// A cluster's side of its elements: one label for each, and one ConfigMap that their hub templates read.

import type { Finding } from "../../base/finding.ts";
import { canonicalJson } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import { oncePer } from "../../base/remember.ts";
import { hasReference } from "../../base/secrets/keys.ts";
import { compose, type Traced } from "../../base/traced.ts";
import {
  absent,
  ensure,
  field,
  hold,
  isSet,
  like,
  live,
  not,
  olderThan,
  omit,
  own,
  remove,
  when,
} from "../../chain/build.ts";
import type { DesiredObject, Owner, Step } from "../../chain/chain.ts";
import { Computed, type Condition, type Selection, type Template, type TemplateObject } from "../../chain/language.ts";
import { ConfigMap, ManagedCluster, Namespace } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import type { Cluster, Day2 } from "../../model/cluster.ts";
import { camelCased, type Release } from "../../model/element.ts";
import type { Hub } from "../../model/hub.ts";
import { floorOf } from "../../model/route.ts";
import type { CommonInputs } from "../inputs.ts";

/** A built cluster, an imported one, or the hub itself. */
export interface Day2Target {
  readonly owner: Owner;
  /** Of its ManagedCluster. */
  readonly clusterName: string;
  readonly settings: Cluster | Hub;
  /** The cluster's catalog of operators, where it is not the default. */
  readonly catalogSource?: string;
  readonly origin: Traced<unknown>;
  readonly common: CommonInputs;
  readonly rollout?: string;
  /** Of its Helm elements, if it is in a rollout. */
  readonly releases: readonly Release[];
  /** Those of them that have errors, and so cannot change. */
  readonly blockedCharts: readonly string[];
}

/** One entry of a cluster's `stack`. */
export interface Switch {
  readonly element: string;
  readonly entry: Traced;
  /**
   * - `unset`: nothing says whether it is enabled, so the hub stays as it is.
   * - `missing`: it is on, but no folder has its name. The folder may have been deleted, so the hub stays as it is.
   */
  readonly state: "on" | "off" | "unset" | "missing";
}

const labelPrefix = "slipway.dev/element.";
export const enforcePrefix = "slipway.dev/enforce.";

export function elementLabel(element: string): string {
  return labelPrefix + element;
}

/** Broken ones too: their Policies stay on the hub, and still need their labels and settings. */
export function elementNames({ elements, brokenElements }: CommonInputs): string[] {
  return [...elements.filter(({ generator }) => generator).map(({ name }) => name.value), ...brokenElements];
}

/** The element that each key under `stack` names; null for one that no label places. */
const spellingsOf = oncePer((common: CommonInputs): ReadonlyMap<string, string | null> => {
  const spell = (name: string, meaning: string | null): [string, string | null][] => [
    [name, meaning],
    [camelCased(name), meaning],
  ];
  return new Map([
    ...common.elements.flatMap(({ name }) => spell(name.value, null)),
    ...elementNames(common).flatMap((name) => spell(name, name)),
  ]);
});

export function switchesOf({ stack }: Day2, common: CommonInputs): Switch[] {
  const known = spellingsOf(common);
  return (stack?.entries() ?? []).flatMap(([key, entry]): Switch[] => {
    const element = known.get(key);
    const enabled = entry.at("enabled").value;
    if (element === null) return [];
    if (element) return [{ element, entry, state: enabled === true ? "on" : enabled === false ? "off" : "unset" }];
    const gone = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return typeof enabled === "boolean" ? [{ element: gone, entry, state: enabled ? "missing" : "off" }] : [];
  });
}

/** `<element>.<key>` for each key of `config` that is not null. Text stays as it is, and the rest is JSON. */
export function settingsOf({ element, entry }: Switch): [string, Traced<string>][] {
  const settings = entry
    .at("config")
    .entries()
    .filter(([, setting]) => setting.given());
  return settings.map(([key, setting]) => [
    `${element}.${key}`,
    setting.derive(typeof setting.value === "string" ? setting.value : canonicalJson(setting.value)),
  ]);
}

export function policyNamespace(common: CommonInputs, origin: Traced<unknown>): DesiredObject {
  return { ...own(ref(Namespace, common.policy.namespace), origin), ownership: "share" };
}

export function* badKeys(entry: Switch): Iterable<Finding> {
  const error = (rule: string, part: Switch["entry"], message: string, hint: string): Finding => ({
    rule,
    severity: "error",
    at: keyOf(part),
    message,
    hint,
  });
  for (const [key, part] of entry.entry.entries()) {
    if (key === "enabled" || key === "config" || !part.given()) continue;
    yield error(
      "unknown-key",
      part,
      `element ${entry.element} takes enabled and config, not ${key}`,
      "correct it, or move it under config",
    );
  }
  for (const [key, setting] of settingsOf(entry)) {
    if (hasReference(setting.value))
      yield error(
        "invalid-reference",
        setting,
        `${key} holds $(secret:…), which would put the secret in a ConfigMap and in the cluster's Policies`,
        "give the Secret's name here, and read it in the element with {{hub fromSecret ... hub}}",
      );
    if (/^[-.\w]{1,253}$/.test(key)) continue;
    yield error(
      "invalid-name",
      setting,
      `${key} cannot be a key of a ConfigMap`,
      "use letters, digits, -, _ and . only",
    );
  }
}

export function placedBy(element: string, clusterName: string): Selection {
  return { ...ref(ManagedCluster, clusterName), labels: { [elementLabel(element)]: "true" } };
}

export function settingsMap({ clusterName, common }: Day2Target): ObjectRef {
  return ref(ConfigMap, `stack-${clusterName}`, common.policy.namespace);
}

/** An element that a hop applies is not placed on a cluster that has yet to make that hop, nor one that a hop removes on one that has made it. */
export function placingLabels({ settings, common, clusterName }: Day2Target): TemplateObject {
  const placing = (element: string): Template => {
    const [first, last] = (["applies", "removes"] as const).map((key) =>
      settings.route?.hops.find((hop) => hop[key].some(({ value }) => value === element)),
    );
    if (!first && !last) return "true";
    const running = field(ref(ManagedCluster, clusterName), "metadata", "labels", "openshiftVersion");
    const placed = first ? when(olderThan(running, floorOf(first)), live, "true") : "true";
    return when(isSet(running), last ? when(olderThan(running, floorOf(last)), placed) : placed, live);
  };
  const wanted = switchesOf(settings, common).filter(({ state }) => state === "on");
  return Object.fromEntries(wanted.map(({ element }) => [elementLabel(element), placing(element)]));
}

/** A ManagedCluster's labels, in which an element stays placed, and enforced, until `enabled: false` is written. */
export function keepingElements(
  labels: Traced<TemplateObject>,
  settings: Day2,
  common: CommonInputs,
): Traced<Computed> {
  const switched = switchesOf(settings, common).filter(({ state }) => state === "on" || state === "off");
  const settled = switched.map(({ element }) => element);
  const entries = common.hasRollouts
    ? new Computed({ op: "keepGroups", entries: labels.value, prefix: enforcePrefix, settled })
    : labels.value;
  return labels.with(new Computed({ op: "keepGroups", entries, prefix: labelPrefix, settled, leftRunning: "element" }));
}

/**
 * A hub template reads a missing key as empty text, and the cluster would be set to that. So settings are written
 * `before` the labels, and removed only `after` them.
 */
export function stackSteps(target: Day2Target): { before: Step[]; after: Step[] } {
  const { settings, common, clusterName, origin } = target;
  const switches = switchesOf(settings, common);
  const on = switches.filter(({ state }) => state === "on");
  const off = switches.filter(({ state }) => state === "off");
  const isOff = (element: string): Condition => absent(placedBy(element, clusterName));
  if (on.length === 0) {
    // The labels are asked and not the files, which may have lost every trace of an element that still runs.
    const labels = field(ref(ManagedCluster, clusterName), "metadata", "labels");
    const hasNoElement = not(like(labels, labelPrefix.replaceAll(".", "[.]")));
    const effect = { harm: "none", does: "delete the settings of its elements" } as const;
    const removal = { delete: settingsMap(target), onlyIf: hasNoElement, effect };
    return {
      before: [],
      after: off.length > 0 && elementNames(common).length > 0 ? [remove("stack-off", [removal])] : [],
    };
  }
  const leaving = off.flatMap((entry) =>
    settingsOf(entry).map(([key]) => [
      key,
      hold(isOff(entry.element), omit, `element ${entry.element} is being switched off`),
    ]),
  );
  const entries = compose<TemplateObject>(origin, Object.fromEntries([...leaving, ...on.flatMap(settingsOf)]));
  // Where a key is misspelt, or an element is spelt in two ways, a setting that seems dropped is not.
  const isSound = (entry: Switch): boolean =>
    [...badKeys(entry)].length === 0 && switches.filter(({ element }) => element === entry.element).length === 1;
  const settled: Template[] = [
    ...on.filter(isSound).map(({ element }) => element),
    ...off.map(({ element }) => when(isOff(element), element)),
  ];
  const data = entries.with(new Computed({ op: "keepGroups", entries: entries.value, prefix: "", settled }));
  const configMap: DesiredObject = {
    ...own(settingsMap(target), origin, { data }),
    effects: [
      // By prefix, since the settings are often deleted in the edit that switches their element off.
      { paths: off.map(({ element }) => ["data", `${element}.*`]), harm: "none" },
      { paths: [["data"]], harm: "none", does: "change the settings of its elements", isElement: true },
    ],
  };
  return { before: [ensure("stack", [policyNamespace(common, origin), configMap])], after: [] };
}
