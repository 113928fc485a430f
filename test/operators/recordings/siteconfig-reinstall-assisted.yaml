# Written by "npm run test:operators". Never edit it.
upstream:
  assisted-service: 063b257950f726d6b291dc94b806bc243a1b56de
  baremetal-operator: 02aa5059e3482f9dc3b5115c3a45cec4b000ae16
  siteconfig: ecff291f73ce7db838a03cd1b3c548b8e770e554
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
  ConfigMap open-cluster-management/siteconfig-operator-configuration:
    apiVersion: v1
    metadata:
      uid: uid-3
    data:
      allowReinstalls: 'true'
      maxConcurrentReconciles: '1'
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
      uid: uid-4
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
      uid: uid-5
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
      uid: uid-6
      labels:
        kubernetes.io/metadata.name: default
      annotations:
        stand-in.slipway.dev/sandbox: 85e130f1-ac42-43bb-8ba2-5738626787a1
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
        stand-in.slipway.dev/had-cluster: f7b18e0f-e389-431c-a6e9-8d24e2ff575f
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
  Namespace open-cluster-management:
    apiVersion: v1
    metadata:
      uid: uid-10
      labels:
        kubernetes.io/metadata.name: open-cluster-management
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace openshift-machine-api:
    apiVersion: v1
    metadata:
      uid: uid-11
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
      uid: uid-12
      labels:
        kubernetes.io/metadata.name: pstack
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Secret credentials/bmc:
    apiVersion: v1
    metadata:
      uid: uid-13
      labels:
        cluster.open-cluster-management.io/backup: slipway
    data:
      password: <secret 1>
      username: <secret 2>
    type: Opaque
  Secret credentials/metal:
    apiVersion: v1
    metadata:
      uid: uid-14
    data:
      pullSecret: <secret 3>
      ssh-publickey: <secret 4>
    type: Opaque
steps:
  - name: a single node is built
    edit:
      fleet/hubs/central.yaml: |
        revision: main
      values.yaml: |
        # The lowest layer: every cluster reads it.
        labels:
          example.com/team: platform
      values/platforms/metal.yaml: |
        install:
          engine: siteconfig
          baseDomain: metal.example.com
          credential: { namespace: credentials, name: metal }
          siteconfig:
            bmcCredential: { namespace: credentials, name: bmc }
      fleet/edge.yaml: |
        # A single node on bare metal, by the assisted installer.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        valueFiles: [platforms/metal.yaml]
        install:
          siteconfig:
            machineNetwork: [10.41.0.0/24]
            nodes:
              edge-0.metal.example.com:
                bmcAddress: redfish-virtualmedia://203.0.113.10/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:41:00:10"
    command: apply
    slipway:
      - Namespace slipway-system:
          apiVersion: v1
          metadata: {}
      - ConfigMap slipway-system/hub:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway}}
          data: {name: central}
      - ManagedCluster local-cluster:
          metadata: {annotations: {slipway.dev/touched-by-hub: '{"metadata":{"labels":{"example.com/team":0}}}'}, labels: {example.com/team: platform, slipway.dev/touched-by-hub: central}}
      - ConfigMap slipway-system/record-cluster-edge:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: edge}}
          data: {stage: building, repository: '', folder: 04a055d79da9, firstCommit: 2ed6a1bdf3685debe0edb83889cfd792a3e572a7, commit: 33074783625839543c042551f03309b22947b479, time: '1798704812', authorship: 04b80d4e4aec, sideBranch: '', uncommitted: '', digest: 0a8653c6f85f1c3c, earlierDigests: '', edits: '', fingerprints: 80d0d5d833f3118e d644be941c5b60f1 55218ab9321f9576 9b439dc75db83161, servers: '', spentComments: ''}
      - Namespace edge:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: edge, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - Secret edge/edge-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: edge, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - Secret edge/edge-bmc:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: edge, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {username: <secret 2>, password: <secret 1>}
      - ClusterImageSet lifecycle-edge:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: edge, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-x86_64}
      - ClusterInstance edge/edge:
          apiVersion: siteconfig.open-cluster-management.io/v1alpha1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: edge, slipway.dev/owner-kind: cluster}}
          spec: {clusterType: SNO, machineNetwork: [{cidr: 10.41.0.0/24}], clusterName: edge, baseDomain: metal.example.com, templateRefs: [{name: ai-cluster-templates-v1, namespace: open-cluster-management}], clusterImageSetNameRef: lifecycle-edge, pullSecretRef: {name: edge-pull-secret}, sshPublicKey: <text 2>, extraLabels: {ManagedCluster: {example.com/team: platform, slipway.dev/owner: edge, slipway.dev/owner-kind: cluster}}, extraAnnotations: {ManagedCluster: {slipway.dev/hub: central}}, suppressedManifests: [KlusterletAddonConfig], nodes: [{bmcAddress: redfish-virtualmedia://203.0.113.10/redfish/v1/Systems/1, bootMACAddress: '02:00:00:41:00:10', hostName: edge-0.metal.example.com, bmcCredentialsName: {name: edge-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]}
      - KlusterletAddonConfig edge/edge:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: edge, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - ConfigMap slipway-system/record-cluster-edge:
          metadata: {uid: uid-21}
          data: {stage: built, servers: '02:00:00:41:00:10'}
      - BareMetalHost edge/edge-0.metal.example.com:
          apiVersion: metal3.io/v1alpha1
          metadata: {labels: {cluster.open-cluster-management.io/backup: cluster-activation, slipway.dev/touched-by-cluster: edge}, annotations: {velero.io/restore-status: 'true', slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"velero.io/restore-status":0},"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, uid: uid-16}
      - ManifestWork edge/slipway-version:
          apiVersion: work.open-cluster-management.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: edge, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {deleteOption: {propagationPolicy: Orphan}, workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.8")].conditions[?(@.type=="Recommended")].message'}]}]}]}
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
          uid: uid-20
      ConfigMap slipway-system/record-cluster-edge:
        metadata:
          labels: {slipway.dev/owner: null}
      Namespace edge:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: edge, kubernetes.io/metadata.name: edge}
          annotations: {stand-in.slipway.dev/had-cluster: 46005b0c-b319-41f4-a9af-9686089a3a0b}
          uid: uid-25
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret edge/edge-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-28
      Secret edge/edge-bmc:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-27
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: edge-0.metal.example.com, uid: uid-16}]
          finalizers: [baremetalhost.metal3.io/secret]
      ClusterImageSet lifecycle-edge:
        metadata:
          generation: 1
          uid: uid-18
      ClusterInstance edge/edge:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 3>, velero.io/restore-status: 'true'}
          finalizers: [clusterinstance.siteconfig.open-cluster-management.io/finalizer]
          generation: 1
          uid: uid-19
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.10/redfish/v1/Systems/1, bmcCredentialsName: {name: edge-bmc}, bootMACAddress: '02:00:00:41:00:10', bootMode: UEFI, hostName: edge-0.metal.example.com, ironicInspect: '', role: master, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]
          cpuArchitecture: x86_64
          cpuPartitioningMode: None
          holdInstallation: false
          networkType: OVNKubernetes
        status:
          clusterDeploymentRef: {name: edge}
          conditions: {ClusterInstanceValidated: 'True Completed: Validation succeeded', RenderedTemplates: 'True Completed: Rendered templates successfully', RenderedTemplatesValidated: 'True Completed: Rendered templates validation succeeded', RenderedTemplatesApplied: 'True Completed: Applied site config manifests', Provisioned: 'True Completed: Provisioning completed'}
          deploymentConditions: [{lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: The cluster requirements are met, reason: ClusterAlreadyInstalling, status: 'True', type: ClusterInstallRequirementsMet}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: 'The installation has completed: Cluster is installed', reason: InstallationCompleted, status: 'True', type: ClusterInstallCompleted}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: The installation has not failed, reason: InstallationNotFailed, status: 'False', type: ClusterInstallFailed}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: The installation has stopped because it completed successfully, reason: InstallationCompleted, status: 'True', type: ClusterInstallStopped}]
          manifestsRendered: [{apiGroup: agent.open-cluster-management.io/v1, kind: KlusterletAddonConfig, lastAppliedTime: '2026-01-01T00:00:00Z', name: edge, namespace: edge, status: suppressed, syncWave: 2}, {apiGroup: extensions.hive.openshift.io/v1beta1, kind: AgentClusterInstall, lastAppliedTime: '2026-01-01T00:00:00Z', name: edge, namespace: edge, status: rendered, syncWave: 1}, {apiGroup: hive.openshift.io/v1, kind: ClusterDeployment, lastAppliedTime: '2026-01-01T00:00:00Z', name: edge, namespace: edge, status: rendered, syncWave: 1}, {apiGroup: agent-install.openshift.io/v1beta1, kind: InfraEnv, lastAppliedTime: '2026-01-01T00:00:00Z', name: edge-0.metal.example.com, namespace: edge, status: rendered, syncWave: 1}, {apiGroup: cluster.open-cluster-management.io/v1, kind: ManagedCluster, lastAppliedTime: '2026-01-01T00:00:00Z', name: edge, status: rendered, syncWave: 2}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: edge-0.metal.example.com, namespace: edge, status: rendered, syncWave: 3}]
          observedGeneration: 1
      KlusterletAddonConfig edge/edge:
        metadata:
          generation: 1
          uid: uid-23
      BareMetalHost edge/edge-0.metal.example.com:
        metadata:
          labels: {infraenvs.agent-install.openshift.io: edge-0.metal.example.com, siteconfig.open-cluster-management.io/owned-by: edge_edge}
          annotations: {baremetalhost.metal3.io/detached: assisted-service-controller, baremetalhost.metal3.io/paused: assisted-service-controller, bmac.agent-install.openshift.io/hostname: edge-0.metal.example.com, bmac.agent-install.openshift.io/ignition-config-overrides: <text 11>, bmac.agent-install.openshift.io/role: master, siteconfig.open-cluster-management.io/sync-wave: '3'}
          finalizers: [bmac.agent-install.openshift.io/deprovision, baremetalhost.metal3.io]
          generation: 2
        spec:
          architecture: x86_64
          automatedCleaningMode: disabled
          bmc: {address: redfish-virtualmedia://203.0.113.10/redfish/v1/Systems/1, credentialsName: edge-bmc, disableCertificateVerification: true}
          bootMACAddress: '02:00:00:41:00:10'
          bootMode: UEFI
          customDeploy: {method: start_assisted_install}
          online: true
        status:
          conditions: {Ready: 'False Detached @2: ', AvailableForProvisioning: 'False NotAvailable @2: ', Healthy: 'Unknown Unknown @1: ', Manageable: 'True Manageable @2: ', Progressing: 'False Detached @2: ', Provisioned: 'True Provisioned @2: '}
          errorCount: 0
          errorMessage: ''
          hardwareProfile: unknown
          operationalStatus: detached
          poweredOn: true
          provisioning: {ID: 7aa4d2ec-881f-4625-877f-8385365f6d28, bootMode: UEFI, customDeploy: {method: start_assisted_install}, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioned}
          provisioningFailCount: 0
      ManifestWork edge/slipway-version:
        metadata:
          finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]
          generation: 1
          uid: uid-37
        status:
          conditions: {Applied: 'True AppliedManifestWorkComplete @1: Apply manifest work complete', Available: 'True ResourcesAvailable @1: All resources are available'}
          resourceStatus: {manifests: [{conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: rbac.authorization.k8s.io, kind: ClusterRole, name: slipway-version-work-agent, namespace: '', ordinal: 0, resource: clusterroles, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: config.openshift.io, kind: ClusterVersion, name: version, namespace: '', ordinal: 1, resource: clusterversions, version: v1}, statusFeedback: {values: [{fieldValue: {string: 4.20.8, type: String}, name: version}, {fieldValue: {string: Completed, type: String}, name: state}, {fieldValue: {string: '2026-01-01T00:00:00Z', type: String}, name: completionTime}, {fieldValue: {string: Cluster version is 4.20.8, type: String}, name: progress}, {fieldValue: {string: 'False', type: String}, name: failing}, {fieldValue: {string: 'True', type: String}, name: accepted}, {fieldValue: {string: Payload loaded, type: String}, name: refusal}, {fieldValue: {string: 'True', type: String}, name: available}, {fieldValue: {string: 'True', type: String}, name: retrieved}]}}]}
      Agent edge/d644be94-1c5b-460f-81db-222ca46b7ad4:
        apiVersion: agent-install.openshift.io/v1beta1
        metadata:
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/inventory: <text 6>, agent.agent-install.openshift.io/role: master, agent.agent-install.openshift.io/state: installed, agent.agent-install.openshift.io/validations-info: <text 10>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 3
          labels: {agent-install.openshift.io/bmh: edge-0.metal.example.com, agent-install.openshift.io/clusterdeployment-namespace: edge, infraenvs.agent-install.openshift.io: edge-0.metal.example.com, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: edge-0.metal.example.com, uid: uid-22}]
          uid: uid-30
        spec:
          approved: true
          clusterDeploymentName: {name: edge, namespace: edge}
          hostname: edge-0.metal.example.com
          ignitionConfigOverrides: <text 11>
          role: master
        status:
          bootstrap: true
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'True InstallationCompleted: The installation has completed: Done', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: installed, stateInfo: Done}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-41-00-10, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [10.41.0.16/24], ipV6Addresses: [], macAddress: '02:00:00:41:00:10', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: d644be94}}
          kind: Host
          progress: {currentStage: Done, installationPercentage: 100, progressStages: [Starting installation, Installing, Waiting for bootkube, Writing image to disk, Copying registry data to disk, Rebooting, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: master
      AgentClusterInstall edge/edge:
        apiVersion: extensions.hive.openshift.io/v1beta1
        metadata:
          annotations: {agent-install.openshift.io/install-config-overrides: '{"networking":{"networkType":"OVNKubernetes"}}', siteconfig.open-cluster-management.io/sync-wave: '1'}
          finalizers: [agentclusterinstall.agent-install.openshift.io/ai-deprovision]
          generation: 4
          labels: {siteconfig.open-cluster-management.io/owned-by: edge_edge}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: edge, uid: uid-17}]
          uid: uid-15
        spec:
          clusterDeploymentRef: {name: edge}
          clusterMetadata: {adminKubeconfigSecretRef: {name: edge-admin-kubeconfig}, adminPasswordSecretRef: {name: edge-admin-password}, clusterID: 41940ee8-ec99-43de-8766-174381b4921d, infraID: e2bd431b-05df-4f0d-88d1-14c6cfde0e92}
          imageSetRef: {name: lifecycle-edge}
          networking: {machineNetwork: [{cidr: 10.41.0.0/24}], userManagedNetworking: true}
          provisionRequirements: {controlPlaneAgents: 1}
          sshPublicKey: <text 1>
        status:
          apiVIP: 10.41.0.16
          apiVIPs: [10.41.0.16]
          conditions: {SpecSynced: 'True SyncOK: SyncOK', Validated: 'True ValidationsPassing: The cluster''s validations are passing', RequirementsMet: 'True ClusterAlreadyInstalling: The cluster requirements are met', Completed: 'True InstallationCompleted: The installation has completed: Cluster is installed', Failed: 'False InstallationNotFailed: The installation has not failed', Stopped: 'True InstallationCompleted: The installation has stopped because it completed successfully', LastInstallationPreparationFailed: "False There\_is\_no\_failing\_prior\_preparation\_attempt: "}
          debugInfo: {state: adding-hosts, stateInfo: Cluster is installed}
          ingressVIP: 10.41.0.16
          ingressVIPs: [10.41.0.16]
          machineNetwork: [{cidr: 10.41.0.0/24}]
          platformType: None
          progress: {totalPercentage: 100}
          userManagedNetworking: true
      ClusterDeployment edge/edge:
        apiVersion: hive.openshift.io/v1
        metadata:
          annotations: {siteconfig.open-cluster-management.io/sync-wave: '1'}
          finalizers: [hive.openshift.io/deprovision, clusterdeployments.agent-install.openshift.io/ai-deprovision]
          generation: 3
          labels: {siteconfig.open-cluster-management.io/owned-by: edge_edge}
          uid: uid-17
        spec:
          baseDomain: metal.example.com
          clusterInstallRef: {group: extensions.hive.openshift.io, kind: AgentClusterInstall, name: edge, version: v1beta1}
          clusterMetadata: {adminKubeconfigSecretRef: {name: edge-admin-kubeconfig}, adminPasswordSecretRef: {name: edge-admin-password}, clusterID: 41940ee8-ec99-43de-8766-174381b4921d, infraID: e2bd431b-05df-4f0d-88d1-14c6cfde0e92}
          clusterName: edge
          controlPlaneConfig: {servingCertificates: {}}
          installed: true
          platform: {agentBareMetal: {agentSelector: {matchLabels: {cluster-name: edge}}}}
          pullSecretRef: {name: edge-pull-secret}
        status:
          apiURL: https://api.edge.metal.example.com:6443
          conditions: {ClusterInstallRequirementsMet: 'True ClusterAlreadyInstalling: The cluster requirements are met', ClusterInstallCompleted: 'True InstallationCompleted: The installation has completed: Cluster is installed', ClusterInstallFailed: 'False InstallationNotFailed: The installation has not failed', ClusterInstallStopped: 'True InstallationCompleted: The installation has stopped because it completed successfully', Provisioned: 'True Provisioned: Cluster is provisioned', Ready: 'True Running: Cluster is running', Unreachable: 'False ClusterReachable: cluster is reachable'}
          installVersion: 4.20.8
          installedTimestamp: '2026-01-01T00:00:00Z'
          powerState: Running
          webConsoleURL: https://console-openshift-console.apps.edge.metal.example.com
      ConfigMap edge/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-33
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: edge, uid: uid-24}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      InfraEnv edge/edge-0.metal.example.com:
        apiVersion: agent-install.openshift.io/v1beta1
        metadata:
          annotations: {infraenv.agent-install.openshift.io/enable-ironic-agent: 'true', siteconfig.open-cluster-management.io/sync-wave: '1'}
          finalizers: [infraenv.agent-install.openshift.io/ai-deprovision]
          generation: 2
          labels: {siteconfig.open-cluster-management.io/owned-by: edge_edge}
          uid: uid-22
        spec:
          clusterRef: {name: edge, namespace: edge}
          cpuArchitecture: x86_64
          ipxeScriptType: DiscoveryImageAlways
          nmStateConfigLabelSelector: {matchLabels: {nmstate-label: edge-0.metal.example.com}}
          pullSecretRef: {name: edge-pull-secret}
          sshAuthorizedKey: <text 1>
        status:
          agentLabelSelector: {matchLabels: {infraenvs.agent-install.openshift.io: edge-0.metal.example.com}}
          conditions: {ImageCreated: 'True InfraEnvAvailable: InfraEnv is available: Image has been created'}
          createdTime: '2026-01-01T00:00:00Z'
          isoDownloadURL: <text 5>
      ManagedCluster edge:
        apiVersion: cluster.open-cluster-management.io/v1
        metadata:
          annotations: {open-cluster-management/created-via: assisted-installer, siteconfig.open-cluster-management.io/sync-wave: '2', slipway.dev/hub: central}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          labels: {cloud: BareMetal, cluster.open-cluster-management.io/clusterset: default, clusterID: a1cb100f-57e9-471c-8acf-269e7c26e463, example.com/team: platform, name: edge, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20', siteconfig.open-cluster-management.io/owned-by: edge_edge, slipway.dev/owner: edge, slipway.dev/owner-kind: cluster, vendor: OpenShift}
          uid: uid-24
        spec:
          hubAcceptsClient: true
        status:
          clusterClaims: [{name: id.openshift.io, value: a1cb100f-57e9-471c-8acf-269e7c26e463}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.edge.metal.example.com}, {name: controlplanetopology.openshift.io, value: HighlyAvailable}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      ManagedClusterInfo edge/edge:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-34
        status:
          cloudVendor: BareMetal
          clusterID: a1cb100f-57e9-471c-8acf-269e7c26e463
          consoleURL: https://console-openshift-console.apps.edge.metal.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: registry.example.com/ocp-release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: registry.example.com/ocp-release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Node edge-0.metal.example.com:
        apiVersion: v1
        metadata:
          uid: uid-32
        spec:
          taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]
        status:
          conditions: {Ready: 'True : '}
          addresses: [{type: InternalIP, address: 10.41.0.16}]
          daemonEndpoints: {kubeletEndpoint: {Port: 0}}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}
      PreprovisioningImage edge/edge-0.metal.example.com:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: edge-0.metal.example.com, siteconfig.open-cluster-management.io/owned-by: edge_edge, slipway.dev/touched-by-cluster: edge, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: edge-0.metal.example.com, uid: uid-16}]
          uid: uid-29
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 5>
      Secret edge/edge-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-31
          labels: {agent-install.openshift.io/watch: 'true', cluster.open-cluster-management.io/backup: 'true', hive.openshift.io/cluster-deployment-name: edge, hive.openshift.io/secret-type: kubeconfig}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: edge, uid: uid-17, blockOwnerDeletion: true}]
        data:
          kubeconfig: <secret 6>
        type: Opaque
      Secret edge/edge-admin-password:
        apiVersion: v1
        metadata:
          uid: uid-35
          labels: {hive.openshift.io/cluster-deployment-name: edge, hive.openshift.io/secret-type: kubeadmincreds}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: edge, uid: uid-17, blockOwnerDeletion: true}]
        data:
          password: <secret 7>
          username: <secret 8>
        type: Opaque
      Secret edge/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-36
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: edge, uid: uid-24}]
        data:
          99-master-ssh: <secret 9>
          99-worker-ssh: <secret 9>
          pull-secret: <secret 3>
        type: Opaque
    shown:
      edge: ready
      central: ready
  - name: it is upgraded
    edit:
      fleet/edge.yaml: |
        # A single node on bare metal, by the assisted installer.
        revision: main
        hub: central
        version: 4.20.9
        channel: stable-4.20
        valueFiles: [platforms/metal.yaml]
        install:
          siteconfig:
            machineNetwork: [10.41.0.0/24]
            nodes:
              edge-0.metal.example.com:
                bmcAddress: redfish-virtualmedia://203.0.113.10/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:41:00:10"
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-edge:
          data: {commit: 4247d599731b1d2b300434ba920efccc37b96b67, time: '1798704908', authorship: 396e75738ae4, digest: cc5e3fd6231a39c4, earlierDigests: 0a8653c6f85f1c3c, fingerprints: 80d0d5d833f3118e d644be941c5b60f1 ff54372b52f41349 d7098a9228428fa4}
      - ManifestWork edge/slipway-version:
          metadata: {annotations: {slipway.dev/upgrade-to: 4.20.9, slipway.dev/upgrade-started: '2026-01-01T00:00:00Z'}}
          spec: {workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20, desiredUpdate: {version: 4.20.9, image: '', force: false}}}, {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: worker}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version-update}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.9")].conditions[?(@.type=="Recommended")].message'}]}]}, {resourceIdentifier: {group: machineconfiguration.openshift.io, resource: machineconfigpools, name: worker}, updateStrategy: {type: CreateOnly}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: updated, path: '.status.conditions[?(@.type=="Updated")].status'}, {name: updatedAt, path: '.status.conditions[?(@.type=="Updated")].lastTransitionTime'}, {name: degraded, path: '.status.conditions[?(@.type=="Degraded")].status'}, {name: failure, path: '.status.conditions[?(@.type=="NodeDegraded")].message'}, {name: paused, path: .spec.paused}, {name: machines, path: .status.machineCount}, {name: updatedMachines, path: .status.updatedMachineCount}]}]}]}
      - ManifestWork edge/slipway-version:
          metadata: {annotations: {slipway.dev/workers-updated: '2026-01-01T00:00:00Z'}}
          spec: {workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.9")].conditions[?(@.type=="Recommended")].message'}]}]}]}
    operators:
      ManifestWork edge/slipway-version:
        metadata:
          generation: 3
        status:
          conditions: {Applied: 'True AppliedManifestWorkComplete @3: Apply manifest work complete', Available: 'True ResourcesAvailable @3: All resources are available'}
          resourceStatus: {manifests: [{conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: rbac.authorization.k8s.io, kind: ClusterRole, name: slipway-version-work-agent, namespace: '', ordinal: 0, resource: clusterroles, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: config.openshift.io, kind: ClusterVersion, name: version, namespace: '', ordinal: 1, resource: clusterversions, version: v1}, statusFeedback: {values: [{fieldValue: {string: 4.20.9, type: String}, name: version}, {fieldValue: {string: Completed, type: String}, name: state}, {fieldValue: {string: '2026-01-01T00:00:00Z', type: String}, name: completionTime}, {fieldValue: {string: Cluster version is 4.20.9, type: String}, name: progress}, {fieldValue: {string: 'False', type: String}, name: failing}, {fieldValue: {string: 'True', type: String}, name: accepted}, {fieldValue: {string: Payload loaded, type: String}, name: refusal}, {fieldValue: {string: 4.20.9, type: String}, name: requested}, {fieldValue: {string: 'True', type: String}, name: available}, {fieldValue: {string: 'True', type: String}, name: retrieved}]}}]}
      ConfigMap edge/stand-in-guest:
        data:
          state: <text 12>
      ManagedCluster edge:
        metadata:
          labels: {openshiftVersion: 4.20.9}
        status:
          clusterClaims: [{name: id.openshift.io, value: a1cb100f-57e9-471c-8acf-269e7c26e463}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.edge.metal.example.com}, {name: controlplanetopology.openshift.io, value: HighlyAvailable}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.9}]
      ManagedClusterInfo edge/edge:
        status:
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30], desired: {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}, desiredVersion: 4.20.9, version: 4.20.9, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}], versionHistory: [{image: registry.example.com/ocp-release:4.20.8-multi, state: Completed, version: 4.20.8}, {image: registry.example.com/ocp-release:4.20.9-multi, state: Completed, version: 4.20.9}]}}
    shown:
      edge: ready
      central: ready
  - name: it is reinstalled on a new board, at its new version
    edit:
      fleet/edge.yaml: |
        # A single node on bare metal, by the assisted installer.
        revision: main
        hub: central
        version: 4.20.9
        channel: stable-4.20
        valueFiles: [platforms/metal.yaml]
        install:
          siteconfig:
            machineNetwork: [10.41.0.0/24]
            nodes:
              edge-0.metal.example.com:
                bmcAddress: redfish-virtualmedia://203.0.113.90/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:41:00:99"
        reinstall: board-1
    harm: destroys
    command: apply --reinstall edge
    slipway:
      - ConfigMap slipway-system/record-cluster-edge:
          data: {commit: ddc0646fdc62f3d4dc1f7dc0fb6ffffc2f7f55df, time: '1798704918', authorship: 73a1e0603007, digest: e2ce09ec108b6c3b, earlierDigests: cc5e3fd6231a39c4 0a8653c6f85f1c3c, fingerprints: 80d0d5d833f3118e f053c47b51b398bb 0173b2ebc588cf61 5b095bb595cbf074}
      - ClusterImageSet lifecycle-edge:
          spec: {releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.9-x86_64}
      - Secret edge/edge-bmc:
          metadata: {labels: {slipway.dev/touched-by-cluster: edge}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"ownerReferences":0}}'}, ownerReferences: [{apiVersion: v1, kind: Namespace, name: edge, uid: uid-25}]}
      - ClusterInstance edge/edge:
          metadata: {annotations: {slipway.dev/reinstall-words: board-1}}
          spec: {nodes: [{bmcAddress: redfish-virtualmedia://203.0.113.90/redfish/v1/Systems/1, bootMACAddress: 02:00:00:41:00:99, hostName: edge-0.metal.example.com, bmcCredentialsName: {name: edge-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}], reinstall: {generation: board-1, preservationMode: All}}
      - BareMetalHost edge/edge-0.metal.example.com:
          metadata: {uid: uid-42}
    operators:
      Secret edge/edge-pull-secret:
        metadata:
          labels: {siteconfig.open-cluster-management.io/preserve.internal: cluster-instance-required-resource}
          annotations: {siteconfig.open-cluster-management.io/preserve.restored-at: '2026-01-01T00:00:00Z'}
      Secret edge/edge-bmc:
        metadata:
          labels: {siteconfig.open-cluster-management.io/preserve.internal: cluster-instance-required-resource}
          annotations: {siteconfig.open-cluster-management.io/preserve.restored-at: '2026-01-01T00:00:00Z'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: edge-0.metal.example.com, uid: uid-42}]
      ClusterImageSet lifecycle-edge:
        metadata:
          generation: 2
      ClusterInstance edge/edge:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 13>}
          generation: 2
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.90/redfish/v1/Systems/1, bmcCredentialsName: {name: edge-bmc}, bootMACAddress: 02:00:00:41:00:99, bootMode: UEFI, hostName: edge-0.metal.example.com, ironicInspect: '', role: master, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]
        status:
          manifestsRendered: [{apiGroup: cluster.open-cluster-management.io/v1, kind: ManagedCluster, lastAppliedTime: '2026-01-01T00:00:00Z', name: edge, status: rendered, syncWave: 2}, {apiGroup: agent.open-cluster-management.io/v1, kind: KlusterletAddonConfig, lastAppliedTime: '2026-01-01T00:00:00Z', name: edge, namespace: edge, status: suppressed, syncWave: 2}, {apiGroup: extensions.hive.openshift.io/v1beta1, kind: AgentClusterInstall, lastAppliedTime: '2026-01-01T00:00:00Z', name: edge, namespace: edge, status: rendered, syncWave: 1}, {apiGroup: hive.openshift.io/v1, kind: ClusterDeployment, lastAppliedTime: '2026-01-01T00:00:00Z', name: edge, namespace: edge, status: rendered, syncWave: 1}, {apiGroup: agent-install.openshift.io/v1beta1, kind: InfraEnv, lastAppliedTime: '2026-01-01T00:00:00Z', name: edge-0.metal.example.com, namespace: edge, status: rendered, syncWave: 1}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: edge-0.metal.example.com, namespace: edge, status: rendered, syncWave: 3}]
          observedGeneration: 2
          reinstall: {conditions: {ReinstallRequestProcessed: 'True Completed: The reinstall process completed successfully and the cluster is ready to be reprovisioned.', ReinstallRequestValidated: 'True Completed: Valid reinstall request', ReinstallPreservationDataBackedup: 'False DataUnavailable: No resources were found to be preserved in the ClusterInstance namespace with the preservation data label', ReinstallClusterIdentityDataDetected: 'False DataUnavailable: No cluster identity resources were detected for preservation', ReinstallRenderedManifestsDeleted: 'True Completed: Successfully deleted rendered manifests', ReinstallPreservationDataRestored: 'False DataUnavailable: No restored resources found', ReinstallClusterReimported: 'True Completed: ManagedCluster is healthy and fully imported'}, observedGeneration: board-1, requestEndTime: '2026-01-01T00:00:00Z', requestStartTime: '2026-01-01T00:00:00Z'}
      BareMetalHost edge/edge-0.metal.example.com:
        metadata:
          finalizers: [baremetalhost.metal3.io, bmac.agent-install.openshift.io/deprovision]
        spec:
          bmc: {address: redfish-virtualmedia://203.0.113.90/redfish/v1/Systems/1}
          bootMACAddress: 02:00:00:41:00:99
        status:
          provisioning: {ID: 5f6af37d-bb02-4bdd-a83f-0f65d8c097c0}
      Agent edge/d644be94-1c5b-460f-81db-222ca46b7ad4: null
      AgentClusterInstall edge/edge:
        metadata:
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: edge, uid: uid-40}]
          uid: uid-41
        spec:
          clusterMetadata: {infraID: c5321852-9974-4c5d-bd4b-9d2eaf5325b2}
        status:
          apiVIP: 10.41.0.153
          apiVIPs: [10.41.0.153]
          ingressVIP: 10.41.0.153
          ingressVIPs: [10.41.0.153]
      ClusterDeployment edge/edge:
        metadata:
          uid: uid-40
        spec:
          clusterMetadata: {infraID: c5321852-9974-4c5d-bd4b-9d2eaf5325b2}
        status:
          installVersion: 4.20.9
      InfraEnv edge/edge-0.metal.example.com:
        metadata:
          uid: uid-43
        status:
          isoDownloadURL: <text 14>
      Node edge-0.metal.example.com:
        status:
          addresses: [{type: InternalIP, address: 10.41.0.153}]
      PreprovisioningImage edge/edge-0.metal.example.com:
        metadata:
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: edge-0.metal.example.com, uid: uid-42}]
          uid: uid-44
        status:
          imageUrl: <text 14>
      Secret edge/edge-admin-kubeconfig:
        metadata:
          uid: uid-46
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: edge, uid: uid-40, blockOwnerDeletion: true}]
      Secret edge/edge-admin-password:
        metadata:
          uid: uid-47
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: edge, uid: uid-40, blockOwnerDeletion: true}]
      Agent edge/f053c47b-51b3-498b-8b56-2d861877bd7a:
        apiVersion: agent-install.openshift.io/v1beta1
        metadata:
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/inventory: <text 15>, agent.agent-install.openshift.io/role: master, agent.agent-install.openshift.io/state: installed, agent.agent-install.openshift.io/validations-info: <text 19>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 3
          labels: {agent-install.openshift.io/bmh: edge-0.metal.example.com, agent-install.openshift.io/clusterdeployment-namespace: edge, infraenvs.agent-install.openshift.io: edge-0.metal.example.com, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: edge-0.metal.example.com, uid: uid-43}]
          uid: uid-45
        spec:
          approved: true
          clusterDeploymentName: {name: edge, namespace: edge}
          hostname: edge-0.metal.example.com
          ignitionConfigOverrides: <text 11>
          role: master
        status:
          bootstrap: true
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'True InstallationCompleted: The installation has completed: Done', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: installed, stateInfo: Done}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-41-00-99, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [10.41.0.153/24], ipV6Addresses: [], macAddress: 02:00:00:41:00:99, mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: f053c47b}}
          kind: Host
          progress: {currentStage: Done, installationPercentage: 100, progressStages: [Starting installation, Installing, Waiting for bootkube, Writing image to disk, Copying registry data to disk, Rebooting, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: master
    shown:
      edge: ready
      central: ready
  - name: and again on the same board
    edit:
      fleet/edge.yaml: |
        # A single node on bare metal, by the assisted installer.
        revision: main
        hub: central
        version: 4.20.9
        channel: stable-4.20
        valueFiles: [platforms/metal.yaml]
        install:
          siteconfig:
            machineNetwork: [10.41.0.0/24]
            nodes:
              edge-0.metal.example.com:
                bmcAddress: redfish-virtualmedia://203.0.113.90/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:41:00:99"
        reinstall: again
    harm: destroys
    command: apply --reinstall edge
    slipway:
      - ConfigMap slipway-system/record-cluster-edge:
          data: {commit: 8707018420ba97276d7fed660419364b77781cdb, time: '1798705024', authorship: d86e3d404612, digest: 9c55ac8c0157e15b, earlierDigests: e2ce09ec108b6c3b cc5e3fd6231a39c4 0a8653c6f85f1c3c, fingerprints: 80d0d5d833f3118e f053c47b51b398bb 5b4b4a671cb6b429 3568a84b3b3bd7a3, servers: 02:00:00:41:00:99}
      - Secret edge/edge-bmc:
          metadata: {ownerReferences: [{apiVersion: v1, kind: Namespace, name: edge, uid: uid-25}]}
      - ClusterInstance edge/edge:
          metadata: {annotations: {slipway.dev/reinstall-words: board-1 again}}
          spec: {nodes: [{bmcAddress: redfish-virtualmedia://203.0.113.90/redfish/v1/Systems/1, bootMACAddress: 02:00:00:41:00:99, hostName: edge-0.metal.example.com, bmcCredentialsName: {name: edge-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}], reinstall: {generation: again}}
      - BareMetalHost edge/edge-0.metal.example.com:
          metadata: {uid: uid-53}
    operators:
      Secret edge/edge-bmc:
        metadata:
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: edge-0.metal.example.com, uid: uid-53}]
      ClusterInstance edge/edge:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 20>}
          generation: 3
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.90/redfish/v1/Systems/1, bmcCredentialsName: {name: edge-bmc}, bootMACAddress: 02:00:00:41:00:99, bootMode: UEFI, hostName: edge-0.metal.example.com, ironicInspect: '', role: master, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]
        status:
          observedGeneration: 3
          reinstall: {conditions: {ReinstallClusterReimported: 'False InProgress: Cluster unhealthy, waiting for auto-recovery (300s remaining)'}, observedGeneration: again}
      BareMetalHost edge/edge-0.metal.example.com:
        metadata:
          finalizers: [bmac.agent-install.openshift.io/deprovision, baremetalhost.metal3.io]
        status:
          poweredOn: false
          provisioning: {ID: f28ea901-5319-472c-8ef3-e24f297df42d}
      AgentClusterInstall edge/edge:
        metadata:
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: edge, uid: uid-51}]
          uid: uid-50
        spec:
          clusterMetadata: {infraID: 4c897cf4-be49-4556-a9fa-a02e757397e7}
      ClusterDeployment edge/edge:
        metadata:
          uid: uid-51
        spec:
          clusterMetadata: {infraID: 4c897cf4-be49-4556-a9fa-a02e757397e7}
      InfraEnv edge/edge-0.metal.example.com:
        metadata:
          uid: uid-52
        status:
          isoDownloadURL: <text 21>
      PreprovisioningImage edge/edge-0.metal.example.com:
        metadata:
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: edge-0.metal.example.com, uid: uid-53}]
          uid: uid-54
        status:
          imageUrl: <text 21>
      Secret edge/edge-admin-kubeconfig:
        metadata:
          uid: uid-56
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: edge, uid: uid-51, blockOwnerDeletion: true}]
      Secret edge/edge-admin-password:
        metadata:
          uid: uid-57
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: edge, uid: uid-51, blockOwnerDeletion: true}]
      Agent edge/f053c47b-51b3-498b-8b56-2d861877bd7a:
        metadata:
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: edge-0.metal.example.com, uid: uid-52}]
          uid: uid-55
    shown:
      edge: ready
      central: ready
