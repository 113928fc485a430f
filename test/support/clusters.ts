// Small fleet files for tests that care about what happens to a cluster, and not about what it is.
import { mergeJson } from "../../src/base/json.ts";
import { emitYaml } from "../../src/repo/emit.ts";

export const hubFile = { "fleet/hubs/central.yaml": "revision: main\n" };

const common = { revision: "main", hub: "central", version: "4.20.8", channel: "stable-4.20" };

export function hosted(changes: object = {}) {
  const credential = { namespace: "credentials", name: "hosted" };
  const install = { platform: "KubeVirt", credential, nodePools: { workers: { replicas: 2 } } };
  return emitYaml(mergeJson({ ...common, install }, changes) ?? {});
}

export function cloud(changes: object = {}) {
  const credential = { namespace: "credentials", name: "aws" };
  const hive = { platform: { aws: { region: "us-east-1" } } };
  const install = { engine: "hive", credential, baseDomain: "example.com", hive };
  return emitYaml(mergeJson({ ...common, install }, changes) ?? {});
}

export function imported(changes: object = {}) {
  return emitYaml({ revision: "main", version: "4.20.8", channel: "stable-4.20", ...changes });
}
