import { posix } from "node:path";
import type { Finding } from "../../base/finding.ts";
import { listAt, textAt } from "../../base/json.ts";
import { compose, type Traced } from "../../base/traced.ts";
import type { Tree } from "../../repo/tree.ts";
import { caution } from "../rules.ts";
import { extraManifestsName } from "./convert.ts";

/**
 * The ConfigMap that a converted cluster names, from the folders that its SiteConfig searches.
 * `open` gives such a folder, or nothing when it is missing.
 */
export function extraManifests(
  cluster: Traced<unknown>,
  open: (folder: string) => Tree | undefined,
): { readonly configMap: Traced; readonly leftBehind: readonly Finding[] } {
  const searched = cluster.at("extraManifests", "searchPaths");
  const folders = searched.given() ? searched.items() : [cluster.at("extraManifestPath")].filter(({ value }) => value);
  const data = new Map<string, string>();
  const leftBehind: Finding[] = [];
  const note = (at: Traced, message: string): void => {
    const hint = `add what the install needs to the ConfigMap ${extraManifestsName} in the fleet file`;
    leftBehind.push(caution("not-imported", at.place, message, hint));
  };
  if (!searched.given())
    note(cluster.at("clusterName"), "the ZTP plugin's built-in extra manifests were not carried over");
  for (const folder of folders) {
    const tree = open(folder.text()?.value ?? "");
    if (!tree) note(folder, "this folder of extra manifests is not beside the SiteConfig");
    for (const file of tree?.list("").filter((path) => !path.includes("/") && isSelected(cluster, path)) ?? []) {
      // As in the plugin, a later folder's file replaces an earlier one of the same name.
      if (tree && /^\.ya?ml$/.test(posix.extname(file))) data.set(file, tree.read(file).text);
      else note(folder, `${file} is not plain YAML, and was not carried over`);
    }
  }
  const configMap = compose(cluster, {
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name: extraManifestsName, namespace: cluster.at("clusterName") },
    data: data.size > 0 ? Object.fromEntries(data) : undefined,
  });
  return { configMap, leftBehind };
}

function isSelected(cluster: Traced<unknown>, file: string): boolean {
  const filter = cluster.at("extraManifests", "filter").value;
  return textAt(filter, "inclusionDefault") === "exclude"
    ? listAt(filter, "include").includes(file)
    : !listAt(filter, "exclude").includes(file);
}
