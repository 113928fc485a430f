// Settings that the stock templates or the assisted service used to refuse. No server boots, as every BMC refuses.
import * as kinds from "../../../src/kube/kinds.ts";
import { compare, credential } from "../metal/common.ts";
import { conditionOf, type HubState, type Scenario, type Step } from "../rig/scenario.ts";
import { layers, ofClusterInstance } from "./common.ts";

const override = JSON.stringify({
  ignition: { version: "3.2.0" },
  systemd: { units: [{ name: "greet.service", contents: "[Service]\nExecStart=/bin/sh -c 'echo hi'\n" }] },
});

const sites: Record<string, { site: object; masters?: number; node?: object }> = {
  six: { site: { machineNetwork: ["fd00:71::/64"] } },
  dual: { site: { machineNetwork: ["10.72.0.0/24", "fd00:72::/64"] } },
  bare: { site: { apiVIPs: ["10.73.0.5"], ingressVIPs: ["10.73.0.6"] }, masters: 3 },
  quote: { site: { machineNetwork: ["10.74.0.0/24"], clusterInstance: { ignitionConfigOverride: override } } },
  arm: { site: { machineNetwork: ["10.75.0.0/24"] }, node: { cpuArchitecture: "aarch64" } },
  typo: { site: { machineNetwork: ["10.76.0.0/24"], clusterNetwork: [{ cidr: "10.132.0.0/14" }] } },
};
const names = Object.keys(sites);
const hostsOf = (name: string) => Array.from({ length: sites[name]?.masters ?? 1 }, (_, index) => `${name}-${index}`);

function file(name: string, install: object = {}) {
  const nodes = hostsOf(name).map((host, index) => {
    const id = `${names.indexOf(name)}${index}`;
    const bmcAddress = `redfish-virtualmedia://203.0.113.1${id}/redfish/v1/Systems/1`;
    return [host, { bmcAddress, bootMACAddress: `02:00:00:70:00:${id}`, ...sites[name]?.node }];
  });
  const siteconfig = { ...sites[name]?.site, nodes: Object.fromEntries(nodes) };
  const top = { hub: "central", version: "4.20.8", valueFiles: ["platforms/metal.yaml"] };
  return { [`fleet/${name}.yaml`]: JSON.stringify({ ...top, install: { ...install, siteconfig } }) };
}

const waitsForHosts: Step["expect"] = Object.fromEntries(names.map((name) => [name, ["building", /401 Unauthorized/]]));

const areAccepted = (clusters: string[]) => (hub: HubState) =>
  clusters.every(
    (name) =>
      conditionOf(hub.get(kinds.AgentClusterInstall, name), "Completed") === "False InstallationNotStarted" &&
      hub.all(kinds.InfraEnv, name).every((image) => conditionOf(image, "ImageCreated")?.startsWith("True")),
  );

const inputs: Scenario = {
  name: "siteconfig-inputs",
  hub: [credential()],
  compare: [
    ofClusterInstance,
    ...compare.map((one) =>
      one.kind === kinds.InfraEnv ? { ...one, fields: ["spec.cpuArchitecture", "spec.sshAuthorizedKey"] } : one,
    ),
  ],
  steps: [
    {
      name: "all are accepted but a release image that does not exist",
      edit: Object.assign(
        { ...layers },
        ...names.map((name) => file(name)),
        file("typo", { releaseImage: "quay.io/example/no-such-release:4.20.8-x86_64" }),
      ),
      faults: Object.fromEntries(names.flatMap(hostsOf).map((host) => [host, ["bmc-error"]])),
      expect: { ...waitsForHosts, typo: ["building", /could not be synced.*no-such-release/] },
      until: areAccepted(names.filter((name) => name !== "typo")),
    },
    { name: "the image is corrected", edit: file("typo"), expect: waitsForHosts, until: areAccepted(names) },
  ],
};

export const scenarios = [inputs];
