import { type Json, listAt, mapAt, textAt } from "../../../base/json.ts";
import { keyOf } from "../../../base/place.ts";
import { commonInputs } from "../../../compile/inputs.ts";
import { ConfigurationPolicy, knownKind } from "../../../kube/kinds.ts";
import { groupOf } from "../../../kube/object.ts";
import type { Problem, Rule } from "../../rule.ts";
import { definitionOf, type ElementPolicy, isActive, nameOf, policiesOf, whereWritten } from "./policies.ts";

/** By API group: what clusters are often given, beyond the kinds that Slipway itself writes. Others are not judged. */
const namespacedKinds = new Map(
  Object.entries({
    "": "Endpoints LimitRange PersistentVolumeClaim ResourceQuota",
    apps: "DaemonSet Deployment ReplicaSet StatefulSet",
    autoscaling: "HorizontalPodAutoscaler",
    batch: "CronJob Job",
    policy: "PodDisruptionBudget",
    "argoproj.io": "Application ApplicationSet AppProject ArgoCD",
    "cert-manager.io": "Certificate Issuer",
    "external-secrets.io": "ExternalSecret SecretStore",
    "k8s.cni.cncf.io": "NetworkAttachmentDefinition",
    "machine.openshift.io": "MachineHealthCheck MachineSet",
    "metallb.io": "BGPAdvertisement BGPPeer IPAddressPool L2Advertisement MetalLB",
    "monitoring.coreos.com": "PodMonitor PrometheusRule ServiceMonitor",
    "networking.k8s.io": "Ingress NetworkPolicy",
    "operator.openshift.io": "IngressController",
    "operators.coreos.com": "CatalogSource ClusterServiceVersion InstallPlan OperatorGroup Subscription",
    "ptp.openshift.io": "PtpConfig PtpOperatorConfig",
    "rbac.authorization.k8s.io": "Role RoleBinding",
    "route.openshift.io": "Route",
    "sriovnetwork.openshift.io": "SriovNetwork SriovNetworkNodePolicy SriovOperatorConfig",
    "tuned.openshift.io": "Tuned",
  }),
);

function isNamespaced(object: Json): boolean {
  const [apiVersion = "", kind = ""] = [textAt(object, "apiVersion"), textAt(object, "kind")];
  const listed = namespacedKinds.get(groupOf({ apiVersion, kind }))?.split(" ");
  return knownKind({ apiVersion, kind })?.namespaced ?? listed?.includes(kind) ?? false;
}

function* homeless(policy: ElementPolicy): Iterable<Problem> {
  for (const definition of policy.templates.map(definitionOf)) {
    const selector = mapAt(definition, "spec", "namespaceSelector");
    const selects = listAt(selector, "include").length > 0 || selector.matchLabels || selector.matchExpressions;
    if (definition.kind !== ConfigurationPolicy.kind || selects) continue;
    for (const object of listAt(definition, "spec", "object-templates").map(definitionOf)) {
      if (textAt(object, "metadata", "namespace") || !isNamespaced(object)) continue;
      const written = whereWritten(
        policy,
        ({ value }) =>
          textAt(value, "kind") === object.kind &&
          nameOf(value) === nameOf(object) &&
          !textAt(value, "metadata", "namespace"),
      );
      yield {
        owner: policy.owner,
        at: written.map("metadata") ? keyOf(written.at("metadata")) : written,
        message: `${`${textAt(object, "kind")} ${nameOf(object)}`.trim()} has no namespace`,
        hint: `set metadata.namespace, or give policy ${policy.name} a namespaceSelector with include`,
      };
    }
  }
}

export const missingNamespace: Rule = {
  name: "missing-namespace",
  severity: "error",
  why: "The Policy has no namespace in which to look for the object, so it is NonCompliant for ever.",
  advisory: true,
  fleet: ({ fleet }) =>
    policiesOf(commonInputs(fleet))
      .filter(isActive)
      .flatMap((policy) => [...homeless(policy)]),
};
