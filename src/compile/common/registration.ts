import { compose, overlay, type Traced } from "../../base/traced.ts";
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
  isSet,
  live,
  matches,
  not,
  olderThan,
  own,
  text,
} from "../../chain/build.ts";
import type { Await, DesiredObject, KnownConditions, Owner, Stop, Touch } from "../../chain/chain.ts";
import type { FieldEffect } from "../../chain/harm.ts";
import type { Condition, Selection, Template, TemplateObject } from "../../chain/language.ts";
import { ownerLabels } from "../../chain/marks.ts";
import type { Next } from "../../chain/next-step.ts";
import {
  KlusterletAddonConfig,
  ManagedCluster,
  ManifestWork,
  MultiClusterEngine,
  Namespace,
} from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import { oldestHubFor } from "../../model/hub-versions.ts";
import { pruningEffects } from "../day2/pruning.ts";
import { keepingElements } from "../day2/stack.ts";
import type { Context } from "../engines/engine.ts";
import { paths } from "./field-paths.ts";
import { inCluster, mend, minutes, waitFor } from "./remedies.ts";

const available = "ManagedClusterConditionAvailable";

export function managedCluster(
  { name, cluster, labels, common }: Context,
  annotations?: TemplateObject,
): DesiredObject {
  // ACM replaces "auto-detect" with what it finds, which is then no drift.
  const detected = firstOf(live, "auto-detect");
  const metadata = {
    labels: keepingElements(
      overlay(compose(cluster.name, { cloud: detected, vendor: detected }), labels),
      cluster,
      common,
    ),
    annotations,
  };
  const object = own(ref(ManagedCluster, name), cluster.name, { metadata, spec: { hubAcceptsClient: true } });
  const harmless: FieldEffect = { paths: paths("spec.hubAcceptsClient", "metadata.annotations"), harm: "none" };
  return { ...object, effects: [...pruningEffects(cluster, name, common), harmless] };
}

export function addonConfig({ name, cluster }: Context): DesiredObject {
  const on = { enabled: true };
  const spec = { applicationManager: on, certPolicyController: on, policyController: on, searchCollector: on };
  const effects: FieldEffect[] = [{ paths: paths("spec"), harm: "none" }];
  // The add-ons come with ACM, and a hub may have MCE alone.
  return { ...own(ref(KlusterletAddonConfig, name, name), cluster.name, { spec }), optional: true, effects };
}

/**
 * ACM deletes the namespace that is named after a detached cluster, with all that it holds. One that was there
 * before the cluster is someone else's, so it is told not to.
 */
export function retainedNamespace({ name, owner, cluster }: Context): Touch {
  const namespace = ref(Namespace, name);
  return {
    object: namespace,
    body: compose(cluster.name, retained),
    onlyIf: cameFirst(owner),
    effects: [{ paths: paths("metadata.annotations"), harm: "none" }],
  };
}

const retained = { metadata: { annotations: { "open-cluster-management.io/retain-namespace": "true" } } };
const engineVersion = field(
  { apiVersion: MultiClusterEngine.apiVersion, kind: MultiClusterEngine.kind },
  "status",
  "currentVersion",
);
const retainsNothing = olderThan(engineVersion, `${oldestHubFor["retained-namespace"].mce}.0-0`);

function cameFirst(owner: Owner): Condition {
  const namespace = ref(Namespace, owner.name);
  return all(
    exists(namespace),
    absent({ ...namespace, labels: ownerLabels(owner) }),
    absent(ref(ManagedCluster, owner.name)),
  );
}

function namespaceStop(when: Condition, at: Traced<unknown>, name: string, hint: string): Stop {
  const consequence = ", which deletes it with all that it holds when the cluster is destroyed";
  const message = text(
    `namespace ${name} was there before the cluster, and the hub runs MCE `,
    engineVersion,
    consequence,
  );
  const { mce, acm } = oldestHubFor["retained-namespace"];
  return { when, phase: "blocked", message, hint: `upgrade the hub to MCE ${mce} or ACM ${acm}, ${hint}`, at };
}

/** An older hub ignores `retainedNamespace`, so no cluster is built in someone else's namespace there. */
export function wouldLoseNamespace({ name, owner, cluster }: Context, root: Selection): Stop {
  const labels = Object.entries(ownerLabels(owner)).map(([key, value]) => `${key}=${value}`);
  const hint = `name the cluster otherwise, or give it the namespace with: oc label namespace ${name} ${labels.join(" ")}`;
  // What is left of an earlier cluster of this name is on its way out.
  const isGoing = isSet(field(ref(Namespace, name), "metadata", "deletionTimestamp"));
  return namespaceStop(all(cameFirst(owner), absent(root), not(isGoing), retainsNothing), cluster.name, name, hint);
}

/** For a destroy, of a cluster that was built in such a namespace all the same. */
export function losesNamespace({ name }: Owner, at: Traced<unknown>): Stop {
  const [annotation] = Object.keys(retained.metadata.annotations);
  const hint = `or save what you need from it and run: oc annotate namespace ${name} ${annotation}-`;
  const when = all(matches(ref(Namespace, name), retained), exists(ref(ManagedCluster, name)), retainsNothing);
  return namespaceStop(when, at, name, hint);
}

const clusterConditions = new Set([
  // Waited for, or given as the cause of a wait.
  available,
  "ManagedClusterJoined",
  "ManagedClusterImportSucceeded",
  "HubAcceptedManagedCluster",
  "HubDeniedManagedCluster",
  "ManagedClusterConditionClockSynced",
  // A deletion shows in its timestamp, and an agent without a certificate turns unavailable.
  "Deleting",
  "ClusterCertificateRotated",
]);

/** Each work has a wait for Applied, which the others repeat. Complete needs rules that we do not set. */
const workConditions = new Set(["Applied", "Available", "Progressing", "Complete", "Deleting"]);

/** Of what ACM keeps for every cluster. A work's Degraded is left to be shown as any other failure. */
export function registrationConditions(name: string, owner: Owner): KnownConditions[] {
  const works = { apiVersion: ManifestWork.apiVersion, kind: ManifestWork.kind, labels: ownerLabels(owner) };
  return [
    { object: ref(ManagedCluster, name), types: clusterConditions },
    { object: works, types: workConditions },
  ];
}

/** Once true it stays true, whereas a cluster is unavailable whenever its only node reboots. */
export function hasJoined(name: string): Condition {
  const cluster = ref(ManagedCluster, name);
  return any(hasCondition(cluster, "ManagedClusterJoined"), hasCondition(cluster, available));
}

const lookAtAgent = `${inCluster("oc get pods -n open-cluster-management-agent")}, and mend what is not running`;

const notAccepted: Next = ({ name }) =>
  mend(`set spec.hubAcceptsClient to true in ManagedCluster ${name} on the hub`, "its agent");

const failedImport: Next = ({ name, holds }) =>
  holds(hasCondition(ref(ManagedCluster, name), "ManagedClusterImportSucceeded", "False", "ManagedClusterImportFailed"))
    ? mend("let the hub resolve and reach the cluster's API, and mend what else the message names", "ACM", "failed")
    : undefined;

export function awaitJoined(name: string, since: Template = createdAt(ref(ManagedCluster, name))): Await {
  return awaiting("joined", "the cluster's agent to join the hub", hasJoined(name), {
    causes: () => [
      { ...conditionCause(ref(ManagedCluster, name), "HubAcceptedManagedCluster", "False"), next: notAccepted },
      { ...conditionCause(ref(ManagedCluster, name), "ManagedClusterImportSucceeded", "False"), next: failedImport },
    ],
    next: () => waitFor("ACM imports a cluster within minutes", lookAtAgent, 30 * minutes),
    since: [since],
  });
}

export function awaitAvailable(name: string): Await {
  const cluster = ref(ManagedCluster, name);
  return awaiting("available", "the cluster's agent to report to the hub", hasCondition(cluster, available), {
    causes: () => [
      { ...conditionCause(cluster, "HubAcceptedManagedCluster", "False"), next: notAccepted },
      {
        ...conditionCause(cluster, "ManagedClusterConditionClockSynced", "False"),
        next: () => mend("set the clocks of the cluster and the hub right", "its agent"),
      },
      conditionCause(cluster, available, "False"),
      conditionCause(cluster, available, "Unknown"),
    ],
    next: () => mend(`check that the cluster is up and reaches the hub; ${lookAtAgent}`, "its agent"),
    since: [changedAt(cluster, available)],
  });
}

export function clusterClaim(name: string, claim: string): Template {
  return field(ref(ManagedCluster, name), "status", "clusterClaims", { name: claim }, "value");
}

export function consoleClaim(name: string): Template {
  return clusterClaim(name, "consoleurl.cluster.open-cluster-management.io");
}
