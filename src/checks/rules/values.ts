// Mistakes that any text can hold, wherever in the file it is.

import { formatPath, isList, isMap, type Key, type Path } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import { hasBrokenReference } from "../../base/secrets/keys.ts";
import type { Traced } from "../../base/traced.ts";
import { isLabelValue, isQualifiedName } from "../../kube/names.ts";
import type { Inventory } from "../../model/inventory.ts";
import { isPresent } from "../../model/servers.ts";
import type { Problem, Rule } from "../rule.ts";
import { isEmbedded } from "../views/fleet.ts";

/** Blocks of the user's own content, where anything may be meant. */
const freeForm = new Set<Key>(["manifests", "customManifests", "stack", "ignitionConfigOverride"]);

/** The paths of the values that `test` picks. It makes nothing for the others, as it sees every value of the fleet. */
function pathsWhere(root: unknown, test: (value: unknown, path: Path) => boolean, skipped = freeForm): Path[] {
  const found: Path[] = [];
  const path: Key[] = [];
  const visit = (key: Key, value: unknown): void => {
    if (skipped.has(key)) return;
    path.push(key);
    walk(value);
    path.pop();
  };
  const walk = (value: unknown): void => {
    if (test(value, path)) found.push([...path]);
    else if (isList(value)) for (let index = 0; index < value.length; index++) visit(index, value[index]);
    else if (isMap(value)) for (const key in value) visit(key, value[key]);
  };
  walk(root);
  return found;
}

/** The values of an inventory that no cluster's own values cover. */
function inventoryValues(inventory: Inventory): Traced<unknown>[] {
  if (isEmbedded(inventory)) return [];
  const { infraEnv, hosts } = inventory;
  const ofHosts = hosts
    .filter(isPresent)
    .flatMap((host) => [host.hostname, host.bootMac, host.bmc?.address, host.network, host.bareMetalHost]);
  return [infraEnv, ...ofHosts].filter((value) => value !== undefined);
}

const mayBePlaceholder = /<|\.\.\.|…|change.?me|replace.?me|todo/i;
const wholePlaceholder = /^(<[^<>]+>|\.\.\.|change[_-]?me|replace[_-]?me|todo)$/i;
/** `<bmc_ip>`, but neither markup nor a regular expression's group; a key with dots for its body; a shouted request. */
const embeddedPlaceholder =
  /(?<!\?P?)<[A-Za-z][\w .-]*>(?!.*<\/)|^(ssh|ecdsa)-\S+ \S*(\.\.\.|…)|CHANGE_?ME|REPLACE_?ME/;

function isPlaceholder(value: unknown, path: Path): boolean {
  if (typeof value !== "string" || value.length > 1000 || !mayBePlaceholder.test(value)) return false;
  const text = value.trim();
  const isAnyText = path.some((key) => /(annotations|labels|^password|^username)$/i.test(String(key)));
  if (isAnyText) return /^<[\w -]+>$/.test(text);
  return wholePlaceholder.test(text) || (!text.includes("\n") && embeddedPlaceholder.test(text));
}

function placeholdersIn(values: Traced<unknown>): Problem[] {
  return pathsWhere(values.value, isPlaceholder).map((path) => ({
    at: values.at(...path),
    message: `${path.findLast((key) => typeof key === "string") ?? "this value"} still holds a placeholder`,
    hint: "put the real value in its place",
  }));
}

export const placeholder: Rule = {
  name: "placeholder",
  severity: "error",
  why: "The hub accepts an example's placeholder as text, and then the host never registers or the key is refused.",
  cluster: ({ values }) => placeholdersIn(values),
  inventory: (inventory) => inventoryValues(inventory).flatMap(placeholdersIn),
};

function brokenReferencesIn(values: Traced<unknown>): Problem[] {
  const isBroken = (value: unknown): boolean => typeof value === "string" && hasBrokenReference(value);
  return pathsWhere(values.value, isBroken, new Set()).map((path) => ({
    at: values.at(...path),
    message: "this is not a reference to a Secret, so it would be written as it stands",
    hint: "write $(secret:NAMESPACE:NAME:KEY), with no spaces, and the namespace and the name in lower case",
  }));
}

export const invalidReference: Rule = {
  name: "invalid-reference",
  severity: "error",
  why: "A mistyped reference to a Secret reaches the cluster as text, in place of a login that worked.",
  cluster: ({ values }) => brokenReferencesIn(values),
  inventory: (inventory) => inventoryValues(inventory).flatMap(brokenReferencesIn),
};

const labelMaps = new Set<Key | undefined>(["labels", "nodeLabels", "matchLabels", "nodeSelector", "agentLabels"]);

function labelFault(key: string, value: unknown): string | undefined {
  if (!isQualifiedName(key)) return "is not a valid label name";
  if (typeof value !== "string") return value === null || value === undefined ? undefined : "is not text";
  return isLabelValue(value) ? undefined : "has a value that a label cannot hold";
}

function* labelProblems(labels: Traced<unknown>): Iterable<Problem> {
  for (const [key, label] of labels.entries()) {
    const fault = labelFault(key, label.value);
    if (fault === undefined) continue;
    yield {
      at: fault.endsWith("name") ? keyOf(label) : label,
      message: `label ${formatPath([key])} ${fault}`,
      hint:
        fault === "is not text"
          ? "put the value in quotes"
          : "use at most 63 letters, digits, `-`, `_` and `.`, with a letter or digit at each end",
    };
  }
}

function labelsIn(values: Traced<unknown>): Problem[] {
  const isLabelMap = (value: unknown, path: Path): boolean =>
    isMap(value) && (labelMaps.has(path.at(-1)) || path.at(-2) === "extraLabels");
  return pathsWhere(values.value, isLabelMap).flatMap((path) => [...labelProblems(values.at(...path))]);
}

export const invalidLabel: Rule = {
  name: "invalid-label",
  severity: "error",
  why: "The API server refuses the whole object that carries the label.",
  cluster: ({ values }) => labelsIn(values),
  *inventory(inventory) {
    if (isEmbedded(inventory)) return;
    yield* labelsIn(inventory.infraEnv);
    for (const { labels } of inventory.hosts.filter(isPresent)) yield* labelProblems(labels);
  },
};
