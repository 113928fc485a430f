// What `slipway hosts replace` does to the files.
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { clusterServers } from "../../src/model/servers.ts";
import { withEntry } from "../../src/repo/splice-entry.ts";
import { findingsIn, notable } from "../checks/cases.ts";
import { slipwayOn } from "../operators/rig/in-memory.ts";
import { type Files, folderWith } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { asYaml, formats, host, site } from "../support/sites.ts";
import { assistedCluster, filesIn, hostFile, hubFile, infraEnv, pooledCluster } from "./repository.ts";

const hosts = {
  ...hubFile,
  "inventory/dc1/infra-env.yaml": infraEnv,
  ...Object.fromEntries([1, 2, 3, 4].map((number) => [`inventory/dc1/h${number}.yaml`, hostFile(number)])),
};
const withHosts = (entries: string) => assistedCluster({ h1: "master" }).replace(/hosts: .*\n/, entries);
const assisted = {
  ...hosts,
  "fleet/bm.yaml": withHosts("hosts:\n      h1: { role: master }\n      h2: { role: worker } # dead\n"),
};

function repository(files: Files) {
  const directory = folderWith(files);
  const before = filesIn(directory);
  const replace = (old: string, name: string, ...more: string[]) =>
    slipwayOn(new MemoryHub(), directory)("hosts", "replace", old, "--with", name, "--offline", ...more);
  const changed = () =>
    Object.fromEntries(Object.entries(filesIn(directory)).filter(([path, text]) => text !== before[path]));
  return { directory, replace, changed };
}

describe("a host that a standalone cluster names", () => {
  it("gets two keys and a successor, is retired from its inventory, and a second run changes nothing", async () => {
    const { replace, changed } = repository(assisted);
    expect(await replace("h2", "h3")).toMatchObject({
      cluster: "bm",
      files: ["fleet/bm.yaml", "inventory/dc1/h2.yaml"],
    });
    expect(changed()).toEqual({
      "fleet/bm.yaml": withHosts(
        "hosts:\n      h1: { role: master }\n      h2: { role: worker, state: absent, replacedBy: h3 } # dead\n      h3: { role: worker }\n",
      ),
      "inventory/dc1/h2.yaml": `${hostFile(2)}state: absent\n`,
    });
    expect((await replace("h2", "h3")).files).toEqual([]);
  });

  it("is overridden in the cluster's file where a shared layer lists it, and edited in the cluster's own layer", async () => {
    const layer = "install:\n  assisted:\n    hosts:\n      h2:\n        role: worker\n";
    const single = assistedCluster({ h1: "master" }, "valueFiles: [rack.yaml]");
    const shared = repository({ ...hosts, "values/rack.yaml": layer, "fleet/bm.yaml": single });
    expect((await shared.replace("h2", "h3")).files).toEqual(["fleet/bm.yaml", "inventory/dc1/h2.yaml"]);
    const own = repository({
      ...hosts,
      "values/clusters/bm.yaml": layer,
      "fleet/bm.yaml": assistedCluster({ h1: "master" }),
    });
    await own.replace("h2", "h3");
    expect(own.changed()["values/clusters/bm.yaml"]).toBe(
      `${layer}        state: absent\n        replacedBy: h3\n      h3:\n        role: worker\n`,
    );
  });

  it("keeps a file's encoding and line ends", async () => {
    const utf16 = (text: string) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
    const { replace, directory } = repository({ ...assisted, "inventory/dc1/h2.yaml": utf16(hostFile(2)) });
    await replace("h2", "h3");
    expect(readFileSync(join(directory, "inventory/dc1/h2.yaml"))).toEqual(utf16(`${hostFile(2)}state: absent\n`));
  });

  const underWay = {
    "fleet/bm.yaml": assistedCluster({
      h1: "master",
      h2: { role: "worker", state: "absent", replacedBy: "h3" },
      h3: "worker",
      h5: "worker",
    }),
    "inventory/dc1/h5.yaml": hostFile(5),
  };
  const three = { "fleet/bm.yaml": assistedCluster({ h1: "master", h2: "master", h3: "master" }) };
  it.each([
    ["an unknown server", {}, "h22", "h3", /there is no server h22.*h2/],
    ["an unknown successor", {}, "h2", "h9", /inventory dc1 has no host h9/],
    ["itself", {}, "h2", "h2", /cannot replace itself/],
    ["a master as successor", {}, "h2", "h1", /lists h1, and not as a present worker/],
    ["a retired successor", { "inventory/dc1/h3.yaml": "state: absent\n" }, "h2", "h3", /state: absent/],
    [
      "another cluster's host",
      { "fleet/other.yaml": assistedCluster({ h3: "master" }) },
      "h2",
      "h3",
      /belongs to cluster other/,
    ],
    ["a host that a broken file may name", { "fleet/other.yaml": "hosts: {h3: [\n" }, "h2", "h3", /fleet\/other.yaml/],
    ["a second successor", underWay, "h2", "h4", /h3 already replaces h2.*hosts replace h3 --with h4/],
    ["another's successor", underWay, "h5", "h3", /h3 already replaces h2; name a free/],
    ["a single node", {}, "h1", "h3", /whole control plane of bm[^]*--destroy bm/],
    ["a control-plane node", three, "h2", "h4", /member of etcd[^]*2 of the 3 members[^]*Back up etcd/],
    [
      "an entry that another shares by an alias",
      { "fleet/bm.yaml": withHosts("hosts:\n      h1: {role: master}\n      h2: &w {role: worker}\n      h4: *w\n") },
      "h2",
      "h3",
      /cannot be edited safely/,
    ],
  ])("changes no file for %s", async (_title, files, old, name, message) => {
    const { replace, changed } = repository({ ...assisted, ...files });
    await expect(replace(old, name)).rejects.toThrow(message);
    expect(changed()).toEqual({});
  });

  it("changes no file that a link shares", async () => {
    const { replace, changed, directory } = repository({ ...assisted, "inventory/dc2/infra-env.yaml": infraEnv });
    symlinkSync("../dc1/h2.yaml", join(directory, "inventory/dc2/other.yaml"));
    await expect(replace("h2", "h3")).rejects.toThrow(/one file through a link/);
    expect(changed()).toEqual({});
  });
});

describe("a host of a hosted pool", () => {
  const pooled = { ...hosts, "fleet/shop.yaml": pooledCluster({ replicas: 1 }) };

  it("hands on the labels that the pool selects by, and no others", async () => {
    const old = `# Bought in 2019.\n${hostFile(1, "labels:\n  pool: shop\n  rack: r1\n")}`;
    const { replace, changed } = repository({ ...pooled, "inventory/dc1/h1.yaml": old });
    await replace("h1", "h2");
    expect(changed()).toEqual({
      "inventory/dc1/h1.yaml": `${old}state: absent\nreplacedBy: h2\n`,
      "inventory/dc1/h2.yaml": hostFile(2, "labels:\n  pool: shop\n"),
    });
  });

  it("uses annotations on plain BareMetalHosts", async () => {
    const plain = (number: number, more = "") =>
      `kind: BareMetalHost\nmetadata:\n  name: h${number}\n${more}spec:\n  bootMACAddress: "52:54:00:aa:00:0${number}"\n  bmc: {address: "redfish-virtualmedia://198.51.100.${number}/redfish/v1/Systems/1"}\n`;
    const label = "  annotations:\n    bmac.agent-install.openshift.io.agent-label.pool: shop\n";
    const both = `${plain(1, label)}---\n${plain(2)}`;
    const { replace, changed } = repository({
      ...pooled,
      "inventory/dc1/h1.yaml": both,
      "inventory/dc1/h2.yaml": null,
    });
    await replace("h1", "h2");
    const retired = "    slipway.dev/state: absent\n    slipway.dev/replaced-by: h2\n";
    expect(changed()).toEqual({ "inventory/dc1/h1.yaml": `${plain(1, label + retired)}---\n${plain(2, label)}` });
  });

  it("is refused if no pool selects it", async () => {
    await expect(repository(pooled).replace("h1", "h2")).rejects.toThrow(/no cluster in this repository names h1/);
  });
});

describe("a server that its cluster's file describes", () => {
  const [old, next] = [host(1, 3, "worker"), host(1, 4, "worker")];
  const described = ["--bmc", next.bmc, "--boot-mac", next.mac.toUpperCase(), "--address", "10.0.1.24"];
  const filesOf = (format: string, worker = old) => {
    const servers = format === "install-config" ? [host(1, 2, "worker"), worker] : [...site(1).hosts, worker];
    return { "fleet/hubs/hub-a.yaml": "revision: main\n", ...asYaml(formats[format]({ ...site(1), hosts: servers })) };
  };
  const serversIn = (directory: string) => {
    const fleet = readFleet({ directory });
    return JSON.stringify(clusterServers(fleet)(fleet.clusters[0]!), (_key, value) => value?.value ?? value);
  };

  it.each(["install-config", "ClusterInstance", "nested fleet file", "flat fleet file"])(
    "in a %s gives way to its likeness, and no line is lost",
    async (format) => {
      const files = filesOf(format);
      const { replace, changed, directory } = repository(files);
      await replace(old.name, next.name, ...described);
      expect(JSON.parse(serversIn(directory))).toEqual(JSON.parse(serversIn(folderWith(filesOf(format, next)))));
      expect(notable(findingsIn(filesIn(directory)))).toEqual([]);
      const lines = changed()["fleet/site-1.yaml"]!.split("\n");
      const kept = files["fleet/site-1.yaml"].split("\n").filter((line) => line !== "  annotations: {}");
      expect(kept.reduce((at, line) => (at < 0 ? at : lines.indexOf(line, at)), 0)).toBeGreaterThan(0);
      expect(lines.join("\n")).toMatch(/replacedBy: s1-n4|replaced-nodes: "s1-n3=s1-n4"/);
      expect((await replace(old.name, next.name, ...described)).files).toEqual([]);
    },
  );

  it("takes an inventory's host, which leaves that inventory", async () => {
    const spare = `bmc: ${next.bmc}\nbootMac: "${next.mac}"\nnmState: ${JSON.stringify({ config: next.config, interfaces: next.nics })}\n`;
    const inventory = { "inventory/dc1/infra-env.yaml": infraEnv, "inventory/dc1/s1-n4.yaml": spare };
    const { replace, changed, directory } = repository({ ...filesOf("flat fleet file"), ...inventory });
    await replace(old.name, next.name);
    expect(JSON.parse(serversIn(directory))).toEqual(
      JSON.parse(serversIn(folderWith(filesOf("flat fleet file", next)))),
    );
    expect(changed()["inventory/dc1/s1-n4.yaml"]).toBe(`${spare}state: absent\n`);
  });

  it.each([
    ["without a BMC", old.name, [], /give --bmc and --boot-mac/],
    ["without an address", old.name, described.slice(0, 4), /static address 10.0.1.23.*--address/],
    ["with the old BMC", old.name, described.with(1, old.bmc), /cannot join before that has gone/],
    ["with another node's address", old.name, described.with(5, "10.0.1.20"), /10\.0\.1\.20/],
    ["for a control-plane node", "s1-n0", described, /SiteConfig adds only workers/],
  ])("is not replaced %s", async (_title, name, flags, message) => {
    const { replace, changed } = repository(filesOf("ClusterInstance"));
    await expect(replace(name, next.name, ...flags)).rejects.toThrow(message);
    expect(changed()).toEqual({});
  });
});

it("check warns of a replacedBy that would do nothing", () => {
  const findings = (h2: object) =>
    findingsIn({ ...hosts, "fleet/bm.yaml": assistedCluster({ h1: "master", h2, h3: "worker" }) });
  expect(findings({ state: "absent", replacedBy: "h3" })).toEqual([]);
  expect(findings({ role: "worker", replacedBy: "h3" })).toEqual([expect.stringMatching(/idle-replacement/)]);
  expect(findings({ state: "absent", replacedBy: "h33" })).toEqual([expect.stringMatching(/idle-replacement/)]);
});

describe("an entry is added to YAML", () => {
  it.each([
    ["a:\n  b: 1 # one\n\n# Of c.\nc: 2\n", ["a", "x"], "a:\n  b: 1 # one\n  x: new\n\n# Of c.\nc: 2\n"],
    ["a:\n  b: |\n    # text\nc: 2", ["a", "x"], "a:\n  b: |\n    # text\n  x: new\nc: 2"],
    ["a: 1", ["x", "z"], "a: 1\nx:\n  z: new"],
    ["a:\n- b: 1\n- b: 2\nc: 2\n", ["a", 0, "x"], "a:\n- b: 1\n  x: new\n- b: 2\nc: 2\n"],
    ["a:\n- b\nc: 2\n", ["a", 1], "a:\n- b\n- new\nc: 2\n"],
    ["a:\nb: 1\n", ["a", "x"], "a: { x: new }\nb: 1\n"],
    ["a: {}\n", ["a", "x"], "a: {x: new}\n"],
    ["a: {b: '}', # }\n }\n", ["a", "x"], "a: {b: '}', x: new, # }\n }\n"],
    ['{"a": {"b": [1]}}', ["a", "x"], '{"a": {"b": [1], "x": "new"}}'],
    ["w: &w {b: 1}\na:\n  <<: *w\n---\nc: 1\n", ["a", "x"], "w: &w {b: 1}\na:\n  <<: *w\n  x: new\n---\nc: 1\n"],
  ])("%j", (text, path, wanted) => {
    expect(withEntry({ path: "a.yaml", text }, { path }, "new").text).toBe(wanted);
  });
});
