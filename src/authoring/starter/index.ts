import { mkdirSync } from "node:fs";
import { join, posix } from "node:path";
import { jsonSchemas } from "../../formats/json-schemas.ts";
import { workingTree } from "../../repo/tree.ts";
import { createFile } from "../../repo/write.ts";
import { pipelines } from "./ci.ts";
import { examples, firstCluster, firstHub } from "./clusters.ts";
import { newRepositoryId, repositoryIdFile } from "./identity.ts";
import { platformLayers, rootLayer } from "./layers.ts";
import { readme } from "./readme.ts";

export type StarterFile = { readonly path: string; readonly action: "created" | "kept" };

/** Writes whichever of the starter's files are missing. */
export function writeStarter(directory: string): StarterFile[] {
  mkdirSync(directory, { recursive: true });
  const tree = workingTree(directory);
  // In a repository that is in use, an example cluster would be built. A new values.yaml would hide values.yml.
  // Each of its clones would get another id.
  const isInUse = tree.list("fleet").length > 0;
  const isUnwanted = (path: string): boolean =>
    path === "values.yaml"
      ? isInUse || tree.has("values.yml")
      : isInUse && (path.startsWith("fleet/") || path === repositoryIdFile);
  const files = Object.entries(starterFiles()).filter(([path]) => tree.has(path) || !isUnwanted(path));
  return files.map(([path, text]) => ({ path, action: createFile(join(directory, path), text) ? "created" : "kept" }));
}

function starterFiles(): Record<string, string> {
  const schemas = Object.entries(jsonSchemas()).map(([name, schema]) => [`schemas/${name}.json`, asJson(schema)]);
  return {
    "README.md": readme,
    ...withSchema("hub-file", firstHub),
    ...withSchema("fleet-file", { ...firstCluster, ...examples }),
    ...withSchema("layer", { "values.yaml": rootLayer, ...platformLayers }),
    ...Object.fromEntries(schemas),
    ".vscode/extensions.json": asJson({ recommendations: ["redhat.vscode-yaml"] }),
    // fleet/ may also hold install-configs and ClusterInstances, so fleet files name their schema themselves.
    ".vscode/settings.json": asJson({
      "yaml.schemas": {
        "./schemas/hub-file.json": ["/fleet/hubs/*.yaml"],
        "./schemas/layer.json": ["/values.yaml", "/values/**/*.yaml"],
        "./schemas/rollout.json": ["/rollouts/*.yaml"],
        "./schemas/infra-env.json": ["/inventory/*/infra-env.yaml"],
        "./schemas/host.json": ["/inventory/*/*.yaml", "!/inventory/*/infra-env.yaml"],
      },
    }),
    ...pipelines,
    [repositoryIdFile]: newRepositoryId(),
  };
}

function withSchema(name: string, files: Readonly<Record<string, string>>): Record<string, string> {
  const modeline = (path: string): string =>
    `# yaml-language-server: $schema=${posix.relative(posix.dirname(`/${path}`), `/schemas/${name}.json`)}\n`;
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, modeline(path) + text]));
}

function asJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
