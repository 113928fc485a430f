// Where a user waits, on a full hub's fleet: `npm run bench`, or `-- fleet offline` or `-- fleet controller` for a part.
// docs/performance.md gives the method and the variables.
import { execFileSync } from "node:child_process";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { builtHub, controllerRows } from "./controller-rows.ts";
import { clusters, crdSource } from "./measure.ts";
import { offlineRows } from "./offline-rows.ts";

const parts = ["offline", "controller"];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : parts;
const unknown = chosen.find((part) => !parts.includes(part));
if (unknown) throw new Error(`There is no part ${unknown}. There are: ${parts.join(", ")}.`);

const otherNode = process.env.SLIPWAY_TEST_NODE_24 && join(process.env.SLIPWAY_TEST_NODE_24, "node");
// The build leaves compiled code only for the Node that ran it.
if (otherNode) execFileSync(otherNode, ["-e", 'import("./scripts/quick-start.js").then((m) => m.compileScript())']);

const started = performance.now();
console.log(`${clusters} clusters, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}`);
console.log(crdSource ? "With upstream's CRDs" : "WITHOUT real CRDs: set SLIPWAY_BENCH_CRDS");
const hub = chosen.includes("controller") ? await builtHub() : undefined;
try {
  for (const node of [process.execPath, ...(otherNode ? [otherNode] : [])]) {
    console.log(`\nNode ${execFileSync(node, ["--version"]).toString().trim()}`);
    const offline = async () => (chosen.includes("offline") ? offlineRows(node) : undefined);
    // The controller is at rest while the offline commands run, so no time goes on waiting alone.
    await (hub ? controllerRows(node, hub, offline) : offline());
  }
} finally {
  await hub?.sandbox.stop();
}
console.log(`\nThe run took ${Math.round((performance.now() - started) / 1000)} s.`);
