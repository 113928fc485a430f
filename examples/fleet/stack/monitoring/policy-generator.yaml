# Sets how long each cluster keeps its metrics, from `stack.monitoring.config.retention`.
apiVersion: policy.open-cluster-management.io/v1
kind: PolicyGenerator
metadata:
  name: monitoring
policyDefaults:
  remediationAction: enforce
policies:
  - name: monitoring-retention
    manifests:
      - path: cluster-monitoring-config.yaml
