// A cluster's machine, cluster and service networks.

import type { Traced } from "../../base/traced.ts";
import { count } from "../../base/words.ts";
import { addressBits, type Family, formatCidr, parseCidr } from "../../model/address.ts";
import { hostedFamilies } from "../../model/hosted.ts";
import type { HiveInstall } from "../../model/install.ts";
import { defaultNetworks } from "../../model/network.ts";
import { byEngine } from "../../model/traits.ts";
import type { Problem, Rule } from "../rule.ts";
import {
  cidrTexts,
  type InstallView,
  networkKinds,
  type Subnet,
  shapeOf,
  subnetsOf,
  whereNeeded,
} from "../views/install.ts";
import { poolSize } from "./hosted.ts";

export const invalidCidr: Rule = {
  name: "invalid-cidr",
  severity: "error",
  why: "The hub stores it as text, and then the install never starts.",
  *install({ network, subnets }) {
    if (subnets.length === network.machine.length + network.cluster.length + network.service.length) return;
    for (const text of networkKinds.flatMap((kind) => cidrTexts(network, kind))) {
      const cidr = parseCidr(text.value);
      if (!cidr) {
        const hint = "write an address and a prefix length, as in 192.0.2.0/24";
        yield { at: text, message: `${JSON.stringify(text.value)} is not a CIDR`, hint };
      } else if (cidr.address !== cidr.first) {
        const hint = `write ${formatCidr(cidr)}, or lengthen the prefix`;
        yield { at: text, message: `${text.value} is a host's address, not a network`, hint };
      }
    }
  },
};

/** The assisted service's floors, in host bits. */
function leastHostBits(view: InstallView, { kind }: Subnet): number {
  if (kind !== "machine") return 7;
  return shapeOf(view) === "single" ? 1 : view.network.userManaged ? 2 : 4;
}

export const networkTooSmall: Rule = {
  name: "network-too-small",
  severity: "error",
  why: "The install never starts, or nodes that join later get no pod addresses. Networks cannot grow afterwards.",
  *install(view) {
    for (const subnet of view.installer === "assisted" ? view.subnets : []) {
      const longest = addressBits(subnet.cidr.family) - leastHostBits(view, subnet);
      if (subnet.cidr.prefix <= longest) continue;
      const message = `${subnet.kind} network ${subnet.text.value} is too small`;
      yield { at: subnet.text, message, hint: `use a /${longest} or a larger network` };
    }
    if (view.installer !== "image") for (const family of [4, 6] as const) yield* hostPrefixProblems(view, family);
  },
};

function* hostPrefixProblems(view: InstallView, family: Family): Iterable<Problem> {
  const longest = addressBits(family) - 7;
  const shares = (subnetsOf(view, "cluster") ?? []).flatMap(({ cidr, text }, index) => {
    const given = view.network.cluster[index]?.hostPrefix;
    const length = given?.value ?? (family === 4 ? 23 : 64);
    return cidr.family === family && typeof length === "number" ? [{ cidr, text, length, at: given ?? text }] : [];
  });
  for (const { cidr, text, length, at } of shares) {
    if (length >= cidr.prefix && length <= longest) continue;
    const fault = length > longest ? "leaves a node under 128 addresses" : `is a larger block than ${text.value}`;
    yield { at, message: `hostPrefix ${length} ${fault}`, hint: `use ${family === 4 ? 23 : 64}, in a larger network` };
    return;
  }
  const [first] = shares;
  const blocks = shares.reduce((sum, { cidr, length }) => sum + 2 ** (length - cidr.prefix), 0);
  const needed = blocksNeeded(view);
  if (!first || blocks >= needed) return;
  yield {
    at: first.at,
    message: `${first.text.value} holds ${count(blocks, "block")} of /${first.length}, and the cluster needs ${needed}`,
    hint: "each node takes a block: use a larger cluster network, or a longer hostPrefix",
    related: [{ at: first.text, message: "the cluster network" }],
  };
}

function blocksNeeded({ install, installer, servers, pools }: InstallView): number {
  const ofServers = (): number =>
    installer === "assisted" && servers.length > 1 ? Math.max(4, servers.length) : servers.length;
  return byEngine(install, {
    hypershift: () => pools.reduce((sum, pool) => sum + (poolSize(pool, "max")?.value ?? 0), 0),
    hive: installedMachines,
    siteconfig: ofServers,
    assisted: ofServers,
  });
}

function installedMachines(install: HiveInstall): number {
  const replicas = (pool: Traced): number => Number(pool.at("replicas").value ?? 3) || 0;
  const compute = install.installConfig.at("compute");
  const machinePools = [install.installConfig.at("controlPlane"), ...(compute.given() ? compute.items() : [compute])];
  return machinePools.reduce((sum, pool) => sum + replicas(pool), 0);
}

interface Stack {
  readonly what: string;
  readonly at: Traced<string>;
  readonly families: string;
  /** It may name the first family alone. */
  readonly partial: boolean;
  readonly isDefault?: boolean;
}

function stacksOf(view: InstallView): Stack[] {
  const named = (families: readonly Family[]): string =>
    [...new Set(families)].map((each) => `IPv${each}`).join(" then ");
  const hosted = view.installer === "hosted";
  const networks = (["cluster", "service", "machine"] as const).flatMap((kind): Stack[] => {
    const subnets = subnetsOf(view, kind);
    const what = `the ${kind} network`;
    const at = subnets?.[0]?.text;
    const partial = kind === "machine" && view.installer !== "assisted";
    if (subnets && at) return [{ what, at, families: named(subnets.map(({ cidr }) => cidr.family)), partial }];
    if (!subnets || !hosted || kind === "machine") return [];
    const fallback = view.network.settings.derive(defaultNetworks(view.install)[kind]);
    const families = named(view.hosted ? hostedFamilies(view.hosted) : [4]);
    return [{ what: `the default ${kind} network`, at: fallback, families, partial, isDefault: true }];
  });
  const vips = (hosted ? [] : (["API", "ingress"] as const)).flatMap((kind): Stack[] => {
    const own = view.vips.filter((vip) => vip.kind === kind);
    const families = named(own.map(({ ip }) => ip.family));
    return own[0] ? [{ what: `the ${kind} address`, at: own[0].text, families, partial: true }] : [];
  });
  return [...networks, ...vips];
}

function agree(left: Stack, right: Stack): boolean {
  const leads = (part: Stack, whole: Stack): boolean => part.partial && whole.families.startsWith(part.families);
  return left.families === right.families || leads(left, right) || leads(right, left);
}

export const ipFamilyMismatch: Rule = {
  name: "ip-family-mismatch",
  severity: "error",
  why: "Every network must have the same address families in the same order, or the install never starts.",
  *install(view) {
    const all = [...view.subnets.map(({ cidr }) => cidr), ...view.vips.map(({ ip }) => ip)];
    if (view.installer === "image" || all.every(({ family }) => family === 4)) return;
    const stacks = stacksOf(view);
    const opponents = (stack: Stack): Stack[] => stacks.filter((other) => !agree(stack, other));
    const given = stacks.filter(({ isDefault }) => !isDefault).reverse();
    const [odd] = given.toSorted((a, b) => opponents(b).length - opponents(a).length);
    const [other] = odd ? opponents(odd) : [];
    const lacksMachine = view.installer === "assisted" && view.network.machine.length === 0;
    if (!other && lacksMachine && stacks.some(({ families }) => families.includes("then")))
      yield missingMachine(view, "dual-stack");
    if (!odd || !other) return;
    yield {
      at: odd.at,
      message: `${odd.what} is ${odd.families}, and ${other.what} is ${other.families}`,
      hint: "list the same families, in the same order, in every network",
      related: other.isDefault ? [] : [{ at: other.at, message: other.families }],
    };
  },
};

function missingMachine(view: InstallView, what: string): Problem {
  const hint = "add the network that its nodes' addresses are in";
  return {
    at: whereNeeded(view, view.network.settings.at("machineNetwork")),
    message: `a ${what} cluster needs machineNetwork`,
    hint,
  };
}

export const missingMachineNetwork: Rule = {
  name: "missing-machine-network",
  severity: "error",
  why: "The assisted service must guess it from the booted node, and waits for input if it cannot. It cannot be added later.",
  advisory: true,
  *install(view) {
    if (view.installer !== "assisted" || view.network.machine.length > 0) return;
    if (shapeOf(view) === "single") yield missingMachine(view, "single-node");
  },
};

export const severalMachineNetworks: Rule = {
  name: "several-machine-networks",
  severity: "warning",
  why: "The assisted service takes one machine network for each family, unless a load balancer of your own serves the cluster.",
  *install(view) {
    if (view.installer !== "assisted" || view.network.userManaged) return;
    const machine = subnetsOf(view, "machine") ?? [];
    const extra = machine.find(
      ({ cidr }, index) => machine.findIndex((each) => each.cidr.family === cidr.family) < index,
    );
    if (!extra) return;
    const message = `${extra.text.value} is a second IPv${extra.cidr.family} machine network`;
    yield { at: extra.text, message, hint: "keep the one that holds the VIPs" };
  },
};
