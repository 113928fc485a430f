import type { JsonObject } from "../base/json.ts";
import type { SourceFile } from "../base/place.ts";
import type { Traced } from "../base/traced.ts";
import type { Labels } from "../kube/object.ts";
import type { CopiedSecret } from "./install.ts";
import type { Login, SecretValue } from "./secret.ts";
import type { State } from "./state.ts";

/** One InfraEnv and its servers. */
export interface Inventory {
  /** Unique in the repository. */
  readonly name: Traced<string>;
  /** The InfraEnv's name, which is unique only in its namespace. */
  readonly infraEnvName: string;
  readonly file: SourceFile;
  readonly hub?: Traced<string>;
  readonly namespace: Traced<string>;
  /** When set, it has no chain of its own: it is built and destroyed with this cluster, as an install-config's is. */
  readonly cluster?: Traced<string>;
  /** Its objects get no default of ours, and its pull Secret is the hub's, which is neither made nor changed. */
  readonly asWritten?: boolean;
  readonly pullSecret: CopiedSecret;
  readonly sshKey?: SecretValue;
  /** For a new InfraEnv whose spec has no `cpuArchitecture`. One that exists keeps its own. */
  readonly architecture?: Traced<string>;
  /** Laid over the generated InfraEnv spec: `cpuArchitecture`, `additionalNTPSources`, `proxy`, `osImageVersion`... */
  readonly infraEnv: Traced<JsonObject>;
  /** The DNS domain of hosts whose hostname has none. */
  readonly domain?: Traced<string>;
  /** What the network template says, for DHCP reservations. */
  readonly network?: { readonly subnets: readonly Subnet[]; readonly dns: readonly string[] };
  /** Without those whose files have errors: the hub keeps them as they are. */
  readonly hosts: readonly Host[];
  readonly unreadFiles?: readonly string[];
}

export type Subnet = { readonly cidr: string; readonly gateway?: string };

export interface Host {
  /** Of its BareMetalHost and NMStateConfig. */
  readonly name: Traced<string>;
  readonly hostname: Traced<string>;
  /** Its file gives no hostname, and as written the server then keeps the one that it has. */
  readonly keepsHostname?: boolean;
  readonly state: Traced<State>;
  /** The host that is to join the hosted pool that has this one, before this one leaves it. */
  readonly replacedBy?: Traced<string>;
  /** Unset only for an absent host. */
  readonly bootMac?: Traced<string>;
  /** Unset for a server that is booted by hand. */
  readonly bmc?: Bmc;
  /** For its Agent, where pools select it. */
  readonly labels: Traced<Labels>;
  /** An NMStateConfig spec (`config`, `interfaces`), with any template filled in. Unset means DHCP. */
  readonly network?: Traced<JsonObject>;
  /** Set when the NMStateConfig is not named as the host is. */
  readonly networkName?: string;
  /** Its addresses, without prefix lengths, when its file names them: static, or reserved in DHCP. */
  readonly addresses?: readonly Traced<string>[];
  readonly hardware?: Hardware;
  /** `metadata` and `spec`, laid over the generated BareMetalHost: `rootDeviceHints`, `bootMode`, `raid`... */
  readonly bareMetalHost: Traced<JsonObject>;
}

export interface Bmc {
  readonly address: Traced<string>;
  readonly secretName: string;
  /** Unset when the Secret is already on the hub. */
  readonly login?: Login;
  readonly verifyCertificate: boolean;
}

/** What discovery or a spreadsheet said of a server. It is for people, and never reaches the hub. */
export type Hardware = {
  readonly manufacturer?: string;
  readonly model?: string;
  readonly serial?: string;
  readonly cores?: number;
  readonly memoryGiB?: number;
  readonly disksGB?: readonly number[];
  readonly macs?: readonly string[];
};
