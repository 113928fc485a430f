# Made up, like the digests of this example's graphs. A real one is oc-mirror's signature-configmap.yaml.
apiVersion: v1
kind: ConfigMap
metadata:
  name: mirrored-release-signatures
  namespace: openshift-config-managed
  labels:
    release.openshift.io/verification-signatures: ""
binaryData:
  sha256-9b96cf58e1beeeafde54f9a0b97337097ee6dcc9626f6a51c39cb0c76dc272f1-1: bWFkZSB1cCBmb3IgNC4xOC4zMA==
  sha256-6b4655f834b4cc8917d3574c8707c38bef0b8d38c770205957c9345280e1a32f-2: bWFkZSB1cCBmb3IgNC4xOS4yMQ==
  sha256-1bfa930d4aafebb69ff21050b934fba4ea9dacc487aa3949af983c368ac6abf5-3: bWFkZSB1cCBmb3IgNC4yMC44
