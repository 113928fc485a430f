# Written by "npm run test:operators". Never edit it.
upstream:
  hypershift: 1600118fcfe1fa81bdf0a82f899a7c0e778c04f8
hub:
  Agent rack-1/21647b6e-7fd3-49fb-80cd-a9fe15e88799:
    apiVersion: agent-install.openshift.io/v1beta1
    metadata:
      annotations:
        stand-in.slipway.dev/hostname: shop-workers-3
      generation: 1
      labels:
        example.com/pool: shop
      uid: uid-1
    spec:
      approved: true
      role: ''
  Agent rack-1/4f9f2e46-3f85-4af6-8c00-21aaa664ee44:
    apiVersion: agent-install.openshift.io/v1beta1
    metadata:
      annotations:
        stand-in.slipway.dev/hostname: shop-workers-0
      generation: 1
      labels:
        example.com/pool: shop
      uid: uid-2
    spec:
      approved: true
      role: ''
  Agent rack-1/668d4838-379e-44ad-849d-95e5b0679acc:
    apiVersion: agent-install.openshift.io/v1beta1
    metadata:
      annotations:
        stand-in.slipway.dev/hostname: shop-workers-2
      generation: 1
      labels:
        example.com/pool: shop
      uid: uid-3
    spec:
      approved: true
      role: ''
  Agent rack-1/d3d7450c-2bf4-4349-8af1-d2c1004741df:
    apiVersion: agent-install.openshift.io/v1beta1
    metadata:
      annotations:
        stand-in.slipway.dev/hostname: shop-workers-1
      generation: 1
      labels:
        example.com/pool: shop
      uid: uid-4
    spec:
      approved: true
      role: ''
  ConfigMap local-cluster/stand-in-guest:
    apiVersion: v1
    metadata:
      uid: uid-5
      ownerReferences:
        - apiVersion: cluster.open-cluster-management.io/v1
          kind: ManagedCluster
          name: local-cluster
          uid: uid-6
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
      uid: uid-6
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
      uid: uid-7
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
      uid: uid-8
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
      uid: uid-9
      labels:
        kubernetes.io/metadata.name: default
      annotations:
        stand-in.slipway.dev/sandbox: 5c14620f-811a-4094-88d0-c3781d5b8dcd
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace hypershift:
    apiVersion: v1
    metadata:
      uid: uid-10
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
      uid: uid-11
      labels:
        cluster.open-cluster-management.io/managedCluster: local-cluster
        kubernetes.io/metadata.name: local-cluster
      annotations:
        stand-in.slipway.dev/had-cluster: bd9eb523-c374-4c95-87d1-6f2ee20a514c
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace metallb-system:
    apiVersion: v1
    metadata:
      uid: uid-12
      labels:
        kubernetes.io/metadata.name: metallb-system
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace pstack:
    apiVersion: v1
    metadata:
      uid: uid-13
      labels:
        kubernetes.io/metadata.name: pstack
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Namespace rack-1:
    apiVersion: v1
    metadata:
      uid: uid-14
      labels:
        kubernetes.io/metadata.name: rack-1
    spec:
      finalizers:
        - kubernetes
    status:
      phase: Active
  Secret credentials/hosted:
    apiVersion: v1
    metadata:
      uid: uid-15
      labels:
        cluster.open-cluster-management.io/backup: slipway
    data:
      pullSecret: <secret 1>
      ssh-publickey: <secret 2>
    type: Opaque
steps:
  - name: build
    edit:
      fleet/hubs/central.yaml: |
        revision: main
      fleet/dev.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          nodePools:
            general:
              replicas: 2
            batch:
              autoScaling:
                min: 1
                max: 4
      fleet/byo.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: None
          baseDomain: lab.example.com
          nodePools:
            workers: {}
      fleet/shop.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: Agent
          baseDomain: metal.example.com
          agentNamespace: rack-1
          apiVIPs:
            - "192.0.2.10"
          ingressVIPs:
            - "198.51.100.10"
          nodePools:
            workers:
              replicas: 1
              platform:
                agent:
                  agentLabelSelector:
                    matchLabels:
                      example.com/pool: shop
    command: apply
    slipway:
      - Namespace slipway-system:
          apiVersion: v1
          metadata: {}
      - ConfigMap slipway-system/hub:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway}}
          data: {name: central}
      - ConfigMap slipway-system/record-cluster-byo:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: byo}}
          data: {stage: building, repository: '', folder: fa4a112dfdb8, firstCommit: 02fba4ee2acf8dd7ae68d0c0bd12d9fe8bd7ade1, commit: 84ebacd3248b4d545b690ded872f1ae0cc809f8c, time: '1798703717', authorship: 40744b016f13, sideBranch: '', uncommitted: '', digest: 7063a2a090a9933e, earlierDigests: '', edits: '', fingerprints: 4c550a04c90b28be 6d09e56613ef87f1, servers: '', spentComments: ''}
      - ConfigMap slipway-system/record-cluster-shop:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: shop}}
          data: {stage: building, repository: '', folder: fa4a112dfdb8, firstCommit: 02fba4ee2acf8dd7ae68d0c0bd12d9fe8bd7ade1, commit: 84ebacd3248b4d545b690ded872f1ae0cc809f8c, time: '1798703717', authorship: 40744b016f13, sideBranch: '', uncommitted: '', digest: 62beced79ac9ace5, earlierDigests: '', edits: '', fingerprints: 42cae47074ac4d6f 58d8a514c0dc8244 195396c4d6e19e54, servers: '', spentComments: ''}
      - ConfigMap slipway-system/record-cluster-dev:
          apiVersion: v1
          metadata: {labels: {slipway.dev/record: cluster, cluster.open-cluster-management.io/backup: slipway, slipway.dev/owner: dev}}
          data: {stage: building, repository: '', folder: fa4a112dfdb8, firstCommit: 02fba4ee2acf8dd7ae68d0c0bd12d9fe8bd7ade1, commit: 84ebacd3248b4d545b690ded872f1ae0cc809f8c, time: '1798703717', authorship: 40744b016f13, sideBranch: '', uncommitted: '', digest: 57e4e42a35986b6b, earlierDigests: '', edits: '', fingerprints: a2ea4c712ce8ce26 53bcb5bd094e652c, servers: '', spentComments: ''}
      - Namespace clusters:
          apiVersion: v1
          metadata: {}
      - Secret clusters/shop-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - Secret clusters/dev-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: dev, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - Secret clusters/byo-pull-secret:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: byo, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: kubernetes.io/dockerconfigjson
          data: {.dockerconfigjson: <secret 1>}
      - Secret clusters/shop-ssh-key:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {id_rsa.pub: <secret 2>}
      - Secret clusters/byo-ssh-key:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: byo, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {id_rsa.pub: <secret 2>}
      - Secret clusters/dev-ssh-key:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: dev, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {id_rsa.pub: <secret 2>}
      - Secret clusters/shop-etcd-encryption-key:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {key: <secret 5>}
      - Secret clusters/byo-etcd-encryption-key:
          apiVersion: v1
          metadata: {labels: {slipway.dev/owner: byo, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: slipway}, annotations: {slipway.dev/hub: central}}
          type: Opaque
          data: {key: <secret 3>}
      - Role rack-1/capi-provider-role:
          apiVersion: rbac.authorization.k8s.io/v1
          metadata: {}
          rules: [{apiGroups: [agent-install.openshift.io], resources: [agents], verbs: ['*']}]
      - HostedCluster clusters/dev:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: dev, slipway.dev/owner-kind: cluster}}
          spec: {platform: {type: KubeVirt, kubevirt: {baseDomainPassthrough: true}}, pullSecret: {name: dev-pull-secret}, sshKey: {name: dev-ssh-key}, services: [{service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}, {service: Ignition, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}, {service: OAuthServer, servicePublishingStrategy: {type: Route}}], release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, channel: stable-4.20}
      - HostedCluster clusters/byo:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: byo, slipway.dev/owner-kind: cluster}}
          spec: {platform: {type: None}, dns: {baseDomain: lab.example.com}, pullSecret: {name: byo-pull-secret}, sshKey: {name: byo-ssh-key}, secretEncryption: {type: aescbc, aescbc: {activeKey: {name: byo-etcd-encryption-key}}}, services: [{service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}, {service: Ignition, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}, {service: OAuthServer, servicePublishingStrategy: {type: Route}}], release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, channel: stable-4.20}
      - IPAddressPool metallb-system/shop-api-address-pool:
          apiVersion: metallb.io/v1beta1
          metadata: {labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: cluster-activation}, annotations: {slipway.dev/hub: central}}
          spec: {addresses: [192.0.2.10/32], autoAssign: true, serviceAllocation: {priority: 1, namespaces: [clusters-shop], serviceSelectors: [{matchLabels: {app: kube-apiserver}}]}}
      - NodePool clusters/dev-batch:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: dev, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterName: dev, release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, autoScaling: {min: 1, max: 4}, management: {upgradeType: Replace}, platform: {type: KubeVirt, kubevirt: {}}}
      - NodePool clusters/byo-workers:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: byo, slipway.dev/owner-kind: cluster}}
          spec: {clusterName: byo, release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, management: {upgradeType: InPlace}, platform: {type: None}}
      - L2Advertisement metallb-system/shop-api-adv:
          apiVersion: metallb.io/v1beta1
          metadata: {labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: cluster-activation}, annotations: {slipway.dev/hub: central}}
          spec: {ipAddressPools: [shop-api-address-pool]}
      - NodePool clusters/dev-general:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: dev, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterName: dev, release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, replicas: 2, management: {upgradeType: Replace}, platform: {type: KubeVirt, kubevirt: {}}}
      - ManagedCluster byo:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: byo, slipway.dev/owner-kind: cluster}, annotations: {import.open-cluster-management.io/klusterlet-deploy-mode: Hosted, import.open-cluster-management.io/hosting-cluster-name: local-cluster, open-cluster-management/created-via: hypershift, slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - HostedCluster clusters/shop:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {annotations: {slipway.dev/hub: central}, labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster}}
          spec: {platform: {type: Agent, agent: {agentNamespace: rack-1}}, dns: {baseDomain: metal.example.com}, pullSecret: {name: shop-pull-secret}, sshKey: {name: shop-ssh-key}, secretEncryption: {type: aescbc, aescbc: {activeKey: {name: shop-etcd-encryption-key}}}, services: [{service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}, {service: Ignition, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}, {service: OAuthServer, servicePublishingStrategy: {type: Route}}], release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, channel: stable-4.20}
      - ManagedCluster dev:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: dev, slipway.dev/owner-kind: cluster}, annotations: {import.open-cluster-management.io/klusterlet-deploy-mode: Hosted, import.open-cluster-management.io/hosting-cluster-name: local-cluster, open-cluster-management/created-via: hypershift, slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - ConfigMap slipway-system/record-cluster-byo:
          metadata: {uid: uid-17}
          data: {stage: built}
      - ConfigMap slipway-system/record-cluster-dev:
          metadata: {uid: uid-18}
          data: {stage: built}
      - NodePool clusters/shop-workers:
          apiVersion: hypershift.openshift.io/v1beta1
          metadata: {labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {clusterName: shop, release: {image: 127.0.0.1:5443/played/release:4.20.8-multi}, replicas: 1, management: {upgradeType: InPlace}, platform: {type: Agent, agent: {agentLabelSelector: {matchLabels: {example.com/pool: shop}}}}}
      - ManagedCluster shop:
          apiVersion: cluster.open-cluster-management.io/v1
          metadata: {labels: {cloud: auto-detect, vendor: auto-detect, slipway.dev/owner: shop, slipway.dev/owner-kind: cluster}, annotations: {import.open-cluster-management.io/klusterlet-deploy-mode: Hosted, import.open-cluster-management.io/hosting-cluster-name: local-cluster, open-cluster-management/created-via: hypershift, slipway.dev/hub: central}}
          spec: {hubAcceptsClient: true}
      - ConfigMap slipway-system/record-cluster-shop:
          metadata: {uid: uid-19}
          data: {stage: built}
      - KlusterletAddonConfig dev/dev:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: dev, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - KlusterletAddonConfig byo/byo:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: byo, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - Secret clusters/dev-etcd-encryption-key:
          apiVersion: v1
          metadata: {labels: {cluster.open-cluster-management.io/backup: slipway, slipway.dev/touched-by-cluster: dev}, annotations: {slipway.dev/touched-by-cluster: '{"metadata":{"labels":{"cluster.open-cluster-management.io/backup":0}}}'}, uid: uid-40}
          data: {}
      - KlusterletAddonConfig shop/shop:
          apiVersion: agent.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster}, annotations: {slipway.dev/hub: central}}
          spec: {applicationManager: {enabled: true}, certPolicyController: {enabled: true}, policyController: {enabled: true}, searchCollector: {enabled: true}}
      - ManifestWork shop/slipway-guest:
          apiVersion: work.open-cluster-management.io/v1
          metadata: {labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster, cluster.open-cluster-management.io/backup: cluster-activation}, annotations: {slipway.dev/hub: central}}
          spec: {deleteOption: {propagationPolicy: Orphan}, workload: {manifests: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: slipway-guest-work-agent, labels: {open-cluster-management.io/aggregate-to-work: 'true'}}, rules: [{apiGroups: [''], resources: [namespaces, services], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [operators.coreos.com], resources: [operatorgroups, subscriptions], verbs: [get, list, watch, create, update, patch]}, {apiGroups: [metallb.io], resources: [metallbs, ipaddresspools, l2advertisements], verbs: [get, list, watch, create, update, patch]}]}, {apiVersion: v1, kind: Namespace, metadata: {name: metallb-system}}, {apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {name: metallb-operator, namespace: metallb-system}}, {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: metallb-operator-sub, namespace: metallb-system}, spec: {name: metallb-operator, channel: stable, source: redhat-operators, sourceNamespace: openshift-marketplace}}, {apiVersion: metallb.io/v1beta1, kind: MetalLB, metadata: {name: metallb, namespace: metallb-system}}, {apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: ingress-address-pool, namespace: metallb-system}, spec: {addresses: [198.51.100.10/32], autoAssign: false}}, {apiVersion: metallb.io/v1beta1, kind: L2Advertisement, metadata: {name: ingress-adv, namespace: metallb-system}, spec: {ipAddressPools: [ingress-address-pool]}}, {apiVersion: v1, kind: Service, metadata: {name: metallb-ingress, namespace: openshift-ingress, annotations: {metallb.universe.tf/address-pool: ingress-address-pool, metallb.io/address-pool: ingress-address-pool}}, spec: {type: LoadBalancer, selector: {ingresscontroller.operator.openshift.io/deployment-ingresscontroller: default}, ports: [{name: http, protocol: TCP, port: 80, targetPort: 80}, {name: https, protocol: TCP, port: 443, targetPort: 443}]}}]}, manifestConfigs: [{resourceIdentifier: {resource: namespaces, name: metallb-system}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-guest}}}, {resourceIdentifier: {group: operators.coreos.com, resource: operatorgroups, namespace: metallb-system, name: metallb-operator}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-guest}}}, {resourceIdentifier: {group: operators.coreos.com, resource: subscriptions, namespace: metallb-system, name: metallb-operator-sub}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-guest}}}, {resourceIdentifier: {group: metallb.io, resource: metallbs, namespace: metallb-system, name: metallb}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-guest}}}, {resourceIdentifier: {group: metallb.io, resource: ipaddresspools, namespace: metallb-system, name: ingress-address-pool}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-guest}}}, {resourceIdentifier: {group: metallb.io, resource: l2advertisements, namespace: metallb-system, name: ingress-adv}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-guest}}}, {resourceIdentifier: {resource: services, namespace: openshift-ingress, name: metallb-ingress}, updateStrategy: {type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-slipway-guest}}}]}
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
          uid: uid-16
      ConfigMap slipway-system/record-cluster-byo:
        metadata:
          labels: {slipway.dev/owner: null}
      ConfigMap slipway-system/record-cluster-shop:
        metadata:
          labels: {slipway.dev/owner: null}
      ConfigMap slipway-system/record-cluster-dev:
        metadata:
          labels: {slipway.dev/owner: null}
      Namespace clusters:
        metadata:
          uid: uid-29
          labels: {kubernetes.io/metadata.name: clusters}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret clusters/shop-pull-secret:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/shop: 'true'}
          uid: uid-44
      Secret clusters/dev-pull-secret:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/dev: 'true'}
          uid: uid-41
      Secret clusters/byo-pull-secret:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/byo: 'true'}
          uid: uid-38
      Secret clusters/shop-ssh-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/shop: 'true'}
          uid: uid-45
      Secret clusters/byo-ssh-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/byo: 'true'}
          uid: uid-39
      Secret clusters/dev-ssh-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/dev: 'true'}
          uid: uid-42
      Secret clusters/shop-etcd-encryption-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/shop: 'true'}
          uid: uid-43
      Secret clusters/byo-etcd-encryption-key:
        metadata:
          annotations: {referenced-resource.hypershift.openshift.io/byo: 'true'}
          uid: uid-37
      Role rack-1/capi-provider-role: null
      HostedCluster clusters/dev:
        metadata:
          annotations: {hypershift.openshift.io/HasBeenAvailable: 'true', hypershift.openshift.io/management-platform: BareMetal}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 3
          uid: uid-21
        spec:
          platform: {kubevirt: {generateID: s9c79bdtsx}}
          autoscaling: {scaling: ScaleUpAndScaleDown}
          capabilities: {}
          clusterID: 904a5407-38a2-47e8-8bff-f35f69d8f26e
          controllerAvailabilityPolicy: HighlyAvailable
          dns: {baseDomain: apps.hub.example.com}
          etcd: {managed: {storage: {persistentVolume: {size: 8Gi}, type: PersistentVolume}}, managementType: Managed}
          fips: false
          infraID: dev-hp447
          infrastructureAvailabilityPolicy: SingleReplica
          issuerURL: https://kubernetes.default.svc
          networking: {clusterNetwork: [{cidr: 10.132.0.0/14}], networkType: OVNKubernetes, serviceNetwork: [{cidr: 172.31.0.0/16}]}
          olmCatalogPlacement: management
          secretEncryption: {aescbc: {activeKey: {name: dev-etcd-encryption-key}}, type: aescbc}
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @3: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @3: ', ClusterVersionProgressing: 'False FromClusterVersion @3: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @3: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @3: ', ClusterVersionAvailable: 'True FromClusterVersion @3: ', Degraded: 'False AsExpected @3: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @3: All is well', EtcdAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @3: ', ExternalDNSReachable: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @3: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', Available: 'True AsExpected @3: The hosted control plane is available', ValidConfiguration: 'True AsExpected @3: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @3: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @3: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @3: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @3: Release image is valid', Progressing: 'False AsExpected @3: HostedCluster is at expected version', PlatformCredentialsFound: 'True AsExpected @3: Required platform credentials are found'}
          controlPlaneEndpoint: {host: 198.18.212.209, port: 6443}
          ignitionEndpoint: route.apps.hub.example.com
          kubeadminPassword: {name: dev-kubeadmin-password}
          kubeconfig: {name: dev-admin-kubeconfig}
          payloadArch: Multi
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}], observedGeneration: 1}
      HostedCluster clusters/byo:
        metadata:
          annotations: {hypershift.openshift.io/HasBeenAvailable: 'true'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 2
          uid: uid-20
        spec:
          autoscaling: {scaling: ScaleUpAndScaleDown}
          capabilities: {}
          clusterID: e869bfd1-576b-40fa-a545-fddc7581be3d
          controllerAvailabilityPolicy: HighlyAvailable
          etcd: {managed: {storage: {persistentVolume: {size: 8Gi}, type: PersistentVolume}}, managementType: Managed}
          fips: false
          infraID: byo-8kqqq
          infrastructureAvailabilityPolicy: SingleReplica
          issuerURL: https://kubernetes.default.svc
          networking: {clusterNetwork: [{cidr: 10.132.0.0/14}], networkType: OVNKubernetes, serviceNetwork: [{cidr: 172.31.0.0/16}]}
          olmCatalogPlacement: management
        status:
          conditions: {ClusterVersionUpgradeable: 'True FromClusterVersion @2: ', ClusterVersionAvailable: 'True FromClusterVersion @2: ', ClusterVersionSucceeding: 'True FromClusterVersion @2: ', ClusterVersionProgressing: 'False FromClusterVersion @2: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @2: Condition not found in the CVO.', Degraded: 'False AsExpected @2: The hosted cluster is not degraded', EtcdAvailable: 'Unknown StatusUnknown @2: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @2: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @2: ', ExternalDNSReachable: 'Unknown StatusUnknown @2: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @2: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @2: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @2: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @2: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @2: Condition not found in the HCP', Available: 'True AsExpected @2: The hosted control plane is available', ValidConfiguration: 'True AsExpected @2: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @2: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @2: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @2: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @2: Release image is valid', Progressing: 'False AsExpected @2: HostedCluster is at expected version', PlatformCredentialsFound: 'True AsExpected @2: Required platform credentials are found', ReconciliationSucceeded: 'True ReconciliatonSucceeded @2: Reconciliation completed successfully'}
          controlPlaneEndpoint: {host: 198.18.231.163, port: 6443}
          ignitionEndpoint: route.apps.hub.example.com
          kubeadminPassword: {name: byo-kubeadmin-password}
          kubeconfig: {name: byo-admin-kubeconfig}
          payloadArch: Multi
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}], observedGeneration: 1}
      IPAddressPool metallb-system/shop-api-address-pool:
        metadata:
          generation: 1
          uid: uid-23
      NodePool clusters/dev-batch:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 7ce832de, hypershift.openshift.io/nodePoolCurrentConfigVersion: f769be2a, hypershift.openshift.io/nodePoolPlatformMachineTemplate: dev-batch-fab08df9, hypershift.openshift.io/nodepool-supports-kubevirt-topology-spread-constraints: 'true'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: dev, uid: uid-21}]
          uid: uid-34
        spec:
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
          platform: {kubevirt: {attachDefaultNetwork: true, compute: {cores: 2, memory: 8Gi, qosClass: Burstable}, networkInterfaceMultiqueue: Enable, rootVolume: {persistent: {size: 32Gi}, type: Persistent}}}
          arch: amd64
        status:
          conditions: {ValidArchPlatform: 'True AsExpected @1: ', AutoscalingEnabled: 'True AsExpected @1: Maximum nodes: 4, Minimum nodes: 1', UpdateManagementEnabled: 'True AsExpected @1: ', ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ValidPlatformConfig: 'True AsExpected @1: All is well', SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', AllMachinesReady: 'True AsExpected @1: All is well', AllNodesHealthy: 'True AsExpected @1: All is well', ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', UpdatingVersion: 'False AsExpected @1: ', ValidMachineConfig: 'True AsExpected @1: ', UpdatingConfig: 'False AsExpected @1: ', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @1: ', ValidPlatformImage: 'True AsExpected @1: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @1: ', UpdatingPlatformMachineTemplate: 'False AsExpected @1: ', AutorepairEnabled: 'False AsExpected @1: ', Ready: 'True AsExpected @1: AsExpected'}
          replicas: 1
          version: 4.20.8
      NodePool clusters/byo-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: de816a97, hypershift.openshift.io/nodePoolCurrentConfigVersion: '87463991'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: byo, uid: uid-20}]
          uid: uid-33
        spec:
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
          arch: amd64
        status:
          conditions: {ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', ValidPlatformConfig: 'True AsExpected @1: All is well', AutoscalingEnabled: 'False AsExpected @1: ', ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', AllMachinesReady: 'False NotFound @1: No Machines are created', AllNodesHealthy: 'False NotFound @1: No Machines are created', UpdateManagementEnabled: 'True AsExpected @1: ', ValidArchPlatform: 'True AsExpected @1: ', UpdatingConfig: 'False AsExpected @1: ', UpdatingVersion: 'False AsExpected @1: ', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @1: ', ValidMachineConfig: 'True AsExpected @1: ', ValidTuningConfig: 'True AsExpected @1: '}
          version: 4.20.8
      L2Advertisement metallb-system/shop-api-adv:
        metadata:
          generation: 1
          uid: uid-24
      NodePool clusters/dev-general:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 7ce832de, hypershift.openshift.io/nodePoolCurrentConfigVersion: f769be2a, hypershift.openshift.io/nodePoolPlatformMachineTemplate: dev-general-857fb386, hypershift.openshift.io/nodepool-supports-kubevirt-topology-spread-constraints: 'true'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: dev, uid: uid-21}]
          uid: uid-35
        spec:
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
          platform: {kubevirt: {attachDefaultNetwork: true, compute: {cores: 2, memory: 8Gi, qosClass: Burstable}, networkInterfaceMultiqueue: Enable, rootVolume: {persistent: {size: 32Gi}, type: Persistent}}}
          arch: amd64
        status:
          conditions: {SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', AllMachinesReady: 'True AsExpected @1: All is well', AllNodesHealthy: 'True AsExpected @1: All is well', ValidPlatformConfig: 'True AsExpected @1: All is well', AutoscalingEnabled: 'False AsExpected @1: ', UpdateManagementEnabled: 'True AsExpected @1: ', ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', UpdatingVersion: 'False AsExpected @1: ', ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', ValidArchPlatform: 'True AsExpected @1: ', ValidMachineConfig: 'True AsExpected @1: ', UpdatingConfig: 'False AsExpected @1: ', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @1: ', ValidPlatformImage: 'True AsExpected @1: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @1: ', UpdatingPlatformMachineTemplate: 'False AsExpected @1: ', AutorepairEnabled: 'False AsExpected @1: ', Ready: 'True AsExpected @1: AsExpected'}
          replicas: 2
          version: 4.20.8
      ManagedCluster byo:
        metadata:
          labels: {cloud: Other, vendor: OpenShift, cluster.open-cluster-management.io/clusterset: default, clusterID: 05f0d4c8-c7d9-44f5-81c0-58417528b642, name: byo, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-25
        status:
          clusterClaims: [{name: id.openshift.io, value: 05f0d4c8-c7d9-44f5-81c0-58417528b642}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.byo.lab.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      HostedCluster clusters/shop:
        metadata:
          annotations: {hypershift.openshift.io/HasBeenAvailable: 'true'}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 2
          uid: uid-22
        spec:
          autoscaling: {scaling: ScaleUpAndScaleDown}
          capabilities: {}
          clusterID: 18afbf4a-6acd-4456-b58f-03f567edaffb
          controllerAvailabilityPolicy: HighlyAvailable
          etcd: {managed: {storage: {persistentVolume: {size: 8Gi}, type: PersistentVolume}}, managementType: Managed}
          fips: false
          infraID: shop-j47zx
          infrastructureAvailabilityPolicy: SingleReplica
          issuerURL: https://kubernetes.default.svc
          networking: {clusterNetwork: [{cidr: 10.132.0.0/14}], networkType: OVNKubernetes, serviceNetwork: [{cidr: 172.31.0.0/16}]}
          olmCatalogPlacement: management
        status:
          conditions: {ClusterVersionUpgradeable: 'True FromClusterVersion @2: ', ClusterVersionAvailable: 'True FromClusterVersion @2: ', ClusterVersionSucceeding: 'True FromClusterVersion @2: ', ClusterVersionProgressing: 'False FromClusterVersion @2: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @2: Condition not found in the CVO.', Degraded: 'False AsExpected @2: The hosted cluster is not degraded', EtcdAvailable: 'Unknown StatusUnknown @2: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @2: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @2: ', ExternalDNSReachable: 'Unknown StatusUnknown @2: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @2: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @2: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @2: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @2: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @2: Condition not found in the HCP', Available: 'True AsExpected @2: The hosted control plane is available', ValidConfiguration: 'True AsExpected @2: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @2: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @2: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @2: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @2: Release image is valid', Progressing: 'False AsExpected @2: HostedCluster is at expected version', PlatformCredentialsFound: 'True AsExpected @2: Required platform credentials are found', ReconciliationSucceeded: 'True ReconciliatonSucceeded @2: Reconciliation completed successfully'}
          controlPlaneEndpoint: {host: 192.0.2.10, port: 6443}
          ignitionEndpoint: route.apps.hub.example.com
          kubeadminPassword: {name: shop-kubeadmin-password}
          kubeconfig: {name: shop-admin-kubeconfig}
          payloadArch: Multi
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}], observedGeneration: 1}
      ManagedCluster dev:
        metadata:
          labels: {cloud: Other, vendor: OpenShift, cluster.open-cluster-management.io/clusterset: default, clusterID: ef260e9a-a3c6-473a-8f24-0d17a2660480, name: dev, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-26
        status:
          clusterClaims: [{name: id.openshift.io, value: ef260e9a-a3c6-473a-8f24-0d17a2660480}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.dev.apps.hub.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      NodePool clusters/shop-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfig: 2029186d, hypershift.openshift.io/nodePoolCurrentConfigVersion: 2958cb03, hypershift.openshift.io/nodePoolPlatformMachineTemplate: shop-workers-0ffb1543}
          finalizers: [hypershift.openshift.io/finalizer]
          generation: 1
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: shop, uid: uid-22}]
          uid: uid-36
        spec:
          management: {autoRepair: false, replace: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
          arch: amd64
        status:
          conditions: {ValidPlatformConfig: 'True AsExpected @1: All is well', AutoscalingEnabled: 'False AsExpected @1: ', ValidArchPlatform: 'True AsExpected @1: ', SupportedVersionSkew: 'True AsExpected @1: Release image version is valid', AllMachinesReady: 'True AsExpected @1: All is well', AllNodesHealthy: 'True AsExpected @1: All is well', UpdateManagementEnabled: 'True AsExpected @1: ', ValidReleaseImage: 'True AsExpected @1: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ReconciliationActive: 'True ReconciliationActive @1: Reconciliation active on resource', ReachedIgnitionEndpoint: 'True AsExpected @1: ', ValidMachineConfig: 'True AsExpected @1: ', UpdatingConfig: 'False AsExpected @1: ', UpdatingVersion: 'False AsExpected @1: ', ValidGeneratedPayload: 'True AsExpected @1: Payload generated successfully', ValidTuningConfig: 'True AsExpected @1: ', UpdatingPlatformMachineTemplate: 'False AsExpected @1: ', Ready: 'True AsExpected @1: AsExpected', AutorepairEnabled: 'False AsExpected @1: '}
          replicas: 1
          version: 4.20.8
      ManagedCluster shop:
        metadata:
          labels: {cloud: Other, vendor: OpenShift, cluster.open-cluster-management.io/clusterset: default, clusterID: 8d9001d3-2c6a-4703-8d95-921a77115050, name: shop, openshiftVersion: 4.20.8, openshiftVersion-major: '4', openshiftVersion-major-minor: '4.20'}
          finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]
          generation: 1
          uid: uid-27
        status:
          clusterClaims: [{name: id.openshift.io, value: 8d9001d3-2c6a-4703-8d95-921a77115050}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.shop.metal.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.8}]
          conditions: {HubAcceptedManagedCluster: 'True HubClusterAdminAccepted: Accepted by hub cluster admin', ManagedClusterImportSucceeded: 'True ManagedClusterImported: Import succeeded', ManagedClusterJoined: 'True ManagedClusterJoined: Managed cluster joined', ManagedClusterConditionAvailable: 'True ManagedClusterAvailable: Managed cluster is available'}
      KlusterletAddonConfig dev/dev:
        metadata:
          generation: 1
          uid: uid-72
      KlusterletAddonConfig byo/byo:
        metadata:
          generation: 1
          uid: uid-71
      Secret clusters/dev-etcd-encryption-key:
        metadata:
          annotations: {hypershift.openshift.io/cluster: clusters/dev, referenced-resource.hypershift.openshift.io/dev: 'true'}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: dev, uid: uid-21, controller: true, blockOwnerDeletion: true}]
        data:
          key: <secret 4>
        type: Opaque
      KlusterletAddonConfig shop/shop:
        metadata:
          generation: 1
          uid: uid-73
      ManifestWork shop/slipway-guest:
        metadata:
          finalizers: [cluster.open-cluster-management.io/manifest-work-cleanup]
          generation: 1
          uid: uid-74
        status:
          conditions: {Applied: 'True AppliedManifestWorkComplete @1: Apply manifest work complete', Available: 'True ResourcesAvailable @1: All resources are available'}
          resourceStatus: {manifests: [{conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: rbac.authorization.k8s.io, kind: ClusterRole, name: slipway-guest-work-agent, namespace: '', ordinal: 0, resource: clusterroles, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: '', kind: Namespace, name: metallb-system, namespace: '', ordinal: 1, resource: namespaces, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: operators.coreos.com, kind: OperatorGroup, name: metallb-operator, namespace: metallb-system, ordinal: 2, resource: operatorgroups, version: v1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: operators.coreos.com, kind: Subscription, name: metallb-operator-sub, namespace: metallb-system, ordinal: 3, resource: subscriptions, version: v1alpha1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: metallb.io, kind: MetalLB, name: metallb, namespace: metallb-system, ordinal: 4, resource: metallbs, version: v1beta1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: metallb.io, kind: IPAddressPool, name: ingress-address-pool, namespace: metallb-system, ordinal: 5, resource: ipaddresspools, version: v1beta1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: metallb.io, kind: L2Advertisement, name: ingress-adv, namespace: metallb-system, ordinal: 6, resource: l2advertisements, version: v1beta1}}, {conditions: {Applied: 'True AppliedManifestComplete: Apply manifest complete', Available: 'True ResourceAvailable: Resource is available'}, resourceMeta: {group: '', kind: Service, name: metallb-ingress, namespace: openshift-ingress, ordinal: 7, resource: services, version: v1}}]}
      ConfigMap byo/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-52
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: byo, uid: uid-25}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      ConfigMap dev/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-62
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: dev, uid: uid-26}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      ConfigMap shop/stand-in-guest:
        apiVersion: v1
        metadata:
          uid: uid-53
          ownerReferences: [{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, name: shop, uid: uid-27}]
        data:
          state: '{"channel":"stable-4.20","history":[{"completionTime":"2026-01-01T00:00:00Z","image":"registry.example.com/ocp-release:4.20.8-multi","startedTime":"2026-01-01T00:00:00Z","state":"Completed","verified":false,"version":"4.20.8"}]}'
      Machine clusters-dev/dev-batch-0:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePool: clusters/dev-batch, hypershift.openshift.io/nodePoolTaints: 'null'}
          generation: 1
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: dev-batch, uid: uid-66}]
          uid: uid-67
        spec:
          bootstrap: {dataSecretName: user-data-dev-batch-f769be2a}
          clusterName: dev-hp447
          infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: dev-batch-fab08df9, namespace: clusters-dev}
          version: 4.20.8
        status:
          conditions: {Ready: 'True AsExpected: Up', InfrastructureReady: 'True AsExpected: Up'}
      Machine clusters-dev/dev-general-0:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePool: clusters/dev-general, hypershift.openshift.io/nodePoolTaints: 'null'}
          generation: 1
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: dev-general, uid: uid-68}]
          uid: uid-69
        spec:
          bootstrap: {dataSecretName: user-data-dev-general-f769be2a}
          clusterName: dev-hp447
          infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: dev-general-857fb386, namespace: clusters-dev}
          version: 4.20.8
        status:
          conditions: {Ready: 'True AsExpected: Up', InfrastructureReady: 'True AsExpected: Up'}
      Machine clusters-dev/dev-general-1:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePool: clusters/dev-general, hypershift.openshift.io/nodePoolTaints: 'null'}
          generation: 1
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: dev-general, uid: uid-68}]
          uid: uid-70
        spec:
          bootstrap: {dataSecretName: user-data-dev-general-f769be2a}
          clusterName: dev-hp447
          infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: dev-general-857fb386, namespace: clusters-dev}
          version: 4.20.8
        status:
          conditions: {Ready: 'True AsExpected: Up', InfrastructureReady: 'True AsExpected: Up'}
      Machine clusters-shop/shop-workers-0:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePool: clusters/shop-workers}
          generation: 1
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: shop-workers, uid: uid-63}]
          uid: uid-64
        spec:
          bootstrap: {dataSecretName: user-data-shop-workers-2958cb03}
          clusterName: shop-j47zx
          infrastructureRef: {apiVersion: capi-provider.agent-install.openshift.io/v1beta1, kind: AgentMachineTemplate, name: shop-workers-0ffb1543, namespace: clusters-shop}
          version: 4.20.8
        status:
          conditions: {Ready: 'True AsExpected: Up', InfrastructureReady: 'True AsExpected: Up'}
      MachineDeployment clusters-dev/dev-batch:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: '4', cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: '1', hypershift.openshift.io/nodePool: clusters/dev-batch, played.example.com/core-config: b4f3d6df}
          generation: 1
          uid: uid-66
        spec:
          clusterName: dev-hp447
          minReadySeconds: 0
          replicas: 1
          strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, type: RollingUpdate}
          template: {spec: {bootstrap: {dataSecretName: user-data-dev-batch-f769be2a}, clusterName: dev-hp447, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: dev-batch-fab08df9, namespace: clusters-dev}, version: 4.20.8}}
      MachineDeployment clusters-dev/dev-general:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: '0', cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: '0', hypershift.openshift.io/nodePool: clusters/dev-general, played.example.com/core-config: b4f3d6df}
          generation: 1
          uid: uid-68
        spec:
          clusterName: dev-hp447
          minReadySeconds: 0
          replicas: 2
          strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, type: RollingUpdate}
          template: {spec: {bootstrap: {dataSecretName: user-data-dev-general-f769be2a}, clusterName: dev-hp447, infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: dev-general-857fb386, namespace: clusters-dev}, version: 4.20.8}}
      MachineSet clusters-shop/shop-workers:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: '0', cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: '0', hypershift.openshift.io/nodePool: clusters/shop-workers, hypershift.openshift.io/nodePoolCurrentConfigVersion: 2958cb03, hypershift.openshift.io/nodePoolMaxUnavailable: '1', hypershift.openshift.io/nodePoolTargetConfigVersion: 2958cb03, played.example.com/core-config: b4f3d6df}
          generation: 1
          uid: uid-63
        spec:
          clusterName: shop-j47zx
          replicas: 1
          template: {spec: {bootstrap: {dataSecretName: user-data-shop-workers-2958cb03}, clusterName: shop-j47zx, infrastructureRef: {apiVersion: capi-provider.agent-install.openshift.io/v1beta1, kind: AgentMachineTemplate, name: shop-workers-0ffb1543, namespace: clusters-shop}, version: 4.20.8}}
      ManagedClusterInfo byo/byo:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-54
        status:
          cloudVendor: Other
          clusterID: 05f0d4c8-c7d9-44f5-81c0-58417528b642
          consoleURL: https://console-openshift-console.apps.byo.lab.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      ManagedClusterInfo dev/dev:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-65
        status:
          cloudVendor: Other
          clusterID: ef260e9a-a3c6-473a-8f24-0d17a2660480
          consoleURL: https://console-openshift-console.apps.dev.apps.hub.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      ManagedClusterInfo shop/shop:
        apiVersion: internal.open-cluster-management.io/v1beta1
        metadata:
          generation: 1
          uid: uid-55
        status:
          cloudVendor: Other
          clusterID: 8d9001d3-2c6a-4703-8d95-921a77115050
          consoleURL: https://console-openshift-console.apps.shop.metal.example.com
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30, 4.20.9], channel: stable-4.20, desired: {image: 127.0.0.1:5443/played/release:4.20.8-multi, version: 4.20.8}, desiredVersion: 4.20.8, version: 4.20.8, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}, {image: registry.example.com/ocp-release:4.20.9-multi, version: 4.20.9}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}]}, type: OCP}
          kubeVendor: OpenShift
      Namespace byo:
        apiVersion: v1
        metadata:
          uid: uid-28
          labels: {cluster.open-cluster-management.io/managedCluster: byo, kubernetes.io/metadata.name: byo}
          annotations: {stand-in.slipway.dev/had-cluster: b253ce17-bccd-46c2-9786-ae81f5e503aa}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace clusters-byo:
        apiVersion: v1
        metadata:
          uid: uid-46
          labels: {hypershift.openshift.io/hosted-control-plane: 'true', hypershift.openshift.io/monitoring: 'true', kubernetes.io/metadata.name: clusters-byo, pod-security.kubernetes.io/audit: privileged, pod-security.kubernetes.io/enforce: privileged, pod-security.kubernetes.io/warn: privileged, security.openshift.io/scc.podSecurityLabelSync: 'false'}
          annotations: {hypershift.openshift.io/default-security-context-uid: '1003'}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace clusters-dev:
        apiVersion: v1
        metadata:
          uid: uid-47
          labels: {hypershift.openshift.io/hosted-control-plane: 'true', hypershift.openshift.io/monitoring: 'true', kubernetes.io/metadata.name: clusters-dev, pod-security.kubernetes.io/audit: privileged, pod-security.kubernetes.io/enforce: privileged, pod-security.kubernetes.io/warn: privileged, security.openshift.io/scc.podSecurityLabelSync: 'false'}
          annotations: {hypershift.openshift.io/default-security-context-uid: '1001'}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace clusters-shop:
        apiVersion: v1
        metadata:
          uid: uid-48
          labels: {hypershift.openshift.io/hosted-control-plane: 'true', hypershift.openshift.io/monitoring: 'true', kubernetes.io/metadata.name: clusters-shop, pod-security.kubernetes.io/audit: privileged, pod-security.kubernetes.io/enforce: privileged, pod-security.kubernetes.io/warn: privileged, security.openshift.io/scc.podSecurityLabelSync: 'false'}
          annotations: {hypershift.openshift.io/default-security-context-uid: '1002'}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace dev:
        apiVersion: v1
        metadata:
          uid: uid-30
          labels: {cluster.open-cluster-management.io/managedCluster: dev, kubernetes.io/metadata.name: dev}
          annotations: {stand-in.slipway.dev/had-cluster: 0dd095e0-e30f-4d6c-9a99-861c5cde7dbc}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Namespace shop:
        apiVersion: v1
        metadata:
          uid: uid-31
          labels: {cluster.open-cluster-management.io/managedCluster: shop, kubernetes.io/metadata.name: shop}
          annotations: {stand-in.slipway.dev/had-cluster: ea0dd29c-4a44-40a4-b8bf-5f6cff23ef9c}
        spec:
          finalizers: [kubernetes]
        status:
          phase: Active
      Secret clusters/byo-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-56
          labels: {slipway.dev/owner: byo, slipway.dev/owner-kind: cluster}
          annotations: {hypershift.openshift.io/cluster: clusters/byo}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: byo, uid: uid-20}]
        data:
          kubeconfig: <secret 6>
        type: Opaque
      Secret clusters/byo-kubeadmin-password:
        apiVersion: v1
        metadata:
          uid: uid-57
          annotations: {hypershift.openshift.io/cluster: clusters/byo}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: byo, uid: uid-20}]
        data:
          password: <secret 7>
        type: Opaque
      Secret clusters/dev-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-58
          labels: {slipway.dev/owner: dev, slipway.dev/owner-kind: cluster}
          annotations: {hypershift.openshift.io/cluster: clusters/dev}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: dev, uid: uid-21}]
        data:
          kubeconfig: <secret 6>
        type: Opaque
      Secret clusters/dev-kubeadmin-password:
        apiVersion: v1
        metadata:
          uid: uid-59
          annotations: {hypershift.openshift.io/cluster: clusters/dev}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: dev, uid: uid-21}]
        data:
          password: <secret 7>
        type: Opaque
      Secret clusters/shop-admin-kubeconfig:
        apiVersion: v1
        metadata:
          uid: uid-60
          labels: {slipway.dev/owner: shop, slipway.dev/owner-kind: cluster}
          annotations: {hypershift.openshift.io/cluster: clusters/shop}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: shop, uid: uid-22}]
        data:
          kubeconfig: <secret 6>
        type: Opaque
      Secret clusters/shop-kubeadmin-password:
        apiVersion: v1
        metadata:
          uid: uid-61
          annotations: {hypershift.openshift.io/cluster: clusters/shop}
          ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, name: shop, uid: uid-22}]
        data:
          password: <secret 7>
        type: Opaque
      Service clusters-byo/kube-apiserver:
        apiVersion: v1
        metadata:
          uid: uid-49
          labels: {app: kube-apiserver}
          annotations: {stand-in.slipway.dev/cluster: byo}
        spec:
          ports: [{protocol: TCP, port: 6443, targetPort: 6443}]
          clusterIP: 172.30.223.155
          clusterIPs: [172.30.223.155]
          type: LoadBalancer
          sessionAffinity: None
          externalTrafficPolicy: Cluster
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          allocateLoadBalancerNodePorts: false
          internalTrafficPolicy: Cluster
        status:
          loadBalancer: {ingress: [{ip: 198.18.231.163, ipMode: VIP}]}
      Service clusters-dev/kube-apiserver:
        apiVersion: v1
        metadata:
          uid: uid-50
          labels: {app: kube-apiserver}
          annotations: {stand-in.slipway.dev/cluster: dev}
        spec:
          ports: [{protocol: TCP, port: 6443, targetPort: 6443}]
          clusterIP: 172.30.48.252
          clusterIPs: [172.30.48.252]
          type: LoadBalancer
          sessionAffinity: None
          externalTrafficPolicy: Cluster
          ipFamilies: [IPv4]
          ipFamilyPolicy: SingleStack
          allocateLoadBalancerNodePorts: false
          internalTrafficPolicy: Cluster
        status:
          loadBalancer: {ingress: [{ip: 198.18.212.209, ipMode: VIP}]}
      Service clusters-shop/kube-apiserver:
        apiVersion: v1
        metadata:
          uid: uid-51
          labels: {app: kube-apiserver}
          annotations: {stand-in.slipway.dev/cluster: shop}
        spec:
          ports: [{protocol: TCP, port: 6443, targetPort: 6443}]
          clusterIP: 172.30.19.89
          clusterIPs: [172.30.19.89]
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
      byo: ready
      dev: ready
      shop: ready
  - name: scale up
    edit:
      fleet/dev.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          nodePools:
            general:
              replicas: 3
            batch:
              autoScaling:
                min: 1
                max: 4
      fleet/shop.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: Agent
          baseDomain: metal.example.com
          agentNamespace: rack-1
          apiVIPs:
            - "192.0.2.10"
          ingressVIPs:
            - "198.51.100.10"
          nodePools:
            workers:
              replicas: 2
              platform:
                agent:
                  agentLabelSelector:
                    matchLabels:
                      example.com/pool: shop
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-shop:
          data: {commit: dbfc6bc04c7b32d1953398e1c63f2356a56e00f1, time: '1798703760', authorship: b5511287c93f, digest: 24989d46e7509d65, earlierDigests: 62beced79ac9ace5, fingerprints: 42cae47074ac4d6f 9c917989b8cc741a 08ccfe36c123cbe2}
      - ConfigMap slipway-system/record-cluster-dev:
          data: {commit: dbfc6bc04c7b32d1953398e1c63f2356a56e00f1, time: '1798703760', authorship: b5511287c93f, digest: 84129068701a2269, earlierDigests: 57e4e42a35986b6b, fingerprints: a2ea4c712ce8ce26 123b6f693d0a979b}
      - NodePool clusters/shop-workers:
          spec: {replicas: 2}
      - NodePool clusters/dev-general:
          spec: {replicas: 3}
    operators:
      NodePool clusters/dev-general:
        metadata:
          generation: 2
        status:
          conditions: {SupportedVersionSkew: 'True AsExpected @2: Release image version is valid', AllMachinesReady: 'True AsExpected @2: All is well', AllNodesHealthy: 'True AsExpected @2: All is well', ValidPlatformConfig: 'True AsExpected @2: All is well', AutoscalingEnabled: 'False AsExpected @2: ', UpdateManagementEnabled: 'True AsExpected @2: ', ValidReleaseImage: 'True AsExpected @2: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', UpdatingVersion: 'False AsExpected @2: ', ReconciliationActive: 'True ReconciliationActive @2: Reconciliation active on resource', ValidArchPlatform: 'True AsExpected @2: ', ValidMachineConfig: 'True AsExpected @2: ', UpdatingConfig: 'False AsExpected @2: ', ValidGeneratedPayload: 'True AsExpected @2: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @2: ', ValidPlatformImage: 'True AsExpected @2: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @2: ', UpdatingPlatformMachineTemplate: 'False AsExpected @2: ', AutorepairEnabled: 'False AsExpected @2: ', Ready: 'True AsExpected @2: AsExpected'}
          replicas: 3
      NodePool clusters/shop-workers:
        metadata:
          generation: 2
        status:
          conditions: {ValidPlatformConfig: 'True AsExpected @2: All is well', AutoscalingEnabled: 'False AsExpected @2: ', ValidArchPlatform: 'True AsExpected @2: ', SupportedVersionSkew: 'True AsExpected @2: Release image version is valid', AllMachinesReady: 'True AsExpected @2: All is well', AllNodesHealthy: 'True AsExpected @2: All is well', UpdateManagementEnabled: 'True AsExpected @2: ', ValidReleaseImage: 'True AsExpected @2: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ReconciliationActive: 'True ReconciliationActive @2: Reconciliation active on resource', ValidMachineConfig: 'True AsExpected @2: ', UpdatingConfig: 'False AsExpected @2: ', UpdatingVersion: 'False AsExpected @2: ', ValidGeneratedPayload: 'True AsExpected @2: Payload generated successfully', ValidTuningConfig: 'True AsExpected @2: ', UpdatingPlatformMachineTemplate: 'False AsExpected @2: ', Ready: 'True AsExpected @2: AsExpected', AutorepairEnabled: 'False AsExpected @2: '}
          replicas: 2
      MachineDeployment clusters-dev/dev-general:
        metadata:
          generation: 2
        spec:
          replicas: 3
      MachineSet clusters-shop/shop-workers:
        metadata:
          generation: 2
        spec:
          replicas: 2
      Machine clusters-dev/dev-general-2:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePool: clusters/dev-general, hypershift.openshift.io/nodePoolTaints: 'null'}
          generation: 1
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: dev-general, uid: uid-68}]
          uid: uid-75
        spec:
          bootstrap: {dataSecretName: user-data-dev-general-f769be2a}
          clusterName: dev-hp447
          infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate, name: dev-general-857fb386, namespace: clusters-dev}
          version: 4.20.8
        status:
          conditions: {Ready: 'True AsExpected: Up', InfrastructureReady: 'True AsExpected: Up'}
      Machine clusters-shop/shop-workers-1:
        apiVersion: cluster.x-k8s.io/v1beta1
        metadata:
          annotations: {hypershift.openshift.io/nodePool: clusters/shop-workers}
          generation: 1
          ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: shop-workers, uid: uid-63}]
          uid: uid-76
        spec:
          bootstrap: {dataSecretName: user-data-shop-workers-2958cb03}
          clusterName: shop-j47zx
          infrastructureRef: {apiVersion: capi-provider.agent-install.openshift.io/v1beta1, kind: AgentMachineTemplate, name: shop-workers-0ffb1543, namespace: clusters-shop}
          version: 4.20.8
        status:
          conditions: {Ready: 'True AsExpected: Up', InfrastructureReady: 'True AsExpected: Up'}
    shown:
      byo: ready
      dev: ready
      shop: ready
  - name: scale down
    edit:
      fleet/dev.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          nodePools:
            general:
              replicas: 1
            batch:
              autoScaling:
                min: 1
                max: 4
      fleet/shop.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: Agent
          baseDomain: metal.example.com
          agentNamespace: rack-1
          apiVIPs:
            - "192.0.2.10"
          ingressVIPs:
            - "198.51.100.10"
          nodePools:
            workers:
              replicas: 1
              platform:
                agent:
                  agentLabelSelector:
                    matchLabels:
                      example.com/pool: shop
    harm: removes-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-shop:
          data: {commit: 5629c3541bc81e9703ff56defc78f018f220d1c7, time: '1798703801', authorship: 66abc2f31d3c, digest: 62beced79ac9ace5, earlierDigests: 24989d46e7509d65, fingerprints: 42cae47074ac4d6f 58d8a514c0dc8244 195396c4d6e19e54}
      - ConfigMap slipway-system/record-cluster-dev:
          data: {commit: 5629c3541bc81e9703ff56defc78f018f220d1c7, time: '1798703801', authorship: 66abc2f31d3c, digest: 82c5887275d5df04, earlierDigests: 84129068701a2269 57e4e42a35986b6b, fingerprints: a2ea4c712ce8ce26 e4541f6a3a3a98cb}
      - NodePool clusters/shop-workers:
          spec: {replicas: 1}
      - NodePool clusters/dev-general:
          spec: {replicas: 1}
    operators:
      NodePool clusters/dev-general:
        metadata:
          generation: 3
        status:
          conditions: {SupportedVersionSkew: 'True AsExpected @3: Release image version is valid', AllMachinesReady: 'True AsExpected @3: All is well', AllNodesHealthy: 'True AsExpected @3: All is well', ValidPlatformConfig: 'True AsExpected @3: All is well', AutoscalingEnabled: 'False AsExpected @3: ', UpdateManagementEnabled: 'True AsExpected @3: ', ValidReleaseImage: 'True AsExpected @3: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', UpdatingVersion: 'False AsExpected @3: ', ReconciliationActive: 'True ReconciliationActive @3: Reconciliation active on resource', ValidArchPlatform: 'True AsExpected @3: ', ValidMachineConfig: 'True AsExpected @3: ', UpdatingConfig: 'False AsExpected @3: ', ValidGeneratedPayload: 'True AsExpected @3: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @3: ', ValidPlatformImage: 'True AsExpected @3: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @3: ', UpdatingPlatformMachineTemplate: 'False AsExpected @3: ', AutorepairEnabled: 'False AsExpected @3: ', Ready: 'True AsExpected @3: AsExpected'}
          replicas: 1
      NodePool clusters/shop-workers:
        metadata:
          generation: 3
        status:
          conditions: {ValidPlatformConfig: 'True AsExpected @3: All is well', AutoscalingEnabled: 'False AsExpected @3: ', ValidArchPlatform: 'True AsExpected @3: ', SupportedVersionSkew: 'True AsExpected @3: Release image version is valid', AllMachinesReady: 'True AsExpected @3: All is well', AllNodesHealthy: 'True AsExpected @3: All is well', UpdateManagementEnabled: 'True AsExpected @3: ', ValidReleaseImage: 'True AsExpected @3: Using release image: 127.0.0.1:5443/played/release:4.20.8-multi', ReconciliationActive: 'True ReconciliationActive @3: Reconciliation active on resource', ValidMachineConfig: 'True AsExpected @3: ', UpdatingConfig: 'False AsExpected @3: ', UpdatingVersion: 'False AsExpected @3: ', ValidGeneratedPayload: 'True AsExpected @3: Payload generated successfully', ValidTuningConfig: 'True AsExpected @3: ', UpdatingPlatformMachineTemplate: 'False AsExpected @3: ', Ready: 'True AsExpected @3: AsExpected', AutorepairEnabled: 'False AsExpected @3: '}
          replicas: 1
      Machine clusters-dev/dev-general-1: null
      MachineDeployment clusters-dev/dev-general:
        metadata:
          generation: 3
        spec:
          replicas: 1
      MachineSet clusters-shop/shop-workers:
        metadata:
          generation: 3
        spec:
          replicas: 1
      Machine clusters-dev/dev-general-2: null
      Machine clusters-shop/shop-workers-1: null
    shown:
      byo: ready
      dev: ready
      shop: ready
  - name: a label
    edit:
      fleet/dev.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          nodePools:
            general:
              replicas: 1
            batch:
              autoScaling:
                min: 1
                max: 4
        labels:
          tier: gold
      fleet/byo.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: None
          baseDomain: lab.example.com
          nodePools:
            workers: {}
        labels:
          tier: gold
      fleet/shop.yaml: |
        hub: central
        version: "4.20.8"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: Agent
          baseDomain: metal.example.com
          agentNamespace: rack-1
          apiVIPs:
            - "192.0.2.10"
          ingressVIPs:
            - "198.51.100.10"
          nodePools:
            workers:
              replicas: 1
              platform:
                agent:
                  agentLabelSelector:
                    matchLabels:
                      example.com/pool: shop
        labels:
          tier: gold
    harm: none
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-shop:
          data: {commit: de1f9d1d42be4228a7cb92add5477a5cbd46fd33, time: '1798703831', authorship: 5fe2189d064a, digest: a577731801ae5e62, earlierDigests: 62beced79ac9ace5 24989d46e7509d65, fingerprints: 42cae47074ac4d6f 12b4532fe009776f 3e6997ebe86dc04a}
      - ConfigMap slipway-system/record-cluster-dev:
          data: {commit: de1f9d1d42be4228a7cb92add5477a5cbd46fd33, time: '1798703831', authorship: 5fe2189d064a, digest: ae86fd5b4dd023db, earlierDigests: 82c5887275d5df04 84129068701a2269 57e4e42a35986b6b, fingerprints: a2ea4c712ce8ce26 2dc8f458d0e84295}
      - ConfigMap slipway-system/record-cluster-byo:
          data: {commit: de1f9d1d42be4228a7cb92add5477a5cbd46fd33, time: '1798703831', authorship: 5fe2189d064a, digest: 235488860f7dc4ff, earlierDigests: 7063a2a090a9933e, fingerprints: 4c550a04c90b28be 79c6e0c1cb062de8}
      - ManagedCluster shop:
          metadata: {labels: {tier: gold}}
      - ManagedCluster dev:
          metadata: {labels: {tier: gold}}
      - ManagedCluster byo:
          metadata: {labels: {tier: gold}}
    operators: {}
    shown:
      byo: ready
      dev: ready
      shop: ready
  - name: upgrade
    edit:
      fleet/dev.yaml: |
        hub: central
        version: "4.20.9"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          nodePools:
            general:
              replicas: 1
            batch:
              autoScaling:
                min: 1
                max: 4
        labels:
          tier: gold
      fleet/byo.yaml: |
        hub: central
        version: "4.20.9"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: None
          baseDomain: lab.example.com
          nodePools:
            workers: {}
        labels:
          tier: gold
      fleet/shop.yaml: |
        hub: central
        version: "4.20.9"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: Agent
          baseDomain: metal.example.com
          agentNamespace: rack-1
          apiVIPs:
            - "192.0.2.10"
          ingressVIPs:
            - "198.51.100.10"
          nodePools:
            workers:
              replicas: 1
              platform:
                agent:
                  agentLabelSelector:
                    matchLabels:
                      example.com/pool: shop
        labels:
          tier: gold
    harm: restarts-nodes
    command: apply
    slipway:
      - ConfigMap slipway-system/record-cluster-byo:
          data: {commit: 4dbe865fca7f1ceefa9ba2832c64ecf0a02f4581, time: '1798703860', authorship: 3f800fce1918, digest: fd4887a4f778c410, earlierDigests: 235488860f7dc4ff 7063a2a090a9933e, fingerprints: 4c550a04c90b28be 521bbae33e7e8f19}
      - ConfigMap slipway-system/record-cluster-shop:
          data: {commit: 4dbe865fca7f1ceefa9ba2832c64ecf0a02f4581, time: '1798703860', authorship: 3f800fce1918, digest: 3f4edb02f89b7a24, earlierDigests: a577731801ae5e62 62beced79ac9ace5 24989d46e7509d65, fingerprints: 42cae47074ac4d6f 330b13d8e7b54ab8 b6f6cbc76541df13}
      - ConfigMap slipway-system/record-cluster-dev:
          data: {commit: 4dbe865fca7f1ceefa9ba2832c64ecf0a02f4581, time: '1798703860', authorship: 3f800fce1918, digest: 63ef7b6a7c88c873, earlierDigests: ae86fd5b4dd023db 82c5887275d5df04 84129068701a2269 57e4e42a35986b6b, fingerprints: a2ea4c712ce8ce26 3c200478db43007a}
      - HostedCluster clusters/byo:
          metadata: {annotations: {slipway.dev/upgrade-to: 4.20.9, slipway.dev/upgrade-started: '2026-01-01T00:00:00Z'}}
          spec: {release: {image: 127.0.0.1:5443/played/release:4.20.9-multi}}
      - HostedCluster clusters/shop:
          metadata: {annotations: {slipway.dev/upgrade-to: 4.20.9, slipway.dev/upgrade-started: '2026-01-01T00:00:00Z'}}
          spec: {release: {image: 127.0.0.1:5443/played/release:4.20.9-multi}}
      - HostedCluster clusters/dev:
          metadata: {annotations: {slipway.dev/upgrade-to: 4.20.9, slipway.dev/upgrade-started: '2026-01-01T00:00:00Z'}}
          spec: {release: {image: 127.0.0.1:5443/played/release:4.20.9-multi}}
      - NodePool clusters/byo-workers:
          spec: {release: {image: 127.0.0.1:5443/played/release:4.20.9-multi}}
      - NodePool clusters/shop-workers:
          spec: {release: {image: 127.0.0.1:5443/played/release:4.20.9-multi}}
      - NodePool clusters/dev-batch:
          spec: {release: {image: 127.0.0.1:5443/played/release:4.20.9-multi}}
      - NodePool clusters/dev-general:
          spec: {release: {image: 127.0.0.1:5443/played/release:4.20.9-multi}}
    operators:
      HostedCluster clusters/dev:
        metadata:
          generation: 4
        status:
          conditions: {ReconciliationSucceeded: 'True ReconciliatonSucceeded @4: Reconciliation completed successfully', ClusterVersionSucceeding: 'True FromClusterVersion @4: ', ClusterVersionProgressing: 'False FromClusterVersion @4: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @4: Condition not found in the CVO.', ClusterVersionUpgradeable: 'True FromClusterVersion @4: ', ClusterVersionAvailable: 'True FromClusterVersion @4: ', Degraded: 'False AsExpected @4: The hosted cluster is not degraded', KubeVirtNodesLiveMigratable: 'True AsExpected @4: All is well', EtcdAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @4: ', ExternalDNSReachable: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @4: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @4: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @4: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @4: Condition not found in the HCP', Available: 'True AsExpected @4: The hosted control plane is available', ValidConfiguration: 'True AsExpected @4: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @4: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @4: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @4: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @4: Release image is valid', Progressing: 'False AsExpected @4: HostedCluster is at expected version'}
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}], desired: {image: 127.0.0.1:5443/played/release:4.20.9-multi, version: 4.20.9}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.9-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.9}, {completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}]}
      HostedCluster clusters/byo:
        metadata:
          generation: 3
        status:
          conditions: {ClusterVersionUpgradeable: 'True FromClusterVersion @3: ', ClusterVersionAvailable: 'True FromClusterVersion @3: ', ClusterVersionSucceeding: 'True FromClusterVersion @3: ', ClusterVersionProgressing: 'False FromClusterVersion @3: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @3: Condition not found in the CVO.', Degraded: 'False AsExpected @3: The hosted cluster is not degraded', EtcdAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @3: ', ExternalDNSReachable: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @3: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', Available: 'True AsExpected @3: The hosted control plane is available', ValidConfiguration: 'True AsExpected @3: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @3: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @3: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @3: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @3: Release image is valid', Progressing: 'False AsExpected @3: HostedCluster is at expected version', ReconciliationSucceeded: 'True ReconciliatonSucceeded @3: Reconciliation completed successfully'}
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}], desired: {image: 127.0.0.1:5443/played/release:4.20.9-multi, version: 4.20.9}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.9-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.9}, {completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}]}
      NodePool clusters/dev-batch:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: 3cae2d45}
          generation: 2
        status:
          conditions: {ValidArchPlatform: 'True AsExpected @2: ', AutoscalingEnabled: 'True AsExpected @2: Maximum nodes: 4, Minimum nodes: 1', UpdateManagementEnabled: 'True AsExpected @2: ', ValidReleaseImage: 'True AsExpected @2: Using release image: 127.0.0.1:5443/played/release:4.20.9-multi', ValidPlatformConfig: 'True AsExpected @2: All is well', SupportedVersionSkew: 'True AsExpected @2: Release image version is valid', AllMachinesReady: 'True AsExpected @2: All is well', AllNodesHealthy: 'True AsExpected @2: All is well', ReconciliationActive: 'True ReconciliationActive @2: Reconciliation active on resource', UpdatingVersion: 'False AsExpected @2: ', ValidMachineConfig: 'True AsExpected @2: ', UpdatingConfig: 'False AsExpected @2: ', ValidGeneratedPayload: 'True AsExpected @2: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @2: ', ValidPlatformImage: 'True AsExpected @2: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @2: ', UpdatingPlatformMachineTemplate: 'False AsExpected @2: ', AutorepairEnabled: 'False AsExpected @2: ', Ready: 'True AsExpected @2: AsExpected'}
          version: 4.20.9
      NodePool clusters/byo-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: 34e6e48e}
          generation: 2
        status:
          conditions: {ReconciliationActive: 'True ReconciliationActive @2: Reconciliation active on resource', ValidPlatformConfig: 'True AsExpected @2: All is well', AutoscalingEnabled: 'False AsExpected @2: ', ValidReleaseImage: 'True AsExpected @2: Using release image: 127.0.0.1:5443/played/release:4.20.9-multi', SupportedVersionSkew: 'True AsExpected @2: Release image version is valid', AllMachinesReady: 'False NotFound @2: No Machines are created', AllNodesHealthy: 'False NotFound @2: No Machines are created', UpdateManagementEnabled: 'True AsExpected @2: ', ValidArchPlatform: 'True AsExpected @2: ', UpdatingConfig: 'False AsExpected @2: ', UpdatingVersion: 'False AsExpected @2: ', ValidGeneratedPayload: 'True AsExpected @2: Payload generated successfully', ValidMachineConfig: 'True AsExpected @2: ', ValidTuningConfig: 'True AsExpected @2: '}
          version: 4.20.9
      NodePool clusters/dev-general:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: 3cae2d45}
          generation: 4
        status:
          conditions: {SupportedVersionSkew: 'True AsExpected @4: Release image version is valid', AllMachinesReady: 'True AsExpected @4: All is well', AllNodesHealthy: 'True AsExpected @4: All is well', ValidPlatformConfig: 'True AsExpected @4: All is well', AutoscalingEnabled: 'False AsExpected @4: ', UpdateManagementEnabled: 'True AsExpected @4: ', ValidReleaseImage: 'True AsExpected @4: Using release image: 127.0.0.1:5443/played/release:4.20.9-multi', UpdatingVersion: 'False AsExpected @4: ', ReconciliationActive: 'True ReconciliationActive @4: Reconciliation active on resource', ValidArchPlatform: 'True AsExpected @4: ', ValidMachineConfig: 'True AsExpected @4: ', UpdatingConfig: 'False AsExpected @4: ', ValidGeneratedPayload: 'True AsExpected @4: Payload generated successfully', ReachedIgnitionEndpoint: 'True AsExpected @4: ', ValidPlatformImage: 'True AsExpected @4: Bootstrap KubeVirt Image is 127.0.0.1:5443/played/release@sha256:28a01078855349c26c5a52324d3f0111200aba9fa7a054249fa6ccb651e9cdcd', ValidTuningConfig: 'True AsExpected @4: ', UpdatingPlatformMachineTemplate: 'False AsExpected @4: ', AutorepairEnabled: 'False AsExpected @4: ', Ready: 'True AsExpected @4: AsExpected'}
          version: 4.20.9
      ManagedCluster byo:
        metadata:
          labels: {openshiftVersion: 4.20.9}
        status:
          clusterClaims: [{name: id.openshift.io, value: 05f0d4c8-c7d9-44f5-81c0-58417528b642}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.byo.lab.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.9}]
      HostedCluster clusters/shop:
        metadata:
          generation: 3
        status:
          conditions: {ClusterVersionUpgradeable: 'True FromClusterVersion @3: ', ClusterVersionAvailable: 'True FromClusterVersion @3: ', ClusterVersionSucceeding: 'True FromClusterVersion @3: ', ClusterVersionProgressing: 'False FromClusterVersion @3: ', ClusterVersionReleaseAccepted: 'Unknown StatusUnknown @3: Condition not found in the CVO.', Degraded: 'False AsExpected @3: The hosted cluster is not degraded', EtcdAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', KubeAPIServerAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', InfrastructureReady: 'True AsExpected @3: ', ExternalDNSReachable: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidHostedControlPlaneConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidReleaseInfo: 'Unknown StatusUnknown @3: Condition not found in the HCP', ValidIDPConfiguration: 'Unknown StatusUnknown @3: Condition not found in the HCP', HostedClusterRestoredFromBackup: 'Unknown StatusUnknown @3: Condition not found in the HCP', DataPlaneConnectionAvailable: 'Unknown StatusUnknown @3: Condition not found in the HCP', Available: 'True AsExpected @3: The hosted control plane is available', ValidConfiguration: 'True AsExpected @3: Configuration passes validation', SupportedHostedCluster: 'True AsExpected @3: HostedCluster is supported by operator configuration', IgnitionEndpointAvailable: 'True AsExpected @3: Ignition server deployment is available', ReconciliationActive: 'True AsExpected @3: Reconciliation active on resource', ValidReleaseImage: 'True AsExpected @3: Release image is valid', Progressing: 'False AsExpected @3: HostedCluster is at expected version', ReconciliationSucceeded: 'True ReconciliatonSucceeded @3: Reconciliation completed successfully'}
          version: {availableUpdates: [{image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}], desired: {image: 127.0.0.1:5443/played/release:4.20.9-multi, version: 4.20.9}, history: [{completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.9-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.9}, {completionTime: '2026-01-01T00:00:00Z', image: 127.0.0.1:5443/played/release:4.20.8-multi, startedTime: '2026-01-01T00:00:00Z', state: Completed, verified: false, version: 4.20.8}]}
      ManagedCluster dev:
        metadata:
          labels: {openshiftVersion: 4.20.9}
        status:
          clusterClaims: [{name: id.openshift.io, value: ef260e9a-a3c6-473a-8f24-0d17a2660480}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.dev.apps.hub.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.9}]
      NodePool clusters/shop-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: c8f3811a}
          generation: 4
        status:
          conditions: {ValidPlatformConfig: 'True AsExpected @4: All is well', AutoscalingEnabled: 'False AsExpected @4: ', ValidArchPlatform: 'True AsExpected @4: ', SupportedVersionSkew: 'True AsExpected @4: Release image version is valid', AllMachinesReady: 'True AsExpected @4: All is well', AllNodesHealthy: 'True AsExpected @4: All is well', UpdateManagementEnabled: 'True AsExpected @4: ', ValidReleaseImage: 'True AsExpected @4: Using release image: 127.0.0.1:5443/played/release:4.20.9-multi', ReconciliationActive: 'True ReconciliationActive @4: Reconciliation active on resource', ValidMachineConfig: 'True AsExpected @4: ', UpdatingConfig: 'False AsExpected @4: ', UpdatingVersion: 'False AsExpected @4: ', ValidGeneratedPayload: 'True AsExpected @4: Payload generated successfully', ValidTuningConfig: 'True AsExpected @4: ', UpdatingPlatformMachineTemplate: 'False AsExpected @4: ', Ready: 'True AsExpected @4: AsExpected', AutorepairEnabled: 'False AsExpected @4: '}
          version: 4.20.9
      ManagedCluster shop:
        metadata:
          labels: {openshiftVersion: 4.20.9}
        status:
          clusterClaims: [{name: id.openshift.io, value: 8d9001d3-2c6a-4703-8d95-921a77115050}, {name: consoleurl.cluster.open-cluster-management.io, value: https://console-openshift-console.apps.shop.metal.example.com}, {name: controlplanetopology.openshift.io, value: External}, {name: product.open-cluster-management.io, value: OpenShift}, {name: version.openshift.io, value: 4.20.9}]
      MachineDeployment clusters-dev/dev-batch:
        metadata:
          generation: 2
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-dev-batch-3cae2d45}, version: 4.20.9}}
      MachineDeployment clusters-dev/dev-general:
        metadata:
          generation: 4
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-dev-general-3cae2d45}, version: 4.20.9}}
      MachineSet clusters-shop/shop-workers:
        metadata:
          annotations: {hypershift.openshift.io/nodePoolCurrentConfigVersion: c8f3811a, hypershift.openshift.io/nodePoolTargetConfigVersion: c8f3811a}
          generation: 4
        spec:
          template: {spec: {bootstrap: {dataSecretName: user-data-shop-workers-c8f3811a}, version: 4.20.9}}
      ManagedClusterInfo byo/byo:
        status:
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30], desired: {image: 127.0.0.1:5443/played/release:4.20.9-multi, version: 4.20.9}, desiredVersion: 4.20.9, version: 4.20.9, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}, {image: 127.0.0.1:5443/played/release:4.20.9-multi, state: Completed, version: 4.20.9}]}}
      ManagedClusterInfo dev/dev:
        status:
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30], desired: {image: 127.0.0.1:5443/played/release:4.20.9-multi, version: 4.20.9}, desiredVersion: 4.20.9, version: 4.20.9, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}, {image: 127.0.0.1:5443/played/release:4.20.9-multi, state: Completed, version: 4.20.9}]}}
      ManagedClusterInfo shop/shop:
        status:
          distributionInfo: {ocp: {availableUpdates: [4.20.10, 4.20.11, 4.20.12, 4.20.13, 4.20.14, 4.20.15, 4.20.16, 4.20.17, 4.20.18, 4.20.19, 4.20.20, 4.20.21, 4.20.22, 4.20.23, 4.20.24, 4.20.25, 4.20.26, 4.20.27, 4.20.28, 4.20.29, 4.20.30], desired: {image: 127.0.0.1:5443/played/release:4.20.9-multi, version: 4.20.9}, desiredVersion: 4.20.9, version: 4.20.9, versionAvailableUpdates: [{image: registry.example.com/ocp-release:4.20.10-multi, version: 4.20.10}, {image: registry.example.com/ocp-release:4.20.11-multi, version: 4.20.11}, {image: registry.example.com/ocp-release:4.20.12-multi, version: 4.20.12}, {image: registry.example.com/ocp-release:4.20.13-multi, version: 4.20.13}, {image: registry.example.com/ocp-release:4.20.14-multi, version: 4.20.14}, {image: registry.example.com/ocp-release:4.20.15-multi, version: 4.20.15}, {image: registry.example.com/ocp-release:4.20.16-multi, version: 4.20.16}, {image: registry.example.com/ocp-release:4.20.17-multi, version: 4.20.17}, {image: registry.example.com/ocp-release:4.20.18-multi, version: 4.20.18}, {image: registry.example.com/ocp-release:4.20.19-multi, version: 4.20.19}, {image: registry.example.com/ocp-release:4.20.20-multi, version: 4.20.20}, {image: registry.example.com/ocp-release:4.20.21-multi, version: 4.20.21}, {image: registry.example.com/ocp-release:4.20.22-multi, version: 4.20.22}, {image: registry.example.com/ocp-release:4.20.23-multi, version: 4.20.23}, {image: registry.example.com/ocp-release:4.20.24-multi, version: 4.20.24}, {image: registry.example.com/ocp-release:4.20.25-multi, version: 4.20.25}, {image: registry.example.com/ocp-release:4.20.26-multi, version: 4.20.26}, {image: registry.example.com/ocp-release:4.20.27-multi, version: 4.20.27}, {image: registry.example.com/ocp-release:4.20.28-multi, version: 4.20.28}, {image: registry.example.com/ocp-release:4.20.29-multi, version: 4.20.29}, {image: registry.example.com/ocp-release:4.20.30-multi, version: 4.20.30}], versionHistory: [{image: 127.0.0.1:5443/played/release:4.20.8-multi, state: Completed, version: 4.20.8}, {image: 127.0.0.1:5443/played/release:4.20.9-multi, state: Completed, version: 4.20.9}]}}
    shown:
      byo: ready
      dev: ready
      shop: ready
  - name: destroy
    edit:
      fleet/dev.yaml: |
        hub: central
        version: "4.20.9"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: KubeVirt
          nodePools:
            general:
              replicas: 1
            batch:
              autoScaling:
                min: 1
                max: 4
        labels:
          tier: gold
        state: absent
      fleet/byo.yaml: |
        hub: central
        version: "4.20.9"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: None
          baseDomain: lab.example.com
          nodePools:
            workers: {}
        labels:
          tier: gold
        state: absent
      fleet/shop.yaml: |
        hub: central
        version: "4.20.9"
        channel: stable-4.20
        install:
          releaseRepository: "127.0.0.1:5443/played/release"
          credential:
            namespace: credentials
            name: hosted
          platform: Agent
          baseDomain: metal.example.com
          agentNamespace: rack-1
          apiVIPs:
            - "192.0.2.10"
          ingressVIPs:
            - "198.51.100.10"
          nodePools:
            workers:
              replicas: 1
              platform:
                agent:
                  agentLabelSelector:
                    matchLabels:
                      example.com/pool: shop
        labels:
          tier: gold
        state: absent
    harm: destroys
    command: apply --destroy dev --destroy byo --destroy shop
    slipway:
      - ConfigMap slipway-system/record-cluster-byo:
          data: {stage: destroyed, commit: 06fbf221755442be98ceb85bef3a9a846d8d83ca, time: '1798703899', authorship: 5d70d81865fb, digest: dc4abfb0ebd07ca4, earlierDigests: fd4887a4f778c410 235488860f7dc4ff 7063a2a090a9933e, fingerprints: 4c550a04c90b28be e662dd28ff1a05ff}
      - ManagedCluster byo: delete
      - ConfigMap slipway-system/record-cluster-shop:
          data: {stage: destroyed, commit: 06fbf221755442be98ceb85bef3a9a846d8d83ca, time: '1798703899', authorship: 5d70d81865fb, digest: 1d3745661ec20836, earlierDigests: 3f4edb02f89b7a24 a577731801ae5e62 62beced79ac9ace5 24989d46e7509d65, fingerprints: 42cae47074ac4d6f 8919c877d6ef704c 346aab94571598ba}
      - ConfigMap slipway-system/record-cluster-dev:
          data: {stage: destroyed, commit: 06fbf221755442be98ceb85bef3a9a846d8d83ca, time: '1798703899', authorship: 5d70d81865fb, digest: 86d7133177a4c994, earlierDigests: 63ef7b6a7c88c873 ae86fd5b4dd023db 82c5887275d5df04 84129068701a2269 57e4e42a35986b6b, fingerprints: a2ea4c712ce8ce26 7ab86b90b6989778}
      - ManagedCluster dev: delete
      - HostedCluster clusters/byo: delete
      - ManagedCluster shop: delete
      - HostedCluster clusters/dev: delete
      - HostedCluster clusters/shop: delete
      - Secret clusters/byo-etcd-encryption-key: delete
      - Secret clusters/dev-pull-secret: delete
      - L2Advertisement metallb-system/shop-api-adv: delete
      - IPAddressPool metallb-system/shop-api-address-pool: delete
      - Secret clusters/byo-pull-secret: delete
      - Secret clusters/dev-ssh-key: delete
      - Secret clusters/shop-etcd-encryption-key: delete
      - Secret clusters/byo-ssh-key: delete
      - Secret clusters/shop-pull-secret: delete
      - Secret clusters/shop-ssh-key: delete
    operators:
      Secret clusters/shop-pull-secret: null
      Secret clusters/dev-pull-secret: null
      Secret clusters/byo-pull-secret: null
      Secret clusters/shop-ssh-key: null
      Secret clusters/byo-ssh-key: null
      Secret clusters/dev-ssh-key: null
      Secret clusters/shop-etcd-encryption-key: null
      Secret clusters/byo-etcd-encryption-key: null
      HostedCluster clusters/dev: null
      HostedCluster clusters/byo: null
      IPAddressPool metallb-system/shop-api-address-pool: null
      NodePool clusters/dev-batch: null
      NodePool clusters/byo-workers: null
      L2Advertisement metallb-system/shop-api-adv: null
      NodePool clusters/dev-general: null
      ManagedCluster byo: null
      HostedCluster clusters/shop: null
      ManagedCluster dev: null
      NodePool clusters/shop-workers: null
      ManagedCluster shop: null
      KlusterletAddonConfig dev/dev: null
      KlusterletAddonConfig byo/byo: null
      Secret clusters/dev-etcd-encryption-key: null
      KlusterletAddonConfig shop/shop: null
      ManifestWork shop/slipway-guest: null
      ConfigMap byo/stand-in-guest: null
      ConfigMap dev/stand-in-guest: null
      ConfigMap shop/stand-in-guest: null
      Machine clusters-dev/dev-batch-0: null
      Machine clusters-dev/dev-general-0: null
      Machine clusters-shop/shop-workers-0: null
      MachineDeployment clusters-dev/dev-batch: null
      MachineDeployment clusters-dev/dev-general: null
      MachineSet clusters-shop/shop-workers: null
      ManagedClusterInfo byo/byo: null
      ManagedClusterInfo dev/dev: null
      ManagedClusterInfo shop/shop: null
      Namespace byo: null
      Namespace clusters-byo: null
      Namespace clusters-dev: null
      Namespace clusters-shop: null
      Namespace dev: null
      Namespace shop: null
      Secret clusters/byo-admin-kubeconfig: null
      Secret clusters/byo-kubeadmin-password: null
      Secret clusters/dev-admin-kubeconfig: null
      Secret clusters/dev-kubeadmin-password: null
      Secret clusters/shop-admin-kubeconfig: null
      Secret clusters/shop-kubeadmin-password: null
      Service clusters-byo/kube-apiserver: null
      Service clusters-dev/kube-apiserver: null
      Service clusters-shop/kube-apiserver: null
    shown:
      byo: gone
      dev: gone
      shop: gone
