import { sortedBy } from "../../base/collections.ts";
import { isList, isMap, type Json, type JsonObject } from "../../base/json.ts";
import type { Options, PlacementFields } from "./fields.ts";

const placementKeys = ["labelSelector", "placementPath", "placementName"] as const;
const ruleKeys = ["clusterSelector", "clusterSelectors", "placementRulePath", "placementRuleName"] as const;
type SourceKey = (typeof placementKeys)[number] | (typeof ruleKeys)[number];

/** The keys that say where to place. An empty one says nothing. */
export function placementSources(placement: PlacementFields = {}): SourceKey[] {
  return [...placementKeys, ...ruleKeys].filter((key) => Object.keys(placement[key] ?? "").length > 0);
}

/** The older keys, which make PlacementRules. */
export function usesPlacementRule(placement: PlacementFields): boolean {
  return placementSources(placement).some((source) => ruleKeys.some((key) => key === source));
}

export function writtenSelector(placement: PlacementFields): JsonObject | undefined {
  const [source] = placementSources(placement);
  return placement[source === "clusterSelector" || source === "clusterSelectors" ? source : "labelSelector"];
}

type Test = (value: Json | undefined) => boolean;
const isText: Test = (value) => value === null || typeof value === "string";

function isListOf(test: Test): Test {
  return (value) => value === null || (isList(value) && value.every(test));
}

/** Go matches field names in any case. */
function hasOnly(fields: Readonly<Record<string, Test>>): Test {
  const tests = new Map(Object.entries(fields));
  return (value) =>
    value === null || (isMap(value) && Object.keys(value).every((key) => tests.get(key.toLowerCase())?.(value[key])));
}

const isLabelSelector = hasOnly({
  matchlabels: (labels) => labels === null || (isMap(labels) && Object.values(labels).every(isText)),
  matchexpressions: isListOf(hasOnly({ key: isText, operator: isText, values: isListOf(isText) })),
});

/** A label selector from one, or from a plain map of labels; undefined for anything else. */
export function clusterSelector(written: JsonObject | undefined): JsonObject | undefined {
  if (written === undefined) return { matchExpressions: [] };
  if (isLabelSelector(written)) return written;
  const labels = sortedBy(Object.entries(written), ([key]) => key);
  if (labels.some(([, value]) => typeof value !== "string")) return undefined;
  return {
    matchExpressions: labels.map(([key, value]) =>
      value ? { key, operator: "In", values: [value] } : { key, operator: "Exists" },
    ),
  };
}

/** A namespace or object selector as a ConfigurationPolicy gets it. */
export function objectsSelector(selector: Options["namespaceSelector"]): JsonObject | undefined {
  if (!selector) return undefined;
  const { include, exclude, matchLabels, matchExpressions } = selector;
  return {
    include: include?.length ? include : undefined,
    exclude: exclude?.length ? exclude : undefined,
    matchLabels,
    matchExpressions: matchExpressions?.map(({ key = "", operator = "", values = [] }) => ({ key, operator, values })),
  };
}
