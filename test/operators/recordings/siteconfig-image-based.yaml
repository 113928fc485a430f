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
        stand-in.slipway.dev/sandbox: 2ec32c1d-58c1-43ae-bd13-3577a8984a2a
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
        stand-in.slipway.dev/had-cluster: 8cc8b4af-e964-4614-9239-36136ae54a3a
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
  Namespace open-cluster-management:
    apiVersion: v1
    metadata:
      uid: uid-8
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
      uid: uid-9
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
      uid: uid-10
      labels:
        cluster.open-cluster-management.io/backup: slipway
    data:
      password: <secret 1>
      username: <secret 2>
    type: Opaque
  Secret credentials/metal:
    apiVersion: v1
    metadata:
      uid: uid-11
    data:
      pullSecret: <secret 3>
      ssh-publickey: <secret 4>
    type: Opaque
steps:
  - name: the BMC refuses the login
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
    faults:
      kiosk-0.metal.example.com:
        - bmc-error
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
          data: {stage: building, repository: '', folder: 4844cc685d1e, firstCommit: 3acb5552e5b69243923432aae30e7f2622d61308, commit: ec68170fe4734ed994fde4e853195bdf659916b6, time: '1798704620', authorship: 6bb3cf24c30b, sideBranch: '', uncommitted: '', digest: 552e099fa0bd26c7, earlierDigests: '', edits: '', fingerprints: df6820f551768734 5c8e39283f1da238 2ba7063ea3344e95 669442375a3cce3b, servers: '', spentComments: ''}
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
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: kiosk, slipway.dev/owner-kind: cluster}}
          spec: {clusterType: SNO, machineNetwork: [{cidr: 10.42.0.0/24}], clusterName: kiosk, baseDomain: metal.example.com, templateRefs: [{name: ibi-cluster-templates-v1, namespace: open-cluster-management}], clusterImageSetNameRef: lifecycle-kiosk, pullSecretRef: {name: kiosk-pull-secret}, sshPublicKey: <text 2>, extraLabels: {ManagedCluster: {example.com/team: platform, slipway.dev/owner: kiosk, slipway.dev/owner-kind: cluster}}, extraAnnotations: {ManagedCluster: {slipway.dev/hub: central}}, suppressedManifests: [KlusterletAddonConfig], nodes: [{bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, bootMACAddress: '02:00:00:42:00:10', hostName: kiosk-0.metal.example.com, bmcCredentialsName: {name: kiosk-bmc}, templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}], cpuArchitecture: x86_64}]}
      - KlusterletAddonConfig kiosk/kiosk:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: kiosk, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - ConfigMap slipway-system/record-cluster-kiosk:
          metadata: {uid: uid-18}
          data: {stage: built, servers: '02:00:00:42:00:10'}
      - BareMetalHost kiosk/kiosk-0.metal.example.com:
          apiVersion: metal3.io/v1alpha1
          metadata: {labels: {cluster.open-cluster-management.io/backup: cluster-activation, slipway.dev/touched-by-cluster: kiosk}, annotations: {velero.io/restore-status: 'true', slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"velero.io/restore-status":0},"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, uid: uid-12}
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
          annotations: {stand-in.slipway.dev/had-cluster: 2415f99d-98b6-4603-8218-5d3bcb43ba2a}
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
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: kiosk-0.metal.example.com, uid: uid-12}]
          finalizers: [baremetalhost.metal3.io/secret]
      ClusterImageSet lifecycle-kiosk:
        metadata:
          generation: 1
          uid: uid-14
      ClusterInstance kiosk/kiosk:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 1>, velero.io/restore-status: 'true'}
          finalizers: [clusterinstance.siteconfig.open-cluster-management.io/finalizer]
          generation: 1
          uid: uid-15
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, bmcCredentialsName: {name: kiosk-bmc}, bootMACAddress: '02:00:00:42:00:10', bootMode: UEFI, cpuArchitecture: x86_64, hostName: kiosk-0.metal.example.com, ironicInspect: '', role: master, templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}]}]
          cpuArchitecture: x86_64
          cpuPartitioningMode: None
          holdInstallation: false
          networkType: OVNKubernetes
        status:
          clusterDeploymentRef: {name: kiosk}
          conditions: {ClusterInstanceValidated: 'True Completed: Validation succeeded', RenderedTemplates: 'True Completed: Rendered templates successfully', RenderedTemplatesValidated: 'True Completed: Rendered templates validation succeeded', RenderedTemplatesApplied: 'True Completed: Applied site config manifests', Provisioned: 'Unknown Unknown: Waiting for provisioning to start'}
          deploymentConditions: [{lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: 'its BareMetalHost is not ready, but registering', reason: HostConfigurationPending, status: 'False', type: ClusterInstallRequirementsMet}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: Unknown, reason: Unknown, status: Unknown, type: ClusterInstallCompleted}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: Unknown, reason: Unknown, status: Unknown, type: ClusterInstallFailed}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: Unknown, reason: Unknown, status: Unknown, type: ClusterInstallStopped}]
          manifestsRendered: [{apiGroup: agent.open-cluster-management.io/v1, kind: KlusterletAddonConfig, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: suppressed, syncWave: 2}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk-0.metal.example.com, namespace: kiosk, status: rendered, syncWave: 1}, {apiGroup: hive.openshift.io/v1, kind: ClusterDeployment, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: rendered, syncWave: 1}, {apiGroup: extensions.hive.openshift.io/v1alpha1, kind: ImageClusterInstall, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: rendered, syncWave: 1}, {apiGroup: cluster.open-cluster-management.io/v1, kind: ManagedCluster, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, status: rendered, syncWave: 2}]
          observedGeneration: 1
      KlusterletAddonConfig kiosk/kiosk:
        metadata:
          generation: 1
          uid: uid-20
      BareMetalHost kiosk/kiosk-0.metal.example.com:
        metadata:
          labels: {siteconfig.open-cluster-management.io/owned-by: kiosk_kiosk}
          annotations: {inspect.metal3.io: '', siteconfig.open-cluster-management.io/sync-wave: '1'}
          finalizers: [baremetalhost.metal3.io]
          generation: 1
        spec:
          architecture: x86_64
          automatedCleaningMode: disabled
          bmc: {address: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, credentialsName: kiosk-bmc, disableCertificateVerification: true}
          bootMACAddress: '02:00:00:42:00:10'
          bootMode: UEFI
          externallyProvisioned: true
          online: false
        status:
          conditions: {Ready: 'False Error @1: ', AvailableForProvisioning: 'False NotAvailable @1: ', Healthy: 'Unknown Unknown @1: ', Manageable: 'False RegistrationFailed @1: ', Progressing: 'True Registering @1: ', Provisioned: 'False NotProvisioned @1: '}
          errorCount: 2
          errorMessage: 'Failed to get power state for node 5a7fcbe8-d1fd-4556-9d47-c98ab19981b7. Error: HTTP 401 Unauthorized'
          errorType: registration error
          operationalStatus: error
          poweredOn: false
          provisioning: {ID: 5a7fcbe8-d1fd-4556-9d47-c98ab19981b7, bootMode: UEFI, image: {url: ''}, state: registering}
          provisioningFailCount: 0
      ClusterDeployment kiosk/kiosk:
        apiVersion: hive.openshift.io/v1
        metadata:
          annotations: {siteconfig.open-cluster-management.io/sync-wave: '1', velero.io/restore-status: 'true'}
          finalizers: [hive.openshift.io/deprovision]
          generation: 1
          labels: {siteconfig.open-cluster-management.io/owned-by: kiosk_kiosk}
          uid: uid-13
        spec:
          baseDomain: metal.example.com
          clusterInstallRef: {group: extensions.hive.openshift.io, kind: ImageClusterInstall, name: kiosk, version: v1alpha1}
          clusterName: kiosk
          platform: {none: {}}
          pullSecretRef: {name: kiosk-pull-secret}
        status:
          conditions: {ClusterInstallRequirementsMet: 'False HostConfigurationPending: its BareMetalHost is not ready, but registering', ClusterInstallCompleted: 'Unknown Unknown: Unknown', ClusterInstallFailed: 'Unknown Unknown: Unknown', ClusterInstallStopped: 'Unknown Unknown: Unknown', ProvisionFailed: 'Unknown Unknown: Unknown', ProvisionStopped: 'Unknown Unknown: Unknown', Provisioned: 'False Provisioning: Provisioning in progress'}
          installVersion: 4.20.8
      ConfigMap default/stand-in-faults:
        apiVersion: v1
        metadata:
          uid: uid-16
        data:
          kiosk-0.metal.example.com: bmc-error
      ImageClusterInstall kiosk/kiosk:
        apiVersion: extensions.hive.openshift.io/v1alpha1
        metadata:
          annotations: {siteconfig.open-cluster-management.io/sync-wave: '1', velero.io/restore-status: 'true'}
          generation: 1
          labels: {siteconfig.open-cluster-management.io/owned-by: kiosk_kiosk}
          uid: uid-19
        spec:
          bareMetalHostRef: {name: kiosk-0.metal.example.com, namespace: kiosk}
          clusterDeploymentRef: {name: kiosk}
          hostname: kiosk-0.metal.example.com
          imageSetRef: {name: lifecycle-kiosk}
          machineNetworks: [{cidr: 10.42.0.0/24}]
          sshKey: <text 3>
        status:
          conditions: {RequirementsMet: 'False HostConfigurationPending: its BareMetalHost is not ready, but registering'}
      ManagedCluster kiosk:
        apiVersion: cluster.open-cluster-management.io/v1
        metadata:
          annotations: {siteconfig.open-cluster-management.io/sync-wave: '2', slipway.dev/hub: central}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          labels: {cloud: auto-detect, cluster.open-cluster-management.io/clusterset: default, example.com/team: platform, name: kiosk, siteconfig.open-cluster-management.io/owned-by: kiosk_kiosk, slipway.dev/owner: kiosk, slipway.dev/owner-kind: cluster, vendor: auto-detect}
          uid: uid-21
        spec:
          hubAcceptsClient: true
        status:
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'False ManagedClusterWaitForImporting: Wait for importing'}
    shown:
      kiosk: 'building: waiting for the hosts to be installed: BareMetalHost kiosk-0.metal.example.com: Failed to get power state for node 5a7fcbe8-d1fd-4556-9d47-c98ab19981b7. Error: HTTP 401 Unauthorized'
      central: ready
  - name: the password is corrected
    faults:
      kiosk-0.metal.example.com: []
    byHand: a new password in the credential
    command: apply
    slipway:
      - Secret kiosk/kiosk-bmc:
          data: {username: <secret 6>, password: <secret 5>}
      - ClusterInstance kiosk/kiosk:
          spec: {nodes: [{bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, bootMACAddress: '02:00:00:42:00:10', hostName: kiosk-0.metal.example.com, bmcCredentialsName: {name: kiosk-bmc}, templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}], cpuArchitecture: x86_64, suppressedManifests: [BareMetalHost]}]}
      - ManifestWork kiosk/slipway-version:
          apiVersion: work.open-cluster-management.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: kiosk, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {deleteOption: {propagationPolicy: Orphan}, workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.8")].conditions[?(@.type=="Recommended")].message'}]}]}]}
    operators:
      Secret credentials/bmc:
        metadata:
          labels: null
        data:
          password: <secret 5>
          username: <secret 6>
      ClusterInstance kiosk/kiosk:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 4>}
          generation: 2
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, bmcCredentialsName: {name: kiosk-bmc}, bootMACAddress: '02:00:00:42:00:10', bootMode: UEFI, cpuArchitecture: x86_64, hostName: kiosk-0.metal.example.com, ironicInspect: '', role: master, suppressedManifests: [BareMetalHost], templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}]}]
        status:
          conditions: {Provisioned: 'True Completed: Provisioning completed'}
          deploymentConditions: [{lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: The configuration image is attached to the host, reason: HostConfigurationSucceeded, status: 'True', type: ClusterInstallRequirementsMet}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: Cluster installation has succeeded, reason: ClusterInstallationSucceeded, status: 'True', type: ClusterInstallCompleted}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: Cluster installation has succeeded, reason: ClusterInstallationSucceeded, status: 'False', type: ClusterInstallFailed}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: Cluster installation has succeeded, reason: ClusterInstallationSucceeded, status: 'True', type: ClusterInstallStopped}]
          manifestsRendered: [{apiGroup: agent.open-cluster-management.io/v1, kind: KlusterletAddonConfig, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: suppressed, syncWave: 2}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk-0.metal.example.com, namespace: kiosk, status: suppressed, syncWave: 1}, {apiGroup: hive.openshift.io/v1, kind: ClusterDeployment, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: rendered, syncWave: 1}, {apiGroup: extensions.hive.openshift.io/v1alpha1, kind: ImageClusterInstall, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: rendered, syncWave: 1}, {apiGroup: cluster.open-cluster-management.io/v1, kind: ManagedCluster, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, status: rendered, syncWave: 2}]
          observedGeneration: 2
      BareMetalHost kiosk/kiosk-0.metal.example.com:
        metadata:
          annotations: {image-based-install-managed: ''}
          generation: 2
        spec:
          online: true
        status:
          conditions: {Ready: 'True Provisioned @2: ', AvailableForProvisioning: 'False NotAvailable @2: ', Manageable: 'True Manageable @2: ', Progressing: 'False NotProgressing @2: ', Provisioned: 'True Provisioned @2: '}
          errorCount: 0
          errorMessage: ''
          errorType: null
          operationalStatus: OK
          poweredOn: true
          provisioning: {state: externally provisioned, rootDeviceHints: {deviceName: /dev/sda}}
          hardwareProfile: unknown
      ClusterDeployment kiosk/kiosk:
        metadata:
          generation: 2
        spec:
          clusterMetadata: {adminKubeconfigSecretRef: {name: kiosk-admin-kubeconfig}, adminPasswordSecretRef: {name: kiosk-admin-password}, clusterID: bd90399c-5020-4aad-819d-0d76455c525b, infraID: kiosk-d99cf}
          installed: true
        status:
          conditions: {ClusterInstallRequirementsMet: 'True HostConfigurationSucceeded: The configuration image is attached to the host', ClusterInstallCompleted: 'True ClusterInstallationSucceeded: Cluster installation has succeeded', ClusterInstallFailed: 'False ClusterInstallationSucceeded: Cluster installation has succeeded', ClusterInstallStopped: 'True ClusterInstallationSucceeded: Cluster installation has succeeded', ProvisionFailed: null, ProvisionStopped: null, Provisioned: 'True Provisioned: Cluster is provisioned', Ready: 'True Running: Cluster is running', Unreachable: 'False ClusterReachable: cluster is reachable'}
          apiURL: https://api.kiosk.metal.example.com:6443
          installedTimestamp: '2026-01-01T00:00:00Z'
          powerState: Running
          webConsoleURL: https://console-openshift-console.apps.kiosk.metal.example.com
      ConfigMap default/stand-in-faults:
        data:
          kiosk-0.metal.example.com: ''
      ImageClusterInstall kiosk/kiosk:
        metadata:
          generation: 2
        spec:
          clusterMetadata: {adminKubeconfigSecretRef: {name: kiosk-admin-kubeconfig}, adminPasswordSecretRef: {name: kiosk-admin-password}, clusterID: bd90399c-5020-4aad-819d-0d76455c525b, infraID: kiosk-d99cf}
        status:
          conditions: {RequirementsMet: 'True HostConfigurationSucceeded: The configuration image is attached to the host', Completed: 'True ClusterInstallationSucceeded: Cluster installation has succeeded', Failed: 'False ClusterInstallationSucceeded: Cluster installation has succeeded', Stopped: 'True ClusterInstallationSucceeded: Cluster installation has succeeded'}
          bareMetalHostRef: {name: kiosk-0.metal.example.com, namespace: kiosk}
      ManagedCluster kiosk:
        metadata:
          annotations: {open-cluster-management/created-via: hive}
          labels: {cloud: Other, vendor: OpenShift, clusterID: d99cff6f-c8a2-4f1f-8bc3-9e1c8f4f9eb2, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
        status:
          conditions: {ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
          clusterClaims: [{name: id.openshift.io, value: d99cff6f-c8a2-4f1f-8bc3-9e1c8f4f9eb2}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.kiosk.metal.example.com}, {name: controlplanetopology.openshift.io, value: HighlyAvailable}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
      ManifestWork kiosk/slipway-version:
        metadata:
          finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]
          generation: 1
          uid: uid-32
        status:
          conditions: {Applied: 'True AppliedManifestWorkComplete @1: Apply manifest work complete', Available: 'True ResourcesAvailable @1: All resources are available'}
          resourceStatus: {manifests: [{conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: rbac.authorization.k8s.io, kind: ClusterRole, name: slipway-version-work-agent, namespace: '', ordinal: 0, resource: clusterroles, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: config.openshift.io, kind: ClusterVersion, name: version, namespace: '', ordinal: 1, resource: clusterversions, version: v1}, statusFeedback: {values: [{fieldValue: {string: 4.20.8, type: String}, name: version}, {fieldValue: {string: Completed, type: String}, name: state}, {fieldValue: {string: '2026-01-01T00:00:00Z', type: String}, name: completionTime}, {fieldValue: {string: Cluster version is 4.20.8, type: String}, name: progress}, {fieldValue: {string: 'False', type: String}, name: failing}, {fieldValue: {string: 'True', type: String}, name: accepted}, {fieldValue: {string: Payload loaded, type: String}, name: refusal}, {fieldValue: {string: 'True', type: String}, name: available}, {fieldValue: {string: 'True', type: String}, name: retrieved}]}}]}
      ConfigMap kiosk/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-26
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: kiosk, uid: uid-21}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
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
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: kiosk, uid: uid-13}]
        data:
          kubeconfig: <secret 7>
        type: Opaque
      Secret kiosk/kiosk-admin-password:
        apiVersion: v1
        metadata:
          uid: uid-29
          labels: {cluster.open-cluster-management.io/backup: 'true', siteconfig.open-cluster-management.io/preserve: cluster-identity}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: kiosk, uid: uid-13}]
        data:
          password: <secret 8>
          username: <secret 9>
        type: Opaque
      Secret kiosk/kiosk-seed-reconfiguration:
        apiVersion: v1
        metadata:
          uid: uid-30
          labels: {cluster.open-cluster-management.io/backup: 'true', siteconfig.open-cluster-management.io/preserve: cluster-identity}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: kiosk, uid: uid-13}]
        data:
          manifest.json: <secret 10>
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
  - name: a label changes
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
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-kiosk:
          data: {commit: 5f8a9d8615acaec5d5096266bbe973aa502507cc, time: '1798704646', authorship: 871a1fbc9e62, digest: dafe23d518ea143b, earlierDigests: 552e099fa0bd26c7, fingerprints: df6820f551768734 5c8e39283f1da238 f1a591b80c47f82e 97ec8ece61ec13f6}
      - ClusterInstance kiosk/kiosk:
          spec: {extraLabels: {ManagedCluster: {example.com/team: shops}}, nodes: [{bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, bootMACAddress: '02:00:00:42:00:10', hostName: kiosk-0.metal.example.com, bmcCredentialsName: {name: kiosk-bmc}, templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}], cpuArchitecture: x86_64, suppressedManifests: [BareMetalHost]}]}
    operators:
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
  - name: the operator turns a reinstall down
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
            clusterInstance: { reinstall: { generation: first, preservationMode: None } }
            nodes:
              kiosk-0.metal.example.com:
                bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:42:00:10"
        labels: { example.com/team: shops }
    command: apply --destroy kiosk
    slipway:
      - ConfigMap slipway-system/record-cluster-kiosk:
          data: {commit: f608b38a862372cb0ee6a762abd36ec62e138a01, time: '1798704657', authorship: 942e7055141a, digest: edbd590f8dfc080d, earlierDigests: dafe23d518ea143b 552e099fa0bd26c7, fingerprints: df6820f551768734 5c8e39283f1da238 844c225e8cacd559 6175a197122d6fe4}
      - Secret kiosk/kiosk-bmc:
          metadata: {labels: {slipway.dev/touched-by-cluster: kiosk}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"ownerReferences":0}}'}, ownerReferences: [{apiVersion: v1, kind: Namespace, name: kiosk, uid: uid-22}]}
      - ClusterInstance kiosk/kiosk:
          spec: {nodes: [{bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, bootMACAddress: '02:00:00:42:00:10', hostName: kiosk-0.metal.example.com, bmcCredentialsName: {name: kiosk-bmc}, templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}], cpuArchitecture: x86_64, suppressedManifests: [BareMetalHost]}], reinstall: {generation: first, preservationMode: None}}
    operators:
      Secret kiosk/kiosk-bmc:
        metadata:
          ownerReferences: [{apiVersion: v1, kind: Namespace, name: kiosk, uid: uid-22}, {apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: kiosk-0.metal.example.com, uid: uid-12}]
      ClusterInstance kiosk/kiosk:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 6>}
          generation: 4
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, bmcCredentialsName: {name: kiosk-bmc}, bootMACAddress: '02:00:00:42:00:10', bootMode: UEFI, cpuArchitecture: x86_64, hostName: kiosk-0.metal.example.com, ironicInspect: '', role: master, suppressedManifests: [BareMetalHost], templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}]}]
        status:
          observedGeneration: 4
          reinstall: {conditions: {ReinstallRequestProcessed: 'False Failed: Encountered error executing task: Validating reinstall request. Error: siteConfig operator is not configured for cluster reinstalls', ReinstallRequestValidated: 'False Failed: Cluster Reinstallation is not enabled', ReinstallPreservationDataBackedup: 'Unknown Initialized: Condition Initialized', ReinstallClusterIdentityDataDetected: 'Unknown Initialized: Condition Initialized', ReinstallRenderedManifestsDeleted: 'Unknown Initialized: Condition Initialized', ReinstallPreservationDataRestored: 'Unknown Initialized: Condition Initialized', ReinstallClusterReimported: 'Unknown Initialized: Condition Initialized'}, inProgressGeneration: first, requestEndTime: '2026-01-01T00:00:00Z', requestStartTime: '2026-01-01T00:00:00Z'}
    shown:
      kiosk: 'failed: ClusterInstance kiosk: Encountered error executing task: Validating reinstall request. Error: siteConfig operator is not configured for cluster reinstalls'
      central: ready
  - name: without the suppression the server goes off
    byHand: suppressedManifests is taken off the node
    command: status
    slipway: []
    operators:
      ClusterInstance kiosk/kiosk:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 7>}
          generation: 5
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, bmcCredentialsName: {name: kiosk-bmc}, bootMACAddress: '02:00:00:42:00:10', bootMode: UEFI, cpuArchitecture: x86_64, hostName: kiosk-0.metal.example.com, ironicInspect: '', role: master, templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}]}]
        status:
          manifestsRendered: [{apiGroup: agent.open-cluster-management.io/v1, kind: KlusterletAddonConfig, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: suppressed, syncWave: 2}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk-0.metal.example.com, namespace: kiosk, status: rendered, syncWave: 1}, {apiGroup: hive.openshift.io/v1, kind: ClusterDeployment, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: rendered, syncWave: 1}, {apiGroup: extensions.hive.openshift.io/v1alpha1, kind: ImageClusterInstall, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: rendered, syncWave: 1}, {apiGroup: cluster.open-cluster-management.io/v1, kind: ManagedCluster, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, status: rendered, syncWave: 2}]
          observedGeneration: 5
      BareMetalHost kiosk/kiosk-0.metal.example.com:
        metadata:
          generation: 3
        spec:
          online: false
        status:
          conditions: {Ready: 'True Provisioned @3: ', AvailableForProvisioning: 'False NotAvailable @3: ', Manageable: 'True Manageable @3: ', Progressing: 'False NotProgressing @3: ', Provisioned: 'True Provisioned @3: '}
          poweredOn: false
    shown:
      kiosk: 'failed: ClusterInstance kiosk: Encountered error executing task: Validating reinstall request. Error: siteConfig operator is not configured for cluster reinstalls'
      central: ready
  - name: a reinstall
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
            clusterInstance: { reinstall: { generation: second, preservationMode: None } }
            nodes:
              kiosk-0.metal.example.com:
                bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:42:00:10"
        labels: { example.com/team: shops }
    byHand: the operator is told to allow reinstalls
    harm: destroys
    command: apply --destroy kiosk
    slipway:
      - ConfigMap slipway-system/record-cluster-kiosk:
          data: {commit: ab3f1c232a5fec5deaeade8d01a10157f835dae7, time: '1798704672', authorship: 3602036b8532, digest: e32410270b69d564, earlierDigests: edbd590f8dfc080d dafe23d518ea143b 552e099fa0bd26c7, fingerprints: df6820f551768734 5c8e39283f1da238 471c3e50acb1882b f5184cb5c539c098}
      - ClusterInstance kiosk/kiosk:
          spec: {nodes: [{bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, bootMACAddress: '02:00:00:42:00:10', hostName: kiosk-0.metal.example.com, bmcCredentialsName: {name: kiosk-bmc}, templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}], cpuArchitecture: x86_64}], reinstall: {generation: second}}
      - ClusterInstance kiosk/kiosk:
          spec: {nodes: [{bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, bootMACAddress: '02:00:00:42:00:10', hostName: kiosk-0.metal.example.com, bmcCredentialsName: {name: kiosk-bmc}, templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}], cpuArchitecture: x86_64, suppressedManifests: [BareMetalHost]}]}
      - BareMetalHost kiosk/kiosk-0.metal.example.com:
          metadata: {uid: uid-33}
    operators:
      Secret kiosk/kiosk-pull-secret:
        metadata:
          labels: {siteconfig.open-cluster-management.io/preserve.internal: cluster-instance-required-resource}
      Secret kiosk/kiosk-bmc:
        metadata:
          labels: {siteconfig.open-cluster-management.io/preserve.internal: cluster-instance-required-resource}
          ownerReferences: [{apiVersion: v1, kind: Namespace, name: kiosk, uid: uid-22}, {apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: kiosk-0.metal.example.com, uid: uid-33}]
      ClusterInstance kiosk/kiosk:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 9>}
          generation: 7
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, bmcCredentialsName: {name: kiosk-bmc}, bootMACAddress: '02:00:00:42:00:10', bootMode: UEFI, cpuArchitecture: x86_64, hostName: kiosk-0.metal.example.com, ironicInspect: '', role: master, suppressedManifests: [BareMetalHost], templateRefs: [{name: ibi-node-templates-v1, namespace: open-cluster-management}]}]
        status:
          manifestsRendered: [{apiGroup: cluster.open-cluster-management.io/v1, kind: ManagedCluster, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, status: rendered, syncWave: 2}, {apiGroup: agent.open-cluster-management.io/v1, kind: KlusterletAddonConfig, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: suppressed, syncWave: 2}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk-0.metal.example.com, namespace: kiosk, status: suppressed, syncWave: 1}, {apiGroup: hive.openshift.io/v1, kind: ClusterDeployment, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: rendered, syncWave: 1}, {apiGroup: extensions.hive.openshift.io/v1alpha1, kind: ImageClusterInstall, lastAppliedTime: '2026-01-01T00:00:00Z', name: kiosk, namespace: kiosk, status: rendered, syncWave: 1}]
          observedGeneration: 7
          reinstall: {conditions: {ReinstallRequestProcessed: 'True Completed: The reinstall process completed successfully and the cluster is ready to be reprovisioned.', ReinstallRequestValidated: 'True Completed: Valid reinstall request', ReinstallPreservationDataBackedup: 'False PreservationNotRequired: PreservationMode is set to None.', ReinstallClusterIdentityDataDetected: 'False PreservationNotRequired: PreservationMode is set to None.', ReinstallRenderedManifestsDeleted: 'True Completed: Successfully deleted rendered manifests', ReinstallPreservationDataRestored: 'False PreservationNotRequired: PreservationMode is set to None.', ReinstallClusterReimported: 'True Completed: ManagedCluster is healthy and fully imported'}, inProgressGeneration: null, observedGeneration: second}
      BareMetalHost kiosk/kiosk-0.metal.example.com:
        metadata:
          generation: 2
        spec:
          online: true
        status:
          conditions: {Ready: 'True Provisioned @2: ', AvailableForProvisioning: 'False NotAvailable @2: ', Manageable: 'True Manageable @2: ', Progressing: 'False NotProgressing @2: ', Provisioned: 'True Provisioned @2: '}
          poweredOn: true
          provisioning: {ID: 2af1d25d-4e6e-4a37-b43d-1dd2b1b25e8b}
      ClusterDeployment kiosk/kiosk:
        metadata:
          uid: uid-34
        spec:
          clusterMetadata: {clusterID: 8095f992-6f3f-4f22-8b22-6d7d0b8098d8}
      ImageClusterInstall kiosk/kiosk:
        metadata:
          uid: uid-35
        spec:
          clusterMetadata: {clusterID: 8095f992-6f3f-4f22-8b22-6d7d0b8098d8}
      Secret kiosk/kiosk-admin-kubeconfig:
        metadata:
          uid: uid-36
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: kiosk, uid: uid-34}]
      Secret kiosk/kiosk-admin-password:
        metadata:
          uid: uid-37
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: kiosk, uid: uid-34}]
      Secret kiosk/kiosk-seed-reconfiguration:
        metadata:
          uid: uid-38
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: kiosk, uid: uid-34}]
        data:
          manifest.json: <secret 11>
    shown:
      kiosk: ready
      central: ready
  - name: reinstall is deleted from the file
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
    harm: none
    command: apply
    slipway: []
    operators: {}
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
                bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1
                bootMACAddress: "02:00:00:42:00:10"
        labels: { example.com/team: shops }
        state: absent
    harm: destroys
    command: apply --destroy kiosk
    slipway:
      - ConfigMap slipway-system/record-cluster-kiosk:
          metadata: {labels: {slipway.dev/record: left-running, slipway.dev/owner: kiosk}}
          data: {stage: destroyed, commit: e66b05a99b9b852f7d1ce9ce607d9d35381086b8, time: '1798704701', authorship: c5db70cd428f, digest: 2df06641bc049433, earlierDigests: e32410270b69d564 edbd590f8dfc080d dafe23d518ea143b 552e099fa0bd26c7, fingerprints: df6820f551768734 5c8e39283f1da238 983c839332efd081 df269cfa075de299}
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
      ClusterDeployment kiosk/kiosk: null
      ImageClusterInstall kiosk/kiosk: null
      ManagedCluster kiosk: null
      ManifestWork kiosk/slipway-version: null
      ConfigMap kiosk/stand-in-guest: null
      ManagedClusterInfo kiosk/kiosk: null
      Secret kiosk/kiosk-admin-kubeconfig: null
      Secret kiosk/kiosk-admin-password: null
      Secret kiosk/kiosk-seed-reconfiguration: null
      Secret kiosk/stand-in-guest: null
    shown:
      kiosk: gone
      central: ready
