// Seeds: what `check` holds a site to, and what the two commands print.
import { load } from "js-yaml";
import { describe, expect, it } from "vitest";
import { emitYaml } from "../../src/repo/emit.ts";
import { findingsIn } from "../checks/cases.ts";
import { slipway } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { asYaml, formats, host, hubName, site } from "../support/sites.ts";
import { cluster, server } from "./site.ts";

const image = "registry.example.com/seeds/edge:4.20.8";
const proxy = { httpProxy: "http://proxy.example.com:3128" };
const mirror = "mirror: {registry: mirror.example.com/ocp}\n";

function files({ seed = {}, siteconfig = {}, top = {}, hub = "labels: {}\n" } = {}) {
  const [own] = Object.values(cluster("a", { templates: "ibi", ...siteconfig }, { seed: "edge", ...top }));
  return {
    "fleet/hubs/east.yaml": hub,
    "fleet/a.yaml": emitYaml(JSON.parse(own)),
    "seeds/edge.yaml": emitYaml({ image, version: "4.20.8", ...seed }),
  };
}

describe("check", () => {
  const dualStack = { machineNetwork: ["192.0.2.0/24", "2001:db8::/64"] };
  const pods = { clusterNetwork: [{ cidr: "10.200.0.0/14", hostPrefix: 23 }] };
  const arm = { nodes: { n0: server(10, { cpuArchitecture: "aarch64" }) } };

  it.each([
    ["version", { top: { version: "4.20.9" } }, { version: "4.20.9" }, 'version: "4.20.9"'],
    ["proxy", { siteconfig: { proxy } }, { proxy: true }, "proxy"],
    ["FIPS mode", { siteconfig: { fips: true } }, { fips: true }, "fips: true"],
    [
      "workload partitioning",
      { siteconfig: { cpuPartitioning: true } },
      { cpuPartitioning: true },
      "cpuPartitioning: true",
    ],
    ["IP families", { siteconfig: dualStack }, { ipFamilies: ["IPv4", "IPv6"] }, "192.0.2.0/24"],
    ["pod network", { siteconfig: pods }, { clusterNetwork: ["10.200.0.0/14"] }, "10.200.0.0/14"],
    [
      "service network",
      { siteconfig: { serviceNetwork: ["172.31.0.0/16"] } },
      { serviceNetwork: ["172.31.0.0/16"] },
      "172.31",
    ],
    ["architecture", { siteconfig: arm }, { architecture: "arm64" }, "aarch64"],
    ["mirror", { hub: mirror }, { mirror: true }, "seed: edge"],
  ])("holds a site to its seed's %s", (_what, edit, seed, line) => {
    expect(findingsIn(files(edit))).toEqual([
      expect.stringMatching(`^error\\[seed-mismatch\\] fleet/a.yaml: .*${line}`),
    ]);
    expect(findingsIn(files({ ...edit, seed }))).toEqual([]);
  });

  it.each([
    ["a proxy that the site lacks", { seed: { proxy: true } }, /seed-mismatch/],
    ["a trust bundle that the site lacks", { seed: { trustBundle: true } }, /seed-mismatch/],
    ["families in another order", { siteconfig: dualStack, seed: { ipFamilies: ["IPv6", "IPv4"] } }, /seed-mismatch/],
    ["a misspelt seed", { top: { seed: "egde" } }, /unknown-seed.*seed: egde/],
    ["a seed for the assisted installer", { siteconfig: { templates: "ai" } }, /unknown-seed/],
    ["a seed's file with an error", { seed: { proxi: true } }, /unknown-seed/],
  ])("reports %s", (_what, edit, finding) => {
    expect(findingsIn(files(edit))).toContainEqual(expect.stringMatching(finding));
  });

  it("reads the seed of a ClusterInstance from its annotation", () => {
    const single = {
      ...site(1),
      hosts: [host(1, 0)],
      api: [],
      ingress: [],
      cluster: [],
      service: [],
      templates: "ibi",
    };
    const [[path, document]] = Object.entries(formats.ClusterInstance(single));
    const annotations = { ...document.metadata.annotations, "slipway.dev/seed": "edge" };
    const own = asYaml({ [path]: { ...document, metadata: { ...document.metadata, annotations } } });
    const seeds = { "seeds/edge.yaml": emitYaml({ image, version: "4.18.1" }) };
    expect(findingsIn({ [`fleet/hubs/${hubName}.yaml`]: "labels: {}\n", ...own, ...seeds })).toEqual([
      expect.stringContaining("seed-mismatch"),
    ]);
  });
});

describe("the commands", () => {
  const run = (edit, ...args) => slipway(["seed", ...args], { cwd: folderWith(files(edit)) });
  const iso = { installationDisk: "/dev/sda", extraPartitionStart: "-60G" };
  const node = (more) => ({ nodes: { n0: server(10, more) } });

  it("print the SeedGenerator", async () => {
    expect(load((await run({}, "generator", "edge")).stdout)).toEqual({
      apiVersion: "lca.openshift.io/v1",
      kind: "SeedGenerator",
      metadata: { name: "seedimage" },
      spec: { seedImage: image },
    });
  });

  it("print a seed's ISO configuration, with the hub's mirror", async () => {
    const { stdout, stderr } = await run({ seed: { iso, mirror: true }, hub: mirror }, "iso", "edge");
    expect(load(stdout)).toEqual({
      apiVersion: "v1beta1",
      kind: "ImageBasedInstallationConfig",
      metadata: { name: "edge" },
      seedImage: image,
      seedVersion: "4.20.8",
      extraPartitionLabel: "var-lib-containers",
      releaseRegistry: "mirror.example.com",
      imageDigestSources: expect.arrayContaining([
        expect.objectContaining({ mirrors: ["mirror.example.com/ocp/openshift/release"] }),
      ]),
      ...iso,
    });
    expect(stderr).toContain("Add pullSecret");
  });

  it("print a site's own disk and proxy, and not its password", async () => {
    const login = { httpProxy: "http://ops:hunter2hunter2@proxy.example.com:3128" };
    const siteconfig = { proxy: login, ...node({ rootDeviceHints: { wwn: "0x5000c500a1b2c3d4" } }) };
    const { stdout, stderr } = await run({ seed: { iso, proxy: true }, siteconfig }, "iso", "a");
    expect(load(stdout)).toMatchObject({
      installationDisk: "/dev/disk/by-id/wwn-0x5000c500a1b2c3d4",
      proxy: { httpProxy: expect.stringContaining("(secret)") },
    });
    expect(stdout + stderr).not.toContain("hunter2");
    expect(stderr).toContain("proxy.httpProxy holds a secret");
  });

  it.each([
    ["a site that does not fit its seed", { seed: { iso }, top: { version: "4.20.9" } }, "a", "seed-mismatch"],
    [
      "a disk that only a hint describes",
      { seed: { iso }, siteconfig: node({ rootDeviceHints: { minSizeGigabytes: 500 } }) },
      "a",
      "only by path",
    ],
    ["no disk", {}, "edge", "no disk is named"],
    ["a misspelt name", {}, "egde", "did you mean edge"],
  ])("refuse %s", async (_what, edit, name, message) => {
    expect(await run(edit, "iso", name)).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});
