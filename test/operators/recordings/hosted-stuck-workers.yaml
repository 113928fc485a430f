# Written by "npm run test:operators". Never edit it.
upstream:
  hypershift: 1600118fcfe1fa81bdf0a82f899a7c0e778c04f8
hub:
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
      uid: uid-1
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
  Namespace clusters:
    apiVersion: v1
    metadata:
      uid: uid-2
      labels:
        kubernetes.io/metadata.name: clusters
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace clusters-web:
    apiVersion: v1
    metadata:
      uid: uid-3
      labels:
        hypershift.openshift.io/hosted-control-plane: 'true'
        hypershift.openshift.io/monitoring: 'true'
        kubernetes.io/metadata.name: clusters-web
        pod-security.kubernetes.io/audit: privileged
        pod-security.kubernetes.io/enforce: privileged
        pod-security.kubernetes.io/warn: privileged
        security.openshift.io/scc.podSecurityLabelSync: 'false'
      annotations:
        hypershift.openshift.io/default-security-context-uid: '1001'
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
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
  Namespace slipway-system:
    apiVersion: v1
    metadata:
      uid: uid-10
      labels:
        kubernetes.io/metadata.name: slipway-system
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace web:
    apiVersion: v1
    metadata:
      uid: uid-11
      labels:
        cluster.open-cluster-management.io/managedCluster: web
        kubernetes.io/metadata.name: web
      annotations:
        stand-in.slipway.dev/had-cluster: 7e67f915-722e-4ee2-93e1-7299efdb5113
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Secret credentials/hosted:
    apiVersion: v1
    metadata:
      uid: uid-12
      labels:
        cluster.open-cluster-management.io/backup: slipway
    data:
      pullSecret: <secret 1>
      ssh-publickey: <secret 2>
    type: Opaque
steps:
  - name: one cluster gets no worker
    edit:
      fleet/hubs/central.yaml: |
        revision: main
      fleet/store.yaml: |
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
      fleet/bare.yaml: |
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
    faults:
      bare:
        - no-workers
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-bare:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: bare}}
          data: {stage: building, repository: '', folder: 857492d1af0f, firstCommit: 7dcf9a808532b7bd0b93fe278e6af1c624eb7f4b, commit: 3952eddc2832326d79bfdc727d0319aca0543fc6, time: '1798703812', authorship: 46705b7e3e77, sideBranch: '', uncommitted: '', digest: aa8820ee48edcbaa, earlierDigests: '', edits: '', fingerprints: da5c07b4ec5e582a 4a71ead03fc3d9c2, servers: '', spentComments: ''}
      - ConfigMap slipway-system/record-cluster-store:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: store}}
          data: {stage: building, repository: '', folder: 857492d1af0f, firstCommit: 7dcf9a808532b7bd0b93fe278e6af1c624eb7f4b, commit: 3952eddc2832326d79bfdc727d0319aca0543fc6, time: '1798703812', authorship: 46705b7e3e77, sideBranch: '', uncommitted: '', digest: 7ac0597716cb46a5, earlierDigests: '', edits: '', fingerprints: 96af1bc81d7603d4 0f2a1cb9e44a6168, servers: '', spentComments: ''}
      - Secret clusters/store-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: store, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - Secret clusters/bare-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: bare, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - Secret clusters/store-ssh-key:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: store, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {id_rsa.pub: <secret 2>}
      - Secret clusters/bare-ssh-key:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: bare, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {id_rsa.pub: <secret 2>}
      - HostedCluster clusters/store:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: store, slipway.dev/owner-kind: cluster}}
          spec: {platform: {type: KubeVirt, kubevirt: {baseDomainPassthrough: true}}, pullSecret: {name: store-pull-secret}, sshKey: {name: store-ssh-key}, services: [{service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}, {service: Ignition, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}, {service: OAuthServer, servicePublishingStrategy: {type: Route}}], release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, channel: stable-4.20}
      - HostedCluster clusters/bare:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: bare, slipway.dev/owner-kind: cluster}}
          spec: {platform: {type: KubeVirt, kubevirt: {baseDomainPassthrough: true}}, pullSecret: {name: bare-pull-secret}, sshKey: {name: bare-ssh-key}, services: [{service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}, {service: Ignition, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}, {service: OAuthServer, servicePublishingStrategy: {type: Route}}], release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, channel: stable-4.20}
      - NodePool clusters/store-workers:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: store, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterName: store, release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, replicas: 1, management: {upgradeType: InPlace}, platform: {type: KubeVirt, kubevirt: {}}}
      - ManagedCluster store:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: store, slipway.dev/owner-kind: cluster}, annotations: {import.open-cluster-management.io/klusterlet-deploy-mode: Hosted, import.open-cluster-management.io/hosting-cluster-name: local-cluster, open-cluster-management/created-via: hypershift, slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - NodePool clusters/bare-workers:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: bare, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterName: bare, release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, replicas: 1, management: {upgradeType: Replace}, platform: {type: KubeVirt, kubevirt: {}}}
      - ConfigMap slipway-system/record-cluster-store:
          metadata: {uid: uid-14}
          data: {stage: built}
      - ManagedCluster bare:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: bare, slipway.dev/owner-kind: cluster}, annotations: {import.open-cluster-management.io/klusterlet-deploy-mode: Hosted, import.open-cluster-management.io/hosting-cluster-name: local-cluster, open-cluster-management/created-via: hypershift, slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - ConfigMap slipway-system/record-cluster-bare:
          metadata: {uid: uid-13}
          data: {stage: built}
      - KlusterletAddonConfig store/store:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: store, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - KlusterletAddonConfig bare/bare:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: bare, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - Secret clusters/store-etcd-encryption-key:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway, slipway.dev/touched-by-cluster: store}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, uid: uid-28}
          data: {}
      - Secret clusters/bare-etcd-encryption-key:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway, slipway.dev/touched-by-cluster: bare}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, uid: uid-25}
          data: {}
    operators:
      ConfigMap slipway-system/record-cluster-bare:
        metadata:
          labels: {slipway.dev/owner: null}
      ConfigMap slipway-system/record-cluster-store:
        metadata:
          labels: {slipway.dev/owner: null}
      Secret clusters/store-pull-secret:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/store: 'true'}
          uid: uid-29
      Secret clusters/bare-pull-secret:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/bare: 'true'}
          uid: uid-26
      Secret clusters/store-ssh-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/store: 'true'}
          uid: uid-30
      Secret clusters/bare-ssh-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/bare: 'true'}
          uid: uid-27
      HostedCluster clusters/store:
        metadata:
          annotations: {hypershift.openshift.io/HasBeenAvailable: 'true', hypershift.openshift.io/management-platform: BareMetal}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 3
          uid: uid-16
        spec:
          platform: {kubevirt: {generateID: bh6f7wmrvp}}
          autoscaling: {scaling: ScaleUpAndScaleDown}
          capabilities: {}
          clusterID: 597c6269-f016-4b56-819d-2634d96db8e1
          controllerAvailabilityPolicy: HighlyAvailable
          dns: {baseDomain: apps.hub.example.com}
          etcd: {managed: {storage: {persistentVolume: {size: 8Gi}, type: PersistentVolume}}, managementType: Managed}
          fips: false
          infraID: store-7wwcr
          infrastructureAvailabilityPolicy: SingleReplica
          issuerURL: https://kubernetes.default.svc
          networking: {clusterNetwork: [{cidr: 10.132.0.0/14}], networkType: OVNKubernetes, serviceNetwork: [{cidr: 172.31.0.0/16}]}
          olmCatalogPlacement: management
          secretEncryption: {aescbc: {activeKey: {name: store-etcd-encryption-key}}, type: aescbc}
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @3: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @3: ', ClusterVersionProgressing: 'False FromClusterVersion @3: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @3: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @3: ', ClusterVersionAvailable: 'True FromClusterVersion @3: ', Degraded: 'False AsExpected @3: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @3: All is well', EtcdAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @3: ', ExternalDNSReachable: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @3: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', Available: 'True AsExpected @3: The hosted control plane is available', ValidConfiguration: 'True AsExpected @3: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @3: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @3: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @3: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @3: Release image is valid', Progressing: 'False AsExpected @3: HostedCluster is at expected version', PlatformCredentialsFound: 'True AsExpected @3: Required platform credentials are found'}
          controlPlaneEndpoint: {host: 198.18.1.99, port: 6443}
          ignitionEndpoint: route.apps.hub.example.com
          kubeadminPassword: {name: store-kubeadmin-password}
          kubeconfig: {name: store-admin-kubeconfig}
          payloadArch: Multi
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}], observedGeneration: 1}
      HostedCluster clusters/bare:
        metadata:
          annotations: {hypershift.openshift.io/HasBeenAvailable: 'true', hypershift.openshift.io/management-platform: BareMetal}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 3
          uid: uid-15
        spec:
          platform: {kubevirt: {generateID: fkql6ghls9}}
          autoscaling: {scaling: ScaleUpAndScaleDown}
          capabilities: {}
          clusterID: 0c9d4cd7-8301-4e89-996a-d17f2a5c7cd1
          controllerAvailabilityPolicy: HighlyAvailable
          dns: {baseDomain: apps.hub.example.com}
          etcd: {managed: {storage: {persistentVolume: {size: 8Gi}, type: PersistentVolume}}, managementType: Managed}
          fips: false
          infraID: bare-g5hfx
          infrastructureAvailabilityPolicy: SingleReplica
          issuerURL: https://kubernetes.default.svc
          networking: {clusterNetwork: [{cidr: 10.132.0.0/14}], networkType: OVNKubernetes, serviceNetwork: [{cidr: 172.31.0.0/16}]}
          olmCatalogPlacement: management
          secretEncryption: {aescbc: {activeKey: {name: bare-etcd-encryption-key}}, type: aescbc}
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @3: Reconciliation completed successfully', ClusterVersionSucceeding: 'False ClusterOperatorsNotAvailable @3: Cluster operator ingress is not available', ClusterVersionProgressing: 'True FromClusterVersion @3: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @3: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @3: ', ClusterVersionAvailable: 'False FromClusterVersion @3: ', Degraded: 'False AsExpected @3: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @3: All is well', EtcdAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @3: ', ExternalDNSReachable: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @3: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', Available: 'True AsExpected @3: The hosted control plane is available', ValidConfiguration: 'True AsExpected @3: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @3: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @3: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @3: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @3: Release image is valid', Progressing: 'False AsExpected @3: HostedCluster is at expected version', PlatformCredentialsFound: 'True AsExpected @3: Required platform credentials are found'}
          controlPlaneEndpoint: {host: 198.18.77.238, port: 6443}
          ignitionEndpoint: route.apps.hub.example.com
          kubeadminPassword: {name: bare-kubeadmin-password}
          kubeconfig: {name: bare-admin-kubeconfig}
          payloadArch: Multi
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, history: [{completionTime: null, image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Partial, verified: false, version: 4.20.8}], observedGeneration: 1}
      NodePool clusters/store-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 61e8849c, hypershift.openshift.io/nodePoolCurrentConfigVersion: 2aa33598, hypershift.openshift.io/nodePoolPlatformMachineTemplate: store-workers-4b2a437b, hypershift.openshift.io/nodepool-supports-kubevirt-topology-spread-constraints: 'true'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: store, uid: uid-16}]
          uid: uid-24
        spec:
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
          platform: {kubevirt: {attachDefaultNetwork: true, compute: {cores: 2, memory: 8Gi, qosClass: Burstable}, networkInterfaceMultiqueue: Enable, rootVolume: {persistent: {size: 32Gi}, type: Persistent}}}
          arch: amd64
        status:
          conditions: {AutoscalingEnabled: 'False AsExpected @1: ', UpdateManagementEnabled: 'True AsExpected @1: ', ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ValidArchPlatform: 'True AsExpected @1: ', ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', ValidPlatformConfig: 'True AsExpected @1: All is well', SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', AllMachinesReady: 'True AsExpected @1: All is well', AllNodesHealthy: 'True AsExpected @1: All is well', UpdatingConfig: 'False AsExpected @1: ', UpdatingVersion: 'False AsExpected @1: ', ReachedIgnitionEndpoint: 'True AsExpected @1: ', ValidMachineConfig: 'True AsExpected @1: ', ValidPlatformImage: 'True AsExpected @1: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @1: ', UpdatingPlatformMachineTemplate: 'False AsExpected @1: ', AutorepairEnabled: 'False AsExpected @1: ', Ready: 'True AsExpected @1: AsExpected'}
          replicas: 1
          version: 4.20.8
      ManagedCluster store:
        metadata:
          labels: {cloud: Other, vendor: OpenShift, cluster.open-cluster-management.io/clusterset: default, clusterID: 824d80d7-1985-4f08-82a2-6997a8db88b5, name: store, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-18
        status:
          clusterClaims: [{name: id.openshift.io, value: 824d80d7-1985-4f08-82a2-6997a8db88b5}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.store.apps.hub.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      NodePool clusters/bare-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodepool-supports-kubevirt-topology-spread-constraints: 'true'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: bare, uid: uid-15}]
          uid: uid-23
        spec:
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
          platform: {kubevirt: {attachDefaultNetwork: true, compute: {cores: 2, memory: 8Gi, qosClass: Burstable}, networkInterfaceMultiqueue: Enable, rootVolume: {persistent: {size: 32Gi}, type: Persistent}}}
          arch: amd64
        status:
          conditions: {ValidArchPlatform: 'True AsExpected @1: ', ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', AllMachinesReady: "False WaitingForInfrastructure @1: 1 of 1 machines are not ready\nMachine bare-workers-0: WaitingForInfrastructure: Insufficient memory\n", AllNodesHealthy: 'True AsExpected @1: All is well', ValidPlatformConfig: 'True AsExpected @1: All is well', AutoscalingEnabled: 'False AsExpected @1: ', UpdateManagementEnabled: 'True AsExpected @1: ', SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', UpdatingVersion: 'True AsExpected @1: Updating version in progress. Target version: 4.20.8', ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', ValidMachineConfig: 'True AsExpected @1: ', UpdatingConfig: 'True AsExpected @1: Updating config in progress. Target config: b8897c91', ReachedIgnitionEndpoint: 'True AsExpected @1: ', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', ValidPlatformImage: 'True AsExpected @1: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @1: ', UpdatingPlatformMachineTemplate: 'True AsExpected @1: platform machine template update in progress. Target template: bare-workers-f3cb9a8a', AutorepairEnabled: 'False AsExpected @1: ', Ready: 'False WaitingForAvailableMachines @1: WaitingForAvailableMachines'}
      ManagedCluster bare:
        metadata:
          labels: {cloud: Other, vendor: OpenShift, cluster.open-cluster-management.io/clusterset: default, clusterID: 9b828d53-402d-46e3-832e-f05a2fe03063, name: bare}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-17
        status:
          clusterClaims: [{name: id.openshift.io, value: 9b828d53-402d-46e3-832e-f05a2fe03063}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.bare.apps.hub.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      KlusterletAddonConfig store/store:
        metadata:
          generation: 1
          uid: uid-46
      KlusterletAddonConfig bare/bare:
        metadata:
          generation: 1
          uid: uid-45
      Secret clusters/store-etcd-encryption-key:
        metadata:
          annotations: {hypershift.openshift.io/cluster: clusters/store, referenced-resource.hypershift.openshift.io/store: 'true'}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: store, uid: uid-16, controller: true, blockOwnerDeletion: true}]
        data:
          key: <secret 4>
        type: Opaque
      Secret clusters/bare-etcd-encryption-key:
        metadata:
          annotations: {hypershift.openshift.io/cluster: clusters/bare, referenced-resource.hypershift.openshift.io/bare: 'true'}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: bare, uid: uid-15, controller: true, blockOwnerDeletion: true}]
        data:
          key: <secret 3>
        type: Opaque
      ConfigMap bare/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-33
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: bare, uid: uid-17}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      ConfigMap store/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-39
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: store, uid: uid-18}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      Machine clusters-bare/bare-workers-0:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePool: clusters/bare-workers, hypershift.openshift.io/nodePoolTaints: 'null'}
          generation: 1
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: bare-workers, uid: uid-34}]
          uid: uid-35
        spec:
          bootstrap: {dataSecretName: user-data-bare-workers-4847578f}
          clusterName: bare-g5hfx
          infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: bare-workers-f3cb9a8a, namespace: clusters-bare}
          version: 4.20.8
        status:
          conditions: {Ready: 'False WaitingForInfrastructure: Insufficient memory', InfrastructureReady: 'False WaitingForInfrastructure: Insufficient memory'}
      Machine clusters-store/store-workers-0:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePool: clusters/store-workers}
          generation: 1
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: store-workers, uid: uid-40}]
          uid: uid-41
        spec:
          bootstrap: {dataSecretName: user-data-store-workers-2aa33598}
          clusterName: store-7wwcr
          infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: store-workers-4b2a437b, namespace: clusters-store}
          version: 4.20.8
        status:
          conditions: {Ready: 'True AsExpected: Up', InfrastructureReady: 'True AsExpected: Up'}
      MachineDeployment clusters-bare/bare-workers:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: '0', cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: '0', hypershift.openshift.io/nodePool: clusters/bare-workers, played.example.com/core-config: b4f3d6df}
          generation: 1
          uid: uid-34
        spec:
          clusterName: bare-g5hfx
          minReadySeconds: 0
          replicas: 1
          strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, type: RollingUpdate}
          template: {spec: {bootstrap: {dataSecretName: user-data-bare-workers-4847578f}, clusterName: bare-g5hfx, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: bare-workers-f3cb9a8a, namespace: clusters-bare}, version: 4.20.8}}
      MachineSet clusters-store/store-workers:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: '0', cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: '0', hypershift.openshift.io/nodePool: clusters/store-workers, hypershift.openshift.io/nodePoolCurrentConfigVersion: 2aa33598, hypershift.openshift.io/nodePoolMaxUnavailable: '1', hypershift.openshift.io/nodePoolTargetConfigVersion: 2aa33598, played.example.com/core-config: b4f3d6df}
          generation: 1
          uid: uid-40
        spec:
          clusterName: store-7wwcr
          replicas: 1
          template: {spec: {bootstrap: {dataSecretName: user-data-store-workers-2aa33598}, clusterName: store-7wwcr, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: store-workers-4b2a437b, namespace: clusters-store}, version: 4.20.8}}
      ManagedClusterInfo bare/bare:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-36
        status:
          cloudVendor: Other
          clusterID: 9b828d53-402d-46e3-832e-f05a2fe03063
          consoleURL: https://console-openshift-console.apps.bare.apps.hub.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Partial, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      ManagedClusterInfo store/store:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-42
        status:
          cloudVendor: Other
          clusterID: 824d80d7-1985-4f08-82a2-6997a8db88b5
          consoleURL: https://console-openshift-console.apps.store.apps.hub.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Namespace bare:
        apiVersion: v1
        metadata:
          uid: uid-19
          labels: {cluster.open-cluster-management.io/managedCluster: bare, kubernetes.io/metadata.name: bare}
          annotations: {stand-in.slipway.dev/had-cluster: c002bb0e-0580-444d-8755-9f78eb169f5c}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace clusters-bare:
        apiVersion: v1
        metadata:
          uid: uid-20
          labels: {hypershift.openshift.io/hosted-control-plane: 'true', hypershift.openshift.io/monitoring: 'true', kubernetes.io/metadata.name: clusters-bare, pod-security.kubernetes.io/audit: privileged, pod-security.kubernetes.io/enforce: privileged, pod-security.kubernetes.io/warn: privileged, security.openshift.io/scc.podSecurityLabelSync: 'false'}
          annotations: {hypershift.openshift.io/default-security-context-uid: '1003'}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace clusters-store:
        apiVersion: v1
        metadata:
          uid: uid-21
          labels: {hypershift.openshift.io/hosted-control-plane: 'true', hypershift.openshift.io/monitoring: 'true', kubernetes.io/metadata.name: clusters-store, pod-security.kubernetes.io/audit: privileged, pod-security.kubernetes.io/enforce: privileged, pod-security.kubernetes.io/warn: privileged, security.openshift.io/scc.podSecurityLabelSync: 'false'}
          annotations: {hypershift.openshift.io/default-security-context-uid: '1002'}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace store:
        apiVersion: v1
        metadata:
          uid: uid-22
          labels: {cluster.open-cluster-management.io/managedCluster: store, kubernetes.io/metadata.name: store}
          annotations: {stand-in.slipway.dev/had-cluster: 0fa7ae9e-4234-4c5d-942a-862c68e29919}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret clusters/bare-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-37
          labels: {slipway.dev/owner: bare, slipway.dev/owner-kind: cluster}
          annotations: {hypershift.openshift.io/cluster: clusters/bare}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: bare, uid: uid-15}]
        data:
          kubeconfig: <secret 5>
        type: Opaque
      Secret clusters/bare-kubeadmin-password:
        apiVersion: v1
        metadata:
          uid: uid-38
          annotations: {hypershift.openshift.io/cluster: clusters/bare}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: bare, uid: uid-15}]
        data:
          password: <secret 6>
        type: Opaque
      Secret clusters/store-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-43
          labels: {slipway.dev/owner: store, slipway.dev/owner-kind: cluster}
          annotations: {hypershift.openshift.io/cluster: clusters/store}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: store, uid: uid-16}]
        data:
          kubeconfig: <secret 5>
        type: Opaque
      Secret clusters/store-kubeadmin-password:
        apiVersion: v1
        metadata:
          uid: uid-44
          annotations: {hypershift.openshift.io/cluster: clusters/store}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: store, uid: uid-16}]
        data:
          password: <secret 6>
        type: Opaque
      Service clusters-bare/kube-apiserver:
        apiVersion: v1
        metadata:
          uid: uid-31
          labels: {app: kube-apiserver}
          annotations: {stand-in.slipway.dev/cluster: bare}
        spec:
          ports: [{protocol: TCP, port: 6443, targetPort: 6443}]
          clusterIP: 172.30.225.115
          clusterIPs: [172.30.225.115]
          type: LoadBalancer
          sessionAffinity: None
          externalTrafficPolicy: Cluster
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          allocateLoadBalancerNodePorts: false
          internalTrafficPolicy: Cluster
        status:
          loadBalancer: {ingress: [{ip: 198.18.77.238, ipMode: VIP}]}
      Service clusters-store/kube-apiserver:
        apiVersion: v1
        metadata:
          uid: uid-32
          labels: {app: kube-apiserver}
          annotations: {stand-in.slipway.dev/cluster: store}
        spec:
          ports: [{protocol: TCP, port: 6443, targetPort: 6443}]
          clusterIP: 172.30.254.166
          clusterIPs: [172.30.254.166]
          type: LoadBalancer
          sessionAffinity: None
          externalTrafficPolicy: Cluster
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          allocateLoadBalancerNodePorts: false
          internalTrafficPolicy: Cluster
        status:
          loadBalancer: {ingress: [{ip: 198.18.1.99, ipMode: VIP}]}
    shown:
      bare: |
        building: waiting for the workers to join and the cluster's operators to finish: NodePool bare-workers: 1 of 1 machines are not ready
        Machine bare-workers-0: WaitingForInfrastructure: Insufficient memory
      store: ready
      web: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
  - name: it is destroyed, and a worker of the other cannot be drained
    edit:
      fleet/bare.yaml: |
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
        state: absent
      fleet/store.yaml: |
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
              config:
                - name: kernel
          manifests:
            - apiVersion: v1
              kind: ConfigMap
              metadata:
                name: kernel
              data:
                config: "{\"apiVersion\":\"machineconfiguration.openshift.io/v1\",\"kind\":\"MachineConfig\",\"metadata\":{\"name\":\"kernel\"},\"spec\":{\"kernelArguments\":[\"quiet\"]}}"
    faults:
      store:
        - pool-upgrade-fail
    command: apply --destroy bare
    slipway:
      - ConfigMap slipway-system/record-cluster-bare:
          data: {stage: destroyed, commit: 5cfedac34ed00864d9eae91b850a3008ebaf5ab0, time: '1798703842', authorship: 815e32dad8a7, digest: a70cb6e4bff55e08, earlierDigests: aa8820ee48edcbaa, fingerprints: da5c07b4ec5e582a 570fe129015a20cb}
      - ManagedCluster bare: delete
      - ConfigMap slipway-system/record-cluster-store:
          data: {commit: 5cfedac34ed00864d9eae91b850a3008ebaf5ab0, time: '1798703842', authorship: 815e32dad8a7, digest: da367436e25808c1, earlierDigests: 7ac0597716cb46a5, fingerprints: 96af1bc81d7603d4 1c45002603906569}
      - HostedCluster clusters/bare: delete
      - ConfigMap clusters/kernel:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: store, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          data: {config: '{"apiVersion":"machineconfiguration.openshift.io/v1","kind":"MachineConfig","metadata":{"name":"kernel"},"spec":{"kernelArguments":["quiet"]}}'}
      - NodePool clusters/store-workers:
          spec: {config: [{name: kernel}]}
      - Secret clusters/bare-pull-secret: delete
      - Secret clusters/bare-ssh-key: delete
    operators:
      Secret clusters/bare-pull-secret: null
      Secret clusters/bare-ssh-key: null
      HostedCluster clusters/bare: null
      NodePool clusters/store-workers:
        metadata:
          generation: 2
        status:
          conditions: {AutoscalingEnabled: 'False AsExpected @2: ', UpdateManagementEnabled: 'True AsExpected @2: ', ValidReleaseImage: 'True AsExpected @2: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ValidArchPlatform: 'True AsExpected @2: ', ReconciliationActive: 'True ReconciliationActive @2: Reconciliation active on resource', ValidPlatformConfig: 'True AsExpected @2: All is well', SupportedVersionSkew: 'True AsExpected @2: Release image version is valid', ValidGeneratedPayload: 'True AsExpected @2: Payload generated successfully', AllMachinesReady: 'True AsExpected @2: All is well', AllNodesHealthy: 'True AsExpected @2: All is well', UpdatingConfig: 'False InplaceUpgradeFailed @2: Node is degraded: failed to drain', UpdatingVersion: 'False AsExpected @2: ', ValidMachineConfig: 'True AsExpected @2: ', ValidPlatformImage: 'True AsExpected @2: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @2: ', UpdatingPlatformMachineTemplate: 'False AsExpected @2: ', AutorepairEnabled: 'False AsExpected @2: ', Ready: 'True AsExpected @2: AsExpected'}
      NodePool clusters/bare-workers: null
      ManagedCluster bare: null
      KlusterletAddonConfig bare/bare: null
      Secret clusters/bare-etcd-encryption-key: null
      ConfigMap bare/stand-in-guest: null
      Machine clusters-bare/bare-workers-0: null
      MachineDeployment clusters-bare/bare-workers: null
      MachineSet clusters-store/store-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolTargetConfigVersion: d8dad257, hypershift.openshift.io/nodePoolUpgradeInProgressFalse: 'Node is degraded: failed to drain'}
          generation: 2
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-store-workers-d8dad257}}}
      ManagedClusterInfo bare/bare: null
      Namespace bare: null
      Namespace clusters-bare: null
      Secret clusters/bare-admin-kubeconfig: null
      Secret clusters/bare-kubeadmin-password: null
      Service clusters-bare/kube-apiserver: null
      ConfigMap clusters/kernel:
        metadata:
          uid: uid-47
    shown:
      bare: gone
      store: 'failed: NodePool store-workers: Node is degraded: failed to drain'
      web: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
  - name: it is drained
    faults:
      store: []
    command: apply
    slipway: []
    operators:
      NodePool clusters/store-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 83286d81, hypershift.openshift.io/nodePoolCurrentConfigVersion: d8dad257}
        status:
          conditions: {UpdatingConfig: 'False AsExpected @2: '}
      MachineSet clusters-store/store-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: d8dad257, hypershift.openshift.io/nodePoolUpgradeInProgressFalse: null}
    shown:
      bare: gone
      store: ready
      web: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
