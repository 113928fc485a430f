import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { commands } from "../../src/cli/catalogue.ts";
import { projectRoot, slipway } from "../support/cli.ts";
import { hosted } from "../support/clusters.ts";
import { commit, folderWith, writeFiles } from "../support/files.ts";

const read = (path) => readFileSync(projectRoot + path, "utf8");

/** `{a, b?: [Part]}` as JSON: a key without a shape gets 0, and a part stays its name. */
const parse = (shape) =>
  JSON.parse(shape.replace(/(?<=[{,] ?)\w+\??(?=[,}])/g, "$&: 0").replace(/[a-z]\w*\??/gi, '"$&"'));

/** By each command or part that the first cell of its row names. */
const shapes = new Map(
  [...read("docs/reference/output.md").matchAll(/^\| ([^|]+) \| `(\{[^`]*)`/gm)].flatMap(([, names, text]) => {
    const shape = parse(text);
    return names.split(", ").map((name) => [name.replaceAll("`", ""), shape]);
  }),
);

/** These hold the user's or upstream's data, in any shape. */
const free = ["objects", "object", "body", "labels", "mirror", "value", "from", "to"];
const met = new Set();

function expectShape(value, written, at) {
  const shape = typeof written === "string" ? shapes.get(written) : written;
  if (value === null) return;
  if (Array.isArray(shape)) return value.forEach((item) => expectShape(item, shape[0], `${at}[]`));
  if (shape === 0) return expect.soft(JSON.stringify(value), `${at} needs a shape`).not.toMatch(/^\[*\{/);
  met.add(shape);
  const keys = Object.keys(shape).filter((key) => !key.endsWith("?") || key.slice(0, -1) in value);
  expect.soft(Object.keys(value).sort(), at).toEqual(keys.map((key) => key.replace("?", "")).sort());
  for (const key of keys) {
    const name = key.replace("?", "");
    if (name in value && !free.includes(name)) expectShape(value[name], shape[key], `${at}.${name}`);
  }
}

function objectShapesIn(shape) {
  if (typeof shape !== "object") return [];
  return [...(Array.isArray(shape) ? [] : [shape]), ...Object.values(shape).flatMap(objectShapesIn)];
}

/** A name server that refuses every question. */
async function startResolver() {
  const socket = createSocket("udp4", (question, { port }) => {
    question.writeUInt16BE(0x8185, 2);
    socket.send(question, port, "127.0.0.1");
  });
  await once(socket.bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => void socket.close());
  return `127.0.0.1:${socket.address().port}`;
}

async function startUpdateService() {
  const graph = read("examples/disconnected/graphs/eus-4.20-multi.json");
  const server = createServer((_, response) => response.end(graph));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/graph`;
}

test("every command that prints JSON has a row", () => {
  const described = [...shapes.keys()].map((name) => name.replace(/ (--|[A-Z]).*/, ""));
  const printing = commands.filter(({ formats }) => formats?.includes("json")).map(({ name }) => name);
  expect(printing.filter((name) => !described.includes(name))).toEqual([]);
});

test("the commands print the shapes that the reference gives, and it gives no others", async () => {
  const cwd = folderWith();
  const imports = folderWith();
  const sandbox = folderWith();
  const env = {};
  const run = async (row, ...args) => {
    const { stdout, stderr } = await slipway([...row.replace(/ [A-Z]+$/, "").split(" "), ...args, "--format=json"], {
      cwd,
      env,
    });
    expect(stdout, `${row}: ${stderr}`).not.toBe("");
    expectShape(JSON.parse(stdout), row, row);
    return JSON.parse(stdout);
  };
  const example = (path) => read(`examples/fleet/${path}`);

  await run("init");
  writeFiles(cwd, {
    "inventory/rack-1/infra-env.yaml": `${example("inventory/rack-1/infra-env.yaml").replace(/^hub:.*/m, "")}\ndomain: example.com`,
    "generator.yaml": example("stack/nmstate/policy-generator.yaml").replace(
      "policyDefaults:",
      "$&\n  namespace: policies",
    ),
    "operator.yaml": example("stack/nmstate/operator.yaml"),
    "instance.yaml": example("stack/nmstate/instance.yaml"),
    "fleet/imported.yaml": "version: 4.20.8\nchannel: stable-4.20",
    "rollouts/all.yaml": "clusters: [demo, imported]",
    "hosts.csv": "name,mac,address\nr1-u03,02:00:00:44:00:03,198.51.100.23\n",
  });
  writeFiles(imports, { "fleet/shop.yaml": /```yaml\n(# fleet\/shop.*?)```/s.exec(read("docs/guides/hosted.md"))[1] });
  await run("hosts import", "hosts.csv", "--inventory=rack-1");
  onTestFinished(() => slipway(["sandbox", "down", "--dir", sandbox]));
  env.KUBECONFIG = (await run("sandbox up", "--dir", sandbox)).kubeconfig;
  await Promise.all([
    run("apply", "--wait", "--timeout=2m"),
    run("explain CLUSTER", "demo"),
    run("explain RULE", "duplicate-mac"),
    run("import", "fleet/shop.yaml", "-C", imports),
    run("expand", "generator.yaml"),
    run("dns"),
    run("dns --verify", "--resolver", await startResolver()),
    run("dhcp"),
    run("mirror"),
    run("mirror --out", folderWith()),
    run("graph update", "stable-4.20", "--upstream", await startUpdateService(), "-C", imports),
    run("hub size", "--nodes=3"),
    run("hub render", "--offline", "-C", `${projectRoot}examples/fleet`),
    run("hub crds", "--crds", folderWith()),
  ]);
  commit(cwd);
  await run("upgrade", "--to=4.21.2");
  await Promise.all([run("logs", "demo"), run("history", "demo")]);
  writeFiles(cwd, { "fleet/empty.yaml": "" });
  await Promise.all(["check", "plan", "status", "hosts list", "hub doctor", "rollout status"].map((row) => run(row)));
  const rack = ["infra-env", "r1-u01", "r1-u02"].map((name) => `inventory/rack-1/${name}.yaml`);
  const pooled = ["fleet/hubs/central.yaml", "fleet/shop.yaml", "values/platforms/hosted.yaml", ...rack];
  const shop = folderWith(Object.fromEntries(pooled.map((path) => [path, example(path)])));
  await run("hosts replace", "r1-u02", "--with=r1-u01", "--offline", "-C", shop);
  await run("status --unmanaged", "-C", folderWith());
  const backedUp = `${hosted({ hub: "my-hub" })}backup: { schedule: "0 */6 * * *" }\n`;
  await run("status", "-C", folderWith({ "fleet/hubs/my-hub.yaml": "labels: {}\n", "fleet/kept.yaml": backedUp }));
  await run("rollout export", "all");
  for (const order of ["pause", "resume", "promote"]) await run(`rollout ${order}`, "all");
  await run("hub confirm");

  expect([...shapes.values()].flatMap(objectShapesIn).filter((shape) => !met.has(shape))).toEqual([]);
});
