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
        stand-in.slipway.dev/sandbox: 3d1ce36e-01ac-4b72-93bf-e367f466a0fe
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace local-cluster:
    apiVersion: v1
    metadata:
      uid: uid-6
      labels:
        cluster.open-cluster-management.io/managedCluster: local-cluster
        kubernetes.io/metadata.name: local-cluster
      annotations:
        stand-in.slipway.dev/had-cluster: 90e0be0e-ce53-40c9-9515-4df380857f7f
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace metallb-system:
    apiVersion: v1
    metadata:
      uid: uid-7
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
      uid: uid-8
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
      uid: uid-9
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
  Secret credentials/bmc:
    apiVersion: v1
    metadata:
      uid: uid-12
      labels:
        cluster.open-cluster-management.io/backup: slipway
    data:
      password: <secret 1>
      username: <secret 2>
    type: Opaque
  Secret credentials/metal:
    apiVersion: v1
    metadata:
      uid: uid-13
    data:
      pullSecret: <secret 3>
      ssh-publickey: <secret 4>
    type: Opaque
steps:
  - name: a single node and a worker are built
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
      fleet/core.yaml: |
        # Three control-plane nodes and a worker on bare metal.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        valueFiles: [platforms/metal.yaml]
        install:
          siteconfig:
            machineNetwork: [10.43.0.0/24]
            nodes:
              core-0.metal.example.com:
                role: master
                bmcAddress: redfish-virtualmedia://203.0.113.20/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:43:00:10"
              core-3.metal.example.com:
                role: worker
                bmcAddress: redfish-virtualmedia://203.0.113.23/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:43:00:13"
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
      - ConfigMap slipway-system/record-cluster-core:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: core}}
          data: {stage: building, repository: '', folder: 03e7c7d0e202, firstCommit: 89865c9d5569b7622bfccafebcfdc66cf91bb72c, commit: ff2887d10b37b8729b9905118073b47c2f4ac913, time: '1798704550', authorship: 973037bd5cf3, sideBranch: '', uncommitted: '', digest: c08943ec41025fbf, earlierDigests: '', edits: '', fingerprints: edb9a0f85dc83f10 752e533061f5d5c7 57464e43fc81f8fa c9525647d187b4cc 00e28258d18d46a5, servers: '', spentComments: ''}
      - Namespace core:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: core, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - Secret core/core-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: core, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - Secret core/core-bmc:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: core, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {username: <secret 2>, password: <secret 1>}
      - ClusterImageSet lifecycle-core:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: core, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-x86_64}
      - ClusterInstance core/core:
          apiVersion: siteconfig.open-cluster-management.io/v1alpha1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: core, slipway.dev/owner-kind: cluster}}
          spec: {clusterType: SNO, machineNetwork: [{cidr: 10.43.0.0/24}], clusterName: core, baseDomain: metal.example.com, templateRefs: [{name: ai-cluster-templates-v1, namespace: open-cluster-management}], clusterImageSetNameRef: lifecycle-core, pullSecretRef: {name: core-pull-secret}, sshPublicKey: <text 2>, extraLabels: {ManagedCluster: {example.com/team: platform, slipway.dev/owner: core, slipway.dev/owner-kind: cluster}}, extraAnnotations: {ManagedCluster: {slipway.dev/hub: central}}, suppressedManifests: [KlusterletAddonConfig], nodes: [{role: master, bmcAddress: redfish-virtualmedia://203.0.113.20/redfish/v1/Systems/1, bootMACAddress: '02:00:00:43:00:10', hostName: core-0.metal.example.com, bmcCredentialsName: {name: core-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]}
      - KlusterletAddonConfig core/core:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: core, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - ConfigMap slipway-system/record-cluster-core:
          metadata: {uid: uid-20}
          data: {stage: built, servers: '02:00:00:43:00:10'}
      - BareMetalHost core/core-0.metal.example.com:
          apiVersion: metal3.io/v1alpha1
          metadata: {labels: {cluster.open-cluster-management.io/backup: cluster-activation, slipway.dev/touched-by-cluster: core}, annotations: {velero.io/restore-status: 'true', slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"velero.io/restore-status":0},"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, uid: uid-15}
      - ClusterInstance core/core:
          metadata: {uid: uid-18}
          spec: {nodes: [{role: master, bmcAddress: redfish-virtualmedia://203.0.113.20/redfish/v1/Systems/1, bootMACAddress: '02:00:00:43:00:10', hostName: core-0.metal.example.com, bmcCredentialsName: {name: core-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {role: worker, bmcAddress: redfish-virtualmedia://203.0.113.23/redfish/v1/Systems/1, bootMACAddress: '02:00:00:43:00:13', hostName: core-3.metal.example.com, bmcCredentialsName: {name: core-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]}
      - ManifestWork core/slipway-version:
          apiVersion: work.open-cluster-management.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: core, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {deleteOption: {propagationPolicy: Orphan}, workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.8")].conditions[?(@.type=="Recommended")].message'}]}]}]}
      - BareMetalHost core/core-3.metal.example.com:
          apiVersion: metal3.io/v1alpha1
          metadata: {labels: {cluster.open-cluster-management.io/backup: cluster-activation, slipway.dev/touched-by-cluster: core}, annotations: {velero.io/restore-status: 'true', slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"velero.io/restore-status":0},"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, uid: uid-32}
    operators:
      Namespace slipway-system:
        metadata:
          uid: uid-25
          labels: {kubernetes.io/metadata.name: slipway-system}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      ConfigMap slipway-system/hub:
        metadata:
          uid: uid-19
      ConfigMap slipway-system/record-cluster-core:
        metadata:
          labels: {slipway.dev/owner: null}
      Namespace core:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: core, kubernetes.io/metadata.name: core}
          annotations: {stand-in.slipway.dev/had-cluster: 32176d7e-46e0-4f6a-a12e-a93a16e71e12}
          uid: uid-24
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret core/core-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-27
      Secret core/core-bmc:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-26
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: core-0.metal.example.com, uid: uid-15}, {apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: core-3.metal.example.com, uid: uid-32}]
          finalizers: [baremetalhost.metal3.io/secret]
      ClusterImageSet lifecycle-core:
        metadata:
          generation: 1
          uid: uid-17
      ClusterInstance core/core:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 11>, velero.io/restore-status: 'true'}
          finalizers: [clusterinstance.siteconfig.open-cluster-management.io/finalizer]
          generation: 2
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.20/redfish/v1/Systems/1, bmcCredentialsName: {name: core-bmc}, bootMACAddress: '02:00:00:43:00:10', bootMode: UEFI, hostName: core-0.metal.example.com, ironicInspect: '', role: master, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.23/redfish/v1/Systems/1, bmcCredentialsName: {name: core-bmc}, bootMACAddress: '02:00:00:43:00:13', bootMode: UEFI, hostName: core-3.metal.example.com, ironicInspect: '', role: worker, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]
          cpuArchitecture: x86_64
          cpuPartitioningMode: None
          holdInstallation: false
          networkType: OVNKubernetes
        status:
          clusterDeploymentRef: {name: core}
          conditions: {ClusterInstanceValidated: 'True Completed: Validation succeeded', RenderedTemplates: 'True Completed: Rendered templates successfully', RenderedTemplatesValidated: 'True Completed: Rendered templates validation succeeded', RenderedTemplatesApplied: 'True Completed: Applied site config manifests', Provisioned: 'True Completed: Provisioning completed'}
          deploymentConditions: [{lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: The cluster requirements are met, reason: ClusterAlreadyInstalling, status: 'True', type: ClusterInstallRequirementsMet}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: 'The installation has completed: Cluster is installed', reason: InstallationCompleted, status: 'True', type: ClusterInstallCompleted}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: The installation has not failed, reason: InstallationNotFailed, status: 'False', type: ClusterInstallFailed}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: The installation has stopped because it completed successfully, reason: InstallationCompleted, status: 'True', type: ClusterInstallStopped}]
          manifestsRendered: [{apiGroup: agent.open-cluster-management.io/v1, kind: KlusterletAddonConfig, lastAppliedTime: '2026-01-01T00:00:00Z', name: core, namespace: core, status: suppressed, syncWave: 2}, {apiGroup: extensions.hive.openshift.io/v1beta1, kind: AgentClusterInstall, lastAppliedTime: '2026-01-01T00:00:00Z', name: core, namespace: core, status: rendered, syncWave: 1}, {apiGroup: hive.openshift.io/v1, kind: ClusterDeployment, lastAppliedTime: '2026-01-01T00:00:00Z', name: core, namespace: core, status: rendered, syncWave: 1}, {apiGroup: agent-install.openshift.io/v1beta1, kind: InfraEnv, lastAppliedTime: '2026-01-01T00:00:00Z', name: core-0.metal.example.com, namespace: core, status: rendered, syncWave: 1}, {apiGroup: cluster.open-cluster-management.io/v1, kind: ManagedCluster, lastAppliedTime: '2026-01-01T00:00:00Z', name: core, status: rendered, syncWave: 2}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: core-0.metal.example.com, namespace: core, status: rendered, syncWave: 3}, {apiGroup: agent-install.openshift.io/v1beta1, kind: InfraEnv, lastAppliedTime: '2026-01-01T00:00:00Z', name: core-3.metal.example.com, namespace: core, status: rendered, syncWave: 1}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: core-3.metal.example.com, namespace: core, status: rendered, syncWave: 3}]
          observedGeneration: 2
      KlusterletAddonConfig core/core:
        metadata:
          generation: 1
          uid: uid-22
      BareMetalHost core/core-0.metal.example.com:
        metadata:
          labels: {infraenvs.agent-install.openshift.io: core-0.metal.example.com, siteconfig.open-cluster-management.io/owned-by: core_core}
          annotations: {baremetalhost.metal3.io/detached: assisted-service-controller, baremetalhost.metal3.io/paused: assisted-service-controller, bmac.agent-install.openshift.io/hostname: core-0.metal.example.com, bmac.agent-install.openshift.io/ignition-config-overrides: <text 10>, bmac.agent-install.openshift.io/role: master, inspect.metal3.io: '', siteconfig.open-cluster-management.io/sync-wave: '3'}
          finalizers: [bmac.agent-install.openshift.io/deprovision, baremetalhost.metal3.io]
          generation: 2
        spec:
          architecture: x86_64
          automatedCleaningMode: disabled
          bmc: {address: redfish-virtualmedia://203.0.113.20/redfish/v1/Systems/1, credentialsName: core-bmc, disableCertificateVerification: true}
          bootMACAddress: '02:00:00:43:00:10'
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
          provisioning: {ID: 8ea65da0-3bfe-4d0d-afa3-580d5a17e053, bootMode: UEFI, customDeploy: {method: start_assisted_install}, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioned}
          provisioningFailCount: 0
      ManifestWork core/slipway-version:
        metadata:
          finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]
          generation: 1
          uid: uid-36
        status:
          conditions: {Applied: 'True AppliedManifestWorkComplete @1: Apply manifest work complete', Available: 'True ResourcesAvailable @1: All resources are available'}
          resourceStatus: {manifests: [{conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: rbac.authorization.k8s.io, kind: ClusterRole, name: slipway-version-work-agent, namespace: '', ordinal: 0, resource: clusterroles, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: config.openshift.io, kind: ClusterVersion, name: version, namespace: '', ordinal: 1, resource: clusterversions, version: v1}, statusFeedback: {values: [{fieldValue: {string: 4.20.8, type: String}, name: version}, {fieldValue: {string: Completed, type: String}, name: state}, {fieldValue: {string: '2026-01-01T00:00:00Z', type: String}, name: completionTime}, {fieldValue: {string: Cluster version is 4.20.8, type: String}, name: progress}, {fieldValue: {string: 'False', type: String}, name: failing}, {fieldValue: {string: 'True', type: String}, name: accepted}, {fieldValue: {string: Payload loaded, type: String}, name: refusal}, {fieldValue: {string: 'True', type: String}, name: available}, {fieldValue: {string: 'True', type: String}, name: retrieved}]}}]}
      BareMetalHost core/core-3.metal.example.com:
        metadata:
          labels: {infraenvs.agent-install.openshift.io: core-3.metal.example.com, siteconfig.open-cluster-management.io/owned-by: core_core}
          annotations: {baremetalhost.metal3.io/detached: assisted-service-controller, baremetalhost.metal3.io/paused: assisted-service-controller, bmac.agent-install.openshift.io/hostname: core-3.metal.example.com, bmac.agent-install.openshift.io/ignition-config-overrides: <text 10>, bmac.agent-install.openshift.io/role: worker, siteconfig.open-cluster-management.io/sync-wave: '3'}
          finalizers: [baremetalhost.metal3.io, bmac.agent-install.openshift.io/deprovision]
          generation: 2
        spec:
          architecture: x86_64
          automatedCleaningMode: disabled
          bmc: {address: redfish-virtualmedia://203.0.113.23/redfish/v1/Systems/1, credentialsName: core-bmc, disableCertificateVerification: true}
          bootMACAddress: '02:00:00:43:00:13'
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
          provisioning: {ID: c86b88cf-cbc4-4c88-950c-5530afc267d2, bootMode: UEFI, customDeploy: {method: start_assisted_install}, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioned}
          provisioningFailCount: 0
      Agent core/57464e43-fc81-4f8f-8a38-b1196e9a2803:
        apiVersion: agent-install.openshift.io/v1beta1
        metadata:
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/inventory: <text 14>, agent.agent-install.openshift.io/role: worker, agent.agent-install.openshift.io/state: added-to-existing-cluster, agent.agent-install.openshift.io/validations-info: <text 18>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 3
          labels: {agent-install.openshift.io/bmh: core-3.metal.example.com, agent-install.openshift.io/clusterdeployment-namespace: core, infraenvs.agent-install.openshift.io: core-3.metal.example.com, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: core-3.metal.example.com, uid: uid-34}]
          uid: uid-40
        spec:
          approved: true
          clusterDeploymentName: {name: core, namespace: core}
          hostname: core-3.metal.example.com
          ignitionConfigOverrides: <text 10>
          role: worker
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'True InstallationCompleted: The installation has completed: Done', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          csrStatus: {approvedCSRs: [{approvedAt: '2026-01-01T00:00:00Z', name: played-pzbbk, type: client}, {approvedAt: '2026-01-01T00:00:00Z', name: played-79bdx, type: serving}], lastApprovalAttempt: '2026-01-01T00:00:00Z'}
          debugInfo: {state: added-to-existing-cluster, stateInfo: Done}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-43-00-13, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [10.43.0.19/24], ipV6Addresses: [], macAddress: '02:00:00:43:00:13', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: '57464e43'}}
          kind: AddToExistingClusterHost
          progress: {currentStage: Done, installationPercentage: 100, progressStages: [Starting installation, Installing, Writing image to disk, Waiting for control plane, Rebooting, Waiting for ignition, Configuring, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: worker
      Agent core/752e5330-61f5-4d5c-870d-1bea54f1f426:
        apiVersion: agent-install.openshift.io/v1beta1
        metadata:
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/inventory: <text 5>, agent.agent-install.openshift.io/role: master, agent.agent-install.openshift.io/state: installed, agent.agent-install.openshift.io/validations-info: <text 9>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 3
          labels: {agent-install.openshift.io/bmh: core-0.metal.example.com, agent-install.openshift.io/clusterdeployment-namespace: core, infraenvs.agent-install.openshift.io: core-0.metal.example.com, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: core-0.metal.example.com, uid: uid-21}]
          uid: uid-29
        spec:
          approved: true
          clusterDeploymentName: {name: core, namespace: core}
          hostname: core-0.metal.example.com
          ignitionConfigOverrides: <text 10>
          role: master
        status:
          bootstrap: true
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'True InstallationCompleted: The installation has completed: Done', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: installed, stateInfo: Done}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-43-00-10, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [10.43.0.16/24], ipV6Addresses: [], macAddress: '02:00:00:43:00:10', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: '752e5330'}}
          kind: Host
          progress: {currentStage: Done, installationPercentage: 100, progressStages: [Starting installation, Installing, Waiting for bootkube, Writing image to disk, Copying registry data to disk, Rebooting, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: master
      AgentClusterInstall core/core:
        apiVersion: extensions.hive.openshift.io/v1beta1
        metadata:
          annotations: {agent-install.openshift.io/install-config-overrides: '{"networking":{"networkType":"OVNKubernetes"}}', siteconfig.open-cluster-management.io/sync-wave: '1'}
          finalizers: [agentclusterinstall.agent-install.openshift.io/ai-deprovision]
          generation: 5
          labels: {siteconfig.open-cluster-management.io/owned-by: core_core}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: core, uid: uid-16}]
          uid: uid-14
        spec:
          clusterDeploymentRef: {name: core}
          clusterMetadata: {adminKubeconfigSecretRef: {name: core-admin-kubeconfig}, adminPasswordSecretRef: {name: core-admin-password}, clusterID: 41940ee8-ec99-43de-8766-174381b4921d, infraID: c5d1f31b-2c0c-4d67-abe0-b82a2f5db3bf}
          holdInstallation: false
          imageSetRef: {name: lifecycle-core}
          networking: {machineNetwork: [{cidr: 10.43.0.0/24}], userManagedNetworking: true}
          provisionRequirements: {arbiterAgents: 0, controlPlaneAgents: 1, workerAgents: 0}
          sshPublicKey: <text 1>
        status:
          apiVIP: 10.43.0.16
          apiVIPs: [10.43.0.16]
          conditions: {SpecSynced: 'True SyncOK: SyncOK', Validated: 'True ValidationsPassing: The cluster''s validations are passing', RequirementsMet: 'True ClusterAlreadyInstalling: The cluster requirements are met', Completed: 'True InstallationCompleted: The installation has completed: Cluster is installed', Failed: 'False InstallationNotFailed: The installation has not failed', Stopped: 'True InstallationCompleted: The installation has stopped because it completed successfully', LastInstallationPreparationFailed: "False There\_is\_no\_failing\_prior\_preparation\_attempt: "}
          debugInfo: {state: adding-hosts, stateInfo: Cluster is installed}
          ingressVIP: 10.43.0.16
          ingressVIPs: [10.43.0.16]
          machineNetwork: [{cidr: 10.43.0.0/24}]
          platformType: None
          progress: {totalPercentage: 100}
          userManagedNetworking: true
      ClusterDeployment core/core:
        apiVersion: hive.openshift.io/v1
        metadata:
          annotations: {siteconfig.open-cluster-management.io/sync-wave: '1'}
          finalizers: [hive.openshift.io/deprovision, clusterdeployments.agent-install.openshift.io/ai-deprovision]
          generation: 3
          labels: {siteconfig.open-cluster-management.io/owned-by: core_core}
          uid: uid-16
        spec:
          baseDomain: metal.example.com
          clusterInstallRef: {group: extensions.hive.openshift.io, kind: AgentClusterInstall, name: core, version: v1beta1}
          clusterMetadata: {adminKubeconfigSecretRef: {name: core-admin-kubeconfig}, adminPasswordSecretRef: {name: core-admin-password}, clusterID: 41940ee8-ec99-43de-8766-174381b4921d, infraID: c5d1f31b-2c0c-4d67-abe0-b82a2f5db3bf}
          clusterName: core
          controlPlaneConfig: {servingCertificates: {}}
          installed: true
          platform: {agentBareMetal: {agentSelector: {matchLabels: {cluster-name: core}}}}
          pullSecretRef: {name: core-pull-secret}
        status:
          apiURL: https://api.core.metal.example.com:6443
          conditions: {ClusterInstallRequirementsMet: 'True ClusterAlreadyInstalling: The cluster requirements are met', ClusterInstallCompleted: 'True InstallationCompleted: The installation has completed: Cluster is installed', ClusterInstallFailed: 'False InstallationNotFailed: The installation has not failed', ClusterInstallStopped: 'True InstallationCompleted: The installation has stopped because it completed successfully', Provisioned: 'True Provisioned: Cluster is provisioned', Ready: 'True Running: Cluster is running', Unreachable: 'False ClusterReachable: cluster is reachable'}
          installVersion: 4.20.8
          installedTimestamp: '2026-01-01T00:00:00Z'
          powerState: Running
          webConsoleURL: https://console-openshift-console.apps.core.metal.example.com
      ConfigMap core/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-33
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: core, uid: uid-23}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      InfraEnv core/core-0.metal.example.com:
        apiVersion: agent-install.openshift.io/v1beta1
        metadata:
          annotations: {infraenv.agent-install.openshift.io/enable-ironic-agent: 'true', siteconfig.open-cluster-management.io/sync-wave: '1'}
          finalizers: [infraenv.agent-install.openshift.io/ai-deprovision]
          generation: 3
          labels: {siteconfig.open-cluster-management.io/owned-by: core_core}
          uid: uid-21
        spec:
          clusterRef: {name: core, namespace: core}
          cpuArchitecture: x86_64
          ignitionConfigOverride: ''
          ipxeScriptType: DiscoveryImageAlways
          nmStateConfigLabelSelector: {matchLabels: {nmstate-label: core-0.metal.example.com}}
          pullSecretRef: {name: core-pull-secret}
          sshAuthorizedKey: <text 1>
        status:
          agentLabelSelector: {matchLabels: {infraenvs.agent-install.openshift.io: core-0.metal.example.com}}
          conditions: {ImageCreated: 'True InfraEnvAvailable: InfraEnv is available: Image has been created'}
          createdTime: '2026-01-01T00:00:00Z'
          isoDownloadURL: <text 4>
      InfraEnv core/core-3.metal.example.com:
        apiVersion: agent-install.openshift.io/v1beta1
        metadata:
          annotations: {infraenv.agent-install.openshift.io/enable-ironic-agent: 'true', siteconfig.open-cluster-management.io/sync-wave: '1'}
          finalizers: [infraenv.agent-install.openshift.io/ai-deprovision]
          generation: 2
          labels: {siteconfig.open-cluster-management.io/owned-by: core_core}
          uid: uid-34
        spec:
          clusterRef: {name: core, namespace: core}
          cpuArchitecture: x86_64
          ipxeScriptType: DiscoveryImageAlways
          nmStateConfigLabelSelector: {matchLabels: {nmstate-label: core-3.metal.example.com}}
          pullSecretRef: {name: core-pull-secret}
          sshAuthorizedKey: <text 1>
        status:
          agentLabelSelector: {matchLabels: {infraenvs.agent-install.openshift.io: core-3.metal.example.com}}
          conditions: {ImageCreated: 'True InfraEnvAvailable: InfraEnv is available: Image has been created'}
          createdTime: '2026-01-01T00:00:00Z'
          isoDownloadURL: <text 13>
      ManagedCluster core:
        apiVersion: cluster.open-cluster-management.io/v1
        metadata:
          annotations: {open-cluster-management/created-via: assisted-installer, siteconfig.open-cluster-management.io/sync-wave: '2', slipway.dev/hub: central}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          labels: {cloud: BareMetal, cluster.open-cluster-management.io/clusterset: default, clusterID: 0d45f5fd-462b-48c7-80bf-fb10021ac1bc, example.com/team: platform, name: core, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20', siteconfig.open-cluster-management.io/owned-by: core_core, slipway.dev/owner: core, slipway.dev/owner-kind: cluster, vendor: OpenShift}
          uid: uid-23
        spec:
          hubAcceptsClient: true
        status:
          clusterClaims: [{name: id.openshift.io, value: 0d45f5fd-462b-48c7-80bf-fb10021ac1bc}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.core.metal.example.com}, {name: controlplanetopology.openshift.io, value: HighlyAvailable}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      ManagedClusterInfo core/core:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-35
        status:
          cloudVendor: BareMetal
          clusterID: 0d45f5fd-462b-48c7-80bf-fb10021ac1bc
          consoleURL: https://console-openshift-console.apps.core.metal.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: registry.example.com/ocp-release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: registry.example.com/ocp-release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Node core-0.metal.example.com:
        apiVersion: v1
        metadata:
          uid: uid-31
        spec:
          taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]
        status:
          conditions: {Ready: 'True : '}
          addresses: [{type: InternalIP, address: 10.43.0.16}]
          daemonEndpoints: {kubeletEndpoint: {Port: 0}}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}
      Node core-3.metal.example.com:
        apiVersion: v1
        metadata:
          uid: uid-41
        spec:
          taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]
        status:
          conditions: {Ready: 'True : '}
          addresses: [{type: InternalIP, address: 10.43.0.19}]
          daemonEndpoints: {kubeletEndpoint: {Port: 0}}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}
      PreprovisioningImage core/core-0.metal.example.com:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: core-0.metal.example.com, siteconfig.open-cluster-management.io/owned-by: core_core, slipway.dev/touched-by-cluster: core, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: core-0.metal.example.com, uid: uid-15}]
          uid: uid-28
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 4>
      PreprovisioningImage core/core-3.metal.example.com:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: core-3.metal.example.com, siteconfig.open-cluster-management.io/owned-by: core_core, slipway.dev/touched-by-cluster: core, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: core-3.metal.example.com, uid: uid-32}]
          uid: uid-37
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 13>
      Secret core/core-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-30
          labels: {agent-install.openshift.io/watch: 'true', cluster.open-cluster-management.io/backup: 'true', hive.openshift.io/cluster-deployment-name: core, hive.openshift.io/secret-type: kubeconfig}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: core, uid: uid-16, blockOwnerDeletion: true}]
        data:
          kubeconfig: <secret 6>
        type: Opaque
      Secret core/core-admin-password:
        apiVersion: v1
        metadata:
          uid: uid-38
          labels: {hive.openshift.io/cluster-deployment-name: core, hive.openshift.io/secret-type: kubeadmincreds}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: core, uid: uid-16, blockOwnerDeletion: true}]
        data:
          password: <secret 7>
          username: <secret 8>
        type: Opaque
      Secret core/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-39
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: core, uid: uid-23}]
        data:
          99-master-ssh: <secret 9>
          99-worker-ssh: <secret 9>
          pull-secret: <secret 3>
        type: Opaque
    shown:
      core: ready
      central: ready
  - name: the worker's BMC dies, and it is left alone when its replacement fails
    edit:
      fleet/core.yaml: |
        # Three control-plane nodes and a worker on bare metal.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        valueFiles: [platforms/metal.yaml]
        install:
          siteconfig:
            machineNetwork: [10.43.0.0/24]
            nodes:
              core-0.metal.example.com:
                role: master
                bmcAddress: redfish-virtualmedia://203.0.113.20/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:43:00:10"
              core-3.metal.example.com:
                role: worker
                bmcAddress: redfish-virtualmedia://203.0.113.23/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:43:00:13"
                state: absent
                replacedBy: core-4.metal.example.com
              core-4.metal.example.com:
                role: worker
                bmcAddress: redfish-virtualmedia://203.0.113.24/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:43:00:14"
    faults:
      core-3.metal.example.com:
        - bmc-error
      core-4.metal.example.com:
        - fail
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-core:
          data: {commit: 50c0bfc4543e95b841da20ca1134f1b4e9825811, time: '1798704717', authorship: 42350864f86c, digest: 056b7852e4a3587e, earlierDigests: c08943ec41025fbf, fingerprints: edb9a0f85dc83f10 752e533061f5d5c7 ade3b374d206ea5b 855485255189ba2e 8cdb1c359fc0eb6e, servers: 02:00:00:43:00:10 02:00:00:43:00:13}
      - ClusterInstance core/core:
          spec: {nodes: [{role: master, bmcAddress: redfish-virtualmedia://203.0.113.20/redfish/v1/Systems/1, bootMACAddress: '02:00:00:43:00:10', hostName: core-0.metal.example.com, bmcCredentialsName: {name: core-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {role: worker, bmcAddress: redfish-virtualmedia://203.0.113.24/redfish/v1/Systems/1, bootMACAddress: '02:00:00:43:00:14', hostName: core-4.metal.example.com, bmcCredentialsName: {name: core-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.23/redfish/v1/Systems/1, bmcCredentialsName: {name: core-bmc}, bootMACAddress: '02:00:00:43:00:13', bootMode: UEFI, hostName: core-3.metal.example.com, ironicInspect: '', role: worker, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]}
      - BareMetalHost core/core-4.metal.example.com:
          apiVersion: metal3.io/v1alpha1
          metadata: {labels: {cluster.open-cluster-management.io/backup: cluster-activation, slipway.dev/touched-by-cluster: core}, annotations: {velero.io/restore-status: 'true', slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"velero.io/restore-status":0},"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, uid: uid-43}
    operators:
      Secret core/core-bmc:
        metadata:
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: core-0.metal.example.com, uid: uid-15}, {apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: core-3.metal.example.com, uid: uid-32}, {apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: core-4.metal.example.com, uid: uid-43}]
      ClusterInstance core/core:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 19>}
          generation: 3
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.20/redfish/v1/Systems/1, bmcCredentialsName: {name: core-bmc}, bootMACAddress: '02:00:00:43:00:10', bootMode: UEFI, hostName: core-0.metal.example.com, ironicInspect: '', role: master, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.24/redfish/v1/Systems/1, bmcCredentialsName: {name: core-bmc}, bootMACAddress: '02:00:00:43:00:14', bootMode: UEFI, hostName: core-4.metal.example.com, ironicInspect: '', role: worker, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.23/redfish/v1/Systems/1, bmcCredentialsName: {name: core-bmc}, bootMACAddress: '02:00:00:43:00:13', bootMode: UEFI, hostName: core-3.metal.example.com, ironicInspect: '', role: worker, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]
        status:
          manifestsRendered: [{apiGroup: agent.open-cluster-management.io/v1, kind: KlusterletAddonConfig, lastAppliedTime: '2026-01-01T00:00:00Z', name: core, namespace: core, status: suppressed, syncWave: 2}, {apiGroup: extensions.hive.openshift.io/v1beta1, kind: AgentClusterInstall, lastAppliedTime: '2026-01-01T00:00:00Z', name: core, namespace: core, status: rendered, syncWave: 1}, {apiGroup: hive.openshift.io/v1, kind: ClusterDeployment, lastAppliedTime: '2026-01-01T00:00:00Z', name: core, namespace: core, status: rendered, syncWave: 1}, {apiGroup: agent-install.openshift.io/v1beta1, kind: InfraEnv, lastAppliedTime: '2026-01-01T00:00:00Z', name: core-0.metal.example.com, namespace: core, status: rendered, syncWave: 1}, {apiGroup: cluster.open-cluster-management.io/v1, kind: ManagedCluster, lastAppliedTime: '2026-01-01T00:00:00Z', name: core, status: rendered, syncWave: 2}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: core-0.metal.example.com, namespace: core, status: rendered, syncWave: 3}, {apiGroup: agent-install.openshift.io/v1beta1, kind: InfraEnv, lastAppliedTime: '2026-01-01T00:00:00Z', name: core-3.metal.example.com, namespace: core, status: rendered, syncWave: 1}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: core-3.metal.example.com, namespace: core, status: rendered, syncWave: 3}, {apiGroup: agent-install.openshift.io/v1beta1, kind: InfraEnv, lastAppliedTime: '2026-01-01T00:00:00Z', name: core-4.metal.example.com, namespace: core, status: rendered, syncWave: 1}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: core-4.metal.example.com, namespace: core, status: rendered, syncWave: 3}]
          observedGeneration: 3
      BareMetalHost core/core-3.metal.example.com:
        metadata:
          annotations: {inspect.metal3.io: ''}
      InfraEnv core/core-3.metal.example.com:
        metadata:
          generation: 3
        spec:
          ignitionConfigOverride: ''
      BareMetalHost core/core-4.metal.example.com:
        metadata:
          labels: {infraenvs.agent-install.openshift.io: core-4.metal.example.com, siteconfig.open-cluster-management.io/owned-by: core_core}
          annotations: {bmac.agent-install.openshift.io/hostname: core-4.metal.example.com, bmac.agent-install.openshift.io/ignition-config-overrides: <text 10>, bmac.agent-install.openshift.io/role: worker, siteconfig.open-cluster-management.io/sync-wave: '3'}
          finalizers: [baremetalhost.metal3.io, bmac.agent-install.openshift.io/deprovision]
          generation: 2
        spec:
          architecture: x86_64
          automatedCleaningMode: disabled
          bmc: {address: redfish-virtualmedia://203.0.113.24/redfish/v1/Systems/1, credentialsName: core-bmc, disableCertificateVerification: true}
          bootMACAddress: '02:00:00:43:00:14'
          bootMode: UEFI
          customDeploy: {method: start_assisted_install}
          online: true
        status:
          conditions: {Ready: 'False NotProvisioned @2: ', AvailableForProvisioning: 'False NotAvailable @2: ', Healthy: 'Unknown Unknown @1: ', Manageable: 'True Manageable @2: ', Progressing: 'True Provisioning @2: ', Provisioned: 'False NotProvisioned @2: '}
          errorCount: 0
          errorMessage: ''
          hardwareProfile: unknown
          operationalStatus: OK
          poweredOn: false
          provisioning: {ID: 546d4dfe-68aa-43de-ac7c-d107c8cfb2f1, bootMode: UEFI, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioning}
          provisioningFailCount: 0
      Agent core/ade3b374-d206-4ea5-8bc1-959a0ef5af11:
        apiVersion: agent-install.openshift.io/v1beta1
        metadata:
          annotations: {agent.agent-install.openshift.io/current-stage: Writing image to disk, agent.agent-install.openshift.io/inventory: <text 21>, agent.agent-install.openshift.io/role: worker, agent.agent-install.openshift.io/state: error, agent.agent-install.openshift.io/validations-info: <text 23>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 3
          labels: {agent-install.openshift.io/bmh: core-4.metal.example.com, agent-install.openshift.io/clusterdeployment-namespace: core, infraenvs.agent-install.openshift.io: core-4.metal.example.com, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: core-4.metal.example.com, uid: uid-44}]
          uid: uid-46
        spec:
          approved: true
          clusterDeploymentName: {name: core, namespace: core}
          hostname: core-4.metal.example.com
          ignitionConfigOverrides: <text 10>
          role: worker
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'False InstallationFailed: The installation has failed: Failed - failed executing coreos-installer', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: error, stateInfo: Failed - failed executing coreos-installer}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-43-00-14, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [10.43.0.20/24], ipV6Addresses: [], macAddress: '02:00:00:43:00:14', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: ade3b374}}
          kind: AddToExistingClusterHost
          progress: {currentStage: Writing image to disk, installationPercentage: 33, progressStages: [Starting installation, Installing, Writing image to disk, Waiting for control plane, Rebooting, Waiting for ignition, Configuring, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: worker
      ConfigMap default/stand-in-faults:
        apiVersion: v1
        metadata:
          uid: uid-42
        data:
          core-3.metal.example.com: bmc-error
          core-4.metal.example.com: fail
      InfraEnv core/core-4.metal.example.com:
        apiVersion: agent-install.openshift.io/v1beta1
        metadata:
          annotations: {infraenv.agent-install.openshift.io/enable-ironic-agent: 'true', siteconfig.open-cluster-management.io/sync-wave: '1'}
          finalizers: [infraenv.agent-install.openshift.io/ai-deprovision]
          generation: 2
          labels: {siteconfig.open-cluster-management.io/owned-by: core_core}
          uid: uid-44
        spec:
          clusterRef: {name: core, namespace: core}
          cpuArchitecture: x86_64
          ipxeScriptType: DiscoveryImageAlways
          nmStateConfigLabelSelector: {matchLabels: {nmstate-label: core-4.metal.example.com}}
          pullSecretRef: {name: core-pull-secret}
          sshAuthorizedKey: <text 1>
        status:
          agentLabelSelector: {matchLabels: {infraenvs.agent-install.openshift.io: core-4.metal.example.com}}
          conditions: {ImageCreated: 'True InfraEnvAvailable: InfraEnv is available: Image has been created'}
          createdTime: '2026-01-01T00:00:00Z'
          isoDownloadURL: <text 20>
      PreprovisioningImage core/core-4.metal.example.com:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: core-4.metal.example.com, siteconfig.open-cluster-management.io/owned-by: core_core, slipway.dev/touched-by-cluster: core, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: core-4.metal.example.com, uid: uid-43}]
          uid: uid-45
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 20>
    shown:
      core: 'failed: Agent ade3b374-d206-4ea5-8bc1-959a0ef5af11: The installation has failed: Failed - failed executing coreos-installer'
      central: ready
  - name: a third server joins, and both go
    edit:
      fleet/core.yaml: |
        # Three control-plane nodes and a worker on bare metal.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        valueFiles: [platforms/metal.yaml]
        install:
          siteconfig:
            machineNetwork: [10.43.0.0/24]
            nodes:
              core-0.metal.example.com:
                role: master
                bmcAddress: redfish-virtualmedia://203.0.113.20/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:43:00:10"
              core-3.metal.example.com:
                role: worker
                bmcAddress: redfish-virtualmedia://203.0.113.23/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:43:00:13"
                state: absent
                replacedBy: core-4.metal.example.com
              core-4.metal.example.com:
                role: worker
                bmcAddress: redfish-virtualmedia://203.0.113.24/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:43:00:14"
                state: absent
                replacedBy: core-5.metal.example.com
              core-5.metal.example.com:
                role: worker
                bmcAddress: redfish-virtualmedia://203.0.113.25/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:43:00:15"
    harm: removes-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-core:
          data: {commit: 4ec70d9814d813b8d51eafa3b25cc52f8dcf2f7b, time: '1798704793', authorship: 32ca8ea216e1, digest: 4b3f4622d3fa63d0, earlierDigests: 056b7852e4a3587e c08943ec41025fbf, fingerprints: edb9a0f85dc83f10 752e533061f5d5c7 3043dc90db66d2ff 427b822db6f9f76c de120c0facd19ccb, servers: 02:00:00:43:00:10 02:00:00:43:00:14 02:00:00:43:00:13}
      - ClusterInstance core/core:
          spec: {nodes: [{role: master, bmcAddress: redfish-virtualmedia://203.0.113.20/redfish/v1/Systems/1, bootMACAddress: '02:00:00:43:00:10', hostName: core-0.metal.example.com, bmcCredentialsName: {name: core-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {role: worker, bmcAddress: redfish-virtualmedia://203.0.113.25/redfish/v1/Systems/1, bootMACAddress: '02:00:00:43:00:15', hostName: core-5.metal.example.com, bmcCredentialsName: {name: core-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.23/redfish/v1/Systems/1, bmcCredentialsName: {name: core-bmc}, bootMACAddress: '02:00:00:43:00:13', bootMode: UEFI, hostName: core-3.metal.example.com, ironicInspect: '', role: worker, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.24/redfish/v1/Systems/1, bmcCredentialsName: {name: core-bmc}, bootMACAddress: '02:00:00:43:00:14', bootMode: UEFI, hostName: core-4.metal.example.com, ironicInspect: '', role: worker, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}], extraAnnotations: {BareMetalHost: {bmac.agent-install.openshift.io/remove-agent-and-node-on-delete: 'true', bmac.agent-install.openshift.io/drain-timeout: 1s}}}]}
      - ClusterInstance core/core:
          spec: {nodes: [{role: master, bmcAddress: redfish-virtualmedia://203.0.113.20/redfish/v1/Systems/1, bootMACAddress: '02:00:00:43:00:10', hostName: core-0.metal.example.com, bmcCredentialsName: {name: core-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {role: worker, bmcAddress: redfish-virtualmedia://203.0.113.25/redfish/v1/Systems/1, bootMACAddress: '02:00:00:43:00:15', hostName: core-5.metal.example.com, bmcCredentialsName: {name: core-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.23/redfish/v1/Systems/1, bmcCredentialsName: {name: core-bmc}, bootMACAddress: '02:00:00:43:00:13', bootMode: UEFI, hostName: core-3.metal.example.com, ironicInspect: '', role: worker, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.24/redfish/v1/Systems/1, bmcCredentialsName: {name: core-bmc}, bootMACAddress: '02:00:00:43:00:14', bootMode: UEFI, extraAnnotations: {BareMetalHost: {bmac.agent-install.openshift.io/drain-timeout: 1s, bmac.agent-install.openshift.io/remove-agent-and-node-on-delete: 'true'}}, hostName: core-4.metal.example.com, ironicInspect: '', role: worker, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}], pruneManifests: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost}, {apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv}, {apiVersion: agent-install.openshift.io/v1beta1, kind: NMStateConfig}]}]}
      - BareMetalHost core/core-5.metal.example.com:
          apiVersion: metal3.io/v1alpha1
          metadata: {labels: {cluster.open-cluster-management.io/backup: cluster-activation, slipway.dev/touched-by-cluster: core}, annotations: {velero.io/restore-status: 'true', slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"velero.io/restore-status":0},"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, uid: uid-47}
      - ClusterInstance core/core:
          spec: {nodes: [{role: master, bmcAddress: redfish-virtualmedia://203.0.113.20/redfish/v1/Systems/1, bootMACAddress: '02:00:00:43:00:10', hostName: core-0.metal.example.com, bmcCredentialsName: {name: core-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {role: worker, bmcAddress: redfish-virtualmedia://203.0.113.25/redfish/v1/Systems/1, bootMACAddress: '02:00:00:43:00:15', hostName: core-5.metal.example.com, bmcCredentialsName: {name: core-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.23/redfish/v1/Systems/1, bmcCredentialsName: {name: core-bmc}, bootMACAddress: '02:00:00:43:00:13', bootMode: UEFI, hostName: core-3.metal.example.com, ironicInspect: '', role: worker, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]}
      - ClusterInstance core/core:
          spec: {nodes: [{role: master, bmcAddress: redfish-virtualmedia://203.0.113.20/redfish/v1/Systems/1, bootMACAddress: '02:00:00:43:00:10', hostName: core-0.metal.example.com, bmcCredentialsName: {name: core-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {role: worker, bmcAddress: redfish-virtualmedia://203.0.113.25/redfish/v1/Systems/1, bootMACAddress: '02:00:00:43:00:15', hostName: core-5.metal.example.com, bmcCredentialsName: {name: core-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.23/redfish/v1/Systems/1, bmcCredentialsName: {name: core-bmc}, bootMACAddress: '02:00:00:43:00:13', bootMode: UEFI, hostName: core-3.metal.example.com, ironicInspect: '', role: worker, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}], extraAnnotations: {BareMetalHost: {bmac.agent-install.openshift.io/remove-agent-and-node-on-delete: 'true'}}}]}
      - ClusterInstance core/core:
          spec: {nodes: [{role: master, bmcAddress: redfish-virtualmedia://203.0.113.20/redfish/v1/Systems/1, bootMACAddress: '02:00:00:43:00:10', hostName: core-0.metal.example.com, bmcCredentialsName: {name: core-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {role: worker, bmcAddress: redfish-virtualmedia://203.0.113.25/redfish/v1/Systems/1, bootMACAddress: '02:00:00:43:00:15', hostName: core-5.metal.example.com, bmcCredentialsName: {name: core-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.23/redfish/v1/Systems/1, bmcCredentialsName: {name: core-bmc}, bootMACAddress: '02:00:00:43:00:13', bootMode: UEFI, extraAnnotations: {BareMetalHost: {bmac.agent-install.openshift.io/remove-agent-and-node-on-delete: 'true'}}, hostName: core-3.metal.example.com, ironicInspect: '', role: worker, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}], pruneManifests: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost}, {apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv}, {apiVersion: agent-install.openshift.io/v1beta1, kind: NMStateConfig}]}]}
      - ClusterInstance core/core:
          spec: {nodes: [{role: master, bmcAddress: redfish-virtualmedia://203.0.113.20/redfish/v1/Systems/1, bootMACAddress: '02:00:00:43:00:10', hostName: core-0.metal.example.com, bmcCredentialsName: {name: core-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {role: worker, bmcAddress: redfish-virtualmedia://203.0.113.25/redfish/v1/Systems/1, bootMACAddress: '02:00:00:43:00:15', hostName: core-5.metal.example.com, bmcCredentialsName: {name: core-bmc}, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]}
    operators:
      Secret core/core-bmc:
        metadata:
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: core-0.metal.example.com, uid: uid-15}, {apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: core-5.metal.example.com, uid: uid-47}]
          finalizers: null
      ClusterInstance core/core:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 35>}
          generation: 9
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.20/redfish/v1/Systems/1, bmcCredentialsName: {name: core-bmc}, bootMACAddress: '02:00:00:43:00:10', bootMode: UEFI, hostName: core-0.metal.example.com, ironicInspect: '', role: master, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.25/redfish/v1/Systems/1, bmcCredentialsName: {name: core-bmc}, bootMACAddress: '02:00:00:43:00:15', bootMode: UEFI, hostName: core-5.metal.example.com, ironicInspect: '', role: worker, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]
        status:
          manifestsRendered: [{apiGroup: agent.open-cluster-management.io/v1, kind: KlusterletAddonConfig, lastAppliedTime: '2026-01-01T00:00:00Z', name: core, namespace: core, status: suppressed, syncWave: 2}, {apiGroup: extensions.hive.openshift.io/v1beta1, kind: AgentClusterInstall, lastAppliedTime: '2026-01-01T00:00:00Z', name: core, namespace: core, status: rendered, syncWave: 1}, {apiGroup: hive.openshift.io/v1, kind: ClusterDeployment, lastAppliedTime: '2026-01-01T00:00:00Z', name: core, namespace: core, status: rendered, syncWave: 1}, {apiGroup: agent-install.openshift.io/v1beta1, kind: InfraEnv, lastAppliedTime: '2026-01-01T00:00:00Z', name: core-0.metal.example.com, namespace: core, status: rendered, syncWave: 1}, {apiGroup: cluster.open-cluster-management.io/v1, kind: ManagedCluster, lastAppliedTime: '2026-01-01T00:00:00Z', name: core, status: rendered, syncWave: 2}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: core-0.metal.example.com, namespace: core, status: rendered, syncWave: 3}, {apiGroup: agent-install.openshift.io/v1beta1, kind: InfraEnv, lastAppliedTime: '2026-01-01T00:00:00Z', name: core-5.metal.example.com, namespace: core, status: rendered, syncWave: 1}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: core-5.metal.example.com, namespace: core, status: rendered, syncWave: 3}]
          observedGeneration: 9
      BareMetalHost core/core-3.metal.example.com: null
      Agent core/57464e43-fc81-4f8f-8a38-b1196e9a2803: null
      InfraEnv core/core-3.metal.example.com: null
      Node core-3.metal.example.com: null
      PreprovisioningImage core/core-3.metal.example.com: null
      BareMetalHost core/core-4.metal.example.com: null
      Agent core/ade3b374-d206-4ea5-8bc1-959a0ef5af11: null
      InfraEnv core/core-4.metal.example.com: null
      PreprovisioningImage core/core-4.metal.example.com: null
      BareMetalHost core/core-5.metal.example.com:
        metadata:
          labels: {infraenvs.agent-install.openshift.io: core-5.metal.example.com, siteconfig.open-cluster-management.io/owned-by: core_core}
          annotations: {baremetalhost.metal3.io/detached: assisted-service-controller, baremetalhost.metal3.io/paused: assisted-service-controller, bmac.agent-install.openshift.io/hostname: core-5.metal.example.com, bmac.agent-install.openshift.io/ignition-config-overrides: <text 10>, bmac.agent-install.openshift.io/role: worker, inspect.metal3.io: '', siteconfig.open-cluster-management.io/sync-wave: '3'}
          finalizers: [baremetalhost.metal3.io, bmac.agent-install.openshift.io/deprovision]
          generation: 2
        spec:
          architecture: x86_64
          automatedCleaningMode: disabled
          bmc: {address: redfish-virtualmedia://203.0.113.25/redfish/v1/Systems/1, credentialsName: core-bmc, disableCertificateVerification: true}
          bootMACAddress: '02:00:00:43:00:15'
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
          provisioning: {ID: 76289e82-8725-4138-8897-f5b3519efa34, bootMode: UEFI, customDeploy: {method: start_assisted_install}, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioned}
          provisioningFailCount: 0
      Agent core/3043dc90-db66-4d2f-8fcc-880d37acf200:
        apiVersion: agent-install.openshift.io/v1beta1
        metadata:
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/inventory: <text 29>, agent.agent-install.openshift.io/role: worker, agent.agent-install.openshift.io/state: added-to-existing-cluster, agent.agent-install.openshift.io/validations-info: <text 32>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 2
          labels: {agent-install.openshift.io/bmh: core-5.metal.example.com, agent-install.openshift.io/clusterdeployment-namespace: core, infraenvs.agent-install.openshift.io: core-5.metal.example.com, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: core-5.metal.example.com, uid: uid-48}]
          uid: uid-50
        spec:
          approved: true
          clusterDeploymentName: {name: core, namespace: core}
          hostname: core-5.metal.example.com
          ignitionConfigOverrides: <text 10>
          role: worker
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'True InstallationCompleted: The installation has completed: Done', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          csrStatus: {approvedCSRs: [{approvedAt: '2026-01-01T00:00:00Z', name: played-4jvhb, type: client}, {approvedAt: '2026-01-01T00:00:00Z', name: played-tjsnd, type: serving}], lastApprovalAttempt: '2026-01-01T00:00:00Z'}
          debugInfo: {state: added-to-existing-cluster, stateInfo: Done}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-43-00-15, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [10.43.0.21/24], ipV6Addresses: [], macAddress: '02:00:00:43:00:15', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: 3043dc90}}
          kind: AddToExistingClusterHost
          progress: {currentStage: Done, installationPercentage: 100, progressStages: [Starting installation, Installing, Writing image to disk, Waiting for control plane, Rebooting, Waiting for ignition, Configuring, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: worker
      InfraEnv core/core-5.metal.example.com:
        apiVersion: agent-install.openshift.io/v1beta1
        metadata:
          annotations: {infraenv.agent-install.openshift.io/enable-ironic-agent: 'true', siteconfig.open-cluster-management.io/sync-wave: '1'}
          finalizers: [infraenv.agent-install.openshift.io/ai-deprovision]
          generation: 3
          labels: {siteconfig.open-cluster-management.io/owned-by: core_core}
          uid: uid-48
        spec:
          clusterRef: {name: core, namespace: core}
          cpuArchitecture: x86_64
          ignitionConfigOverride: ''
          ipxeScriptType: DiscoveryImageAlways
          nmStateConfigLabelSelector: {matchLabels: {nmstate-label: core-5.metal.example.com}}
          pullSecretRef: {name: core-pull-secret}
          sshAuthorizedKey: <text 1>
        status:
          agentLabelSelector: {matchLabels: {infraenvs.agent-install.openshift.io: core-5.metal.example.com}}
          conditions: {ImageCreated: 'True InfraEnvAvailable: InfraEnv is available: Image has been created'}
          createdTime: '2026-01-01T00:00:00Z'
          isoDownloadURL: <text 26>
      Node core-5.metal.example.com:
        apiVersion: v1
        metadata:
          uid: uid-51
        spec:
          taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]
        status:
          conditions: {Ready: 'True : '}
          addresses: [{type: InternalIP, address: 10.43.0.21}]
          daemonEndpoints: {kubeletEndpoint: {Port: 0}}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}
      PreprovisioningImage core/core-5.metal.example.com:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: core-5.metal.example.com, siteconfig.open-cluster-management.io/owned-by: core_core, slipway.dev/touched-by-cluster: core, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: core-5.metal.example.com, uid: uid-47}]
          uid: uid-49
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 26>
    shown:
      core: ready
      central: ready
