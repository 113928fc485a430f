// What people keep beside a cluster's objects: Secrets and what makes them, ConfigMaps, image sets and the like.
import { posix } from "node:path";
import { groupBy } from "../../../base/collections.ts";
import { type JsonObject, leafPaths, mapAt, textAt } from "../../../base/json.ts";
import type { Traced } from "../../../base/traced.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { authoredMetadata } from "./authored.ts";
import type { Draft, Found } from "./found.ts";

export interface Companion {
  readonly object: KubeObject;
  readonly document: Traced;
}

/** Those of each draft that it names, that lie in its own namespace, or that lie in a folder with it alone. */
export function companionsOf(
  drafts: readonly Draft[],
  companions: readonly Companion[],
  found: Found,
): Map<string, Companion[]> {
  const clusters = drafts.filter(({ kind, files }) => kind === "cluster" && files[0]?.[1].install);
  const inventories = drafts.filter(({ kind }) => kind === "inventory");
  const claims = new Map<string, Set<Draft>>();
  const claim = (key: string, draft: Draft): void => void claims.set(key, (claims.get(key) ?? new Set()).add(draft));
  const claimNamed = (owner: Draft, { sources }: Draft): void => {
    for (const source of sources) {
      const spec = found.store.get(source)?.spec;
      for (const path of leafPaths(spec)) {
        if (!/name$|NameRef$/i.test(String(path.at(-1)))) continue;
        for (const namespace of [source.namespace, undefined]) claim(`${namespace}/${textAt(spec, ...path)}`, owner);
      }
    }
  };
  const folderOf = (document: Traced | undefined): string => `folder ${posix.dirname(document?.place.file.path ?? "")}`;
  for (const cluster of clusters) {
    claimNamed(cluster, cluster);
    claim(`in ${cluster.name}`, cluster);
    claim(folderOf(cluster.sources[0] && found.documentOf(cluster.sources[0])), cluster);
  }
  // An inventory has no manifests, so what it needs goes with the first cluster that takes hosts from it.
  for (const inventory of inventories) {
    const namespace = inventory.sources[0]?.namespace;
    const user = clusters.find(
      (each) =>
        each.inventory === inventory.name || textAt(each.files[0]?.[1], "install", "agentNamespace") === namespace,
    );
    claimNamed(user ?? inventory, inventory);
  }
  const ownersOf = ({ object, document }: Companion): Draft[] => {
    const { name, namespace } = object.metadata;
    if (object.kind === "Namespace") return [...(claims.get(`in ${name}`) ?? [])];
    const neighbours = [...(claims.get(folderOf(document)) ?? [])];
    const made =
      textAt(object, "spec", "target", "name") ?? textAt(object, "spec", "template", "metadata", "name") ?? name;
    // A stray that shares no namespace with the cluster is the hub's own, such as an Application or a Subscription.
    const isNear =
      neighbours.length === 1 && (isMadeForClusters(object) || neighbours[0]?.sources[0]?.namespace === namespace);
    const owners = claims.get(`${namespace}/${made}`) ?? claims.get(`in ${namespace}`) ?? (isNear ? neighbours : []);
    return [...owners].filter(({ kind }) => kind === "cluster" || object.kind === "Secret");
  };
  const pairs = companions.flatMap((companion) =>
    ownersOf(companion).map((draft) => ({ companion, key: keyOf(draft) })),
  );
  return new Map(
    [...groupBy(pairs, ({ key }) => key)].map(([key, own]) => [key, own.map(({ companion }) => companion)]),
  );
}

export function keyOf({ kind, name }: { readonly kind: string; readonly name: string }): string {
  return `${kind} ${name}`;
}

function isMadeForClusters({ kind }: KubeObject): boolean {
  return ["Secret", "ExternalSecret", "SealedSecret", "IPAddressPool", "L2Advertisement"].includes(kind);
}

/** As it would be applied again. */
export function asManifest(object: KubeObject): KubeObject {
  const { apiVersion, kind, metadata, status: _status, ...rest } = object;
  const content = kind === "Namespace" ? {} : rest;
  return {
    apiVersion,
    kind,
    metadata: { name: metadata.name, namespace: metadata.namespace, ...authoredMetadata(object) },
    ...content,
  };
}

/** Secrets apart, which never go into Git. Slipway makes a plain Namespace by itself. */
export function withManifests(draft: Draft, companions: readonly Companion[]): Draft {
  const [own, ...others] = draft.files;
  const manifests = companions
    .map(({ object }) => asManifest(object))
    .filter((object) => object.kind !== "Secret" && (object.kind !== "Namespace" || authoredMetadata(object)))
    .map((object): JsonObject => ({ templated: JSON.stringify(object).includes("{{") ? false : undefined, ...object }));
  if (!own || manifests.length === 0) return draft;
  return { ...draft, files: [[own[0], { ...own[1], install: { ...mapAt(own[1].install), manifests } }], ...others] };
}
