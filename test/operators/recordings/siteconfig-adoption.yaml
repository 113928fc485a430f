# Written by "npm run test:operators". Never edit it.
upstream:
  assisted-service: 063b257950f726d6b291dc94b806bc243a1b56de
  baremetal-operator: 02aa5059e3482f9dc3b5115c3a45cec4b000ae16
  siteconfig: ecff291f73ce7db838a03cd1b3c548b8e770e554
hub:
  ClusterImageSet openshift-4.20.8:
    apiVersion: hive.openshift.io/v1
    metadata:
      generation: 1
      uid: uid-1
    spec:
      releaseImage: registry.example.com/ocp-release:4.20.8-x86_64
  ConfigMap local-cluster/stand-in-guest:
    apiVersion: v1
    metadata:
      uid: uid-2
      ownerReferences:
        - apiVersion: cluster.open-cluster-management.io/v1
          kind: ManagedCluster
          name: local-cluster
          uid: uid-3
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
      uid: uid-3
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
  Namespace default:
    apiVersion: v1
    metadata:
      uid: uid-5
      labels:
        kubernetes.io/metadata.name: default
      annotations:
        stand-in.slipway.dev/sandbox: ea20e453-42eb-42cf-b942-61d8b6e1ea14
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
        stand-in.slipway.dev/had-cluster: 055d943d-5c9a-4445-a8de-e4318cbebdda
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
  Namespace shop:
    apiVersion: v1
    metadata:
      uid: uid-12
      labels:
        kubernetes.io/metadata.name: shop
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Secret shop/bmc-0:
    apiVersion: v1
    metadata:
      uid: uid-13
    data:
      password: <secret 1>
      username: <secret 2>
    type: Opaque
  Secret shop/bmc-1:
    apiVersion: v1
    metadata:
      uid: uid-14
    data:
      password: <secret 1>
      username: <secret 2>
    type: Opaque
  Secret shop/pull:
    apiVersion: v1
    metadata:
      uid: uid-15
    data:
      .dockerconfigjson: <secret 3>
    type: Opaque
steps:
  - name: a cluster that someone else built is left alone
    edit:
      fleet/hubs/central.yaml: |
        labels: {}
      fleet/shop.yaml: |
        apiVersion: siteconfig.open-cluster-management.io/v1alpha1
        kind: ClusterInstance
        metadata:
          name: shop
          namespace: shop
        spec:
          clusterName: shop
          clusterType: SNO
          baseDomain: metal.example.com
          clusterImageSetNameRef: openshift-4.20.8
          pullSecretRef:
            name: pull
          sshPublicKey: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g ops@example.com"
          machineNetwork:
            - cidr: "10.45.0.0/24"
          templateRefs:
            - name: ai-cluster-templates-v1
              namespace: open-cluster-management
          nodes:
            - hostName: shop-0
              role: master
              bmcAddress: redfish-virtualmedia://203.0.113.40/redfish/v1/Systems/1
              bmcCredentialsName:
                name: bmc-0
              bootMACAddress: "02:00:00:45:00:10"
              templateRefs:
                - name: ai-node-templates-v1
                  namespace: open-cluster-management
    byHand: the ClusterInstance is applied
    command: apply
    slipway:
      - Namespace slipway-system:
          apiVersion: v1
          metadata: {}
      - ConfigMap slipway-system/hub:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway}}
          data: {name: central}
    operators:
      Namespace shop:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: shop}
          annotations: {stand-in.slipway.dev/had-cluster: 82443296-6da4-4196-9b3c-bf9b9c61e12e}
      Secret shop/bmc-0:
        metadata:
          labels: {environment.metal3.io: baremetal}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: shop-0, uid: uid-18}]
          finalizers: [baremetalhost.metal3.io/secret]
      Secret shop/pull:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true', cluster.open-cluster-management.io/backup: 'true'}
      Namespace slipway-system:
        metadata:
          uid: uid-24
          labels: {kubernetes.io/metadata.name: slipway-system}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      ConfigMap slipway-system/hub:
        metadata:
          uid: uid-20
      Agent shop/0827e879-723e-48bb-8850-aa8ea28a13d1:
        apiVersion: agent-install.openshift.io/v1beta1
        metadata:
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/inventory: <text 4>, agent.agent-install.openshift.io/role: master, agent.agent-install.openshift.io/state: installed, agent.agent-install.openshift.io/validations-info: <text 9>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 3
          labels: {agent-install.openshift.io/bmh: shop-0, agent-install.openshift.io/clusterdeployment-namespace: shop, infraenvs.agent-install.openshift.io: shop-0, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: shop-0, uid: uid-21}]
          uid: uid-26
        spec:
          approved: true
          clusterDeploymentName: {name: shop, namespace: shop}
          hostname: shop-0
          ignitionConfigOverrides: <text 10>
          role: master
        status:
          bootstrap: true
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'True InstallationCompleted: The installation has completed: Done', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: installed, stateInfo: Done}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-45-00-10, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [10.45.0.16/24], ipV6Addresses: [], macAddress: '02:00:00:45:00:10', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: '0827e879'}}
          kind: Host
          progress: {currentStage: Done, installationPercentage: 100, progressStages: [Starting installation, Installing, Waiting for bootkube, Writing image to disk, Copying registry data to disk, Rebooting, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: master
      AgentClusterInstall shop/shop:
        apiVersion: extensions.hive.openshift.io/v1beta1
        metadata:
          annotations: {agent-install.openshift.io/install-config-overrides: '{"networking":{"networkType":"OVNKubernetes"}}', siteconfig.open-cluster-management.io/sync-wave: '1'}
          finalizers: [agentclusterinstall.agent-install.openshift.io/ai-deprovision]
          generation: 4
          labels: {siteconfig.open-cluster-management.io/owned-by: shop_shop}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: shop, uid: uid-16}]
          uid: uid-17
        spec:
          clusterDeploymentRef: {name: shop}
          clusterMetadata: {adminKubeconfigSecretRef: {name: shop-admin-kubeconfig}, adminPasswordSecretRef: {name: shop-admin-password}, clusterID: 41940ee8-ec99-43de-8766-174381b4921d, infraID: e687eff4-98a3-41ef-b585-a0b05cdb2b3a}
          imageSetRef: {name: openshift-4.20.8}
          networking: {machineNetwork: [{cidr: 10.45.0.0/24}], userManagedNetworking: true}
          provisionRequirements: {controlPlaneAgents: 1}
          sshPublicKey: <text 1>
        status:
          apiVIP: 10.45.0.16
          apiVIPs: [10.45.0.16]
          conditions: {SpecSynced: 'True SyncOK: SyncOK', Validated: 'True ValidationsPassing: The cluster''s validations are passing', RequirementsMet: 'True ClusterAlreadyInstalling: The cluster requirements are met', Completed: 'True InstallationCompleted: The installation has completed: Cluster is installed', Failed: 'False InstallationNotFailed: The installation has not failed', Stopped: 'True InstallationCompleted: The installation has stopped because it completed successfully', LastInstallationPreparationFailed: "False There\_is\_no\_failing\_prior\_preparation\_attempt: "}
          debugInfo: {state: adding-hosts, stateInfo: Cluster is installed}
          ingressVIP: 10.45.0.16
          ingressVIPs: [10.45.0.16]
          machineNetwork: [{cidr: 10.45.0.0/24}]
          platformType: None
          progress: {totalPercentage: 100}
          userManagedNetworking: true
      BareMetalHost shop/shop-0:
        apiVersion: metal3.io/v1alpha1
        metadata:
          annotations: {baremetalhost.metal3.io/detached: assisted-service-controller, baremetalhost.metal3.io/paused: assisted-service-controller, bmac.agent-install.openshift.io/hostname: shop-0, bmac.agent-install.openshift.io/ignition-config-overrides: <text 10>, bmac.agent-install.openshift.io/role: master, siteconfig.open-cluster-management.io/sync-wave: '3'}
          finalizers: [bmac.agent-install.openshift.io/deprovision, baremetalhost.metal3.io]
          generation: 2
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: shop-0, siteconfig.open-cluster-management.io/owned-by: shop_shop}
          uid: uid-18
        spec:
          architecture: x86_64
          automatedCleaningMode: disabled
          bmc: {address: redfish-virtualmedia://203.0.113.40/redfish/v1/Systems/1, credentialsName: bmc-0, disableCertificateVerification: true}
          bootMACAddress: '02:00:00:45:00:10'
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
          provisioning: {ID: 1f46e241-7d91-463c-8364-35517f69de04, bootMode: UEFI, customDeploy: {method: start_assisted_install}, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioned}
          provisioningFailCount: 0
      ClusterDeployment shop/shop:
        apiVersion: hive.openshift.io/v1
        metadata:
          annotations: {siteconfig.open-cluster-management.io/sync-wave: '1'}
          finalizers: [hive.openshift.io/deprovision, clusterdeployments.agent-install.openshift.io/ai-deprovision]
          generation: 3
          labels: {siteconfig.open-cluster-management.io/owned-by: shop_shop}
          uid: uid-16
        spec:
          baseDomain: metal.example.com
          clusterInstallRef: {group: extensions.hive.openshift.io, kind: AgentClusterInstall, name: shop, version: v1beta1}
          clusterMetadata: {adminKubeconfigSecretRef: {name: shop-admin-kubeconfig}, adminPasswordSecretRef: {name: shop-admin-password}, clusterID: 41940ee8-ec99-43de-8766-174381b4921d, infraID: e687eff4-98a3-41ef-b585-a0b05cdb2b3a}
          clusterName: shop
          controlPlaneConfig: {servingCertificates: {}}
          installed: true
          platform: {agentBareMetal: {agentSelector: {matchLabels: {cluster-name: shop}}}}
          pullSecretRef: {name: pull}
        status:
          apiURL: https://api.shop.metal.example.com:6443
          conditions: {ClusterInstallRequirementsMet: 'True ClusterAlreadyInstalling: The cluster requirements are met', ClusterInstallCompleted: 'True InstallationCompleted: The installation has completed: Cluster is installed', ClusterInstallFailed: 'False InstallationNotFailed: The installation has not failed', ClusterInstallStopped: 'True InstallationCompleted: The installation has stopped because it completed successfully', Provisioned: 'True Provisioned: Cluster is provisioned', Ready: 'True Running: Cluster is running', Unreachable: 'False ClusterReachable: cluster is reachable'}
          installVersion: 4.20.8
          installedTimestamp: '2026-01-01T00:00:00Z'
          powerState: Running
          webConsoleURL: https://console-openshift-console.apps.shop.metal.example.com
      ClusterInstance shop/shop:
        apiVersion: siteconfig.open-cluster-management.io/v1alpha1
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 2>, velero.io/restore-status: 'true'}
          finalizers: [clusterinstance.siteconfig.open-cluster-management.io/finalizer]
          generation: 1
          uid: uid-19
        spec:
          baseDomain: metal.example.com
          clusterImageSetNameRef: openshift-4.20.8
          clusterName: shop
          clusterType: SNO
          cpuArchitecture: x86_64
          cpuPartitioningMode: None
          holdInstallation: false
          machineNetwork: [{cidr: 10.45.0.0/24}]
          networkType: OVNKubernetes
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.40/redfish/v1/Systems/1, bmcCredentialsName: {name: bmc-0}, bootMACAddress: '02:00:00:45:00:10', bootMode: UEFI, hostName: shop-0, ironicInspect: '', role: master, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]
          pullSecretRef: {name: pull}
          sshPublicKey: <text 1>
          templateRefs: [{name: ai-cluster-templates-v1, namespace: open-cluster-management}]
        status:
          clusterDeploymentRef: {name: shop}
          conditions: {ClusterInstanceValidated: 'True Completed: Validation succeeded', RenderedTemplates: 'True Completed: Rendered templates successfully', RenderedTemplatesValidated: 'True Completed: Rendered templates validation succeeded', RenderedTemplatesApplied: 'True Completed: Applied site config manifests', Provisioned: 'True Completed: Provisioning completed'}
          deploymentConditions: [{lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: The cluster requirements are met, reason: ClusterAlreadyInstalling, status: 'True', type: ClusterInstallRequirementsMet}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: 'The installation has completed: Cluster is installed', reason: InstallationCompleted, status: 'True', type: ClusterInstallCompleted}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: The installation has not failed, reason: InstallationNotFailed, status: 'False', type: ClusterInstallFailed}, {lastProbeTime: '2026-01-01T00:00:00Z', lastTransitionTime: '2026-01-01T00:00:00Z', message: The installation has stopped because it completed successfully, reason: InstallationCompleted, status: 'True', type: ClusterInstallStopped}]
          manifestsRendered: [{apiGroup: extensions.hive.openshift.io/v1beta1, kind: AgentClusterInstall, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop, namespace: shop, status: rendered, syncWave: 1}, {apiGroup: hive.openshift.io/v1, kind: ClusterDeployment, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop, namespace: shop, status: rendered, syncWave: 1}, {apiGroup: agent-install.openshift.io/v1beta1, kind: InfraEnv, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop-0, namespace: shop, status: rendered, syncWave: 1}, {apiGroup: agent.open-cluster-management.io/v1, kind: KlusterletAddonConfig, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop, namespace: shop, status: rendered, syncWave: 2}, {apiGroup: cluster.open-cluster-management.io/v1, kind: ManagedCluster, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop, status: rendered, syncWave: 2}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop-0, namespace: shop, status: rendered, syncWave: 3}]
          observedGeneration: 1
      ConfigMap shop/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-29
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: shop, uid: uid-23}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      InfraEnv shop/shop-0:
        apiVersion: agent-install.openshift.io/v1beta1
        metadata:
          annotations: {infraenv.agent-install.openshift.io/enable-ironic-agent: 'true', siteconfig.open-cluster-management.io/sync-wave: '1'}
          finalizers: [infraenv.agent-install.openshift.io/ai-deprovision]
          generation: 2
          labels: {siteconfig.open-cluster-management.io/owned-by: shop_shop}
          uid: uid-21
        spec:
          clusterRef: {name: shop, namespace: shop}
          cpuArchitecture: x86_64
          ipxeScriptType: DiscoveryImageAlways
          nmStateConfigLabelSelector: {matchLabels: {nmstate-label: shop-0}}
          pullSecretRef: {name: pull}
          sshAuthorizedKey: <text 1>
        status:
          agentLabelSelector: {matchLabels: {infraenvs.agent-install.openshift.io: shop-0}}
          conditions: {ImageCreated: 'True InfraEnvAvailable: InfraEnv is available: Image has been created'}
          createdTime: '2026-01-01T00:00:00Z'
          isoDownloadURL: <text 3>
      KlusterletAddonConfig shop/shop:
        apiVersion: agent.open-cluster-management.io/v1
        metadata:
          annotations: {siteconfig.open-cluster-management.io/sync-wave: '2'}
          generation: 1
          labels: {siteconfig.open-cluster-management.io/owned-by: shop_shop}
          uid: uid-22
        spec:
          applicationManager: {enabled: false}
          certPolicyController: {enabled: false}
          clusterName: shop
          clusterNamespace: shop
          iamPolicyController: {enabled: false}
          policyController: {enabled: true}
          searchCollector: {enabled: false}
      ManagedCluster shop:
        apiVersion: cluster.open-cluster-management.io/v1
        metadata:
          annotations: {open-cluster-management/created-via: assisted-installer, siteconfig.open-cluster-management.io/sync-wave: '2'}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          labels: {cloud: BareMetal, cluster.open-cluster-management.io/clusterset: default, clusterID: 8d9001d3-2c6a-4703-8d95-921a77115050, name: shop, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20', siteconfig.open-cluster-management.io/owned-by: shop_shop, vendor: OpenShift}
          uid: uid-23
        spec:
          hubAcceptsClient: true
        status:
          clusterClaims: [{name: id.openshift.io, value: 8d9001d3-2c6a-4703-8d95-921a77115050}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.shop.metal.example.com}, {name: controlplanetopology.openshift.io, value: HighlyAvailable}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      ManagedClusterInfo shop/shop:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-30
        status:
          cloudVendor: BareMetal
          clusterID: 8d9001d3-2c6a-4703-8d95-921a77115050
          consoleURL: https://console-openshift-console.apps.shop.metal.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: registry.example.com/ocp-release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: registry.example.com/ocp-release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Node shop-0:
        apiVersion: v1
        metadata:
          uid: uid-28
        spec:
          taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]
        status:
          conditions: {Ready: 'True : '}
          addresses: [{type: InternalIP, address: 10.45.0.16}]
          daemonEndpoints: {kubeletEndpoint: {Port: 0}}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}
      PreprovisioningImage shop/shop-0:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: shop-0, siteconfig.open-cluster-management.io/owned-by: shop_shop, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: shop-0, uid: uid-18}]
          uid: uid-25
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 3>
      Secret shop/shop-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-27
          labels: {agent-install.openshift.io/watch: 'true', cluster.open-cluster-management.io/backup: 'true', hive.openshift.io/cluster-deployment-name: shop, hive.openshift.io/secret-type: kubeconfig}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: shop, uid: uid-16, blockOwnerDeletion: true}]
        data:
          kubeconfig: <secret 5>
        type: Opaque
      Secret shop/shop-admin-password:
        apiVersion: v1
        metadata:
          uid: uid-31
          labels: {hive.openshift.io/cluster-deployment-name: shop, hive.openshift.io/secret-type: kubeadmincreds}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: shop, uid: uid-16, blockOwnerDeletion: true}]
        data:
          password: <secret 6>
          username: <secret 7>
        type: Opaque
      Secret shop/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-32
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: shop, uid: uid-23}]
        data:
          99-master-ssh: <secret 8>
          99-worker-ssh: <secret 8>
          pull-secret: <secret 3>
        type: Opaque
    shown:
      shop: 'blocked: ClusterDeployment shop/shop already exists and Slipway did not create it, so it is left untouched; to take it over, run "slipway apply --adopt shop"'
  - name: it is adopted
    harm: none
    command: apply --adopt shop
    slipway:
      - ConfigMap slipway-system/record-cluster-shop:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway}}
          data: {stage: built, repository: '', folder: 477b4452b36f, firstCommit: 72ad0b91d5972b3177e9b477681a3318441ab6d7, commit: c52c733b5e7d93f36ebad250c88edeae8bb12bab, time: '1798704586', authorship: 8890f650f9cf, sideBranch: '', uncommitted: '', digest: 626705737cdb0766, earlierDigests: '', edits: '', fingerprints: 42cae47074ac4d6f 0827e879723e8bb8 a744e65f419746a2 93c0378c02ab5e7d, servers: '', spentComments: ''}
      - ClusterInstance shop/shop:
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster}}
          spec: {nodes: [{hostName: shop-0, role: master, bmcAddress: redfish-virtualmedia://203.0.113.40/redfish/v1/Systems/1, bmcCredentialsName: {name: bmc-0}, bootMACAddress: '02:00:00:45:00:10', templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}], extraLabels: {ManagedCluster: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster}}, extraAnnotations: {ManagedCluster: {slipway.dev/hub: central}}}
      - BareMetalHost shop/shop-0:
          metadata: {annotations: {velero.io/restore-status: 'true', slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"velero.io/restore-status":0},"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, labels: {slipway.dev/touched-by-cluster: shop}}
    operators:
      AgentClusterInstall shop/shop:
        metadata:
          generation: 5
        spec:
          provisionRequirements: {arbiterAgents: 0, workerAgents: 0}
          holdInstallation: false
      BareMetalHost shop/shop-0:
        metadata:
          annotations: {inspect.metal3.io: ''}
      ClusterInstance shop/shop:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 11>}
          generation: 2
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.40/redfish/v1/Systems/1, bmcCredentialsName: {name: bmc-0}, bootMACAddress: '02:00:00:45:00:10', bootMode: UEFI, hostName: shop-0, ironicInspect: '', role: master, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]
        status:
          observedGeneration: 2
      InfraEnv shop/shop-0:
        metadata:
          generation: 3
        spec:
          ignitionConfigOverride: ''
      ManagedCluster shop:
        metadata:
          annotations: {slipway.dev/hub: central}
          labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster}
      ConfigMap slipway-system/record-cluster-shop:
        metadata:
          uid: uid-33
    shown:
      shop: ready
  - name: a worker is added
    edit:
      fleet/shop.yaml: |
        apiVersion: siteconfig.open-cluster-management.io/v1alpha1
        kind: ClusterInstance
        metadata:
          name: shop
          namespace: shop
        spec:
          clusterName: shop
          clusterType: SNO
          baseDomain: metal.example.com
          clusterImageSetNameRef: openshift-4.20.8
          pullSecretRef:
            name: pull
          sshPublicKey: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g ops@example.com"
          machineNetwork:
            - cidr: "10.45.0.0/24"
          templateRefs:
            - name: ai-cluster-templates-v1
              namespace: open-cluster-management
          nodes:
            - hostName: shop-0
              role: master
              bmcAddress: redfish-virtualmedia://203.0.113.40/redfish/v1/Systems/1
              bmcCredentialsName:
                name: bmc-0
              bootMACAddress: "02:00:00:45:00:10"
              templateRefs:
                - name: ai-node-templates-v1
                  namespace: open-cluster-management
            - hostName: shop-1
              role: worker
              bmcAddress: redfish-virtualmedia://203.0.113.41/redfish/v1/Systems/1
              bmcCredentialsName:
                name: bmc-1
              bootMACAddress: "02:00:00:45:00:11"
              templateRefs:
                - name: ai-node-templates-v1
                  namespace: open-cluster-management
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-shop:
          data: {commit: eac21b7fd91bcc5c767bcf2f7a902b8fd7b279db, time: '1798704682', authorship: 90ff27dee090, digest: 1ab0dacdd9f7a714, earlierDigests: 626705737cdb0766, fingerprints: 42cae47074ac4d6f 0827e879723e8bb8 57bfd3e4fd25fc58 23ef608f9144609f 67133c97dfd7dae0, servers: '02:00:00:45:00:10'}
      - ClusterInstance shop/shop:
          spec: {nodes: [{hostName: shop-0, role: master, bmcAddress: redfish-virtualmedia://203.0.113.40/redfish/v1/Systems/1, bmcCredentialsName: {name: bmc-0}, bootMACAddress: '02:00:00:45:00:10', templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {hostName: shop-1, role: worker, bmcAddress: redfish-virtualmedia://203.0.113.41/redfish/v1/Systems/1, bmcCredentialsName: {name: bmc-1}, bootMACAddress: '02:00:00:45:00:11', templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]}
      - BareMetalHost shop/shop-1:
          apiVersion: metal3.io/v1alpha1
          metadata: {labels: {cluster.open-cluster-management.io/backup: cluster-activation, slipway.dev/touched-by-cluster: shop}, annotations: {velero.io/restore-status: 'true', slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"velero.io/restore-status":0},"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, uid: uid-34}
    operators:
      Secret shop/bmc-1:
        metadata:
          labels: {environment.metal3.io: baremetal}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: shop-1, uid: uid-34}]
          finalizers: [baremetalhost.metal3.io/secret]
      ClusterInstance shop/shop:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 12>}
          generation: 3
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.40/redfish/v1/Systems/1, bmcCredentialsName: {name: bmc-0}, bootMACAddress: '02:00:00:45:00:10', bootMode: UEFI, hostName: shop-0, ironicInspect: '', role: master, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.41/redfish/v1/Systems/1, bmcCredentialsName: {name: bmc-1}, bootMACAddress: '02:00:00:45:00:11', bootMode: UEFI, hostName: shop-1, ironicInspect: '', role: worker, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]
        status:
          manifestsRendered: [{apiGroup: extensions.hive.openshift.io/v1beta1, kind: AgentClusterInstall, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop, namespace: shop, status: rendered, syncWave: 1}, {apiGroup: hive.openshift.io/v1, kind: ClusterDeployment, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop, namespace: shop, status: rendered, syncWave: 1}, {apiGroup: agent-install.openshift.io/v1beta1, kind: InfraEnv, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop-0, namespace: shop, status: rendered, syncWave: 1}, {apiGroup: agent.open-cluster-management.io/v1, kind: KlusterletAddonConfig, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop, namespace: shop, status: rendered, syncWave: 2}, {apiGroup: cluster.open-cluster-management.io/v1, kind: ManagedCluster, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop, status: rendered, syncWave: 2}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop-0, namespace: shop, status: rendered, syncWave: 3}, {apiGroup: agent-install.openshift.io/v1beta1, kind: InfraEnv, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop-1, namespace: shop, status: rendered, syncWave: 1}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop-1, namespace: shop, status: rendered, syncWave: 3}]
          observedGeneration: 3
      BareMetalHost shop/shop-1:
        metadata:
          labels: {infraenvs.agent-install.openshift.io: shop-1, siteconfig.open-cluster-management.io/owned-by: shop_shop}
          annotations: {baremetalhost.metal3.io/detached: assisted-service-controller, baremetalhost.metal3.io/paused: assisted-service-controller, bmac.agent-install.openshift.io/hostname: shop-1, bmac.agent-install.openshift.io/ignition-config-overrides: <text 10>, bmac.agent-install.openshift.io/role: worker, siteconfig.open-cluster-management.io/sync-wave: '3'}
          finalizers: [bmac.agent-install.openshift.io/deprovision, baremetalhost.metal3.io]
          generation: 2
        spec:
          architecture: x86_64
          automatedCleaningMode: disabled
          bmc: {address: redfish-virtualmedia://203.0.113.41/redfish/v1/Systems/1, credentialsName: bmc-1, disableCertificateVerification: true}
          bootMACAddress: '02:00:00:45:00:11'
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
          provisioning: {ID: 0d4b3427-c02f-4739-844b-afb9f5241cdf, bootMode: UEFI, customDeploy: {method: start_assisted_install}, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioned}
          provisioningFailCount: 0
      Agent shop/57bfd3e4-fd25-4fc5-8826-20a1548a9781:
        apiVersion: agent-install.openshift.io/v1beta1
        metadata:
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/inventory: <text 14>, agent.agent-install.openshift.io/role: worker, agent.agent-install.openshift.io/state: added-to-existing-cluster, agent.agent-install.openshift.io/validations-info: <text 17>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 3
          labels: {agent-install.openshift.io/bmh: shop-1, agent-install.openshift.io/clusterdeployment-namespace: shop, infraenvs.agent-install.openshift.io: shop-1, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: shop-1, uid: uid-35}]
          uid: uid-37
        spec:
          approved: true
          clusterDeploymentName: {name: shop, namespace: shop}
          hostname: shop-1
          ignitionConfigOverrides: <text 10>
          role: worker
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'True InstallationCompleted: The installation has completed: Done', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          csrStatus: {approvedCSRs: [{approvedAt: '2026-01-01T00:00:00Z', name: played-7grck, type: client}, {approvedAt: '2026-01-01T00:00:00Z', name: played-lkwzg, type: serving}], lastApprovalAttempt: '2026-01-01T00:00:00Z'}
          debugInfo: {state: added-to-existing-cluster, stateInfo: Done}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-45-00-11, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [10.45.0.17/24], ipV6Addresses: [], macAddress: '02:00:00:45:00:11', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: 57bfd3e4}}
          kind: AddToExistingClusterHost
          progress: {currentStage: Done, installationPercentage: 100, progressStages: [Starting installation, Installing, Writing image to disk, Waiting for control plane, Rebooting, Waiting for ignition, Configuring, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: worker
      InfraEnv shop/shop-1:
        apiVersion: agent-install.openshift.io/v1beta1
        metadata:
          annotations: {infraenv.agent-install.openshift.io/enable-ironic-agent: 'true', siteconfig.open-cluster-management.io/sync-wave: '1'}
          finalizers: [infraenv.agent-install.openshift.io/ai-deprovision]
          generation: 2
          labels: {siteconfig.open-cluster-management.io/owned-by: shop_shop}
          uid: uid-35
        spec:
          clusterRef: {name: shop, namespace: shop}
          cpuArchitecture: x86_64
          ipxeScriptType: DiscoveryImageAlways
          nmStateConfigLabelSelector: {matchLabels: {nmstate-label: shop-1}}
          pullSecretRef: {name: pull}
          sshAuthorizedKey: <text 1>
        status:
          agentLabelSelector: {matchLabels: {infraenvs.agent-install.openshift.io: shop-1}}
          conditions: {ImageCreated: 'True InfraEnvAvailable: InfraEnv is available: Image has been created'}
          createdTime: '2026-01-01T00:00:00Z'
          isoDownloadURL: <text 13>
      Node shop-1:
        apiVersion: v1
        metadata:
          uid: uid-38
        spec:
          taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]
        status:
          conditions: {Ready: 'True : '}
          addresses: [{type: InternalIP, address: 10.45.0.17}]
          daemonEndpoints: {kubeletEndpoint: {Port: 0}}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}
      PreprovisioningImage shop/shop-1:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: shop-1, siteconfig.open-cluster-management.io/owned-by: shop_shop, slipway.dev/touched-by-cluster: shop, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: shop-1, uid: uid-34}]
          uid: uid-36
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 13>
    shown:
      shop: ready
  - name: the worker is removed, and its BMC Secret goes with its host
    edit:
      fleet/shop.yaml: |
        apiVersion: siteconfig.open-cluster-management.io/v1alpha1
        kind: ClusterInstance
        metadata:
          annotations:
            slipway.dev/absent-nodes: shop-1
          name: shop
          namespace: shop
        spec:
          clusterName: shop
          clusterType: SNO
          baseDomain: metal.example.com
          clusterImageSetNameRef: openshift-4.20.8
          pullSecretRef:
            name: pull
          sshPublicKey: "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g ops@example.com"
          machineNetwork:
            - cidr: "10.45.0.0/24"
          templateRefs:
            - name: ai-cluster-templates-v1
              namespace: open-cluster-management
          nodes:
            - hostName: shop-0
              role: master
              bmcAddress: redfish-virtualmedia://203.0.113.40/redfish/v1/Systems/1
              bmcCredentialsName:
                name: bmc-0
              bootMACAddress: "02:00:00:45:00:10"
              templateRefs:
                - name: ai-node-templates-v1
                  namespace: open-cluster-management
            - hostName: shop-1
              role: worker
              bmcAddress: redfish-virtualmedia://203.0.113.41/redfish/v1/Systems/1
              bmcCredentialsName:
                name: bmc-1
              bootMACAddress: "02:00:00:45:00:11"
              templateRefs:
                - name: ai-node-templates-v1
                  namespace: open-cluster-management
    harm: removes-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-shop:
          data: {commit: 9d6632e9238e5dc24fad438174d3b16ebbe64dad, time: '1798704765', authorship: e5134c41df1e, digest: 9fbdb985c9c8b08d, earlierDigests: 1ab0dacdd9f7a714 626705737cdb0766, fingerprints: 42cae47074ac4d6f 0827e879723e8bb8 2505ea92461f8bdb 99d385734aeb63cf, servers: 02:00:00:45:00:10 02:00:00:45:00:11}
      - ClusterInstance shop/shop:
          spec: {nodes: [{hostName: shop-0, role: master, bmcAddress: redfish-virtualmedia://203.0.113.40/redfish/v1/Systems/1, bmcCredentialsName: {name: bmc-0}, bootMACAddress: '02:00:00:45:00:10', templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.41/redfish/v1/Systems/1, bmcCredentialsName: {name: bmc-1}, bootMACAddress: '02:00:00:45:00:11', bootMode: UEFI, hostName: shop-1, ironicInspect: '', role: worker, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}], extraAnnotations: {BareMetalHost: {bmac.agent-install.openshift.io/remove-agent-and-node-on-delete: 'true'}}}]}
      - ClusterInstance shop/shop:
          spec: {nodes: [{hostName: shop-0, role: master, bmcAddress: redfish-virtualmedia://203.0.113.40/redfish/v1/Systems/1, bmcCredentialsName: {name: bmc-0}, bootMACAddress: '02:00:00:45:00:10', templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}, {automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.41/redfish/v1/Systems/1, bmcCredentialsName: {name: bmc-1}, bootMACAddress: '02:00:00:45:00:11', bootMode: UEFI, extraAnnotations: {BareMetalHost: {bmac.agent-install.openshift.io/remove-agent-and-node-on-delete: 'true'}}, hostName: shop-1, ironicInspect: '', role: worker, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}], pruneManifests: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost}, {apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv}, {apiVersion: agent-install.openshift.io/v1beta1, kind: NMStateConfig}]}]}
      - ClusterInstance shop/shop:
          spec: {nodes: [{hostName: shop-0, role: master, bmcAddress: redfish-virtualmedia://203.0.113.40/redfish/v1/Systems/1, bmcCredentialsName: {name: bmc-0}, bootMACAddress: '02:00:00:45:00:10', templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]}
      - InfraEnv shop/shop-1: delete
    operators:
      Secret shop/bmc-1: null
      ClusterInstance shop/shop:
        metadata:
          annotations: {clusterinstance.siteconfig.open-cluster-management.io/last-observed-spec: <text 11>}
          generation: 6
        spec:
          nodes: [{automatedCleaningMode: disabled, bmcAddress: redfish-virtualmedia://203.0.113.40/redfish/v1/Systems/1, bmcCredentialsName: {name: bmc-0}, bootMACAddress: '02:00:00:45:00:10', bootMode: UEFI, hostName: shop-0, ironicInspect: '', role: master, templateRefs: [{name: ai-node-templates-v1, namespace: open-cluster-management}]}]
        status:
          manifestsRendered: [{apiGroup: extensions.hive.openshift.io/v1beta1, kind: AgentClusterInstall, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop, namespace: shop, status: rendered, syncWave: 1}, {apiGroup: hive.openshift.io/v1, kind: ClusterDeployment, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop, namespace: shop, status: rendered, syncWave: 1}, {apiGroup: agent-install.openshift.io/v1beta1, kind: InfraEnv, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop-0, namespace: shop, status: rendered, syncWave: 1}, {apiGroup: agent.open-cluster-management.io/v1, kind: KlusterletAddonConfig, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop, namespace: shop, status: rendered, syncWave: 2}, {apiGroup: cluster.open-cluster-management.io/v1, kind: ManagedCluster, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop, status: rendered, syncWave: 2}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop-0, namespace: shop, status: rendered, syncWave: 3}, {apiGroup: agent-install.openshift.io/v1beta1, kind: InfraEnv, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop-1, namespace: shop, status: rendered, syncWave: 1}, {apiGroup: metal3.io/v1alpha1, kind: BareMetalHost, lastAppliedTime: '2026-01-01T00:00:00Z', name: shop-1, namespace: shop, status: deletion-in-progress, syncWave: 3}]
          observedGeneration: 6
      BareMetalHost shop/shop-1: null
      Agent shop/57bfd3e4-fd25-4fc5-8826-20a1548a9781: null
      InfraEnv shop/shop-1: null
      Node shop-1: null
      PreprovisioningImage shop/shop-1: null
    shown:
      shop: ready
