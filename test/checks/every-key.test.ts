// Gives each documented key another value, and requires that an output changes or that `check` says something.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { mergeJson } from "../../src/base/json.ts";
import { checkFleet } from "../../src/checks/check.ts";
import { viewFleet } from "../../src/checks/views/fleet.ts";
import { compilationsOf } from "../../src/compile/compile.ts";
import { clusterInstanceSpec } from "../../src/formats/cluster-instance/schema.ts";
import { jsonSchemas } from "../../src/formats/json-schemas.ts";
import { expandClusterInstance } from "../../src/generators/cluster-instance/index.ts";
import { needsOf } from "../../src/hub/setup/needs.ts";
import { prerequisiteSteps } from "../../src/hub/setup/prerequisites.ts";
import { describedCapacity } from "../../src/model/capacity.ts";
import { inventoryDns } from "../../src/model/dns.ts";
import { parseYamlMap } from "../../src/repo/yaml.ts";
import { asYaml, formats, host, site, sshKey } from "../support/sites.ts";
import { fleetInMemory, hubFile } from "./cases.ts";

/** Every key that has no keys below it. `*` stands for the first entry of a map or a list. */
function leavesOf(schema, path = []) {
  const forms = (schema.anyOf ?? [schema]).filter(({ type }) => type !== "null");
  const whole = forms.find(({ properties }) => Object.keys(properties ?? {}).length > 0);
  if (whole) return Object.entries(whole.properties).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
  const entry = path.join() === "spec,nodes" ? schema.items : schema.additionalProperties;
  return entry?.properties || entry?.anyOf?.[0].properties
    ? leavesOf(entry, [...path, "*"])
    : [{ path, schema: forms[0] }];
}

const mac = "02:00:00:00:99:01";
const object = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "other", namespace: "other" } };
const nmState = { config: host(1, 9).config, interfaces: host(1, 9).nics };
const stock = [{ name: "ai-node-templates-v1", namespace: "other" }];

/** By the end of a key's path, where its type is not enough to make a value that can be read. */
const samples = Object.entries({
  version: "4.20.9",
  channel: "fast-4.20",
  valueFiles: ["other.yaml"],
  via: ["4.20.7"],
  adminAcks: ["ack-4.20-other-in-4.21"],
  "mirror.registry": "other.example.com/ocp",
  "mirror.sources": ["other.example.com"],
  "mirror.updateService": "https://other.example.com/graph",
  "VIPs|usedAddresses|network.dns": ["10.0.1.99"],
  "(siteconfig|assisted).(machine|service)Network|^networking.\\w+(Network|Addresses)": ["10.77.0.0/16"],
  "installConfig.networking.serviceNetwork": ["10.77.0.0/16"],
  "(machine|service)Network|subnets": [{ cidr: "10.0.0.0/16" }],
  clusterNetwork: [{ cidr: "10.200.0.0/14", hostPrefix: 23 }],
  "https?Proxy": "http://other.example.com:3128",
  "(guestM|install.m)anifests": [object],
  extraManifestsRefs: [{ name: "other" }],
  templateRefs: stock,
  "extra(Labels|Annotations)": { BareMetalHost: { other: "other" } },
  suppressedManifests: ["BareMetalHost"],
  pruneManifests: [{ apiVersion: "metal3.io/v1alpha1", kind: "BareMetalHost" }],
  ignitionConfigOverride: '{"ignition": {"version": "3.2.0"}}',
  installConfigOverrides: '{"additionalTrustBundlePolicy": "Always"}',
  installerArgs: '["--append-karg", "nosmt"]',
  "bmcAddress|bmc.address": "redfish-virtualmedia://other.example.com/redfish/v1/Systems/1",
  "bootMACAddress|bootMac": mac,
  "bondMacs|macs": [mac],
  disksGB: [1],
  "^address": "10.0.1.99",
  "(nodeNetwork|nmState).interfaces": nmState.interfaces,
  "network.config|(nodeNetwork|nmState).config": nmState.config,
  "\\*.network.interfaces": { eno1: mac },
  "deviceName|rootDisk": "/dev/disk/by-path/other",
  "(?<!secretNames.|rotate.)sshKey|sshPublicKey": sshKey.replace("ops@", "other@"),
  tang: [{ url: "http://tang.example.com", thumbprint: "other" }],
  "nodes.memory": "64Gi",
  "nodes.(zones|dedicated)": { other: ["node"] },
  "nodes.(maxPods|usedPods)": 100,
  "bond.options": { miimon: 50 },
  "hibernate.(sleep|wake)": "0 7 * * *",
  "backup.schedule": "0 5 * * *",
  "backup.ttl": "7h",
  "backup.caCert": "-----BEGIN CERTIFICATE-----",
  "hibernate.timeZone": "UTC",
  mtu: 9000,
  "clusterInstance.nodes": [
    { hostName: "other", bmcAddress: "", bootMACAddress: "", bmcCredentialsName: { name: "a" }, templateRefs: stock },
  ],
});

function valuesFor({ path, schema }) {
  const sample = samples.find(([ending]) => new RegExp(`(${ending})$`).test(path.join(".")));
  if (sample) return [sample[1]];
  if (schema.enum ?? schema.const) return (schema.enum ?? [schema.const]).filter((value) => value);
  const byType = {
    boolean: [true, false],
    integer: [7],
    number: [7],
    object: [{ other: "other" }],
    array: [schema.items?.type === "object" ? [{ name: "other" }] : ["other"]],
  };
  return byType[[schema.type].flat()[0]] ?? ["other"];
}

function withValue(document, [key, ...rest], value) {
  if (key === undefined) return value;
  const name = key === "*" ? (Object.keys(document ?? {})[0] ?? "other") : key;
  const copy = Array.isArray(document) ? [...document] : { ...(typeof document === "object" && document) };
  copy[name] = withValue(copy[name], rest, value);
  return copy;
}

const withoutSources = (key, value) => (["origin", "file", "at"].includes(key) ? undefined : value);

function written(fleet) {
  const hubs = viewFleet(fleet).hubs.map(({ networks, usedAddresses, generalPool, nodes }) => [
    [...Object.values(networks), usedAddresses, generalPool].map((spans) => spans.map(({ text }) => text)),
    nodes && describedCapacity(nodes),
  ]);
  const chains = compilationsOf(fleet, undefined).map(({ chain }) => chain());
  return JSON.stringify([chains, hubs, fleet.inventories.map(inventoryDns)], withoutSources);
}

/** Changing the ClusterInstance is not enough: its templates must read the field. */
function expanded(_fleet, files) {
  const document = parseYamlMap({ path: "site.yaml", text: files["fleet/site-1.yaml"] });
  try {
    return JSON.stringify(expandClusterInstance(document, "registry.example.com/release:4.20.8"));
  } catch {
    return "refused";
  }
}

function silentKeys(documents, file, leaves, outputOf = written) {
  const resultOf = (document) => {
    const files = { "values/other.yaml": "labels: {other: other}\n", ...asYaml({ ...documents, [file]: document }) };
    const fleet = fleetInMemory(files);
    const findings = checkFleet(fleet).map(({ rule, message }) => `${rule} ${message}`);
    return { findings, output: outputOf(fleet, files) };
  };
  const base = resultOf(documents[file]);
  expect(base.findings).toEqual([]);
  expect(resultOf({ ...Object.fromEntries(Object.entries(documents[file]).reverse()) })).toEqual(base);
  const unread = [];
  const silent = leaves.filter((leaf) => {
    const results = valuesFor(leaf).map((value) => resultOf(withValue(documents[file], leaf.path, value)));
    const read = results.filter(({ findings }) => !findings.some((each) => /^(invalid|unquoted)-value /.test(each)));
    if (read.length === 0) unread.push(leaf.path.join("."));
    return read.length > 0 && read.every(({ findings, output }) => findings.length === 0 && output === base.output);
  });
  // A value that is refused proves little, so few keys may be left at that, such as one that excludes its neighbour.
  expect(unread.length, `add samples for ${unread.join(", ")}`).toBeLessThanOrEqual(Math.max(4, leaves.length / 10));
  return silent.map(({ path }) => path.join("."));
}

const schemas = jsonSchemas();
/** They matter only in an upgrade with a graph or a path, where `test/upgrades/` tries each. */
const ofUpgrades = ["acceptRisks", "controlPlaneOnly", "architecture"];
const keysOf = (name, pattern = /./) =>
  leavesOf(schemas[name]).filter(({ path }) => pattern.test(path.join(".")) && !ofUpgrades.includes(path.join(".")));
const hub = { [hubFile]: { revision: "main", nodes: { count: 6, cpus: 64, memory: "256Gi" } } };
const clusterFile = "fleet/site-1.yaml";
const single = { hosts: [{ ...host(1, 0), config: undefined }], api: [], ingress: [] };

function siteIn(format, changes = {}, over = {}) {
  const documents = { ...hub, ...formats[format]({ ...site(1), ...changes }) };
  return { ...documents, [clusterFile]: mergeJson(documents[clusterFile], over) };
}

describe("a changed key changes an output or gives a finding", () => {
  const general =
    "^(?!install\\.\\w+\\.)|^install\\.(credential|hostedCluster\\.spec\\.fips|nodePools\\.\\*\\.replicas)";
  const pools = { install: { hive: { machinePools: { more: { replicas: 1 } } } } };

  test.each([
    ["on Agent", siteIn("hosted fleet file"), /^(?!install\.(hive|siteconfig|assisted))/],
    ["on KubeVirt", siteIn("hosted fleet file", { platform: "KubeVirt", api: [], ingress: [] }), new RegExp(general)],
    [
      "for Hive",
      siteIn("cloud fleet file", {}, pools),
      new RegExp(`${general}|^install\\.hive\\.(?!platform\\.[^a]|platform\\.az)`),
    ],
    [
      "for SiteConfig",
      siteIn("flat fleet file", {
        ...single,
        hosts: [host(1, 0, "worker"), host(1, 1)].map((each) => ({ ...each, config: undefined })),
      }),
      new RegExp(`${general}|^install\\.siteconfig`),
    ],
    ["for the assisted service", siteIn("inventory", single), new RegExp(`${general}|^install\\.assisted`)],
  ])("in a fleet file %s", (_title, documents, pattern) => {
    expect(silentKeys(documents, clusterFile, keysOf("fleet-file", pattern))).toEqual([]);
  });

  test.each([
    ["ai", single, ["spec.nodes.*.templateRefs"]],
    ["ibi", { ...single, cluster: [], service: [] }, []],
    [
      "hcp",
      { ...single, hosts: [host(1, 0, "worker")], clusterType: "HostedControlPlane" },
      ["spec.clusterImageSetNameRef"],
    ],
  ])("in a ClusterInstance with the %s templates", (templates, changes, lookedUpOnTheHub) => {
    const leaves = leavesOf(z.toJSONSchema(clusterInstanceSpec, { unrepresentable: "any" }), ["spec"]);
    const documents = siteIn("ClusterInstance", { ...changes, templates });
    expect(silentKeys(documents, clusterFile, leaves, expanded)).toEqual(lookedUpOnTheHub);
  });

  test("in a layer", () => {
    const policies = [{ name: "motd", manifests: [{ path: "motd.yaml" }] }];
    const generator = {
      apiVersion: "policy.open-cluster-management.io/v1",
      kind: "PolicyGenerator",
      metadata: { name: "motd" },
      policies,
    };
    const element = { "stack/motd/policy-generator.yaml": generator, "stack/motd/motd.yaml": object };
    const documents = {
      ...siteIn("hosted fleet file"),
      "values.yaml": { stack: { motd: { enabled: true } } },
      ...element,
    };
    expect(silentKeys(documents, "values.yaml", keysOf("layer", /^(?!install|placement.predicates)/))).toEqual([]);
  });

  test("in a hub file", () => {
    // The first is documented as ignored, and the others are for `hub render`.
    const others = ["installRevision", "nodes.zones", "nodes.dedicated"];
    expect(silentKeys(siteIn("hosted fleet file"), hubFile, keysOf("hub-file", /^(?!mirror|backup)/))).toEqual(others);
  });

  test("in a hub's backup", async () => {
    const rendered = async (backup) => {
      const fleet = fleetInMemory(asYaml({ [hubFile]: { revision: "main", backup } }));
      expect(fleet.broken).toEqual([]);
      return JSON.stringify(await prerequisiteSteps(needsOf(fleet, fleet.hubs[0].name.value)));
    };
    const base = { bucket: "backups" };
    for (const leaf of keysOf("hub-file", /^backup/)) {
      const outputs = await Promise.all(
        valuesFor(leaf).map((value) => rendered(withValue(base, leaf.path.slice(1), value))),
      );
      expect(new Set([await rendered(base), ...outputs]).size, leaf.path.join(".")).toBeGreaterThan(1);
    }
  });

  test("in a hub's mirror", () => {
    const path = "examples/disconnected/fleet/hubs/central.yaml";
    const { mirror } = parseYamlMap({ path, text: readFileSync(path, "utf8") }).value;
    const documents = { ...siteIn("cloud fleet file"), [hubFile]: { ...hub[hubFile], mirror } };
    expect(silentKeys(documents, hubFile, keysOf("hub-file", /^mirror/))).toEqual([]);
  });

  test("in an inventory and its hosts", () => {
    const network = {
      subnets: [{ cidr: "10.0.1.0/24", gateway: "10.0.1.1" }],
      dns: ["10.0.1.2"],
      bond: { mode: "802.3ad" },
    };
    const [settings, server] = ["inventory/rack/infra-env.yaml", "inventory/rack/one.yaml"];
    const credential = { namespace: "credentials", name: "rack" };
    const documents = {
      ...hub,
      [settings]: { credential, bmc: { credential }, network },
      [server]: {
        bmc: { address: host(1, 0).bmc },
        bootMac: host(1, 0).mac,
        bondMacs: [host(1, 1).mac],
        address: "10.0.1.20",
      },
    };
    expect(silentKeys(documents, settings, keysOf("infra-env"))).toEqual([]);
    // `hardware` is documented as being for people.
    expect(silentKeys(documents, server, keysOf("host", /^(?!hardware)/))).toEqual([]);
  });
});
