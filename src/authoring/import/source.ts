import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { InputError, UserError } from "../../base/errors.ts";
import { isList } from "../../base/json.ts";
import { placeKey, wholeFile } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { documentsAt, locate } from "../../formats/cluster-instance/source.ts";
import { formatOf } from "../../formats/cluster-sources.ts";
import { attempt } from "../../formats/reading.ts";
import { caution } from "../../formats/rules.ts";
import { readSourceFile, workingTree } from "../../repo/tree.ts";
import { parseYaml } from "../../repo/yaml.ts";
import type { Counted, Harvest, Source, SourceOptions } from "./source-kind.ts";

export interface ImportSource {
  readonly location: string;
  /** Its path in the repository, when it is one of the repository's own clusters. */
  readonly inFleet?: string;
}

/** A ClusterInstance in a folder under fleet/ stands for that whole folder, as it does when the fleet is read. */
export function locateSource(given: string, directory: string): ImportSource {
  const location = locate(given, directory);
  if (!existsSync(directory)) return { location };
  const path = relative(
    realpathSync(directory),
    join(realpathSync(dirname(resolve(location))), basename(resolve(location))),
  );
  const parts = path.split(sep);
  if (parts[0] !== "fleet") return { location };
  if (parts.length === 1) throw new UserError("import one file or folder of fleet/ at a time");
  if (parts.length === 2 || statSync(location).isDirectory()) return { location, inFleet: parts.join("/") };
  const isPartOfFolder = formatOf(documentsAt(location)) === "cluster-instance";
  return isPartOfFolder ? { location: dirname(location), inFleet: parts.slice(0, -1).join("/") } : { location };
}

/** With the files of a tree that do not parse, which a kind may still take. Throws InputError for a lone one. */
export function openSource(location: string, options: SourceOptions = {}): { source: Source; unread: Counted[] } {
  const isFile = !statSync(location).isDirectory();
  const real = isFile ? join(realpathSync(dirname(location)), basename(location)) : realpathSync(location);
  const root = rootAbove(real);
  const tree = workingTree(root);
  const named = relative(root, real).replaceAll(sep, "/");
  if (isFile) {
    const documents = parseYaml(readSourceFile(location, named)).flatMap(unpacked);
    return { source: { tree, root, named, isFile, paths: [named], documents, options }, unread: [] };
  }
  const paths = tree.list(named);
  const readings = paths
    .filter((path) => /\.(ya?ml|json)$/i.test(path))
    .map((path) => ({ path, ...attempt(() => parseYaml(tree.read(path))) }));
  return {
    source: {
      tree,
      root,
      named,
      isFile,
      paths,
      options,
      documents: readings.flatMap(({ value = [] }) => value.flatMap(unpacked)),
    },
    unread: readings.flatMap(({ path, value, findings }) => (value ? [] : { kind: "file", name: path, findings })),
  };
}

/** A kustomization may reach above its own folder: as far as the working directory, or the top of its checkout. */
function rootAbove(real: string): string {
  const here = realpathSync(".");
  if (relative(here, real).split(sep)[0] !== "..") return here;
  for (let folder = real; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, ".git"))) return folder;
  }
  return dirname(real);
}

export function unpacked(document: Traced): Traced[] {
  const items = document.at("items");
  const isObjectList = document.text("kind")?.value.endsWith("List") && isList(items.value);
  return isObjectList ? items.items().flatMap(unpacked) : [document];
}

/** A document is known by its place, so that a kind may read a file again, or change what it read. */
export function without(source: Source, taken: Harvest["taken"]): Source {
  const paths = new Set(taken.filter((part) => typeof part === "string"));
  const places = new Set(taken.flatMap((part) => (typeof part === "string" ? [] : placeKey(part.place))));
  const isTaken = (path: string): boolean =>
    paths.has(path) || (path !== "" && isTaken(path.slice(0, Math.max(0, path.lastIndexOf("/")))));
  const hasGone = (document: Traced): boolean =>
    isTaken(document.place.file.path) || places.has(placeKey(document.place)) || source.hasGone?.(document) === true;
  return {
    ...source,
    paths: source.paths.filter((path) => !isTaken(path)),
    documents: source.documents.filter((document) => !hasGone(document)),
    hasGone,
  };
}

/** The objects that no kind took. Other YAML, such as a pipeline's, is no part of a fleet. */
export function leftOver({ documents }: Source): Counted[] {
  return documents.flatMap((document) => {
    const kind = document.text("kind");
    if (!kind || !document.text("apiVersion") || /^kustomize\./.test(document.text("apiVersion")?.value ?? ""))
      return [];
    const name = document.text("metadata", "name")?.value ?? document.place.file.path;
    const message = `the ${kind.value} ${name} belongs to nothing that was imported`;
    const hint = "keep applying it as you do now, or add it to a cluster's install.manifests";
    return { kind: kind.value, name, findings: [caution("not-imported", kind.place, message, hint)] };
  });
}

export function nothingToImport({ named, isFile, documents }: Source): UserError {
  const kinds = "an install-config, a ClusterInstance, a SiteConfig, a policy generator or the objects of a cluster";
  if (!isFile) return new UserError(`nothing in ${named || "this folder"} is ${kinds}`);
  const [first] = documents;
  const isFleetFile = first !== undefined && !first.text("kind");
  const hint = isFleetFile
    ? "a fleet file needs no import: put it in fleet/"
    : "name the folder that holds the cluster";
  const at = wholeFile(first?.place.file ?? { path: named, text: "" });
  return new InputError([{ rule: "invalid-value", severity: "error", at, message: `this is not ${kinds}`, hint }]);
}
