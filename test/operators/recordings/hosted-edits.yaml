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
        stand-in.slipway.dev/sandbox: 3059e2b5-bd82-49da-9698-95b4e734a3f6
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
          metadata: {}
          data: {name: central}
      - ConfigMap slipway-system/record-cluster-app:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: '', slipway.dev/owner: app}}
          data: {stage: building, repository: '', folder: 704d9d1d3282, firstCommit: ad26bcd779e3680434bc1b645a01b8a15fed0051, commit: 099d83bb24fa47527612c9d8275c7a7c901ffbbc, time: '1798563113', authorship: ef0bead6662e, sideBranch: '', uncommitted: '', digest: ed0deb2cd3cc42db, earlierDigests: '', fingerprints: aebce003486d4dd3 7d396bed12d924bd, servers: '', spentComments: ''}
      - Namespace clusters:
          apiVersion: v1
          metadata: {}
      - Secret clusters/app-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: app, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - Secret clusters/app-ssh-key:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: app, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {id_rsa.pub: <secret 2>}
      - ConfigMap clusters/trust:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: app, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          data: {ca-bundle.crt: none}
      - ConfigMap clusters/kernel:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: app, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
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
    operators:
      Namespace slipway-system:
        metadata:
          uid: uid-19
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
          uid: uid-23
      Secret clusters/app-ssh-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/app: 'true'}
          uid: uid-24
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
          platform: {kubevirt: {generateID: vlfzv6phdl}}
          autoscaling: {scaling: ScaleUpAndScaleDown}
          capabilities: {}
          clusterID: 614e96d2-9867-41fa-9285-8147f9e42001
          controllerAvailabilityPolicy: HighlyAvailable
          dns: {baseDomain: apps.hub.example.com}
          etcd: {managed: {storage: {persistentVolume: {size: 8Gi}, type: PersistentVolume}}, managementType: Managed}
          fips: false
          infraID: app-pnqql
          infrastructureAvailabilityPolicy: SingleReplica
          issuerURL: https://kubernetes.default.svc
          networking: {clusterNetwork: [{cidr: 10.132.0.0/14}], networkType: OVNKubernetes, serviceNetwork: [{cidr: 172.31.0.0/16}]}
          olmCatalogPlacement: management
          secretEncryption: {aescbc: {activeKey: {name: app-etcd-encryption-key}}, type: aescbc}
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @3: Reconciliation completed successfully', ClusterVersionUpgradeable: 'True FromClusterVersion @3: ', ClusterVersionAvailable: 'True FromClusterVersion @3: ', ClusterVersionSucceeding: 'True FromClusterVersion @3: ', ClusterVersionProgressing: 'False FromClusterVersion @3: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @3: Condition not found in the CVO.', Degraded: 'False AsExpected @3: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @3: All is well', EtcdAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @3: ', ExternalDNSReachable: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @3: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', Available: 'True AsExpected @3: The hosted control plane is available', ValidConfiguration: 'True AsExpected @3: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @3: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @3: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @3: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @3: Release image is valid', Progressing: 'False AsExpected @3: HostedCluster is at expected version', PlatformCredentialsFound: 'True AsExpected @3: Required platform credentials are found'}
          controlPlaneEndpoint: {host: 198.18.15.220, port: 6443}
          ignitionEndpoint: route.apps.hub.example.com
          kubeadminPassword: {name: app-kubeadmin-password}
          kubeconfig: {name: app-admin-kubeconfig}
          payloadArch: Multi
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}], observedGeneration: 1}
      NodePool clusters/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: d9100b53, hypershift.openshift.io/nodePoolCurrentConfigVersion: bc3d440d, hypershift.openshift.io/nodePoolPlatformMachineTemplate: app-kept-74f02838, hypershift.openshift.io/nodepool-supports-kubevirt-topology-spread-constraints: 'true'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: app, uid: uid-15}]
          uid: uid-20
        spec:
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
          platform: {kubevirt: {attachDefaultNetwork: true, compute: {cores: 2, memory: 8Gi, qosClass: Burstable}, networkInterfaceMultiqueue: Enable, rootVolume: {persistent: {size: 32Gi}, type: Persistent}}}
          arch: amd64
        status:
          conditions: {AutoscalingEnabled: 'False AsExpected @1: ', UpdateManagementEnabled: 'True AsExpected @1: ', ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', ValidPlatformConfig: 'True AsExpected @1: All is well', ValidArchPlatform: 'True AsExpected @1: ', ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ValidMachineConfig: 'True AsExpected @1: ', UpdatingConfig: 'False AsExpected @1: ', UpdatingVersion: 'False AsExpected @1: ', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @1: ', AllMachinesReady: 'True AsExpected @1: All is well', AllNodesHealthy: 'True AsExpected @1: All is well', ValidPlatformImage: 'True AsExpected @1: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @1: ', UpdatingPlatformMachineTemplate: 'False AsExpected @1: ', AutorepairEnabled: 'False AsExpected @1: ', Ready: 'True AsExpected @1: AsExpected'}
          replicas: 1
          version: 4.20.8
      NodePool clusters/app-replaced:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: b78c24ae, hypershift.openshift.io/nodePoolCurrentConfigVersion: cb2de2ae, hypershift.openshift.io/nodePoolPlatformMachineTemplate: app-replaced-71f8bd7a, hypershift.openshift.io/nodepool-supports-kubevirt-topology-spread-constraints: 'true'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: app, uid: uid-15}]
          uid: uid-21
        spec:
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
          platform: {kubevirt: {attachDefaultNetwork: true, compute: {cores: 2, memory: 8Gi, qosClass: Burstable}, networkInterfaceMultiqueue: Enable, rootVolume: {persistent: {size: 32Gi}, type: Persistent}}}
          arch: amd64
        status:
          conditions: {ValidArchPlatform: 'True AsExpected @1: ', SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', AutoscalingEnabled: 'False AsExpected @1: ', AllMachinesReady: 'True AsExpected @1: All is well', AllNodesHealthy: 'True AsExpected @1: All is well', ValidPlatformConfig: 'True AsExpected @1: All is well', UpdateManagementEnabled: 'True AsExpected @1: ', ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', UpdatingVersion: 'False AsExpected @1: ', ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', UpdatingConfig: 'False AsExpected @1: ', ReachedIgnitionEndpoint: 'True AsExpected @1: ', ValidMachineConfig: 'True AsExpected @1: ', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', ValidPlatformImage: 'True AsExpected @1: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @1: ', UpdatingPlatformMachineTemplate: 'False AsExpected @1: ', AutorepairEnabled: 'False AsExpected @1: ', Ready: 'True AsExpected @1: AsExpected'}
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
          uid: uid-28
      ConfigMap app/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-27
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: app, uid: uid-16}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      MachineDeployment clusters-app/app-replaced:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          generation: 1
          uid: uid-29
        spec:
          clusterName: app-pnqql
          minReadySeconds: 0
          replicas: 1
          strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, type: RollingUpdate}
          template: {spec: {bootstrap: {dataSecretName: user-data-app-replaced-cb2de2ae}, clusterName: app-pnqql, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: app-replaced-71f8bd7a, namespace: clusters-app}, version: 4.20.8}}
      MachineSet clusters-app/app-kept:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          generation: 1
          uid: uid-30
        spec:
          clusterName: app-pnqql
          replicas: 1
          template: {spec: {bootstrap: {dataSecretName: user-data-app-kept-bc3d440d}, clusterName: app-pnqql, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: app-kept-74f02838, namespace: clusters-app}, version: 4.20.8}}
      ManagedClusterInfo app/app:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-31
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
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace clusters-app:
        apiVersion: v1
        metadata:
          uid: uid-25
          labels: {hypershift.openshift.io/hosted-control-plane: 'true', hypershift.openshift.io/monitoring: 'true', kubernetes.io/metadata.name: clusters-app, pod-security.kubernetes.io/audit: privileged, pod-security.kubernetes.io/enforce: privileged, pod-security.kubernetes.io/warn: privileged, security.openshift.io/scc.podSecurityLabelSync: 'false'}
          annotations: {hypershift.openshift.io/default-security-context-uid: '1001'}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret clusters/app-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-32
          labels: {slipway.dev/owner: app, slipway.dev/owner-kind: cluster}
          annotations: {hypershift.openshift.io/cluster: clusters/app}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: app, uid: uid-15}]
        data:
          kubeconfig: <secret 4>
        type: Opaque
      Secret clusters/app-etcd-encryption-key:
        apiVersion: v1
        metadata:
          uid: uid-22
          annotations: {hypershift.openshift.io/cluster: clusters/app, referenced-resource.hypershift.openshift.io/app: 'true'}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: app, uid: uid-15, controller: true, blockOwnerDeletion: true}]
        data:
          key: <secret 3>
        type: Opaque
      Secret clusters/app-kubeadmin-password:
        apiVersion: v1
        metadata:
          uid: uid-33
          annotations: {hypershift.openshift.io/cluster: clusters/app}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: app, uid: uid-15}]
        data:
          password: <secret 5>
        type: Opaque
      Service clusters-app/kube-apiserver:
        apiVersion: v1
        metadata:
          uid: uid-26
          labels: {app: kube-apiserver}
          annotations: {stand-in.slipway.dev/cluster: app}
        spec:
          ports: [{protocol: TCP, port: 6443, targetPort: 6443}]
          clusterIP: 172.30.80.149
          clusterIPs: [172.30.80.149]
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
          metadata: {}
          data: {turns: '{"clusters":{"app":{"changes":["2d05782014"],"firstOf":1,"revision":"3c206870c4","startedAt":"2026-01-01T00:00:00Z"}},"orders":{},"taken":{}}'}
      - Secret clusters/app-ssh-key:
          data: {id_rsa.pub: <secret 6>}
      - ConfigMap slipway-system/turns:
          metadata: {uid: uid-34}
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
          generation: 2
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-app-replaced-a44a62fc}}}
      MachineSet clusters-app/app-kept:
        metadata:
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
          data: {commit: a5e1e5c9ba60b3715cc2815ff56f9aef049d1a5a, time: '1798563249', authorship: 9b4a9d59d81f, digest: 398d03762dc74ca9, earlierDigests: ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 3ab1e177ea237149}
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
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @4: Reconciliation completed successfully', ClusterVersionUpgradeable: 'True FromClusterVersion @4: ', ClusterVersionAvailable: 'True FromClusterVersion @4: ', ClusterVersionSucceeding: 'True FromClusterVersion @4: ', ClusterVersionProgressing: 'False FromClusterVersion @4: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @4: Condition not found in the CVO.', Degraded: 'False AsExpected @4: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @4: All is well', EtcdAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @4: ', ExternalDNSReachable: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @4: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @4: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', Available: 'True AsExpected @4: The hosted control plane is available', ValidConfiguration: 'True AsExpected @4: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @4: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @4: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @4: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @4: Release image is valid', Progressing: 'False AsExpected @4: HostedCluster is at expected version'}
      NodePool clusters/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolPlatformMachineTemplate: app-kept-4868bdc2}
          generation: 2
        status:
          conditions: {AutoscalingEnabled: 'False AsExpected @2: ', UpdateManagementEnabled: 'True AsExpected @2: ', ReconciliationActive: 'True ReconciliationActive @2: Reconciliation active on resource', SupportedVersionSkew: 'True AsExpected @2: Release image version is valid', ValidPlatformConfig: 'True AsExpected @2: All is well', ValidArchPlatform: 'True AsExpected @2: ', ValidReleaseImage: 'True AsExpected @2: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ValidMachineConfig: 'True AsExpected @2: ', UpdatingConfig: 'False AsExpected @2: ', UpdatingVersion: 'False AsExpected @2: ', ValidGeneratedPayload: 'True AsExpected @2: Payload generated successfully', AllMachinesReady: 'True AsExpected @2: All is well', AllNodesHealthy: 'True AsExpected @2: All is well', ValidPlatformImage: 'True AsExpected @2: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @2: ', UpdatingPlatformMachineTemplate: 'False AsExpected @2: ', AutorepairEnabled: 'False AsExpected @2: ', Ready: 'True AsExpected @2: AsExpected'}
      NodePool clusters/app-replaced:
        metadata:
          generation: 2
        status:
          conditions: {ValidArchPlatform: 'True AsExpected @2: ', SupportedVersionSkew: 'True AsExpected @2: Release image version is valid', AutoscalingEnabled: 'False AsExpected @2: ', AllMachinesReady: 'True AsExpected @2: All is well', AllNodesHealthy: 'True AsExpected @2: All is well', ValidPlatformConfig: 'True AsExpected @2: All is well', UpdateManagementEnabled: 'True AsExpected @2: ', ReconciliationActive: 'True ReconciliationActive @2: Reconciliation active on resource', UpdatingVersion: 'False AsExpected @2: ', ValidReleaseImage: 'True AsExpected @2: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', UpdatingConfig: 'False AsExpected @2: ', ReachedIgnitionEndpoint: 'True AsExpected @2: ', ValidMachineConfig: 'True AsExpected @2: ', ValidGeneratedPayload: 'True AsExpected @2: Payload generated successfully', ValidPlatformImage: 'True AsExpected @2: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @2: ', UpdatingPlatformMachineTemplate: 'False AsExpected @2: ', AutorepairEnabled: 'False AsExpected @2: ', Ready: 'True AsExpected @2: AsExpected'}
      MachineDeployment clusters-app/app-replaced:
        metadata:
          generation: 3
        spec:
          template: {spec: {nodeDrainTimeout: 5m0s}}
      MachineSet clusters-app/app-kept:
        metadata:
          generation: 3
        spec:
          template: {spec: {infrastructureRef: {name: app-kept-4868bdc2}, nodeDrainTimeout: 5m0s}}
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
          data: {commit: 3017d2d2221a34e31f343e6db8008dced0ab8932, time: '1798563270', authorship: f997cdf5ba6a, digest: 154e00ce33571949, earlierDigests: 398d03762dc74ca9 ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 d02c0a4da4ad9b65}
      - Secret clusters/pull:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: app, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 7>}
      - HostedCluster clusters/app:
          spec: {pullSecret: {name: pull}}
    operators:
      HostedCluster clusters/app:
        metadata:
          generation: 5
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @5: Reconciliation completed successfully', ClusterVersionUpgradeable: 'True FromClusterVersion @5: ', ClusterVersionAvailable: 'True FromClusterVersion @5: ', ClusterVersionSucceeding: 'True FromClusterVersion @5: ', ClusterVersionProgressing: 'False FromClusterVersion @5: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @5: Condition not found in the CVO.', Degraded: 'False AsExpected @5: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @5: All is well', EtcdAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @5: ', ExternalDNSReachable: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @5: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @5: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', Available: 'True AsExpected @5: The hosted control plane is available', ValidConfiguration: 'True AsExpected @5: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @5: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @5: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @5: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @5: Release image is valid', Progressing: 'False AsExpected @5: HostedCluster is at expected version'}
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
          generation: 4
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-app-kept-7e1e08e6}}}
      Secret clusters/pull:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/app: 'true'}
          uid: uid-35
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
          data: {commit: 80ff981674985ad972e317cb9b40114406f93830, time: '1798563300', authorship: d5b0d53f5c86, digest: 94b1737a3fd5c642, earlierDigests: 154e00ce33571949 398d03762dc74ca9 ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 61e2102d1f33ac46}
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
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @6: Reconciliation completed successfully', ClusterVersionUpgradeable: 'True FromClusterVersion @6: ', ClusterVersionAvailable: 'True FromClusterVersion @6: ', ClusterVersionSucceeding: 'True FromClusterVersion @6: ', ClusterVersionProgressing: 'False FromClusterVersion @6: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @6: Condition not found in the CVO.', Degraded: 'False AsExpected @6: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @6: All is well', EtcdAvailable: 'Unknown StatusUnknown @6: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @6: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @6: ', ExternalDNSReachable: 'Unknown StatusUnknown @6: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @6: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @6: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @6: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @6: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @6: Condition not found in the HCP', Available: 'True AsExpected @6: The hosted control plane is available', ValidConfiguration: 'True AsExpected @6: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @6: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @6: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @6: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @6: Release image is valid', Progressing: 'False AsExpected @6: HostedCluster is at expected version'}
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
          data: {commit: e95859424ee1e93ccfea7fbb5e107ece497345ee, time: '1798563322', authorship: b4d11eca8722, digest: a68b1a4c18e12188, earlierDigests: 94b1737a3fd5c642 154e00ce33571949 398d03762dc74ca9 ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 e86e74ceff98d0f5}
      - HostedCluster clusters/app:
          spec: {imageContentSources: [{source: a.example.com/b, mirrors: [c.example.com/b]}]}
    operators:
      HostedCluster clusters/app:
        metadata:
          generation: 7
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @7: Reconciliation completed successfully', ClusterVersionUpgradeable: 'True FromClusterVersion @7: ', ClusterVersionAvailable: 'True FromClusterVersion @7: ', ClusterVersionSucceeding: 'True FromClusterVersion @7: ', ClusterVersionProgressing: 'False FromClusterVersion @7: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @7: Condition not found in the CVO.', Degraded: 'False AsExpected @7: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @7: All is well', EtcdAvailable: 'Unknown StatusUnknown @7: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @7: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @7: ', ExternalDNSReachable: 'Unknown StatusUnknown @7: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @7: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @7: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @7: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @7: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @7: Condition not found in the HCP', Available: 'True AsExpected @7: The hosted control plane is available', ValidConfiguration: 'True AsExpected @7: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @7: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @7: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @7: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @7: Release image is valid', Progressing: 'False AsExpected @7: HostedCluster is at expected version'}
      NodePool clusters/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 8540bac2, hypershift.openshift.io/nodePoolCurrentConfigVersion: 8ceadf82}
      NodePool clusters/app-replaced:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 9b926b7d, hypershift.openshift.io/nodePoolCurrentConfigVersion: 381cdc6b}
      MachineDeployment clusters-app/app-replaced:
        metadata:
          generation: 6
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-app-replaced-381cdc6b}}}
      MachineSet clusters-app/app-kept:
        metadata:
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
          data: {commit: d6b2b5b6007a6ad20727e3cd67bbb16bb8fc88e5, time: '1798563334', authorship: 767ca62dbefa, digest: ab28d837b54a5fd1, earlierDigests: a68b1a4c18e12188 94b1737a3fd5c642 154e00ce33571949 398d03762dc74ca9 ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 5bbebbcdb9380119}
      - HostedCluster clusters/app:
          spec: {configuration: {image: {registrySources: {blockedRegistries: [d.example.com]}}}}
    operators:
      HostedCluster clusters/app:
        metadata:
          generation: 8
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @8: Reconciliation completed successfully', ClusterVersionUpgradeable: 'True FromClusterVersion @8: ', ClusterVersionAvailable: 'True FromClusterVersion @8: ', ClusterVersionSucceeding: 'True FromClusterVersion @8: ', ClusterVersionProgressing: 'False FromClusterVersion @8: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @8: Condition not found in the CVO.', Degraded: 'False AsExpected @8: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @8: All is well', EtcdAvailable: 'Unknown StatusUnknown @8: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @8: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @8: ', ExternalDNSReachable: 'Unknown StatusUnknown @8: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @8: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @8: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @8: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @8: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @8: Condition not found in the HCP', Available: 'True AsExpected @8: The hosted control plane is available', ValidConfiguration: 'True AsExpected @8: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @8: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @8: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @8: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @8: Release image is valid', Progressing: 'False AsExpected @8: HostedCluster is at expected version'}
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
          data: {commit: 0a961e1b84f07fd6986c2a324b541654a95d16a9, time: '1798563347', authorship: 6533c4a267e6, digest: a3c1de4740321501, earlierDigests: ab28d837b54a5fd1 a68b1a4c18e12188 94b1737a3fd5c642 154e00ce33571949 398d03762dc74ca9 ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 d9f8d84b6998bd2a}
      - HostedCluster clusters/app:
          spec: {configuration: {proxy: {httpProxy: http://proxy.example.com:3128}}}
    operators:
      HostedCluster clusters/app:
        metadata:
          generation: 9
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @9: Reconciliation completed successfully', ClusterVersionUpgradeable: 'True FromClusterVersion @9: ', ClusterVersionAvailable: 'True FromClusterVersion @9: ', ClusterVersionSucceeding: 'True FromClusterVersion @9: ', ClusterVersionProgressing: 'False FromClusterVersion @9: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @9: Condition not found in the CVO.', Degraded: 'False AsExpected @9: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @9: All is well', EtcdAvailable: 'Unknown StatusUnknown @9: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @9: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @9: ', ExternalDNSReachable: 'Unknown StatusUnknown @9: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @9: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @9: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @9: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @9: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @9: Condition not found in the HCP', Available: 'True AsExpected @9: The hosted control plane is available', ValidConfiguration: 'True AsExpected @9: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @9: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @9: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @9: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @9: Release image is valid', Progressing: 'False AsExpected @9: HostedCluster is at expected version'}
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
          data: {commit: be8a7178cf5733b6287263f5a1008d28ea2371fc, time: '1798563365', authorship: cec693dc211f, digest: 5e00480057b4965b, earlierDigests: a3c1de4740321501 ab28d837b54a5fd1 a68b1a4c18e12188 94b1737a3fd5c642 154e00ce33571949 398d03762dc74ca9 ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 50b62be2d47d9d86}
      - HostedCluster clusters/app:
          metadata: {annotations: {hypershift.openshift.io/kubevirt-vm-jsonpatch: '[{"op":"add","path":"/spec/template/spec/priorityClassName","value":"high"}]'}}
    operators:
      NodePool clusters/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolPlatformMachineTemplate: app-kept-864555ef}
      NodePool clusters/app-replaced:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolPlatformMachineTemplate: app-replaced-0326004f}
      MachineDeployment clusters-app/app-replaced:
        metadata:
          generation: 9
        spec:
          template: {spec: {infrastructureRef: {name: app-replaced-0326004f}}}
      MachineSet clusters-app/app-kept:
        metadata:
          generation: 9
        spec:
          template: {spec: {infrastructureRef: {name: app-kept-864555ef}}}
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
          data: {commit: 932037e96ee45c4aba4469f15e2fda6326233ed1, time: '1798563379', authorship: dc8b22e601fd, digest: 781c1aab89c2cc22, earlierDigests: 5e00480057b4965b a3c1de4740321501 ab28d837b54a5fd1 a68b1a4c18e12188 94b1737a3fd5c642 154e00ce33571949 398d03762dc74ca9 ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 4c93f8444cee5a8c}
      - NodePool clusters/app-replaced:
          spec: {platform: {kubevirt: {compute: {cores: 8}}}}
    operators:
      NodePool clusters/app-replaced:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolPlatformMachineTemplate: app-replaced-b5279695}
          generation: 3
        status:
          conditions: {ValidArchPlatform: 'True AsExpected @3: ', SupportedVersionSkew: 'True AsExpected @3: Release image version is valid', AutoscalingEnabled: 'False AsExpected @3: ', AllMachinesReady: 'True AsExpected @3: All is well', AllNodesHealthy: 'True AsExpected @3: All is well', ValidPlatformConfig: 'True AsExpected @3: All is well', UpdateManagementEnabled: 'True AsExpected @3: ', ReconciliationActive: 'True ReconciliationActive @3: Reconciliation active on resource', UpdatingVersion: 'False AsExpected @3: ', ValidReleaseImage: 'True AsExpected @3: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', UpdatingConfig: 'False AsExpected @3: ', ReachedIgnitionEndpoint: 'True AsExpected @3: ', ValidMachineConfig: 'True AsExpected @3: ', ValidGeneratedPayload: 'True AsExpected @3: Payload generated successfully', ValidPlatformImage: 'True AsExpected @3: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @3: ', UpdatingPlatformMachineTemplate: 'False AsExpected @3: ', AutorepairEnabled: 'False AsExpected @3: ', Ready: 'True AsExpected @3: AsExpected'}
      MachineDeployment clusters-app/app-replaced:
        metadata:
          generation: 10
        spec:
          template: {spec: {infrastructureRef: {name: app-replaced-b5279695}}}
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
          data: {commit: 3bbad66726e777458723960f3ddd1e3970db1c72, time: '1798563389', authorship: 546bf8bb1a4e, digest: c43ef4ad2cae4381, earlierDigests: 781c1aab89c2cc22 5e00480057b4965b a3c1de4740321501 ab28d837b54a5fd1 a68b1a4c18e12188 94b1737a3fd5c642 154e00ce33571949 398d03762dc74ca9 ed0deb2cd3cc42db, fingerprints: aebce003486d4dd3 0b32982e30190e6e}
      - ConfigMap clusters/kernel:
          data: {config: '{"apiVersion":"machineconfiguration.openshift.io/v1","kind":"MachineConfig","metadata":{"name":"kernel"},"spec":{"kernelArguments":["nosmt"]}}'}
    operators:
      NodePool clusters/app-kept:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 552c89f5, hypershift.openshift.io/nodePoolCurrentConfigVersion: c20e24c1}
      MachineSet clusters-app/app-kept:
        metadata:
          generation: 10
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-app-kept-c20e24c1}}}
    shown:
      app: ready
