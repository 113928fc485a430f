// A marker in every secret position of every format, and a search of every output. It uses only the command.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { listAll } from "../../src/kube/api.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { patiently, serveRepository, startController } from "../controller/rig.ts";
import { type Random, randomFrom } from "../histories/random.ts";
import { slipway, startSlipway } from "../support/cli.ts";
import { commit, folderWith, writeFiles } from "../support/files.ts";
import { lacksShared, sharedPath } from "../support/needs.ts";
import { startSandbox } from "../support/sandbox.ts";
import { allAtOnce, oneByOne, type Planting } from "./planted.ts";

const seed = Number(process.env.SLIPWAY_TEST_SEED ?? 20);

/** Runs commands in a repository, and requires that none of them gives a marker away. */
function watcher(cwd: string, ...plantings: Planting[]) {
  const search = (label: string, text: string) =>
    expect
      .soft(
        plantings.flatMap((planting) => planting.foundIn(text)),
        `${label}, with seed ${seed}`,
      )
      .toEqual([]);
  async function run(command: string) {
    const result = await slipway(command.split(" "), { cwd });
    search(command, result.stdout + result.stderr);
    expect.soft(result.code, `${command}: ${result.stderr}`).toBeLessThan(2);
    expect.soft(result.stderr, command).not.toContain("This is a bug");
    return result;
  }
  async function page(flags: string, isReady = (_overview) => true) {
    const { child, output, finished } = startSlipway(`serve --port 0 ${flags}`.split(" "), { cwd });
    try {
      const address = () => /http:\/\/[\d.:]+/.exec(output.stdout + output.stderr)?.[0];
      await expect.poll(address, patiently).toBeDefined();
      const get = (view: string) => fetch(`${address()}/api/${view}`);
      await expect.poll(async () => isReady(await (await get("overview")).json()), patiently).toBe(true);
      const names = plantings[0].clusters.map(({ name }) => `clusters/${name}`);
      for (const view of ["overview", "fleet", "findings", "hosts", "hub", "rollouts", ...names]) {
        const response = await get(view);
        expect.soft(response.status, view).toBe(200);
        search(`the page's ${view}`, await response.text());
      }
    } finally {
      child.kill();
      await finished;
    }
  }
  return { run, page, search };
}

const checks = ["text", "json", "sarif", "github"].map((format) => `check --format ${format}`);
const plans = ["text", "markdown", "json"].map((format) => `plan --format ${format}`);
const withCrds = lacksShared() ? [] : [`check --crds ${sharedPath("crds")}`];

describe("one secret in each cluster and element", () => {
  const [old, current] = [oneByOne(seed).elements(), oneByOne(seed + 1).elements()];
  const cwd = folderWith();
  const { run, page, search } = watcher(cwd, current, old);
  beforeAll(() => {
    commit(cwd, old.files);
    writeFiles(cwd, current.files);
  });

  test("the search finds every marker in the files", () => {
    expect(current.foundIn(Object.values(current.files).join("\n"))).toHaveLength(current.markers.size);
  });

  test("check reports each, at the file that holds it, and shows none", async () => {
    const outputs = [];
    for (const command of [...checks, "check --since HEAD"]) outputs.push(await run(command));
    const { diagnostics } = JSON.parse(outputs[1].stdout);
    const reported = diagnostics.filter(({ rule }) => rule === "inline-secret").map(({ file }) => file);
    const missed = Object.entries(current.files).filter(([path]) => !reported.includes(path));
    expect(current.foundIn(missed.map(([, text]) => text).join("\n"))).toEqual([]);
    expect(diagnostics.filter(({ rule, severity }) => rule !== "inline-secret" && severity === "error")).toEqual([]);
  });

  test("no Policy holds one", async () => {
    const { stdout } = await run("render --as policies");
    for (const { name } of current.clusters) expect(stdout).toContain(name);
  });

  test("manifests hold what the files do, and what is said beside them shows none", async () => {
    search("render", (await slipway(["render"], { cwd })).stderr);
  });

  test("a plan shows that each has changed, and neither value", async () => {
    const outputs = [];
    for (const plan of plans) outputs.push(await run(`${plan} --since HEAD`));
    const changed = Object.values(JSON.parse(outputs[2].stdout))
      .flat()
      .filter((plan) => plan?.writes?.length + plan?.refusals?.length > 0)
      .map(({ name }) => name);
    expect(current.clusters.filter(({ name }) => !changed.includes(name))).toEqual([]);
  });

  test("the page shows none", () => page("--offline"));
});

/** Ordinary slips, made on a line with a secret or near one. */
const slips: ((line: string, random: Random) => string)[] = [
  (line) => ` ${line}`,
  (line) => line.replace(/^ {1,2}/, ""),
  (line) => `\t${line}`,
  (line) => `${line}\n${line}`,
  (line) => line.replace(": ", " "),
  (line) => line.replace(": ", ":"),
  (line) => line.replace(/["']$/, ""),
  (line) => line.replace(": ", ': "'),
  (line) => line.replace(": ", ": ["),
  (line) => line.replace(/: (.+)/, ": [$1]"),
  (line) => line.replace(/: (.+)/, ": $1 left: over"),
  (line) => line.replace(/^([ -]*\w)(\w)/, "$1$2$2"),
  (line) => line.replace("://", ":/"),
  (line) => line.replace(/\}(["']?)$/, "$1"),
  (line) => `<<<<<<< HEAD\n${line}\n=======\n${line}\n>>>>>>> theirs`,
];

test("the errors of broken files show none", async () => {
  const planting = oneByOne(seed + 2);
  const random = randomFrom(seed);
  const cwd = folderWith();
  commit(cwd, planting.files);
  for (const [path, text] of Object.entries(planting.files)) {
    const lines = text.split("\n");
    const secret = lines.findIndex((line) => planting.foundIn(line).length > 0);
    if (secret < 0) continue;
    // A slip beside a variable's value can take away the name, which alone says that it is secret.
    const index = Math.max(0, secret + (text.includes("API_TOKEN") ? 0 : random.pick([0, 0, 0, -1, 1])));
    const slipped = lines.with(index, random.pick(slips)(lines[index], random)).join("\n");
    const cut = lines
      .slice(0, secret + 1)
      .join("\n")
      .slice(0, -1 - random.below(4));
    writeFiles(cwd, { [path]: random.chance(15) ? cut : slipped });
  }
  const { run, page } = watcher(cwd, planting);
  expect((await run("check")).stdout).toContain("yaml-syntax");
  for (const command of [
    ...checks.slice(1),
    ...withCrds,
    "plan --since HEAD --format markdown",
    "render --as policies",
  ])
    await run(command);
  await page("--offline");
});

describe("every secret of a format in one cluster", () => {
  const [old, current] = [allAtOnce(seed + 3), allAtOnce(seed + 4)];

  test("explain shows none", async () => {
    const { run } = watcher(folderWith(current.files), current);
    for (const { name } of current.clusters) expect((await run(`explain ${name} --format json`)).code).toBe(0);
    await run(`explain ${current.clusters[0].name}`);
  });

  test.each(["install-config", "ClusterInstance"])("import leaves none of an %s for Git", async (format) => {
    const { name } = current.clusters.find((cluster) => cluster.format === format);
    const source = join(folderWith(current.files), `fleet/${name}.yaml`);
    const cwd = folderWith();
    const { run, search } = watcher(cwd, current);
    expect((await run(`import ${source}`)).code).toBe(0);
    const paths = readdirSync(cwd, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".yaml"));
    const textOf = (isPrivate: boolean) =>
      paths
        .filter((path) => path.startsWith(".slipway-secrets") === isPrivate)
        .map((path) => readFileSync(join(cwd, path), "utf8"))
        .join("\n");
    search("the imported files", textOf(false));
    expect(current.foundIn(textOf(true))).toEqual(current.foundIn(readFileSync(source, "utf8")));
  });

  describe("on a hub", () => {
    let hub;
    let repository;
    beforeAll(async () => {
      repository = await serveRepository(old.files);
      hub = await startSandbox({ repository: repository.directory });
    });
    afterAll(async () => {
      repository?.stop();
      await hub?.stop();
    });

    test("apply writes them all, and no command, page, log or event shows one", async () => {
      const { run, page, search } = watcher(repository.directory, current, old);
      const onHub = `--kubeconfig ${hub.kubeconfig}`;
      const applied = await run(`apply --wait --timeout 90s ${onHub}`);
      const written = [...kinds.knownKinds(), { apiVersion: "v1", kind: "PodTemplate" }];
      const objects = await Promise.all(written.map((kind) => listAll(hub.api, kind).catch(() => [])));
      expect(old.foundIn(JSON.stringify(objects)), applied.stdout + applied.stderr).toEqual([...old.markers.values()]);

      repository.push(current.files);
      const [{ name }] = current.clusters;
      const reading = ["status", "status --format json", "hosts list", "hub doctor", `get kubeconfig ${name}`];
      for (const command of [...plans, ...reading]) await run(`${command} ${onHub}`);
      for (const { name: each } of current.clusters) {
        const bundle = join(folderWith(), "bundle.json");
        expect((await run(`logs ${each} --bundle ${bundle} ${onHub}`)).stdout).toContain("condition");
        expect(readFileSync(bundle, "utf8")).toContain('"spec"');
        search(`the bundle of ${each}`, readFileSync(bundle, "utf8"));
        const { changes } = JSON.parse((await run(`history ${each} --format json --offline`)).stdout);
        expect(JSON.stringify(changes)).toMatch(/\(new secret\)|changed/);
      }
      await run(`history ${name} ${onHub}`);
      await page(onHub, ({ connection }) => connection.state === "live");

      const controller = await startController(repository.url, hub.kubeconfig);
      try {
        await expect.poll(() => controller.logged("cannot change").length, patiently).toBeGreaterThan(0);
        await expect.poll(() => controller.logs().some(({ action }) => action === "update"), patiently).toBe(true);
        search("the metrics", await controller.metrics());
      } finally {
        const { stdout, stderr } = await controller.end();
        search("the controller's log", stdout + stderr);
      }
      search("the events", JSON.stringify(await listAll(hub.api, kinds.Event)));
    });
  });
});
