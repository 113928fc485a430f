export const firstHub: Readonly<Record<string, string>> = {
  "fleet/hubs/my-hub.yaml": `# A hub, named by this file. Choose the name now: the hub records it at the first apply.
revision: HEAD

# Describe the hub, and slipway check also finds clusters that would not fit on it or would collide with it.
# nodes: {count: 3, cpus: 32, memory: 128Gi, maxPods: 250}
# networking:
#   machineNetwork: [10.0.0.0/24]
#   clusterNetwork: [10.128.0.0/14]
#   serviceNetwork: [172.30.0.0/16]
`,
};

export const starterVersion = "4.20.8";

function cluster(about: string, platform: string, rest: string): string {
  return `# ${about}
hub: my-hub
version: ${starterVersion}
channel: stable-4.20
valueFiles: [platforms/${platform}.yaml]
${rest}`;
}

export const firstCluster: Readonly<Record<string, string>> = {
  "fleet/demo.yaml": cluster(
    "A hosted cluster, named by this file, with its workers as virtual machines on the hub.",
    "kubevirt",
    `labels:
  tier: dev
install:
  nodePools:
    workers:
      replicas: 2

# Deleting this file leaves the cluster running. These keys change its life:
# paused: true       # write nothing for it
# protected: true    # refuse to destroy it
# state: absent      # destroy it
`,
  ),
};

function server(name: string, number: number): string {
  return `      ${name}.example.com:
        role: master
        bmcAddress: redfish-virtualmedia://192.0.2.${number}/redfish/v1/Systems/1
        bootMACAddress: "02:00:00:00:00:${number}"
`;
}

/** Slipway does not read examples/: each of these is there to be copied into fleet/. */
export const examples: Readonly<Record<string, string>> = {
  "examples/hosted-agent.yaml": cluster(
    "A hosted cluster whose workers are servers from an inventory.",
    "agent",
    `install:
  baseDomain: example.com
  apiVIPs: [10.10.1.5] # announced by MetalLB on the hub
  ingressVIPs: [10.10.1.6] # announced by MetalLB in the cluster
  nodePools:
    workers:
      replicas: 2
      platform:
        agent:
          # Without a selector, a pool may take any free host.
          agentLabelSelector:
            matchLabels: {example.com/rack: r1}
`,
  ),
  "examples/single-node.yaml": cluster(
    "One server. For a Dell BMC, write idrac-virtualmedia:// and its own system path.",
    "baremetal",
    `install:
  baseDomain: example.com
  siteconfig:
    machineNetwork: [10.10.2.0/24]
    nodes:
${server("node.single-node", 10)}`,
  ),
  "examples/three-node.yaml": cluster(
    "Three servers. Add workers as further nodes, and remove one with state: absent on its entry.",
    "baremetal",
    `install:
  baseDomain: example.com
  siteconfig:
    machineNetwork: [10.10.3.0/24]
    apiVIPs: [10.10.3.5]
    ingressVIPs: [10.10.3.6]
    nodes:
${[1, 2, 3].map((number) => server(`node${number}.three-node`, 20 + number)).join("")}`,
  ),
  "examples/aws.yaml": cluster(
    "A standalone cluster on AWS.",
    "aws",
    `install:
  baseDomain: aws.example.com # a public Route 53 zone
  hive:
    platform:
      aws: {region: eu-west-1}
`,
  ),
  "examples/gcp.yaml": cluster(
    "A standalone cluster on Google Cloud.",
    "gcp",
    `install:
  baseDomain: gcp.example.com # a public Cloud DNS zone
  hive:
    platform:
      gcp: {projectID: example-project, region: europe-west1}
`,
  ),
  "examples/westeurope.yaml": cluster(
    "A standalone cluster on Azure.",
    "azure",
    `install:
  baseDomain: azure.example.com # a DNS zone in that resource group
  hive:
    platform:
      azure: {region: westeurope, baseDomainResourceGroupName: dns}
`,
  ),
};
