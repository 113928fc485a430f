// MetalLB's objects among a cluster's manifests, for the hub or for the hosted cluster itself.
import { textAt } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { closest } from "../../base/words.ts";
import { apiPool } from "../../compile/engines/hypershift/addresses.ts";
import { groupOf, type KubeObject } from "../../kube/object.ts";
import { addressBits, parseCidr, parseIp, parseRange } from "../../model/address.ts";
import { isPresent } from "../../model/servers.ts";
import type { Problem, Rule } from "../rule.ts";
import { distinct, isSet, required, within } from "../views/demands.ts";
import type { InstallView } from "../views/install.ts";

type Manifest = Traced<KubeObject>;

const isMetalLb = ({ value }: Manifest): boolean => groupOf(value) === "metallb.io";
const isPool = ({ value }: Manifest): boolean => value.kind === "IPAddressPool";
const isAdvertisement = ({ value }: Manifest): boolean => /^(L2|BGP)Advertisement$/.test(value.kind);

function onHub({ install }: InstallView): Manifest[] {
  return install.manifests
    .filter(isPresent)
    .map(({ object }) => object)
    .filter(isMetalLb);
}

function inGuest({ hosted }: InstallView): Manifest[] {
  return hosted?.guestManifests.filter(isMetalLb) ?? [];
}

function* poolProblems(spec: Traced): Iterable<Problem> {
  yield* required(spec, ["addresses"], "the address pool");
  yield* distinct(spec.at("serviceAllocation", "namespaces").items(), "namespace");
  for (const at of spec.at("addresses").items()) {
    const text = at.text()?.value ?? "";
    if (text.includes("{{") || parseRange(text)) continue;
    const single = parseIp(text);
    const hint = single ? `write ${text}/${addressBits(single.family)}` : "write 192.0.2.0/28 or 192.0.2.10-192.0.2.20";
    yield { at, message: `${JSON.stringify(at.value)} is neither a CIDR nor a range from low to high`, hint };
  }
}

function* advertisementProblems(spec: Traced, pools: readonly Manifest[]): Iterable<Problem> {
  for (const key of ["ipAddressPools", "communities", "peers"]) yield* distinct(spec.at(key).items(), `${key} entry`);
  const named = spec
    .at("ipAddressPools")
    .items()
    .map(({ value }) => value);
  const cidrs = pools
    .filter(({ value }) => named.includes(value.metadata.name))
    .flatMap((pool) => pool.at("spec", "addresses").items())
    .flatMap((address) => parseCidr(address.text()?.value ?? "") ?? []);
  // A route may not be wider than the pool that it is for.
  for (const [key, family] of [
    ["aggregationLength", 4],
    ["aggregationLengthV6", 6],
  ] as const) {
    const prefixes = cidrs.filter((cidr) => cidr.family === family).map(({ prefix }) => prefix);
    yield* within(spec, [key], Math.max(0, ...prefixes), addressBits(family));
  }
}

export const invalidAddressPool: Rule = {
  name: "invalid-address-pool",
  severity: "error",
  why: "MetalLB's webhook refuses the pool or its advertisement, so the Service gets no address.",
  *install(view) {
    for (const objects of [onHub(view), inGuest(view)]) {
      const pools = objects.filter(isPool);
      for (const pool of pools) yield* poolProblems(pool.at("spec"));
      for (const each of objects.filter(isAdvertisement)) yield* advertisementProblems(each.at("spec"), pools);
    }
  },
};

interface Listed {
  readonly object: Manifest;
  readonly owner: string;
}

/** All that go to one cluster. `ours` are the pools that Slipway itself makes and advertises there. */
function* unannounced(listed: readonly Listed[], ours: readonly string[]): Iterable<Problem> {
  const advertisements = listed.filter(({ object }) => isAdvertisement(object));
  const namesOf = ({ object }: Listed): Traced<string>[] =>
    object
      .at("spec", "ipAddressPools")
      .items()
      .flatMap((name) => name.text() ?? []);
  // One without names is for every pool, or for those that its selectors pick.
  const mayCoverAny = (each: Listed): boolean =>
    namesOf(each).length === 0 ||
    isSet(each.object.at("spec", "ipAddressPoolSelectors")) ||
    namesOf(each).some(({ value }) => value.includes("{{"));
  if (advertisements.some(mayCoverAny)) return;
  const pools = listed.filter(({ object }) => isPool(object));
  const known = new Set([...ours, ...pools.map(({ object }) => object.value.metadata.name)]);
  const named = advertisements.flatMap(namesOf);
  const advertised = new Set([...ours, ...named.map(({ value }) => value)]);
  const dangling = named.filter(({ value }) => !known.has(value));
  for (const { object, owner } of pools) {
    const name = textAt(object.value, "metadata", "name") ?? "";
    if (advertised.has(name) || name.includes("{{")) continue;
    const slip = dangling.find(({ value }) => closest(value, [name]));
    const hint = "add an L2Advertisement or a BGPAdvertisement that names it, unless one is there already";
    yield slip
      ? {
          owner,
          at: slip,
          message: `no address pool is named ${slip.value}, and nothing advertises ${name}`,
          hint: `did you mean ${name}?`,
        }
      : {
          owner,
          at: keyOf(object.at("kind")),
          message: `nothing in the repository advertises address pool ${name}`,
          hint,
        };
  }
}

export const unadvertisedAddressPool: Rule = {
  name: "unadvertised-address-pool",
  severity: "warning",
  why: "MetalLB gives a Service an address from the pool and never announces it, so the address does not answer.",
  *fleet({ hubs }) {
    for (const { builds } of hubs) {
      const listed = builds.flatMap((view) => onHub(view).map((object) => ({ object, owner: view.owner })));
      const ours = builds.flatMap(({ hosted, cluster }) =>
        hosted?.api ? [apiPool(cluster.name.value, hosted).name] : [],
      );
      yield* unannounced(listed, ours);
    }
  },
  hypershift: (view) =>
    unannounced(
      inGuest(view).map((object) => ({ object, owner: view.owner })),
      [],
    ),
};
