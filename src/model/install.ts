import type { JsonObject } from "../base/json.ts";
import type { Traced } from "../base/traced.ts";
import type { KubeObject } from "../kube/object.ts";
import type { Credential, Login, SecretValue } from "./secret.ts";
import type { State } from "./state.ts";

/** How a cluster is built. Settings that pass through to upstream keep upstream's own shape and names. */
export type Install = HostedInstall | HiveInstall | SiteConfigInstall | AssistedInstall;

interface CommonInstall {
  readonly baseDomain?: Traced<string>;
  /** Extra objects for the hub, applied before the cluster. */
  readonly manifests: readonly Manifest[];
  /** Its objects get no default of ours. Its Secrets and add-ons are the hub's, and are neither made nor changed. */
  readonly asWritten?: boolean;
  /** Whether a standalone cluster that runs is sent a new pull secret or SSH key. Unset is not decided yet. */
  readonly rotate?: Traced<{ readonly pullSecret?: boolean; readonly sshKey?: boolean }>;
}

export interface Manifest {
  readonly state: Traced<State>;
  /** Without Slipway's `state` key. */
  readonly object: Traced<KubeObject>;
  /** `{{` in it is an ACM template, as in a fleet file's `install.manifests`, and not text. */
  readonly templated: boolean;
}

/** A Secret that Slipway makes beside the cluster. */
export interface CopiedSecret {
  readonly name: string;
  readonly value: SecretValue;
}

export interface HostedInstall extends CommonInstall {
  readonly engine: "hypershift";
  readonly platform: Traced<"KubeVirt" | "Agent" | "None">;
  readonly namespace: Traced<string>;
  readonly agentNamespace?: Traced<string>;
  readonly releaseImage: Traced<string>;
  readonly pullSecret: CopiedSecret;
  readonly sshKey?: CopiedSecret;
  /** Generate an etcd encryption key. HyperShift does that itself on KubeVirt. */
  readonly etcdEncryption: boolean;
  /** HostedCluster `spec.services`, in their final order, which can never change. */
  readonly services: Traced<readonly JsonObject[]>;
  /** `metadata` and `spec`, laid over the generated HostedCluster. Networks, proxy and mirrors are here. */
  readonly hostedCluster: Traced<JsonObject>;
  readonly pools: readonly NodePool[];
  /** Announced by MetalLB on the hub. */
  readonly api?: Announcement;
  /** Announced by MetalLB in the guest. */
  readonly ingress?: Announcement;
  /** Where MetalLB runs on the hub. */
  readonly metalLbNamespace?: Traced<string>;
  /** The catalog in the guest that operators are installed from. */
  readonly catalogSource?: Traced<string>;
  /** Objects for the guest. One may be partial, such as a change to the OperatorHub. */
  readonly guestManifests: readonly Traced<KubeObject>[];
}

export interface Announcement {
  readonly addresses: readonly Traced<string>[];
  /** Limits the layer-2 advertisement to these interfaces. */
  readonly interfaces?: Traced<readonly string[]>;
}

export interface NodePool {
  /** As the user calls it. */
  readonly name: Traced<string>;
  readonly objectName: string;
  readonly state: Traced<State>;
  /** Laid over the generated NodePool spec. It has no `release`, and none of Slipway's own keys. */
  readonly spec: Traced<JsonObject>;
  /** For a new NodePool whose spec has no `arch`. One that exists keeps its own. */
  readonly architecture?: Traced<string>;
  /** Set when the pool is pinned to a release of its own. */
  readonly releaseImage?: Traced<string>;
}

export type CloudPlatform = "aws" | "gcp" | "azure" | "vsphere";

export interface HiveInstall extends CommonInstall {
  readonly engine: "hive";
  /** Unset only as written, when the ClusterDeployment names a ClusterImageSet. */
  readonly releaseImage?: Traced<string>;
  /** Holds `pullSecret`, `ssh-publickey` and the platform's keys. Unset as written. */
  readonly credential?: Traced<Credential>;
  readonly platform: Traced<CloudPlatform>;
  /** The install-config's `platform.<platform>` block. */
  readonly platformSettings: Traced<JsonObject>;
  /** Laid under the generated install-config. */
  readonly installConfig: Traced<JsonObject>;
  /** `metadata` and `spec`, laid over the generated ClusterDeployment. */
  readonly clusterDeployment: Traced<JsonObject>;
  readonly machinePools: readonly MachinePool[];
}

export interface MachinePool {
  readonly name: Traced<string>;
  readonly state: Traced<State>;
  /** A MachinePool spec without `name`, `clusterDeploymentRef` or Slipway's own keys. */
  readonly spec: Traced<JsonObject>;
}

export interface SiteConfigInstall extends CommonInstall {
  readonly engine: "siteconfig";
  /** Which stock templates `templateRefs` names. */
  readonly templates: Traced<"ai" | "ibi" | "hcp" | "custom">;
  /** The ClusterInstance's own name and namespace, with any labels and annotations of the user's. */
  readonly metadata: Traced<JsonObject & { readonly name: string; readonly namespace: string }>;
  /** The whole ClusterInstance spec but `nodes`, with every reference by name filled in. */
  readonly spec: Traced<JsonObject>;
  readonly nodes: readonly SiteNode[];
  /** When set, Slipway makes the ClusterImageSet that the spec names. Otherwise the hub must have it. */
  readonly releaseImage?: Traced<string>;
  /** When set, Slipway makes the Secret that the spec names. Otherwise `manifests` or the hub must have it. */
  readonly pullSecret?: SecretValue;
  /** When set, it becomes the spec's `sshPublicKey`. */
  readonly sshKey?: SecretValue;
  /** When set, Slipway makes every BMC Secret that the nodes name. */
  readonly bmcLogin?: Login;
  /** Replace the stock KlusterletAddonConfig with one that has every add-on on, as fleet files do. */
  readonly allAddons: boolean;
}

export interface SiteNode {
  readonly hostName: Traced<string>;
  readonly state: Traced<State>;
  /** The entry that is to be a node before this one goes. */
  readonly replacedBy?: Traced<string>;
  /** The whole entry of `spec.nodes`, without Slipway's own keys. An absent node may have only its name. */
  readonly spec: Traced<JsonObject>;
  /** In place of the install's. */
  readonly bmcLogin?: Login;
}

/** A standalone cluster whose hosts come from an inventory, by late binding. */
export interface AssistedInstall extends CommonInstall {
  readonly engine: "assisted";
  /** Unset as written, when the AgentClusterInstall names a ClusterImageSet of the hub's. */
  readonly releaseImage?: Traced<string>;
  /** Holds `pullSecret` and `ssh-publickey`. Unset as written. */
  readonly credential?: Traced<Credential>;
  /** `metadata` and `spec`, laid over the generated ClusterDeployment. */
  readonly clusterDeployment?: Traced<JsonObject>;
  /** Of the AgentClusterInstall. */
  readonly annotations?: Traced<JsonObject>;
  readonly inventory: Traced<string>;
  /** Where the hosts are: as given, else the namespace of that inventory in this repository, else its name. */
  readonly inventoryNamespace: string;
  readonly hosts: readonly ClaimedHost[];
  /** Laid over the generated AgentClusterInstall spec: `apiVIPs`, `ingressVIPs`, `networking`, `proxy`... */
  readonly agentClusterInstall: Traced<JsonObject>;
}

export interface ClaimedHost {
  readonly name: Traced<string>;
  readonly state: Traced<State>;
  /** The entry that is to be a node before this one goes. */
  readonly replacedBy?: Traced<string>;
  readonly role: Traced<"master" | "worker" | "arbiter">;
}
