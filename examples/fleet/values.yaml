# The lowest layer: every cluster reads it.
labels:
  example.com/team: platform
