// Lists that a patch merges into item by item, with kustomize's ordering and its treatment of missing keys.
import { uniqueBy } from "../../base/collections.ts";
import { child, isMap } from "../../base/json.ts";

type Item = Record<string, unknown>;
/** The text of each merge key, empty where the item lacks it. */
type Identity = readonly string[];

interface ListMerge {
  readonly keys: readonly string[];
  readonly mergeItem: (item: Item | undefined, patch: Item | undefined) => Item | undefined;
  readonly surprise: (message: string, hint: string) => void;
}

function keyText(item: unknown, key: string): string | undefined {
  const value = child(item, key);
  if (value === undefined) return undefined;
  return typeof value === "object" ? "" : String(value);
}

export function mergeScalarSet(source: readonly unknown[], patch: readonly unknown[]): unknown[] {
  const items = [...patch, ...source].filter((item) => item !== null);
  return uniqueBy(items, (item) => (typeof item === "object" ? JSON.stringify(item) : String(item as string)));
}

/** `source` and `patch` are the same list when the manifest had none. */
export function mergeKeyedList(source: unknown[], patch: unknown[], how: ListMerge): unknown[] {
  const identities = identitiesIn([...patch, ...source], how.keys);
  const inUse = how.keys.map((_, index) => identities.some((identity) => identity[index]));
  const used = <T>(parts: readonly T[]): T[] => parts.filter((_, index) => inUse[index] || !inUse.includes(true));
  const keys = used(how.keys);
  const unreached = new Set(patch.filter(isMap));
  const merged: unknown[] = [];
  if ([...patch, ...source].some((item) => keys.every((key) => !keyText(item, key)))) {
    how.surprise(`has an item without ${keys[0]}, so other items are dropped`, `give every item its ${keys[0]}`);
  }
  for (const identity of identities.map(used)) {
    const item = findItem(source, keys, identity);
    const itemPatch = findItem(patch, keys, identity);
    if (item && item !== itemPatch && itemPatch?.$patch === "replace") {
      const hint = "delete the item in one patch and add it in the next";
      how.surprise("keeps its item as it was: $patch: replace does nothing inside an item", hint);
    }
    if (itemPatch) unreached.delete(itemPatch as never);
    const result = how.mergeItem(item, itemPatch);
    if (result && Object.keys(result).length > 0) setItem(merged, keys, identity, result);
    else setItem(source, keys, identity, undefined);
  }
  if (keys.length > 1 && unreached.size > 0) {
    how.surprise("ignores an item of the patch", `give each item both ${keys.join(" and ")}`);
  }
  for (const item of source) keepItem(merged, keys, item);
  return merged;
}

/** An identity that lacks one part takes it from another that agrees on the rest. */
function identitiesIn(items: readonly unknown[], keys: readonly string[]): Identity[] {
  const all = items.map((item) => keys.map((key) => keyText(item, key) ?? ""));
  const identities = uniqueBy(all, (identity) => JSON.stringify(identity));
  if (keys.length < 2) return identities;
  for (const [first, left] of identities.entries()) {
    for (const [second, right] of identities.entries()) {
      const agree = left.every((part, index) => !part || !right[index] || part === right[index]);
      if (!agree || !left.some((part, index) => part === right[index])) continue;
      identities[first] = identities[second] = left.map((part, index) => part || (right[index] ?? ""));
    }
  }
  return identities;
}

function findItem(list: readonly unknown[], keys: readonly string[], identity: Identity): Item | undefined {
  const partial = identity.some(Boolean);
  const agrees = (item: unknown): boolean =>
    keys.every((key, index) => (partial && !identity[index]) || keyText(item, key) === identity[index]);
  return list.find(agrees) as Item | undefined;
}

/** Replaces, adds or deletes. Here an empty part of the identity stands for any value. */
function setItem(list: unknown[], keys: readonly string[], identity: Identity, item: unknown): void {
  const matches = (other: unknown): boolean =>
    identity.every((part, index) => {
      const text = keyText(other, keys[index] ?? "");
      return text !== undefined && (!part || text === part);
    });
  const kept = list.filter((other) => other !== null && !(isMap(other) && Object.keys(other).length === 0));
  const result = kept.flatMap((other) => (!matches(other) ? [other] : item === undefined ? [] : [item]));
  if (item !== undefined && !kept.some(matches)) result.push(item);
  list.splice(0, list.length, ...result);
}

/** The source's items come last. With one key, a merged item keeps its new place; with two it goes back in line. */
function keepItem(merged: unknown[], keys: readonly string[], item: unknown): void {
  const identity = keys.flatMap((key) => keyText(item, key) ?? []);
  if (identity.length === 0) {
    merged.splice(0, merged.length, item);
    return;
  }
  if (keys.length > 1) setItem(merged, keys, identity, undefined);
  setItem(merged, keys, identity, item);
}
