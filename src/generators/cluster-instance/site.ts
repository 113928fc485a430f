import type { JsonObject } from "../../base/json.ts";
import type { ClusterInstanceSpec, NodeSpec } from "../../formats/cluster-instance/schema.ts";
import type { KindRef, KubeObject, Labels } from "../../kube/object.ts";

export const waveAnnotation = "siteconfig.open-cluster-management.io/sync-wave";

/** What a template sees. Texts in the spec are as they read after the operator has pasted them into YAML. */
export interface SiteData {
  readonly spec: ClusterInstanceSpec;
  /** The value of the install-config-overrides annotation. */
  readonly overrides: () => string;
  /** What the ClusterImageSet holds. Throws when that is not known. */
  readonly releaseImage: () => string;
}

export interface TemplateSet {
  readonly cluster: (site: SiteData) => KubeObject[];
  readonly node: (site: SiteData, node: NodeSpec) => KubeObject[];
}

export type Target = { readonly name: string; readonly namespace?: string };

type Body = JsonObject & { readonly labels?: Labels; readonly annotations?: JsonObject };

export function manifest({ apiVersion, kind }: KindRef, target: Target, wave: number, body: Body): KubeObject {
  const { labels, annotations, ...rest } = body;
  const allAnnotations = { ...annotations, [waveAnnotation]: String(wave) };
  return { apiVersion, kind, metadata: { ...target, labels, annotations: allAnnotations }, ...rest };
}

export function clusterTarget({ spec }: SiteData): Target {
  return { name: spec.clusterName, namespace: spec.clusterName };
}

export function hostTarget({ spec }: SiteData, node: NodeSpec): Target {
  return node.hostRef ?? { name: node.hostName, namespace: spec.clusterName };
}

export function unlessEmpty<T>(list: readonly T[] | undefined): readonly T[] | undefined {
  return list?.length ? list : undefined;
}

/** The operator's Go types leave out empty strings and zeros. */
export function withoutZeros(fields: JsonObject | undefined): JsonObject | undefined {
  return fields && Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== "" && value !== 0));
}
