import { isMap, type JsonObject, listAt, mapAt, textAt, valueAt } from "../../../base/json.ts";
import type { KubeObject, Labels } from "../../../kube/object.ts";
import { clusterTemplates, nodeTemplates, type Template, type TemplateData } from "./templates.ts";

export const ownedByLabel = "siteconfig.open-cluster-management.io/owned-by";

export interface Rendered extends Template {
  readonly fate: "rendered" | "suppressed" | "pruned";
}

export function ownerKey({ metadata }: KubeObject): string {
  return `${metadata.namespace}_${metadata.name}`;
}

/** In the order in which they are applied. */
export function render(instance: KubeObject, site: TemplateData): Rendered[] {
  const finish = (template: Template, node?: JsonObject): Rendered => {
    const { object, wave } = template;
    const extras = (key: string): Labels => extrasFor(key, object.kind, site.spec, node) as Labels;
    const labels = { [ownedByLabel]: ownerKey(instance), ...extras("extraLabels"), ...object.metadata.labels };
    const annotations = {
      ...extras("extraAnnotations"),
      ...object.metadata.annotations,
      "siteconfig.open-cluster-management.io/sync-wave": String(wave),
    };
    return {
      wave,
      object: { ...object, metadata: { ...object.metadata, labels, annotations } },
      fate: fateOf(object, site.spec, node),
    };
  };
  const nodes = listAt(site.spec, "nodes").filter(isMap);
  return [
    ...clusterTemplates(site).map((template) => finish(template)),
    ...nodes.flatMap((node) => nodeTemplates(site, node).map((template) => finish(template, node))),
  ].sort((left, right) => left.wave - right.wave);
}

function fateOf({ apiVersion, kind }: KubeObject, spec: JsonObject, node: JsonObject | undefined): Rendered["fate"] {
  const pruned = [...listAt(spec, "pruneManifests"), ...listAt(node, "pruneManifests")];
  if (pruned.some((entry) => textAt(entry, "kind") === kind && textAt(entry, "apiVersion") === apiVersion))
    return "pruned";
  return [...listAt(spec, "suppressedManifests"), ...listAt(node, "suppressedManifests")].includes(kind)
    ? "suppressed"
    : "rendered";
}

/** A node's entry for a kind, even an empty one, replaces the cluster's. */
function extrasFor(key: string, kind: string, spec: JsonObject, node: JsonObject | undefined): JsonObject {
  return mapAt(valueAt(node, [key, kind]) ?? valueAt(spec, [key, kind]));
}
