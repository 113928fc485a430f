# A single node on bare metal, by the assisted installer.
revision: main
hub: central
version: 4.20.8
channel: stable-4.20
valueFiles: [platforms/metal.yaml]
install:
  siteconfig:
    machineNetwork: [10.41.0.0/24]
    nodes:
      edge-0.metal.example.com:
        bmcAddress: redfish-virtualmedia://203.0.113.10/redfish/v1/Systems/1
        bootMACAddress: "02:00:00:41:00:10"
