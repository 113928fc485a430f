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
        stand-in.slipway.dev/sandbox: 63bce14c-7999-4e66-bf72-77c6ed0f2328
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
  - name: a new cluster is built and imported before it sleeps
    edit:
      fleet/hubs/central.yaml: |
        revision: main
      fleet/napping.yaml: |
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
        hibernate: true
    command: apply
    slipway:
      - Namespace slipway-system:
          apiVersion: v1
          metadata: {}
      - ConfigMap slipway-system/hub:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway}}
          data: {name: central}
      - ConfigMap slipway-system/record-cluster-napping:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: napping}}
          data: {stage: building, repository: '', folder: 3baac6c6c51c, firstCommit: 641e11127d41959d968db562728d47083720b358, commit: 8ee681d15969d34be3187493de887c2c574a4711, time: '1798702961', authorship: 69adb35d4497, sideBranch: '', uncommitted: '', digest: bf2a9fdec8923915, earlierDigests: '', edits: '', fingerprints: 168ea9c94162a5fc 845224bb43e6b26a, servers: '', spentComments: ''}
      - Namespace napping:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: napping, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - Secret napping/napping-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: napping, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - Secret napping/napping-creds:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: napping, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {aws_access_key_id: <secret 1>, aws_secret_access_key: <secret 2>}
      - Secret napping/napping-install-config:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: napping, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {install-config.yaml: <secret 5>}
      - MachinePool napping/napping-worker:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: napping, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterDeploymentRef: {name: napping}, name: worker, replicas: 3, platform: {aws: {type: m6i.xlarge, rootVolume: {size: 120, type: gp3}}}}
      - ClusterDeployment napping/napping:
          apiVersion: hive.openshift.io/v1
          metadata: {annotations: {slipway.dev/install-config: '{"platform":{"aws":{"region":"us-east-1"}}}', slipway.dev/hub: central}, labels: {slipway.dev/owner: napping, slipway.dev/owner-kind: cluster}}
          spec: {clusterName: napping, baseDomain: example.com, installAttemptsLimit: 3, platform: {aws: {region: us-east-1, credentialsSecretRef: {name: napping-creds}}}, pullSecretRef: {name: napping-pull-secret}, provisioning: {installConfigSecretRef: {name: napping-install-config}, releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-multi}}
      - ManagedCluster napping:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: napping, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - KlusterletAddonConfig napping/napping:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: napping, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - ConfigMap slipway-system/record-cluster-napping:
          metadata: {uid: uid-12}
          data: {stage: built}
      - ClusterDeployment napping/napping:
          metadata: {uid: uid-9}
          spec: {powerState: Hibernating}
      - ManifestWork napping/slipway-version:
          apiVersion: work.open-cluster-management.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: napping, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {deleteOption: {propagationPolicy: Orphan}, workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.8")].conditions[?(@.type=="Recommended")].message'}]}]}]}
    operators:
      Namespace slipway-system:
        metadata:
          uid: uid-17
          labels: {kubernetes.io/metadata.name: slipway-system}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      ConfigMap slipway-system/hub:
        metadata:
          uid: uid-11
      ConfigMap slipway-system/record-cluster-napping:
        metadata:
          labels: {slipway.dev/owner: null}
      Namespace napping:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: napping, kubernetes.io/metadata.name: napping}
          annotations: {stand-in.slipway.dev/had-cluster: f1bc1ca2-604b-41ea-860f-f27be4147398}
          uid: uid-16
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret napping/napping-pull-secret:
        metadata:
          uid: uid-21
      Secret napping/napping-creds:
        metadata:
          uid: uid-18
      Secret napping/napping-install-config:
        metadata:
          uid: uid-19
      MachinePool napping/napping-worker:
        metadata:
          finalizers: [hive.openshift.io/remotemachineset]
          generation: 1
          uid: uid-14
        status:
          conditions: {NotEnoughReplicas: 'Unknown Initialized: Condition Initialized', NoMachinePoolNameLeasesAvailable: 'Unknown Initialized: Condition Initialized', InvalidSubnets: 'False ValidSubnets: Subnets are valid', UnsupportedConfiguration: 'False ConfigurationSupported: The configuration is supported', MachineSetsGenerated: 'True MachineSetGenerationSucceeded: MachineSets generated successfully', Synced: 'True SyncSucceeded: Resources synced successfully'}
          controlledByReplica: 0
          machineSets: [{maxReplicas: 1, minReplicas: 1, name: napping-abcde-worker-us-east-1a, readyReplicas: 1, replicas: 1}, {maxReplicas: 1, minReplicas: 1, name: napping-abcde-worker-us-east-1b, readyReplicas: 1, replicas: 1}, {maxReplicas: 1, minReplicas: 1, name: napping-abcde-worker-us-east-1c, readyReplicas: 1, replicas: 1}]
          replicas: 3
      ClusterDeployment napping/napping:
        metadata:
          labels: {hive.openshift.io/cluster-platform: aws, hive.openshift.io/cluster-region: us-east-1}
          finalizers: [hive.openshift.io/deprovision]
          generation: 5
        spec:
          clusterMetadata: {adminKubeconfigSecretRef: {name: napping-0-6rq7h-admin-kubeconfig}, adminPasswordSecretRef: {name: napping-0-6rq7h-admin-password}, clusterID: napping, infraID: napping-abcde, metadataJSONSecretRef: {name: napping-metadata-json}, platform: {aws: {hostedZoneRole: ''}}}
          controlPlaneConfig: {servingCertificates: {}}
          installed: true
        status:
          cliImage: cli
          conditions: {Ready: 'False StoppingOrHibernating: Cluster is shutting down or hibernating, see Hibernating condition for details', AuthenticationFailure: 'False PlatformAuthSuccess: Platform credentials passed authentication check', Hibernating: 'True Hibernating: Cluster is stopped', InstallImagesNotResolved: 'False ImagesResolved: Images required for cluster deployment installations are resolved', InstallLaunchError: 'False InstallLaunchSuccessful: Successfully launched install pod', ProvisionFailed: 'False ProvisionSucceeded: Provision napping-0-6rq7h succeeded.', ProvisionStopped: 'False ProvisionNotStopped: Provision is not stopped', Provisioned: 'True Provisioned: Cluster is provisioned', RequirementsMet: 'True AllRequirementsMet: All pre-provision requirements met', SyncSetFailed: 'False SyncSetApplySuccess: SyncSet apply is successful', Unreachable: 'False ClusterReachable: cluster is reachable', ActiveAPIURLOverride: 'Unknown Initialized: Condition Initialized', ClusterInstallCompleted: 'Unknown Initialized: Condition Initialized', ClusterInstallFailed: 'Unknown Initialized: Condition Initialized', ClusterInstallRequirementsMet: 'Unknown Initialized: Condition Initialized', ClusterInstallStopped: 'Unknown Initialized: Condition Initialized', DNSNotReady: 'Unknown Initialized: Condition Initialized', DeprovisionLaunchError: 'Unknown Initialized: Condition Initialized', InstallerImageResolutionFailed: 'Unknown Initialized: Condition Initialized'}
          installStartedTimestamp: '2026-01-01T00:00:00Z'
          installVersion: 4.20.8
          installedTimestamp: '2026-01-01T00:00:00Z'
          installerImage: installer
          powerState: Hibernating
          provisionRef: {name: napping-0-6rq7h}
          webConsoleURL: https://console.apps.example.com
      ManagedCluster napping:
        metadata:
          labels: {cloud: Amazon, vendor: OpenShift, cluster.open-cluster-management.io/clusterset: default, clusterID: 704aad93-8791-4d43-8e07-d6a3e69d8639, name: napping, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          annotations: {open-cluster-management/created-via: hive}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-15
        status:
          clusterClaims: [{name: id.openshift.io, value: 704aad93-8791-4d43-8e07-d6a3e69d8639}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.napping.example.com}, {name: controlplanetopology.openshift.io, value: HighlyAvailable}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'Unknown ManagedClusterLeaseUpdateStopped: Registration agent stopped updating its lease.'}
      KlusterletAddonConfig napping/napping:
        metadata:
          generation: 1
          uid: uid-13
      ManifestWork napping/slipway-version:
        metadata:
          finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]
          generation: 1
          uid: uid-28
      ConfigMap napping/hive-trusted-cabundle:
        apiVersion: v1
        metadata:
          uid: uid-10
          labels: {config.openshift.io/inject-trusted-cabundle: 'true'}
        data:
          ca-bundle.crt: ''
      ConfigMap napping/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-22
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: napping, uid: uid-15}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      ManagedClusterInfo napping/napping:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-23
        status:
          cloudVendor: Amazon
          clusterID: 704aad93-8791-4d43-8e07-d6a3e69d8639
          consoleURL: https://console-openshift-console.apps.napping.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: registry.example.com/ocp-release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: registry.example.com/ocp-release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Secret napping/napping-0-6rq7h-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-24
          labels: {hive.openshift.io/cluster-deployment-name: napping}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: napping, uid: uid-9, blockOwnerDeletion: true}]
        data:
          kubeconfig: <secret 6>
          raw-kubeconfig: <secret 6>
        type: Opaque
      Secret napping/napping-0-6rq7h-admin-password:
        apiVersion: v1
        metadata:
          uid: uid-25
          labels: {hive.openshift.io/cluster-deployment-name: napping}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: napping, uid: uid-9, blockOwnerDeletion: true}]
        data:
          password: <secret 7>
          username: <secret 8>
        type: Opaque
      Secret napping/napping-merged-pull-secret:
        apiVersion: v1
        metadata:
          uid: uid-20
          labels: {hive.openshift.io/cluster-deployment-name: napping, hive.openshift.io/secret-type: merged-pull-secret}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: napping, uid: uid-9, controller: true, blockOwnerDeletion: true}]
        data:
          .dockerconfigjson: <secret 3>
        type: kubernetes.io/dockerconfigjson
      Secret napping/napping-metadata-json:
        apiVersion: v1
        metadata:
          uid: uid-26
          labels: {hive.openshift.io/cluster-deployment-name: napping, hive.openshift.io/secret-type: metadata.json}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: napping, uid: uid-9, blockOwnerDeletion: true}]
        data:
          metadata.json: <secret 9>
        type: Opaque
      Secret napping/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-27
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: napping, uid: uid-15}]
        data:
          99-master-ssh: <secret 10>
          99-worker-ssh: <secret 10>
          pull-secret: <secret 3>
        type: Opaque
    shown:
      napping: 'hibernating: it is hibernating'
  - name: a label is written, and an upgrade waits
    edit:
      fleet/napping.yaml: |
        revision: main
        hub: central
        version: "4.20.9"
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
        hibernate: true
        labels:
          tier: test
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-napping:
          data: {commit: 352a662784a47d334e3837910ec84f79e32d2f1a, time: '1798702987', authorship: f100bee9e9d8, digest: ea027c62083a1d40, earlierDigests: bf2a9fdec8923915, fingerprints: 168ea9c94162a5fc 0f54b8c3a9aba89e}
      - ManagedCluster napping:
          metadata: {labels: {tier: test}}
      - ManifestWork napping/slipway-version:
          spec: {workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20}}, {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: worker}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.9")].conditions[?(@.type=="Recommended")].message'}]}]}, {resourceIdentifier: {group: machineconfiguration.openshift.io, resource: machineconfigpools, name: worker}, updateStrategy: {type: CreateOnly}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: updated, path: '.status.conditions[?(@.type=="Updated")].status'}, {name: updatedAt, path: '.status.conditions[?(@.type=="Updated")].lastTransitionTime'}, {name: degraded, path: '.status.conditions[?(@.type=="Degraded")].status'}, {name: failure, path: '.status.conditions[?(@.type=="NodeDegraded")].message'}, {name: paused, path: .spec.paused}, {name: machines, path: .status.machineCount}, {name: updatedMachines, path: .status.updatedMachineCount}]}]}]}
    operators:
      ManifestWork napping/slipway-version:
        metadata:
          generation: 2
    shown:
      napping: 'hibernating: it is hibernating; waiting for the cluster to be woken for its upgrade'
  - name: it is woken, and upgraded
    edit:
      fleet/napping.yaml: |
        revision: main
        hub: central
        version: "4.20.9"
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
        hibernate: false
        labels:
          tier: test
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-napping:
          data: {commit: 0ad99489f524348b2edbf2caad11d693e9680672, time: '1798702999', authorship: 32a5fa14b6cf, digest: bdac1148e2bb54a8, earlierDigests: ea027c62083a1d40 bf2a9fdec8923915, fingerprints: 168ea9c94162a5fc 10caf5ea59e4dc41}
      - ClusterDeployment napping/napping:
          spec: {powerState: Running}
      - ManifestWork napping/slipway-version:
          metadata: {annotations: {slipway.dev/upgrade-to: 4.20.9, slipway.dev/upgrade-started: '2026-01-01T00:00:00Z'}}
          spec: {workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20, desiredUpdate: {version: 4.20.9, image: '', force: false}}}, {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: worker}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version-update}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.9")].conditions[?(@.type=="Recommended")].message'}]}]}, {resourceIdentifier: {group: machineconfiguration.openshift.io, resource: machineconfigpools, name: worker}, updateStrategy: {type: CreateOnly}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: updated, path: '.status.conditions[?(@.type=="Updated")].status'}, {name: updatedAt, path: '.status.conditions[?(@.type=="Updated")].lastTransitionTime'}, {name: degraded, path: '.status.conditions[?(@.type=="Degraded")].status'}, {name: failure, path: '.status.conditions[?(@.type=="NodeDegraded")].message'}, {name: paused, path: .spec.paused}, {name: machines, path: .status.machineCount}, {name: updatedMachines, path: .status.updatedMachineCount}]}]}]}
      - ManifestWork napping/slipway-version:
          metadata: {annotations: {slipway.dev/workers-updated: '2026-01-01T00:00:00Z'}}
          spec: {workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.9")].conditions[?(@.type=="Recommended")].message'}]}]}]}
    operators:
      ClusterDeployment napping/napping:
        metadata:
          generation: 6
        status:
          conditions: {Ready: 'True Running: Cluster is running', Hibernating: 'False ResumingOrRunning: Cluster is resuming or running, see Ready condition for details'}
          powerState: Running
      ManagedCluster napping:
        metadata:
          labels: {openshiftVersion: 4.20.9}
        status:
          clusterClaims: [{name: id.openshift.io, value: 704aad93-8791-4d43-8e07-d6a3e69d8639}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.napping.example.com}, {name: controlplanetopology.openshift.io, value: HighlyAvailable}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.9}]
          conditions: {ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      ManifestWork napping/slipway-version:
        metadata:
          generation: 4
        status:
          conditions: {Applied: 'True AppliedManifestWorkComplete @4: Apply manifest work complete', Available: 'True ResourcesAvailable @4: All resources are available'}
          resourceStatus: {manifests: [{conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: rbac.authorization.k8s.io, kind: ClusterRole, name: slipway-version-work-agent, namespace: '', ordinal: 0, resource: clusterroles, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: config.openshift.io, kind: ClusterVersion, name: version, namespace: '', ordinal: 1, resource: clusterversions, version: v1}, statusFeedback: {values: [{fieldValue: {string: 4.20.9, type: String}, name: version}, {fieldValue: {string: Completed, type: String}, name: state}, {fieldValue: {string: '2026-01-01T00:00:00Z', type: String}, name: completionTime}, {fieldValue: {string: Cluster version is 4.20.9, type: String}, name: progress}, {fieldValue: {string: 'False', type: String}, name: failing}, {fieldValue: {string: 'True', type: String}, name: accepted}, {fieldValue: {string: Payload loaded, type: String}, name: refusal}, {fieldValue: {string: 4.20.9, type: String}, name: requested}, {fieldValue: {string: 'True', type: String}, name: available}, {fieldValue: {string: 'True', type: String}, name: retrieved}]}}]}
      ConfigMap napping/stand-in-guest:
        data:
          state: <text 1>
      ManagedClusterInfo napping/napping:
        status:
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30], desired: {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}, desiredVersion: 4.20.9, version: 4.20.9, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}], versionHistory: [{image: registry.example.com/ocp-release:4.20.8-multi, state: Completed, version: 4.20.8}, {image: registry.example.com/ocp-release:4.20.9-multi, state: Completed, version: 4.20.9}]}}
    shown:
      napping: ready
  - name: a schedule puts it to sleep
    edit:
      fleet/napping.yaml: |
        revision: main
        hub: central
        version: "4.20.9"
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
        hibernate:
          sleep: "* * * * *"
          wake: "0 0 29 2 *"
          timeZone: Europe/Berlin
        labels:
          tier: test
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-napping:
          data: {commit: 6980aca86c356f9a40d8c4f8e8c8e533380130ca, time: '1798703040', authorship: 517d21245dfa, digest: bef64cda26ef0e5f, earlierDigests: bdac1148e2bb54a8 ea027c62083a1d40 bf2a9fdec8923915, fingerprints: 168ea9c94162a5fc 9d82363eabfaec0f}
      - ClusterDeployment napping/napping:
          spec: {powerState: Hibernating}
    operators:
      ClusterDeployment napping/napping:
        metadata:
          generation: 7
        status:
          conditions: {Ready: 'False StoppingOrHibernating: Cluster is shutting down or hibernating, see Hibernating condition for details', Hibernating: 'True Hibernating: Cluster is stopped'}
          powerState: Hibernating
      ManagedCluster napping:
        status:
          conditions: {ManagedClusterConditionAvailable: 'Unknown ManagedClusterLeaseUpdateStopped: Registration agent stopped updating its lease.'}
    shown:
      napping: 'hibernating: it is hibernating; it wakes at 2028-02-29 00:00 Europe/Berlin'
  - name: and wakes it
    edit:
      fleet/napping.yaml: |
        revision: main
        hub: central
        version: "4.20.9"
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
        hibernate:
          sleep: "0 0 29 2 *"
          wake: "* * * * *"
          timeZone: Europe/Berlin
        labels:
          tier: test
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-napping:
          data: {commit: 1431bcb4742d71209195a7710cc325579b1f499b, time: '1798703069', authorship: ea2d15b64d43, digest: 60d8e6a07b76018e, earlierDigests: bef64cda26ef0e5f bdac1148e2bb54a8 ea027c62083a1d40 bf2a9fdec8923915, fingerprints: 168ea9c94162a5fc 92a4ae72139555b5}
      - ClusterDeployment napping/napping:
          spec: {powerState: Running}
    operators:
      ClusterDeployment napping/napping:
        metadata:
          generation: 8
        status:
          conditions: {Ready: 'True Running: Cluster is running', Hibernating: 'False ResumingOrRunning: Cluster is resuming or running, see Ready condition for details'}
          powerState: Running
      ManagedCluster napping:
        status:
          conditions: {ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
    shown:
      napping: 'ready: it hibernates at 2028-02-29 00:00 Europe/Berlin'
  - name: it sleeps again
    edit:
      fleet/napping.yaml: |
        revision: main
        hub: central
        version: "4.20.9"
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
        hibernate: true
        labels:
          tier: test
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-napping:
          data: {commit: 64864ffb9a25cbb92180d56a6fe9b363c6fcd0f4, time: '1798703083', authorship: 081d937d2014, digest: ea027c62083a1d40, earlierDigests: 60d8e6a07b76018e bef64cda26ef0e5f bdac1148e2bb54a8 bf2a9fdec8923915, fingerprints: 168ea9c94162a5fc 0f54b8c3a9aba89e}
      - ClusterDeployment napping/napping:
          spec: {powerState: Hibernating}
    operators:
      ClusterDeployment napping/napping:
        metadata:
          generation: 9
        status:
          conditions: {Ready: 'False StoppingOrHibernating: Cluster is shutting down or hibernating, see Hibernating condition for details', Hibernating: 'True Hibernating: Cluster is stopped'}
          powerState: Hibernating
      ManagedCluster napping:
        status:
          conditions: {ManagedClusterConditionAvailable: 'Unknown ManagedClusterLeaseUpdateStopped: Registration agent stopped updating its lease.'}
    shown:
      napping: 'hibernating: it is hibernating'
  - name: the line is deleted, which wakes it
    edit:
      fleet/napping.yaml: |
        revision: main
        hub: central
        version: "4.20.9"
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
        labels:
          tier: test
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-napping:
          data: {commit: c81567cc32eaaa24c8685387e57453ed9497b9bd, time: '1798703097', authorship: 08751ab7ed45, digest: 8731805a9820268b, earlierDigests: ea027c62083a1d40 60d8e6a07b76018e bef64cda26ef0e5f bdac1148e2bb54a8 bf2a9fdec8923915, fingerprints: 168ea9c94162a5fc 3d94296e40eab432}
      - ClusterDeployment napping/napping:
          spec: {powerState: null}
    operators:
      ClusterDeployment napping/napping:
        metadata:
          generation: 10
        status:
          conditions: {Ready: 'True Running: Cluster is running', Hibernating: 'False ResumingOrRunning: Cluster is resuming or running, see Ready condition for details'}
          powerState: Running
      ManagedCluster napping:
        status:
          conditions: {ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
    shown:
      napping: ready
  - name: it sleeps a last time
    edit:
      fleet/napping.yaml: |
        revision: main
        hub: central
        version: "4.20.9"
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
        labels:
          tier: test
        hibernate: true
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-napping:
          data: {commit: 7ffef11d5dfbca9042a275c85a6b45cb5ed8302e, time: '1798703117', authorship: 85d991067c1f, digest: ea027c62083a1d40, earlierDigests: 8731805a9820268b 60d8e6a07b76018e bef64cda26ef0e5f bdac1148e2bb54a8 bf2a9fdec8923915, fingerprints: 168ea9c94162a5fc 0f54b8c3a9aba89e}
      - ClusterDeployment napping/napping:
          spec: {powerState: Hibernating}
    operators:
      ClusterDeployment napping/napping:
        metadata:
          generation: 11
        status:
          conditions: {Ready: 'False StoppingOrHibernating: Cluster is shutting down or hibernating, see Hibernating condition for details', Hibernating: 'True Hibernating: Cluster is stopped'}
          powerState: Hibernating
      ManagedCluster napping:
        status:
          conditions: {ManagedClusterConditionAvailable: 'Unknown ManagedClusterLeaseUpdateStopped: Registration agent stopped updating its lease.'}
    shown:
      napping: 'hibernating: it is hibernating'
  - name: it is destroyed in its sleep
    edit:
      fleet/napping.yaml: |
        revision: main
        hub: central
        version: "4.20.9"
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
        labels:
          tier: test
        hibernate: true
        state: absent
    harm: destroys
    command: apply --destroy napping
    slipway:
      - ConfigMap slipway-system/record-cluster-napping:
          data: {stage: destroyed, commit: f9675020bf78e929fd45a690a14175e226f9bd4f, time: '1798703126', authorship: d13f155d05a0, digest: c303c83ffa521f77, earlierDigests: ea027c62083a1d40 8731805a9820268b 60d8e6a07b76018e bef64cda26ef0e5f bdac1148e2bb54a8 bf2a9fdec8923915, fingerprints: 168ea9c94162a5fc 94b3e9f9813c6162}
      - ManagedCluster napping: delete
      - ClusterDeployment napping/napping: delete
    operators:
      Namespace napping: null
      Secret napping/napping-pull-secret: null
      Secret napping/napping-creds: null
      Secret napping/napping-install-config: null
      MachinePool napping/napping-worker: null
      ClusterDeployment napping/napping: null
      ManagedCluster napping: null
      KlusterletAddonConfig napping/napping: null
      ManifestWork napping/slipway-version: null
      ConfigMap napping/hive-trusted-cabundle: null
      ConfigMap napping/stand-in-guest: null
      ManagedClusterInfo napping/napping: null
      Secret napping/napping-0-6rq7h-admin-kubeconfig: null
      Secret napping/napping-0-6rq7h-admin-password: null
      Secret napping/napping-merged-pull-secret: null
      Secret napping/napping-metadata-json: null
      Secret napping/stand-in-guest: null
    shown:
      napping: gone
