import { describe, expect, test } from "vitest";
import { formats, host, site } from "../support/sites.ts";
import { both, filesOf, findingsIn, mistakes, replace, set, setHost } from "./cases.ts";

const twoHubs = (one) => {
  one.hub ??= "hub-a";
  return { "fleet/hubs/hub-b.yaml": { revision: "main" } };
};
const removed = () => ({ "fleet/site-1.yaml": "" });
const addHost =
  (role, more = {}) =>
  (one) =>
    void one.hosts.push({ ...host(1, 3, role), ...more });
const newMac = setHost({ mac: "02:99:00:00:00:01", nics: [{ name: "eno1", macAddress: "02:99:00:00:00:01" }] });
const reinstall = set({ spec: { reinstall: { generation: "second", preservationMode: "None" } } });
const pools = (more) => set({ platform: "KubeVirt", pools: { workers: { replicas: 2 }, ...more } });
const layeredDomain = (baseDomain) => (one) => {
  one.baseDomain = undefined;
  return {
    "values.yaml": { install: { baseDomain } },
    ...formats["hosted fleet file"]({ ...site(2), baseDomain: undefined }),
  };
};

describe("between commits", () => {
  // A row's last item makes the earlier commit, which is otherwise the valid site.
  mistakes(
    [
      ["another service network", "ICABHVN", set({ service: ["172.29.0.0/16"] }), /error\[create-only].*172.29/],
      ["another base domain", "ICABHVN", set({ baseDomain: "dc2.example.com" }), /error\[create-only].*dc2/],
      ["FIPS where it was unset", "IHB", set({ spec: { fips: true } }), /error\[create-only].*fips/],
      ["another platform", "H", set({ platform: "None" }), /error\[create-only].*None/],
      ["another region", "V", set({ platform: { aws: { region: "eu-west-1" } } }), /error\[create-only].*eu-west-1/],
      [
        "a pool's architecture",
        "H",
        pools({ arm: { replicas: 1, arch: "s390x" } }),
        /error\[create-only].*s390x/,
        pools({ arm: { replicas: 1 } }),
      ],
      ["another VIP", "CABN", set({ api: ["10.0.1.9"] }), /error\[create-only].*10.0.1.9/],
      ["another MAC", "ICABN", newMac, /error\[create-only].*boot.*02:99/],
      [
        "another BMC",
        "ICABN",
        setHost({ bmc: "redfish-virtualmedia://192.0.2.9/redfish/v1/Systems/1" }),
        /error\[create-only].*192.0.2.9/,
      ],
      ["a fourth master", "CAB", addHost("master"), /error\[control-plane-changed].*s1-n3/],
      [
        "a fixed field in a shared layer",
        "H",
        layeredDomain("b.example.com"),
        /error\[create-only] values.yaml/,
        layeredDomain("a.example.com"),
      ],
      ["an older minor", "IABHVN", set({ version: "4.19.15" }), /error\[version-downgrade].*4.19.15/],
      ["an older patch", "IABHVN", set({ version: "4.20.7" }), /error\[version-downgrade].*4.20.7/],
      ["a skipped minor", "IABHVN", set({ version: "4.22.1" }), /error\[skipped-minor].*4.22.1/],
      ["another hub", "ICABHV", both(set({ hub: "hub-b" }), twoHubs), /error\[cluster-moved].*hub-b/, twoHubs],
      ["another engine", "H", (one) => formats["cloud fleet file"](one), /error\[cluster-moved].*engine: hive/],
      ["a renamed cluster and file", "ICABHV", set({ name: "site-one" }), /error\[cluster-renamed] fleet\/site-one/],
      ["a renamed cluster", "IC", set({ name: "site-one", file: "site-1" }), /error\[cluster-renamed].*site-one$/],
      ["a renamed file", "IC", set({ file: "site-one" }), /error\[cluster-renamed] fleet\/site-one/],
      ["a removed file", "ICABHVN", removed, /error\[cluster-abandoned] fleet\/site-1/],
      ["a removed hub key", "H", () => ({ "fleet/site-1.yaml": { revision: "main" } }), /error\[cluster-abandoned]/],
      ["state: absent", "ICABHVN", set({ state: "absent" }), /warning\[destructive-change].*absent/],
      [
        "state: absent as protection is lifted",
        "H",
        set({ state: "absent" }),
        /error\[protected-cluster].*absent/,
        replace(/$/, "protected: true\n"),
      ],
      [
        "a pool that vanishes",
        "H",
        pools({}),
        /warning\[destructive-change].*nodePools:/,
        pools({ gpu: { replicas: 1 } }),
      ],
      [
        "a pool that is absent",
        "H",
        pools({ gpu: { state: "absent" } }),
        /warning\[destructive-change].*absent/,
        pools({ gpu: { replicas: 1 } }),
      ],
      ["a worker that vanishes", "ICAB", () => {}, /warning\[destructive-change].*(nodes|hosts):/, addHost("worker")],
      [
        "a worker that is absent",
        "IABN",
        addHost("worker", { state: "absent" }),
        /warning\[destructive-change].*absent/,
        addHost("worker"),
      ],
      ["a file that no longer parses", "ICABHV", replace(/$/, "]\n"), /error\[yaml-syntax]/],
      ["no change", "ICABHVN", () => {}],
      ["the next minor", "IABHVN", set({ version: "4.21.2" })],
      ["another image set", "C", set({ version: "4.21.2" }), /error\[create-only].*clusterImageSetNameRef/],
      ["a new worker", "ICABN", addHost("worker")],
      ["new labels and more replicas", "ICABHVN", set({ labels: { tier: "gold" }, replicas: 3 })],
      ["another MAC with a reinstall", "CA", both(newMac, reinstall), /warning\[destructive-change].*second/],
      ["a file removed after state: absent", "ICABHV", removed, undefined, set({ state: "absent" })],
      ["a new cluster", "ICABHVN", () => {}, undefined, (_one) => ({ "fleet/site-1.yaml": { revision: "main" } })],
    ],
    { sinceValid: true },
  );

  test.each(["I", "C", "A", "B"])("a renamed host is an error at its new name (%s)", (letter) => {
    const found = findingsIn(filesOf(letter, setHost({ name: "s1-new" })), { before: filesOf(letter) });
    expect(found.filter((each) => each.startsWith("error"))).toEqual([expect.stringMatching(/host-renamed.*s1-new/)]);
  });

  test("a conflict is reported at the end that the commit brought in", () => {
    const other = formats.ClusterInstance(site(2));
    const copy = both(setHost({ bmc: site(2).hosts[0].bmc }), () => other);
    const { "fleet/site-1.yaml": _, ...before } = filesOf("C", () => other);
    expect(findingsIn(filesOf("C", copy), { before })).toEqual([expect.stringMatching(/duplicate-bmc] fleet\/site-1/)]);
  });
});
