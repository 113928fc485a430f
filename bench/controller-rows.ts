// The controller, on a real API server that holds a built fleet. No operator runs.
import { type ChildProcess, spawn } from "node:child_process";
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { readFleet } from "../src/formats/read-fleet.ts";
import { knownKinds } from "../src/kube/kinds.ts";
import { type Sandbox, startSandbox } from "../src/sandbox/sandbox.ts";
import { hubLease } from "../src/session/lease.ts";
import { buildInMemory, restoreTo } from "./built-hub.ts";
import {
  clusters,
  command,
  commitAll,
  crdSource,
  git,
  labeller,
  report,
  repositoryOf,
  scratch,
  secondsOf,
} from "./measure.ts";

const leastRest = Number(process.env.SLIPWAY_BENCH_REST_SECONDS ?? 60);
const secondsSince = (time: number): number => Math.round((Date.now() - time) / 1000);

export async function builtHub() {
  const started = Date.now();
  const directory = repositoryOf("followed", clusters);
  git(scratch, "clone", "--quiet", "--bare", directory, "peer");
  const built = await buildInMemory(readFleet({ directory }));
  const kinds = knownKinds().filter(({ operator, apiVersion }) => operator && !apiVersion.startsWith("argoproj"));
  const sandbox = await startSandbox({ crds: crdSource, kinds, operators: false });
  console.log(`A hub with ${await restoreTo(sandbox, built)} objects, made in ${secondsSince(started)} s`);
  return { sandbox, directory, label: labeller(directory) };
}

type Hub = Awaited<ReturnType<typeof builtHub>>;

export async function controllerRows(node: string, hub: Hub, whileResting: () => Promise<void>): Promise<void> {
  const started = Date.now();
  const controller = new Controller(node, hub);
  try {
    await controller.until("every cluster to be ready", async () => (await controller.ready()) === clusters, 1000);
    await controller.quiet();
    console.log(`        the controller: ${clusters} clusters ready ${secondsSince(started)} s after its start`);

    const [restStarted, before] = [Date.now(), await writesTo(hub.sandbox)];
    await Promise.all([whileResting(), sleep(leastRest * 1000)]);
    const writes = (await writesTo(hub.sandbox)) - before;
    report(
      "the controller at rest",
      `${writes} writes in ${secondsSince(restStarted)} s, Leases apart`,
      "none",
      writes === 0,
    );

    const atRest = controller.megabytes("VmRSS");
    await pushes(controller, hub);
    const most = controller.megabytes("VmHWM");
    report("its memory", `${most} MB at the most, and ${atRest} MB at rest`, "under 300 MB", most < 300);
    await leaseWhileReading(controller, hub);
  } finally {
    await controller.stop();
  }
}

async function pushes(controller: Controller, { directory, label }: Hub): Promise<void> {
  const [delays, fetches]: number[][] = [[], []];
  for (let push = 0; push < 5; push += 1) {
    label(`at-${Date.now()}`);
    commitAll(directory);
    fetches.push(await secondsOf("git", "-C", join(scratch, "peer"), "fetch", "--quiet", "origin", "main:main"));
    const sent = await controller.notify();
    const firstWrite = () => controller.since(sent).find(({ action }) => action);
    await controller.until("a write", firstWrite);
    delays.push((Date.parse(firstWrite().time) - sent) / 1000);
    await controller.quiet();
  }
  const figure = `${delays.map((delay) => delay.toFixed(2)).join(", ")} s, of which a git fetch takes up to ${Math.max(...fetches).toFixed(2)} s`;
  report("from a push's webhook to its first write", figure, "1 s", Math.max(...delays) <= 1);
}

/** The worst commit: it changes the layer that every cluster reads, so nothing that was read before still holds. */
async function leaseWhileReading(controller: Controller, { sandbox, directory }: Hub): Promise<void> {
  writeFileSync(join(directory, "values.yaml"), `# ${Date.now()}\npolicyNamespace: pstack\n`);
  const commit = commitAll(directory);
  controller.throttle();
  const sent = await controller.notify();
  const renewals = new Set<number>();
  let duration = 0;
  const readAt = () => Date.parse(controller.since(sent).find((line) => line.commit === commit)?.time);
  // It goes on into the first look at the new chains.
  await controller.until(
    "the commit to be read",
    async () => {
      const { spec } = await sandbox.api.get(hubLease);
      renewals.add(Date.parse(spec.renewTime));
      duration = Math.max(duration, spec.leaseDurationSeconds);
      return Date.now() - readAt() > 15_000;
    },
    250,
  );
  const moments = [...renewals, Date.now()];
  const gap = Math.max(...moments.slice(1).map((moment, index) => moment - moments[index])) / 1000;
  const isLost = controller.since(sent).some(({ message }) => message === "lost the Lease");
  const figure = `${isLost ? "LOST" : "kept"} through ${Math.round((readAt() - sent) / 1000)} s of reading; at most ${gap.toFixed(1)} s between renewals of a Lease of ${duration} s`;
  report("its Lease on a tenth of a core", figure, "kept", !isLost && gap < duration);
}

/** As the API server counts them. It renews a Lease of its own too. */
async function writesTo({ controlPlane: { server, certificate, token } }: Sandbox): Promise<number> {
  const asked = get(`${server}/metrics`, { ca: certificate, headers: { authorization: `Bearer ${token}` } });
  const [response] = await once(asked, "response");
  const counts = (await text(response)).matchAll(
    /^apiserver_request_total\{(.*verb="(?:POST|PUT|PATCH|APPLY|DELETE)".*)\} (\S+)$/gm,
  );
  return [...counts].reduce((sum, [, labels, count]) => sum + (labels.includes('"leases"') ? 0 : Number(count)), 0);
}

class Controller {
  private readonly child: ChildProcess;
  private readonly lines = [];
  private throttling?: NodeJS.Timeout;

  constructor(node: string, { sandbox, directory }: Hub) {
    const args = [command, "controller", "--repo", directory, "--kubeconfig", sandbox.kubeconfig, "--port=0"];
    const env = { ...process.env, SLIPWAY_WEBHOOK_SECRET: "bench" };
    // In a process group of its own, so that the git that it runs is throttled with it.
    this.child = spawn(node, args, { env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
    process.on("exit", () => this.child.kill("SIGKILL"));
    process.once("SIGINT", () => process.exit(130));
    createInterface(this.child.stdout).on("line", (json) => {
      const line = JSON.parse(json);
      this.lines.push(line);
      if (line.level === "error") console.error(line.message);
    });
  }

  /** What it has logged. */
  since(time: number) {
    return this.lines.filter((line) => Date.parse(line.time) >= time);
  }

  async until(what: string, isSo: () => unknown, interval = 20): Promise<void> {
    const started = Date.now();
    while (!(await isSo())) {
      if (this.child.exitCode !== null || secondsSince(started) > 900) throw new Error(`gave up waiting for ${what}`);
      await sleep(interval);
    }
  }

  quiet(): Promise<void> {
    return this.until("it to rest", () => this.since(Date.now() - 2000).length === 0, 250);
  }

  async ready(): Promise<number> {
    const metrics = this.address && (await (await fetch(`${this.address}/metrics`)).text());
    return Number(/slipway_clusters\{phase="ready"\} (\d+)/.exec(metrics ?? "")?.[1]);
  }

  /** Gives the time at which the webhook was sent. */
  async notify(): Promise<number> {
    const sent = Date.now();
    const headers = { "x-hub-signature-256": `sha256=${createHmac("sha256", "bench").update("{}").digest("hex")}` };
    await fetch(`${this.address}/webhook`, { method: "POST", headers, body: "{}" });
    return sent;
  }

  megabytes(key: string): number {
    const status = readFileSync(`/proc/${this.child.pid}/status`, "utf8");
    return Math.round((Number(new RegExp(`${key}:\\s+(\\d+)`).exec(status)?.[1]) * 1024) / 1e6);
  }

  /** From now on, stops it whenever it has had over a tenth of a core, as a CPU limit does. */
  throttle(): void {
    const used = (): number => {
      const fields = readFileSync(`/proc/${this.child.pid}/stat`, "utf8").split(") ")[1].split(" ");
      // Its own and its children's ticks, of 10 ms each.
      return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * 10, 0);
    };
    let [credit, spent, time] = [0, used(), performance.now()];
    this.throttling = setInterval(() => {
      const [nowSpent, now] = [used(), performance.now()];
      credit = Math.min(10, credit + (now - time) / 10 - (nowSpent - spent));
      [spent, time] = [nowSpent, now];
      process.kill(-Number(this.child.pid), credit < 0 ? "SIGSTOP" : "SIGCONT");
    }, 5);
  }

  async stop(): Promise<void> {
    clearInterval(this.throttling);
    if (this.child.exitCode !== null) return;
    process.kill(-Number(this.child.pid), "SIGCONT");
    this.child.kill();
    await once(this.child, "exit");
  }

  private get address(): string | undefined {
    const port = this.lines.find((line) => line.port)?.port;
    return port && `http://127.0.0.1:${port}`;
  }
}
