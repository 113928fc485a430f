# Read for the cluster of this name, above every other layer.
stack:
  monitoring: { enabled: true }
