# Written by "npm run test:operators". Never edit it.
upstream:
  hypershift: 1600118fcfe1fa81bdf0a82f899a7c0e778c04f8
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
        stand-in.slipway.dev/sandbox: 9aa54619-5b1a-4f74-a999-0544b01e77ff
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace hypershift:
    apiVersion: v1
    metadata:
      uid: uid-6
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
      uid: uid-7
      labels:
        cluster.open-cluster-management.io/managedCluster: local-cluster
        kubernetes.io/metadata.name: local-cluster
      annotations:
        stand-in.slipway.dev/had-cluster: c5706c31-e169-4113-b949-82fa8a9a5f35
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
  Namespace pstack:
    apiVersion: v1
    metadata:
      uid: uid-9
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
      uid: uid-10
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
      fleet/first.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          nodePools:
            workers:
              replicas: 1
              management:
                upgradeType: InPlace
      fleet/second.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          nodePools:
            workers:
              replicas: 1
      rollouts/all.yaml: |
        selector: {}
        canaries: [second]
    command: apply
    slipway:
      - Namespace slipway-system:
          apiVersion: v1
          metadata: {}
      - ConfigMap slipway-system/hub:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway}}
          data: {name: central}
      - ConfigMap slipway-system/record-cluster-second:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: second}}
          data: {stage: building, repository: '', folder: 0731b0106ebe, firstCommit: 1a5c7c2449419504c2f8be41513a97133151f36a, commit: 7c5a0914b422fb6b78c0b037f4085e622bc00e94, time: '1798703934', authorship: eca7e2a39929, sideBranch: '', uncommitted: '', digest: aa8820ee48edcbaa, earlierDigests: '', edits: '', fingerprints: f9601f5264eb615d 4a71ead03fc3d9c2, servers: '', spentComments: ''}
      - ConfigMap slipway-system/record-cluster-first:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: first}}
          data: {stage: building, repository: '', folder: 0731b0106ebe, firstCommit: 1a5c7c2449419504c2f8be41513a97133151f36a, commit: 7c5a0914b422fb6b78c0b037f4085e622bc00e94, time: '1798703934', authorship: eca7e2a39929, sideBranch: '', uncommitted: '', digest: 7ac0597716cb46a5, earlierDigests: '', edits: '', fingerprints: 62636b33f6fac012 0f2a1cb9e44a6168, servers: '', spentComments: ''}
      - Namespace clusters:
          apiVersion: v1
          metadata: {}
      - Secret clusters/first-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: first, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - Secret clusters/second-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: second, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - Secret clusters/first-ssh-key:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: first, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {id_rsa.pub: <secret 2>}
      - Secret clusters/second-ssh-key:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: second, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {id_rsa.pub: <secret 2>}
      - HostedCluster clusters/first:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: first, slipway.dev/owner-kind: cluster}}
          spec: {platform: {type: KubeVirt, kubevirt: {baseDomainPassthrough: true}}, pullSecret: {name: first-pull-secret}, sshKey: {name: first-ssh-key}, services: [{service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}, {service: Ignition, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}, {service: OAuthServer, servicePublishingStrategy: {type: Route}}], release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, channel: stable-4.20}
      - HostedCluster clusters/second:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: second, slipway.dev/owner-kind: cluster}}
          spec: {platform: {type: KubeVirt, kubevirt: {baseDomainPassthrough: true}}, pullSecret: {name: second-pull-secret}, sshKey: {name: second-ssh-key}, services: [{service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}, {service: Ignition, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}, {service: OAuthServer, servicePublishingStrategy: {type: Route}}], release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, channel: stable-4.20}
      - NodePool clusters/first-workers:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: first, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterName: first, release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, replicas: 1, management: {upgradeType: InPlace}, platform: {type: KubeVirt, kubevirt: {}}}
      - NodePool clusters/second-workers:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: second, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterName: second, release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, replicas: 1, management: {upgradeType: Replace}, platform: {type: KubeVirt, kubevirt: {}}}
      - ManagedCluster second:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: second, slipway.dev/owner-kind: cluster}, annotations: {import.open-cluster-management.io/klusterlet-deploy-mode: Hosted, import.open-cluster-management.io/hosting-cluster-name: local-cluster, open-cluster-management/created-via: hypershift, slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - ManagedCluster first:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: first, slipway.dev/owner-kind: cluster}, annotations: {import.open-cluster-management.io/klusterlet-deploy-mode: Hosted, import.open-cluster-management.io/hosting-cluster-name: local-cluster, open-cluster-management/created-via: hypershift, slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - ConfigMap slipway-system/record-cluster-first:
          metadata: {uid: uid-12}
          data: {stage: built}
      - ConfigMap slipway-system/record-cluster-second:
          metadata: {uid: uid-13}
          data: {stage: built}
      - KlusterletAddonConfig second/second:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: second, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - KlusterletAddonConfig first/first:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: first, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - Secret clusters/second-etcd-encryption-key:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway, slipway.dev/touched-by-cluster: second}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, uid: uid-29}
          data: {}
      - Secret clusters/first-etcd-encryption-key:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway, slipway.dev/touched-by-cluster: first}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, uid: uid-26}
          data: {}
    operators:
      Namespace slipway-system:
        metadata:
          uid: uid-23
          labels: {kubernetes.io/metadata.name: slipway-system}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      ConfigMap slipway-system/hub:
        metadata:
          uid: uid-11
      ConfigMap slipway-system/record-cluster-second:
        metadata:
          labels: {slipway.dev/owner: null}
      ConfigMap slipway-system/record-cluster-first:
        metadata:
          labels: {slipway.dev/owner: null}
      Namespace clusters:
        metadata:
          uid: uid-18
          labels: {kubernetes.io/metadata.name: clusters}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret clusters/first-pull-secret:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/first: 'true'}
          uid: uid-27
      Secret clusters/second-pull-secret:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/second: 'true'}
          uid: uid-30
      Secret clusters/first-ssh-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/first: 'true'}
          uid: uid-28
      Secret clusters/second-ssh-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/second: 'true'}
          uid: uid-31
      HostedCluster clusters/first:
        metadata:
          annotations: {hypershift.openshift.io/HasBeenAvailable: 'true', hypershift.openshift.io/management-platform: BareMetal}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 3
          uid: uid-14
        spec:
          platform: {kubevirt: {generateID: tpxrczhl9w}}
          autoscaling: {scaling: ScaleUpAndScaleDown}
          capabilities: {}
          clusterID: 7843e458-2d55-4384-bd97-59f139b2e972
          controllerAvailabilityPolicy: HighlyAvailable
          dns: {baseDomain: apps.hub.example.com}
          etcd: {managed: {storage: {persistentVolume: {size: 8Gi}, type: PersistentVolume}}, managementType: Managed}
          fips: false
          infraID: first-vxhcj
          infrastructureAvailabilityPolicy: SingleReplica
          issuerURL: https://kubernetes.default.svc
          networking: {clusterNetwork: [{cidr: 10.132.0.0/14}], networkType: OVNKubernetes, serviceNetwork: [{cidr: 172.31.0.0/16}]}
          olmCatalogPlacement: management
          secretEncryption: {aescbc: {activeKey: {name: first-etcd-encryption-key}}, type: aescbc}
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @3: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @3: ', ClusterVersionProgressing: 'False FromClusterVersion @3: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @3: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @3: ', ClusterVersionAvailable: 'True FromClusterVersion @3: ', Degraded: 'False AsExpected @3: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @3: All is well', EtcdAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @3: ', ExternalDNSReachable: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @3: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', Available: 'True AsExpected @3: The hosted control plane is available', ValidConfiguration: 'True AsExpected @3: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @3: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @3: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @3: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @3: Release image is valid', Progressing: 'False AsExpected @3: HostedCluster is at expected version', PlatformCredentialsFound: 'True AsExpected @3: Required platform credentials are found'}
          controlPlaneEndpoint: {host: 198.18.75.163, port: 6443}
          ignitionEndpoint: route.apps.hub.example.com
          kubeadminPassword: {name: first-kubeadmin-password}
          kubeconfig: {name: first-admin-kubeconfig}
          payloadArch: Multi
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}], observedGeneration: 1}
      HostedCluster clusters/second:
        metadata:
          annotations: {hypershift.openshift.io/HasBeenAvailable: 'true', hypershift.openshift.io/management-platform: BareMetal}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 3
          uid: uid-15
        spec:
          platform: {kubevirt: {generateID: cb7gjgjg56}}
          autoscaling: {scaling: ScaleUpAndScaleDown}
          capabilities: {}
          clusterID: 0c95e633-9c08-40ae-a506-bf2089782306
          controllerAvailabilityPolicy: HighlyAvailable
          dns: {baseDomain: apps.hub.example.com}
          etcd: {managed: {storage: {persistentVolume: {size: 8Gi}, type: PersistentVolume}}, managementType: Managed}
          fips: false
          infraID: second-5ldlj
          infrastructureAvailabilityPolicy: SingleReplica
          issuerURL: https://kubernetes.default.svc
          networking: {clusterNetwork: [{cidr: 10.132.0.0/14}], networkType: OVNKubernetes, serviceNetwork: [{cidr: 172.31.0.0/16}]}
          olmCatalogPlacement: management
          secretEncryption: {aescbc: {activeKey: {name: second-etcd-encryption-key}}, type: aescbc}
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @3: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @3: ', ClusterVersionProgressing: 'False FromClusterVersion @3: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @3: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @3: ', ClusterVersionAvailable: 'True FromClusterVersion @3: ', Degraded: 'False AsExpected @3: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @3: All is well', EtcdAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @3: ', ExternalDNSReachable: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @3: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', Available: 'True AsExpected @3: The hosted control plane is available', ValidConfiguration: 'True AsExpected @3: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @3: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @3: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @3: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @3: Release image is valid', Progressing: 'False AsExpected @3: HostedCluster is at expected version', PlatformCredentialsFound: 'True AsExpected @3: Required platform credentials are found'}
          controlPlaneEndpoint: {host: 198.18.165.139, port: 6443}
          ignitionEndpoint: route.apps.hub.example.com
          kubeadminPassword: {name: second-kubeadmin-password}
          kubeconfig: {name: second-admin-kubeconfig}
          payloadArch: Multi
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}], observedGeneration: 1}
      NodePool clusters/first-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 1923909b, hypershift.openshift.io/nodePoolCurrentConfigVersion: '38151221', hypershift.openshift.io/nodePoolPlatformMachineTemplate: first-workers-9998269f, hypershift.openshift.io/nodepool-supports-kubevirt-topology-spread-constraints: 'true'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: first, uid: uid-14}]
          uid: uid-24
        spec:
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
          platform: {kubevirt: {attachDefaultNetwork: true, compute: {cores: 2, memory: 8Gi, qosClass: Burstable}, networkInterfaceMultiqueue: Enable, rootVolume: {persistent: {size: 32Gi}, type: Persistent}}}
          arch: amd64
        status:
          conditions: {UpdateManagementEnabled: 'True AsExpected @1: ', ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ValidArchPlatform: 'True AsExpected @1: ', AutoscalingEnabled: 'False AsExpected @1: ', ValidPlatformConfig: 'True AsExpected @1: All is well', ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', AllMachinesReady: 'True AsExpected @1: All is well', AllNodesHealthy: 'True AsExpected @1: All is well', ValidMachineConfig: 'True AsExpected @1: ', UpdatingConfig: 'False AsExpected @1: ', UpdatingVersion: 'False AsExpected @1: ', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @1: ', ValidPlatformImage: 'True AsExpected @1: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @1: ', UpdatingPlatformMachineTemplate: 'False AsExpected @1: ', AutorepairEnabled: 'False AsExpected @1: ', Ready: 'True AsExpected @1: AsExpected'}
          replicas: 1
          version: 4.20.8
      NodePool clusters/second-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 887fe1b5, hypershift.openshift.io/nodePoolCurrentConfigVersion: ba8c260b, hypershift.openshift.io/nodePoolPlatformMachineTemplate: second-workers-39c2d0e6, hypershift.openshift.io/nodepool-supports-kubevirt-topology-spread-constraints: 'true'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: second, uid: uid-15}]
          uid: uid-25
        spec:
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
          platform: {kubevirt: {attachDefaultNetwork: true, compute: {cores: 2, memory: 8Gi, qosClass: Burstable}, networkInterfaceMultiqueue: Enable, rootVolume: {persistent: {size: 32Gi}, type: Persistent}}}
          arch: amd64
        status:
          conditions: {AutoscalingEnabled: 'False AsExpected @1: ', ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', ValidArchPlatform: 'True AsExpected @1: ', UpdateManagementEnabled: 'True AsExpected @1: ', AllMachinesReady: 'True AsExpected @1: All is well', AllNodesHealthy: 'True AsExpected @1: All is well', ValidPlatformConfig: 'True AsExpected @1: All is well', UpdatingConfig: 'False AsExpected @1: ', UpdatingVersion: 'False AsExpected @1: ', ValidMachineConfig: 'True AsExpected @1: ', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @1: ', ValidPlatformImage: 'True AsExpected @1: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @1: ', UpdatingPlatformMachineTemplate: 'False AsExpected @1: ', AutorepairEnabled: 'False AsExpected @1: ', Ready: 'True AsExpected @1: AsExpected'}
          replicas: 1
          version: 4.20.8
      ManagedCluster second:
        metadata:
          labels: {cloud: Other, vendor: OpenShift, cluster.open-cluster-management.io/clusterset: default, clusterID: 16367aac-b67a-44a0-817c-8da8ab95682c, name: second, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-17
        status:
          clusterClaims: [{name: id.openshift.io, value: 16367aac-b67a-44a0-817c-8da8ab95682c}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.second.apps.hub.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      ManagedCluster first:
        metadata:
          labels: {cloud: Other, vendor: OpenShift, cluster.open-cluster-management.io/clusterset: default, clusterID: a7937b64-b8ca-4a58-8f03-721bb6bacf5c, name: first, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-16
        status:
          clusterClaims: [{name: id.openshift.io, value: a7937b64-b8ca-4a58-8f03-721bb6bacf5c}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.first.apps.hub.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      KlusterletAddonConfig second/second:
        metadata:
          generation: 1
          uid: uid-47
      KlusterletAddonConfig first/first:
        metadata:
          generation: 1
          uid: uid-46
      Secret clusters/second-etcd-encryption-key:
        metadata:
          annotations: {hypershift.openshift.io/cluster: clusters/second, referenced-resource.hypershift.openshift.io/second: 'true'}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: second, uid: uid-15, controller: true, blockOwnerDeletion: true}]
        data:
          key: <secret 4>
        type: Opaque
      Secret clusters/first-etcd-encryption-key:
        metadata:
          annotations: {hypershift.openshift.io/cluster: clusters/first, referenced-resource.hypershift.openshift.io/first: 'true'}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: first, uid: uid-14, controller: true, blockOwnerDeletion: true}]
        data:
          key: <secret 3>
        type: Opaque
      ConfigMap first/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-35
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: first, uid: uid-16}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      ConfigMap second/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-36
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: second, uid: uid-17}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      Machine clusters-first/first-workers-0:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePool: clusters/first-workers}
          generation: 1
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: first-workers, uid: uid-37}]
          uid: uid-38
        spec:
          bootstrap: {dataSecretName: user-data-first-workers-38151221}
          clusterName: first-vxhcj
          infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: first-workers-9998269f, namespace: clusters-first}
          version: 4.20.8
        status:
          conditions: {Ready: 'True AsExpected: Up', InfrastructureReady: 'True AsExpected: Up'}
      Machine clusters-second/second-workers-0:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePool: clusters/second-workers, hypershift.openshift.io/nodePoolTaints: 'null'}
          generation: 1
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: second-workers, uid: uid-39}]
          uid: uid-40
        spec:
          bootstrap: {dataSecretName: user-data-second-workers-ba8c260b}
          clusterName: second-5ldlj
          infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: second-workers-39c2d0e6, namespace: clusters-second}
          version: 4.20.8
        status:
          conditions: {Ready: 'True AsExpected: Up', InfrastructureReady: 'True AsExpected: Up'}
      MachineDeployment clusters-second/second-workers:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: '0', cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: '0', hypershift.openshift.io/nodePool: clusters/second-workers, played.example.com/core-config: b4f3d6df}
          generation: 1
          uid: uid-39
        spec:
          clusterName: second-5ldlj
          minReadySeconds: 0
          replicas: 1
          strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, type: RollingUpdate}
          template: {spec: {bootstrap: {dataSecretName: user-data-second-workers-ba8c260b}, clusterName: second-5ldlj, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: second-workers-39c2d0e6, namespace: clusters-second}, version: 4.20.8}}
      MachineSet clusters-first/first-workers:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: '0', cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: '0', hypershift.openshift.io/nodePool: clusters/first-workers, hypershift.openshift.io/nodePoolCurrentConfigVersion: '38151221', hypershift.openshift.io/nodePoolMaxUnavailable: '1', hypershift.openshift.io/nodePoolTargetConfigVersion: '38151221', played.example.com/core-config: b4f3d6df}
          generation: 1
          uid: uid-37
        spec:
          clusterName: first-vxhcj
          replicas: 1
          template: {spec: {bootstrap: {dataSecretName: user-data-first-workers-38151221}, clusterName: first-vxhcj, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: first-workers-9998269f, namespace: clusters-first}, version: 4.20.8}}
      ManagedClusterInfo first/first:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-41
        status:
          cloudVendor: Other
          clusterID: a7937b64-b8ca-4a58-8f03-721bb6bacf5c
          consoleURL: https://console-openshift-console.apps.first.apps.hub.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      ManagedClusterInfo second/second:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-42
        status:
          cloudVendor: Other
          clusterID: 16367aac-b67a-44a0-817c-8da8ab95682c
          consoleURL: https://console-openshift-console.apps.second.apps.hub.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Namespace clusters-first:
        apiVersion: v1
        metadata:
          uid: uid-19
          labels: {hypershift.openshift.io/hosted-control-plane: 'true', hypershift.openshift.io/monitoring: 'true', kubernetes.io/metadata.name: clusters-first, pod-security.kubernetes.io/audit: privileged, pod-security.kubernetes.io/enforce: privileged, pod-security.kubernetes.io/warn: privileged, security.openshift.io/scc.podSecurityLabelSync: 'false'}
          annotations: {hypershift.openshift.io/default-security-context-uid: '1002'}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace clusters-second:
        apiVersion: v1
        metadata:
          uid: uid-20
          labels: {hypershift.openshift.io/hosted-control-plane: 'true', hypershift.openshift.io/monitoring: 'true', kubernetes.io/metadata.name: clusters-second, pod-security.kubernetes.io/audit: privileged, pod-security.kubernetes.io/enforce: privileged, pod-security.kubernetes.io/warn: privileged, security.openshift.io/scc.podSecurityLabelSync: 'false'}
          annotations: {hypershift.openshift.io/default-security-context-uid: '1001'}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace first:
        apiVersion: v1
        metadata:
          uid: uid-21
          labels: {cluster.open-cluster-management.io/managedCluster: first, kubernetes.io/metadata.name: first}
          annotations: {stand-in.slipway.dev/had-cluster: afca4be6-ba19-4796-b33c-84b5c72557d4}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace second:
        apiVersion: v1
        metadata:
          uid: uid-22
          labels: {cluster.open-cluster-management.io/managedCluster: second, kubernetes.io/metadata.name: second}
          annotations: {stand-in.slipway.dev/had-cluster: 812af766-0323-4ddd-b4e3-4c3e73c3db36}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret clusters/first-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-32
          labels: {slipway.dev/owner: first, slipway.dev/owner-kind: cluster}
          annotations: {hypershift.openshift.io/cluster: clusters/first}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: first, uid: uid-14}]
        data:
          kubeconfig: <secret 5>
        type: Opaque
      Secret clusters/first-kubeadmin-password:
        apiVersion: v1
        metadata:
          uid: uid-43
          annotations: {hypershift.openshift.io/cluster: clusters/first}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: first, uid: uid-14}]
        data:
          password: <secret 6>
        type: Opaque
      Secret clusters/second-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-44
          labels: {slipway.dev/owner: second, slipway.dev/owner-kind: cluster}
          annotations: {hypershift.openshift.io/cluster: clusters/second}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: second, uid: uid-15}]
        data:
          kubeconfig: <secret 5>
        type: Opaque
      Secret clusters/second-kubeadmin-password:
        apiVersion: v1
        metadata:
          uid: uid-45
          annotations: {hypershift.openshift.io/cluster: clusters/second}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: second, uid: uid-15}]
        data:
          password: <secret 6>
        type: Opaque
      Service clusters-first/kube-apiserver:
        apiVersion: v1
        metadata:
          uid: uid-33
          labels: {app: kube-apiserver}
          annotations: {stand-in.slipway.dev/cluster: first}
        spec:
          ports: [{protocol: TCP, port: 6443, targetPort: 6443}]
          clusterIP: 172.30.41.75
          clusterIPs: [172.30.41.75]
          type: LoadBalancer
          sessionAffinity: None
          externalTrafficPolicy: Cluster
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          allocateLoadBalancerNodePorts: false
          internalTrafficPolicy: Cluster
        status:
          loadBalancer: {ingress: [{ip: 198.18.75.163, ipMode: VIP}]}
      Service clusters-second/kube-apiserver:
        apiVersion: v1
        metadata:
          uid: uid-34
          labels: {app: kube-apiserver}
          annotations: {stand-in.slipway.dev/cluster: second}
        spec:
          ports: [{protocol: TCP, port: 6443, targetPort: 6443}]
          clusterIP: 172.30.120.221
          clusterIPs: [172.30.120.221]
          type: LoadBalancer
          sessionAffinity: None
          externalTrafficPolicy: Cluster
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          allocateLoadBalancerNodePorts: false
          internalTrafficPolicy: Cluster
        status:
          loadBalancer: {ingress: [{ip: 198.18.165.139, ipMode: VIP}]}
    shown:
      first: ready
      second: ready
  - name: a layer changes the mirrors, and the canary's workers are slow to roll
    edit:
      values.yaml: |
        install:
          hostedCluster:
            spec:
              imageContentSources:
                - source: a.example.com/b
                  mirrors:
                    - c.example.com/b
    faults:
      second:
        - pool-upgrade-fail
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-first:
          data: {commit: 07bd966a107e0cedc5d14fab5b5912bd3534c223, time: '1798703957', authorship: f6ed8eda4cb6, digest: b9d328007b0e4db6, earlierDigests: 7ac0597716cb46a5, fingerprints: 62636b33f6fac012 baf235073e3fc8f5}
      - ConfigMap slipway-system/record-cluster-second:
          data: {commit: 07bd966a107e0cedc5d14fab5b5912bd3534c223, time: '1798703957', authorship: f6ed8eda4cb6, digest: de5b4f47b929da3e, earlierDigests: aa8820ee48edcbaa, fingerprints: f9601f5264eb615d 0ca7698c08a08774}
      - NodePool clusters/first-workers:
          metadata: {annotations: {slipway.dev/size-from: fleet/first.yaml}}
      - NodePool clusters/second-workers:
          metadata: {annotations: {slipway.dev/size-from: fleet/second.yaml}}
      - ConfigMap slipway-system/turns:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway}}
          data: {turns: '{"clusters":{"second":{"changes":["a1f14f77a6","f721a0d9de"],"revision":"5c63557274","startedAt":"2026-01-01T00:00:00Z"}},"orders":{},"taken":{}}'}
      - HostedCluster clusters/second:
          spec: {imageContentSources: [{source: a.example.com/b, mirrors: [c.example.com/b]}]}
      - ConfigMap slipway-system/turns:
          metadata: {uid: uid-49}
          data: {turns: '{"clusters":{"second":{"changes":["a1f14f77a6","f721a0d9de"],"revision":"5c63557274","startedAt":"2026-01-01T00:00:00Z"}},"orders":{},"taken":{"second":[]}}'}
    operators:
      HostedCluster clusters/second:
        metadata:
          generation: 4
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @4: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @4: ', ClusterVersionProgressing: 'False FromClusterVersion @4: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @4: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @4: ', ClusterVersionAvailable: 'True FromClusterVersion @4: ', Degraded: 'False AsExpected @4: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @4: All is well', EtcdAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @4: ', ExternalDNSReachable: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @4: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @4: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', Available: 'True AsExpected @4: The hosted control plane is available', ValidConfiguration: 'True AsExpected @4: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @4: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @4: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @4: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @4: Release image is valid', Progressing: 'False AsExpected @4: HostedCluster is at expected version'}
      NodePool clusters/second-workers:
        status:
          conditions: {UpdatingConfig: 'True AsExpected @1: Updating config in progress. Target config: a01f3c13'}
      MachineDeployment clusters-second/second-workers:
        metadata:
          annotations: {played.example.com/core-config: 507f2da8}
          generation: 2
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-second-workers-1d2b41c5}}}
      ConfigMap default/stand-in-faults:
        apiVersion: v1
        metadata:
          uid: uid-48
        data:
          second: pool-upgrade-fail
    shown:
      first: 'pending: waiting for its turn in rollout all: canary second goes first'
      second: 'building: waiting for the pools to have their workers: NodePool second-workers: Updating config in progress. Target config: a01f3c13'
  - name: the canary has rolled, and the other follows
    faults:
      second: []
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/turns:
          data: {turns: <text 1>}
      - HostedCluster clusters/first:
          spec: {imageContentSources: [{source: a.example.com/b, mirrors: [c.example.com/b]}]}
      - ConfigMap slipway-system/turns:
          data: {turns: '{"clusters":{"first":{"changes":["a1f14f77a6","f721a0d9de"],"revision":"fd11c8de96","startedAt":"2026-01-01T00:00:00Z"}},"orders":{},"taken":{"second":["a1f14f77a6","f721a0d9de"]}}'}
      - ConfigMap slipway-system/turns:
          data: {turns: '{"clusters":{},"orders":{},"taken":{"second":["a1f14f77a6","f721a0d9de"]}}'}
    operators:
      HostedCluster clusters/first:
        metadata:
          generation: 4
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @4: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @4: ', ClusterVersionProgressing: 'False FromClusterVersion @4: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @4: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @4: ', ClusterVersionAvailable: 'True FromClusterVersion @4: ', Degraded: 'False AsExpected @4: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @4: All is well', EtcdAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @4: ', ExternalDNSReachable: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @4: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @4: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', Available: 'True AsExpected @4: The hosted control plane is available', ValidConfiguration: 'True AsExpected @4: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @4: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @4: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @4: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @4: Release image is valid', Progressing: 'False AsExpected @4: HostedCluster is at expected version'}
      NodePool clusters/first-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 442be7b1, hypershift.openshift.io/nodePoolCurrentConfigVersion: 81fda01b}
      NodePool clusters/second-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: a01f3c13, hypershift.openshift.io/nodePoolCurrentConfigVersion: 1d2b41c5}
        status:
          conditions: {UpdatingConfig: 'False AsExpected @1: '}
      MachineSet clusters-first/first-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: 81fda01b, hypershift.openshift.io/nodePoolTargetConfigVersion: 81fda01b, played.example.com/core-config: 507f2da8}
          generation: 2
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-first-workers-81fda01b}}}
      ConfigMap default/stand-in-faults:
        data:
          second: ''
    shown:
      first: ready
      second: ready
  - name: a layer sets a proxy, for which no condition says that the canary rolls
    edit:
      values.yaml: |
        install:
          hostedCluster:
            spec:
              imageContentSources:
                - source: a.example.com/b
                  mirrors:
                    - c.example.com/b
              configuration:
                proxy:
                  httpProxy: http://proxy.example.com:3128
    faults:
      first:
        - pool-upgrade-fail
      second:
        - pool-upgrade-fail
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/turns:
          data: {turns: '{"clusters":{"second":{"changes":["5093bd87a0"],"revision":"4a1f005972","startedAt":"2026-01-01T00:00:00Z"}},"orders":{},"taken":{"second":["a1f14f77a6","f721a0d9de"]}}'}
      - ConfigMap slipway-system/record-cluster-second:
          data: {commit: 54c6c5754f211976d9dfc9fc6169632907e01d4f, time: '1798703996', authorship: 7d473819abad, digest: e9956204730f08e9, earlierDigests: de5b4f47b929da3e aa8820ee48edcbaa, fingerprints: f9601f5264eb615d 86c15ae563c541ac}
      - HostedCluster clusters/second:
          spec: {configuration: {proxy: {httpProxy: http://proxy.example.com:3128}}}
    operators:
      HostedCluster clusters/second:
        metadata:
          generation: 5
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @5: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @5: ', ClusterVersionProgressing: 'False FromClusterVersion @5: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @5: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @5: ', ClusterVersionAvailable: 'True FromClusterVersion @5: ', Degraded: 'False AsExpected @5: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @5: All is well', EtcdAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @5: ', ExternalDNSReachable: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @5: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @5: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', Available: 'True AsExpected @5: The hosted control plane is available', ValidConfiguration: 'True AsExpected @5: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @5: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @5: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @5: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @5: Release image is valid', Progressing: 'False AsExpected @5: HostedCluster is at expected version'}
      MachineDeployment clusters-second/second-workers:
        metadata:
          generation: 3
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-second-workers-efa5ce5d}}}
      ConfigMap default/stand-in-faults:
        data:
          second: pool-upgrade-fail
          first: pool-upgrade-fail
    shown:
      first: 'pending: waiting for its turn in rollout all: canary second goes first'
      second: 'building: waiting for the workers to have the cluster''s settings: pool workers is updating its workers'
  - name: the canary has rolled, and a worker of the other cannot be drained
    faults:
      second: []
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/turns:
          data: {turns: <text 2>}
      - ConfigMap slipway-system/record-cluster-first:
          data: {commit: 54c6c5754f211976d9dfc9fc6169632907e01d4f, time: '1798703996', authorship: 7d473819abad, digest: 56aaa1980ebf136d, earlierDigests: b9d328007b0e4db6 7ac0597716cb46a5, fingerprints: 62636b33f6fac012 be0f565f0f453fac}
      - HostedCluster clusters/first:
          spec: {configuration: {proxy: {httpProxy: http://proxy.example.com:3128}}}
      - ConfigMap slipway-system/turns:
          data: {turns: '{"clusters":{"first":{"changes":["5093bd87a0"],"revision":"bd2a92a787","startedAt":"2026-01-01T00:00:00Z"}},"orders":{},"taken":{"second":["a1f14f77a6","f721a0d9de","5093bd87a0"]}}'}
    operators:
      HostedCluster clusters/first:
        metadata:
          generation: 5
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @5: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @5: ', ClusterVersionProgressing: 'False FromClusterVersion @5: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @5: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @5: ', ClusterVersionAvailable: 'True FromClusterVersion @5: ', Degraded: 'False AsExpected @5: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @5: All is well', EtcdAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @5: ', ExternalDNSReachable: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @5: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @5: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', Available: 'True AsExpected @5: The hosted control plane is available', ValidConfiguration: 'True AsExpected @5: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @5: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @5: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @5: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @5: Release image is valid', Progressing: 'False AsExpected @5: HostedCluster is at expected version'}
      NodePool clusters/second-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: efa5ce5d}
      MachineSet clusters-first/first-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolTargetConfigVersion: 375f5973, hypershift.openshift.io/nodePoolUpgradeInProgressFalse: 'Node is degraded: failed to drain'}
          generation: 3
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-first-workers-375f5973}}}
      ConfigMap default/stand-in-faults:
        data:
          second: ''
    shown:
      first: 'failed: pool workers: Node is degraded: failed to drain'
      second: ready
  - name: it is drained
    faults:
      first: []
    command: apply
    slipway:
      - ConfigMap slipway-system/turns:
          data: {turns: '{"clusters":{},"orders":{},"taken":{"second":["a1f14f77a6","f721a0d9de","5093bd87a0"]}}'}
    operators:
      NodePool clusters/first-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: 375f5973}
      MachineSet clusters-first/first-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: 375f5973, hypershift.openshift.io/nodePoolUpgradeInProgressFalse: null}
      ConfigMap default/stand-in-faults:
        data:
          first: ''
    shown:
      first: ready
      second: ready
