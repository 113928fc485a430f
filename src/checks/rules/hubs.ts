// Clusters against the hub that runs their control planes. These rules say nothing of a hub that nothing describes.
import { uniqueBy } from "../../base/collections.ts";
import { wholeFile } from "../../base/place.ts";
import { count, joinWords } from "../../base/words.ts";
import { describeOwner } from "../../chain/marks.ts";
import { refKey, refOf } from "../../kube/object.ts";
import { contains, overlaps, parseCidr, parseRange } from "../../model/address.ts";
import { describedCapacity } from "../../model/capacity.ts";
import { defaultNetworks } from "../../model/network.ts";
import { isPresent } from "../../model/servers.ts";
import type { Problem, Rule } from "../rule.ts";
import { type DescribedHub, type Span, spans } from "../views/hub.ts";
import { cidrTexts, type InstallView } from "../views/install.ts";
import { conflict, staticAddressClaims, vipClaims } from "./conflicts.ts";

/** Addresses that MetalLB on the hub hands out, or that something on the hub's network holds. */
interface Holding extends Span {
  readonly owner: string;
  readonly holder: string;
  readonly kind: "pool" | "api" | "address";
  /** Equal for one entry of one object, which many clusters may list through a layer. */
  readonly identity?: string;
}

function announced({ install, installer, owner, vips }: InstallView): Holding[] {
  const pools = install.manifests.filter(({ object }) => object.value.kind === "IPAddressPool").filter(isPresent);
  const ofPools = pools.flatMap(({ object }) => {
    const texts = object.at("spec", "addresses").items();
    return spans(
      texts.flatMap((text) => text.text() ?? []),
      parseRange,
    ).map((span): Holding => {
      const identity = `${refKey(refOf(object.value))} ${span.text.value}`;
      return { ...span, owner, holder: `address pool ${object.value.metadata.name}`, kind: "pool", identity };
    });
  });
  const api = installer === "hosted" ? vips.filter(({ kind }) => kind === "API") : [];
  return [
    ...ofPools,
    ...api.map(({ text, ip }): Holding => ({ text, range: ip, owner, holder: "the API", kind: "api" })),
  ];
}

function hubOwner({ hub }: DescribedHub): string {
  return describeOwner({ kind: "hub", name: hub?.name.value ?? "" });
}

function holdingsOn(hub: DescribedHub): Holding[] {
  const handedOut = hub.builds.flatMap(announced);
  if (handedOut.length === 0) return [];
  const owner = hubOwner(hub);
  const neighbours = handedOut.some(({ kind }) => kind === "pool")
    ? [...hub.builds, ...(hub.self ? [hub.self] : [])]
    : [];
  const inUse = neighbours.flatMap((view) => [
    ...view.servers.flatMap(staticAddressClaims),
    ...vipClaims(view).filter(({ holder }) => view.installer !== "hosted" || holder !== "the API"),
  ]);
  return [
    ...hub.generalPool.map((span): Holding => ({ ...span, owner, holder: "the general pool", kind: "pool" })),
    ...inUse.map(
      ({ at, ip, ...claim }): Holding => ({ ...claim, text: at.with(String(at.value)), range: ip, kind: "address" }),
    ),
    ...uniqueBy(handedOut.entries(), ([index, { identity }]) => identity ?? String(index)).map(([, each]) => each),
  ];
}

/** One sweep over the sorted ranges. Two single addresses are `duplicate-address`'s to report. */
function* poolOverlaps(leftovers: readonly Holding[]): Iterable<readonly [Holding, Holding]> {
  const order = (a: Holding, b: Holding): number =>
    a.range.family - b.range.family ||
    Number(a.range.first - b.range.first) ||
    Number(b.kind === "pool") - Number(a.kind === "pool");
  let widest: Holding | undefined;
  for (const holding of leftovers.toSorted(order)) {
    const collides = widest !== undefined && overlaps(widest.range, holding.range);
    if (widest && collides) yield holding.kind === "address" ? [holding, widest] : [widest, holding];
    if (holding.kind === "pool" && (!widest || !collides || holding.range.last > widest.range.last)) widest = holding;
  }
}

export const addressPoolOverlap: Rule = {
  name: "address-pool-overlap",
  severity: "error",
  why: "MetalLB refuses a pool that overlaps another, and hands out an address that is in use as if it were free.",
  *fleet({ hubs }) {
    for (const [first, second] of hubs.flatMap((hub) => [...poolOverlaps(holdingsOn(hub))])) {
      const size = ({ range }: Holding): bigint => range.last - range.first;
      const inner = size(first) < size(second) ? first : second;
      const thing = contains((inner === first ? second : first).range, inner.range) ? "" : "part of ";
      const hint = "give each pool on a hub addresses that nothing else has";
      yield conflict(thing + inner.text.value, { ...first, at: first.text }, { ...second, at: second.text }, hint);
    }
  },
};

function* apiAddressProblems(hub: DescribedHub, view: InstallView): Iterable<Problem> {
  const routed = view.install.manifests.some(({ object }) => object.value.kind === "BGPAdvertisement");
  for (const { text: at, range, owner } of announced(view)) {
    const used = hub.usedAddresses.find((span) => contains(range, span.range));
    const machine = hub.networks.machine.filter((span) => span.range.family === range.family);
    if (used) {
      const related = [{ at: used.text, message: "the hub's" }];
      yield { owner, at, message: `the hub itself uses ${used.text.value}`, hint: "choose a free address", related };
    } else if (!routed && machine.length > 0 && !machine.some((span) => contains(span.range, range))) {
      const networks = joinWords(machine.map(({ text }) => text.value));
      yield {
        owner,
        at,
        message: `${at.value} is outside the hub's network ${networks}`,
        hint: "the hub's nodes announce this address, so choose a free one in their network",
        related: machine.map(({ text }) => ({ at: text, message: "the hub's network" })),
      };
    }
  }
}

export const unreachableApiAddress: Rule = {
  name: "unreachable-api-address",
  severity: "error",
  why: "A hosted API is announced by the hub's nodes at layer 2. Anywhere but at a free address of their subnet, it never answers.",
  fleet: ({ hubs }) =>
    hubs
      .filter(({ usedAddresses, networks }) => usedAddresses.length + networks.machine.length > 0)
      .flatMap((hub) =>
        hub.builds.flatMap((view) => (view.installer === "hosted" ? [...apiAddressProblems(hub, view)] : [])),
      ),
};

function* guestOverlaps(hub: DescribedHub, { hosted: install, network, owner }: InstallView): Iterable<Problem> {
  if (install?.platform.value !== "KubeVirt") return;
  // With credentials, its virtual machines run on another cluster.
  if (install.hostedCluster.map("spec", "platform", "kubevirt", "credentials")) return;
  for (const kind of ["cluster", "service"] as const) {
    const given = cidrTexts(network, kind);
    const own = given.length > 0 ? given : [install.platform.derive(defaultNetworks(install)[kind])];
    for (const { text, range } of spans(own, parseCidr)) {
      const rival = [...hub.networks.cluster, ...hub.networks.service].find((span) => overlaps(span.range, range));
      if (!rival) continue;
      // A default is written nowhere, so the hub's line stands for all the clusters that take it.
      const [at, other] = given.length > 0 ? [text, rival.text] : [rival.text, text];
      yield {
        owner,
        at,
        message: `the ${given.length > 0 ? "" : "default "}${kind} network ${text.value} of ${owner} overlaps its hub's ${rival.text.value}`,
        hint: `set hostedCluster.spec.networking.${kind}Network to a range that the hub does not use`,
        related: [{ at: other, message: given.length > 0 ? "the hub's network" : "this cluster takes the default" }],
      };
    }
  }
}

export const hubNetworkOverlap: Rule = {
  name: "hub-network-overlap",
  severity: "error",
  why: "KubeVirt workers live in their hub's pod network. If the guest reuses it, names do not resolve and the install never ends.",
  fleet: ({ hubs }) =>
    hubs
      .filter(({ networks }) => networks.cluster.length + networks.service.length > 0)
      .flatMap((hub) => hub.builds.flatMap((view) => [...guestOverlaps(hub, view)].slice(0, 1))),
};

export const hubOverCapacity: Rule = {
  name: "hub-over-capacity",
  severity: "warning",
  why: "Control-plane pods stay pending when a hub node is down, which every hub upgrade brings about.",
  *fleet({ hubs }) {
    for (const view of hubs) {
      const { hub, nodes, builds } = view;
      const hosted = builds.filter(({ installer }) => installer === "hosted").length;
      const limit = nodes && describedCapacity(nodes).tightest;
      if (!hub || !nodes || !limit || hosted <= limit.fits) continue;
      yield {
        owner: hubOwner(view),
        at: hub.nodes ?? wholeFile(hub.file),
        message: `hub ${hub.name.value} has ${count(hosted, "hosted control plane")}, and ${limit.resource} for ${limit.fits} on ${count(nodes.count, "node")}`,
        hint: "add nodes, or move clusters to another hub; `slipway hub size` shows the arithmetic",
      };
    }
  },
};
