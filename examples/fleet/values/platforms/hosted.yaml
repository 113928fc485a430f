install:
  credential: { namespace: credentials, name: hosted }
