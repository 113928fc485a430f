# A hosted control plane whose workers are servers of the inventory rack-1.
revision: main
hub: central
version: 4.20.8
channel: stable-4.20
valueFiles: [platforms/hosted.yaml]
install:
  platform: Agent
  baseDomain: metal.example.com
  agentNamespace: rack-1
  apiVIPs: [192.0.2.10]
  ingressVIPs: [198.51.100.10]
  nodePools:
    workers:
      replicas: 1
      platform:
        agent:
          agentLabelSelector:
            matchLabels: { example.com/pool: shop }
