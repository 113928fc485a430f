apiVersion: nmstate.io/v1
kind: NMState
metadata:
  name: nmstate
