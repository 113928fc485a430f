install:
  engine: hive
  hive:
    installConfig:
      controlPlane: { name: master, architecture: amd64, replicas: 3 }
      compute:
        - { name: worker, architecture: amd64, replicas: 3 }
