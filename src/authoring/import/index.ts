import { existsSync } from "node:fs";
import { InputError, UserError } from "../../base/errors.ts";
import type { Finding } from "../../base/finding.ts";
import type { JsonObject } from "../../base/json.ts";
import { joinWords } from "../../base/words.ts";
import { objectName } from "../../formats/fields.ts";
import { nameMistakes } from "../../formats/identity.ts";
import { readFleet } from "../../formats/read-fleet.ts";
import { problem } from "../../formats/rules.ts";
import { isDnsLabel } from "../../kube/names.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Inventory } from "../../model/inventory.ts";
import { byEngine } from "../../model/traits.ts";
import { emitDocuments, emitYaml } from "../../repo/emit.ts";
import { importHosted } from "./hosted.ts";
import { type Imported, ifAbsent, type RepositoryFile, unlessEmpty } from "./imported.ts";
import { inheritedSettings, mistakesIn } from "./read-back.ts";
import { importSite } from "./site.ts";
import { locateSource, readSourceClusters } from "./source.ts";
import { type NewFile, privateFolder, writeImport } from "./write.ts";

export interface ImportRequest {
  readonly source: string;
  readonly directory: string;
  readonly hub?: string;
}

export interface ImportResult {
  readonly clusters: readonly string[];
  /** To commit. These and the paths below are relative to the repository. */
  readonly files: readonly string[];
  /** To apply to the hub. Git ignores them. */
  readonly secretFiles: readonly string[];
  /** Set when the source was in fleet/, where it would have described its clusters a second time. */
  readonly moved?: { readonly from: string; readonly to: string };
  /** Set when the repository had no hub, and was given one of this name. */
  readonly newHub?: string;
  readonly findings: readonly Finding[];
}

/** Writes all of the files or none. Throws UserError. */
export function importClusters(request: ImportRequest): ImportResult {
  const { directory } = request;
  const source = locateSource(request.source, directory);
  const { clusters, inventories = [], broken = [], findings = [] } = readSourceClusters(source.location);
  if (broken.length > 0) throw new InputError(broken.flatMap((entry) => entry.findings));
  const existing = existsSync(directory) ? readFleet({ directory }) : undefined;
  const hubs = hubNames(existing);
  const imports = clusters.map((cluster) => {
    refuseTaken(cluster, existing, source.inFleet);
    const hub = chooseHub(cluster, request.hub, hubs);
    const own = inventories.filter((inventory) => inventory.cluster?.value === cluster.name.value);
    return { cluster, hub, ...importInstall(cluster, own, hub) };
  });

  const newHubs = [...new Set(imports.map(({ hub }) => hub))].filter((hub) => !hubs.includes(hub));
  const described = imports.flatMap(({ cluster, hub, install, inventoryFiles }) => [
    ...inventoryFiles,
    { path: `fleet/${cluster.name.value}.yaml`, content: fleetFile(cluster, hub, install), name: cluster.name },
  ]);
  refuseBadPaths(described);
  const files: NewFile[] = [
    ...newHubs.map((hub) => ({ path: `fleet/hubs/${hub}.yaml`, text: "revision: HEAD\n" })),
    ...described.map(({ path, content }) => ({ path, text: emitYaml(content) })),
  ];
  const secretFiles = imports.flatMap(({ cluster, secrets }) => secretFile(cluster.name.value, secrets) ?? []);
  const paths = files.map(({ path }) => path);
  const moved = writeImport(directory, { files, secretFiles, retire: source.inFleet }, () =>
    mistakesIn(directory, paths),
  );
  return {
    clusters: clusters.map(({ name }) => name.value),
    files: paths,
    secretFiles: secretFiles.map(({ path }) => path),
    moved,
    newHub: newHubs[0],
    findings: [
      ...findings,
      ...imports.flatMap(({ leftBehind }) => leftBehind),
      ...inheritedSettings(directory, clusters),
    ],
  };
}

function importInstall(cluster: Cluster, inventories: readonly Inventory[], hub: string): Imported {
  const { install } = cluster;
  const nothing: Imported = { inventoryFiles: [], secrets: [], leftBehind: [] };
  if (!install) return nothing;
  return byEngine(install, {
    hypershift: (hosted) => importHosted(cluster, hosted, inventories, hub),
    siteconfig: (site) => importSite(cluster, site),
    // Only a fleet file can name these engines, and that needs no import.
    hive: () => nothing,
    assisted: () => nothing,
  });
}

function fleetFile(cluster: Cluster, hub: string, install: JsonObject | undefined): JsonObject {
  return {
    revision: "HEAD",
    hub,
    state: ifAbsent(cluster),
    version: cluster.version?.value,
    channel: cluster.channel?.value,
    labels: unlessEmpty(cluster.labels.value),
    gitops: cluster.gitops?.value,
    paused: cluster.paused || undefined,
    protected: cluster.protected?.value,
    install,
  };
}

function secretFile(cluster: string, secrets: readonly KubeObject[]): NewFile | undefined {
  if (secrets.length === 0) return undefined;
  const namespaces = [...new Set(secrets.flatMap(({ metadata }) => metadata.namespace ?? []))];
  const objects = [
    ...namespaces.map((name) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name } })),
    ...secrets,
  ];
  return { path: `${privateFolder}/${cluster}.yaml`, text: emitDocuments(objects) };
}

function hubNames(fleet: Fleet | undefined): string[] {
  const broken = fleet?.broken.filter((entry) => entry.kind === "hub") ?? [];
  return [...(fleet?.hubs ?? []).map(({ name }) => name.value), ...broken.map(({ name }) => name)];
}

/** A fleet file without a hub is an imported cluster, which no hub builds, so there must always be one. */
function chooseHub({ hub: written }: Cluster, asked: string | undefined, hubs: readonly string[]): string {
  if (written && asked !== undefined && written.value !== asked) {
    throw new UserError(`the file belongs to the hub ${written.value}, not ${asked}; leave out --hub`);
  }
  const hub = written?.value ?? asked ?? (hubs.length > 1 ? undefined : (hubs[0] ?? "hub"));
  if (hub === undefined)
    throw new UserError(`the repository has several hubs; choose ${joinWords(hubs, "or")} with --hub`);
  if (!isDnsLabel(hub)) throw new UserError(`a hub's name must be a DNS label, and ${hub} is not`);
  if (hubs.length === 0 || hubs.includes(hub)) return hub;
  throw new UserError(`there is no fleet/hubs/${hub}.yaml; add it, or choose ${joinWords(hubs, "or")} with --hub`);
}

function refuseTaken({ name }: Cluster, fleet: Fleet | undefined, source: string | undefined): void {
  const mistakes = nameMistakes(name);
  if (mistakes.length > 0) throw new InputError(mistakes);
  const namesakes = [
    ...(fleet?.clusters.filter((cluster) => cluster.name.value === name.value) ?? []),
    ...(fleet?.broken.filter((entry) => entry.kind === "cluster" && entry.name === name.value) ?? []),
  ];
  const other = namesakes.find(({ file }) => source === undefined || !`${file.path}/`.startsWith(`${source}/`));
  if (other) throw new UserError(`${other.file.path} already describes the cluster ${name.value}; nothing was written`);
}

/** Names from the source become paths, so each must be a plain name, and used once. */
function refuseBadPaths(files: readonly RepositoryFile[]): void {
  const paths = new Set<string>();
  const findings = files.flatMap(({ path, name: { value, place } }) => {
    const isRepeated = paths.has(path);
    paths.add(path);
    if (isRepeated) return [problem("duplicate-name", place, `${value} would be a second ${path}`, "rename it")];
    if (objectName.safeParse(value).success) return [];
    return [
      problem("invalid-name", place, `${value} is not a valid name`, "use lower-case letters, digits and hyphens"),
    ];
  });
  if (findings.length > 0) throw new InputError(findings);
}
