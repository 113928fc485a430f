// A bare API server for upstream's real operators, in a network namespace that has only loopback.
import { execFileSync } from "node:child_process";
import { once, setMaxListeners } from "node:events";
import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { uniqueBy } from "../../../src/base/collections.ts";
import { messageOf } from "../../../src/base/errors.ts";
import { mapValues, textAt } from "../../../src/base/json.ts";
import { compactCrd } from "../../../src/kube/crds.ts";
import { readDocuments } from "../../../src/kube/documents.ts";
import { ConfigMap } from "../../../src/kube/kinds.ts";
import { type KindRef, type KubeObject, kindKey, ref } from "../../../src/kube/object.ts";
import { chooseCrds, installCrds } from "../../../src/sandbox/crds.ts";
import { loopbackCertificate } from "../../../src/sandbox/operators/admission/certificate.ts";
import { faultsConfigMap } from "../../../src/sandbox/operators/faults.ts";
import { Runner } from "../../../src/sandbox/operators/runtime/runner.ts";
import { type StandIn, standInNamespace } from "../../../src/sandbox/operators/runtime/stand-in.ts";
import { standIns } from "../../../src/sandbox/operators/stand-ins.ts";
import { watchedKinds } from "../../../src/sandbox/operators/watched-kinds.ts";
import { type Sandbox, startSandbox } from "../../../src/sandbox/sandbox.ts";
import { startTethered, type Tethered } from "../../../src/sandbox/tethered.ts";
import { lacksHandBuilt, lacksProgram } from "../../support/needs.ts";
import { put } from "./scenario.ts";
import { waitFor } from "./wait.ts";

/** With it, a rig stays up after a failure and at its end, to be looked at. */
export const keepsUp = Boolean(process.env.SLIPWAY_TEST_KEEP);

/** Use as `describe.skipIf(lacksOperators("SLIPWAY_TEST_HIVE_MANAGER"))`. */
export function lacksOperators(...variables: string[]) {
  return variables.some(lacksHandBuilt) || lacksProgram("kube-controller-manager");
}

/** The program or checkout that a variable names, or a path inside it. */
export function named(variable: string, ...inside: string[]) {
  const path = process.env[variable];
  if (!path) throw new Error(`${variable} is not set`);
  return join(path, ...inside);
}

/** The objects in these YAML files, and in those directly in these folders. */
export function objectsIn(...paths: string[]) {
  return paths
    .flatMap((path) => (statSync(path).isDirectory() ? readdirSync(path).map((name) => join(path, name)) : path))
    .filter((file) => /\.(json|ya?ml)$/.test(file))
    .flatMap((file) => readDocuments(file, "manifest") as KubeObject[]);
}

/** The stand-ins whose names match. */
export function standInsNamed(pattern: RegExp) {
  return standIns.filter(({ name }) => pattern.test(name));
}

/** What makes an installed cluster a managed one. */
export const acmStandIns = standInsNamed(/^ACM \((Managed|cluster)|^work agent|^cluster-version/);

export interface RigOptions {
  /** The checkout that each real program was built from, by a name for the recording. */
  upstream: Record<string, string>;
  /** Files, folders or objects. Of two for one kind the first counts. Slipway's other kinds get no schema. */
  crds: (string | KubeObject)[];
}

/** It has the real garbage collector and namespace controller, and nothing else until it is asked. */
export async function startRig({ upstream, crds }: RigOptions) {
  requireOnlyLoopback();
  const commits = mapValues(upstream, (checkout) =>
    execFileSync("git", ["-C", String(checkout), "rev-parse", "HEAD"], { encoding: "utf8" }).trim(),
  );
  const dir = mkdtempSync(join(tmpdir(), "slipway-rig-"));
  const rig = new Rig(dir, await startSandbox({ dir: join(dir, "hub"), kinds: [], operators: false }), commits);
  console.log(`logs are in ${dir}, and ${dir}/enter runs a command beside the operators`);
  const given = crds
    .flatMap((source) => (typeof source === "string" ? objectsIn(source) : source))
    .filter(({ kind }) => kind === "CustomResourceDefinition");
  const all = uniqueBy([...given, ...chooseCrds(undefined)], ({ metadata }) => metadata.name);
  await installCrds(rig.api, all.map(compactCrd));
  rig.start("kube-controller-manager", "kube-controller-manager", [
    `--kubeconfig=${rig.kubeconfig}`,
    "--controllers=garbage-collector-controller,namespace-controller",
    "--leader-elect=false",
    "--secure-port=0",
    "--kube-api-qps=500",
    "--kube-api-burst=500",
  ]);
  return rig;
}

function requireOnlyLoopback() {
  const others = Object.keys(networkInterfaces()).filter((name) => name !== "lo");
  if (others.length > 0)
    throw new Error(`no real operator may start beside ${others.join(", ")}; use "npm run test:operators"`);
}

export class Rig {
  /** For 127.0.0.1. The folder holds them as tls.crt and tls.key. */
  readonly tls;
  /** Set by a scenario that fails, so that the logs are kept. */
  failed = false;
  private readonly programs = new Map<string, Tethered>();
  private readonly running = new AbortController();

  constructor(
    readonly dir: string,
    readonly sandbox: Sandbox,
    readonly commits: object,
  ) {
    // Where controller-runtime looks by default, under TMPDIR.
    const folder = join(dir, "k8s-webhook-server", "serving-certs");
    this.tls = { ...loopbackCertificate(), folder, certFile: `${folder}/tls.crt`, keyFile: `${folder}/tls.key` };
    mkdirSync(folder, { recursive: true });
    writeFileSync(this.tls.certFile, this.tls.cert);
    writeFileSync(this.tls.keyFile, this.tls.key);
    const enter = `#!/bin/sh\nKUBECONFIG=${this.kubeconfig} exec nsenter --net --target ${process.pid} "$@"\n`;
    writeFileSync(join(dir, "enter"), enter, { mode: 0o700 });
    setMaxListeners(0, this.signal);
  }

  get api() {
    return this.sandbox.api;
  }

  get kubeconfig() {
    return this.sandbox.kubeconfig;
  }

  /** Aborts when the rig stops. */
  get signal() {
    return this.running.signal;
  }

  /** Applies objects in order, each with its status if it has one. */
  put(...objects: KubeObject[]) {
    return put(this.api, ...objects);
  }

  /** Its output goes to `<name>.log`. It sees none of this process's environment but PATH, and cannot outlive it. */
  start(name: string, program: string, args: string[] = [], env: Record<string, string> = {}) {
    requireOnlyLoopback();
    const bare = { PATH: process.env.PATH, HOME: this.dir, TMPDIR: this.dir, KUBECONFIG: this.kubeconfig };
    const started = startTethered(program, args, join(this.dir, `${name}.log`), { ...bare, GOGC: "200", ...env });
    this.programs.set(name, started);
    return started;
  }

  async stopProgram(name: string) {
    const program = this.programs.get(name);
    this.programs.delete(name);
    await program?.stop();
  }

  /** Throws if a program has ended of its own accord. */
  requireAlive() {
    for (const [name, program] of this.programs)
      if (!program.running) throw new Error(`${name} has stopped: ${program.lastWords()}`);
  }

  async untilListening(port: number) {
    const isOpen = async () => {
      if ([...this.programs.values()].some(({ running }) => !running)) return true;
      const socket = connect(port, "127.0.0.1");
      await once(socket, "connect");
      return socket.destroy();
    };
    await waitFor(`port ${port}`, isOpen);
    this.requireAlive();
  }

  /** Ours, or parts that are played in the same form. `kinds` are those that they read beyond Slipway's own. */
  runStandIns(chosen: readonly StandIn[], kinds: readonly KindRef[] = []) {
    const runner = new Runner(this.api, chosen, this.signal, (line) => this.log(line));
    return runner.start(uniqueBy([...watchedKinds, ...kinds], kindKey));
  }

  /** Plays a part again and again until the rig stops. What it throws goes to played.log. */
  keepPlaying(name: string, turn: () => unknown, pause = 500) {
    const play = async () => {
      while (!this.signal.aborted) {
        try {
          await turn();
        } catch (error) {
          this.log(`${name}: ${messageOf(error)}`);
        }
        await sleep(pause);
      }
    };
    void play();
  }

  /** What the scenario has told a cluster or a host to do wrong, so that played parts and stand-ins obey one order. */
  async faultsOf(target: string) {
    const orders = await this.api.get(ref(ConfigMap, faultsConfigMap, standInNamespace));
    return textAt(orders, "data", target)?.split(" ").filter(Boolean) ?? [];
  }

  log(line: string) {
    if (!this.signal.aborted) appendFileSync(join(this.dir, "played.log"), `${new Date().toISOString()} ${line}\n`);
  }

  /** Waits until someone makes a file with one of these names in the rig's folder, and says which. */
  async told(...words: string[]) {
    console.log(`the rig stays up; touch one of ${words.map((word) => join(this.dir, word)).join(" ")}`);
    for (;;) {
      const word = readdirSync(this.dir).find((file) => words.includes(file));
      if (word && word !== "stop") rmSync(join(this.dir, word));
      if (word) return word;
      await sleep(500);
    }
  }

  async stop() {
    if (keepsUp) await this.told("stop");
    this.running.abort();
    await Promise.all([...this.programs.values()].map((program) => program.stop()));
    await this.sandbox.stop();
    if (!this.failed && !keepsUp) rmSync(this.dir, { recursive: true, force: true });
  }
}
