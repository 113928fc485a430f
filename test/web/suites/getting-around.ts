import { describe, expect, it } from "vitest";
import { hosted, hubFile, imported } from "../../support/clusters.ts";
import { folderWith } from "../../support/files.ts";
import { setFaults } from "../../support/stand-ins.ts";
import { cardOf, isOnScreen, namesIn, openBoth, patience, rowOf, screens, shows } from "../chromium.ts";
import { servedNow, stage, stageExample } from "../stage.ts";

const longName = `far-${"x".repeat(50)}`;

/** 120 clusters, and one with a long name and a hundred mistakes. */
function crowd() {
  const tiers = ["dev", "dev-eu", "production"];
  const files = Array.from({ length: 120 }, (_, index) => [
    `fleet/site-${index}.yaml`,
    imported({ labels: { tier: tiers[index % 3] }, version: `4.20.${8 + (index % 2)}` }),
  ]);
  const labels = Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`key-${index}`, [index]]));
  const long = {
    [`fleet/${longName}.yaml`]: imported({ labels }),
    "rollouts/all.yaml": `clusters: [site-1, ${longName}]\n`,
  };
  return servedNow(folderWith({ ...hubFile, ...Object.fromEntries(files), ...long }));
}

const scrollOf = (page) => page.evaluate("Math.round(scrollY)");
const focusOf = (page) =>
  page.evaluate("document.activeElement.getAttribute('href') ?? document.activeElement.tagName");

export const gettingAround = () =>
  describe("getting around", () => {
    it("undoes one filter at each Back, matches a label whole, and keeps the focus when they are cleared", async () => {
      const url = await crowd();
      const both = await openBoth(url);
      await both(async (page) => {
        const counted = (amount: number) => shows(page.locator("#clusters [role=status]"), new RegExp(`^${amount} of`));
        await page.getByRole("searchbox").pressSequentially("tier=dev");
        await counted(40);
        await page.getByLabel("Filter by version").selectOption("4.20.8");
        await page.getByLabel("Filter by type").selectOption("Imported");
        await counted(20);
        for (const left of ["?q=tier%3Ddev&version=4.20.8", "?q=tier%3Ddev", ""]) {
          await page.goBack();
          expect(page.url()).toBe(url + left);
        }
        await counted(121);
        await page.goForward();
        await page.getByRole("button", { name: "Clear filters" }).press("Enter");
        await counted(121);
        expect(await focusOf(page)).toBe("INPUT");
      });
    });

    it("returns to the same place from a cluster, and starts the next page at its top", async () => {
      const both = await openBoth(await crowd());
      await both(async (page) => {
        const link = rowOf(page, "site-30").getByRole("link");
        await link.scrollIntoViewIfNeeded();
        const position = await scrollOf(page);
        expect(position).toBeGreaterThan(500);
        await link.click();
        await cardOf(page, "Values").waitFor();
        expect(await scrollOf(page)).toBe(0);
        await page.goBack();
        await expect.poll(() => scrollOf(page), patience).toBe(position);

        await page.getByRole("button", { name: "Next" }).click();
        await shows(page.locator(".pager"), "51–100");
        expect(await isOnScreen(page.locator("#clusters tbody tr").first())).toBe(true);
      });
    });

    it("fits a long name and a three-digit badge, and knows a trailing slash from no page", async () => {
      const url = await crowd();
      const both = await openBoth(url);
      const marks = {
        "": longName,
        [`clusters/${longName}/`]: "Findings",
        "rollouts/": "site-1",
        nowhere: "No such page",
      };
      for (const [path, mark] of Object.entries(marks)) {
        await both(async (page) => {
          expect((await page.goto(url + path)).status()).toBe(path === "nowhere" ? 404 : 200);
          await shows(page.locator("main"), mark);
          await shows(page.locator(".badge"), /^\d{3}$/);
        });
      }
    });

    it("keeps the focus with its cluster when the rows and cells reorder", async () => {
      const { url, hub } = await stage(
        Object.fromEntries(["a", "b", "c"].map((name) => [`fleet/${name}.yaml`, hosted()])),
      );
      const both = await openBoth(url);
      const places = { b: "#clusters", c: ".cells" };
      for (const [name, place] of Object.entries(places)) {
        await both((page) => page.locator(place).getByRole("link", { name, exact: true }).focus());
        await setFaults(hub, name, "unhealthy");
        hub.settle();
        await both(async (page) => {
          await shows(rowOf(page, name), "degraded");
          expect((await namesIn(page))[0]).toBe("b");
          expect(await page.locator(`${place} :focus`).getAttribute("href")).toBe(`/clusters/${name}`);
        });
      }
    });

    it("finds every server with its cluster, in rows without gaps", async () => {
      const { url } = await stageExample();
      const both = await openBoth(url);
      await both(async (page) => {
        await page.getByRole("searchbox").fill("02:00:00:43:00:12");
        await expect.poll(() => namesIn(page), patience).toEqual(["core"]);
        await shows(rowOf(page, "core"), "server core-2.metal.example.com");
        await page.getByRole("link", { name: "Hosts" }).click();
        await shows(cardOf(page, "Servers"), "8 of 8");
        await shows(rowOf(page, "kiosk-0.metal.example.com"), "installed");
        await page.getByRole("searchbox").fill("core-3");
        await shows(cardOf(page, "Servers"), "1 of 8");
        const row = rowOf(page, "core-3.metal.example.com");
        await shows(row, "installed", "worker");
        await row.getByRole("link", { name: "core" }).waitFor();
        expect((await row.boundingBox()).height).toBeLessThan(screens.phone.height / 5);
      });
    });

    it("keeps a cluster's values readable", async () => {
      const both = await openBoth(`${(await stageExample()).url}clusters/shop`);
      await both(async (page) => {
        const key = rowOf(page, "install.nodePools.workers.replicas").locator("code").first();
        expect((await key.boundingBox()).height).toBeLessThan(30);
      });
    });
  });
