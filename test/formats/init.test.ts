import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Ajv from "ajv";
import { load } from "js-yaml";
import { beforeAll, expect, test } from "vitest";
import { slipway } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { hosted, hubFile } from "./samples.ts";

const folder = join(folderWith(), "new");
const textOf = (path) => readFileSync(join(folder, path), "utf8");
let paths: string[];

beforeAll(async () => {
  paths = JSON.parse((await slipway(["init", folder, "--format", "json"])).stdout).files.map(({ file }) => file);
});

test("the starter passes check without a finding, also with every example copied in", async () => {
  const copy = folderWith();
  cpSync(folder, copy, { recursive: true });
  cpSync(join(copy, "examples"), join(copy, "fleet"), { recursive: true });
  for (const directory of [folder, copy]) {
    const { stdout } = await slipway(["-C", directory, "check", "--format", "json"]);
    expect(JSON.parse(stdout).diagnostics).toEqual([]);
  }
});

test("each file is valid under the schema that it names, which refuses a misspelt key", () => {
  const ajv = new Ajv({ allowUnionTypes: true });
  const files = paths.filter((path) => /^(fleet|values|examples)/.test(path));
  expect(files.length).toBeGreaterThan(10);
  for (const path of files) {
    const schema = join(dirname(path), /\$schema=(.*)/.exec(textOf(path))[1]);
    const isValid = ajv.getSchema(schema) ?? ajv.addSchema(JSON.parse(textOf(schema)), schema).getSchema(schema);
    expect([path, isValid(load(textOf(path))), isValid({ labls: {} })]).toEqual([path, true, false]);
  }
});

test("neither CI job installs Slipway by a bare name", () => {
  const scripts = [
    load(textOf(".github/workflows/slipway.yml")).jobs["check-and-plan"].steps.find(
      ({ name }) => name === "Install Slipway",
    ).run,
    load(textOf(".gitlab-ci.yml")).slipway.script[0],
  ];
  const installs = (script, SLIPWAY_PACKAGE) => {
    const env = { SLIPWAY_PACKAGE, GITHUB_PATH: join(folderWith(), "path") };
    return (
      spawnSync("/bin/sh", ["-ec", `npm() { echo installed; }\n${script}`], { env, encoding: "utf8" }).stdout !== ""
    );
  };
  for (const script of scripts) {
    const sources = ["", "slipway", "slipway@1", "git+https://example.com/s.git", "./slipway-0.1.0.tgz"];
    expect(sources.map((source) => installs(script, source))).toEqual([false, false, false, true, true]);
  }
});

test("in a repository that is in use, nothing is overwritten and no cluster is added", async () => {
  const used = folderWith({ ...hubFile, "fleet/a.yaml": hosted, "README.md": "ours" });
  const { stdout } = await slipway(["init"], { cwd: used });
  expect(stdout).toMatch(/kept +README\.md/);
  expect(readFileSync(join(used, "README.md"), "utf8")).toBe("ours");
  expect(["fleet/demo.yaml", "schemas/layer.json"].map((path) => existsSync(join(used, path)))).toEqual([false, true]);
});

test("no values.yaml is written where it would hide a values.yml", async () => {
  const cwd = folderWith({ "values.yml": "labels: {site: a}\n" });
  await slipway(["init"], { cwd });
  expect(["values.yaml", "fleet/demo.yaml"].map((path) => existsSync(join(cwd, path)))).toEqual([false, true]);
});
