// The part of kustomize that ZTP folders use. Anything more is refused, since ignoring it would build another cluster.

import { posix } from "node:path";
import * as z from "zod";
import { InputError } from "../../base/errors.ts";
import { keyOf } from "../../base/place.ts";
import { compose, overlay, type Traced } from "../../base/traced.ts";
import { knownKind } from "../../kube/kinds.ts";
import type { Tree } from "../../repo/tree.ts";
import { parseYaml, parseYamlMap } from "../../repo/yaml.ts";
import { problem } from "../rules.ts";
import { validated } from "../validate.ts";
import { pruned } from "../values.ts";

const texts = z.array(z.string()).optional();
const textMap = z.record(z.string(), z.string()).optional();

// A ClusterInstance names its ConfigMaps literally, so they never get a suffix, whatever this option says.
const options = z
  .strictObject({ disableNameSuffixHash: z.boolean().optional(), labels: textMap, annotations: textMap })
  .optional();

const generator = z.strictObject({
  name: z.string(),
  namespace: z.string().optional(),
  files: texts,
  literals: texts,
  options,
});

const kustomizationSchema = z.strictObject({
  apiVersion: z.string().optional(),
  kind: z.string().optional(),
  metadata: z.unknown().optional(),
  namespace: z.string().optional(),
  resources: texts,
  configMapGenerator: z.array(generator).optional(),
  generatorOptions: options,
});

type Kustomization = z.infer<typeof kustomizationSchema>;

const unsupported = `bases commonAnnotations commonLabels components generators helmCharts images labels namePrefix
  nameSuffix patches patchesJson6902 patchesStrategicMerge replacements secretGenerator transformers`.split(/\s+/);

export function kustomizationIn(tree: Tree, folder: string): string | undefined {
  const names = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
  return names.map((name) => posix.join(folder, name)).find((path) => tree.has(path));
}

/** What a folder's kustomization gives or, without one, the documents of its own YAML files. Throws InputError. */
export function documentsInFolder(tree: Tree, folder: string): Traced[] {
  const path = kustomizationIn(tree, folder);
  if (path) return build(tree, path, new Set([path]));
  return tree
    .list(folder)
    .filter((file) => /\.ya?ml$/.test(file) && posix.dirname(file) === posix.normalize(folder))
    .flatMap((file) => parseYaml(tree.read(file)));
}

function build(tree: Tree, path: string, seen: Set<string>): Traced[] {
  const kustomization = readKustomization(tree, path);
  const folder = posix.dirname(path);
  const resources = kustomization.get("resources").items();
  const documents = [
    ...resources.flatMap((resource) => resourceDocuments(tree, posix.join(folder, resource.value), resource, seen)),
    ...generatedConfigMaps(tree, folder, kustomization),
  ];
  const namespace = kustomization.text("namespace");
  return namespace ? documents.map((document) => movedTo(namespace, document)) : documents;
}

function readKustomization(tree: Tree, path: string): Traced<Kustomization> {
  const document = pruned(parseYamlMap(tree.read(path)));
  const isUsed = ([key, { value }]: [string, Traced]): boolean =>
    unsupported.includes(key) && !(Array.isArray(value) && value.length === 0);
  const used = document.entries().filter(isUsed);
  const hint = "commit the output of kustomize build as one file; for a SiteConfig, run slipway import on its file";
  if (used.length > 0) {
    throw new InputError(
      used.map(([key, part]) => problem("unknown-key", keyOf(part), `Slipway does not run kustomize's ${key}`, hint)),
    );
  }
  const rest = document.entries().filter(([key]) => !unsupported.includes(key));
  return validated(
    kustomizationSchema,
    document.with(Object.fromEntries(rest.map(([key, { value }]) => [key, value]))),
  );
}

function resourceDocuments(tree: Tree, path: string, entry: Traced<string>, seen: Set<string>): Traced[] {
  const nested = path.startsWith("../") ? undefined : kustomizationIn(tree, path);
  const file = nested ?? existing(tree, path, entry);
  if (seen.has(file)) {
    throw new InputError([problem("duplicate-name", entry.place, `${file} is already included`, "list it only once")]);
  }
  seen.add(file);
  return nested ? build(tree, nested, seen) : parseYaml(tree.read(file));
}

function existing(tree: Tree, path: string, entry: Traced<string>): string {
  if (!path.startsWith("../") && tree.has(path)) return path;
  const hint = "name a file in the repository, relative to this kustomization";
  throw new InputError([problem("unreadable-file", entry.place, `there is no file ${path}`, hint)]);
}

/** Throws InputError. */
export function generatedConfigMaps(tree: Tree, folder: string, kustomization: Traced<unknown>): Traced[] {
  const schema = z.object(kustomizationSchema.shape).pick({ configMapGenerator: true, generatorOptions: true });
  const given = validated(schema, pruned(kustomization));
  const entries = given.get("configMapGenerator").items();
  return entries.map((entry) => configMap(tree, folder, entry, given.get("generatorOptions")));
}

function configMap(
  tree: Tree,
  folder: string,
  entry: Traced<z.infer<typeof generator>>,
  shared: Traced<Kustomization["generatorOptions"]>,
): Traced {
  const files = entry
    .get("files")
    .items()
    .map((file): [string, Traced<string>] => {
      const [, key, path = ""] = /^(?:([^=]*)=)?(.*)$/s.exec(file.value) ?? [];
      return [key ?? posix.basename(path), file.derive(tree.read(existing(tree, posix.join(folder, path), file)).text)];
    });
  const literals = entry
    .get("literals")
    .items()
    .map((literal): [string, Traced<string>] => {
      const [key = "", ...value] = literal.value.split("=");
      return [key, literal.derive(value.join("=").replace(/^(["'])(.*)\1$/s, "$2"))];
    });
  const data = new Map<string, Traced<string>>();
  for (const [key, value] of [...literals, ...files]) {
    const hint = "give one a key of its own, as in other.yaml=path";
    if (data.has(key))
      throw new InputError([problem("duplicate-key", value.place, `two entries are named ${key}`, hint)]);
    data.set(key, value);
  }
  const own = overlay(shared, entry.at("options"));
  return compose(entry, {
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: {
      name: entry.at("name"),
      namespace: entry.at("namespace"),
      labels: own.at("labels"),
      annotations: own.at("annotations"),
    },
    data: Object.fromEntries(data),
  });
}

function movedTo(namespace: Traced<string>, document: Traced): Traced {
  const kind = { apiVersion: document.text("apiVersion")?.value ?? "", kind: document.text("kind")?.value ?? "" };
  if (kind.kind !== "Namespace" && knownKind(kind)?.namespaced === false) return document;
  const metadata = kind.kind === "Namespace" ? { name: namespace } : { namespace };
  return document.with(overlay(document, compose(document, { metadata })).value);
}
