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
  Namespace arm:
    apiVersion: v1
    metadata:
      uid: uid-2
      labels:
        cluster.open-cluster-management.io/managedCluster: arm
        kubernetes.io/metadata.name: arm
      annotations:
        stand-in.slipway.dev/had-cluster: 01015934-5a54-4aec-9aff-1b2bf0c60ed9
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace arm-hosts:
    apiVersion: v1
    metadata:
      uid: uid-3
      labels:
        kubernetes.io/metadata.name: arm-hosts
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace clusters:
    apiVersion: v1
    metadata:
      uid: uid-4
      labels:
        kubernetes.io/metadata.name: clusters
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace clusters-arm:
    apiVersion: v1
    metadata:
      uid: uid-5
      labels:
        hypershift.openshift.io/hosted-control-plane: 'true'
        hypershift.openshift.io/monitoring: 'true'
        kubernetes.io/metadata.name: clusters-arm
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
  Namespace clusters-odd:
    apiVersion: v1
    metadata:
      uid: uid-6
      labels:
        hypershift.openshift.io/hosted-control-plane: 'true'
        hypershift.openshift.io/monitoring: 'true'
        kubernetes.io/metadata.name: clusters-odd
        pod-security.kubernetes.io/audit: privileged
        pod-security.kubernetes.io/enforce: privileged
        pod-security.kubernetes.io/warn: privileged
        security.openshift.io/scc.podSecurityLabelSync: 'false'
      annotations:
        hypershift.openshift.io/default-security-context-uid: '1002'
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace credentials:
    apiVersion: v1
    metadata:
      uid: uid-7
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
      uid: uid-8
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
      uid: uid-9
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
      uid: uid-10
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
      uid: uid-11
      labels:
        kubernetes.io/metadata.name: metallb-system
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace odd:
    apiVersion: v1
    metadata:
      uid: uid-12
      labels:
        cluster.open-cluster-management.io/managedCluster: odd
        kubernetes.io/metadata.name: odd
      annotations:
        stand-in.slipway.dev/had-cluster: fcc5bb28-ba1e-4371-bee5-82b2deed9a55
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace pstack:
    apiVersion: v1
    metadata:
      uid: uid-13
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
      uid: uid-14
      labels:
        kubernetes.io/metadata.name: slipway-system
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
  - name: another tool builds it
    edit:
      fleet/hubs/central.yaml: |
        revision: main
      fleet/theirs.yaml: |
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
          secretNames:
            sshKey: null
    byHand: creates the cluster
    command: apply
    slipway: []
    operators:
      HostedCluster clusters/theirs:
        apiVersion: hypershift.openshift.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/HasBeenAvailable: 'true', hypershift.openshift.io/management-platform: BareMetal}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 3
          uid: uid-16
        spec:
          autoscaling: {scaling: ScaleUpAndScaleDown}
          capabilities: {}
          clusterID: 3d2245db-a83b-4c3c-bf05-80250f1a4c3d
          controllerAvailabilityPolicy: HighlyAvailable
          dns: {baseDomain: apps.hub.example.com}
          etcd: {managed: {storage: {persistentVolume: {size: 16Gi}, type: PersistentVolume}}, managementType: Managed}
          fips: false
          infraID: theirs-4fzxb
          infrastructureAvailabilityPolicy: SingleReplica
          issuerURL: https://kubernetes.default.svc
          networking: {clusterNetwork: [{cidr: 2001:db8:1::/48}], networkType: OVNKubernetes, serviceNetwork: [{cidr: 2001:db8:2::/112}]}
          olmCatalogPlacement: management
          platform: {kubevirt: {baseDomainPassthrough: true, generateID: dmwnr5g69w}, type: KubeVirt}
          pullSecret: {name: theirs-pull-secret}
          release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}
          secretEncryption: {aescbc: {activeKey: {name: theirs-etcd-encryption-key}}, type: aescbc}
          services: [{service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}, {service: Ignition, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}, {service: OAuthServer, servicePublishingStrategy: {type: Route}}]
          sshKey: {name: ''}
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @3: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @3: ', ClusterVersionProgressing: 'False FromClusterVersion @3: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @3: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @3: ', ClusterVersionAvailable: 'True FromClusterVersion @3: ', Degraded: 'False AsExpected @3: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @3: All is well', EtcdAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @3: ', ExternalDNSReachable: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @3: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', Available: 'True AsExpected @3: The hosted control plane is available', ValidConfiguration: 'True AsExpected @3: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @3: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @3: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @3: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @3: Release image is valid', Progressing: 'False AsExpected @3: HostedCluster is at expected version', PlatformCredentialsFound: 'True AsExpected @3: Required platform credentials are found'}
          controlPlaneEndpoint: {host: 198.18.139.107, port: 6443}
          ignitionEndpoint: route.apps.hub.example.com
          kubeadminPassword: {name: theirs-kubeadmin-password}
          kubeconfig: {name: theirs-admin-kubeconfig}
          payloadArch: Multi
          version: {availableUpdates: [], desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}], observedGeneration: 1}
      Machine clusters-theirs/theirs-workers-0:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePool: clusters/theirs-workers, hypershift.openshift.io/nodePoolTaints: 'null'}
          generation: 1
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: theirs-workers, uid: uid-20}]
          uid: uid-21
        spec:
          bootstrap: {dataSecretName: user-data-theirs-workers-343a8262}
          clusterName: theirs-4fzxb
          infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: theirs-workers-8a70f857, namespace: clusters-theirs}
          version: 4.20.8
        status:
          conditions: {Ready: 'True AsExpected: Up', InfrastructureReady: 'True AsExpected: Up'}
      MachineDeployment clusters-theirs/theirs-workers:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: '0', cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: '0', hypershift.openshift.io/nodePool: clusters/theirs-workers, played.example.com/core-config: 30d935e7}
          generation: 1
          uid: uid-20
        spec:
          clusterName: theirs-4fzxb
          minReadySeconds: 0
          replicas: 1
          strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, type: RollingUpdate}
          template: {spec: {bootstrap: {dataSecretName: user-data-theirs-workers-343a8262}, clusterName: theirs-4fzxb, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: theirs-workers-8a70f857, namespace: clusters-theirs}, version: 4.20.8}}
      Namespace clusters-theirs:
        apiVersion: v1
        metadata:
          uid: uid-22
          labels: {hypershift.openshift.io/hosted-control-plane: 'true', hypershift.openshift.io/monitoring: 'true', kubernetes.io/metadata.name: clusters-theirs, pod-security.kubernetes.io/audit: privileged, pod-security.kubernetes.io/enforce: privileged, pod-security.kubernetes.io/warn: privileged, security.openshift.io/scc.podSecurityLabelSync: 'false'}
          annotations: {hypershift.openshift.io/default-security-context-uid: '1003'}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      NodePool clusters/theirs-workers:
        apiVersion: hypershift.openshift.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 2501c95a, hypershift.openshift.io/nodePoolCurrentConfigVersion: 343a8262, hypershift.openshift.io/nodePoolPlatformMachineTemplate: theirs-workers-8a70f857, hypershift.openshift.io/nodepool-supports-kubevirt-topology-spread-constraints: 'true'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: theirs, uid: uid-16}]
          uid: uid-17
        spec:
          arch: amd64
          clusterName: theirs
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}, upgradeType: Replace}
          platform: {kubevirt: {attachDefaultNetwork: true, compute: {cores: 2, memory: 8Gi, qosClass: Burstable}, networkInterfaceMultiqueue: Enable, rootVolume: {persistent: {size: 32Gi}, type: Persistent}}, type: KubeVirt}
          release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}
          replicas: 1
        status:
          conditions: {ValidArchPlatform: 'True AsExpected @1: ', AutoscalingEnabled: 'False AsExpected @1: ', SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', UpdatingVersion: 'False AsExpected @1: ', UpdateManagementEnabled: 'True AsExpected @1: ', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', AllMachinesReady: 'True AsExpected @1: All is well', AllNodesHealthy: 'True AsExpected @1: All is well', ValidMachineConfig: 'True AsExpected @1: ', UpdatingConfig: 'False AsExpected @1: ', ReachedIgnitionEndpoint: 'True AsExpected @1: ', ValidPlatformConfig: 'True AsExpected @1: All is well', ValidPlatformImage: 'True AsExpected @1: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @1: ', UpdatingPlatformMachineTemplate: 'False AsExpected @1: ', AutorepairEnabled: 'False AsExpected @1: ', Ready: 'True AsExpected @1: AsExpected'}
          replicas: 1
          version: 4.20.8
      Secret clusters/theirs-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-23
          annotations: {hypershift.openshift.io/cluster: clusters/theirs}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: theirs, uid: uid-16}]
        data:
          kubeconfig: <secret 5>
        type: Opaque
      Secret clusters/theirs-etcd-encryption-key:
        apiVersion: v1
        metadata:
          uid: uid-18
          annotations: {hypershift.openshift.io/cluster: clusters/theirs, referenced-resource.hypershift.openshift.io/theirs: 'true'}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: theirs, uid: uid-16, controller: true, blockOwnerDeletion: true}]
        data:
          key: <secret 3>
        type: Opaque
      Secret clusters/theirs-kubeadmin-password:
        apiVersion: v1
        metadata:
          uid: uid-24
          annotations: {hypershift.openshift.io/cluster: clusters/theirs}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: theirs, uid: uid-16}]
        data:
          password: <secret 6>
        type: Opaque
      Secret clusters/theirs-pull-secret:
        apiVersion: v1
        metadata:
          uid: uid-19
          annotations: {referenced-resource.hypershift.openshift.io/theirs: 'true'}
        data:
          .dockerconfigjson: <secret 4>
        type: kubernetes.io/dockerconfigjson
      Service clusters-theirs/kube-apiserver:
        apiVersion: v1
        metadata:
          uid: uid-25
          labels: {app: kube-apiserver}
          annotations: {stand-in.slipway.dev/cluster: theirs}
        spec:
          ports: [{protocol: TCP, port: 6443, targetPort: 6443}]
          clusterIP: 172.30.73.1
          clusterIPs: [172.30.73.1]
          type: LoadBalancer
          sessionAffinity: None
          externalTrafficPolicy: Cluster
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          allocateLoadBalancerNodePorts: false
          internalTrafficPolicy: Cluster
        status:
          loadBalancer: {ingress: [{ip: 198.18.139.107, ipMode: VIP}]}
    shown:
      arm: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      odd: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      theirs: 'blocked: HostedCluster clusters/theirs already exists and Slipway did not create it, so it is left untouched; to take it over, run "slipway apply --adopt theirs"'
  - name: adopt
    harm: none
    command: apply --adopt theirs
    slipway:
      - ConfigMap slipway-system/record-cluster-theirs:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway}}
          data: {stage: built, repository: '', folder: 2326d032ffe6, firstCommit: 15517febd9149e2edef5827892f3e10539e6a87d, commit: 57c4d846dcd06b2c79e70666f7c5ece52155a764, time: '1798703989', authorship: 1b35c2a08d49, sideBranch: '', uncommitted: '', digest: 46f2cbd8824aa4d8, earlierDigests: '', edits: '', fingerprints: a0ae3d4cf4bc57bd 49ad50d5c3ef171e, servers: '', spentComments: ''}
      - Secret clusters/theirs-pull-secret:
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: theirs, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}}
          data: {.dockerconfigjson: <secret 1>}
      - HostedCluster clusters/theirs:
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: theirs, slipway.dev/owner-kind: cluster}}
          spec: {channel: stable-4.20}
      - NodePool clusters/theirs-workers:
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: theirs, slipway.dev/owner-kind: cluster}}
      - ManagedCluster theirs:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: theirs, slipway.dev/owner-kind: cluster}, annotations: {import.open-cluster-management.io/klusterlet-deploy-mode: Hosted, import.open-cluster-management.io/hosting-cluster-name: local-cluster, open-cluster-management/created-via: hypershift, slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - Secret clusters/theirs-etcd-encryption-key:
          metadata: {annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, labels: {cluster.open-cluster-management.io/backup: slipway, slipway.dev/touched-by-cluster: theirs}}
      - KlusterletAddonConfig theirs/theirs:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: theirs, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
    operators:
      HostedCluster clusters/theirs:
        metadata:
          generation: 4
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @4: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @4: ', ClusterVersionProgressing: 'False FromClusterVersion @4: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @4: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @4: ', ClusterVersionAvailable: 'True FromClusterVersion @4: ', Degraded: 'False AsExpected @4: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @4: All is well', EtcdAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @4: ', ExternalDNSReachable: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @4: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @4: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', Available: 'True AsExpected @4: The hosted control plane is available', ValidConfiguration: 'True AsExpected @4: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @4: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @4: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @4: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @4: Release image is valid', Progressing: 'False AsExpected @4: HostedCluster is at expected version'}
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}]}
      Secret clusters/theirs-admin-kubeconfig:
        metadata:
          labels: {slipway.dev/owner: theirs, slipway.dev/owner-kind: cluster}
      ConfigMap slipway-system/record-cluster-theirs:
        metadata:
          uid: uid-26
      ManagedCluster theirs:
        metadata:
          labels: {cloud: Other, vendor: OpenShift, cluster.open-cluster-management.io/clusterset: default, clusterID: 4c55a855-2a2c-4726-81f6-1f798c2265e6, name: theirs, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-28
        status:
          clusterClaims: [{name: id.openshift.io, value: 4c55a855-2a2c-4726-81f6-1f798c2265e6}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.theirs.apps.hub.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      KlusterletAddonConfig theirs/theirs:
        metadata:
          generation: 1
          uid: uid-31
      ConfigMap theirs/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-27
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: theirs, uid: uid-28}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      ManagedClusterInfo theirs/theirs:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-29
        status:
          cloudVendor: Other
          clusterID: 4c55a855-2a2c-4726-81f6-1f798c2265e6
          consoleURL: https://console-openshift-console.apps.theirs.apps.hub.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Namespace theirs:
        apiVersion: v1
        metadata:
          uid: uid-30
          labels: {cluster.open-cluster-management.io/managedCluster: theirs, kubernetes.io/metadata.name: theirs}
          annotations: {stand-in.slipway.dev/had-cluster: 6ba9df77-2d0b-424a-a58f-ba2bab37fe78}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
    shown:
      arm: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      odd: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      theirs: ready
  - name: upgrade
    edit:
      fleet/theirs.yaml: |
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
          secretNames:
            sshKey: null
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-theirs:
          data: {commit: 03abf3ec7182e2bf40c30131e59993491f87e132, time: '1798704011', authorship: 5ebd978f0b05, digest: 80da724ce61979a9, earlierDigests: 46f2cbd8824aa4d8, fingerprints: a0ae3d4cf4bc57bd 13b319a41e3d2ee3}
      - HostedCluster clusters/theirs:
          metadata: {annotations: {slipway.dev/upgrade-to: 4.20.9, slipway.dev/upgrade-started: '2026-01-01T00:00:00Z'}}
          spec: {release: {image: 127.0.0.1:5443/played/release:4.20.9-multi}}
      - NodePool clusters/theirs-workers:
          spec: {release: {image: 127.0.0.1:5443/played/release:4.20.9-multi}}
    operators:
      HostedCluster clusters/theirs:
        metadata:
          generation: 5
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @5: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @5: ', ClusterVersionProgressing: 'False FromClusterVersion @5: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @5: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @5: ', ClusterVersionAvailable: 'True FromClusterVersion @5: ', Degraded: 'False AsExpected @5: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @5: All is well', EtcdAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @5: ', ExternalDNSReachable: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @5: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @5: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @5: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @5: Condition not found in the HCP', Available: 'True AsExpected @5: The hosted control plane is available', ValidConfiguration: 'True AsExpected @5: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @5: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @5: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @5: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @5: Release image is valid', Progressing: 'False AsExpected @5: HostedCluster is at expected version'}
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}], desired: {image: 127.0.0.1:5443/played/release:4.20.9-multi, version: 4.20.9}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.9-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.9}, {completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}]}
      MachineDeployment clusters-theirs/theirs-workers:
        metadata:
          generation: 2
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-theirs-workers-38c7beb3}, version: 4.20.9}}
      NodePool clusters/theirs-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: 38c7beb3}
          generation: 2
        status:
          conditions: {ValidArchPlatform: 'True AsExpected @2: ', AutoscalingEnabled: 'False AsExpected @2: ', SupportedVersionSkew: 'True AsExpected @2: Release image version is valid', ReconciliationActive: 'True ReconciliationActive @2: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @2: Using release image: 127.0.0.1:5443/played/release:4.20.9-multi', UpdatingVersion: 'False AsExpected @2: ', UpdateManagementEnabled: 'True AsExpected @2: ', ValidGeneratedPayload: 'True AsExpected @2: Payload generated successfully', AllMachinesReady: 'True AsExpected @2: All is well', AllNodesHealthy: 'True AsExpected @2: All is well', ValidMachineConfig: 'True AsExpected @2: ', UpdatingConfig: 'False AsExpected @2: ', ReachedIgnitionEndpoint: 'True AsExpected @2: ', ValidPlatformConfig: 'True AsExpected @2: All is well', ValidPlatformImage: 'True AsExpected @2: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @2: ', UpdatingPlatformMachineTemplate: 'False AsExpected @2: ', AutorepairEnabled: 'False AsExpected @2: ', Ready: 'True AsExpected @2: AsExpected'}
          version: 4.20.9
      ManagedCluster theirs:
        metadata:
          labels: {openshiftVersion: 4.20.9}
        status:
          clusterClaims: [{name: id.openshift.io, value: 4c55a855-2a2c-4726-81f6-1f798c2265e6}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.theirs.apps.hub.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.9}]
      ManagedClusterInfo theirs/theirs:
        status:
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30], desired: {image: 127.0.0.1:5443/played/release:4.20.9-multi, version: 4.20.9}, desiredVersion: 4.20.9, version: 4.20.9, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}, {image: 127.0.0.1:5443/played/release:4.20.9-multi, state: Completed, version: 4.20.9}]}}
    shown:
      arm: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      odd: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      theirs: ready
