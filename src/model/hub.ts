import type { JsonObject } from "../base/json.ts";
import type { SourceFile } from "../base/place.ts";
import type { Traced } from "../base/traced.ts";
import type { HubBackup } from "./backup.ts";
import type { Day2 } from "./cluster.ts";
import type { Mirror } from "./mirror.ts";
import type { Route } from "./route-settings.ts";

export interface Hub extends Day2 {
  readonly name: Traced<string>;
  readonly file: SourceFile;
  readonly values: Traced<JsonObject>;
  /** The Global Hub that renders this hub's Policies. */
  readonly parent?: Traced<string>;
  readonly version?: Traced<string>;
  readonly channel?: Traced<string>;
  readonly route?: Route;
  readonly nodes?: Traced<HubNodes>;
  readonly networking?: Traced<HubNetworking>;
  /** `external-dns` makes each cluster's DNSEndpoint a step of its chain. */
  readonly dns?: Traced<"external-dns">;
  readonly backup?: Traced<HubBackup>;
  readonly mirror?: Mirror;
  /** Its mirror is marked absent. */
  readonly hadMirror?: boolean;
}

/** The nodes that can run hosted control planes, all alike. */
export type HubNodes = {
  readonly count: number;
  readonly maxPods?: number;
  /** In use on all of them together, apart from hosted control planes. */
  readonly usedPods?: number;
  /** Of one node. */
  readonly cpus?: number;
  /** Of one node, as a Kubernetes quantity. */
  readonly memory?: string;
  /** Node names by zone, for `hub render`. */
  readonly zones?: Readonly<Record<string, readonly string[]>>;
  /** Node names by the hosted cluster that they serve alone. */
  readonly dedicated?: Readonly<Record<string, readonly string[]>>;
};

export type HubNetworking = {
  readonly machineNetwork?: readonly string[];
  readonly clusterNetwork?: readonly string[];
  readonly serviceNetwork?: readonly string[];
  /** The hub's own VIPs and node addresses. */
  readonly usedAddresses?: readonly string[];
  /** MetalLB's general pool, as CIDRs or ranges. */
  readonly loadBalancerAddresses?: readonly string[];
};
