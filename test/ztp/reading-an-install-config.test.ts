import { expect, test } from "vitest";
import { exportObjects } from "../../src/chain/export.ts";
import type { HostedInstall } from "../../src/model/install.ts";
import { lineOf, positionOf } from "../../src/repo/position.ts";
import { compileFleet } from "../support/chains.ts";
import { host, installConfig } from "./install-configs.ts";
import { fleetOf, reported } from "./repository.ts";

const read = (text: string) => fleetOf({ "fleet/any-name.yaml": text });
const installOf = (text: string) => read(text).clusters[0]?.install as HostedInstall;
const ethernet = (fields: object) => ({
  networkConfig: { interfaces: [{ name: "eno1", type: "ethernet", ...fields }] },
});

test("it is a hosted cluster and an inventory for each pool, under the name inside the file", () => {
  const compute = [
    { name: "worker", replicas: 1 },
    { name: "gpu", replicas: 1 },
  ];
  const fleet = read(installConfig({ compute }, { hosts: [host(0), host(1, { role: "gpu" })] }));
  expect(fleet.findings).toEqual([]);
  expect(fleet.clusters.map(({ name, version }) => [name.value, version?.value])).toEqual([["shop", "4.20.8"]]);
  expect(
    fleet.inventories.map(({ name, infraEnvName, cluster, hosts }) => [
      name.value,
      infraEnvName,
      cluster?.value,
      hosts[0]?.name.value,
    ]),
  ).toEqual([
    ["shop-gpu", "gpu", "shop", "shop-w1"],
    ["shop-worker", "worker", "shop", "shop-w0"],
  ]);
});

test("rearranged values still point at the user's lines", () => {
  const fleet = read(installConfig({ networking: { serviceNetwork: ["172.30.0.0/16", "fd02::/112"] } }));
  const install = fleet.clusters[0]?.install as HostedInstall;
  const parts = [
    install.hostedCluster.at("spec", "networking", "serviceNetwork", 1, "cidr"),
    fleet.inventories[0]?.hosts[0]?.network?.at("interfaces", 0, "macAddress"),
    fleet.inventories[0]?.hosts[0]?.network?.at("config", "interfaces", 0, "ipv4", "dhcp"),
  ];
  expect(parts.map((part) => part && lineOf(part.place.file, positionOf(part.place).line).trim())).toEqual([
    "- fd02::/112",
    'mac-address: "02:00:00:00:05:00"',
    "dhcp: true",
  ]);
});

test("the standalone installer's keys, and keys without a value, are no mistake", () => {
  const text = installConfig(
    { controlPlane: { name: "master", replicas: 3 }, publish: "External" },
    { provisioningNetwork: "Disabled", hosts: [host(0, { hardwareProfile: "default" })] },
    { clusterConfiguration: null },
  );
  expect(reported(read(text))).toEqual([]);
});

test.each([
  [
    installConfig({}, { hosts: [host(0, { rootDeviceHints: { devicename: "/dev/sda" } })] }),
    /^error unknown-key at "devicename/,
  ],
  [installConfig({}, {}, { osImageVersion: 4.2 }), /^error unquoted-value at "osImageVersion/],
  [installConfig({ pullSecret: undefined }), /^error missing-key .*pullSecret is missing/],
  [installConfig({ protected: null }), /^error missing-key at "protected/],
  [installConfig({ version: "4.19.1" }), /^error invalid-value at "version/],
  [installConfig({}, { hosts: [host(0, { role: "master" })] }), /^error invalid-value at "role: master"/],
  [installConfig({}, { hosts: [host(0, { bmc: { address: "redfish://b", username: "root" } })] }), /no complete login/],
  [installConfig({}, { hosts: [host(0, ethernet({}))] }), /at "- name: eno1".*no MAC address/],
  [
    installConfig({}, {}, { customManifests: "a: 1\nb: [\n" }),
    /^error yaml-syntax at "customManifests.*of customManifests/,
  ],
  [installConfig({}, {}, { nodePoolConfigs: [{ name: "wroker" }] }), /^warning no-effect at "- name: wroker"/],
  [installConfig({}, { apiVIPs: ["192.0.2.11"] }), /^warning no-effect at "apiVIP: /],
  [
    installConfig({ proxy: { httpProxy: "http://proxy.example.com" } }),
    /^warning no-effect .*only the discovery image/,
  ],
  [
    installConfig({ imageContentSources: [{ source: "a" }], imageDigestSources: [{ source: "b" }] }),
    /^warning no-effect at "imageDigestSources/,
  ],
])("mistake %# is reported once, at its line", (text, finding) => {
  expect(reported(read(text))).toEqual([expect.stringMatching(finding)]);
});

test("a mistake that the checks find does not keep the file from the model", () => {
  const fleet = read(
    installConfig({ pullSecret: "{" }, { apiVIP: undefined, hosts: [host(0, { bootMACAddress: "02:00" })] }),
  );
  expect([fleet.broken, fleet.inventories[0]?.hosts[0]?.bootMac?.value]).toEqual([[], "02:00"]);
});

test("both spellings of a MAC and of the mirrors give the same cluster", () => {
  const mac = "02:00:00:00:05:00";
  const mirrors = [{ source: "quay.io/ocp", mirrors: ["registry.example.com/ocp"] }];
  const [older, newer] = [
    installConfig({ imageContentSources: mirrors }, { hosts: [host(0, ethernet({ macAddress: mac }))] }),
    installConfig({ imageDigestSources: mirrors }, { hosts: [host(0, ethernet({ "mac-address": mac }))] }),
  ].map((text) => [installOf(text).hostedCluster.value, read(text).inventories[0]?.hosts[0]?.network?.value]);
  expect(older).toEqual(newer);
  expect(newer).toMatchObject([
    { spec: { imageContentSources: mirrors } },
    { interfaces: [{ name: "eno1", macAddress: mac }] },
  ]);
});

test.each([
  [undefined, true],
  [true, true],
  [false, undefined],
])("a BMC's disableCertificateVerification: %s reaches its BareMetalHost as %s", (given, sent) => {
  const bmc = { ...host(0).bmc, disableCertificateVerification: given };
  const fleet = read(installConfig({}, { hosts: [host(0, { bmc }), host(1)] }));
  expect(fleet.findings).toEqual([]);
  const hosts = compileFleet(fleet)
    .flatMap((chain) => exportObjects(chain))
    .filter(({ desired }) => desired.ref.kind === "BareMetalHost");
  expect(hosts.map(({ body }) => body.spec.bmc.disableCertificateVerification)).toEqual([sent, true]);
});

test("secrets can stay on the hub", () => {
  const secret = (name: string) => ({ namespace: "vault", name });
  const hosts = [
    host(0, { bmc: { address: "redfish://a" } }),
    host(1, { bmc: { address: "redfish://b", credential: secret("own") } }),
  ];
  const fleet = read(
    installConfig({ pullSecret: undefined, credential: secret("pull") }, { hosts, bmcCredential: secret("all") }),
  );
  const [inventory] = fleet.inventories;
  const values = [inventory?.pullSecret.value, ...(inventory?.hosts.map(({ bmc }) => bmc?.login?.password) ?? [])];
  expect(values.map((value) => value?.from === "hub" && `${value.secret.value.name}:${value.key}`)).toEqual([
    "pull:pullSecret",
    "all:password",
    "own:password",
  ]);
});

test("what the chart's Job applied goes to the guest as written, with no shell to expand it", () => {
  const customManifests =
    "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a, namespace: b}\ndata: {path: $HOME}\n---\n";
  const install = installOf(
    installConfig({}, {}, { customManifests, disableAllDefaultSources: true, olmCatalogPlacement: "guest" }),
  );
  expect(install.guestManifests.map(({ value }) => value)).toMatchObject([
    { kind: "OperatorHub", spec: { disableAllDefaultSources: true } },
    { kind: "ConfigMap", data: { path: "$HOME" } },
  ]);
});

test("a pool or a host is removed by its name and state: absent", () => {
  const compute = [
    { name: "worker", replicas: 1 },
    { name: "old", state: "absent" },
  ];
  const fleet = read(installConfig({ compute }, { hosts: [host(0), { name: "shop-w1", state: "absent" }] }));
  const entries = [
    ...fleet.clusters.flatMap(({ install }) => (install as HostedInstall).pools),
    ...fleet.inventories.flatMap(({ hosts }) => hosts),
  ];
  expect(entries.filter(({ state }) => state.value === "absent").map(({ name }) => name.value)).toEqual([
    "old",
    "shop-w1",
  ]);
});

test("a destroy needs only the name, but a misspelt safeguard stops it", () => {
  const bare = read("metadata: {name: shop}\nstate: absent\n");
  expect([bare.findings, bare.clusters[0]?.state.value]).toEqual([[], "absent"]);
  expect(read(installConfig({ state: "absent", fips: "maybe" })).clusters).toHaveLength(1);
  expect(read(installConfig({ state: "absent", protcted: true })).clusters).toEqual([]);
  expect(read(installConfig({ state: "Absent" })).clusters).toEqual([]);
});

test("Slipway's own keys reach the cluster", () => {
  const text = installConfig({
    hub: "dc2",
    channel: "stable-4.20",
    labels: { tier: "edge" },
    paused: true,
    protected: true,
  });
  const hubs = { "fleet/hubs/dc1.yaml": "revision: main", "fleet/hubs/dc2.yaml": "revision: main" };
  expect(fleetOf({ ...hubs, "fleet/shop.yaml": text })).toMatchObject({
    clusters: [
      {
        hub: { value: "dc2" },
        channel: { value: "stable-4.20" },
        labels: { value: { tier: "edge" } },
        paused: true,
        protected: { value: true },
      },
    ],
    inventories: [{ hub: { value: "dc2" } }],
  });
});

test.each(["PEM ", "PEM \n", "PEM \n\n"])("the trust bundle %j ends as the chart ends it", (additionalTrustBundle) => {
  const [bundle] = installOf(installConfig({ additionalTrustBundle })).manifests;
  expect(bundle?.object.value.data).toEqual({ "ca-bundle.crt": "PEM \n" });
});
