import { describe, expect, it } from "vitest";
import { exportObjects } from "../../src/chain/export.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { positionOf } from "../../src/repo/position.ts";
import { compileFleet } from "../support/chains.ts";
import { type Files, folderWith } from "../support/files.ts";
import { bondedNetwork, hostFile, infraEnv } from "./repository.ts";

function read(files: Files, settings = infraEnv) {
  const inFolder = Object.entries({ "infra-env.yaml": settings, ...files }).map(([name, text]) => [
    `inventory/dc1/${name}`,
    text,
  ]);
  const fleet = readFleet({ directory: folderWith(Object.fromEntries(inFolder)) });
  const objects = compileFleet(fleet).flatMap((chain) => exportObjects(chain).map(({ object }) => object.value));
  return {
    mistakes: fleet.findings.map(
      ({ rule, at }) => `${at.file.path.replace("inventory/dc1/", "")}:${positionOf(at).line} ${rule}`,
    ),
    names: objects.map(({ kind, metadata }) => `${kind} ${metadata.name}`).slice(2),
    // oxlint-disable-next-line typescript/no-explicit-any
    object: (kind: string): any => objects.findLast((object) => object.kind === kind),
  };
}

const plainHost = `apiVersion: metal3.io/v1alpha1
kind: BareMetalHost
metadata: {name: old-1, namespace: dc1, annotations: {example.com/rack: a}}
spec:
  bootMACAddress: "52:54:00:AA:00:01"
  bootMode: legacy
  bmc: {address: "redfish://198.51.100.1", credentialsName: old-login}
`;
const plainNetwork = `apiVersion: agent-install.openshift.io/v1beta1
kind: NMStateConfig
metadata: {name: old-net}
spec:
  config: {interfaces: [{name: eno1, type: ethernet}]}
  interfaces: [{name: eno1, macAddress: "52:54:00:aa:00:01"}]
`;

describe("an inventory's files", () => {
  it("give a host that uses DHCP only a BareMetalHost and its own Secret", () => {
    const { names, object } = read({ "h1.yaml": hostFile(1, "rootDisk: /dev/sdb\nlabels: {pool: a}") });
    expect(names).toEqual(["InfraEnv dc1", "Secret h1-bmc-secret", "BareMetalHost h1"]);
    expect(object("BareMetalHost")).toMatchObject({
      metadata: {
        labels: { "infraenvs.agent-install.openshift.io": "dc1" },
        annotations: { "bmac.agent-install.openshift.io.agent-label.pool": "a" },
      },
      spec: { online: true, automatedCleaningMode: "disabled", rootDeviceHints: { deviceName: "/dev/sdb" } },
    });
    expect(object("BareMetalHost").spec.bmc.disableCertificateVerification).toBeUndefined();
  });

  it("fill in a bond with a VLAN for both families", () => {
    const host = hostFile(1, 'bondMacs: [52-54-00-BB-00-01]\naddress: [192.0.2.21, "2001:db8::21"]');
    const { object } = read({ "h1.yaml": host }, infraEnv + bondedNetwork);
    const { config, interfaces } = object("NMStateConfig").spec;
    expect(interfaces).toEqual([
      { name: "eth0", macAddress: "52:54:00:aa:00:01" },
      { name: "eth1", macAddress: "52:54:00:bb:00:01" },
    ]);
    expect(config.interfaces.slice(2)).toMatchObject([
      { name: "bond0", "link-aggregation": { mode: "802.3ad", port: ["eth0", "eth1"] }, ipv4: { enabled: false } },
      {
        name: "bond0.100",
        vlan: { "base-iface": "bond0", id: 100 },
        ipv4: { dhcp: false, address: [{ ip: "192.0.2.21", "prefix-length": 24 }] },
        ipv6: { autoconf: false, address: [{ ip: "2001:db8::21", "prefix-length": 64 }] },
      },
    ]);
    expect(config.routes.config).toEqual([
      { destination: "0.0.0.0/0", "next-hop-address": "192.0.2.1", "next-hop-interface": "bond0.100" },
    ]);
    expect(object("NMStateConfig").metadata.labels).toMatchObject(
      object("InfraEnv").spec.nmStateConfigLabelSelector.matchLabels,
    );
  });

  it("lease a reserved address on the VLAN", () => {
    const { object } = read(
      { "h1.yaml": hostFile(1, "address: 192.0.2.21") },
      `${infraEnv + bondedNetwork}  dhcp: true`,
    );
    expect(object("NMStateConfig").spec.config.interfaces.at(-1).ipv4).toEqual({ enabled: true, dhcp: true });
  });

  it("give InfraEnvs of one name in two namespaces labels of their own, however long", () => {
    const labelIn = (namespace: string) =>
      read({}, `${infraEnv}namespace: ${namespace}`).object("InfraEnv").spec.nmStateConfigLabelSelector.matchLabels;
    const values = ["a", "b", `${"x".repeat(62)}a`, `${"x".repeat(62)}b`].flatMap((namespace) =>
      Object.values<string>(labelIn(namespace)),
    );
    expect(new Set(values).size).toBe(4);
    expect(values.filter((value) => value.length > 63)).toEqual([]);
  });

  it("may be plain objects, whose names, MAC and Secret are kept", () => {
    const { names, object, mistakes } = read({
      "bmh.yaml": plainHost,
      "net/any name.yml": plainNetwork,
      "kustomization.yaml": "resources: []",
    });
    expect([mistakes, names]).toEqual([[], ["NMStateConfig old-net", "InfraEnv dc1", "BareMetalHost old-1"]]);
    expect(object("BareMetalHost")).toMatchObject({
      metadata: { annotations: { "example.com/rack": "a" } },
      spec: { bootMACAddress: "52:54:00:AA:00:01", bootMode: "legacy", bmc: { credentialsName: "old-login" } },
    });
  });

  it.each([
    ["h2.yaml", "", "1 empty-file"],
    ["h2.yaml", "bootMac: [", "1 yaml-syntax"],
    ["h2.yaml", "labels: {}", "1 missing-key"],
    ["h2.yaml", hostFile(2, "adress: 192.0.2.22"), "3 unknown-key"],
    ["h2.yaml", hostFile(2, "address: 203.0.113.9"), "3 invalid-value"],
    ["h2.yaml", "bootMac: 525400000002", "1 unquoted-value"],
    ["h2.yaml", hostFile(2, 'hostname: "a\\nb IN A 192.0.2.9"'), "3 invalid-value"],
    ["h2.yaml", hostFile(2, 'labels: {pool: "{{ x }}"}'), "3 invalid-value"],
    ["h2.yaml", hostFile(2, 'labels: {"a b": c}'), "3 invalid-name"],
    ["h2.yaml", hostFile(2).replace("//", "//root:calvin@"), "1 invalid-value"],
    ["$(id).yaml", hostFile(2), "1 invalid-name"],
    ["h2.yaml", plainHost.replace("namespace: dc1", "namespace: other"), "3 invalid-value"],
    ["h2.yaml", "kind: Deployment", "1 invalid-value"],
  ])("leave the other hosts alone when %s is %j", (name, text, mistake) => {
    const good = { "h1.yaml": hostFile(1, "address: 192.0.2.21") };
    const { names, mistakes } = read({ ...good, [name]: text }, infraEnv + bondedNetwork);
    expect([mistakes, names]).toEqual([[`${name}:${mistake}`], read(good, infraEnv + bondedNetwork).names]);
  });

  it("take no NMStateConfig for a host of its own while its BareMetalHost is broken", () => {
    expect(read({ "net.yaml": plainNetwork }).names).toContain("NMStateConfig old-net");
    expect(read({ "net.yaml": plainNetwork, "bmh.yaml": `${plainHost}[` }).names).toEqual(["InfraEnv dc1"]);
  });
});
