// A cluster's side of its elements: one label for each, and one ConfigMap that their hub templates read.

import { canonicalJson } from "../../base/json.ts";
import { oncePer } from "../../base/remember.ts";
import type { Traced } from "../../base/traced.ts";
import { absent, ensure, hold, leftRunning, live, omit, own, remove } from "../../chain/build.ts";
import type { DesiredObject, Owner, Step } from "../../chain/chain.ts";
import type { Template, TemplateObject } from "../../chain/language.ts";
import { ConfigMap, ManagedCluster, Namespace } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import type { Day2 } from "../../model/cluster.ts";
import { camelCased } from "../../model/element.ts";
import type { Fleet } from "../../model/fleet.ts";

/** A built cluster, an imported one, or the hub itself. */
export interface Day2Target {
  readonly owner: Owner;
  /** Of its ManagedCluster. */
  readonly clusterName: string;
  readonly settings: Day2;
  readonly origin: Traced<unknown>;
  readonly fleet: Fleet;
}

/** One entry of a cluster's `stack`. */
export interface Switch {
  readonly element: string;
  readonly entry: Traced;
  /** `missing`: it is on, but no folder has its name. The folder may have been deleted, so the hub stays as it is. */
  readonly state: "on" | "off" | "missing";
}

export function elementLabel(element: string): string {
  return `slipway.dev/element.${element}`;
}

/** Broken ones too: their Policies stay on the hub, and still need their labels and settings. */
export function elementNames({ elements, broken }: Fleet): string[] {
  return [
    ...elements.filter(({ generator }) => generator).map(({ name }) => name.value),
    ...broken.filter(({ kind }) => kind === "element").map(({ name }) => name),
  ];
}

/** The element that each key under `stack` names; null for a Helm chart. */
const spellingsOf = oncePer((fleet: Fleet): ReadonlyMap<string, string | null> => {
  const spell = (name: string, meaning: string | null): [string, string | null][] => [
    [name, meaning],
    [camelCased(name), meaning],
  ];
  return new Map([
    ...fleet.elements.flatMap(({ name }) => spell(name.value, null)),
    ...elementNames(fleet).flatMap((name) => spell(name, name)),
  ]);
});

export function switchesOf({ stack }: Day2, fleet: Fleet): Switch[] {
  const known = spellingsOf(fleet);
  return (stack?.entries() ?? []).flatMap(([key, entry]): Switch[] => {
    const [element, enabled] = [known.get(key), entry.at("enabled").value === true];
    if (element) return [{ element, entry, state: enabled ? "on" : "off" }];
    if (element === null || !enabled) return [];
    return [{ element: key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`), entry, state: "missing" }];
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

export function policyNamespace(fleet: Fleet, origin: Traced<unknown>): DesiredObject {
  return { ...own(ref(Namespace, fleet.policy.namespace), origin), hold: "share" };
}

/** The labels that place its elements. */
export function day2Labels({ settings, fleet }: Day2Target): TemplateObject {
  const wanted = switchesOf(settings, fleet).filter(({ state }) => state !== "off");
  return Object.fromEntries(
    wanted.map(({ element, state }) => [
      elementLabel(element),
      state === "on" ? "true" : leftRunning(`element ${element}`),
    ]),
  );
}

/**
 * A hub template reads a missing key as empty text, and the cluster would be set to that. So settings are written
 * `before` the labels, and removed only `after` them.
 */
export function stackSteps({ settings, fleet, clusterName, origin }: Day2Target): { before: Step[]; after: Step[] } {
  const switches = switchesOf(settings, fleet);
  const configMap = ref(ConfigMap, `stack-${clusterName}`, fleet.policy.namespace);
  if (!switches.some(({ state }) => state === "on")) {
    const isUnused = elementNames(fleet).length > 0 && switches.every(({ state }) => state === "off");
    return { before: [], after: isUnused ? [remove("stack-off", [{ delete: configMap }])] : [] };
  }
  const kept = ({ element, state }: Switch): Template => {
    const placed = { ...ref(ManagedCluster, clusterName), labels: { [elementLabel(element)]: "true" } };
    return state === "missing" ? live : hold(absent(placed), omit, `element ${element} is being switched off`);
  };
  const data = switches.flatMap((entry) =>
    settingsOf(entry).map(([key, setting]) => [key, entry.state === "on" ? setting : kept(entry)]),
  );
  const objects = [policyNamespace(fleet, origin), own(configMap, origin, { data: Object.fromEntries(data) })];
  return { before: [ensure("stack", objects)], after: [] };
}
