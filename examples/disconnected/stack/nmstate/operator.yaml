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
    source: mirror-redhat-operators
    sourceNamespace: openshift-marketplace
