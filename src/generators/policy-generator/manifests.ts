// From a manifest entry to its objects, patched.
import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../base/errors.ts";
import { formatPath, type JsonObject, mapAt, textAt } from "../../base/json.ts";
import type { SourceFile } from "../../base/place.ts";
import { oncePer } from "../../base/remember.ts";
import type { Traced } from "../../base/traced.ts";
import type { Source, Sources } from "../../model/element.ts";
import { parseYaml } from "../../repo/yaml.ts";
import { builtInKinds } from "./built-in-schemas.ts";
import type { Manifest } from "./inherit.ts";
import { applyPatches, type PatchRun } from "./patch.ts";
import { refuse, type Warn } from "./report.ts";
import { typedSchema } from "./scalars.ts";
import { Schemas, typeOf } from "./schemas.ts";

/** What lasts for one generator. */
export interface Generation {
  readonly sources: Sources;
  readonly schemas: Schemas;
  readonly warn: Warn;
}

export function refuseInfinity(part: Traced<unknown>): void {
  if (typeof part.value === "number" && !Number.isFinite(part.value)) {
    refuse(
      part.place,
      `${formatPath(part.place.path)} is a number that Kubernetes cannot store`,
      "quote it, if it is text",
    );
  }
  for (const inner of [...part.items(), ...part.entries().map(([, entry]) => entry)]) refuseInfinity(inner);
}

/** A schema file can be megabytes, and be named by every manifest. */
export const objectsIn = oncePer((file: SourceFile): Traced<JsonObject>[] => {
  const objects = parseYaml(file, { schema: typedSchema }).map(
    (document) =>
      document.map() ??
      refuse(document.place, `${file.path} holds a list or a scalar`, "write one object in each document"),
  );
  if (/\.(inf|nan)\b/i.test(file.text)) objects.forEach(refuseInfinity);
  return objects;
});

/** `anywhere` allows a path outside the base directory. */
export function readSource(
  path: Traced<string>,
  sources: Sources,
  anywhere = false,
): { is: Source["is"]; objects: Traced<JsonObject>[] } {
  const source = sources.get(path.value);
  if (!source)
    refuse(
      path.place,
      `cannot find ${path.value}`,
      "paths are relative to the working directory, or to an element's folder",
    );
  if (source.outside && !anywhere) {
    refuse(
      path.place,
      `${path.value} is not below the base directory`,
      "move it into that directory, or one inside it",
    );
  }
  if (source.failure) refuse(path.place, `cannot read ${path.value}: ${source.failure.message}`, source.failure.hint);
  return { is: source.is, objects: source.files.flatMap(objectsIn) };
}

export function loadManifest(manifest: Manifest, run: Generation): Traced<JsonObject>[] {
  const path = manifest.at.at("path").with(manifest.path ?? "");
  const { is, objects } = readSource(path, run.sources);
  const patches = manifest.at.at("patches").items() as Traced<JsonObject>[];
  if (objects.length === 0 && (is === "file" || patches.length > 0)) {
    refuse(path.place, `${path.value} holds no object`, "add one, or remove this entry");
  }
  // Upstream's kustomize loads the built-in keys when it first meets a custom kind.
  if (is === "kustomization" && objects.some(({ value }) => !builtInKinds.has(typeOf(value)))) run.schemas.useBuiltIn();
  const schemaPath = manifest.at.text("openapi", "path");
  const schema = schemaPath?.value ? readSource(schemaPath, run.sources).objects[0]?.value : undefined;
  if (patches.length === 0) return objects;
  patches.forEach(refuseInfinity);
  if (schemaPath && schema) run.schemas.load(schemaPath.value, schema);
  else run.schemas.useBuiltIn();

  const [rename] = is === "file" && objects.length === 1 && patches.length === 1 ? patches : [];
  const targets = rename ? objects.map((object) => renamed(object, rename.value)) : objects;
  const patchRun = { path: path.value, patches, schemas: run.schemas, warn: run.warn };
  const patched = applyPatches(targets, patchRun);
  const alone = { ...patchRun, schemas: Schemas.alone(schemaPath?.value, schema), warn: () => {} };
  if (differs(patched, targets, alone)) warnOfLeak(path, targets, run);
  return patched;
}

function renamed(object: Traced<JsonObject>, patch: JsonObject): Traced<JsonObject> {
  if (!object.map("metadata")) return object;
  const given = ["name", "namespace"].map((key) => [key, textAt(patch, "metadata", key)]).filter(([, text]) => text);
  return object.with({
    ...object.value,
    metadata: { ...mapAt(object.value, "metadata"), ...Object.fromEntries(given) },
  });
}

function differs(
  patched: readonly Traced<JsonObject>[],
  targets: readonly Traced<JsonObject>[],
  run: PatchRun,
): boolean {
  const values = (objects: readonly Traced<JsonObject>[]): JsonObject[] => objects.map(({ value }) => value);
  try {
    return !isDeepStrictEqual(values(patched), values(applyPatches(targets, run)));
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

function warnOfLeak(path: Traced<string>, objects: readonly Traced<JsonObject>[], { schemas, warn }: Generation): void {
  const schemaFile = objects.map(({ value }) => schemas.fileFor(value)).find(Boolean);
  const [message, hint] = schemaFile
    ? [
        `${path.value} is patched with the schema ${schemaFile}, which carries over from an earlier manifest`,
        "name that schema in this entry's openapi.path too, or move the entry to a generator of its own",
      ]
    : [
        `lists in ${path.value} are replaced whole: the first patched manifest's openapi schema switched off the built-in merge keys`,
        "put a patched manifest without openapi before it",
      ];
  warn("schema-carries-over", path.place, message, hint);
}
