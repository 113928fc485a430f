// What `check` reports about elements, and about the clusters that switch them on.

import { groupBy } from "../../base/collections.ts";
import type { Finding } from "../../base/finding.ts";
import { keyOf } from "../../base/place.ts";
import { didYouMean } from "../../base/words.ts";
import { describeOwner } from "../../chain/marks.ts";
import type { Fleet } from "../../model/fleet.ts";
import { partsOf } from "./contents.ts";
import { type Expansion, expandElements } from "./expansion.ts";
import { elementNames, type Switch, settingsOf, switchesOf } from "./stack.ts";

export interface ElementFinding {
  /** As `describeOwner` gives it. */
  readonly owner: string;
  readonly finding: Finding;
}

/** A hub template that is nothing but a read of the cluster's ConfigMap, perhaps converted: it has no default. */
const bareRead =
  /\{\{hub-?\s+fromConfigMap\s+"[^"]*"\s+\(printf\s+"stack-%s"\s+\.ManagedClusterName\)\s+"([^"]+)"\s*(?:\|\s*to[A-Z]\w+\s*)*-?hub\}\}/g;

/** Not when the element narrows its own placement, for then a cluster may never get the Policy that reads them. */
function requiredKeys({ objects }: Expansion): string[] {
  const selectors = objects.flatMap((object) => object.at("spec", "predicates").items());
  const narrows = selectors.some((predicate) => {
    const selector = predicate.at("requiredClusterSelector", "labelSelector");
    return selector.at("matchLabels").entries().length + selector.at("matchExpressions").items().length > 1;
  });
  const texts = narrows
    ? []
    : objects.flatMap(({ value }) => partsOf(value)).filter((part) => typeof part === "string");
  return [...new Set(texts.flatMap((text) => [...text.matchAll(bareRead)].map(([, key = ""]) => key)))];
}

export function elementFindings(fleet: Fleet): ElementFinding[] {
  const expansions = expandElements(fleet);
  const required = new Map(expansions.map((expansion) => [expansion.element.name.value, requiredKeys(expansion)]));
  const names = elementNames(fleet);
  const subjects = [
    ...fleet.hubs.map((settings) => ({ kind: "hub" as const, settings })),
    ...fleet.clusters
      .filter(({ state }) => state.value === "present")
      .map((settings) => ({ kind: "cluster" as const, settings })),
  ];
  const ofElements = expansions.flatMap(({ element, findings }) =>
    findings.map((finding) => ({ owner: describeOwner({ kind: "element", name: element.name.value }), finding })),
  );
  const ofClusters = (names.length > 0 ? subjects : []).flatMap(({ kind, settings }) => {
    const [owner, switches] = [describeOwner({ kind, name: settings.name.value }), switchesOf(settings, fleet)];
    const findings = [...badSwitches(switches, names), ...missingSettings(switches, required, owner)];
    return findings.map((finding) => ({ owner, finding }));
  });
  return [...ofElements, ...ofClusters];
}

function* badSwitches(switches: readonly Switch[], names: readonly string[]): Iterable<Finding> {
  for (const [element, [first, second]] of groupBy(switches, (entry) => entry.element)) {
    if (!first) continue;
    const at = keyOf((second ?? first).entry);
    if (first.state === "missing") {
      const hint = didYouMean(element, names) ?? `add stack/${element}/policy-generator.yaml, or remove this entry`;
      yield { rule: "unknown-element", severity: "warning", at, message: `stack/ has no element ${element}`, hint };
    } else if (second) {
      const related = [{ at: keyOf(first.entry), message: "spelt like this here" }];
      const message = `element ${element} is spelt in two ways, which do not merge`;
      yield { rule: "duplicate-key", severity: "error", at, related, message, hint: "use one spelling in every layer" };
    } else yield* badKeys(first);
  }
}

function* badKeys(entry: Switch): Iterable<Finding> {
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
    if (/^[-.\w]{1,253}$/.test(key)) continue;
    yield error(
      "invalid-name",
      setting,
      `${key} cannot be a key of a ConfigMap`,
      "use letters, digits, -, _ and . only",
    );
  }
}

function* missingSettings(
  switches: readonly Switch[],
  required: ReadonlyMap<string, readonly string[]>,
  owner: string,
): Iterable<Finding> {
  const on = switches.filter(({ state }) => state === "on");
  const given = new Set(on.flatMap(settingsOf).map(([key]) => key));
  for (const { element, entry } of on) {
    for (const key of required.get(element)?.filter((wanted) => !given.has(wanted)) ?? []) {
      yield {
        rule: "missing-setting",
        severity: "error",
        at: entry.at("enabled").place,
        message: `element ${element} reads ${key}, which ${owner} does not set`,
        hint: `set stack.${key.replace(".", ".config.")}, or give the template a default`,
      };
    }
  }
}
