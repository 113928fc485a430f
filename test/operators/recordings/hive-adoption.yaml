# Written by "npm run test:operators". Never edit it.
upstream:
  hive: c02e51732cbcd84a43785dc49d70e718d0999cba
hub:
  Namespace credentials:
    apiVersion: v1
    metadata:
      uid: uid-1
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
      uid: uid-2
      labels:
        kubernetes.io/metadata.name: default
      annotations:
        stand-in.slipway.dev/sandbox: 0d8a2078-a7b6-45b0-9e99-302c7b74e74f
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace hive:
    apiVersion: v1
    metadata:
      uid: uid-3
      labels:
        kubernetes.io/metadata.name: hive
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace metallb-system:
    apiVersion: v1
    metadata:
      uid: uid-4
      labels:
        kubernetes.io/metadata.name: metallb-system
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace openshift-console:
    apiVersion: v1
    metadata:
      uid: uid-5
      labels:
        kubernetes.io/metadata.name: openshift-console
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace openshift-machine-api:
    apiVersion: v1
    metadata:
      uid: uid-6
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
      uid: uid-7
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
      uid: uid-8
      labels:
        kubernetes.io/metadata.name: slipway-system
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Secret credentials/aws:
    apiVersion: v1
    metadata:
      uid: uid-9
      labels:
        cluster.open-cluster-management.io/backup: slipway
    data:
      aws_access_key_id: <secret 1>
      aws_secret_access_key: <secret 2>
      pullSecret: <secret 3>
      ssh-publickey: <secret 4>
    type: Opaque
steps:
  - name: someone else has built it
    edit:
      fleet/hubs/central.yaml: |
        revision: main
      fleet/found.yaml: |
        revision: main
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          engine: hive
          credential:
            namespace: credentials
            name: aws
          baseDomain: example.com
          hive:
            platform:
              aws:
                region: us-east-1
    byHand: a ClusterDeployment and its Secrets are made
    command: apply
    slipway: []
    operators:
      ClusterDeployment found/found:
        apiVersion: hive.openshift.io/v1
        metadata:
          finalizers: [hive.openshift.io/deprovision]
          generation: 4
          labels: {hive.openshift.io/cluster-platform: aws, hive.openshift.io/cluster-region: us-east-1}
          uid: uid-10
        spec:
          baseDomain: example.com
          clusterMetadata: {adminKubeconfigSecretRef: {name: found-0-v8gw7-admin-kubeconfig}, adminPasswordSecretRef: {name: found-0-v8gw7-admin-password}, clusterID: found, infraID: found-abcde, metadataJSONSecretRef: {name: found-metadata-json}, platform: {aws: {hostedZoneRole: ''}}}
          clusterName: found
          controlPlaneConfig: {servingCertificates: {}}
          installAttemptsLimit: 1
          installed: true
          platform: {aws: {credentialsSecretRef: {name: found-creds}, region: us-east-1}}
          provisioning: {installConfigSecretRef: {name: found-install-config}, releaseImage: registry.example.com/ocp-release:4.20.8-multi}
          pullSecretRef: {name: found-pull-secret}
        status:
          cliImage: cli
          conditions: {Hibernating: 'False ResumingOrRunning: Cluster is resuming or running, see Ready condition for details', AuthenticationFailure: 'False PlatformAuthSuccess: Platform credentials passed authentication check', InstallImagesNotResolved: 'False ImagesResolved: Images required for cluster deployment installations are resolved', InstallLaunchError: 'False InstallLaunchSuccessful: Successfully launched install pod', ProvisionFailed: 'False ProvisionSucceeded: Provision found-0-v8gw7 succeeded.', ProvisionStopped: 'False ProvisionNotStopped: Provision is not stopped', Provisioned: 'True Provisioned: Cluster is provisioned', Ready: 'True Running: Cluster is running', RequirementsMet: 'True AllRequirementsMet: All pre-provision requirements met', SyncSetFailed: 'False SyncSetApplySuccess: SyncSet apply is successful', Unreachable: 'False ClusterReachable: cluster is reachable', ActiveAPIURLOverride: 'Unknown Initialized: Condition Initialized', ClusterInstallCompleted: 'Unknown Initialized: Condition Initialized', ClusterInstallFailed: 'Unknown Initialized: Condition Initialized', ClusterInstallRequirementsMet: 'Unknown Initialized: Condition Initialized', ClusterInstallStopped: 'Unknown Initialized: Condition Initialized', DNSNotReady: 'Unknown Initialized: Condition Initialized', DeprovisionLaunchError: 'Unknown Initialized: Condition Initialized', InstallerImageResolutionFailed: 'Unknown Initialized: Condition Initialized'}
          installStartedTimestamp: '2026-01-01T00:00:00Z'
          installVersion: 4.20.8
          installedTimestamp: '2026-01-01T00:00:00Z'
          installerImage: installer
          powerState: Running
          provisionRef: {name: found-0-v8gw7}
          webConsoleURL: https://console.apps.example.com
      ConfigMap found/hive-trusted-cabundle:
        apiVersion: v1
        metadata:
          uid: uid-15
          labels: {config.openshift.io/inject-trusted-cabundle: 'true'}
        data:
          ca-bundle.crt: ''
      Namespace found:
        apiVersion: v1
        metadata:
          uid: uid-11
          labels: {kubernetes.io/metadata.name: found}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret found/found-0-v8gw7-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-16
          labels: {hive.openshift.io/cluster-deployment-name: found}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: found, uid: uid-10, blockOwnerDeletion: true}]
        data:
          kubeconfig: <secret 9>
          raw-kubeconfig: <secret 9>
        type: Opaque
      Secret found/found-0-v8gw7-admin-password:
        apiVersion: v1
        metadata:
          uid: uid-17
          labels: {hive.openshift.io/cluster-deployment-name: found}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: found, uid: uid-10, blockOwnerDeletion: true}]
        data:
          password: <secret 10>
          username: <secret 11>
        type: Opaque
      Secret found/found-creds:
        apiVersion: v1
        metadata:
          uid: uid-12
        data:
          aws_access_key_id: <secret 5>
          aws_secret_access_key: <secret 6>
        type: Opaque
      Secret found/found-install-config:
        apiVersion: v1
        metadata:
          uid: uid-13
        data:
          install-config.yaml: <secret 7>
        type: Opaque
      Secret found/found-merged-pull-secret:
        apiVersion: v1
        metadata:
          uid: uid-18
          labels: {hive.openshift.io/cluster-deployment-name: found, hive.openshift.io/secret-type: merged-pull-secret}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: found, uid: uid-10, controller: true, blockOwnerDeletion: true}]
        data:
          .dockerconfigjson: <secret 8>
        type: kubernetes.io/dockerconfigjson
      Secret found/found-metadata-json:
        apiVersion: v1
        metadata:
          uid: uid-19
          labels: {hive.openshift.io/cluster-deployment-name: found, hive.openshift.io/secret-type: metadata.json}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: found, uid: uid-10, blockOwnerDeletion: true}]
        data:
          metadata.json: <secret 12>
        type: Opaque
      Secret found/found-pull-secret:
        apiVersion: v1
        metadata:
          uid: uid-14
        data:
          .dockerconfigjson: <secret 8>
        type: kubernetes.io/dockerconfigjson
    shown:
      found: 'blocked: ClusterDeployment found/found already exists and Slipway did not create it, so it is left untouched; to take it over, run "slipway apply --adopt found"'
  - name: it is adopted, and gets no pool
    harm: none
    command: apply --adopt found
    slipway:
      - ConfigMap slipway-system/record-cluster-found:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway}}
          data: {stage: built, repository: '', folder: 4858f3592acc, firstCommit: f5043112ac13082e13f66c8ee0fabcacddc23bb0, commit: 0eb31ed6dc5d6b96ffc81ccf8b65f1a255590d3b, time: '1798703521', authorship: 6fba8c95d590, sideBranch: '', uncommitted: '', digest: f38b40a80395ca90, earlierDigests: '', edits: '', fingerprints: 2c704f5efd127749 3d0e34347ad86ae1, servers: '', spentComments: ''}
      - Secret found/found-pull-secret:
          metadata: {labels: {slipway.dev/owner: found, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          data: {.dockerconfigjson: <secret 3>}
      - Secret found/found-creds:
          metadata: {labels: {slipway.dev/owner: found, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          data: {aws_access_key_id: <secret 1>, aws_secret_access_key: <secret 2>}
      - Secret found/found-install-config:
          metadata: {labels: {slipway.dev/owner: found, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
      - Namespace found:
          metadata: {labels: {slipway.dev/touched-by-cluster: found}, annotations: {open-cluster-management.io/retain-namespace: 'true', slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"open-cluster-management.io/retain-namespace":0}}}'}}
      - ClusterDeployment found/found:
          metadata: {labels: {slipway.dev/owner: found, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/install-config: '{"platform":{"aws":{"region":"us-east-1"}}}', slipway.dev/hub: central}}
      - ManagedCluster found:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: found, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - KlusterletAddonConfig found/found:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: found, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - ManifestWork found/slipway-version:
          apiVersion: work.open-cluster-management.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: found, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {deleteOption: {propagationPolicy: Orphan}, workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.8")].conditions[?(@.type=="Recommended")].message'}]}]}]}
    operators:
      Namespace found:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: found}
          annotations: {stand-in.slipway.dev/had-cluster: 1584c1c6-77a6-457d-aeed-0d446cd9c1e5}
      ConfigMap slipway-system/record-cluster-found:
        metadata:
          uid: uid-22
      ManagedCluster found:
        metadata:
          labels: {cloud: Amazon, vendor: OpenShift, cluster.open-cluster-management.io/clusterset: default, clusterID: bcc649cf-db8c-4c55-8705-3da67df7e7fc, name: found, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          annotations: {open-cluster-management/created-via: hive}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-21
        status:
          clusterClaims: [{name: id.openshift.io, value: bcc649cf-db8c-4c55-8705-3da67df7e7fc}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.found.example.com}, {name: controlplanetopology.openshift.io, value: HighlyAvailable}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      KlusterletAddonConfig found/found:
        metadata:
          generation: 1
          uid: uid-23
      ManifestWork found/slipway-version:
        metadata:
          finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]
          generation: 1
          uid: uid-26
        status:
          conditions: {Applied: 'True AppliedManifestWorkComplete @1: Apply manifest work complete', Available: 'True ResourcesAvailable @1: All resources are available'}
          resourceStatus: {manifests: [{conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: rbac.authorization.k8s.io, kind: ClusterRole, name: slipway-version-work-agent, namespace: '', ordinal: 0, resource: clusterroles, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: config.openshift.io, kind: ClusterVersion, name: version, namespace: '', ordinal: 1, resource: clusterversions, version: v1}, statusFeedback: {values: [{fieldValue: {string: 4.20.8, type: String}, name: version}, {fieldValue: {string: Completed, type: String}, name: state}, {fieldValue: {string: '2026-01-01T00:00:00Z', type: String}, name: completionTime}, {fieldValue: {string: Cluster version is 4.20.8, type: String}, name: progress}, {fieldValue: {string: 'False', type: String}, name: failing}, {fieldValue: {string: 'True', type: String}, name: accepted}, {fieldValue: {string: Payload loaded, type: String}, name: refusal}, {fieldValue: {string: 'True', type: String}, name: available}, {fieldValue: {string: 'True', type: String}, name: retrieved}]}}]}
      ConfigMap found/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-20
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: found, uid: uid-21}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      ManagedClusterInfo found/found:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-24
        status:
          cloudVendor: Amazon
          clusterID: bcc649cf-db8c-4c55-8705-3da67df7e7fc
          consoleURL: https://console-openshift-console.apps.found.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: registry.example.com/ocp-release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: registry.example.com/ocp-release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Secret found/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-25
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: found, uid: uid-21}]
        data:
          99-master-ssh: ''
          99-worker-ssh: ''
          pull-secret: <secret 3>
        type: Opaque
    shown:
      found: ready
  - name: a worker pool is refused
    edit:
      fleet/found.yaml: |
        revision: main
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          engine: hive
          credential:
            namespace: credentials
            name: aws
          baseDomain: example.com
          hive:
            platform:
              aws:
                region: us-east-1
            machinePools:
              worker:
                replicas: 5
    command: apply
    slipway: []
    operators: {}
    shown:
      found: 'blocked: fleet/found.yaml:16:7: the cluster was installed without a pool worker, so Hive cannot take over the installer''s workers'
  - name: one that is made by hand cannot take the workers over
    byHand: the MachinePool is made
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-found:
          data: {commit: cb667326569379eb489855c88007a31c7943574f, time: '1798703592', authorship: 3282bdb061e0, digest: 96b1bc7b2e5bbd6b, earlierDigests: f38b40a80395ca90, fingerprints: 2c704f5efd127749 8b5d7af09e1e5fe6}
      - MachinePool found/found-worker:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: found, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}, uid: uid-27}
          spec: {clusterDeploymentRef: {name: found}, name: worker, replicas: 5, platform: {aws: {rootVolume: {size: 120, type: gp3}, type: m6i.xlarge}}}
    operators:
      MachinePool found/found-worker:
        metadata:
          finalizers: [hive.openshift.io/remotemachineset]
          generation: 1
        status:
          conditions: {NotEnoughReplicas: 'Unknown Initialized: Condition Initialized', NoMachinePoolNameLeasesAvailable: 'Unknown Initialized: Condition Initialized', InvalidSubnets: 'False ValidSubnets: Subnets are valid', UnsupportedConfiguration: 'False ConfigurationSupported: The configuration is supported', MachineSetsGenerated: 'True MachineSetGenerationSucceeded: MachineSets generated successfully', Synced: 'False MachineSetSyncFailed: machinesets.machine.openshift.io "found-abcde-worker-us-east-1a" already exists'}
          controlledByReplica: 0
    shown:
      found: 'degraded: waiting for Hive to make the pools'' machines: MachinePool found-worker: machinesets.machine.openshift.io "found-abcde-worker-us-east-1a" already exists'
  - name: a pool of another name works
    edit:
      fleet/found.yaml: |
        revision: main
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          engine: hive
          credential:
            namespace: credentials
            name: aws
          baseDomain: example.com
          hive:
            platform:
              aws:
                region: us-east-1
            machinePools:
              worker:
                replicas: 5
                state: absent
              more:
                replicas: 2
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-found:
          data: {commit: cf264e108850e8724038ea43d58c3f835f77379f, time: '1798703607', authorship: df9c321e802f, digest: 0bdd011f40dfe535, earlierDigests: 96b1bc7b2e5bbd6b f38b40a80395ca90, fingerprints: 2c704f5efd127749 7d8ddafc7be8d710}
      - MachinePool found/found-more:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: found, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterDeploymentRef: {name: found}, name: more, replicas: 2, platform: {aws: {type: m6i.xlarge, rootVolume: {size: 120, type: gp3}}}}
      - MachinePool found/found-worker: delete
    operators:
      MachinePool found/found-worker: null
      MachinePool found/found-more:
        metadata:
          finalizers: [hive.openshift.io/remotemachineset]
          generation: 1
          uid: uid-28
        status:
          conditions: {NotEnoughReplicas: 'Unknown Initialized: Condition Initialized', NoMachinePoolNameLeasesAvailable: 'Unknown Initialized: Condition Initialized', InvalidSubnets: 'False ValidSubnets: Subnets are valid', UnsupportedConfiguration: 'False ConfigurationSupported: The configuration is supported', MachineSetsGenerated: 'True MachineSetGenerationSucceeded: MachineSets generated successfully', Synced: 'True SyncSucceeded: Resources synced successfully'}
          controlledByReplica: 0
          machineSets: [{maxReplicas: 1, minReplicas: 1, name: found-abcde-more-us-east-1a, readyReplicas: 1, replicas: 1}, {maxReplicas: 1, minReplicas: 1, name: found-abcde-more-us-east-1b, readyReplicas: 1, replicas: 1}, {maxReplicas: 0, minReplicas: 0, name: found-abcde-more-us-east-1c, replicas: 0}]
          replicas: 2
    shown:
      found: ready
  - name: it is destroyed
    edit:
      fleet/found.yaml: |
        revision: main
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          engine: hive
          credential:
            namespace: credentials
            name: aws
          baseDomain: example.com
          hive:
            platform:
              aws:
                region: us-east-1
            machinePools:
              worker:
                replicas: 5
                state: absent
              more:
                replicas: 2
        state: absent
    harm: destroys
    command: apply --destroy found
    slipway:
      - ConfigMap slipway-system/record-cluster-found:
          data: {stage: destroyed, commit: 11b9fccff66a33b504fe882ca24d8acf3cc45bb7, time: '1798703623', authorship: 751f7c15cc75, digest: bfb92ce161c318cf, earlierDigests: 0bdd011f40dfe535 96b1bc7b2e5bbd6b f38b40a80395ca90, fingerprints: 2c704f5efd127749 f8990c7ef820eeef}
      - ManagedCluster found: delete
      - ClusterDeployment found/found: delete
      - MachinePool found/found-more: delete
      - KlusterletAddonConfig found/found: delete
      - Secret found/found-creds: delete
      - Secret found/found-install-config: delete
      - Secret found/found-pull-secret: delete
    operators:
      ClusterDeployment found/found: null
      Secret found/found-0-v8gw7-admin-kubeconfig: null
      Secret found/found-0-v8gw7-admin-password: null
      Secret found/found-creds: null
      Secret found/found-install-config: null
      Secret found/found-merged-pull-secret: null
      Secret found/found-metadata-json: null
      Secret found/found-pull-secret: null
      ManagedCluster found: null
      KlusterletAddonConfig found/found: null
      ManifestWork found/slipway-version: null
      ConfigMap found/stand-in-guest: null
      ManagedClusterInfo found/found: null
      Secret found/stand-in-guest: null
      MachinePool found/found-more: null
    shown:
      found: gone
