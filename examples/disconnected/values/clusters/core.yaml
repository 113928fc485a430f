stack:
  nmstate: { enabled: true }
