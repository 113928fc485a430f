# A standalone cluster on vSphere. The vCenter login comes from the credential.
revision: main
hub: central
version: 4.20.8
channel: stable-4.20
valueFiles: [platforms/cloud.yaml]
install:
  baseDomain: vsphere.example.com
  credential: { namespace: credentials, name: vsphere }
  hive:
    installConfig:
      networking:
        machineNetwork: [{ cidr: 10.40.0.0/24 }]
    platform:
      vsphere:
        apiVIPs: [10.40.0.5]
        ingressVIPs: [10.40.0.6]
        vcenters:
          - { server: vcenter.example.com, datacenters: [dc] }
        failureDomains:
          - name: main
            region: dc
            zone: main
            server: vcenter.example.com
            topology:
              datacenter: dc
              computeCluster: /dc/host/main
              datastore: /dc/datastore/fast
              networks: [clusters]
