// What `check` reports about elements, and about the clusters that switch them on.

import { groupBy } from "../../base/collections.ts";
import type { Finding } from "../../base/finding.ts";
import { keyOf } from "../../base/place.ts";
import { oncePer } from "../../base/remember.ts";
import { didYouMean } from "../../base/words.ts";
import { describeOwner } from "../../chain/marks.ts";
import { problem } from "../../formats/rules.ts";
import type { Labels } from "../../kube/object.ts";
import type { Cluster, Day2 } from "../../model/cluster.ts";
import { camelCased } from "../../model/element.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Hub } from "../../model/hub.ts";
import { type LabelSelector, matchesSelector, requirementsOf } from "../../model/selector.ts";
import { type CommonInputs, commonInputs } from "../inputs.ts";
import { partsOf } from "./contents.ts";
import { type Expansion, expandElements } from "./expansion.ts";
import { selectorsOf } from "./placed.ts";
import { expandCharts } from "./releases.ts";
import { badKeys, elementLabel, elementNames, type Switch, settingsOf, switchesOf } from "./stack.ts";

export interface ElementFinding {
  /** As `describeOwner` gives it. */
  readonly owner: string;
  readonly finding: Finding;
}

/** A hub template that is nothing but a read of the cluster's ConfigMap, perhaps converted: it has no default. */
const bareRead =
  /\{\{hub-?\s+fromConfigMap\s+"[^"]*"\s+\(printf\s+"stack-%s"\s+\.ManagedClusterName\)\s+"([^"]+)"\s*(?:\|\s*to[A-Z]\w+\s*)*-?hub\}\}/g;

interface RequiredKey {
  readonly key: string;
  /** Any one of them gives a cluster that has the element the Policy that reads the key. */
  readonly selectors: readonly LabelSelector[];
}

function requiredKeys({ element, objects }: Expansion): RequiredKey[] {
  const values = objects.map(({ value }) => value);
  const label = elementLabel(element.name.value);
  const reads = values.flatMap((object) => {
    const texts = partsOf(object).filter((part) => typeof part === "string");
    const keys = new Set(texts.flatMap((text) => [...text.matchAll(bareRead)].map(([, key = ""]) => key)));
    return [...keys].map((key) => ({ key, object }));
  });
  return [...groupBy(reads, ({ key }) => key)].map(([key, readers]) => ({
    key,
    selectors: readers
      .flatMap(({ object }) => selectorsOf(object, values))
      .map((selector) => ({ matchExpressions: requirementsOf(selector).filter((each) => each.key !== label) })),
  }));
}

/** ACM and other tools add labels on the hub, so the files cannot show that a cluster lacks one. */
function surelySelects(selector: LabelSelector, labels: Labels): boolean {
  const isKnown = requirementsOf(selector).every(({ key }) => Object.hasOwn(labels, key));
  return isKnown && matchesSelector(selector, labels);
}

export function elementFindings(fleet: Fleet): ElementFinding[] {
  const common = commonInputs(fleet);
  const expansions = [...expandElements(common), ...expandCharts(fleet, undefined)];
  const names = elementNames(common);
  const plain = fleet.elements.filter((element) => element.plain).map(({ name }) => name.value);
  const subjects = [
    ...fleet.hubs.map((settings) => ({ kind: "hub" as const, settings })),
    ...fleet.clusters
      .filter(({ state }) => state.value === "present")
      .map((settings) => ({ kind: "cluster" as const, settings })),
  ];
  const ofElements = expansions.flatMap(({ element, findings }) =>
    findings.map((finding) => ({ owner: describeOwner({ kind: "element", name: element.name.value }), finding })),
  );
  const ofClusters = (names.length > 0 || plain.length > 0 ? subjects : []).flatMap(({ kind, settings }) => {
    const owner = describeOwner({ kind, name: settings.name.value });
    const switches = switchesOf(settings, common);
    const findings = [
      ...badSwitches(switches, names),
      ...idleSwitches(settings, plain),
      ...missingSettings(settings, common, owner).flatMap(({ isCertain, finding }) => (isCertain ? finding : [])),
    ];
    return findings.map((finding) => ({ owner, finding }));
  });
  return [...ofElements, ...ofClusters];
}

function idleSwitches({ stack }: Day2, plain: readonly string[]): Finding[] {
  return (stack?.entries() ?? [])
    .filter(([key]) => plain.some((name) => key === name || key === camelCased(name)))
    .map(([key, entry]) =>
      problem(
        "misplaced-key",
        keyOf(entry),
        `element ${key} selects its own clusters, so this entry switches nothing`,
        "remove it, and change the cluster's labels or the element's binding rules",
      ),
    );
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

const requiredIn = oncePer(
  (common: CommonInputs) =>
    new Map(expandElements(common).map((expansion) => [expansion.element.name.value, requiredKeys(expansion)])),
);

interface MissingSetting extends RequiredKey {
  readonly element: string;
  /** By its files alone, the cluster gets the Policy. Otherwise its labels on the hub decide. */
  readonly isCertain: boolean;
  readonly finding: Finding;
}

export function missingSettings(settings: Cluster | Hub, common: CommonInputs, owner: string): MissingSetting[] {
  const on = switchesOf(settings, common).filter(({ state }) => state === "on");
  const given = new Set(on.flatMap(settingsOf).map(([key]) => key));
  return on.flatMap(({ element, entry }) =>
    (requiredIn(common).get(element) ?? [])
      .filter(({ key }) => !given.has(key))
      .map(({ key, selectors }) => ({
        element,
        key,
        selectors,
        isCertain: selectors.some((selector) => surelySelects(selector, settings.labels.value)),
        finding: {
          rule: "missing-setting",
          severity: "error" as const,
          at: entry.at("enabled").place,
          message: `element ${element} reads ${key}, which ${owner} does not set`,
          hint: `set stack.${key.replace(".", ".config.")}, or give the template a default`,
        },
      })),
  );
}
