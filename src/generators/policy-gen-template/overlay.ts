// A source CR with an entry of `sourceFiles` laid on it. This is no strategic merge: lists of maps merge by position.
import { child, formatPath, isList, isMap, type Json, type JsonObject, mapAt, put } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import type { Sources } from "../../model/element.ts";
import { objectsIn } from "../policy-generator/manifests.ts";
import { refuse } from "../policy-generator/report.ts";
import { asTyped } from "../policy-generator/scalars.ts";
import type { SourceEntry } from "./fields.ts";

const sections = ["spec", "data", "status", "binaryData", "stringData"] as const;

const isFilled = (map: object | undefined): boolean => Object.keys(map ?? {}).length > 0;

/** Throws InputError. */
export function builtObjects(entry: Traced<SourceEntry>, mcp: string, sources: Sources): JsonObject[] {
  const { fileName = "", spec, data, status } = entry.value;
  const file = sources.get(fileName)?.files[0];
  if (!file) {
    const hint =
      "put it in source-crs/; those that ZTP supplies are in /home/ztp/source-crs of its ztp-site-generate image";
    refuse(entry.at("fileName").place, `cannot find the source CR ${fileName}`, hint);
  }
  const objects = objectsIn(file);
  if (objects.length > 1 && [spec, data, status].some(isFilled)) {
    const message = `${fileName} holds several objects, so its spec, data and status cannot be changed`;
    refuse(entry.at("fileName").place, message, "give each object a file of its own");
  }
  return objects.map((object) => built(object.with(mapAt(withPool(object, mcp))), entry));
}

/** Upstream replaces `$mcp` in the text, keys included. */
function withPool(part: Traced<Json>, mcp: string): Json {
  const { value } = part;
  const replaced = (text: string): string => text.replaceAll("$mcp", () => mcp);
  if (mcp === "") return value;
  if (value === "$mcp") return asTyped(mcp);
  if (typeof value === "string") return replaced(value);
  if (isList(value)) return part.items().map((item) => withPool(item, mcp));
  if (!isMap(value)) return value;
  const map = Object.fromEntries(part.entries().map(([key, entry]) => [replaced(key), withPool(entry, mcp)]));
  if (Object.keys(map).length === Object.keys(value).length) return map;
  return refuse(part.place, `two keys here are the same once $mcp is ${mcp}`, "remove one of them");
}

function built(source: Traced<JsonObject>, entry: Traced<SourceEntry>): JsonObject {
  if (source.value.metadata === undefined)
    refuse(source.place, `an object in ${entry.value.fileName} has no metadata`, "add it, with the object's name");
  const laid = sections
    .filter((key) => source.at(key).given() ?? entry.value[key])
    .map((key) => [key, mergedMap(mapIn(source.at(key)), entry.at(key))]);
  return { ...source.value, metadata: metadataOf(source.at("metadata"), entry), ...Object.fromEntries(laid) };
}

function metadataOf(source: Traced, entry: Traced<SourceEntry>): Json | undefined {
  const given = entry.value.metadata ?? {};
  const names = (["name", "namespace"] as const).filter((key) => given[key]).map((key) => [key, given[key]]);
  const maps = (["labels", "annotations"] as const)
    .filter((key) => isFilled(given[key]))
    .map((key) => [key, mergedMap(mapIn(source.at(key)), entry.at("metadata", key))]);
  if (names.length + maps.length === 0) return source.value;
  return { ...(source.map() ?? wrongShape(source, "a map")).value, ...Object.fromEntries([...names, ...maps]) };
}

function mapIn(part: Traced): JsonObject {
  return part.given() ? (part.map() ?? wrongShape(part, "a map")).value : {};
}

/** Upstream crashes on each of these. */
function wrongShape({ place }: Traced<unknown>, shape: string): never {
  const message = `${formatPath(place.path)} must be ${shape}, or the entry cannot be laid on its source CR`;
  return refuse(place, message, "give it the same shape in both");
}

/** Empty text and text that starts with `$` are placeholders, which go unless they are given a value. */
function mergedMap(source: JsonObject, over: Traced): JsonObject {
  const result: Record<string, Json | undefined> = {};
  for (const [key, value] of Object.entries(source)) {
    const isPlaceholder = typeof value === "string" && (value === "" || value.startsWith("$"));
    if (over.at(key).given()) put(result, key, merged(value, over.at(key)));
    else if (!isPlaceholder) put(result, key, value);
  }
  for (const [key, { value }] of over.entries()) if ((child(result, key) ?? null) === null) put(result, key, value);
  return result;
}

function merged(source: Json | undefined, over: Traced): Json | undefined {
  if (isMap(source)) return mergedMap(source, over.map() ?? wrongShape(over, "a map"));
  if (!isList(source) || !isMap(source[0])) return over.value;
  if (!isList(over.value)) wrongShape(over, "a list");
  const items = over.items().map((item) => item.map() ?? wrongShape(item, "a map"));
  const laid = source.map((item, index) => {
    if (!isMap(item)) wrongShape(over, "a list of maps only");
    const given = items[index];
    return given ? mergedMap(item, given) : item;
  });
  return [...laid, ...items.slice(source.length).map(({ value }) => value)];
}
