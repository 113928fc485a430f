import { expect, test } from "vitest";
import { ConfigMap, ManifestWork } from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { pacedHub } from "../rollouts/paced-hub.ts";
import { imported } from "../support/clusters.ts";

// In the forms that the machine-config operator gives them.
const done = "all 2 nodes are at latest configuration rendered-infra-1";
const updating = "1 (ready 1) out of 2 nodes are updating to latest configuration rendered-infra-2";
const degraded = 'pool is degraded because nodes fail with "1 nodes are reporting degraded status on sync": "drain"';
const paused = "<unknown>";

const both = (settings = {}) => {
  const file = imported({ channel: "stable-4.21", ...settings });
  return { "fleet/east.yaml": file, "fleet/west.yaml": file };
};

async function upgrading(settings: object) {
  const site = await pacedHub({ ...both(), "rollouts/all.yaml": "selector: {}\ncanaries: [east]\n" });
  const guest = (name) => site.hub.read(ConfigMap, "stand-in-guest", name);
  const state = (name) => JSON.parse(guest(name).data.state);
  const infra = (line: string) => {
    const customPools = { gpu: done, infra: line };
    site.hub.store.patch(refOf(guest("east")), { data: { state: JSON.stringify({ ...state("east"), customPools }) } });
    return site.settle();
  };
  await infra(updating);
  expect(site.decision("east").phase).toBe("ready");
  site.edit(both(settings));
  await site.settle();
  const isWatched = () => site.hub.read(ManifestWork, "slipway-pools", "east") !== undefined;
  return { ...site, infra, isWatched, versions: () => ["east", "west"].map((name) => state(name).history[0].version) };
}

test.each([
  ["has been updated", done],
  ["is paused", paused],
])("a canary keeps its turn until its custom pool %s", async (_, line) => {
  const site = await upgrading({ version: "4.20.9" });
  expect(site.versions()).toEqual(["4.20.9", "4.20.8"]);
  expect(site.decision("east")).toMatchObject({ phase: "upgrading", message: expect.stringContaining(updating) });
  await site.infra(degraded);
  expect([site.progress().clusters[0].state, site.versions()]).toEqual(["failed", ["4.20.9", "4.20.8"]]);
  await site.infra(line);
  expect([site.decision("east").phase, site.isWatched(), ...site.versions()]).toEqual([
    "ready",
    false,
    "4.20.9",
    "4.20.9",
  ]);
});

test("the next hop of a path waits for a custom pool", async () => {
  const site = await upgrading({ version: "4.20.12", via: ["4.20.9"] });
  expect(site.versions()).toEqual(["4.20.9", "4.20.8"]);
  await site.infra(done);
  expect(site.versions()).toEqual(["4.20.12", "4.20.12"]);
});

test("the pools are no longer watched once the file has no version", async () => {
  const site = await upgrading({ version: "4.20.9" });
  expect(site.isWatched()).toBe(true);
  site.edit(both({ version: undefined }));
  await site.settle();
  expect(site.isWatched()).toBe(false);
});
