// The physical servers that a hub knows, by what stays the same when they are renamed: their MACs and their BMC.
import { type Json, listAt, textAt } from "../base/json.ts";
import { Agent, BareMetalHost, ClusterInstance } from "../kube/kinds.ts";
import type { KindRef, KubeObject } from "../kube/object.ts";
import { parseBmcAddress } from "../model/bmc-address.ts";

/** As the user spelt them. */
export interface Hardware {
  readonly mac?: string;
  readonly bmc?: string;
}

export interface KnownServer {
  readonly knownAs: string;
  readonly keys: readonly string[];
}

/** Those whose objects tell of servers, the one that names a server best first. */
export const serverKinds: readonly KindRef[] = [BareMetalHost, ClusterInstance, Agent];

export function macDigits(mac: string): string {
  return mac.toLowerCase().replace(/\W/g, "");
}

/** The keys under which the same server would be known. An address without a system means the BMC's only one. */
export function keysToSeek({ mac, bmc }: Hardware): string[] {
  const address = parseBmcAddress(bmc?.trim() ?? "");
  const systems = address?.system ? [address.system, ""] : ["*"];
  return [...(mac ? [macDigits(mac)] : []), ...(address ? systems.map((one) => `${address.endpoint} ${one}`) : [])];
}

/** A free Agent does not count, since its server runs nothing. */
export function serversIn({ kind, metadata, spec, status }: KubeObject): KnownServer[] {
  const macs = (nics: readonly Json[], key: string): (string | undefined)[] => nics.map((nic) => textAt(nic, key));
  const named = `${kind} ${metadata.namespace}/${metadata.name}`;
  if (kind === BareMetalHost.kind) {
    const seen = macs(listAt(status, "hardware", "nics"), "mac");
    return [known(named, textAt(spec, "bmc", "address"), [textAt(spec, "bootMACAddress"), ...seen])];
  }
  if (kind === ClusterInstance.kind) {
    return listAt(spec, "nodes").map((node) =>
      known(`node ${textAt(node, "hostName")} of ${named}`, textAt(node, "bmcAddress"), [
        textAt(node, "bootMACAddress"),
        ...macs(listAt(node, "nodeNetwork", "interfaces"), "macAddress"),
      ]),
    );
  }
  const cluster = kind === Agent.kind && textAt(spec, "clusterDeploymentName", "name");
  if (!cluster) return [];
  return [
    known(`a node of cluster ${cluster}`, undefined, macs(listAt(status, "inventory", "interfaces"), "macAddress")),
  ];
}

function known(knownAs: string, bmc: string | undefined, macs: readonly (string | undefined)[]): KnownServer {
  const address = bmc === undefined ? undefined : parseBmcAddress(bmc.trim());
  const ofBmc = address ? [address.system, "*"].map((system) => `${address.endpoint} ${system}`) : [];
  return { knownAs, keys: [...macs.flatMap((mac) => (mac ? [macDigits(mac)] : [])), ...ofBmc] };
}
