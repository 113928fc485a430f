import { expect, it } from "vitest";
import { slipway } from "../support/cli.ts";
import { cloud, hosted, hubFile } from "../support/clusters.ts";
import { folderWith } from "../support/files.ts";

const render = (files: Record<string, string>, ...flags: string[]) =>
  slipway(["render", ...flags], { cwd: folderWith({ ...hubFile, "fleet/sound.yaml": cloud(), ...files }) });

const site = `revision: main
hub: central
version: 4.20.8
install:
  engine: siteconfig
  baseDomain: example.com
  credential: {namespace: credentials, name: site}
  siteconfig:
    bmcCredential: {namespace: credentials, name: bmc}
    clusterInstance: {reinstall: {generation: again, preservationMode: None}}
    machineNetwork: [192.0.2.0/24]
    nodes:
      one.example.com:
        bmcAddress: redfish-virtualmedia://203.0.113.1/redfish/v1/Systems/1
        bootMACAddress: "02:00:00:00:00:01"
`;

it("leaves out each cluster that an apply could harm, and exports the rest", async () => {
  const { code, stdout, stderr } = await render({
    "fleet/unsized.yaml": hosted().replace("replicas: 2", "arch: amd64"),
    "fleet/again.yaml": site,
    "fleet/wrong.yaml": cloud({ channel: "stable-4.18" }),
  });
  expect(stderr).toMatch(/cluster unsized: pool workers has no size.*give it replicas/);
  expect(stderr).toMatch(/cluster again: spec\.reinstall.*--destroy again \(fleet\/again.yaml:10\)/);
  expect(stderr).toMatch(/cluster wrong is left out/);
  expect([code, ...new Set(stdout.match(/(?<=slipway.dev\/owner: ).*/g))]).toEqual([1, "sound"]);
});

it("exports a reinstall by name, unless the cluster is protected", async () => {
  const [named, guarded] = await Promise.all(
    [site, `${site}protected: true\n`].map((file) => render({ "fleet/again.yaml": file }, "--destroy", "again")),
  );
  expect(named).toMatchObject({ code: 0, stdout: expect.stringContaining("reinstall:") });
  expect(guarded).toMatchObject({ code: 1, stderr: expect.stringContaining("cluster again: it is protected") });
});

it("leaves out what only ACM serves when told to, and says how", async () => {
  const [whole, engineOnly] = await Promise.all([render({}), render({}, "--mce")]);
  expect(whole.stdout).toContain("KlusterletAddonConfig");
  expect(whole.stderr).toContain("--mce");
  expect(engineOnly.stdout).toContain("kind: ManagedCluster");
  expect(engineOnly.stdout).not.toContain("KlusterletAddonConfig");
});
