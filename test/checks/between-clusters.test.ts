import { describe, expect, test } from "vitest";
import { errorsByOwner } from "../../src/checks/gate.ts";
import { asYaml, formats, site } from "../support/sites.ts";
import { both, filesOf, findingsIn, fleetOf, hubFile, mistakes, notable, set, single } from "./cases.ts";

/** Adds site 2, in the same format unless another is named. */
const second = (change, format?) => (one, spell) => {
  const two = site(2);
  change(two, one);
  return (formats[format] ?? spell)(two);
};
const copyMac = (two, one) => Object.assign(two.hosts[0], { mac: one.hosts[0].mac.toUpperCase(), config: undefined });
const sharedSubnet = (two, one) => {
  Object.assign(two, { machine: one.machine, api: ["10.0.1.105"], ingress: ["10.0.1.106"] });
  for (const each of two.hosts) each.config = undefined;
};
const addressPool = (name, ...addresses) => [
  {
    apiVersion: "metallb.io/v1beta1",
    kind: "IPAddressPool",
    metadata: { name, namespace: "metallb-system" },
    spec: { addresses },
  },
  { apiVersion: "metallb.io/v1beta1", kind: "L2Advertisement", metadata: { name: "all", namespace: "metallb-system" } },
];
const withPool = (name, ...addresses) => set({ manifests: addressPool(name, ...addresses) });
const hub = (facts) => () => ({ [hubFile]: { revision: "main", ...facts } });
const builtHub = (one, _spell) => {
  one.hub = "hub-a";
  return {
    "fleet/hubs/top.yaml": { revision: "main" },
    ...formats["flat fleet file"]({ ...site(9), name: "hub-a", hub: "top" }),
  };
};
const kubeVirt = (more = {}) =>
  set({ platform: "KubeVirt", machine: [], api: [], ingress: [], cluster: [], service: [], ...more });
const hosted = (amount) => () =>
  Object.assign(
    {},
    ...Array.from({ length: amount }, (_, index) => formats["hosted fleet file"]({ ...site(20 + index), api: [] })),
  );

describe("between clusters", () => {
  mistakes([
    ["one MAC in two clusters", "ICABN", second(copyMac), /error\[duplicate-mac].*site-2/],
    ["one MAC in two formats", "IABN", second(copyMac, "ClusterInstance"), /error\[duplicate-mac].*site-2/],
    [
      "one BMC in two clusters",
      "ICABN",
      second((two, one) => (two.hosts[2].bmc = one.hosts[0].bmc)),
      /error\[duplicate-bmc].*site-2/,
    ],
    [
      "one VIP in two clusters",
      "ICABHN",
      second((two, one) => {
        sharedSubnet(two, one);
        two.api = one.api;
      }),
      /error\[duplicate-address].*site-2.*10.0.1.5/,
    ],
    [
      "a VIP that another cluster's host has",
      "ICABN",
      second((two, one) => {
        sharedSubnet(two, one);
        two.ingress = ["10.0.1.20"];
      }),
      /error\[duplicate-address].*site-2.*10.0.1.20/,
    ],
    [
      "one static address in two clusters",
      "ICABN",
      second((two, one) => {
        sharedSubnet(two, one);
        two.hosts[0].config = one.hosts[0].config;
      }),
      /error\[duplicate-address].*site-2.*10.0.1.20/,
    ],
    [
      "one host claimed by two clusters",
      "N",
      second((two, one) =>
        Object.assign(two, { inventory: one.name, claims: [one.hosts[0]], machine: one.machine, api: [], ingress: [] }),
      ),
      /error\[host-claimed-twice].*site-2/,
    ],
    [
      "overlapping address pools",
      "H",
      both(withPool("a", "192.0.2.70-192.0.2.72"), second(withPool("b", "192.0.2.71/32"))),
      /error\[address-pool-overlap].*192.0.2.71/,
    ],
    ["an address pool around a hosted API", "H", second(withPool("b", "10.0.1.4/31")), /error\[address-pool-overlap]/],
    [
      "a hosted API in the hub's general pool",
      "IH",
      hub({ networking: { loadBalancerAddresses: ["10.0.1.2-10.0.1.5"] } }),
      /error\[address-pool-overlap] fleet\/site-1.*10.0.1.5/,
    ],
    [
      "two manifests with one name",
      "H",
      both(withPool("a", "192.0.2.70/32"), second(withPool("a", "192.0.2.71/32"))),
      /error\[conflicting-manifest].*name: a/,
    ],
    [
      "a pool without a selector",
      "H",
      second(set({ pools: { any: { replicas: 1 } } })),
      /warning\[pool-takes-others-hosts].*site-2.*any/,
    ],
    [
      "a pool with another's selector",
      "H",
      (one, spell) => {
        const files = spell(site(2));
        one.pools = files["fleet/site-2.yaml"].install.nodePools;
        return files;
      },
      /warning\[pool-takes-others-hosts] fleet\/site-1/,
    ],
    [
      "a pool that its inventory cannot fill",
      "H",
      both(
        set({ agentNamespace: "site-2" }),
        second(() => {}, "inventory"),
      ),
      /warning\[pool-short-of-hosts].*replicas/,
    ],
    [
      "a KubeVirt guest in its built hub's pod network",
      "H",
      both(builtHub, kubeVirt({ cluster: [{ cidr: "10.128.0.0/14" }] })),
      /error\[hub-network-overlap] fleet\/site-1.*10.128/,
    ],
    [
      "a KubeVirt guest whose default the hub has",
      "H",
      both(hub({ networking: { clusterNetwork: ["10.132.0.0/14"] } }), kubeVirt()),
      /error\[hub-network-overlap].*10.132/,
    ],
    [
      "a hosted API outside the hub's subnet",
      "IH",
      hub({ networking: { machineNetwork: ["192.0.2.0/24"] } }),
      /error\[unreachable-api-address].*10.0.1.5/,
    ],
    [
      "a hosted API at an address of the hub",
      "IH",
      hub({ networking: { usedAddresses: ["10.0.1.5"] } }),
      /error\[unreachable-api-address] fleet\/site-1/,
    ],
    [
      "a hosted API at its built hub's VIP",
      "IH",
      both(builtHub, set({ api: ["10.0.9.5"] })),
      /error\[duplicate-address] fleet\/site-1/,
    ],
    [
      "an address pool outside its built hub's subnet",
      "H",
      both(builtHub, set({ api: [] }), withPool("a", "192.0.2.70/32")),
      /error\[unreachable-api-address].*192.0.2.70/,
    ],
    [
      "an address pool at its built hub's VIP",
      "H",
      both(builtHub, set({ api: [] }), withPool("a", "10.0.9.6/32")),
      /error\[address-pool-overlap] fleet\/site-1/,
    ],
    [
      "nine control planes on three nodes",
      "H",
      both(builtHub, set({ api: [] }), hosted(8)),
      /warning\[hub-over-capacity] fleet\/hubs\/hub-a/,
    ],
    [
      "too little memory for the control planes",
      "H",
      both(hub({ nodes: { count: 3, memory: "32Gi" } }), hosted(3)),
      /warning\[hub-over-capacity].*nodes:/,
    ],
    ["eight control planes on three nodes", "H", both(builtHub, set({ api: [] }), hosted(7))],
    ["two clusters in one subnet", "ICABHN", second(sharedSubnet)],
    ["one BMC with two systems", "ICABN", second((two, one) => (two.hosts[0].bmc = `${one.hosts[0].bmc}0`))],
    [
      "one address pool that two clusters list alike",
      "H",
      both(withPool("a", "192.0.2.70/31"), second(withPool("a", "192.0.2.70/31"))),
    ],
    ["a server that an absent cluster had", "ICAB", both(set({ state: "absent" }), second(copyMac))],
  ]);

  test("an inventory that belongs to no cluster of the repository is an error", () => {
    const files = filesOf("N");
    files["inventory/spare/infra-env.yaml"] = `${files["inventory/site-1/infra-env.yaml"]}cluster: gone\n`;
    expect(findingsIn(files)).toEqual([expect.stringMatching(/error\[unknown-cluster].*gone/)]);
  });

  test.each(["I", "C"])("two files that declare one cluster are an error (%s)", (letter) => {
    const files = filesOf(letter, second(set({ name: "site-1", file: "site-2" })));
    expect(notable(findingsIn(files))).toContainEqual(expect.stringMatching(/error\[duplicate-name].*site-1$/));
  });

  test("a mistake in a layer is one finding, however many clusters read it", () => {
    const reader = { hub: "hub-a", version: "4.20.8", valueFiles: ["common.yaml"] };
    const hostedCluster = { spec: { networking: { serviceNetwork: [{ cidr: "172.31.0.1/16" }] } } };
    const install = { platform: "KubeVirt", credential: { namespace: "a", name: "b" }, hostedCluster };
    const clusters = Array.from({ length: 50 }, (_, index) => [`fleet/c${index}.yaml`, reader]);
    const files = asYaml({
      [hubFile]: { revision: "main" },
      "values/common.yaml": { install },
      ...Object.fromEntries(clusters),
    });
    expect(findingsIn(files)).toEqual([expect.stringMatching(/error\[invalid-cidr] values\/common.yaml/)]);
    expect(errorsByOwner(fleetOf(files)).size).toBe(50);
  });
});

describe("the errors that gate apply", () => {
  const clash = () => fleetOf(filesOf("C", second(copyMac, "inventory")));

  test("give each party to a conflict its own end", () => {
    const ends = [...errorsByOwner(clash())].map(([owner, [{ at, related }]]) => [
      owner,
      at.file.path,
      related[0].at.file.path,
    ]);
    expect(ends.sort((a, b) => a[0].localeCompare(b[0]))).toEqual([
      ["cluster site-1", "fleet/site-1.yaml", "inventory/site-2/s2-n0.yaml"],
      ["inventory site-2", "inventory/site-2/s2-n0.yaml", "fleet/site-1.yaml"],
    ]);
  });

  test("leave out what is allowed", () => {
    expect(errorsByOwner(clash(), { allow: ["duplicate-mac:site-2"] }).size).toBe(0);
  });

  test("leave out a single node's missing machine network, which the hub can work out", () => {
    expect(errorsByOwner(fleetOf(filesOf("C", both(single, set({ machine: [] }))))).size).toBe(0);
  });

  test("leave out warnings", () => {
    expect(errorsByOwner(fleetOf(filesOf("I"))).size).toBe(0);
  });
});
