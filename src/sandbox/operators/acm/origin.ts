// Which running cluster, if any, is behind a ManagedCluster.
import { textAt } from "../../../base/json.ts";
import { ClusterDeployment, Secret } from "../../../kube/kinds.ts";
import type { KubeObject } from "../../../kube/object.ts";
import { cloudOf, domainOf, isInstalled } from "../hive/deployment.ts";
import { deployModeAnnotation, historyOf, hostedClusterNamed } from "../hypershift/hosted.ts";
import { defaultVersion } from "../releases.ts";
import type { HubView } from "../runtime/hub-view.ts";
import { standInPrefix } from "../runtime/stand-in.ts";
import { annotationsOf } from "../runtime/writes.ts";

/** On a ManagedCluster: a cluster that runs this version is already there to be imported. */
export const runsAnnotation = `${standInPrefix}runs`;

export interface Origin {
  readonly createdVia: string;
  readonly cloud: string;
  readonly domain: string;
  /** The version that it was installed with. */
  readonly version: string;
  readonly hosted?: KubeObject;
}

const cloudNames: Readonly<Record<string, string>> = {
  aws: "Amazon",
  gcp: "Google",
  azure: "Azure",
  vsphere: "VSphere",
  agentBareMetal: "BareMetal",
};

export function originOf(hub: HubView, managed: KubeObject): Origin | undefined {
  const { name } = managed.metadata;
  const annotations = annotationsOf(managed);
  if (annotations[deployModeAnnotation] === "Hosted") return hostedOrigin(hostedClusterNamed(hub, name));
  const deployment = hub.get(ClusterDeployment, name, name);
  if (
    deployment &&
    isInstalled(deployment) &&
    !("import.open-cluster-management.io/disable-auto-import" in annotations)
  ) {
    const cloud = cloudOf(deployment);
    return {
      createdVia: cloud === "agentBareMetal" ? "assisted-installer" : "hive",
      cloud: cloudNames[cloud] ?? "Other",
      domain: domainOf(deployment),
      version: textAt(deployment.status, "installVersion") ?? defaultVersion,
    };
  }
  const version = annotations[runsAnnotation];
  if (!version && !hasImportSecret(hub, name)) return undefined;
  return { createdVia: "other", cloud: "Other", domain: `${name}.example.com`, version: version ?? defaultVersion };
}

function hostedOrigin(hosted: KubeObject | undefined): Origin | undefined {
  const version = hosted && historyOf(hosted).at(-1)?.version;
  if (!hosted || !version) return undefined;
  const domain = `${hosted.metadata.name}.${textAt(hosted.spec, "dns", "baseDomain")}`;
  return { createdVia: "hypershift", cloud: "Other", domain, version, hosted };
}

function hasImportSecret(hub: HubView, namespace: string): boolean {
  const secret = hub.get(Secret, "auto-import-secret", namespace);
  const has = (key: string): boolean => Boolean(textAt(secret, "data", key));
  return has("kubeconfig") || (has("server") && has("token"));
}

export function consoleUrlOf(origin: Origin): string {
  return `https://console-openshift-console.apps.${origin.domain}`;
}
