import { once } from "node:events";
import { cpSync, readFileSync, renameSync } from "node:fs";
import { request } from "node:http";
import { afterEach, describe, expect, it } from "vitest";
import { InfraEnv, Secret } from "../../src/kube/kinds.ts";
import { projectRoot, slipway, startSlipway } from "../support/cli.ts";
import { hosted, hubFile } from "../support/clusters.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { builtHub, serveFolder, untilLive, viewAt } from "./served.ts";

const patience = { timeout: 60_000 };
const running: { stop(): unknown }[] = [];
afterEach(() => Promise.all(running.splice(0).map((server) => server.stop())));

const small = () => folderWith({ ...hubFile, "fleet/east.yaml": hosted() });

async function served(repository: string, options = {}) {
  const page = await serveFolder(repository, options);
  running.push(page);
  return page.url;
}

describe("slipway serve", () => {
  it("shows the repository alone when there is no kubeconfig, and follows its edits", async () => {
    const repository = small();
    const { child, output } = startSlipway(["-C", repository, "serve", "--port", "0"]);
    running.push({ stop: () => child.kill() });
    await expect.poll(() => output.stdout, patience).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/);
    const url = output.stdout.trim();
    expect(await (await fetch(url)).text()).toContain("<title>Slipway</title>");
    await expect
      .poll(async () => (await viewAt(url, "overview")).connection, patience)
      .toEqual({ state: "none", problem: expect.stringContaining("there is no kubeconfig") });

    writeFiles(repository, { "fleet/east.yaml": hosted({ version: "4.20.9" }), "fleet/west.yaml": "hub: [" });
    await expect
      .poll(async () => (await viewAt(url, "fleet")).clusters, patience)
      .toMatchObject([
        { name: "east", wantedVersion: "4.20.9" },
        { name: "west", error: expect.any(String) },
      ]);
    expect((await viewAt(url, "clusters/west")).findings[0].excerpts[0]).toMatchObject({ file: "fleet/west.yaml" });
    expect((await fetch(`${url}api/clusters/north`)).status).toBe(404);

    const second = await slipway(["-C", repository, "serve", "--port", new URL(url).port]);
    expect([second.code, second.stderr]).toEqual([1, expect.stringContaining("choose another --port")]);
  });

  it.each([
    [["--port", "70000"], 2, "--port must be at most 65535"],
    [["--address", ""], 2, "--address takes an IP address"],
    [["--allow-host", "https://fleet.example.com/"], 2, "--allow-host takes a name"],
    [["--hub", "centrl"], 2, "did you mean central?"],
    [["--kubeconfig", "/nonexistent/typo"], 1, "there is no kubeconfig at /nonexistent/typo"],
  ])("refuses %j", async (flags, code, message) => {
    const result = await slipway(["-C", small(), "serve", "--port", "0", ...flags]);
    expect(result).toEqual({ code, stdout: "", stderr: expect.stringContaining(message) });
  });

  it("keeps its last reading while the repository is away", async () => {
    const repository = small();
    const url = await served(repository);
    renameSync(repository, `${repository}-away`);
    try {
      await expect.poll(async () => (await viewAt(url, "overview")).unreadable, patience).toContain("not a directory");
      expect((await viewAt(url, "fleet")).clusters).toHaveLength(1);
    } finally {
      renameSync(`${repository}-away`, repository);
    }
    await expect.poll(async () => (await viewAt(url, "overview")).unreadable, patience).toBeUndefined();
  });

  it("follows values.yml, and shows a cluster the findings in its own .yml layer", async () => {
    const repository = small();
    writeFiles(repository, { "values/clusters/east.yml": "" });
    const url = await served(repository);
    expect((await viewAt(url, "clusters/east")).findings).toMatchObject([{ file: "values/clusters/east.yml" }]);
    writeFiles(repository, { "values/clusters/east.yml": "{}\n", "values.yml": "labels: {site: a}\n" });
    await expect.poll(async () => (await viewAt(url, "clusters/east")).labels.site, patience).toBe("a");
  });

  it("answers only to loopback's names and those that it was given", async () => {
    const url = await served(small(), { allowedHosts: ["fleet.example.com"] });
    const statusFor = async (host: string) => {
      const [response] = await once(request(`${url}api/fleet`, { headers: { host } }).end(), "response");
      return response.resume().statusCode;
    };
    for (const host of ["localhost:9000", "[::1]:8080", "Fleet.example.com"]) expect(await statusFor(host)).toBe(200);
    for (const host of ["other.example.com", "localhost.example.com", "127.0.0.1.example.com"])
      expect(await statusFor(host)).toBe(403);
  });

  it("has no route that writes, and a strict Content-Security-Policy", async () => {
    const url = await served(small());
    for (const method of ["POST", "PUT", "PATCH", "DELETE"])
      expect((await fetch(`${url}api/clusters/east`, { method })).status).toBe(405);
    const policy = (await fetch(url)).headers.get("content-security-policy");
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toMatch(/unsafe|\*|https?:/);
  });

  it("sends a view again only when it has changed", async () => {
    const url = `${await served(small())}api/fleet`;
    const headers = { "if-none-match": (await fetch(url)).headers.get("etag") ?? "" };
    expect((await fetch(url, { headers })).status).toBe(304);
  });

  it("shows a cluster whose file has gone as abandoned", async () => {
    const repository = small();
    const hub = await builtHub(repository);
    const url = await served(repository, { connect: async () => hub });
    await untilLive(url);
    writeFiles(repository, { "fleet/east.yaml": null });
    await expect.poll(async () => (await viewAt(url, "clusters/east")).status?.phase, patience).toBe("abandoned");
  });

  it("serves no secret of the hub or the repository, and writes nothing", async () => {
    const repository = folderWith();
    cpSync(`${projectRoot}examples/fleet`, repository, { recursive: true });
    const hub = await builtHub(repository, {}, (index) => index % 4 !== 3);
    const proxy = { httpProxy: "http://me:inline-login@proxy.example.com" };
    const secret = { apiVersion: "v1", kind: "Secret", metadata: { name: "key", namespace: "default" } };
    writeFiles(repository, {
      "inventory/rack-1/by-hand.yaml": 'bootMac: "02:00:00:00:99:01"\n',
      "fleet/proxied.yaml": hosted({
        install: {
          hostedCluster: { spec: { configuration: { proxy } } },
          manifests: [{ ...secret, stringData: { key: "inline-data" } }],
        },
      }),
      "fleet/misspelt.yaml": `${readFileSync(`${repository}/fleet/dev.yaml`, "utf8")}password: inline-password\n`,
    });
    const writes = hub.writes.length;
    const url = await served(repository, { connect: async () => hub });
    await untilLive(url);
    await expect.poll(async () => (await viewAt(url, "hub")).checks, patience).toBeDefined();
    expect((await viewAt(url, "hosts")).hosts.map(({ state }) => state)).toContain("needs-boot");
    expect((await viewAt(url, "clusters/proxied")).values).not.toEqual([]);

    const clusters = (await viewAt(url, "fleet")).clusters.map(({ name }) => `clusters/${name}`);
    const views = ["overview", "fleet", "rollouts", "hosts", "hub", "findings", ...clusters];
    const everything = JSON.stringify(await Promise.all(views.map((view) => viewAt(url, view))));
    const stored = hub
      .all(Secret)
      .flatMap(({ data = {} }) => Object.entries(data))
      .filter(([key]) => /secret|password|kubeconfig|dockerconfig|private/i.test(key))
      .flatMap(([, value]) => [value, JSON.stringify(Buffer.from(value, "base64").toString()).slice(1, -1)]);
    const images = hub.all(InfraEnv).flatMap(({ status }) => status?.isoDownloadURL ?? []);
    expect([stored.length > 10, images.length > 0]).toEqual([true, true]);
    const secrets = [...stored, ...images, "inline-login", "inline-data", "inline-password"];
    expect(secrets.filter((text) => everything.includes(text))).toEqual([]);
    expect(hub.writes.slice(writes)).toEqual([]);
  });
});
