import { compose, overlay } from "../../../base/traced.ts";
import { field, firstOf, live } from "../../../chain/build.ts";
import type { DesiredObject } from "../../../chain/chain.ts";
import { ManagedCluster } from "../../../kube/kinds.ts";
import type { Labels } from "../../../kube/object.ts";
import type { HostedInstall } from "../../../model/install.ts";
import { managedCluster } from "../../common/registration.ts";
import type { Context } from "../engine.ts";

/** The hub's own ManagedCluster need not be called local-cluster, but it always has this label. */
const hubItself = {
  apiVersion: ManagedCluster.apiVersion,
  kind: ManagedCluster.kind,
  labels: { "local-cluster": "true" },
};

/**
 * What the hypershift add-on would create. We create it first, because the add-on copies the HostedCluster's labels
 * only once, and ours must follow Git.
 */
export function hostedManagedCluster(install: HostedInstall, context: Context): DesiredObject {
  const hubName = firstOf(field(hubItself, "metadata", "name"), "local-cluster");
  const annotations = {
    "import.open-cluster-management.io/klusterlet-deploy-mode": "Hosted",
    "import.open-cluster-management.io/hosting-cluster-name": firstOf(live, hubName),
    "open-cluster-management/created-via": "hypershift",
  };
  const copied = compose<Labels>(context.cluster.name, install.hostedCluster.map("metadata", "labels") ?? {});
  return managedCluster({ ...context, labels: overlay(copied, context.labels) }, annotations);
}
