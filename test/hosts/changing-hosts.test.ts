import { describe, expect, it } from "vitest";
import * as kinds from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { isWorthShowing, planOf } from "../../src/reports/plan.ts";
import { secretOf } from "../../src/sandbox/operators/secrets.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { onlyNamed } from "../../src/session/jobs.ts";
import { findingsIn } from "../checks/cases.ts";
import { compileFleet } from "../support/chains.ts";
import { hosted } from "../support/clusters.ts";
import { setFaults } from "../support/stand-ins.ts";
import { Site } from "./hub.ts";
import { assistedCluster, hostFile, hubFile, infraEnv } from "./repository.ts";

const { BareMetalHost, InfraEnv, NMStateConfig } = kinds;
const network = "network: {subnets: [{cidr: 192.0.2.0/24, gateway: 192.0.2.1}], dns: [192.0.2.53, 192.0.2.54]}\n";
const settings = "inventory/dc1/infra-env.yaml";
const h1 = "inventory/dc1/h1.yaml";
const at = (last: number, number = 1) => hostFile(number, `address: 192.0.2.${last}\n`);
const byHand = 'bootMac: "52:54:00:aa:00:05"\naddress: 192.0.2.25\n';

const filesWith = (files = {}) => ({
  ...hubFile,
  [settings]: infraEnv + network,
  [h1]: at(21),
  "inventory/dc1/h2.yaml": at(22, 2),
  ...files,
});

async function applied(files = {}) {
  const site = new Site(filesWith(files));
  await site.apply();
  return site;
}

const credential = (keys: object) =>
  secretOf("inventory", "credentials", { pullSecret: '{"auths":{}}', "ssh-publickey": "ssh-rsa AAAA1", ...keys });

/** The hosts that the next apply reboots. */
async function reboots(site: Site) {
  const before = site.hub.writes.length;
  await site.apply();
  const ordered = site.hub.writes.slice(before).filter((write) => JSON.stringify(write).includes('\\"force\\":true'));
  return [...new Set(ordered.map(({ ref }) => ref.name))];
}

describe("an SSH key file", () => {
  it("reaches the image and the install as one key on each line", async () => {
    const site = new Site(filesWith({ "fleet/bm.yaml": assistedCluster({ h1: "master" }) }));
    await supplyHub(site.hub, site.fleet);
    await site.hub.apply(credential({ "ssh-publickey": "ssh-rsa AAAA1 a\r\n\r\nssh-rsa AAAA2 b\n" }));
    await site.apply();
    const { sshAuthorizedKey } = site.hub.read(InfraEnv, "dc1", "dc1").spec;
    const { sshPublicKey } = site.hub.read(kinds.AgentClusterInstall, "bm", "bm").spec;
    expect([sshAuthorizedKey, sshPublicKey]).toEqual(Array(2).fill("ssh-rsa AAAA1 a\nssh-rsa AAAA2 b"));
    expect(site.decision("bm").phase).toBe("ready");
  });
});

describe("a setting that the assisted service cannot remove from the image", () => {
  const proxy = "proxy: {httpProxy: 'http://proxy.example.com', noProxy: example.com}\n";

  it.each([
    ["proxy", proxy, ""],
    ["noProxy", proxy, proxy.replace(", noProxy: example.com", "")],
    ["additionalNTPSources", "ntpSources: [ntp.example.com]\n", ""],
  ])("is left running when %s is dropped, and no host reboots for nothing", async (key, before, after) => {
    const site = await applied({ [settings]: infraEnv + network + before });
    const { spec } = site.hub.read(InfraEnv, "dc1", "dc1");
    site.edit({ [settings]: infraEnv + network + after });
    expect(await reboots(site)).toEqual([]);
    expect(site.hub.read(InfraEnv, "dc1", "dc1").spec).toEqual(spec);
    expect(site.decision("dc1").leftRunning).toEqual([expect.stringContaining(`image's ${key},`)]);
  });
});

describe("a change to what a host booted with", () => {
  it("keeps a free host from hosted pools until it has been rebooted with its new network", async () => {
    const site = (await applied()).edit({ [h1]: at(31) });
    const reserved = () => ["h1", "h2"].filter((name) => "slipway.dev/reserved" in site.agent(name).metadata.labels);
    for (let run = 0; run < 2; run++) {
      await site.write("dc1");
      expect(reserved()).toEqual(["h1"]);
    }
    expect([await reboots(site), reserved()]).toEqual([["h1"], []]);
  });

  it.each([
    ["its address", { [h1]: at(31) }, ["h1"]],
    ["a dropped name server", { [settings]: infraEnv + network.replace(", 192.0.2.54", "") }, ["h1", "h2"]],
    ["a proxy", { [settings]: `${infraEnv + network}proxy: {httpProxy: "http://proxy.example.com"}` }, ["h1", "h2"]],
    ["another host", { "inventory/dc1/h3.yaml": at(23, 3) }, []],
    ["a label", { [h1]: `${at(21)}labels: {a: b}` }, []],
  ])("reboots the free hosts that it concerns: %s", async (_what, edit, rebooted) => {
    const site = (await applied()).edit(edit);
    const { harm, notes } = site.decision("dc1");
    expect([harm, notes.some((note) => note.includes("rebooted"))]).toEqual(["none", rebooted.length > 0]);
    expect(await reboots(site)).toEqual(rebooted);
    expect([site.decision("dc1").phase, await site.apply()]).toEqual(["ready", []]);
  });

  it("never reboots a node", async () => {
    const site = await applied({ "fleet/bm.yaml": assistedCluster({ h1: "master" }) });
    await site.hub.apply(credential({ pullSecret: '{"auths":{"new.example.com":{}}}' }));
    expect(await reboots(site.edit({ [h1]: at(31) }))).toEqual(["h2"]);
  });

  it("waits until Metal3 has the new image, and keeps a cluster from taking the host meanwhile", async () => {
    const site = await applied();
    const metadata = { name: "h1", namespace: "dc1" };
    const image = { ...kinds.PreprovisioningImage, metadata, status: { imageUrl: "https://old.example.com" } };
    const [chain] = compileFleet(site.edit({ [h1]: at(31), "fleet/bm.yaml": assistedCluster({ h1: "master" }) }).fleet);
    expect(site.decision("bm").later.map(({ ref }) => ref.kind)).not.toContain("BareMetalHost");
    await site.write("dc1");
    expect([site.decision("dc1").message, site.states.h1]).toEqual([
      expect.stringContaining("h1 is to be rebooted"),
      "booting bm",
    ]);
    site.hub.settle();
    expect(site.decisions([chain], [image])[0].writes).toEqual([]);
    expect(site.decision("dc1").writes.map(({ ref }) => ref.name)).toEqual(["h1"]);
  });

  it("asks for a host without a BMC to be booted again", async () => {
    const site = await applied({ "inventory/dc1/h5.yaml": byHand });
    await site.edit({ "inventory/dc1/h5.yaml": byHand.replace(".25", ".35") }).write("dc1");
    expect([site.decision("dc1").message, site.states.h5]).toEqual([
      expect.stringContaining("h5 still has its old address"),
      "needs-boot",
    ]);
  });

  it("is found on a config that has no digest yet, which is otherwise never written", async () => {
    const site = await applied();
    const config = refOf(site.hub.read(NMStateConfig, "h1", "dc1"));
    await site.hub.patch(config, { metadata: { annotations: { "slipway.dev/network": null } } });
    expect(await reboots(site)).toEqual([]);
    expect(await reboots(site.edit({ [h1]: at(31) }))).toEqual(["h1"]);
  });
});

describe("the root disk of a host without a BMC", () => {
  const second = "/dev/disk/by-path/pci-0000:02:00.0-nvme-1";

  it.each([second, "/dev/nvme0n1", "{deviceName: /dev/nvme0n1, rotational: false}"])(
    "is chosen by %s",
    async (disk) => {
      const site = await applied({ "inventory/dc1/h5.yaml": `${byHand}rootDisk: ${disk}` });
      expect(site.agent("h5").spec.installation_disk_id).toBe(second);
    },
  );

  it("keeps the host from installing, and its inventory from being ready, where there is no such disk", async () => {
    const site = await applied({
      "inventory/dc1/h5.yaml": `${byHand}rootDisk: {serialNumber: X1}`,
      "fleet/bm.yaml": assistedCluster({ h5: "master" }),
    });
    expect([site.states.h5, site.decision("bm").message]).toEqual(["error bm", expect.stringMatching(/h5: .*disk/)]);
  });
});

describe("an inventory", () => {
  it.each(["aarch64", "arm64"])("of %s hosts spells that as Metal3 does", async (architecture) => {
    const site = await applied({ [settings]: `${infraEnv + network}architecture: ${architecture}` });
    const written = [
      site.hub.read(InfraEnv, "dc1", "dc1").spec.cpuArchitecture,
      site.hub.read(BareMetalHost, "h1", "dc1").spec.architecture,
    ];
    expect([...written, site.states.h1]).toEqual(["aarch64", "aarch64", "free"]);
  });

  it("gives each host the name servers of its own families, each family together", () => {
    const dual = `network:
  subnets: [{cidr: 192.0.2.0/24, gateway: 192.0.2.1}, {cidr: "2001:db8::/64"}]
  dns: [192.0.2.53, "2001:db8::53", 192.0.2.54]`;
    const files = filesWith({
      [settings]: infraEnv + dual,
      [h1]: hostFile(1, 'address: [192.0.2.21, "2001:db8::21"]'),
    });
    const { hosts } = new Site(files).fleet.inventories[0];
    expect(hosts.map((host) => host.network.at("config", "dns-resolver", "config", "server").value)).toEqual([
      ["192.0.2.53", "192.0.2.54", "2001:db8::53"],
      ["192.0.2.53", "192.0.2.54"],
    ]);
    expect(findingsIn(files)).toEqual([]);
  });

  const sixOnly = (more: string) => ({
    [settings]: `${infraEnv}network:\n  subnets: [{cidr: "2001:db8::/64", gateway: "2001:db8::1"}]\n  ${more}`,
    [h1]: hostFile(1, 'address: "2001:db8::21"'),
    "inventory/dc1/h2.yaml": null,
  });
  const bond = 'dns: ["2001:db8::53"]\n  bond: {mode: 802.3ad, options: {lacp-rate: fast}}';

  it.each([
    [/^error\[unusable-dns-server\] .*infra-env.yaml: dns/, sixOnly("dns: [192.0.2.53]")],
    [/^error\[mtu-too-small\] .*infra-env.yaml: mtu/, sixOnly('dns: ["2001:db8::53"]\n  mtu: 1000')],
    [/^error\[unknown-bond-option\] .*infra-env.yaml: bond/, sixOnly(bond)],
    [/^error\[operators-field\] .*h1/, { [h1]: `${at(21)}bareMetalHost: {spec: {customDeploy: {method: x}}}` }],
    [/^error\[unusable-root-device\] .*h5/, { "inventory/dc1/h5.yaml": `${byHand}rootDisk: {minSizeGigabytes: 9}` }],
  ])("is checked for %s", (finding, files) => {
    expect(findingsIn(filesWith(files))).toEqual([expect.stringMatching(finding)]);
  });

  it("says in its status that a host is held because another has its MAC", async () => {
    const site = await applied();
    await site.edit({ [h1]: null, "inventory/dc1/renamed.yaml": at(21) }).apply();
    expect(site.decision("dc1").message).toMatch(/host renamed has the boot MAC .*BareMetalHost dc1\/h1/);
  });

  it("shows in its plan that a host in use is not retired", async () => {
    const site = await applied({ "fleet/bm.yaml": assistedCluster({ h1: "master" }) });
    await site.edit({ "fleet/bm.yaml": null, [h1]: "state: absent" }).apply();
    const plan = planOf(site.decision("dc1"), compileFleet(site.fleet)[0]);
    expect([isWorthShowing(plan), plan.holds]).toEqual([true, [expect.stringContaining("h1 is not retired")]]);
  });

  it.each([
    ["{spec: {online: false}}", "restarts-nodes"],
    ['{metadata: {annotations: {reboot.metal3.io/now: ""}}}', "restarts-nodes"],
    ["{spec: {externallyProvisioned: true}}", "destroys"],
    ["{spec: {bootMode: legacy}}", "none"],
  ])("knows that %s on a node is %s, and harmless on a free host", async (overlay, harm) => {
    const site = await applied({ "fleet/bm.yaml": assistedCluster({ h1: "master" }) });
    const free = site.edit({ "inventory/dc1/h2.yaml": `${at(22, 2)}bareMetalHost: ${overlay}` }).decision("dc1");
    const used = site.edit({ [h1]: `${at(21)}bareMetalHost: ${overlay}` }).decision("dc1");
    expect([free.harm, used.harm]).toEqual(["none", harm]);
  });

  it("goes by the name that status prints", () => {
    const jobs = [{ owner: { kind: "inventory", name: "dc1" } }, { owner: { kind: "cluster", name: "dc1" } }] as const;
    expect(onlyNamed(jobs, ["inventory/dc1"])).toEqual([jobs[0]]);
  });
});

describe("an assisted cluster", () => {
  const masters = { h1: "master", h2: "master", h3: "master" };
  const more = { "inventory/dc1/h3.yaml": at(23, 3), "inventory/dc1/h4.yaml": at(24, 4) };
  const bm = (text: string) => ({ "fleet/bm.yaml": text });
  const single = assistedCluster({ h1: "master" });
  const gone = { state: "absent" };

  it.each([
    ["two masters leave", { h1: "master", h2: gone, h3: gone }, /h2 is in the control plane/],
    ["one is swapped", { ...masters, h3: gone, h4: "master" }, /h3 is in the control plane/],
    ["one is renamed", { h1: "master", h2: "master", h4: "master" }, /h4 cannot join the control plane/],
  ])("is left as it is when %s", async (_what, hosts, why) => {
    const site = await applied({ ...more, ...bm(assistedCluster(masters)) });
    expect(await site.edit(bm(assistedCluster(hosts))).apply("bm")).toEqual([]);
    expect(site.decision("bm")).toMatchObject({ phase: "blocked", message: expect.stringMatching(why) });
  });

  it("has nothing to write once its install has begun, and holds a new pull secret until that is over", async () => {
    const site = await applied(more);
    await setFaults(site.hub, "h1", "stall");
    await site.edit(bm(assistedCluster(masters))).write("bm");
    site.hub.settle();
    expect([site.states.h1, site.decision("bm").writes]).toEqual(["installing bm", []]);
    await site.hub.apply(credential({ pullSecret: '{"auths":{"new.example.com":{}}}' }));
    expect(await site.apply("bm")).toEqual([]);
    await setFaults(site.hub, "h1");
    expect(await site.apply("bm")).toContain("update Secret bm-pull-secret");
  });

  it("keeps a node that its host's file would take away", async () => {
    const site = await applied(bm(single));
    site.edit({ [h1]: `${at(21)}bareMetalHost: {spec: {externallyProvisioned: true}}` });
    expect(site.decision("dc1")).toMatchObject({ phase: "blocked", writes: [] });
  });

  it.each([
    ["bm", /preparing the install failed.*install config/],
    ["h1", /preparing host h1 failed: Failed to fetch/],
  ])("says when preparing the install fails on %s", async (target, cause) => {
    const site = await applied();
    await setFaults(site.hub, target, "prepare-fail");
    await site.edit(bm(single)).apply();
    expect(site.decision("bm").message).toMatch(cause);
  });

  it("has the service count again when it still waits for an Agent whose error has gone", async () => {
    const site = await applied(bm(`${single}    agentClusterInstall: {holdInstallation: true}`));
    const install = site.hub.read(kinds.AgentClusterInstall, "bm", "bm");
    const status = { conditions: [{ type: "RequirementsMet", status: "False", reason: "UnsyncedAgents" }] };
    const written = (also) =>
      site.decisions(undefined, also).flatMap(({ writes }) => writes.map(({ ref }) => ref.kind));
    expect([written([]), written([{ ...install, status }])]).toEqual([[], ["AgentClusterInstall"]]);
  });

  it("is degraded while the assisted service refuses its settings", async () => {
    const site = await applied(bm(single));
    const copy = refOf(site.hub.read(kinds.Secret, "bm-pull-secret", "bm"));
    await site.hub.patch(copy, { data: { ".dockerconfigjson": btoa("{}") } });
    await site.apply();
    expect(site.decision("bm")).toMatchObject({ phase: "degraded", message: expect.stringContaining("apiVIPs") });
  });

  it("takes a correction while it is held, and none once it is installed", async () => {
    const held = (cidr: string, hold: boolean) =>
      bm(`${single}    serviceNetwork: [${cidr}]\n    agentClusterInstall: {holdInstallation: ${hold}}`);
    const site = await applied(held("172.30.0.0/16", true));
    await site.edit(held("172.31.0.0/16", false)).apply();
    expect(site.decision("bm").phase).toBe("ready");
    expect(site.edit(held("172.30.0.0/16", false)).decision("bm").phase).toBe("blocked");
  });

  const five = assistedCluster({ ...masters, h4: "master", h5: "master" });
  const fiveHosts = { ...more, "inventory/dc1/h5.yaml": at(25, 5) };

  it.each([
    [/single-node-platform/, bm(`${single}    agentClusterInstall: {platformType: BareMetal}`)],
    [/wrong-architecture/, bm(`${single}  releaseImage: "quay.io/example/release:{version}-aarch64"`)],
    [/wrong-architecture/, { ...fiveHosts, ...bm(five), [settings]: `${infraEnv + network}architecture: arm64` }],
  ])("is checked for %s", (finding, files) => {
    expect(findingsIn(filesWith(files))).toEqual([expect.stringMatching(finding)]);
  });
});

it("keeps a pool off reserved hosts when its inventory's file is lost", async () => {
  const install = { platform: "Agent", agentNamespace: "dc1", baseDomain: "example.com", apiVIPs: ["192.0.2.10"] };
  const site = await applied({ "fleet/shop.yaml": hosted({ hub: "east", install }).replace("revision: main", "") });
  const selector = () => site.hub.all(kinds.NodePool)[0].spec.platform.agent.agentLabelSelector;
  const before = selector();
  expect(before.matchExpressions).toHaveLength(2);
  site.edit({ [settings]: null, [h1]: null, "inventory/dc1/h2.yaml": null });
  expect(site.decision("shop")).toMatchObject({ writes: [], refusals: [] });
});
