// A fault of 0.1.0, told only in what a user types and sees, so that one test runs against that release and today's.
import { listAt, textAt } from "../../src/base/json.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { type KubeObject, refOf } from "../../src/kube/object.ts";
import { suppliesFor } from "../../src/sandbox/supplies.ts";
import { hubFile } from "../support/clusters.ts";
import { commit, type Files, folderWith } from "../support/files.ts";
import type { InProcess } from "../support/in-process.ts";
import { MemoryHub } from "../support/memory-hub.ts";

export interface Fault {
  /** What holds now. */
  title: string;
  observe: (bench: Bench) => unknown;
  right: unknown;
  /** What 0.1.0 gives, so that a test which fails there for some other reason proves nothing. */
  was: unknown;
}

export const refusedByCheck = (what: string, files: Files): Fault => ({
  title: `check refuses ${what}`,
  observe: (bench) => bench.checkFails(files),
  right: true,
  was: false,
});

export interface Release {
  root: string;
  commands: InProcess;
}

/** A repository, and a hub in memory with today's stand-ins. */
export class Bench {
  readonly hub = new MemoryHub();
  readonly repository = folderWith(hubFile);

  constructor(readonly release: Release) {}

  /** Commits the files, and gives the hub what they need and it lacks. */
  edit(files: Files) {
    commit(this.repository, files);
    const { namespaces, objects } = suppliesFor(readFleet({ directory: this.repository }));
    for (const object of [...namespaces, ...objects]) if (!this.hub.store.get(refOf(object))) this.put(object);
    this.hub.settle();
    return this;
  }

  put(...objects: KubeObject[]) {
    for (const { status, ...object } of objects) {
      this.hub.store.apply(object as KubeObject, { fieldManager: "test" });
      if (status) this.hub.store.patch(refOf(object as KubeObject), { status }, { subresource: "status" });
    }
  }

  run(...args: string[]) {
    return this.release.commands(this.hub, [...args, `--directory=${this.repository}`]);
  }

  async json(...args: string[]) {
    const { stdout, stderr } = await this.run(...args, "--format=json");
    if (stdout === "") throw new Error(stderr);
    return JSON.parse(stdout);
  }

  /** Runs `apply` and the stand-ins until both rest, and gives the first status. */
  async apply(...args: string[]) {
    let report;
    for (let round = 0, seen = -1; seen !== this.hub.store.revision && round < 20; round++) {
      seen = this.hub.store.revision;
      report = await this.json("apply", ...args);
      if (this.hub.settle().store.revision === seen) this.hub.advance(90_000).settle();
    }
    return firstOf(report);
  }

  async build(files: Files) {
    const { phase, message } = await this.edit(files).apply();
    if (phase !== "ready") throw new Error(`it is ${phase}: ${message}`);
  }

  async status() {
    return firstOf(await this.json("status"));
  }

  async checkFails(files: Files) {
    commit(this.repository, files);
    const { diagnostics } = await this.json("check");
    return diagnostics.some(({ severity }) => severity === "error");
  }

  /** The real operator says this of the object's latest spec. The stand-ins would take it back. */
  report(object: KubeObject, condition: { type: string; [key: string]: unknown }) {
    const others = listAt(object.status, "conditions").filter((old) => textAt(old, "type") !== condition.type);
    const conditions = [...others, { observedGeneration: object.metadata.generation ?? 1, ...condition }];
    this.hub.store.patch(refOf(object), { status: { conditions } } as KubeObject, { subresource: "status" });
    return this;
  }
}

const firstOf = ({ clusters, others }) => clusters[0] ?? others[0];

/** A repository's one cluster, which is named `a`. */
export const file = (text: string) => ({ "fleet/a.yaml": text });
