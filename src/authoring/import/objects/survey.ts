// Which clusters and inventories a set of objects amounts to.
import { groupBy, sortedBy } from "../../../base/collections.ts";
import { listAt, textAt } from "../../../base/json.ts";
import type { Live } from "../../../chain/live.ts";
import { ownedByLabel } from "../../../compile/engines/siteconfig/site.ts";
import { ClusterDeployment, ClusterInstance, HostedCluster, InfraEnv, ManagedCluster } from "../../../kube/kinds.ts";
import { type KindRef, type KubeObject, type Labels, type ObjectRef, refOf } from "../../../kube/object.ts";

export interface Surveyed {
  readonly name: string;
  /** None for a cluster that was built elsewhere. Several are namesakes, in different namespaces or of different kinds. */
  readonly roots: readonly ObjectRef[];
  readonly managed?: ObjectRef;
  /** What a selector is matched against: those of its ManagedCluster, or else of its root. */
  readonly labels: Labels;
}

export function isRendered({ metadata }: KubeObject): boolean {
  return metadata.labels?.[ownedByLabel] !== undefined;
}

function ofKind(live: Live, { apiVersion, kind }: KindRef): readonly KubeObject[] {
  return live.find({ apiVersion, kind }, true);
}

export function surveyClusters(live: Live): Surveyed[] {
  const entry = (object: KubeObject): { name: string; object: ObjectRef; labels: Labels } => ({
    name: (object.kind === ClusterInstance.kind && textAt(object, "spec", "clusterName")) || object.metadata.name,
    object: refOf(object),
    labels: object.metadata.labels ?? {},
  });
  const hosted = ofKind(live, HostedCluster);
  // A hosted cluster on Agents has a ClusterDeployment in its control plane's namespace.
  const controlPlanes = new Set(hosted.map(({ metadata }) => `${metadata.namespace}-${metadata.name}`));
  const isHelper = ({ metadata }: KubeObject): boolean =>
    controlPlanes.has(metadata.namespace ?? "") ||
    listAt(metadata, "ownerReferences").some((owner) => textAt(owner, "kind") === "AgentCluster");
  const entries = [
    ...ofKind(live, ClusterInstance).map(entry),
    ...hosted.filter((object) => !isRendered(object)).map(entry),
    ...ofKind(live, ClusterDeployment).flatMap((object) =>
      isRendered(object) || isHelper(object) ? [] : entry(object),
    ),
    ...ofKind(live, ManagedCluster).flatMap((object) => (isHubItself(object) ? [] : entry(object))),
  ];
  const clusters = [...groupBy(entries, ({ name }) => name)].map(([name, own]): Surveyed => {
    const managed = own.find(({ object }) => object.kind === ManagedCluster.kind);
    const roots = own.filter((each) => each !== managed).map(({ object }) => object);
    return { name, roots, managed: managed?.object, labels: (managed ?? own[0])?.labels ?? {} };
  });
  return sortedBy(clusters, ({ name }) => name);
}

function isHubItself({ metadata: { name, labels } }: KubeObject): boolean {
  return name === "local-cluster" || labels?.["local-cluster"] === "true";
}

/** Without those that SiteConfig renders for a ClusterInstance. */
export function surveyInfraEnvs(live: Live): KubeObject[] {
  return sortedBy(
    ofKind(live, InfraEnv).filter((object) => !isRendered(object)),
    ({ metadata }) => `${metadata.namespace}/${metadata.name}`,
  );
}
