import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load, loadAll } from "js-yaml";
import { expect, it } from "vitest";
import { importClusters } from "../../src/authoring/import/index.ts";
import { textAt } from "../../src/base/json.ts";
import { exportObjects } from "../../src/chain/export.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { compileFleet } from "../support/chains.ts";
import { folderWith } from "../support/files.ts";

const common = {
  apiVersion: "v1",
  metadata: { name: "edge", creationTimestamp: null },
  baseDomain: "example.com",
  networking: { machineNetwork: [{ cidr: "192.0.2.0/24" }], networkType: "OVNKubernetes" },
  pullSecret: '{"auths":{"r":{"auth":"hunter2"}}}',
  sshKey: "ssh-ed25519 AAAAC3 me",
};
const mac = (last: number) => `52:54:00:00:00:0${last}`;
const network = { interfaces: [{ name: "eno1", type: "ethernet", state: "up", ipv4: { enabled: true, dhcp: true } }] };

function imported(config: object, agent?: object, named = "install-config.yaml") {
  const source = folderWith({
    "install-config.yaml": JSON.stringify({ ...common, ...config }),
    "agent-config.yaml": agent ? JSON.stringify({ apiVersion: "v1beta1", kind: "AgentConfig", ...agent }) : null,
  });
  const directory = folderWith();
  const result = importClusters({ source: join(source, named), directory, release: "4.19.3" });
  const text = (path: string) => readFileSync(join(directory, path), "utf8");
  expect(result.files.map(text).join()).not.toContain("hunter2");
  const objects = compileFleet(readFleet({ directory }), "hub").flatMap((chain) =>
    exportObjects(chain).map(({ object }) => object.value),
  );
  return {
    ...result,
    read: (path: string) => load(text(path)),
    secrets: loadAll(text(".slipway-secrets/edge.yaml")).slice(1),
    all: (kind: string) => objects.filter((object) => object.kind === kind),
    messages: result.findings.map(({ message }) => message).slice(1),
  };
}

it.each(["install-config.yaml", "agent-config.yaml", "."])(
  "takes a single node and its agent-config, given %s",
  (named) => {
    const { all, read, messages, findings } = imported(
      { platform: { none: {} }, controlPlane: { replicas: 1 }, compute: [{ name: "worker", replicas: 0 }], fips: true },
      {
        rendezvousIP: "192.0.2.10",
        additionalNTPSources: ["ntp.example.com"],
        hosts: [{ hostname: "n0", interfaces: [{ name: "eno1", macAddress: mac(1) }], networkConfig: network }],
      },
      named,
    );
    expect([findings[0]?.message, messages]).toEqual([expect.stringContaining("install edge anew"), []]);
    expect(read("fleet/edge.yaml")).toMatchObject({
      version: "4.19.3",
      install: { assisted: { hosts: { n0: { role: "master" } } } },
    });
    expect(all("AgentClusterInstall")).toMatchObject([
      {
        metadata: { annotations: { "agent-install.openshift.io/install-config-overrides": '{"fips":true}' } },
        spec: { platformType: "None", networking: { machineNetwork: [{ cidr: "192.0.2.0/24" }] } },
      },
    ]);
    expect(all("NMStateConfig")).toMatchObject([
      { spec: { config: network, interfaces: [{ name: "eno1", macAddress: mac(1) }] } },
    ]);
    expect(all("InfraEnv")).toMatchObject([{ spec: { additionalNTPSources: ["ntp.example.com"] } }]);
  },
);

it("takes the hosts of installer-provisioned bare metal, and fills the control plane first", () => {
  const hosts = [1, 2, 3, 4].map((n) => ({
    name: `n${n}`,
    role: n === 1 ? "worker" : undefined,
    bootMACAddress: mac(n),
    rootDeviceHints: { deviceName: "/dev/sdb" },
    bmc: {
      address: `redfish-virtualmedia://192.0.2.${n}/redfish/v1/Systems/1`,
      username: "root",
      password: `hunter2-${n % 2}`,
    },
  }));
  const baremetal = { apiVIP: "192.0.2.5", ingressVIPs: ["192.0.2.6"], hosts, provisioningBridge: "br0" };
  const { all, read, secrets, messages } = imported({
    platform: { baremetal },
    compute: [{ name: "worker", replicas: 2 }],
  });
  const [master, worker] = [{ role: "master" }, { role: "worker" }];
  expect(read("fleet/edge.yaml")).toMatchObject({
    install: { assisted: { apiVIPs: ["192.0.2.5"], hosts: { n1: worker, n2: master, n3: master, n4: master } } },
  });
  expect(all("BareMetalHost")[1]).toMatchObject({
    spec: { bootMACAddress: mac(2), rootDeviceHints: { deviceName: "/dev/sdb" } },
  });
  expect(read("inventory/edge/n2.yaml")).toMatchObject({ bmc: { credential: { name: "edge-bmc-2" } } });
  expect(secrets[2]).toMatchObject({ metadata: { name: "edge-bmc-2" }, data: { password: btoa("hunter2-0") } });
  expect(messages).toEqual([
    expect.stringContaining("provisioningBridge has no place"),
    expect.stringContaining("2 workers are asked for"),
  ]);
});

it("gives a cloud's install-config to Hive, and says which keys the credential still needs", () => {
  const compute = [{ name: "worker", replicas: 2, platform: { aws: { type: "m6i.xlarge" } } }];
  const { read, messages } = imported({ platform: { aws: { region: "eu-west-1" } }, compute, publish: "Internal" });
  expect(read("fleet/edge.yaml")).toMatchObject({
    install: {
      engine: "hive",
      hive: { platform: { aws: { region: "eu-west-1" } }, installConfig: { compute, publish: "Internal" } },
    },
  });
  expect(messages).toEqual([expect.stringContaining("aws_access_key_id")]);
});

it("moves a vCenter's login to the credential", () => {
  const vcenters = [{ server: "vc.example.com", datacenters: ["a"], user: "admin", password: "hunter2" }];
  const { secrets } = imported({ platform: { vsphere: { vcenters, failureDomains: [{ name: "a" }] } } });
  expect(textAt(secrets[0], "data", "password")).toBe(btoa("hunter2"));
});

it.each([
  [{ platform: { openstack: {} } }, "cannot install on this platform"],
  [{ platform: { none: {} } }, "none is listed"],
  [{ platform: { baremetal: { hosts: [{ name: "../a", bootMACAddress: mac(1) }] } } }, "cannot name a host"],
  [{ platform: { baremetal: { hosts: [{ name: "a" }] } } }, "has no MAC address"],
])("refuses %j", (config, message) => {
  expect(() => imported(config)).toThrow(message);
});
