import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "vitest";
import { projectRoot, slipway, start } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

test("V8 takes the compiled code that the build saved", async () => {
  const program = `
    const read = (name, encoding) => require("node:fs").readFileSync("dist/" + name, encoding);
    const cachedData = read("program-" + process.version + "-" + process.arch + ".cache");
    console.log(new (require("node:vm").Script)(read("program.cjs", "latin1"), { cachedData }).cachedDataRejected);`;
  expect((await start(process.execPath, ["-e", program], { cwd: projectRoot }).finished).stdout).toBe("false\n");
});

test("--version alone says what the parser says", async () => {
  const { version } = JSON.parse(readFileSync(`${projectRoot}package.json`, "utf8"));
  for (const args of [["--version"], ["-C", ".", "--version"]])
    expect((await slipway(args)).stdout).toBe(`${version}\n`);
});

test("a word that picks the compiled script does not keep another command from its hub", async () => {
  let requests = 0;
  const hub = createServer((_request, response) => response.writeHead(401).end(String(requests++))).listen(
    0,
    "127.0.0.1",
  );
  await once(hub, "listening");
  const kubeconfig = JSON.stringify({
    "current-context": "hub",
    contexts: [{ name: "hub", context: { cluster: "hub", user: "me" } }],
    clusters: [{ name: "hub", cluster: { server: `http://127.0.0.1:${hub.address().port}` } }],
    users: [{ name: "me", user: { token: "made-up" } }],
  });
  const cwd = folderWith({
    kubeconfig,
    "fleet/check.yaml": "revision: main\n",
    "fleet/other.yaml": "revision: main\n",
  });
  const statusOf = (name) => slipway(["--kubeconfig", "kubeconfig", "status", name], { cwd });
  const byScript = await statusOf("check");
  expect(requests).toBeGreaterThan(0);
  expect(byScript).toEqual(await statusOf("other"));
  hub.close();
});
