import { sortedBy } from "../../base/collections.ts";
import { InputError } from "../../base/errors.ts";
import { hasErrors } from "../../base/finding.ts";
import { listAt, textAt } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { validateClusterInstance } from "../../formats/cluster-instance/document.ts";
import type { ClusterInstanceSpec, NodeSpec } from "../../formats/cluster-instance/schema.ts";
import { type StockTemplates, stockTemplates } from "../../formats/cluster-instance/templates.ts";
import type { KubeObject } from "../../kube/object.ts";
import { invalidJson, malformedMacs, refusals } from "./admission.ts";
import { assisted } from "./assisted.ts";
import { hosted } from "./hosted.ts";
import { imageBased } from "./image-based.ts";
import { installConfigOverrides } from "./overrides.ts";
import { inDoubleQuotes, inSingleQuotes } from "./pasted.ts";
import { refuse } from "./refusal.ts";
import { type SiteData, type TemplateSet, waveAnnotation } from "./site.ts";

const templateSets: Readonly<Record<StockTemplates, TemplateSet>> = { ai: assisted, ibi: imageBased, hcp: hosted };

/** What the SiteConfig operator would apply, in its order. `releaseImage` is what the ClusterImageSet holds. */
export function expandClusterInstance(document: Traced, releaseImage?: string): KubeObject[] {
  const { valid, findings } = validateClusterInstance(document);
  const mistakes = [...findings, ...malformedMacs(document), ...(valid ? refusals(valid.get("spec")) : [])];
  if (!valid || hasErrors(mistakes)) throw new InputError(mistakes);

  const site = siteOf(valid.get("spec"), releaseImage);
  const { spec } = site;
  const { name, namespace = spec.clusterName } = valid.value.metadata;
  const owner = `${namespace}_${name}`;
  const objects = [
    ...setsOf(spec, "cluster").flatMap((set) => finish(set.cluster(site), owner, spec)),
    ...spec.nodes.flatMap((node) =>
      setsOf(node, "node").flatMap((set) => finish(set.node(site, node), owner, spec, node)),
    ),
  ];
  return sortedBy(objects, ({ kind, metadata }) => `${metadata.annotations?.[waveAnnotation]} ${kind}`);
}

function setsOf(owner: unknown, level: "cluster" | "node"): TemplateSet[] {
  const names = listAt(owner, "templateRefs").map((ref) => textAt(ref, "name") ?? "");
  return names.flatMap((name) => stockTemplates(name, level) ?? []).map((set) => templateSets[set]);
}

function boots(node: Traced<unknown>): boolean {
  return setsOf(node.value, "node").some((set) => set !== imageBased);
}

/** Each text that the stock templates paste into their YAML. A call throws InputError if that breaks them. */
export function pastedValues(spec: Traced<unknown>): (() => unknown)[] {
  const sets = setsOf(spec.value, "cluster");
  const booting = spec.at("nodes").items().filter(boots);
  const [key, overrides] = [spec.text("sshPublicKey"), "installConfigOverrides"];
  const merges = sets.includes(assisted) && spec.text(overrides) && invalidJson(spec, overrides).length === 0;
  return [
    () => sets.length > 0 && key && inDoubleQuotes("sshPublicKey", key),
    () => merges && inSingleQuotes(overrides, installConfigOverrides(spec as Traced<ClusterInstanceSpec>)),
    () => booting.length > 0 && pastedJson(spec, "ignitionConfigOverride"),
    ...booting.flatMap((node) =>
      ["installerArgs", "ignitionConfigOverride"].map((field) => () => pastedJson(node, field)),
    ),
  ];
}

function siteOf(spec: Traced<ClusterInstanceSpec>, releaseImage: string | undefined): SiteData {
  const nodes = spec.get("nodes").items();
  const overrides = installConfigOverrides(spec);
  const imageSet = spec.get("clusterImageSetNameRef");
  return {
    spec: {
      ...spec.value,
      sshPublicKey: inDoubleQuotes("sshPublicKey", spec.get("sshPublicKey")),
      ...(nodes.some(boots) && pastedJson(spec, "ignitionConfigOverride")),
      nodes: nodes.map((node) => ({
        ...node.value,
        ...(boots(node) && { ...pastedJson(node, "installerArgs"), ...pastedJson(node, "ignitionConfigOverride") }),
      })),
    },
    overrides: () => inSingleQuotes("installConfigOverrides", overrides),
    releaseImage: () =>
      releaseImage ??
      refuse(
        imageSet,
        `the hosted templates read the release image from ClusterImageSet ${imageSet.value} on the hub`,
        "pass --release-image IMAGE, or give the ClusterImageSet's file too",
      ),
  };
}

function pastedJson(owner: Traced<unknown>, field: string): Record<string, string> {
  const text = owner.text(field);
  return text ? { [field]: inSingleQuotes(field, text) } : {};
}

/** Drops what is suppressed or pruned, and adds the extra metadata, which never replaces a template's own. */
function finish(objects: KubeObject[], owner: string, spec: ClusterInstanceSpec, node?: NodeSpec): KubeObject[] {
  const isDropped = ({ apiVersion, kind }: KubeObject): boolean =>
    [spec, node].some(
      (level) =>
        level?.suppressedManifests?.includes(kind) ||
        level?.pruneManifests?.some((pruned) => pruned.kind === kind && pruned.apiVersion === apiVersion),
    );
  return objects
    .filter((object) => !isDropped(object))
    .map((object) => {
      const { kind, metadata } = object;
      const labels = node?.extraLabels?.[kind] ?? spec.extraLabels?.[kind];
      const annotations = node?.extraAnnotations?.[kind] ?? spec.extraAnnotations?.[kind];
      const own = Object.entries(metadata.annotations ?? {}).filter(([, value]) => value !== undefined);
      return {
        ...object,
        metadata: {
          ...metadata,
          labels: { "siteconfig.open-cluster-management.io/owned-by": owner, ...labels, ...metadata.labels },
          annotations: { ...annotations, ...Object.fromEntries(own) },
        },
      };
    });
}
