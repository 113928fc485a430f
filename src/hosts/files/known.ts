// The servers that a repository already declares. One that is added twice would be rebooted from under its cluster.

import { listAt, textAt } from "../../base/json.ts";
import { normaliseMac } from "../../formats/inventory/mac.ts";
import { attempt } from "../../formats/reading.ts";
import { parseBmcAddress, sameSystem } from "../../model/bmc-address.ts";
import type { Fleet } from "../../model/fleet.ts";
import type { Host } from "../../model/inventory.ts";
import { clusterServers, type Server } from "../../model/servers.ts";
import { traitsOf } from "../../model/traits.ts";
import type { Tree } from "../../repo/tree.ts";

export interface Identity {
  readonly macs: readonly string[];
  readonly bmcAddress?: string;
  readonly serial?: string;
}

/** Its `macs` are those that it is booted and configured by. */
export interface KnownServer extends Identity {
  readonly name: string;
  readonly file: string;
}

export class KnownServers {
  private readonly index = new Map<string, KnownServer[]>();
  /** The text of files with mistakes, which can declare a server too. */
  private readonly broken: readonly { path: string; text: string }[];

  constructor(fleet: Fleet, tree: Tree) {
    for (const host of fleet.inventories.flatMap(({ hosts }) => hosts)) this.add(knownHost(host));
    const listed = fleet.clusters.filter(({ install }) => traitsOf(install).nodes);
    for (const server of listed.flatMap(clusterServers(fleet))) this.add(knownServer(server));
    const withErrors = fleet.findings.filter(({ severity }) => severity === "error").map(({ at }) => at.file.path);
    const unread = fleet.broken.flatMap(({ kind, name }) =>
      kind === "inventory" ? tree.list(`inventory/${name}`) : [],
    );
    this.broken = [...new Set([...withErrors, ...unread])].map((path) => ({
      path,
      text: withoutSeparators(tree, path),
    }));
  }

  add(server: KnownServer): void {
    for (const key of keysOf(server)) this.index.set(key, [...(this.index.get(key) ?? []), server]);
  }

  /** By MAC, then by BMC. A serial number is tried last, and only where no BMC says otherwise: some are not unique. */
  find(identity: Identity): KnownServer | undefined {
    const { macs, bmcAddress, serial } = identity;
    const isSame = (other: KnownServer): boolean =>
      other.macs.some((mac) => macs.includes(mac)) ||
      (bmcAddress && other.bmcAddress ? sameSystem(bmcAddress, other.bmcAddress) : serial === other.serial);
    return keysOf(identity)
      .flatMap((key) => this.index.get(key) ?? [])
      .find(isSame);
  }

  brokenFileNaming({ macs }: Identity): string | undefined {
    const spellings = macs.map((mac) => mac.replaceAll(":", ""));
    return this.broken.find(({ text }) => spellings.some((mac) => text.includes(mac)))?.path;
  }
}

function keysOf({ macs, bmcAddress, serial }: Identity): string[] {
  return [
    ...macs,
    ...(bmcAddress ? [`bmc ${parseBmcAddress(bmcAddress.trim())?.endpoint ?? bmcAddress}`] : []),
    ...(serial ? [`serial ${serial}`] : []),
  ];
}

/** A file's text, in which a MAC reads the same however it is spelt. */
function withoutSeparators(tree: Tree, path: string): string {
  const text = attempt(() => tree.read(path)).value?.text ?? "";
  return text.toLowerCase().replace(/[-:.]/g, "");
}

function knownHost(host: Host): KnownServer {
  return { ...knownServer({ ...host, bmcAddress: host.bmc?.address }), serial: host.hardware?.serial };
}

function knownServer({ name, bootMac, network, bmcAddress }: Server): KnownServer {
  const configured = listAt(network?.value, "interfaces").map((nic) => textAt(nic, "macAddress"));
  const macs = [bootMac?.value, ...configured].flatMap((mac) => normaliseMac(mac ?? "") ?? []);
  return { name: name.value, file: name.place.file.path, macs: [...new Set(macs)], bmcAddress: bmcAddress?.value };
}
