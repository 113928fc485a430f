bmc: redfish-virtualmedia://203.0.113.31/redfish/v1/Systems/1
bootMac: "02:00:00:44:00:01"
address: 198.51.100.21
