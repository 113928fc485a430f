// `slipway hosts discover` against 250 BMCs on loopback, a tenth of them dead or slow. Run it from the project's
// root, after a build. With a folder of recorded Redfish trees as its argument, it replays those.
import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { type BmcOptions, login, makeCertificate, type RedfishTree, smallServer, startBmc } from "../test/hosts/bmc.ts";

const total = 250;
const targetSeconds = 30;
const usual: BmcOptions = { delay: 50 };
/** Five BMCs have each of these. */
const troubles: Record<string, BmcOptions> = {
  refuses: {},
  hangs: { intercept: () => true },
  "hangs after the login": { ...usual, intercept: ({ url }) => url?.includes("/Systems") },
  "drops the connection": { intercept: ({ socket }) => socket.destroy() },
  slow: { delay: 700 },
};

const [folder] = process.argv.slice(2);
const recordings = (folder ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [])
  .map((name) => readFileSync(join(folder ?? "", name), "utf8"))
  .filter((recording) => /Systems\/[^"]+\/EthernetInterfaces\/[^"]+": /.test(recording));

/** Each copy gets MACs and a serial number of its own. */
function treeOf(number: number): RedfishTree {
  const recording = recordings[number % recordings.length];
  if (!recording) return smallServer(number);
  const own = recording
    .replace(/"(?:[\da-f]{2}:){2}((?:[\da-f]{2}:){3}[\da-f]{2})"/gi, `"02:${number.toString(16).padStart(2, "0")}:$1"`)
    .replace(/"(SerialNumber|SKU)":"/g, `$&${number}-`);
  return JSON.parse(own);
}

const scratch = mkdtempSync(join(tmpdir(), "slipway-bench-"));
const certificate = makeCertificate(scratch);
const kinds = Object.keys(troubles);
const bmcs = await Promise.all(
  Array.from({ length: total }, async (_, number) => {
    const trouble = number % 10 === 0 ? kinds[(number / 10) % kinds.length] : undefined;
    return { trouble, ...(await startBmc(treeOf(number), certificate, troubles[trouble ?? ""] ?? usual)) };
  }),
);
for (const bmc of bmcs) if (bmc.trouble === "refuses") bmc.stop();

const started = performance.now();
const flags = ["-C", scratch, "--inventory", "bench", "--ca", certificate.file, "--format", "json"];
const child = spawn(
  process.execPath,
  ["dist/slipway.js", "hosts", "discover", ...bmcs.map(({ address }) => address), ...flags],
  {
    env: { ...process.env, ...login },
    stdio: ["ignore", "pipe", "inherit"],
  },
);
const hosts: { result: string; message?: string }[] = JSON.parse(await text(child.stdout)).hosts;
const seconds = (performance.now() - started) / 1000;
for (const bmc of bmcs) bmc.stop();
rmSync(scratch, { recursive: true });

const tally = new Map<string, number>();
let right = 0;
for (const [index, { trouble = "healthy" }] of bmcs.entries()) {
  const { result, message } = hosts[index] ?? {};
  const line = `${trouble}: ${message ?? result}`;
  tally.set(line, (tally.get(line) ?? 0) + 1);
  if (["healthy", "slow"].includes(trouble) ? result === "added" : result === "failed" && message) right++;
}
for (const [line, amount] of tally) console.log(`${String(amount).padStart(4)} ${line}`);
const requests = bmcs.reduce((sum, bmc) => sum + bmc.requests.length, 0);
console.log(
  `${total} BMCs, ${requests} requests: ${seconds.toFixed(1)} s (target: under ${targetSeconds} s), ${right} as expected`,
);
process.exitCode = seconds < targetSeconds && right === total ? 0 : 1;
