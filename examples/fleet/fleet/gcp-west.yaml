# A standalone cluster on Google Cloud.
revision: main
hub: central
version: 4.20.8
channel: stable-4.20
valueFiles: [platforms/cloud.yaml]
install:
  baseDomain: gcp.example.com
  credential: { namespace: credentials, name: gcp }
  hive:
    platform:
      gcp: { projectID: example-project, region: europe-west4 }
