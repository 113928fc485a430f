// What the rest of Slipway asks of an install, whichever engine builds it. Every engine answers every question, so the
// type checker finds each place that a new engine must fill in.
import type { JsonObject } from "../base/json.ts";
import type { Traced } from "../base/traced.ts";
import type { AssistedInstall, HostedInstall, Install, SiteNode } from "./install.ts";
import { hubKey, type SecretValue } from "./secret.ts";
import type { State } from "./state.ts";

export type EngineName = Install["engine"];
export type InstallOf<Name extends EngineName> = Extract<Install, { readonly engine: Name }>;

/** One answer for each engine. */
export type ByEngine<T> = { readonly [Name in EngineName]: (install: InstallOf<Name>) => T };

export function byEngine<T>(install: Install, answers: ByEngine<T>): T {
  return (answers[install.engine] as (install: Install) => T)(install);
}

export function haveSameEngine(one: Install | undefined, other: Install | undefined): boolean {
  return one !== undefined && one.engine === other?.engine;
}

export interface Traits {
  /** What does the installing. `custom` is a ClusterInstance with templates of the user's own. */
  readonly installer: "hosted" | "cloud" | "assisted" | "image" | "custom";
  /** Set when Slipway writes the HostedCluster and its NodePools. */
  readonly hosted: HostedInstall | undefined;
  /** The spec of its ClusterInstance, less the nodes. */
  readonly instanceSpec: Traced<JsonObject> | undefined;
  /** The servers that its own file describes. */
  readonly nodes: readonly SiteNode[] | undefined;
  /** The hosts that it claims by name, and their inventory. */
  readonly claims: Pick<AssistedInstall, "inventory" | "inventoryNamespace" | "hosts" | "releaseImage"> | undefined;
  /** Where its pools take hosts by their labels. */
  readonly agentNamespace: Traced<string> | undefined;
  /** The pools or nodes that `state: absent` can take away. */
  readonly parts: readonly Part[];
  readonly pullSecret: SecretValue | undefined;
  readonly sshKey: SecretValue | undefined;
}

export interface Part {
  readonly kind: "pool" | "node" | "host";
  readonly name: Traced<string>;
  readonly state: Traced<State>;
}

const byTemplates = { ai: "assisted", ibi: "image", hcp: "hosted", custom: "custom" } as const;

function inFile(text: Traced<string> | undefined): SecretValue | undefined {
  return text && { from: "file", text };
}

const traits: ByEngine<Traits> = {
  hypershift: (install) => ({
    installer: "hosted",
    hosted: install,
    instanceSpec: undefined,
    nodes: undefined,
    claims: undefined,
    agentNamespace: install.platform.value === "Agent" ? install.agentNamespace : undefined,
    parts: install.pools.map(({ name, state }) => ({ kind: "pool", name, state })),
    pullSecret: install.pullSecret.value,
    sshKey: install.sshKey?.value,
  }),
  hive: ({ machinePools, installConfig, credential }) => ({
    installer: "cloud",
    hosted: undefined,
    instanceSpec: undefined,
    nodes: undefined,
    claims: undefined,
    agentNamespace: undefined,
    parts: machinePools.map(({ name, state }) => ({ kind: "pool", name, state })),
    pullSecret: credential && hubKey(credential, "pullSecret"),
    sshKey: inFile(installConfig.text("sshKey")) ?? (credential && hubKey(credential, "ssh-publickey")),
  }),
  siteconfig: ({ templates, spec, nodes, pullSecret, sshKey }) => ({
    installer: spec.value.clusterType === "HostedControlPlane" ? "hosted" : byTemplates[templates.value],
    hosted: undefined,
    instanceSpec: spec,
    nodes,
    claims: undefined,
    agentNamespace: undefined,
    parts: nodes.map(({ hostName, state }) => ({ kind: "node", name: hostName, state })),
    pullSecret,
    sshKey: inFile(spec.text("sshPublicKey")) ?? sshKey,
  }),
  assisted: (install) => ({
    installer: "assisted",
    hosted: undefined,
    instanceSpec: undefined,
    nodes: undefined,
    claims: install,
    agentNamespace: undefined,
    parts: install.hosts.map(({ name, state }) => ({ kind: "node", name, state })),
    pullSecret: install.credential && hubKey(install.credential, "pullSecret"),
    sshKey: install.credential && hubKey(install.credential, "ssh-publickey"),
  }),
};

export function traitsOf(install: Install): Traits;
/** A cluster that no hub builds has none of them. */
export function traitsOf(install: Install | undefined): Partial<Traits>;
export function traitsOf(install: Install | undefined): Partial<Traits> {
  return install ? byEngine(install, traits) : {};
}
