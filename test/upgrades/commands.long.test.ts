import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { fetchGraph } from "../../src/authoring/update-service.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { ConfigMap } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { loopbackCertificate } from "../../src/sandbox/operators/admission/certificate.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { slipway } from "../support/cli.ts";
import { cloud, hubFile, imported } from "../support/clusters.ts";
import { commit, folderWith } from "../support/files.ts";
import { startSandbox } from "../support/sandbox.ts";
import { setFaults } from "../support/stand-ins.ts";
import { graphs, graphText, payloadOf } from "./graphs.ts";

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

const reply = ` ${graphText()}\n\n`;
const eus = { version: "4.18.5", channel: "eus-4.20" };

it("graph update writes each reply as it came, from a service that the system trusts, or else nothing", async () => {
  const { cert, key } = loopbackCertificate();
  const asked: string[] = [];
  const service = createSecureServer({ cert, key }, ({ url = "", headers }, response) => {
    asked.push(`${url} ${headers.accept}`);
    response.end(url.includes("eus-4.20") ? reply : '{"nodes":[],"edges":[]}');
  });
  const upstream = `https://${await listening(service)}/graph`;
  const cwd = folderWith({ ...hubFile, "ca.pem": cert, "fleet/a.yaml": cloud(eus), "fleet/b.yaml": imported(eus) });
  commit(cwd);
  const update = (env: object, ...channels: string[]) =>
    slipway(["graph", "update", "--upstream", upstream, ...channels], { cwd, env });
  const trusted = { SSL_CERT_FILE: join(cwd, "ca.pem") };

  expect(await update({})).toMatchObject({ code: 1, stderr: expect.stringContaining("certificate") });
  expect(await update(trusted, "eus-4.20", "eus-4.21")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no release in channel eus-4.21"),
  });
  expect(existsSync(join(cwd, "graphs"))).toBe(false);
  asked.length = 0;
  expect((await update(trusted)).code).toBe(0);
  expect(asked).toEqual(["multi", "amd64"].map((arch) => `/graph?arch=${arch}&channel=eus-4.20 application/json`));
  expect(readFileSync(join(cwd, "graphs/eus-4.20-amd64.json"), "utf8")).toBe(reply);
});

it("a graph is fetched through the proxy", async () => {
  const [host, port] = (await listening(createServer((_request, response) => response.end(reply)))).split(":");
  const asked: string[] = [];
  // It answers for every name itself, and looks none up.
  const proxy = createServer(({ url = "" }, response) => {
    asked.push(new URL(url).hostname);
    response.end(reply);
  }).on("connect", ({ url = "" }, socket) => {
    asked.push(url.split(":")[0]!);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(Number(port), host)).pipe(socket);
  });
  const env = { HTTP_PROXY: await listening(proxy) };
  const { bytes } = await fetchGraph(
    new URL("http://updates.invalid/graph"),
    { channel: "eus-4.20", architecture: "amd64" },
    env,
  );
  expect([asked, String(bytes)]).toEqual([["updates.invalid"], reply]);
});

it("one edit takes a cluster with no update service from 4.18 to 4.20, and its workers restart once", {
  timeout: 180_000,
}, async () => {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.stop());
  const cwd = folderWith({ ...hubFile, ...graphs, "fleet/east.yaml": cloud({ ...eus, channel: "eus-4.18" }) });
  commit(cwd);
  await supplyHub(sandbox.api, readFleet({ directory: cwd }));
  await setFaults(sandbox.api, "east", "no-updates");
  const run = (...args: string[]) => slipway(args, { cwd, env: { KUBECONFIG: sandbox.kubeconfig } });
  expect(await run("apply", "--wait")).toMatchObject({ code: 0 });

  const before = readFileSync(join(cwd, "fleet/east.yaml"), "utf8");
  expect((await run("upgrade", "--to", "4.20.11")).code).toBe(1);
  expect(readFileSync(join(cwd, "fleet/east.yaml"), "utf8")).toBe(before);
  const { stdout } = await run("upgrade", "--to", "4.20", "--format=json");
  expect(JSON.parse(stdout).clusters).toMatchObject([{ path: ["4.19.7", "4.20.8"], channel: { to: "eus-4.20" } }]);
  commit(cwd);
  expect(await run("apply", "--wait")).toMatchObject({ code: 0 });
  const guest = await sandbox.api.get(ref(ConfigMap, "stand-in-guest", "east"));
  expect(JSON.parse(guest.data.state)).toMatchObject({
    history: ["4.20.8", "4.19.7", "4.18.5"].map((version) => ({ version, state: "Completed" })),
    update: { image: payloadOf("4.20.8"), force: false },
    paused: false,
    workers: { updated: true, restarts: 1 },
  });
});
