// What differs for a cluster between two sets of files.
import { canonicalJson, child, isList, isMap, type Json, jsonEqual, type Path, valueAt } from "../base/json.ts";
import { concealTraced } from "../base/secrets/read.ts";
import { hidden } from "../base/secrets/text.ts";
import { joinWords } from "../base/words.ts";
import type { Owner } from "../chain/chain.ts";
import { maskChange, type Side } from "../chain/mask.ts";
import type { Labels } from "../kube/object.ts";
import type { Cluster } from "../model/cluster.ts";
import type { Inventory } from "../model/inventory.ts";
import { untraced } from "../provenance/digests.ts";
import { elementsFor } from "./elements.ts";
import { folderOf, inventoriesFor, isLayerIn, ownPath, type Snapshot, settingsOf, sourceOf } from "./snapshot.ts";

/** One thing that differs: a field, safe to show, or a remark. */
export type Difference = {
  /** Whose chain takes it to the hub. */
  readonly owner: Pick<Owner, "kind" | "name">;
  readonly files: readonly string[];
} & ({ readonly path: Path; readonly from?: Json; readonly to?: Json } | { readonly remark: string });

/** `touched` are the files that differ. */
export function differences(
  before: Snapshot | undefined,
  after: Snapshot,
  touched: readonly string[],
  hubLabels?: Labels,
): Difference[] {
  const ofCluster = clusterDifferences(before, after, touched);
  if (!before?.cluster || !after.cluster) return ofCluster;
  const within = (folder: string): string[] => touched.filter((path) => path.startsWith(folder));
  return [
    ...ofCluster,
    ...(within("inventory/").length > 0 ? inventoryDifferences(before, after, within) : []),
    ...(within("stack/").length > 0 ? elementDifferences(before, after, within, hubLabels) : []),
  ];
}

function clusterDifferences(before: Snapshot | undefined, after: Snapshot, touched: readonly string[]): Difference[] {
  const sides = before ? [before, after] : [after];
  const [oldPath, newPath] = [before && ownPath(before), ownPath(after)];
  const isOwn = (path: string): boolean =>
    [oldPath, newPath].some((own) => own !== undefined && (sourceOf(own) ?? own) === (sourceOf(path) ?? path));
  const own = touched.filter(isOwn);
  const all = touched.filter((path) => isOwn(path) || sides.some((side) => isLayerIn(side, path)));
  const owner = { kind: "cluster", name: after.name } as const;
  const remark = (text: string, files = own): Difference => ({ owner, files, remark: text });
  if (newPath === undefined) return oldPath === undefined ? [] : [remark("its file was deleted, which abandons it")];
  const [error] = after.broken?.findings.filter(({ severity }) => severity === "error") ?? [];
  const isNews = error && error.message !== before?.broken?.findings.find(({ rule }) => rule === error.rule)?.message;
  const errors = isNews ? [remark(`its files have an error: ${error.message}`, all)] : [];
  if (!before || oldPath === undefined) return [remark("the cluster was added"), ...errors];
  const moves = [
    ...(before.name === after.name ? [] : [remark(`it was renamed from ${before.name}`)]),
    ...(before.name !== after.name || oldPath === newPath ? [] : [remark(`its file moved from ${oldPath}`)]),
  ];
  if (!after.cluster) return [...moves, ...errors];
  if (!before.cluster) return [...moves, remark("the error in its files was mended", all)];
  const [from, to] = [settingsOf(before.cluster), settingsOf(after.cluster)];
  const fields = fieldDifferences(before.cluster, after.cluster).map((field) => {
    const places = [from, to].map((side) => side.locate(field.path).file.path);
    const files = all.filter((path) => places.includes(path));
    return { owner, files: files.length > 0 ? files : all, ...field };
  });
  // A fleet file's manifests are among its values.
  const [was, is] = [before.cluster, after.cluster].map(({ layers, install }) => (layers ? [] : install?.manifests));
  const manifests = jsonEqual(untraced(was ?? []), untraced(is ?? [])) ? [] : [remark("its manifests changed")];
  return [...moves, ...fields, ...manifests];
}

export function fieldDifferences(before: Cluster, after: Cluster): { path: Path; from?: Json; to?: Json }[] {
  const [from, to] = [settingsOf(before), settingsOf(after)];
  const paths = changedPaths(from.value, to.value, []);
  if (paths.length === 0) return [];
  const [shownFrom, shownTo] = [concealTraced(from).shown, concealTraced(to).shown];
  const side = (whole: Json, shown: Json, path: Path): Side => {
    const value = valueAt(whole, path);
    return value === undefined ? {} : { value, shown: value === null ? null : (valueAt(shown, path) ?? hidden) };
  };
  return paths.map((path) => ({
    path,
    ...maskChange(side(from.value, shownFrom, path), side(to.value, shownTo, path)),
  }));
}

function changedPaths(before: Json | undefined, after: Json | undefined, path: Path): Path[] {
  if (jsonEqual(before, after)) return [];
  const areMaps = isMap(before ?? {}) && isMap(after ?? {});
  const areLists = isList(before) && isList(after) && before.length === after.length;
  if (!areMaps && !areLists) return [path];
  const keys = areLists ? [...after.keys()] : Object.keys({ ...(before as object), ...(after as object) });
  return keys.length > 0
    ? keys.flatMap((key) => changedPaths(child(before, key), child(after, key), [...path, key]))
    : [path];
}

/** In words, with no values: the model keeps a host's login under keys that do not say that it is secret. */
function inventoryDifferences(before: Snapshot, after: Snapshot, within: (folder: string) => string[]): Difference[] {
  const [was, is] = [inventoriesFor(before), inventoriesFor(after)];
  const named = (list: readonly Inventory[], name: string): Inventory | undefined =>
    list.find((each) => each.name.value === name);
  return [...is, ...was.filter(({ name }) => !named(is, name.value))].flatMap((inventory) => {
    const name = inventory.name.value;
    const [old, now] = [named(was, name), named(is, name)];
    const touched = within(folderOf(inventory));
    const hosts = [...(old?.hosts ?? []), ...(now?.hosts ?? [])];
    const settings = (each?: Inventory): object | undefined =>
      each && { ...each, file: undefined, unreadFiles: undefined, hosts: undefined };
    const ofHosts = [...new Set(old && now ? hosts.map((host) => host.name.value) : [])].map((host) => {
      const [from, to] = [old, now].map((side) => side?.hosts.find((each) => each.name.value === host));
      const own = touched.filter((path) => path === (to ?? from)?.name.place.file.path);
      return { subject: `host ${host} of inventory ${name}`, how: howChanged(from, to), own };
    });
    const ofSettings = {
      subject: `inventory ${name}`,
      how: howChanged(settings(old), settings(now)),
      own: touched.filter((path) => path === inventory.file.path),
    };
    return (touched.length > 0 ? [ofSettings, ...ofHosts] : []).flatMap(({ subject, how, own }): Difference[] =>
      how
        ? [{ owner: { kind: "inventory", name }, files: own.length > 0 ? own : touched, remark: `${subject} ${how}` }]
        : [],
    );
  });
}

function howChanged(before: object | undefined, after: object | undefined): string | undefined {
  if (!before || !after) return after ? "was added" : "was taken out, or has an error";
  const [from, to] = [untraced(before), untraced(after)];
  const keys = Object.keys({ ...before, ...after }).filter(
    (key) => canonicalJson(child(from, key)) !== canonicalJson(child(to, key)),
  );
  return keys.length > 0 ? `changed its ${joinWords(keys)}` : undefined;
}

function elementDifferences(
  before: Snapshot,
  after: Snapshot,
  within: (folder: string) => string[],
  hubLabels: Labels | undefined,
): Difference[] {
  const [was, is] = [elementsFor(before, hubLabels), elementsFor(after, hubLabels)];
  return [...new Set([...was.keys(), ...is.keys()])].flatMap((name): Difference[] => {
    const own = within(`stack/${name}/`);
    // Only a switch brought it or took it, and that is a field.
    const isSwitched = own.length === 0 && was.has(name) !== is.has(name);
    if (was.get(name) === is.get(name) || isSwitched) return [];
    const how = !was.has(name) ? "now reaches it" : is.has(name) ? "changed" : "no longer reaches it";
    const files = own.length > 0 ? own : within("stack/");
    return [{ owner: { kind: "element", name }, files, remark: `element ${name} ${how}` }];
  });
}
