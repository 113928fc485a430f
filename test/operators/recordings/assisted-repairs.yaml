# Written by "npm run test:operators". Never edit it.
upstream:
  assisted-service: 063b257950f726d6b291dc94b806bc243a1b56de
  baremetal-operator: 02aa5059e3482f9dc3b5115c3a45cec4b000ae16
hub:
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
      uid: uid-1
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
        stand-in.slipway.dev/sandbox: a70b3553-4ffb-44b2-bff4-8d08dd1cb12c
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace dual:
    apiVersion: v1
    metadata:
      uid: uid-4
      labels:
        cluster.open-cluster-management.io/managedCluster: dual
        kubernetes.io/metadata.name: dual
        slipway.dev/owner: dual
        slipway.dev/owner-kind: cluster
      annotations:
        slipway.dev/hub: central
        stand-in.slipway.dev/had-cluster: 771524dc-b1bf-4377-b856-4dab60b92dca
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace elsewhere:
    apiVersion: v1
    metadata:
      uid: uid-5
      labels:
        kubernetes.io/metadata.name: elsewhere
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace five:
    apiVersion: v1
    metadata:
      uid: uid-6
      labels:
        cluster.open-cluster-management.io/managedCluster: five
        kubernetes.io/metadata.name: five
        slipway.dev/owner: five
        slipway.dev/owner-kind: cluster
      annotations:
        slipway.dev/hub: central
        stand-in.slipway.dev/had-cluster: f6c36406-3407-4c54-bd3d-7a3551cbffdc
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
        stand-in.slipway.dev/had-cluster: c4e142e7-f7f9-4265-8aa8-a82f21ba8687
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
  Namespace mixed:
    apiVersion: v1
    metadata:
      uid: uid-9
      labels:
        cluster.open-cluster-management.io/managedCluster: mixed
        kubernetes.io/metadata.name: mixed
        slipway.dev/owner: mixed
        slipway.dev/owner-kind: cluster
      annotations:
        slipway.dev/hub: central
        stand-in.slipway.dev/had-cluster: 45931012-e24a-4e5c-8b76-01102923f2e2
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace multi:
    apiVersion: v1
    metadata:
      uid: uid-10
      labels:
        cluster.open-cluster-management.io/managedCluster: multi
        kubernetes.io/metadata.name: multi
        slipway.dev/owner: multi
        slipway.dev/owner-kind: cluster
      annotations:
        slipway.dev/hub: central
        stand-in.slipway.dev/had-cluster: 4ba165ab-d516-4698-80d8-3ff04c52ca06
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace multicluster-engine:
    apiVersion: v1
    metadata:
      uid: uid-11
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
      uid: uid-12
      labels:
        kubernetes.io/metadata.name: openshift-machine-api
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace prefix:
    apiVersion: v1
    metadata:
      uid: uid-13
      labels:
        cluster.open-cluster-management.io/managedCluster: prefix
        kubernetes.io/metadata.name: prefix
        slipway.dev/owner: prefix
        slipway.dev/owner-kind: cluster
      annotations:
        slipway.dev/hub: central
        stand-in.slipway.dev/had-cluster: 2c80c997-17ed-46aa-b464-bbbf55a2f445
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace pstack:
    apiVersion: v1
    metadata:
      uid: uid-14
      labels:
        kubernetes.io/metadata.name: pstack
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace six:
    apiVersion: v1
    metadata:
      uid: uid-15
      labels:
        cluster.open-cluster-management.io/managedCluster: six
        kubernetes.io/metadata.name: six
        slipway.dev/owner: six
        slipway.dev/owner-kind: cluster
      annotations:
        slipway.dev/hub: central
        stand-in.slipway.dev/had-cluster: 42126a21-3655-44d6-91cc-1c0f4a13b46e
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace slipway-system:
    apiVersion: v1
    metadata:
      uid: uid-16
      labels:
        kubernetes.io/metadata.name: slipway-system
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Secret credentials/bmc:
    apiVersion: v1
    metadata:
      uid: uid-17
      labels:
        cluster.open-cluster-management.io/backup: slipway
    data:
      password: <secret 1>
      username: <secret 2>
    type: Opaque
  Secret credentials/metal:
    apiVersion: v1
    metadata:
      uid: uid-18
    data:
      pullSecret: <secret 3>
      ssh-publickey: <secret 4>
    type: Opaque
steps:
  - name: the first install fails
    edit:
      fleet/hubs/central.yaml: |
        labels: {}
      inventory/dc2/infra-env.yaml: |
        hub: central
        credential: { namespace: credentials, name: metal }
        bmc:
          credential: { namespace: credentials, name: bmc }
        network:
          subnets:
            - { cidr: 198.51.100.0/24, gateway: 198.51.100.1 }
          dns: [198.51.100.2]
      inventory/dc2/h41.yaml: |
        bmc: redfish-virtualmedia://203.0.113.41/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:41"
        address: 198.51.100.41
      inventory/dc2/h42.yaml: |
        bmc: redfish-virtualmedia://203.0.113.42/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:42"
        address: 198.51.100.42
      inventory/dc2/h43.yaml: |
        bmc: redfish-virtualmedia://203.0.113.43/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:43"
        address: 198.51.100.43
      inventory/dc2/h44.yaml: |
        bmc: redfish-virtualmedia://203.0.113.44/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:44"
        address: 198.51.100.44
      fleet/bm.yaml: '{"hub":"central","version":"4.20.8","install":{"engine":"assisted","baseDomain":"metal.example.com","credential":{"namespace":"credentials","name":"metal"},"assisted":{"inventory":"dc2","machineNetwork":["198.51.100.0/24"],"apiVIPs":["198.51.100.5"],"ingressVIPs":["198.51.100.6"],"hosts":{"h41":{"role":"master"},"h42":{"role":"master"},"h43":{"role":"master"}}}}}'
    faults:
      h41:
        - fail
      h42:
        - stall
      h43:
        - stall
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-bm:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: bm}}
          data: {stage: building, repository: '', folder: cb1359ee7159, firstCommit: 9162e9524eef58f6458fc33f30f5332474e114e0, commit: c04a268d2aef745aaaed58e89d1dad611c6644cb, time: '1798704311', authorship: eb08ce79bdb7, sideBranch: '', uncommitted: '', digest: 9d4cffab17dbfd4c, earlierDigests: '', edits: '', fingerprints: 02d60ea183a5ba55 64d53a588c9e4e9d 1aef9171e2f3ac98 94ab545399cc41df f141b7b7146e8b3f, servers: '', spentComments: ''}
      - ConfigMap slipway-system/record-inventory-dc2:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: inventory, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: dc2}}
          data: {stage: building, repository: '', folder: cb1359ee7159, firstCommit: 9162e9524eef58f6458fc33f30f5332474e114e0, commit: c04a268d2aef745aaaed58e89d1dad611c6644cb, time: '1798704311', authorship: eb08ce79bdb7, sideBranch: '', uncommitted: '', digest: 36e8594f58c68441, earlierDigests: '', edits: '', fingerprints: '', servers: '', spentComments: ''}
      - Namespace bm:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - Namespace dc2:
          apiVersion: v1
          metadata: {}
      - Secret bm/bm-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - Secret dc2/dc2-discovery-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - ClusterImageSet slipway-bm:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-multi}
      - NMStateConfig dc2/h41:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/infra-env: dc2.dc2, slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/network: 5b7c0ee4aa8c, slipway.dev/hub: central}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.41, prefix-length: 24}]}, ipv6: {enabled: false}}], dns-resolver: {config: {server: [198.51.100.2]}}, routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 198.51.100.1, next-hop-interface: eth0}]}}, interfaces: [{name: eth0, macAddress: '02:00:00:44:00:41'}]}
      - ClusterDeployment bm/bm:
          apiVersion: hive.openshift.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}}
          spec: {clusterName: bm, baseDomain: metal.example.com, pullSecretRef: {name: bm-pull-secret}, platform: {agentBareMetal: {agentSelector: {}}}, clusterInstallRef: {group: extensions.hive.openshift.io, version: v1beta1, kind: AgentClusterInstall, name: bm}}
      - NMStateConfig dc2/h42:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/infra-env: dc2.dc2, slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/network: 1c4890322b82, slipway.dev/hub: central}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.42, prefix-length: 24}]}, ipv6: {enabled: false}}], dns-resolver: {config: {server: [198.51.100.2]}}, routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 198.51.100.1, next-hop-interface: eth0}]}}, interfaces: [{name: eth0, macAddress: '02:00:00:44:00:42'}]}
      - AgentClusterInstall bm/bm:
          apiVersion: extensions.hive.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterDeploymentRef: {name: bm}, imageSetRef: {name: slipway-bm}, sshPublicKey: <text 1>, provisionRequirements: {controlPlaneAgents: 3}, networking: {networkType: OVNKubernetes, clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 23}], serviceNetwork: [172.30.0.0/16], userManagedNetworking: false, machineNetwork: [{cidr: 198.51.100.0/24}]}, apiVIPs: [198.51.100.5], ingressVIPs: [198.51.100.6]}
      - NMStateConfig dc2/h43:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/infra-env: dc2.dc2, slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/network: c5e0d76b576e, slipway.dev/hub: central}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.43, prefix-length: 24}]}, ipv6: {enabled: false}}], dns-resolver: {config: {server: [198.51.100.2]}}, routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 198.51.100.1, next-hop-interface: eth0}]}}, interfaces: [{name: eth0, macAddress: '02:00:00:44:00:43'}]}
      - ManagedCluster bm:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - NMStateConfig dc2/h44:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/infra-env: dc2.dc2, slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/network: cc298932259f, slipway.dev/hub: central}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.44, prefix-length: 24}]}, ipv6: {enabled: false}}], dns-resolver: {config: {server: [198.51.100.2]}}, routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 198.51.100.1, next-hop-interface: eth0}]}}, interfaces: [{name: eth0, macAddress: '02:00:00:44:00:44'}]}
      - KlusterletAddonConfig bm/bm:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - InfraEnv dc2/dc2:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/hub: central}}
          spec: {pullSecretRef: {name: dc2-discovery-pull-secret}, sshAuthorizedKey: <text 1>, nmStateConfigLabelSelector: {matchLabels: {slipway.dev/infra-env: dc2.dc2}}}
      - Secret dc2/h41-bmc-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {username: <secret 2>, password: <secret 1>}
      - ConfigMap slipway-system/record-cluster-bm:
          metadata: {uid: uid-27}
          data: {stage: built}
      - Secret dc2/h42-bmc-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {username: <secret 2>, password: <secret 1>}
      - Secret dc2/h43-bmc-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {username: <secret 2>, password: <secret 1>}
      - Secret dc2/h44-bmc-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {username: <secret 2>, password: <secret 1>}
      - BareMetalHost dc2/h41:
          apiVersion: metal3.io/v1alpha1
          metadata: {annotations: {bmac.agent-install.openshift.io/hostname: h41, bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: 'true', slipway.dev/hub: central, velero.io/restore-status: 'true'}, labels: {infraenvs.agent-install.openshift.io: dc2, slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {online: true, automatedCleaningMode: disabled, bootMACAddress: '02:00:00:44:00:41', bmc: {address: redfish-virtualmedia://203.0.113.41/redfish/v1/Systems/1, credentialsName: h41-bmc-secret}}
      - BareMetalHost dc2/h42:
          apiVersion: metal3.io/v1alpha1
          metadata: {annotations: {bmac.agent-install.openshift.io/hostname: h42, bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: 'true', slipway.dev/hub: central, velero.io/restore-status: 'true'}, labels: {infraenvs.agent-install.openshift.io: dc2, slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {online: true, automatedCleaningMode: disabled, bootMACAddress: '02:00:00:44:00:42', bmc: {address: redfish-virtualmedia://203.0.113.42/redfish/v1/Systems/1, credentialsName: h42-bmc-secret}}
      - BareMetalHost dc2/h43:
          apiVersion: metal3.io/v1alpha1
          metadata: {annotations: {bmac.agent-install.openshift.io/hostname: h43, bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: 'true', slipway.dev/hub: central, velero.io/restore-status: 'true'}, labels: {infraenvs.agent-install.openshift.io: dc2, slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {online: true, automatedCleaningMode: disabled, bootMACAddress: '02:00:00:44:00:43', bmc: {address: redfish-virtualmedia://203.0.113.43/redfish/v1/Systems/1, credentialsName: h43-bmc-secret}}
      - BareMetalHost dc2/h44:
          apiVersion: metal3.io/v1alpha1
          metadata: {annotations: {bmac.agent-install.openshift.io/hostname: h44, slipway.dev/hub: central, velero.io/restore-status: 'true'}, labels: {infraenvs.agent-install.openshift.io: dc2, slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {online: true, automatedCleaningMode: disabled, bootMACAddress: '02:00:00:44:00:44', bmc: {address: redfish-virtualmedia://203.0.113.44/redfish/v1/Systems/1, credentialsName: h44-bmc-secret}}
      - ConfigMap slipway-system/record-inventory-dc2:
          metadata: {uid: uid-28}
          data: {stage: built}
      - BareMetalHost dc2/h41:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: bm/bm, bmac.agent-install.openshift.io/role: master, slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/cluster-reference":0,"bmac.agent-install.openshift.io/role":0}}}'}, labels: {slipway.dev/touched-by-cluster: bm}, uid: uid-22}
      - BareMetalHost dc2/h42:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: bm/bm, bmac.agent-install.openshift.io/role: master, slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/cluster-reference":0,"bmac.agent-install.openshift.io/role":0}}}'}, labels: {slipway.dev/touched-by-cluster: bm}, uid: uid-23}
      - BareMetalHost dc2/h43:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: bm/bm, bmac.agent-install.openshift.io/role: master, slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/cluster-reference":0,"bmac.agent-install.openshift.io/role":0}}}'}, labels: {slipway.dev/touched-by-cluster: bm}, uid: uid-24}
      - Agent dc2/64d53a58-8c9e-44e9-8d0d-4e23feeb2339:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/reserved: 'true', slipway.dev/touched-by-inventory: dc2}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"slipway.dev/reserved":0}},"spec":{"role":0}}'}, uid: uid-49}
          spec: {role: master}
      - Agent dc2/64d53a58-8c9e-44e9-8d0d-4e23feeb2339:
          metadata: {labels: {slipway.dev/claimed-by: bm, slipway.dev/touched-by-cluster: bm}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"slipway.dev/claimed-by":0}}}'}}
      - Agent dc2/1aef9171-e2f3-4ac9-8814-7ceb239a4c72:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/claimed-by: bm, slipway.dev/touched-by-cluster: bm}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"slipway.dev/claimed-by":0}}}'}, uid: uid-48}
      - Agent dc2/1aef9171-e2f3-4ac9-8814-7ceb239a4c72:
          metadata: {labels: {slipway.dev/reserved: 'true', slipway.dev/touched-by-inventory: dc2}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"slipway.dev/reserved":0}},"spec":{"role":0}}'}}
          spec: {role: master}
      - Agent dc2/94ab5453-99cc-441d-8fbd-6c78aab673a7:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/claimed-by: bm, slipway.dev/touched-by-cluster: bm}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"slipway.dev/claimed-by":0}}}'}, uid: uid-51}
      - Agent dc2/94ab5453-99cc-441d-8fbd-6c78aab673a7:
          metadata: {labels: {slipway.dev/reserved: 'true', slipway.dev/touched-by-inventory: dc2}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"slipway.dev/reserved":0}},"spec":{"role":0}}'}}
          spec: {role: master}
      - Agent dc2/681c57c9-4427-40ad-84d1-15ae4fc22e4c:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/touched-by-inventory: dc2}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{}},"spec":{"role":0}}'}, uid: uid-50}
          spec: {role: ''}
    operators:
      ConfigMap slipway-system/record-cluster-bm:
        metadata:
          labels: {slipway.dev/owner: null}
      ConfigMap slipway-system/record-inventory-dc2:
        metadata:
          labels: {slipway.dev/owner: null}
      Namespace bm:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: bm, kubernetes.io/metadata.name: bm}
          annotations: {stand-in.slipway.dev/had-cluster: 0f539cb4-21fe-4e93-9988-683e868c9825}
          uid: uid-36
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace dc2:
        metadata:
          uid: uid-37
          labels: {kubernetes.io/metadata.name: dc2}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret bm/bm-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-42
      Secret dc2/dc2-discovery-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-43
      ClusterImageSet slipway-bm:
        metadata:
          generation: 1
          uid: uid-26
      NMStateConfig dc2/h41:
        metadata:
          generation: 1
          uid: uid-32
      ClusterDeployment bm/bm:
        metadata:
          finalizers: [hive.openshift.io/deprovision, clusterdeployments.agent-install.openshift.io/ai-deprovision]
          generation: 2
          uid: uid-20
        spec:
          controlPlaneConfig: {servingCertificates: {}}
          installed: false
        status:
          conditions: {ClusterInstallRequirementsMet: 'True ClusterInstallationStopped: The cluster installation stopped', ClusterInstallCompleted: 'False InstallationFailed: The installation has failed: cluster has hosts in error', ClusterInstallFailed: 'True InstallationFailed: The installation failed: cluster has hosts in error', ClusterInstallStopped: 'True InstallationFailed: The installation has stopped due to error', ProvisionFailed: 'True InstallationFailed: The installation failed: cluster has hosts in error', ProvisionStopped: 'True InstallationFailed: The installation failed: cluster has hosts in error', Provisioned: 'False ProvisionStopped: Provisioning failed terminally'}
          installVersion: 4.20.8
      NMStateConfig dc2/h42:
        metadata:
          generation: 1
          uid: uid-33
      AgentClusterInstall bm/bm:
        metadata:
          finalizers: [agentclusterinstall.agent-install.openshift.io/ai-deprovision]
          generation: 2
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: bm, uid: uid-20}]
          uid: uid-21
        spec:
          clusterMetadata: {adminKubeconfigSecretRef: {name: bm-admin-kubeconfig}, clusterID: 41940ee8-ec99-43de-8766-174381b4921d, infraID: e369b618-8d94-4044-853b-7f84caeab174}
        status:
          apiVIP: 198.51.100.5
          apiVIPs: [198.51.100.5]
          conditions: {SpecSynced: 'True SyncOK: SyncOK', RequirementsMet: 'True ClusterInstallationStopped: The cluster installation stopped', Validated: 'True ValidationsPassing: The cluster''s validations are passing', Completed: 'False InstallationFailed: The installation has failed: cluster has hosts in error', Failed: 'True InstallationFailed: The installation failed: cluster has hosts in error', Stopped: 'True InstallationFailed: The installation has stopped due to error', LastInstallationPreparationFailed: "False There\_is\_no\_failing\_prior\_preparation\_attempt: "}
          debugInfo: {state: error, stateInfo: cluster has hosts in error}
          ingressVIP: 198.51.100.6
          ingressVIPs: [198.51.100.6]
          machineNetwork: [{cidr: 198.51.100.0/24}]
          platformType: BareMetal
          progress: {totalPercentage: 33}
          userManagedNetworking: false
      NMStateConfig dc2/h43:
        metadata:
          generation: 1
          uid: uid-34
      ManagedCluster bm:
        metadata:
          labels: {cluster.open-cluster-management.io/clusterset: default, name: bm}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-31
        status:
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'False ManagedClusterWaitForImporting: Wait for importing'}
      NMStateConfig dc2/h44:
        metadata:
          generation: 1
          uid: uid-35
      KlusterletAddonConfig bm/bm:
        metadata:
          generation: 1
          uid: uid-30
      InfraEnv dc2/dc2:
        metadata:
          annotations: {infraenv.agent-install.openshift.io/enable-ironic-agent: 'true'}
          finalizers: [infraenv.agent-install.openshift.io/ai-deprovision]
          generation: 1
          uid: uid-29
        spec:
          cpuArchitecture: x86_64
          ipxeScriptType: DiscoveryImageAlways
        status:
          agentLabelSelector: {matchLabels: {infraenvs.agent-install.openshift.io: dc2}}
          conditions: {ImageCreated: 'True InfraEnvAvailable: InfraEnv is available: Image has been created'}
          createdTime: '2026-01-01T00:00:00Z'
          isoDownloadURL: <text 2>
      Secret dc2/h41-bmc-secret:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-44
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: h41, uid: uid-22}]
          finalizers: [baremetalhost.metal3.io/secret]
      Secret dc2/h42-bmc-secret:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-45
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: h42, uid: uid-23}]
          finalizers: [baremetalhost.metal3.io/secret]
      Secret dc2/h43-bmc-secret:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-46
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: h43, uid: uid-24}]
          finalizers: [baremetalhost.metal3.io/secret]
      Secret dc2/h44-bmc-secret:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-47
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: h44, uid: uid-25}]
          finalizers: [baremetalhost.metal3.io/secret]
      BareMetalHost dc2/h41:
        metadata:
          finalizers: [bmac.agent-install.openshift.io/deprovision, baremetalhost.metal3.io]
          generation: 3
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
          provisioning: {ID: 9776c039-39a7-42ef-84b4-df71a556b807, bootMode: UEFI, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioning}
          provisioningFailCount: 0
      BareMetalHost dc2/h42:
        metadata:
          finalizers: [baremetalhost.metal3.io, bmac.agent-install.openshift.io/deprovision]
          generation: 3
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
          provisioning: {ID: 8b74f3f0-67d8-4672-8d6f-c9cffcacc1cc, bootMode: UEFI, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioning}
          provisioningFailCount: 0
      BareMetalHost dc2/h43:
        metadata:
          finalizers: [baremetalhost.metal3.io, bmac.agent-install.openshift.io/deprovision]
          generation: 3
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
          provisioning: {ID: f7fa65a9-a409-49a0-b72e-4a9a3af28cc5, bootMode: UEFI, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioning}
          provisioningFailCount: 0
      BareMetalHost dc2/h44:
        metadata:
          finalizers: [baremetalhost.metal3.io, bmac.agent-install.openshift.io/deprovision]
          generation: 3
          uid: uid-25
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
          provisioning: {ID: fd7be55c-f3aa-4a4b-9bb6-ac74f39d4def, bootMode: UEFI, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioning}
          provisioningFailCount: 0
      Agent dc2/64d53a58-8c9e-44e9-8d0d-4e23feeb2339:
        metadata:
          labels: {agent-install.openshift.io/bmh: h41, agent-install.openshift.io/clusterdeployment-namespace: bm, infraenvs.agent-install.openshift.io: dc2, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: Writing image to disk, agent.agent-install.openshift.io/inventory: <text 10>, agent.agent-install.openshift.io/role: master, agent.agent-install.openshift.io/state: error, agent.agent-install.openshift.io/validations-info: <text 21>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 2
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: dc2, uid: uid-29}]
        spec:
          approved: true
          clusterDeploymentName: {name: bm, namespace: bm}
          hostname: h41
        status:
          bootstrap: true
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'False InstallationFailed: The installation has failed: Failed - failed executing coreos-installer', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: error, stateInfo: Failed - failed executing coreos-installer}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-44-00-41, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.41/24], ipV6Addresses: [], macAddress: '02:00:00:44:00:41', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: 64d53a58}}
          kind: Host
          progress: {currentStage: Writing image to disk, installationPercentage: 27, progressStages: [Starting installation, Installing, Writing image to disk, Copying registry data to disk, Waiting for control plane, Waiting for bootkube, Waiting for controller, Rebooting, Configuring, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: master
      Agent dc2/1aef9171-e2f3-4ac9-8814-7ceb239a4c72:
        metadata:
          labels: {agent-install.openshift.io/bmh: h42, agent-install.openshift.io/clusterdeployment-namespace: bm, infraenvs.agent-install.openshift.io: dc2, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: Writing image to disk, agent.agent-install.openshift.io/inventory: <text 8>, agent.agent-install.openshift.io/role: master, agent.agent-install.openshift.io/state: error, agent.agent-install.openshift.io/validations-info: <text 24>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 2
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: dc2, uid: uid-29}]
        spec:
          approved: true
          clusterDeploymentName: {name: bm, namespace: bm}
          hostname: h42
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'False InstallationFailed: The installation has failed: Host is part of a cluster that failed to install', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: error, stateInfo: Host is part of a cluster that failed to install}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-44-00-42, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.42/24], ipV6Addresses: [], macAddress: '02:00:00:44:00:42', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: 1aef9171}}
          kind: Host
          progress: {currentStage: Writing image to disk, installationPercentage: 37, progressStages: [Starting installation, Installing, Writing image to disk, Copying registry data to disk, Rebooting, Configuring, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: master
      Agent dc2/94ab5453-99cc-441d-8fbd-6c78aab673a7:
        metadata:
          labels: {agent-install.openshift.io/bmh: h43, agent-install.openshift.io/clusterdeployment-namespace: bm, infraenvs.agent-install.openshift.io: dc2, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: Writing image to disk, agent.agent-install.openshift.io/inventory: <text 12>, agent.agent-install.openshift.io/role: master, agent.agent-install.openshift.io/state: error, agent.agent-install.openshift.io/validations-info: <text 23>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 2
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: dc2, uid: uid-29}]
        spec:
          approved: true
          clusterDeploymentName: {name: bm, namespace: bm}
          hostname: h43
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'False InstallationFailed: The installation has failed: Host is part of a cluster that failed to install', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: error, stateInfo: Host is part of a cluster that failed to install}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-44-00-43, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.43/24], ipV6Addresses: [], macAddress: '02:00:00:44:00:43', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: 94ab5453}}
          kind: Host
          progress: {currentStage: Writing image to disk, installationPercentage: 37, progressStages: [Starting installation, Installing, Writing image to disk, Copying registry data to disk, Rebooting, Configuring, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: master
      Agent dc2/681c57c9-4427-40ad-84d1-15ae4fc22e4c:
        metadata:
          labels: {agent-install.openshift.io/bmh: h44, agent-install.openshift.io/clusterdeployment-namespace: '', infraenvs.agent-install.openshift.io: dc2, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/inventory: <text 5>, agent.agent-install.openshift.io/role: auto-assign, agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 6>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 2
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: dc2, uid: uid-29}]
        spec:
          approved: true
          hostname: h44
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-44-00-44, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.44/24], ipV6Addresses: [], macAddress: '02:00:00:44:00:44', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: 681c57c9}}
          kind: Host
          role: auto-assign
      ConfigMap default/stand-in-faults:
        apiVersion: v1
        metadata:
          uid: uid-19
        data:
          h41: fail
          h42: stall
          h43: stall
      PreprovisioningImage dc2/h41:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: dc2, slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory, slipway.dev/touched-by-cluster: bm, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: h41, uid: uid-22}]
          uid: uid-38
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 2>
      PreprovisioningImage dc2/h42:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: dc2, slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory, slipway.dev/touched-by-cluster: bm, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: h42, uid: uid-23}]
          uid: uid-39
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 2>
      PreprovisioningImage dc2/h43:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: dc2, slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory, slipway.dev/touched-by-cluster: bm, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: h43, uid: uid-24}]
          uid: uid-40
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 2>
      PreprovisioningImage dc2/h44:
        apiVersion: metal3.io/v1alpha1
        metadata:
          finalizers: [baremetalhost.metal3.io/preprovisioningImage, preprovisioningimage.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: dc2, slipway.dev/owner: dc2, slipway.dev/owner-kind: inventory, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: h44, uid: uid-25}]
          uid: uid-41
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 2>
      Secret bm/bm-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-52
          labels: {hive.openshift.io/cluster-deployment-name: bm, hive.openshift.io/secret-type: kubeconfig}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: bm, uid: uid-20, blockOwnerDeletion: true}]
        data:
          kubeconfig: <secret 5>
        type: Opaque
    shown:
      bm: 'failed: host h41: The installation has failed: Failed - failed executing coreos-installer'
      dual: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      five: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      mixed: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      multi: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      prefix: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      six: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      dc2: ready
  - name: the failed cluster is destroyed
    edit:
      fleet/bm.yaml: '{"hub":"central","version":"4.20.8","state":"absent","install":{"engine":"assisted","baseDomain":"metal.example.com","credential":{"namespace":"credentials","name":"metal"},"assisted":{"inventory":"dc2","machineNetwork":["198.51.100.0/24"],"apiVIPs":["198.51.100.5"],"ingressVIPs":["198.51.100.6"],"hosts":{"h41":{"role":"master"},"h42":{"role":"master"},"h43":{"role":"master"}}}}}'
    command: apply --destroy bm
    slipway:
      - ConfigMap slipway-system/record-cluster-bm:
          data: {stage: destroyed, commit: a0920711c0508e4730159a8dab7a20c9cc9861c3, time: '1798704409', authorship: 2746a6bac2a6, digest: d06237447e5f1269, earlierDigests: 9d4cffab17dbfd4c, fingerprints: 02d60ea183a5ba55 64d53a588c9e4e9d 1aef9171e2f3ac98 94ab545399cc41df a1e1259e68d9e00e}
      - BareMetalHost dc2/h41:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: null, bmac.agent-install.openshift.io/role: null, slipway.dev/touched-by-cluster: null}, labels: {slipway.dev/touched-by-cluster: null}}
      - BareMetalHost dc2/h42:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: null, bmac.agent-install.openshift.io/role: null, slipway.dev/touched-by-cluster: null}, labels: {slipway.dev/touched-by-cluster: null}}
      - BareMetalHost dc2/h43:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: null, bmac.agent-install.openshift.io/role: null, slipway.dev/touched-by-cluster: null}, labels: {slipway.dev/touched-by-cluster: null}}
      - BareMetalHost dc2/h41:
          metadata: {annotations: {bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: null}}
      - BareMetalHost dc2/h42:
          metadata: {annotations: {bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: null}}
      - Agent dc2/1aef9171-e2f3-4ac9-8814-7ceb239a4c72:
          metadata: {labels: {slipway.dev/claimed-by: null, slipway.dev/touched-by-cluster: null}, annotations: {slipway.dev/touched-by-cluster: null}}
      - Agent dc2/64d53a58-8c9e-44e9-8d0d-4e23feeb2339:
          metadata: {labels: {slipway.dev/claimed-by: null, slipway.dev/touched-by-cluster: null}, annotations: {slipway.dev/touched-by-cluster: null}}
      - BareMetalHost dc2/h43:
          metadata: {annotations: {bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: null}}
      - Agent dc2/94ab5453-99cc-441d-8fbd-6c78aab673a7:
          metadata: {labels: {slipway.dev/claimed-by: null, slipway.dev/touched-by-cluster: null}, annotations: {slipway.dev/touched-by-cluster: null}}
      - ManagedCluster bm: delete
      - Agent dc2/64d53a58-8c9e-44e9-8d0d-4e23feeb2339:
          metadata: {labels: {slipway.dev/reserved: null}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{}},"spec":{"role":0}}'}}
      - Agent dc2/1aef9171-e2f3-4ac9-8814-7ceb239a4c72:
          metadata: {labels: {slipway.dev/reserved: null}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{}},"spec":{"role":0}}'}}
      - Agent dc2/94ab5453-99cc-441d-8fbd-6c78aab673a7:
          metadata: {labels: {slipway.dev/reserved: null}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{}},"spec":{"role":0}}'}}
      - ClusterDeployment bm/bm: delete
      - KlusterletAddonConfig bm/bm: delete
      - ClusterImageSet slipway-bm: delete
      - Agent dc2/64d53a58-8c9e-44e9-8d0d-4e23feeb2339:
          spec: {role: auto-assign}
      - Secret bm/bm-pull-secret: delete
      - Agent dc2/1aef9171-e2f3-4ac9-8814-7ceb239a4c72:
          spec: {role: auto-assign}
      - Agent dc2/94ab5453-99cc-441d-8fbd-6c78aab673a7:
          spec: {role: auto-assign}
    operators:
      Namespace bm: null
      Secret bm/bm-pull-secret: null
      ClusterImageSet slipway-bm: null
      ClusterDeployment bm/bm: null
      AgentClusterInstall bm/bm: null
      ManagedCluster bm: null
      KlusterletAddonConfig bm/bm: null
      Agent dc2/64d53a58-8c9e-44e9-8d0d-4e23feeb2339:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: ''}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/role: auto-assign, agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 26>}
          generation: 4
        spec:
          clusterDeploymentName: null
        status:
          bootstrap: null
          conditions: {RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          progress: {currentStage: null, installationPercentage: null, progressStages: null, stageStartTime: null, stageUpdateTime: null}
          role: auto-assign
      Agent dc2/1aef9171-e2f3-4ac9-8814-7ceb239a4c72:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: ''}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/role: auto-assign, agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 27>}
          generation: 4
        spec:
          clusterDeploymentName: null
        status:
          conditions: {RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          progress: {currentStage: null, installationPercentage: null, progressStages: null, stageStartTime: null, stageUpdateTime: null}
          role: auto-assign
      Agent dc2/94ab5453-99cc-441d-8fbd-6c78aab673a7:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: ''}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/role: auto-assign, agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 28>}
          generation: 4
        spec:
          clusterDeploymentName: null
        status:
          conditions: {RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          progress: {currentStage: null, installationPercentage: null, progressStages: null, stageStartTime: null, stageUpdateTime: null}
          role: auto-assign
      Secret bm/bm-admin-kubeconfig: null
    shown:
      bm: gone
      dual: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      five: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      mixed: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      multi: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      prefix: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      six: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      dc2: ready
  - name: it is built again
    edit:
      fleet/bm.yaml: '{"hub":"central","version":"4.20.8","install":{"engine":"assisted","baseDomain":"metal.example.com","credential":{"namespace":"credentials","name":"metal"},"assisted":{"inventory":"dc2","machineNetwork":["198.51.100.0/24"],"apiVIPs":["198.51.100.5"],"ingressVIPs":["198.51.100.6"],"hosts":{"h41":{"role":"master"},"h42":{"role":"master"},"h43":{"role":"master"}}}}}'
    faults:
      h41: []
      h42: []
      h43: []
    command: apply
    slipway:
      - BareMetalHost dc2/h41:
          metadata: {annotations: {bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: 'true'}}
      - ConfigMap slipway-system/record-cluster-bm:
          metadata: {labels: {slipway.dev/owner: bm}}
          data: {stage: building, commit: 51db03af6a551c0a0a843027682e487b4e2599ae, time: '1798704428', authorship: aa4e0200b273, digest: 9d4cffab17dbfd4c, earlierDigests: d06237447e5f1269, fingerprints: 02d60ea183a5ba55 64d53a588c9e4e9d 1aef9171e2f3ac98 94ab545399cc41df f141b7b7146e8b3f}
      - Namespace bm:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - BareMetalHost dc2/h42:
          metadata: {annotations: {bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: 'true'}}
      - Secret bm/bm-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - BareMetalHost dc2/h43:
          metadata: {annotations: {bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: 'true'}}
      - ClusterImageSet slipway-bm:
          apiVersion: hive.openshift.io/v1
          metadata: {labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-multi}
      - ClusterDeployment bm/bm:
          apiVersion: hive.openshift.io/v1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}}
          spec: {clusterName: bm, baseDomain: metal.example.com, pullSecretRef: {name: bm-pull-secret}, platform: {agentBareMetal: {agentSelector: {}}}, clusterInstallRef: {group: extensions.hive.openshift.io, version: v1beta1, kind: AgentClusterInstall, name: bm}}
      - Agent dc2/64d53a58-8c9e-44e9-8d0d-4e23feeb2339:
          metadata: {labels: {slipway.dev/reserved: 'true'}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"slipway.dev/reserved":0}},"spec":{"role":0}}'}}
      - AgentClusterInstall bm/bm:
          apiVersion: extensions.hive.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterDeploymentRef: {name: bm}, imageSetRef: {name: slipway-bm}, sshPublicKey: <text 1>, provisionRequirements: {controlPlaneAgents: 3}, networking: {networkType: OVNKubernetes, clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 23}], serviceNetwork: [172.30.0.0/16], userManagedNetworking: false, machineNetwork: [{cidr: 198.51.100.0/24}]}, apiVIPs: [198.51.100.5], ingressVIPs: [198.51.100.6]}
      - ManagedCluster bm:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - KlusterletAddonConfig bm/bm:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - Agent dc2/1aef9171-e2f3-4ac9-8814-7ceb239a4c72:
          metadata: {labels: {slipway.dev/reserved: 'true'}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"slipway.dev/reserved":0}},"spec":{"role":0}}'}}
      - ConfigMap slipway-system/record-cluster-bm:
          data: {stage: built}
      - Agent dc2/94ab5453-99cc-441d-8fbd-6c78aab673a7:
          metadata: {labels: {slipway.dev/reserved: 'true'}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"slipway.dev/reserved":0}},"spec":{"role":0}}'}}
      - Agent dc2/64d53a58-8c9e-44e9-8d0d-4e23feeb2339:
          metadata: {labels: {slipway.dev/claimed-by: bm, slipway.dev/touched-by-cluster: bm}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"slipway.dev/claimed-by":0}}}'}}
      - BareMetalHost dc2/h41:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: bm/bm, bmac.agent-install.openshift.io/role: master, slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/cluster-reference":0,"bmac.agent-install.openshift.io/role":0}}}'}, labels: {slipway.dev/touched-by-cluster: bm}}
      - Agent dc2/1aef9171-e2f3-4ac9-8814-7ceb239a4c72:
          metadata: {labels: {slipway.dev/claimed-by: bm, slipway.dev/touched-by-cluster: bm}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"slipway.dev/claimed-by":0}}}'}}
      - BareMetalHost dc2/h42:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: bm/bm, bmac.agent-install.openshift.io/role: master, slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/cluster-reference":0,"bmac.agent-install.openshift.io/role":0}}}'}, labels: {slipway.dev/touched-by-cluster: bm}}
      - Agent dc2/94ab5453-99cc-441d-8fbd-6c78aab673a7:
          metadata: {labels: {slipway.dev/claimed-by: bm, slipway.dev/touched-by-cluster: bm}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"slipway.dev/claimed-by":0}}}'}}
      - BareMetalHost dc2/h43:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: bm/bm, bmac.agent-install.openshift.io/role: master, slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/cluster-reference":0,"bmac.agent-install.openshift.io/role":0}}}'}, labels: {slipway.dev/touched-by-cluster: bm}}
    operators:
      ConfigMap slipway-system/record-cluster-bm:
        metadata:
          labels: {slipway.dev/owner: null}
      BareMetalHost dc2/h41:
        metadata:
          annotations: {baremetalhost.metal3.io/detached: assisted-service-controller, baremetalhost.metal3.io/paused: assisted-service-controller, bmac.agent-install.openshift.io/ignition-config-overrides: <text 38>}
        status:
          conditions: {Ready: 'False Detached @3: ', Progressing: 'False Detached @3: ', Provisioned: 'True Provisioned @3: '}
          operationalStatus: detached
          poweredOn: true
          provisioning: {state: provisioned, customDeploy: {method: start_assisted_install}}
      BareMetalHost dc2/h42:
        metadata:
          annotations: {baremetalhost.metal3.io/detached: assisted-service-controller, baremetalhost.metal3.io/paused: assisted-service-controller, bmac.agent-install.openshift.io/ignition-config-overrides: <text 38>}
        status:
          conditions: {Ready: 'False Detached @3: ', Progressing: 'False Detached @3: ', Provisioned: 'True Provisioned @3: '}
          operationalStatus: detached
          provisioning: {state: provisioned, customDeploy: {method: start_assisted_install}}
      BareMetalHost dc2/h43:
        metadata:
          annotations: {baremetalhost.metal3.io/detached: assisted-service-controller, baremetalhost.metal3.io/paused: assisted-service-controller, bmac.agent-install.openshift.io/ignition-config-overrides: <text 38>}
        status:
          conditions: {Ready: 'False Detached @3: ', Progressing: 'False Detached @3: ', Provisioned: 'True Provisioned @3: '}
          operationalStatus: detached
          poweredOn: true
          provisioning: {state: provisioned, customDeploy: {method: start_assisted_install}}
      Agent dc2/64d53a58-8c9e-44e9-8d0d-4e23feeb2339:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: bm}
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/role: master, agent.agent-install.openshift.io/state: installed, agent.agent-install.openshift.io/validations-info: <text 40>}
          generation: 6
        spec:
          role: master
          clusterDeploymentName: {name: bm, namespace: bm}
          ignitionConfigOverrides: <text 38>
        status:
          conditions: {RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Installed: 'True InstallationCompleted: The installation has completed: Done', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: installed, stateInfo: Done}
          progress: {currentStage: Done, installationPercentage: 100, progressStages: [Starting installation, Installing, Writing image to disk, Copying registry data to disk, Waiting for control plane, Waiting for bootkube, Waiting for controller, Rebooting, Configuring, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: master
          bootstrap: true
      Agent dc2/1aef9171-e2f3-4ac9-8814-7ceb239a4c72:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: bm}
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/role: master, agent.agent-install.openshift.io/state: installed, agent.agent-install.openshift.io/validations-info: <text 36>}
          generation: 6
        spec:
          role: master
          clusterDeploymentName: {name: bm, namespace: bm}
          ignitionConfigOverrides: <text 38>
        status:
          conditions: {RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Installed: 'True InstallationCompleted: The installation has completed: Done', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: installed, stateInfo: Done}
          progress: {currentStage: Done, installationPercentage: 100, progressStages: [Starting installation, Installing, Writing image to disk, Copying registry data to disk, Rebooting, Configuring, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: master
      Agent dc2/94ab5453-99cc-441d-8fbd-6c78aab673a7:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: bm}
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/role: master, agent.agent-install.openshift.io/state: installed, agent.agent-install.openshift.io/validations-info: <text 41>}
          generation: 6
        spec:
          role: master
          clusterDeploymentName: {name: bm, namespace: bm}
          ignitionConfigOverrides: <text 38>
        status:
          conditions: {RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Installed: 'True InstallationCompleted: The installation has completed: Done', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: installed, stateInfo: Done}
          progress: {currentStage: Done, installationPercentage: 100, progressStages: [Starting installation, Installing, Writing image to disk, Copying registry data to disk, Rebooting, Configuring, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: master
      ConfigMap default/stand-in-faults:
        data:
          h41: ''
          h42: ''
          h43: ''
      Namespace bm:
        metadata:
          labels: {cluster.open-cluster-management.io/managedCluster: bm, kubernetes.io/metadata.name: bm}
          annotations: {stand-in.slipway.dev/had-cluster: 9ee94ade-d7ce-4c7a-8484-39499608f288}
          uid: uid-58
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret bm/bm-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-59
      ClusterImageSet slipway-bm:
        metadata:
          generation: 1
          uid: uid-55
      ClusterDeployment bm/bm:
        metadata:
          finalizers: [hive.openshift.io/deprovision, clusterdeployments.agent-install.openshift.io/ai-deprovision]
          generation: 3
          uid: uid-53
        spec:
          clusterMetadata: {adminKubeconfigSecretRef: {name: bm-admin-kubeconfig}, adminPasswordSecretRef: {name: bm-admin-password}, clusterID: 41940ee8-ec99-43de-8766-174381b4921d, infraID: 9f53cd8c-c525-4f1c-af93-57be7697743d}
          controlPlaneConfig: {servingCertificates: {}}
          installed: true
        status:
          apiURL: https://api.bm.metal.example.com:6443
          conditions: {ClusterInstallRequirementsMet: 'True ClusterAlreadyInstalling: The cluster requirements are met', ClusterInstallCompleted: 'True InstallationCompleted: The installation has completed: Cluster is installed', ClusterInstallFailed: 'False InstallationNotFailed: The installation has not failed', ClusterInstallStopped: 'True InstallationCompleted: The installation has stopped because it completed successfully', Provisioned: 'True Provisioned: Cluster is provisioned', Ready: 'True Running: Cluster is running', Unreachable: 'False ClusterReachable: cluster is reachable'}
          installVersion: 4.20.8
          installedTimestamp: '2026-01-01T00:00:00Z'
          powerState: Running
          webConsoleURL: https://console-openshift-console.apps.bm.metal.example.com
      AgentClusterInstall bm/bm:
        metadata:
          finalizers: [agentclusterinstall.agent-install.openshift.io/ai-deprovision]
          generation: 3
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: bm, uid: uid-53}]
          uid: uid-54
        spec:
          clusterMetadata: {adminKubeconfigSecretRef: {name: bm-admin-kubeconfig}, adminPasswordSecretRef: {name: bm-admin-password}, clusterID: 41940ee8-ec99-43de-8766-174381b4921d, infraID: 9f53cd8c-c525-4f1c-af93-57be7697743d}
        status:
          apiVIP: 198.51.100.5
          apiVIPs: [198.51.100.5]
          conditions: {SpecSynced: 'True SyncOK: SyncOK', RequirementsMet: 'True ClusterAlreadyInstalling: The cluster requirements are met', Validated: 'True ValidationsPassing: The cluster''s validations are passing', Completed: 'True InstallationCompleted: The installation has completed: Cluster is installed', Failed: 'False InstallationNotFailed: The installation has not failed', Stopped: 'True InstallationCompleted: The installation has stopped because it completed successfully', LastInstallationPreparationFailed: "False There\_is\_no\_failing\_prior\_preparation\_attempt: "}
          debugInfo: {state: adding-hosts, stateInfo: Cluster is installed}
          ingressVIP: 198.51.100.6
          ingressVIPs: [198.51.100.6]
          machineNetwork: [{cidr: 198.51.100.0/24}]
          platformType: BareMetal
          progress: {totalPercentage: 100}
          userManagedNetworking: false
      ManagedCluster bm:
        metadata:
          labels: {cloud: BareMetal, vendor: OpenShift, cluster.open-cluster-management.io/clusterset: default, clusterID: 7292b55d-8cfc-445b-8afd-f2e1b0f95fa7, name: bm, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          annotations: {open-cluster-management/created-via: assisted-installer}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-57
        status:
          clusterClaims: [{name: id.openshift.io, value: 7292b55d-8cfc-445b-8afd-f2e1b0f95fa7}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.bm.metal.example.com}, {name: controlplanetopology.openshift.io, value: HighlyAvailable}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      KlusterletAddonConfig bm/bm:
        metadata:
          generation: 1
          uid: uid-56
      ConfigMap bm/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-65
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: bm, uid: uid-57}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      ManagedClusterInfo bm/bm:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-66
        status:
          cloudVendor: BareMetal
          clusterID: 7292b55d-8cfc-445b-8afd-f2e1b0f95fa7
          consoleURL: https://console-openshift-console.apps.bm.metal.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: registry.example.com/ocp-release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: registry.example.com/ocp-release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Node h41:
        apiVersion: v1
        metadata:
          uid: uid-61
        spec:
          taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]
        status:
          conditions: {Ready: 'True : '}
          addresses: [{type: InternalIP, address: 198.51.100.41}]
          daemonEndpoints: {kubeletEndpoint: {Port: 0}}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}
      Node h42:
        apiVersion: v1
        metadata:
          uid: uid-62
        spec:
          taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]
        status:
          conditions: {Ready: 'True : '}
          addresses: [{type: InternalIP, address: 198.51.100.42}]
          daemonEndpoints: {kubeletEndpoint: {Port: 0}}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}
      Node h43:
        apiVersion: v1
        metadata:
          uid: uid-63
        spec:
          taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]
        status:
          conditions: {Ready: 'True : '}
          addresses: [{type: InternalIP, address: 198.51.100.43}]
          daemonEndpoints: {kubeletEndpoint: {Port: 0}}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}
      Secret bm/bm-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-60
          labels: {agent-install.openshift.io/watch: 'true', cluster.open-cluster-management.io/backup: 'true', hive.openshift.io/cluster-deployment-name: bm, hive.openshift.io/secret-type: kubeconfig}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: bm, uid: uid-53, blockOwnerDeletion: true}]
        data:
          kubeconfig: <secret 6>
        type: Opaque
      Secret bm/bm-admin-password:
        apiVersion: v1
        metadata:
          uid: uid-64
          labels: {hive.openshift.io/cluster-deployment-name: bm, hive.openshift.io/secret-type: kubeadmincreds}
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: bm, uid: uid-53, blockOwnerDeletion: true}]
        data:
          password: <secret 7>
          username: <secret 8>
        type: Opaque
      Secret bm/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-67
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: bm, uid: uid-57}]
        data:
          99-master-ssh: <secret 9>
          99-worker-ssh: <secret 9>
          pull-secret: <secret 3>
        type: Opaque
    shown:
      bm: ready
      dual: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      five: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      mixed: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      multi: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      prefix: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      six: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      dc2: ready
  - name: a control-plane host is not swapped
    edit:
      fleet/bm.yaml: '{"hub":"central","version":"4.20.8","install":{"engine":"assisted","baseDomain":"metal.example.com","credential":{"namespace":"credentials","name":"metal"},"assisted":{"inventory":"dc2","machineNetwork":["198.51.100.0/24"],"apiVIPs":["198.51.100.5"],"ingressVIPs":["198.51.100.6"],"hosts":{"h41":{"role":"master"},"h42":{"role":"master"},"h43":{"role":"master","state":"absent"},"h44":{"role":"master"}}}}}'
    command: apply
    slipway:
      - BareMetalHost dc2/h43:
          metadata: {annotations: {bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: null}}
      - BareMetalHost dc2/h44:
          metadata: {annotations: {bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: 'true'}}
      - Agent dc2/94ab5453-99cc-441d-8fbd-6c78aab673a7:
          metadata: {labels: {slipway.dev/reserved: null}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{}},"spec":{"role":0}}'}}
      - Agent dc2/681c57c9-4427-40ad-84d1-15ae4fc22e4c:
          metadata: {labels: {slipway.dev/reserved: 'true'}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"slipway.dev/reserved":0}},"spec":{"role":0}}'}}
    operators: {}
    shown:
      bm: 'blocked: fleet/bm.yaml:1:370: host h43 is in the control plane, and releasing it would cost etcd a member'
      dual: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      five: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      mixed: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      multi: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      prefix: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      six: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      dc2: ready
  - name: a worker gets stuck
    edit:
      fleet/bm.yaml: '{"hub":"central","version":"4.20.8","install":{"engine":"assisted","baseDomain":"metal.example.com","credential":{"namespace":"credentials","name":"metal"},"assisted":{"inventory":"dc2","machineNetwork":["198.51.100.0/24"],"apiVIPs":["198.51.100.5"],"ingressVIPs":["198.51.100.6"],"hosts":{"h41":{"role":"master"},"h42":{"role":"master"},"h43":{"role":"master"},"h44":{"role":"worker"}}}}}'
    faults:
      h44:
        - stall
    command: apply
    slipway:
      - BareMetalHost dc2/h43:
          metadata: {annotations: {bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: 'true'}}
      - ConfigMap slipway-system/record-cluster-bm:
          data: {commit: bd927311db3bf9071827cf7e3307a8ffc5fc8785, time: '1798704473', authorship: 4ab8fc2a5094, digest: cd08c604fc5e9594, earlierDigests: 9d4cffab17dbfd4c d06237447e5f1269, fingerprints: 02d60ea183a5ba55 64d53a588c9e4e9d 1aef9171e2f3ac98 94ab545399cc41df 681c57c944270ad4 cbebc295b4615db7}
      - Agent dc2/681c57c9-4427-40ad-84d1-15ae4fc22e4c:
          metadata: {labels: {slipway.dev/claimed-by: bm, slipway.dev/touched-by-cluster: bm}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"slipway.dev/claimed-by":0}}}'}}
      - BareMetalHost dc2/h44:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: bm/bm, bmac.agent-install.openshift.io/role: worker, slipway.dev/touched-by-cluster: '{"metadata":{"annotations":{"bmac.agent-install.openshift.io/cluster-reference":0,"bmac.agent-install.openshift.io/role":0}}}'}, labels: {slipway.dev/touched-by-cluster: bm}}
      - Agent dc2/94ab5453-99cc-441d-8fbd-6c78aab673a7:
          metadata: {labels: {slipway.dev/reserved: 'true'}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"slipway.dev/reserved":0}},"spec":{"role":0}}'}}
    operators:
      BareMetalHost dc2/h44:
        metadata:
          annotations: {bmac.agent-install.openshift.io/ignition-config-overrides: <text 38>}
      Agent dc2/681c57c9-4427-40ad-84d1-15ae4fc22e4c:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: bm}
          annotations: {agent.agent-install.openshift.io/current-stage: Writing image to disk, agent.agent-install.openshift.io/role: worker, agent.agent-install.openshift.io/state: installing-in-progress, agent.agent-install.openshift.io/validations-info: <text 45>}
          generation: 4
        spec:
          role: worker
          clusterDeploymentName: {name: bm, namespace: bm}
          ignitionConfigOverrides: <text 38>
        status:
          conditions: {RequirementsMet: 'True AgentAlreadyInstalling: Installation already started and is in progress', Installed: 'False InstallationInProgress: The installation is in progress: Writing image to disk', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: installing-in-progress, stateInfo: Writing image to disk}
          kind: AddToExistingClusterHost
          role: worker
          progress: {currentStage: Writing image to disk, installationPercentage: 33, progressStages: [Starting installation, Installing, Writing image to disk, Waiting for control plane, Rebooting, Waiting for ignition, Configuring, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
      ConfigMap default/stand-in-faults:
        data:
          h44: stall
      PreprovisioningImage dc2/h44:
        metadata:
          labels: {slipway.dev/touched-by-cluster: bm}
    shown:
      bm: 'building: waiting for every host to become a node: host h44: The installation is in progress: Writing image to disk'
      dual: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      five: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      mixed: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      multi: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      prefix: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      six: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      dc2: ready
  - name: the stuck worker is released
    edit:
      fleet/bm.yaml: '{"hub":"central","version":"4.20.8","install":{"engine":"assisted","baseDomain":"metal.example.com","credential":{"namespace":"credentials","name":"metal"},"assisted":{"inventory":"dc2","machineNetwork":["198.51.100.0/24"],"apiVIPs":["198.51.100.5"],"ingressVIPs":["198.51.100.6"],"hosts":{"h41":{"role":"master"},"h42":{"role":"master"},"h43":{"role":"master"},"h44":{"role":"worker","state":"absent"}}}}}'
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-bm:
          data: {commit: 388182bbabd910119188590e2c5617850795772a, time: '1798704497', authorship: d506af2fc0ae, digest: c8d64049acd792cf, earlierDigests: cd08c604fc5e9594 9d4cffab17dbfd4c d06237447e5f1269, fingerprints: 02d60ea183a5ba55 64d53a588c9e4e9d 1aef9171e2f3ac98 94ab545399cc41df a890409bddce6b88}
      - Agent dc2/681c57c9-4427-40ad-84d1-15ae4fc22e4c:
          metadata: {labels: {slipway.dev/reserved: null}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{}},"spec":{"role":0}}'}}
      - BareMetalHost dc2/h44:
          metadata: {annotations: {bmac.agent-install.openshift.io/cluster-reference: null, bmac.agent-install.openshift.io/role: null, slipway.dev/touched-by-cluster: null}, labels: {slipway.dev/touched-by-cluster: null}}
      - Agent dc2/681c57c9-4427-40ad-84d1-15ae4fc22e4c:
          metadata: {annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"slipway.dev/claimed-by":0}},"spec":{}}'}}
          spec: {clusterDeploymentName: null}
      - BareMetalHost dc2/h44:
          metadata: {annotations: {bmac.agent-install.openshift.io.agent-label.slipway.dev/reserved: null}}
      - Agent dc2/681c57c9-4427-40ad-84d1-15ae4fc22e4c:
          metadata: {labels: {slipway.dev/claimed-by: null, slipway.dev/touched-by-cluster: null}, annotations: {slipway.dev/touched-by-cluster: null}}
    operators:
      Agent dc2/681c57c9-4427-40ad-84d1-15ae4fc22e4c:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: '', slipway.dev/reserved: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 6>}
          generation: 5
        status:
          conditions: {RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          kind: Host
          progress: {currentStage: null, installationPercentage: null, progressStages: null, stageStartTime: null, stageUpdateTime: null}
    shown:
      bm: ready
      dual: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      five: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      mixed: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      multi: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      prefix: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      six: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      dc2: ready
  - name: a cluster without marks is left alone
    byHand: Slipway's marks are taken off the cluster's objects
    command: apply
    slipway: []
    operators:
      Secret bm/bm-pull-secret:
        metadata:
          labels: {slipway.dev/owner: null, slipway.dev/owner-kind: null}
          annotations: null
      ClusterImageSet slipway-bm:
        metadata:
          labels: null
          annotations: null
      ClusterDeployment bm/bm:
        metadata:
          annotations: null
          labels: null
      AgentClusterInstall bm/bm:
        metadata:
          labels: null
          annotations: null
      ManagedCluster bm:
        metadata:
          labels: {slipway.dev/owner: null, slipway.dev/owner-kind: null}
          annotations: {slipway.dev/hub: null}
      KlusterletAddonConfig bm/bm:
        metadata:
          labels: null
          annotations: null
    shown:
      bm: 'blocked: ClusterDeployment bm/bm already exists and Slipway did not create it, so it is left untouched; to take it over, run "slipway apply --adopt bm"'
      dual: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      five: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      mixed: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      multi: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      prefix: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      six: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      dc2: ready
  - name: it is adopted
    harm: none
    command: apply --adopt bm
    slipway:
      - Secret bm/bm-pull-secret:
          metadata: {labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - ClusterImageSet slipway-bm:
          metadata: {labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - ClusterDeployment bm/bm:
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}}
      - AgentClusterInstall bm/bm:
          metadata: {labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - ManagedCluster bm:
          metadata: {labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
      - KlusterletAddonConfig bm/bm:
          metadata: {labels: {slipway.dev/owner: bm, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
    operators: {}
    shown:
      bm: ready
      dual: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      five: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      mixed: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      multi: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      prefix: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      six: 'abandoned: no file gives it to this hub any more, so it is left running; restore the file to resume'
      dc2: ready
