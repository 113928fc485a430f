import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import * as kinds from "../../src/kube/kinds.ts";
import { type KubeObject, refOf } from "../../src/kube/object.ts";
import { parseYaml } from "../../src/repo/yaml.ts";
import { lacksShared, sharedPath } from "../support/needs.ts";
import { incidents, setFaults } from "../support/stand-ins.ts";
import { Site } from "./hub.ts";
import { assistedCluster, bondedNetwork, hostFile, hubFile, infraEnv } from "./repository.ts";

const { BareMetalHost, NMStateConfig } = kinds;
const addressed = (number: number, more = "") => hostFile(number, `address: 192.0.2.2${number}\n${more}`);
const masters = { h1: "master", h2: "master", h3: "master" };
const byHand = 'bootMac: "52:54:00:AA:00:05"\naddress: 192.0.2.25\n';
const inBm = { h1: "installed bm", h2: "installed bm", h3: "installed bm" };

function stocked(files = {}) {
  const hosts = [1, 2, 3, 4].map((number) => [`inventory/dc1/h${number}.yaml`, addressed(number)]);
  return new Site({
    ...hubFile,
    "inventory/dc1/infra-env.yaml": infraEnv + bondedNetwork,
    ...Object.fromEntries(hosts),
    ...files,
  });
}

async function applied(files = {}) {
  const site = stocked(files);
  expect(site.fleet.findings).toEqual([]);
  await site.apply();
  return site;
}

function hostedCluster(replicas: number) {
  return `hub: east
version: 4.20.8
install:
  platform: Agent
  baseDomain: example.com
  agentNamespace: dc1
  credential: {namespace: credentials, name: inventory}
  nodePools: {workers: {replicas: ${replicas}}}
`;
}

describe("an inventory", () => {
  it("makes its hosts free, with every network in the image before any boots, and then writes nothing", async () => {
    const site = stocked();
    const writes = await site.apply();
    expect(writes.indexOf("create InfraEnv dc1")).toBeGreaterThan(writes.indexOf("create NMStateConfig h4"));
    expect(writes.indexOf("create InfraEnv dc1")).toBeLessThan(writes.indexOf("create BareMetalHost h1"));
    expect([site.decision("dc1").phase, ...Object.values(site.states)]).toEqual([
      "ready",
      "free",
      "free",
      "free",
      "free",
    ]);
    expect(await site.apply()).toEqual([]);
  });

  it("approves a host without a BMC by its MAC, and gives the ISO until it has booted", async () => {
    const site = stocked({ "inventory/dc1/h5.yaml": byHand });
    await site.apply();
    expect(site.agent("h5").spec.approved).toBe(true);
    site.edit({ "inventory/dc1/h5.yaml": byHand.replace(":05", ":06") });
    expect(site.hosts.at(-1)).toMatchObject({ state: "needs-boot", isoUrl: expect.stringMatching(/^https?:/) });
  });

  it("puts labels on Agents, and takes a dropped one off", async () => {
    const labels = { "example.com/rack": "a", "a-key-too-long-for-an-annotation": "yes" };
    const site = await applied({ "inventory/dc1/h1.yaml": addressed(1, `labels: ${JSON.stringify(labels)}`) });
    expect(site.agent("h1").metadata.labels).toMatchObject(labels);
    await site.edit({ "inventory/dc1/h1.yaml": addressed(1) }).apply();
    expect(Object.keys(site.agent("h1").metadata.labels).filter((key) => key in labels)).toEqual([]);
  });

  it.each([null, "", "bootMAC: x"])("leaves a host as it is when its file becomes %j", async (content) => {
    const site = await applied();
    expect(await site.edit({ "inventory/dc1/h2.yaml": content }).apply()).toEqual([]);
    expect(site.decision("dc1").leftRunning).toContain("BareMetalHost dc1/h2");
  });

  it("retires a free host with its Agent, and keeps one that a cluster has", async () => {
    const site = await applied({ "fleet/bm.yaml": assistedCluster(masters), "inventory/dc1/h5.yaml": byHand });
    site.edit({
      "fleet/bm.yaml": null,
      ...Object.fromEntries([1, 4, 5].map((number) => [`inventory/dc1/h${number}.yaml`, "state: absent"])),
    });
    const deletes = (await site.apply()).filter((write) => write.startsWith("delete"));
    expect(deletes.slice(0, 1)).toEqual(["delete BareMetalHost h4"]);
    expect(deletes.filter((write) => write.includes("h1"))).toEqual([]);
    expect([
      site.agent("h4"),
      site.hub.read(NMStateConfig, "h4", "dc1"),
      site.hub.read(kinds.Secret, "h4-bmc-secret", "dc1"),
    ]).toEqual([undefined, undefined, undefined]);
    expect(site.agent("h5").spec.approved).toBe(false);
    expect(site.decision("dc1")).toMatchObject({
      phase: "pending",
      message: expect.stringContaining("h1 is not retired while cluster bm"),
    });
    expect(await incidents(site.hub)).toEqual([]);
  });

  it("holds whatever would rebuild the image while a host installs", async () => {
    const site = await applied();
    await setFaults(site.hub, "h1", "stall");
    await site.edit({ "fleet/bm.yaml": assistedCluster(masters) }).apply();
    expect(site.states.h1).toBe("installing bm");
    site.edit({
      "inventory/dc1/infra-env.yaml": `${infraEnv + bondedNetwork}ntpSources: [ntp.example.com]`,
      "inventory/dc1/h4.yaml": hostFile(4, "address: 192.0.2.44"),
      "inventory/dc1/h6.yaml": addressed(6),
    });
    expect(await site.apply()).toEqual(["create Secret h6-bmc-secret", expect.stringMatching(/^update Agent /)]);
    expect(site.agent("h4").metadata.labels).toHaveProperty(["slipway.dev/reserved"]);
    expect(site.decision("dc1").holds).toEqual([expect.stringMatching(/would reboot host h\d, which is installing/)]);
    await setFaults(site.hub, "h1");
    expect(await site.apply()).toEqual(
      expect.arrayContaining(["update InfraEnv dc1", "update NMStateConfig h4", "create BareMetalHost h6"]),
    );
    expect([site.states, await incidents(site.hub)]).toEqual([{ ...inBm, h4: "free", h6: "free" }, []]);
  });

  it("never boots a server a second time under a new name", async () => {
    const site = await applied();
    await site.edit({ "inventory/dc1/h1.yaml": null, "inventory/dc1/renamed.yaml": addressed(1) }).apply();
    expect([site.hub.read(BareMetalHost, "renamed", "dc1"), site.hub.read(NMStateConfig, "renamed", "dc1")]).toEqual([
      undefined,
      undefined,
    ]);
    expect(site.decision("dc1").holds).toEqual([expect.stringContaining("boot MAC or BMC of BareMetalHost dc1/h1")]);
  });

  it.each([
    ["inventory/dc1/h1.yaml", addressed(1).replace(":01", ":99"), "bootMACAddress"],
    ["inventory/dc1/infra-env.yaml", `${infraEnv + bondedNetwork}namespace: other`, "cannot move"],
  ])("refuses a change to %s that cannot be made in place", async (path, content, reason) => {
    const site = await applied();
    expect(site.edit({ [path]: content }).decision("dc1")).toMatchObject({
      phase: "blocked",
      writes: [],
      message: expect.stringContaining(reason),
    });
  });

  it.each(["bmc-error", "validation"] as const)("names the host with a %s", async (fault) => {
    const site = stocked();
    await setFaults(site.hub, "h3", fault);
    await site.apply();
    const { state, message = "" } = site.hosts[2]!;
    expect([state, message.length > 10]).toEqual(["error", true]);
    expect(site.decision("dc1").message).toContain(`h3: ${message}`);
  });
});

describe("a cluster from an inventory", () => {
  it("gains and releases a worker, with or without a BMC", async () => {
    const site = await applied({ "fleet/bm.yaml": assistedCluster(masters), "inventory/dc1/h5.yaml": byHand });
    await site.edit({ "fleet/bm.yaml": assistedCluster({ ...masters, h4: "worker", h5: "worker" }) }).apply();
    expect([site.decision("bm").phase, site.states]).toEqual([
      "ready",
      { ...inBm, h4: "installed bm", h5: "installed bm" },
    ]);
    expect(await site.edit({ "fleet/bm.yaml": assistedCluster(masters) }).apply("bm")).toEqual([]);

    site.edit({ "fleet/bm.yaml": assistedCluster({ ...masters, h4: { state: "absent" }, h5: { state: "absent" } }) });
    const { writes, notes } = site.decision("bm");
    expect([writes[0]?.warning, ...notes]).toEqual([
      expect.stringContaining("nothing drains it"),
      expect.stringContaining("h5: nothing drains it"),
    ]);
    await site.apply();
    expect([site.decision("bm").phase, site.states]).toEqual([
      "ready",
      { ...inBm, h4: "free", h5: expect.stringMatching(/^(free|needs-boot)$/) },
    ]);
    expect(await incidents(site.hub)).toEqual([]);
  });

  it("binds a host that was added during the install only after it", async () => {
    const site = stocked({ "fleet/bm.yaml": assistedCluster(masters) });
    await setFaults(site.hub, "bm", "stall");
    await site.apply();
    await site.edit({ "fleet/bm.yaml": assistedCluster({ ...masters, h4: "worker" }) }).apply();
    expect(site.states.h4).toBe("reserved bm");
    await setFaults(site.hub, "bm");
    await site.apply();
    expect([site.states.h4, await incidents(site.hub)]).toEqual(["installed bm", []]);
  });

  it("installs a single node alone, and its worker afterwards", async () => {
    const site = await applied({ "fleet/bm.yaml": assistedCluster({ h1: "master", h2: "worker" }) });
    const { spec } = site.hub.read(kinds.AgentClusterInstall, "bm", "bm");
    expect([spec.provisionRequirements, spec.networking.userManagedNetworking]).toEqual([
      { controlPlaneAgents: 1 },
      true,
    ]);
    expect(site.states).toMatchObject({ h1: "installed bm", h2: "installed bm" });
  });

  it("draws on an inventory in another repository, and gives its hosts back as it found them", async () => {
    const site = await applied();
    const stock = Object.fromEntries(
      ["infra-env", "h1", "h2", "h3", "h4"].map((name) => [`inventory/dc1/${name}.yaml`, null]),
    );
    const before = site.hub.read(BareMetalHost, "h1", "dc1").metadata;
    await site.edit({ ...stock, "fleet/bm.yaml": assistedCluster(masters) }).apply();
    expect(site.decision("bm").phase).toBe("ready");
    await site.edit({ "fleet/bm.yaml": "hub: east\nstate: absent" }).apply();
    expect(site.decision("bm").phase).toBe("gone");
    const { labels, annotations } = site.hub.read(BareMetalHost, "h1", "dc1").metadata;
    expect([labels, annotations]).toEqual([before.labels, before.annotations]);
    expect([site.agent("h1").spec.clusterDeploymentName, await incidents(site.hub)]).toEqual([undefined, []]);
  });

  it("takes no host from another cluster, and says whose it is", async () => {
    const site = await applied({ "fleet/bm.yaml": assistedCluster(masters) });
    await site.edit({ "fleet/bm.yaml": null, "fleet/edge.yaml": assistedCluster({ h1: "master" }) }).apply();
    expect([site.states.h1, site.decision("edge").message]).toEqual([
      "installed bm",
      expect.stringContaining("h1 belongs to cluster bm"),
    ]);
    expect([site.decision("edge").phase, site.hub.read(kinds.ClusterDeployment, "edge", "edge")]).toEqual([
      "blocked",
      undefined,
    ]);
  });

  it("keeps its hosts reserved while its file is broken", async () => {
    const site = stocked({ "fleet/bm.yaml": assistedCluster(masters) });
    await site.apply("dc1");
    expect(await site.edit({ "fleet/bm.yaml": `${assistedCluster(masters)}[` }).apply()).toEqual([]);
    expect(await site.edit({ "fleet/bm.yaml": null }).apply()).toContain("update BareMetalHost h1");
  });

  it("refuses another role for an installed host", async () => {
    const site = await applied({ "fleet/bm.yaml": assistedCluster({ ...masters, h4: "worker" }) });
    site.edit({ "fleet/bm.yaml": assistedCluster({ ...masters, h4: "master" }) });
    expect(site.decision("bm")).toMatchObject({
      phase: "blocked",
      message: expect.stringContaining("role of installed host h4"),
    });
  });

  it("keeps its hosts from a hosted pool even before it is applied, and leaves them fit for one", async () => {
    const site = stocked({ "fleet/bm.yaml": assistedCluster(masters), "fleet/apps.yaml": hostedCluster(2) });
    expect(site.fleet.findings).toEqual([]);
    await site.apply("dc1", "apps");
    expect(site.states).toEqual({ h1: "reserved bm", h2: "reserved bm", h3: "reserved bm", h4: "installed apps" });
    await site.apply();
    expect(site.states).toMatchObject(inBm);
    await site.edit({ "fleet/bm.yaml": "hub: east\nstate: absent" }).apply("bm");
    await site.apply();
    expect(Object.values(site.states).sort()).toEqual(["free", "free", "installed apps", "installed apps"]);
    expect(["h1", "h2", "h3"].map((name) => site.agent(name).spec.role)).not.toContain("master");
  });

  it("publishes its records where the hub has external-dns", async () => {
    const site = await applied({
      "fleet/hubs/east.yaml": "dns: external-dns",
      "fleet/bm.yaml": assistedCluster(masters),
    });
    const endpoint = () => site.hub.read(kinds.DNSEndpoint, "cluster-bm", "bm");
    expect(endpoint().spec.endpoints).toContainEqual({
      dnsName: "*.apps.bm.example.com",
      recordType: "A",
      recordTTL: 300,
      targets: ["192.0.2.6"],
    });
    await site.edit({ "fleet/bm.yaml": "hub: east\nstate: absent" }).apply();
    expect(endpoint()).toBeUndefined();
  });
});

describe.skipIf(lacksShared())("hosts that the hypershift-helm chart made", () => {
  it.each(["full", "two-pools"])("are adopted without a change to their image or themselves: %s", async (name) => {
    const read = (file: string) => readFileSync(sharedPath("conformance/install-config", name, file), "utf8");
    const objects = parseYaml({ path: name, text: read("expected.yaml") }).map(({ value }) => value as KubeObject);
    const site = new Site({ "fleet/cluster.yaml": read("install-config.yaml") });
    const ofHosts = objects.filter(({ kind }) =>
      ["Namespace", "Secret", "NMStateConfig", "InfraEnv", "BareMetalHost"].includes(kind),
    );
    for (const object of ofHosts.toSorted((a, b) => Number(b.kind === "Namespace") - Number(a.kind === "Namespace")))
      await site.hub.create(object);
    site.adopt = true;
    const { writes, refusals } = site.decisions()[0]!;
    const updates = writes.filter(({ action, ref }) => action === "update" && ref.kind !== "Namespace");
    expect([refusals, updates.length]).toEqual([[], ofHosts.filter(({ kind }) => kind !== "Namespace").length]);
    expect(updates.flatMap(({ diffs }) => diffs).filter(({ path }) => path[0] !== "metadata")).toEqual([]);
    await site.apply();
    for (const config of ofHosts.filter(({ kind }) => kind === "NMStateConfig")) {
      expect((await site.hub.get(refOf(config)))?.metadata.labels).toMatchObject(config.metadata.labels!);
    }
  });
});
