// Hands a cluster over to its own Argo CD: the operator and the root application, in one ManifestWork.
import type { Traced } from "../../base/traced.ts";
import { all, any, awaiting, changedAt, createdAt, ensure, equal, isSet, text } from "../../chain/build.ts";
import type { Await, Step } from "../../chain/chain.ts";
import {
  Application,
  ClusterRole,
  ClusterRoleBinding,
  ManifestWork,
  Namespace,
  OperatorGroup,
  Subscription,
} from "../../kube/kinds.ts";
import { groupOf, type ObjectRef, ref } from "../../kube/object.ts";
import type { GitOps } from "../../model/cluster.ts";
import { type Delivery, delivery, feedback, isApplied, manifestWork, whyNotApplied } from "../common/manifest-work.ts";
import { at, inCluster, waitFor } from "../common/remedies.ts";

const operator = "openshift-gitops-operator";
/** The operator's default instance, which alone may manage cluster-wide objects. It makes that only where none is. */
const instance = "openshift-gitops";

/** Each is created and then left alone, so that the root application can take it over. */
function installation(catalog: string): Delivery[] {
  return [
    delivery(ref(Namespace, operator)),
    delivery(ref(Namespace, instance)),
    delivery(ref(OperatorGroup, operator, operator), { spec: { upgradeStrategy: "Default" } }),
    delivery(ref(Subscription, operator, operator), {
      spec: {
        name: operator,
        channel: "latest",
        installPlanApproval: "Automatic",
        source: catalog,
        sourceNamespace: "openshift-marketplace",
      },
    }),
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
  const object = manifestWork(work, gitops, [...installation(catalog), rootApplication(gitops)]);
  return { configure: [ensure("gitops", [object])], settle: [awaitHealthy(work, gitops)] };
}
