# Written by "npm run test:operators". Never edit it.
upstream:
  assisted-service: 063b257950f726d6b291dc94b806bc243a1b56de
  baremetal-operator: 02aa5059e3482f9dc3b5115c3a45cec4b000ae16
hub:
  ConfigMap default/stand-in-boot.dc1.dc1:
    apiVersion: v1
    metadata:
      uid: uid-1
    data:
      h12: '02:00:00:44:00:12'
  ConfigMap default/stand-in-boot.typo.typo:
    apiVersion: v1
    metadata:
      uid: uid-2
    data:
      t31: '02:00:00:44:00:31'
  ConfigMap local-cluster/stand-in-guest:
    apiVersion: v1
    metadata:
      uid: uid-3
      ownerReferences:
        - apiVersion: cluster.open-cluster-management.io/v1
          kind: ManagedCluster
          name: local-cluster
          uid: uid-4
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
      uid: uid-4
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
      uid: uid-5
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
      uid: uid-6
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
      uid: uid-7
      labels:
        kubernetes.io/metadata.name: default
      annotations:
        stand-in.slipway.dev/sandbox: 3b7acf07-10d5-4897-a4d6-d9fe2f8b0e1c
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace local-cluster:
    apiVersion: v1
    metadata:
      uid: uid-8
      labels:
        cluster.open-cluster-management.io/managedCluster: local-cluster
        kubernetes.io/metadata.name: local-cluster
      annotations:
        stand-in.slipway.dev/had-cluster: ea5d45b6-e126-4a56-a199-54eb3ed0ebc3
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace metallb-system:
    apiVersion: v1
    metadata:
      uid: uid-9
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
      uid: uid-10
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
      uid: uid-11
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
      uid: uid-12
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
      uid: uid-13
      labels:
        cluster.open-cluster-management.io/backup: slipway
    data:
      password: <secret 1>
      username: <secret 2>
    type: Opaque
  Secret credentials/metal:
    apiVersion: v1
    metadata:
      uid: uid-14
    data:
      pullSecret: <secret 3>
      ssh-publickey: <secret 4>
    type: Opaque
steps:
  - name: the hosts boot, and one lacks its root disk
    edit:
      fleet/hubs/central.yaml: |
        labels: {}
      inventory/dc1/infra-env.yaml: |
        hub: central
        credential: { namespace: credentials, name: metal }
        bmc:
          credential: { namespace: credentials, name: bmc }
        network:
          subnets: [{ cidr: 198.51.100.0/24, gateway: 198.51.100.1 }, { cidr: "2001:db8::/64", gateway: "2001:db8::1" }]
          dns: [198.51.100.2, "2001:db8::2", 198.51.100.3]
      inventory/dc1/h11.yaml: |
        bmc: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:11"
        address: 198.51.100.11
        rootDisk: /dev/disk/by-path/pci-0000:02:00.0-nvme-1
      inventory/dc1/h12.yaml: |
        bootMac: "02:00:00:44:00:12"
        address: 198.51.100.12
        rootDisk: /dev/disk/by-path/pci-0000:09:00.0-nvme-1
      inventory/dc1/h13.yaml: |
        bmc: redfish-virtualmedia://203.0.113.13/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:13"
        address: [198.51.100.13, "2001:db8::13"]
      inventory/arm/infra-env.yaml: |
        hub: central
        credential: { namespace: credentials, name: metal }
        bmc:
          credential: { namespace: credentials, name: bmc }
        network:
          subnets:
            - { cidr: 198.51.100.0/24, gateway: 198.51.100.1 }
          dns: [198.51.100.2]
        architecture: arm64
      inventory/arm/a21.yaml: |
        bmc: redfish-virtualmedia://203.0.113.21/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:21"
        address: 198.51.100.21
      inventory/typo/infra-env.yaml: |
        hub: central
        credential: { namespace: credentials, name: metal }
        bmc:
          credential: { namespace: credentials, name: bmc }
        network:
          subnets:
            - { cidr: 198.51.100.0/24, gateway: 198.51.100.1 }
          dns: [198.51.100.2]
          bond: { mode: 802.3ad, options: { lacp-rate: fast } }
      inventory/typo/t31.yaml: |
        bootMac: "02:00:00:44:00:31"
        address: 198.51.100.31
    command: apply --allow unknown-bond-option:typo
    slipway:
      - Namespace slipway-system:
          apiVersion: v1
          metadata: {}
      - ConfigMap slipway-system/hub:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway}}
          data: {name: central}
      - ConfigMap slipway-system/record-inventory-arm:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: inventory, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: arm}}
          data: {stage: building, repository: '', folder: f4af9eaccc9c, firstCommit: 09ee07bf9b847c694d4be389ddc9502efeb6726e, commit: fa03ba8557afb7fc68c2cb5a5a205ff89249542d, time: '1798704056', authorship: 24381cd02636, sideBranch: '', uncommitted: '', digest: dc436127f401b46b, earlierDigests: '', edits: '', fingerprints: '', servers: '', spentComments: ''}
      - ConfigMap slipway-system/record-inventory-dc1:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: inventory, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: dc1}}
          data: {stage: building, repository: '', folder: f4af9eaccc9c, firstCommit: 09ee07bf9b847c694d4be389ddc9502efeb6726e, commit: fa03ba8557afb7fc68c2cb5a5a205ff89249542d, time: '1798704056', authorship: 24381cd02636, sideBranch: '', uncommitted: '', digest: c46f43ea0f061b78, earlierDigests: '', edits: '', fingerprints: '', servers: '', spentComments: ''}
      - ConfigMap slipway-system/record-inventory-typo:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: inventory, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: typo}}
          data: {stage: building, repository: '', folder: f4af9eaccc9c, firstCommit: 09ee07bf9b847c694d4be389ddc9502efeb6726e, commit: fa03ba8557afb7fc68c2cb5a5a205ff89249542d, time: '1798704056', authorship: 24381cd02636, sideBranch: '', uncommitted: '', digest: 4c881f02b277da74, earlierDigests: '', edits: '', fingerprints: '', servers: '', spentComments: ''}
      - Namespace arm:
          apiVersion: v1
          metadata: {}
      - Namespace dc1:
          apiVersion: v1
          metadata: {}
      - Namespace typo:
          apiVersion: v1
          metadata: {}
      - Secret arm/arm-discovery-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: arm, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - Secret dc1/dc1-discovery-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: dc1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - Secret typo/typo-discovery-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: typo, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - NMStateConfig dc1/h11:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/infra-env: dc1.dc1, slipway.dev/owner: dc1, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/network: 7c77ee6ae317, slipway.dev/hub: central}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.11, prefix-length: 24}]}, ipv6: {enabled: false}}], dns-resolver: {config: {server: [198.51.100.2, 198.51.100.3]}}, routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 198.51.100.1, next-hop-interface: eth0}]}}, interfaces: [{name: eth0, macAddress: '02:00:00:44:00:11'}]}
      - NMStateConfig arm/a21:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/infra-env: arm.arm, slipway.dev/owner: arm, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/network: 97d61b27ab17, slipway.dev/hub: central}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.21, prefix-length: 24}]}, ipv6: {enabled: false}}], dns-resolver: {config: {server: [198.51.100.2]}}, routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 198.51.100.1, next-hop-interface: eth0}]}}, interfaces: [{name: eth0, macAddress: '02:00:00:44:00:21'}]}
      - NMStateConfig typo/t31:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/infra-env: typo.typo, slipway.dev/owner: typo, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/network: 605a01729dd1, slipway.dev/hub: central}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: false}, ipv6: {enabled: false}}, {name: bond0, type: bond, link-aggregation: {mode: 802.3ad, options: {lacp-rate: fast}, port: [eth0]}, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.31, prefix-length: 24}]}, ipv6: {enabled: false}}], dns-resolver: {config: {server: [198.51.100.2]}}, routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 198.51.100.1, next-hop-interface: bond0}]}}, interfaces: [{name: eth0, macAddress: '02:00:00:44:00:31'}]}
      - NMStateConfig dc1/h12:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/infra-env: dc1.dc1, slipway.dev/owner: dc1, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/network: ba2abb4e6d1e, slipway.dev/hub: central}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.12, prefix-length: 24}]}, ipv6: {enabled: false}}], dns-resolver: {config: {server: [198.51.100.2, 198.51.100.3]}}, routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 198.51.100.1, next-hop-interface: eth0}]}}, interfaces: [{name: eth0, macAddress: '02:00:00:44:00:12'}]}
      - NMStateConfig dc1/h13:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/infra-env: dc1.dc1, slipway.dev/owner: dc1, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/network: 23a8b8aaf1f1, slipway.dev/hub: central}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.13, prefix-length: 24}]}, ipv6: {enabled: true, dhcp: false, autoconf: false, address: [{ip: 2001:db8::13, prefix-length: 64}]}}], dns-resolver: {config: {server: [198.51.100.2, 198.51.100.3, 2001:db8::2]}}, routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 198.51.100.1, next-hop-interface: eth0}, {destination: ::/0, next-hop-address: 2001:db8::1, next-hop-interface: eth0}]}}, interfaces: [{name: eth0, macAddress: '02:00:00:44:00:13'}]}
      - InfraEnv arm/arm:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: arm, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/hub: central}}
          spec: {pullSecretRef: {name: arm-discovery-pull-secret}, sshAuthorizedKey: <text 1>, nmStateConfigLabelSelector: {matchLabels: {slipway.dev/infra-env: arm.arm}}, cpuArchitecture: aarch64}
      - InfraEnv typo/typo:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: typo, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/hub: central}}
          spec: {pullSecretRef: {name: typo-discovery-pull-secret}, sshAuthorizedKey: <text 1>, nmStateConfigLabelSelector: {matchLabels: {slipway.dev/infra-env: typo.typo}}}
      - InfraEnv dc1/dc1:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: dc1, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/hub: central}}
          spec: {pullSecretRef: {name: dc1-discovery-pull-secret}, sshAuthorizedKey: <text 1>, nmStateConfigLabelSelector: {matchLabels: {slipway.dev/infra-env: dc1.dc1}}}
      - Secret arm/a21-bmc-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: arm, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {username: <secret 2>, password: <secret 1>}
      - ConfigMap slipway-system/record-inventory-typo:
          metadata: {uid: uid-23}
          data: {stage: built}
      - Secret dc1/h11-bmc-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: dc1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {username: <secret 2>, password: <secret 1>}
      - BareMetalHost arm/a21:
          apiVersion: metal3.io/v1alpha1
          metadata: {annotations: {bmac.agent-install.openshift.io/hostname: a21, slipway.dev/hub: central, velero.io/restore-status: 'true'}, labels: {infraenvs.agent-install.openshift.io: arm, slipway.dev/owner: arm, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {online: true, automatedCleaningMode: disabled, bootMACAddress: '02:00:00:44:00:21', architecture: aarch64, bmc: {address: redfish-virtualmedia://203.0.113.21/redfish/v1/Systems/1, credentialsName: a21-bmc-secret}}
      - Secret dc1/h13-bmc-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: dc1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {username: <secret 2>, password: <secret 1>}
      - ConfigMap slipway-system/record-inventory-arm:
          metadata: {uid: uid-21}
          data: {stage: built}
      - BareMetalHost dc1/h11:
          apiVersion: metal3.io/v1alpha1
          metadata: {annotations: {bmac.agent-install.openshift.io/hostname: h11, slipway.dev/hub: central, velero.io/restore-status: 'true'}, labels: {infraenvs.agent-install.openshift.io: dc1, slipway.dev/owner: dc1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {online: true, automatedCleaningMode: disabled, bootMACAddress: '02:00:00:44:00:11', rootDeviceHints: {deviceName: /dev/disk/by-path/pci-0000:02:00.0-nvme-1}, bmc: {address: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1, credentialsName: h11-bmc-secret}}
      - BareMetalHost dc1/h13:
          apiVersion: metal3.io/v1alpha1
          metadata: {annotations: {bmac.agent-install.openshift.io/hostname: h13, slipway.dev/hub: central, velero.io/restore-status: 'true'}, labels: {infraenvs.agent-install.openshift.io: dc1, slipway.dev/owner: dc1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {online: true, automatedCleaningMode: disabled, bootMACAddress: '02:00:00:44:00:13', bmc: {address: redfish-virtualmedia://203.0.113.13/redfish/v1/Systems/1, credentialsName: h13-bmc-secret}}
      - ConfigMap slipway-system/record-inventory-dc1:
          metadata: {uid: uid-22}
          data: {stage: built}
      - Agent dc1/3a7523e1-3f44-49f4-8da2-6ffcdda5e340:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/host: h12, slipway.dev/touched-by-inventory: dc1}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"slipway.dev/host":0}},"spec":{"approved":0,"hostname":0,"installation_disk_id":0,"role":0}}'}, uid: uid-16}
          spec: {approved: true, hostname: h12, role: '', installation_disk_id: /dev/not-found-by-hints}
      - Agent dc1/965b8c5b-c522-4e5c-814f-6875310f3175:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/touched-by-inventory: dc1}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{}},"spec":{"role":0}}'}, uid: uid-46}
          spec: {role: ''}
      - Agent arm/cfe2a3e9-1fbf-4819-8709-ce5950ac616c:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/touched-by-inventory: arm}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{}},"spec":{"role":0}}'}, uid: uid-44}
          spec: {role: ''}
      - Agent dc1/1ef3be4b-c697-473c-8ce8-bbd3a6e95e62:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/touched-by-inventory: dc1}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{}},"spec":{"role":0}}'}, uid: uid-45}
          spec: {role: ''}
    operators:
      Namespace slipway-system:
        metadata:
          uid: uid-33
          labels: {kubernetes.io/metadata.name: slipway-system}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      ConfigMap slipway-system/hub:
        metadata:
          uid: uid-20
      ConfigMap slipway-system/record-inventory-arm:
        metadata:
          labels: {slipway.dev/owner: null}
      ConfigMap slipway-system/record-inventory-dc1:
        metadata:
          labels: {slipway.dev/owner: null}
      ConfigMap slipway-system/record-inventory-typo:
        metadata:
          labels: {slipway.dev/owner: null}
      Namespace arm:
        metadata:
          uid: uid-31
          labels: {kubernetes.io/metadata.name: arm}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace dc1:
        metadata:
          uid: uid-32
          labels: {kubernetes.io/metadata.name: dc1}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace typo:
        metadata:
          uid: uid-34
          labels: {kubernetes.io/metadata.name: typo}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret arm/arm-discovery-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-38
      Secret dc1/dc1-discovery-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-39
      Secret typo/typo-discovery-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-42
      NMStateConfig dc1/h11:
        metadata:
          generation: 1
          uid: uid-27
      NMStateConfig arm/a21:
        metadata:
          generation: 1
          uid: uid-26
      NMStateConfig typo/t31:
        metadata:
          generation: 1
          uid: uid-30
      NMStateConfig dc1/h12:
        metadata:
          generation: 1
          uid: uid-28
      NMStateConfig dc1/h13:
        metadata:
          generation: 1
          uid: uid-29
      InfraEnv arm/arm:
        metadata:
          annotations: {infraenv.agent-install.openshift.io/enable-ironic-agent: 'true'}
          finalizers: [infraenv.agent-install.openshift.io/ai-deprovision]
          generation: 1
          uid: uid-24
        spec:
          ipxeScriptType: DiscoveryImageAlways
        status:
          agentLabelSelector: {matchLabels: {infraenvs.agent-install.openshift.io: arm}}
          conditions: {ImageCreated: 'True InfraEnvAvailable: InfraEnv is available: Image has been created'}
          createdTime: '2026-01-01T00:00:00Z'
          isoDownloadURL: <text 6>
      InfraEnv typo/typo:
        metadata:
          finalizers: [infraenv.agent-install.openshift.io/ai-deprovision]
          generation: 1
          uid: uid-25
        spec:
          cpuArchitecture: x86_64
          ipxeScriptType: DiscoveryImageAlways
        status:
          agentLabelSelector: {matchLabels: {infraenvs.agent-install.openshift.io: typo}}
          conditions: {ImageCreated: "False ImageCreationError: Failed to create image: 1 error occurred:\n\t* failed to validate network yaml for host 0, nmstate GenerateConfiguration failed, error: failed when generating the configuration {\"dns-resolver\":{\"config\":{\"server\":[\"198.51.100.2\"]}},\"interfaces\":[{\"ipv4\":{\"enabled\":false},\"ipv6\":{\"enabled\":false},\"name\":\"eth0\",\"state\":\"up\",\"type\":\"ethernet\"},{\"ipv4\":{\"address\":[{\"ip\":\"198.51.100.31\",\"prefix-length\":24}],\"dhcp\":false,\"enabled\":true},\"ipv6\":{\"enabled\":false},\"link-aggregation\":{\"mode\":\"802.3ad\",\"options\":{\"lacp-rate\":\"fast\"},\"port\":[\"eth0\"]},\"name\":\"bond0\",\"state\":\"up\",\"type\":\"bond\"}],\"routes\":{\"co"}
      InfraEnv dc1/dc1:
        metadata:
          annotations: {infraenv.agent-install.openshift.io/enable-ironic-agent: 'true'}
          finalizers: [infraenv.agent-install.openshift.io/ai-deprovision]
          generation: 1
          uid: uid-15
        spec:
          cpuArchitecture: x86_64
          ipxeScriptType: DiscoveryImageAlways
        status:
          agentLabelSelector: {matchLabels: {infraenvs.agent-install.openshift.io: dc1}}
          conditions: {ImageCreated: 'True InfraEnvAvailable: InfraEnv is available: Image has been created'}
          createdTime: '2026-01-01T00:00:00Z'
          isoDownloadURL: <text 7>
      Secret arm/a21-bmc-secret:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-37
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: a21, uid: uid-17}]
          finalizers: [baremetalhost.metal3.io/secret]
      Secret dc1/h11-bmc-secret:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-40
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: h11, uid: uid-18}]
          finalizers: [baremetalhost.metal3.io/secret]
      BareMetalHost arm/a21:
        metadata:
          finalizers: [bmac.agent-install.openshift.io/deprovision, baremetalhost.metal3.io]
          generation: 2
          uid: uid-17
        spec:
          customDeploy: {method: start_assisted_install}
        status:
          conditions: {Ready: 'False NotProvisioned @2: ', AvailableForProvisioning: 'False NotAvailable @2: ', Healthy: 'Unknown Unknown @1: ', Manageable: 'True Manageable @2: ', Progressing: 'True Provisioning @2: ', Provisioned: 'False NotProvisioned @2: '}
          errorCount: 0
          errorMessage: ''
          hardwareProfile: unknown
          operationalStatus: OK
          poweredOn: false
          provisioning: {ID: 4d27b8b5-145b-46ed-807d-8c2004bce65f, bootMode: UEFI, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioning}
          provisioningFailCount: 0
      Secret dc1/h13-bmc-secret:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-41
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: h13, uid: uid-19}]
          finalizers: [baremetalhost.metal3.io/secret]
      BareMetalHost dc1/h11:
        metadata:
          finalizers: [baremetalhost.metal3.io, bmac.agent-install.openshift.io/deprovision]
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
          provisioning: {ID: 2221db9e-729b-49a8-ba6f-7f777439ca38, bootMode: UEFI, image: {url: ''}, rootDeviceHints: {deviceName: /dev/disk/by-path/pci-0000:02:00.0-nvme-1}, state: provisioning}
          provisioningFailCount: 0
      BareMetalHost dc1/h13:
        metadata:
          finalizers: [bmac.agent-install.openshift.io/deprovision, baremetalhost.metal3.io]
          generation: 3
          uid: uid-19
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
          provisioning: {ID: 30b1c1b9-b88d-4a92-9ee9-b50cd210671e, bootMode: UEFI, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioning}
          provisioningFailCount: 0
      Agent dc1/3a7523e1-3f44-49f4-8da2-6ffcdda5e340:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: '', infraenvs.agent-install.openshift.io: dc1, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/inventory: <text 4>, agent.agent-install.openshift.io/role: auto-assign, agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 8>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 2
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: dc1, uid: uid-15}]
        status:
          conditions: {SpecSynced: 'False InputError: The Spec could not be synced due to an input error: Requested installation disk is not part of the host''s valid disks', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-44-00-12, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.12/24], ipV6Addresses: [], macAddress: '02:00:00:44:00:12', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: 3a7523e1}}
          kind: Host
          role: auto-assign
      Agent dc1/965b8c5b-c522-4e5c-814f-6875310f3175:
        metadata:
          labels: {agent-install.openshift.io/bmh: h11, agent-install.openshift.io/clusterdeployment-namespace: '', infraenvs.agent-install.openshift.io: dc1, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/inventory: <text 13>, agent.agent-install.openshift.io/role: auto-assign, agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 14>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 2
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: dc1, uid: uid-15}]
        spec:
          approved: true
          hostname: h11
          installation_disk_id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          installation_disk_id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-44-00-11, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.11/24], ipV6Addresses: [], macAddress: '02:00:00:44:00:11', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: 965b8c5b}}
          kind: Host
          role: auto-assign
      Agent arm/cfe2a3e9-1fbf-4819-8709-ce5950ac616c:
        metadata:
          labels: {agent-install.openshift.io/bmh: a21, agent-install.openshift.io/clusterdeployment-namespace: '', infraenvs.agent-install.openshift.io: arm, inventory.agent-install.openshift.io/cpu-architecture: aarch64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/inventory: <text 9>, agent.agent-install.openshift.io/role: auto-assign, agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 10>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 2
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: arm, uid: uid-24}]
        spec:
          approved: true
          hostname: a21
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: aarch64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-44-00-21, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.21/24], ipV6Addresses: [], macAddress: '02:00:00:44:00:21', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: cfe2a3e9}}
          kind: Host
          role: auto-assign
      Agent dc1/1ef3be4b-c697-473c-8ce8-bbd3a6e95e62:
        metadata:
          labels: {agent-install.openshift.io/bmh: h13, agent-install.openshift.io/clusterdeployment-namespace: '', infraenvs.agent-install.openshift.io: dc1, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/inventory: <text 11>, agent.agent-install.openshift.io/role: auto-assign, agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 12>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 2
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: dc1, uid: uid-15}]
        spec:
          approved: true
          hostname: h13
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-44-00-13, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.13/24], ipV6Addresses: [2001:db8::13/64], macAddress: '02:00:00:44:00:13', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: 1ef3be4b}}
          kind: Host
          role: auto-assign
      PreprovisioningImage arm/a21:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: arm, slipway.dev/owner: arm, slipway.dev/owner-kind: inventory, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: a21, uid: uid-17}]
          uid: uid-35
        spec:
          acceptFormats: [iso, initrd]
          architecture: aarch64
        status:
          architecture: aarch64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 6>
      PreprovisioningImage dc1/h11:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: dc1, slipway.dev/owner: dc1, slipway.dev/owner-kind: inventory, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: h11, uid: uid-18}]
          uid: uid-43
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 7>
      PreprovisioningImage dc1/h13:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: dc1, slipway.dev/owner: dc1, slipway.dev/owner-kind: inventory, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: h13, uid: uid-19}]
          uid: uid-36
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 7>
    shown:
      arm: ready
      dc1: 'building: waiting for every host to boot and pass its checks: host h12: The Spec could not be synced due to an input error: Requested installation disk is not part of the host''s valid disks'
      typo: "building: waiting for every host to boot and pass its checks: InfraEnv typo: Failed to create image: 1 error occurred:\n\t* failed to validate network yaml for host 0, nmstate GenerateConfiguration failed, error: failed when generating the configuration {...} with rc: 1, err_msg: Error on converting string to rust NetworkState: InvalidArgument: Invalid YAML string: interfaces: unknown field `lacp-rate`, expected one of `ad_actor_sys_prio`, `ad_actor_system`, `ad_select`, `ad_user_port_key`, `all_slaves_active`, `arp_all_targets`, `arp_interval`, `arp_ip_target`, `arp_validate`, `downdelay`, `fail_over_mac`, `lacp_rate`, `lp_interval`, `miimon`, `min_links`..."
  - name: the root disk and the bond option are corrected
    edit:
      inventory/dc1/h12.yaml: |
        bootMac: "02:00:00:44:00:12"
        address: 198.51.100.12
        rootDisk: /dev/disk/by-path/pci-0000:02:00.0-nvme-1
      inventory/typo/infra-env.yaml: |
        hub: central
        credential: { namespace: credentials, name: metal }
        bmc:
          credential: { namespace: credentials, name: bmc }
        network:
          subnets:
            - { cidr: 198.51.100.0/24, gateway: 198.51.100.1 }
          dns: [198.51.100.2]
          bond: { mode: 802.3ad, options: { lacp_rate: fast } }
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-inventory-dc1:
          data: {commit: 443e1456ba83a4243fd66d8966d898f4acc06236, time: '1798704133', authorship: 352ce5f9a96a, digest: bd4c58d08e5bbb14, earlierDigests: c46f43ea0f061b78}
      - ConfigMap slipway-system/record-inventory-typo:
          data: {commit: 443e1456ba83a4243fd66d8966d898f4acc06236, time: '1798704133', authorship: 352ce5f9a96a, digest: ed6ab2df2c5dd864, earlierDigests: 4c881f02b277da74}
      - NMStateConfig typo/t31:
          metadata: {annotations: {slipway.dev/network: 373e58e39cca}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: false}, ipv6: {enabled: false}}, {name: bond0, type: bond, link-aggregation: {mode: 802.3ad, options: {lacp_rate: fast}, port: [eth0]}, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.31, prefix-length: 24}]}, ipv6: {enabled: false}}]}}
      - Agent dc1/3a7523e1-3f44-49f4-8da2-6ffcdda5e340:
          spec: {installation_disk_id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1}
      - Agent typo/fbe1120e-5757-47a8-88b8-77a0f30e4b50:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/host: t31, slipway.dev/touched-by-inventory: typo}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"slipway.dev/host":0}},"spec":{"approved":0,"hostname":0,"role":0}}'}, uid: uid-47}
          spec: {approved: true, hostname: t31, role: ''}
    operators:
      NMStateConfig typo/t31:
        metadata:
          generation: 2
      InfraEnv typo/typo:
        status:
          conditions: {ImageCreated: 'True InfraEnvAvailable: InfraEnv is available: Image has been created'}
          createdTime: '2026-01-01T00:00:00Z'
          isoDownloadURL: <text 15>
      Agent dc1/3a7523e1-3f44-49f4-8da2-6ffcdda5e340:
        metadata:
          generation: 3
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied'}
          installation_disk_id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1
      Agent typo/fbe1120e-5757-47a8-88b8-77a0f30e4b50:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: '', infraenvs.agent-install.openshift.io: typo, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/inventory: <text 16>, agent.agent-install.openshift.io/role: auto-assign, agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 17>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 2
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: typo, uid: uid-25}]
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-44-00-31, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.31/24], ipV6Addresses: [], macAddress: '02:00:00:44:00:31', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: fbe1120e}}
          kind: Host
          role: auto-assign
    shown:
      arm: ready
      dc1: ready
      typo: ready
  - name: a free host gets another address
    edit:
      inventory/dc1/h11.yaml: |
        bmc: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:11"
        address: 198.51.100.111
        rootDisk: /dev/disk/by-path/pci-0000:02:00.0-nvme-1
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-inventory-dc1:
          data: {commit: 915501c4efed13cfba2423d2a132990f9d831f64, time: '1798704153', authorship: 6925788273c9, digest: 043b301301a5b5a2, earlierDigests: bd4c58d08e5bbb14 c46f43ea0f061b78}
      - NMStateConfig dc1/h11:
          metadata: {annotations: {slipway.dev/network: 9753d2f901d2, slipway.dev/outdates-image: '2026-01-01T00:00:00Z'}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.111, prefix-length: 24}]}, ipv6: {enabled: false}}]}}
      - Agent dc1/965b8c5b-c522-4e5c-814f-6875310f3175:
          metadata: {labels: {slipway.dev/reserved: 'true'}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"slipway.dev/reserved":0}},"spec":{"role":0}}'}}
      - BareMetalHost dc1/h11:
          metadata: {annotations: {slipway.dev/booted-network: '2026-01-01T00:00:00Z', reboot.metal3.io: '{"force":true}', slipway.dev/touched-by-inventory: '{"metadata":{"annotations":{"reboot.metal3.io":0,"slipway.dev/booted-network":0}}}'}, labels: {slipway.dev/touched-by-inventory: dc1}}
      - Agent dc1/965b8c5b-c522-4e5c-814f-6875310f3175:
          metadata: {labels: {slipway.dev/reserved: null}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{}},"spec":{"role":0}}'}}
    operators:
      NMStateConfig dc1/h11:
        metadata:
          generation: 2
      InfraEnv dc1/dc1:
        status:
          isoDownloadURL: <text 18>
      BareMetalHost dc1/h11:
        metadata:
          annotations: {reboot.metal3.io: null}
      Agent dc1/965b8c5b-c522-4e5c-814f-6875310f3175:
        metadata:
          annotations: {agent.agent-install.openshift.io/inventory: <text 19>}
        status:
          inventory: {interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.111/24], ipV6Addresses: [], macAddress: '02:00:00:44:00:11', mtu: 1500, name: eno1}]}
      PreprovisioningImage dc1/h11:
        metadata:
          labels: {slipway.dev/touched-by-inventory: dc1}
        status:
          imageUrl: <text 18>
      PreprovisioningImage dc1/h13:
        status:
          imageUrl: <text 18>
    shown:
      arm: ready
      dc1: ready
      typo: ready
  - name: two hosts are retired
    edit:
      inventory/dc1/h11.yaml: |
        state: absent
      inventory/dc1/h12.yaml: |
        bootMac: "02:00:00:44:00:12"
        address: 198.51.100.12
        state: absent
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-inventory-dc1:
          data: {commit: e2f44ff26b3781d0b4af9fc746240005737eb759, time: '1798704233', authorship: 5aebd6532ab3, digest: 339b476f41e8d919, earlierDigests: 043b301301a5b5a2 bd4c58d08e5bbb14 c46f43ea0f061b78}
      - BareMetalHost dc1/h11:
          metadata: {annotations: {slipway.dev/booted-network: null, slipway.dev/touched-by-inventory: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/remove-agent-and-node-on-delete":0}}}', bmac.agent-install.openshift.io/remove-agent-and-node-on-delete: 'true'}}
      - Agent dc1/3a7523e1-3f44-49f4-8da2-6ffcdda5e340:
          metadata: {annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"slipway.dev/host":0}},"spec":{"approved":0}}'}}
          spec: {approved: false}
      - BareMetalHost dc1/h11: delete
      - NMStateConfig dc1/h11: delete
      - NMStateConfig dc1/h12: delete
    operators:
      NMStateConfig dc1/h11: null
      NMStateConfig dc1/h12: null
      InfraEnv dc1/dc1:
        status:
          isoDownloadURL: <text 21>
      Secret dc1/h11-bmc-secret: null
      BareMetalHost dc1/h11: null
      Agent dc1/3a7523e1-3f44-49f4-8da2-6ffcdda5e340:
        metadata:
          annotations: {agent.agent-install.openshift.io/validations-info: <text 20>}
          generation: 4
        status:
          conditions: {RequirementsMet: 'False AgentIsNotApproved: The agent is not approved'}
      Agent dc1/965b8c5b-c522-4e5c-814f-6875310f3175: null
      PreprovisioningImage dc1/h11: null
      PreprovisioningImage dc1/h13:
        status:
          architecture: null
          conditions: {Ready: 'False WaitingForInfraEnvImageToCoolDown @1: Waiting for InfraEnv image to cool down', Error: 'False WaitingForInfraEnvImageToCoolDown @1: Waiting for InfraEnv image to cool down'}
          format: null
          imageUrl: null
    shown:
      arm: ready
      dc1: ready
      typo: ready
