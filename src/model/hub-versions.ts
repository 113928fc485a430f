// The oldest hub that each feature works on, from upstream's release branches. docs/hub.md shows this table.

export interface OldestHub {
  readonly title: string;
  readonly mce: string;
  readonly acm: string;
  /** What the releases before it lack. */
  readonly because: string;
}

export const oldestHubFor = {
  clusters: {
    title: "any cluster",
    mce: "2.6",
    acm: "2.11",
    because: "older ones do not copy a host's labels to its Agent",
  },
  kubevirt: {
    title: "hosted clusters on KubeVirt",
    mce: "2.7",
    acm: "2.12",
    because: "older ones add a service to the HostedCluster that no later write may drop",
  },
  siteconfig: {
    title: "ClusterInstances and image-based installs",
    mce: "2.7",
    acm: "2.12",
    because: "older ones have no SiteConfig operator",
  },
  mirror: {
    title: "inventories on a mirror",
    mce: "2.8",
    acm: "2.13",
    because: "older ones have no mirrorRegistryRef in an InfraEnv or an AgentClusterInstall",
  },
  "retained-namespace": {
    title: "a cluster named after a namespace that is already there",
    mce: "2.10",
    acm: "2.15",
    because: "older ones delete that namespace with the cluster",
  },
  policies: {
    title: "clusters run by Policies",
    mce: "2.11",
    acm: "2.16",
    because: "older ones lack template functions",
  },
} as const satisfies Readonly<Record<string, OldestHub>>;

export type HubFeature = keyof typeof oldestHubFor;
