apiVersion: v1
kind: ConfigMap
metadata:
  name: cluster-monitoring-config
  namespace: openshift-monitoring
data:
  config.yaml: |
    prometheusK8s:
      retention: {{hub fromConfigMap "" (printf "stack-%s" .ManagedClusterName) "monitoring.retention" | default "15d" hub}}
