import { describe, expect, it } from "vitest";
import { Node } from "../../../src/kube/kinds.ts";
import { cloud, hosted } from "../../support/clusters.ts";
import { setFaults } from "../../support/stand-ins.ts";
import { cardOf, isOnScreen, itemOf, namesIn, openBoth, patience, rowOf, shows } from "../chromium.ts";
import { viewAt } from "../served.ts";
import { exampleText, stage, stageExample } from "../stage.ts";

const concernOf = (page, name: string) => itemOf(page, "Needs attention", name);

export const trouble = () =>
  describe("trouble", () => {
    it("lists a host's error and a failed install at once, with the next step, and leads to the host", async () => {
      const node = "edge-0.metal.example.com";
      const faults = {
        [node]: "bmc-error",
        "r1-u02": "bmc-error",
        "gcp-west": "quota",
        "azure-north": "fail",
      } as const;
      const { url } = await stageExample(faults);
      const both = await openBoth(url);
      await both(async (page) => {
        await shows(concernOf(page, "edge"), "host error", /Next:.*Secret credentials\/bmc/s);
        await shows(concernOf(page, "gcp-west"), "failed", /quota/i, /Next:.*installAttemptsLimit/s);
        await shows(concernOf(page, "azure-north"), "failed", /Next:.*fleet\/azure-north\.yaml/s);
      });
      await both(async (page) => {
        await concernOf(page, "edge").getByRole("link").click();
        await shows(page.locator(".notice"), /Next:.*Secret credentials\/bmc/s);
        await shows(rowOf(page, node), "error", "401");
        await page.goBack();
      });
      await both(async (page) => {
        await page.getByRole("link", { name: "inventory/rack-1" }).click();
        const notice = page.locator(".notice");
        await shows(notice, "r1-u02", "Next:");
        expect(await isOnScreen(notice)).toBe(true);
        await shows(cardOf(page, "Servers").locator("tbody tr"), "r1-u02", "error");
      });
    });

    it("lists a failing upgrade outside any rollout, and a failed canary", async () => {
      const files = (version: string) => ({
        "fleet/alone.yaml": cloud({ version }),
        "fleet/first.yaml": hosted({ version }),
        "fleet/second.yaml": hosted({ version }),
      });
      const { url, hub, edit, apply } = await stage(files("4.20.8"));
      edit({ ...files("4.20.9"), "rollouts/shops.yaml": "clusters: [first, second]\ncanaries: [first]\n" });
      const both = await openBoth(`${url}rollouts`);
      await both(async (page) => {
        await shows(cardOf(page, "shops"), /nothing is under way, and first is next/i);
        expect(await cardOf(page, "shops").innerText()).not.toContain("running");
      });
      for (const name of ["alone", "first"]) await setFaults(hub, name, "upgrade-fail");
      await apply("alone", "first");
      await both((page) => shows(cardOf(page, "shops"), "stopped", /canary first has failed/i));
      await both(async (page) => {
        await page.getByRole("link", { name: "Fleet" }).click();
        await shows(concernOf(page, "alone"), "failing upgrade", "Next:");
        await shows(concernOf(page, "first"), "failed canary", "Next:");
        await shows(concernOf(page, "rollout/shops"), "stopped");
      });
    });

    it("says on the first screen that a destroy is pending, or refused", async () => {
      const { url, edit } = await stageExample();
      const absent = (path: string) => ({ [path]: `${exampleText(path)}state: absent\n` });
      edit({ ...absent("fleet/dev.yaml"), ...absent("fleet/aws-east.yaml") });
      const both = await openBoth(url);
      await both(async (page) => {
        await shows(itemOf(page, "Pending harm", "aws-east"), "refused");
        const item = itemOf(page, "Pending harm", "dev");
        await shows(item, "Destroy it, with all its data", "at the next apply");
        await shows(page.locator(".verdict"), "1 destroy is pending");
        expect(await isOnScreen(item)).toBe(true);
        await shows(rowOf(page, "dev"), "destroys");
      });
      await both(async (page) => {
        await rowOf(page, "dev").getByRole("link").click();
        await shows(page.locator(".notice.danger"), "Destroy it, with all its data");
      });
    });

    it("gives no green tick to a running cluster with a duplicate MAC", async () => {
      const { url, edit } = await stageExample();
      edit({
        "fleet/twin.yaml": exampleText("fleet/edge.yaml").replace("edge-0", "twin-0").replace("113.10", "113.99"),
      });
      const both = await openBoth(url);
      await both(async (page) => {
        await shows(concernOf(page, "edge"), /fleet\/edge\.yaml:\d+.*MAC/);
        await shows(rowOf(page, "edge"), "ready");
        const cell = page.locator(".cells").getByRole("link", { name: "edge", exact: true });
        for (const part of [concernOf(page, "edge"), rowOf(page, "edge").locator("td").nth(1)])
          expect(await part.locator(".mark.success").count()).toBe(0);
        expect(await cell.getAttribute("class")).toBe("warning");
      });
    });

    it("still shows what the hub holds when a file breaks", async () => {
      const { url, edit } = await stageExample();
      const both = await openBoth(`${url}hosts`);
      for (const path of ["inventory/rack-1/infra-env.yaml", "inventory/rack-1/r1-u01.yaml"]) {
        edit({ [path]: "a: [" });
        await both(async (page) => {
          await shows(page.locator(".notice"), "1 file cannot be read", path);
          await shows(rowOf(page, "r1-u01"), "only on the hub", "rack-1", "02:00:00:44:00:01");
          await shows(cardOf(page, "Servers"), "r1-u02", "shop");
        });
        edit({ [path]: exampleText(path) });
      }
      edit({ "fleet/edge.yaml": "a: [" });
      await both((page) => shows(rowOf(page, "edge-0.metal.example.com"), "only on the hub", "installed"));
      await both(async (page) => {
        await page.getByRole("link", { name: "Fleet" }).click();
        await shows(page.locator(".notice"), "The files of 1 cluster cannot be read");
        await shows(rowOf(page, "edge"), "blocked", "4.20.8");
      });
      edit({ "values.yaml": "a: [" });
      await both(async (page) => {
        await shows(page.locator(".notice"), "The files of 11 clusters cannot be read");
        await shows(cardOf(page, "Versions"), /4\.20\.8\s+11/);
        expect(await namesIn(page)).toHaveLength(11);
      });
    });

    it("says that a full hub has room for 0 more", async () => {
      const { url, hub, edit } = await stage({ "fleet/east.yaml": hosted() });
      for (const name of ["a", "b"]) {
        const allocatable = { pods: "100", cpu: "64", memory: "256Gi" };
        const status = { allocatable, capacity: allocatable, conditions: [{ type: "Ready", status: "True" }] };
        const metadata = { name, labels: { "hypershift.openshift.io/control-plane": "true" } };
        await hub.apply({ apiVersion: Node.apiVersion, kind: Node.kind, metadata });
        await hub.patch({ ...Node, name }, { status }, { subresource: "status" });
      }
      edit({ "values.yaml": "labels: {site: a}\n" });
      await expect.poll(async () => (await viewAt(url, "hub")).size?.capacity, patience).toBe(1);
      const both = await openBoth(`${url}hub`);
      await both(async (page) => {
        await shows(cardOf(page, "Capacity"), "1 of 1, room for 0 more");
        await shows(page.locator(".notice.warning"), "The hub is full");
      });
    });

    it("masks a secret wherever a file holds it", async () => {
      const { url, edit } = await stageExample();
      const overrides = JSON.stringify({
        proxy: { httpProxy: "http://me:hidden/1@proxy.example.com" },
        password: "hidden2",
      });
      const map = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "app", namespace: "clusters" } };
      const proxy = { httpProxy: "http://me:hidden/3@proxy.example.com:3128" };
      const config = { apiKey: "hidden5", passphrase: "hidden6", remote: { token: "hidden7" } };
      edit({
        "fleet/edge.yaml": `${exampleText("fleet/edge.yaml")}    clusterInstance:\n      installConfigOverrides: '${overrides}'\n`,
        "values/clusters/dev.yaml": JSON.stringify({
          install: {
            hostedCluster: { spec: { configuration: { proxy } } },
            manifests: [{ ...map, data: { "app.ini": "user = me\npassword = hidden4\n" } }],
          },
        }),
        "values/clusters/lab.yaml": JSON.stringify({ stack: { monitoring: { enabled: true, config } } }),
      });
      const marks = {
        "clusters/edge": /installConfigOverrides.*\(secret\)/s,
        "clusters/dev": /httpProxy.*\(secret\).*app\.ini.*\(secret\)/s,
        "clusters/lab": /apiKey\s+\(secret\)/,
        findings: "inline-secret",
        "": "Needs attention",
      };
      const both = await openBoth(url);
      for (const [path, mark] of Object.entries(marks)) {
        await both(async (page) => {
          await page.goto(url + path);
          await shows(page.locator("main"), mark);
          expect(await page.content()).not.toMatch(/hidden\/?\d/);
        });
      }
    });
  });
