// Any key that upstream's CRDs have, with a value of its type, at the place where a user would write it.
import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import { type Json, type JsonObject, listAt, mapAt, type Path, valueAt } from "../../src/base/json.ts";
import { oncePerText } from "../../src/base/remember.ts";
import { sharedPath } from "../support/needs.ts";
import { engineOf, type Files, nodesOf, poolsOf } from "./files.ts";
import type { Random } from "./random.ts";

const specOf = oncePerText((crd) => {
  const versions = listAt(load(readFileSync(sharedPath("crds", `${crd}.yaml`), "utf8")), "spec", "versions");
  const stored = versions.find((version) => valueAt(version, ["storage"]));
  return mapAt(stored, "schema", "openAPIV3Schema", "properties", "spec");
});

/** Where a file takes a CRD's spec. */
export interface Block {
  readonly key: Path;
  readonly schema: JsonObject;
}

const block = (key: Path, crd: string, ...within: Path): Block => ({ key, schema: mapAt(specOf(crd), ...within) });

export function blocksOfCluster(files: Files, cluster: string): Block[] {
  const pools = (crd: string) => poolsOf(files, cluster).map((pool) => block(pool, crd));
  const instance = "clusterinstances.siteconfig.open-cluster-management.io";
  switch (engineOf(files, cluster)) {
    case "hive":
      return [
        block(["install", "hive", "clusterDeployment", "spec"], "clusterdeployments.hive.openshift.io"),
        ...pools("machinepools.hive.openshift.io"),
      ];
    case "siteconfig":
      return [
        block(["install", "siteconfig", "clusterInstance"], instance),
        ...nodesOf(files, cluster).map((node) => block(node, instance, "properties", "nodes", "items")),
      ];
    case "assisted":
      return [
        block(["install", "assisted", "agentClusterInstall"], "agentclusterinstalls.extensions.hive.openshift.io"),
      ];
    default:
      return [
        block(["install", "hostedCluster", "spec"], "hostedclusters.hypershift.openshift.io"),
        ...pools("nodepools.hypershift.openshift.io"),
      ];
  }
}

export function blockOfInventoryFile(path: string): Block {
  return path.endsWith("/infra-env.yaml")
    ? block(["infraEnv"], "infraenvs.agent-install.openshift.io")
    : block(["bareMetalHost", "spec"], "baremetalhosts.metal3.io");
}

/** Goes down through maps that need no other key, so that what is written beside the key stays. */
export function anyKey({ key, schema }: Block, random: Random, depth = 0): [Path, Json] {
  const names = Object.keys(mapAt(schema.properties));
  if (names.length === 0 || (depth > 0 && schema.required)) return [key, anyValue(schema, random)];
  const name = random.pick(names);
  return anyKey({ key: [...key, name], schema: mapAt(schema.properties, name) }, random, depth + 1);
}

/** A reference to a kind does something only if the hub has such objects. */
export const renderedKinds = [
  { apiVersion: "hive.openshift.io/v1", kind: "ClusterDeployment" },
  { apiVersion: "extensions.hive.openshift.io/v1beta1", kind: "AgentClusterInstall" },
  { apiVersion: "metal3.io/v1alpha1", kind: "BareMetalHost" },
  { apiVersion: "agent-install.openshift.io/v1beta1", kind: "InfraEnv" },
  { apiVersion: "cluster.open-cluster-management.io/v1", kind: "ManagedCluster" },
];

function anyValue(schema: JsonObject, random: Random): Json {
  if (schema.enum) return random.pick(listAt(schema.enum));
  if (schema.type === "boolean") return random.chance(50);
  if (schema.type === "integer" || schema.type === "number") return Number(schema.minimum ?? 0) + random.below(3);
  if (schema.type === "array") return [anyValue(mapAt(schema.items), random)];
  if (schema.type !== "object") return random.pick(["1", "2", "true", "other"]);
  const properties = mapAt(schema.properties);
  if (properties.apiVersion && properties.kind && !properties.name) return random.pick(renderedKinds);
  if (!schema.properties) return { other: anyValue(mapAt(schema.additionalProperties), random) };
  const names = new Set([...(listAt(schema.required) as string[]), random.pick(Object.keys(properties))]);
  return Object.fromEntries([...names].map((name) => [name, anyValue(mapAt(properties, name), random)]));
}
