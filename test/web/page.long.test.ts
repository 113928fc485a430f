import { cpSync, readFileSync } from "node:fs";
import axe from "axe-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { KubeError } from "../../src/kube/api.ts";
import { ClusterDeployment, ManagedCluster, Policy } from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { viewOf } from "../safety/memory-apply.ts";
import { projectRoot, slipway, startSlipway } from "../support/cli.ts";
import { hosted, hubFile } from "../support/clusters.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { lacksProgram } from "../support/needs.ts";
import { startSandbox } from "../support/sandbox.ts";
import { setFaults } from "../support/stand-ins.ts";
import { launchBrowser } from "./browser.ts";
import { builtHub, serveFolder, untilLive, viewAt } from "./served.ts";

const patience = { timeout: 90_000 };
const markup = `<img src=x onerror="document.title='run'"><b id="injected">bold</b>`;

describe.skipIf(lacksProgram("chromium"))("the page, in Chromium", () => {
  let browser;
  let complaints: string[] = [];
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    const said = complaints;
    complaints = [];
    expect(said).toEqual([]);
  });

  /** Any script error, breach of the Content-Security-Policy or request to elsewhere fails the test. */
  async function open(url: string, colorScheme = "light") {
    const page = await browser.newPage({ colorScheme });
    page.setDefaultTimeout(patience.timeout);
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => /Policy|Trusted/.test(message.text()) && complaints.push(message.text()));
    page.on("request", (request) => request.url().startsWith(new URL(url).origin) || complaints.push(request.url()));
    await page.goto(url);
    return page;
  }
  const rowOf = (page, name: string) =>
    page.getByRole("row").filter({ has: page.getByRole("link", { name, exact: true }) });
  const namesIn = (page) => page.locator("#clusters tbody td:first-child").allTextContents();

  it("watches a build go to ready without a reload, and reads why another is stuck", async () => {
    const repository = folderWith({ ...hubFile, "fleet/east.yaml": hosted(), "fleet/west.yaml": hosted() });
    const sandbox = await startSandbox({ repository });
    const flags = ["-C", repository, "--kubeconfig", sandbox.kubeconfig];
    const server = startSlipway([...flags, "serve", "--port", "0"]);
    try {
      await setFaults(sandbox.api, "west", "no-address");
      await setFaults(sandbox.api, "east", "stall");
      await expect.poll(() => server.output.stdout, patience).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/);
      const url = server.output.stdout.trim();
      const page = await open(url);
      await page.evaluate("window.sameDocument = true");
      await rowOf(page, "east").getByText("pending").waitFor();
      await slipway([...flags, "apply"]);
      await rowOf(page, "east").getByText("building").waitFor();
      await setFaults(sandbox.api, "east");
      expect((await slipway([...flags, "apply", "east", "--wait"])).code).toBe(0);
      await rowOf(page, "east").getByText("ready", { exact: true }).waitFor();

      const { clusters } = JSON.parse((await slipway([...flags, "status", "--format", "json"])).stdout);
      await expect
        .poll(async () => (await viewAt(url, "fleet")).clusters.map(({ status }) => status), patience)
        .toEqual(clusters);
      await rowOf(page, "west").getByRole("link").click();
      await expect.poll(() => page.locator("[aria-current=step]").textContent(), patience).toMatch(/load.?balancer/i);
      expect(await page.evaluate("window.sameDocument")).toBe(true);

      await sandbox.restartApiServer(() => page.getByText(/The hub is lost: its data is \w+ old/).waitFor());
      await page.getByText("Live", { exact: true }).waitFor();
      server.child.kill("SIGINT");
      expect(await server.finished).toMatchObject({ code: 0, stderr: "" });
      await page.getByText("slipway serve is not answering").waitFor();
    } finally {
      server.child.kill();
      await sandbox.stop();
    }
  }, 400_000);

  describe("with the example fleet", () => {
    const repository = folderWith();
    const textOf = (path: string) => readFileSync(`${repository}/${path}`, "utf8");
    let hub;
    let served;
    let isDown = false;
    beforeAll(async () => {
      cpSync(`${projectRoot}examples/fleet`, repository, { recursive: true });
      hub = await builtHub(repository, { "gcp-west": "quota" });
      writeFiles(repository, {
        "rollouts/shops.yaml": "clusters: [shop, kiosk]\ncanaries: [kiosk]\n",
        "rollouts/typo.yaml": "clusters: [edge]\nmaxConcurency: 2\n",
        "fleet/marked.yaml": hosted({ labels: { note: markup } }),
        "fleet/dev.yaml": textOf("fleet/dev.yaml").replace("replicas: 2", "replicas: 5"),
      });
      const get = (object) => (isDown ? Promise.reject(new KubeError("unreachable", "no route")) : hub.get(object));
      served = await serveFolder(repository, { connect: async () => viewOf(hub, { get }) });
      await untilLive(served.url);
    });
    afterAll(() => served?.stop());

    it("puts trouble first, and keeps filters in the URL", async () => {
      const page = await open(served.url);
      await rowOf(page, "dev").waitFor();
      expect((await namesIn(page)).slice(0, 2).sort()).toEqual(["gcp-west", "marked"]);
      await page.getByRole("link", { name: "rollout/typo" }).waitFor();
      await page.getByRole("searchbox").fill("tier=dev");
      await expect.poll(() => namesIn(page), patience).toEqual(["dev"]);
      await page.reload();
      await expect.poll(() => namesIn(page), patience).toEqual(["dev"]);
      await page.getByRole("button", { name: /^blocked/ }).click();
      await expect.poll(() => namesIn(page), patience).toEqual(["marked"]);
      expect(page.url()).toBe(`${served.url}?phase=blocked`);
    });

    it("opens a cluster by keyboard, and goes back", async () => {
      const page = await open(served.url);
      const cells = page.getByRole("group", { name: "Clusters that are ready" }).getByRole("link");
      const second = await cells.nth(1).textContent();
      await page.getByRole("button", { name: /^ready/ }).focus();
      for (const key of ["Tab", "ArrowRight", "Enter"]) await page.keyboard.press(key);
      await page.getByRole("heading", { name: second, level: 1 }).waitFor();
      await expect.poll(() => page.evaluate("document.activeElement.id"), patience).toBe("main");
      await page.goBack();
      await page.getByRole("heading", { name: "Fleet" }).waitFor();
    });

    it("shows a cluster's pending plan, and the layer that set each value", async () => {
      const page = await open(`${served.url}clusters/dev`);
      await page.getByText("add 3 workers to pool general").waitFor();
      const row = page.getByRole("row").filter({ hasText: "install.credential.name" }).first();
      expect(await row.textContent()).toMatch(/values\/platforms\/hosted\.yaml:\d+/);
    });

    it("shows a cluster's compliance with each element", async () => {
      const page = await open(`${served.url}clusters/dev`);
      const policy = hub.all(Policy).find(({ metadata }) => metadata.labels["slipway.dev/owner"] === "monitoring");
      const status = { status: [{ clustername: "dev", compliant: "NonCompliant" }] };
      hub.store.patch(refOf(policy), { status }, { subresource: "status" });
      await page
        .getByRole("table", { name: "Compliance" })
        .getByRole("row", { name: "monitoring NonCompliant" })
        .waitFor();
    });

    it("shows markup in a label and in an operator's message as text", async () => {
      const deployment = hub.read(ClusterDeployment, "gcp-west", "gcp-west");
      const conditions = deployment.status.conditions.map((condition) => ({ ...condition, message: markup }));
      hub.store.patch(refOf(deployment), { status: { conditions } }, { subresource: "status" });
      for (const path of ["clusters/gcp-west", "?q=img", "clusters/marked", "findings"]) {
        const page = await open(served.url + path);
        await page.getByText('<b id="injected">bold</b>').first().waitFor();
        expect(await page.locator("main img, #injected").count()).toBe(0);
      }
    });

    it("links to a console only over http or https", async () => {
      const page = await open(`${served.url}clusters/aws-east`);
      const link = page.getByRole("link", { name: "Open its console" });
      expect(await link.getAttribute("href")).toMatch(/^https:\/\/console/);
      const cluster = hub.read(ManagedCluster, "aws-east");
      const clusterClaims = cluster.status.clusterClaims.map((claim) =>
        claim.name.startsWith("consoleurl") ? { ...claim, value: "javascript:void(0)" } : claim,
      );
      hub.store.patch(refOf(cluster), { status: { clusterClaims } }, { subresource: "status" });
      await link.waitFor({ state: "detached" });
      expect((await viewAt(served.url, "clusters/aws-east")).status.consoleUrl).toBe("javascript:void(0)");
    });

    it("keeps what a lost hub last said, tells its age, and catches up", async () => {
      const page = await open(served.url);
      isDown = true;
      await page.getByText(/The hub is lost: its data is \w+ old/).waitFor();
      await setFaults(hub, "lab", "unhealthy");
      hub.settle();
      expect(await rowOf(page, "lab").textContent()).toContain("ready");
      isDown = false;
      await rowOf(page, "lab").getByText("degraded", { exact: true }).waitFor();
      await page.getByText("The hub is lost").waitFor({ state: "detached" });
    });

    it.each(["light", "dark"])("passes an accessibility scan of every view, in %s", async (theme) => {
      const views = {
        "": "Needs attention",
        "clusters/dev": "Pending plan",
        "clusters/shop": "DNS records",
        rollouts: "canary",
        hosts: "r1-u01",
        hub: "passed",
        findings: "fleet/marked.yaml",
      };
      const page = await open(served.url, theme);
      for (const [path, landmark] of Object.entries(views)) {
        await page.goto(served.url + path);
        await page.locator("main").getByText(landmark).first().waitFor();
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate("axe.run({ preload: false })");
        expect(violations.map(({ id, nodes }) => `/${path} ${id}: ${nodes[0].html}`)).toEqual([]);
      }
    });
  });
});
