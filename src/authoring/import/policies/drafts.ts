// Elements before they have their folders: one for each generator's file, and one for each namespace's other objects.
import { posix } from "node:path";
import { groupBy } from "../../../base/collections.ts";
import { InputError } from "../../../base/errors.ts";
import type { Finding } from "../../../base/finding.ts";
import { type JsonObject, jsonEqual } from "../../../base/json.ts";
import type { SourceFile } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { contentFindings } from "../../../compile/day2/contents.ts";
import { stemOf } from "../../../formats/cluster-sources.ts";
import { readGenerator } from "../../../formats/element/plain.ts";
import { problem } from "../../../formats/rules.ts";
import { asHubObject, isElementKind, runGenerator } from "../../../generators/plain.ts";
import { typedSchema } from "../../../generators/policy-generator/scalars.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { emitDocuments } from "../../../repo/emit.ts";
import { parseYaml } from "../../../repo/yaml.ts";
import type { Source } from "../source-kind.ts";
import { recordingFolder } from "./generator-files.ts";
import { type Listed, transformed } from "./kustomizations.ts";

export interface Draft {
  /** The name that it would like. */
  readonly name: string;
  readonly listing: { readonly generators?: readonly string[]; readonly resources?: readonly string[] };
  /** By their paths in the element. */
  readonly files: ReadonlyMap<string, SourceFile>;
  readonly objects: readonly Traced<KubeObject>[];
  readonly secrets: readonly KubeObject[];
  readonly findings: readonly Finding[];
}

export function nameOfGenerator({ document }: Listed): string {
  return document.text("metadata", "name")?.value || stemOf(document.place.file.path);
}

/** Slipway gives these names a meaning in an element's folder. */
function fileNameFor(path: string, taken: ReadonlyMap<string, unknown>): string {
  const name = posix.basename(path);
  const isTaken = taken.has(name) || /^(Chart|element|policy-generator|kustomization)\.ya?ml$/.test(name);
  return isTaken ? fileNameFor(`imported-${name}`, taken) : name;
}

/** From the generators of one file. Throws InputError. */
export function generatorDraft(first: Listed, all: readonly Listed[], source: Source): Draft {
  if (first.obstacles.length > 0) throw new InputError(first.obstacles);
  const { folder, used } = recordingFolder(source, first.folder);
  const generated = all.map(({ document }) => runGenerator(readGenerator(document, folder)));
  const objects = generated.flatMap((part) => part.objects.map((object) => asHubObject(object)));
  refuseSecrets(objects, [first.document.place.file, ...used.values()]);
  const { namespace } = first;
  const moved = objects.find(({ value }) => namespace && value.metadata.namespace !== namespace.value);
  if (namespace && moved) {
    const message = `kustomize moves ${moved.value.kind} ${moved.value.metadata.name} to ${namespace.value}`;
    throw new InputError([problem("invalid-value", namespace.place, message, "write that namespace in the generator")]);
  }
  const { file } = first.document.place;
  const path = fileNameFor(file.path, used);
  const documents = all.map(({ document }) => document);
  return {
    name: nameOfGenerator(first),
    listing: { generators: [path] },
    files: new Map([[path, copyOf(file, documents)], ...used]),
    objects,
    secrets: [],
    findings: generated.flatMap(({ warnings }) => warnings),
  };
}

/** `check` would stop the element, and by then its secrets would be in a second repository. */
function refuseSecrets(objects: readonly Traced<KubeObject>[], files?: readonly SourceFile[]): void {
  const secrets = contentFindings(objects, files).filter(({ rule }) => rule === "inline-secret");
  if (secrets.length > 0) throw new InputError(secrets);
}

/** The file as it is, comments and all, unless these are only some of its documents, or have been changed. */
function copyOf(file: SourceFile, documents: readonly Traced[]): SourceFile {
  const values = (all: readonly Traced[]): JsonObject[] => all.map(({ value }) => value as JsonObject);
  const isWhole = jsonEqual(values(parseYaml(file, { schema: typedSchema })), values(documents));
  return isWhole ? file : { ...file, text: emitDocuments(values(documents)) };
}

const kindOf = (document: Traced): string | undefined => document.text("kind")?.value;

export function namespaceOf(document: Traced): string {
  return document.text("metadata", kindOf(document) === "Namespace" ? "name" : "namespace")?.value ?? "";
}

/** The resources that belong with the Policies. The rest may be a cluster's, or the hub's own configuration. */
export function companionsOf(resources: readonly Listed[], generated: readonly Traced<unknown>[]): Listed[] {
  const policies = [...generated, ...resources.map(transformed)].filter(
    (each) => each.text("kind")?.value === "Policy",
  );
  const namespaces = new Set(policies.map((policy) => policy.text("metadata", "namespace")?.value));
  const text = policies.map(({ value }) => emitDocuments([value as JsonObject])).join("");
  const templates = (text.match(/\{\{-?hub[^]*?hub-?\}\}/g) ?? []).join(" ").split(/[^-.\w]+/);
  const isRead = (document: Traced): boolean =>
    kindOf(document) === "ConfigMap" && templates.includes(document.text("metadata", "name")?.value ?? "");
  const candidates = resources.filter(({ document }) => isElementKind(document) || kindOf(document) === "Secret");
  const files = new Set(
    candidates
      .filter((each) => namespaces.has(namespaceOf(transformed(each))) || isRead(each.document))
      .map(({ document }) => document.place.file.path),
  );
  return candidates.filter(
    (each) =>
      namespaces.has(namespaceOf(transformed(each))) ||
      isRead(each.document) ||
      (files.has(each.document.place.file.path) &&
        /^(Namespace|ManagedClusterSetBinding)$/.test(kindOf(each.document) ?? "")),
  );
}

/** Throws InputError. */
export function namespaceDraft(namespace: string, listed: readonly Listed[]): Draft {
  const obstacles = [...new Set(listed.flatMap((each) => each.obstacles))];
  if (obstacles.length > 0) throw new InputError(obstacles);
  const documents = listed.map(transformed);
  const open = documents.filter((document) => kindOf(document) !== "Secret");
  const objects = open.map((document) => asHubObject(document));
  refuseSecrets(objects);
  const files = new Map<string, SourceFile>();
  for (const [file, own] of groupBy(open, ({ place }) => place.file))
    files.set(fileNameFor(file.path, files), copyOf(file, own));
  return {
    name: namespace,
    listing: { resources: [...files.keys()] },
    files,
    objects,
    secrets: documents.filter((document) => kindOf(document) === "Secret").map(({ value }) => value as KubeObject),
    findings: [],
  };
}
