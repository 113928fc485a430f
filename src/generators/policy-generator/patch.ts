// Applies one manifest entry's patches, with the side effects of the kustomize run that upstream uses for it.
import { formatPath, isMap, type JsonObject, listAt, mapAt, textAt, valueAt } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { builtInKinds } from "./built-in-schemas.ts";
import { type Draft, type Merging, merge } from "./merge.ts";
import { refuse, type Warn } from "./report.ts";
import { type Schemas, typeOf } from "./schemas.ts";

export interface PatchRun {
  readonly path: string;
  readonly patches: readonly Traced<JsonObject>[];
  readonly schemas: Schemas;
  readonly warn: Warn;
}

const identityPaths = [["apiVersion"], ["kind"], ["metadata", "name"]];

const nameOf = (object: unknown): string | undefined => textAt(object, "metadata", "name");
const namespaceOf = (object: unknown): string | undefined => textAt(object, "metadata", "namespace") || undefined;

function identityOf(object: unknown): string {
  const namespace = builtInKinds.get(typeOf(object))?.clusterWide ? "" : `${namespaceOf(object) ?? "default"}/`;
  return `${typeOf(object)} ${namespace}${nameOf(object)}`;
}

function requireIdentity({ value, place }: Traced<JsonObject>, what: string, why: string): void {
  const missing = identityPaths.find((path) => !textAt(value, ...path));
  if (missing) refuse(place, `${what} has no ${formatPath(missing)}`, `add it: ${why}`);
}

/** A deep copy in which what was an alias is no longer shared. */
function copy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copy);
  return isMap(value) ? Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, copy(entry)])) : value;
}

function withIdentityOf(object: JsonObject, patch: Traced<JsonObject>): JsonObject {
  for (const path of [...identityPaths, ["metadata", "namespace"]]) {
    const part = patch.at(...path);
    if (part.given() && typeof part.value !== "string") {
      refuse(part.place, `the patch's ${formatPath(path)} is not text`, "quote it");
    }
  }
  const { value } = patch;
  const identity = {
    name: nameOf(value) || nameOf(object),
    namespace: namespaceOf(value) ?? namespaceOf(object) ?? "",
  };
  return {
    ...value,
    apiVersion: value.apiVersion || object.apiVersion,
    kind: value.kind || object.kind,
    metadata: { ...mapAt(value, "metadata"), ...identity },
  };
}

function unwrapLists(object: Traced<JsonObject>): Traced<JsonObject>[] {
  if (!textAt(object.value, "kind")?.endsWith("List") || object.value.items === undefined) return [object];
  return listAt(object.value, "items").flatMap((_, index) => {
    const item = object.map("items", index);
    return item ? unwrapLists(item) : [];
  });
}

export function applyPatches(objects: readonly Traced<JsonObject>[], run: PatchRun): Traced<JsonObject>[] {
  for (const object of objects)
    requireIdentity(object, `an object in ${run.path}`, "only named objects can be patched");
  const drafts = new Map<string, Traced<Draft>>();
  for (const object of objects.flatMap(unwrapLists)) {
    const identity = identityOf(object.value);
    if (drafts.has(identity)) refuse(object.place, `${run.path} holds ${identity} twice`, "remove one, to patch it");
    drafts.set(identity, object.with(copy(object.value) as Draft));
  }
  const quoted: Merging["quoted"] = new WeakMap();
  const only = objects.length === 1 ? objects[0] : undefined;
  for (const written of run.patches) {
    if (!only) requireIdentity(written, `a patch for ${run.path}`, "that path holds several objects");
    const patch = only ? withIdentityOf(only.value, written) : written.value;
    const identity = identityOf(patch);
    const target = drafts.get(identity);
    if (!target) {
      const hint = `name one of: ${[...drafts.keys()].join(", ")}. Only a lone patch of a lone object can rename it`;
      refuse(written.place, `the patch for ${identity} matches nothing in ${run.path}`, hint);
    }
    const patched = patchObject(target.value, patch, mergingFor(written, run, quoted));
    if (patched) drafts.set(identity, target.with(patched));
    else drafts.delete(identity);
  }
  return [...drafts.values()].flatMap((draft) => (finish(draft.value) ? [draft as Traced<JsonObject>] : []));
}

function mergingFor(patch: Traced<JsonObject>, run: PatchRun, quoted: Merging["quoted"]): Merging {
  return {
    schemas: run.schemas,
    quoted,
    fail: (path, message) =>
      refuse(
        patch.at(...path).place,
        `cannot patch ${run.path}: ${formatPath(path) || "the object"} ${message}`,
        "give it the shape that the manifest has, or remove it with null in an earlier patch",
      ),
    surprise: (path, message, hint) =>
      run.warn("surprising-patch", patch.at(...path).place, `${formatPath(path)} of ${run.path} ${message}`, hint),
  };
}

function patchObject(object: Draft, patch: JsonObject, merging: Merging): Draft | undefined {
  const name = nameOf(object);
  const namespace = namespaceOf(object);
  const patched = merge(object, copy(patch), { merging, path: [] }) as Draft | undefined;
  if (!patched) return undefined;
  const metadata = (patched.metadata ??= {}) as Draft;
  Object.assign(metadata, { name, namespace });
  if (!namespace) delete metadata.namespace;
  return patched;
}

/** Turns annotations into text. False for an object that kustomize takes for its own configuration. */
function finish(object: Draft): boolean {
  const metadata = mapAt(object, "metadata") as Draft;
  const annotations = Object.entries(mapAt(metadata, "annotations")).map(([key, value]) => [
    key,
    typeof value === "object" && value !== null ? "" : String(value),
  ]);
  if (annotations.length > 0) metadata.annotations = Object.fromEntries(annotations);
  else delete metadata.annotations;
  return (valueAt(metadata, ["annotations", "config.kubernetes.io/local-config"]) ?? "false") === "false";
}
