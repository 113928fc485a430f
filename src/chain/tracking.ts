// Argo CD deletes what it tracks once that is gone from its source, whoever has adopted it meanwhile.
import { groupBy } from "../base/collections.ts";
import { joinWords } from "../base/words.ts";
import { describeRef, groupOf, type KubeObject, refOf } from "../kube/object.ts";
import type { Change } from "./decision.ts";

/** The Application that would prune the object. */
export function trackerOf(object: KubeObject): string | undefined {
  const { name, namespace, labels = {}, annotations = {} } = object.metadata;
  const options = annotations["argocd.argoproj.io/sync-options"]?.split(/\s*,\s*/) ?? [];
  if (options.includes("Prune=false") && options.includes("Delete=false")) return undefined;
  const id = annotations["argocd.argoproj.io/tracking-id"];
  if (id !== undefined) {
    // An operator may copy the annotation, and Argo CD heeds only one that names the object itself.
    const [, application, kind, home, own] = /^([^:]+):([^:]+):([^/]*)\/(.+)$/.exec(id) ?? [];
    const isOwn = kind === `${groupOf(object)}/${object.kind}` && own === name && home === (namespace ?? home);
    return isOwn ? application?.replace("_", "/") : undefined;
  }
  // Before Argo CD 3 a label did it, which a release of Helm's has too.
  const byLabel = annotations["meta.helm.sh/release-name"] ? undefined : labels["app.kubernetes.io/instance"];
  return (labels["argocd.argoproj.io/instance"] ?? byLabel)?.replace("_", "/");
}

export function howToRelease(application: string): string {
  return `release all that it holds, Secrets and namespaces too, with "argocd app delete ${application} --cascade=false", before you take anything out of its source`;
}

/** For the objects that these changes adopt. */
export function trackingNotes(changes: readonly Change[]): string[] {
  const adopted = changes.flatMap(({ adopts, before }) => (adopts && before ? [before] : []));
  return [...groupBy(adopted, trackerOf)].flatMap(([application, objects]) => {
    if (!application) return [];
    const names = joinWords(objects.map((object) => describeRef(refOf(object))));
    return `Argo CD's Application ${application} still tracks ${names}, and could prune it; ${howToRelease(application)}.`;
  });
}
