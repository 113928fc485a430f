// A repository and a hub in memory, with the stand-in operators.

import { decide } from "../../src/chain/decide.ts";
import { ObjectStore } from "../../src/chain/live.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { listHosts } from "../../src/hosts/list.ts";
import { Agent, knownKinds } from "../../src/kube/kinds.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import { send } from "../../src/runtime/send.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { compileFleet } from "../support/chains.ts";
import { type Files, folderWith, writeFiles } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";

export class Site {
  readonly hub = new MemoryHub();
  readonly directory = folderWith();
  adopt = false;

  constructor(files: Files) {
    this.edit(files);
  }

  edit(files: Files) {
    writeFiles(this.directory, files);
    return this;
  }

  get fleet() {
    return readFleet({ directory: this.directory });
  }

  private get live() {
    return new ObjectStore(knownKinds().flatMap((kind) => this.hub.all(kind)));
  }

  /** `also` are objects that no stand-in makes. */
  decisions(chains = compileFleet(this.fleet), also: KubeObject[] = []) {
    const live = this.live;
    for (const object of also) live.set(object);
    return chains.map((chain) => decide(chain, live, { now: "2027-01-01T00:00:00Z", adopt: this.adopt }));
  }

  decision(name: string) {
    return this.decisions().find(({ owner }) => owner.name === name)!;
  }

  /** Makes the writes that are due, and leaves the stand-ins still. */
  async write(name: string) {
    for (const change of this.decision(name).writes) await send(this.hub, change);
  }

  /** Writes and runs the stand-ins in turn, until neither has anything to do. Gives the writes. */
  async apply(...only: string[]) {
    const { fleet, hub } = this;
    await supplyHub(hub, fleet);
    const chains = compileFleet(fleet).filter(({ owner }) => only.length === 0 || only.includes(owner.name));
    const made: string[] = [];
    for (let round = 0; round < 300; round++) {
      const before = made.length;
      for (const chain of chains) {
        for (const change of this.decisions([chain])[0]?.writes ?? []) {
          await send(hub, change);
          made.push(`${change.action} ${change.ref.kind} ${change.ref.name}`);
        }
      }
      if (
        made.length === before &&
        !hub.advance(1000).step() &&
        this.decisions(chains).every(({ writes }) => writes.length === 0)
      )
        return made;
      if (made.length > before) hub.step();
    }
    throw new Error(`it never settles: ${made.slice(-6).join(", ")}`);
  }

  get hosts() {
    return listHosts(this.fleet, this.fleet.inventories, this.live);
  }

  /** Such as `{h1: "installed bm", h2: "free"}`. */
  get states() {
    return Object.fromEntries(this.hosts.map(({ name, state, cluster = "" }) => [name, `${state} ${cluster}`.trim()]));
  }

  // oxlint-disable-next-line typescript/no-explicit-any
  agent(hostname: string): any {
    return this.hub.all(Agent).find(({ spec }) => (spec as { hostname?: string }).hostname === hostname);
  }
}
