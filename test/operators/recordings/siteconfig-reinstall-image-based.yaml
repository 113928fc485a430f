# Written by "npm run test:operators". Never edit it.
upstream:
  siteconfig: ecff291f73ce7db838a03cd1b3c548b8e770e554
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
  ConfigMap open-cluster-management/siteconfig-operator-configuration:
    apiVersion: v1
    metadata:
      uid: uid-3
    data:
      allowReinstalls: 'false'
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
        stand-in.slipway.dev/sandbox: a205c9f7-1c35-4e92-9c40-c2ffa373d976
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
        stand-in.slipway.dev/had-cluster: 6b17c495-3d34-469c-a16a-daf9bcc87584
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
  Namespace pstack:
    apiVersion: v1
    metadata:
      uid: uid-10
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
      uid: uid-11
      labels:
        cluster.open-cluster-management.io/backup: slipway
    data:
      password: <secret 1>
      username: <secret 2>
    type: Opaque
  Secret credentials/metal:
    apiVersion: v1
    metadata:
      uid: uid-12
    data:
      pullSecret: <secret 3>
      ssh-publickey: <secret 4>
    type: Opaque
steps:
  - name: a file that was copied with its word is only built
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
      fleet/kiosk.yaml: |
        # A single node on bare metal, from a preinstalled seed image.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        valueFiles: [platforms/metal.yaml]
        install:
          siteconfig:
            templates: ibi
            machineNetwork: [10.42.0.0/24]
            nodes:
              kiosk-0.metal.example.com:
                bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:42:00:10"
        reinstall: copied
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
      - ConfigMap slipway-system/record-cluster-kiosk:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: kiosk}}
          data: {stage: building, repository: '', folder: 34a2e6f07fd7, firstCommit: 9a1eb0a863acbdb55f7e8645bce0ccd9b6eee3c5, commit: e33412714c86f8dfbc62388727a4ec0b0effdc5e, time: '1798704929', authorship: d770a87dd153, sideBranch: '', uncommitted: '', digest: 7447b9867410ebd7, earlierDigests: '', edits: '', fingerprints: df6820f551768734 5c8e39283f1da238 f78d6ff1eb435318 1469c07f4182303c, servers: '', spentComments: ''}
      - Namespace kiosk:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: kiosk, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - Secret kiosk/kiosk-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: kiosk, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - Secret kiosk/kiosk-bmc:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: kiosk, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {username: <secret 2>, password: <secret 1>}
      - ClusterImageSet lifecycle-kiosk:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: kiosk, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-x86_64}
      - ClusterInstance kiosk/kiosk:
          apiVersion: siteconfig.open-cluster-management.io/v1alpha1
          metadata: {annotations: {slipway.dev/reinstall-words: copied, slipway.dev/hub: central}, labels: {slipway.dev/owner: kiosk, slipway.dev/owner-kind: cluster}}
          spec: {clusterType: SNO, machineNetwork: [{cidr: 10.42.0.0/24}], clusterName: kiosk, baseDomain: metal.example.com, templateRefs: [{name: ibi-cluster-templates-v1, namespace: open-cluster-management}], clusterImageSetNameRef: lifecycle-kiosk, pullSecretRef: {name: kiosk-pull-secret}, sshPublicKey: <text 2>, extraLabels: {ManagedCluster: {example.com/team: platform, slipway.dev/owner: kiosk, slipway.dev/owner-kind: cluster}}, extraAnnotations: {ManagedCluster: {slipway.dev/hub: central}}, suppressedManifests: [KlusterletAddonConfig], nodes: [{bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, bootMACAddress: '02:00:00:42:00:10', hostName: kiosk-0.metal.example.com, bmcCredentialsName: {name: kiosk-bmc}, templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}], cpuArchitecture: x86_64}]}
      - KlusterletAddonConfig kiosk/kiosk:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: kiosk, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - ConfigMap slipway-system/record-cluster-kiosk:
          metadata: {uid: uid-18}
          data: {stage: built, servers: '02:00:00:42:00:10'}
      - ClusterInstance kiosk/kiosk:
          metadata: {uid: uid-16}
          spec: {nodes: [{bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, bootMACAddress: '02:00:00:42:00:10', hostName: kiosk-0.metal.example.com, bmcCredentialsName: {name: kiosk-bmc}, templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}], cpuArchitecture: x86_64, suppressedManifests: [BareMetalHost]}]}
      - BareMetalHost kiosk/kiosk-0.metal.example.com:
          apiVersion: metal3.io/v1alpha1
          metadata: {labels: {cluster.open-cluster-management.io/backup: cluster-activation, slipway.dev/touched-by-cluster: kiosk}, annotations: {velero.io/restore-status: 'true', slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"velero.io/restore-status":0},"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, uid: uid-13}
      - ManifestWork kiosk/slipway-version:
          apiVersion: work.open-cluster-management.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: kiosk, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {deleteOption: {propagationPolicy: Orphan}, workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.8")].conditions[?(@.type=="Recommended")].message'}]}]}]}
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
          uid: uid-17
      ConfigMap slipway-system/record-cluster-kiosk:
        metadata:
          labels: {slipway.dev/owner: null}
      Namespace kiosk:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: kiosk, kubernetes.io/metadata.name: kiosk}
          annotations: {stand-in.slipway.dev/had-cluster: c496ecdc-2fa0-4f1d-9d49-7cbde91f3ed0}
          uid: uid-22
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret kiosk/kiosk-pull-secret:
        metadata:
          uid: uid-25
      Secret kiosk/kiosk-bmc:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-24
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: kiosk-0.metal.example.com, uid: uid-13}]
          finalizers: [baremetalhost.metal3.io/secret]
      ClusterImageSet lifecycle-kiosk:
        metadata:
          generation: 1
          uid: uid-15
      ClusterInstance kiosk/kiosk:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 4>, velero.io/restore-status: 'true'}
          finalizers: [clusterinstance.siteconfig.open-cluster-management.io/finalizer]
          generation: 2
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, bmcCredentialsName: {name: kiosk-bmc}, bootMACAddress: '02:00:00:42:00:10', bootMode: UEFI, cpuArchitecture: x86_64, hostName: kiosk-0.metal.example.com, ironicInspect: '', role: master, suppressedManifests: [BareMetalHost], templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}]}]
          cpuArchitecture: x86_64
          cpuPartitioningMode: None
          holdInstallation: false
          networkType: OVNKubernetes
        status:
          clusterDeploymentRef: {name: kiosk}
          conditions: {ClusterInstanceValidated: 'True Completed: Validation succeeded', RenderedTemplates: 'True Completed: Rendered templates successfully', RenderedTemplatesValidated: 'True Completed: Rendered templates validation succeeded', RenderedTemplatesApplied: 'True Completed: Applied site config manifests', Provisioned: 'True Completed: Provisioning completed'}
          deploymentConditions: [{lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: The configuration image is attached to the host, reason: HostConfigurationSucceeded, status: 'True', type: ClusterInstallRequirementsMet}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: Cluster installation has succeeded, reason: ClusterInstallationSucceeded, status: 'True', type: ClusterInstallCompleted}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: Cluster installation has succeeded, reason: ClusterInstallationSucceeded, status: 'False', type: ClusterInstallFailed}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: Cluster installation has succeeded, reason: ClusterInstallationSucceeded, status: 'True', type: ClusterInstallStopped}]
          manifestsRendered: [{apiGroup: agent.open-cluster-management.io/v1, kind: KlusterletAddonConfig, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: suppressed, syncWave: 2}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk-0.metal.example.com, namespace: kiosk, status: suppressed, syncWave: 1}, {apiGroup: hive.openshift.io/v1, kind: ClusterDeployment, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: rendered, syncWave: 1}, {apiGroup: extensions.hive.openshift.io/v1alpha1, kind: ImageClusterInstall, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: rendered, syncWave: 1}, {apiGroup: cluster.open-cluster-management.io/v1, kind: ManagedCluster, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, status: rendered, syncWave: 2}]
          observedGeneration: 2
      KlusterletAddonConfig kiosk/kiosk:
        metadata:
          generation: 1
          uid: uid-20
      BareMetalHost kiosk/kiosk-0.metal.example.com:
        metadata:
          labels: {siteconfig.open-cluster-management.io/owned-by: kiosk_kiosk}
          annotations: {image-based-install-managed: '', inspect.metal3.io: '', siteconfig.open-cluster-management.io/sync-wave: '1'}
          finalizers: [baremetalhost.metal3.io]
          generation: 2
        spec:
          architecture: x86_64
          automatedCleaningMode: disabled
          bmc: {address: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, credentialsName: kiosk-bmc, disableCertificateVerification: true}
          bootMACAddress: '02:00:00:42:00:10'
          bootMode: UEFI
          externallyProvisioned: true
          online: true
        status:
          conditions: {Ready: 'True Provisioned @2: ', AvailableForProvisioning: 'False NotAvailable @2: ', Healthy: 'Unknown Unknown @1: ', Manageable: 'True Manageable @2: ', Progressing: 'False NotProgressing @2: ', Provisioned: 'True Provisioned @2: '}
          errorCount: 0
          errorMessage: ''
          hardwareProfile: unknown
          operationalStatus: OK
          poweredOn: true
          provisioning: {ID: 967490d9-6869-45bc-9711-11545fab32a6, bootMode: UEFI, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: externally provisioned}
          provisioningFailCount: 0
      ManifestWork kiosk/slipway-version:
        metadata:
          finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]
          generation: 1
          uid: uid-32
        status:
          conditions: {Applied: 'True AppliedManifestWorkComplete @1: Apply manifest work complete', Available: 'True ResourcesAvailable @1: All resources are available'}
          resourceStatus: {manifests: [{conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: rbac.authorization.k8s.io, kind: ClusterRole, name: slipway-version-work-agent, namespace: '', ordinal: 0, resource: clusterroles, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: config.openshift.io, kind: ClusterVersion, name: version, namespace: '', ordinal: 1, resource: clusterversions, version: v1}, statusFeedback: {values: [{fieldValue: {string: 4.20.8, type: String}, name: version}, {fieldValue: {string: Completed, type: String}, name: state}, {fieldValue: {string: '2026-01-01T00:00:00Z', type: String}, name: completionTime}, {fieldValue: {string: Cluster version is 4.20.8, type: String}, name: progress}, {fieldValue: {string: 'False', type: String}, name: failing}, {fieldValue: {string: 'True', type: String}, name: accepted}, {fieldValue: {string: Payload loaded, type: String}, name: refusal}, {fieldValue: {string: 'True', type: String}, name: available}, {fieldValue: {string: 'True', type: String}, name: retrieved}]}}]}
      ClusterDeployment kiosk/kiosk:
        apiVersion: hive.openshift.io/v1
        metadata:
          annotations: {siteconfig.open-cluster-management.io/sync-wave: '1', velero.io/restore-status: 'true'}
          finalizers: [hive.openshift.io/deprovision]
          generation: 2
          labels: {siteconfig.open-cluster-management.io/owned-by: kiosk_kiosk}
          uid: uid-14
        spec:
          baseDomain: metal.example.com
          clusterInstallRef: {group: extensions.hive.openshift.io, kind: ImageClusterInstall, name: kiosk, version: v1alpha1}
          clusterMetadata: {adminKubeconfigSecretRef: {name: kiosk-admin-kubeconfig}, adminPasswordSecretRef: {name: kiosk-admin-password}, clusterID: ae2a7dde-6fa1-4923-8d92-b6945e1aede0, infraID: kiosk-d99cf}
          clusterName: kiosk
          installed: true
          platform: {none: {}}
          pullSecretRef: {name: kiosk-pull-secret}
        status:
          apiURL: https://api.kiosk.metal.example.com:6443
          conditions: {ClusterInstallRequirementsMet: 'True HostConfigurationSucceeded: The configuration image is attached to the host', ClusterInstallCompleted: 'True ClusterInstallationSucceeded: Cluster installation has succeeded', ClusterInstallFailed: 'False ClusterInstallationSucceeded: Cluster installation has succeeded', ClusterInstallStopped: 'True ClusterInstallationSucceeded: Cluster installation has succeeded', Provisioned: 'True Provisioned: Cluster is provisioned', Ready: 'True Running: Cluster is running', Unreachable: 'False ClusterReachable: cluster is reachable'}
          installVersion: 4.20.8
          installedTimestamp: '2026-01-01T00:00:00Z'
          powerState: Running
          webConsoleURL: https://console-openshift-console.apps.kiosk.metal.example.com
      ConfigMap kiosk/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-26
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: kiosk, uid: uid-21}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      ImageClusterInstall kiosk/kiosk:
        apiVersion: extensions.hive.openshift.io/v1alpha1
        metadata:
          annotations: {siteconfig.open-cluster-management.io/sync-wave: '1', velero.io/restore-status: 'true'}
          generation: 2
          labels: {siteconfig.open-cluster-management.io/owned-by: kiosk_kiosk}
          uid: uid-19
        spec:
          bareMetalHostRef: {name: kiosk-0.metal.example.com, namespace: kiosk}
          clusterDeploymentRef: {name: kiosk}
          clusterMetadata: {adminKubeconfigSecretRef: {name: kiosk-admin-kubeconfig}, adminPasswordSecretRef: {name: kiosk-admin-password}, clusterID: ae2a7dde-6fa1-4923-8d92-b6945e1aede0, infraID: kiosk-d99cf}
          hostname: kiosk-0.metal.example.com
          imageSetRef: {name: lifecycle-kiosk}
          machineNetworks: [{cidr: 10.42.0.0/24}]
          sshKey: <text 3>
        status:
          bareMetalHostRef: {name: kiosk-0.metal.example.com, namespace: kiosk}
          conditions: {RequirementsMet: 'True HostConfigurationSucceeded: The configuration image is attached to the host', Completed: 'True ClusterInstallationSucceeded: Cluster installation has succeeded', Failed: 'False ClusterInstallationSucceeded: Cluster installation has succeeded', Stopped: 'True ClusterInstallationSucceeded: Cluster installation has succeeded'}
      ManagedCluster kiosk:
        apiVersion: cluster.open-cluster-management.io/v1
        metadata:
          annotations: {open-cluster-management/created-via: hive, siteconfig.open-cluster-management.io/sync-wave: '2', slipway.dev/hub: central}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          labels: {cloud: Other, cluster.open-cluster-management.io/clusterset: default, clusterID: d99cff6f-c8a2-4f1f-8bc3-9e1c8f4f9eb2, example.com/team: platform, name: kiosk, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20', siteconfig.open-cluster-management.io/owned-by: kiosk_kiosk, slipway.dev/owner: kiosk, slipway.dev/owner-kind: cluster, vendor: OpenShift}
          uid: uid-21
        spec:
          hubAcceptsClient: true
        status:
          clusterClaims: [{name: id.openshift.io, value: d99cff6f-c8a2-4f1f-8bc3-9e1c8f4f9eb2}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.kiosk.metal.example.com}, {name: controlplanetopology.openshift.io, value: HighlyAvailable}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      ManagedClusterInfo kiosk/kiosk:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-27
        status:
          cloudVendor: Other
          clusterID: d99cff6f-c8a2-4f1f-8bc3-9e1c8f4f9eb2
          consoleURL: https://console-openshift-console.apps.kiosk.metal.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: registry.example.com/ocp-release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: registry.example.com/ocp-release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Secret kiosk/kiosk-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-28
          labels: {cluster.open-cluster-management.io/backup: 'true', siteconfig.open-cluster-management.io/preserve: cluster-identity}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: kiosk, uid: uid-14}]
        data:
          kubeconfig: <secret 5>
        type: Opaque
      Secret kiosk/kiosk-admin-password:
        apiVersion: v1
        metadata:
          uid: uid-29
          labels: {cluster.open-cluster-management.io/backup: 'true', siteconfig.open-cluster-management.io/preserve: cluster-identity}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: kiosk, uid: uid-14}]
        data:
          password: <secret 6>
          username: <secret 7>
        type: Opaque
      Secret kiosk/kiosk-seed-reconfiguration:
        apiVersion: v1
        metadata:
          uid: uid-30
          labels: {cluster.open-cluster-management.io/backup: 'true', siteconfig.open-cluster-management.io/preserve: cluster-identity}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: kiosk, uid: uid-14}]
        data:
          manifest.json: <secret 8>
        type: Opaque
      Secret kiosk/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-31
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: kiosk, uid: uid-21}]
        data:
          99-master-ssh: ''
          99-worker-ssh: ''
          pull-secret: <secret 3>
        type: Opaque
    shown:
      kiosk: ready
      central: ready
  - name: a new word waits for the operator's switch
    edit:
      fleet/kiosk.yaml: |
        # A single node on bare metal, from a preinstalled seed image.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        valueFiles: [platforms/metal.yaml]
        install:
          siteconfig:
            templates: ibi
            machineNetwork: [10.42.0.0/24]
            nodes:
              kiosk-0.metal.example.com:
                bmcAddress: redfish-virtualmedia://203.0.113.91/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:42:00:99"
        reinstall: board-1
    command: apply --reinstall kiosk
    slipway: []
    operators: {}
    shown:
      kiosk: 'blocked: fleet/kiosk.yaml:15:12: the SiteConfig operator does not allow reinstalls'
      central: ready
  - name: with the switch on, the first word still does nothing
    edit:
      fleet/kiosk.yaml: |
        # A single node on bare metal, from a preinstalled seed image.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        valueFiles: [platforms/metal.yaml]
        install:
          siteconfig:
            templates: ibi
            machineNetwork: [10.42.0.0/24]
            nodes:
              kiosk-0.metal.example.com:
                bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:42:00:10"
        labels: { example.com/team: shops }
        reinstall: copied
    byHand: the operator is told to allow reinstalls
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-kiosk:
          data: {commit: 3c6ee061f7801c0876e05acd9c5a9bbd6d09280f, time: '1798704942', authorship: 9647307660ea, digest: d8b230cc937410f4, earlierDigests: 7447b9867410ebd7, fingerprints: df6820f551768734 5c8e39283f1da238 8f7f16b485f224f4 07ab54261ea776c9}
      - ClusterInstance kiosk/kiosk:
          spec: {extraLabels: {ManagedCluster: {example.com/team: shops}}, nodes: [{bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, bootMACAddress: '02:00:00:42:00:10', hostName: kiosk-0.metal.example.com, bmcCredentialsName: {name: kiosk-bmc}, templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}], cpuArchitecture: x86_64, suppressedManifests: [BareMetalHost]}]}
    operators:
      ConfigMap open-cluster-management/siteconfig-operator-configuration:
        data:
          allowReinstalls: 'true'
      ClusterInstance kiosk/kiosk:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 5>}
          generation: 3
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, bmcCredentialsName: {name: kiosk-bmc}, bootMACAddress: '02:00:00:42:00:10', bootMode: UEFI, cpuArchitecture: x86_64, hostName: kiosk-0.metal.example.com, ironicInspect: '', role: master, suppressedManifests: [BareMetalHost], templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}]}]
        status:
          observedGeneration: 3
      ManagedCluster kiosk:
        metadata:
          labels: {example.com/team: shops}
    shown:
      kiosk: ready
      central: ready
  - name: a new word waits for consent
    edit:
      fleet/kiosk.yaml: |
        # A single node on bare metal, from a preinstalled seed image.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        valueFiles: [platforms/metal.yaml]
        install:
          siteconfig:
            templates: ibi
            machineNetwork: [10.42.0.0/24]
            nodes:
              kiosk-0.metal.example.com:
                bmcAddress: redfish-virtualmedia://203.0.113.91/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:42:00:99"
        labels: { example.com/team: shops }
        reinstall: board-1
    command: apply
    slipway: []
    operators: {}
    shown:
      kiosk: 'blocked: this change would take the cluster down and install it again'
      central: ready
  - name: it is reinstalled on the new board, with its identity
    harm: destroys
    command: apply --reinstall kiosk
    slipway:
      - ConfigMap slipway-system/record-cluster-kiosk:
          data: {commit: 3470ee68b45481c577af282e924108ab190a57c5, time: '1798704952', authorship: c813f40ed979, digest: b8a869cc58322998, earlierDigests: d8b230cc937410f4 7447b9867410ebd7, fingerprints: df6820f551768734 7531aab63da85a2b 89487c934dd519ed 301a6e43c170e124}
      - Secret kiosk/kiosk-bmc:
          metadata: {labels: {slipway.dev/touched-by-cluster: kiosk}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"ownerReferences":0}}'}, ownerReferences: [{apiVersion: v1, kind: Namespace, name: kiosk, uid: uid-22}]}
      - ClusterInstance kiosk/kiosk:
          metadata: {annotations: {slipway.dev/reinstall-words: copied board-1}}
          spec: {nodes: [{bmcAddress: redfish-virtualmedia://203.0.113.91/redfish/v1/Systems/1, bootMACAddress: 02:00:00:42:00:99, hostName: kiosk-0.metal.example.com, bmcCredentialsName: {name: kiosk-bmc}, templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}], cpuArchitecture: x86_64}], reinstall: {generation: board-1, preservationMode: ClusterIdentity}}
      - BareMetalHost kiosk/kiosk-0.metal.example.com:
          metadata: {uid: uid-41}
      - ClusterInstance kiosk/kiosk:
          spec: {nodes: [{bmcAddress: redfish-virtualmedia://203.0.113.91/redfish/v1/Systems/1, bootMACAddress: 02:00:00:42:00:99, hostName: kiosk-0.metal.example.com, bmcCredentialsName: {name: kiosk-bmc}, templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}], cpuArchitecture: x86_64, suppressedManifests: [BareMetalHost]}]}
    operators:
      Secret kiosk/kiosk-pull-secret:
        metadata:
          labels: {siteconfig.open-cluster-management.io/preserve.internal: cluster-instance-required-resource}
          annotations: {siteconfig.open-cluster-management.io/preserve.restored-at: '2026-01-01T00:00:00Z'}
      Secret kiosk/kiosk-bmc:
        metadata:
          labels: {siteconfig.open-cluster-management.io/preserve.internal: cluster-instance-required-resource}
          annotations: {siteconfig.open-cluster-management.io/preserve.restored-at: '2026-01-01T00:00:00Z'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: kiosk-0.metal.example.com, uid: uid-41}]
      ClusterInstance kiosk/kiosk:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 7>}
          generation: 5
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.91/redfish/v1/Systems/1, bmcCredentialsName: {name: kiosk-bmc}, bootMACAddress: 02:00:00:42:00:99, bootMode: UEFI, cpuArchitecture: x86_64, hostName: kiosk-0.metal.example.com, ironicInspect: '', role: master, suppressedManifests: [BareMetalHost], templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}]}]
        status:
          manifestsRendered: [{apiGroup: cluster.open-cluster-management.io/v1, kind: ManagedCluster, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, status: rendered, syncWave: 2}, {apiGroup: agent.open-cluster-management.io/v1, kind: KlusterletAddonConfig, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: suppressed, syncWave: 2}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk-0.metal.example.com, namespace: kiosk, status: suppressed, syncWave: 1}, {apiGroup: hive.openshift.io/v1, kind: ClusterDeployment, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: rendered, syncWave: 1}, {apiGroup: extensions.hive.openshift.io/v1alpha1, kind: ImageClusterInstall, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: rendered, syncWave: 1}]
          observedGeneration: 5
          reinstall: {conditions: {ReinstallRequestProcessed: 'True Completed: The reinstall process completed successfully and the cluster is ready to be reprovisioned.', ReinstallRequestValidated: 'True Completed: Valid reinstall request', ReinstallPreservationDataBackedup: 'True Completed: Number of resources preserved: 3 ', ReinstallClusterIdentityDataDetected: 'True DataAvailable: Number of cluster identity resources detected: 3 ', ReinstallRenderedManifestsDeleted: 'True Completed: Successfully deleted rendered manifests', ReinstallPreservationDataRestored: 'True Completed: 3 resources were successfully restored: 3 cluster-identity resources, 0 other resources', ReinstallClusterReimported: 'True Completed: ManagedCluster is healthy and fully imported'}, observedGeneration: board-1, requestEndTime: '2026-01-01T00:00:00Z', requestStartTime: '2026-01-01T00:00:00Z'}
      BareMetalHost kiosk/kiosk-0.metal.example.com:
        spec:
          bmc: {address: redfish-virtualmedia://203.0.113.91/redfish/v1/Systems/1}
          bootMACAddress: 02:00:00:42:00:99
        status:
          provisioning: {ID: 6f0b824f-5ad5-475a-8c2d-c0eede198241}
      ClusterDeployment kiosk/kiosk:
        metadata:
          uid: uid-42
      ImageClusterInstall kiosk/kiosk:
        metadata:
          uid: uid-43
      Secret kiosk/kiosk-admin-kubeconfig:
        metadata:
          uid: uid-38
          ownerReferences: null
          annotations: {siteconfig.open-cluster-management.io/preserve.restored-at: '2026-01-01T00:00:00Z'}
      Secret kiosk/kiosk-admin-password:
        metadata:
          uid: uid-39
          ownerReferences: null
          annotations: {siteconfig.open-cluster-management.io/preserve.restored-at: '2026-01-01T00:00:00Z'}
      Secret kiosk/kiosk-seed-reconfiguration:
        metadata:
          uid: uid-40
          ownerReferences: null
          annotations: {siteconfig.open-cluster-management.io/preserve.restored-at: '2026-01-01T00:00:00Z'}
    shown:
      kiosk: ready
      central: ready
  - name: a revert to the earlier word is refused
    edit:
      fleet/kiosk.yaml: |
        # A single node on bare metal, from a preinstalled seed image.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        valueFiles: [platforms/metal.yaml]
        install:
          siteconfig:
            templates: ibi
            machineNetwork: [10.42.0.0/24]
            nodes:
              kiosk-0.metal.example.com:
                bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:42:00:10"
        labels: { example.com/team: shops }
        reinstall: copied
    command: apply --reinstall kiosk
    slipway: []
    operators: {}
    shown:
      kiosk: 'blocked: fleet/kiosk.yaml:16:12: reinstall: copied is an earlier word, and the cluster''s last one is board-1'
      central: ready
  - name: the word is deleted
    edit:
      fleet/kiosk.yaml: |
        # A single node on bare metal, from a preinstalled seed image.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        valueFiles: [platforms/metal.yaml]
        install:
          siteconfig:
            templates: ibi
            machineNetwork: [10.42.0.0/24]
            nodes:
              kiosk-0.metal.example.com:
                bmcAddress: redfish-virtualmedia://203.0.113.91/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:42:00:99"
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-kiosk:
          data: {commit: e889f82392bbf076e28c4ae6ce2abd1e7c7fac4f, time: '1798704980', authorship: bfca17d9c2ec, digest: 6c3eab8df1373d5e, earlierDigests: b8a869cc58322998 d8b230cc937410f4 7447b9867410ebd7, fingerprints: df6820f551768734 7531aab63da85a2b a0eaa71bda9c8b25 1ee2ea3691895969, servers: 02:00:00:42:00:99}
      - ClusterInstance kiosk/kiosk:
          spec: {extraLabels: {ManagedCluster: {example.com/team: platform}}, nodes: [{bmcAddress: redfish-virtualmedia://203.0.113.91/redfish/v1/Systems/1, bootMACAddress: 02:00:00:42:00:99, hostName: kiosk-0.metal.example.com, bmcCredentialsName: {name: kiosk-bmc}, templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}], cpuArchitecture: x86_64, suppressedManifests: [BareMetalHost]}]}
    operators:
      ClusterInstance kiosk/kiosk:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 8>}
          generation: 6
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.91/redfish/v1/Systems/1, bmcCredentialsName: {name: kiosk-bmc}, bootMACAddress: 02:00:00:42:00:99, bootMode: UEFI, cpuArchitecture: x86_64, hostName: kiosk-0.metal.example.com, ironicInspect: '', role: master, suppressedManifests: [BareMetalHost], templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}]}]
        status:
          observedGeneration: 6
      ManagedCluster kiosk:
        metadata:
          labels: {example.com/team: platform}
    shown:
      kiosk: ready
      central: ready
  - name: the cluster is destroyed
    edit:
      fleet/kiosk.yaml: |
        # A single node on bare metal, from a preinstalled seed image.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        valueFiles: [platforms/metal.yaml]
        install:
          siteconfig:
            templates: ibi
            machineNetwork: [10.42.0.0/24]
            nodes:
              kiosk-0.metal.example.com:
                bmcAddress: redfish-virtualmedia://203.0.113.91/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:42:00:99"
        state: absent
    command: apply --destroy kiosk
    slipway:
      - ConfigMap slipway-system/record-cluster-kiosk:
          metadata: {labels: {slipway.dev/record: left-running, slipway.dev/owner: kiosk}}
          data: {stage: destroyed, commit: f064a1fe6a76c42e3ce44c96b4b0ea44a18da4b9, time: '1798704990', authorship: b5c44e9eec1d, digest: 5dd848e9b5c65e45, earlierDigests: 6c3eab8df1373d5e b8a869cc58322998 d8b230cc937410f4 7447b9867410ebd7, fingerprints: df6820f551768734 7531aab63da85a2b 284966e42ed2514c 97719a81f2dfe0a8}
      - BareMetalHost kiosk/kiosk-0.metal.example.com:
          metadata: {labels: {cluster.open-cluster-management.io/backup: null, slipway.dev/touched-by-cluster: null}, annotations: {velero.io/restore-status: null, slipway.dev/touched-by-cluster: null}}
      - ClusterInstance kiosk/kiosk: delete
      - ClusterImageSet lifecycle-kiosk: delete
    operators:
      Namespace kiosk: null
      Secret kiosk/kiosk-pull-secret: null
      Secret kiosk/kiosk-bmc: null
      ClusterImageSet lifecycle-kiosk: null
      ClusterInstance kiosk/kiosk: null
      KlusterletAddonConfig kiosk/kiosk: null
      BareMetalHost kiosk/kiosk-0.metal.example.com: null
      ManifestWork kiosk/slipway-version: null
      ClusterDeployment kiosk/kiosk: null
      ConfigMap kiosk/stand-in-guest: null
      ImageClusterInstall kiosk/kiosk: null
      ManagedCluster kiosk: null
      ManagedClusterInfo kiosk/kiosk: null
      Secret kiosk/kiosk-admin-kubeconfig: null
      Secret kiosk/kiosk-admin-password: null
      Secret kiosk/kiosk-seed-reconfiguration: null
      Secret kiosk/stand-in-guest: null
    shown:
      kiosk: gone
      central: ready
