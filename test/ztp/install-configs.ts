import type { JsonObject } from "../../src/base/json.ts";
import { emitYaml } from "../../src/repo/emit.ts";
import { pullSecret, releaseImage, sshKey } from "./sites.ts";

export function host(number: number, fields: JsonObject = {}) {
  const mac = `02:00:00:00:05:0${number}`;
  return {
    name: `shop-w${number}`,
    role: "worker",
    bmc: {
      address: `redfish-virtualmedia://203.0.113.${number + 50}/redfish/v1/Systems/1`,
      username: "root",
      password: "bmc-password",
    },
    bootMACAddress: mac,
    networkConfig: {
      interfaces: [
        { name: "eno1", type: "ethernet", state: "up", "mac-address": mac, ipv4: { enabled: true, dhcp: true } },
      ],
    },
    ...fields,
  };
}

export function installConfig(fields: JsonObject = {}, baremetal: JsonObject = {}, hypershift: JsonObject = {}) {
  return emitYaml({
    apiVersion: "v1",
    metadata: { name: "shop" },
    baseDomain: "example.com",
    hypershift: { clusterImageSet: releaseImage, ...hypershift },
    compute: [{ name: "worker", replicas: 1 }],
    platform: { baremetal: { apiVIP: "192.0.2.10", ingressVIP: "198.51.100.10", hosts: [host(0)], ...baremetal } },
    pullSecret,
    sshKey: `${sshKey}\n`,
    ...fields,
  });
}
