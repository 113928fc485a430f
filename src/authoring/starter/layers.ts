export const rootLayer = `# The weakest layer, which every cluster reads. Then come its valueFiles, values/clusters/<cluster>.yaml
# and its own file. Maps merge, lists replace, and null cancels what a weaker layer set.
labels: {}
# install:
#   releaseRepository: mirror.example.com/openshift/release-images
`;

function cloud(name: string, title: string, keys: string, machine: string): string {
  return `# Standalone clusters on ${title}, built by Hive.
install:
  engine: hive
  # A Secret on the hub with pullSecret, ssh-publickey, ${keys}.
  credential: {namespace: credentials, name: ${name}}
  hive:
    installConfig:
      controlPlane:
        name: master
        architecture: amd64
        replicas: 3
        platform: {${name}: {${machine}}}
      compute:
        - name: worker
          architecture: amd64
          replicas: 3
          platform: {${name}: {${machine}}}
`;
}

const onPremises = `# A Secret on the hub with pullSecret and ssh-publickey.
  credential: {namespace: credentials, name: on-premises}`;

export const platformLayers: Readonly<Record<string, string>> = {
  "values/platforms/kubevirt.yaml": `# Hosted control planes whose workers are virtual machines on the hub.
install:
  platform: KubeVirt
  ${onPremises}
`,
  "values/platforms/agent.yaml": `# Hosted control planes whose workers are servers from an inventory.
install:
  platform: Agent
  ${onPremises}
  agentNamespace: hosts
`,
  "values/platforms/baremetal.yaml": `# Standalone clusters on servers with a Redfish BMC, built by the SiteConfig operator.
install:
  engine: siteconfig
  ${onPremises}
  siteconfig:
    # A Secret on the hub with the BMCs' username and password.
    bmcCredential: {namespace: credentials, name: bmc}
`,
  "values/platforms/aws.yaml": cloud("aws", "AWS", "aws_access_key_id and aws_secret_access_key", "type: m6i.xlarge"),
  "values/platforms/gcp.yaml": cloud("gcp", "Google Cloud", "and osServiceAccount.json", "type: n2-standard-4"),
  "values/platforms/azure.yaml": cloud("azure", "Azure", "and osServicePrincipal.json", "type: Standard_D8s_v5"),
  "values/platforms/vsphere.yaml": cloud(
    "vsphere",
    "vSphere",
    "username, password and cacertificate",
    "cpus: 4, memoryMB: 16384",
  ),
};
