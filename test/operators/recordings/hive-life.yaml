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
        stand-in.slipway.dev/sandbox: a29ec46c-2f20-4513-92cc-058e0f72f00c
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
  Secret credentials/aws:
    apiVersion: v1
    metadata:
      uid: uid-8
      labels:
        cluster.open-cluster-management.io/backup: slipway
    data:
      aws_access_key_id: <secret 1>
      aws_secret_access_key: <secret 2>
      pullSecret: <secret 3>
      ssh-publickey: <secret 4>
    type: Opaque
steps:
  - name: the first attempt fails, and Hive makes another
    edit:
      fleet/hubs/central.yaml: |
        revision: main
      values/platforms/cloud.yaml: |
        install:
          engine: hive
          hive:
            installConfig:
              controlPlane: { name: master, architecture: amd64, replicas: 3 }
              compute:
                - { name: worker, architecture: amd64, replicas: 3 }
      fleet/aws-east.yaml: |
        # A standalone cluster on AWS, with a pool that can be scaled after the install.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        valueFiles: [platforms/cloud.yaml]
        protected: true
        labels: { tier: production }
        install:
          baseDomain: aws.example.com
          credential: { namespace: credentials, name: aws }
          hive:
            platform:
              aws: { region: us-east-1 }
            machinePools:
              ingest:
                replicas: 2
                platform:
                  aws: { type: m7i.2xlarge }
    faults:
      aws-east:
        - fail-once
        - stall
    command: apply
    slipway:
      - Namespace slipway-system:
          apiVersion: v1
          metadata: {}
      - ConfigMap slipway-system/hub:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway}}
          data: {name: central}
      - ConfigMap slipway-system/record-cluster-aws-east:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: aws-east}}
          data: {stage: building, repository: '', folder: 02e682ccd1b1, firstCommit: 41de6ce57388deb71a69b615edda597e5555e5c0, commit: d12e3d8abb782c1bd103ac5d2e13128c76118c4e, time: '1798703209', authorship: 1a5a248603af, sideBranch: '', uncommitted: '', digest: 8bcc5a5e20348fc8, earlierDigests: '', edits: '', fingerprints: 26e4ab6324caf924 b5871cfd6f0108ef, servers: '', spentComments: ''}
      - Namespace aws-east:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: aws-east, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - Secret aws-east/aws-east-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: aws-east, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - Secret aws-east/aws-east-creds:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: aws-east, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {aws_access_key_id: <secret 1>, aws_secret_access_key: <secret 2>}
      - Secret aws-east/aws-east-install-config:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: aws-east, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {install-config.yaml: <secret 5>}
      - MachinePool aws-east/aws-east-worker:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: aws-east, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterDeploymentRef: {name: aws-east}, name: worker, replicas: 3, platform: {aws: {type: m6i.xlarge, rootVolume: {size: 120, type: gp3}}}}
      - MachinePool aws-east/aws-east-ingest:
          apiVersion: hive.openshift.io/v1
          metadata: {annotations: {slipway.dev/size-from: fleet/aws-east.yaml, slipway.dev/hub: central}, labels: {slipway.dev/owner: aws-east, slipway.dev/owner-kind: cluster}}
          spec: {clusterDeploymentRef: {name: aws-east}, name: ingest, replicas: 2, platform: {aws: {type: m7i.2xlarge, rootVolume: {size: 120, type: gp3}}}}
      - ClusterDeployment aws-east/aws-east:
          apiVersion: hive.openshift.io/v1
          metadata: {annotations: {slipway.dev/protected: 'true', slipway.dev/install-config: '{"compute":[{"architecture":"amd64","name":"worker","replicas":3}],"controlPlane":{"architecture":"amd64","name":"master","replicas":3},"platform":{"aws":{"region":"us-east-1"}}}', slipway.dev/hub: central}, labels: {slipway.dev/owner: aws-east, slipway.dev/owner-kind: cluster}}
          spec: {clusterName: aws-east, baseDomain: aws.example.com, installAttemptsLimit: 3, platform: {aws: {region: us-east-1, credentialsSecretRef: {name: aws-east-creds}}}, pullSecretRef: {name: aws-east-pull-secret}, provisioning: {installConfigSecretRef: {name: aws-east-install-config}, releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-multi}}
      - ManagedCluster aws-east:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, tier: production, slipway.dev/owner: aws-east, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - KlusterletAddonConfig aws-east/aws-east:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: aws-east, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - ConfigMap slipway-system/record-cluster-aws-east:
          metadata: {uid: uid-13}
          data: {stage: built}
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
          uid: uid-12
      ConfigMap slipway-system/record-cluster-aws-east:
        metadata:
          labels: {slipway.dev/owner: null}
      Namespace aws-east:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: aws-east, kubernetes.io/metadata.name: aws-east}
          annotations: {stand-in.slipway.dev/had-cluster: 3d55ded9-df8f-40b7-8083-8ef0697c38b9}
          uid: uid-18
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret aws-east/aws-east-pull-secret:
        metadata:
          uid: uid-23
      Secret aws-east/aws-east-creds:
        metadata:
          uid: uid-20
      Secret aws-east/aws-east-install-config:
        metadata:
          uid: uid-21
      MachinePool aws-east/aws-east-worker:
        metadata:
          generation: 1
          uid: uid-16
        status:
          conditions: {NotEnoughReplicas: 'Unknown Initialized: Condition Initialized', NoMachinePoolNameLeasesAvailable: 'Unknown Initialized: Condition Initialized', InvalidSubnets: 'Unknown Initialized: Condition Initialized', UnsupportedConfiguration: 'Unknown Initialized: Condition Initialized', MachineSetsGenerated: 'Unknown Initialized: Condition Initialized', Synced: 'Unknown Initialized: Condition Initialized'}
          controlledByReplica: 0
      MachinePool aws-east/aws-east-ingest:
        metadata:
          generation: 1
          uid: uid-15
        status:
          conditions: {NotEnoughReplicas: 'Unknown Initialized: Condition Initialized', NoMachinePoolNameLeasesAvailable: 'Unknown Initialized: Condition Initialized', InvalidSubnets: 'Unknown Initialized: Condition Initialized', UnsupportedConfiguration: 'Unknown Initialized: Condition Initialized', MachineSetsGenerated: 'Unknown Initialized: Condition Initialized', Synced: 'Unknown Initialized: Condition Initialized'}
          controlledByReplica: 0
      ClusterDeployment aws-east/aws-east:
        metadata:
          labels: {hive.openshift.io/cluster-platform: aws, hive.openshift.io/cluster-region: us-east-1}
          finalizers: [hive.openshift.io/deprovision]
          generation: 4
          uid: uid-9
        spec:
          clusterMetadata: {adminKubeconfigSecretRef: {name: aws-east-1-5x5rf-admin-kubeconfig}, adminPasswordSecretRef: {name: aws-east-1-5x5rf-admin-password}, clusterID: aws-east, infraID: aws-east-abcde, metadataJSONSecretRef: {name: aws-east-metadata-json}, platform: {aws: {hostedZoneRole: ''}}}
          controlPlaneConfig: {servingCertificates: {}}
          installed: false
        status:
          cliImage: cli
          conditions: {ProvisionFailed: 'True KubeAPIWaitTimeout: Timeout waiting for the Kubernetes API to begin responding', Provisioned: 'False Provisioning: Cluster is provisioning', AuthenticationFailure: 'False PlatformAuthSuccess: Platform credentials passed authentication check', InstallImagesNotResolved: 'False ImagesResolved: Images required for cluster deployment installations are resolved', InstallLaunchError: 'False InstallLaunchSuccessful: Successfully launched install pod', ProvisionStopped: 'False ProvisionNotStopped: Provision is not stopped', RequirementsMet: 'True AllRequirementsMet: All pre-provision requirements met', ActiveAPIURLOverride: 'Unknown Initialized: Condition Initialized', ClusterInstallCompleted: 'Unknown Initialized: Condition Initialized', ClusterInstallFailed: 'Unknown Initialized: Condition Initialized', ClusterInstallRequirementsMet: 'Unknown Initialized: Condition Initialized', ClusterInstallStopped: 'Unknown Initialized: Condition Initialized', DNSNotReady: 'Unknown Initialized: Condition Initialized', DeprovisionLaunchError: 'Unknown Initialized: Condition Initialized', Hibernating: 'Unknown Initialized: Condition Initialized', InstallerImageResolutionFailed: 'Unknown Initialized: Condition Initialized', Ready: 'Unknown Initialized: Condition Initialized', SyncSetFailed: 'Unknown Initialized: Condition Initialized', Unreachable: 'Unknown Initialized: Condition Initialized'}
          installRestarts: 1
          installStartedTimestamp: '2026-01-01T00:00:00Z'
          installVersion: 4.20.8
          installerImage: installer
          provisionRef: {name: aws-east-1-5x5rf}
      ManagedCluster aws-east:
        metadata:
          labels: {cluster.open-cluster-management.io/clusterset: default, name: aws-east}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-17
        status:
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'False ManagedClusterWaitForImporting: Wait for importing'}
      KlusterletAddonConfig aws-east/aws-east:
        metadata:
          generation: 1
          uid: uid-14
      ConfigMap aws-east/hive-trusted-cabundle:
        apiVersion: v1
        metadata:
          uid: uid-10
          labels: {config.openshift.io/inject-trusted-cabundle: 'true'}
        data:
          ca-bundle.crt: ''
      ConfigMap default/stand-in-faults:
        apiVersion: v1
        metadata:
          uid: uid-11
        data:
          aws-east: fail-once stall
      Secret aws-east/aws-east-0-nkcbc-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-24
        data:
          kubeconfig: <secret 6>
        type: Opaque
      Secret aws-east/aws-east-0-nkcbc-admin-password:
        apiVersion: v1
        metadata:
          uid: uid-25
        data:
          password: <secret 7>
          username: <secret 8>
        type: Opaque
      Secret aws-east/aws-east-1-5x5rf-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-27
        data:
          kubeconfig: <secret 6>
        type: Opaque
      Secret aws-east/aws-east-1-5x5rf-admin-password:
        apiVersion: v1
        metadata:
          uid: uid-28
        data:
          password: <secret 7>
          username: <secret 8>
        type: Opaque
      Secret aws-east/aws-east-merged-pull-secret:
        apiVersion: v1
        metadata:
          uid: uid-22
          labels: {hive.openshift.io/cluster-deployment-name: aws-east, hive.openshift.io/secret-type: merged-pull-secret}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: aws-east, uid: uid-9, controller: true, blockOwnerDeletion: true}]
        data:
          .dockerconfigjson: <secret 3>
        type: kubernetes.io/dockerconfigjson
      Secret aws-east/aws-east-metadata-json:
        apiVersion: v1
        metadata:
          uid: uid-26
          labels: {hive.openshift.io/cluster-deployment-name: aws-east, hive.openshift.io/secret-type: metadata.json}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: aws-east, uid: uid-9, blockOwnerDeletion: true}]
        data:
          metadata.json: <secret 9>
        type: Opaque
    shown:
      aws-east: 'building: waiting for Hive to install the cluster: ClusterDeployment aws-east: Timeout waiting for the Kubernetes API to begin responding'
  - name: it is installed
    faults:
      aws-east: []
    command: apply
    slipway:
      - ManifestWork aws-east/slipway-version:
          apiVersion: work.open-cluster-management.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: aws-east, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {deleteOption: {propagationPolicy: Orphan}, workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.8")].conditions[?(@.type=="Recommended")].message'}]}]}]}
    operators:
      MachinePool aws-east/aws-east-worker:
        metadata:
          finalizers: [hive.openshift.io/remotemachineset]
        status:
          conditions: {InvalidSubnets: 'False ValidSubnets: Subnets are valid', UnsupportedConfiguration: 'False ConfigurationSupported: The configuration is supported', MachineSetsGenerated: 'True MachineSetGenerationSucceeded: MachineSets generated successfully', Synced: 'True SyncSucceeded: Resources synced successfully'}
          machineSets: [{maxReplicas: 1, minReplicas: 1, name: aws-east-abcde-worker-us-east-1a, readyReplicas: 1, replicas: 1}, {maxReplicas: 1, minReplicas: 1, name: aws-east-abcde-worker-us-east-1b, readyReplicas: 1, replicas: 1}, {maxReplicas: 1, minReplicas: 1, name: aws-east-abcde-worker-us-east-1c, readyReplicas: 1, replicas: 1}]
          replicas: 3
      MachinePool aws-east/aws-east-ingest:
        metadata:
          finalizers: [hive.openshift.io/remotemachineset]
        status:
          conditions: {InvalidSubnets: 'False ValidSubnets: Subnets are valid', UnsupportedConfiguration: 'False ConfigurationSupported: The configuration is supported', MachineSetsGenerated: 'True MachineSetGenerationSucceeded: MachineSets generated successfully', Synced: 'True SyncSucceeded: Resources synced successfully'}
          machineSets: [{maxReplicas: 1, minReplicas: 1, name: aws-east-abcde-ingest-us-east-1a, readyReplicas: 1, replicas: 1}, {maxReplicas: 1, minReplicas: 1, name: aws-east-abcde-ingest-us-east-1b, readyReplicas: 1, replicas: 1}, {maxReplicas: 0, minReplicas: 0, name: aws-east-abcde-ingest-us-east-1c, replicas: 0}]
          replicas: 2
      ClusterDeployment aws-east/aws-east:
        metadata:
          generation: 5
        spec:
          installed: true
        status:
          conditions: {ProvisionFailed: 'False ProvisionSucceeded: Provision aws-east-1-5x5rf succeeded.', Provisioned: 'True Provisioned: Cluster is provisioned', Hibernating: 'False ResumingOrRunning: Cluster is resuming or running, see Ready condition for details', Ready: 'True Running: Cluster is running', SyncSetFailed: 'False SyncSetApplySuccess: SyncSet apply is successful', Unreachable: 'False ClusterReachable: cluster is reachable'}
          installedTimestamp: '2026-01-01T00:00:00Z'
          powerState: Running
          webConsoleURL: https://console.apps.example.com
      ManagedCluster aws-east:
        metadata:
          labels: {cloud: Amazon, vendor: OpenShift, clusterID: bd048613-ebe4-4362-8428-2cbdd5067e41, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          annotations: {open-cluster-management/created-via: hive}
        status:
          conditions: {ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
          clusterClaims: [{name: id.openshift.io, value: bd048613-ebe4-4362-8428-2cbdd5067e41}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.aws-east.aws.example.com}, {name: controlplanetopology.openshift.io, value: HighlyAvailable}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
      ConfigMap default/stand-in-faults:
        data:
          aws-east: ''
      Secret aws-east/aws-east-1-5x5rf-admin-kubeconfig:
        metadata:
          labels: {hive.openshift.io/cluster-deployment-name: aws-east}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: aws-east, uid: uid-9, blockOwnerDeletion: true}]
        data:
          raw-kubeconfig: <secret 6>
      Secret aws-east/aws-east-1-5x5rf-admin-password:
        metadata:
          labels: {hive.openshift.io/cluster-deployment-name: aws-east}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: aws-east, uid: uid-9, blockOwnerDeletion: true}]
      ManifestWork aws-east/slipway-version:
        metadata:
          finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]
          generation: 1
          uid: uid-31
        status:
          conditions: {Applied: 'True AppliedManifestWorkComplete @1: Apply manifest work complete', Available: 'True ResourcesAvailable @1: All resources are available'}
          resourceStatus: {manifests: [{conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: rbac.authorization.k8s.io, kind: ClusterRole, name: slipway-version-work-agent, namespace: '', ordinal: 0, resource: clusterroles, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: config.openshift.io, kind: ClusterVersion, name: version, namespace: '', ordinal: 1, resource: clusterversions, version: v1}, statusFeedback: {values: [{fieldValue: {string: 4.20.8, type: String}, name: version}, {fieldValue: {string: Completed, type: String}, name: state}, {fieldValue: {string: '2026-01-01T00:00:00Z', type: String}, name: completionTime}, {fieldValue: {string: Cluster version is 4.20.8, type: String}, name: progress}, {fieldValue: {string: 'False', type: String}, name: failing}, {fieldValue: {string: 'True', type: String}, name: accepted}, {fieldValue: {string: Payload loaded, type: String}, name: refusal}, {fieldValue: {string: 'True', type: String}, name: available}, {fieldValue: {string: 'True', type: String}, name: retrieved}]}}]}
      ConfigMap aws-east/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-29
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: aws-east, uid: uid-17}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      ManagedClusterInfo aws-east/aws-east:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-30
        status:
          cloudVendor: Amazon
          clusterID: bd048613-ebe4-4362-8428-2cbdd5067e41
          consoleURL: https://console-openshift-console.apps.aws-east.aws.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: registry.example.com/ocp-release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: registry.example.com/ocp-release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Secret aws-east/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-32
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: aws-east, uid: uid-17}]
        data:
          99-master-ssh: <secret 10>
          99-worker-ssh: <secret 10>
          pull-secret: <secret 3>
        type: Opaque
    shown:
      aws-east: ready
  - name: a label
    edit:
      fleet/aws-east.yaml: |
        revision: main
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        valueFiles:
          - platforms/cloud.yaml
        protected: true
        labels:
          tier: test
        install:
          baseDomain: aws.example.com
          credential:
            namespace: credentials
            name: aws
          hive:
            platform:
              aws:
                region: us-east-1
            machinePools:
              ingest:
                replicas: 2
                platform:
                  aws:
                    type: m7i.2xlarge
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-aws-east:
          data: {commit: 2ac88c5ad894cd4c07f822a829c7482ee4e10853, time: '1798703279', authorship: 07988f893d60, digest: 4dfe26a26b1807ea, earlierDigests: 8bcc5a5e20348fc8, fingerprints: 26e4ab6324caf924 ad0d84d1f108057b}
      - ManagedCluster aws-east:
          metadata: {labels: {tier: test}}
    operators: {}
    shown:
      aws-east: ready
  - name: the installer's workers are scaled up
    edit:
      fleet/aws-east.yaml: |
        revision: main
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        valueFiles:
          - platforms/cloud.yaml
        protected: true
        labels:
          tier: test
        install:
          baseDomain: aws.example.com
          credential:
            namespace: credentials
            name: aws
          hive:
            platform:
              aws:
                region: us-east-1
            machinePools:
              ingest:
                replicas: 2
                platform:
                  aws:
                    type: m7i.2xlarge
              worker:
                replicas: 5
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-aws-east:
          data: {commit: ab9a589ab3f4bd2d290ecea4cb93edfb4a03410b, time: '1798703294', authorship: a7f1b86601f3, digest: 882f64186456405c, earlierDigests: 4dfe26a26b1807ea 8bcc5a5e20348fc8, fingerprints: 26e4ab6324caf924 3a94ba324c2830b2}
      - MachinePool aws-east/aws-east-worker:
          metadata: {annotations: {slipway.dev/size-from: fleet/aws-east.yaml}}
          spec: {replicas: 5}
    operators:
      MachinePool aws-east/aws-east-worker:
        metadata:
          generation: 2
        status:
          machineSets: [{maxReplicas: 2, minReplicas: 2, name: aws-east-abcde-worker-us-east-1a, readyReplicas: 2, replicas: 2}, {maxReplicas: 2, minReplicas: 2, name: aws-east-abcde-worker-us-east-1b, readyReplicas: 2, replicas: 2}, {maxReplicas: 1, minReplicas: 1, name: aws-east-abcde-worker-us-east-1c, readyReplicas: 1, replicas: 1}]
          replicas: 5
    shown:
      aws-east: ready
  - name: and down
    edit:
      fleet/aws-east.yaml: |
        revision: main
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        valueFiles:
          - platforms/cloud.yaml
        protected: true
        labels:
          tier: test
        install:
          baseDomain: aws.example.com
          credential:
            namespace: credentials
            name: aws
          hive:
            platform:
              aws:
                region: us-east-1
            machinePools:
              ingest:
                replicas: 2
                platform:
                  aws:
                    type: m7i.2xlarge
              worker:
                replicas: 2
    harm: removes-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-aws-east:
          data: {commit: 717f0076f0aea71338a525d1687a6b496a722621, time: '1798703330', authorship: 6fd147bfe80f, digest: d1083bfdb3cdff86, earlierDigests: 882f64186456405c 4dfe26a26b1807ea 8bcc5a5e20348fc8, fingerprints: 26e4ab6324caf924 c23ac3907b2c73bd}
      - MachinePool aws-east/aws-east-worker:
          spec: {replicas: 2}
    operators:
      MachinePool aws-east/aws-east-worker:
        metadata:
          generation: 3
        status:
          machineSets: [{maxReplicas: 1, minReplicas: 1, name: aws-east-abcde-worker-us-east-1a, readyReplicas: 1, replicas: 1}, {maxReplicas: 1, minReplicas: 1, name: aws-east-abcde-worker-us-east-1b, readyReplicas: 1, replicas: 1}, {maxReplicas: 0, minReplicas: 0, name: aws-east-abcde-worker-us-east-1c, replicas: 0}]
          replicas: 2
    shown:
      aws-east: ready
  - name: a pool outgrows the quota
    edit:
      fleet/aws-east.yaml: |
        revision: main
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        valueFiles:
          - platforms/cloud.yaml
        protected: true
        labels:
          tier: test
        install:
          baseDomain: aws.example.com
          credential:
            namespace: credentials
            name: aws
          hive:
            platform:
              aws:
                region: us-east-1
            machinePools:
              ingest:
                replicas: 3
                platform:
                  aws:
                    type: m7i.2xlarge
              worker:
                replicas: 2
    faults:
      aws-east:
        - quota
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-aws-east:
          data: {commit: e6ced6723b9092b270dc1cd68bb68c77be59c703, time: '1798703354', authorship: ec58c9f0201d, digest: 85386e8c7869b015, earlierDigests: d1083bfdb3cdff86 882f64186456405c 4dfe26a26b1807ea 8bcc5a5e20348fc8, fingerprints: 26e4ab6324caf924 d69bc29e99d35f6d}
      - MachinePool aws-east/aws-east-ingest:
          spec: {replicas: 3}
    operators:
      MachinePool aws-east/aws-east-ingest:
        metadata:
          generation: 2
        status:
          machineSets: [{maxReplicas: 1, minReplicas: 1, name: aws-east-abcde-ingest-us-east-1a, readyReplicas: 1, replicas: 1}, {maxReplicas: 1, minReplicas: 1, name: aws-east-abcde-ingest-us-east-1b, readyReplicas: 1, replicas: 1}, {errorMessage: 'error launching instance: the vCPU limit is exceeded', errorReason: InvalidConfiguration, maxReplicas: 1, minReplicas: 1, name: aws-east-abcde-ingest-us-east-1c, replicas: 1}]
          replicas: 3
      ConfigMap default/stand-in-faults:
        data:
          aws-east: quota
    shown:
      aws-east: 'degraded: waiting for Hive to make the pools'' machines: MachinePool aws-east-ingest: error launching instance: the vCPU limit is exceeded'
  - name: its successor gets no machines, so it stays
    edit:
      fleet/aws-east.yaml: |
        revision: main
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        valueFiles:
          - platforms/cloud.yaml
        protected: true
        labels:
          tier: test
        install:
          baseDomain: aws.example.com
          credential:
            namespace: credentials
            name: aws
          hive:
            platform:
              aws:
                region: us-east-1
            machinePools:
              ingest:
                replicas: 3
                platform:
                  aws:
                    type: m7i.2xlarge
                state: absent
              worker:
                replicas: 2
              next:
                autoscaling:
                  minReplicas: 2
                  maxReplicas: 4
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-aws-east:
          data: {commit: 676b32597e788455629c82104a1f2b72243965d9, time: '1798703368', authorship: 22349a81a42b, digest: ea69d87c32d2799c, earlierDigests: 85386e8c7869b015 d1083bfdb3cdff86 882f64186456405c 4dfe26a26b1807ea 8bcc5a5e20348fc8, fingerprints: 26e4ab6324caf924 484bc90c5bbaa953}
      - MachinePool aws-east/aws-east-next:
          apiVersion: hive.openshift.io/v1
          metadata: {annotations: {slipway.dev/size-from: fleet/aws-east.yaml, slipway.dev/minimum-from: fleet/aws-east.yaml, slipway.dev/hub: central}, labels: {slipway.dev/owner: aws-east, slipway.dev/owner-kind: cluster}}
          spec: {clusterDeploymentRef: {name: aws-east}, name: next, autoscaling: {minReplicas: 2, maxReplicas: 4}, platform: {aws: {type: m6i.xlarge, rootVolume: {size: 120, type: gp3}}}}
    operators:
      MachinePool aws-east/aws-east-next:
        metadata:
          finalizers: [hive.openshift.io/remotemachineset]
          generation: 1
          uid: uid-33
        status:
          conditions: {NotEnoughReplicas: 'False EnoughReplicas: The MachinePool has sufficient replicas for each MachineSet', NoMachinePoolNameLeasesAvailable: 'Unknown Initialized: Condition Initialized', InvalidSubnets: 'False ValidSubnets: Subnets are valid', UnsupportedConfiguration: 'False ConfigurationSupported: The configuration is supported', MachineSetsGenerated: 'True MachineSetGenerationSucceeded: MachineSets generated successfully', Synced: 'True SyncSucceeded: Resources synced successfully'}
          controlledByReplica: 0
          machineSets: [{errorMessage: 'error launching instance: the vCPU limit is exceeded', errorReason: InvalidConfiguration, maxReplicas: 2, minReplicas: 1, name: aws-east-abcde-next-us-east-1a, replicas: 1}, {errorMessage: 'error launching instance: the vCPU limit is exceeded', errorReason: InvalidConfiguration, maxReplicas: 1, minReplicas: 1, name: aws-east-abcde-next-us-east-1b, replicas: 1}, {maxReplicas: 1, minReplicas: 0, name: aws-east-abcde-next-us-east-1c, replicas: 0}]
          replicas: 2
    shown:
      aws-east: 'building: waiting for the pools that stay to have their workers: MachinePool aws-east-next: error launching instance: the vCPU limit is exceeded, error launching instance: the vCPU limit is exceeded'
  - name: the quota is raised, and the old pool goes
    faults:
      aws-east: []
    command: apply
    slipway:
      - MachinePool aws-east/aws-east-ingest: delete
    operators:
      MachinePool aws-east/aws-east-ingest: null
      ConfigMap default/stand-in-faults:
        data:
          aws-east: ''
      MachinePool aws-east/aws-east-next:
        status:
          machineSets: [{maxReplicas: 2, minReplicas: 1, name: aws-east-abcde-next-us-east-1a, readyReplicas: 1, replicas: 1}, {maxReplicas: 1, minReplicas: 1, name: aws-east-abcde-next-us-east-1b, readyReplicas: 1, replicas: 1}, {maxReplicas: 1, minReplicas: 0, name: aws-east-abcde-next-us-east-1c, replicas: 0}]
    shown:
      aws-east: ready
  - name: an upgrade
    edit:
      fleet/aws-east.yaml: |
        revision: main
        hub: central
        version: "4.20.9"
        channel: stable-4.20
        valueFiles:
          - platforms/cloud.yaml
        protected: true
        labels:
          tier: test
        install:
          baseDomain: aws.example.com
          credential:
            namespace: credentials
            name: aws
          hive:
            platform:
              aws:
                region: us-east-1
            machinePools:
              ingest:
                replicas: 3
                platform:
                  aws:
                    type: m7i.2xlarge
                state: absent
              worker:
                replicas: 2
              next:
                autoscaling:
                  minReplicas: 2
                  maxReplicas: 4
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-aws-east:
          data: {commit: c9f3cbb0be8f281aa9ec78454d7b75adedd8abff, time: '1798703428', authorship: 320ffaa16cfa, digest: d3f9631ec5a6716b, earlierDigests: ea69d87c32d2799c 85386e8c7869b015 d1083bfdb3cdff86 882f64186456405c 4dfe26a26b1807ea 8bcc5a5e20348fc8, fingerprints: 26e4ab6324caf924 e5127a4ed1654006}
      - ManifestWork aws-east/slipway-version:
          metadata: {annotations: {slipway.dev/upgrade-to: 4.20.9, slipway.dev/upgrade-started: '2026-01-01T00:00:00Z'}}
          spec: {workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20, desiredUpdate: {version: 4.20.9, image: '', force: false}}}, {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: worker}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version-update}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.9")].conditions[?(@.type=="Recommended")].message'}]}]}, {resourceIdentifier: {group: machineconfiguration.openshift.io, resource: machineconfigpools, name: worker}, updateStrategy: {type: CreateOnly}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: updated, path: '.status.conditions[?(@.type=="Updated")].status'}, {name: updatedAt, path: '.status.conditions[?(@.type=="Updated")].lastTransitionTime'}, {name: degraded, path: '.status.conditions[?(@.type=="Degraded")].status'}, {name: failure, path: '.status.conditions[?(@.type=="NodeDegraded")].message'}, {name: paused, path: .spec.paused}, {name: machines, path: .status.machineCount}, {name: updatedMachines, path: .status.updatedMachineCount}]}]}]}
      - ManifestWork aws-east/slipway-version:
          metadata: {annotations: {slipway.dev/workers-updated: '2026-01-01T00:00:00Z'}}
          spec: {workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.9")].conditions[?(@.type=="Recommended")].message'}]}]}]}
    operators:
      ManagedCluster aws-east:
        metadata:
          labels: {openshiftVersion: 4.20.9}
        status:
          clusterClaims: [{name: id.openshift.io, value: bd048613-ebe4-4362-8428-2cbdd5067e41}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.aws-east.aws.example.com}, {name: controlplanetopology.openshift.io, value: HighlyAvailable}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.9}]
      ManifestWork aws-east/slipway-version:
        metadata:
          generation: 3
        status:
          conditions: {Applied: 'True AppliedManifestWorkComplete @3: Apply manifest work complete', Available: 'True ResourcesAvailable @3: All resources are available'}
          resourceStatus: {manifests: [{conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: rbac.authorization.k8s.io, kind: ClusterRole, name: slipway-version-work-agent, namespace: '', ordinal: 0, resource: clusterroles, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: config.openshift.io, kind: ClusterVersion, name: version, namespace: '', ordinal: 1, resource: clusterversions, version: v1}, statusFeedback: {values: [{fieldValue: {string: 4.20.9, type: String}, name: version}, {fieldValue: {string: Completed, type: String}, name: state}, {fieldValue: {string: '2026-01-01T00:00:00Z', type: String}, name: completionTime}, {fieldValue: {string: Cluster version is 4.20.9, type: String}, name: progress}, {fieldValue: {string: 'False', type: String}, name: failing}, {fieldValue: {string: 'True', type: String}, name: accepted}, {fieldValue: {string: Payload loaded, type: String}, name: refusal}, {fieldValue: {string: 4.20.9, type: String}, name: requested}, {fieldValue: {string: 'True', type: String}, name: available}, {fieldValue: {string: 'True', type: String}, name: retrieved}]}}]}
      ConfigMap aws-east/stand-in-guest:
        data:
          state: <text 1>
      ManagedClusterInfo aws-east/aws-east:
        status:
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30], desired: {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}, desiredVersion: 4.20.9, version: 4.20.9, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}], versionHistory: [{image: registry.example.com/ocp-release:4.20.8-multi, state: Completed, version: 4.20.8}, {image: registry.example.com/ocp-release:4.20.9-multi, state: Completed, version: 4.20.9}]}}
    shown:
      aws-east: ready
  - name: it hibernates
    edit:
      fleet/aws-east.yaml: |
        revision: main
        hub: central
        version: "4.20.9"
        channel: stable-4.20
        valueFiles:
          - platforms/cloud.yaml
        protected: true
        labels:
          tier: test
        install:
          baseDomain: aws.example.com
          credential:
            namespace: credentials
            name: aws
          hive:
            platform:
              aws:
                region: us-east-1
            machinePools:
              ingest:
                replicas: 3
                platform:
                  aws:
                    type: m7i.2xlarge
                state: absent
              worker:
                replicas: 2
              next:
                autoscaling:
                  minReplicas: 2
                  maxReplicas: 4
            clusterDeployment:
              spec:
                powerState: Hibernating
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-aws-east:
          data: {commit: 00d2b5247433d1b0fff030e491e00214fbc54771, time: '1798703452', authorship: ece670c27fc5, digest: ea1c5bacfbd666b7, earlierDigests: d3f9631ec5a6716b ea69d87c32d2799c 85386e8c7869b015 d1083bfdb3cdff86 882f64186456405c 4dfe26a26b1807ea 8bcc5a5e20348fc8, fingerprints: 26e4ab6324caf924 17844906d9972871}
      - ClusterDeployment aws-east/aws-east:
          spec: {powerState: Hibernating}
    operators:
      ClusterDeployment aws-east/aws-east:
        metadata:
          generation: 6
        status:
          conditions: {Hibernating: 'True Hibernating: Cluster is stopped', Ready: 'False StoppingOrHibernating: Cluster is shutting down or hibernating, see Hibernating condition for details'}
          powerState: Hibernating
      ManagedCluster aws-east:
        status:
          conditions: {ManagedClusterConditionAvailable: 'Unknown ManagedClusterLeaseUpdateStopped: Registration agent stopped updating its lease.'}
    shown:
      aws-east: 'hibernating: it is hibernating'
  - name: it wakes, and loses its protection
    edit:
      fleet/aws-east.yaml: |
        revision: main
        hub: central
        version: "4.20.9"
        channel: stable-4.20
        valueFiles:
          - platforms/cloud.yaml
        protected: false
        labels:
          tier: test
        install:
          baseDomain: aws.example.com
          credential:
            namespace: credentials
            name: aws
          hive:
            platform:
              aws:
                region: us-east-1
            machinePools:
              ingest:
                replicas: 3
                platform:
                  aws:
                    type: m7i.2xlarge
                state: absent
              worker:
                replicas: 2
              next:
                autoscaling:
                  minReplicas: 2
                  maxReplicas: 4
            clusterDeployment:
              spec:
                powerState: Running
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-aws-east:
          data: {commit: d0df7a87cf96222d23f097836cf299152e439476, time: '1798703462', authorship: 620505ddcafb, digest: e60eb46c22ea447e, earlierDigests: ea1c5bacfbd666b7 d3f9631ec5a6716b ea69d87c32d2799c 85386e8c7869b015 d1083bfdb3cdff86 882f64186456405c 4dfe26a26b1807ea 8bcc5a5e20348fc8, fingerprints: 26e4ab6324caf924 e10e56c4d568a2ec}
      - ClusterDeployment aws-east/aws-east:
          metadata: {annotations: {slipway.dev/protected: null}}
          spec: {powerState: Running}
    operators:
      ClusterDeployment aws-east/aws-east:
        metadata:
          generation: 7
        status:
          conditions: {Hibernating: 'False ResumingOrRunning: Cluster is resuming or running, see Ready condition for details', Ready: 'True Running: Cluster is running'}
          powerState: Running
      ManagedCluster aws-east:
        status:
          conditions: {ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
    shown:
      aws-east: ready
  - name: a destroy waits for the cloud
    edit:
      fleet/aws-east.yaml: |
        revision: main
        hub: central
        version: "4.20.9"
        channel: stable-4.20
        valueFiles:
          - platforms/cloud.yaml
        protected: false
        labels:
          tier: test
        install:
          baseDomain: aws.example.com
          credential:
            namespace: credentials
            name: aws
          hive:
            platform:
              aws:
                region: us-east-1
            machinePools:
              ingest:
                replicas: 3
                platform:
                  aws:
                    type: m7i.2xlarge
                state: absent
              worker:
                replicas: 2
              next:
                autoscaling:
                  minReplicas: 2
                  maxReplicas: 4
            clusterDeployment:
              spec:
                powerState: Running
        state: absent
    faults:
      aws-east:
        - destroy-stall
    command: apply --destroy aws-east
    slipway:
      - ConfigMap slipway-system/record-cluster-aws-east:
          data: {stage: destroyed, commit: be19d5b6d6a40e99131612077c534cb5384fe8dc, time: '1798703488', authorship: 272dac1755d5, digest: 2efdd54495da89a0, earlierDigests: e60eb46c22ea447e ea1c5bacfbd666b7 d3f9631ec5a6716b ea69d87c32d2799c 85386e8c7869b015 d1083bfdb3cdff86 882f64186456405c 4dfe26a26b1807ea 8bcc5a5e20348fc8, fingerprints: 26e4ab6324caf924 edf281fac7863f98}
      - ManagedCluster aws-east: delete
      - ClusterDeployment aws-east/aws-east: delete
    operators:
      MachinePool aws-east/aws-east-worker:
        metadata:
          finalizers: null
      ClusterDeployment aws-east/aws-east:
        metadata:
          generation: 8
          deletionGracePeriodSeconds: 0
          deletionTimestamp: '2026-01-01T00:00:00Z'
        status:
          conditions: {Provisioned: 'False Deprovisioning: Cluster is deprovisioning', Hibernating: 'Unknown ClusterDeploymentDeleted: ClusterDeployment has been marked for deletion', Ready: 'Unknown ClusterDeploymentDeleted: ClusterDeployment has been marked for deletion'}
          powerState: Unknown
      ManagedCluster aws-east: null
      ConfigMap default/stand-in-faults:
        data:
          aws-east: destroy-stall
      ManifestWork aws-east/slipway-version: null
      ConfigMap aws-east/stand-in-guest: null
      ManagedClusterInfo aws-east/aws-east: null
      Secret aws-east/stand-in-guest: null
      MachinePool aws-east/aws-east-next:
        metadata:
          finalizers: null
    shown:
      aws-east: 'destroying: waiting for ClusterDeployment aws-east/aws-east to go, held by finalizer hive.openshift.io/deprovision: ClusterDeployment aws-east: Cluster is deprovisioning'
  - name: it is gone
    faults:
      aws-east: []
    command: apply
    slipway:
      - MachinePool aws-east/aws-east-next: delete
      - MachinePool aws-east/aws-east-worker: delete
      - KlusterletAddonConfig aws-east/aws-east: delete
      - Secret aws-east/aws-east-creds: delete
      - Secret aws-east/aws-east-install-config: delete
      - Secret aws-east/aws-east-pull-secret: delete
    operators:
      Namespace aws-east: null
      Secret aws-east/aws-east-pull-secret: null
      Secret aws-east/aws-east-creds: null
      Secret aws-east/aws-east-install-config: null
      MachinePool aws-east/aws-east-worker: null
      ClusterDeployment aws-east/aws-east: null
      KlusterletAddonConfig aws-east/aws-east: null
      ConfigMap aws-east/hive-trusted-cabundle: null
      ConfigMap default/stand-in-faults:
        data:
          aws-east: ''
      Secret aws-east/aws-east-0-nkcbc-admin-kubeconfig: null
      Secret aws-east/aws-east-0-nkcbc-admin-password: null
      Secret aws-east/aws-east-1-5x5rf-admin-kubeconfig: null
      Secret aws-east/aws-east-1-5x5rf-admin-password: null
      Secret aws-east/aws-east-merged-pull-secret: null
      Secret aws-east/aws-east-metadata-json: null
      MachinePool aws-east/aws-east-next: null
    shown:
      aws-east: gone
