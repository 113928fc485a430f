import { compose, overlay } from "../../../base/traced.ts";
import { absent, field, firstOf, live, when } from "../../../chain/build.ts";
import type { DesiredObject } from "../../../chain/chain.ts";
import { ManagedCluster } from "../../../kube/kinds.ts";
import { type Labels, ref } from "../../../kube/object.ts";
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
  if (install.asWritten) {
    // A cluster that was imported in another way keeps its agent where it runs.
    const isNew = absent(ref(ManagedCluster, context.name));
    const atCreation = Object.entries(annotations).map(([key, value]) => [key, when(isNew, value, live)] as const);
    return managedCluster(context, Object.fromEntries(atCreation));
  }
  const copied = compose<Labels>(context.cluster.name, install.hostedCluster.map("metadata", "labels") ?? {});
  return managedCluster({ ...context, labels: overlay(copied, context.labels) }, annotations);
}
