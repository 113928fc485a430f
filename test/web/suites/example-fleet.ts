import axe from "axe-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { ClusterDeployment, ManagedCluster, Policy } from "../../../src/kube/kinds.ts";
import { refOf } from "../../../src/kube/object.ts";
import { hosted } from "../../support/clusters.ts";
import { commit, writeFiles } from "../../support/files.ts";
import { namesIn, open, patience, rowOf } from "../chromium.ts";
import { builtHub, serveFolder, untilLive, viewAt } from "../served.ts";
import { exampleFolder, exampleText } from "../stage.ts";

const markup = `<img src=x onerror="document.title='run'"><b id="injected">bold</b>`;

export const exampleFleet = () =>
  describe("with the example fleet", () => {
    let hub;
    let served;
    beforeAll(async () => {
      const repository = exampleFolder();
      commit(repository);
      hub = await builtHub(repository, { "gcp-west": "quota" });
      writeFiles(repository, {
        "rollouts/shops.yaml": "clusters: [shop, kiosk]\ncanaries: [kiosk]\n",
        "rollouts/typo.yaml": "clusters: [edge]\nmaxConcurency: 2\n",
        "fleet/marked.yaml": hosted({ labels: { note: markup } }),
        "fleet/dev.yaml": exampleText("fleet/dev.yaml").replace("replicas: 2", "replicas: 5"),
      });
      served = await serveFolder(repository, { connect: async () => hub });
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
      for (const path of ["clusters/gcp-west", "clusters/gcp-west?tab=logs", "?q=img", "clusters/marked", "findings"]) {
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

    it.each([
      ["light", "desktop"],
      ["dark", "phone"],
    ])("passes an accessibility scan of every view, in %s on a %s", async (colorScheme, screen) => {
      const views = {
        "": "Needs attention",
        "clusters/dev": "Pending plan",
        "clusters/shop": "DNS records",
        "clusters/gcp-west?tab=logs": "ClusterDeployment/gcp-west",
        "clusters/dev?tab=history": "not committed",
        rollouts: "canary",
        hosts: "r1-u01",
        hub: "passed",
        findings: "fleet/marked.yaml",
      };
      const page = await open(served.url, screen);
      await page.emulateMedia({ colorScheme });
      for (const [path, landmark] of Object.entries(views)) {
        await page.goto(served.url + path);
        await page.locator("main").getByText(landmark).first().waitFor();
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate("axe.run({ preload: false })");
        expect(violations.map(({ id, nodes }) => `/${path} ${id}: ${nodes[0].html}`)).toEqual([]);
      }
    });
  });
