// What several clusters have in common goes into layers, so that each file says only what is its own.
import { groupBy } from "../../../base/collections.ts";
import {
  canonicalJson,
  isEmpty,
  isMap,
  type Json,
  type JsonObject,
  jsonEqual,
  mapAt,
  mapValues,
} from "../../../base/json.ts";
import type { Draft } from "./found.ts";

/** These say which cluster it is, or how large. In a layer, one edit of them would reach every cluster. */
const alwaysOwn =
  /^install\.(manifests|(nodePools|hive\.machinePools)\.[^.]+\.(replicas|auto[sS]caling|objectName|releaseImage)|siteconfig\.(nodes|clusterInstance\.(reinstall|pruneManifests|holdInstallation))|assisted\.(hosts|inventory))$/;

/** The entries of these maps exist by their key alone. */
const poolMaps = /^install\.(nodePools|hive\.machinePools)$/;

/** What all of the values have a key for, and more than half agree on. */
function common(values: readonly (Json | undefined)[], path: string): Json | undefined {
  if (alwaysOwn.test(path) || values.includes(undefined)) return undefined;
  if (values.every(isMap)) {
    const shared = mapValues(mapAt(values[0]), (_, key) =>
      common(
        values.map((value) => mapAt(value)[key]),
        path === "" ? key : `${path}.${key}`,
      ),
    ) as JsonObject;
    return isEmpty(shared) ? undefined : shared;
  }
  if (values.some(isMap)) return undefined;
  const most = [...groupBy(values, canonicalJson).values()].find(({ length }) => length * 2 > values.length);
  return most?.[0];
}

/** `own` without what `layer` already says. */
function beyond(own: JsonObject, layer: JsonObject, path = ""): JsonObject {
  return mapValues(own, (value, key) => {
    const under = Object.hasOwn(layer, key) ? layer[key] : undefined;
    if (!isMap(value) || !isMap(under)) return jsonEqual(value, under) ? undefined : value;
    const rest = beyond(value, under, path === "" ? key : `${path}.${key}`);
    return isEmpty(rest) && !poolMaps.test(path) ? undefined : rest;
  }) as JsonObject;
}

function shapeOf(value: Json | undefined, path: string): string {
  if (!isMap(value) || alwaysOwn.test(path)) return "";
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  return keys
    .sort()
    .map((key) => `${key}(${shapeOf(value[key], path === "" ? key : `${path}.${key}`)})`)
    .join();
}

interface Member {
  readonly draft: Draft;
  rest: JsonObject;
  readonly layers: (readonly [string, JsonObject])[];
}

/** A layer for fewer than this saves nothing, and gives the reader one more file to open. */
const fewest = { family: 2, variant: 3 };

const mostVariants = 3;

/** Each family gets a layer, and so do the largest groups in it whose files have the same keys. */
export function withLayers(drafts: readonly Draft[], isFree: (path: string) => boolean): Draft[] {
  const taken = new Set<string>();
  const lift = (members: readonly Member[], stem: string, least: number): void => {
    const layer =
      members.length < least
        ? undefined
        : common(
            members.map(({ rest }) => rest),
            "",
          );
    if (!isMap(layer)) return;
    let path = `values/imported/${stem}.yaml`;
    for (let number = 2; taken.has(path) || !isFree(path); number++) path = `values/imported/${stem}-${number}.yaml`;
    taken.add(path);
    for (const member of members) {
      member.rest = beyond(member.rest, layer);
      member.layers.push([path, layer]);
    }
  };
  const members = drafts.map((draft): Member => {
    const { labels, install } = draft.files[0]?.[1] ?? {};
    return { draft, rest: { labels, install }, layers: [] };
  });
  for (const [family, group] of groupBy(members, ({ draft }) => draft.family)) {
    if (family === undefined) continue;
    const variants = [...groupBy(group, ({ rest }) => shapeOf(rest, "")).values()];
    lift(group, family, fewest.family);
    if (variants.length > 1)
      for (const variant of variants.toSorted((a, b) => b.length - a.length).slice(0, mostVariants))
        lift(variant, family, fewest.variant);
  }
  return members.map(({ draft, rest, layers }) => {
    const [own, ...others] = draft.files;
    if (!own || layers.length === 0) return draft;
    const { labels: _labels, install: _install, ...head } = own[1];
    const valueFiles = layers.map(([path]) => path.slice("values/".length));
    return { ...draft, files: [[own[0], { ...head, valueFiles, ...rest }], ...others, ...layers] };
  });
}
