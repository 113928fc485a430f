# A hosted control plane whose workers are virtual machines on the hub.
revision: main
hub: central
version: 4.20.8
channel: stable-4.20
valueFiles: [platforms/hosted.yaml]
labels: { tier: dev }
install:
  platform: KubeVirt
  nodePools:
    general: { replicas: 2 }
    batch:
      autoScaling: { min: 1, max: 4 }
