# Installs the NMState operator. Switch it on with `stack.nmstate.enabled: true`.
apiVersion: policy.open-cluster-management.io/v1
kind: PolicyGenerator
metadata:
  name: nmstate
policyDefaults:
  remediationAction: enforce
  severity: medium
  orderPolicies: true
policies:
  - name: nmstate-operator
    manifests:
      - path: operator.yaml
  - name: nmstate-instance
    manifests:
      - path: instance.yaml
