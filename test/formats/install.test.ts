import { describe, expect, test } from "vitest";
import { describePlace } from "../../src/repo/position.ts";
import { fleetOf, hosted, placesOf, standalone } from "./samples.ts";

function installOf(text) {
  const fleet = fleetOf({ "fleet/a.yaml": text });
  expect(placesOf(fleet)).toEqual([]);
  return fleet.clusters[0].install;
}

describe("hypershift", () => {
  test("the release and the channel are the fleet file's, whatever the override blocks say", () => {
    const install = installOf(
      `channel: stable-4.20\n${hosted}  hostedCluster:\n    spec: {release: {image: x}, channel: y, fips: true}\n  nodePools:\n    w: {release: {image: x}, state: absent}\n`,
    );
    expect(install.hostedCluster.value).toEqual({ spec: { fips: true } });
    expect(install.pools).toMatchObject([{ objectName: "a-w", state: { value: "absent" } }]);
    expect(install.pools[0].spec.value).toEqual({});
    expect(install.releaseImage.value).toMatch(/ocp-release:4\.20\.8-multi$/);
  });

  test("an imported file keeps another tool's names", () => {
    const install = installOf(
      `${hosted}  releaseImage: example.com/r:{version}-x86_64\n  secretNames: {pullSecret: pull, sshKey: null}\n  nodePools: {w: {objectName: w}}\n`,
    );
    expect(install).toMatchObject({
      releaseImage: { value: "example.com/r:4.20.8-x86_64" },
      pullSecret: { name: "pull" },
      sshKey: undefined,
      pools: [{ objectName: "w" }],
    });
  });

  test("Slipway's own keys are taken out of a manifest", () => {
    const [manifest] = installOf(
      `${hosted}  manifests:\n    - {apiVersion: v1, kind: ConfigMap, metadata: {name: m}, state: absent, templated: false}\n`,
    ).manifests;
    expect(manifest.object.value).toEqual({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "m" } });
    expect([manifest.state.value, manifest.templated]).toEqual(["absent", false]);
  });
});

describe("siteconfig", () => {
  const site = `${standalone("siteconfig")}    bmcCredential: {namespace: ns, name: bmc}\n`;
  const node = (name, more = "") =>
    `      ${name}: {bmcAddress: "redfish-virtualmedia://${name}/1", bootMACAddress: "02:00:00:00:00:01", ${more}}\n`;
  const refs = (level) => [{ name: `ai-${level}-templates-v1`, namespace: "open-cluster-management" }];
  const generated = {
    clusterName: "a",
    baseDomain: "example.com",
    clusterImageSetNameRef: "lifecycle-a",
    pullSecretRef: { name: "a-pull-secret" },
    templateRefs: refs("cluster"),
  };

  test("in the first dialect, generated fields win and nodes are sorted", () => {
    const install = installOf(
      `${site}    clusterInstance: {clusterName: x, sshPublicKey: k, holdInstallation: true}\n    nodes:\n${node("z")}${node("b", "bootMode: UEFI")}`,
    );
    expect(install.spec.value).toEqual({ ...generated, holdInstallation: true });
    expect(install.nodes.map(({ spec }) => spec.value)).toMatchObject([
      { hostName: "b", bootMode: "UEFI", bmcCredentialsName: { name: "a-bmc" }, templateRefs: refs("node") },
      { hostName: "z" },
    ]);
    expect(install.releaseImage.value).toMatch(/-multi$/);
  });

  test("the later dialect's flat keys become ClusterInstance fields", () => {
    const network = 'network: {config: {interfaces: []}, interfaces: {eno1: "02:00:00:00:00:01"}}';
    const install = installOf(
      `${site}    machineNetwork: [10.0.0.0/24]\n    ntpSources: [ntp]\n    extraManifests: [m]\n    fips: true\n    cpuPartitioning: true\n    nodes:\n${node("m", network)}${node("w", "role: worker, remove: true")}`,
    );
    expect(install.spec.value).toEqual({
      ...generated,
      clusterType: "SNO",
      machineNetwork: [{ cidr: "10.0.0.0/24" }],
      additionalNTPSources: ["ntp"],
      extraManifestsRefs: [{ name: "m" }],
      installConfigOverrides: '{"fips":true}',
      cpuPartitioningMode: "AllNodes",
    });
    expect(install.nodes[0].spec.value.nodeNetwork).toEqual({
      config: { interfaces: [] },
      interfaces: [{ name: "eno1", macAddress: "02:00:00:00:00:01" }],
    });
    expect(install.nodes.map(({ state }) => state.value)).toEqual(["present", "absent"]);
    expect(install.releaseImage.value).toMatch(/-x86_64$/);
    expect(describePlace(install.spec.at("machineNetwork", 0, "cidr").place)).toBe("fleet/a.yaml:9:22");
  });

  test.each([
    ["HighlyAvailable", "master"],
    ["HighlyAvailableArbiter", "arbiter"],
  ])("the later dialect derives %s", (type, role) => {
    expect(
      installOf(`${site}    apiVIPs: [10.0.0.5]\n    nodes:\n${node("a")}${node("b")}${node("c", `role: ${role}`)}`)
        .spec.value.clusterType,
    ).toBe(type);
  });

  test("only a worker can be removed", () => {
    expect(placesOf(fleetOf({ "fleet/a.yaml": `${site}    nodes:\n${node("m", "remove: true")}` }))).toEqual([
      "invalid-value fleet/a.yaml:10",
    ]);
  });
});

test("assisted shorthands lie under agentClusterInstall", () => {
  const install = installOf(
    `${standalone("assisted")}    inventory: rack\n    hosts: {h1: {role: master}, h2: {state: absent}}\n    machineNetwork: [10.0.0.0/24]\n    agentClusterInstall: {networking: {userManagedNetworking: true}}\n`,
  );
  expect(install.agentClusterInstall.value).toEqual({
    networking: { machineNetwork: [{ cidr: "10.0.0.0/24" }], userManagedNetworking: true },
  });
  expect(install).toMatchObject({
    inventoryNamespace: "rack",
    hosts: [{ role: { value: "master" } }, { state: { value: "absent" } }],
  });
});

test("hive keeps its platform block whole, and its pools without Slipway's keys", () => {
  const install = installOf(
    `${standalone("hive")}    platform: {aws: {region: r, userTags: {a: b}}}\n    machinePools: {infra: {replicas: 2, state: present}}\n`,
  );
  expect([install.platform.value, install.platformSettings.value]).toEqual([
    "aws",
    { region: "r", userTags: { a: "b" } },
  ]);
  expect(install.machinePools[0].spec.value).toEqual({ replicas: 2 });
});
