// Files that look meant for Slipway, and that no reader takes.
import { posix } from "node:path";
import type { Finding } from "../base/finding.ts";
import { didYouMean } from "../base/words.ts";
import type { Tree } from "../repo/tree.ts";
import type { ClusterSource } from "./cluster-sources.ts";
import { elementRoots } from "./element/index.ts";
import { stemOfLayer } from "./fleet-file/implied-layers.ts";
import { isLeftover, isSlipOf, looksLikeYaml, meaningOf, misspeltFolders, noFolder, unreadFile } from "./lookalikes.ts";
import { attempt } from "./reading.ts";
import { asWarning } from "./rules.ts";

const plainCluster = /^kind["']?: *["']?(HostedCluster|ClusterDeployment|SiteConfig|ClusterInstance)\b/m;
const clusterKey = /^(hub|install|revision|valueFiles|baseDomain):|^version: *["']?\d+\.\d+\.\d+/m;

/** Warnings, since nothing that is read rests on these files. `taken` are the paths of the hub files. */
export function unreadFiles(tree: Tree, sources: readonly ClusterSource[], taken: readonly string[]): Finding[] {
  const read = new Set([...sources.map(({ path }) => path), ...taken]);
  const isTaken = (path: string): boolean => read.has(path) || (path !== "." && isTaken(posix.dirname(path)));
  const meanings = new Set([...read].map(meaningOf));
  const inFleet = ["fleet", ...misspeltFolders(tree, "fleet")]
    .flatMap((folder) => tree.list(folder))
    .filter((path) => !isTaken(path) && !(isLeftover(path) && meanings.has(meaningOf(path))));
  const deadFolders = ["inventory", "stack"].filter((path) => tree.has(path) && textOf(tree, path) === undefined);
  return [
    ...(tree.has("fleet") ? [noFolder("fleet")] : []),
    ...[
      ...deadFolders.map((path) => noFolder(path)),
      ...inFleet.flatMap((path) => unreadCluster(tree, path)),
      ...unreadHosts(tree),
      ...unreadElements(tree),
    ].map(asWarning),
  ];
}

function textOf(tree: Tree, path: string): string | undefined {
  return attempt(() => tree.read(path)).value?.text;
}

function unreadCluster(tree: Tree, path: string): Finding[] {
  const hasEnding = posix.extname(path) !== "";
  if (hasEnding && !looksLikeYaml(path)) return [];
  const text = textOf(tree, path);
  if (text === undefined) return hasEnding ? [] : [noFolder(path)];
  const kind = plainCluster.exec(text)?.[1];
  if (kind && kind !== "ClusterInstance") {
    const hint = "convert it with slipway import";
    return [unreadFile(path, `because a plain ${kind} is none of Slipway's formats`, hint)];
  }
  if (!kind && !clusterKey.test(text)) return [];
  const home = /^fleet\/hubs\//i.test(path) ? "fleet/hubs" : "fleet";
  const hint = `move it to ${home}/${posix.basename(meaningOf(path))}.yaml, or out of ${path.split("/")[0]}/`;
  return [unreadFile(path, "though it looks like a cluster or a hub", hint)];
}

function unreadHosts(tree: Tree): Finding[] {
  const paths = tree.list("inventory").filter(looksLikeYaml);
  const folderOf = (path: string): string => path.split("/", 2).join("/");
  const folders = new Set(paths.filter((path) => /^inventory\/[^/]+\/infra-env\.ya?ml$/.test(path)).map(folderOf));
  const isRead = (path: string): boolean => folders.has(folderOf(path)) && /\.ya?ml$/.test(path);
  const meanings = new Set(paths.filter(isRead).map(meaningOf));
  return paths.flatMap((path) => {
    if (isRead(path) || (isLeftover(path) && meanings.has(meaningOf(path)))) return [];
    if (folders.has(folderOf(path))) return [unreadFile(path, "because of its ending", "end its name in .yaml")];
    if (!/\/infra[-_]?env$/.test(meaningOf(path))) return [];
    return [unreadFile(path, "nor are the hosts beside it", "move it to inventory/<name>/infra-env.yaml")];
  });
}

function unreadElements(tree: Tree): Finding[] {
  const paths = tree.list("stack");
  const folderOf = (path: string): string => path.split("/", 2).join("/");
  const folders = new Set(elementRoots(tree).map(folderOf));
  return paths
    .filter((path) => !folders.has(folderOf(path)) && /\/policy[-_]?generator$/.test(meaningOf(path)))
    .map((path) => unreadFile(path, "so it is no element", "move it to stack/<name>/policy-generator.yaml"));
}

export interface StrayLayer {
  readonly finding: Finding;
  /** The clusters and hubs that it is a misspelt layer of. With none, the finding is a warning. */
  readonly meantFor: readonly string[];
}

/** The files under values/clusters/ that have nobody's name, and that no file lists. */
export function strayLayers(tree: Tree, names: readonly string[], listed: ReadonlySet<string>): StrayLayer[] {
  const paths = tree.list("values/clusters").filter(looksLikeYaml);
  const nameOf = (path: string): string => posix.basename(meaningOf(path));
  const known = new Set(names.map((name) => name.toLowerCase()));
  const layered = new Set(paths.map(nameOf));
  const bare = names.filter((name) => !layered.has(name));
  return paths
    .filter((path) => !known.has(nameOf(path)) && !listed.has(path))
    .map((path) => {
      const meantFor = bare.filter((name) => isSlipOf(nameOf(path), name));
      const [meant] = meantFor;
      const hint = meant
        ? `rename it to ${stemOfLayer(meant)}.yaml, or delete it`
        : (didYouMean(nameOf(path), bare) ?? "give it a cluster's name, or delete it");
      const finding = unreadFile(path, `because there is no cluster or hub ${nameOf(path)}`, hint);
      return { finding: meant ? finding : asWarning(finding), meantFor };
    });
}
