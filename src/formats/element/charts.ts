// PolicyStack's elements: Helm charts, and the clusters that each is rendered for.
import { posix } from "node:path";
import { digest } from "../../base/digest.ts";
import { canonicalJson, type JsonObject } from "../../base/json.ts";
import { oncePer } from "../../base/remember.ts";
import type { Traced } from "../../base/traced.ts";
import type { Cluster } from "../../model/cluster.ts";
import { type Chart, camelCased, type Element, type Release } from "../../model/element.ts";
import type { Hub } from "../../model/hub.ts";
import type { Tree } from "../../repo/tree.ts";
import { parseYaml } from "../../repo/yaml.ts";
import type { Layers } from "../fleet-file/layers.ts";
import type { Parts } from "../memo.ts";
import { attempt } from "../reading.ts";

/** It never fails: what is wrong with a chart is for helm to say, once a cluster switches it on. */
export function readChart(tree: Tree, name: string): Chart {
  const base = `stack/${name}`;
  const parsed = (file: string): Traced | undefined =>
    attempt(() => parseYaml(tree.read(`${base}/${file}`))).value?.[0];
  const dependencies = parsed("Chart.yaml")?.at("dependencies").items() ?? [];
  const local = dependencies.flatMap((dependency) => {
    const path = /^file:\/\/(.+)/.exec(dependency.text("repository")?.value ?? "")?.[1];
    const folder = path && posix.join(base, path).replace(/\/$/, "");
    const into = `charts/${dependency.text("name")?.value}/`;
    return folder && !folder.startsWith("..") && /^charts\/\w[-.\w]*\/$/.test(into) ? filesIn(tree, folder, into) : [];
  });
  const isOnByDefault = enabledIn(parsed("values.yaml")?.map("stack"), name) === true;
  return chartOf([...local, ...filesIn(tree, base, "")], { dependencies, isOnByDefault });
}

function filesIn(tree: Tree, folder: string, into: string): [string, Buffer][] {
  const paths = tree.list(folder);
  tree.prefetch(paths);
  return paths.flatMap((path): [string, Buffer][] => {
    const bytes = tree.bytes(path);
    return bytes ? [[into + path.slice(folder.length + 1), bytes]] : [];
  });
}

function chartOf(files: readonly [string, Buffer][], rest: Omit<Chart, "files" | "digest">): Chart {
  const content = files.map(([path, bytes]) => `${path} ${bytes.toString("base64")}`).join("\n");
  return { ...rest, files: new Map(files), digest: digest(content, 20) };
}

function enabledIn(stack: Traced<JsonObject> | undefined, element: string): unknown {
  return (stack?.map(camelCased(element)) ?? stack?.map(element))?.at("enabled").value;
}

/** `charts/` is seldom committed, and a tag cannot be changed. The same dependencies are the same files. */
function withDependenciesOf(present: Chart, pinned: Chart): Chart {
  const listed = ({ dependencies }: Chart): string => canonicalJson(dependencies.map(({ value }) => value ?? null));
  const packed = ({ files }: Chart): [string, Buffer][] => [...files].filter(([path]) => path.startsWith("charts/"));
  if (packed(pinned).length > 0 || listed(present) !== listed(pinned)) return pinned;
  return chartOf([...pinned.files, ...packed(present)], pinned);
}

export function readReleases(
  elements: readonly Element[],
  { hubs, clusters }: { readonly hubs: readonly Hub[]; readonly clusters: readonly Cluster[] },
  layers: Layers,
  memo: Parts,
): Release[] {
  const targets = [
    ...hubs.map((of) => ({ of, clusterName: "local-cluster", hub: of.name.value, isAbsent: false, isPaused: false })),
    ...clusters.map((of) => ({
      of,
      clusterName: of.name.value,
      hub: of.hub?.value,
      isAbsent: of.state.value === "absent",
      isPaused: of.paused || of.policy.dryRun,
    })),
  ];
  return elements.flatMap(({ name: { value: element }, chart: present }) => {
    if (!present) return [];
    const chartIn = oncePer((tree: Tree) => {
      if (tree.revision === undefined) return present;
      return tree.has(`stack/${element}/Chart.yaml`)
        ? withDependenciesOf(present, readChart(tree, element))
        : undefined;
    });
    return targets.flatMap(({ of, clusterName, hub, isAbsent, isPaused }) => {
      const enabled = enabledIn(of.stack, element);
      const release = { element, target: of.name.value, clusterName, hub, isPaused };
      // The same object at each reading, so that its cluster's chain is not compiled again.
      if (enabled === false) return memo.part(JSON.stringify(["release off", release]), () => release);
      if (isAbsent) return { ...release, isAbsent };
      const { revision, valueFiles } = of.values.value;
      const key = JSON.stringify(["release", release, present.digest, enabled, revision, valueFiles]);
      return memo.part(key, (): Release[] => {
        const { tree, files } = layers.filesOf(release.target, of.values.with({ revision, valueFiles }));
        const chart = tree && chartIn(tree);
        return chart && (enabled ?? chart.isOnByDefault) ? [{ ...release, inputs: { chart, layers: files } }] : [];
      });
    });
  });
}
