// The hub rows of docs/performance.md, on a real API server: `npm run bench -- hub`, or `-- hub apply`, `-- hub controller`.
import { execFileSync, spawn } from "node:child_process";
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { mapConcurrently } from "../src/base/collections.ts";
import { assemble } from "../src/chain/stamp.ts";
import { readFleet } from "../src/formats/read-fleet.ts";
import { knownKinds } from "../src/kube/kinds.ts";
import { refOf } from "../src/kube/object.ts";
import { emitDocuments } from "../src/repo/emit.ts";
import { startSandbox } from "../src/sandbox/sandbox.ts";
import { supplyHub } from "../src/sandbox/supplies.ts";
import { writeFleet } from "../test/support/generate-fleet.ts";
import { startProxy } from "../test/support/proxy.ts";
import { buildInMemory, copyTo } from "./built-hub.ts";

const command = resolve("dist/slipway.js");
const crds = [process.env.SLIPWAY_BENCH_CRDS ?? "../shared/crds"].find(existsSync);
const scratch = mkdtempSync(join(tmpdir(), "slipway-bench-"));
const applied = Number(process.env.SLIPWAY_BENCH_APPLY ?? 500);
const held = Number(process.env.SLIPWAY_BENCH_HELD ?? 3500);
const idleMinutes = Number(process.env.SLIPWAY_BENCH_IDLE_MINUTES ?? 10);
const verdict = (met: boolean) => (met ? "met" : "NOT MET");

function fleetOf(clusters: number) {
  const directory = join(scratch, `fleet-${clusters}`);
  mkdirSync(directory, { recursive: true });
  writeFleet(directory, { clusters, seed: 1 });
  return directory;
}

async function hubFor(directory: string, operators: boolean) {
  const kinds = knownKinds().filter(({ operator, apiVersion }) => operator && !apiVersion.startsWith("argoproj"));
  const hub = await startSandbox({ crds, kinds, operators });
  await supplyHub(hub.api, readFleet({ directory }));
  const { server, certificate, token } = hub.controlPlane;
  return { ...hub, server, certificate, token };
}

async function timed(program: string, args: string[]) {
  const started = performance.now();
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"] });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) child[stream].on("data", (text) => (output[stream] += text));
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`${program} exited ${code}: ${output.stderr.slice(-600)}`);
  return { ...output, seconds: (performance.now() - started) / 1000 };
}

const apply = (directory: string, kubeconfig: string) =>
  timed(process.execPath, [command, "-C", directory, "--kubeconfig", kubeconfig, "apply", "--format=json"]);

/** No operator runs, so that both tools have the server to themselves. */
async function firstApply() {
  const directory = fleetOf(applied);
  const ours = await hubFor(directory, false);
  const { seconds, stdout } = await apply(directory, ours.kubeconfig);
  const { writes } = JSON.parse(stdout);

  const requests = [];
  const proxy = await startProxy(ours);
  for (const folder of [fleetOf(Math.ceil(applied / 10)), directory]) {
    proxy.reset();
    await apply(folder, proxy.kubeconfig);
    requests.push({ all: proxy.requests.length, writes: proxy.writes().length });
  }
  await proxy.stop();
  const objects = await createdBy(ours.api);
  await ours.stop();

  const theirs = await hubFor(directory, false);
  const file = join(scratch, "objects.yaml");
  writeFileSync(file, emitDocuments(objects));
  const kubectl = await timed("kubectl", [
    "--kubeconfig",
    theirs.kubeconfig,
    "--cache-dir",
    scratch,
    "apply",
    "--server-side",
    "-f",
    file,
  ]);
  await theirs.stop();

  const rate = writes / seconds;
  const peer = objects.length / kubectl.seconds;
  console.log(
    `first apply of ${applied} clusters: ${writes} objects in ${seconds.toFixed(1)} s, ${rate.toFixed(0)} a second`,
  );
  console.log(
    `kubectl apply --server-side: ${objects.length} objects in ${kubectl.seconds.toFixed(1)} s, ${peer.toFixed(0)} a second`,
  );
  console.log(`  ${(rate / peer).toFixed(2)} x, against at least 2 x: ${verdict(rate >= 2 * peer)}`);
  const [few, many] = requests;
  console.log(
    `apply with nothing to do: ${few.all} requests for ${Math.ceil(applied / 10)} clusters, ${many.all} for ${applied}, ${few.writes + many.writes} writes`,
  );
  console.log(
    `  no writes, and no growth with clusters: ${verdict(few.writes + many.writes === 0 && many.all < 2 * few.all)}`,
  );
}

/** The objects with our mark, as they were sent, and the namespaces first. */
async function createdBy(api) {
  const readable = knownKinds().filter(
    ({ kind, apiVersion }) => !kind.endsWith("Review") && !apiVersion.startsWith("argoproj"),
  );
  const lists = await mapConcurrently(readable, 4, async (kind) => {
    const found = [];
    for await (const { items } of api.list(
      kind,
      kind.kind === "Namespace" ? {} : { labelSelector: "slipway.dev/owner" },
    ))
      found.push(...items);
    return found;
  });
  const inUse = new Set(lists.flat().map(({ metadata }) => metadata.namespace));
  const isOurs = ({ kind, metadata }) => kind !== "Namespace" || inUse.has(metadata.name);
  return lists
    .flat()
    .filter(isOurs)
    .map((object) => {
      const {
        apiVersion: _apiVersion,
        kind: _kind,
        status: _status,
        metadata: { labels, annotations },
        ...body
      } = object;
      return assemble(refOf(object), body, { labels, annotations });
    });
}

async function controller() {
  const directory = fleetOf(held);
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=bench", "-c", "user.email=bench@example.com", ...args], { cwd: directory });
  const commit = () => [git("add", "--all"), git("commit", "--quiet", "--message=change")];
  git("init", "--quiet", "--initial-branch=main");
  commit();
  const hub = await hubFor(directory, false);
  try {
    const objects = await copyTo(hub.api, await buildInMemory(readFleet({ directory })));
    console.log(`a hub with ${held} built clusters: ${objects} objects`);
    await measureController(directory, hub.kubeconfig, commit);
  } finally {
    await hub.stop();
  }
}

async function measureController(directory: string, kubeconfig: string, commit: () => void) {
  const env = { ...process.env, SLIPWAY_WEBHOOK_SECRET: "bench" };
  const child = spawn(
    process.execPath,
    [command, "controller", "--repo", directory, "--kubeconfig", kubeconfig, "--port=0", "--lease-duration=60s"],
    { env, stdio: ["ignore", "pipe", "inherit"] },
  );
  const seen = { port: 0, writes: 0, lastWrite: Date.now() };
  createInterface(child.stdout).on("line", (line) => {
    const { port, action, time, level, message } = JSON.parse(line);
    seen.port ||= port ?? 0;
    if (action) Object.assign(seen, { writes: seen.writes + 1, lastWrite: Date.parse(time) });
    if (level === "error") console.error(message);
  });
  const megabytes = (key: string) =>
    Math.round(
      Number(new RegExp(`${key}:\\s+(\\d+)`).exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1]) / 1024,
    );
  const phases = async () =>
    [
      ...(await (await fetch(`http://127.0.0.1:${seen.port}/metrics`)).text()).matchAll(
        /slipway_clusters\{phase="(\w+)"\} ([1-9]\d*)/g,
      ),
    ]
      .map(([, phase, amount]) => `${amount} ${phase}`)
      .join(", ");

  const started = Date.now();
  while (!seen.port || (await phases()) !== `${held} ready`) {
    if (Date.now() - started > 600_000) {
      const state = seen.port ? await phases() : "no port";
      child.kill();
      throw new Error(`after ten minutes the controller has ${state}`);
    }
    await sleep(2000);
  }
  console.log(`controller: ${await phases()} after ${((Date.now() - started) / 1000).toFixed(0)} s`);

  const before = seen.writes;
  await sleep(idleMinutes * 60_000);
  const idleWrites = seen.writes - before;
  const resident = megabytes("VmRSS");
  console.log(`  ${idleWrites} writes in ${idleMinutes} idle minutes, its Lease apart: ${verdict(idleWrites === 0)}`);
  console.log(
    `  ${resident} MB resident then (${megabytes("VmHWM")} MB at the most), against 300 MB: ${verdict(resident < 300)}`,
  );

  const delays = [];
  const cluster = readFleet({ directory }).clusters.findLast(
    ({ install, values }) => install?.engine === "hive" && !values.value.labels,
  );
  const text = cluster.file.text;
  for (let push = 0; push < 5; push += 1) {
    writeFileSync(join(directory, cluster.file.path), `${text}\nlabels: {push: "n${push}"}\n`);
    commit();
    const writes = seen.writes;
    const sent = Date.now();
    const headers = { "x-hub-signature-256": `sha256=${createHmac("sha256", "bench").update("{}").digest("hex")}` };
    await fetch(`http://127.0.0.1:${seen.port}/webhook`, { method: "POST", headers, body: "{}" });
    while (seen.writes === writes && Date.now() - sent < 60_000) await sleep(5);
    delays.push(seen.writes === writes ? Infinity : seen.lastWrite - sent);
    await sleep(5000);
  }
  console.log(
    `  webhook to first write: ${delays.join(", ")} ms, against 1000 ms: ${verdict(Math.max(...delays) < 1000)}`,
  );
  console.log(`  ${megabytes("VmRSS")} MB resident after those pushes`);
  child.kill();
  await once(child, "exit");
}

const parts = { apply: firstApply, controller };
const chosen = Object.entries(parts).filter(([name]) => process.argv.includes(name));
try {
  console.log(crds ? "With upstream's CRDs." : "With schemaless CRDs: set SLIPWAY_BENCH_CRDS for real ones.");
  for (const [, part] of chosen.length > 0 ? chosen : Object.entries(parts)) await part();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
