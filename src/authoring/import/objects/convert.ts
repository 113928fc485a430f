// From objects to files, whether the objects are a hub's or were read from files: which come over, and which stay behind.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../../../base/collections.ts";
import type { Finding } from "../../../base/finding.ts";
import { textAt } from "../../../base/json.ts";
import { attempt } from "../../../formats/reading.ts";
import { isDnsLabel } from "../../../kube/names.ts";
import { type ObjectRef, refOf } from "../../../kube/object.ts";
import { type LabelSelector, matchesSelector } from "../../../model/selector.ts";
import type { Arrival, Counted, Destination } from "../source-kind.ts";
import { isLive } from "./authored.ts";
import { clusterDraft, importedDraft, inheritedInstall } from "./cluster-draft.ts";
import type { Draft, Found } from "./found.ts";
import { convertInventory, inventoryNames } from "./inventory.ts";
import { withLayers } from "./layers.ts";
import { proven, textsOf } from "./proven-files.ts";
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
