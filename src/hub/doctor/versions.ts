// Whether the hub's ACM or multicluster engine is new enough for what the repository uses.

import { mapAt, valueAt } from "../../base/json.ts";
import { compareVersions, minorOf } from "../../base/version.ts";
import { ownerLabel } from "../../chain/marks.ts";
import { runQuery } from "../../chain/match.ts";
import {
  AgentClusterInstall,
  ClusterDeployment,
  CustomResourceDefinition,
  InfraEnv,
  ManagedCluster,
  Namespace,
} from "../../kube/kinds.ts";
import { groupOf, ref } from "../../kube/object.ts";
import { type HubFeature, type OldestHub, oldestHubFor } from "../../model/hub-versions.ts";
import type { Needs } from "../setup/needs.ts";
import type { Survey } from "../setup/survey.ts";
import { failed, passed, unknown, type Verdict } from "./check.ts";

export async function newEnough(
  product: "acm" | "mce",
  title: string,
  version: string | undefined,
  needs: Needs,
  survey: Survey,
): Promise<Verdict> {
  const order = ({ [product]: oldest }: OldestHub): number | undefined =>
    compareVersions(`${minorOf(version ?? "")}.0`, `${oldest}.0`);
  if (order(oldestHubFor.clusters) === undefined) return unknown(`${title} is running, but reports no version`);
  const isLacking = (feature: HubFeature): boolean => (order(oldestHubFor[feature]) ?? 0) < 0;
  const used: Readonly<Record<HubFeature, boolean>> = {
    policies: needs.gitOps,
    "retained-namespace": isLacking("retained-namespace") && (await buildsInOthersNamespace(needs, survey)),
    mirror:
      needs.file?.mirror !== undefined && [InfraEnv, AgentClusterInstall].some((kind) => needs.demands.creates(kind)),
    siteconfig: needs.components.has("siteconfig") || needs.components.has("image-based-install-operator"),
    kubevirt: needs.controlPlanes.some(({ platform }) => platform === "KubeVirt"),
    clusters: true,
  };
  const newest = (Object.keys(used) as HubFeature[]).find((feature) => used[feature] && isLacking(feature));
  if (!newest) return passed(`${title} ${version} is running`);
  const { [product]: oldest, title: feature, because } = oldestHubFor[newest];
  return failed(
    `${title} is ${version}, and this repository needs ${oldest} or later for ${feature}, since ${because}`,
    "move its Subscription to a newer channel, one minor at a time",
  );
}

async function buildsInOthersNamespace({ clusters }: Needs, survey: Survey): Promise<boolean> {
  const built = new Set(clusters.filter(({ install }) => install).map(({ name }) => name.value));
  for (const { metadata } of await survey.list(ManagedCluster)) built.delete(metadata.name);
  const namespaces = await survey.list(Namespace);
  return namespaces.some(({ metadata: { name, labels } }) => built.has(name) && labels?.[ownerLabel] !== name);
}

/** The field reached several engines in a patch release, so only the hub's own CRD can tell. */
export async function takesVSphere(survey: Survey): Promise<Verdict> {
  const crd = await survey.get(
    ref(CustomResourceDefinition, `${ClusterDeployment.plural}.${groupOf(ClusterDeployment)}`),
  );
  const schema = runQuery(crd, ["spec", "versions", { name: "v1" }, "schema", "openAPIV3Schema"]);
  const fields = valueAt(
    schema,
    ["spec", "platform", "vsphere"].flatMap((key) => ["properties", key]),
  );
  if (!fields) return unknown("the hub has no schema for a ClusterDeployment on vSphere");
  if (mapAt(fields, "properties").infrastructure) return passed("Hive takes vSphere failure domains");
  return failed(
    "this Hive has no spec.platform.vsphere.infrastructure, which Slipway writes",
    "update the multicluster engine to a patch release built after April 2026",
  );
}
