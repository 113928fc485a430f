// A registry that oc-mirror v2 has filled, and where it puts each image.
import type { Traced } from "../base/traced.ts";

export interface Mirror {
  /** oc-mirror's destination: a host, perhaps with a port and a path. */
  readonly registry: Traced<string>;
  /** PEM. */
  readonly ca?: Traced<string>;
  /** The ConfigMap of openshift-config from which a cluster takes the authorities of its registries. */
  readonly caConfigMap: Traced<string>;
  /** The CatalogSource that takes the place of each of OpenShift's own. */
  readonly catalogSources: ReadonlyMap<Catalog, Traced<string>>;
  readonly updateService?: Traced<string>;
  /** The registries or repositories that it holds images of, apart from releases. */
  readonly sources: readonly Traced<string>[];
  /** In base64, by the release's digest. */
  readonly signatures: ReadonlyMap<string, readonly Traced<string>[]>;
}

export const catalogRegistry = "registry.redhat.io";

/** OpenShift's own CatalogSources, and the repository of each one's index. */
export const catalogIndexes = {
  "redhat-operators": "redhat/redhat-operator-index",
  "certified-operators": "redhat/certified-operator-index",
  "community-operators": "redhat/community-operator-index",
  "redhat-marketplace": "redhat/redhat-marketplace-index",
} as const;

export type Catalog = keyof typeof catalogIndexes;

export const catalogs = Object.keys(catalogIndexes) as Catalog[];

const releases = "quay.io/openshift-release-dev/ocp-release";

export type MirrorSource = { readonly source: string; readonly mirrors: readonly string[] };

export function releaseRepository({ registry }: Mirror): string {
  return `${registry.value}/openshift/release-images`;
}

/** oc-mirror gives releases two repositories of their own, and keeps the path of every other image. */
export function mirrorSources(mirror: Mirror): Traced<MirrorSource>[] {
  const { registry, sources } = mirror;
  const entry = (source: string, target: string): MirrorSource => ({ source, mirrors: [target] });
  return [
    registry.derive(entry(releases, releaseRepository(mirror))),
    registry.derive(entry("quay.io/openshift-release-dev/ocp-v4.0-art-dev", `${registry.value}/openshift/release`)),
    ...sources.map((source) => source.derive(entry(source.value, source.value.replace(/^[^/]+/, registry.value)))),
  ];
}

/** Only a pull by digest is redirected, so a release's tag must name the mirror itself. Any other image stays. */
export function inMirror(image: Traced<string>, mirror: Mirror): Traced<string> {
  if (!image.value.startsWith(`${releases}:`)) return image;
  return mirror.registry.derive(releaseRepository(mirror) + image.value.slice(releases.length));
}

/** With its port. */
export function registryHost({ registry }: Mirror): string {
  return registry.value.replace(/\/.*/, "");
}

/** The CatalogSource of Red Hat's operators, where the mirror has its own. */
export function redHatCatalog(mirror: Mirror | undefined): Traced<string> | undefined {
  return mirror?.catalogSources.get("redhat-operators");
}
