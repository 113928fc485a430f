// Small siteconfig clusters on a hub in memory.
import { mergeJson } from "../../src/base/json.ts";
import { ClusterInstance } from "../../src/kube/kinds.ts";
import { Site } from "../hosts/hub.ts";

export const bmcOf = (number: number) => `redfish-virtualmedia://203.0.113.${number}/redfish/v1/Systems/1`;
export const macOf = (number: number) => `02:00:00:aa:00:${number}`;
export const server = (number: number, more = {}) => ({
  bmcAddress: bmcOf(number),
  bootMACAddress: macOf(number),
  ...more,
});

/** A single node, unless `siteconfig` says more. */
export function cluster(name: string, siteconfig = {}, top = {}) {
  const secret = (name: string) => ({ namespace: "credentials", name });
  const usual = { bmcCredential: secret("bmc"), machineNetwork: ["192.0.2.0/24"], nodes: { n0: server(10) } };
  const install = {
    engine: "siteconfig",
    baseDomain: "example.com",
    credential: secret("metal"),
    siteconfig: { ...usual, ...siteconfig },
  };
  return { [`fleet/${name}.yaml`]: JSON.stringify(mergeJson({ hub: "east", version: "4.20.8", install }, top)) };
}

export const siteWith = (files = {}) => new Site({ "fleet/hubs/east.yaml": "labels: {}\n", ...files });

export async function built(files = {}) {
  const site = siteWith(files);
  await site.apply();
  return site;
}

export const specOf = (site: Site, name = "a") => site.hub.read(ClusterInstance, name, name).spec;
