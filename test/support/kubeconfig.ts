import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A kubeconfig with one context, from the bodies of its cluster and user entries. */
export function kubeconfigText(cluster: object, user: object = {}, name = "test") {
  return JSON.stringify({
    apiVersion: "v1",
    kind: "Config",
    "current-context": name,
    contexts: [{ name, context: { cluster: name, user: name } }],
    clusters: [{ name, cluster }],
    users: [{ name, user }],
  });
}

/** Writes one somewhere under `folder`, and gives its path. */
export function writeKubeconfig(folder: string, cluster: object, user?: object) {
  const path = join(mkdtempSync(join(folder, "login-")), "kubeconfig");
  writeFileSync(path, kubeconfigText(cluster, user));
  return path;
}
