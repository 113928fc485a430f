import { posix } from "node:path";
import { sortedBy, uniqueBy } from "../base/collections.ts";
import type { Finding } from "../base/finding.ts";
import { LastResults } from "../base/remember.ts";
import type { Traced } from "../base/traced.ts";
import { atOnce, mapEach, type Work } from "../base/work.ts";
import type { Cluster } from "../model/cluster.ts";
import type { Broken, Fleet } from "../model/fleet.ts";
import type { Hub } from "../model/hub.ts";
import type { Inventory } from "../model/inventory.ts";
import { gitTree, type Tree, workingTree } from "../repo/tree.ts";
import { type ClusterSource, clusterSources, nameOfFile, readSource, stemOf } from "./cluster-sources.ts";
import { readReleases } from "./element/charts.ts";
import { readElements } from "./element/index.ts";
import { policyOf } from "./fleet-file/day2.ts";
import { hidesSettings, Layers, listedBy, type Pinning } from "./fleet-file/layers.ts";
import { readGraphs } from "./graphs.ts";
import { hubMistakes, hubPaths, readHubs } from "./hubs.ts";
import { nameMistakes, sift } from "./identity.ts";
import { readInventories } from "./inventory/index.ts";
import { type LoneFile, openLoneFile } from "./lone-file.ts";
import { forgetful, type Memo, type Parts } from "./memo.ts";
import type { Reading } from "./reading.ts";
import { hasRollouts, readRollouts } from "./rollout/index.ts";
import { routeMistakes } from "./route.ts";
import { problem } from "./rules.ts";
import { readSeeds } from "./seeds.ts";
import { type StrayLayer, strayLayers, unreadFiles } from "./unread.ts";

export interface FleetLocation extends Pinning {
  readonly directory: string;
  /** One file or folder, in place of all the repository's clusters. */
  readonly file?: string;
  /** Read the repository as it was at this Git revision. */
  readonly revision?: string;
}

/**
 * A faulty file ends up in `broken`. Throws UserError only when the directory, file or revision does not exist.
 * Readings that share a `memo` parse only what has changed, and give the same objects for the rest.
 */
export function readFleet({ directory, file, revision, ...pinning }: FleetLocation, memo?: Memo): Fleet {
  if (file !== undefined) {
    const lone = openLoneFile(directory, file, revision);
    const alone = readAlone(lone, pinning);
    return hasRollouts(lone.tree) ? withRollouts(alone, readTree(lone.directory, lone.tree), lone.tree) : alone;
  }
  if (revision !== undefined) return readTree(directory, gitTree(directory, revision), memo, { into: pinning.into });
  return readTree(directory, workingTree(directory), memo, pinning);
}

/** Without the rollouts, which take a reading of the whole repository. */
export function readAlone({ directory, tree, source }: LoneFile, pinning?: Pinning): Fleet {
  const layers = new Layers(directory, tree, forgetful, pinning);
  return atOnce(assemble(layers, tree, source ? [source] : [], true, forgetful));
}

/** `directory` is where Git is asked for the revisions that files are pinned to. */
export function readTree(directory: string, tree: Tree, memo?: Memo, pinning?: Pinning): Fleet {
  return atOnce(readingOfTree(directory, tree, memo, pinning));
}

export function readingOfTree(directory: string, tree: Tree, memo?: Memo, pinning?: Pinning): Work<Fleet> {
  const parts = memo ?? forgetful;
  const read = (files: Tree): Work<Fleet> =>
    assemble(new Layers(directory, files, parts, pinning), files, clusterSources(files), false, parts);
  return memo ? memo.reading(tree, read) : read(tree);
}

/** A file that is read by itself still takes its turn among the repository's clusters. */
function withRollouts(alone: Fleet, repository: Fleet, tree: Tree): Fleet {
  const clusters = uniqueBy([...alone.clusters, ...repository.clusters], ({ name }) => name.value);
  const broken = [...alone.broken, ...repository.broken].filter(({ kind }) => kind === "cluster");
  const rollouts = readRollouts(
    tree,
    sortedBy(clusters, ({ name }) => name.value),
    broken.map(({ name }) => name),
  );
  return { ...alone, rollouts: byName(rollouts), repository };
}

const nothing: Reading<never> = { items: [], broken: [], findings: [] };

const placements = new LastResults<object, object>();

function* assemble(
  layers: Layers,
  tree: Tree,
  sources: readonly ClusterSource[],
  lone: boolean,
  memo: Parts,
): Work<Fleet> {
  const hubFiles = hubPaths(tree);
  const hubNames = [...new Set(hubFiles.map(stemOf))];
  const hubsRead = memo.part(["hubs", ...hubFiles].join("\0"), () => readHubs(tree, hubFiles, layers));
  const onlyHub = hubNames.length === 1 ? (hubsRead.items[0]?.name ?? nameOfBroken(hubsRead)) : undefined;
  const placed = <T extends { readonly hub?: Traced<string> }>(item: T): T =>
    item.hub || !onlyHub ? item : (placements.of(item, [onlyHub], () => ({ ...item, hub: onlyHub })) as T);
  const unplaced = ({ hub, name }: Cluster | Inventory): Finding[] => (lone ? [] : hubMistakes(hub, name, hubNames));

  const stocked = yield* readInventories(tree, memo);
  const namespaces = new Map(stocked.items.map(({ name, namespace }) => [name.value, namespace.value]));
  const inventoryNamespace = memo.question("namespace", (name) => namespaces.get(name));
  const results = yield* mapEach(sources, (source) =>
    memo.part(source.path, () => readSource(source, { layers, lone, inventoryNamespace })),
  );
  const readings = results.flatMap((result) => ("kind" in result ? [] : [result]));
  const faulty = results.flatMap((result) => ("kind" in result ? [result] : (result.broken ?? [])));
  const named = [...hubsRead.items, ...readings.flatMap((reading) => reading.clusters)];
  const strays = lone ? [] : strayLayersOf(tree, named, [...hubsRead.broken, ...faulty]);
  const misspeltLayers = (name: Traced<string>): Finding[] =>
    strays.filter(({ meantFor }) => meantFor.includes(name.value)).map(({ finding }) => finding);
  const allHubs = sift("hub", hubsRead, (hub) => [
    ...hubFileMistakes(hub, hubNames),
    ...misspeltLayers(hub.name),
    ...routeMistakes(hub),
  ]);
  const clusters = sift(
    "cluster",
    {
      items: readings
        .flatMap((reading) => reading.clusters)
        .map((cluster) => (cluster.imported ? cluster : placed(cluster))),
      broken: faulty,
      findings: [
        ...readings.flatMap((reading) => reading.findings ?? []),
        ...(lone ? [] : faulty.flatMap((entry) => writtenHubMistakes(entry, hubNames))),
      ],
    },
    (cluster) => [
      ...nameMistakes(cluster.name),
      ...misspeltLayers(cluster.name),
      ...(cluster.state.value === "present" ? routeMistakes(cluster) : []),
      ...(cluster.imported ? [] : (buildsItself(cluster) ?? unplaced(cluster))),
    ],
  );

  const sound = new Set(clusters.items.map(({ name }) => name.value));
  const embedded = readings
    .flatMap((reading) => reading.inventories ?? [])
    .filter(({ cluster }) => !cluster || sound.has(cluster.value));
  // Inventories and elements read values.yaml too: it can make a dry run, and names the namespace of Policies.
  const inRoot = layers.root().findings.filter(hidesSettings);
  const standing = lone ? nothing : stocked;
  const inventories = sift(
    "inventory",
    { ...standing, items: [...standing.items, ...embedded].map(placed) },
    (inventory) => [...(hubNames.length > 0 ? unplaced(inventory) : []), ...(inventory.cluster ? [] : inRoot)],
  );
  const hubs = lone ? hubsOf(allHubs, clusters) : allHubs;
  const elements = sift(
    "element",
    memo.part("elements", () => readElements(tree)),
    ({ chart }) => (chart ? [] : inRoot),
  );
  const rollouts = lone
    ? nothing
    : readRollouts(
        tree,
        clusters.items,
        clusters.broken.map(({ name }) => name),
      );
  const parts = [hubs, clusters, inventories, elements, rollouts];
  const broken = sortedBy(
    parts.flatMap((part) => part.broken),
    (entry) => entry.name,
  );
  const unread = lone ? [] : [...strays.map(({ finding }) => finding), ...unreadFiles(tree, sources, hubFiles)];
  const { graphs, findings: inGraphs } = memo.part("graphs", () => readGraphs(tree));
  const { seeds, findings: inSeeds } = memo.part("seeds", () => readSeeds(tree));
  const findings = [
    ...layers.root().findings,
    ...unread,
    ...inGraphs,
    ...inSeeds,
    ...[...broken, ...parts].flatMap((part) => part.findings),
  ];
  return {
    hubs: byName(hubs),
    clusters: byName(clusters),
    inventories: byName(inventories),
    rollouts: byName(rollouts),
    elements: byName(elements),
    releases: readReleases(elements.items, { hubs: byName(hubs), clusters: byName(clusters) }, layers, memo),
    graphs,
    seeds,
    policy: memo.part("policy", () => policyOf(layers.root().values)),
    broken,
    findings: sortedBy(uniqueBy(findings, identityOf), ({ at }) => at.file.path),
  };
}

function strayLayersOf(tree: Tree, sound: readonly (Cluster | Hub)[], broken: readonly Broken[]): StrayLayer[] {
  const names = [...sound.map(({ name }) => name.value), ...broken.map(({ name }) => name)];
  const listed = [...sound, ...broken].flatMap(({ values }) => (values ? listedBy(values) : []));
  return strayLayers(tree, names, new Set(listed.map(({ value }) => posix.join("values", value))));
}

function byName<T extends { readonly name: Traced<string> }>({ items }: Reading<T>): T[] {
  return sortedBy(items, ({ name }) => name.value);
}

function identityOf({ rule, message, at }: Finding): string {
  return JSON.stringify([rule, message, at.file.path, at.document ?? 0, at.offset ?? at.path]);
}

function nameOfBroken({ broken: [hub] }: Reading<Hub>): Traced<string> | undefined {
  return hub && nameOfFile(hub.file);
}

function hubFileMistakes({ name, parent }: Hub, hubNames: readonly string[]): Finding[] {
  if (parent?.value === name.value)
    return [
      problem(
        "unknown-hub",
        parent.place,
        "a hub cannot be its own parent",
        "name the Global Hub above it, or remove parent",
      ),
    ];
  return [...nameMistakes(name), ...(parent ? hubMistakes(parent, name, hubNames) : [])];
}

function buildsItself({ name, hub }: Cluster): Finding[] | undefined {
  if (hub?.value !== name.value) return undefined;
  return [
    problem(
      "unknown-hub",
      hub.place,
      `${name.value} cannot be built by itself`,
      "name the hub that builds it; a hub's own settings go in fleet/hubs/",
    ),
  ];
}

/** So that a file with other errors shows this one at the same time. */
function writtenHubMistakes({ values }: Broken, hubNames: readonly string[]): Finding[] {
  const hub = values?.text("hub");
  return hub?.value ? hubMistakes(hub, hub, hubNames) : [];
}

/** A lone file has to do only with its own hub. */
function hubsOf(hubs: Reading<Hub>, clusters: Reading<Cluster>): Reading<Hub> {
  const used = new Set(clusters.items.map(({ hub }) => hub?.value));
  return {
    items: hubs.items.filter(({ name }) => used.has(name.value)),
    broken: hubs.broken.filter(({ name }) => used.has(name)),
    findings: [],
  };
}
