# Written by "npm run test:operators". Never edit it.
upstream:
  assisted-service: 063b257950f726d6b291dc94b806bc243a1b56de
  baremetal-operator: 02aa5059e3482f9dc3b5115c3a45cec4b000ae16
  hypershift: 1600118fcfe1fa81bdf0a82f899a7c0e778c04f8
  cluster-api-provider-agent: aaed8558a711c2d69132559d4574a3b63b7fd2a9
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
        stand-in.slipway.dev/sandbox: 0ae9e838-e280-47d0-8464-20938d23957c
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace hypershift:
    apiVersion: v1
    metadata:
      uid: uid-6
      labels:
        kubernetes.io/metadata.name: hypershift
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
        stand-in.slipway.dev/had-cluster: 1e381f43-c5ff-459d-9305-2d2494255b10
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
  Namespace multicluster-engine:
    apiVersion: v1
    metadata:
      uid: uid-9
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
  Secret credentials/bmc:
    apiVersion: v1
    metadata:
      uid: uid-12
      labels:
        cluster.open-cluster-management.io/backup: slipway
    data:
      password: <secret 1>
      username: <secret 2>
    type: Opaque
  Secret credentials/hosted:
    apiVersion: v1
    metadata:
      uid: uid-13
    data:
      pullSecret: <secret 3>
      ssh-publickey: <secret 4>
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
  - name: the example's hosted cluster takes the host with its label
    edit:
      fleet/hubs/central.yaml: |
        revision: main
      values/platforms/hosted.yaml: |
        install:
          credential: { namespace: credentials, name: hosted }
      fleet/shop.yaml: |
        # A hosted control plane whose workers are servers of the inventory rack-1.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        valueFiles: [platforms/hosted.yaml]
        install:
          releaseRepository: 127.0.0.1:5443/played/release
          platform: Agent
          baseDomain: metal.example.com
          agentNamespace: rack-1
          apiVIPs: [192.0.2.10]
          ingressVIPs: [198.51.100.10]
          nodePools:
            workers:
              replicas: 1
              platform:
                agent:
                  agentLabelSelector:
                    matchLabels: { example.com/pool: shop }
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
      - ConfigMap slipway-system/record-inventory-rack-1:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: inventory, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: rack-1}}
          data: {stage: building, repository: '', folder: 9adc8a99a49f, firstCommit: 2745af18e74243a318aa4d049b01d6830b879a8f, commit: 088e626f2b378613ab20dff6dfa705625f9b49e7, time: '1798704188', authorship: 005f9399149c, sideBranch: '', uncommitted: '', digest: 14c4f6f23390c865, earlierDigests: '', edits: '', fingerprints: '', servers: '', spentComments: ''}
      - Namespace rack-1:
          apiVersion: v1
          metadata: {}
      - Secret rack-1/rack-1-discovery-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - ConfigMap slipway-system/record-cluster-shop:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: shop}}
          data: {stage: building, repository: '', folder: 9adc8a99a49f, firstCommit: 2745af18e74243a318aa4d049b01d6830b879a8f, commit: 088e626f2b378613ab20dff6dfa705625f9b49e7, time: '1798704188', authorship: 005f9399149c, sideBranch: '', uncommitted: '', digest: a5224be2795c8362, earlierDigests: '', edits: '', fingerprints: 42cae47074ac4d6f 73da1d33686d2fa0 44c1f645a93359cb, servers: '', spentComments: ''}
      - NMStateConfig rack-1/r1-u01:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/infra-env: rack-1.rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/network: 97d61b27ab17, slipway.dev/hub: central}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.21, prefix-length: 24}]}, ipv6: {enabled: false}}], dns-resolver: {config: {server: [198.51.100.2]}}, routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 198.51.100.1, next-hop-interface: eth0}]}}, interfaces: [{name: eth0, macAddress: '02:00:00:44:00:21'}]}
      - Namespace clusters:
          apiVersion: v1
          metadata: {}
      - Secret clusters/shop-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 3>}
      - NMStateConfig rack-1/r1-u02:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/infra-env: rack-1.rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/network: 36d3716629c7, slipway.dev/hub: central}}
          spec: {config: {interfaces: [{name: eth0, type: ethernet, state: up, ipv4: {enabled: true, dhcp: false, address: [{ip: 198.51.100.22, prefix-length: 24}]}, ipv6: {enabled: false}}], dns-resolver: {config: {server: [198.51.100.2]}}, routes: {config: [{destination: 0.0.0.0/0, next-hop-address: 198.51.100.1, next-hop-interface: eth0}]}}, interfaces: [{name: eth0, macAddress: '02:00:00:44:00:22'}]}
      - Secret clusters/shop-ssh-key:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {id_rsa.pub: <secret 4>}
      - Secret clusters/shop-etcd-encryption-key:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {key: <secret 5>}
      - InfraEnv rack-1/rack-1:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory}, annotations: {slipway.dev/hub: central}}
          spec: {pullSecretRef: {name: rack-1-discovery-pull-secret}, sshAuthorizedKey: <text 1>, nmStateConfigLabelSelector: {matchLabels: {slipway.dev/infra-env: rack-1.rack-1}}}
      - Secret rack-1/r1-u01-bmc-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {username: <secret 2>, password: <secret 1>}
      - Role rack-1/capi-provider-role:
          apiVersion: rbac.authorization.k8s.io/v1
          metadata: {}
          rules: [{apiGroups: [agent-install.openshift.io], resources: [agents], verbs: ['*']}]
      - Secret rack-1/r1-u02-bmc-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {username: <secret 2>, password: <secret 1>}
      - IPAddressPool metallb-system/shop-api-address-pool:
          apiVersion: metallb.io/v1beta1
          metadata: {labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: cluster-activation}, annotations: {slipway.dev/hub: central}}
          spec: {addresses: [192.0.2.10/32], autoAssign: true, serviceAllocation: {priority: 1, namespaces: [clusters-shop], serviceSelectors: [{matchLabels: {app: kube-apiserver}}]}}
      - L2Advertisement metallb-system/shop-api-adv:
          apiVersion: metallb.io/v1beta1
          metadata: {labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: cluster-activation}, annotations: {slipway.dev/hub: central}}
          spec: {ipAddressPools: [shop-api-address-pool]}
      - BareMetalHost rack-1/r1-u01:
          apiVersion: metal3.io/v1alpha1
          metadata: {annotations: {bmac.agent-install.openshift.io/hostname: r1-u01, slipway.dev/hub: central, velero.io/restore-status: 'true'}, labels: {infraenvs.agent-install.openshift.io: rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {online: true, automatedCleaningMode: disabled, bootMACAddress: '02:00:00:44:00:21', bmc: {address: redfish-virtualmedia://203.0.113.21/redfish/v1/Systems/1, credentialsName: r1-u01-bmc-secret}}
      - BareMetalHost rack-1/r1-u02:
          apiVersion: metal3.io/v1alpha1
          metadata: {annotations: {bmac.agent-install.openshift.io/hostname: r1-u02, bmac.agent-install.openshift.io.agent-label.example.com/pool: shop, slipway.dev/hub: central, velero.io/restore-status: 'true'}, labels: {infraenvs.agent-install.openshift.io: rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, cluster.open-cluster-management.io/backup: cluster-activation}}
          spec: {online: true, automatedCleaningMode: disabled, bootMACAddress: '02:00:00:44:00:22', bmc: {address: redfish-virtualmedia://203.0.113.22/redfish/v1/Systems/1, credentialsName: r1-u02-bmc-secret}}
      - HostedCluster clusters/shop:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster}}
          spec: {platform: {type: Agent, agent: {agentNamespace: rack-1}}, dns: {baseDomain: metal.example.com}, pullSecret: {name: shop-pull-secret}, sshKey: {name: shop-ssh-key}, secretEncryption: {type: aescbc, aescbc: {activeKey: {name: shop-etcd-encryption-key}}}, services: [{service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}, {service: Ignition, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}, {service: OAuthServer, servicePublishingStrategy: {type: Route}}], release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, channel: stable-4.20}
      - ConfigMap slipway-system/record-inventory-rack-1:
          metadata: {uid: uid-19}
          data: {stage: built}
      - NodePool clusters/shop-workers:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {annotations: {slipway.dev/size-from: fleet/shop.yaml, slipway.dev/hub: central}, labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster}}
          spec: {clusterName: shop, release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, replicas: 1, management: {upgradeType: InPlace}, platform: {type: Agent, agent: {agentLabelSelector: {matchLabels: {example.com/pool: shop}, matchExpressions: [{key: slipway.dev/claimed-by, operator: DoesNotExist}, {key: slipway.dev/reserved, operator: DoesNotExist}]}}}}
      - ManagedCluster shop:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: shop, slipway.dev/owner-kind: cluster}, annotations: {import.open-cluster-management.io/klusterlet-deploy-mode: Hosted, import.open-cluster-management.io/hosting-cluster-name: local-cluster, open-cluster-management/created-via: hypershift, slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - ConfigMap slipway-system/record-cluster-shop:
          metadata: {uid: uid-18}
          data: {stage: built}
      - KlusterletAddonConfig shop/shop:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - ManifestWork shop/slipway-guest:
          apiVersion: work.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: cluster-activation}, annotations: {slipway.dev/hub: central}}
          spec: {deleteOption: {propagationPolicy: Orphan}, workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-guest-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [''], resources: [namespaces, services], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [operators.coreos.com], resources: [operatorgroups, subscriptions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [metallb.io], resources: [metallbs, ipaddresspools, l2advertisements], verbs: [get, list, watch, create, update, patch]}]}, {apiVersion: v1, kind: Namespace, metadata: {name: metallb-system}}, {apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {name: metallb-operator, namespace: metallb-system}}, {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: metallb-operator-sub, namespace: metallb-system}, spec: {name: metallb-operator, channel: stable, source: redhat-operators, sourceNamespace: openshift-marketplace}}, {apiVersion: metallb.io/v1beta1, kind: MetalLB, metadata: {name: metallb, namespace: metallb-system}}, {apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: ingress-address-pool, namespace: metallb-system}, spec: {addresses: [198.51.100.10/32], autoAssign: false}}, {apiVersion: metallb.io/v1beta1, kind: L2Advertisement, metadata: {name: ingress-adv, namespace: metallb-system}, spec: {ipAddressPools: [ingress-address-pool]}}, {apiVersion: v1, kind: Service, metadata: {name: metallb-ingress, namespace: openshift-ingress, annotations: {metallb.universe.tf/address-pool: ingress-address-pool, metallb.io/address-pool: ingress-address-pool}}, spec: {type: LoadBalancer, selector: {ingresscontroller.operator.openshift.io/deployment-ingresscontroller: default}, ports: [{name: http, protocol: TCP, port: 80, targetPort: 80}, {name: https, protocol: TCP, port: 443, targetPort: 443}]}}]}, manifestConfigs: [{resourceIdentifier: {resource: namespaces, name: metallb-system}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-guest}}}, {resourceIdentifier: {group: operators.coreos.com, resource: operatorgroups, namespace: metallb-system, name: metallb-operator}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-guest}}}, {resourceIdentifier: {group: operators.coreos.com, resource: subscriptions, namespace: metallb-system, name: metallb-operator-sub}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-guest}}}, {resourceIdentifier: {group: metallb.io, resource: metallbs, namespace: metallb-system, name: metallb}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-guest}}}, {resourceIdentifier: {group: metallb.io, resource: ipaddresspools, namespace: metallb-system, name: ingress-address-pool}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-guest}}}, {resourceIdentifier: {group: metallb.io, resource: l2advertisements, namespace: metallb-system, name: ingress-adv}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-guest}}}, {resourceIdentifier: {resource: services, namespace: openshift-ingress, name: metallb-ingress}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-guest}}}]}
      - Agent rack-1/cfe2a3e9-1fbf-4819-8709-ce5950ac616c:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/touched-by-inventory: rack-1}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{}},"spec":{"role":0}}'}, uid: uid-54}
          spec: {role: ''}
      - Agent rack-1/2acc6361-fe2e-40e9-8e23-152b36945f75:
          apiVersion: agent-install.openshift.io/v1beta1
          metadata: {labels: {example.com/pool: shop, slipway.dev/touched-by-inventory: rack-1}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"example.com/pool":0}},"spec":{"role":0}}'}, uid: uid-53}
          spec: {role: ''}
    operators:
      Namespace slipway-system:
        metadata:
          uid: uid-31
          labels: {kubernetes.io/metadata.name: slipway-system}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      ConfigMap slipway-system/hub:
        metadata:
          uid: uid-17
      ConfigMap slipway-system/record-inventory-rack-1:
        metadata:
          labels: {slipway.dev/owner: null}
      Namespace rack-1:
        metadata:
          uid: uid-29
          labels: {kubernetes.io/metadata.name: rack-1}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret rack-1/rack-1-discovery-pull-secret:
        metadata:
          labels: {agent-install.openshift.io/watch: 'true'}
          uid: uid-40
      ConfigMap slipway-system/record-cluster-shop:
        metadata:
          labels: {slipway.dev/owner: null}
      NMStateConfig rack-1/r1-u01:
        metadata:
          generation: 1
          uid: uid-25
      Namespace clusters:
        metadata:
          uid: uid-27
          labels: {kubernetes.io/metadata.name: clusters}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret clusters/shop-pull-secret:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/shop: 'true'}
          uid: uid-36
      NMStateConfig rack-1/r1-u02:
        metadata:
          generation: 1
          uid: uid-26
      Secret clusters/shop-ssh-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/shop: 'true'}
          uid: uid-37
      Secret clusters/shop-etcd-encryption-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/shop: 'true'}
          uid: uid-35
      InfraEnv rack-1/rack-1:
        metadata:
          annotations: {infraenv.agent-install.openshift.io/enable-ironic-agent: 'true'}
          finalizers: [infraenv.agent-install.openshift.io/ai-deprovision]
          generation: 1
          uid: uid-22
        spec:
          cpuArchitecture: x86_64
          ipxeScriptType: DiscoveryImageAlways
        status:
          agentLabelSelector: {matchLabels: {infraenvs.agent-install.openshift.io: rack-1}}
          conditions: {ImageCreated: 'True InfraEnvAvailable: InfraEnv is available: Image has been created'}
          createdTime: '2026-01-01T00:00:00Z'
          isoDownloadURL: <text 2>
      Secret rack-1/r1-u01-bmc-secret:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-38
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: r1-u01, uid: uid-15}]
          finalizers: [baremetalhost.metal3.io/secret]
      Role rack-1/capi-provider-role: null
      Secret rack-1/r1-u02-bmc-secret:
        metadata:
          labels: {environment.metal3.io: baremetal}
          uid: uid-39
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, kind: BareMetalHost, name: r1-u02, uid: uid-16}]
          finalizers: [baremetalhost.metal3.io/secret]
      IPAddressPool metallb-system/shop-api-address-pool:
        metadata:
          generation: 1
          uid: uid-21
      L2Advertisement metallb-system/shop-api-adv:
        metadata:
          generation: 1
          uid: uid-23
      BareMetalHost rack-1/r1-u01:
        metadata:
          finalizers: [bmac.agent-install.openshift.io/deprovision, baremetalhost.metal3.io]
          generation: 3
          uid: uid-15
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
          provisioning: {ID: 115232b8-9ab5-43cd-b46a-9fc78f847f98, bootMode: UEFI, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioning}
          provisioningFailCount: 0
      BareMetalHost rack-1/r1-u02:
        metadata:
          annotations: {baremetalhost.metal3.io/detached: assisted-service-controller, baremetalhost.metal3.io/paused: assisted-service-controller, bmac.agent-install.openshift.io/ignition-config-overrides: <text 8>}
          finalizers: [bmac.agent-install.openshift.io/deprovision, baremetalhost.metal3.io]
          generation: 3
          uid: uid-16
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
          provisioning: {ID: 932d786a-1a8a-40a6-8ed3-535df4db4c70, bootMode: UEFI, customDeploy: {method: start_assisted_install}, image: {url: ''}, rootDeviceHints: {deviceName: /dev/sda}, state: provisioned}
          provisioningFailCount: 0
      HostedCluster clusters/shop:
        metadata:
          annotations: {hypershift.openshift.io/HasBeenAvailable: 'true'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 2
          uid: uid-20
        spec:
          autoscaling: {scaling: ScaleUpAndScaleDown}
          capabilities: {}
          clusterID: 69742d8a-5641-4941-8af8-0cdd2bd0fbda
          controllerAvailabilityPolicy: HighlyAvailable
          etcd: {managed: {storage: {persistentVolume: {size: 8Gi}, type: PersistentVolume}}, managementType: Managed}
          fips: false
          infraID: shop-bsjrt
          infrastructureAvailabilityPolicy: SingleReplica
          issuerURL: https://kubernetes.default.svc
          networking: {clusterNetwork: [{cidr: 10.132.0.0/14}], networkType: OVNKubernetes, serviceNetwork: [{cidr: 172.31.0.0/16}]}
          olmCatalogPlacement: management
        status:
          conditions: {ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @2: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @2: ', ClusterVersionAvailable: 'True FromClusterVersion @2: ', ClusterVersionSucceeding: 'True FromClusterVersion @2: ', ClusterVersionProgressing: 'False FromClusterVersion @2: ', Degraded: 'False AsExpected @2: The hosted cluster is not degraded', EtcdAvailable: 'Unknown StatusUnknown @2: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @2: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @2: ', ExternalDNSReachable: 'Unknown StatusUnknown @2: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @2: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @2: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @2: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @2: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @2: Condition not found in the HCP', Available: 'True AsExpected @2: The hosted control plane is available', ValidConfiguration: 'True AsExpected @2: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @2: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @2: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @2: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @2: Release image is valid', Progressing: 'False AsExpected @2: HostedCluster is at expected version', PlatformCredentialsFound: 'True AsExpected @2: Required platform credentials are found', ReconciliationSucceeded: 'True ReconciliatonSucceeded @2: Reconciliation completed successfully'}
          controlPlaneEndpoint: {host: 192.0.2.10, port: 6443}
          ignitionEndpoint: route.apps.hub.example.com
          kubeadminPassword: {name: shop-kubeadmin-password}
          kubeconfig: {name: shop-admin-kubeconfig}
          payloadArch: Multi
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}], observedGeneration: 1}
      NodePool clusters/shop-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 788c5a3a, hypershift.openshift.io/nodePoolCurrentConfigVersion: 5bb7b8be, hypershift.openshift.io/nodePoolPlatformMachineTemplate: shop-workers-1006644d}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: shop, uid: uid-20}]
          uid: uid-32
        spec:
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
          arch: amd64
        status:
          conditions: {ValidArchPlatform: 'True AsExpected @1: ', UpdateManagementEnabled: 'True AsExpected @1: ', AllMachinesReady: 'True AsExpected @1: All is well', AllNodesHealthy: 'True AsExpected @1: All is well', ValidPlatformConfig: 'True AsExpected @1: All is well', AutoscalingEnabled: 'False AsExpected @1: ', ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', UpdatingConfig: 'False AsExpected @1: ', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @1: ', ValidMachineConfig: 'True AsExpected @1: ', UpdatingVersion: 'False AsExpected @1: ', ValidTuningConfig: 'True AsExpected @1: ', UpdatingPlatformMachineTemplate: 'False AsExpected @1: ', AutorepairEnabled: 'False AsExpected @1: ', Ready: 'True Machines @1: AsExpected'}
          replicas: 1
          version: 4.20.8
      ManagedCluster shop:
        metadata:
          labels: {cloud: Other, vendor: OpenShift, cluster.open-cluster-management.io/clusterset: default, clusterID: 8d9001d3-2c6a-4703-8d95-921a77115050, name: shop, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-24
        status:
          clusterClaims: [{name: id.openshift.io, value: 8d9001d3-2c6a-4703-8d95-921a77115050}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.shop.metal.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      KlusterletAddonConfig shop/shop:
        metadata:
          generation: 1
          uid: uid-51
      ManifestWork shop/slipway-guest:
        metadata:
          finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]
          generation: 1
          uid: uid-52
        status:
          conditions: {Applied: 'True AppliedManifestWorkComplete @1: Apply manifest work complete', Available: 'True ResourcesAvailable @1: All resources are available'}
          resourceStatus: {manifests: [{conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: rbac.authorization.k8s.io, kind: ClusterRole, name: slipway-guest-work-agent, namespace: '', ordinal: 0, resource: clusterroles, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: '', kind: Namespace, name: metallb-system, namespace: '', ordinal: 1, resource: namespaces, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: operators.coreos.com, kind: OperatorGroup, name: metallb-operator, namespace: metallb-system, ordinal: 2, resource: operatorgroups, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: operators.coreos.com, kind: Subscription, name: metallb-operator-sub, namespace: metallb-system, ordinal: 3, resource: subscriptions, version: v1alpha1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: metallb.io, kind: MetalLB, name: metallb, namespace: metallb-system, ordinal: 4, resource: metallbs, version: v1beta1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: metallb.io, kind: IPAddressPool, name: ingress-address-pool, namespace: metallb-system, ordinal: 5, resource: ipaddresspools, version: v1beta1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: metallb.io, kind: L2Advertisement, name: ingress-adv, namespace: metallb-system, ordinal: 6, resource: l2advertisements, version: v1beta1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: '', kind: Service, name: metallb-ingress, namespace: openshift-ingress, ordinal: 7, resource: services, version: v1}}]}
      Agent rack-1/cfe2a3e9-1fbf-4819-8709-ce5950ac616c:
        metadata:
          labels: {agent-install.openshift.io/bmh: r1-u01, agent-install.openshift.io/clusterdeployment-namespace: '', infraenvs.agent-install.openshift.io: rack-1, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/inventory: <text 6>, agent.agent-install.openshift.io/role: auto-assign, agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 10>, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 2
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: rack-1, uid: uid-22}]
        spec:
          approved: true
          hostname: r1-u01
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-44-00-21, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.21/24], ipV6Addresses: [], macAddress: '02:00:00:44:00:21', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: cfe2a3e9}}
          kind: Host
          role: auto-assign
      Agent rack-1/2acc6361-fe2e-40e9-8e23-152b36945f75:
        metadata:
          labels: {agent-install.openshift.io/bmh: r1-u02, agent-install.openshift.io/clusterdeployment-namespace: clusters-shop, agentMachineRef: shop-workers-0, infraenvs.agent-install.openshift.io: rack-1, inventory.agent-install.openshift.io/cpu-architecture: x86_64, inventory.agent-install.openshift.io/cpu-virtenabled: 'false', inventory.agent-install.openshift.io/host-isvirtual: 'false', inventory.agent-install.openshift.io/host-manufacturer: Played, inventory.agent-install.openshift.io/host-productname: Server, inventory.agent-install.openshift.io/storage-hasnonrotationaldisk: 'true'}
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/inventory: <text 4>, agent.agent-install.openshift.io/role: worker, agent.agent-install.openshift.io/state: added-to-existing-cluster, agent.agent-install.openshift.io/validations-info: <text 12>, agentMachineRefNamespace: clusters-shop, inventory.agent-install.openshift.io/version: '0.1'}
          finalizers: [agent.agent-install.openshift.io/ai-deprovision]
          generation: 4
          ownerReferences: [{apiVersion: agent-install.openshift.io/v1beta1, kind: InfraEnv, name: rack-1, uid: uid-22}]
        spec:
          approved: true
          clusterDeploymentName: {name: shop, namespace: clusters-shop}
          hostname: r1-u02
          ignitionConfigOverrides: <text 8>
          ignitionEndpointHTTPHeaders: {NodePool: clusters/shop-workers, TargetConfigVersionHash: 5bb7b8be}
          ignitionEndpointTokenReference: {name: agent-user-data-shop-workers-5bb7b8be, namespace: clusters-shop}
          machineConfigPool: ignition
        status:
          conditions: {SpecSynced: 'True SyncOK: The Spec has been successfully applied', Connected: 'True AgentIsConnected: The agent''s connection to the installation service is unimpaired', RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Validated: 'True ValidationsPassing: The agent''s validations are passing', Installed: 'True InstallationCompleted: The installation has completed: Done', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          csrStatus: {approvedCSRs: [{approvedAt: '2026-01-01T00:00:00Z', name: played-8prrl, type: client}, {approvedAt: '2026-01-01T00:00:00Z', name: played-mff27, type: serving}], lastApprovalAttempt: '2026-01-01T00:00:00Z'}
          debugInfo: {state: added-to-existing-cluster, stateInfo: Done}
          installation_disk_id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0
          inventory: {boot: {currentBootMode: uefi}, cpu: {architecture: x86_64, count: 32}, disks: [{byPath: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, driveType: SSD, id: /dev/disk/by-path/pci-0000:01:00.0-scsi-0:0:0:0, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: sda, path: /dev/sda, sizeBytes: 480000000000}, {byPath: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, driveType: SSD, id: /dev/disk/by-path/pci-0000:02:00.0-nvme-1, installationEligibility: {eligible: true, notEligibleReasons: []}, ioPerf: {}, name: nvme0n1, path: /dev/nvme0n1, sizeBytes: 960000000000}], hostname: 02-00-00-44-00-22, interfaces: [{flags: [up], hasCarrier: true, ipV4Addresses: [198.51.100.22/24], ipV6Addresses: [], macAddress: '02:00:00:44:00:22', mtu: 1500, name: eno1}], memory: {physicalBytes: 137438953472, usableBytes: 137438953472}, systemVendor: {manufacturer: Played, productName: Server, serialNumber: 2acc6361}}
          kind: AddToExistingClusterHost
          progress: {currentStage: Done, installationPercentage: 100, progressStages: [Starting installation, Installing, Writing image to disk, Waiting for control plane, Rebooting, Waiting for ignition, Configuring, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
          role: worker
      AgentClusterInstall clusters-shop/shop:
        apiVersion: extensions.hive.openshift.io/v1beta1
        metadata:
          finalizers: [agentclusterinstall.agent-install.openshift.io/ai-deprovision]
          generation: 1
          ownerReferences: [{apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: shop, uid: uid-44}]
          uid: uid-42
        spec:
          clusterDeploymentRef: {name: shop}
          ignitionEndpoint: {caCertificateReference: {name: ignition-server-ca-cert, namespace: clusters-shop}, url: https://route.apps.hub.example.com}
          networking: {userManagedNetworking: true}
          provisionRequirements: {controlPlaneAgents: 3}
        status:
          conditions: {SpecSynced: 'True SyncOK: SyncOK', RequirementsMet: 'True ClusterAlreadyInstalling: The cluster requirements are met', Validated: 'True ValidationsPassing: The cluster''s validations are passing', Completed: 'True InstallationCompleted: The installation has completed: cluster is adding hosts to existing OCP cluster', Failed: 'False InstallationNotFailed: The installation has not failed', Stopped: 'True InstallationCompleted: The installation has stopped because it completed successfully', LastInstallationPreparationFailed: "False Cluster\_preparation\_has\_never\_been\_performed\_for\_this\_cluster: "}
          debugInfo: {state: adding-hosts, stateInfo: cluster is adding hosts to existing OCP cluster}
          platformType: None
          progress: {totalPercentage: 0}
          userManagedNetworking: true
      ClusterDeployment clusters-shop/shop:
        apiVersion: hive.openshift.io/v1
        metadata:
          finalizers: [clusterdeployments.agent-install.openshift.io/ai-deprovision]
          generation: 1
          labels: {agentClusterRef: shop}
          ownerReferences: [{apiVersion: capi-provider.agent-install.openshift.io/v1beta1, kind: AgentCluster, name: shop, uid: uid-43}]
          uid: uid-44
        spec:
          baseDomain: metal.example.com
          clusterInstallRef: {group: extensions.hive.openshift.io, kind: AgentClusterInstall, name: shop, version: v1beta1}
          clusterMetadata: {adminKubeconfigSecretRef: {name: admin-kubeconfig}, adminPasswordSecretRef: {name: kubeadmin-password}, clusterID: b5f43db1-6afa-41ad-beaa-d6cacccb2ed5, infraID: b5f43db1-6afa-41ad-beaa-d6cacccb2ed5}
          clusterName: shop
          controlPlaneConfig: {servingCertificates: {}}
          installed: true
          platform: {agentBareMetal: {agentSelector: {}}}
          pullSecretRef: {name: pull-secret}
      ConfigMap shop/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-45
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: shop, uid: uid-24}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      Machine clusters-shop/shop-workers-0:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {cluster.x-k8s.io/cloned-from-name: shop-workers-1006644d, hypershift.openshift.io/nodePool: clusters/shop-workers, hypershift.openshift.io/nodePoolTaints: 'null', pre-terminate.delete.hook.machine.cluster.x-k8s.io/agentmachine: ''}
          finalizers: [machine.cluster.x-k8s.io]
          generation: 1
          labels: {cluster.x-k8s.io/cluster-name: shop-bsjrt, shop-bsjrt-shop-shop-workers: shop-bsjrt-shop-shop-workers}
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: shop-workers, uid: uid-46}]
          uid: uid-47
        spec:
          bootstrap: {dataSecretName: user-data-shop-workers-5bb7b8be}
          clusterName: shop-bsjrt
          infrastructureRef: {apiVersion: capi-provider.agent-install.openshift.io/v1beta1, kind: AgentMachine, name: shop-workers-0, namespace: clusters-shop}
          version: 4.20.8
        status:
          conditions: {Ready: 'True AsExpected: AsExpected', InfrastructureReady: 'True AsExpected: AsExpected', NodeHealthy: 'True AsExpected: AsExpected'}
          nodeRef: {apiVersion: v1, kind: Node, name: r1-u02}
      MachineSet clusters-shop/shop-workers:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: '0', cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: '0', hypershift.openshift.io/nodePool: clusters/shop-workers, hypershift.openshift.io/nodePoolCurrentConfigVersion: 5bb7b8be, hypershift.openshift.io/nodePoolMaxUnavailable: '1', hypershift.openshift.io/nodePoolTargetConfigVersion: 5bb7b8be, played.example.com/core-config: f36b7850}
          generation: 1
          labels: {cluster.x-k8s.io/cluster-name: shop-bsjrt}
          uid: uid-46
        spec:
          clusterName: shop-bsjrt
          replicas: 1
          selector: {matchLabels: {shop-bsjrt-shop-shop-workers: shop-bsjrt-shop-shop-workers}}
          template: {metadata: {annotations: {hypershift.openshift.io/nodePool: clusters/shop-workers, hypershift.openshift.io/nodePoolTaints: 'null'}, labels: {cluster.x-k8s.io/cluster-name: shop-bsjrt, shop-bsjrt-shop-shop-workers: shop-bsjrt-shop-shop-workers}}, spec: {bootstrap: {dataSecretName: user-data-shop-workers-5bb7b8be}, clusterName: shop-bsjrt, infrastructureRef: {apiVersion: capi-provider.agent-install.openshift.io/v1beta1, kind: AgentMachineTemplate, name: shop-workers-1006644d, namespace: clusters-shop}, version: 4.20.8}}
        status:
          availableReplicas: 1
          conditions: {Ready: 'True Machines: AsExpected'}
          observedGeneration: 1
          readyReplicas: 1
          replicas: 1
      ManagedClusterInfo shop/shop:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-48
        status:
          cloudVendor: Other
          clusterID: 8d9001d3-2c6a-4703-8d95-921a77115050
          consoleURL: https://console-openshift-console.apps.shop.metal.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Namespace clusters-shop:
        apiVersion: v1
        metadata:
          uid: uid-28
          labels: {hypershift.openshift.io/hosted-control-plane: 'true', hypershift.openshift.io/monitoring: 'true', kubernetes.io/metadata.name: clusters-shop, pod-security.kubernetes.io/audit: privileged, pod-security.kubernetes.io/enforce: privileged, pod-security.kubernetes.io/warn: privileged, security.openshift.io/scc.podSecurityLabelSync: 'false'}
          annotations: {hypershift.openshift.io/default-security-context-uid: '1001'}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace shop:
        apiVersion: v1
        metadata:
          uid: uid-30
          labels: {cluster.open-cluster-management.io/managedCluster: shop, kubernetes.io/metadata.name: shop}
          annotations: {stand-in.slipway.dev/had-cluster: 702924a9-466b-4c8f-947e-b949480f5fea}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Node r1-u02:
        apiVersion: v1
        metadata:
          uid: uid-55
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
          labels: {cluster.open-cluster-management.io/backup: cluster-activation, infraenvs.agent-install.openshift.io: rack-1, slipway.dev/owner: rack-1, slipway.dev/owner-kind: inventory, velero.io/exclude-from-backup: 'true'}
          ownerReferences: [{apiVersion: metal3.io/v1alpha1, blockOwnerDeletion: true, controller: true, kind: BareMetalHost, name: r1-u01, uid: uid-15}]
          uid: uid-33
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
          uid: uid-34
        spec:
          acceptFormats: [iso, initrd]
          architecture: x86_64
        status:
          architecture: x86_64
          conditions: {Ready: 'True InfraEnvAvailable @1: InfraEnv is available: Image has been created', Error: 'False InfraEnvAvailable @1: InfraEnv is available: Image has been created'}
          format: iso
          imageUrl: <text 2>
      Secret clusters/shop-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-49
          labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster}
          annotations: {hypershift.openshift.io/cluster: clusters/shop}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: shop, uid: uid-20}]
        data:
          kubeconfig: <secret 6>
        type: Opaque
      Secret clusters/shop-kubeadmin-password:
        apiVersion: v1
        metadata:
          uid: uid-50
          annotations: {hypershift.openshift.io/cluster: clusters/shop}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: shop, uid: uid-20}]
        data:
          password: <secret 7>
        type: Opaque
      Service clusters-shop/kube-apiserver:
        apiVersion: v1
        metadata:
          uid: uid-41
          labels: {app: kube-apiserver}
          annotations: {stand-in.slipway.dev/cluster: shop}
        spec:
          ports: [{protocol: TCP, port: 6443, targetPort: 6443}]
          clusterIP: 172.30.154.85
          clusterIPs: [172.30.154.85]
          type: LoadBalancer
          sessionAffinity: None
          externalTrafficPolicy: Cluster
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          allocateLoadBalancerNodePorts: false
          internalTrafficPolicy: Cluster
        status:
          loadBalancer: {ingress: [{ip: 192.0.2.10, ipMode: VIP}]}
    shown:
      shop: ready
      rack-1: ready
  - name: the other host gets the label, and the pool grows
    edit:
      fleet/shop.yaml: |
        # A hosted control plane whose workers are servers of the inventory rack-1.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        valueFiles: [platforms/hosted.yaml]
        install:
          releaseRepository: 127.0.0.1:5443/played/release
          platform: Agent
          baseDomain: metal.example.com
          agentNamespace: rack-1
          apiVIPs: [192.0.2.10]
          ingressVIPs: [198.51.100.10]
          nodePools:
            workers:
              replicas: 2
              platform:
                agent:
                  agentLabelSelector:
                    matchLabels: { example.com/pool: shop }
      inventory/rack-1/r1-u01.yaml: |
        bmc: redfish-virtualmedia://203.0.113.21/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:21"
        address: 198.51.100.21
        labels: { example.com/pool: shop }
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-shop:
          data: {commit: 7bd91573fd5ca58faa067dfad8c323d3f95567a3, time: '1798704279', authorship: 35eb617ca939, digest: fe70f02f5a2e8488, earlierDigests: a5224be2795c8362, fingerprints: 42cae47074ac4d6f b799eb0a0cd87fe7 ea6fede143c4f74f}
      - ConfigMap slipway-system/record-inventory-rack-1:
          data: {commit: 7bd91573fd5ca58faa067dfad8c323d3f95567a3, time: '1798704279', authorship: 35eb617ca939, digest: 592cfce2e721ec8a, earlierDigests: 14c4f6f23390c865}
      - NodePool clusters/shop-workers:
          spec: {replicas: 2}
      - BareMetalHost rack-1/r1-u01:
          metadata: {annotations: {bmac.agent-install.openshift.io.agent-label.example.com/pool: shop}}
      - Agent rack-1/cfe2a3e9-1fbf-4819-8709-ce5950ac616c:
          metadata: {labels: {example.com/pool: shop}, annotations: {slipway.dev/touched-by-inventory: '{"metadata":{"labels":{"example.com/pool":0}},"spec":{"role":0}}'}}
    operators:
      BareMetalHost rack-1/r1-u01:
        metadata:
          annotations: {baremetalhost.metal3.io/detached: assisted-service-controller, baremetalhost.metal3.io/paused: assisted-service-controller, bmac.agent-install.openshift.io/ignition-config-overrides: <text 8>}
        status:
          conditions: {Ready: 'False Detached @3: ', Progressing: 'False Detached @3: ', Provisioned: 'True Provisioned @3: '}
          operationalStatus: detached
          poweredOn: true
          provisioning: {state: provisioned, customDeploy: {method: start_assisted_install}}
      NodePool clusters/shop-workers:
        metadata:
          generation: 2
        status:
          conditions: {ValidArchPlatform: 'True AsExpected @2: ', UpdateManagementEnabled: 'True AsExpected @2: ', AllMachinesReady: 'True AsExpected @2: All is well', AllNodesHealthy: 'True AsExpected @2: All is well', ValidPlatformConfig: 'True AsExpected @2: All is well', AutoscalingEnabled: 'False AsExpected @2: ', ValidReleaseImage: 'True AsExpected @2: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ReconciliationActive: 'True ReconciliationActive @2: Reconciliation active on resource', SupportedVersionSkew: 'True AsExpected @2: Release image version is valid', UpdatingConfig: 'False AsExpected @2: ', ValidGeneratedPayload: 'True AsExpected @2: Payload generated successfully', ValidMachineConfig: 'True AsExpected @2: ', UpdatingVersion: 'False AsExpected @2: ', ValidTuningConfig: 'True AsExpected @2: ', UpdatingPlatformMachineTemplate: 'False AsExpected @2: ', AutorepairEnabled: 'False AsExpected @2: ', Ready: 'True Machines @2: AsExpected,AsExpected'}
          replicas: 2
      Agent rack-1/cfe2a3e9-1fbf-4819-8709-ce5950ac616c:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: clusters-shop, agentMachineRef: shop-workers-1}
          annotations: {agent.agent-install.openshift.io/current-stage: Done, agent.agent-install.openshift.io/role: worker, agent.agent-install.openshift.io/state: added-to-existing-cluster, agent.agent-install.openshift.io/validations-info: <text 14>, agentMachineRefNamespace: clusters-shop}
          generation: 4
        spec:
          clusterDeploymentName: {name: shop, namespace: clusters-shop}
          ignitionConfigOverrides: <text 8>
          ignitionEndpointHTTPHeaders: {NodePool: clusters/shop-workers, TargetConfigVersionHash: 5bb7b8be}
          ignitionEndpointTokenReference: {name: agent-user-data-shop-workers-5bb7b8be, namespace: clusters-shop}
          machineConfigPool: ignition
        status:
          conditions: {RequirementsMet: 'True AgentInstallationStopped: The agent installation stopped', Installed: 'True InstallationCompleted: The installation has completed: Done', Bound: 'True Bound: The agent is bound to a cluster deployment'}
          debugInfo: {state: added-to-existing-cluster, stateInfo: Done}
          kind: AddToExistingClusterHost
          role: worker
          csrStatus: {approvedCSRs: [{approvedAt: '2026-01-01T00:00:00Z', name: played-dnwmr, type: client}, {approvedAt: '2026-01-01T00:00:00Z', name: played-4npsp, type: serving}], lastApprovalAttempt: '2026-01-01T00:00:00Z'}
          progress: {currentStage: Done, installationPercentage: 100, progressStages: [Starting installation, Installing, Writing image to disk, Waiting for control plane, Rebooting, Waiting for ignition, Configuring, Joined, Done], stageStartTime: '2026-01-01T00:00:00Z', stageUpdateTime: '2026-01-01T00:00:00Z'}
      MachineSet clusters-shop/shop-workers:
        metadata:
          generation: 2
        spec:
          replicas: 2
        status:
          availableReplicas: 2
          conditions: {Ready: 'True Machines: AsExpected,AsExpected'}
          observedGeneration: 2
          readyReplicas: 2
          replicas: 2
      Machine clusters-shop/shop-workers-1:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {cluster.x-k8s.io/cloned-from-name: shop-workers-1006644d, hypershift.openshift.io/nodePool: clusters/shop-workers, hypershift.openshift.io/nodePoolTaints: 'null', pre-terminate.delete.hook.machine.cluster.x-k8s.io/agentmachine: ''}
          finalizers: [machine.cluster.x-k8s.io]
          generation: 1
          labels: {cluster.x-k8s.io/cluster-name: shop-bsjrt, shop-bsjrt-shop-shop-workers: shop-bsjrt-shop-shop-workers}
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: shop-workers, uid: uid-46}]
          uid: uid-56
        spec:
          bootstrap: {dataSecretName: user-data-shop-workers-5bb7b8be}
          clusterName: shop-bsjrt
          infrastructureRef: {apiVersion: capi-provider.agent-install.openshift.io/v1beta1, kind: AgentMachine, name: shop-workers-1, namespace: clusters-shop}
          version: 4.20.8
        status:
          conditions: {Ready: 'True AsExpected: AsExpected', InfrastructureReady: 'True AsExpected: AsExpected', NodeHealthy: 'True AsExpected: AsExpected'}
          nodeRef: {apiVersion: v1, kind: Node, name: r1-u01}
      Node r1-u01:
        apiVersion: v1
        metadata:
          uid: uid-57
        spec:
          taints: [{key: node.kubernetes.io/not-ready, effect: NoSchedule}]
        status:
          conditions: {Ready: 'True : '}
          addresses: [{type: InternalIP, address: 198.51.100.21}]
          daemonEndpoints: {kubeletEndpoint: {Port: 0}}
          nodeInfo: {machineID: '', systemUUID: '', bootID: '', kernelVersion: '', osImage: '', containerRuntimeVersion: '', kubeletVersion: '', kubeProxyVersion: '', operatingSystem: '', architecture: ''}
    shown:
      shop: ready
      rack-1: ready
  - name: a host that the pool holds is not retired
    edit:
      inventory/rack-1/r1-u01.yaml: |
        state: absent
    harm: none
    command: apply
    slipway: []
    operators: {}
    shown:
      shop: ready
      rack-1: 'pending: host r1-u01 is not retired while cluster shop has it; release it there first, or use "slipway hosts replace"'
  - name: the pool shrinks, and a host is free again
    edit:
      fleet/shop.yaml: |
        # A hosted control plane whose workers are servers of the inventory rack-1.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        valueFiles: [platforms/hosted.yaml]
        install:
          releaseRepository: 127.0.0.1:5443/played/release
          platform: Agent
          baseDomain: metal.example.com
          agentNamespace: rack-1
          apiVIPs: [192.0.2.10]
          ingressVIPs: [198.51.100.10]
          nodePools:
            workers:
              replicas: 1
              platform:
                agent:
                  agentLabelSelector:
                    matchLabels: { example.com/pool: shop }
      inventory/rack-1/r1-u01.yaml: |
        bmc: redfish-virtualmedia://203.0.113.21/redfish/v1/Systems/1
        bootMac: "02:00:00:44:00:21"
        address: 198.51.100.21
        labels: { example.com/pool: shop }
    harm: removes-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-shop:
          data: {commit: cd5fd0e5e12955bb5a4c8571d3f6b10c6eac8d21, time: '1798704308', authorship: 0a4008503e20, digest: a5224be2795c8362, earlierDigests: fe70f02f5a2e8488, fingerprints: 42cae47074ac4d6f 73da1d33686d2fa0 44c1f645a93359cb}
      - NodePool clusters/shop-workers:
          spec: {replicas: 1}
    operators:
      BareMetalHost rack-1/r1-u02:
        metadata:
          annotations: {baremetalhost.metal3.io/detached: null, baremetalhost.metal3.io/paused: null}
          generation: 5
        status:
          conditions: {Ready: 'False NotProvisioned @5: ', AvailableForProvisioning: 'False NotAvailable @5: ', Manageable: 'True Manageable @5: ', Progressing: 'True Provisioning @5: ', Provisioned: 'False NotProvisioned @5: '}
          operationalStatus: OK
          provisioning: {ID: 3cd5d25b-5adb-42a6-91d2-bfcfc0a56fab, customDeploy: null, state: provisioning}
      NodePool clusters/shop-workers:
        metadata:
          generation: 3
        status:
          conditions: {ValidArchPlatform: 'True AsExpected @3: ', UpdateManagementEnabled: 'True AsExpected @3: ', AllMachinesReady: 'True AsExpected @3: All is well', AllNodesHealthy: 'True AsExpected @3: All is well', ValidPlatformConfig: 'True AsExpected @3: All is well', AutoscalingEnabled: 'False AsExpected @3: ', ValidReleaseImage: 'True AsExpected @3: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ReconciliationActive: 'True ReconciliationActive @3: Reconciliation active on resource', SupportedVersionSkew: 'True AsExpected @3: Release image version is valid', UpdatingConfig: 'False AsExpected @3: ', ValidGeneratedPayload: 'True AsExpected @3: Payload generated successfully', ValidMachineConfig: 'True AsExpected @3: ', UpdatingVersion: 'False AsExpected @3: ', ValidTuningConfig: 'True AsExpected @3: ', UpdatingPlatformMachineTemplate: 'False AsExpected @3: ', AutorepairEnabled: 'False AsExpected @3: ', Ready: 'True Machines @3: AsExpected'}
          replicas: 1
      Agent rack-1/2acc6361-fe2e-40e9-8e23-152b36945f75:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: '', agentMachineRef: null}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/role: auto-assign, agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 15>, agentMachineRefNamespace: null}
          generation: 5
        spec:
          clusterDeploymentName: null
          ignitionEndpointHTTPHeaders: null
          ignitionEndpointTokenReference: null
          machineConfigPool: null
        status:
          conditions: {RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          csrStatus: {approvedCSRs: null, lastApprovalAttempt: null}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          kind: Host
          progress: {currentStage: null, installationPercentage: null, progressStages: null, stageStartTime: null, stageUpdateTime: null}
          role: auto-assign
      Machine clusters-shop/shop-workers-0: null
      MachineSet clusters-shop/shop-workers:
        metadata:
          generation: 3
        spec:
          replicas: 1
        status:
          availableReplicas: 1
          conditions: {Ready: 'True Machines: AsExpected'}
          observedGeneration: 3
          readyReplicas: 1
          replicas: 1
      Node r1-u02: null
    shown:
      shop: ready
      rack-1: ready
  - name: the cluster is destroyed
    edit:
      fleet/shop.yaml: |
        # A hosted control plane whose workers are servers of the inventory rack-1.
        revision: main
        hub: central
        version: 4.20.8
        channel: stable-4.20
        valueFiles: [platforms/hosted.yaml]
        install:
          releaseRepository: 127.0.0.1:5443/played/release
          platform: Agent
          baseDomain: metal.example.com
          agentNamespace: rack-1
          apiVIPs: [192.0.2.10]
          ingressVIPs: [198.51.100.10]
          nodePools:
            workers:
              replicas: 1
              platform:
                agent:
                  agentLabelSelector:
                    matchLabels: { example.com/pool: shop }
        state: absent
    command: apply --destroy shop
    slipway:
      - ConfigMap slipway-system/record-cluster-shop:
          data: {stage: destroyed, commit: 66942246eca67cd6cf6191f55ce56f2893364262, time: '1798704329', authorship: e736033145ba, digest: 7b7fa1a8d6b90075, earlierDigests: a5224be2795c8362 fe70f02f5a2e8488, fingerprints: 42cae47074ac4d6f ad5638fc5cb48cea 67e9b6bd5a4cedd2}
      - ManagedCluster shop: delete
      - HostedCluster clusters/shop: delete
      - L2Advertisement metallb-system/shop-api-adv: delete
      - IPAddressPool metallb-system/shop-api-address-pool: delete
      - Secret clusters/shop-etcd-encryption-key: delete
      - Secret clusters/shop-pull-secret: delete
      - Secret clusters/shop-ssh-key: delete
    operators:
      Secret clusters/shop-pull-secret: null
      Secret clusters/shop-ssh-key: null
      Secret clusters/shop-etcd-encryption-key: null
      IPAddressPool metallb-system/shop-api-address-pool: null
      L2Advertisement metallb-system/shop-api-adv: null
      BareMetalHost rack-1/r1-u01:
        metadata:
          annotations: {baremetalhost.metal3.io/detached: null, baremetalhost.metal3.io/paused: null}
          generation: 5
        status:
          conditions: {Ready: 'False NotProvisioned @5: ', AvailableForProvisioning: 'False NotAvailable @5: ', Manageable: 'True Manageable @5: ', Progressing: 'True Provisioning @5: ', Provisioned: 'False NotProvisioned @5: '}
          operationalStatus: OK
          provisioning: {ID: c64bb305-fb8c-4a64-a55f-553e9ee9400c, state: provisioning, customDeploy: null}
      HostedCluster clusters/shop: null
      NodePool clusters/shop-workers: null
      ManagedCluster shop: null
      KlusterletAddonConfig shop/shop: null
      ManifestWork shop/slipway-guest: null
      Agent rack-1/cfe2a3e9-1fbf-4819-8709-ce5950ac616c:
        metadata:
          labels: {agent-install.openshift.io/clusterdeployment-namespace: '', agentMachineRef: null}
          annotations: {agent.agent-install.openshift.io/current-stage: '', agent.agent-install.openshift.io/role: auto-assign, agent.agent-install.openshift.io/state: known-unbound, agent.agent-install.openshift.io/validations-info: <text 10>, agentMachineRefNamespace: null}
          generation: 5
        spec:
          clusterDeploymentName: null
          ignitionEndpointHTTPHeaders: null
          ignitionEndpointTokenReference: null
          machineConfigPool: null
        status:
          conditions: {RequirementsMet: 'True AgentIsReady: The agent is ready to begin the installation', Installed: 'False InstallationNotStarted: The installation has not yet started', Bound: 'False Unbound: The agent is not bound to any cluster deployment'}
          debugInfo: {state: known-unbound, stateInfo: Host is ready to be bound to a cluster}
          kind: Host
          role: auto-assign
          csrStatus: {approvedCSRs: null, lastApprovalAttempt: null}
          progress: {currentStage: null, installationPercentage: null, progressStages: null, stageStartTime: null, stageUpdateTime: null}
      AgentClusterInstall clusters-shop/shop: null
      ClusterDeployment clusters-shop/shop: null
      ConfigMap shop/stand-in-guest: null
      MachineSet clusters-shop/shop-workers: null
      ManagedClusterInfo shop/shop: null
      Namespace clusters-shop: null
      Namespace shop: null
      Secret clusters/shop-admin-kubeconfig: null
      Secret clusters/shop-kubeadmin-password: null
      Service clusters-shop/kube-apiserver: null
      Machine clusters-shop/shop-workers-1: null
    shown:
      shop: gone
      rack-1: ready
