# Three control-plane nodes and a worker on bare metal. It says nothing of the mirror.
revision: main
hub: central
version: 4.18.30
channel: eus-4.20
install:
  engine: siteconfig
  baseDomain: metal.example.com
  credential: { namespace: credentials, name: metal }
  siteconfig:
    bmcCredential: { namespace: credentials, name: bmc }
    machineNetwork: [10.43.0.0/24]
    apiVIPs: [10.43.0.5]
    ingressVIPs: [10.43.0.6]
    nodes:
      core-0.metal.example.com:
        role: master
        bmcAddress: redfish-virtualmedia://203.0.113.20/redfish/v1/Systems/1
        bootMACAddress: "02:00:00:43:00:10"
      core-1.metal.example.com:
        role: master
        bmcAddress: redfish-virtualmedia://203.0.113.21/redfish/v1/Systems/1
        bootMACAddress: "02:00:00:43:00:11"
      core-2.metal.example.com:
        role: master
        bmcAddress: redfish-virtualmedia://203.0.113.22/redfish/v1/Systems/1
        bootMACAddress: "02:00:00:43:00:12"
      core-3.metal.example.com:
        role: worker
        bmcAddress: redfish-virtualmedia://203.0.113.23/redfish/v1/Systems/1
        bootMACAddress: "02:00:00:43:00:13"
