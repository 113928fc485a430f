# A hosted control plane whose workers you boot yourself, from "slipway get ignition byo".
revision: main
hub: central
version: 4.20.8
channel: stable-4.20
valueFiles: [platforms/hosted.yaml]
install:
  platform: None
  baseDomain: lab.example.com
  nodePools:
    workers: {}
