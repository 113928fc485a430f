// A first apply beside kubectl, on a real API server: `npm run bench -- apply`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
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

const command = resolve("dist/slipway.js");
const crds = [process.env.SLIPWAY_BENCH_CRDS ?? "../shared/crds"].find(existsSync);
const scratch = mkdtempSync(join(tmpdir(), "slipway-bench-"));
const applied = Number(process.env.SLIPWAY_BENCH_APPLY ?? 500);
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

try {
  console.log(crds ? "With upstream's CRDs." : "With schemaless CRDs: set SLIPWAY_BENCH_CRDS for real ones.");
  await firstApply();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
