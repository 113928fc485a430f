bmc: redfish-virtualmedia://203.0.113.32/redfish/v1/Systems/1
bootMac: "02:00:00:44:00:02"
address: 198.51.100.22
labels: { example.com/pool: shop }
