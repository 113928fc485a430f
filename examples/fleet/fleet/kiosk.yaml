# A single node on bare metal, from a preinstalled seed image.
revision: main
hub: central
version: 4.20.8
channel: stable-4.20
valueFiles: [platforms/metal.yaml]
install:
  siteconfig:
    templates: ibi
    machineNetwork: [10.42.0.0/24]
    nodes:
      kiosk-0.metal.example.com:
        bmcAddress: redfish-virtualmedia://203.0.113.11/redfish/v1/Systems/1
        bootMACAddress: "02:00:00:42:00:10"
