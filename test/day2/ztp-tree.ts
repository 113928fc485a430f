import type { Files } from "../support/files.ts";

export const wave = "ran.openshift.io/ztp-deploy-wave";

export const tuning = `apiVersion: tuned.openshift.io/v1
kind: Tuned
metadata:
  name: patch-$mcp
  annotations: { ${wave}: "10" }
spec:
  unused: $unused
  recommend:
    - { profile: $profile, priority: 19, labels: { role/$mcp: "" } }
`;

export function template(spec: object = {}, entry: object = {}, name = "group") {
  const profile = '{{hub fromConfigMap "" "hardware" "profile" hub}}';
  return JSON.stringify({
    apiVersion: "ran.openshift.io/v1",
    kind: "PolicyGenTemplate",
    metadata: { name, namespace: "ztp-group" },
    spec: {
      bindingRules: { group: "", zone: "a,b" },
      bindingExcludedRules: { "ztp-done": "" },
      mcp: "master",
      sourceFiles: [{ fileName: "Tuned.yaml", policyName: "config", spec: { recommend: [{ profile }] }, ...entry }],
      ...spec,
    },
  });
}

export const generator = `# Kept as it is.
apiVersion: policy.open-cluster-management.io/v1
kind: PolicyGenerator
metadata: { name: common }
policyDefaults:
  namespace: ztp-common
  placement: { labelSelector: { common: "true" } }
policies:
  - name: common-config
    policyAnnotations: { ${wave}: "1" }
    manifests: [{ path: source-crs/Logging.yaml }]
`;

export const ztpTree: Files = {
  "policies/kustomization.yaml": "generators: [common.yaml, group.yaml]\nresources: [ns.yaml, ../values]\n",
  "policies/common.yaml": generator,
  "policies/group.yaml": template(),
  "policies/ns.yaml": ["ztp-common", "ztp-group"]
    .map((name) => `---\napiVersion: v1\nkind: Namespace\nmetadata: { name: ${name} }\n`)
    .join(""),
  "values/kustomization.yaml": "resources: [hardware.yaml]\n",
  "values/hardware.yaml":
    "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: hardware, namespace: ztp-group }\ndata: { profile: fast }\n",
  "source-crs/Tuned.yaml": tuning,
  "source-crs/Logging.yaml": "apiVersion: v1\nkind: Namespace\nmetadata: { name: logging }\n",
};
