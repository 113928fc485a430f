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
        stand-in.slipway.dev/sandbox: af1f0e4b-6cc6-41e7-8142-cd5e64aff2ec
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
        stand-in.slipway.dev/had-cluster: 35d98bf1-e000-49a9-b9eb-4a500ded8433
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
  - name: KubeVirt does not answer during the build
    edit:
      fleet/hubs/central.yaml: |
        revision: main
      fleet/web.yaml: |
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
            old:
              replicas: 1
    faults:
      local-cluster:
        - virt-down
    command: apply
    slipway:
      - Namespace slipway-system:
          apiVersion: v1
          metadata: {}
      - ConfigMap slipway-system/hub:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway}}
          data: {name: central}
      - ConfigMap slipway-system/record-cluster-web:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: web}}
          data: {stage: building, repository: '', folder: 781bad62d18f, firstCommit: 13049d4715fb2323565a8864cb4886f139d377a9, commit: 95c1ab2314caa133fd841b14c5dafb6c2cc77047, time: '1798703576', authorship: beb7ada2c176, sideBranch: '', uncommitted: '', digest: 89d1398569ecb098, earlierDigests: '', edits: '', fingerprints: 0171fa690a474744 71e87dcb17b35de4, servers: '', spentComments: ''}
      - Namespace clusters:
          apiVersion: v1
          metadata: {}
      - Secret clusters/web-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: web, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - Secret clusters/web-ssh-key:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: web, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {id_rsa.pub: <secret 2>}
      - HostedCluster clusters/web:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: web, slipway.dev/owner-kind: cluster}}
          spec: {platform: {type: KubeVirt, kubevirt: {baseDomainPassthrough: true}}, pullSecret: {name: web-pull-secret}, sshKey: {name: web-ssh-key}, services: [{service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}, {service: Ignition, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}, {service: OAuthServer, servicePublishingStrategy: {type: Route}}], release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, channel: stable-4.20}
      - NodePool clusters/web-old:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: web, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterName: web, release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, replicas: 1, management: {upgradeType: Replace}, platform: {type: KubeVirt, kubevirt: {}}}
      - ManagedCluster web:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: web, slipway.dev/owner-kind: cluster}, annotations: {import.open-cluster-management.io/klusterlet-deploy-mode: Hosted, import.open-cluster-management.io/hosting-cluster-name: local-cluster, open-cluster-management/created-via: hypershift, slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - ConfigMap slipway-system/record-cluster-web:
          metadata: {uid: uid-13}
          data: {stage: built}
      - Secret clusters/web-etcd-encryption-key:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway, slipway.dev/touched-by-cluster: web}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, uid: uid-20}
          data: {}
    operators:
      Namespace slipway-system:
        metadata:
          uid: uid-17
          labels: {kubernetes.io/metadata.name: slipway-system}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      ConfigMap slipway-system/hub:
        metadata:
          uid: uid-12
      ConfigMap slipway-system/record-cluster-web:
        metadata:
          labels: {slipway.dev/owner: null}
      Namespace clusters:
        metadata:
          uid: uid-16
          labels: {kubernetes.io/metadata.name: clusters}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret clusters/web-pull-secret:
        metadata:
          uid: uid-21
      Secret clusters/web-ssh-key:
        metadata:
          uid: uid-22
      HostedCluster clusters/web:
        metadata:
          annotations: {hypershift.openshift.io/management-platform: BareMetal}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 3
          uid: uid-14
        spec:
          platform: {kubevirt: {generateID: 4ssg8jnq4t}}
          autoscaling: {scaling: ScaleUpAndScaleDown}
          capabilities: {}
          clusterID: f897c02f-4351-485e-aac6-41d4a44835b8
          controllerAvailabilityPolicy: HighlyAvailable
          dns: {baseDomain: apps.hub.example.com}
          etcd: {managed: {storage: {persistentVolume: {size: 8Gi}, type: PersistentVolume}}, managementType: Managed}
          fips: false
          infraID: web-rvp7z
          infrastructureAvailabilityPolicy: SingleReplica
          issuerURL: https://kubernetes.default.svc
          networking: {clusterNetwork: [{cidr: 10.132.0.0/14}], networkType: OVNKubernetes, serviceNetwork: [{cidr: 172.31.0.0/16}]}
          olmCatalogPlacement: management
          secretEncryption: {aescbc: {activeKey: {name: web-etcd-encryption-key}}, type: aescbc}
        status:
          conditions: {ReconciliationSucceeded: 'False ReconciliationError @3: configuration is invalid: unable to validate OpenShift Virtualization version due to connection error: the server is currently unable to handle the request', ClusterVersionUpgradeable: 'Unknown StatusUnknown @3: Condition not found in the CVO.', ClusterVersionAvailable: 'Unknown StatusUnknown @3: Condition not found in the CVO.', ClusterVersionSucceeding: 'Unknown StatusUnknown @3: Condition not found in the CVO.', ClusterVersionProgressing: 'Unknown StatusUnknown @3: Condition not found in the CVO.', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @3: Condition not found in the CVO.', Degraded: 'Unknown StatusUnknown @3: The hosted control plane is not found', KubeVirtNodesLiveMigratable: 'True AsExpected @3: All is well', EtcdAvailable: 'Unknown StatusUnknown @3: The hosted control plane is not found', KubeAPIServerAvailable: 'Unknown StatusUnknown @3: The hosted control plane is not found', InfrastructureReady: 'Unknown StatusUnknown @3: The hosted control plane is not found', ExternalDNSReachable: 'Unknown StatusUnknown @3: The hosted control plane is not found', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @3: The hosted control plane is not found', ValidReleaseInfo: 'Unknown StatusUnknown @3: The hosted control plane is not found', ValidIDPConfiguration: 'Unknown StatusUnknown @3: The hosted control plane is not found', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @3: The hosted control plane is not found', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @3: The hosted control plane is not found', Available: 'False WaitingForAvailable @3: ValidConfiguration condition is false: unable to validate OpenShift Virtualization version due to connection error: the server is currently unable to handle the request', ValidConfiguration: 'False InvalidConfiguration @3: unable to validate OpenShift Virtualization version due to connection error: the server is currently unable to handle the request', SupportedHostedCluster: 'True AsExpected @3: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'False NotFound @3: Ignition server deployment not found', ReconciliationActive: 'True AsExpected @3: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @3: Release image is valid', Progressing: 'False Blocked @3: ValidConfiguration condition is false: unable to validate OpenShift Virtualization version due to connection error: the server is currently unable to handle the request'}
          controlPlaneEndpoint: {host: '', port: 0}
          payloadArch: Multi
          version: {availableUpdates: null, desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: ''}, history: [{completionTime: null, image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Partial, verified: false, version: ''}], observedGeneration: 2}
      NodePool clusters/web-old:
        metadata:
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: web, uid: uid-14}]
          uid: uid-19
        spec:
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
          platform: {kubevirt: {attachDefaultNetwork: true, compute: {cores: 2, memory: 8Gi, qosClass: Burstable}, networkInterfaceMultiqueue: Enable, rootVolume: {persistent: {size: 32Gi}, type: Persistent}}}
          arch: amd64
        status:
          conditions: {ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', ValidPlatformConfig: 'True AsExpected @1: All is well', UpdateManagementEnabled: 'True AsExpected @1: ', IgnitionEndpointAvailable: 'False IgnitionEndpointMissing @1: Ignition endpoint not available, waiting', AutoscalingEnabled: 'False AsExpected @1: ', SupportedVersionSkew: 'Unknown ValidationFailed @1: Failed to parse control plane version (): Version string empty', ValidArchPlatform: 'True AsExpected @1: '}
      ManagedCluster web:
        metadata:
          labels: {cluster.open-cluster-management.io/clusterset: default, name: web}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-15
        status:
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'False ManagedClusterWaitForImporting: Wait for importing'}
      Secret clusters/web-etcd-encryption-key:
        metadata:
          annotations: {hypershift.openshift.io/cluster: clusters/web}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: web, uid: uid-14, controller: true, blockOwnerDeletion: true}]
        data:
          key: <secret 3>
        type: Opaque
      ConfigMap default/stand-in-faults:
        apiVersion: v1
        metadata:
          uid: uid-11
        data:
          local-cluster: virt-down
      Namespace web:
        apiVersion: v1
        metadata:
          uid: uid-18
          labels: {cluster.open-cluster-management.io/managedCluster: web, kubernetes.io/metadata.name: web}
          annotations: {stand-in.slipway.dev/had-cluster: 7e67f915-722e-4ee2-93e1-7299efdb5113}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
    shown:
      web: 'building: waiting for the control plane to be available: HostedCluster web: unable to validate OpenShift Virtualization version due to connection error: the server is currently unable to handle the request'
  - name: it answers again
    faults:
      local-cluster: []
    command: apply
    slipway:
      - KlusterletAddonConfig web/web:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: web, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
    operators:
      Secret clusters/web-pull-secret:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/web: 'true'}
      Secret clusters/web-ssh-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/web: 'true'}
      HostedCluster clusters/web:
        metadata:
          annotations: {hypershift.openshift.io/HasBeenAvailable: 'true'}
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @3: Reconciliation completed successfully', ClusterVersionUpgradeable: 'True FromClusterVersion @3: ', ClusterVersionAvailable: 'True FromClusterVersion @3: ', ClusterVersionSucceeding: 'True FromClusterVersion @3: ', ClusterVersionProgressing: 'False FromClusterVersion @3: ', Degraded: 'False AsExpected @3: The hosted cluster is not degraded', EtcdAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @3: ', ExternalDNSReachable: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @3: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', Available: 'True AsExpected @3: The hosted control plane is available', ValidConfiguration: 'True AsExpected @3: Configuration passes validation', IgnitionEndpointAvailable: 'True AsExpected @3: Ignition server deployment is available', Progressing: 'False AsExpected @3: HostedCluster is at expected version', PlatformCredentialsFound: 'True AsExpected @3: Required platform credentials are found'}
          controlPlaneEndpoint: {host: 198.18.74.72, port: 6443}
          version: {desired: {version: 4.20.8}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}], observedGeneration: 1, availableUpdates: [{image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}]}
          ignitionEndpoint: route.apps.hub.example.com
          kubeadminPassword: {name: web-kubeadmin-password}
          kubeconfig: {name: web-admin-kubeconfig}
      NodePool clusters/web-old:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 30f55507, hypershift.openshift.io/nodePoolCurrentConfigVersion: 35b978f9, hypershift.openshift.io/nodePoolPlatformMachineTemplate: web-old-5ee8fc9d, hypershift.openshift.io/nodepool-supports-kubevirt-topology-spread-constraints: 'true'}
        status:
          conditions: {IgnitionEndpointAvailable: null, SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', AllMachinesReady: 'True AsExpected @1: All is well', AllNodesHealthy: 'True AsExpected @1: All is well', UpdatingConfig: 'False AsExpected @1: ', UpdatingVersion: 'False AsExpected @1: ', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', ValidMachineConfig: 'True AsExpected @1: ', ReachedIgnitionEndpoint: 'True AsExpected @1: ', ValidPlatformImage: 'True AsExpected @1: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @1: ', UpdatingPlatformMachineTemplate: 'False AsExpected @1: ', Ready: 'True AsExpected @1: AsExpected', AutorepairEnabled: 'False AsExpected @1: '}
          replicas: 1
          version: 4.20.8
      ManagedCluster web:
        metadata:
          labels: {cloud: Other, vendor: OpenShift, clusterID: 4b5e57f6-eb2f-442b-8903-9b3d1e139292, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
        status:
          conditions: {ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
          clusterClaims: [{name: id.openshift.io, value: 4b5e57f6-eb2f-442b-8903-9b3d1e139292}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.web.apps.hub.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
      Secret clusters/web-etcd-encryption-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/web: 'true'}
      ConfigMap default/stand-in-faults:
        data:
          local-cluster: ''
      KlusterletAddonConfig web/web:
        metadata:
          generation: 1
          uid: uid-31
      ConfigMap web/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-25
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: web, uid: uid-15}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      Machine clusters-web/web-old-0:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePool: clusters/web-old, hypershift.openshift.io/nodePoolTaints: 'null'}
          generation: 1
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: web-old, uid: uid-29}]
          uid: uid-30
        spec:
          bootstrap: {dataSecretName: user-data-web-old-35b978f9}
          clusterName: web-rvp7z
          infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: web-old-5ee8fc9d, namespace: clusters-web}
          version: 4.20.8
        status:
          conditions: {Ready: 'True AsExpected: Up', InfrastructureReady: 'True AsExpected: Up'}
      MachineDeployment clusters-web/web-old:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: '0', cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: '0', hypershift.openshift.io/nodePool: clusters/web-old, played.example.com/core-config: b4f3d6df}
          generation: 1
          uid: uid-29
        spec:
          clusterName: web-rvp7z
          minReadySeconds: 0
          replicas: 1
          strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, type: RollingUpdate}
          template: {spec: {bootstrap: {dataSecretName: user-data-web-old-35b978f9}, clusterName: web-rvp7z, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: web-old-5ee8fc9d, namespace: clusters-web}, version: 4.20.8}}
      ManagedClusterInfo web/web:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-26
        status:
          cloudVendor: Other
          clusterID: 4b5e57f6-eb2f-442b-8903-9b3d1e139292
          consoleURL: https://console-openshift-console.apps.web.apps.hub.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Namespace clusters-web:
        apiVersion: v1
        metadata:
          uid: uid-23
          labels: {hypershift.openshift.io/hosted-control-plane: 'true', hypershift.openshift.io/monitoring: 'true', kubernetes.io/metadata.name: clusters-web, pod-security.kubernetes.io/audit: privileged, pod-security.kubernetes.io/enforce: privileged, pod-security.kubernetes.io/warn: privileged, security.openshift.io/scc.podSecurityLabelSync: 'false'}
          annotations: {hypershift.openshift.io/default-security-context-uid: '1001'}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret clusters/web-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-27
          labels: {slipway.dev/owner: web, slipway.dev/owner-kind: cluster}
          annotations: {hypershift.openshift.io/cluster: clusters/web}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: web, uid: uid-14}]
        data:
          kubeconfig: <secret 4>
        type: Opaque
      Secret clusters/web-kubeadmin-password:
        apiVersion: v1
        metadata:
          uid: uid-28
          annotations: {hypershift.openshift.io/cluster: clusters/web}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: web, uid: uid-14}]
        data:
          password: <secret 5>
        type: Opaque
      Service clusters-web/kube-apiserver:
        apiVersion: v1
        metadata:
          uid: uid-24
          labels: {app: kube-apiserver}
          annotations: {stand-in.slipway.dev/cluster: web}
        spec:
          ports: [{protocol: TCP, port: 6443, targetPort: 6443}]
          clusterIP: 172.30.11.166
          clusterIPs: [172.30.11.166]
          type: LoadBalancer
          sessionAffinity: None
          externalTrafficPolicy: Cluster
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          allocateLoadBalancerNodePorts: false
          internalTrafficPolicy: Cluster
        status:
          loadBalancer: {ingress: [{ip: 198.18.74.72, ipMode: VIP}]}
    shown:
      web: ready
  - name: an identity provider lacks its Secret
    edit:
      fleet/web.yaml: |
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
            old:
              replicas: 1
          hostedCluster:
            spec:
              configuration:
                oauth:
                  identityProviders:
                    - name: local
                      type: HTPasswd
                      htpasswd:
                        fileData:
                          name: users
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-web:
          data: {commit: 8b6fc2b32f217ec529f311526fd587aad0cf5c89, time: '1798703622', authorship: 8ab47f606c2c, digest: 3d36685daf693697, earlierDigests: 89d1398569ecb098, fingerprints: 0171fa690a474744 2b229966ec0654fd}
      - HostedCluster clusters/web:
          spec: {configuration: {oauth: {identityProviders: [{name: local, type: HTPasswd, htpasswd: {fileData: {name: users}}}]}}}
    operators:
      HostedCluster clusters/web:
        metadata:
          generation: 4
        status:
          conditions: {ReconciliationSucceeded: 'False ReconciliationError @4: failed to get referenced secret clusters/users: Secret "users" not found', ClusterVersionUpgradeable: 'True FromClusterVersion @4: ', ClusterVersionAvailable: 'True FromClusterVersion @4: ', ClusterVersionSucceeding: 'True FromClusterVersion @4: ', ClusterVersionProgressing: 'False FromClusterVersion @4: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @4: Condition not found in the CVO.', Degraded: 'False AsExpected @4: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @4: All is well', EtcdAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @4: ', ExternalDNSReachable: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @4: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @4: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', Available: 'True AsExpected @4: The hosted control plane is available', ValidConfiguration: 'True AsExpected @4: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @4: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @4: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @4: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @4: Release image is valid', Progressing: 'False AsExpected @4: HostedCluster is at expected version'}
          kubeadminPassword: null
    shown:
      web: 'degraded: waiting for the control plane to be healthy: HostedCluster web: failed to get referenced secret clusters/users: Secret "users" not found'
  - name: the Secret comes
    byHand: makes the Secret
    command: apply
    slipway: []
    operators:
      HostedCluster clusters/web:
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @4: Reconciliation completed successfully'}
      Secret clusters/users:
        apiVersion: v1
        metadata:
          uid: uid-32
          annotations: {referenced-resource.hypershift.openshift.io/web: 'true'}
        data:
          htpasswd: <secret 6>
        type: Opaque
    shown:
      web: ready
  - name: an upgrade's image is missing
    edit:
      fleet/web.yaml: |
        hub: central
        version: "4.20.10"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          nodePools:
            old:
              replicas: 1
          hostedCluster:
            spec:
              configuration:
                oauth:
                  identityProviders:
                    - name: local
                      type: HTPasswd
                      htpasswd:
                        fileData:
                          name: users
    faults:
      local-cluster:
        - no-image=4.20.10
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-web:
          data: {commit: e05fb08d8a4d00c754482ff927d9742cba6d7b21, time: '1798703650', authorship: 4a97b63f94a5, digest: 654b0d6e636ad667, earlierDigests: 3d36685daf693697 89d1398569ecb098, fingerprints: 0171fa690a474744 5e15730d6aa9ad23}
      - HostedCluster clusters/web:
          metadata: {annotations: {slipway.dev/upgrade-to: 4.20.10, slipway.dev/upgrade-started: '2026-01-01T00:00:00Z'}}
          spec: {release: {image: 127.0.0.1:5443/played/release:4.20.10-multi}}
    operators:
      HostedCluster clusters/web:
        metadata:
          generation: 5
        status:
          conditions: {ReconciliationSucceeded: 'False ReconciliationError @5: failed to get controlPlaneOperatorImage: failed to extract release metadata: failed to obtain root manifest for 127.0.0.1:5443/played/release:4.20.10-multi: manifest unknown'}
      ConfigMap default/stand-in-faults:
        data:
          local-cluster: no-image=4.20.10
    shown:
      web: 'upgrading: waiting for the control plane to reach 4.20.10: HostedCluster web: failed to get controlPlaneOperatorImage: failed to extract release metadata: failed to obtain root manifest for 127.0.0.1:5443/played/release:4.20.10-multi: manifest unknown'
  - name: the image is mirrored
    faults:
      local-cluster: []
    command: apply
    slipway:
      - NodePool clusters/web-old:
          spec: {release: {image: 127.0.0.1:5443/played/release:4.20.10-multi}}
    operators:
      HostedCluster clusters/web:
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @5: Reconciliation completed successfully', ClusterVersionUpgradeable: 'True FromClusterVersion @5: ', ClusterVersionAvailable: 'True FromClusterVersion @5: ', ClusterVersionSucceeding: 'True FromClusterVersion @5: ', ClusterVersionProgressing: 'False FromClusterVersion @5: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @5: Condition not found in the CVO.', Degraded: 'False AsExpected @5: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @5: All is well', EtcdAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @5: ', ExternalDNSReachable: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @5: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @5: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', Available: 'True AsExpected @5: The hosted control plane is available', ValidConfiguration: 'True AsExpected @5: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @5: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @5: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @5: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @5: Release image is valid', Progressing: 'False AsExpected @5: HostedCluster is at expected version'}
          version: {desired: {image: 127.0.0.1:5443/played/release:4.20.10-multi, version: 4.20.10}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.10-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.10}, {completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}], availableUpdates: [{image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}]}
      NodePool clusters/web-old:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: ec01dfb4}
          generation: 2
        status:
          conditions: {ValidReleaseImage: 'True AsExpected @2: Using release image: 127.0.0.1:5443/played/release:4.20.10-multi', ReconciliationActive: 'True ReconciliationActive @2: Reconciliation active on resource', ValidPlatformConfig: 'True AsExpected @2: All is well', UpdateManagementEnabled: 'True AsExpected @2: ', AutoscalingEnabled: 'False AsExpected @2: ', SupportedVersionSkew: 'True AsExpected @2: Release image version is valid', ValidArchPlatform: 'True AsExpected @2: ', AllMachinesReady: 'True AsExpected @2: All is well', AllNodesHealthy: 'True AsExpected @2: All is well', UpdatingConfig: 'False AsExpected @2: ', UpdatingVersion: 'False AsExpected @2: ', ValidGeneratedPayload: 'True AsExpected @2: Payload generated successfully', ValidMachineConfig: 'True AsExpected @2: ', ReachedIgnitionEndpoint: 'True AsExpected @2: ', ValidPlatformImage: 'True AsExpected @2: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @2: ', UpdatingPlatformMachineTemplate: 'False AsExpected @2: ', Ready: 'True AsExpected @2: AsExpected', AutorepairEnabled: 'False AsExpected @2: '}
          version: 4.20.10
      ManagedCluster web:
        metadata:
          labels: {openshiftVersion: 4.20.10}
        status:
          clusterClaims: [{name: id.openshift.io, value: 4b5e57f6-eb2f-442b-8903-9b3d1e139292}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.web.apps.hub.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.10}]
      ConfigMap default/stand-in-faults:
        data:
          local-cluster: ''
      MachineDeployment clusters-web/web-old:
        metadata:
          generation: 2
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-web-old-ec01dfb4}, version: 4.20.10}}
      ManagedClusterInfo web/web:
        status:
          distributionInfo: {ocp: {availableUpdates: [4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30], desired: {image: 127.0.0.1:5443/played/release:4.20.10-multi, version: 4.20.10}, desiredVersion: 4.20.10, version: 4.20.10, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.10-multi, state: Completed, version: 4.20.10}, {image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}]}}
    shown:
      web: ready
  - name: a pool's tuning is missing
    edit:
      fleet/web.yaml: |
        hub: central
        version: "4.20.10"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          nodePools:
            old:
              replicas: 1
              tuningConfig:
                - name: tuned
          hostedCluster:
            spec:
              configuration:
                oauth:
                  identityProviders:
                    - name: local
                      type: HTPasswd
                      htpasswd:
                        fileData:
                          name: users
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-web:
          data: {commit: 52e165104ceb0db6bf307719ae0dba8343f60286, time: '1798703684', authorship: c54381c872a6, digest: b1b6b9608475bc67, earlierDigests: 654b0d6e636ad667 3d36685daf693697 89d1398569ecb098, fingerprints: 0171fa690a474744 08d59d3349a469d3}
      - NodePool clusters/web-old:
          spec: {tuningConfig: [{name: tuned}]}
    operators:
      NodePool clusters/web-old:
        metadata:
          generation: 3
        status:
          conditions: {ValidReleaseImage: 'True AsExpected @3: Using release image: 127.0.0.1:5443/played/release:4.20.10-multi', ReconciliationActive: 'True ReconciliationActive @3: Reconciliation active on resource', ValidPlatformConfig: 'True AsExpected @3: All is well', UpdateManagementEnabled: 'True AsExpected @3: ', AutoscalingEnabled: 'False AsExpected @3: ', SupportedVersionSkew: 'True AsExpected @3: Release image version is valid', ValidArchPlatform: 'True AsExpected @3: ', AllMachinesReady: 'True AsExpected @3: All is well', AllNodesHealthy: 'True AsExpected @3: All is well', UpdatingConfig: 'False AsExpected @3: ', UpdatingVersion: 'False AsExpected @3: ', ValidGeneratedPayload: 'True AsExpected @3: Payload generated successfully', ValidMachineConfig: 'True AsExpected @3: ', ReachedIgnitionEndpoint: 'True AsExpected @3: ', ValidPlatformImage: 'True AsExpected @3: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'False ValidationFailed @3: ConfigMap "tuned" not found'}
    shown:
      web: 'degraded: waiting for the pools to be healthy: NodePool web-old: ConfigMap "tuned" not found'
  - name: the tuning is dropped
    edit:
      fleet/web.yaml: |
        hub: central
        version: "4.20.10"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          nodePools:
            old:
              replicas: 1
              tuningConfig: null
          hostedCluster:
            spec:
              configuration:
                oauth:
                  identityProviders:
                    - name: local
                      type: HTPasswd
                      htpasswd:
                        fileData:
                          name: users
    command: apply
    slipway:
      - ConfigMap slipway-system/turns:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway}}
          data: {turns: '{"clusters":{"web":{"changes":["43950e080a"],"firstOf":1,"revision":"2874a9d31a","startedAt":"2026-01-01T00:00:00Z","wasFailing":true}},"orders":{},"taken":{}}'}
      - ConfigMap slipway-system/record-cluster-web:
          data: {commit: 6415e5ba3537a7e16c094a1adfbb511d70d422ba, time: '1798703695', authorship: 59ac442fb42f, digest: 654b0d6e636ad667, earlierDigests: b1b6b9608475bc67 3d36685daf693697 89d1398569ecb098, fingerprints: 0171fa690a474744 5e15730d6aa9ad23}
      - NodePool clusters/web-old:
          spec: {tuningConfig: null}
    operators:
      NodePool clusters/web-old:
        metadata:
          generation: 4
        status:
          conditions: {ValidReleaseImage: 'True AsExpected @4: Using release image: 127.0.0.1:5443/played/release:4.20.10-multi', ReconciliationActive: 'True ReconciliationActive @4: Reconciliation active on resource', ValidPlatformConfig: 'True AsExpected @4: All is well', UpdateManagementEnabled: 'True AsExpected @4: ', AutoscalingEnabled: 'False AsExpected @4: ', SupportedVersionSkew: 'True AsExpected @4: Release image version is valid', ValidArchPlatform: 'True AsExpected @4: ', AllMachinesReady: 'True AsExpected @4: All is well', AllNodesHealthy: 'True AsExpected @4: All is well', UpdatingConfig: 'False AsExpected @4: ', UpdatingVersion: 'False AsExpected @4: ', ValidGeneratedPayload: 'True AsExpected @4: Payload generated successfully', ValidMachineConfig: 'True AsExpected @4: ', ReachedIgnitionEndpoint: 'True AsExpected @4: ', ValidPlatformImage: 'True AsExpected @4: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @4: ', UpdatingPlatformMachineTemplate: 'False AsExpected @4: ', Ready: 'True AsExpected @4: AsExpected', AutorepairEnabled: 'False AsExpected @4: '}
      ConfigMap slipway-system/turns:
        metadata:
          uid: uid-33
    shown:
      web: ready
  - name: larger machines are still rolling
    edit:
      fleet/web.yaml: |
        hub: central
        version: "4.20.10"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          nodePools:
            old:
              replicas: 1
              tuningConfig: null
              platform:
                kubevirt:
                  compute:
                    cores: 8
          hostedCluster:
            spec:
              configuration:
                oauth:
                  identityProviders:
                    - name: local
                      type: HTPasswd
                      htpasswd:
                        fileData:
                          name: users
    faults:
      web:
        - pool-upgrade-fail
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-web:
          data: {commit: 47a066ba117487520d87989165fff0262d024445, time: '1798703717', authorship: 40744b016f13, digest: 034ffcc92f6ddec5, earlierDigests: 654b0d6e636ad667 b1b6b9608475bc67 3d36685daf693697 89d1398569ecb098, fingerprints: 0171fa690a474744 62f6e2320cf1718d}
      - NodePool clusters/web-old:
          spec: {platform: {kubevirt: {compute: {cores: 8}}}}
    operators:
      NodePool clusters/web-old:
        metadata:
          generation: 5
        status:
          conditions: {ValidReleaseImage: 'True AsExpected @5: Using release image: 127.0.0.1:5443/played/release:4.20.10-multi', ReconciliationActive: 'True ReconciliationActive @5: Reconciliation active on resource', ValidPlatformConfig: 'True AsExpected @5: All is well', UpdateManagementEnabled: 'True AsExpected @5: ', AutoscalingEnabled: 'False AsExpected @5: ', SupportedVersionSkew: 'True AsExpected @5: Release image version is valid', ValidArchPlatform: 'True AsExpected @5: ', AllMachinesReady: 'True AsExpected @5: All is well', AllNodesHealthy: 'True AsExpected @5: All is well', UpdatingConfig: 'False AsExpected @5: ', UpdatingVersion: 'False AsExpected @5: ', ValidGeneratedPayload: 'True AsExpected @5: Payload generated successfully', ValidMachineConfig: 'True AsExpected @5: ', ReachedIgnitionEndpoint: 'True AsExpected @5: ', ValidPlatformImage: 'True AsExpected @5: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @5: ', UpdatingPlatformMachineTemplate: 'True AsExpected @5: platform machine template update in progress. Target template: web-old-bcac7197', Ready: 'True AsExpected @5: AsExpected', AutorepairEnabled: 'False AsExpected @5: '}
      ConfigMap default/stand-in-faults:
        data:
          web: pool-upgrade-fail
      MachineDeployment clusters-web/web-old:
        metadata:
          generation: 3
        spec:
          template: {spec: {infrastructureRef: {name: web-old-bcac7197}}}
    shown:
      web: 'building: waiting for the pools to have their workers: NodePool web-old: platform machine template update in progress. Target template: web-old-bcac7197'
  - name: they have rolled
    faults:
      web: []
    command: apply
    slipway:
      - ConfigMap slipway-system/turns:
          data: {turns: '{"clusters":{},"orders":{},"taken":{}}'}
    operators:
      NodePool clusters/web-old:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolPlatformMachineTemplate: web-old-bcac7197}
        status:
          conditions: {UpdatingPlatformMachineTemplate: 'False AsExpected @5: '}
      ConfigMap default/stand-in-faults:
        data:
          web: ''
    shown:
      web: ready
  - name: a successor pool gets no machines
    edit:
      fleet/web.yaml: |
        hub: central
        version: "4.20.10"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          nodePools:
            old:
              replicas: 1
              tuningConfig: null
              platform:
                kubevirt:
                  compute:
                    cores: 8
              state: absent
            new:
              replicas: 1
          hostedCluster:
            spec:
              configuration:
                oauth:
                  identityProviders:
                    - name: local
                      type: HTPasswd
                      htpasswd:
                        fileData:
                          name: users
    faults:
      web:
        - quota
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-web:
          data: {commit: daf314d76e4816eadd571b47a2fab134c38e807a, time: '1798703754', authorship: 37ce1dc687d9, digest: d65e23d79b24cc41, earlierDigests: 034ffcc92f6ddec5 654b0d6e636ad667 b1b6b9608475bc67 3d36685daf693697 89d1398569ecb098, fingerprints: 0171fa690a474744 348d79b9a61c6511}
      - NodePool clusters/web-new:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {annotations: {slipway.dev/successor: 'true', slipway.dev/hub: central}, labels: {slipway.dev/owner: web, slipway.dev/owner-kind: cluster}}
          spec: {clusterName: web, release: {image: 127.0.0.1:5443/played/release:4.20.10-multi}, replicas: 1, management: {upgradeType: Replace}, platform: {type: KubeVirt, kubevirt: {}}}
    operators:
      ConfigMap default/stand-in-faults:
        data:
          web: quota
      NodePool clusters/web-new:
        metadata:
          annotations: {hypershift.openshift.io/nodepool-supports-kubevirt-topology-spread-constraints: 'true'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: web, uid: uid-14}]
          uid: uid-36
        spec:
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
          platform: {kubevirt: {attachDefaultNetwork: true, compute: {cores: 2, memory: 8Gi, qosClass: Burstable}, networkInterfaceMultiqueue: Enable, rootVolume: {persistent: {size: 32Gi}, type: Persistent}}}
          arch: amd64
        status:
          conditions: {ValidPlatformConfig: 'True AsExpected @1: All is well', UpdateManagementEnabled: 'True AsExpected @1: ', ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.10-multi', ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', ValidMachineConfig: 'True AsExpected @1: ', UpdatingVersion: 'True AsExpected @1: Updating version in progress. Target version: 4.20.10', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @1: ', AutoscalingEnabled: 'False AsExpected @1: ', ValidArchPlatform: 'True AsExpected @1: ', UpdatingConfig: 'True AsExpected @1: Updating config in progress. Target config: 30f55507', AllMachinesReady: "False WaitingForInfrastructure @1: 1 of 1 machines are not ready\nMachine web-new-0: WaitingForInfrastructure: Insufficient memory\n", AllNodesHealthy: 'True AsExpected @1: All is well', ValidPlatformImage: 'True AsExpected @1: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @1: ', UpdatingPlatformMachineTemplate: 'True AsExpected @1: platform machine template update in progress. Target template: web-new-67d9e42b', Ready: 'False WaitingForAvailableMachines @1: WaitingForAvailableMachines', AutorepairEnabled: 'False AsExpected @1: '}
      Machine clusters-web/web-new-0:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePool: clusters/web-new, hypershift.openshift.io/nodePoolTaints: 'null'}
          generation: 1
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: web-new, uid: uid-34}]
          uid: uid-35
        spec:
          bootstrap: {dataSecretName: user-data-web-new-ec01dfb4}
          clusterName: web-rvp7z
          infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: web-new-67d9e42b, namespace: clusters-web}
          version: 4.20.10
        status:
          conditions: {Ready: 'False WaitingForInfrastructure: Insufficient memory', InfrastructureReady: 'False WaitingForInfrastructure: Insufficient memory'}
      MachineDeployment clusters-web/web-new:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: '0', cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: '0', hypershift.openshift.io/nodePool: clusters/web-new, played.example.com/core-config: b4f3d6df}
          generation: 1
          uid: uid-34
        spec:
          clusterName: web-rvp7z
          minReadySeconds: 0
          replicas: 1
          strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, type: RollingUpdate}
          template: {spec: {bootstrap: {dataSecretName: user-data-web-new-ec01dfb4}, clusterName: web-rvp7z, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: web-new-67d9e42b, namespace: clusters-web}, version: 4.20.10}}
    shown:
      web: |
        building: waiting for new pools to have their workers before old can go: NodePool web-new: 1 of 1 machines are not ready
        Machine web-new-0: WaitingForInfrastructure: Insufficient memory
  - name: it gets them, and the old pool goes
    faults:
      web: []
    command: apply
    slipway:
      - NodePool clusters/web-old: delete
    operators:
      NodePool clusters/web-old: null
      ConfigMap default/stand-in-faults:
        data:
          web: ''
      Machine clusters-web/web-old-0: null
      MachineDeployment clusters-web/web-old: null
      NodePool clusters/web-new:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 30f55507, hypershift.openshift.io/nodePoolCurrentConfigVersion: ec01dfb4, hypershift.openshift.io/nodePoolPlatformMachineTemplate: web-new-67d9e42b}
        status:
          conditions: {UpdatingVersion: 'False AsExpected @1: ', UpdatingConfig: 'False AsExpected @1: ', AllMachinesReady: 'True AsExpected @1: All is well', UpdatingPlatformMachineTemplate: 'False AsExpected @1: ', Ready: 'True AsExpected @1: AsExpected'}
          replicas: 1
          version: 4.20.10
      Machine clusters-web/web-new-0:
        status:
          conditions: {Ready: 'True AsExpected: Up', InfrastructureReady: 'True AsExpected: Up'}
    shown:
      web: ready
