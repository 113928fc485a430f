// The names in a repository, quickly and whatever mistakes its files hold: for shell completion.
import { type Tree, workingTree } from "../repo/tree.ts";
import { type ClusterSource, clusterSources, identify, isYamlPath, stemOf } from "./cluster-sources.ts";
import { attempt } from "./reading.ts";

export function namesIn(directory: string, kind: "cluster" | "hub" | "inventory" | "rollout" | "seed"): string[] {
  const tree = workingTree(directory);
  const yamlIn = (folder: string): string[] => tree.list(folder).filter(isYamlPath);
  switch (kind) {
    case "cluster":
      return clusterSources(tree).map((source) => clusterName(tree, source));
    case "hub":
      return yamlIn("fleet/hubs").map(stemOf);
    case "inventory":
      return yamlIn("inventory").flatMap((path) => /^inventory\/([^/]+)\//.exec(path)?.[1] ?? []);
    case "rollout":
      return yamlIn("rollouts").map(stemOf);
    case "seed":
      return yamlIn("seeds").map(stemOf);
  }
}

/** A fleet file is named by its path, so only a file that may be of another format is parsed. */
function clusterName(tree: Tree, { path, load }: ClusterSource): string {
  const stem = stemOf(path);
  const isFleetFile = (): boolean => isYamlPath(path) && !tree.read(path).text.includes("metadata");
  return attempt(() => (isFleetFile() ? stem : identify(stem, load().documents).name)).value ?? stem;
}
