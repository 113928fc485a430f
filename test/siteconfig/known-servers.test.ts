import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hardwarePatterns } from "../../src/backends/policies/hardware.ts";
import { decide } from "../../src/chain/decide.ts";
import { keysToSeek, serversIn } from "../../src/chain/known-servers.ts";
import { ObjectStore, topicOf } from "../../src/chain/live.ts";
import { BareMetalHost, ClusterInstance, knownKinds } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { infraEnv } from "../hosts/repository.ts";
import { compileFleet } from "../support/chains.ts";
import { incidents } from "../support/stand-ins.ts";
import { bmcOf, built, cluster, macOf, server, specOf } from "./site.ts";

const worker = (number: number, more = {}) => server(number, { role: "worker", ...more });
const inventory = (number: number, bmc = bmcOf(number)) => ({
  "inventory/dc1/infra-env.yaml": infraEnv,
  "inventory/dc1/h1.yaml": `bmc: ${bmc}\nbootMac: "${macOf(number)}"\n`,
});
const blockedBy = (name: string) => ({ phase: "blocked", message: expect.stringContaining(`MAC or BMC of ${name}`) });

describe("a server that the hub knows", () => {
  it("is not installed by a renamed file, whichever of its MAC and BMC is kept", async () => {
    const site = await built(cluster("a"));
    const respelt = "idrac-virtualmedia+https://203.0.113.10:443/Redfish/v1/systems/1/";
    for (const node of [
      server(11, { bootMACAddress: macOf(10).toUpperCase() }),
      server(11, { bmcAddress: respelt }),
      server(11, { bmcAddress: "ipmi://203.0.113.10" }),
      server(10, { hostRef: { namespace: "a", name: "n0" } }),
    ]) {
      site.edit({ "fleet/a.yaml": null, ...cluster("b", { nodes: { n0: node } }) });
      expect(site.decision("b")).toMatchObject(blockedBy("BareMetalHost a/n0"));
    }
    const neighbour = server(11, { bmcAddress: bmcOf(10).replace(/1$/, "2") });
    await site.edit(cluster("b", { nodes: { n0: neighbour } })).apply();
    expect(site.decision("b").phase).toBe("ready");
  });

  it("is known by a ClusterInstance's node or by a bound Agent alone", async () => {
    const site = await built(cluster("a"));
    site.edit({ "fleet/a.yaml": null, ...cluster("b") });
    const drop = (object) => {
      site.hub.store.patch(object, { metadata: { finalizers: null } });
      site.hub.store.delete(object);
    };
    drop(ref(BareMetalHost, "n0", "a"));
    site.hub.step = () => false;
    expect(site.decision("b")).toMatchObject(blockedBy("node n0 of ClusterInstance a/a"));
    drop(ref(ClusterInstance, "a", "a"));
    expect(site.decision("b")).toMatchObject(blockedBy("a node of cluster a"));
  });

  it("joins under a new name only after its old one has been taken out", async () => {
    const site = await built(cluster("a", { nodes: { n0: server(10), old: worker(11) } }));
    await site.edit(cluster("a", { nodes: { n0: server(10), new: worker(11) } })).apply();
    expect(site.decision("a")).toMatchObject({ phase: "pending", holds: [expect.stringContaining("a/old")] });
    await site.edit(cluster("a", { nodes: { n0: server(10), new: worker(11), old: { state: "absent" } } })).apply();
    expect(specOf(site).nodes.map(({ hostName }) => hostName)).toEqual(["n0", "new"]);
    expect(site.decision("a").phase).toBe("ready");
    expect(await incidents(site.hub)).toEqual([]);
  });

  it("is not taken by an inventory from a cluster, nor the reverse", async () => {
    const site = await built({ ...cluster("a"), ...inventory(11) });
    site.edit({ "inventory/dc1/h2.yaml": `bmc: ${bmcOf(10)}\nbootMac: "${macOf(12)}"\n` });
    expect(site.decision("dc1").holds).toEqual([expect.stringContaining("BareMetalHost a/n0")]);
    for (const node of [server(11), server(11, { hostRef: { namespace: "dc1", name: "h1" } })])
      expect(site.edit(cluster("b", { nodes: { n0: node } })).decision("b")).toMatchObject(
        blockedBy("BareMetalHost dc1/h1"),
      );
  });

  it("is sought only while it is new, and never through a whole kind", async () => {
    const site = await built(cluster("a"));
    const store = new ObjectStore(knownKinds().flatMap((kind) => site.hub.all(kind)));
    const topics = (name: string) => {
      const asked: string[] = [];
      const chain = compileFleet(site.fleet).find(({ owner }) => owner.name === name)!;
      decide(chain, { find: (selection) => (asked.push(topicOf(selection)), store.find(selection)) }, { now: "" });
      return asked.filter((topic) => /BareMetalHost|ClusterInstance|Agent\b/.test(topic));
    };
    site.edit(cluster("b", { nodes: { n0: server(11) } }));
    expect(topics("a").filter((topic) => topic.includes(" server "))).toEqual([]);
    expect(topics("b").filter((topic) => topic.includes(" server "))).not.toEqual([]);
    expect(topics("b").filter((topic) => !topic.includes(" "))).toEqual([]);
  });
});

it("a Policy's patterns take two BMC addresses for one server exactly when apply does", () => {
  const hosts = ["10.0.0.1", "10.0.0.11", "BMC.example.com", "bmc.example.com", "bmcxexample.com"];
  const ipv6 = [
    "[fd00::1]",
    "[FD00:0:0:0:0:0:0:01]",
    "[fd00::0:1]",
    "[fd00::10]",
    "[fd00::1:0]",
    "[fd00:0:0:1::]",
    "[fd00::1:0:0:0:0]",
  ];
  const address = fc
    .tuple(
      fc.constantFrom("", "ipmi://", "redfish://", "idrac-virtualmedia+http://"),
      fc.constantFrom(...hosts, ...ipv6),
      fc.constantFrom("", "", ":8000"),
      fc.constantFrom(
        "",
        "/",
        "/redfish/v1",
        "/redfish/v1/Systems/1",
        "/redfish//v1/systems/1/",
        "/redfish/v1/Systems/11",
      ),
    )
    .map((parts) => parts.join(""));
  let same = 0;
  const agree = fc.property(address, address, (bmc, other) => {
    const [known] = serversIn(objectOf(BareMetalHost, "h", "n", { spec: { bmc: { address: other } } }));
    const directly = keysToSeek({ bmc }).some((key) => known?.keys.includes(key));
    const pattern = new RegExp(`^([^/]+://|ipmi:)?([^/@]*@)?${hardwarePatterns({ bmc }).bmc}/*([?].*)?$`);
    if (directly) same++;
    expect(pattern.test(other.toLowerCase())).toBe(directly);
  });
  fc.assert(agree, { seed: 1, numRuns: 1500 });
  expect(same).toBeGreaterThan(20);
});
