install:
  engine: siteconfig
  baseDomain: metal.example.com
  credential: { namespace: credentials, name: metal }
  siteconfig:
    bmcCredential: { namespace: credentials, name: bmc }
