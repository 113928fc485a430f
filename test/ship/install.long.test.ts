// Installs a copy of the project as users do, so nothing here touches this checkout's dist/.
import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { projectRoot, start } from "../support/cli.ts";
import { commit, folderWith, git } from "../support/files.ts";
import { lacksVariable } from "../support/needs.ts";

const timeout = 600_000;
const thisNode = dirname(process.execPath);

/** With this Node first on PATH, and without what `npm test` tells its children about this checkout. */
async function run(nodeFolder, cwd, program, ...args) {
  const inherited = Object.keys(process.env).filter((name) => /^npm_(?!config_)|^npm_config_.*prefix$/.test(name));
  const env = {
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    PATH: [nodeFolder, process.env.PATH].join(delimiter),
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
  };
  const { code, stdout, stderr } = await start(program, args, { cwd, env }).finished;
  expect(code, `${program} ${args.join(" ")}\n${stderr}`).toBe(0);
  return stdout.trim();
}

function copyOfProject() {
  const copy = folderWith();
  for (const path of git(projectRoot, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0")) {
    if (path && existsSync(projectRoot + path)) cpSync(projectRoot + path, join(copy, path));
  }
  commit(copy);
  return copy;
}

async function install(nodeFolder, source, scope) {
  const folder = folderWith({ "package.json": "{}" });
  const isGlobal = scope === "global";
  await run(nodeFolder, folder, "npm", "install", ...(isGlobal ? ["--global", "--prefix", folder] : []), source);
  return isGlobal
    ? { command: join(folder, "bin/slipway"), root: join(folder, "lib/node_modules/slipway") }
    : { command: join(folder, "node_modules/.bin/slipway"), root: join(folder, "node_modules/slipway") };
}

describe.skipIf(lacksVariable("SLIPWAY_TEST_NODE_24"))("an install", () => {
  const sources = {};

  beforeAll(async () => {
    const copy = copyOfProject();
    symlinkSync(join(projectRoot, "node_modules"), join(copy, "node_modules"));
    sources.tarball = join(copy, await run(thisNode, copy, "npm", "pack", "--silent"));
    sources.git = `git+file://${copy}`;
  }, timeout);

  // An install from Git builds the bundle, which is slow, so each Node takes one of the two scopes.
  describe.concurrent.each([
    { major: Number.parseInt(process.versions.node, 10), node: thisNode, gitScope: "global" },
    { major: 24, node: process.env.SLIPWAY_TEST_NODE_24, gitScope: "local" },
  ])("on Node $major", ({ major, node, gitScope }) => {
    const sandbox = folderWith();
    let stop;
    afterAll(() => stop?.());

    // They share the sandbox that the first one starts, and each is left something to build.
    test.sequential.for([
      { source: "git", scope: gitScope, clusters: ["dev"] },
      { source: "tarball", scope: "local", clusters: ["aws-east"] },
      { source: "tarball", scope: "global", clusters: [] },
    ])("from $source, $scope, builds the example fleet", { timeout }, async ({ source, scope, clusters }) => {
      expect(await run(node, sandbox, "node", "--version")).toMatch(`v${major}.`);
      const { command, root } = await install(node, sources[source], scope);
      const slipway = (...args) => run(node, join(root, "examples/fleet"), command, ...args);
      stop = () => slipway("sandbox", "down", "--dir", sandbox);
      const kubeconfig = await slipway("sandbox", "up", "--dir", sandbox);
      const applied = await slipway("apply", ...clusters, "--wait", "--format=json", `--kubeconfig=${kubeconfig}`);
      const report = JSON.parse(applied);
      expect(new Set(report.clusters.map(({ phase }) => phase))).toEqual(new Set(["ready"]));
      expect(report.writes).toBeGreaterThan(0);
      expect(readFileSync(join(root, "dist/THIRD-PARTY-NOTICES.txt"), "utf8")).toMatch(/^commander \d.*\n\n.*MIT/m);
      expect(JSON.parse(readFileSync(join(root, "dist/sbom.cdx.json"), "utf8")).components).toContainEqual(
        expect.objectContaining({ purl: expect.stringMatching(/^pkg:npm\/commander@/) }),
      );
    });
  });
});
