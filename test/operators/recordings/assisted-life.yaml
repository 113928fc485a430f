# Written by "npm run test:operators". Never edit it.
upstream:
  assisted-service: 063b257950f726d6b291dc94b806bc243a1b56de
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
        stand-in.slipway.dev/sandbox: acafa376-583a-4f81-a9de-23230faab425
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
        stand-in.slipway.dev/had-cluster: 69e642c1-ed0c-49cd-91b8-e68c9591a91b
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
  Namespace openshift-machine-api:
    apiVersion: v1
    metadata:
      uid: uid-9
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
  - name: the example's single node is built
    edit:
      fleet/hubs/central.yaml: |
        revision: main
      values.yaml: |
        # The lowest layer: every cluster reads it.
        labels:
          example.com/team: platform
      fleet/lab.yaml: |
        # A single node that takes its server from the inventory rack-1.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        install:
          engine: assisted
          baseDomain: metal.example.com
          credential: { namespace: credentials, name: metal }
          assisted:
            inventory: rack-1
            machineNetwork: [198.51.100.0/24]
            hosts:
              r1-u01: { role: master }
      inventory/rack-1/infra-env.yaml: |
        hub: central
        credential: { namespace: credentials, name: metal }
        bmc:
          credential: { namespace: credentials, name: bmc }
        network:
          subnets:
            - { cidr: 198.51.100.0/24, gateway: 198.51.100.1 }
          dns: [198.51.100.2]
      inventory/rack-1/r1-u01.yaml: |
        bmc: redfish-virtualmedia://203.0.113.31/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:01"
        address: 198.51.100.21
      inventory/rack-1/r1-u02.yaml: |
        bmc: redfish-virtualmedia://203.0.113.32/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:02"
        address: 198.51.100.22
        labels: { example.com/pool: shop }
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
      - ConfigMap slipway-system/record-inventory-rack-1:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: inventory, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: rack-1}}
          data: {stage: building, repository: '', folder: fb1d3af87e92, firstCommit: 974b2db1b1e1c02172348e298d25ce5392141a67, commit: 2f451f3f36c0b384e10ff6644150d2ce0652bdae, time: '1798704041', authorship: bd3d46643b38, sideBranch: '', uncommitted: '', digest: a4eb765154dec82c, earlierDigests: '', edits: '', fingerprints: '', servers: '', spentComments: ''}
      - Namespace rack-1:
          apiVersion: v1
          metadata: {}
      - ConfigMap slipway-system/record-cluster-lab:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: lab}}
          data: {stage: building, repository: '', folder: fb1d3af87e92, firstCommit: 974b2db1b1e1c02172348e298d25ce5392141a67, commit: 2f451f3f36c0b384e10ff6644150d2ce0652bdae, time: '1798704041', authorship: bd3d46643b38, sideBranch: '', uncommitted: '', digest: 8de0ba043a893d89, earlierDigests: '', edits: '', fingerprints: f3bc3f259b20ede9 4c8a31fda7f37741 be7158b64480d9cc d2a5b46c790b50c6, servers: '', spentComments: ''}
      - Secret rack-1/rack-1-discovery-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - Namespace lab:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: lab, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - NMStateConfig rack-1/r1-u01:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/infra-env: rack-1.rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/network: 80ba139ac8fb, slipway.dev/hub: central}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.21, prefix-length: 24}]}, ipv6: {enabled: false}}], dns-resolver: {config: {server: [198.51.100.2]}}, routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 198.51.100.1, next-hop-interface: eth0}]}}, interfaces: [{name: eth0, macAddress: '02:00:00:44:00:01'}]}
      - Secret lab/lab-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: lab, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - NMStateConfig rack-1/r1-u02:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/infra-env: rack-1.rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/network: ce387edb7617, slipway.dev/hub: central}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.22, prefix-length: 24}]}, ipv6: {enabled: false}}], dns-resolver: {config: {server: [198.51.100.2]}}, routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 198.51.100.1, next-hop-interface: eth0}]}}, interfaces: [{name: eth0, macAddress: '02:00:00:44:00:02'}]}
      - ClusterImageSet slipway-lab:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: lab, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-multi}
      - InfraEnv rack-1/rack-1:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/hub: central}}
          spec: {pullSecretRef: {name: rack-1-discovery-pull-secret}, sshAuthorizedKey: <text 1>, nmStateConfigLabelSelector: {matchLabels: {slipway.dev/infra-env: rack-1.rack-1}}}
      - ClusterDeployment lab/lab:
          apiVersion: hive.openshift.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: lab, slipway.dev/owner-kind: cluster}}
          spec: {clusterName: lab, baseDomain: metal.example.com, pullSecretRef: {name: lab-pull-secret}, platform: {agentBareMetal: {agentSelector: {}}}, clusterInstallRef: {group: extensions.hive.openshift.io, version: v1beta1, kind: AgentClusterInstall, name: lab}}
      - Secret rack-1/r1-u01-bmc-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {username: <secret 2>, password: <secret 1>}
      - Secret rack-1/r1-u02-bmc-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {username: <secret 2>, password: <secret 1>}
      - AgentClusterInstall lab/lab:
          apiVersion: extensions.hive.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: lab, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterDeploymentRef: {name: lab}, imageSetRef: {name: slipway-lab}, sshPublicKey: <text 1>, provisionRequirements: {controlPlaneAgents: 1}, networking: {networkType: OVNKubernetes, clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 23}], serviceNetwork: [172.30.0.0/16], userManagedNetworking: true, machineNetwork: [{cidr: 198.51.100.0/24}]}}
      - BareMetalHost rack-1/r1-u01:
          apiVersion: metal3.io/v1alpha1
          metadata: {annotations: {bmac.agent-install.openshift.io/hostname: r1-u01, bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: 'true', slipway.dev/hub: central, velero.io/restore-status: 'true'}, labels: {infraenvs.agent-install.openshift.io: rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {online: true, automatedCleaningMode: disabled, bootMACAddress: '02:00:00:44:00:01', bmc: {address: redfish-virtualmedia://203.0.113.31/redfish/v1/Systems/1, credentialsName: r1-u01-bmc-secret}}
      - ManagedCluster lab:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, example.com/team: platform, slipway.dev/owner: lab, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - BareMetalHost rack-1/r1-u02:
          apiVersion: metal3.io/v1alpha1
          metadata: {annotations: {bmac.agent-install.openshift.io/hostname: r1-u02, bmac.agent-install.openshift.io.agent-label.example.com/pool: shop, slipway.dev/hub: central, velero.io/restore-status: 'true'}, labels: {infraenvs.agent-install.openshift.io: rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {online: true, automatedCleaningMode: disabled, bootMACAddress: '02:00:00:44:00:02', bmc: {address: redfish-virtualmedia://203.0.113.32/redfish/v1/Systems/1, credentialsName: r1-u02-bmc-secret}}
      - KlusterletAddonConfig lab/lab:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: lab, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - ConfigMap slipway-system/record-inventory-rack-1:
          metadata: {uid: uid-20}
          data: {stage: built}
      - ConfigMap slipway-system/record-cluster-lab:
          metadata: {uid: uid-19}
          data: {stage: built}
      - BareMetalHost rack-1/r1-u01:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: lab/lab, bmac.agent-install.openshift.io/role: master, slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/cluster-reference":0,"bmac.agent-install.openshift.io/role":0}}}'}, labels: {slipway.dev/touched-by-cluster: lab}, uid: uid-15}
      - Agent rack-1/4c8a31fd-a7f3-4774-81e8-ccd32b600ae7:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/reserved: 'true', slipway.dev/touched-by-inventory: rack-1}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"slipway.dev/reserved":0}},"spec":{"role":0}}'}, uid: uid-35}
          spec: {role: master}
      - Agent rack-1/b5d8468d-f618-4a61-89fd-6e828f3d32b9:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {example.com/pool: shop, slipway.dev/touched-by-inventory: rack-1}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"example.com/pool":0}},"spec":{"role":0}}'}, uid: uid-36}
          spec: {role: ''}
      - Agent rack-1/4c8a31fd-a7f3-4774-81e8-ccd32b600ae7:
          metadata: {labels: {slipway.dev/claimed-by: lab, slipway.dev/touched-by-cluster: lab}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"slipway.dev/claimed-by":0}}}'}}
      - ManifestWork lab/slipway-version:
          apiVersion: work.open-cluster-management.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: lab, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {deleteOption: {propagationPolicy: Orphan}, workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.8")].conditions[?(@.type=="Recommended")].message'}]}]}]}
    operators:
      Namespace slipway-system:
        metadata:
          uid: uid-28
          labels: {kubernetes.io/metadata.name: slipway-system}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      ConfigMap slipway-system/hub:
        metadata:
          uid: uid-18
      ConfigMap slipway-system/record-inventory-rack-1:
        metadata:
          labels: {slipway.dev/owner: null}
      Namespace rack-1:
        metadata:
          uid: uid-27
          labels: {kubernetes.io/metadata.name: rack-1}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      ConfigMap slipway-system/record-cluster-lab:
        metadata:
          labels: {slipway.dev/owner: null}
      Secret rack-1/rack-1-discovery-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-33
      Namespace lab:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: lab, kubernetes.io/metadata.name: lab}
          annotations: {stand-in.slipway.dev/had-cluster: 8f464ee1-e749-4081-a973-01ca5e1ec83f}
          uid: uid-26
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      NMStateConfig rack-1/r1-u01:
        metadata:
          generation: 1
          uid: uid-24
      Secret lab/lab-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-30
      NMStateConfig rack-1/r1-u02:
        metadata:
          generation: 1
          uid: uid-25
      ClusterImageSet slipway-lab:
        metadata:
          generation: 1
          uid: uid-17
      InfraEnv rack-1/rack-1:
        metadata:
          annotations: {infraenv.agent-install.openshift.io/enable-ironic-agent: 'true'}
          finalizers: [infraenv.agent-install.openshift.io/ai-deprovision]
          generation: 1
          uid: uid-21
        spec:
          cpuArchitecture: x86_64
          ipxeScriptType: DiscoveryImageAlways
        status:
          agentLabelSelector: {matchLabels: {infraenvs.agent-install.openshift.io: rack-1}}
          conditions: {ImageCreated: 'True InfraEnvAvailable: InfraEnv is available: Image has been created'}
          createdTime: '2026-01-01T00:00:00Z'
          isoDownloadURL: <text 2>
      ClusterDeployment lab/lab:
        metadata:
          finalizers: [hive.openshift.io/deprovision, clusterdeployments.agent-install.openshift.io/ai-deprovision]
          generation: 3
          uid: uid-13
        spec:
          clusterMetadata: {adminKubeconfigSecretRef: {name: lab-admin-kubeconfig}, adminPasswordSecretRef: {name: lab-admin-password}, clusterID: 41940ee8-ec99-43de-8766-174381b4921d, infraID: 5e839ba2-aba0-44c3-a99b-081b0b8c070b}
          controlPlaneConfig: {servingCertificates: {}}
          installed: true
        status:
          apiURL: https://api.lab.metal.example.com:6443
          conditions: {ClusterInstallRequirementsMet: 'True ClusterAlreadyInstalling: The cluster requirements are met', ClusterInstallCompleted: 'True InstallationCompleted: The installation has completed: Cluster is installed', ClusterInstallFailed: 'False InstallationNotFailed: The installation has not failed', ClusterInstallStopped: 'True InstallationCompleted: The installation has stopped because it completed successfully', Provisioned: 'True Provisioned: Cluster is provisioned', Ready: 'True Running: Cluster is running', Unreachable: 'False ClusterReachable: cluster is reachable'}
          installVersion: 4.20.8
          installedTimestamp: '2026-01-01T00:00:00Z'
          powerState: Running
          webConsoleURL: https://console-openshift-console.apps.lab.metal.example.com
      Secret rack-1/r1-u01-bmc-secret:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-31
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: r1-u01, uid: uid-15}]
          finalizers: [baremetalhost.metal3.io/secret]
      Secret rack-1/r1-u02-bmc-secret:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-32
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: r1-u02, uid: uid-16}]
          finalizers: [baremetalhost.metal3.io/secret]
      AgentClusterInstall lab/lab:
        metadata:
          finalizers: [agentclusterinstall.agent-install.openshift.io/ai-deprovision]
          generation: 3
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: lab, uid: uid-13}]
          uid: uid-14
        spec:
          clusterMetadata: {adminKubeconfigSecretRef: {name: lab-admin-kubeconfig}, adminPasswordSecretRef: {name: lab-admin-password}, clusterID: 41940ee8-ec99-43de-8766-174381b4921d, infraID: 5e839ba2-aba0-44c3-a99b-081b0b8c070b}
        status:
          apiVIP: 198.51.100.21
          apiVIPs: [198.51.100.21]
          conditions: {SpecSynced: 'True SyncOK: SyncOK', RequirementsMet: 'True ClusterAlreadyInstalling: The cluster requirements are met', Validated: 'True ValidationsPassing: The cluster''s validations are passing', Completed: 'True InstallationCompleted: The installation has completed: Cluster is installed', Failed: 'False InstallationNotFailed: The installation has not failed', Stopped: 'True InstallationCompleted: The installation has stopped because it completed successfully', LastInstallationPreparationFailed: "False There\_is\_no\_failing\_prior\_preparation\_attempt: "}
          debugInfo: {state: adding-hosts, stateInfo: Cluster is installed}
          ingressVIP: 198.51.100.21
          ingressVIPs: [198.51.100.21]
          machineNetwork: [{cidr: 198.51.100.0/24}]
          platformType: None
          progress: {totalPercentage: 100}
          userManagedNetworking: true
      BareMetalHost rack-1/r1-u01:
        metadata:
          annotations: {baremetalhost.metal3.io/detached: assisted-service-controller, baremetalhost.metal3.io/paused: assisted-service-controller, bmac.agent-install.openshift.io/ignition-config-overrides: <text 11>}
          finalizers: [bmac.agent-install.openshift.io/deprovision, baremetalhost.metal3.io]
          generation: 3
        spec:
          architecture: x86_64
          customDeploy: {method: start_assisted_install}
        status:
          conditions: {Ready: 'False Detached @3: ', AvailableForProvisioning: 'False NotAvailable @3: ', Healthy: 'Unknown Unknown @1: ', Manageable: 'True Manageable @3: ', Progressing: 'False Detached @3: ', Provisioned: 'True Provisioned @3: '}
          errorCount: 0
          errorMessage: ''
          hardwareProfile: unknown
          operationalStatus: detached
          poweredOn: true
          provisioning: {ID: 1142b5ba-a98b-4d8c-a03d-981805bc1f9b, bootMode: UEFI, customDeploy: {method: start_assisted_install}, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioned}
          provisioningFailCount: 0
      ManagedCluster lab:
        metadata:
          labels: {cloud: BareMetal, vendor: OpenShift, cluster.open-cluster-management.io/clusterset: default, clusterID: a51146d3-8077-4ff9-892e-ba84cf1d5e9b, name: lab, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          annotations: {open-cluster-management/created-via: assisted-installer}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-23
        status:
          clusterClaims: [{name: id.openshift.io, value: a51146d3-8077-4ff9-892e-ba84cf1d5e9b}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.lab.metal.example.com}, {name: controlplanetopology.openshift.io, value: HighlyAvailable}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      BareMetalHost rack-1/r1-u02:
        metadata:
          finalizers: [baremetalhost.metal3.io, bmac.agent-install.openshift.io/deprovision]
          generation: 3
          uid: uid-16
        spec:
          architecture: x86_64
          customDeploy: {method: start_assisted_install}
        status:
          conditions: {Ready: 'False NotProvisioned @3: ', AvailableForProvisioning: 'False NotAvailable @3: ', Healthy: 'Unknown Unknown @1: ', Manageable: 'True Manageable @3: ', Progressing: 'True Provisioning @3: ', Provisioned: 'False NotProvisioned @3: '}
          errorCount: 0
          errorMessage: ''
          hardwareProfile: unknown
          operationalStatus: OK
          poweredOn: false
          provisioning: {ID: 67fd9369-fb2e-4ef9-9935-01ca532ab67d, bootMode: UEFI, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioning}
          provisioningFailCount: 0
      KlusterletAddonConfig lab/lab:
        metadata:
          generation: 1
          uid: uid-22
      Agent rack-1/4c8a31fd-a7f3-4774-81e8-ccd32b600ae7:
        metadata:
          labels: {agent-install.openshift.io/bmh: r1-u01, agent-install.openshift.io/clusterdeployment-namespace: lab, infraenvs.agent-install.openshift.io: rack-1, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/inventory: <text 3>, agent.agent-install.openshift.io/role: master, agent.agent-install.openshift.io/state: installed, agent.agent-install.openshift.io/validations-info: <text 10>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 3
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: rack-1, uid: uid-21}]
        spec:
          approved: true
          clusterDeploymentName: {name: lab, namespace: lab}
          hostname: r1-u01
          ignitionConfigOverrides: <text 11>
        status:
          bootstrap: true
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'True InstallationCompleted: The installation has completed: Done', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: installed, stateInfo: Done}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-44-00-01, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.21/24], ipV6Addresses: [], macAddress: '02:00:00:44:00:01', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: 4c8a31fd}}
          kind: Host
          progress: {currentStage: Done, installationPercentage: 100, progressStages: [Starting installation, Installing, Waiting for bootkube, Writing image to disk, Copying registry data to disk, Rebooting, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: master
      Agent rack-1/b5d8468d-f618-4a61-89fd-6e828f3d32b9:
        metadata:
          labels: {agent-install.openshift.io/bmh: r1-u02, agent-install.openshift.io/clusterdeployment-namespace: '', infraenvs.agent-install.openshift.io: rack-1, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/inventory: <text 4>, agent.agent-install.openshift.io/role: auto-assign, agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 5>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 2
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: rack-1, uid: uid-21}]
        spec:
          approved: true
          hostname: r1-u02
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-44-00-02, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.22/24], ipV6Addresses: [], macAddress: '02:00:00:44:00:02', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: b5d8468d}}
          kind: Host
          role: auto-assign
      ManifestWork lab/slipway-version:
        metadata:
          finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]
          generation: 1
          uid: uid-41
        status:
          conditions: {Applied: 'True AppliedManifestWorkComplete @1: Apply manifest work complete', Available: 'True ResourcesAvailable @1: All resources are available'}
          resourceStatus: {manifests: [{conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: rbac.authorization.k8s.io, kind: ClusterRole, name: slipway-version-work-agent, namespace: '', ordinal: 0, resource: clusterroles, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: config.openshift.io, kind: ClusterVersion, name: version, namespace: '', ordinal: 1, resource: clusterversions, version: v1}, statusFeedback: {values: [{fieldValue: {string: 4.20.8, type: String}, name: version}, {fieldValue: {string: Completed, type: String}, name: state}, {fieldValue: {string: '2026-01-01T00:00:00Z', type: String}, name: completionTime}, {fieldValue: {string: Cluster version is 4.20.8, type: String}, name: progress}, {fieldValue: {string: 'False', type: String}, name: failing}, {fieldValue: {string: 'True', type: String}, name: accepted}, {fieldValue: {string: Payload loaded, type: String}, name: refusal}, {fieldValue: {string: 'True', type: String}, name: available}, {fieldValue: {string: 'True', type: String}, name: retrieved}]}}]}
      ConfigMap lab/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-39
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: lab, uid: uid-23}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      ManagedClusterInfo lab/lab:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-40
        status:
          cloudVendor: BareMetal
          clusterID: a51146d3-8077-4ff9-892e-ba84cf1d5e9b
          consoleURL: https://console-openshift-console.apps.lab.metal.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: registry.example.com/ocp-release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: registry.example.com/ocp-release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Node r1-u01:
        apiVersion: v1
        metadata:
          uid: uid-38
        spec:
          taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]
        status:
          conditions: {Ready: 'True : '}
          addresses: [{type: InternalIP, address: 198.51.100.21}]
          daemonEndpoints: {kubeletEndpoint: {Port: 0}}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}
      PreprovisioningImage rack-1/r1-u01:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, slipway.dev/touched-by-cluster: lab, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: r1-u01, uid: uid-15}]
          uid: uid-34
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 2>
      PreprovisioningImage rack-1/r1-u02:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: r1-u02, uid: uid-16}]
          uid: uid-29
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 2>
      Secret lab/lab-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-37
          labels: {agent-install.openshift.io/watch: 'true', cluster.open-cluster-management.io/backup: 'true', hive.openshift.io/cluster-deployment-name: lab, hive.openshift.io/secret-type: kubeconfig}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: lab, uid: uid-13, blockOwnerDeletion: true}]
        data:
          kubeconfig: <secret 6>
        type: Opaque
      Secret lab/lab-admin-password:
        apiVersion: v1
        metadata:
          uid: uid-42
          labels: {hive.openshift.io/cluster-deployment-name: lab, hive.openshift.io/secret-type: kubeadmincreds}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: lab, uid: uid-13, blockOwnerDeletion: true}]
        data:
          password: <secret 7>
          username: <secret 8>
        type: Opaque
      Secret lab/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-43
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: lab, uid: uid-23}]
        data:
          99-master-ssh: <secret 9>
          99-worker-ssh: <secret 9>
          pull-secret: <secret 3>
        type: Opaque
    shown:
      lab: ready
      central: ready
      rack-1: ready
  - name: a label changes
    edit:
      fleet/lab.yaml: |
        # A single node that takes its server from the inventory rack-1.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        install:
          engine: assisted
          baseDomain: metal.example.com
          credential: { namespace: credentials, name: metal }
          assisted:
            inventory: rack-1
            machineNetwork: [198.51.100.0/24]
            hosts:
              r1-u01: { role: master }
        labels: { example.com/tier: test }
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-lab:
          data: {commit: cb21bfbb05dddfe06c9356d49dc982e5213a4b03, time: '1798704146', authorship: 99cc2afd9b29, digest: 33487918be9d248f, earlierDigests: 8de0ba043a893d89, fingerprints: f3bc3f259b20ede9 4c8a31fda7f37741 fbc93095f6d7c9eb f17f6c39e5ee786c}
      - ManagedCluster lab:
          metadata: {labels: {example.com/tier: test}}
    operators: {}
    shown:
      lab: ready
      central: ready
      rack-1: ready
  - name: the pull secret is rotated, and a worker is added
    edit:
      fleet/lab.yaml: |
        # A single node that takes its server from the inventory rack-1.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        install:
          engine: assisted
          baseDomain: metal.example.com
          credential: { namespace: credentials, name: metal }
          assisted:
            inventory: rack-1
            machineNetwork: [198.51.100.0/24]
            hosts:
              r1-u01: { role: master }
              r1-u02: { role: worker }
        labels: { example.com/tier: test }
    byHand: a new pull secret in the credential
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-lab:
          data: {commit: 1c093f0861677ddc1639d09fe6d6598cf4d003b6, time: '1798704160', authorship: d696e7f05dcf, digest: c8b472338a797e70, earlierDigests: 33487918be9d248f 8de0ba043a893d89, fingerprints: f3bc3f259b20ede9 4c8a31fda7f37741 b5d8468df618a619 d948a2f60c04eacf db9ab8925cdf3d1b}
      - Secret rack-1/rack-1-discovery-pull-secret:
          metadata: {annotations: {slipway.dev/outdates-image: '2026-01-01T00:00:00Z'}}
          data: {.dockerconfigjson: <secret 10>}
      - ConfigMap lab/lab-installed-with:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: lab, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          data: {pullSecret: 2585d29f5bd1, sshKey: eb73dde93044}
      - BareMetalHost rack-1/r1-u02:
          metadata: {annotations: {bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: 'true'}}
      - Agent rack-1/b5d8468d-f618-4a61-89fd-6e828f3d32b9:
          metadata: {labels: {slipway.dev/claimed-by: lab, slipway.dev/touched-by-cluster: lab}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"slipway.dev/claimed-by":0}}}'}}
      - Agent rack-1/b5d8468d-f618-4a61-89fd-6e828f3d32b9:
          metadata: {labels: {slipway.dev/reserved: 'true'}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"example.com/pool":0,"slipway.dev/reserved":0}},"spec":{"role":0}}'}}
      - BareMetalHost rack-1/r1-u02:
          metadata: {annotations: {slipway.dev/booted-settings: '2026-01-01T00:00:00Z', reboot.metal3.io: '{"force":true}', slipway.dev/touched-by-inventory: '{"metadata":{"annotations":{"reboot.metal3.io":0,"slipway.dev/booted-settings":0}}}'}, labels: {slipway.dev/touched-by-inventory: rack-1}}
      - BareMetalHost rack-1/r1-u02: {}
      - BareMetalHost rack-1/r1-u02:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: lab/lab, bmac.agent-install.openshift.io/role: worker, slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/cluster-reference":0,"bmac.agent-install.openshift.io/role":0}}}'}, labels: {slipway.dev/touched-by-cluster: lab}}
    operators:
      Secret credentials/metal:
        data:
          pullSecret: <secret 10>
      InfraEnv rack-1/rack-1:
        status:
          isoDownloadURL: <text 12>
      BareMetalHost rack-1/r1-u02:
        metadata:
          annotations: {reboot.metal3.io: null, baremetalhost.metal3.io/detached: assisted-service-controller, baremetalhost.metal3.io/paused: assisted-service-controller, bmac.agent-install.openshift.io/ignition-config-overrides: <text 11>}
        status:
          conditions: {Ready: 'False Detached @3: ', Progressing: 'False Detached @3: ', Provisioned: 'True Provisioned @3: '}
          operationalStatus: detached
          poweredOn: true
          provisioning: {state: provisioned, customDeploy: {method: start_assisted_install}}
      Agent rack-1/b5d8468d-f618-4a61-89fd-6e828f3d32b9:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: lab}
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/role: worker, agent.agent-install.openshift.io/state: added-to-existing-cluster, agent.agent-install.openshift.io/validations-info: <text 16>}
          generation: 4
        spec:
          role: worker
          clusterDeploymentName: {name: lab, namespace: lab}
          ignitionConfigOverrides: <text 11>
        status:
          conditions: {RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Installed: 'True InstallationCompleted: The installation has completed: Done', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: added-to-existing-cluster, stateInfo: Done}
          kind: AddToExistingClusterHost
          role: worker
          csrStatus: {approvedCSRs: [{approvedAt: '2026-01-01T00:00:00Z', name: played-jvc52, type: client}, {approvedAt: '2026-01-01T00:00:00Z', name: played-gkvh4, type: serving}], lastApprovalAttempt: '2026-01-01T00:00:00Z'}
          progress: {currentStage: Done, installationPercentage: 100, progressStages: [Starting installation, Installing, Writing image to disk, Waiting for control plane, Rebooting, Waiting for ignition, Configuring, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
      PreprovisioningImage rack-1/r1-u01:
        status:
          imageUrl: <text 12>
      PreprovisioningImage rack-1/r1-u02:
        metadata:
          labels: {slipway.dev/touched-by-cluster: lab, slipway.dev/touched-by-inventory: rack-1}
        status:
          imageUrl: <text 12>
      ConfigMap lab/lab-installed-with:
        metadata:
          uid: uid-44
      Node r1-u02:
        apiVersion: v1
        metadata:
          uid: uid-45
        spec:
          taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]
        status:
          conditions: {Ready: 'True : '}
          addresses: [{type: InternalIP, address: 198.51.100.22}]
          daemonEndpoints: {kubeletEndpoint: {Port: 0}}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}
    shown:
      lab: 'ready: it was installed with an older pull secret; install.rotate.pullSecret: true sends the new one'
      central: ready
      rack-1: ready
  - name: the worker is released
    edit:
      fleet/lab.yaml: |
        # A single node that takes its server from the inventory rack-1.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        install:
          engine: assisted
          baseDomain: metal.example.com
          credential: { namespace: credentials, name: metal }
          assisted:
            inventory: rack-1
            machineNetwork: [198.51.100.0/24]
            hosts:
              r1-u01: { role: master }
              r1-u02: { role: worker, state: absent }
        labels: { example.com/tier: test }
    harm: removes-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-lab:
          data: {commit: 85851367775f391112c4ec8bbaa6392ff4bf8e36, time: '1798704250', authorship: 48cd279b72a5, digest: 9bfac75551fd7fa6, earlierDigests: c8b472338a797e70 33487918be9d248f 8de0ba043a893d89, fingerprints: f3bc3f259b20ede9 4c8a31fda7f37741 270db15667fa6721 3d27199dab0c0798}
      - BareMetalHost rack-1/r1-u02:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: null, bmac.agent-install.openshift.io/role: null, slipway.dev/touched-by-cluster: null}, labels: {slipway.dev/touched-by-cluster: null}}
      - Agent rack-1/b5d8468d-f618-4a61-89fd-6e828f3d32b9:
          metadata: {annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"slipway.dev/claimed-by":0}},"spec":{}}'}}
          spec: {clusterDeploymentName: null}
      - BareMetalHost rack-1/r1-u02:
          metadata: {annotations: {bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: null}}
      - Agent rack-1/b5d8468d-f618-4a61-89fd-6e828f3d32b9:
          metadata: {labels: {slipway.dev/reserved: null}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"example.com/pool":0}},"spec":{"role":0}}'}}
      - Agent rack-1/b5d8468d-f618-4a61-89fd-6e828f3d32b9:
          metadata: {labels: {slipway.dev/claimed-by: null, slipway.dev/touched-by-cluster: null}, annotations: {slipway.dev/touched-by-cluster: null}}
    operators:
      BareMetalHost rack-1/r1-u02:
        metadata:
          annotations: {baremetalhost.metal3.io/detached: null, baremetalhost.metal3.io/paused: null}
          generation: 5
        status:
          conditions: {Ready: 'False NotProvisioned @5: ', AvailableForProvisioning: 'False NotAvailable @5: ', Manageable: 'True Manageable @5: ', Progressing: 'True Provisioning @5: ', Provisioned: 'False NotProvisioned @5: '}
          operationalStatus: OK
          provisioning: {ID: 72292eca-79e3-4a2c-8208-bdfac3e1f0af, state: provisioning, customDeploy: null}
      Agent rack-1/b5d8468d-f618-4a61-89fd-6e828f3d32b9:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: ''}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 17>}
          generation: 5
        status:
          conditions: {RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          kind: Host
          csrStatus: {approvedCSRs: null, lastApprovalAttempt: null}
          progress: {currentStage: null, installationPercentage: null, progressStages: null, stageStartTime: null, stageUpdateTime: null}
      Node r1-u02: null
    shown:
      lab: 'ready: it was installed with an older pull secret; install.rotate.pullSecret: true sends the new one'
      central: ready
      rack-1: ready
  - name: an upgrade
    edit:
      fleet/lab.yaml: |
        # A single node that takes its server from the inventory rack-1.
        revision: main
        hub: central
        version: 4.20.9
        channel: stable-4.20
        install:
          engine: assisted
          baseDomain: metal.example.com
          credential: { namespace: credentials, name: metal }
          assisted:
            inventory: rack-1
            machineNetwork: [198.51.100.0/24]
            hosts:
              r1-u01: { role: master }
              r1-u02: { role: worker, state: absent }
        labels: { example.com/tier: test }
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-lab:
          data: {commit: accbc29586652a21f9ed5baa662d2dece8c3caa9, time: '1798704271', authorship: 70d129dba393, digest: 32610c09492fb861, earlierDigests: 9bfac75551fd7fa6 c8b472338a797e70 33487918be9d248f 8de0ba043a893d89, fingerprints: f3bc3f259b20ede9 4c8a31fda7f37741 a9429a3cba6dd89d 80be1f51d98298fa}
      - ManifestWork lab/slipway-version:
          metadata: {annotations: {slipway.dev/upgrade-to: 4.20.9, slipway.dev/upgrade-started: '2026-01-01T00:00:00Z'}}
          spec: {workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20, desiredUpdate: {version: 4.20.9, image: '', force: false}}}, {apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: worker}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version-update}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.9")].conditions[?(@.type=="Recommended")].message'}]}]}, {resourceIdentifier: {group: machineconfiguration.openshift.io, resource: machineconfigpools, name: worker}, updateStrategy: {type: CreateOnly}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: updated, path: '.status.conditions[?(@.type=="Updated")].status'}, {name: updatedAt, path: '.status.conditions[?(@.type=="Updated")].lastTransitionTime'}, {name: degraded, path: '.status.conditions[?(@.type=="Degraded")].status'}, {name: failure, path: '.status.conditions[?(@.type=="NodeDegraded")].message'}, {name: paused, path: .spec.paused}, {name: machines, path: .status.machineCount}, {name: updatedMachines, path: .status.updatedMachineCount}]}]}]}
      - ManifestWork lab/slipway-version:
          metadata: {annotations: {slipway.dev/workers-updated: '2026-01-01T00:00:00Z'}}
          spec: {workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.9")].conditions[?(@.type=="Recommended")].message'}]}]}]}
    operators:
      ManagedCluster lab:
        metadata:
          labels: {openshiftVersion: 4.20.9}
        status:
          clusterClaims: [{name: id.openshift.io, value: a51146d3-8077-4ff9-892e-ba84cf1d5e9b}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.lab.metal.example.com}, {name: controlplanetopology.openshift.io, value: HighlyAvailable}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.9}]
      ManifestWork lab/slipway-version:
        metadata:
          generation: 3
        status:
          conditions: {Applied: 'True AppliedManifestWorkComplete @3: Apply manifest work complete', Available: 'True ResourcesAvailable @3: All resources are available'}
          resourceStatus: {manifests: [{conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: rbac.authorization.k8s.io, kind: ClusterRole, name: slipway-version-work-agent, namespace: '', ordinal: 0, resource: clusterroles, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: config.openshift.io, kind: ClusterVersion, name: version, namespace: '', ordinal: 1, resource: clusterversions, version: v1}, statusFeedback: {values: [{fieldValue: {string: 4.20.9, type: String}, name: version}, {fieldValue: {string: Completed, type: String}, name: state}, {fieldValue: {string: '2026-01-01T00:00:00Z', type: String}, name: completionTime}, {fieldValue: {string: Cluster version is 4.20.9, type: String}, name: progress}, {fieldValue: {string: 'False', type: String}, name: failing}, {fieldValue: {string: 'True', type: String}, name: accepted}, {fieldValue: {string: Payload loaded, type: String}, name: refusal}, {fieldValue: {string: 4.20.9, type: String}, name: requested}, {fieldValue: {string: 'True', type: String}, name: available}, {fieldValue: {string: 'True', type: String}, name: retrieved}]}}]}
      ConfigMap lab/stand-in-guest:
        data:
          state: <text 18>
      ManagedClusterInfo lab/lab:
        status:
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30], desired: {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}, desiredVersion: 4.20.9, version: 4.20.9, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}], versionHistory: [{image: registry.example.com/ocp-release:4.20.8-multi, state: Completed, version: 4.20.8}, {image: registry.example.com/ocp-release:4.20.9-multi, state: Completed, version: 4.20.9}]}}
    shown:
      lab: 'ready: it was installed with an older pull secret; install.rotate.pullSecret: true sends the new one'
      central: ready
      rack-1: ready
  - name: the cluster is destroyed
    edit:
      fleet/lab.yaml: |
        # A single node that takes its server from the inventory rack-1.
        revision: main
        hub: central
        version: 4.20.9
        channel: stable-4.20
        install:
          engine: assisted
          baseDomain: metal.example.com
          credential: { namespace: credentials, name: metal }
          assisted:
            inventory: rack-1
            machineNetwork: [198.51.100.0/24]
            hosts:
              r1-u01: { role: master }
              r1-u02: { role: worker, state: absent }
        labels: { example.com/tier: test }
        state: absent
    harm: destroys
    command: apply --destroy lab
    slipway:
      - ConfigMap slipway-system/record-cluster-lab:
          data: {stage: destroyed, commit: 4059422c5e9882a02666de7cdde06b36a11cb59b, time: '1798704289', authorship: ec9705f8f4a6, digest: 2a76e17aba827caf, earlierDigests: 32610c09492fb861 9bfac75551fd7fa6 c8b472338a797e70 33487918be9d248f 8de0ba043a893d89, fingerprints: f3bc3f259b20ede9 4c8a31fda7f37741 60f5c5e998566792 a61c5afa712f952a}
      - BareMetalHost rack-1/r1-u01:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: null, bmac.agent-install.openshift.io/role: null, slipway.dev/touched-by-cluster: null}, labels: {slipway.dev/touched-by-cluster: null}}
      - Agent rack-1/4c8a31fd-a7f3-4774-81e8-ccd32b600ae7:
          metadata: {labels: {slipway.dev/claimed-by: null, slipway.dev/touched-by-cluster: null}, annotations: {slipway.dev/touched-by-cluster: null}}
      - BareMetalHost rack-1/r1-u01:
          metadata: {annotations: {bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: null}}
      - ManagedCluster lab: delete
      - Agent rack-1/4c8a31fd-a7f3-4774-81e8-ccd32b600ae7:
          metadata: {labels: {slipway.dev/reserved: null}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{}},"spec":{"role":0}}'}}
      - ClusterDeployment lab/lab: delete
      - KlusterletAddonConfig lab/lab: delete
      - Agent rack-1/4c8a31fd-a7f3-4774-81e8-ccd32b600ae7:
          spec: {role: auto-assign}
      - ClusterImageSet slipway-lab: delete
      - Secret lab/lab-pull-secret: delete
      - BareMetalHost rack-1/r1-u01:
          metadata: {annotations: {slipway.dev/booted-settings: '2026-01-01T00:00:00Z', reboot.metal3.io: '{"force":true}', slipway.dev/touched-by-inventory: '{"metadata":{"annotations":{"reboot.metal3.io":0,"slipway.dev/booted-settings":0}}}'}, labels: {slipway.dev/touched-by-inventory: rack-1}}
      - BareMetalHost rack-1/r1-u01: {}
    operators:
      Namespace lab: null
      Secret lab/lab-pull-secret: null
      ClusterImageSet slipway-lab: null
      ClusterDeployment lab/lab: null
      AgentClusterInstall lab/lab: null
      BareMetalHost rack-1/r1-u01:
        metadata:
          annotations: {baremetalhost.metal3.io/detached: null, baremetalhost.metal3.io/paused: null, reboot.metal3.io: null}
          generation: 5
        status:
          conditions: {Ready: 'False NotProvisioned @5: ', AvailableForProvisioning: 'False NotAvailable @5: ', Manageable: 'True Manageable @5: ', Progressing: 'True Provisioning @5: ', Provisioned: 'False NotProvisioned @5: '}
          operationalStatus: OK
          provisioning: {ID: e6292741-ff58-44e3-a82f-1617128c7eee, customDeploy: null, state: provisioning}
      ManagedCluster lab: null
      KlusterletAddonConfig lab/lab: null
      Agent rack-1/4c8a31fd-a7f3-4774-81e8-ccd32b600ae7:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: ''}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/role: auto-assign, agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 20>}
          generation: 5
        spec:
          clusterDeploymentName: null
        status:
          bootstrap: null
          conditions: {RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          progress: {currentStage: null, installationPercentage: null, progressStages: null, stageStartTime: null, stageUpdateTime: null}
          role: auto-assign
      ManifestWork lab/slipway-version: null
      ConfigMap lab/stand-in-guest: null
      ManagedClusterInfo lab/lab: null
      PreprovisioningImage rack-1/r1-u01:
        metadata:
          labels: {slipway.dev/touched-by-inventory: rack-1}
      Secret lab/lab-admin-kubeconfig: null
      Secret lab/lab-admin-password: null
      Secret lab/stand-in-guest: null
      ConfigMap lab/lab-installed-with: null
    shown:
      lab: gone
      central: ready
      rack-1: ready
