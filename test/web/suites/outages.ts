import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { KubeError } from "../../../src/kube/api.ts";
import { knownKinds, ServiceAccount } from "../../../src/kube/kinds.ts";
import { ref } from "../../../src/kube/object.ts";
import { viewOf } from "../../safety/memory-apply.ts";
import { slipway, startSlipway } from "../../support/cli.ts";
import { hosted, hubFile } from "../../support/clusters.ts";
import { commit, folderWith } from "../../support/files.ts";
import { MemoryHub } from "../../support/memory-hub.ts";
import { startSandbox } from "../../support/sandbox.ts";
import { setFaults } from "../../support/stand-ins.ts";
import { cardOf, openBoth, patience, rowOf, shows } from "../chromium.ts";
import { builtHub, untilLive, viewAt } from "../served.ts";
import { exampleFolder, servedNow } from "../stage.ts";

const small = () => folderWith({ ...hubFile, "fleet/east.yaml": hosted() });

/** A stand-in for OpenShift's OAuth proxy. Without a session it answers as that does: by default, or with --skip-provider-button. */
async function proxyTo(upstream: string) {
  const proxy = { url: "", session: "valid" };
  const server = createServer((incoming, reply) => {
    if (proxy.session === "sign-in") reply.writeHead(403, { "content-type": "text/html" }).end("<h1>Log In</h1>");
    else if (proxy.session === "redirect") reply.writeHead(302, { location: "/oauth/start" }).end();
    else
      request(new URL(incoming.url, upstream), { headers: incoming.headers }, (answer) =>
        answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
      )
        .on("error", () => reply.writeHead(502).end())
        .end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  proxy.url = `http://127.0.0.1:${server.address().port}/`;
  return proxy;
}

export const outages = () =>
  describe("outages", () => {
    it("runs as hub render prints it, with those rights alone, through a restart and an expired token", async () => {
      const repository = exampleFolder();
      commit(repository);
      const sandbox = await startSandbox({ repository });
      onTestFinished(() => sandbox.stop());
      const asAdmin = (...args: string[]) => slipway(["-C", repository, "--kubeconfig", sandbox.kubeconfig, ...args]);
      const printed = await asAdmin(
        "hub",
        "render",
        "--page=fleet.example.com",
        `--repo=${repository}`,
        "--format=json",
      );
      const objects = JSON.parse(printed.stdout).steps.map(({ object }) => object);
      // Only OpenShift has Routes.
      for (const object of objects) if (object.kind !== "Route") await sandbox.api.apply(object);
      const { metadata, spec } = objects.find(({ kind }) => kind === "Deployment");
      const { serviceAccountName, containers } = spec.template.spec;
      const logIn = () => sandbox.kubeconfigForServiceAccount(metadata.namespace, serviceAccountName);
      const kubeconfig = await logIn();
      const [{ command, args }] = containers;
      const server = startSlipway([...command.slice(1), ...args, "--port=0"], { env: { KUBECONFIG: kubeconfig } });
      onTestFinished(() => void server.child.kill());
      await expect.poll(() => server.output.stdout, patience).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/);
      const url = server.output.stdout.trim();

      await setFaults(sandbox.api, "shop", "no-address");
      const both = await openBoth(url);
      await both((page) => page.evaluate("window.sameDocument = true"));
      await both((page) => shows(rowOf(page, "dev"), "pending"));
      expect((await asAdmin("apply", "dev", "--wait")).code).toBe(0);
      await asAdmin("apply", "shop");
      await both((page) => shows(rowOf(page, "dev"), "ready"));
      const asStatus = async () => {
        const { clusters } = JSON.parse((await asAdmin("status", "--format=json")).stdout);
        expect((await viewAt(url, "fleet")).clusters.map(({ status }) => status)).toEqual(clusters);
      };
      await both(async (page) => {
        await rowOf(page, "shop").getByRole("link").click();
        await shows(page.locator("[aria-current=step]"), /load.?balancer/i);
      });
      await expect.poll(asStatus, patience).toBeUndefined();
      await expect.poll(async () => (await viewAt(url, "hub")).checks, patience).toBeDefined();
      const read = await Promise.all(["hub", "logs/dev", "history/dev"].map((view) => viewAt(url, view)));
      expect(JSON.stringify(read)).not.toMatch(/forbid|may not/i);

      const isLost = (why: RegExp) => (page) =>
        shows(page.locator(".notice"), /The hub is lost: its data is \w+ old/, why);
      const isLive = (page) => page.getByText("Live", { exact: true }).waitFor();
      await sandbox.restartApiServer(() => both(isLost(/keeps trying/)));
      await both(isLive);
      // A token is good only for as long as its ServiceAccount lasts.
      await sandbox.api.delete(ref(ServiceAccount, serviceAccountName, metadata.namespace));
      await both(isLost(/may have expired/));
      copyFileSync(await logIn(), kubeconfig);
      await both(isLive);

      server.child.kill("SIGINT");
      expect(await server.finished).toMatchObject({ code: 0, stderr: "" });
      await both(async (page) => {
        await shows(page.locator(".notice"), "slipway serve is not answering");
        expect(await page.evaluate("window.sameDocument")).toBe(true);
      });
    }, 500_000);

    it("says that the browser's login has expired, and comes back to the same view", async () => {
      const proxy = await proxyTo(await servedNow(small()));
      const both = await openBoth(`${proxy.url}clusters/east`);
      for (const session of ["redirect", "sign-in"]) {
        proxy.session = "valid";
        await both((page) => page.getByText("No hub", { exact: true }).waitFor());
        await both((page) => cardOf(page, "Values").waitFor());
        proxy.session = session;
        await both((page) => shows(page.locator("main"), /Your login has expired\s+What you see is \w+ old/, "Values"));
      }
      await both(async (page) => {
        await page.getByRole("button", { name: "Log in again" }).click();
        await page.getByRole("heading", { name: "Log In" }).waitFor();
        expect(page.url()).toBe(`${proxy.url}clusters/east`);
      });
    });

    it("keeps what a lost hub last said, and takes up a new one as soon as it has its kinds", async () => {
      const repository = small();
      let hub: MemoryHub | undefined = await builtHub(repository);
      const connect = async () => {
        const own = hub;
        const refuse = () => Promise.reject(new KubeError("unreachable", "no route"));
        return own ? viewOf(own, { get: (object) => (hub === own ? own.get(object) : refuse()) }) : refuse();
      };
      const url = await servedNow(repository, { connect });
      await untilLive(url);
      const both = await openBoth(url);
      const fresh = new MemoryHub(hub);
      hub = undefined;
      await both((page) => shows(page.locator(".notice"), /The hub is lost: its data is \w+ old/));
      await both((page) => shows(rowOf(page, "east"), "ready"));

      fresh.missingKinds.push(...knownKinds().filter(({ operator }) => operator));
      hub = fresh;
      await both((page) => shows(rowOf(page, "east"), "the hub has no kind HostedCluster"));
      let probes = 0;
      const get = fresh.get.bind(fresh);
      fresh.get = (object) => ((probes += Number(object.name === "hub")), get(object));
      fresh.missingKinds.length = 0;
      await expect.poll(async () => (await viewAt(url, "clusters/east")).status.phase, patience).toBe("ready");
      // It asks the hub its name every few seconds, so these count the wait without a clock.
      expect(probes).toBeLessThanOrEqual(4);
      await both((page) => shows(rowOf(page, "east"), "ready"));
    });
  });
