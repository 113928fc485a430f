import { isMap, type JsonObject, listAt, mapAt, textAt, valueAt } from "../../base/json.ts";
import { builtInKinds } from "./built-in-schemas.ts";

export function typeOf(object: unknown): string {
  return `${textAt(object, "apiVersion")} ${textAt(object, "kind")}`;
}

/** The keys that a list's items are merged by; undefined for a list that a patch replaces. */
export function mergeKeys(schema: JsonObject | undefined): string[] | undefined {
  if (!textAt(schema, "x-kubernetes-patch-strategy")?.split(",").includes("merge")) return undefined;
  const keys = schema?.["x-kubernetes-list-map-keys"] ?? schema?.["x-kubernetes-patch-merge-key"];
  return [keys].flat().filter((key) => typeof key === "string");
}

/** The OpenAPI schemas in force. Upstream keeps them for a whole run, and so each patch depends on earlier ones. */
export class Schemas {
  readonly #definitions = new Map<string, JsonObject>();
  readonly #kinds = new Map<string, { readonly schema: JsonObject; readonly path: string }>();
  /** Settled by whichever comes first: a patch with a schema of its own, or one without. */
  #builtIn: boolean | undefined;

  /** The same schemas as a run would have that patched only this one manifest, built-in keys included. */
  static alone(path?: string, document?: JsonObject): Schemas {
    const schemas = new Schemas();
    schemas.useBuiltIn();
    if (path && document) schemas.load(path, document);
    return schemas;
  }

  useBuiltIn(): void {
    this.#builtIn ??= true;
  }

  load(path: string, document: JsonObject): void {
    this.#builtIn ??= false;
    for (const [name, schema] of Object.entries(mapAt(document, "definitions"))) {
      if (!isMap(schema)) continue;
      this.#definitions.set(`#/definitions/${name}`, schema);
      for (const type of listAt(schema, "x-kubernetes-group-version-kind")) {
        const apiVersion = [textAt(type, "group"), textAt(type, "version")].filter(Boolean).join("/");
        this.#kinds.set(`${apiVersion} ${textAt(type, "kind")}`, { schema, path });
      }
    }
  }

  /** The file that describes this object's kind, if one does. */
  fileFor(object: unknown): string | undefined {
    return this.#kinds.get(typeOf(object))?.path;
  }

  forObject(object: unknown): JsonObject | undefined {
    const type = typeOf(object);
    return this.#kinds.get(type)?.schema ?? (this.#builtIn ? builtInKinds.get(type)?.schema : undefined);
  }

  forField(schema: JsonObject | undefined, name: string): JsonObject | undefined {
    return this.#resolve(valueAt(schema, ["properties", name]) ?? schema?.additionalProperties);
  }

  forItems(schema: JsonObject | undefined): JsonObject | undefined {
    return schema?.type === "array" ? this.#resolve(schema.items) : undefined;
  }

  #resolve(schema: unknown, hops = 0): JsonObject | undefined {
    if (!isMap(schema) || hops > this.#definitions.size) return undefined;
    return typeof schema.$ref === "string" ? this.#resolve(this.#definitions.get(schema.$ref), hops + 1) : schema;
  }
}
