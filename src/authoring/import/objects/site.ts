import { type JsonObject, jsonEqual, listAt, mapAt, textAt } from "../../../base/json.ts";
import { nodeDefaults } from "../../../compile/engines/siteconfig/nodes.ts";
import type { KubeObject, Labels } from "../../../kube/object.ts";
import { unlessEmpty } from "../imported.ts";
import { authoredMetadata, authoredSpec, less } from "./authored.ts";
import { type Conversion, unless } from "./conversion.ts";

export function convertSite(root: KubeObject, running: string | undefined): Conversion {
  const spec = authoredSpec(root);
  const name = textAt(spec, "clusterName");
  const namespace = textAt(spec, "templateRefs", 0, "namespace");
  const templates = textAt(spec, "templateRefs", 0, "name") === "ibi-cluster-templates-v1" ? "ibi" : "ai";
  const isStock = (level: string, { templateRefs }: JsonObject): boolean =>
    jsonEqual(templateRefs, [{ name: `${templates}-${level}-templates-v1`, namespace }]);
  const nodes = listAt(spec, "nodes").map((entry) => {
    const node = mapAt(entry);
    const usual = Object.entries(nodeDefaults).map(([key, value]) => node[key] === value && key);
    return [node.hostName, less(node, "hostName", isStock("node", node) && "templateRefs", ...usual)];
  });
  // The labels of a fleet file go into the spec, so they must be these and no others.
  const labels = Object.entries(mapAt(spec, "extraLabels", "ManagedCluster"));
  const isMark = ([key]: readonly [string, unknown]): boolean => key.startsWith("slipway.dev/owner");
  const rest = less(
    spec,
    "clusterName",
    "baseDomain",
    "nodes",
    "extraLabels.ManagedCluster",
    isStock("cluster", spec) && "templateRefs",
  );
  const marks = unlessEmpty(Object.fromEntries(labels.filter(isMark)));
  return {
    family: `siteconfig-${templates}`,
    version: running,
    labels: Object.fromEntries(labels.filter(([key]) => !key.startsWith("slipway.dev/"))) as Labels,
    install: {
      engine: "siteconfig",
      baseDomain: spec.baseDomain,
      siteconfig: {
        templates: unless("ai", templates),
        templateNamespace: unless("open-cluster-management", namespace),
        metadata: unlessEmpty({
          name: unless(name, root.metadata.name),
          namespace: unless(name, root.metadata.namespace),
          ...authoredMetadata(root),
        }),
        clusterInstance: marks ? { ...rest, extraLabels: { ...mapAt(rest.extraLabels), ManagedCluster: marks } } : rest,
        nodes: Object.fromEntries(nodes) as JsonObject,
      },
    },
    parts: [],
  };
}
