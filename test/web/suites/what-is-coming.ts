import { describe, expect, it } from "vitest";
import { ManagedCluster, VeleroBackup } from "../../../src/kube/kinds.ts";
import { hostedClusterLabel } from "../../../src/kube/velero.ts";
import { cloud, hosted } from "../../support/clusters.ts";
import { commit } from "../../support/files.ts";
import { cardOf, itemOf, openBoth, rowOf, shows } from "../chromium.ts";
import { stage } from "../stage.ts";

export const whatIsComing = () =>
  describe("what is coming, and what has been", () => {
    it("shows who takes a shared change next, and who waits", async () => {
      const layered = hosted({ valueFiles: ["shared.yaml"] });
      const layer = (host: string) => ({
        "values/shared.yaml": `install: {hostedCluster: {spec: {configuration: {proxy: {httpProxy: "http://${host}"}}}}}\n`,
      });
      const clusters = Object.fromEntries(["a", "b", "c"].map((name) => [`fleet/${name}.yaml`, layered]));
      const { url, edit } = await stage({ ...clusters, ...layer("old.example.com") });
      edit(layer("new.example.com"));
      const both = await openBoth(url);
      await both(async (page) => {
        await shows(itemOf(page, "Pending harm", "b"), "restarts nodes", "held back for now");
        await shows(itemOf(page, "Pending harm", "a"), "restarts nodes", "at the next apply");
        await page.getByRole("link", { name: "Rollouts" }).click();
        await shows(cardOf(page, "_default"), "one takes each first");
        await shows(rowOf(page, "b"), "waiting", "replace the workers", "a goes first");
      });
    });

    it("shows an upgrade's stops and risks", async () => {
      const payload = `registry.example.com/release@sha256:${"a".repeat(64)}`;
      const risk = { name: "SlowDNS", message: "Names may resolve slowly.", url: "https://example.com/risk" };
      const graph = {
        nodes: ["4.20.8", "4.20.9", "4.20.12"].map((version) => ({ version, payload })),
        edges: [[0, 1]],
        conditionalEdges: [{ edges: [{ from: "4.20.9", to: "4.20.12" }], risks: [risk] }],
      };
      const { url, edit } = await stage({ "fleet/east.yaml": cloud() });
      const upgraded = { version: "4.20.12", via: ["4.20.9"] };
      edit({ "graphs/stable-4.20-amd64.json": JSON.stringify(graph), "fleet/east.yaml": cloud(upgraded) });
      const both = await openBoth(`${url}clusters/east`);
      const path = (page) => cardOf(page, "Upgrade path");
      await both(async (page) => {
        await shows(path(page), "4.20.8 → 4.20.9 → 4.20.12", "recommended", /not accepted\s*SlowDNS: Names may/);
        expect(await path(page).getByRole("link").getAttribute("href")).toBe(risk.url);
      });
      edit({ "fleet/east.yaml": cloud({ ...upgraded, acceptRisks: ["SlowDNS"] }) });
      await both((page) => shows(path(page).locator(".tag"), /^accepted$/));
    });

    it("counts a hibernating cluster as no fault, and lists what Git lacks", async () => {
      const { url, hub, edit, apply } = await stage({ "fleet/east.yaml": cloud(), "fleet/west.yaml": cloud() });
      await hub.apply({ apiVersion: ManagedCluster.apiVersion, kind: ManagedCluster.kind, metadata: { name: "old" } });
      edit({ "fleet/west.yaml": cloud({ hibernate: true }) });
      await apply("west");
      const both = await openBoth(url);
      await both(async (page) => {
        await shows(page.locator(".heading"), "1 of 2 clusters ready, 1 hibernating", "1 more on the hub, not in Git");
        await shows(cardOf(page, "On the hub, not in Git"), "ManagedCluster old", "slipway import --from-hub");
        await rowOf(page, "west").getByRole("link").click();
        await shows(page.locator(".facts"), /Hibernates\s+until its file says otherwise/);
      });
    });

    it("gives the age of each backup, and lists one that is overdue", async () => {
      const { url, hub, edit } = await stage({ "fleet/east.yaml": hosted() });
      const completed = async (name: string, labels: object, hours: number) => {
        const { apiVersion, kind } = VeleroBackup;
        const metadata = { name, namespace: "default", labels };
        const status = { phase: "Completed", startTimestamp: new Date(Date.now() - hours * 3_600_000).toISOString() };
        await hub.apply({ apiVersion, kind, metadata });
        await hub.patch({ apiVersion, kind, ...metadata }, { status }, { subresource: "status" });
      };
      for (const part of ["credentials", "resources", "resources-generic", "managed-clusters"])
        await completed(part, { "velero.io/schedule-name": `acm-${part}-schedule` }, 50);
      await completed("east", { [hostedClusterLabel]: "east" }, 3);
      edit({ "fleet/hubs/central.yaml": "revision: main\nbackup: {bucket: hub}\n" });
      const both = await openBoth(url);
      await both(async (page) => {
        await shows(itemOf(page, "Needs attention", "backups"), "missed for the hub");
        await page.getByRole("link", { name: "backups" }).click();
        await shows(rowOf(page, "the hub"), /2d2h ago\s+overdue/);
        await rowOf(page, "east").getByRole("link").click();
        await shows(page.locator(".facts").filter({ hasText: "Last backup" }), /Last backup\s+3h\w* ago/);
      });
    });

    it("shows a cluster's logs, and its history with what the hub lacks", async () => {
      const { url, repository, apply } = await stage({ "fleet/east.yaml": cloud() }, { east: "quota" });
      commit(repository, { "values.yaml": "labels: {site: south}\n" });
      await apply("east");
      const id = commit(repository, { "values.yaml": "labels: {site: north}\n" });
      const both = await openBoth(`${url}clusters/east`);
      await both(async (page) => {
        await page.getByRole("link", { name: "Logs" }).click();
        await page.getByRole("searchbox").fill("ProvisionFailed=True");
        await shows(cardOf(page, "Logs").locator("tbody tr"), "ClusterDeployment/east", "warning");
      });
      await both(async (page) => {
        await page.getByRole("link", { name: "History" }).click();
        const newest = cardOf(page, "History").getByRole("listitem");
        await shows(
          newest,
          id.slice(0, 7),
          "by test",
          "values.yaml",
          /labels\.site: "south" →\s+"north"/,
          "not on the hub",
        );
        await shows(newest.last(), /(?<!not |be )on the hub/);
      });
    });
  });
