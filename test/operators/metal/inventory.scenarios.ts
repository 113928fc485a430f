import { Agent, BareMetalHost } from "../../../src/kube/kinds.ts";
import type { Scenario } from "../rig/scenario.ts";
import { agentOf, areFree, compare, credential, harmDone, hostFile, hostWithoutBmc, infraEnvFile } from "./common.ts";

const secondDisk = "/dev/disk/by-path/pci-0000:02:00.0-nvme-1";
const dualStack = `${infraEnvFile.replace(/network:.*/s, "")}network:
  subnets: [{ cidr: 198.51.100.0/24, gateway: 198.51.100.1 }, { cidr: "2001:db8::/64", gateway: "2001:db8::1" }]
  dns: [198.51.100.2, "2001:db8::2", 198.51.100.3]
`;
const allowTypo = ["--allow", "unknown-bond-option:typo"];

const inventoryLife: Scenario = {
  name: "inventory-life",
  hub: [credential()],
  compare,
  harmDone,
  steps: [
    {
      name: "the hosts boot, and one lacks its root disk",
      edit: {
        "fleet/hubs/central.yaml": "labels: {}\n",
        "inventory/dc1/infra-env.yaml": dualStack,
        "inventory/dc1/h11.yaml": hostFile(11, `rootDisk: ${secondDisk}\n`),
        "inventory/dc1/h12.yaml": hostWithoutBmc(12, "rootDisk: /dev/disk/by-path/pci-0000:09:00.0-nvme-1\n"),
        "inventory/dc1/h13.yaml": hostFile(13).replace(/address: .*/, 'address: [198.51.100.13, "2001:db8::13"]'),
        "inventory/arm/infra-env.yaml": `${infraEnvFile}architecture: arm64\n`,
        "inventory/arm/a21.yaml": hostFile(21),
        "inventory/typo/infra-env.yaml": `${infraEnvFile}  bond: { mode: 802.3ad, options: { lacp-rate: fast } }\n`,
        "inventory/typo/t31.yaml": hostWithoutBmc(31),
      },
      apply: allowTypo,
      expect: {
        "inventory/dc1": ["building", /host h12: .*installation disk/],
        "inventory/arm": "ready",
        "inventory/typo": ["building", /failed to validate network yaml/],
      },
      until: areFree("h11", "h13", "a21"),
    },
    {
      name: "the root disk and the bond option are corrected",
      edit: {
        "inventory/dc1/h12.yaml": hostWithoutBmc(12, `rootDisk: ${secondDisk}\n`),
        "inventory/typo/infra-env.yaml": `${infraEnvFile}  bond: { mode: 802.3ad, options: { lacp_rate: fast } }\n`,
      },
      harm: "none",
      expect: { "inventory/dc1": "ready", "inventory/typo": "ready" },
      until: (hub) => ["h11", "h12"].every((host) => agentOf(hub, host).status.installation_disk_id === secondDisk),
    },
    {
      name: "a free host gets another address",
      edit: { "inventory/dc1/h11.yaml": hostFile(11, `rootDisk: ${secondDisk}\n`).replace("100.11", "100.111") },
      harm: "none",
      expect: { "inventory/dc1": "ready" },
      until: (hub) =>
        areFree("h11", "h13")(hub) &&
        agentOf(hub, "h11")?.status?.inventory?.interfaces?.[0].ipV4Addresses[0] === "198.51.100.111/24",
    },
    {
      name: "two hosts are retired",
      edit: {
        "inventory/dc1/h11.yaml": "state: absent\n",
        "inventory/dc1/h12.yaml": `${hostWithoutBmc(12)}state: absent\n`,
      },
      harm: "none",
      expect: { "inventory/dc1": "ready" },
      until: (hub) => hub.all(BareMetalHost, "dc1").length === 1 && hub.all(Agent, "dc1").length === 2,
    },
  ],
};

export const scenarios = [inventoryLife];
