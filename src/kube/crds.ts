// Folders of CustomResourceDefinitions: upstream's YAML, or the JSON that `slipway hub crds` writes.
import { readdirSync, statSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { UserError } from "../base/errors.ts";
import { isList, isMap, type Json, type JsonObject, listAt, mapAt, textAt } from "../base/json.ts";
import { readDocuments } from "./documents.ts";
import { CustomResourceDefinition, type Kind, knownKinds } from "./kinds.ts";
import { groupOf, type KindRef, type KubeObject, kindKey } from "./object.ts";

/** Reads a file only when a kind that it may hold is asked for. */
export class CrdFolder {
  readonly files: readonly string[];
  private readonly unread: Set<string>;
  private readonly found = new Map<string, KubeObject>();
  /** The files that are named `<plural>.<group>` after a kind in our table, and so hold that kind. */
  private readonly named = new Map<string, string>();

  constructor(readonly directory: string) {
    if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
      throw new UserError(`${directory} is not a folder of CRDs; \`slipway hub crds\` writes one`);
    }
    const names = readdirSync(directory, { recursive: true, encoding: "utf8" });
    const files = names.filter((name) => /\.(json|ya?ml)$/i.test(name) && !/(^|[/\\])\./.test(name)).sort();
    this.files = files.map((name) => join(directory, name));
    this.unread = new Set(this.files);
    const keys = new Map(knownKinds().map((kind) => [crdName(kind), kindKey(kind)]));
    for (const file of this.unread) {
      const key = keys.get(basename(file, extname(file)));
      if (key) this.named.set(file, key);
    }
  }

  /** It differs once a file has been changed, added or removed. */
  stamp(): string {
    const stamps = this.files.map((file) => {
      const stats = statSync(file, { throwIfNoEntry: false });
      return [resolve(file), stats?.ino, stats?.size, stats?.ctimeMs];
    });
    return stamps.join("\0");
  }

  find(kind: KindRef): KubeObject | undefined {
    const key = kindKey(kind);
    // First the file that is named after it, then those whose names say nothing.
    for (const namedAfter of [key, undefined]) {
      for (const file of this.unread) {
        if (this.found.has(key)) break;
        if (this.named.get(file) === namedAfter) this.read(file);
      }
    }
    return this.found.get(key);
  }

  all(): KubeObject[] {
    for (const file of this.unread) this.read(file);
    return [...this.found.values()];
  }

  private read(file: string): void {
    const documents = readDocuments(file, "CRD file");
    for (const object of documents.flatMap((document) => [document, ...listAt(document, "items")])) {
      if (textAt(object, "kind") !== CustomResourceDefinition.kind) continue;
      const kind = definedKind(object);
      if (!kind) throw new UserError(`${file} holds a CRD with no group, kind or version; is the file cut off?`);
      if (!this.found.has(kindKey(kind))) this.found.set(kindKey(kind), object as KubeObject);
    }
    this.unread.delete(file);
  }
}

export function crdName(kind: Kind): string {
  return `${kind.plural}.${groupOf(kind)}`;
}

/** The kind that a CRD defines, at a version that it serves. */
export function definedKind(crd: Json): KindRef | undefined {
  const group = textAt(crd, "spec", "group");
  const kind = textAt(crd, "spec", "names", "kind");
  const versions = listAt(crd, "spec", "versions").filter(isMap);
  const version = textAt(versions.find((entry) => entry.served) ?? versions[0], "name");
  return group && kind && version ? { apiVersion: `${group}/${version}`, kind } : undefined;
}

/** Only what decides how objects are validated and served: no descriptions, no status and no conversion webhook. */
export function compactCrd(crd: KubeObject): KubeObject {
  const { conversion: _, ...spec } = mapAt(crd, "spec");
  const versions = listAt(spec, "versions")
    .filter(isMap)
    .map((version) => ({
      ...version,
      schema: { openAPIV3Schema: compactSchema(mapAt(version, "schema", "openAPIV3Schema")) },
    }));
  const approval = crd.metadata.annotations?.["api-approved.kubernetes.io"];
  const annotations = approval ? { "api-approved.kubernetes.io": approval } : undefined;
  const { apiVersion, kind } = CustomResourceDefinition;
  // The policy framework reads a label on a CRD to learn that its kind is a policy template.
  const { name, labels } = crd.metadata;
  return { apiVersion, kind, metadata: { name, labels, annotations }, spec: { ...spec, versions } };
}

const nestedSchemas = ["items", "additionalProperties", "allOf", "anyOf", "oneOf", "not"];

/** Follows the schema's structure, because a property or a default may itself be named `description`. */
function compactSchema(schema: Json | undefined): Json | undefined {
  if (isList(schema)) return schema.map((entry) => compactSchema(entry) ?? null);
  if (!isMap(schema)) return schema;
  const { description: _, ...kept }: Record<string, Json | undefined> = schema;
  for (const keyword of nestedSchemas) if (keyword in kept) kept[keyword] = compactSchema(kept[keyword]);
  if (isMap(kept.properties)) kept.properties = compactProperties(kept.properties);
  return kept;
}

function compactProperties(properties: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(properties).map(([name, schema]) => [name, compactSchema(schema)]));
}
