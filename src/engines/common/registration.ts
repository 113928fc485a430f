import { compose, overlay } from "../../base/traced.ts";
import {
  absent,
  all,
  any,
  awaiting,
  changedAt,
  conditionCause,
  createdAt,
  exists,
  field,
  firstOf,
  hasCondition,
  live,
  own,
} from "../../chain/build.ts";
import type { Await, DesiredObject, Touch } from "../../chain/chain.ts";
import type { Condition, Template, TemplateObject } from "../../chain/language.ts";
import { ownerLabels } from "../../chain/marks.ts";
import { KlusterletAddonConfig, ManagedCluster, Namespace } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import { keepingElements } from "../day2/stack.ts";
import type { Context } from "../engine.ts";

const available = "ManagedClusterConditionAvailable";

export function managedCluster({ name, cluster, labels, fleet }: Context, annotations?: TemplateObject): DesiredObject {
  // ACM replaces "auto-detect" with what it finds, which is then no drift.
  const detected = firstOf(live, "auto-detect");
  const metadata = {
    labels: keepingElements(
      overlay(compose(cluster.name, { cloud: detected, vendor: detected }), labels),
      cluster,
      fleet,
    ),
    annotations,
  };
  return own(ref(ManagedCluster, name), cluster.name, { metadata, spec: { hubAcceptsClient: true } });
}

export function addonConfig({ name, cluster }: Context): DesiredObject {
  const on = { enabled: true };
  const spec = { applicationManager: on, certPolicyController: on, policyController: on, searchCollector: on };
  // The add-ons come with ACM, and a hub may have MCE alone.
  return { ...own(ref(KlusterletAddonConfig, name, name), cluster.name, { spec }), optional: true };
}

/**
 * ACM deletes the namespace that is named after a detached cluster, with all that it holds. One that was there
 * before the cluster is someone else's, so it is told not to.
 */
export function retainedNamespace({ name, owner, cluster }: Context): Touch {
  const namespace = ref(Namespace, name);
  return {
    object: namespace,
    body: compose(cluster.name, {
      metadata: { annotations: { "open-cluster-management.io/retain-namespace": "true" } },
    }),
    onlyIf: all(
      exists(namespace),
      absent({ ...namespace, labels: ownerLabels(owner) }),
      absent(ref(ManagedCluster, name)),
    ),
  };
}

/** Once true it stays true, whereas a cluster is unavailable whenever its only node reboots. */
export function hasJoined(name: string): Condition {
  const cluster = ref(ManagedCluster, name);
  return any(hasCondition(cluster, "ManagedClusterJoined"), hasCondition(cluster, available));
}

export function awaitJoined(name: string, since: Template = createdAt(ref(ManagedCluster, name))): Await {
  return awaiting("joined", "the cluster's agent to join the hub", hasJoined(name), {
    causes: () => [conditionCause(ref(ManagedCluster, name), "ManagedClusterImportSucceeded", "False")],
    since: [since],
  });
}

export function awaitAvailable(name: string): Await {
  const cluster = ref(ManagedCluster, name);
  return awaiting("available", "the cluster's agent to report to the hub", hasCondition(cluster, available), {
    causes: () => [conditionCause(cluster, available, "False"), conditionCause(cluster, available, "Unknown")],
    since: [changedAt(cluster, available)],
  });
}

export function clusterClaim(name: string, claim: string): Template {
  return field(ref(ManagedCluster, name), "status", "clusterClaims", { name: claim }, "value");
}

export function consoleClaim(name: string): Template {
  return clusterClaim(name, "consoleurl.cluster.open-cluster-management.io");
}
