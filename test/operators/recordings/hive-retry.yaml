# Written by "npm run test:operators". Never edit it.
upstream:
  hive: c02e51732cbcd84a43785dc49d70e718d0999cba
hub:
  Namespace azure-north:
    apiVersion: v1
    metadata:
      uid: uid-1
      deletionTimestamp: '2026-01-01T00:00:00Z'
      labels:
        kubernetes.io/metadata.name: azure-north
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Terminating
  Namespace credentials:
    apiVersion: v1
    metadata:
      uid: uid-2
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
      uid: uid-3
      labels:
        kubernetes.io/metadata.name: default
      annotations:
        stand-in.slipway.dev/sandbox: 0d8a2078-a7b6-45b0-9e99-302c7b74e74f
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace gcp-west:
    apiVersion: v1
    metadata:
      uid: uid-4
      deletionTimestamp: '2026-01-01T00:00:00Z'
      labels:
        kubernetes.io/metadata.name: gcp-west
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Terminating
  Namespace hive:
    apiVersion: v1
    metadata:
      uid: uid-5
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
      uid: uid-6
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
      uid: uid-7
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
      uid: uid-8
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
      uid: uid-9
      labels:
        kubernetes.io/metadata.name: pstack
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace vsphere-dc:
    apiVersion: v1
    metadata:
      uid: uid-10
      deletionTimestamp: '2026-01-01T00:00:00Z'
      labels:
        kubernetes.io/metadata.name: vsphere-dc
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Terminating
  Secret credentials/aws:
    apiVersion: v1
    metadata:
      uid: uid-11
      labels:
        cluster.open-cluster-management.io/backup: slipway
    data:
      aws_access_key_id: <secret 1>
      aws_secret_access_key: <secret 2>
      pullSecret: <secret 3>
      ssh-publickey: <secret 4>
    type: Opaque
steps:
  - name: every attempt fails
    edit:
      fleet/hubs/central.yaml: |
        revision: main
      fleet/retried.yaml: |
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
                vpc:
                  subnets:
                    - id: subnet-a
                    - id: subnet-b
                    - id: subnet-c
                defaultMachinePlatform:
                  zones:
                    - us-east-1a
                    - us-east-1b
                    - us-east-1c
    faults:
      retried:
        - quota
    command: apply
    slipway:
      - Namespace slipway-system:
          apiVersion: v1
          metadata: {}
      - ConfigMap slipway-system/hub:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway}}
          data: {name: central}
      - ConfigMap slipway-system/record-cluster-retried:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: retried}}
          data: {stage: building, repository: '', folder: 7dc4f28e6629, firstCommit: 3f0f596aa50f43988b667d6ff27caadc29631b81, commit: 33d4cb574fbd12245f32f871d1b93c0be059b806, time: '1798703366', authorship: 2a374d4d5904, sideBranch: '', uncommitted: '', digest: a36a1de890cc4907, earlierDigests: '', edits: '', fingerprints: c7fe8fc202fe6717 e045f0086abf1c93, servers: '', spentComments: ''}
      - Namespace retried:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: retried, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - Secret retried/retried-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: retried, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - Secret retried/retried-creds:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: retried, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {aws_access_key_id: <secret 1>, aws_secret_access_key: <secret 2>}
      - Secret retried/retried-install-config:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: retried, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {install-config.yaml: <secret 5>}
      - MachinePool retried/retried-worker:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: retried, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterDeploymentRef: {name: retried}, name: worker, replicas: 3, platform: {aws: {type: m6i.xlarge, zones: [us-east-1a, us-east-1b, us-east-1c], rootVolume: {size: 120, type: gp3}, subnets: [subnet-a, subnet-b, subnet-c]}}}
      - ClusterDeployment retried/retried:
          apiVersion: hive.openshift.io/v1
          metadata: {annotations: {slipway.dev/install-config: '{"platform":{"aws":{"defaultMachinePlatform":{"zones":["us-east-1a","us-east-1b","us-east-1c"]},"region":"us-east-1","vpc":{"subnets":[{"id":"subnet-a"},{"id":"subnet-b"},{"id":"subnet-c"}]}}}}', slipway.dev/hub: central}, labels: {slipway.dev/owner: retried, slipway.dev/owner-kind: cluster}}
          spec: {clusterName: retried, baseDomain: example.com, installAttemptsLimit: 3, platform: {aws: {region: us-east-1, credentialsSecretRef: {name: retried-creds}}}, pullSecretRef: {name: retried-pull-secret}, provisioning: {installConfigSecretRef: {name: retried-install-config}, releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-multi}}
      - ManagedCluster retried:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: retried, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - KlusterletAddonConfig retried/retried:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: retried, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - ConfigMap slipway-system/record-cluster-retried:
          metadata: {uid: uid-16}
          data: {stage: built}
    operators:
      Namespace azure-north: null
      Namespace gcp-west: null
      Namespace vsphere-dc: null
      Namespace slipway-system:
        metadata:
          uid: uid-21
          labels: {kubernetes.io/metadata.name: slipway-system}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      ConfigMap slipway-system/hub:
        metadata:
          uid: uid-15
      ConfigMap slipway-system/record-cluster-retried:
        metadata:
          labels: {slipway.dev/owner: null}
      Namespace retried:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: retried, kubernetes.io/metadata.name: retried}
          annotations: {stand-in.slipway.dev/had-cluster: a15f6936-d00d-4370-9608-5095b4b128f9}
          uid: uid-20
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret retried/retried-pull-secret:
        metadata:
          uid: uid-25
      Secret retried/retried-creds:
        metadata:
          uid: uid-22
      Secret retried/retried-install-config:
        metadata:
          uid: uid-23
      MachinePool retried/retried-worker:
        metadata:
          generation: 1
          uid: uid-18
        status:
          conditions: {NotEnoughReplicas: 'Unknown Initialized: Condition Initialized', NoMachinePoolNameLeasesAvailable: 'Unknown Initialized: Condition Initialized', InvalidSubnets: 'Unknown Initialized: Condition Initialized', UnsupportedConfiguration: 'Unknown Initialized: Condition Initialized', MachineSetsGenerated: 'Unknown Initialized: Condition Initialized', Synced: 'Unknown Initialized: Condition Initialized'}
          controlledByReplica: 0
      ClusterDeployment retried/retried:
        metadata:
          labels: {hive.openshift.io/cluster-platform: aws, hive.openshift.io/cluster-region: us-east-1}
          finalizers: [hive.openshift.io/deprovision]
          generation: 5
          uid: uid-13
        spec:
          clusterMetadata: {adminKubeconfigSecretRef: {name: retried-2-q2hsj-admin-kubeconfig}, adminPasswordSecretRef: {name: retried-2-q2hsj-admin-password}, clusterID: retried, infraID: retried-abcde, metadataJSONSecretRef: {name: retried-metadata-json}, platform: {aws: {hostedZoneRole: ''}}}
          controlPlaneConfig: {servingCertificates: {}}
          installed: false
        status:
          cliImage: cli
          conditions: {ProvisionFailed: 'True VcpuLimitExceeded: The install requires more vCPU capacity than your current vCPU limit', ProvisionStopped: 'True InstallAttemptsLimitReached: Install attempts limit reached', Provisioned: 'False ProvisionStopped: Provisioning failed terminally (see the ProvisionStopped condition for details)', AuthenticationFailure: 'False PlatformAuthSuccess: Platform credentials passed authentication check', InstallImagesNotResolved: 'False ImagesResolved: Images required for cluster deployment installations are resolved', InstallLaunchError: 'False InstallLaunchSuccessful: Successfully launched install pod', RequirementsMet: 'True AllRequirementsMet: All pre-provision requirements met', ActiveAPIURLOverride: 'Unknown Initialized: Condition Initialized', ClusterInstallCompleted: 'Unknown Initialized: Condition Initialized', ClusterInstallFailed: 'Unknown Initialized: Condition Initialized', ClusterInstallRequirementsMet: 'Unknown Initialized: Condition Initialized', ClusterInstallStopped: 'Unknown Initialized: Condition Initialized', DNSNotReady: 'Unknown Initialized: Condition Initialized', DeprovisionLaunchError: 'Unknown Initialized: Condition Initialized', Hibernating: 'Unknown Initialized: Condition Initialized', InstallerImageResolutionFailed: 'Unknown Initialized: Condition Initialized', Ready: 'Unknown Initialized: Condition Initialized', SyncSetFailed: 'Unknown Initialized: Condition Initialized', Unreachable: 'Unknown Initialized: Condition Initialized'}
          installRestarts: 3
          installStartedTimestamp: '2026-01-01T00:00:00Z'
          installVersion: 4.20.8
          installerImage: installer
      ManagedCluster retried:
        metadata:
          labels: {cluster.open-cluster-management.io/clusterset: default, name: retried}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-19
        status:
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'False ManagedClusterWaitForImporting: Wait for importing'}
      KlusterletAddonConfig retried/retried:
        metadata:
          generation: 1
          uid: uid-17
      ConfigMap default/stand-in-faults:
        apiVersion: v1
        metadata:
          uid: uid-12
        data:
          retried: quota
      ConfigMap retried/hive-trusted-cabundle:
        apiVersion: v1
        metadata:
          uid: uid-14
          labels: {config.openshift.io/inject-trusted-cabundle: 'true'}
        data:
          ca-bundle.crt: ''
      Secret retried/retried-0-sr7jx-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-26
        data:
          kubeconfig: <secret 6>
        type: Opaque
      Secret retried/retried-0-sr7jx-admin-password:
        apiVersion: v1
        metadata:
          uid: uid-27
        data:
          password: <secret 7>
          username: <secret 8>
        type: Opaque
      Secret retried/retried-1-mztb6-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-29
        data:
          kubeconfig: <secret 6>
        type: Opaque
      Secret retried/retried-1-mztb6-admin-password:
        apiVersion: v1
        metadata:
          uid: uid-30
        data:
          password: <secret 7>
          username: <secret 8>
        type: Opaque
      Secret retried/retried-2-q2hsj-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-31
        data:
          kubeconfig: <secret 6>
        type: Opaque
      Secret retried/retried-2-q2hsj-admin-password:
        apiVersion: v1
        metadata:
          uid: uid-32
        data:
          password: <secret 7>
          username: <secret 8>
        type: Opaque
      Secret retried/retried-merged-pull-secret:
        apiVersion: v1
        metadata:
          uid: uid-24
          labels: {hive.openshift.io/cluster-deployment-name: retried, hive.openshift.io/secret-type: merged-pull-secret}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: retried, uid: uid-13, controller: true, blockOwnerDeletion: true}]
        data:
          .dockerconfigjson: <secret 3>
        type: kubernetes.io/dockerconfigjson
      Secret retried/retried-metadata-json:
        apiVersion: v1
        metadata:
          uid: uid-28
          labels: {hive.openshift.io/cluster-deployment-name: retried, hive.openshift.io/secret-type: metadata.json}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: retried, uid: uid-13, blockOwnerDeletion: true}]
        data:
          metadata.json: <secret 9>
        type: Opaque
    shown:
      retried: 'failed: ClusterDeployment retried: The install requires more vCPU capacity than your current vCPU limit; to start again, set install.hive.clusterDeployment.spec.installAttemptsLimit above 3'
  - name: a higher limit starts it again, with smaller machines
    edit:
      fleet/retried.yaml: |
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
                vpc:
                  subnets:
                    - id: subnet-a
                    - id: subnet-b
                    - id: subnet-c
                defaultMachinePlatform:
                  zones:
                    - us-east-1a
                    - us-east-1b
                    - us-east-1c
            installConfig:
              compute:
                - name: worker
                  platform:
                    aws:
                      type: m6i.large
            clusterDeployment:
              spec:
                installAttemptsLimit: 4
    faults:
      retried: []
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-retried:
          metadata: {labels: {slipway.dev/owner: retried}}
          data: {stage: building, commit: cbe2461818b2aeb23a0c6a811b6c79d9cb925671, time: '1798703391', authorship: 289f83f3224d, digest: 15bd556b64db79fc, earlierDigests: a36a1de890cc4907, fingerprints: c7fe8fc202fe6717 7a76920f5e09c724}
      - Secret retried/retried-install-config:
          data: {install-config.yaml: <secret 10>}
      - MachinePool retried/retried-worker: delete
      - ClusterDeployment retried/retried: delete
      - MachinePool retried/retried-worker:
          spec: {platform: {aws: {type: m6i.large}}}
      - ClusterDeployment retried/retried:
          metadata: {annotations: {slipway.dev/install-config: '{"compute":[{"name":"worker","platform":{"aws":{"type":"m6i.large"}}}],"platform":{"aws":{"defaultMachinePlatform":{"zones":["us-east-1a","us-east-1b","us-east-1c"]},"region":"us-east-1","vpc":{"subnets":[{"id":"subnet-a"},{"id":"subnet-b"},{"id":"subnet-c"}]}}}}'}}
          spec: {installAttemptsLimit: 4}
      - ConfigMap slipway-system/record-cluster-retried:
          data: {stage: built}
      - ManifestWork retried/slipway-version:
          apiVersion: work.open-cluster-management.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: retried, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {deleteOption: {propagationPolicy: Orphan}, workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.8")].conditions[?(@.type=="Recommended")].message'}]}]}]}
    operators:
      ConfigMap slipway-system/record-cluster-retried:
        metadata:
          labels: {slipway.dev/owner: null}
      MachinePool retried/retried-worker:
        metadata:
          uid: uid-34
          finalizers: [hive.openshift.io/remotemachineset]
        status:
          conditions: {InvalidSubnets: 'False ValidSubnets: Subnets are valid', UnsupportedConfiguration: 'False ConfigurationSupported: The configuration is supported', MachineSetsGenerated: 'True MachineSetGenerationSucceeded: MachineSets generated successfully', Synced: 'True SyncSucceeded: Resources synced successfully'}
          machineSets: [{maxReplicas: 1, minReplicas: 1, name: retried-abcde-worker-us-east-1a, readyReplicas: 1, replicas: 1}, {maxReplicas: 1, minReplicas: 1, name: retried-abcde-worker-us-east-1b, readyReplicas: 1, replicas: 1}, {maxReplicas: 1, minReplicas: 1, name: retried-abcde-worker-us-east-1c, readyReplicas: 1, replicas: 1}]
          replicas: 3
      ClusterDeployment retried/retried:
        metadata:
          generation: 4
          uid: uid-33
        spec:
          clusterMetadata: {adminKubeconfigSecretRef: {name: retried-0-zrmxc-admin-kubeconfig}, adminPasswordSecretRef: {name: retried-0-zrmxc-admin-password}}
          installed: true
        status:
          conditions: {ProvisionFailed: 'False ProvisionSucceeded: Provision retried-0-zrmxc succeeded.', ProvisionStopped: 'False ProvisionNotStopped: Provision is not stopped', Provisioned: 'True Provisioned: Cluster is provisioned', Hibernating: 'False ResumingOrRunning: Cluster is resuming or running, see Ready condition for details', Ready: 'True Running: Cluster is running', SyncSetFailed: 'False SyncSetApplySuccess: SyncSet apply is successful', Unreachable: 'False ClusterReachable: cluster is reachable'}
          installRestarts: null
          installedTimestamp: '2026-01-01T00:00:00Z'
          powerState: Running
          provisionRef: {name: retried-0-zrmxc}
          webConsoleURL: https://console.apps.example.com
      ManagedCluster retried:
        metadata:
          labels: {cloud: Amazon, vendor: OpenShift, clusterID: d0ca1111-5fce-48e9-8f53-68e445ef0017, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          annotations: {open-cluster-management/created-via: hive}
        status:
          conditions: {ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
          clusterClaims: [{name: id.openshift.io, value: d0ca1111-5fce-48e9-8f53-68e445ef0017}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.retried.example.com}, {name: controlplanetopology.openshift.io, value: HighlyAvailable}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
      ConfigMap default/stand-in-faults:
        data:
          retried: ''
      Secret retried/retried-merged-pull-secret:
        metadata:
          uid: uid-35
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: retried, uid: uid-33, controller: true, blockOwnerDeletion: true}]
      Secret retried/retried-metadata-json:
        metadata:
          uid: uid-38
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: retried, uid: uid-33, blockOwnerDeletion: true}]
      ManifestWork retried/slipway-version:
        metadata:
          finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]
          generation: 1
          uid: uid-42
        status:
          conditions: {Applied: 'True AppliedManifestWorkComplete @1: Apply manifest work complete', Available: 'True ResourcesAvailable @1: All resources are available'}
          resourceStatus: {manifests: [{conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: rbac.authorization.k8s.io, kind: ClusterRole, name: slipway-version-work-agent, namespace: '', ordinal: 0, resource: clusterroles, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: config.openshift.io, kind: ClusterVersion, name: version, namespace: '', ordinal: 1, resource: clusterversions, version: v1}, statusFeedback: {values: [{fieldValue: {string: 4.20.8, type: String}, name: version}, {fieldValue: {string: Completed, type: String}, name: state}, {fieldValue: {string: '2026-01-01T00:00:00Z', type: String}, name: completionTime}, {fieldValue: {string: Cluster version is 4.20.8, type: String}, name: progress}, {fieldValue: {string: 'False', type: String}, name: failing}, {fieldValue: {string: 'True', type: String}, name: accepted}, {fieldValue: {string: Payload loaded, type: String}, name: refusal}, {fieldValue: {string: 'True', type: String}, name: available}, {fieldValue: {string: 'True', type: String}, name: retrieved}]}}]}
      ConfigMap retried/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-39
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: retried, uid: uid-19}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      ManagedClusterInfo retried/retried:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-40
        status:
          cloudVendor: Amazon
          clusterID: d0ca1111-5fce-48e9-8f53-68e445ef0017
          consoleURL: https://console-openshift-console.apps.retried.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: registry.example.com/ocp-release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: registry.example.com/ocp-release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Secret retried/retried-0-zrmxc-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-36
          labels: {hive.openshift.io/cluster-deployment-name: retried}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: retried, uid: uid-33, blockOwnerDeletion: true}]
        data:
          kubeconfig: <secret 6>
          raw-kubeconfig: <secret 6>
        type: Opaque
      Secret retried/retried-0-zrmxc-admin-password:
        apiVersion: v1
        metadata:
          uid: uid-37
          labels: {hive.openshift.io/cluster-deployment-name: retried}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: retried, uid: uid-33, blockOwnerDeletion: true}]
        data:
          password: <secret 7>
          username: <secret 8>
        type: Opaque
      Secret retried/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-41
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: retried, uid: uid-19}]
        data:
          99-master-ssh: <secret 11>
          99-worker-ssh: <secret 11>
          pull-secret: <secret 3>
        type: Opaque
    shown:
      retried: ready
  - name: it is handed over by a file that says nothing else
    edit:
      fleet/retried.yaml: |
        hub: central
        state: absent
        install:
          hive:
            clusterDeployment:
              spec:
                preserveOnDelete: true
    faults:
      retried:
        - destroy-stall
    command: apply --destroy retried
    slipway:
      - ConfigMap slipway-system/record-cluster-retried:
          data: {stage: destroyed, commit: a564ac8d0f9310242560efe21e240237175dfff9, time: '1798703482', authorship: 0cbd20afbb5b, digest: 4b8127f6f781e615, earlierDigests: 15bd556b64db79fc a36a1de890cc4907, fingerprints: ''}
      - ClusterDeployment retried/retried:
          metadata: {annotations: {slipway.dev/touched-by-cluster: '{"spec":{"preserveOnDelete":0}}'}, labels: {slipway.dev/touched-by-cluster: retried}}
          spec: {preserveOnDelete: true}
      - ManagedCluster retried: delete
      - ClusterDeployment retried/retried: delete
      - MachinePool retried/retried-worker: delete
    operators:
      Namespace retried: null
      Secret retried/retried-pull-secret: null
      Secret retried/retried-creds: null
      Secret retried/retried-install-config: null
      MachinePool retried/retried-worker: null
      ClusterDeployment retried/retried: null
      ManagedCluster retried: null
      KlusterletAddonConfig retried/retried: null
      ConfigMap default/stand-in-faults:
        data:
          retried: destroy-stall
      ConfigMap retried/hive-trusted-cabundle: null
      Secret retried/retried-0-sr7jx-admin-kubeconfig: null
      Secret retried/retried-0-sr7jx-admin-password: null
      Secret retried/retried-1-mztb6-admin-kubeconfig: null
      Secret retried/retried-1-mztb6-admin-password: null
      Secret retried/retried-2-q2hsj-admin-kubeconfig: null
      Secret retried/retried-2-q2hsj-admin-password: null
      Secret retried/retried-merged-pull-secret: null
      Secret retried/retried-metadata-json: null
      ManifestWork retried/slipway-version: null
      ConfigMap retried/stand-in-guest: null
      ManagedClusterInfo retried/retried: null
      Secret retried/retried-0-zrmxc-admin-kubeconfig: null
      Secret retried/retried-0-zrmxc-admin-password: null
      Secret retried/stand-in-guest: null
    shown:
      retried: gone
