// The page with 3,500 clusters, in Chromium: how soon the first view can be used, and how long a keystroke in the
// search takes. Run it from the project's root, after a build. The hub is in memory, with a tenth of the fleet built.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeFleet } from "../test/support/generate-fleet.ts";
import { launchBrowser } from "../test/web/browser.ts";
import { builtHub, serveFolder, untilLive } from "../test/web/served.ts";

const clusters = Number(process.argv[2] ?? 3500);
const targets = { firstView: 1000, keystroke: 100 };
const loads = 5;

/** These run in the page. A frame has been drawn once a task queued from its callback runs. */
const drawn = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))";
const firstView = `window.firstView = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector("#clusters tbody tr")) return;
  observer.disconnect();
  ${drawn}.then(() => resolve(performance.now()));
}).observe(document, { childList: true, subtree: true }))`;
const typing = (text: string) => `(async () => {
  const input = document.querySelector("input[type=search]");
  const started = performance.now();
  input.value = ${JSON.stringify(text)};
  input.dispatchEvent(new Event("input", { bubbles: true }));
  await ${drawn};
  return [performance.now() - started, document.querySelector("#clusters [role=status]").textContent];
})()`;

const scratch = mkdtempSync(join(tmpdir(), "slipway-bench-"));
writeFleet(scratch, { clusters });
const hub = await builtHub(scratch, {}, (index) => index % 10 === 0);
const served = await serveFolder(scratch, { connect: async () => hub });
await untilLive(served.url);

const browser = await launchBrowser();
const times = { firstView: [] as number[], keystroke: [] as number[] };
/** The CPU time of the page's thread, which other work on the machine does not stretch. */
const busy = { firstView: 0, keystroke: 0 };
const results = new Set<string>();
let cells = 0;
for (let load = 0; load < loads; load++) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busySoFar = async () =>
    1000 *
    ((await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);
  await page.addInitScript(firstView);
  await page.goto(served.url);
  times.firstView.push(await page.evaluate<number>("window.firstView"));
  cells = await page.evaluate<number>('document.querySelectorAll(".cells a").length');
  const loading = await busySoFar();
  busy.firstView += loading;
  for (const text of ["h", "ho", "hos", "hosted", "hosted 4.2", "hosted 4.21", "", "ready", "1", "12", ""]) {
    const [milliseconds, result] = await page.evaluate<[number, string]>(typing(text));
    times.keystroke.push(milliseconds);
    results.add(result);
  }
  busy.keystroke += (await busySoFar()) - loading;
  await page.close();
}
await browser.close();
await served.stop();
rmSync(scratch, { recursive: true });

console.log(`${cells} cells for ${clusters} clusters; the searches gave ${results.size} different results`);
let met = cells === clusters && results.size > 3;
for (const name of ["firstView", "keystroke"] as const) {
  const sorted = times[name].map(Math.round).sort((a, b) => a - b);
  const median = sorted[sorted.length >> 1] ?? Number.NaN;
  console.log(`${name}: median ${median} ms, worst ${sorted.at(-1)} ms (target: under ${targets[name]} ms)`);
  console.log(`  the page's own CPU time: mean ${Math.round(busy[name] / sorted.length)} ms`);
  met &&= median < targets[name];
}
process.exitCode = met ? 0 : 1;
