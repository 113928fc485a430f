# A standalone cluster on AWS, with a pool that can be scaled after the install.
revision: main
hub: central
version: 4.20.8
channel: stable-4.20
valueFiles: [platforms/cloud.yaml]
protected: true
labels: { tier: production }
install:
  baseDomain: aws.example.com
  credential: { namespace: credentials, name: aws }
  hive:
    platform:
      aws: { region: us-east-1 }
    machinePools:
      ingest:
        replicas: 2
        platform:
          aws: { type: m7i.2xlarge }
