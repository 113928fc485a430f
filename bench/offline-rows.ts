// The commands that need no hub, each beside its peer or floor.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { loadAll } from "js-yaml";
import { once } from "../src/base/remember.ts";
import { CrdFolder, compactCrd } from "../src/kube/crds.ts";
import { asYaml, formats, host, site } from "../test/support/sites.ts";
import {
  type Cost,
  clusters,
  command,
  costOf,
  crdSource,
  labeller,
  median,
  report,
  repositoryOf,
  scratch,
  secondsOf,
  write,
} from "./measure.ts";

const time = (seconds: number): string => `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;
const times = (one: number, other: number): string => `${(one / other).toFixed(1)} ×`;

export async function offlineRows(node: string): Promise<void> {
  await againstHelm(node);
  await onFleets(node);
}

const installConfigs = once(() =>
  Array.from({ length: 1000 }, (_, index) => {
    const one = { ...site(index), hosts: [0, 1].map((each) => host(index, each, "worker")) };
    const [[path, text]] = Object.entries(asYaml(formats["install-config"](one)));
    return write(`configs/${path}`, text);
  }),
);

async function againstHelm(node: string): Promise<void> {
  const chart = process.env.SLIPWAY_BENCH_CHART;
  if (!chart) return console.log("skipped render against helm template: set SLIPWAY_BENCH_CHART");
  const files = installConfigs();
  const [ours, theirs]: number[][] = [[], []];
  // In turns, as the machine's speed drifts.
  for (let round = 0; round < 3; round += 1) {
    ours.push(await secondsOf(node, command, "-C", join(scratch, "configs"), "render"));
    for (const file of files.slice(round * 10, (round + 1) * 10))
      theirs.push(await secondsOf("helm", "template", chart, "-f", file));
  }
  const [own, peer] = [median(ours), files.length * median(theirs)];
  const figure = `${time(own)}, ${times(peer, own)} faster than the ${time(peer)} of helm template on each (scaled from ${theirs.length} runs)`;
  report("render of 1,000 install-configs", figure, "at least 40 ×", peer >= 40 * own);
}

const readAndParse = `
  const { readdirSync, readFileSync } = require("node:fs");
  const { load } = require("js-yaml");
  for (const folder of ["fleet", "inventory", "values"])
    for (const name of readdirSync(process.argv[1] + "/" + folder, { recursive: true }))
      if (name.endsWith(".yaml")) load(readFileSync(process.argv[1] + "/" + folder + "/" + name, "utf8"));`;

/** A full hub's fleet and a tenth of it, each with one file edited since its commit. */
const fleets = once(() =>
  [clusters, Math.ceil(clusters / 10)].map((size) => {
    const directory = repositoryOf(`offline-${size}`, size);
    labeller(directory)("now");
    return directory;
  }),
);

/** In the form that `slipway hub crds` writes. */
const withCrds = once(() => {
  if (!crdSource) return [];
  for (const crd of new CrdFolder(crdSource).all())
    write(`crds/${crd.metadata.name}.json`, JSON.stringify(compactCrd(crd), null, "\t"));
  return ["--crds", join(scratch, "crds")];
});

async function onFleets(node: string): Promise<void> {
  const [full, tenth] = fleets();
  const since = ["check --since HEAD", "plan --since HEAD"];
  const costs = new Map<string, Cost>();
  const floors: number[] = [];
  for (const work of ["check", ...since, "render", "render --as policies", "dns", "hosts list"]) {
    const args = [...work.split(" "), ...(/^(check|plan)/.test(work) ? withCrds() : [])];
    floors.push((await costOf(node, "-e", readAndParse, full)).seconds);
    const small = await costOf(node, command, "-C", tenth, ...args);
    const cost = await costOf(node, command, "-C", full, ...args);
    costs.set(work, cost);
    const figure = `${time(cost.seconds)} (${time(cost.processor)} of processor), ${cost.megabytes} MB, ${times(cost.seconds, small.seconds)} the ${time(small.seconds)} of a tenth of the fleet`;
    report(work, figure, "under 500 MB, at most 12 ×", cost.megabytes < 500 && cost.seconds <= 12 * small.seconds);
  }
  const within4 = (work: string, peer: number, ofPeer: string): void => {
    const { seconds } = costs.get(work);
    report(
      work,
      `${time(seconds)}, ${times(seconds, peer)} the ${time(peer)} of ${ofPeer}`,
      "4 ×",
      seconds <= 4 * peer,
    );
  };
  for (const work of since) within4(work, median(floors), "reading and parsing the files once");
  within4("render --as policies", costs.get("render").seconds, "render");
  policySize(node, full);
}

/** As JSON, which is how the hub stores it. A Policy that only reports a fault is left out, as it is tiny. */
function policySize(node: string, directory: string): void {
  const args = [command, "-C", directory, "render", "--as", "policies"];
  const output = execFileSync(node, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const sizes = output
    .split(/^---\n/m)
    .flatMap((document) => loadAll(document))
    .filter(({ kind, spec }) => kind === "Policy" && spec.remediationAction !== "inform")
    .map((policy) => Buffer.byteLength(JSON.stringify(policy)) / 1000);
  const figure = `${median(sizes).toFixed(1)} kB, of ${sizes.length} from ${Math.min(...sizes).toFixed(0)} to ${Math.max(...sizes).toFixed(0)} kB`;
  report("the median Policy", figure, "under 40 kB", median(sizes) < 40);
}
