import { fitted } from "../../base/collections.ts";
import type { Place } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { describeOwner } from "../../chain/marks.ts";
import { type Cidr, type IpRange, parseCidr, parseIp } from "../../model/address.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Install, NodePool } from "../../model/install.ts";
import type { Inventory } from "../../model/inventory.ts";
import { type Network, networkOf } from "../../model/network.ts";
import { isPresent, type Server } from "../../model/servers.ts";
import { byEngine, type Traits, traitsOf } from "../../model/traits.ts";
import { type ServerView, viewServer } from "./server.ts";

/** A cluster that a hub builds, with its text parsed once. The lists hold only what parses. */
export interface InstallView<I extends Install = Install> extends Traits {
  readonly owner: string;
  readonly cluster: Cluster;
  readonly install: I;
  /** For a ClusterInstance, as far as the name of its image set tells. */
  readonly version?: string;
  /** What the installer is run at. A ClusterInstance keeps its image set through upgrades. */
  readonly installedVersion?: string;
  readonly network: Network;
  readonly subnets: readonly Subnet[];
  readonly vips: readonly Vip[];
  readonly servers: readonly ServerView[];
  readonly masters: readonly ServerView[];
  readonly pools: readonly NodePool[];
  /** Those that are built and destroyed with it. */
  readonly inventories: readonly Inventory[];
}

export const networkKinds = ["machine", "cluster", "service"] as const;
export type NetworkKind = (typeof networkKinds)[number];

export interface Subnet {
  readonly kind: NetworkKind;
  readonly text: Traced<string>;
  readonly cidr: Cidr;
}

export interface Vip {
  readonly kind: "API" | "ingress";
  readonly text: Traced<string>;
  readonly ip: IpRange;
}

export function viewInstall(
  cluster: Cluster,
  install: Install,
  own: { readonly servers: readonly Server[]; readonly inventories: readonly Inventory[] },
): InstallView {
  const owner = clusterOwner(cluster);
  const network = networkOf(install);
  const traits = traitsOf(install);
  const servers = own.servers.map((server) => viewServer(server, owner, traits.installer === "image"));
  return {
    owner,
    cluster,
    install,
    version: cluster.version?.value ?? imageSetVersion(install),
    installedVersion: imageSetVersion(install) ?? cluster.version?.value,
    network,
    subnets: fitted(networkKinds.flatMap((kind) => cidrTexts(network, kind).flatMap((text) => viewSubnet(kind, text)))),
    vips: [...viewVips("API", network.apiVips), ...viewVips("ingress", network.ingressVips)],
    servers,
    masters: fitted(servers.filter((server) => server.role?.value === "master")),
    pools: fitted(traits.hosted?.pools.filter(isPresent) ?? []),
    inventories: own.inventories,
    // Last, or V8 would give each view a hidden class of its own.
    ...traits,
  };
}

export function clusterOwner({ name }: Pick<Cluster, "name">): string {
  return describeOwner({ kind: "cluster", name: name.value });
}

export function cidrTexts(network: Network, kind: NetworkKind): readonly Traced<string>[] {
  return kind === "cluster" ? network.cluster.map(({ cidr }) => cidr) : network[kind];
}

/** The networks of one kind; undefined when one of them does not parse, so that nothing can be said. */
export function subnetsOf({ network, subnets }: InstallView, kind: NetworkKind): Subnet[] | undefined {
  const parsed = subnets.filter((subnet) => subnet.kind === kind);
  return parsed.length === network[kind].length ? parsed : undefined;
}

/** Undefined where the node count and `clusterType` disagree, or the installer has no such notion. */
export function shapeOf({ install, installer, masters, servers }: InstallView): "single" | "multi" | undefined {
  if (installer === "image") return servers.length === 1 ? "single" : undefined;
  if (installer !== "assisted" || masters.length === 0) return undefined;
  const type = clusterTypeOf(install)?.value;
  if (masters.length === 1) return type === undefined || type === "SNO" ? "single" : undefined;
  return type === "SNO" ? undefined : "multi";
}

export function clusterTypeOf(install: Install): Traced<string> | undefined {
  return traitsOf(install).instanceSpec?.text("clusterType");
}

/** The line that makes a missing setting necessary: `clusterType` where the file has one, else where it would go. */
export function whereNeeded({ install, cluster }: InstallView, missing: Traced<unknown>): Place {
  const type = clusterTypeOf(install)?.place;
  return type?.path.at(-1) === "clusterType" && type.file.path === cluster.file.path ? type : missing.place;
}

/** What the assisted service is to add to the install-config, as JSON text. */
export function overridesText(install: Install): Traced<string> | undefined {
  const text = byEngine(install, {
    siteconfig: ({ spec }) => spec.text("installConfigOverrides"),
    assisted: ({ annotations }) => annotations?.text("agent-install.openshift.io/install-config-overrides"),
    hive: () => undefined,
    hypershift: () => undefined,
  });
  return text?.value ? text : undefined;
}

export function overridesOf(install: Install): string {
  return overridesText(install)?.value ?? "";
}

function imageSetVersion(install: Install): string | undefined {
  const name = traitsOf(install).instanceSpec?.text("clusterImageSetNameRef")?.value;
  return /(?<![\d.])[45]\.\d{1,2}(\.\d+)?/.exec(name ?? "")?.[0];
}

function viewSubnet(kind: NetworkKind, text: Traced<string>): Subnet[] {
  const cidr = parseCidr(text.value);
  return cidr && cidr.address === cidr.first ? [{ kind, text, cidr }] : [];
}

function viewVips(kind: Vip["kind"], texts: readonly Traced<string>[]): Vip[] {
  return texts.flatMap((text) => {
    const ip = parseIp(text.value);
    return ip ? [{ kind, text, ip }] : [];
  });
}
