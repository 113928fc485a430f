import { cpSync } from "node:fs";
import { afterAll, beforeAll, expect, it } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { controllerObjects } from "../../src/hub/controller-setup.ts";
import { listAll } from "../../src/kube/api.ts";
import { Event, HostedCluster, Lease, NodePool } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { projectRoot, slipway } from "../support/cli.ts";
import { hosted, hubFile } from "../support/clusters.ts";
import { git } from "../support/files.ts";
import { startSandbox } from "../support/sandbox.ts";
import { incidents } from "../support/stand-ins.ts";
import { gitPassword, patiently, serveRepository, signatureOf, startController, webhookSecret } from "./rig.ts";

// The timer is too slow to matter here: every push is noticed through its webhook.
let hub;
let repository;
let controller;
const root = (name) => hub.api.get(ref(HostedCluster, name, "clusters"));
const clustersIn = async (phase) =>
  Number(new RegExp(`slipway_clusters\\{phase="${phase}"\\} (\\d+)`).exec(await controller.metrics())?.[1]);
const writesSoFar = () => controller.logs().filter(({ action }) => action).length;

async function push(files) {
  const commit = repository.push(files);
  expect(await controller.notify()).toBe(202);
  await expect.poll(() => controller.logs().some((line) => line.commit === commit), patiently).toBe(true);
}

beforeAll(async () => {
  repository = await serveRepository({ ...hubFile, "fleet/east.yaml": hosted() });
  hub = await startSandbox({ repository: repository.directory });
  const setup = { repository: repository.url, image: "registry.example.com/slipway" };
  for (const object of controllerObjects(readFleet(repository), setup)) await hub.api.apply(object);
  const kubeconfig = await hub.kubeconfigForServiceAccount("slipway-system", "slipway");
  controller = await startController(repository.url, kubeconfig, "--interval=1h", "--max-destroys=1");
});
afterAll(async () => {
  await controller?.end();
  repository?.stop();
  await hub?.stop();
});

it("builds from a private repository, with only the printed rights", async () => {
  await expect.poll(() => clustersIn("ready"), patiently).toBe(1);
  for (const path of ["healthz", "readyz"]) expect((await fetch(`${controller.address}/${path}`)).status).toBe(200);
  await expect
    .poll(
      async () => (await listAll(hub.api, Event, { namespace: "slipway-system" })).map(({ message }) => message),
      patiently,
    )
    .toContain("cluster east is ready");
});

it("refuses a webhook that is unsigned, wrongly signed or oversized", async () => {
  const large = " ".repeat(1024 * 1024 + 1);
  expect(await controller.webhook({})).toBe(401);
  expect(await controller.webhook({ "x-hub-signature-256": signatureOf("{}", "another") })).toBe(401);
  expect(await controller.webhook({ "x-gitlab-token": "another" })).toBe(401);
  expect(await controller.webhook({ "x-gitlab-token": webhookSecret })).toBe(202);
  expect(await controller.webhook({ "x-hub-signature-256": signatureOf(large) }, large)).toBe(413);
});

it("upgrades on a push", async () => {
  await push({ "fleet/east.yaml": hosted({ version: "4.20.9" }) });
  await expect
    .poll(async () => (await hub.api.get(ref(NodePool, "east-workers", "clusters"))).status.version, patiently)
    .toBe("4.20.9");
});

it("repairs drift", async () => {
  const pool = ref(NodePool, "east-workers", "clusters");
  await hub.api.patch(pool, { spec: { replicas: 5 } }, { fieldManager: "by-hand" });
  await expect.poll(async () => (await hub.api.get(pool)).spec.replicas, patiently).toBe(2);
  await expect.poll(() => clustersIn("ready"), patiently).toBe(1);
});

it("harms nothing on a push of a broken file, or of an empty tree", async () => {
  const before = writesSoFar();
  const { metadata } = await root("east");
  await push({ "fleet/east.yaml": "state: [absent" });
  await expect.poll(() => clustersIn("blocked"), patiently).toBe(1);
  expect(await controller.metrics()).toContain(
    'slipway_attention_seconds{kind="cluster",name="east",reason="blocked"}',
  );
  expect(await controller.metrics()).toContain("slipway_hub_up 1");
  git(repository.directory, "rm", "-rq", ".");
  await push({});
  await expect.poll(() => clustersIn("abandoned"), patiently).toBe(1);
  await push({ ...hubFile, "fleet/east.yaml": hosted({ version: "4.20.9" }) });
  await expect.poll(() => clustersIn("ready"), patiently).toBe(1);
  expect([writesSoFar(), (await root("east")).metadata.uid]).toEqual([before, metadata.uid]);
});

it("destroys none when too many turn absent at once, not even the last after a person has done the others", async () => {
  const both = (changes) => ({ "fleet/one.yaml": hosted(changes), "fleet/two.yaml": hosted(changes) });
  await push(both({}));
  await expect.poll(() => clustersIn("ready"), patiently).toBe(3);
  await push(both({ state: "absent" }));
  await expect.poll(() => clustersIn("blocked"), patiently).toBe(2);
  await expect.poll(() => controller.logged("slipway apply one --destroy one"), patiently).toHaveLength(1);
  const byHand = await slipway([
    "-C",
    repository.directory,
    "--kubeconfig",
    hub.kubeconfig,
    "apply",
    "one",
    "--destroy=one",
    "--wait",
  ]);
  expect(byHand.code).toBe(0);
  await push({ "fleet/east.yaml": hosted({ state: "absent" }) });
  await expect.poll(() => clustersIn("gone"), patiently).toBe(2);
  expect([await root("east"), (await root("two")).metadata.deletionTimestamp]).toEqual([undefined, undefined]);
});

it("has the rights for every engine, inventories and elements", async () => {
  cpSync(`${projectRoot}examples/fleet`, repository.directory, { recursive: true });
  await supplyHub(hub.api, readFleet(repository));
  await push({});
  const wanted = readFleet(repository).clusters.filter(({ state }) => state.value === "present").length;
  await expect.poll(() => clustersIn("ready"), patiently).toBe(wanted);
  expect(
    controller
      .logs()
      .filter(({ level, rule, message }) => (level === "error" && !rule) || /may not|forbidden/i.test(message)),
  ).toEqual([]);
  expect(await incidents(hub.api)).toEqual([]);
});

it("stops cleanly on SIGTERM, frees the Lease, and has logged no secret", async () => {
  const { code, stdout, stderr } = await controller.end("SIGTERM");
  expect([code, stderr, controller.logs().at(-1).message]).toEqual([0, "", "stopped"]);
  expect((await hub.api.get(ref(Lease, "slipway", "slipway-system"))).spec.holderIdentity).toBe("");
  for (const secret of [gitPassword, webhookSecret]) expect(stdout).not.toContain(secret);
});
