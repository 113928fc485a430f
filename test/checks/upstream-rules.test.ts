// Each row is a file that upstream takes, the one change that it refuses, and the rule that must say so.
import { readFileSync } from "node:fs";
import { rootCertificates } from "node:tls";
import { describe, expect, test } from "vitest";
import { mergeJson } from "../../src/base/json.ts";
import { allRules } from "../../src/checks/catalogue.ts";
import { checkFleet } from "../../src/checks/check.ts";
import { asYaml, formats, host, site } from "../support/sites.ts";
import { fleetInMemory, hubFile } from "./cases.ts";

const [certificate] = rootCertificates;
const single = { hosts: [host(1, 0)], api: [], ingress: [] };

const found = (...documents) =>
  checkFleet(fleetInMemory(asYaml(Object.assign({ [hubFile]: { version: "4.20.8" } }, ...documents))));

function siteFiles(format, changes, over = {}, index = 1) {
  const documents = formats[format]({ ...site(index), ...changes });
  const path = `fleet/${changes.name ?? `site-${index}`}.yaml`;
  return { ...documents, [path]: mergeJson(documents[path], over) };
}

/** `filesOf` makes the files of a value. A row's wrong value is laid over its right one. */
function refusals(filesOf, rows) {
  test.each(rows)("%s: %s", (rule, message, right, change) => {
    const said = (value) => found(filesOf(value)).map((each) => `${each.rule}: ${each.message}`);
    expect(said(right)).toEqual([]);
    expect(said(mergeJson(right, change))).toEqual([expect.stringMatching(`^${rule}: .*${message}`)]);
  });
}

describe("the installer, on a cloud", () => {
  const config = (installConfig) => ({ installConfig });
  const aws = (settings) => ({ platform: { aws: settings } });
  const on = (cloud, base) => (settings) => ({ platform: { aws: null, [cloud]: { ...base, ...settings } } });
  const gcp = on("gcp", { region: "us-east1", projectID: "p" });
  const azure = on("azure", { region: "eastus", baseDomainResourceGroupName: "dns" });
  const topology = { datacenter: "dc", computeCluster: "/dc/host/c", datastore: "/dc/datastore/d", networks: ["n"] };
  const domain = { name: "a", region: "r", zone: "z", server: "vc.example.com", topology };
  const vsphere = on("vsphere", {
    vcenters: [{ server: domain.server, datacenters: ["dc"] }],
    failureDomains: [domain],
  });
  const machines = (defaultMachinePlatform) => ({ defaultMachinePlatform });
  const mirror = (name) => config({ imageDigestSources: [{ source: "quay.io/a", mirrors: [name] }] });
  const capabilities = (...names) =>
    config({ capabilities: { baselineCapabilitySet: "v4.15", additionalEnabledCapabilities: names } });
  const ingress = (name) => ({ clusterDeployment: { spec: { ingress: [{ name: "default", domain: name }] } } });
  const refused = (...row) => ["installer-refusal", ...row];

  refusals(
    (hive) => siteFiles("cloud fleet file", {}, { install: { hive } }),
    [
      refused(
        "not a bundle",
        config({ additionalTrustBundle: certificate }),
        config({ additionalTrustBundle: `${certificate}\n\n` }),
      ),
      refused("name of a repository", mirror("m.example.com:5000/a"), mirror("https://m.example.com/a")),
      refused(
        "CustomNoUpgrade",
        config({ featureSet: "CustomNoUpgrade", featureGates: ["A=true"] }),
        config({ featureSet: null }),
      ),
      refused("CloudControllerManager", capabilities("Ingress", "CloudControllerManager"), capabilities("Ingress")),
      refused(
        "hyperthreading",
        config({ controlPlane: { name: "any", hyperthreading: "Disabled" } }),
        config({ controlPlane: { hyperthreading: "off" } }),
      ),
      refused(
        "neither httpProxy",
        config({ proxy: { httpProxy: "http://p.example.com", noProxy: "a" } }),
        config({ proxy: { httpProxy: null } }),
      ),
      refused(
        "in the service network",
        config({ proxy: { httpProxy: "http://10.0.1.2" } }),
        config({ proxy: { httpProxy: "http://172.30.0.2" } }),
      ),
      refused("too large", {}, config({ networking: { serviceNetwork: ["172.0.0.0/8"] } })),
      refused("not in region", aws(machines({ zones: ["us-east-2a"] })), aws(machines({ zones: ["us-west-1a"] }))),
      refused(
        "takes no iops",
        aws(machines({ rootVolume: { type: "io1", iops: 3000 } })),
        aws(machines({ rootVolume: { type: "gp2" } })),
      ),
      refused(
        "whole number",
        aws(machines({ rootVolume: { size: 120 } })),
        aws(machines({ rootVolume: { size: "120Gi" } })),
      ),
      refused("keeps the tag", aws({ userTags: { cost: 42 } }), aws({ userTags: { Name: "a" } })),
      refused("VPC of your own", aws({ hostedZone: "Z", subnets: ["a"] }), aws({ subnets: null })),
      refused(
        "needs controlPlaneSubnet",
        gcp({ network: "n", computeSubnet: "a", controlPlaneSubnet: "b" }),
        gcp({ controlPlaneSubnet: null }),
      ),
      refused(
        "diskType",
        gcp(machines({ osDisk: { DiskSizeGB: 64 } })),
        gcp(machines({ osDisk: { diskType: "pd-standard" } })),
      ),
      refused(
        "credentialsMode",
        { ...azure({}), ...config({ credentialsMode: "Manual" }) },
        config({ credentialsMode: "Mint" }),
      ),
      refused("needs virtualNetwork", azure({}), azure({ outboundType: "UserDefinedRouting" })),
      refused(
        "not a path",
        vsphere({}),
        vsphere({ failureDomains: [{ ...domain, topology: { ...topology, datastore: "d" } }] }),
      ),
      refused("failure domain", vsphere(machines({ zones: ["a"] })), vsphere(machines({ zones: ["z"] }))),
      ["no-effect", "unknown key userTag", {}, aws({ userTag: { a: "b" } })],
      [
        "invalid-cluster-deployment",
        "wildcard",
        ingress("apps.site-1.dc1.example.com"),
        ingress("*.apps.site-1.dc1.example.com"),
      ],
      [
        "invalid-machine-pool",
        "size",
        { machinePools: { a: { replicas: 1 } } },
        { machinePools: { a: { platform: { aws: { rootVolume: { size: -1 } } } } } },
      ],
    ],
  );
});

describe("the assisted service", () => {
  const overrides = (value) => ({ installConfigOverrides: JSON.stringify(value) });
  const ignition = (value) => ({
    ignitionConfigOverride: JSON.stringify({ ignition: { version: "3.2.0" }, ...value }),
  });
  const file = (more) =>
    ignition({
      storage: { files: [{ path: "/etc/a", mode: 420, contents: { source: "data:;base64,YQ==" }, ...more }] },
    });
  const unit = (name) => ignition({ systemd: { units: [{ name }] } });
  const service = (lines) => ignition({ systemd: { units: [{ name: "a.service", contents: `[Service]\n${lines}` }] } });
  const securityKey = btoa("\0\0\0\x1ask-ssh-ed25519@openssh.com\0\0\0\x01a");
  const noProxy = (list) => ({ proxy: { httpProxy: "http://p.example.com", noProxy: list } });
  const minimal = overrides({ capabilities: { baselineCapabilitySet: "None" } });

  refusals(
    (spec) => siteFiles("ClusterInstance", { ...single, spec }),
    [
      [
        "invalid-override",
        "unknown key networking.mtu",
        overrides({ FIPS: false }),
        overrides({ networking: { mtu: 9000 } }),
      ],
      ["invalid-override", "fips is not true or false", {}, overrides({ fips: "true" })],
      ["invalid-override", "whole number", file({}), file({ mode: "0644" })],
      ["invalid-override", "absolute path", file({}), file({ path: "etc/a" })],
      ["invalid-override", "data URL", file({}), file({ contents: { source: "data:,a b" } })],
      ["invalid-override", "end in a type", unit("a.service"), unit("a")],
      ["no-effect", "unknown key storage.files.0..content", file({}), file({ content: {} })],
      ["invalid-override", "no setting", service("A=b \\\n c"), service("A=b\n c")],
      ["assisted-refusal", "security key", {}, { sshPublicKey: `sk-ssh-ed25519@openssh.com ${securityKey}` }],
      ["invalid-proxy", "twice", noProxy("a,a,*"), noProxy("a,a")],
      [
        "installer-refusal",
        "Ingress",
        { ...minimal, clusterImageSetNameRef: "4.15.3" },
        { clusterImageSetNameRef: "4.16.3" },
      ],
      ["invalid-name", "generation", { reinstall: { generation: "second" } }, { reinstall: { generation: "Second" } }],
      ["no-effect", "make no ManagedClusters", {}, { extraLabels: { ManagedClusters: { a: "b" } } }],
      [
        "ignored-encryption",
        "not encrypted",
        { diskEncryption: { type: "none" } },
        { diskEncryption: { type: "nbde" } },
      ],
      [
        "no-effect",
        "only if an extra manifest",
        { extraManifestsRefs: [{ name: "a" }] },
        { diskEncryption: { type: "nbde" } },
      ],
    ],
  );

  const tang = { enableOn: "all", mode: "tang", tangServers: '[{"url": "http://t.example.com", "thumbprint": "a"}]' };
  refusals(
    (spec) => siteFiles("inventory", { spec }),
    [
      [
        "assisted-refusal",
        "thumbprint",
        { diskEncryption: tang },
        { diskEncryption: { tangServers: '[{"url": "http://t"}]' } },
      ],
      ["ignored-encryption", "enableOn", { diskEncryption: tang }, { diskEncryption: { enableOn: null } }],
      ["unsupported-combination", "Nutanix", { loadBalancer: { type: "UserManaged" } }, { platformType: "Nutanix" }],
    ],
  );

  const inventory = (settings, server = {}) => ({
    "inventory/rack/infra-env.yaml": {
      credential: { namespace: "a", name: "a" },
      bmc: { credential: { namespace: "a", name: "b" } },
      ...settings,
    },
    "inventory/rack/one.yaml": { bmc: host(1, 0).bmc, bootMac: host(1, 0).mac, ...server },
  });
  const argument = (operation) => ({ kernelArguments: [{ operation, value: "nosmt" }] });
  refusals(
    (infraEnv) => inventory({ infraEnv }),
    [["assisted-refusal", "operation", argument("append"), argument("delete")]],
  );

  const annotated = (key, value) => ({ metadata: { annotations: { [key]: value } } });
  const args = (value) =>
    annotated("bmac.agent-install.openshift.io/installer-args", JSON.stringify(["--append-karg", value]));
  const volume = (more) => ({
    spec: { raid: { hardwareRAIDVolumes: [{ level: "1", physicalDisks: ["a", "b"], ...more }] } },
  });
  refusals(
    (bareMetalHost) => inventory({}, { bareMetalHost }),
    [
      ["invalid-override", "character", args("ip=eno1:dhcp"), args("nosmt quiet")],
      ["invalid-host", "needs controller", volume({ controller: "c" }), volume({})],
      [
        "invalid-host",
        "inspect.metal3.io",
        annotated("inspect.metal3.io", "disabled"),
        annotated("inspect.metal3.io", "false"),
      ],
    ],
  );

  test("diskEncryption passes when an extra manifest encrypts the disk", () => {
    const data = {
      "luks.yaml":
        "apiVersion: machineconfiguration.openshift.io/v1\nkind: MachineConfig\nmetadata: {name: a}\nspec:\n  config:\n    storage:\n      luks: []\n",
    };
    const manifests = [{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a", namespace: "site-1" }, data }];
    const spec = { diskEncryption: { type: "nbde" }, extraManifestsRefs: [{ name: "a" }] };
    expect(found(siteFiles("nested fleet file", { ...single, spec, manifests }))).toEqual([]);
  });

  test("no message quotes a password of the overrides", () => {
    const spec = overrides({ controlPlane: { fencing: { credentials: [{ password: ["hunter2"] }] } } });
    const findings = found(siteFiles("ClusterInstance", { ...single, spec })).filter(
      ({ rule }) => rule === "invalid-override",
    );
    expect(findings.map(({ message }) => message)).toEqual([
      "installConfigOverrides: controlPlane.fencing.credentials[0].password is not text",
    ]);
  });
});

describe("HyperShift and MetalLB", () => {
  const api = (nodePort) => ({ services: { APIServer: { type: "NodePort", nodePort } } });
  const range = { hostedCluster: { spec: { configuration: { network: { serviceNodePortRange: "6000-7000" } } } } };
  const workers = (spec) => ({ nodePools: { workers: spec } });
  const replacing = (strategy) => workers({ management: { replace: { strategy } } });
  const certifying = (name) => ({
    ...api({ address: "api.example.com" }),
    hostedCluster: {
      spec: { configuration: { apiServer: { servingCerts: { namedCertificates: [{ names: [name] }] } } } },
    },
  });
  const machines = (kubevirt) => ({ nodePools: { workers: { platform: { kubevirt } } } });
  const configMap = (data) => ({
    manifests: [{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a", namespace: "clusters" }, data }],
  });
  const tuned = (kind) => ({
    ...configMap({ tuning: `apiVersion: v1\nkind: ${kind}\n` }),
    nodePools: { workers: { tuningConfig: [{ name: "a" }] } },
  });
  const trusting = {
    ...configMap({ "ca-bundle.crt": certificate }),
    hostedCluster: { spec: { additionalTrustBundle: { name: "a" } } },
  };
  const metalLb = (kind, spec) => ({
    apiVersion: "metallb.io/v1beta1",
    kind,
    metadata: { name: "a", namespace: "metallb-system" },
    spec,
  });
  const pool = (address, ...more) => ({
    guestManifests: [metalLb("IPAddressPool", { addresses: [address] }), ...more],
  });
  const routed = (aggregationLength) => metalLb("BGPAdvertisement", { ipAddressPools: ["a"], aggregationLength });

  refusals(
    (install) => siteFiles("hosted fleet file", { platform: "KubeVirt", api: [], ingress: [] }, { install }),
    [
      [
        "invalid-service",
        "port",
        { ...api({ address: "a.example.com", port: 6443 }), ...range },
        { hostedCluster: { spec: { configuration: null } } },
      ],
      ["invalid-service", "service network", api({ address: "192.0.2.1" }), api({ address: "172.30.0.9" })],
      [
        "invalid-node-pool",
        "units",
        machines({ compute: { memory: 17_179_869_184 } }),
        machines({ compute: { memory: "16GB" } }),
      ],
      [
        "invalid-node-pool",
        "no network",
        machines({ attachDefaultNetwork: false, additionalNetworks: [{ name: "a/b" }] }),
        machines({ additionalNetworks: [] }),
      ],
      ["invalid-pool-config", "MachineConfig", tuned("Tuned"), tuned("MachineConfig")],
      ["invalid-hosted-cluster", "ca-bundle.crt", trusting, configMap({ "ca.crt": certificate })],
      [
        "invalid-address-pool",
        "low to high",
        pool("192.0.2.1-192.0.2.9", routed(32)),
        pool("192.0.2.9-192.0.2.1", routed(32)),
      ],
      ["invalid-address-pool", "aggregationLength", pool("192.0.2.0/28", routed(28)), pool("192.0.2.0/28", routed(24))],
      [
        "unadvertised-address-pool",
        "advertises",
        pool("192.0.2.0/28", metalLb("L2Advertisement", {})),
        pool("192.0.2.0/28"),
      ],
      ["invalid-node-pool", "duration", workers({ nodeDrainTimeout: "24h" }), workers({ nodeDrainTimeout: "1d" })],
      ["invalid-node-pool", "needs rollingUpdate", replacing("OnDelete"), replacing("RollingUpdate")],
      ["invalid-hosted-cluster", "named certificate", certifying("*.example.org"), certifying("*.example.com")],
      ["misplaced-metadata", "NodePool", {}, { nodePools: { workers: { metadata: { annotations: { a: "b" } } } } }],
      ["no-effect", "agentNamespace", {}, { agentNamespace: "hosts" }],
    ],
  );

  describe("between clusters", () => {
    const hosted = (index, changes, install) =>
      siteFiles("hosted fleet file", { platform: "KubeVirt", api: [], ingress: [], ...changes }, { install }, index);
    const route = (hostname) => ({ services: { APIServer: { type: "Route", route: { hostname } } } });

    test.each([
      [
        "duplicate-node-port",
        {},
        api({ address: "a.example.com", port: 31_000 }),
        api({ address: "b.example.com", port: 31_000 }),
      ],
      ["duplicate-service-hostname", {}, route("api.example.com"), route("API.example.com")],
      ["duplicate-pool", {}, {}, { nodePools: { workers: { objectName: "site-1-workers" } } }],
      ["duplicate-object", {}, {}, { secretNames: { sshKey: "site-1-ssh-key" } }],
      [
        "duplicate-cluster-id",
        {},
        { hostedCluster: { spec: { infraID: "a" } } },
        { hostedCluster: { spec: { infraID: "a" } } },
      ],
      ["duplicate-namespace", { name: "clusters-site-1" }, {}, {}],
    ])("%s holds on one hub, and not across two", (rule, changes, first, second) => {
      const on = (hub) =>
        found(
          { "fleet/hubs/other.yaml": { version: "4.20.8" } },
          hosted(1, {}, first),
          hosted(2, { ...changes, hub }, second),
        );
      expect([on(undefined).map((each) => each.rule), on("other")]).toEqual([[rule], []]);
    });
  });
});

describe("keys of a fleet file that lose to another", () => {
  const within = (clusterInstance) => ({ clusterInstance });
  refusals(
    (siteconfig) => siteFiles("flat fleet file", single, { install: { siteconfig } }),
    [
      [
        "ignored-fips",
        "fips is lost",
        { fips: true, ...within({ installConfigOverrides: '{"fips": true}' }) },
        within({ installConfigOverrides: '{"fips": false}' }),
      ],
      [
        "no-effect",
        "additionalNTPSources is used",
        { ntpSources: ["a.example.com"] },
        within({ additionalNTPSources: ["b.example.com"] }),
      ],
      ["no-effect", "clusterName has no effect", within({ clusterName: "site-1" }), within({ clusterName: "other" })],
    ],
  );

  test("a layer's key for another engine is left alone", () => {
    const layer = { "values.yaml": { install: { nodePools: { workers: { replicas: 2 } } } } };
    expect(found(layer, siteFiles("cloud fleet file", {}))).toEqual([]);
  });
});

test("every rule that the table of upstream's rules names exists", () => {
  const page = readFileSync(new URL("../../docs/upstream-rules.md", import.meta.url), "utf8");
  const ours = page.split("\n").flatMap((line) => line.split(" | ").slice(2, 3));
  const named = ours.flatMap((cell) => [...cell.matchAll(/`([a-z]+(?:-[a-z]+)*)`/g)].map(([, name]) => name));
  expect(named.length).toBeGreaterThan(60);
  expect(named.filter((name) => !allRules.some((rule) => rule.name === name))).toEqual([]);
});
