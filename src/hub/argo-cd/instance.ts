// The Argo CD that the OpenShift GitOps operator makes, and what both ways of running tell it.
import { healthChecks } from "../../backends/manifests/health.ts";
import type { JsonObject } from "../../base/json.ts";
import { assemble } from "../../chain/stamp.ts";
import { Application, ArgoCD, ManagedCluster } from "../../kube/kinds.ts";
import { groupOf, type KubeObject, ref } from "../../kube/object.ts";
import { backedUpForActivation } from "../../kube/velero.ts";
import type { GitOps } from "../../model/cluster.ts";

/** Its name, and that of its namespace. */
export const instance = "openshift-gitops";
export const thisHub = "https://kubernetes.default.svc";

export interface SetupObject {
  readonly object: KubeObject;
  /** It is part of an object that is there already, and must be merged into it. */
  readonly patch?: boolean;
}

/** The subject of a binding. */
export const applicationController = {
  kind: "ServiceAccount",
  name: `${instance}-argocd-application-controller`,
  namespace: instance,
};

/** ACM replaces `auto-detect` in these, and a sync that put it back would drop the cluster from its Placements. */
const detectedLabels = {
  group: groupOf(ManagedCluster),
  kind: ManagedCluster.kind,
  customization: { jsonPointers: ["/metadata/labels/cloud", "/metadata/labels/vendor"] },
};

/** What is added to the ArgoCD object. */
export function argoCdPatch(repo?: JsonObject): KubeObject {
  const resourceIgnoreDifferences = { resourceIdentifiers: [detectedLabels] };
  const spec = { ...(repo && { repo }), resourceHealthChecks: healthChecks, resourceIgnoreDifferences };
  return assemble(ref(ArgoCD, instance, instance), { spec });
}

export interface ApplicationSettings {
  readonly project: string;
  readonly source: GitOps;
  readonly namespace?: string;
  readonly plugin?: JsonObject;
  readonly syncOptions: readonly string[];
  readonly ignoreDifferences: readonly JsonObject[];
}

/** One that follows its branch, prunes and repairs drift. */
export function application(name: string, settings: ApplicationSettings): KubeObject {
  const { project, source, namespace, plugin, syncOptions, ignoreDifferences } = settings;
  const spec = {
    project,
    source: { repoURL: source.repository, targetRevision: source.revision, path: source.path || ".", plugin },
    destination: { server: thisHub, namespace },
    ignoreDifferences,
    syncPolicy: {
      // Nothing that can be pruned takes anything with it, and an out-of-date Policy must go.
      automated: { prune: true, selfHeal: true, allowEmpty: true },
      // A sync then neither writes nor waits for what has not changed.
      syncOptions: [...syncOptions, "ApplyOutOfSyncOnly=true"],
      retry: { limit: 5, backoff: { duration: "10s", factor: 2, maxDuration: "3m" } },
    },
  };
  // Restored on a passive hub, it would build the fleet there too.
  return assemble(ref(Application, name, instance), { metadata: { labels: backedUpForActivation }, spec });
}
