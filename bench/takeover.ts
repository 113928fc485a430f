// The takeover row of docs/performance.md: `npm run bench -- takeover`, with SLIPWAY_BENCH_HELD clusters.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { importedKinds } from "../src/authoring/import/objects/found.ts";
import { digest } from "../src/base/digest.ts";
import { canonicalJson } from "../src/base/json.ts";
import { knownKind, knownKinds, Secret } from "../src/kube/kinds.ts";
import { groupOf, refKey, refOf } from "../src/kube/object.ts";
import { startSandbox } from "../src/sandbox/sandbox.ts";
import { randomFrom } from "../test/histories/random.ts";
import { MemoryHub } from "../test/support/memory-hub.ts";
import { shapes } from "../test/takeover/shapes.ts";
import { copyTo } from "./built-hub.ts";

const clusters = Number(process.env.SLIPWAY_BENCH_HELD ?? 3500);
const crds = [process.env.SLIPWAY_BENCH_CRDS ?? "../shared/crds"].find(existsSync);
const scratch = mkdtempSync(join(tmpdir(), "slipway-bench-"));
const verdict = (met: boolean) => (met ? "met" : "NOT MET");

/** Of twenty clusters: mostly single nodes from ZTP, as on the hubs that have thousands. */
const mix = Object.entries({
  ztp: 10,
  hcp: 3,
  imported: 2,
  consoleCloud: 2,
  legacyZtp: 1,
  lateBound: 1,
  consoleHosted: 1,
}).flatMap(([name, share]) => Array(share).fill(shapes[name]));

/** A hundred at a time, since the stand-ins look at the whole of a hub in memory. */
async function fill(api) {
  const random = randomFrom(1);
  let objects = 0;
  for (let first = 1; first <= clusters; first += 100) {
    const hub = new MemoryHub();
    for (let index = first; index < first + 100 && index <= clusters; index++) {
      for (const object of mix[index % mix.length](index, random))
        if (!hub.store.get(refOf(object))) hub.store.create(JSON.parse(JSON.stringify(object)));
    }
    objects += await copyTo(api, hub.settle().advance(3_600_000).settle());
  }
  return objects;
}

async function measured(program: string, args: string[]) {
  const output = join(scratch, "output");
  const started = performance.now();
  const child = spawn(program, args, { stdio: ["ignore", openSync(output, "w"), "pipe"] });
  const seen = { stderr: "", megabytes: 0, cpu: 0 };
  child.stderr.on("data", (text) => (seen.stderr += text));
  const timer = setInterval(() => {
    try {
      seen.megabytes = Math.round(
        Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1] ?? 1024 * seen.megabytes) /
          1024,
      );
      const [user, system] = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ").slice(13, 15).map(Number);
      seen.cpu = (user + system) / 100;
    } catch {
      // It has just ended.
    }
  }, 50);
  const [code] = await once(child, "close");
  clearInterval(timer);
  const seconds = (performance.now() - started) / 1000;
  if (code !== 0)
    throw new Error(
      `${args.join(" ")} exited ${code}: ${seen.stderr.slice(-1500)}${readFileSync(output, "utf8").slice(-1500)}`,
    );
  const said = `${seconds.toFixed(1)} s (${seen.cpu.toFixed(1)} s of CPU), ${seen.megabytes} MB, at a load of ${loadavg()[0].toFixed(1)}`;
  return { ...seen, seconds, said, json: () => JSON.parse(readFileSync(output, "utf8")) };
}

/** Each spec, and what each Secret holds. */
async function contentOf(api) {
  const content = new Map<string, string>();
  for (const kind of [...importedKinds, Secret]) {
    for await (const { items } of api.list(kind)) {
      for (const object of items)
        content.set(refKey(refOf(object)), digest(canonicalJson(object.spec ?? object.data ?? {}), 16));
    }
  }
  return content;
}

const kinds = knownKinds().filter(({ operator, apiVersion }) => operator && !apiVersion.startsWith("argoproj"));
const hub = await startSandbox({ crds, kinds, operators: false });
try {
  console.log(crds ? "With upstream's CRDs." : "With schemaless CRDs: set SLIPWAY_BENCH_CRDS for real ones.");
  console.log(`a hub with ${clusters} clusters that other tools built: ${await fill(hub.api)} objects`);
  const directory = join(scratch, "repository");
  const slipway = (...args: string[]) =>
    measured(process.execPath, [
      resolve("dist/slipway.js"),
      "-C",
      directory,
      "--kubeconfig",
      hub.kubeconfig,
      ...args,
      "--format=json",
    ]);
  const resources = importedKinds.map((kind) => `${knownKind(kind).plural}.${groupOf(kind)}`).join();
  const kubectl = await measured("kubectl", [
    "--kubeconfig",
    hub.kubeconfig,
    "--cache-dir",
    scratch,
    "get",
    resources,
    "--all-namespaces",
    "-o",
    "json",
  ]);
  console.log(`kubectl get -o json: ${kubectl.said}`);

  const ours = await slipway("import", "--from-hub");
  const { clusters: written, leftBehind, diagnostics } = ours.json();
  console.log(
    `import --from-hub: ${ours.said}; ${written.length} clusters, ${leftBehind.length} left behind, ${ours.stderr.trim().split("\n").length} lines of progress`,
  );
  for (const { message } of diagnostics.filter(({ rule }) => rule !== "still-tracked").slice(0, 5))
    console.log(`  ${message}`);
  console.log(
    `  ${(ours.seconds / kubectl.seconds).toFixed(2)} x, against at most 3 x: ${verdict(ours.seconds <= 3 * kubectl.seconds)}`,
  );
  console.log(`  under 500 MB: ${verdict(ours.megabytes < 500)}`);

  const before = await contentOf(hub.api);
  const adoption = await slipway("apply", "--adopt-all");
  console.log(`apply --adopt-all: ${adoption.said}; ${adoption.json().writes} writes`);
  const after = await contentOf(hub.api);
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter((key) => before.get(key) !== after.get(key));
  console.log(
    `  ${changed.length} specs and Secrets changed: ${verdict(changed.length === 0)} ${changed.slice(0, 5).join(" ")}`,
  );
  console.log(`plan --exit-code is empty: ${(await slipway("plan", "--exit-code")).said}`);
} finally {
  await hub.stop();
  rmSync(scratch, { recursive: true, force: true });
}
