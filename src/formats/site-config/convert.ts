// A legacy SiteConfig (ran.openshift.io/v1) as ClusterInstances, field for field as upstream's siteconfig-converter does it.

import type { Finding } from "../../base/finding.ts";
import type { JsonObject } from "../../base/json.ts";
import { compose, type Traced } from "../../base/traced.ts";
import { clusterTypeFor } from "../../model/cluster-type.ts";
import { writtenAt } from "../../repo/position.ts";
import { validated } from "../validate.ts";
import { pruned } from "../values.ts";
import { leftBehind } from "./left-behind.ts";
import {
  isEmpty,
  sameInCluster,
  sameInClusterNetwork,
  sameInNode,
  sameInNodeNetwork,
  sameInProxy,
  siteConfigSchema,
} from "./schema.ts";

/** The converter always names this ConfigMap, for the files of `extraManifests`. */
export const extraManifestsName = "extra-manifests-cm";

export interface Conversion {
  readonly clusters: readonly { readonly source: Traced<unknown>; readonly instance: Traced<JsonObject> }[];
  readonly leftBehind: readonly Finding[];
}

/** Throws InputError. */
export function convertSiteConfig(document: Traced): Conversion {
  const spec = validated(siteConfigSchema, pruned(document, ["config", "clusterLabels", "nodeLabels"])).get("spec");
  const clusters = spec.get("clusters").items();
  return {
    clusters: clusters.map((source) => ({ source, instance: clusterInstance(spec, source) })),
    leftBehind: leftBehind(spec),
  };
}

function clusterInstance(site: Traced<unknown>, cluster: Traced<unknown>): Traced<JsonObject> {
  const name = cluster.at("clusterName");
  const nodes = cluster.at("nodes").items();
  const labels = texts(cluster.at("clusterLabels"));
  const encryption = cluster.at("diskEncryption");
  return compose(cluster, {
    apiVersion: "siteconfig.open-cluster-management.io/v1alpha1",
    kind: "ClusterInstance",
    metadata: { name, namespace: name },
    spec: {
      clusterName: name,
      baseDomain: site.at("baseDomain"),
      clusterImageSetNameRef: unlessEmpty(cluster.at("clusterImageSetNameRef")) ?? site.at("clusterImageSetNameRef"),
      pullSecretRef: site.at("pullSecretRef"),
      sshPublicKey: site.text("sshPublicKey") ?? "",
      clusterType: clusterTypeOf(nodes),
      ...copied(cluster, sameInCluster),
      apiVIPs: vips(cluster, "apiVIP"),
      ingressVIPs: vips(cluster, "ingressVIP"),
      clusterNetwork: eachOf(cluster.at("clusterNetwork"), (network) => copied(network, sameInClusterNetwork)),
      serviceNetwork: eachOf(cluster.at("serviceNetwork"), (cidr) => ({ cidr })),
      proxy: someOf(cluster.at("proxy"), sameInProxy),
      diskEncryption: unlessEmpty(encryption.at("type")) && {
        type: encryption.at("type"),
        tang: eachOf(encryption.at("tang"), (server) => ({
          url: server.text("url") ?? "",
          thumbprint: server.text("thumbprint") ?? "",
        })),
      },
      extraLabels: labels && { ManagedCluster: labels },
      extraManifestsRefs: [...cluster.at("manifestsConfigMapRefs").items(), { name: extraManifestsName }],
      ...rendering(cluster, "cluster"),
      nodes: nodes.map(node),
    },
  });
}

/** By the control plane, as the ZTP plugin has it. Only here does the converter differ: see `clusterInstancesOf`. */
function clusterTypeOf(nodes: readonly Traced[]): string {
  const roles = nodes.map((entry) => entry.text("role")?.value || "master");
  return clusterTypeFor(roles);
}

function node(source: Traced): Traced<JsonObject> {
  const inspect = source.at("ironicInspect");
  return compose(source, {
    ...copied(source, sameInNode),
    ironicInspect: inspect.value === "enabled" ? undefined : unlessEmpty(inspect),
    nodeLabels: texts(source.at("nodeLabels")),
    nodeNetwork: someOf(source.at("nodeNetwork"), sameInNodeNetwork),
    ...rendering(source, "node"),
  });
}

function rendering(source: Traced<unknown>, level: "cluster" | "node"): object {
  const annotations = unlessEmpty(source.at("crAnnotations", "add"))?.entries();
  return {
    extraAnnotations: annotations && Object.fromEntries(annotations.map(([kind, map]) => [kind, texts(map) ?? {}])),
    suppressedManifests: unlessEmpty(source.at("crSuppression")),
    templateRefs: [{ name: `ai-${level}-templates-v1`, namespace: "open-cluster-management" }],
  };
}

function vips(cluster: Traced<unknown>, key: string): unknown {
  const single = unlessEmpty(cluster.at(key));
  return unlessEmpty(cluster.at(`${key}s`)) ?? (single && [single]);
}

/** Go reads any scalar into a string as it was written: `4.20` stays 4.20. */
function texts(map: Traced): object | undefined {
  const asText = (item: Traced): Traced =>
    typeof item.value === "number" || typeof item.value === "boolean"
      ? item.derive(writtenAt(item.place) ?? String(item.value))
      : item.with(item.value ?? "");
  return unlessEmpty(map) && Object.fromEntries(map.entries().map(([key, item]) => [key, asText(item)]));
}

function unlessEmpty(part: Traced): Traced | undefined {
  return isEmpty(part.value) ? undefined : part;
}

/** An empty value is left out and keeps its place, so that a finding can name the key. */
function copied(source: Traced<unknown>, keys: readonly string[]): object {
  return Object.fromEntries(keys.map((key) => [key, unlessEmpty(source.at(key)) ?? source.at(key).with(undefined)]));
}

function someOf(source: Traced, keys: readonly string[]): object | undefined {
  return keys.some((key) => unlessEmpty(source.at(key))) ? copied(source, keys) : undefined;
}

function eachOf(list: Traced, convert: (item: Traced) => object): object[] | undefined {
  return unlessEmpty(list)?.items().map(convert);
}

export function isSiteConfig(document: Traced): boolean {
  return document.text("kind")?.value === "SiteConfig";
}
