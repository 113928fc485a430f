// Hands a cluster over to its own Argo CD: the operator and the root application, in one ManifestWork.
import type { Traced } from "../../base/traced.ts";
import {
  absent,
  all,
  any,
  awaiting,
  changedAt,
  createdAt,
  ensure,
  equal,
  isSet,
  matches,
  not,
  text,
} from "../../chain/build.ts";
import type { Await, Step } from "../../chain/chain.ts";
import type { Condition } from "../../chain/language.ts";
import {
  Application,
  ClusterRole,
  ClusterRoleBinding,
  ManagedCluster,
  ManifestWork,
  Namespace,
  OperatorGroup,
  Subscription,
} from "../../kube/kinds.ts";
import { groupOf, type ObjectRef, ref } from "../../kube/object.ts";
import type { GitOps } from "../../model/cluster.ts";
import {
  type Delivery,
  delivery,
  feedback,
  isApplied,
  lacksKind,
  manifestWork,
  whyNotApplied,
} from "../common/manifest-work.ts";
import { at, inCluster, waitFor } from "../common/remedies.ts";

const operator = "openshift-gitops-operator";
/** The operator's default instance, which alone may manage cluster-wide objects. It makes that only where none is. */
const instance = "openshift-gitops";

function hasSubscription(work: ObjectRef): Condition {
  return matches(work, { spec: { workload: { manifests: [{ kind: Subscription.kind }] } } });
}

/**
 * A second Subscription upgrades the CRDs under an operator that runs, and a second OperatorGroup in its namespace makes
 * it fail. So the Application goes first, and the agent's answer tells whether the cluster has an Argo CD.
 */
function needsOperator(work: ObjectRef, clusterName: string): Condition {
  // Manifests have no cluster to ask.
  return any(hasSubscription(work), lacksKind(work, Application), absent(ref(ManagedCluster, clusterName)));
}

/** Each is created and then left alone, so that the root application can take it over. */
function installation(catalog: string, onlyIf: Condition): Delivery[] {
  const subscription = {
    name: operator,
    channel: "latest",
    installPlanApproval: "Automatic",
    source: catalog,
    sourceNamespace: "openshift-marketplace",
  };
  return [
    { ...delivery(ref(Namespace, operator)), onlyIf },
    delivery(ref(Namespace, instance)),
    { ...delivery(ref(OperatorGroup, operator, operator), { spec: { upgradeStrategy: "Default" } }), onlyIf },
    { ...delivery(ref(Subscription, operator, operator), { spec: subscription }), onlyIf },
    delivery(ref(ClusterRoleBinding, "slipway-gitops-controller"), {
      roleRef: { apiGroup: groupOf(ClusterRole), kind: ClusterRole.kind, name: "cluster-admin" },
      subjects: [{ kind: "ServiceAccount", name: `${instance}-argocd-application-controller`, namespace: instance }],
    }),
  ].map((object) => ({ ...object, once: true }));
}

const reported = {
  health: ".status.health.status",
  sync: ".status.sync.status",
  message: ".status.conditions[0].message",
};

function rootApplication(gitops: Traced<GitOps>): Delivery {
  const spec = {
    project: "default",
    source: { repoURL: gitops.get("repository"), path: gitops.get("path"), targetRevision: gitops.get("revision") },
    destination: { server: "https://kubernetes.default.svc", namespace: instance },
    syncPolicy: { automated: { selfHeal: true } },
  };
  return { ...delivery(ref(Application, "root", instance), { spec }), feedback: reported };
}

function awaitHealthy(work: ObjectRef, gitops: Traced<GitOps>): Await {
  const report = (name: keyof typeof reported) => feedback(work, Application.kind, name);
  const health = report("health");
  const sync = report("sync");
  const message = report("message");
  // An application that cannot read its repository has no resources, and so is Healthy too.
  const until = all(isApplied(work), equal(health, "Healthy"), any(equal(sync, "Synced"), equal(sync, "OutOfSync")));
  return awaiting("gitops-healthy", "the root application to be healthy", until, {
    causes: () => [
      ...whyNotApplied(work),
      { when: isSet(message), say: message },
      { when: isSet(health), say: text("its health is ", health, " and its sync status is ", sync) },
      {
        when: all(isApplied(work), not(hasSubscription(work))),
        say: `the cluster already had Argo CD's CRDs, so no operator was installed; if no Argo CD runs in ${instance}, install OpenShift GitOps there`,
      },
    ],
    next: () =>
      waitFor(
        "Argo CD is being installed, and then syncs",
        `${inCluster(`oc describe applications.argoproj.io root -n ${instance}`)}, and mend what it names, there or in the repository that ${at(gitops)} gives`,
      ),
    since: [createdAt(work), changedAt(work, "Applied")],
  });
}

export function bootstrapSteps(
  gitops: Traced<GitOps> | undefined,
  clusterName: string,
  catalog = "redhat-operators",
): { configure: Step[]; settle: Await[] } {
  if (!gitops) return { configure: [], settle: [] };
  const work = ref(ManifestWork, "slipway-gitops", clusterName);
  const deliveries = [...installation(catalog, needsOperator(work, clusterName)), rootApplication(gitops)];
  const object = manifestWork(work, gitops, deliveries);
  return { configure: [ensure("gitops", [object])], settle: [awaitHealthy(work, gitops)] };
}
