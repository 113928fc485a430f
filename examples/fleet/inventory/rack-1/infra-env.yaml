hub: central
credential: { namespace: credentials, name: metal }
bmc:
  credential: { namespace: credentials, name: bmc }
network:
  subnets:
    - { cidr: 198.51.100.0/24, gateway: 198.51.100.1 }
  dns: [198.51.100.2]
