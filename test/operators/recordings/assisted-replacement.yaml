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
        stand-in.slipway.dev/sandbox: 880ddd48-6f2d-47e7-a803-b7ecec377e58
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
        stand-in.slipway.dev/had-cluster: 1b5930ac-041f-418f-b5d4-59c7795c9021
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
  - name: a single node and a worker are built, beside two free hosts
    edit:
      fleet/hubs/central.yaml: |
        revision: main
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
        bmc: redfish-virtualmedia://203.0.113.21/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:21"
        address: 198.51.100.21
      inventory/rack-1/r1-u02.yaml: |
        bmc: redfish-virtualmedia://203.0.113.22/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:22"
        address: 198.51.100.22
      inventory/rack-1/r1-u03.yaml: |
        bmc: redfish-virtualmedia://203.0.113.23/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:23"
        address: 198.51.100.23
      inventory/rack-1/r1-u04.yaml: |
        bmc: redfish-virtualmedia://203.0.113.24/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:24"
        address: 198.51.100.24
    command: apply
    slipway:
      - Namespace slipway-system:
          apiVersion: v1
          metadata: {}
      - ConfigMap slipway-system/hub:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway}}
          data: {name: central}
      - ConfigMap slipway-system/record-inventory-rack-1:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: inventory, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: rack-1}}
          data: {stage: building, repository: '', folder: 8c8e2503e08b, firstCommit: db6e9588f09b9df567d0c0d1f8657215a7cfed17, commit: c489d3b7e12491b71df70eb0cced39eabca5f50b, time: '1798704352', authorship: ad3c993e0276, sideBranch: '', uncommitted: '', digest: bd1183fd6b337fc0, earlierDigests: '', edits: '', fingerprints: '', servers: '', spentComments: ''}
      - ConfigMap slipway-system/record-cluster-lab:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: lab}}
          data: {stage: building, repository: '', folder: 8c8e2503e08b, firstCommit: db6e9588f09b9df567d0c0d1f8657215a7cfed17, commit: c489d3b7e12491b71df70eb0cced39eabca5f50b, time: '1798704352', authorship: ad3c993e0276, sideBranch: '', uncommitted: '', digest: 53e231dd67800887, earlierDigests: '', edits: '', fingerprints: f3bc3f259b20ede9 cfe2a3e91fbf8197 2acc6361fe2e0e9e 165c7dc925340cb4, servers: '', spentComments: ''}
      - Namespace rack-1:
          apiVersion: v1
          metadata: {}
      - Namespace lab:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: lab, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - Secret rack-1/rack-1-discovery-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - Secret lab/lab-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: lab, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - NMStateConfig rack-1/r1-u01:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/infra-env: rack-1.rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/network: 97d61b27ab17, slipway.dev/hub: central}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.21, prefix-length: 24}]}, ipv6: {enabled: false}}], dns-resolver: {config: {server: [198.51.100.2]}}, routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 198.51.100.1, next-hop-interface: eth0}]}}, interfaces: [{name: eth0, macAddress: '02:00:00:44:00:21'}]}
      - ClusterImageSet slipway-lab:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: lab, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-multi}
      - NMStateConfig rack-1/r1-u02:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/infra-env: rack-1.rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/network: 36d3716629c7, slipway.dev/hub: central}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.22, prefix-length: 24}]}, ipv6: {enabled: false}}], dns-resolver: {config: {server: [198.51.100.2]}}, routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 198.51.100.1, next-hop-interface: eth0}]}}, interfaces: [{name: eth0, macAddress: '02:00:00:44:00:22'}]}
      - ClusterDeployment lab/lab:
          apiVersion: hive.openshift.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: lab, slipway.dev/owner-kind: cluster}}
          spec: {clusterName: lab, baseDomain: metal.example.com, pullSecretRef: {name: lab-pull-secret}, platform: {agentBareMetal: {agentSelector: {}}}, clusterInstallRef: {group: extensions.hive.openshift.io, version: v1beta1, kind: AgentClusterInstall, name: lab}}
      - NMStateConfig rack-1/r1-u03:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/infra-env: rack-1.rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/network: 0b1a099d218d, slipway.dev/hub: central}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.23, prefix-length: 24}]}, ipv6: {enabled: false}}], dns-resolver: {config: {server: [198.51.100.2]}}, routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 198.51.100.1, next-hop-interface: eth0}]}}, interfaces: [{name: eth0, macAddress: '02:00:00:44:00:23'}]}
      - NMStateConfig rack-1/r1-u04:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/infra-env: rack-1.rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/network: c9209591179f, slipway.dev/hub: central}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.24, prefix-length: 24}]}, ipv6: {enabled: false}}], dns-resolver: {config: {server: [198.51.100.2]}}, routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 198.51.100.1, next-hop-interface: eth0}]}}, interfaces: [{name: eth0, macAddress: '02:00:00:44:00:24'}]}
      - AgentClusterInstall lab/lab:
          apiVersion: extensions.hive.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: lab, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterDeploymentRef: {name: lab}, imageSetRef: {name: slipway-lab}, sshPublicKey: <text 1>, provisionRequirements: {controlPlaneAgents: 1}, networking: {networkType: OVNKubernetes, clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 23}], serviceNetwork: [172.30.0.0/16], userManagedNetworking: true, machineNetwork: [{cidr: 198.51.100.0/24}]}}
      - ManagedCluster lab:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: lab, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - InfraEnv rack-1/rack-1:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/hub: central}}
          spec: {pullSecretRef: {name: rack-1-discovery-pull-secret}, sshAuthorizedKey: <text 1>, nmStateConfigLabelSelector: {matchLabels: {slipway.dev/infra-env: rack-1.rack-1}}}
      - KlusterletAddonConfig lab/lab:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: lab, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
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
      - ConfigMap slipway-system/record-cluster-lab:
          metadata: {uid: uid-21}
          data: {stage: built}
      - Secret rack-1/r1-u03-bmc-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {username: <secret 2>, password: <secret 1>}
      - Secret rack-1/r1-u04-bmc-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {username: <secret 2>, password: <secret 1>}
      - BareMetalHost rack-1/r1-u01:
          apiVersion: metal3.io/v1alpha1
          metadata: {annotations: {bmac.agent-install.openshift.io/hostname: r1-u01, bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: 'true', slipway.dev/hub: central, velero.io/restore-status: 'true'}, labels: {infraenvs.agent-install.openshift.io: rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {online: true, automatedCleaningMode: disabled, bootMACAddress: '02:00:00:44:00:21', bmc: {address: redfish-virtualmedia://203.0.113.21/redfish/v1/Systems/1, credentialsName: r1-u01-bmc-secret}}
      - BareMetalHost rack-1/r1-u02:
          apiVersion: metal3.io/v1alpha1
          metadata: {annotations: {bmac.agent-install.openshift.io/hostname: r1-u02, bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: 'true', slipway.dev/hub: central, velero.io/restore-status: 'true'}, labels: {infraenvs.agent-install.openshift.io: rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {online: true, automatedCleaningMode: disabled, bootMACAddress: '02:00:00:44:00:22', bmc: {address: redfish-virtualmedia://203.0.113.22/redfish/v1/Systems/1, credentialsName: r1-u02-bmc-secret}}
      - BareMetalHost rack-1/r1-u03:
          apiVersion: metal3.io/v1alpha1
          metadata: {annotations: {bmac.agent-install.openshift.io/hostname: r1-u03, slipway.dev/hub: central, velero.io/restore-status: 'true'}, labels: {infraenvs.agent-install.openshift.io: rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {online: true, automatedCleaningMode: disabled, bootMACAddress: '02:00:00:44:00:23', bmc: {address: redfish-virtualmedia://203.0.113.23/redfish/v1/Systems/1, credentialsName: r1-u03-bmc-secret}}
      - BareMetalHost rack-1/r1-u04:
          apiVersion: metal3.io/v1alpha1
          metadata: {annotations: {bmac.agent-install.openshift.io/hostname: r1-u04, slipway.dev/hub: central, velero.io/restore-status: 'true'}, labels: {infraenvs.agent-install.openshift.io: rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {online: true, automatedCleaningMode: disabled, bootMACAddress: '02:00:00:44:00:24', bmc: {address: redfish-virtualmedia://203.0.113.24/redfish/v1/Systems/1, credentialsName: r1-u04-bmc-secret}}
      - ConfigMap slipway-system/record-inventory-rack-1:
          metadata: {uid: uid-22}
          data: {stage: built}
      - BareMetalHost rack-1/r1-u01:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: lab/lab, bmac.agent-install.openshift.io/role: master, slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/cluster-reference":0,"bmac.agent-install.openshift.io/role":0}}}'}, labels: {slipway.dev/touched-by-cluster: lab}, uid: uid-15}
      - Agent rack-1/cfe2a3e9-1fbf-4819-8709-ce5950ac616c:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/reserved: 'true', slipway.dev/touched-by-inventory: rack-1}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"slipway.dev/reserved":0}},"spec":{"role":0}}'}, uid: uid-45}
          spec: {role: master}
      - Agent rack-1/2acc6361-fe2e-40e9-8e23-152b36945f75:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/reserved: 'true', slipway.dev/touched-by-inventory: rack-1}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"slipway.dev/reserved":0}},"spec":{"role":0}}'}, uid: uid-43}
          spec: {role: ''}
      - Agent rack-1/d99c8fd1-2206-44e8-89d5-7536dc2620fc:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/touched-by-inventory: rack-1}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{}},"spec":{"role":0}}'}, uid: uid-46}
          spec: {role: ''}
      - Agent rack-1/adbd373d-a86d-4198-8df7-fe52865e5563:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/touched-by-inventory: rack-1}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{}},"spec":{"role":0}}'}, uid: uid-44}
          spec: {role: ''}
      - Agent rack-1/cfe2a3e9-1fbf-4819-8709-ce5950ac616c:
          metadata: {labels: {slipway.dev/claimed-by: lab, slipway.dev/touched-by-cluster: lab}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"slipway.dev/claimed-by":0}}}'}}
      - Agent rack-1/2acc6361-fe2e-40e9-8e23-152b36945f75:
          metadata: {labels: {slipway.dev/claimed-by: lab, slipway.dev/touched-by-cluster: lab}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"slipway.dev/claimed-by":0}}}'}}
      - BareMetalHost rack-1/r1-u02:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: lab/lab, bmac.agent-install.openshift.io/role: worker, slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/cluster-reference":0,"bmac.agent-install.openshift.io/role":0}}}'}, labels: {slipway.dev/touched-by-cluster: lab}, uid: uid-16}
      - ManifestWork lab/slipway-version:
          apiVersion: work.open-cluster-management.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: lab, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {deleteOption: {propagationPolicy: Orphan}, workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-version-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [config.openshift.io], resources: [clusterversions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [machineconfiguration.openshift.io], resources: [machineconfigpools], verbs: [get, list, watch]}]}, {apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version}, spec: {channel: stable-4.20}}]}, manifestConfigs: [{resourceIdentifier: {group: config.openshift.io, resource: clusterversions, name: version}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-version}}, feedbackRules: [{type: JSONPaths, jsonPaths: [{name: version, path: '.status.history[0].version'}, {name: state, path: '.status.history[0].state'}, {name: completionTime, path: '.status.history[0].completionTime'}, {name: progress, path: '.status.conditions[?(@.type=="Progressing")].message'}, {name: failing, path: '.status.conditions[?(@.type=="Failing")].status'}, {name: failure, path: '.status.conditions[?(@.type=="Failing")].message'}, {name: accepted, path: '.status.conditions[?(@.type=="ReleaseAccepted")].status'}, {name: refusal, path: '.status.conditions[?(@.type=="ReleaseAccepted")].message'}, {name: requested, path: .spec.desiredUpdate.version}, {name: available, path: '.status.conditions[?(@.type=="Available")].status'}, {name: invalid, path: '.status.conditions[?(@.type=="Invalid")].status'}, {name: mistake, path: '.status.conditions[?(@.type=="Invalid")].message'}, {name: upgradeable, path: '.status.conditions[?(@.type=="Upgradeable")].status'}, {name: obstacle, path: '.status.conditions[?(@.type=="Upgradeable")].message'}, {name: retrieved, path: '.status.conditions[?(@.type=="RetrievedUpdates")].status'}, {name: retrieval, path: '.status.conditions[?(@.type=="RetrievedUpdates")].message'}, {name: risk, path: '.status.conditionalUpdates[?(@.release.version=="4.20.8")].conditions[?(@.type=="Recommended")].message'}]}]}]}
    operators:
      Namespace slipway-system:
        metadata:
          uid: uid-32
          labels: {kubernetes.io/metadata.name: slipway-system}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      ConfigMap slipway-system/hub:
        metadata:
          uid: uid-20
      ConfigMap slipway-system/record-inventory-rack-1:
        metadata:
          labels: {slipway.dev/owner: null}
      ConfigMap slipway-system/record-cluster-lab:
        metadata:
          labels: {slipway.dev/owner: null}
      Namespace rack-1:
        metadata:
          uid: uid-31
          labels: {kubernetes.io/metadata.name: rack-1}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace lab:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: lab, kubernetes.io/metadata.name: lab}
          annotations: {stand-in.slipway.dev/had-cluster: 2ce4cf06-aa0f-4809-baab-aaef4baac5df}
          uid: uid-30
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret rack-1/rack-1-discovery-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-41
      Secret lab/lab-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-36
      NMStateConfig rack-1/r1-u01:
        metadata:
          generation: 1
          uid: uid-26
      ClusterImageSet slipway-lab:
        metadata:
          generation: 1
          uid: uid-19
      NMStateConfig rack-1/r1-u02:
        metadata:
          generation: 1
          uid: uid-27
      ClusterDeployment lab/lab:
        metadata:
          finalizers: [hive.openshift.io/deprovision, clusterdeployments.agent-install.openshift.io/ai-deprovision]
          generation: 3
          uid: uid-13
        spec:
          clusterMetadata: {adminKubeconfigSecretRef: {name: lab-admin-kubeconfig}, adminPasswordSecretRef: {name: lab-admin-password}, clusterID: 41940ee8-ec99-43de-8766-174381b4921d, infraID: 85617c3d-de53-469c-ba5a-f99d59286ed1}
          controlPlaneConfig: {servingCertificates: {}}
          installed: true
        status:
          apiURL: https://api.lab.metal.example.com:6443
          conditions: {ClusterInstallRequirementsMet: 'True ClusterAlreadyInstalling: The cluster requirements are met', ClusterInstallCompleted: 'True InstallationCompleted: The installation has completed: Cluster is installed', ClusterInstallFailed: 'False InstallationNotFailed: The installation has not failed', ClusterInstallStopped: 'True InstallationCompleted: The installation has stopped because it completed successfully', Provisioned: 'True Provisioned: Cluster is provisioned', Ready: 'True Running: Cluster is running', Unreachable: 'False ClusterReachable: cluster is reachable'}
          installVersion: 4.20.8
          installedTimestamp: '2026-01-01T00:00:00Z'
          powerState: Running
          webConsoleURL: https://console-openshift-console.apps.lab.metal.example.com
      NMStateConfig rack-1/r1-u03:
        metadata:
          generation: 1
          uid: uid-28
      NMStateConfig rack-1/r1-u04:
        metadata:
          generation: 1
          uid: uid-29
      AgentClusterInstall lab/lab:
        metadata:
          finalizers: [agentclusterinstall.agent-install.openshift.io/ai-deprovision]
          generation: 3
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: lab, uid: uid-13}]
          uid: uid-14
        spec:
          clusterMetadata: {adminKubeconfigSecretRef: {name: lab-admin-kubeconfig}, adminPasswordSecretRef: {name: lab-admin-password}, clusterID: 41940ee8-ec99-43de-8766-174381b4921d, infraID: 85617c3d-de53-469c-ba5a-f99d59286ed1}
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
      ManagedCluster lab:
        metadata:
          labels: {cloud: BareMetal, vendor: OpenShift, cluster.open-cluster-management.io/clusterset: default, clusterID: a51146d3-8077-4ff9-892e-ba84cf1d5e9b, name: lab, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          annotations: {open-cluster-management/created-via: assisted-installer}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-25
        status:
          clusterClaims: [{name: id.openshift.io, value: a51146d3-8077-4ff9-892e-ba84cf1d5e9b}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.lab.metal.example.com}, {name: controlplanetopology.openshift.io, value: HighlyAvailable}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      InfraEnv rack-1/rack-1:
        metadata:
          annotations: {infraenv.agent-install.openshift.io/enable-ironic-agent: 'true'}
          finalizers: [infraenv.agent-install.openshift.io/ai-deprovision]
          generation: 1
          uid: uid-23
        spec:
          cpuArchitecture: x86_64
          ipxeScriptType: DiscoveryImageAlways
        status:
          agentLabelSelector: {matchLabels: {infraenvs.agent-install.openshift.io: rack-1}}
          conditions: {ImageCreated: 'True InfraEnvAvailable: InfraEnv is available: Image has been created'}
          createdTime: '2026-01-01T00:00:00Z'
          isoDownloadURL: <text 2>
      KlusterletAddonConfig lab/lab:
        metadata:
          generation: 1
          uid: uid-24
      Secret rack-1/r1-u01-bmc-secret:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-37
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: r1-u01, uid: uid-15}]
          finalizers: [baremetalhost.metal3.io/secret]
      Secret rack-1/r1-u02-bmc-secret:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-38
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: r1-u02, uid: uid-16}]
          finalizers: [baremetalhost.metal3.io/secret]
      Secret rack-1/r1-u03-bmc-secret:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-39
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: r1-u03, uid: uid-17}]
          finalizers: [baremetalhost.metal3.io/secret]
      Secret rack-1/r1-u04-bmc-secret:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-40
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: r1-u04, uid: uid-18}]
          finalizers: [baremetalhost.metal3.io/secret]
      BareMetalHost rack-1/r1-u01:
        metadata:
          annotations: {baremetalhost.metal3.io/detached: assisted-service-controller, baremetalhost.metal3.io/paused: assisted-service-controller, bmac.agent-install.openshift.io/ignition-config-overrides: <text 15>}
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
          provisioning: {ID: fdaa8e40-cc14-4368-8cef-cca3163023ef, bootMode: UEFI, customDeploy: {method: start_assisted_install}, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioned}
          provisioningFailCount: 0
      BareMetalHost rack-1/r1-u02:
        metadata:
          annotations: {baremetalhost.metal3.io/detached: assisted-service-controller, baremetalhost.metal3.io/paused: assisted-service-controller, bmac.agent-install.openshift.io/ignition-config-overrides: <text 15>}
          finalizers: [baremetalhost.metal3.io, bmac.agent-install.openshift.io/deprovision]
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
          provisioning: {ID: 86e4bc6a-a404-4e76-8c1e-a7a3b2219de2, bootMode: UEFI, customDeploy: {method: start_assisted_install}, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioned}
          provisioningFailCount: 0
      BareMetalHost rack-1/r1-u03:
        metadata:
          finalizers: [baremetalhost.metal3.io, bmac.agent-install.openshift.io/deprovision]
          generation: 3
          uid: uid-17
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
          provisioning: {ID: 3e9815e6-3828-45f6-8a5a-f7fc9d1fed11, bootMode: UEFI, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioning}
          provisioningFailCount: 0
      BareMetalHost rack-1/r1-u04:
        metadata:
          finalizers: [bmac.agent-install.openshift.io/deprovision, baremetalhost.metal3.io]
          generation: 3
          uid: uid-18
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
          provisioning: {ID: 54372f51-cf8b-46e2-ac6a-c6b427869a1e, bootMode: UEFI, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioning}
          provisioningFailCount: 0
      Agent rack-1/cfe2a3e9-1fbf-4819-8709-ce5950ac616c:
        metadata:
          labels: {agent-install.openshift.io/bmh: r1-u01, agent-install.openshift.io/clusterdeployment-namespace: lab, infraenvs.agent-install.openshift.io: rack-1, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/inventory: <text 4>, agent.agent-install.openshift.io/role: master, agent.agent-install.openshift.io/state: installed, agent.agent-install.openshift.io/validations-info: <text 14>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 3
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: rack-1, uid: uid-23}]
        spec:
          approved: true
          clusterDeploymentName: {name: lab, namespace: lab}
          hostname: r1-u01
          ignitionConfigOverrides: <text 15>
        status:
          bootstrap: true
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'True InstallationCompleted: The installation has completed: Done', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: installed, stateInfo: Done}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-44-00-21, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.21/24], ipV6Addresses: [], macAddress: '02:00:00:44:00:21', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: cfe2a3e9}}
          kind: Host
          progress: {currentStage: Done, installationPercentage: 100, progressStages: [Starting installation, Installing, Waiting for bootkube, Writing image to disk, Copying registry data to disk, Rebooting, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: master
      Agent rack-1/2acc6361-fe2e-40e9-8e23-152b36945f75:
        metadata:
          labels: {agent-install.openshift.io/bmh: r1-u02, agent-install.openshift.io/clusterdeployment-namespace: lab, infraenvs.agent-install.openshift.io: rack-1, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/inventory: <text 3>, agent.agent-install.openshift.io/role: worker, agent.agent-install.openshift.io/state: added-to-existing-cluster, agent.agent-install.openshift.io/validations-info: <text 20>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 4
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: rack-1, uid: uid-23}]
        spec:
          role: worker
          approved: true
          clusterDeploymentName: {name: lab, namespace: lab}
          hostname: r1-u02
          ignitionConfigOverrides: <text 15>
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'True InstallationCompleted: The installation has completed: Done', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          csrStatus: {approvedCSRs: [{approvedAt: '2026-01-01T00:00:00Z', name: played-lk2m8, type: client}, {approvedAt: '2026-01-01T00:00:00Z', name: played-kqrsc, type: serving}], lastApprovalAttempt: '2026-01-01T00:00:00Z'}
          debugInfo: {state: added-to-existing-cluster, stateInfo: Done}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-44-00-22, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.22/24], ipV6Addresses: [], macAddress: '02:00:00:44:00:22', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: 2acc6361}}
          kind: AddToExistingClusterHost
          progress: {currentStage: Done, installationPercentage: 100, progressStages: [Starting installation, Installing, Writing image to disk, Waiting for control plane, Rebooting, Waiting for ignition, Configuring, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: worker
      Agent rack-1/d99c8fd1-2206-44e8-89d5-7536dc2620fc:
        metadata:
          labels: {agent-install.openshift.io/bmh: r1-u03, agent-install.openshift.io/clusterdeployment-namespace: '', infraenvs.agent-install.openshift.io: rack-1, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/inventory: <text 5>, agent.agent-install.openshift.io/role: auto-assign, agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 10>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 2
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: rack-1, uid: uid-23}]
        spec:
          approved: true
          hostname: r1-u03
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-44-00-23, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.23/24], ipV6Addresses: [], macAddress: '02:00:00:44:00:23', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: d99c8fd1}}
          kind: Host
          role: auto-assign
      Agent rack-1/adbd373d-a86d-4198-8df7-fe52865e5563:
        metadata:
          labels: {agent-install.openshift.io/bmh: r1-u04, agent-install.openshift.io/clusterdeployment-namespace: '', infraenvs.agent-install.openshift.io: rack-1, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/inventory: <text 6>, agent.agent-install.openshift.io/role: auto-assign, agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 8>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 2
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: rack-1, uid: uid-23}]
        spec:
          approved: true
          hostname: r1-u04
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-44-00-24, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.24/24], ipV6Addresses: [], macAddress: '02:00:00:44:00:24', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: adbd373d}}
          kind: Host
          role: auto-assign
      ManifestWork lab/slipway-version:
        metadata:
          finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]
          generation: 1
          uid: uid-53
        status:
          conditions: {Applied: 'True AppliedManifestWorkComplete @1: Apply manifest work complete', Available: 'True ResourcesAvailable @1: All resources are available'}
          resourceStatus: {manifests: [{conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: rbac.authorization.k8s.io, kind: ClusterRole, name: slipway-version-work-agent, namespace: '', ordinal: 0, resource: clusterroles, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: config.openshift.io, kind: ClusterVersion, name: version, namespace: '', ordinal: 1, resource: clusterversions, version: v1}, statusFeedback: {values: [{fieldValue: {string: 4.20.8, type: String}, name: version}, {fieldValue: {string: Completed, type: String}, name: state}, {fieldValue: {string: '2026-01-01T00:00:00Z', type: String}, name: completionTime}, {fieldValue: {string: Cluster version is 4.20.8, type: String}, name: progress}, {fieldValue: {string: 'False', type: String}, name: failing}, {fieldValue: {string: 'True', type: String}, name: accepted}, {fieldValue: {string: Payload loaded, type: String}, name: refusal}, {fieldValue: {string: 'True', type: String}, name: available}, {fieldValue: {string: 'True', type: String}, name: retrieved}]}}]}
      ConfigMap lab/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-49
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: lab, uid: uid-25}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      ManagedClusterInfo lab/lab:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-50
        status:
          cloudVendor: BareMetal
          clusterID: a51146d3-8077-4ff9-892e-ba84cf1d5e9b
          consoleURL: https://console-openshift-console.apps.lab.metal.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: registry.example.com/ocp-release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: registry.example.com/ocp-release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Node r1-u01:
        apiVersion: v1
        metadata:
          uid: uid-48
        spec:
          taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]
        status:
          conditions: {Ready: 'True : '}
          addresses: [{type: InternalIP, address: 198.51.100.21}]
          daemonEndpoints: {kubeletEndpoint: {Port: 0}}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}
      Node r1-u02:
        apiVersion: v1
        metadata:
          uid: uid-54
        spec:
          taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]
        status:
          conditions: {Ready: 'True : '}
          addresses: [{type: InternalIP, address: 198.51.100.22}]
          daemonEndpoints: {kubeletEndpoint: {Port: 0}}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}
      PreprovisioningImage rack-1/r1-u01:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, slipway.dev/touched-by-cluster: lab, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: r1-u01, uid: uid-15}]
          uid: uid-42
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
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, slipway.dev/touched-by-cluster: lab, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: r1-u02, uid: uid-16}]
          uid: uid-33
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 2>
      PreprovisioningImage rack-1/r1-u03:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: r1-u03, uid: uid-17}]
          uid: uid-34
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 2>
      PreprovisioningImage rack-1/r1-u04:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: r1-u04, uid: uid-18}]
          uid: uid-35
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
          uid: uid-47
          labels: {agent-install.openshift.io/watch: 'true', cluster.open-cluster-management.io/backup: 'true', hive.openshift.io/cluster-deployment-name: lab, hive.openshift.io/secret-type: kubeconfig}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: lab, uid: uid-13, blockOwnerDeletion: true}]
        data:
          kubeconfig: <secret 6>
        type: Opaque
      Secret lab/lab-admin-password:
        apiVersion: v1
        metadata:
          uid: uid-51
          labels: {hive.openshift.io/cluster-deployment-name: lab, hive.openshift.io/secret-type: kubeadmincreds}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: lab, uid: uid-13, blockOwnerDeletion: true}]
        data:
          password: <secret 7>
          username: <secret 8>
        type: Opaque
      Secret lab/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-52
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: lab, uid: uid-25}]
        data:
          99-master-ssh: <secret 9>
          99-worker-ssh: <secret 9>
          pull-secret: <secret 3>
        type: Opaque
    shown:
      lab: ready
      rack-1: ready
  - name: the worker is replaced, and is left alone while the new one installs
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
              r1-u02: { role: worker, state: absent, replacedBy: r1-u03 }
              r1-u03: { role: worker }
      inventory/rack-1/r1-u02.yaml: |
        bmc: redfish-virtualmedia://203.0.113.22/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:22"
        address: 198.51.100.22
        state: absent
    faults:
      r1-u03:
        - stall
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-lab:
          data: {commit: 8dc23ae548cbdd78427e34274de4a966e0667264, time: '1798704469', authorship: 18abce34e070, digest: 89aae42fd64de7eb, earlierDigests: 53e231dd67800887, fingerprints: f3bc3f259b20ede9 cfe2a3e91fbf8197 d99c8fd122064e89 fdf1eaa87dd81d43}
      - Agent rack-1/d99c8fd1-2206-44e8-89d5-7536dc2620fc:
          metadata: {labels: {slipway.dev/claimed-by: lab, slipway.dev/touched-by-cluster: lab}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"slipway.dev/claimed-by":0}}}'}}
      - ConfigMap slipway-system/record-inventory-rack-1:
          data: {commit: 8dc23ae548cbdd78427e34274de4a966e0667264, time: '1798704469', authorship: 18abce34e070, digest: be4ad2ebdd411feb, earlierDigests: bd1183fd6b337fc0}
      - BareMetalHost rack-1/r1-u03:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: lab/lab, bmac.agent-install.openshift.io/role: worker, slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/cluster-reference":0,"bmac.agent-install.openshift.io/role":0}}}'}, labels: {slipway.dev/touched-by-cluster: lab}}
      - BareMetalHost rack-1/r1-u03:
          metadata: {annotations: {bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: 'true'}}
      - Agent rack-1/d99c8fd1-2206-44e8-89d5-7536dc2620fc:
          metadata: {labels: {slipway.dev/reserved: 'true'}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"slipway.dev/reserved":0}},"spec":{"role":0}}'}}
          spec: {role: worker}
    operators:
      BareMetalHost rack-1/r1-u03:
        metadata:
          annotations: {bmac.agent-install.openshift.io/ignition-config-overrides: <text 15>}
      Agent rack-1/d99c8fd1-2206-44e8-89d5-7536dc2620fc:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: lab}
          annotations: {agent.agent-install.openshift.io/current-stage: Writing image to disk, agent.agent-install.openshift.io/role: worker, agent.agent-install.openshift.io/state: installing-in-progress, agent.agent-install.openshift.io/validations-info: <text 21>}
          generation: 4
        spec:
          clusterDeploymentName: {name: lab, namespace: lab}
          ignitionConfigOverrides: <text 15>
        status:
          conditions: {RequirementsMet: 'True AgentAlreadyInstalling: Installation already started and is in progress', Installed: 'False InstallationInProgress: The installation is in progress: Writing image to disk', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: installing-in-progress, stateInfo: Writing image to disk}
          kind: AddToExistingClusterHost
          role: worker
          progress: {currentStage: Writing image to disk, installationPercentage: 33, progressStages: [Starting installation, Installing, Writing image to disk, Waiting for control plane, Rebooting, Waiting for ignition, Configuring, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
      PreprovisioningImage rack-1/r1-u03:
        metadata:
          labels: {slipway.dev/touched-by-cluster: lab}
      ConfigMap default/stand-in-faults:
        apiVersion: v1
        metadata:
          uid: uid-55
        data:
          r1-u03: stall
    shown:
      lab: 'building: waiting for every host to become a node: host r1-u03: The installation is in progress: Writing image to disk'
      rack-1: 'pending: host r1-u02 is not retired while cluster lab has it; release it there first, or use "slipway hosts replace"'
  - name: the new worker joins, and the old one is drained and deleted
    faults:
      r1-u03: []
    harm: removes-nodes
    command: apply
    slipway:
      - BareMetalHost rack-1/r1-u02:
          metadata: {annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/cluster-reference":0,"bmac.agent-install.openshift.io/role":0,"slipway.dev/taken-over-by":0}}}', slipway.dev/taken-over-by: r1-u03}}
      - BareMetalHost rack-1/r1-u02:
          metadata: {annotations: {bmac.agent-install.openshift.io/remove-agent-and-node-on-delete: 'true', slipway.dev/touched-by-inventory: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/remove-agent-and-node-on-delete":0}}}'}, labels: {slipway.dev/touched-by-inventory: rack-1}}
      - BareMetalHost rack-1/r1-u02: delete
      - NMStateConfig rack-1/r1-u02: delete
    operators:
      NMStateConfig rack-1/r1-u02: null
      InfraEnv rack-1/rack-1:
        status:
          isoDownloadURL: <text 23>
      Secret rack-1/r1-u02-bmc-secret: null
      BareMetalHost rack-1/r1-u02: null
      BareMetalHost rack-1/r1-u03:
        metadata:
          annotations: {baremetalhost.metal3.io/detached: assisted-service-controller, baremetalhost.metal3.io/paused: assisted-service-controller}
        status:
          conditions: {Ready: 'False Detached @3: ', Progressing: 'False Detached @3: ', Provisioned: 'True Provisioned @3: '}
          operationalStatus: detached
          poweredOn: true
          provisioning: {state: provisioned, customDeploy: {method: start_assisted_install}}
      Agent rack-1/2acc6361-fe2e-40e9-8e23-152b36945f75: null
      Agent rack-1/d99c8fd1-2206-44e8-89d5-7536dc2620fc:
        metadata:
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/state: added-to-existing-cluster, agent.agent-install.openshift.io/validations-info: <text 22>}
        status:
          conditions: {RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Installed: 'True InstallationCompleted: The installation has completed: Done'}
          debugInfo: {state: added-to-existing-cluster, stateInfo: Done}
          progress: {currentStage: Done, installationPercentage: 100}
          csrStatus: {approvedCSRs: [{approvedAt: '2026-01-01T00:00:00Z', name: played-f82lf, type: client}, {approvedAt: '2026-01-01T00:00:00Z', name: played-7hcdg, type: serving}], lastApprovalAttempt: '2026-01-01T00:00:00Z'}
      Node r1-u02: null
      PreprovisioningImage rack-1/r1-u01:
        status:
          architecture: null
          conditions: {Ready: 'False WaitingForInfraEnvImageToCoolDown @1: Waiting for InfraEnv image to cool down', Error: 'False WaitingForInfraEnvImageToCoolDown @1: Waiting for InfraEnv image to cool down'}
          format: null
          imageUrl: null
      PreprovisioningImage rack-1/r1-u02: null
      PreprovisioningImage rack-1/r1-u03:
        status:
          architecture: null
          conditions: {Ready: 'False WaitingForInfraEnvImageToCoolDown @1: Waiting for InfraEnv image to cool down', Error: 'False WaitingForInfraEnvImageToCoolDown @1: Waiting for InfraEnv image to cool down'}
          format: null
          imageUrl: null
      PreprovisioningImage rack-1/r1-u04:
        status:
          architecture: null
          conditions: {Ready: 'False WaitingForInfraEnvImageToCoolDown @1: Waiting for InfraEnv image to cool down', Error: 'False WaitingForInfraEnvImageToCoolDown @1: Waiting for InfraEnv image to cool down'}
          format: null
          imageUrl: null
      ConfigMap default/stand-in-faults:
        data:
          r1-u03: ''
      Node r1-u03:
        apiVersion: v1
        metadata:
          uid: uid-56
        spec:
          taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]
        status:
          conditions: {Ready: 'True : '}
          addresses: [{type: InternalIP, address: 198.51.100.23}]
          daemonEndpoints: {kubeletEndpoint: {Port: 0}}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}
    shown:
      lab: ready
      rack-1: ready
  - name: a worker whose BMC does not answer is replaced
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
              r1-u02: { role: worker, state: absent, replacedBy: r1-u03 }
              r1-u03: { role: worker, state: absent, replacedBy: r1-u04 }
              r1-u04: { role: worker }
      inventory/rack-1/r1-u03.yaml: |
        bmc: redfish-virtualmedia://203.0.113.23/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:23"
        address: 198.51.100.23
        state: absent
    faults:
      r1-u03:
        - bmc-error
    harm: removes-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-inventory-rack-1:
          data: {commit: 5241cc66644e7c779434159eab70452b0c85653e, time: '1798704512', authorship: ff1865429ab4, digest: b7a17e8beb4ed78f, earlierDigests: be4ad2ebdd411feb bd1183fd6b337fc0}
      - ConfigMap slipway-system/record-cluster-lab:
          data: {commit: 5241cc66644e7c779434159eab70452b0c85653e, time: '1798704512', authorship: ff1865429ab4, digest: e9a663d565736350, earlierDigests: 89aae42fd64de7eb 53e231dd67800887, fingerprints: f3bc3f259b20ede9 cfe2a3e91fbf8197 adbd373da86d198d 9a0295de7807a496}
      - BareMetalHost rack-1/r1-u04:
          metadata: {annotations: {bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: 'true'}}
      - Agent rack-1/adbd373d-a86d-4198-8df7-fe52865e5563:
          metadata: {labels: {slipway.dev/claimed-by: lab, slipway.dev/touched-by-cluster: lab}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"slipway.dev/claimed-by":0}}}'}}
      - BareMetalHost rack-1/r1-u04:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: lab/lab, bmac.agent-install.openshift.io/role: worker, slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/cluster-reference":0,"bmac.agent-install.openshift.io/role":0}}}'}, labels: {slipway.dev/touched-by-cluster: lab}}
      - Agent rack-1/adbd373d-a86d-4198-8df7-fe52865e5563:
          metadata: {labels: {slipway.dev/reserved: 'true'}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"slipway.dev/reserved":0}},"spec":{"role":0}}'}}
          spec: {role: worker}
      - BareMetalHost rack-1/r1-u03:
          metadata: {annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/cluster-reference":0,"bmac.agent-install.openshift.io/role":0,"slipway.dev/taken-over-by":0}}}', slipway.dev/taken-over-by: r1-u04}}
      - BareMetalHost rack-1/r1-u03:
          metadata: {annotations: {bmac.agent-install.openshift.io/remove-agent-and-node-on-delete: 'true', slipway.dev/touched-by-inventory: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/remove-agent-and-node-on-delete":0}}}'}, labels: {slipway.dev/touched-by-inventory: rack-1}}
      - BareMetalHost rack-1/r1-u03: delete
      - NMStateConfig rack-1/r1-u03: delete
    operators:
      NMStateConfig rack-1/r1-u03: null
      InfraEnv rack-1/rack-1:
        status:
          isoDownloadURL: <text 27>
      Secret rack-1/r1-u03-bmc-secret: null
      BareMetalHost rack-1/r1-u03: null
      BareMetalHost rack-1/r1-u04:
        metadata:
          annotations: {baremetalhost.metal3.io/detached: assisted-service-controller, baremetalhost.metal3.io/paused: assisted-service-controller, bmac.agent-install.openshift.io/ignition-config-overrides: <text 15>}
        status:
          conditions: {Ready: 'False Detached @3: ', Progressing: 'False Detached @3: ', Provisioned: 'True Provisioned @3: '}
          operationalStatus: detached
          poweredOn: true
          provisioning: {state: provisioned, customDeploy: {method: start_assisted_install}}
      Agent rack-1/d99c8fd1-2206-44e8-89d5-7536dc2620fc: null
      Agent rack-1/adbd373d-a86d-4198-8df7-fe52865e5563:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: lab}
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/role: worker, agent.agent-install.openshift.io/state: added-to-existing-cluster, agent.agent-install.openshift.io/validations-info: <text 26>}
          generation: 4
        spec:
          clusterDeploymentName: {name: lab, namespace: lab}
          ignitionConfigOverrides: <text 15>
        status:
          conditions: {RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Installed: 'True InstallationCompleted: The installation has completed: Done', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: added-to-existing-cluster, stateInfo: Done}
          kind: AddToExistingClusterHost
          role: worker
          csrStatus: {approvedCSRs: [{approvedAt: '2026-01-01T00:00:00Z', name: played-blp2j, type: client}, {approvedAt: '2026-01-01T00:00:00Z', name: played-ksg5f, type: serving}], lastApprovalAttempt: '2026-01-01T00:00:00Z'}
          progress: {currentStage: Done, installationPercentage: 100, progressStages: [Starting installation, Installing, Writing image to disk, Waiting for control plane, Rebooting, Waiting for ignition, Configuring, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
      PreprovisioningImage rack-1/r1-u03: null
      PreprovisioningImage rack-1/r1-u04:
        metadata:
          labels: {slipway.dev/touched-by-cluster: lab}
      ConfigMap default/stand-in-faults:
        data:
          r1-u03: bmc-error
      Node r1-u03: null
      Node r1-u04:
        apiVersion: v1
        metadata:
          uid: uid-57
        spec:
          taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]
        status:
          conditions: {Ready: 'True : '}
          addresses: [{type: InternalIP, address: 198.51.100.24}]
          daemonEndpoints: {kubeletEndpoint: {Port: 0}}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}
    shown:
      lab: ready
      rack-1: ready
