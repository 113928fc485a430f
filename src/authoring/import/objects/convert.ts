// From objects to files, whether the objects are a hub's or were read from files.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../../../base/collections.ts";
import type { Finding } from "../../../base/finding.ts";
import { isMap, type JsonObject, listAt, mapAt, mapValues, textAt } from "../../../base/json.ts";
import { oncePer } from "../../../base/remember.ts";
import { isVersion } from "../../../base/version.ts";
import { describeOwner, protectedAnnotation } from "../../../chain/marks.ts";
import { compilationsOf } from "../../../compile/compile.ts";
import { readTree } from "../../../formats/read-fleet.ts";
import { attempt } from "../../../formats/reading.ts";
import { ClusterInstance, HostedCluster } from "../../../kube/kinds.ts";
import { isDnsLabel } from "../../../kube/names.ts";
import { describeRef, type KubeObject, type ObjectRef, refOf } from "../../../kube/object.ts";
import { type LabelSelector, matchesSelector } from "../../../model/selector.ts";
import { emitYaml } from "../../../repo/emit.ts";
import { type Tree, workingTree } from "../../../repo/tree.ts";
import { parseYaml } from "../../../repo/yaml.ts";
import { unlessEmpty } from "../imported.ts";
import type { Arrival, Counted, Destination } from "../source-kind.ts";
import type { NewFile } from "../write.ts";
import { convertAssisted } from "./assisted.ts";
import { authoredMarks, isLive } from "./authored.ts";
import { convertCloud } from "./cloud.ts";
import { type Conversion, marksLeftOut } from "./conversion.ts";
import type { Draft, Found } from "./found.ts";
import { convertHosted } from "./hosted.ts";
import { convertInventory, type Holding, inventoryNames } from "./inventory.ts";
import { withLayers } from "./layers.ts";
import { prove } from "./prove.ts";
import { convertSite } from "./site.ts";
import { type Surveyed, surveyClusters, surveyInfraEnvs } from "./survey.ts";
import { describedBy } from "./unmanaged.ts";

export interface ConvertOptions {
  readonly hub: string;
  /** Only the clusters that match, and the inventories that they take hosts from. */
  readonly selector?: LabelSelector;
  /** What the repository already has is passed over. */
  readonly onlyNew?: boolean;
  /** Adds what is kept beside the objects. */
  readonly accompany?: (drafts: readonly Draft[]) => Draft[];
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Converted {
  readonly arrivals: readonly (Arrival & Pick<Draft, "sources">)[];
  readonly leftBehind: readonly Counted[];
  /** The objects that either of those stands for. */
  readonly accounted: readonly ObjectRef[];
}

export function convert(found: Found, destination: Destination, options: ConvertOptions): Converted {
  const { hub, selector, onlyNew = false, accompany = (drafts) => [...drafts] } = options;
  const leftBehind: Counted[] = [];
  const described = describedBy(destination.fleet);
  const stocked = [...inventoryNames(surveyInfraEnvs(found.store))].map(([infraEnv, usual]) => {
    const known = described.inventoryOf(infraEnv);
    const name = known ?? usual;
    return {
      name,
      infraEnv: refOf(infraEnv),
      namespace: infraEnv.metadata.namespace,
      isKnown: onlyNew && known !== undefined,
      ...attempt(() => convertInventory(infraEnv, name, found, hub)),
    };
  });
  const holdings = groupBy(
    stocked.flatMap(({ value }) => value?.holdings ?? []),
    ({ cluster }) => cluster,
  );
  const chosen = surveyClusters(found.store).filter(
    (cluster) =>
      !(onlyNew && described.hasCluster(cluster.name)) && (!selector || matchesSelector(selector, cluster.labels)),
  );
  const inherited = inheritedInstall(destination.directory);
  /** Slipway can still label a cluster that it cannot build, and give it its Day 2. */
  const instead = (cluster: Surveyed | undefined, findings: readonly Finding[]): Draft[] => {
    if (!cluster) return [];
    const managed = cluster.managed && found.store.get(cluster.managed);
    const isKept =
      managed !== undefined &&
      isLive(managed) &&
      cluster.roots.length > 0 &&
      !managed.metadata.deletionTimestamp &&
      isDnsLabel(cluster.name);
    const suffix = isKept ? "; it comes over as an imported cluster, with its labels only" : "";
    const said = findings.map((finding) => ({ ...finding, message: finding.message + suffix }));
    leftBehind.push({ kind: isKept ? (cluster.roots[0]?.kind ?? "") : "cluster", name: cluster.name, findings: said });
    return isKept ? [importedDraft(managed, found)] : [];
  };
  const clusters = chosen.flatMap((cluster) => {
    const held = holdings.get(`${cluster.name}/${cluster.name}`) ?? [];
    const { value, findings } = attempt(() => clusterDraft(cluster, found, held, hub, inherited));
    return value ?? instead(cluster, findings);
  });

  const used = new Set(
    clusters.flatMap(({ inventory, files }) => [
      `name ${inventory}`,
      `in ${textAt(files[0]?.[1], "install", "agentNamespace")}`,
    ]),
  );
  const inventories = stocked
    .filter((each) => !each.isKnown && (!selector || used.has(`name ${each.name}`) || used.has(`in ${each.namespace}`)))
    .flatMap(({ name, value, findings }) => {
      if (!value) leftBehind.push({ kind: "inventory", name, findings });
      return value?.draft ?? [];
    });
  const drafts = withLayers(
    accompany(withOwnInventories(clusters, inventories)),
    (path) => !existsSync(join(destination.directory, path)),
  );

  const byName = new Map(chosen.map((cluster) => [cluster.name, cluster]));
  const failedInventories = new Set<string | undefined>();
  const arrivals = proven(drafts, found, destination, options).flatMap(
    ({ draft, files, faults, remarks }): Converted["arrivals"] => {
      const { kind, name, inventory, sources } = draft;
      const root = sources[0] && found.store.get(sources[0]);
      const orphaned =
        root && inventory !== undefined && failedInventories.has(inventory)
          ? [
              found.remark(
                root,
                `its hosts are in inventory ${inventory}, which is left behind`,
                "import it again once that comes over",
              ),
            ]
          : [];
      // What was written by hand may never have been built, so its author is told, and decides.
      const stops = [...faults.filter(({ severity }) => severity === "error" || (root && isLive(root))), ...orphaned];
      if (stops.length === 0)
        return [{ kind, name, hub, files, sources, findings: [...draft.findings, ...faults, ...remarks] }];
      if (kind === "cluster")
        return instead(byName.get(name), stops).map((plain) => ({ ...plain, hub, files: textsOf(plain) }));
      failedInventories.add(name);
      leftBehind.push({ kind, name, findings: stops });
      return [];
    },
  );
  const roots = [...chosen.flatMap((cluster) => cluster.roots), ...stocked.map(({ infraEnv }) => infraEnv)];
  return { arrivals, leftBehind, accounted: [...roots, ...drafts.flatMap(({ sources }) => sources)] };
}

/** An inventory that Slipway built with a hosted cluster is part of that cluster, and comes over with it or not at all. */
function withOwnInventories(clusters: readonly Draft[], inventories: readonly Draft[]): Draft[] {
  const built = new Set(clusters.flatMap(({ name, family }) => (family === undefined ? [] : name)));
  const byCluster = groupBy(inventories, ({ files }) => {
    const cluster = textAt(files[0]?.[1], "cluster");
    return cluster !== undefined && built.has(cluster) ? cluster : undefined;
  });
  const whole = clusters.map((cluster) => {
    const all = [cluster, ...(byCluster.get(cluster.name) ?? [])];
    return {
      ...cluster,
      files: all.flatMap(({ files }) => files),
      sources: all.flatMap(({ sources }) => sources),
      findings: all.flatMap(({ findings }) => findings),
    };
  });
  return [...(byCluster.get(undefined) ?? []), ...whole];
}

/** Throws InputError. */
function clusterDraft(
  cluster: Surveyed,
  found: Found,
  holdings: readonly Holding[],
  hub: string,
  inherited: JsonObject,
): Draft {
  const { name } = cluster;
  const managed = cluster.managed && found.store.get(cluster.managed);
  const [root = managed, twin] = cluster.roots.flatMap((object) => found.store.get(object) ?? []);
  if (!root) throw new Error(`${name} was surveyed without an object`);
  const keep = "keep managing it as you do now";
  if (!isDnsLabel(name)) throw found.refusal(root, `${name} cannot name a cluster, which needs a DNS label`, keep);
  if (twin)
    throw found.refusal(
      twin,
      `${describeRef(refOf(twin))} and ${describeRef(refOf(root))} are both named ${name}`,
      "a cluster's name must be its own",
    );
  if (root.metadata.deletionTimestamp)
    throw found.refusal(root, `${describeRef(refOf(root))} is being deleted`, "there is nothing to take over");
  if (root === managed) return importedDraft(managed, found);

  const {
    family,
    version,
    channel,
    labels,
    install,
    parts,
    inventory,
    findings = [],
  } = conversionOf(root, found, holdings, runningVersion(managed));
  const file = {
    hub,
    version,
    channel,
    protected: root.metadata.annotations?.[protectedAnnotation] === "true" || undefined,
    labels: unlessEmpty(labels ?? (managed && authoredMarks(managed, "labels"))),
    install: cancelling(inherited, { engine: install.engine, asWritten: true, ...install }),
  };
  const described = labels === undefined && managed ? [managed] : [];
  return {
    kind: "cluster",
    name,
    family,
    inventory,
    files: [[`fleet/${name}.yaml`, file]],
    sources: [root, ...parts, ...described].map(refOf),
    findings: [
      ...findings,
      ...described.flatMap((object) =>
        isLive(object) ? [] : marksLeftOut(found, object, ["annotations"], hostedImport),
      ),
    ],
  };
}

/** Slipway writes these for a hosted cluster by itself. */
const hostedImport = {
  "import.open-cluster-management.io/klusterlet-deploy-mode": "",
  "import.open-cluster-management.io/hosting-cluster-name": "",
  "open-cluster-management/created-via": "",
};

function conversionOf(
  root: KubeObject,
  found: Found,
  holdings: readonly Holding[],
  running: string | undefined,
): Conversion {
  if (root.kind === HostedCluster.kind) return convertHosted(root, found);
  if (root.kind === ClusterInstance.kind) return convertSite(root, running);
  const { name, namespace } = root.metadata;
  if (namespace !== name) {
    const message = `ClusterDeployment ${name} is in namespace ${namespace}, and ACM takes a cluster only in one of its own name`;
    throw found.refusal(root, message, "if the cluster is not built yet, give its namespace that name", [
      "metadata",
      "namespace",
    ]);
  }
  return mapAt(root.spec).clusterInstallRef
    ? convertAssisted(root, found, holdings, running)
    : convertCloud(root, found, running);
}

function runningVersion(managed: KubeObject | undefined): string | undefined {
  const claim = listAt(managed, "status", "clusterClaims").find(
    (each) => textAt(each, "name") === "version.openshift.io",
  );
  const version = textAt(claim, "value") ?? managed?.metadata.labels?.openshiftVersion;
  return version !== undefined && isVersion(version) ? version : undefined;
}

/** It has no `version`, because whoever upgrades it now goes on doing so. */
function importedDraft(managed: KubeObject, found: Found): Draft {
  const { name } = managed.metadata;
  const file = { labels: authoredMarks(managed, "labels") ?? {} };
  const findings = isLive(managed) ? [] : marksLeftOut(found, managed, ["annotations"]);
  return { kind: "cluster", name, files: [[`fleet/${name}.yaml`, file]], sources: [refOf(managed)], findings };
}

function inheritedInstall(directory: string): JsonObject {
  const tree = existsSync(directory) ? workingTree(directory) : undefined;
  const path = ["values.yaml", "values.yml"].find((each) => tree?.has(each));
  return mapAt(tree && path && attempt(() => parseYaml(tree.read(path))).value?.[0]?.value, "install");
}

/** values.yaml is laid under every cluster, and must add nothing to one that is taken as it is. */
function cancelling(inherited: JsonObject, own: JsonObject): JsonObject {
  const over = mapValues(inherited, (value, key) => {
    const given = own[key];
    if (given === undefined) return value === null ? undefined : null;
    return isMap(given) && isMap(value) ? cancelling(value, given) : given;
  });
  return { ...own, ...(over as JsonObject) };
}

function textsOf({ files }: Draft, emit: (content: JsonObject) => string = emitYaml): NewFile[] {
  return files.map(([path, content]) => ({ path, text: emit(content) }));
}

interface Proven {
  readonly draft: Draft;
  readonly files: readonly NewFile[];
  readonly faults: readonly Finding[];
  readonly remarks: readonly Finding[];
}

/** Reads the very text that is to be written, as the repository will. */
function proven(
  drafts: readonly Draft[],
  found: Found,
  destination: Destination,
  { hub, onProgress }: ConvertOptions,
): Proven[] {
  const emit = oncePer((content: JsonObject) => emitYaml(content));
  const written = drafts.map((draft) => ({ draft, files: textsOf(draft, emit) }));
  const texts = new Map(written.flatMap(({ files }) => files.map(({ path, text }) => [path, text])));
  texts.set(`fleet/hubs/${hub}.yaml`, "revision: HEAD\n");
  const fleet = readTree(destination.directory, withSurroundings(texts, destination));
  const chains = new Map(compilationsOf(fleet, hub).map(({ owner, chain }) => [describeOwner(owner), chain]));
  const mistakes = groupBy(
    fleet.findings.filter(({ severity }) => severity === "error"),
    ({ at }) => at.file.path,
  );
  const now = new Date().toISOString();
  return written.map(({ draft, files }, index) => {
    onProgress?.(index, written.length);
    const faults = files.flatMap(({ path }) => mistakes.get(path) ?? []);
    const chain = chains.get(describeOwner(draft));
    if (chain && faults.length === 0) return { draft, files, ...prove(draft, chain(), found, now) };
    const all =
      faults.length > 0
        ? faults
        : (fleet.broken.find(({ kind, name }) => kind === draft.kind && name === draft.name)?.findings ?? []);
    return {
      draft,
      files,
      remarks: [],
      faults: all.map((fault) => ({
        ...fault,
        message: `${draft.name} is not written, because its file would be wrong: ${fault.message}`,
      })),
    };
  });
}

/** The new files, with the layers and inventories that the repository already has. */
function withSurroundings(texts: ReadonlyMap<string, string>, { directory }: Destination): Tree {
  const disk = existsSync(directory) ? workingTree(directory) : undefined;
  const around = [
    ...["values.yaml", "values.yml"].filter((path) => disk?.has(path)),
    ...(disk?.list("values/clusters") ?? []),
    ...(disk?.list("inventory") ?? []),
  ];
  const paths = new Set([...texts.keys(), ...around]);
  const sorted = [...paths].sort();
  return {
    list: (folder) => sorted.filter((path) => path.startsWith(`${folder}/`)),
    topNames: () => [...new Set(sorted.map((path) => path.split("/")[0] ?? ""))],
    has: (path) => paths.has(path),
    prefetch: () => {},
    bytes: (path) => (texts.has(path) || !disk ? Buffer.from(texts.get(path) ?? "") : disk.bytes(path)),
    read: (path) => (texts.has(path) || !disk ? { path, text: texts.get(path) ?? "" } : disk.read(path)),
  };
}
