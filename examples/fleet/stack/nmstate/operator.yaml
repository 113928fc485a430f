apiVersion: v1
kind: Namespace
metadata:
  name: openshift-nmstate
---
apiVersion: policy.open-cluster-management.io/v1beta1
kind: OperatorPolicy
metadata:
  name: nmstate-subscription
spec:
  remediationAction: enforce
  severity: medium
  complianceType: musthave
  upgradeApproval: Automatic
  operatorGroup:
    name: openshift-nmstate
    namespace: openshift-nmstate
    targetNamespaces: [openshift-nmstate]
  subscription:
    name: kubernetes-nmstate-operator
    namespace: openshift-nmstate
    channel: stable
    # A disconnected cluster sets `stack.nmstate.config.catalog` to its mirror.
    source: '{{hub fromConfigMap "" (printf "stack-%s" .ManagedClusterName) "nmstate.catalog" | default "redhat-operators" hub}}'
    sourceNamespace: openshift-marketplace
