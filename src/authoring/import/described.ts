// The formats that Slipway also reads as they are: install-configs for hosted clusters, ClusterInstances, and SiteConfigs.
import { statSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import { groupBy } from "../../base/collections.ts";
import { InputError } from "../../base/errors.ts";
import type { Finding } from "../../base/finding.ts";
import type { JsonObject } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { isClusterInstance } from "../../formats/cluster-instance/document.ts";
import { documentsInFolder, readClusterInstance } from "../../formats/cluster-instance/index.ts";
import { formatOf } from "../../formats/cluster-sources.ts";
import { objectName } from "../../formats/fields.ts";
import { day2Of } from "../../formats/fleet-file/day2.ts";
import { nameMistakes } from "../../formats/identity.ts";
import { readInstallConfig } from "../../formats/install-config/index.ts";
import { attempt, type ClusterContext, type ClusterReading } from "../../formats/reading.ts";
import { problem } from "../../formats/rules.ts";
import { convertSiteConfig, isSiteConfig } from "../../formats/site-config/convert.ts";
import { extraManifests } from "../../formats/site-config/extra-manifests.ts";
import { without } from "../../formats/values.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Inventory } from "../../model/inventory.ts";
import { byEngine } from "../../model/traits.ts";
import { emitYaml } from "../../repo/emit.ts";
import { type Tree, workingTree } from "../../repo/tree.ts";
import { onlyMap } from "../../repo/yaml.ts";
import { importHosted } from "./hosted.ts";
import { type Imported, ifAbsent, type RepositoryFile, secretFiles, unlessEmpty } from "./imported.ts";
import { importSite } from "./site.ts";
import { packedFiles, withTextLabels } from "./site-folder.ts";
import { unpacked } from "./source.ts";
import type { Arrival, Counted, Destination, Harvest, Source } from "./source-kind.ts";

/** A file or a folder that is read as one. */
interface Unit {
  readonly path: string;
  readonly documents: readonly Traced[];
  /** Throws InputError. */
  readonly read: () => { readonly reading: ClusterReading; readonly used?: readonly (string | Traced)[] };
}

/** The imported files read the layers themselves, so nothing of a layer is copied into them. */
const withoutLayers: ClusterContext = { day2: (_name, own) => day2Of(without(own), { installs: false }) };

export function describedClusters(source: Source, destination: Destination): Harvest {
  const arrivals: Arrival[] = [];
  const leftBehind: Counted[] = [];
  const findings: Finding[] = [];
  const taken: (string | Traced)[] = [];
  for (const unit of unitsIn(source)) {
    const { value, findings: mistakes } = attempt(unit.read);
    taken.push(...unit.documents, ...(value?.used ?? []));
    if (!value) leftBehind.push({ kind: "cluster", name: unit.path, findings: mistakes });
    const { clusters = [], inventories = [], broken = [], findings: remarks = [] } = value?.reading ?? {};
    findings.push(...remarks);
    leftBehind.push(...broken);
    for (const cluster of clusters) {
      const own = inventories.filter((inventory) => inventory.cluster?.value === cluster.name.value);
      const { value: arrival, findings: refusals } = attempt(() => arrivalOf(cluster, own, destination));
      if (arrival) arrivals.push(arrival);
      else leftBehind.push({ kind: "cluster", name: cluster.name.value, findings: refusals });
    }
  }
  return { arrivals, leftBehind, findings, taken };
}

function unitsIn(source: Source): Unit[] {
  const files = [...groupBy(source.documents, ({ place }) => place.file.path)];
  const sites = files.filter(([, documents]) => documents.some(isSiteConfig));
  const instances = files.filter(([, documents]) => documents.some(isClusterInstance) && !documents.some(isSiteConfig));
  const folders = [...groupBy(instances, ([path]) => posix.dirname(path))];
  return [
    ...sites.map(([path, documents]): Unit => {
      return { path, documents, read: () => readSiteConfigs(source, path, documents) };
    }),
    ...folders.map(([folder, own]): Unit => {
      const documents = own.flatMap(([, inFile]) => inFile);
      return { path: source.isFile ? source.named : folder, documents, read: () => readFolder(source, folder) };
    }),
    ...files.flatMap(([path, documents]): Unit | [] => {
      const [first] = documents;
      if (!first || !isInstallConfig(first, source.isFile) || formatOf(documents) !== "install-config") return [];
      const read = (): ClusterReading => readInstallConfig(onlyMap(first.place.file, documents), withoutLayers);
      return { path, documents, read: () => ({ reading: read() }) };
    }),
  ];
}

/** In a tree, much other YAML has no kind either. */
function isInstallConfig(document: Traced, isNamed: boolean): boolean {
  const kind = document.text("kind")?.value;
  return kind === "InstallConfig" || (kind === undefined && (isNamed || document.map("hypershift") !== undefined));
}

function readFolder(source: Source, folder: string): ReturnType<Unit["read"]> {
  const all = source.isFile ? source.documents : documentsInFolder(source.tree, folder === "." ? "" : folder);
  // The folder may also hold another cluster's objects, which would otherwise pass for this one's manifests.
  const documents = all.flatMap(unpacked).filter((document) => !source.hasGone?.(document));
  const reading = readClusterInstance(documents.map(withTextLabels), withoutLayers);
  return { reading, used: [...documents, ...packedFiles(source, folder)] };
}

function readSiteConfigs(source: Source, path: string, documents: readonly Traced[]): ReturnType<Unit["read"]> {
  const conversions = documents.filter(isSiteConfig).map(convertSiteConfig);
  const used: string[] = [];
  const open = (folder: string): Tree | undefined => {
    const location = resolve(source.root, dirname(path), folder);
    if (!statSync(location, { throwIfNoEntry: false })?.isDirectory()) return undefined;
    used.push(posix.join(posix.dirname(path), folder, "."));
    return workingTree(location);
  };
  const clusters = conversions.flatMap((conversion) => conversion.clusters);
  const extras = clusters.map((cluster) => extraManifests(cluster.source, open));
  const converted = [
    ...clusters.map(({ instance }) => instance),
    ...documents.filter((document) => !isSiteConfig(document)),
    ...extras.map(({ configMap }) => configMap),
  ];
  const reading = readClusterInstance(converted, withoutLayers);
  const leftBehind = [...conversions, ...extras].flatMap((part) => part.leftBehind);
  return { reading: { ...reading, findings: [...leftBehind, ...(reading.findings ?? [])] }, used };
}

/** Throws InputError. */
function arrivalOf(cluster: Cluster, inventories: readonly Inventory[], destination: Destination): Arrival {
  const mistakes = nameMistakes(cluster.name);
  if (mistakes.length > 0) throw new InputError(mistakes);
  const name = cluster.name.value;
  const hub = destination.hubFor(cluster.hub);
  const { install, inventoryFiles, secrets, leftBehind } = importInstall(cluster, inventories, hub);
  const described = [
    ...inventoryFiles,
    { path: `fleet/${name}.yaml`, content: fleetFile(cluster, hub, install), name: cluster.name },
  ];
  refuseBadPaths(described);
  return {
    kind: "cluster",
    name,
    hub,
    files: described.map(({ path, content }) => ({ path, text: emitYaml(content) })),
    secretFiles: secretFiles(name, secrets),
    findings: leftBehind,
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

/** Names from the source become paths, so each must be a plain name, and used once. */
export function refuseBadPaths(files: readonly RepositoryFile[]): void {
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
