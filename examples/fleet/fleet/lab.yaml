# A single node that takes its server from the inventory rack-1.
revision: main
hub: central
version: 4.20.8
channel: stable-4.20
install:
  engine: assisted
  baseDomain: metal.example.com
  credential: { namespace: credentials, name: metal }
  assisted:
    inventory: rack-1
    machineNetwork: [198.51.100.0/24]
    hosts:
      r1-u01: { role: master }
