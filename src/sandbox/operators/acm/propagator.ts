// The propagator and a cluster's Policy controllers in one, for the Policies of elements. Nothing is really enforced.
import { digest } from "../../../base/digest.ts";
import { canonicalJson, type Json, listAt, mapAt, textAt } from "../../../base/json.ts";
import {
  ConfigMap,
  ManagedCluster,
  Namespace,
  Placement,
  PlacementBinding,
  Policy,
  PolicySet,
} from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { faultsOf } from "../faults.ts";
import type { HubView, Index } from "../runtime/hub-view.ts";
import { type StandIn, standInPrefix } from "../runtime/stand-in.ts";
import {
  createIfMissing,
  isDeleting,
  labelsOf,
  objectOf,
  patch,
  remove,
  setStatus,
  type Write,
} from "../runtime/writes.ts";
import { selects } from "../selector.ts";

const rootLabel = "policy.open-cluster-management.io/root-policy";
const copyLabel = `${standInPrefix}copy`;

const ofElements: Index = {
  name: "Policies of elements",
  kind: Policy,
  keys: (policy) =>
    labelsOf(policy)["slipway.dev/owner-kind"] === "element" && !(rootLabel in labelsOf(policy)) ? ["all"] : [],
};

export const propagatorStandIn: StandIn = {
  name: "ACM (Policy)",
  kind: ManagedCluster,
  reconcile(cluster, hub) {
    const home = hub.get(Namespace, cluster.metadata.name);
    if (!home || isDeleting(home) || faultsOf(hub, "local-cluster").has("no-propagator")) return [];
    const placed = hub
      .find(ofElements, "all")
      .filter((root) => !isDeleting(cluster) && mapAt(root, "spec").disabled !== true)
      .map((root) => ({ root, bindings: bindingsOf(hub, root, cluster) }))
      .filter(({ bindings }) => bindings.some(({ subFilter }) => subFilter !== "restricted"));
    const wanted = placed.map(({ root }) => copyName(root));
    const stale = hub
      .list(Policy, cluster.metadata.name)
      .filter((copy) => copyLabel in labelsOf(copy) && !wanted.includes(copy.metadata.name));
    return [...remove(...stale), ...placed.flatMap(({ root, bindings }) => propagate(hub, root, bindings, cluster))];
  },
};

function copyName({ metadata }: KubeObject): string {
  return `${metadata.namespace}.${metadata.name}`;
}

/** Those that put this Policy on this cluster. */
function bindingsOf(hub: HubView, root: KubeObject, cluster: KubeObject): KubeObject[] {
  const { name, namespace = "" } = root.metadata;
  const holdsRoot = (subject: Json): boolean =>
    textAt(subject, "kind") === PolicySet.kind
      ? listAt(hub.get(PolicySet, textAt(subject, "name"), namespace), "spec", "policies").includes(name)
      : textAt(subject, "name") === name;
  const holdsCluster = (binding: KubeObject): boolean =>
    listAt(hub.get(Placement, textAt(binding, "placementRef", "name"), namespace), "spec", "predicates").some(
      (predicate) => selects(mapAt(predicate, "requiredClusterSelector", "labelSelector"), labelsOf(cluster)),
    );
  return hub
    .list(PlacementBinding, namespace)
    .filter((binding) => listAt(binding, "subjects").some(holdsRoot) && holdsCluster(binding));
}

function propagate(hub: HubView, root: KubeObject, bindings: readonly KubeObject[], cluster: KubeObject): Write[] {
  const { name } = cluster.metadata;
  const isOverridden = bindings.some((binding) => textAt(binding, "bindingOverrides", "remediationAction"));
  const remediationAction = isOverridden ? "Enforce" : (textAt(root, "spec", "remediationAction") ?? "inform");
  const spec = { disabled: false, remediationAction, "policy-templates": [] };
  const copy = hub.get(Policy, copyName(root), name);
  const metadata = { labels: { [rootLabel]: copyName(root), [copyLabel]: "true" } };
  if (!copy) return createIfMissing(hub, objectOf(Policy, copyName(root), name, { metadata, spec }));
  const changes = patch(copy, { spec });
  if (changes.length > 0) return changes;
  // A real cluster reports again when the Policy changes, or the settings that its hub templates read.
  const settings = hub.get(ConfigMap, `stack-${name}`, root.metadata.namespace)?.data ?? null;
  const eventName = digest(canonicalJson([root.spec ?? null, remediationAction, settings]), 10);
  const compliant = faultsOf(hub, name).has("noncompliant") ? "NonCompliant" : "Compliant";
  return setStatus(copy, { compliant, details: [{ compliant, history: [{ eventName }] }] });
}
