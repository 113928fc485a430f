import { UserError } from "../../base/errors.ts";
import type { JsonObject } from "../../base/json.ts";
import { assemble } from "../../chain/stamp.ts";
import { ClusterVersion, ConfigurationPolicy, Placement, PlacementBinding, Policy } from "../../kube/kinds.ts";
import { groupOf, type KindRef, type KubeObject, type ObjectRef, ref } from "../../kube/object.ts";
import type { Cluster } from "../../model/cluster.ts";

/** ACM gives every ManagedCluster this label. */
export function byName(names: readonly string[]): JsonObject {
  return { matchExpressions: [{ key: "name", operator: "In", values: names }] };
}

/** An inform Policy that is compliant once these clusters, which all want one version, have completed it. */
export function versionPolicy(
  { name, namespace = "" }: ObjectRef,
  clusters: readonly Cluster[],
  upstream: string,
  soak: number,
): KubeObject[] {
  if (namespace.length + name.length > 62)
    throw new UserError(
      `Policy ${namespace}/${name} would be over ACM's 62 characters; give the rollout a shorter name`,
    );
  const version = clusters[0]?.version?.value;
  const channel = clusters[0]?.channel?.value;
  // Without an image, TALM demands all three (controllers/validation.go).
  if (channel === undefined) throw new UserError(`TALM needs a channel: add one to ${clusters[0]?.file.path}`);
  const wanted = assemble(ref(ClusterVersion, "version"), {
    spec: { upstream, channel, desiredUpdate: { version } },
    status: { history: [{ version, state: "Completed" }] },
  });
  const template = assemble(ref(ConfigurationPolicy, name), {
    spec: {
      remediationAction: "inform",
      severity: "high",
      "object-templates": [{ complianceType: "musthave", objectDefinition: wanted }],
    },
  });
  const annotations = soak > 0 ? { "ran.openshift.io/soak-seconds": String(Math.ceil(soak / 1000)) } : undefined;
  const reference = (kind: KindRef): JsonObject => ({ apiGroup: groupOf(kind), kind: kind.kind, name });
  // A single node is unreachable while it reboots, and must not drop out of the placement then.
  const tolerations = ["unreachable", "unavailable"].map((taint) => ({
    key: `cluster.open-cluster-management.io/${taint}`,
    operator: "Exists",
  }));
  const labelSelector = byName(clusters.map((cluster) => cluster.name.value));
  return [
    assemble(
      ref(Policy, name, namespace),
      { spec: { disabled: false, remediationAction: "inform", "policy-templates": [{ objectDefinition: template }] } },
      { annotations },
    ),
    assemble(ref(Placement, name, namespace), {
      spec: { predicates: [{ requiredClusterSelector: { labelSelector } }], tolerations },
    }),
    assemble(ref(PlacementBinding, name, namespace), {
      placementRef: reference(Placement),
      subjects: [reference(Policy)],
    }),
  ];
}
