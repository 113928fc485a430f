// Finds the clusters under fleet/, and hands each to the reader of its format.
import { posix } from "node:path";
import { InputError } from "../base/errors.ts";
import type { JsonObject } from "../base/json.ts";
import { type SourceFile, wholeFile } from "../base/place.ts";
import { Traced } from "../base/traced.ts";
import type { Broken } from "../model/fleet.ts";
import type { Tree } from "../repo/tree.ts";
import { onlyMap, parseYaml } from "../repo/yaml.ts";
import { isClusterInstance } from "./cluster-instance/document.ts";
import { documentsInFolder, readClusterInstance } from "./cluster-instance/index.ts";
import { type FleetFileContext, layeredDay2, readFleetFile } from "./fleet-file/index.ts";
import { readInstallConfig } from "./install-config/index.ts";
import { attempt, type ClusterContext, type ClusterReading } from "./reading.ts";
import { problem } from "./rules.ts";

/** A file or a folder that describes a cluster. */
export interface ClusterSource {
  readonly path: string;
  /** Throws InputError. */
  readonly load: () => { readonly file: SourceFile; readonly documents: readonly Traced[] };
}

export type Format = "fleet-file" | "install-config" | "cluster-instance";

export function isYamlPath(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}

export function stemOf(path: string): string {
  return posix.basename(path).replace(/\.ya?ml$/i, "");
}

export function nameOfFile(file: SourceFile): Traced<string> {
  return new Traced(stemOf(file.path), () => wholeFile(file));
}

export function fileSource(path: string, read: () => SourceFile): ClusterSource {
  return {
    path,
    load() {
      const file = read();
      return { file, documents: parseYaml(file) };
    },
  };
}

export function folderSource(tree: Tree, folder: string, path = folder): ClusterSource {
  return {
    path,
    load() {
      const documents = documentsInFolder(tree, folder);
      const instance = documents.find(isClusterInstance);
      if (instance) return { file: instance.place.file, documents };
      const hint = "add the ClusterInstance's file to the folder, and to its kustomization if it has one";
      throw new InputError([
        problem("missing-key", wholeFile({ path, text: "" }), "the folder gives no ClusterInstance", hint),
      ]);
    },
  };
}

/** The YAML files directly in fleet/, and the folders there that hold a ClusterInstance. */
export function clusterSources(tree: Tree): ClusterSource[] {
  const paths = tree.list("fleet").filter((path) => isYamlPath(path) && !path.startsWith("fleet/hubs/"));
  tree.prefetch(paths);
  const isDirect = (path: string): boolean => path.lastIndexOf("/") === "fleet".length;
  const files = paths.filter((path) => isDirect(path) && stemOf(path) !== "kustomization");
  const holdsInstance = (path: string): boolean =>
    /\bkind["']?: *["']?ClusterInstance\b/.test(attempt(() => tree.read(path)).value?.text ?? "");
  const folders = new Set(
    paths.filter((path) => !isDirect(path) && holdsInstance(path)).map((path) => posix.dirname(path)),
  );
  const isNested = (folder: string): boolean =>
    folder !== "fleet" && (folders.has(posix.dirname(folder)) || isNested(posix.dirname(folder)));
  return [
    ...files.map((path) => fileSource(path, () => tree.read(path))),
    ...[...folders].filter((folder) => !isNested(folder)).map((folder) => folderSource(tree, folder)),
  ];
}

const installConfigKeys = ["apiVersion", "metadata", "hypershift", "compute", "controlPlane", "pullSecret"];

export function formatOf(documents: readonly Traced[]): Format {
  if (documents.some(isClusterInstance)) return "cluster-instance";
  const keys = documents[0]?.map()?.value ?? {};
  const isInstallConfig = installConfigKeys.some((key) => key in keys) && !("install" in keys) && !("revision" in keys);
  return isInstallConfig ? "install-config" : "fleet-file";
}

export function readSource(source: ClusterSource, context: FleetFileContext): ClusterReading | Broken {
  const { value: loaded, findings } = attempt(source.load);
  if (!loaded)
    return {
      kind: "cluster",
      name: stemOf(source.path),
      file: findings[0]?.at.file ?? { path: source.path, text: "" },
      findings,
    };
  const { file, documents } = loaded;
  const reading = attempt(() => readDocuments(file, documents, context));
  return (
    reading.value ?? { kind: "cluster", ...identify(stemOf(source.path), documents), file, findings: reading.findings }
  );
}

function readDocuments(file: SourceFile, documents: readonly Traced[], context: FleetFileContext): ClusterReading {
  const format = formatOf(documents);
  const shared: ClusterContext = { day2: (name, own, state) => layeredDay2(name.value, own, state, context.layers) };
  if (format === "cluster-instance") return readClusterInstance(documents, shared);
  refuseOtherKinds(documents);
  const document = onlyMap(file, documents);
  return format === "install-config"
    ? readInstallConfig(document, shared)
    : readFleetFile(nameOfFile(file), document, context);
}

function refuseOtherKinds(documents: readonly Traced[]): void {
  const kinds = documents.flatMap((document) => (document.text("apiVersion") && document.text("kind")) || []);
  const importable = kinds.find(({ value }) => ["SiteConfig", "HostedCluster", "ClusterDeployment"].includes(value));
  const kind = importable ?? kinds[0];
  if (!kind || kind.value === "InstallConfig") return;
  const hint = importable
    ? "convert it with slipway import"
    : "move it out of fleet/, or into the file or folder of its ClusterInstance";
  const message = `a ${kind.value} is not a fleet file, an install-config or a ClusterInstance`;
  throw new InputError([problem("invalid-value", kind.place, message, hint)]);
}

/** Which cluster a faulty file is about, so that the cluster is not taken for an abandoned one. */
export function identify(
  stem: string,
  documents: readonly Traced[],
): { name: string; hub?: string; values?: Traced<JsonObject> } {
  const format = formatOf(documents);
  const values = (documents.find(isClusterInstance) ?? documents[0])?.map();
  const named =
    format === "fleet-file" ? undefined : (values?.text("spec", "clusterName") ?? values?.text("metadata", "name"));
  const hub = values?.text("hub") ?? values?.text("metadata", "annotations", "slipway.dev/hub");
  const isCluster = format === "cluster-instance" || !values?.text("kind");
  return { name: (isCluster && named?.value) || stem, hub: hub?.value, values };
}
