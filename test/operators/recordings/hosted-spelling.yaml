# Written by "npm run test:operators". Never edit it.
upstream:
  hypershift: 1600118fcfe1fa81bdf0a82f899a7c0e778c04f8
hub:
  Agent arm-hosts/0856434d-0680-4e1e-8d3c-63e699980861:
    apiVersion: agent-install.openshift.io/v1beta1
    metadata:
      annotations:
        stand-in.slipway.dev/hostname: arm-workers-3
      generation: 1
      uid: uid-1
    spec:
      approved: true
      role: ''
  Agent arm-hosts/a3388f93-72fb-4131-8873-d91440270c79:
    apiVersion: agent-install.openshift.io/v1beta1
    metadata:
      annotations:
        stand-in.slipway.dev/hostname: arm-workers-2
      generation: 1
      uid: uid-2
    spec:
      approved: true
      role: ''
  Agent arm-hosts/b046080c-bc98-49d6-888c-8a246dae9962:
    apiVersion: agent-install.openshift.io/v1beta1
    metadata:
      annotations:
        stand-in.slipway.dev/hostname: arm-workers-0
      generation: 1
      uid: uid-3
    spec:
      approved: true
      role: ''
  Agent arm-hosts/b0fe8c92-8a05-426d-8497-00cd20097a89:
    apiVersion: agent-install.openshift.io/v1beta1
    metadata:
      annotations:
        stand-in.slipway.dev/hostname: arm-workers-1
      generation: 1
      uid: uid-4
    spec:
      approved: true
      role: ''
  ConfigMap local-cluster/stand-in-guest:
    apiVersion: v1
    metadata:
      uid: uid-5
      ownerReferences:
        - apiVersion: cluster.open-cluster-management.io/v1
          kind: ManagedCluster
          name: local-cluster
          uid: uid-6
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
      uid: uid-6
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
      uid: uid-7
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
  Namespace arm-hosts:
    apiVersion: v1
    metadata:
      uid: uid-8
      labels:
        kubernetes.io/metadata.name: arm-hosts
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace credentials:
    apiVersion: v1
    metadata:
      uid: uid-9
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
      uid: uid-10
      labels:
        kubernetes.io/metadata.name: default
      annotations:
        stand-in.slipway.dev/sandbox: ac29ea80-4076-4273-9d67-2da9463e8885
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace hypershift:
    apiVersion: v1
    metadata:
      uid: uid-11
      labels:
        kubernetes.io/metadata.name: hypershift
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace local-cluster:
    apiVersion: v1
    metadata:
      uid: uid-12
      labels:
        cluster.open-cluster-management.io/managedCluster: local-cluster
        kubernetes.io/metadata.name: local-cluster
      annotations:
        stand-in.slipway.dev/had-cluster: b9fc68c4-1d07-46ff-80aa-42279ce713a3
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace metallb-system:
    apiVersion: v1
    metadata:
      uid: uid-13
      labels:
        kubernetes.io/metadata.name: metallb-system
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace pstack:
    apiVersion: v1
    metadata:
      uid: uid-14
      labels:
        kubernetes.io/metadata.name: pstack
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Secret credentials/hosted:
    apiVersion: v1
    metadata:
      uid: uid-15
      labels:
        cluster.open-cluster-management.io/backup: slipway
    data:
      pullSecret: <secret 1>
      ssh-publickey: <secret 2>
    type: Opaque
steps:
  - name: build
    edit:
      fleet/hubs/central.yaml: |
        revision: main
      fleet/odd.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          services:
            OAuthServer: null
          hostedCluster:
            spec:
              capabilities:
                disabled: []
              etcd:
                managementType: Managed
                managed:
                  storage:
                    type: PersistentVolume
                    persistentVolume:
                      size: "16384Mi"
              networking:
                clusterNetwork:
                  - cidr: "2001:0db8:0001::/48"
                serviceNetwork:
                  - cidr: "2001:DB8:2:0::/112"
          nodePools:
            workers:
              replicas: 1
      fleet/arm.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: Agent
          baseDomain: example.com
          agentNamespace: arm-hosts
          hostedCluster:
            spec:
              networking:
                machineNetwork:
                  - cidr: "2001:db8:5::/64"
          nodePools:
            workers:
              replicas: 1
              arch: arm64
    command: apply
    slipway:
      - Namespace slipway-system:
          apiVersion: v1
          metadata: {}
      - ConfigMap slipway-system/hub:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway}}
          data: {name: central}
      - ConfigMap slipway-system/record-cluster-odd:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: odd}}
          data: {stage: building, repository: '', folder: 2839b0409015, firstCommit: c69edfb6547a62a88505f459bb84fa416cb37a90, commit: 6cfbe1113c6050fb4df2639636248f92d7f9e4f3, time: '1798703937', authorship: d20384d60e60, sideBranch: '', uncommitted: '', digest: a43ab55d88cb528d, earlierDigests: '', edits: '', fingerprints: 7f525e4c80179ff5 5a04ad38bbef81b7, servers: '', spentComments: ''}
      - ConfigMap slipway-system/record-cluster-arm:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: arm}}
          data: {stage: building, repository: '', folder: 2839b0409015, firstCommit: c69edfb6547a62a88505f459bb84fa416cb37a90, commit: 6cfbe1113c6050fb4df2639636248f92d7f9e4f3, time: '1798703937', authorship: d20384d60e60, sideBranch: '', uncommitted: '', digest: 92743a76b52f4ed4, earlierDigests: '', edits: '', fingerprints: 296ebd0e8f13ed63 c5e3c47d8c664d70 8af5ab31bb6bdb06, servers: '', spentComments: ''}
      - Namespace clusters:
          apiVersion: v1
          metadata: {}
      - Secret clusters/arm-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: arm, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - Secret clusters/odd-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: odd, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - Secret clusters/arm-ssh-key:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: arm, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {id_rsa.pub: <secret 2>}
      - Secret clusters/odd-ssh-key:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: odd, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {id_rsa.pub: <secret 2>}
      - Secret clusters/arm-etcd-encryption-key:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: arm, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {key: <secret 3>}
      - Role arm-hosts/capi-provider-role:
          apiVersion: rbac.authorization.k8s.io/v1
          metadata: {}
          rules: [{apiGroups: [agent-install.openshift.io], resources: [agents], verbs: ['*']}]
      - HostedCluster clusters/odd:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: odd, slipway.dev/owner-kind: cluster}}
          spec: {platform: {type: KubeVirt, kubevirt: {baseDomainPassthrough: true}}, pullSecret: {name: odd-pull-secret}, sshKey: {name: odd-ssh-key}, services: [{service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}, {service: Ignition, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}, {service: OAuthServer, servicePublishingStrategy: {type: Route}}], networking: {clusterNetwork: [{cidr: 2001:db8:1::/48}], serviceNetwork: [{cidr: 2001:db8:2::/112}]}, capabilities: {}, etcd: {managementType: Managed, managed: {storage: {type: PersistentVolume, persistentVolume: {size: 16Gi}}}}, release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, channel: stable-4.20}
      - HostedCluster clusters/arm:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: arm, slipway.dev/owner-kind: cluster}}
          spec: {platform: {type: Agent, agent: {agentNamespace: arm-hosts}}, dns: {baseDomain: example.com}, pullSecret: {name: arm-pull-secret}, sshKey: {name: arm-ssh-key}, secretEncryption: {type: aescbc, aescbc: {activeKey: {name: arm-etcd-encryption-key}}}, services: [{service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}, {service: Ignition, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}, {service: OAuthServer, servicePublishingStrategy: {type: Route}}], networking: {clusterNetwork: [{cidr: fd03::/48}], serviceNetwork: [{cidr: fd04::/112}], machineNetwork: [{cidr: 2001:db8:5::/64}]}, release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, channel: stable-4.20}
      - NodePool clusters/arm-workers:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: arm, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterName: arm, release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, replicas: 1, management: {upgradeType: InPlace}, arch: arm64, platform: {type: Agent, agent: {}}}
      - NodePool clusters/odd-workers:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: odd, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterName: odd, release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, replicas: 1, management: {upgradeType: Replace}, platform: {type: KubeVirt, kubevirt: {}}}
      - ManagedCluster arm:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: arm, slipway.dev/owner-kind: cluster}, annotations: {import.open-cluster-management.io/klusterlet-deploy-mode: Hosted, import.open-cluster-management.io/hosting-cluster-name: local-cluster, open-cluster-management/created-via: hypershift, slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - ManagedCluster odd:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: odd, slipway.dev/owner-kind: cluster}, annotations: {import.open-cluster-management.io/klusterlet-deploy-mode: Hosted, import.open-cluster-management.io/hosting-cluster-name: local-cluster, open-cluster-management/created-via: hypershift, slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - ConfigMap slipway-system/record-cluster-arm:
          metadata: {uid: uid-17}
          data: {stage: built}
      - ConfigMap slipway-system/record-cluster-odd:
          metadata: {uid: uid-18}
          data: {stage: built}
      - KlusterletAddonConfig odd/odd:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: odd, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - KlusterletAddonConfig arm/arm:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: arm, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - Secret clusters/odd-etcd-encryption-key:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway, slipway.dev/touched-by-cluster: odd}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, uid: uid-32}
          data: {}
    operators:
      Namespace slipway-system:
        metadata:
          uid: uid-26
          labels: {kubernetes.io/metadata.name: slipway-system}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      ConfigMap slipway-system/hub:
        metadata:
          uid: uid-16
      ConfigMap slipway-system/record-cluster-odd:
        metadata:
          labels: {slipway.dev/owner: null}
      ConfigMap slipway-system/record-cluster-arm:
        metadata:
          labels: {slipway.dev/owner: null}
      Namespace clusters:
        metadata:
          uid: uid-24
          labels: {kubernetes.io/metadata.name: clusters}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret clusters/arm-pull-secret:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/arm: 'true'}
          uid: uid-30
      Secret clusters/odd-pull-secret:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/odd: 'true'}
          uid: uid-33
      Secret clusters/arm-ssh-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/arm: 'true'}
          uid: uid-31
      Secret clusters/odd-ssh-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/odd: 'true'}
          uid: uid-34
      Secret clusters/arm-etcd-encryption-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/arm: 'true'}
          uid: uid-29
      Role arm-hosts/capi-provider-role: null
      HostedCluster clusters/odd:
        metadata:
          annotations: {hypershift.openshift.io/HasBeenAvailable: 'true', hypershift.openshift.io/management-platform: BareMetal}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 3
          uid: uid-20
        spec:
          platform: {kubevirt: {generateID: 9cmsqlm5f6}}
          networking: {networkType: OVNKubernetes}
          autoscaling: {scaling: ScaleUpAndScaleDown}
          clusterID: 9b59b0ef-4b08-4ebc-a0b4-7ce949281f15
          controllerAvailabilityPolicy: HighlyAvailable
          dns: {baseDomain: apps.hub.example.com}
          fips: false
          infraID: odd-x7rz5
          infrastructureAvailabilityPolicy: SingleReplica
          issuerURL: https://kubernetes.default.svc
          olmCatalogPlacement: management
          secretEncryption: {aescbc: {activeKey: {name: odd-etcd-encryption-key}}, type: aescbc}
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @3: Reconciliation completed successfully', ClusterVersionProgressing: 'False FromClusterVersion @3: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @3: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @3: ', ClusterVersionAvailable: 'True FromClusterVersion @3: ', ClusterVersionSucceeding: 'True FromClusterVersion @3: ', Degraded: 'False AsExpected @3: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @3: All is well', EtcdAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @3: ', ExternalDNSReachable: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @3: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', Available: 'True AsExpected @3: The hosted control plane is available', ValidConfiguration: 'True AsExpected @3: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @3: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @3: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @3: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @3: Release image is valid', Progressing: 'False AsExpected @3: HostedCluster is at expected version', PlatformCredentialsFound: 'True AsExpected @3: Required platform credentials are found'}
          controlPlaneEndpoint: {host: 198.18.73.128, port: 6443}
          ignitionEndpoint: route.apps.hub.example.com
          kubeadminPassword: {name: odd-kubeadmin-password}
          kubeconfig: {name: odd-admin-kubeconfig}
          payloadArch: Multi
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}], observedGeneration: 1}
      HostedCluster clusters/arm:
        metadata:
          annotations: {hypershift.openshift.io/HasBeenAvailable: 'true'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 2
          uid: uid-19
        spec:
          networking: {networkType: OVNKubernetes}
          autoscaling: {scaling: ScaleUpAndScaleDown}
          capabilities: {}
          clusterID: 6ad80ef3-0008-4251-a019-4ef5a79988b6
          controllerAvailabilityPolicy: HighlyAvailable
          etcd: {managed: {storage: {persistentVolume: {size: 8Gi}, type: PersistentVolume}}, managementType: Managed}
          fips: false
          infraID: arm-k5x2h
          infrastructureAvailabilityPolicy: SingleReplica
          issuerURL: https://kubernetes.default.svc
          olmCatalogPlacement: management
        status:
          conditions: {ClusterVersionSucceeding: 'True FromClusterVersion @2: ', ClusterVersionProgressing: 'False FromClusterVersion @2: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @2: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @2: ', ClusterVersionAvailable: 'True FromClusterVersion @2: ', Degraded: 'False AsExpected @2: The hosted cluster is not degraded', EtcdAvailable: 'Unknown StatusUnknown @2: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @2: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @2: ', ExternalDNSReachable: 'Unknown StatusUnknown @2: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @2: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @2: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @2: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @2: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @2: Condition not found in the HCP', Available: 'True AsExpected @2: The hosted control plane is available', ValidConfiguration: 'True AsExpected @2: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @2: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @2: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @2: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @2: Release image is valid', Progressing: 'False AsExpected @2: HostedCluster is at expected version', PlatformCredentialsFound: 'True AsExpected @2: Required platform credentials are found', ReconciliationSucceeded: 'True ReconciliatonSucceeded @2: Reconciliation completed successfully'}
          controlPlaneEndpoint: {host: 198.18.123.184, port: 6443}
          ignitionEndpoint: route.apps.hub.example.com
          kubeadminPassword: {name: arm-kubeadmin-password}
          kubeconfig: {name: arm-admin-kubeconfig}
          payloadArch: Multi
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}], observedGeneration: 1}
      NodePool clusters/arm-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: eb563c8b, hypershift.openshift.io/nodePoolCurrentConfigVersion: 227698f9, hypershift.openshift.io/nodePoolPlatformMachineTemplate: arm-workers-52df983b}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: arm, uid: uid-19}]
          uid: uid-27
        spec:
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
        status:
          conditions: {ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', AllMachinesReady: 'True AsExpected @1: All is well', AllNodesHealthy: 'True AsExpected @1: All is well', ValidPlatformConfig: 'True AsExpected @1: All is well', ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ValidArchPlatform: 'True AsExpected @1: ', AutoscalingEnabled: 'False AsExpected @1: ', UpdateManagementEnabled: 'True AsExpected @1: ', UpdatingConfig: 'False AsExpected @1: ', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @1: ', ValidMachineConfig: 'True AsExpected @1: ', UpdatingVersion: 'False AsExpected @1: ', ValidTuningConfig: 'True AsExpected @1: ', UpdatingPlatformMachineTemplate: 'False AsExpected @1: ', Ready: 'True AsExpected @1: AsExpected', AutorepairEnabled: 'False AsExpected @1: '}
          replicas: 1
          version: 4.20.8
      NodePool clusters/odd-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 3ba551fc, hypershift.openshift.io/nodePoolCurrentConfigVersion: 6541f318, hypershift.openshift.io/nodePoolPlatformMachineTemplate: odd-workers-ae1c649a, hypershift.openshift.io/nodepool-supports-kubevirt-topology-spread-constraints: 'true'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: odd, uid: uid-20}]
          uid: uid-28
        spec:
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
          platform: {kubevirt: {attachDefaultNetwork: true, compute: {cores: 2, memory: 8Gi, qosClass: Burstable}, networkInterfaceMultiqueue: Enable, rootVolume: {persistent: {size: 32Gi}, type: Persistent}}}
          arch: amd64
        status:
          conditions: {UpdateManagementEnabled: 'True AsExpected @1: ', ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ValidArchPlatform: 'True AsExpected @1: ', ValidPlatformConfig: 'True AsExpected @1: All is well', AutoscalingEnabled: 'False AsExpected @1: ', ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', UpdatingConfig: 'False AsExpected @1: ', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @1: ', ValidMachineConfig: 'True AsExpected @1: ', UpdatingVersion: 'False AsExpected @1: ', AllMachinesReady: 'True AsExpected @1: All is well', AllNodesHealthy: 'True AsExpected @1: All is well', ValidPlatformImage: 'True AsExpected @1: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @1: ', UpdatingPlatformMachineTemplate: 'False AsExpected @1: ', Ready: 'True AsExpected @1: AsExpected', AutorepairEnabled: 'False AsExpected @1: '}
          replicas: 1
          version: 4.20.8
      ManagedCluster arm:
        metadata:
          labels: {cloud: Other, vendor: OpenShift, cluster.open-cluster-management.io/clusterset: default, clusterID: ddf7ff5e-bd9d-466c-8e16-1466c1c02624, name: arm, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-21
        status:
          clusterClaims: [{name: id.openshift.io, value: ddf7ff5e-bd9d-466c-8e16-1466c1c02624}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.arm.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      ManagedCluster odd:
        metadata:
          labels: {cloud: Other, vendor: OpenShift, cluster.open-cluster-management.io/clusterset: default, clusterID: 990cb8eb-d0af-4b71-850d-a453a213036a, name: odd, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-22
        status:
          clusterClaims: [{name: id.openshift.io, value: 990cb8eb-d0af-4b71-850d-a453a213036a}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.odd.apps.hub.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      KlusterletAddonConfig odd/odd:
        metadata:
          generation: 1
          uid: uid-52
      KlusterletAddonConfig arm/arm:
        metadata:
          generation: 1
          uid: uid-51
      Secret clusters/odd-etcd-encryption-key:
        metadata:
          annotations: {hypershift.openshift.io/cluster: clusters/odd, referenced-resource.hypershift.openshift.io/odd: 'true'}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: odd, uid: uid-20, controller: true, blockOwnerDeletion: true}]
        data:
          key: <secret 4>
        type: Opaque
      ConfigMap arm/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-39
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: arm, uid: uid-21}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      ConfigMap odd/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-40
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: odd, uid: uid-22}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      Machine clusters-arm/arm-workers-0:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePool: clusters/arm-workers}
          generation: 1
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: arm-workers, uid: uid-41}]
          uid: uid-42
        spec:
          bootstrap: {dataSecretName: user-data-arm-workers-227698f9}
          clusterName: arm-k5x2h
          infrastructureRef: {apiVersion: capi-provider.agent-install.openshift.io/v1beta1, kind: AgentMachineTemplate, name: arm-workers-52df983b, namespace: clusters-arm}
          version: 4.20.8
        status:
          conditions: {Ready: 'True AsExpected: Up', InfrastructureReady: 'True AsExpected: Up'}
      Machine clusters-odd/odd-workers-0:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePool: clusters/odd-workers, hypershift.openshift.io/nodePoolTaints: 'null'}
          generation: 1
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: odd-workers, uid: uid-49}]
          uid: uid-50
        spec:
          bootstrap: {dataSecretName: user-data-odd-workers-6541f318}
          clusterName: odd-x7rz5
          infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: odd-workers-ae1c649a, namespace: clusters-odd}
          version: 4.20.8
        status:
          conditions: {Ready: 'True AsExpected: Up', InfrastructureReady: 'True AsExpected: Up'}
      MachineDeployment clusters-odd/odd-workers:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: '0', cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: '0', hypershift.openshift.io/nodePool: clusters/odd-workers, played.example.com/core-config: b4f3d6df}
          generation: 1
          uid: uid-49
        spec:
          clusterName: odd-x7rz5
          minReadySeconds: 0
          replicas: 1
          strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, type: RollingUpdate}
          template: {spec: {bootstrap: {dataSecretName: user-data-odd-workers-6541f318}, clusterName: odd-x7rz5, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: odd-workers-ae1c649a, namespace: clusters-odd}, version: 4.20.8}}
      MachineSet clusters-arm/arm-workers:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: '0', cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: '0', hypershift.openshift.io/nodePool: clusters/arm-workers, hypershift.openshift.io/nodePoolCurrentConfigVersion: 227698f9, hypershift.openshift.io/nodePoolMaxUnavailable: '1', hypershift.openshift.io/nodePoolTargetConfigVersion: 227698f9, played.example.com/core-config: b4f3d6df}
          generation: 1
          uid: uid-41
        spec:
          clusterName: arm-k5x2h
          replicas: 1
          template: {spec: {bootstrap: {dataSecretName: user-data-arm-workers-227698f9}, clusterName: arm-k5x2h, infrastructureRef: {apiVersion: capi-provider.agent-install.openshift.io/v1beta1, kind: AgentMachineTemplate, name: arm-workers-52df983b, namespace: clusters-arm}, version: 4.20.8}}
      ManagedClusterInfo arm/arm:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-43
        status:
          cloudVendor: Other
          clusterID: ddf7ff5e-bd9d-466c-8e16-1466c1c02624
          consoleURL: https://console-openshift-console.apps.arm.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      ManagedClusterInfo odd/odd:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-44
        status:
          cloudVendor: Other
          clusterID: 990cb8eb-d0af-4b71-850d-a453a213036a
          consoleURL: https://console-openshift-console.apps.odd.apps.hub.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Namespace arm:
        apiVersion: v1
        metadata:
          uid: uid-23
          labels: {cluster.open-cluster-management.io/managedCluster: arm, kubernetes.io/metadata.name: arm}
          annotations: {stand-in.slipway.dev/had-cluster: 01015934-5a54-4aec-9aff-1b2bf0c60ed9}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace clusters-arm:
        apiVersion: v1
        metadata:
          uid: uid-35
          labels: {hypershift.openshift.io/hosted-control-plane: 'true', hypershift.openshift.io/monitoring: 'true', kubernetes.io/metadata.name: clusters-arm, pod-security.kubernetes.io/audit: privileged, pod-security.kubernetes.io/enforce: privileged, pod-security.kubernetes.io/warn: privileged, security.openshift.io/scc.podSecurityLabelSync: 'false'}
          annotations: {hypershift.openshift.io/default-security-context-uid: '1001'}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace clusters-odd:
        apiVersion: v1
        metadata:
          uid: uid-36
          labels: {hypershift.openshift.io/hosted-control-plane: 'true', hypershift.openshift.io/monitoring: 'true', kubernetes.io/metadata.name: clusters-odd, pod-security.kubernetes.io/audit: privileged, pod-security.kubernetes.io/enforce: privileged, pod-security.kubernetes.io/warn: privileged, security.openshift.io/scc.podSecurityLabelSync: 'false'}
          annotations: {hypershift.openshift.io/default-security-context-uid: '1002'}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace odd:
        apiVersion: v1
        metadata:
          uid: uid-25
          labels: {cluster.open-cluster-management.io/managedCluster: odd, kubernetes.io/metadata.name: odd}
          annotations: {stand-in.slipway.dev/had-cluster: fcc5bb28-ba1e-4371-bee5-82b2deed9a55}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret clusters/arm-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-45
          labels: {slipway.dev/owner: arm, slipway.dev/owner-kind: cluster}
          annotations: {hypershift.openshift.io/cluster: clusters/arm}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: arm, uid: uid-19}]
        data:
          kubeconfig: <secret 5>
        type: Opaque
      Secret clusters/arm-kubeadmin-password:
        apiVersion: v1
        metadata:
          uid: uid-46
          annotations: {hypershift.openshift.io/cluster: clusters/arm}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: arm, uid: uid-19}]
        data:
          password: <secret 6>
        type: Opaque
      Secret clusters/odd-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-47
          labels: {slipway.dev/owner: odd, slipway.dev/owner-kind: cluster}
          annotations: {hypershift.openshift.io/cluster: clusters/odd}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: odd, uid: uid-20}]
        data:
          kubeconfig: <secret 5>
        type: Opaque
      Secret clusters/odd-kubeadmin-password:
        apiVersion: v1
        metadata:
          uid: uid-48
          annotations: {hypershift.openshift.io/cluster: clusters/odd}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: odd, uid: uid-20}]
        data:
          password: <secret 6>
        type: Opaque
      Service clusters-arm/kube-apiserver:
        apiVersion: v1
        metadata:
          uid: uid-37
          labels: {app: kube-apiserver}
          annotations: {stand-in.slipway.dev/cluster: arm}
        spec:
          ports: [{protocol: TCP, port: 6443, targetPort: 6443}]
          clusterIP: 172.30.118.75
          clusterIPs: [172.30.118.75]
          type: LoadBalancer
          sessionAffinity: None
          externalTrafficPolicy: Cluster
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          allocateLoadBalancerNodePorts: false
          internalTrafficPolicy: Cluster
        status:
          loadBalancer: {ingress: [{ip: 198.18.123.184, ipMode: VIP}]}
      Service clusters-odd/kube-apiserver:
        apiVersion: v1
        metadata:
          uid: uid-38
          labels: {app: kube-apiserver}
          annotations: {stand-in.slipway.dev/cluster: odd}
        spec:
          ports: [{protocol: TCP, port: 6443, targetPort: 6443}]
          clusterIP: 172.30.192.39
          clusterIPs: [172.30.192.39]
          type: LoadBalancer
          sessionAffinity: None
          externalTrafficPolicy: Cluster
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          allocateLoadBalancerNodePorts: false
          internalTrafficPolicy: Cluster
        status:
          loadBalancer: {ingress: [{ip: 198.18.73.128, ipMode: VIP}]}
    shown:
      arm: ready
      odd: ready
  - name: upgrade
    edit:
      fleet/odd.yaml: |
        hub: central
        version: "4.20.9"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          services:
            OAuthServer: null
          hostedCluster:
            spec:
              capabilities:
                disabled: []
              etcd:
                managementType: Managed
                managed:
                  storage:
                    type: PersistentVolume
                    persistentVolume:
                      size: "16384Mi"
              networking:
                clusterNetwork:
                  - cidr: "2001:0db8:0001::/48"
                serviceNetwork:
                  - cidr: "2001:DB8:2:0::/112"
          nodePools:
            workers:
              replicas: 1
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-odd:
          data: {commit: 6efe90e6a5ea0e92d39386ef1a56f48c3f4a7f2b, time: '1798703965', authorship: fb00d71b5653, digest: 3358978c878e2587, earlierDigests: a43ab55d88cb528d, fingerprints: 7f525e4c80179ff5 ba2c3080cb6dea02}
      - HostedCluster clusters/odd:
          metadata: {annotations: {slipway.dev/upgrade-to: 4.20.9, slipway.dev/upgrade-started: '2026-01-01T00:00:00Z'}}
          spec: {release: {image: 127.0.0.1:5443/played/release:4.20.9-multi}}
      - NodePool clusters/odd-workers:
          spec: {release: {image: 127.0.0.1:5443/played/release:4.20.9-multi}}
    operators:
      HostedCluster clusters/odd:
        metadata:
          generation: 4
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @4: Reconciliation completed successfully', ClusterVersionProgressing: 'False FromClusterVersion @4: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @4: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @4: ', ClusterVersionAvailable: 'True FromClusterVersion @4: ', ClusterVersionSucceeding: 'True FromClusterVersion @4: ', Degraded: 'False AsExpected @4: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @4: All is well', EtcdAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @4: ', ExternalDNSReachable: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @4: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @4: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', Available: 'True AsExpected @4: The hosted control plane is available', ValidConfiguration: 'True AsExpected @4: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @4: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @4: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @4: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @4: Release image is valid', Progressing: 'False AsExpected @4: HostedCluster is at expected version'}
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}], desired: {image: 127.0.0.1:5443/played/release:4.20.9-multi, version: 4.20.9}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.9-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.9}, {completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}]}
      NodePool clusters/odd-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: c53a4797}
          generation: 2
        status:
          conditions: {UpdateManagementEnabled: 'True AsExpected @2: ', ValidReleaseImage: 'True AsExpected @2: Using release image: 127.0.0.1:5443/played/release:4.20.9-multi', ValidArchPlatform: 'True AsExpected @2: ', ValidPlatformConfig: 'True AsExpected @2: All is well', AutoscalingEnabled: 'False AsExpected @2: ', ReconciliationActive: 'True ReconciliationActive @2: Reconciliation active on resource', SupportedVersionSkew: 'True AsExpected @2: Release image version is valid', UpdatingConfig: 'False AsExpected @2: ', ValidGeneratedPayload: 'True AsExpected @2: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @2: ', ValidMachineConfig: 'True AsExpected @2: ', UpdatingVersion: 'False AsExpected @2: ', AllMachinesReady: 'True AsExpected @2: All is well', AllNodesHealthy: 'True AsExpected @2: All is well', ValidPlatformImage: 'True AsExpected @2: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @2: ', UpdatingPlatformMachineTemplate: 'False AsExpected @2: ', Ready: 'True AsExpected @2: AsExpected', AutorepairEnabled: 'False AsExpected @2: '}
          version: 4.20.9
      ManagedCluster odd:
        metadata:
          labels: {openshiftVersion: 4.20.9}
        status:
          clusterClaims: [{name: id.openshift.io, value: 990cb8eb-d0af-4b71-850d-a453a213036a}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.odd.apps.hub.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.9}]
      MachineDeployment clusters-odd/odd-workers:
        metadata:
          generation: 2
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-odd-workers-c53a4797}, version: 4.20.9}}
      ManagedClusterInfo odd/odd:
        status:
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30], desired: {image: 127.0.0.1:5443/played/release:4.20.9-multi, version: 4.20.9}, desiredVersion: 4.20.9, version: 4.20.9, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}, {image: 127.0.0.1:5443/played/release:4.20.9-multi, state: Completed, version: 4.20.9}]}}
    shown:
      arm: ready
      odd: ready
