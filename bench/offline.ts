// What needs no hub, each figure beside its peer or floor: `npm run bench -- offline [PART...]`.
// SLIPWAY_BENCH_CHART names hypershift-helm's chart, and SLIPWAY_BENCH_CRDS a folder of a hub's CRDs.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { CrdFolder, compactCrd } from "../src/kube/crds.ts";
import { writeFleet } from "../test/support/generate-fleet.ts";
import { asYaml, formats, host, site } from "../test/support/sites.ts";

/** About the most clusters that one hub manages. */
const fullHub = 3500;
const scratch = mkdtempSync(join(tmpdir(), "slipway-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

function write(path: string, text: string): string {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), text);
  return join(scratch, path);
}

const node = (...args: string[]): string[] => [process.execPath, ...args];
const slipway = (...args: string[]): string[] => node(resolve("dist/slipway.js"), ...args);
const median = (figures: number[]): number => figures.toSorted((a, b) => a - b)[figures.length >> 1];
const ms = (figure: number): string => `${Math.round(figure).toLocaleString("en")} ms`;

function report(work: string, figure: string, target: string, isMet: boolean): void {
  console.log(`${isMet ? "met   " : "MISSED"}  ${work}: ${figure} (target: ${target})`);
  if (!isMet) process.exitCode = 1;
}

/** For a figure that has no target. */
function note(work: string, figure: string): void {
  console.log(`        ${work}: ${figure}`);
}

/** Wall time of a fresh process, whose output is thrown away. */
function once([program, ...args]: string[]): number {
  const start = performance.now();
  const { status, stderr, error } = spawnSync(program, args, { stdio: ["ignore", "ignore", "pipe"] });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${error?.message ?? stderr.toString()}`);
  return performance.now() - start;
}

/** Medians. The commands take turns, so that a busy moment slows them all. */
function timed(runs: number, ...commands: string[][]): number[] {
  const rounds = Array.from({ length: runs }, () => commands.map(once));
  return commands.map((_, index) => median(rounds.map((round) => round[index])));
}

function fleetOf(clusters: number): string {
  const directory = join(scratch, `fleet-${clusters}`);
  if (!existsSync(directory)) writeFleet(directory, { clusters });
  return directory;
}

/** In the form that `slipway hub crds` writes. */
function savedCrds(): string | undefined {
  const source = process.env.SLIPWAY_BENCH_CRDS ?? "../shared/crds";
  if (!existsSync(source)) return undefined;
  for (const crd of new CrdFolder(source).all())
    write(`crds/${crd.metadata.name}.json`, JSON.stringify(compactCrd(crd), null, "\t"));
  return join(scratch, "crds");
}

const crds = savedCrds();
const withCrds = crds ? ["--crds", crds] : [];
const checking = crds ? "check with CRDs" : "check WITHOUT CRDs (set SLIPWAY_BENCH_CRDS)";

function start(): void {
  const [[path, text]] = Object.entries(asYaml(formats["hosted fleet file"](site(0))));
  write("one/fleet/hubs/hub-a.yaml", "revision: main\n");
  write(`one/${path}`, text);
  const check = slipway("-C", join(scratch, "one"), "check");
  const [bare, ...times] = timed(15, node("-e", "0"), slipway("--version"), check, [...check, ...withCrds]);
  const rows = [
    ["--version", 40],
    ["check of one cluster", 150],
    [`${checking} of one cluster`, 150],
  ] as const;
  for (const [index, [work, most]] of rows.entries()) {
    const above = times[index] - bare;
    report(work, `${ms(above)} above the ${ms(bare)} of node -e 0`, `at most ${most} ms`, above <= most);
  }
}

function helm(): void {
  const chart = process.env.SLIPWAY_BENCH_CHART;
  const total = 1000;
  const sampled = 20;
  if (!chart) return console.log("skipped render against helm template: set SLIPWAY_BENCH_CHART");
  const files = Array.from({ length: total }, (_, index) => {
    const one = { ...site(index), hosts: [0, 1].map((each) => host(index, each, "worker")) };
    const [[path, text]] = Object.entries(asYaml(formats["install-config"](one)));
    return write(`configs/${path}`, text);
  });
  // In turns, as the machine's speed drifts.
  const rounds = Array.from({ length: 5 }, (_, round) => ({
    ours: once(slipway("-C", join(scratch, "configs"), "render")),
    theirs: files
      .slice(round * sampled, (round + 1) * sampled)
      .map((file) => once(["helm", "template", chart, "-f", file])),
  }));
  const ours = median(rounds.map(({ ours }) => ours));
  const theirs = total * median(rounds.flatMap(({ theirs }) => theirs));
  const figure = `${ms(ours)}, ${(theirs / ours).toFixed(0)} × faster than the ${ms(theirs)} of helm template (scaled from ${rounds.length * sampled} runs)`;
  report("render of 1,000 install-configs", figure, "at least 50 ×", theirs / ours >= 50);
}

const floor = `
  const { readdirSync, readFileSync } = require("node:fs");
  const { load } = require("js-yaml");
  for (const name of readdirSync(process.argv[1], { recursive: true }))
    if (name.endsWith(".yaml")) load(readFileSync(process.argv[1] + "/" + name, "utf8"));`;

function scale(): void {
  const peakFile = join(scratch, "peak");
  const notePeak = write(
    "note-peak.cjs",
    `process.on("exit", () => require("node:fs").writeFileSync(${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS)));`,
  );
  const works = [
    ["render", ["render"]],
    [checking, ["check", ...withCrds]],
  ] as const;
  const directory = fleetOf(fullHub);
  for (const [work, args] of works) {
    const run = slipway("-C", directory, ...args).toSpliced(1, 0, "--require", notePeak);
    const [parsing, time] = timed(5, node("-e", floor, directory), run);
    const megabytes = Math.round((Number(readFileSync(peakFile, "utf8")) * 1024) / 1e6);
    const ratio = `${(time / parsing).toFixed(1)} × the ${ms(parsing)} of reading and parsing`;
    note(`${work} of ${fullHub}`, `${ms(time)}, ${ratio}; ${megabytes} MB resident at most`);
  }
}

/** Labels each of the first clusters in turn, and times the command. */
function afterEdits(directory: string, command: string[]): number[] {
  return Array.from({ length: 5 }, (_, index) => {
    const file = join(directory, `fleet/site-${index}.yaml`);
    const text = readFileSync(file, "utf8");
    const isInstance = text.includes("kind: ClusterInstance");
    writeFileSync(
      file,
      text + (isInstance ? "  extraLabels: {ManagedCluster: {edited: now}}\n" : "labels: {edited: now}\n"),
    );
    const time = once(command);
    writeFileSync(file, text);
    return time;
  });
}

function since(): void {
  const directory = fleetOf(fullHub);
  const identity = [
    "-c",
    "user.name=bench",
    "-c",
    "user.email=bench@example.com",
    "-c",
    "commit.gpgsign=false",
    "-c",
    "gc.auto=0",
  ];
  // Packed, as a clone is.
  for (const step of ["init --initial-branch=main", "add --all", "commit --message=fleet", "repack -a -d", "status"])
    execFileSync("git", [...identity, ...step.split(" ")], { cwd: directory, stdio: "ignore" });
  const times = afterEdits(directory, slipway("-C", directory, "plan", "--since", "HEAD"));
  rmSync(join(directory, ".git"), { recursive: true });
  const figure = `${ms(median(times))}, and ${ms(Math.max(...times))} for the slowest of ${times.length} edits`;
  note(`plan --since for one file of ${fullHub}`, figure);
}

const parts = { start, helm, scale, since };
const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !Object.hasOwn(parts, name));
if (unknown) throw new Error(`There is no part ${unknown}. There are: ${Object.keys(parts).join(", ")}.`);
console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}; medians of wall time`,
);
for (const [name, part] of Object.entries(parts)) if (chosen.length === 0 || chosen.includes(name)) part();
