# Written by "npm run test:operators". Never edit it.
upstream:
  assisted-service: 063b257950f726d6b291dc94b806bc243a1b56de
  baremetal-operator: 02aa5059e3482f9dc3b5115c3a45cec4b000ae16
hub:
  ConfigMap local-cluster/stand-in-guest:
    apiVersion: v1
    metadata:
      uid: uid-1
      ownerReferences:
        - apiVersion: cluster.open-cluster-management.io/v1
          kind: ManagedCluster
          name: local-cluster
          uid: uid-2
    data:
      state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.0-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.0"}]}'
  ManagedCluster local-cluster:
    apiVersion: cluster.open-cluster-management.io/v1
    metadata:
      annotations:
        open-cluster-management/created-via: other
        stand-in.slipway.dev/runs: 4.20.0
      finalizers:
        - cluster.open-cluster-management.io/api-resource-cleanup
      generation: 1
      labels:
        cluster.open-cluster-management.io/clusterset: default
        clusterID: 1a5d5c2f-2bf4-4ee4-8fe8-024e013e92db
        local-cluster: 'true'
        name: local-cluster
        openshiftVersion: 4.20.0
        openshiftVersion-major: '4'
        openshiftVersion-major-minor: '4.20'
        vendor: OpenShift
      uid: uid-2
    spec:
      hubAcceptsClient: true
    status:
      clusterClaims:
        - name: id.openshift.io
          value: 1a5d5c2f-2bf4-4ee4-8fe8-024e013e92db
        - name: consoleurl.cluster.open-cluster-management.io
          value: https://console-openshift-console.apps.local-cluster.example.com
        - name: controlplanetopology.openshift.io
          value: HighlyAvailable
        - name: product.open-cluster-management.io
          value: OpenShift
        - name: version.openshift.io
          value: 4.20.0
      conditions:
        HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin'
        ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded'
        ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined'
        ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'
  ManagedClusterInfo local-cluster/local-cluster:
    apiVersion: internal.open-cluster-management.io/v1beta1
    metadata:
      generation: 1
      uid: uid-3
    status:
      cloudVendor: Other
      clusterID: 1a5d5c2f-2bf4-4ee4-8fe8-024e013e92db
      consoleURL: https://console-openshift-console.apps.local-cluster.example.com
      distributionInfo:
        ocp:
          availableUpdates: [4.20.1, 4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.2, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.3, 4.20.30, 4.20.4, 4.20.5, 4.20.6, 4.20.7, 4.20.8, 4.20.9]
          channel: stable-4.20
          desired: {image: registry.example.com/ocp-release:4.20.0-multi, version: 4.20.0}
          desiredVersion: 4.20.0
          version: 4.20.0
          versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.1-multi, version: 4.20.1}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.2-multi, version: 4.20.2}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.3-multi, version: 4.20.3}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.4-multi, version: 4.20.4}, {image: registry.example.com/ocp-release:4.20.5-multi, version: 4.20.5}, {image: registry.example.com/ocp-release:4.20.6-multi, version: 4.20.6}, {image: registry.example.com/ocp-release:4.20.7-multi, version: 4.20.7}, {image: registry.example.com/ocp-release:4.20.8-multi, version: 4.20.8}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}]
          versionHistory: [{image: registry.example.com/ocp-release:4.20.0-multi, state: Completed, version: 4.20.0}]
        type: OCP
      kubeVendor: OpenShift
  Namespace credentials:
    apiVersion: v1
    metadata:
      uid: uid-4
      labels:
        kubernetes.io/metadata.name: credentials
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace default:
    apiVersion: v1
    metadata:
      uid: uid-5
      labels:
        kubernetes.io/metadata.name: default
      annotations:
        stand-in.slipway.dev/sandbox: a70b3553-4ffb-44b2-bff4-8d08dd1cb12c
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace elsewhere:
    apiVersion: v1
    metadata:
      uid: uid-6
      labels:
        kubernetes.io/metadata.name: elsewhere
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace local-cluster:
    apiVersion: v1
    metadata:
      uid: uid-7
      labels:
        cluster.open-cluster-management.io/managedCluster: local-cluster
        kubernetes.io/metadata.name: local-cluster
      annotations:
        stand-in.slipway.dev/had-cluster: c4e142e7-f7f9-4265-8aa8-a82f21ba8687
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace metallb-system:
    apiVersion: v1
    metadata:
      uid: uid-8
      labels:
        kubernetes.io/metadata.name: metallb-system
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace multicluster-engine:
    apiVersion: v1
    metadata:
      uid: uid-9
      labels:
        kubernetes.io/metadata.name: multicluster-engine
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace openshift-machine-api:
    apiVersion: v1
    metadata:
      uid: uid-10
      labels:
        kubernetes.io/metadata.name: openshift-machine-api
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace pstack:
    apiVersion: v1
    metadata:
      uid: uid-11
      labels:
        kubernetes.io/metadata.name: pstack
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Secret credentials/metal:
    apiVersion: v1
    metadata:
      uid: uid-12
    data:
      pullSecret: <secret 1>
      ssh-publickey: <secret 2>
    type: Opaque
steps:
  - name: the defaults are accepted, and two mistakes are refused
    edit:
      fleet/hubs/central.yaml: |
        labels: {}
      fleet/five.yaml: '{"hub":"central","version":"4.20.8","install":{"engine":"assisted","baseDomain":"metal.example.com","credential":{"namespace":"credentials","name":"metal"},"assisted":{"inventory":"elsewhere","hosts":{"m1":{"role":"master"},"m2":{"role":"master"},"m3":{"role":"master"},"m4":{"role":"master"},"m5":{"role":"master"}},"machineNetwork":["198.51.100.0/24"],"apiVIPs":["198.51.100.5"],"ingressVIPs":["198.51.100.6"]}}}'
      fleet/six.yaml: '{"hub":"central","version":"4.20.8","install":{"engine":"assisted","baseDomain":"metal.example.com","credential":{"namespace":"credentials","name":"metal"},"assisted":{"inventory":"elsewhere","hosts":{"six":{"role":"master"}},"machineNetwork":["fd00:61::/64"]}}}'
      fleet/dual.yaml: '{"hub":"central","version":"4.20.8","install":{"engine":"assisted","baseDomain":"metal.example.com","credential":{"namespace":"credentials","name":"metal"},"assisted":{"inventory":"elsewhere","hosts":{"dual":{"role":"master"}},"machineNetwork":["10.62.0.0/24","fd00:62::/64"]}}}'
      fleet/prefix.yaml: '{"hub":"central","version":"4.20.8","install":{"engine":"assisted","baseDomain":"metal.example.com","credential":{"namespace":"credentials","name":"metal"},"assisted":{"inventory":"elsewhere","hosts":{"prefix":{"role":"master"}},"machineNetwork":["10.63.0.0/24"],"clusterNetwork":[{"cidr":"10.132.0.0/14"}]}}}'
      fleet/mixed.yaml: '{"hub":"central","version":"4.20.8","install":{"engine":"assisted","baseDomain":"metal.example.com","credential":{"namespace":"credentials","name":"metal"},"assisted":{"inventory":"elsewhere","hosts":{"mixed":{"role":"master"}},"machineNetwork":["10.64.0.0/24","fd00:64::/64"],"serviceNetwork":["172.31.0.0/16"]}}}'
      fleet/multi.yaml: '{"hub":"central","version":"4.20.8","install":{"engine":"assisted","baseDomain":"metal.example.com","credential":{"namespace":"credentials","name":"metal"},"releaseImage":"quay.io/openshift-release-dev/ocp-release:4.20.8-multi","assisted":{"inventory":"elsewhere","hosts":{"n1":{"role":"master"},"n2":{"role":"master"},"n3":{"role":"master"},"n4":{"role":"master"},"n5":{"role":"master"}},"machineNetwork":["10.65.0.0/24"],"apiVIPs":["10.65.0.5"],"ingressVIPs":["10.65.0.6"]}}}'
    command: apply --allow ip-family-mismatch:mixed --allow wrong-architecture:multi
    slipway:
      - Namespace slipway-system:
          apiVersion: v1
          metadata: {}
      - ConfigMap slipway-system/hub:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway}}
          data: {name: central}
      - ConfigMap slipway-system/record-cluster-prefix:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: prefix}}
          data: {stage: building, repository: '', folder: 91e3990133dd, firstCommit: 5949aecc665f839307091f0a8cbb14eeae7adcb1, commit: b2acd8287a6aa776e8e87106cfd8b759aac2e0bd, time: '1798704274', authorship: 88886943b623, sideBranch: '', uncommitted: '', digest: 9476443eb80dc43c, earlierDigests: '', edits: '', fingerprints: edf5028593169ddc ffbb90289a8176d3 42721bf883b47718, servers: '', spentComments: ''}
      - ConfigMap slipway-system/record-cluster-multi:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: multi}}
          data: {stage: building, repository: '', folder: 91e3990133dd, firstCommit: 5949aecc665f839307091f0a8cbb14eeae7adcb1, commit: b2acd8287a6aa776e8e87106cfd8b759aac2e0bd, time: '1798704274', authorship: 88886943b623, sideBranch: '', uncommitted: '', digest: ec620017df792597, earlierDigests: '', edits: '', fingerprints: 660e8c62fd5f7b62 5382cadabd5a05d2 702ed576083e3284, servers: '', spentComments: ''}
      - ConfigMap slipway-system/record-cluster-dual:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: dual}}
          data: {stage: building, repository: '', folder: 91e3990133dd, firstCommit: 5949aecc665f839307091f0a8cbb14eeae7adcb1, commit: b2acd8287a6aa776e8e87106cfd8b759aac2e0bd, time: '1798704274', authorship: 88886943b623, sideBranch: '', uncommitted: '', digest: 944187392897702d, earlierDigests: '', edits: '', fingerprints: 791e8afd1b6d5bbc 3af40ee3097187ab 4d9759ce2617b457, servers: '', spentComments: ''}
      - ConfigMap slipway-system/record-cluster-six:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: six}}
          data: {stage: building, repository: '', folder: 91e3990133dd, firstCommit: 5949aecc665f839307091f0a8cbb14eeae7adcb1, commit: b2acd8287a6aa776e8e87106cfd8b759aac2e0bd, time: '1798704274', authorship: 88886943b623, sideBranch: '', uncommitted: '', digest: 8485ab6227de308f, earlierDigests: '', edits: '', fingerprints: b8edd3c6e4486843 120ab1894d381a02 3bff888ee891d687, servers: '', spentComments: ''}
      - ConfigMap slipway-system/record-cluster-mixed:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: mixed}}
          data: {stage: building, repository: '', folder: 91e3990133dd, firstCommit: 5949aecc665f839307091f0a8cbb14eeae7adcb1, commit: b2acd8287a6aa776e8e87106cfd8b759aac2e0bd, time: '1798704274', authorship: 88886943b623, sideBranch: '', uncommitted: '', digest: c3c4d12ed2339f98, earlierDigests: '', edits: '', fingerprints: 0fa8cfb705ab034f b5af749fc501861c dfb51369d70bee64, servers: '', spentComments: ''}
      - ConfigMap slipway-system/record-cluster-five:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: five}}
          data: {stage: building, repository: '', folder: 91e3990133dd, firstCommit: 5949aecc665f839307091f0a8cbb14eeae7adcb1, commit: b2acd8287a6aa776e8e87106cfd8b759aac2e0bd, time: '1798704274', authorship: 88886943b623, sideBranch: '', uncommitted: '', digest: fc2fb16e206b92e1, earlierDigests: '', edits: '', fingerprints: cdd7868d6c930c51 fa5308b2f959cd57, servers: '', spentComments: ''}
      - Namespace prefix:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: prefix, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - Namespace dual:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: dual, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - Namespace multi:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: multi, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - Namespace six:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: six, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - Secret prefix/prefix-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: prefix, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - Namespace five:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: five, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - Namespace mixed:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: mixed, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - Secret six/six-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: six, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - Secret multi/multi-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: multi, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - Secret dual/dual-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: dual, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - Secret five/five-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: five, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - ClusterImageSet slipway-prefix:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: prefix, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-multi}
      - ClusterImageSet slipway-six:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: six, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-multi}
      - Secret mixed/mixed-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: mixed, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - ClusterImageSet slipway-dual:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: dual, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-multi}
      - ClusterImageSet slipway-multi:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: multi, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-multi}
      - ClusterDeployment prefix/prefix:
          apiVersion: hive.openshift.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: prefix, slipway.dev/owner-kind: cluster}}
          spec: {clusterName: prefix, baseDomain: metal.example.com, pullSecretRef: {name: prefix-pull-secret}, platform: {agentBareMetal: {agentSelector: {}}}, clusterInstallRef: {group: extensions.hive.openshift.io, version: v1beta1, kind: AgentClusterInstall, name: prefix}}
      - ClusterImageSet slipway-five:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: five, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-x86_64}
      - ClusterDeployment six/six:
          apiVersion: hive.openshift.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: six, slipway.dev/owner-kind: cluster}}
          spec: {clusterName: six, baseDomain: metal.example.com, pullSecretRef: {name: six-pull-secret}, platform: {agentBareMetal: {agentSelector: {}}}, clusterInstallRef: {group: extensions.hive.openshift.io, version: v1beta1, kind: AgentClusterInstall, name: six}}
      - ClusterDeployment multi/multi:
          apiVersion: hive.openshift.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: multi, slipway.dev/owner-kind: cluster}}
          spec: {clusterName: multi, baseDomain: metal.example.com, pullSecretRef: {name: multi-pull-secret}, platform: {agentBareMetal: {agentSelector: {}}}, clusterInstallRef: {group: extensions.hive.openshift.io, version: v1beta1, kind: AgentClusterInstall, name: multi}}
      - ClusterDeployment dual/dual:
          apiVersion: hive.openshift.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: dual, slipway.dev/owner-kind: cluster}}
          spec: {clusterName: dual, baseDomain: metal.example.com, pullSecretRef: {name: dual-pull-secret}, platform: {agentBareMetal: {agentSelector: {}}}, clusterInstallRef: {group: extensions.hive.openshift.io, version: v1beta1, kind: AgentClusterInstall, name: dual}}
      - ClusterImageSet slipway-mixed:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: mixed, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-multi}
      - ClusterDeployment five/five:
          apiVersion: hive.openshift.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: five, slipway.dev/owner-kind: cluster}}
          spec: {clusterName: five, baseDomain: metal.example.com, pullSecretRef: {name: five-pull-secret}, platform: {agentBareMetal: {agentSelector: {}}}, clusterInstallRef: {group: extensions.hive.openshift.io, version: v1beta1, kind: AgentClusterInstall, name: five}}
      - AgentClusterInstall prefix/prefix:
          apiVersion: extensions.hive.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: prefix, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterDeploymentRef: {name: prefix}, imageSetRef: {name: slipway-prefix}, sshPublicKey: <text 1>, provisionRequirements: {controlPlaneAgents: 1}, networking: {networkType: OVNKubernetes, clusterNetwork: [{cidr: 10.132.0.0/14, hostPrefix: 23}], serviceNetwork: [172.30.0.0/16], userManagedNetworking: true, machineNetwork: [{cidr: 10.63.0.0/24}]}}
      - ClusterDeployment mixed/mixed:
          apiVersion: hive.openshift.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: mixed, slipway.dev/owner-kind: cluster}}
          spec: {clusterName: mixed, baseDomain: metal.example.com, pullSecretRef: {name: mixed-pull-secret}, platform: {agentBareMetal: {agentSelector: {}}}, clusterInstallRef: {group: extensions.hive.openshift.io, version: v1beta1, kind: AgentClusterInstall, name: mixed}}
      - ManagedCluster prefix:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: prefix, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - AgentClusterInstall six/six:
          apiVersion: extensions.hive.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: six, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterDeploymentRef: {name: six}, imageSetRef: {name: slipway-six}, sshPublicKey: <text 1>, provisionRequirements: {controlPlaneAgents: 1}, networking: {networkType: OVNKubernetes, clusterNetwork: [{cidr: fd01::/48, hostPrefix: 64}], serviceNetwork: [fd02::/112], userManagedNetworking: true, machineNetwork: [{cidr: fd00:61::/64}]}}
      - AgentClusterInstall five/five:
          apiVersion: extensions.hive.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: five, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterDeploymentRef: {name: five}, imageSetRef: {name: slipway-five}, sshPublicKey: <text 1>, provisionRequirements: {controlPlaneAgents: 5}, networking: {networkType: OVNKubernetes, clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 23}], serviceNetwork: [172.30.0.0/16], userManagedNetworking: false, machineNetwork: [{cidr: 198.51.100.0/24}]}, apiVIPs: [198.51.100.5], ingressVIPs: [198.51.100.6]}
      - KlusterletAddonConfig prefix/prefix:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: prefix, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - AgentClusterInstall multi/multi:
          apiVersion: extensions.hive.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: multi, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterDeploymentRef: {name: multi}, imageSetRef: {name: slipway-multi}, sshPublicKey: <text 1>, provisionRequirements: {controlPlaneAgents: 5}, networking: {networkType: OVNKubernetes, clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 23}], serviceNetwork: [172.30.0.0/16], userManagedNetworking: false, machineNetwork: [{cidr: 10.65.0.0/24}]}, apiVIPs: [10.65.0.5], ingressVIPs: [10.65.0.6]}
      - ManagedCluster six:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: six, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - KlusterletAddonConfig six/six:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: six, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - ManagedCluster five:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: five, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - ManagedCluster multi:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: multi, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - ConfigMap slipway-system/record-cluster-six:
          metadata: {uid: uid-37}
          data: {stage: built}
      - ConfigMap slipway-system/record-cluster-prefix:
          metadata: {uid: uid-36}
          data: {stage: built}
      - KlusterletAddonConfig five/five:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: five, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - KlusterletAddonConfig multi/multi:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: multi, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - ConfigMap slipway-system/record-cluster-five:
          metadata: {uid: uid-33}
          data: {stage: built}
      - ConfigMap slipway-system/record-cluster-multi:
          metadata: {uid: uid-35}
          data: {stage: built}
      - AgentClusterInstall dual/dual:
          apiVersion: extensions.hive.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: dual, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterDeploymentRef: {name: dual}, imageSetRef: {name: slipway-dual}, sshPublicKey: <text 1>, provisionRequirements: {controlPlaneAgents: 1}, networking: {networkType: OVNKubernetes, clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 23}, {cidr: fd01::/48, hostPrefix: 64}], serviceNetwork: [172.30.0.0/16, fd02::/112], userManagedNetworking: true, machineNetwork: [{cidr: 10.62.0.0/24}, {cidr: fd00:62::/64}]}}
      - AgentClusterInstall mixed/mixed:
          apiVersion: extensions.hive.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: mixed, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterDeploymentRef: {name: mixed}, imageSetRef: {name: slipway-mixed}, sshPublicKey: <text 1>, provisionRequirements: {controlPlaneAgents: 1}, networking: {networkType: OVNKubernetes, clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 23}, {cidr: fd01::/48, hostPrefix: 64}], serviceNetwork: [172.31.0.0/16], userManagedNetworking: true, machineNetwork: [{cidr: 10.64.0.0/24}, {cidr: fd00:64::/64}]}}
      - ManagedCluster dual:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: dual, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - ManagedCluster mixed:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: mixed, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - KlusterletAddonConfig dual/dual:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: dual, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - KlusterletAddonConfig mixed/mixed:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: mixed, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - ConfigMap slipway-system/record-cluster-dual:
          metadata: {uid: uid-32}
          data: {stage: built}
      - ConfigMap slipway-system/record-cluster-mixed:
          metadata: {uid: uid-34}
          data: {stage: built}
      - AgentClusterInstall mixed/mixed:
          metadata: {labels: {slipway.dev/touched-by-cluster: mixed}, annotations: {slipway.dev/release-image: quay.io/openshift-release-dev/ocp-release:4.20.8-multi, slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"slipway.dev/release-image":0}}}'}, uid: uid-18}
      - AgentClusterInstall multi/multi:
          metadata: {labels: {slipway.dev/touched-by-cluster: multi}, annotations: {slipway.dev/release-image: quay.io/openshift-release-dev/ocp-release:4.20.8-multi, slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"slipway.dev/release-image":0}}}'}, uid: uid-20}
    operators:
      Namespace slipway-system:
        metadata:
          uid: uid-56
          labels: {kubernetes.io/metadata.name: slipway-system}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      ConfigMap slipway-system/hub:
        metadata:
          uid: uid-31
      ConfigMap slipway-system/record-cluster-prefix:
        metadata:
          labels: {slipway.dev/owner: null}
      ConfigMap slipway-system/record-cluster-multi:
        metadata:
          labels: {slipway.dev/owner: null}
      ConfigMap slipway-system/record-cluster-dual:
        metadata:
          labels: {slipway.dev/owner: null}
      ConfigMap slipway-system/record-cluster-six:
        metadata:
          labels: {slipway.dev/owner: null}
      ConfigMap slipway-system/record-cluster-mixed:
        metadata:
          labels: {slipway.dev/owner: null}
      ConfigMap slipway-system/record-cluster-five:
        metadata:
          labels: {slipway.dev/owner: null}
      Namespace prefix:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: prefix, kubernetes.io/metadata.name: prefix}
          annotations: {stand-in.slipway.dev/had-cluster: 2c80c997-17ed-46aa-b464-bbbf55a2f445}
          uid: uid-54
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace dual:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: dual, kubernetes.io/metadata.name: dual}
          annotations: {stand-in.slipway.dev/had-cluster: 771524dc-b1bf-4377-b856-4dab60b92dca}
          uid: uid-50
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace multi:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: multi, kubernetes.io/metadata.name: multi}
          annotations: {stand-in.slipway.dev/had-cluster: 4ba165ab-d516-4698-80d8-3ff04c52ca06}
          uid: uid-53
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace six:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: six, kubernetes.io/metadata.name: six}
          annotations: {stand-in.slipway.dev/had-cluster: 42126a21-3655-44d6-91cc-1c0f4a13b46e}
          uid: uid-55
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret prefix/prefix-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-61
      Namespace five:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: five, kubernetes.io/metadata.name: five}
          annotations: {stand-in.slipway.dev/had-cluster: f6c36406-3407-4c54-bd3d-7a3551cbffdc}
          uid: uid-51
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace mixed:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: mixed, kubernetes.io/metadata.name: mixed}
          annotations: {stand-in.slipway.dev/had-cluster: 45931012-e24a-4e5c-8b76-01102923f2e2}
          uid: uid-52
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret six/six-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-62
      Secret multi/multi-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-60
      Secret dual/dual-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-57
      Secret five/five-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-58
      ClusterImageSet slipway-prefix:
        metadata:
          generation: 1
          uid: uid-29
      ClusterImageSet slipway-six:
        metadata:
          generation: 1
          uid: uid-30
      Secret mixed/mixed-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-59
      ClusterImageSet slipway-dual:
        metadata:
          generation: 1
          uid: uid-25
      ClusterImageSet slipway-multi:
        metadata:
          generation: 1
          uid: uid-28
      ClusterDeployment prefix/prefix:
        metadata:
          finalizers: [hive.openshift.io/deprovision, clusterdeployments.agent-install.openshift.io/ai-deprovision]
          generation: 2
          uid: uid-21
        spec:
          controlPlaneConfig: {servingCertificates: {}}
          installed: false
        status:
          conditions: {ClusterInstallRequirementsMet: 'False ClusterNotReady: The cluster is not ready to begin the installation', ClusterInstallCompleted: 'False InstallationNotStarted: The installation has not yet started', ClusterInstallFailed: 'False InstallationNotFailed: The installation has not failed', ClusterInstallStopped: 'False InstallationNotStopped: The installation is waiting to start or in progress', ProvisionFailed: 'False InstallationNotFailed: The installation has not failed', ProvisionStopped: 'False InstallationNotFailed: The installation has not failed', Provisioned: 'False Provisioning: Provisioning in progress'}
          installVersion: 4.20.8
      ClusterImageSet slipway-five:
        metadata:
          generation: 1
          uid: uid-26
      ClusterDeployment six/six:
        metadata:
          finalizers: [hive.openshift.io/deprovision, clusterdeployments.agent-install.openshift.io/ai-deprovision]
          generation: 2
          uid: uid-23
        spec:
          controlPlaneConfig: {servingCertificates: {}}
          installed: false
        status:
          conditions: {ClusterInstallRequirementsMet: 'False ClusterNotReady: The cluster is not ready to begin the installation', ClusterInstallCompleted: 'False InstallationNotStarted: The installation has not yet started', ClusterInstallFailed: 'False InstallationNotFailed: The installation has not failed', ClusterInstallStopped: 'False InstallationNotStopped: The installation is waiting to start or in progress', ProvisionFailed: 'False InstallationNotFailed: The installation has not failed', ProvisionStopped: 'False InstallationNotFailed: The installation has not failed', Provisioned: 'False Provisioning: Provisioning in progress'}
          installVersion: 4.20.8
      ClusterDeployment multi/multi:
        metadata:
          finalizers: [hive.openshift.io/deprovision, clusterdeployments.agent-install.openshift.io/ai-deprovision]
          generation: 2
          uid: uid-19
        spec:
          controlPlaneConfig: {servingCertificates: {}}
          installed: false
        status:
          conditions: {ClusterInstallRequirementsMet: 'Unknown NotAvailable: Information not available', ClusterInstallCompleted: 'Unknown NotAvailable: Information not available', ClusterInstallFailed: 'Unknown NotAvailable: Information not available', ClusterInstallStopped: 'Unknown NotAvailable: Information not available', ProvisionFailed: 'Unknown NotAvailable: Information not available', ProvisionStopped: 'Unknown NotAvailable: Information not available', Provisioned: 'False Provisioning: Provisioning in progress'}
          installVersion: 4.20.8
      ClusterDeployment dual/dual:
        metadata:
          finalizers: [hive.openshift.io/deprovision, clusterdeployments.agent-install.openshift.io/ai-deprovision]
          generation: 2
          uid: uid-13
        spec:
          controlPlaneConfig: {servingCertificates: {}}
          installed: false
        status:
          conditions: {ClusterInstallRequirementsMet: 'False ClusterNotReady: The cluster is not ready to begin the installation', ClusterInstallCompleted: 'False InstallationNotStarted: The installation has not yet started', ClusterInstallFailed: 'False InstallationNotFailed: The installation has not failed', ClusterInstallStopped: 'False InstallationNotStopped: The installation is waiting to start or in progress', ProvisionFailed: 'False InstallationNotFailed: The installation has not failed', ProvisionStopped: 'False InstallationNotFailed: The installation has not failed', Provisioned: 'False Provisioning: Provisioning in progress'}
          installVersion: 4.20.8
      ClusterImageSet slipway-mixed:
        metadata:
          generation: 1
          uid: uid-27
      ClusterDeployment five/five:
        metadata:
          finalizers: [hive.openshift.io/deprovision, clusterdeployments.agent-install.openshift.io/ai-deprovision]
          generation: 2
          uid: uid-15
        spec:
          controlPlaneConfig: {servingCertificates: {}}
          installed: false
        status:
          conditions: {ClusterInstallRequirementsMet: 'False ClusterNotReady: The cluster is not ready to begin the installation', ClusterInstallCompleted: 'False InstallationNotStarted: The installation has not yet started', ClusterInstallFailed: 'False InstallationNotFailed: The installation has not failed', ClusterInstallStopped: 'False InstallationNotStopped: The installation is waiting to start or in progress', ProvisionFailed: 'False InstallationNotFailed: The installation has not failed', ProvisionStopped: 'False InstallationNotFailed: The installation has not failed', Provisioned: 'False Provisioning: Provisioning in progress'}
          installVersion: 4.20.8
      AgentClusterInstall prefix/prefix:
        metadata:
          finalizers: [agentclusterinstall.agent-install.openshift.io/ai-deprovision]
          generation: 1
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: prefix, uid: uid-21}]
          uid: uid-22
        status:
          conditions: {SpecSynced: 'True SyncOK: SyncOK', RequirementsMet: 'False ClusterNotReady: The cluster is not ready to begin the installation', Validated: 'False ValidationsFailing: The cluster''s validations are failing: ', Completed: 'False InstallationNotStarted: The installation has not yet started', Failed: 'False InstallationNotFailed: The installation has not failed', Stopped: 'False InstallationNotStopped: The installation is waiting to start or in progress', LastInstallationPreparationFailed: "False Cluster\_preparation\_has\_never\_been\_performed\_for\_this\_cluster: "}
          debugInfo: {state: insufficient, stateInfo: Cluster is not ready for install}
          machineNetwork: [{cidr: 10.63.0.0/24}]
          platformType: None
          progress: {totalPercentage: 0}
          userManagedNetworking: true
      ClusterDeployment mixed/mixed:
        metadata:
          finalizers: [hive.openshift.io/deprovision, clusterdeployments.agent-install.openshift.io/ai-deprovision]
          generation: 2
          uid: uid-17
        spec:
          controlPlaneConfig: {servingCertificates: {}}
          installed: false
        status:
          conditions: {ClusterInstallRequirementsMet: 'Unknown NotAvailable: Information not available', ClusterInstallCompleted: 'Unknown NotAvailable: Information not available', ClusterInstallFailed: 'Unknown NotAvailable: Information not available', ClusterInstallStopped: 'Unknown NotAvailable: Information not available', ProvisionFailed: 'Unknown NotAvailable: Information not available', ProvisionStopped: 'Unknown NotAvailable: Information not available', Provisioned: 'False Provisioning: Provisioning in progress'}
          installVersion: 4.20.8
      ManagedCluster prefix:
        metadata:
          labels: {cluster.open-cluster-management.io/clusterset: default, name: prefix}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-48
        status:
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'False ManagedClusterWaitForImporting: Wait for importing'}
      AgentClusterInstall six/six:
        metadata:
          finalizers: [agentclusterinstall.agent-install.openshift.io/ai-deprovision]
          generation: 1
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: six, uid: uid-23}]
          uid: uid-24
        status:
          conditions: {SpecSynced: 'True SyncOK: SyncOK', RequirementsMet: 'False ClusterNotReady: The cluster is not ready to begin the installation', Validated: 'False ValidationsFailing: The cluster''s validations are failing: ', Completed: 'False InstallationNotStarted: The installation has not yet started', Failed: 'False InstallationNotFailed: The installation has not failed', Stopped: 'False InstallationNotStopped: The installation is waiting to start or in progress', LastInstallationPreparationFailed: "False Cluster\_preparation\_has\_never\_been\_performed\_for\_this\_cluster: "}
          debugInfo: {state: insufficient, stateInfo: Cluster is not ready for install}
          machineNetwork: [{cidr: fd00:61::/64}]
          platformType: None
          progress: {totalPercentage: 0}
          userManagedNetworking: true
      AgentClusterInstall five/five:
        metadata:
          finalizers: [agentclusterinstall.agent-install.openshift.io/ai-deprovision]
          generation: 1
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: five, uid: uid-15}]
          uid: uid-16
        status:
          apiVIP: 198.51.100.5
          apiVIPs: [198.51.100.5]
          conditions: {SpecSynced: 'True SyncOK: SyncOK', RequirementsMet: 'False ClusterNotReady: The cluster is not ready to begin the installation', Validated: 'False ValidationsFailing: The cluster''s validations are failing: The cluster must have exactly 5 dedicated control plane nodes. Add or remove hosts, or change their roles configurations to meet the requirement.,Hosts have not been discovered yet,Hosts have not been discovered yet,Hosts have not been discovered yet', Completed: 'False InstallationNotStarted: The installation has not yet started', Failed: 'False InstallationNotFailed: The installation has not failed', Stopped: 'False InstallationNotStopped: The installation is waiting to start or in progress', LastInstallationPreparationFailed: "False Cluster\_preparation\_has\_never\_been\_performed\_for\_this\_cluster: "}
          debugInfo: {state: insufficient, stateInfo: Cluster is not ready for install}
          ingressVIP: 198.51.100.6
          ingressVIPs: [198.51.100.6]
          machineNetwork: [{cidr: 198.51.100.0/24}]
          platformType: BareMetal
          progress: {totalPercentage: 0}
          userManagedNetworking: false
      KlusterletAddonConfig prefix/prefix:
        metadata:
          generation: 1
          uid: uid-42
      AgentClusterInstall multi/multi:
        metadata:
          finalizers: [agentclusterinstall.agent-install.openshift.io/ai-deprovision]
          generation: 1
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: multi, uid: uid-19}]
        status:
          conditions: {SpecSynced: 'False InputError: The Spec could not be synced due to an input error: cannot use Non-standard HA OCP Control Plane because it''s not compatible with the multi architecture on version 4.20.8 of OpenShift', Validated: 'Unknown NotAvailable: Information not available', RequirementsMet: 'Unknown NotAvailable: Information not available', Completed: 'Unknown NotAvailable: Information not available', Failed: 'Unknown NotAvailable: Information not available', Stopped: 'Unknown NotAvailable: Information not available'}
          debugInfo: {}
          progress: {totalPercentage: 0}
      ManagedCluster six:
        metadata:
          labels: {cluster.open-cluster-management.io/clusterset: default, name: six}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-49
        status:
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'False ManagedClusterWaitForImporting: Wait for importing'}
      KlusterletAddonConfig six/six:
        metadata:
          generation: 1
          uid: uid-43
      ManagedCluster five:
        metadata:
          labels: {cluster.open-cluster-management.io/clusterset: default, name: five}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-45
        status:
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'False ManagedClusterWaitForImporting: Wait for importing'}
      ManagedCluster multi:
        metadata:
          labels: {cluster.open-cluster-management.io/clusterset: default, name: multi}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-47
        status:
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'False ManagedClusterWaitForImporting: Wait for importing'}
      KlusterletAddonConfig five/five:
        metadata:
          generation: 1
          uid: uid-39
      KlusterletAddonConfig multi/multi:
        metadata:
          generation: 1
          uid: uid-41
      AgentClusterInstall dual/dual:
        metadata:
          finalizers: [agentclusterinstall.agent-install.openshift.io/ai-deprovision]
          generation: 1
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: dual, uid: uid-13}]
          uid: uid-14
        status:
          conditions: {SpecSynced: 'True SyncOK: SyncOK', RequirementsMet: 'False ClusterNotReady: The cluster is not ready to begin the installation', Validated: 'False ValidationsFailing: The cluster''s validations are failing: ', Completed: 'False InstallationNotStarted: The installation has not yet started', Failed: 'False InstallationNotFailed: The installation has not failed', Stopped: 'False InstallationNotStopped: The installation is waiting to start or in progress', LastInstallationPreparationFailed: "False Cluster\_preparation\_has\_never\_been\_performed\_for\_this\_cluster: "}
          debugInfo: {state: insufficient, stateInfo: Cluster is not ready for install}
          machineNetwork: [{cidr: 10.62.0.0/24}, {cidr: fd00:62::/64}]
          platformType: None
          progress: {totalPercentage: 0}
          userManagedNetworking: true
      AgentClusterInstall mixed/mixed:
        metadata:
          finalizers: [agentclusterinstall.agent-install.openshift.io/ai-deprovision]
          generation: 1
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: mixed, uid: uid-17}]
        status:
          conditions: {SpecSynced: 'False InputError: The Spec could not be synced due to an input error: Expected 2 service networks, found 1', Validated: 'Unknown NotAvailable: Information not available', RequirementsMet: 'Unknown NotAvailable: Information not available', Completed: 'Unknown NotAvailable: Information not available', Failed: 'Unknown NotAvailable: Information not available', Stopped: 'Unknown NotAvailable: Information not available'}
          debugInfo: {}
          progress: {totalPercentage: 0}
      ManagedCluster dual:
        metadata:
          labels: {cluster.open-cluster-management.io/clusterset: default, name: dual}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-44
        status:
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'False ManagedClusterWaitForImporting: Wait for importing'}
      ManagedCluster mixed:
        metadata:
          labels: {cluster.open-cluster-management.io/clusterset: default, name: mixed}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-46
        status:
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'False ManagedClusterWaitForImporting: Wait for importing'}
      KlusterletAddonConfig dual/dual:
        metadata:
          generation: 1
          uid: uid-38
      KlusterletAddonConfig mixed/mixed:
        metadata:
          generation: 1
          uid: uid-40
    shown:
      dual: 'building: waiting for the hosts to be installed: inventory elsewhere (namespace elsewhere) has no host dual that has booted'
      five: 'building: waiting for the hosts to be installed: inventory elsewhere (namespace elsewhere) has no host m1 that has booted'
      mixed: 'building: waiting for the hosts to be installed: AgentClusterInstall mixed: The Spec could not be synced due to an input error: Expected 2 service networks, found 1'
      multi: 'building: waiting for the hosts to be installed: AgentClusterInstall multi: The Spec could not be synced due to an input error: cannot use Non-standard HA OCP Control Plane because it''s not compatible with the multi architecture on version 4.20.8 of OpenShift'
      prefix: 'building: waiting for the hosts to be installed: inventory elsewhere (namespace elsewhere) has no host prefix that has booted'
      six: 'building: waiting for the hosts to be installed: inventory elsewhere (namespace elsewhere) has no host six that has booted'
  - name: both mistakes are corrected
    edit:
      fleet/mixed.yaml: '{"hub":"central","version":"4.20.8","install":{"engine":"assisted","baseDomain":"metal.example.com","credential":{"namespace":"credentials","name":"metal"},"assisted":{"inventory":"elsewhere","hosts":{"mixed":{"role":"master"}},"machineNetwork":["10.64.0.0/24","fd00:64::/64"],"serviceNetwork":["172.31.0.0/16","fd03::/112"]}}}'
      fleet/multi.yaml: '{"hub":"central","version":"4.20.8","install":{"engine":"assisted","baseDomain":"metal.example.com","credential":{"namespace":"credentials","name":"metal"},"assisted":{"inventory":"elsewhere","hosts":{"n1":{"role":"master"},"n2":{"role":"master"},"n3":{"role":"master"},"n4":{"role":"master"},"n5":{"role":"master"}},"machineNetwork":["10.65.0.0/24"],"apiVIPs":["10.65.0.5"],"ingressVIPs":["10.65.0.6"]}}}'
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-mixed:
          data: {commit: a3b892b2ae15f9cbbbc6c23f4a8632a6d5c4d7f9, time: '1798704293', authorship: 24ea992fa1fc, digest: a0d5fc4daeffcb7b, earlierDigests: c3c4d12ed2339f98, fingerprints: 0fa8cfb705ab034f 7d5f3848d7d815ec fb3cbe7b2c93c3ff}
      - ConfigMap slipway-system/record-cluster-multi:
          data: {commit: a3b892b2ae15f9cbbbc6c23f4a8632a6d5c4d7f9, time: '1798704293', authorship: 24ea992fa1fc, digest: 1e4063acf80603c0, earlierDigests: ec620017df792597, fingerprints: 660e8c62fd5f7b62 7e73baf3a9c6480a}
      - ClusterImageSet slipway-multi:
          spec: {releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-x86_64}
      - AgentClusterInstall mixed/mixed:
          spec: {networking: {serviceNetwork: [172.31.0.0/16, fd03::/112]}}
      - AgentClusterInstall multi/multi:
          metadata: {annotations: {slipway.dev/release-image: quay.io/openshift-release-dev/ocp-release:4.20.8-x86_64}}
    operators:
      ClusterImageSet slipway-multi:
        metadata:
          generation: 2
      ClusterDeployment multi/multi:
        status:
          conditions: {ClusterInstallRequirementsMet: 'False ClusterNotReady: The cluster is not ready to begin the installation', ClusterInstallCompleted: 'False InstallationNotStarted: The installation has not yet started', ClusterInstallFailed: 'False InstallationNotFailed: The installation has not failed', ClusterInstallStopped: 'False InstallationNotStopped: The installation is waiting to start or in progress', ProvisionFailed: 'False InstallationNotFailed: The installation has not failed', ProvisionStopped: 'False InstallationNotFailed: The installation has not failed'}
      ClusterDeployment mixed/mixed:
        status:
          conditions: {ClusterInstallRequirementsMet: 'False ClusterNotReady: The cluster is not ready to begin the installation', ClusterInstallCompleted: 'False InstallationNotStarted: The installation has not yet started', ClusterInstallFailed: 'False InstallationNotFailed: The installation has not failed', ClusterInstallStopped: 'False InstallationNotStopped: The installation is waiting to start or in progress', ProvisionFailed: 'False InstallationNotFailed: The installation has not failed', ProvisionStopped: 'False InstallationNotFailed: The installation has not failed'}
      AgentClusterInstall multi/multi:
        status:
          conditions: {SpecSynced: 'True SyncOK: SyncOK', Validated: 'False ValidationsFailing: The cluster''s validations are failing: The cluster must have exactly 5 dedicated control plane nodes. Add or remove hosts, or change their roles configurations to meet the requirement.,Hosts have not been discovered yet,Hosts have not been discovered yet,Hosts have not been discovered yet', RequirementsMet: 'False ClusterNotReady: The cluster is not ready to begin the installation', Completed: 'False InstallationNotStarted: The installation has not yet started', Failed: 'False InstallationNotFailed: The installation has not failed', Stopped: 'False InstallationNotStopped: The installation is waiting to start or in progress', LastInstallationPreparationFailed: "False Cluster\_preparation\_has\_never\_been\_performed\_for\_this\_cluster: "}
          debugInfo: {state: insufficient, stateInfo: Cluster is not ready for install}
          apiVIP: 10.65.0.5
          apiVIPs: [10.65.0.5]
          ingressVIP: 10.65.0.6
          ingressVIPs: [10.65.0.6]
          machineNetwork: [{cidr: 10.65.0.0/24}]
          platformType: BareMetal
          userManagedNetworking: false
      AgentClusterInstall mixed/mixed:
        metadata:
          generation: 2
        status:
          conditions: {SpecSynced: 'True SyncOK: SyncOK', Validated: 'False ValidationsFailing: The cluster''s validations are failing: ', RequirementsMet: 'False ClusterNotReady: The cluster is not ready to begin the installation', Completed: 'False InstallationNotStarted: The installation has not yet started', Failed: 'False InstallationNotFailed: The installation has not failed', Stopped: 'False InstallationNotStopped: The installation is waiting to start or in progress', LastInstallationPreparationFailed: "False Cluster\_preparation\_has\_never\_been\_performed\_for\_this\_cluster: "}
          debugInfo: {state: insufficient, stateInfo: Cluster is not ready for install}
          machineNetwork: [{cidr: 10.64.0.0/24}, {cidr: fd00:64::/64}]
          platformType: None
          userManagedNetworking: true
    shown:
      dual: 'building: waiting for the hosts to be installed: inventory elsewhere (namespace elsewhere) has no host dual that has booted'
      five: 'building: waiting for the hosts to be installed: inventory elsewhere (namespace elsewhere) has no host m1 that has booted'
      mixed: 'building: waiting for the hosts to be installed: inventory elsewhere (namespace elsewhere) has no host mixed that has booted'
      multi: 'building: waiting for the hosts to be installed: inventory elsewhere (namespace elsewhere) has no host n1 that has booted'
      prefix: 'building: waiting for the hosts to be installed: inventory elsewhere (namespace elsewhere) has no host prefix that has booted'
      six: 'building: waiting for the hosts to be installed: inventory elsewhere (namespace elsewhere) has no host six that has booted'
