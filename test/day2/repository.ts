import { cpSync } from "node:fs";
import { join } from "node:path";
import { projectRoot } from "../support/cli.ts";
import { type Files, folderWith, writeFiles } from "../support/files.ts";

export const hostedCluster = `revision: main
hub: dc1
version: 4.20.8
install:
  platform: Agent
  credential: { namespace: credentials, name: hosts }
  baseDomain: example.com
  agentNamespace: inventory
  apiVIPs: [192.0.2.10]
  ingressVIPs: [192.0.2.11]
  nodePools: { workers: { replicas: 0 } }
`;

/** The example elements, a hub, and the imported clusters east and west. */
export function repositoryWith(files: Files = {}) {
  const folder = folderWith({
    "fleet/hubs/dc1.yaml": "revision: main\n",
    "fleet/east.yaml": "revision: main\n",
    "fleet/west.yaml": "revision: main\n",
  });
  cpSync(join(projectRoot, "examples/fleet/stack"), join(folder, "stack"), { recursive: true });
  writeFiles(folder, files);
  return folder;
}

export function stack(entries: object) {
  return JSON.stringify({ stack: entries });
}

export function element(name: string, generator: object = {}, data: object = {}): Files {
  return {
    [`stack/${name}/policy-generator.yaml`]: JSON.stringify({
      policies: [{ name, manifests: [{ path: "settings.yaml" }] }],
      ...generator,
    }),
    [`stack/${name}/settings.yaml`]: JSON.stringify({
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: { name, namespace: "default" },
      data,
    }),
  };
}
