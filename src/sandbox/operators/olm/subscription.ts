import { type JsonObject, listAt, textAt } from "../../../base/json.ts";
import { ArgoCD, type Kind, Namespace, OperatorGroup, Subscription } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { stamp } from "../runtime/conditions.ts";
import type { HubView, Index } from "../runtime/hub-view.ts";
import type { StandIn } from "../runtime/stand-in.ts";
import { createIfMissing, objectOf, setStatus, type Write } from "../runtime/writes.ts";

/** Invented versions, and which OperatorGroup each package insists on. */
export const catalogue: Readonly<Record<string, { version: string; watches?: "own" | "all" }>> = {
  "advanced-cluster-management": { version: "2.16.0" },
  "multicluster-engine": { version: "2.11.0" },
  "metallb-operator": { version: "4.20.0", watches: "all" },
  "kubevirt-hyperconverged": { version: "4.20.0", watches: "own" },
  "openshift-gitops-operator": { version: "1.18.0", watches: "all" },
  "topology-aware-lifecycle-manager": { version: "4.20.0", watches: "all" },
};

export const marketplace = "openshift-marketplace";
export const CatalogSource: Kind = {
  apiVersion: "operators.coreos.com/v1alpha1",
  kind: "CatalogSource",
  plural: "catalogsources",
  namespaced: true,
};

const byPackage: Index = { name: "subscriptions", kind: Subscription, keys: ({ spec }) => [textAt(spec, "name")] };

export function isInstalled(hub: HubView, packageName: string): boolean {
  return hub.find(byPackage, packageName).some(({ status }) => textAt(status, "installedCSV"));
}

export const subscriptionStandIn: StandIn = {
  name: "OLM",
  kind: Subscription,
  reconcile(subscription, hub) {
    const name = textAt(subscription.spec, "name") ?? "";
    const report = (status: JsonObject): Write[] =>
      setStatus(subscription, { ...status, lastUpdated: textAt(subscription.status, "lastUpdated") ?? hub.now });
    const obstacle = obstacleTo(hub, subscription, name);
    if (obstacle)
      return report({
        conditions: stamp(hub, subscription.status, [
          ["ResolutionFailed", true, "ConstraintsNotSatisfiable", obstacle],
        ]),
      });
    const csv = `${name}.v${catalogue[name]?.version}`;
    const defaults = name === "openshift-gitops-operator" ? defaultArgoCd(hub) : [];
    return [...defaults, ...report({ state: "AtLatestKnown", currentCSV: csv, installedCSV: csv })];
  },
};

function obstacleTo(
  hub: HubView,
  { metadata: { namespace = "" }, spec }: KubeObject,
  name: string,
): string | undefined {
  const [home, source] = [textAt(spec, "sourceNamespace"), textAt(spec, "source")];
  const isKnown = home === marketplace && (source === "redhat-operators" || hub.get(CatalogSource, source, home));
  if (!isKnown || !Object.hasOwn(catalogue, name))
    return `no operators found in package ${name} in the catalog ${home}/${source}`;
  if (hub.find(byPackage, name).filter(({ metadata }) => metadata.namespace === namespace).length > 1)
    return `more than one subscription to ${name} in ${namespace}`;
  const groups = hub.list(OperatorGroup, namespace);
  if (groups.length !== 1) return `${namespace} has ${groups.length} operator groups, and needs exactly one`;
  const watches = listAt(groups[0], "spec", "targetNamespaces").length > 0 ? "own" : "all";
  return (catalogue[name]?.watches ?? watches) === watches ? undefined : `${name} does not support this install mode`;
}

function defaultArgoCd(hub: HubView): Write[] {
  const name = "openshift-gitops";
  return [objectOf(Namespace, name, undefined), objectOf(ArgoCD, name, name, { spec: {} })].flatMap((object) =>
    createIfMissing(hub, object),
  );
}
