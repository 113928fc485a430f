# A standalone cluster on Azure.
revision: main
hub: central
version: 4.20.8
channel: stable-4.20
valueFiles: [platforms/cloud.yaml]
install:
  baseDomain: azure.example.com
  credential: { namespace: credentials, name: azure }
  hive:
    platform:
      azure: { region: northeurope, baseDomainResourceGroupName: zones }
