import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { describe, expect, test } from "vitest";
import { allRules } from "../../src/checks/catalogue.ts";
import { openCrds } from "../../src/checks/schemas.ts";
import { slipway } from "../support/cli.ts";
import { commit, folderWith, git, writeFiles } from "../support/files.ts";
import { lacksShared, sharedPath } from "../support/needs.ts";
import { host, pullSecret } from "../support/sites.ts";
import { both, filesOf, findingsIn, replace, set, setHost } from "./cases.ts";

const sameBmc = setHost({ bmc: host(1, 0).bmc });
const check = (cwd: string, ...args: string[]) => slipway(["check", ...args], { cwd });

describe("slipway check", () => {
  test("passes a valid repository, and one with only warnings", async () => {
    expect(await check(folderWith(filesOf("N")))).toEqual({
      code: 0,
      stdout: "No mistakes in 1 cluster and 1 inventory.\n",
      stderr: expect.stringMatching(/^note: schemas were not checked.*slipway hub crds.*\n$/),
    });
    expect(await check(folderWith(filesOf("I")))).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("4 warnings"),
    });
  });

  test("shows both ends of a conflict, the consequence and the way out", async () => {
    const { code, stdout } = await check(folderWith(filesOf("B", sameBmc)));
    expect(code).toBe(1);
    expect(stdout).toMatch(/^error\[duplicate-bmc]: .* host s1-n0 and host s1-n1 of cluster site-1\n/);
    expect(stdout.match(/--> fleet\/site-1.yaml:\d+:\d+\n.*bmcAddress/g)).toHaveLength(2);
    expect(stdout).toMatch(/why: .+\n.*hint: .+\n\n1 error in 1 cluster. More: slipway explain duplicate-bmc\n$/);
  });

  test("prints JSON with the documented keys", async () => {
    const { stdout } = await check(folderWith(filesOf("B", sameBmc)), "--format", "json");
    const text = expect.any(String);
    const number = expect.any(Number);
    const fixed = { rule: "duplicate-bmc", severity: "error", file: "fleet/site-1.yaml" };
    expect(JSON.parse(stdout)).toEqual({
      diagnostics: [{ ...fixed, line: number, column: number, message: text, hint: text }],
    });
  });

  const inSubfolder = (files) => {
    const root = folderWith();
    writeFiles(join(root, "my clusters"), files);
    git(root, "init", "--quiet");
    return join(root, "my clusters");
  };

  test("prints SARIF that the published schema accepts, with paths from the top of the checkout", async () => {
    const { stdout } = await check(inSubfolder(filesOf("I", sameBmc)), "--format", "sarif");
    const path = createRequire(import.meta.url).resolve("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
    const { $schema: _draft, id: _id, ...schema } = JSON.parse(readFileSync(path, "utf8"));
    const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
    const log = JSON.parse(stdout);
    expect(validate(log), JSON.stringify(validate.errors)).toBe(true);
    expect(validate({ ...log, runs: [{ ...log.runs[0], results: [{ level: "fatal" }] }] })).toBe(false);
    expect(log.runs[0].results.find(({ level }) => level === "error")).toMatchObject({
      ruleId: "duplicate-bmc",
      locations: [{ physicalLocation: { artifactLocation: { uri: "my%20clusters/fleet/site-1.yaml" } } }],
      relatedLocations: [{ message: { text: "also here" } }],
    });
  });

  test("prints one GitHub annotation for a finding, whatever its text holds", async () => {
    const hostile = set({ service: ["100%\n::error::made up"] });
    const { stdout } = await check(inSubfolder(filesOf("B", hostile)), "--format", "github");
    expect(stdout.trimEnd().split("\n")).toEqual([
      expect.stringMatching(
        /^::error file=my clusters\/fleet\/site-1.yaml,line=\d+,col=\d+,.*title=invalid-cidr::"100%25/,
      ),
      expect.stringMatching(/^1 error/),
    ]);
  });

  test.each(["text", "json", "sarif", "github"])("shows no secret in %s", async (format) => {
    const secrets = both(
      set({ pullSecret: pullSecret.slice(0, -1), proxy: { httpProxy: "user:made-up-proxy@proxy.example.com" } }),
      setHost({ bmc: "bogus://root:made-up-login@192.0.2.9/x" }),
    );
    const { stdout } = await check(folderWith(filesOf("I", secrets)), "--format", format);
    for (const rule of ["invalid-pull-secret", "invalid-proxy", "invalid-bmc-address"]) expect(stdout).toContain(rule);
    expect(stdout).not.toMatch(/made-up|cm9ib3Q6/);
  });

  test("compares with the branch point, and lets a cluster be abandoned on purpose", async () => {
    const folder = folderWith();
    commit(folder, filesOf("H"));
    git(folder, "branch", "change");
    commit(folder, filesOf("V", set({ name: "added-on-main" })));
    git(folder, "switch", "--quiet", "change");
    commit(folder, { "fleet/site-1.yaml": null });
    const { stdout } = await check(folder, "--since", "main", "--format", "json");
    expect(JSON.parse(stdout).diagnostics).toMatchObject([
      { rule: "cluster-abandoned", file: "fleet/site-1.yaml", line: 1 },
    ]);
    expect((await check(folder, "--since", "main", "--allow", "cluster-abandoned:site-1")).code).toBe(0);
    expect(await check(folder, "--since", "nowhere")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("nowhere"),
    });
  });

  test("refuses an allowance that could never match", async () => {
    const result = await check(folderWith(filesOf("H")), "--allow", "duplicate-macs:site-1");
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("did you mean duplicate-mac?") });
  });
});

describe("an allowance", () => {
  const kernelName = setHost({ disk: "/dev/sda" });
  test.each([
    ["on the line", "$& # slipway-allow: unstable-root-device", 0],
    ["among others, with a reason", "$& # slipway-allow: invalid-mac, unstable-root-device as it has one disk", 0],
    ["alone on the line above", "# slipway-allow: unstable-root-device\n$&", 0],
    ["for another rule", "$& # slipway-allow: invalid-mac", 1],
    ["two lines above", "# slipway-allow: unstable-root-device\n\n$&", 1],
  ])("%s", (_where, comment, left) => {
    expect(findingsIn(filesOf("C", both(kernelName, replace(/^.*\/dev\/sda.*$/m, comment))))).toHaveLength(left);
  });

  test("by flag covers only the cluster that it names", () => {
    const files = filesOf("C", kernelName);
    expect(findingsIn(files, { allow: ["unstable-root-device:site-1"] })).toEqual([]);
    expect(findingsIn(files, { allow: ["unstable-root-device:site-2"] })).toHaveLength(1);
  });

  test("cannot hide a file that does not compile", () => {
    expect(findingsIn(filesOf("H", replace(/$/, "chanel: x # slipway-allow: unknown-key\n")))).toHaveLength(1);
  });
});

describe.skipIf(lacksShared())("with CRDs", () => {
  const withCrds = async (plant) => findingsIn(filesOf("H", plant), { crds: await openCrds(".", sharedPath("crds")) });

  test("a value that a schema refuses is reported at the user's line", async () => {
    const found = await withCrds(set({ spec: { etcd: { managementType: "Manged" } } }));
    expect(found).toEqual([expect.stringMatching(/error\[schema-violation].*managementType: Manged/)]);
  });

  test("a mistake that a rule has reported is not reported again by CEL", async () => {
    const found = await withCrds(set({ pools: { workers: { replicas: 1, autoScaling: { min: 1, max: 2 } } } }));
    expect(found).toEqual([expect.stringContaining("invalid-pool-size")]);
  });

  test("the repository's own crds/ is used without a flag", async () => {
    const name = "nodepools.hypershift.openshift.io.yaml";
    const files = filesOf("H", set({ pools: { workers: { replicas: 1, pausedUntil: 5 } } }));
    const folder = folderWith({ ...files, [`crds/${name}`]: readFileSync(sharedPath("crds", name)) });
    expect((await check(folder)).stdout).toMatch(/error\[schema-violation]: NodePool spec.pausedUntil/);
  });
});

test("every rule has a kebab-case name and says why in whole sentences", () => {
  for (const { name, why } of allRules) expect(`${name} ${why}`).toMatch(/^[a-z]+(-[a-z]+)* [A-Z].*\.$/);
});
