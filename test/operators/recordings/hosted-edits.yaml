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
        stand-in.slipway.dev/sandbox: 91513a0f-52e6-4ca2-89d4-09a8a37c9c14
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
        stand-in.slipway.dev/had-cluster: ba6ea70b-609d-4311-ab2a-6a2b0cd71473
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
      fleet/app.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          manifests:
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: trust
              data:
                ca-bundle.crt: none
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: kernel
              data:
                config: "{\"apiVersion\":\"machineconfiguration.openshift.io/v1\",\"kind\":\"MachineConfig\",\"metadata\":{\"name\":\"kernel\"},\"spec\":{\"kernelArguments\":[\"quiet\"]}}"
          nodePools:
            replaced:
              replicas: 1
            kept:
              replicas: 1
              management:
                upgradeType: InPlace
              config:
                - name: kernel
    command: apply
    slipway:
      - Namespace slipway-system:
          apiVersion: v1
          metadata: {}
      - ConfigMap slipway-system/hub:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway}}
          data: {name: central}
      - ConfigMap slipway-system/record-cluster-app:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: app}}
          data: {stage: building, repository: '', folder: 318fb9ec5b9a, firstCommit: eaf8300cc5408f9566ce89e564a7f51d671eb338, commit: 888415ab7ba236b6efa056b9c28128a7d7b94a4d, time: '1798703534', authorship: 3b725d28b38f, sideBranch: '', uncommitted: '', digest: ed0deb2cd3cc42db, earlierDigests: '', edits: '', fingerprints: aebce003486d4dd3 7d396bed12d924bd, servers: '', spentComments: ''}
      - Namespace clusters:
          apiVersion: v1
          metadata: {}
      - Secret clusters/app-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: app, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - Secret clusters/app-ssh-key:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: app, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {id_rsa.pub: <secret 2>}
      - ConfigMap clusters/trust:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: app, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          data: {ca-bundle.crt: none}
      - ConfigMap clusters/kernel:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: app, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          data: {config: '{"apiVersion":"machineconfiguration.openshift.io/v1","kind":"MachineConfig","metadata":{"name":"kernel"},"spec":{"kernelArguments":["quiet"]}}'}
      - HostedCluster clusters/app:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: app, slipway.dev/owner-kind: cluster}}
          spec: {platform: {type: KubeVirt, kubevirt: {baseDomainPassthrough: true}}, pullSecret: {name: app-pull-secret}, sshKey: {name: app-ssh-key}, services: [{service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}, {service: Ignition, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}, {service: OAuthServer, servicePublishingStrategy: {type: Route}}], release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, channel: stable-4.20}
      - NodePool clusters/app-kept:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: app, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterName: app, release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, replicas: 1, management: {upgradeType: InPlace}, platform: {type: KubeVirt, kubevirt: {}}, config: [{name: kernel}]}
      - NodePool clusters/app-replaced:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: app, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterName: app, release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, replicas: 1, management: {upgradeType: Replace}, platform: {type: KubeVirt, kubevirt: {}}}
      - ManagedCluster app:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: app, slipway.dev/owner-kind: cluster}, annotations: {import.open-cluster-management.io/klusterlet-deploy-mode: Hosted, import.open-cluster-management.io/hosting-cluster-name: local-cluster, open-cluster-management/created-via: hypershift, slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - ConfigMap slipway-system/record-cluster-app:
          metadata: {uid: uid-14}
          data: {stage: built}
      - KlusterletAddonConfig app/app:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: app, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - Secret clusters/app-etcd-encryption-key:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway, slipway.dev/touched-by-cluster: app}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, uid: uid-23}
          data: {}
    operators:
      Namespace slipway-system:
        metadata:
          uid: uid-20
          labels: {kubernetes.io/metadata.name: slipway-system}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      ConfigMap slipway-system/hub:
        metadata:
          uid: uid-13
      ConfigMap slipway-system/record-cluster-app:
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
      Secret clusters/app-pull-secret:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/app: 'true'}
          uid: uid-24
      Secret clusters/app-ssh-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/app: 'true'}
          uid: uid-25
      ConfigMap clusters/trust:
        metadata:
          uid: uid-12
      ConfigMap clusters/kernel:
        metadata:
          uid: uid-11
      HostedCluster clusters/app:
        metadata:
          annotations: {hypershift.openshift.io/HasBeenAvailable: 'true', hypershift.openshift.io/management-platform: BareMetal}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 3
          uid: uid-15
        spec:
          platform: {kubevirt: {generateID: wv5snh74kb}}
          autoscaling: {scaling: ScaleUpAndScaleDown}
          capabilities: {}
          clusterID: 2eb1f022-0f77-4afc-a35e-18258ab37fd9
          controllerAvailabilityPolicy: HighlyAvailable
          dns: {baseDomain: apps.hub.example.com}
          etcd: {managed: {storage: {persistentVolume: {size: 8Gi}, type: PersistentVolume}}, managementType: Managed}
          fips: false
          infraID: app-rc68v
          infrastructureAvailabilityPolicy: SingleReplica
          issuerURL: https://kubernetes.default.svc
          networking: {clusterNetwork: [{cidr: 10.132.0.0/14}], networkType: OVNKubernetes, serviceNetwork: [{cidr: 172.31.0.0/16}]}
          olmCatalogPlacement: management
          secretEncryption: {aescbc: {activeKey: {name: app-etcd-encryption-key}}, type: aescbc}
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @3: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @3: ', ClusterVersionProgressing: 'False FromClusterVersion @3: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @3: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @3: ', ClusterVersionAvailable: 'True FromClusterVersion @3: ', Degraded: 'False AsExpected @3: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @3: All is well', EtcdAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @3: ', ExternalDNSReachable: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @3: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', Available: 'True AsExpected @3: The hosted control plane is available', ValidConfiguration: 'True AsExpected @3: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @3: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @3: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @3: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @3: Release image is valid', Progressing: 'False AsExpected @3: HostedCluster is at expected version', PlatformCredentialsFound: 'True AsExpected @3: Required platform credentials are found'}
          controlPlaneEndpoint: {host: 198.18.15.220, port: 6443}
          ignitionEndpoint: route.apps.hub.example.com
          kubeadminPassword: {name: app-kubeadmin-password}
          kubeconfig: {name: app-admin-kubeconfig}
          payloadArch: Multi
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}], observedGeneration: 1}
      NodePool clusters/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: d9100b53, hypershift.openshift.io/nodePoolCurrentConfigVersion: bc3d440d, hypershift.openshift.io/nodePoolPlatformMachineTemplate: app-kept-a68c7a7c, hypershift.openshift.io/nodepool-supports-kubevirt-topology-spread-constraints: 'true'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: app, uid: uid-15}]
          uid: uid-21
        spec:
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
          platform: {kubevirt: {attachDefaultNetwork: true, compute: {cores: 2, memory: 8Gi, qosClass: Burstable}, networkInterfaceMultiqueue: Enable, rootVolume: {persistent: {size: 32Gi}, type: Persistent}}}
          arch: amd64
        status:
          conditions: {ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', AutoscalingEnabled: 'False AsExpected @1: ', UpdateManagementEnabled: 'True AsExpected @1: ', ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ValidArchPlatform: 'True AsExpected @1: ', UpdatingConfig: 'False AsExpected @1: ', UpdatingVersion: 'False AsExpected @1: ', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', ValidPlatformConfig: 'True AsExpected @1: All is well', ValidMachineConfig: 'True AsExpected @1: ', ReachedIgnitionEndpoint: 'True AsExpected @1: ', AllMachinesReady: 'True AsExpected @1: All is well', AllNodesHealthy: 'True AsExpected @1: All is well', ValidPlatformImage: 'True AsExpected @1: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @1: ', UpdatingPlatformMachineTemplate: 'False AsExpected @1: ', AutorepairEnabled: 'False AsExpected @1: ', Ready: 'True AsExpected @1: AsExpected'}
          replicas: 1
          version: 4.20.8
      NodePool clusters/app-replaced:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: b78c24ae, hypershift.openshift.io/nodePoolCurrentConfigVersion: cb2de2ae, hypershift.openshift.io/nodePoolPlatformMachineTemplate: app-replaced-1a394c5a, hypershift.openshift.io/nodepool-supports-kubevirt-topology-spread-constraints: 'true'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: app, uid: uid-15}]
          uid: uid-22
        spec:
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
          platform: {kubevirt: {attachDefaultNetwork: true, compute: {cores: 2, memory: 8Gi, qosClass: Burstable}, networkInterfaceMultiqueue: Enable, rootVolume: {persistent: {size: 32Gi}, type: Persistent}}}
          arch: amd64
        status:
          conditions: {UpdateManagementEnabled: 'True AsExpected @1: ', ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', UpdatingVersion: 'False AsExpected @1: ', SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', ValidArchPlatform: 'True AsExpected @1: ', AllMachinesReady: 'True AsExpected @1: All is well', AllNodesHealthy: 'True AsExpected @1: All is well', ValidPlatformConfig: 'True AsExpected @1: All is well', AutoscalingEnabled: 'False AsExpected @1: ', ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @1: ', UpdatingConfig: 'False AsExpected @1: ', ValidMachineConfig: 'True AsExpected @1: ', ValidPlatformImage: 'True AsExpected @1: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @1: ', UpdatingPlatformMachineTemplate: 'False AsExpected @1: ', AutorepairEnabled: 'False AsExpected @1: ', Ready: 'True AsExpected @1: AsExpected'}
          replicas: 1
          version: 4.20.8
      ManagedCluster app:
        metadata:
          labels: {cloud: Other, vendor: OpenShift, cluster.open-cluster-management.io/clusterset: default, clusterID: a172cedc-ae47-4474-8b61-5c54d510a5d8, name: app, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-16
        status:
          clusterClaims: [{name: id.openshift.io, value: a172cedc-ae47-4474-8b61-5c54d510a5d8}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.app.apps.hub.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      KlusterletAddonConfig app/app:
        metadata:
          generation: 1
          uid: uid-35
      Secret clusters/app-etcd-encryption-key:
        metadata:
          annotations: {hypershift.openshift.io/cluster: clusters/app, referenced-resource.hypershift.openshift.io/app: 'true'}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: app, uid: uid-15, controller: true, blockOwnerDeletion: true}]
        data:
          key: <secret 3>
        type: Opaque
      ConfigMap app/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-29
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: app, uid: uid-16}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      Machine clusters-app/app-kept-0:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePool: clusters/app-kept}
          generation: 1
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: app-kept, uid: uid-30}]
          uid: uid-31
        spec:
          bootstrap: {dataSecretName: user-data-app-kept-bc3d440d}
          clusterName: app-rc68v
          infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: app-kept-a68c7a7c, namespace: clusters-app}
          version: 4.20.8
        status:
          conditions: {Ready: 'True AsExpected: Up', InfrastructureReady: 'True AsExpected: Up'}
      Machine clusters-app/app-replaced-0:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePool: clusters/app-replaced, hypershift.openshift.io/nodePoolTaints: 'null'}
          generation: 1
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: app-replaced, uid: uid-32}]
          uid: uid-33
        spec:
          bootstrap: {dataSecretName: user-data-app-replaced-cb2de2ae}
          clusterName: app-rc68v
          infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: app-replaced-1a394c5a, namespace: clusters-app}
          version: 4.20.8
        status:
          conditions: {Ready: 'True AsExpected: Up', InfrastructureReady: 'True AsExpected: Up'}
      MachineDeployment clusters-app/app-replaced:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: '0', cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: '0', hypershift.openshift.io/nodePool: clusters/app-replaced, played.example.com/core-config: b4f3d6df}
          generation: 1
          uid: uid-32
        spec:
          clusterName: app-rc68v
          minReadySeconds: 0
          replicas: 1
          strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, type: RollingUpdate}
          template: {spec: {bootstrap: {dataSecretName: user-data-app-replaced-cb2de2ae}, clusterName: app-rc68v, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: app-replaced-1a394c5a, namespace: clusters-app}, version: 4.20.8}}
      MachineSet clusters-app/app-kept:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: '0', cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: '0', hypershift.openshift.io/nodePool: clusters/app-kept, hypershift.openshift.io/nodePoolCurrentConfigVersion: bc3d440d, hypershift.openshift.io/nodePoolMaxUnavailable: '1', hypershift.openshift.io/nodePoolTargetConfigVersion: bc3d440d, played.example.com/core-config: b4f3d6df}
          generation: 1
          uid: uid-30
        spec:
          clusterName: app-rc68v
          replicas: 1
          template: {spec: {bootstrap: {dataSecretName: user-data-app-kept-bc3d440d}, clusterName: app-rc68v, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: app-kept-a68c7a7c, namespace: clusters-app}, version: 4.20.8}}
      ManagedClusterInfo app/app:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-34
        status:
          cloudVendor: Other
          clusterID: a172cedc-ae47-4474-8b61-5c54d510a5d8
          consoleURL: https://console-openshift-console.apps.app.apps.hub.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Namespace app:
        apiVersion: v1
        metadata:
          uid: uid-17
          labels: {cluster.open-cluster-management.io/managedCluster: app, kubernetes.io/metadata.name: app}
          annotations: {stand-in.slipway.dev/had-cluster: 05269829-af2f-4c0a-8f91-559cce3d1298}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace clusters-app:
        apiVersion: v1
        metadata:
          uid: uid-19
          labels: {hypershift.openshift.io/hosted-control-plane: 'true', hypershift.openshift.io/monitoring: 'true', kubernetes.io/metadata.name: clusters-app, pod-security.kubernetes.io/audit: privileged, pod-security.kubernetes.io/enforce: privileged, pod-security.kubernetes.io/warn: privileged, security.openshift.io/scc.podSecurityLabelSync: 'false'}
          annotations: {hypershift.openshift.io/default-security-context-uid: '1001'}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret clusters/app-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-26
          labels: {slipway.dev/owner: app, slipway.dev/owner-kind: cluster}
          annotations: {hypershift.openshift.io/cluster: clusters/app}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: app, uid: uid-15}]
        data:
          kubeconfig: <secret 4>
        type: Opaque
      Secret clusters/app-kubeadmin-password:
        apiVersion: v1
        metadata:
          uid: uid-27
          annotations: {hypershift.openshift.io/cluster: clusters/app}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: app, uid: uid-15}]
        data:
          password: <secret 5>
        type: Opaque
      Service clusters-app/kube-apiserver:
        apiVersion: v1
        metadata:
          uid: uid-28
          labels: {app: kube-apiserver}
          annotations: {stand-in.slipway.dev/cluster: app}
        spec:
          ports: [{protocol: TCP, port: 6443, targetPort: 6443}]
          clusterIP: 172.30.134.27
          clusterIPs: [172.30.134.27]
          type: LoadBalancer
          sessionAffinity: None
          externalTrafficPolicy: Cluster
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          allocateLoadBalancerNodePorts: false
          internalTrafficPolicy: Cluster
        status:
          loadBalancer: {ingress: [{ip: 198.18.15.220, ipMode: VIP}]}
    shown:
      app: ready
  - name: two new SSH keys
    byHand: edits the credential
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/turns:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway}}
          data: {turns: '{"clusters":{"app":{"changes":["2d05782014"],"firstOf":1,"revision":"6a9b00ebb2","startedAt":"2026-01-01T00:00:00Z"}},"orders":{},"taken":{}}'}
      - Secret clusters/app-ssh-key:
          data: {id_rsa.pub: <secret 6>}
      - ConfigMap slipway-system/turns:
          metadata: {uid: uid-36}
          data: {turns: '{"clusters":{},"orders":{},"taken":{}}'}
    operators:
      Secret credentials/hosted:
        data:
          ssh-publickey: <secret 6>
      NodePool clusters/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: '87946153', hypershift.openshift.io/nodePoolCurrentConfigVersion: 82dc260d}
      NodePool clusters/app-replaced:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: f82d2e28, hypershift.openshift.io/nodePoolCurrentConfigVersion: a44a62fc}
      MachineDeployment clusters-app/app-replaced:
        metadata:
          annotations: {played.example.com/core-config: ecdcddd3}
          generation: 2
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-app-replaced-a44a62fc}}}
      MachineSet clusters-app/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: 82dc260d, hypershift.openshift.io/nodePoolTargetConfigVersion: 82dc260d, played.example.com/core-config: ecdcddd3}
          generation: 2
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-app-kept-82dc260d}}}
    shown:
      app: ready
  - name: every harmless edit
    edit:
      fleet/app.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          manifests:
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: trust
              data:
                ca-bundle.crt: none
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: kernel
              data:
                config: "{\"apiVersion\":\"machineconfiguration.openshift.io/v1\",\"kind\":\"MachineConfig\",\"metadata\":{\"name\":\"kernel\"},\"spec\":{\"kernelArguments\":[\"quiet\"]}}"
          nodePools:
            replaced:
              replicas: 1
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
            kept:
              replicas: 1
              management:
                upgradeType: InPlace
              config:
                - name: kernel
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
              platform:
                kubevirt:
                  compute:
                    cores: 8
          hostedCluster:
            spec:
              configuration:
                apiServer:
                  audit:
                    profile: WriteRequestBodies
                scheduler:
                  profile: HighNodeUtilization
                operatorhub:
                  disableAllDefaultSources: true
              nodeSelector:
                role: control
              infrastructureAvailabilityPolicy: HighlyAvailable
    byHand: edits the credential
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-app:
          data: {commit: 36a96e99b75e3054b5641344eea098c50b3ed8d1, time: '1798703585', authorship: c13362ccdbbe, digest: 398d03762dc74ca9, earlierDigests: ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 3ab1e177ea237149}
      - Secret clusters/app-pull-secret:
          data: {.dockerconfigjson: <secret 7>}
      - HostedCluster clusters/app:
          spec: {infrastructureAvailabilityPolicy: HighlyAvailable, configuration: {apiServer: {audit: {profile: WriteRequestBodies}}, scheduler: {profile: HighNodeUtilization}, operatorhub: {disableAllDefaultSources: true}}, nodeSelector: {role: control}}
      - NodePool clusters/app-kept:
          spec: {platform: {kubevirt: {compute: {cores: 8}}}, nodeLabels: {tier: gold}, taints: [{key: gold, effect: NoSchedule}], nodeDrainTimeout: 5m}
      - NodePool clusters/app-replaced:
          spec: {nodeLabels: {tier: gold}, taints: [{key: gold, effect: NoSchedule}], nodeDrainTimeout: 5m}
    operators:
      Secret credentials/hosted:
        data:
          pullSecret: <secret 7>
      HostedCluster clusters/app:
        metadata:
          generation: 4
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @4: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @4: ', ClusterVersionProgressing: 'False FromClusterVersion @4: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @4: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @4: ', ClusterVersionAvailable: 'True FromClusterVersion @4: ', Degraded: 'False AsExpected @4: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @4: All is well', EtcdAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @4: ', ExternalDNSReachable: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @4: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @4: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', Available: 'True AsExpected @4: The hosted control plane is available', ValidConfiguration: 'True AsExpected @4: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @4: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @4: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @4: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @4: Release image is valid', Progressing: 'False AsExpected @4: HostedCluster is at expected version'}
      NodePool clusters/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolPlatformMachineTemplate: app-kept-e9c1410e}
          generation: 2
        status:
          conditions: {ReconciliationActive: 'True ReconciliationActive @2: Reconciliation active on resource', SupportedVersionSkew: 'True AsExpected @2: Release image version is valid', AutoscalingEnabled: 'False AsExpected @2: ', UpdateManagementEnabled: 'True AsExpected @2: ', ValidReleaseImage: 'True AsExpected @2: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ValidArchPlatform: 'True AsExpected @2: ', UpdatingConfig: 'False AsExpected @2: ', UpdatingVersion: 'False AsExpected @2: ', ValidGeneratedPayload: 'True AsExpected @2: Payload generated successfully', ValidPlatformConfig: 'True AsExpected @2: All is well', ValidMachineConfig: 'True AsExpected @2: ', AllMachinesReady: 'True AsExpected @2: All is well', AllNodesHealthy: 'True AsExpected @2: All is well', ValidPlatformImage: 'True AsExpected @2: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @2: ', UpdatingPlatformMachineTemplate: 'False AsExpected @2: ', AutorepairEnabled: 'False AsExpected @2: ', Ready: 'True AsExpected @2: AsExpected'}
      NodePool clusters/app-replaced:
        metadata:
          generation: 2
        status:
          conditions: {UpdateManagementEnabled: 'True AsExpected @2: ', ValidReleaseImage: 'True AsExpected @2: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', UpdatingVersion: 'False AsExpected @2: ', SupportedVersionSkew: 'True AsExpected @2: Release image version is valid', ValidArchPlatform: 'True AsExpected @2: ', AllMachinesReady: 'True AsExpected @2: All is well', AllNodesHealthy: 'True AsExpected @2: All is well', ValidPlatformConfig: 'True AsExpected @2: All is well', AutoscalingEnabled: 'False AsExpected @2: ', ReconciliationActive: 'True ReconciliationActive @2: Reconciliation active on resource', ValidGeneratedPayload: 'True AsExpected @2: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @2: ', UpdatingConfig: 'False AsExpected @2: ', ValidMachineConfig: 'True AsExpected @2: ', ValidPlatformImage: 'True AsExpected @2: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @2: ', UpdatingPlatformMachineTemplate: 'False AsExpected @2: ', AutorepairEnabled: 'False AsExpected @2: ', Ready: 'True AsExpected @2: AsExpected'}
      Machine clusters-app/app-replaced-0:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolTaints: '[{"key":"gold","effect":"NoSchedule"}]'}
          labels: {managed.hypershift.openshift.io.tier: gold}
      MachineDeployment clusters-app/app-replaced:
        metadata:
          generation: 3
        spec:
          template: {spec: {nodeDrainTimeout: 5m0s}}
      MachineSet clusters-app/app-kept:
        metadata:
          generation: 3
        spec:
          template: {spec: {infrastructureRef: {name: app-kept-e9c1410e}, nodeDrainTimeout: 5m0s}}
    shown:
      app: ready
  - name: the pull secret's name
    edit:
      fleet/app.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          manifests:
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: trust
              data:
                ca-bundle.crt: none
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: kernel
              data:
                config: "{\"apiVersion\":\"machineconfiguration.openshift.io/v1\",\"kind\":\"MachineConfig\",\"metadata\":{\"name\":\"kernel\"},\"spec\":{\"kernelArguments\":[\"quiet\"]}}"
          nodePools:
            replaced:
              replicas: 1
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
            kept:
              replicas: 1
              management:
                upgradeType: InPlace
              config:
                - name: kernel
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
              platform:
                kubevirt:
                  compute:
                    cores: 8
          hostedCluster:
            spec:
              configuration:
                apiServer:
                  audit:
                    profile: WriteRequestBodies
                scheduler:
                  profile: HighNodeUtilization
                operatorhub:
                  disableAllDefaultSources: true
              nodeSelector:
                role: control
              infrastructureAvailabilityPolicy: HighlyAvailable
          secretNames:
            pullSecret: pull
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-app:
          data: {commit: 30946eafae33a330480f4b687f56fdc237668d97, time: '1798703601', authorship: 05fe4f04a5dd, digest: 154e00ce33571949, earlierDigests: 398d03762dc74ca9 ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 d02c0a4da4ad9b65}
      - Secret clusters/pull:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: app, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 7>}
      - HostedCluster clusters/app:
          spec: {pullSecret: {name: pull}}
    operators:
      HostedCluster clusters/app:
        metadata:
          generation: 5
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @5: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @5: ', ClusterVersionProgressing: 'False FromClusterVersion @5: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @5: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @5: ', ClusterVersionAvailable: 'True FromClusterVersion @5: ', Degraded: 'False AsExpected @5: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @5: All is well', EtcdAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @5: ', ExternalDNSReachable: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @5: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @5: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', Available: 'True AsExpected @5: The hosted control plane is available', ValidConfiguration: 'True AsExpected @5: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @5: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @5: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @5: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @5: Release image is valid', Progressing: 'False AsExpected @5: HostedCluster is at expected version'}
      NodePool clusters/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: aad4596e, hypershift.openshift.io/nodePoolCurrentConfigVersion: 7e1e08e6}
      NodePool clusters/app-replaced:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: e6b558e7, hypershift.openshift.io/nodePoolCurrentConfigVersion: 1d9e51a5}
      MachineDeployment clusters-app/app-replaced:
        metadata:
          generation: 4
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-app-replaced-1d9e51a5}}}
      MachineSet clusters-app/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: 7e1e08e6, hypershift.openshift.io/nodePoolTargetConfigVersion: 7e1e08e6}
          generation: 4
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-app-kept-7e1e08e6}}}
      Secret clusters/pull:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/app: 'true'}
          uid: uid-37
    shown:
      app: ready
  - name: a trust bundle
    edit:
      fleet/app.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          manifests:
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: trust
              data:
                ca-bundle.crt: none
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: kernel
              data:
                config: "{\"apiVersion\":\"machineconfiguration.openshift.io/v1\",\"kind\":\"MachineConfig\",\"metadata\":{\"name\":\"kernel\"},\"spec\":{\"kernelArguments\":[\"quiet\"]}}"
          nodePools:
            replaced:
              replicas: 1
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
            kept:
              replicas: 1
              management:
                upgradeType: InPlace
              config:
                - name: kernel
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
              platform:
                kubevirt:
                  compute:
                    cores: 8
          hostedCluster:
            spec:
              configuration:
                apiServer:
                  audit:
                    profile: WriteRequestBodies
                scheduler:
                  profile: HighNodeUtilization
                operatorhub:
                  disableAllDefaultSources: true
              nodeSelector:
                role: control
              infrastructureAvailabilityPolicy: HighlyAvailable
              additionalTrustBundle:
                name: trust
          secretNames:
            pullSecret: pull
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-app:
          data: {commit: 1ea245191781c8c43125ee183bb88a5d9064be41, time: '1798703617', authorship: f95e18a4b31a, digest: 94b1737a3fd5c642, earlierDigests: 154e00ce33571949 398d03762dc74ca9 ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 61e2102d1f33ac46}
      - HostedCluster clusters/app:
          spec: {additionalTrustBundle: {name: trust}}
    operators:
      ConfigMap clusters/trust:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/app: 'true'}
      HostedCluster clusters/app:
        metadata:
          generation: 6
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @6: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @6: ', ClusterVersionProgressing: 'False FromClusterVersion @6: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @6: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @6: ', ClusterVersionAvailable: 'True FromClusterVersion @6: ', Degraded: 'False AsExpected @6: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @6: All is well', EtcdAvailable: 'Unknown StatusUnknown @6: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @6: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @6: ', ExternalDNSReachable: 'Unknown StatusUnknown @6: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @6: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @6: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @6: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @6: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @6: Condition not found in the HCP', Available: 'True AsExpected @6: The hosted control plane is available', ValidConfiguration: 'True AsExpected @6: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @6: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @6: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @6: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @6: Release image is valid', Progressing: 'False AsExpected @6: HostedCluster is at expected version'}
      NodePool clusters/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 5fc3f35c, hypershift.openshift.io/nodePoolCurrentConfigVersion: 4834af40}
      NodePool clusters/app-replaced:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 348d536b, hypershift.openshift.io/nodePoolCurrentConfigVersion: 790d4eb5}
      MachineDeployment clusters-app/app-replaced:
        metadata:
          generation: 5
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-app-replaced-790d4eb5}}}
      MachineSet clusters-app/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: 4834af40, hypershift.openshift.io/nodePoolTargetConfigVersion: 4834af40}
          generation: 5
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-app-kept-4834af40}}}
    shown:
      app: ready
  - name: mirrors
    edit:
      fleet/app.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          manifests:
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: trust
              data:
                ca-bundle.crt: none
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: kernel
              data:
                config: "{\"apiVersion\":\"machineconfiguration.openshift.io/v1\",\"kind\":\"MachineConfig\",\"metadata\":{\"name\":\"kernel\"},\"spec\":{\"kernelArguments\":[\"quiet\"]}}"
          nodePools:
            replaced:
              replicas: 1
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
            kept:
              replicas: 1
              management:
                upgradeType: InPlace
              config:
                - name: kernel
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
              platform:
                kubevirt:
                  compute:
                    cores: 8
          hostedCluster:
            spec:
              configuration:
                apiServer:
                  audit:
                    profile: WriteRequestBodies
                scheduler:
                  profile: HighNodeUtilization
                operatorhub:
                  disableAllDefaultSources: true
              nodeSelector:
                role: control
              infrastructureAvailabilityPolicy: HighlyAvailable
              additionalTrustBundle:
                name: trust
              imageContentSources:
                - source: a.example.com/b
                  mirrors:
                    - c.example.com/b
          secretNames:
            pullSecret: pull
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-app:
          data: {commit: 58db9496b6fbb15e4cd33a05829a099c1d7492fc, time: '1798703641', authorship: b79e66c614bc, digest: a68b1a4c18e12188, earlierDigests: 94b1737a3fd5c642 154e00ce33571949 398d03762dc74ca9 ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 e86e74ceff98d0f5}
      - HostedCluster clusters/app:
          spec: {imageContentSources: [{source: a.example.com/b, mirrors: [c.example.com/b]}]}
    operators:
      HostedCluster clusters/app:
        metadata:
          generation: 7
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @7: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @7: ', ClusterVersionProgressing: 'False FromClusterVersion @7: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @7: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @7: ', ClusterVersionAvailable: 'True FromClusterVersion @7: ', Degraded: 'False AsExpected @7: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @7: All is well', EtcdAvailable: 'Unknown StatusUnknown @7: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @7: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @7: ', ExternalDNSReachable: 'Unknown StatusUnknown @7: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @7: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @7: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @7: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @7: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @7: Condition not found in the HCP', Available: 'True AsExpected @7: The hosted control plane is available', ValidConfiguration: 'True AsExpected @7: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @7: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @7: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @7: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @7: Release image is valid', Progressing: 'False AsExpected @7: HostedCluster is at expected version'}
      NodePool clusters/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 8540bac2, hypershift.openshift.io/nodePoolCurrentConfigVersion: 8ceadf82}
      NodePool clusters/app-replaced:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 9b926b7d, hypershift.openshift.io/nodePoolCurrentConfigVersion: 381cdc6b}
      MachineDeployment clusters-app/app-replaced:
        metadata:
          annotations: {played.example.com/core-config: 4ee21359}
          generation: 6
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-app-replaced-381cdc6b}}}
      MachineSet clusters-app/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: 8ceadf82, hypershift.openshift.io/nodePoolTargetConfigVersion: 8ceadf82, played.example.com/core-config: 4ee21359}
          generation: 6
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-app-kept-8ceadf82}}}
    shown:
      app: ready
  - name: a blocked registry
    edit:
      fleet/app.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          manifests:
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: trust
              data:
                ca-bundle.crt: none
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: kernel
              data:
                config: "{\"apiVersion\":\"machineconfiguration.openshift.io/v1\",\"kind\":\"MachineConfig\",\"metadata\":{\"name\":\"kernel\"},\"spec\":{\"kernelArguments\":[\"quiet\"]}}"
          nodePools:
            replaced:
              replicas: 1
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
            kept:
              replicas: 1
              management:
                upgradeType: InPlace
              config:
                - name: kernel
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
              platform:
                kubevirt:
                  compute:
                    cores: 8
          hostedCluster:
            spec:
              configuration:
                apiServer:
                  audit:
                    profile: WriteRequestBodies
                scheduler:
                  profile: HighNodeUtilization
                operatorhub:
                  disableAllDefaultSources: true
                image:
                  registrySources:
                    blockedRegistries:
                      - d.example.com
              nodeSelector:
                role: control
              infrastructureAvailabilityPolicy: HighlyAvailable
              additionalTrustBundle:
                name: trust
              imageContentSources:
                - source: a.example.com/b
                  mirrors:
                    - c.example.com/b
          secretNames:
            pullSecret: pull
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-app:
          data: {commit: e63aed556ce2e74e98987fb443d01518d68138f7, time: '1798703662', authorship: c1b0d1327436, digest: ab28d837b54a5fd1, earlierDigests: a68b1a4c18e12188 94b1737a3fd5c642 154e00ce33571949 398d03762dc74ca9 ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 5bbebbcdb9380119}
      - HostedCluster clusters/app:
          spec: {configuration: {image: {registrySources: {blockedRegistries: [d.example.com]}}}}
    operators:
      HostedCluster clusters/app:
        metadata:
          generation: 8
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @8: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @8: ', ClusterVersionProgressing: 'False FromClusterVersion @8: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @8: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @8: ', ClusterVersionAvailable: 'True FromClusterVersion @8: ', Degraded: 'False AsExpected @8: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @8: All is well', EtcdAvailable: 'Unknown StatusUnknown @8: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @8: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @8: ', ExternalDNSReachable: 'Unknown StatusUnknown @8: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @8: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @8: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @8: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @8: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @8: Condition not found in the HCP', Available: 'True AsExpected @8: The hosted control plane is available', ValidConfiguration: 'True AsExpected @8: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @8: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @8: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @8: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @8: Release image is valid', Progressing: 'False AsExpected @8: HostedCluster is at expected version'}
      NodePool clusters/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: d00a371e}
      NodePool clusters/app-replaced:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: 1a082f21}
      MachineDeployment clusters-app/app-replaced:
        metadata:
          generation: 7
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-app-replaced-1a082f21}}}
      MachineSet clusters-app/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: d00a371e, hypershift.openshift.io/nodePoolTargetConfigVersion: d00a371e}
          generation: 7
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-app-kept-d00a371e}}}
    shown:
      app: ready
  - name: a proxy
    edit:
      fleet/app.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          manifests:
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: trust
              data:
                ca-bundle.crt: none
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: kernel
              data:
                config: "{\"apiVersion\":\"machineconfiguration.openshift.io/v1\",\"kind\":\"MachineConfig\",\"metadata\":{\"name\":\"kernel\"},\"spec\":{\"kernelArguments\":[\"quiet\"]}}"
          nodePools:
            replaced:
              replicas: 1
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
            kept:
              replicas: 1
              management:
                upgradeType: InPlace
              config:
                - name: kernel
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
              platform:
                kubevirt:
                  compute:
                    cores: 8
          hostedCluster:
            spec:
              configuration:
                apiServer:
                  audit:
                    profile: WriteRequestBodies
                scheduler:
                  profile: HighNodeUtilization
                operatorhub:
                  disableAllDefaultSources: true
                image:
                  registrySources:
                    blockedRegistries:
                      - d.example.com
                proxy:
                  httpProxy: http://proxy.example.com:3128
              nodeSelector:
                role: control
              infrastructureAvailabilityPolicy: HighlyAvailable
              additionalTrustBundle:
                name: trust
              imageContentSources:
                - source: a.example.com/b
                  mirrors:
                    - c.example.com/b
          secretNames:
            pullSecret: pull
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-app:
          data: {commit: 1afc4f80580d98d9769e9cf2d8107080ee2537de, time: '1798703681', authorship: 7ccd5b5d22d3, digest: a3c1de4740321501, earlierDigests: ab28d837b54a5fd1 a68b1a4c18e12188 94b1737a3fd5c642 154e00ce33571949 398d03762dc74ca9 ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 d9f8d84b6998bd2a}
      - HostedCluster clusters/app:
          spec: {configuration: {proxy: {httpProxy: http://proxy.example.com:3128}}}
    operators:
      HostedCluster clusters/app:
        metadata:
          generation: 9
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @9: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @9: ', ClusterVersionProgressing: 'False FromClusterVersion @9: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @9: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @9: ', ClusterVersionAvailable: 'True FromClusterVersion @9: ', Degraded: 'False AsExpected @9: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @9: All is well', EtcdAvailable: 'Unknown StatusUnknown @9: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @9: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @9: ', ExternalDNSReachable: 'Unknown StatusUnknown @9: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @9: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @9: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @9: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @9: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @9: Condition not found in the HCP', Available: 'True AsExpected @9: The hosted control plane is available', ValidConfiguration: 'True AsExpected @9: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @9: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @9: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @9: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @9: Release image is valid', Progressing: 'False AsExpected @9: HostedCluster is at expected version'}
      NodePool clusters/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: a132a442}
      NodePool clusters/app-replaced:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: 6cc5de79}
      MachineDeployment clusters-app/app-replaced:
        metadata:
          generation: 8
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-app-replaced-6cc5de79}}}
      MachineSet clusters-app/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: a132a442, hypershift.openshift.io/nodePoolTargetConfigVersion: a132a442}
          generation: 8
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-app-kept-a132a442}}}
    shown:
      app: ready
  - name: a patch for the virtual machines
    edit:
      fleet/app.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          manifests:
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: trust
              data:
                ca-bundle.crt: none
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: kernel
              data:
                config: "{\"apiVersion\":\"machineconfiguration.openshift.io/v1\",\"kind\":\"MachineConfig\",\"metadata\":{\"name\":\"kernel\"},\"spec\":{\"kernelArguments\":[\"quiet\"]}}"
          nodePools:
            replaced:
              replicas: 1
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
            kept:
              replicas: 1
              management:
                upgradeType: InPlace
              config:
                - name: kernel
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
              platform:
                kubevirt:
                  compute:
                    cores: 8
          hostedCluster:
            spec:
              configuration:
                apiServer:
                  audit:
                    profile: WriteRequestBodies
                scheduler:
                  profile: HighNodeUtilization
                operatorhub:
                  disableAllDefaultSources: true
                image:
                  registrySources:
                    blockedRegistries:
                      - d.example.com
                proxy:
                  httpProxy: http://proxy.example.com:3128
              nodeSelector:
                role: control
              infrastructureAvailabilityPolicy: HighlyAvailable
              additionalTrustBundle:
                name: trust
              imageContentSources:
                - source: a.example.com/b
                  mirrors:
                    - c.example.com/b
            metadata:
              annotations:
                hypershift.openshift.io/kubevirt-vm-jsonpatch: "[{\"op\":\"add\",\"path\":\"/spec/template/spec/priorityClassName\",\"value\":\"high\"}]"
          secretNames:
            pullSecret: pull
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-app:
          data: {commit: 8f96a9e7a8a4de21e0d93ef8559127006986df86, time: '1798703705', authorship: 919b6d0ceaaa, digest: 5e00480057b4965b, earlierDigests: a3c1de4740321501 ab28d837b54a5fd1 a68b1a4c18e12188 94b1737a3fd5c642 154e00ce33571949 398d03762dc74ca9 ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 50b62be2d47d9d86}
      - HostedCluster clusters/app:
          metadata: {annotations: {hypershift.openshift.io/kubevirt-vm-jsonpatch: '[{"op":"add","path":"/spec/template/spec/priorityClassName","value":"high"}]'}}
    operators:
      NodePool clusters/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolPlatformMachineTemplate: app-kept-25ec89ab}
      NodePool clusters/app-replaced:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolPlatformMachineTemplate: app-replaced-fb7476af}
      MachineDeployment clusters-app/app-replaced:
        metadata:
          generation: 9
        spec:
          template: {spec: {infrastructureRef: {name: app-replaced-fb7476af}}}
      MachineSet clusters-app/app-kept:
        metadata:
          generation: 9
        spec:
          template: {spec: {infrastructureRef: {name: app-kept-25ec89ab}}}
    shown:
      app: ready
  - name: the cores of a Replace pool
    edit:
      fleet/app.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          manifests:
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: trust
              data:
                ca-bundle.crt: none
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: kernel
              data:
                config: "{\"apiVersion\":\"machineconfiguration.openshift.io/v1\",\"kind\":\"MachineConfig\",\"metadata\":{\"name\":\"kernel\"},\"spec\":{\"kernelArguments\":[\"quiet\"]}}"
          nodePools:
            replaced:
              replicas: 1
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
              platform:
                kubevirt:
                  compute:
                    cores: 8
            kept:
              replicas: 1
              management:
                upgradeType: InPlace
              config:
                - name: kernel
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
              platform:
                kubevirt:
                  compute:
                    cores: 8
          hostedCluster:
            spec:
              configuration:
                apiServer:
                  audit:
                    profile: WriteRequestBodies
                scheduler:
                  profile: HighNodeUtilization
                operatorhub:
                  disableAllDefaultSources: true
                image:
                  registrySources:
                    blockedRegistries:
                      - d.example.com
                proxy:
                  httpProxy: http://proxy.example.com:3128
              nodeSelector:
                role: control
              infrastructureAvailabilityPolicy: HighlyAvailable
              additionalTrustBundle:
                name: trust
              imageContentSources:
                - source: a.example.com/b
                  mirrors:
                    - c.example.com/b
            metadata:
              annotations:
                hypershift.openshift.io/kubevirt-vm-jsonpatch: "[{\"op\":\"add\",\"path\":\"/spec/template/spec/priorityClassName\",\"value\":\"high\"}]"
          secretNames:
            pullSecret: pull
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-app:
          data: {commit: b6874c4810bff1aa532698e5a184f4d8003fe85d, time: '1798703731', authorship: 17e8dcd1e0ab, digest: 781c1aab89c2cc22, earlierDigests: 5e00480057b4965b a3c1de4740321501 ab28d837b54a5fd1 a68b1a4c18e12188 94b1737a3fd5c642 154e00ce33571949 398d03762dc74ca9 ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 4c93f8444cee5a8c}
      - NodePool clusters/app-replaced:
          spec: {platform: {kubevirt: {compute: {cores: 8}}}}
    operators:
      NodePool clusters/app-replaced:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolPlatformMachineTemplate: app-replaced-34356e75}
          generation: 3
        status:
          conditions: {UpdateManagementEnabled: 'True AsExpected @3: ', ValidReleaseImage: 'True AsExpected @3: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', UpdatingVersion: 'False AsExpected @3: ', SupportedVersionSkew: 'True AsExpected @3: Release image version is valid', ValidArchPlatform: 'True AsExpected @3: ', AllMachinesReady: 'True AsExpected @3: All is well', AllNodesHealthy: 'True AsExpected @3: All is well', ValidPlatformConfig: 'True AsExpected @3: All is well', AutoscalingEnabled: 'False AsExpected @3: ', ReconciliationActive: 'True ReconciliationActive @3: Reconciliation active on resource', ValidGeneratedPayload: 'True AsExpected @3: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @3: ', UpdatingConfig: 'False AsExpected @3: ', ValidMachineConfig: 'True AsExpected @3: ', ValidPlatformImage: 'True AsExpected @3: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @3: ', UpdatingPlatformMachineTemplate: 'False AsExpected @3: ', AutorepairEnabled: 'False AsExpected @3: ', Ready: 'True AsExpected @3: AsExpected'}
      MachineDeployment clusters-app/app-replaced:
        metadata:
          generation: 10
        spec:
          template: {spec: {infrastructureRef: {name: app-replaced-34356e75}}}
    shown:
      app: ready
  - name: the content of an InPlace pool's config
    edit:
      fleet/app.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          manifests:
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: trust
              data:
                ca-bundle.crt: none
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: kernel
              data:
                config: "{\"apiVersion\":\"machineconfiguration.openshift.io/v1\",\"kind\":\"MachineConfig\",\"metadata\":{\"name\":\"kernel\"},\"spec\":{\"kernelArguments\":[\"nosmt\"]}}"
          nodePools:
            replaced:
              replicas: 1
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
              platform:
                kubevirt:
                  compute:
                    cores: 8
            kept:
              replicas: 1
              management:
                upgradeType: InPlace
              config:
                - name: kernel
              nodeLabels:
                tier: gold
              taints:
                - key: gold
                  effect: NoSchedule
              nodeDrainTimeout: "5m"
              platform:
                kubevirt:
                  compute:
                    cores: 8
          hostedCluster:
            spec:
              configuration:
                apiServer:
                  audit:
                    profile: WriteRequestBodies
                scheduler:
                  profile: HighNodeUtilization
                operatorhub:
                  disableAllDefaultSources: true
                image:
                  registrySources:
                    blockedRegistries:
                      - d.example.com
                proxy:
                  httpProxy: http://proxy.example.com:3128
              nodeSelector:
                role: control
              infrastructureAvailabilityPolicy: HighlyAvailable
              additionalTrustBundle:
                name: trust
              imageContentSources:
                - source: a.example.com/b
                  mirrors:
                    - c.example.com/b
            metadata:
              annotations:
                hypershift.openshift.io/kubevirt-vm-jsonpatch: "[{\"op\":\"add\",\"path\":\"/spec/template/spec/priorityClassName\",\"value\":\"high\"}]"
          secretNames:
            pullSecret: pull
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-app:
          data: {commit: 42ec88cbc1e202cc4ab2c856439205465748d6b7, time: '1798703764', authorship: 866c0226a666, digest: c43ef4ad2cae4381, earlierDigests: 781c1aab89c2cc22 5e00480057b4965b a3c1de4740321501 ab28d837b54a5fd1 a68b1a4c18e12188 94b1737a3fd5c642 154e00ce33571949 398d03762dc74ca9 ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 0b32982e30190e6e}
      - ConfigMap clusters/kernel:
          data: {config: '{"apiVersion":"machineconfiguration.openshift.io/v1","kind":"MachineConfig","metadata":{"name":"kernel"},"spec":{"kernelArguments":["nosmt"]}}'}
    operators:
      NodePool clusters/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 552c89f5, hypershift.openshift.io/nodePoolCurrentConfigVersion: c20e24c1}
      MachineSet clusters-app/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: c20e24c1, hypershift.openshift.io/nodePoolTargetConfigVersion: c20e24c1}
          generation: 10
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-app-kept-c20e24c1}}}
    shown:
      app: ready
