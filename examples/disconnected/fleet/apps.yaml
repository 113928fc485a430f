# A hosted control plane whose workers are virtual machines on the hub.
revision: main
hub: central
version: 4.18.30
channel: eus-4.20
install:
  platform: KubeVirt
  credential: { namespace: credentials, name: hosted }
  nodePools:
    workers: { replicas: 2 }
