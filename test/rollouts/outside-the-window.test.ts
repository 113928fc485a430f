// An upgrade that could not begin in its window must not begin by itself afterwards.
import { describe, expect, test } from "vitest";
import { ConfigMap, HostedCluster, ManifestWork } from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { hosted, imported } from "../support/clusters.ts";
import { pacedHub } from "./paced-hub.ts";

const open = { "rollouts/all.yaml": "selector: {}\n" };
const closed = { "rollouts/all.yaml": 'selector: {}\nwindow: {schedule: "0 3 1 7 *", duration: 1h, timeZone: UTC}\n' };

async function east(file: typeof hosted) {
  const site = await pacedHub({ "fleet/east.yaml": file({ channel: "stable-4.21" }), ...open });
  const guest = () => site.hub.read(ConfigMap, "stand-in-guest", "east");
  const state = () => JSON.parse(guest().data.state);
  const go = (files: Record<string, string>) => {
    site.edit(files);
    return site.settle();
  };
  return {
    ...site,
    go,
    guest,
    state,
    heading: () => (site.hub.all(HostedCluster)[0]?.status.version ?? state()).history[0].version,
    ask: (settings: object) => go({ "fleet/east.yaml": file({ channel: "stable-4.21", ...settings }) }),
  };
}

describe("an upgrade waits for the next window", () => {
  const missing = ["local-cluster", "no-image=4.20.9"];
  test.each([
    ["a standalone cluster has refused it", imported, missing, { version: "4.20.9" }],
    ["it has refused the first hop of a path", imported, missing, { version: "4.20.12", via: ["4.20.9"] }],
    ["it was out of reach", imported, ["east", "unhealthy"], { version: "4.20.9" }],
    ["a hosted cluster was not upgradeable", hosted, ["east", "not-upgradeable"], { version: "4.21.2" }],
  ])("when %s", async (_when, file, [target, fault], settings) => {
    const site = await east(file);
    site.fault(target, fault);
    await site.settle();
    await site.ask(settings);
    await site.go(closed);
    site.fault(target);
    await site.settle();
    expect([site.heading(), site.decision("east").message]).toEqual(["4.20.8", expect.stringMatching(/its turn/)]);
    await site.go(open);
    expect([site.heading(), site.decision("east").phase]).toEqual([settings.version, "ready"]);
  });
});

test("one that has begun goes on, even if the withdrawal was already on its way", async () => {
  const site = await east(imported);
  site.fault("local-cluster", "no-image=4.20.9");
  await site.ask({ version: "4.20.9" });
  expect(site.progress().clusters).toMatchObject([{ state: "failed" }]);
  await site.go(closed);
  const history = [{ version: "4.20.9", state: "Partial" }, ...site.state().history];
  site.fault("local-cluster");
  site.fault("east", "upgrade-stall");
  site.hub.store.patch(refOf(site.guest()), { data: { state: JSON.stringify({ ...site.state(), history }) } });
  await site.settle();
  expect(site.state().update.version).toBe("4.20.9");
  expect(site.hub.read(ManifestWork, "slipway-version", "east").metadata.annotations).toMatchObject({
    "slipway.dev/upgrade-to": "4.20.9",
  });
});

test("a refusal is not taken at its word once the cluster is out of reach, as the upgrade may have begun", async () => {
  const site = await east(imported);
  site.fault("local-cluster", "no-image=4.20.9");
  await site.ask({ version: "4.20.9" });
  site.fault("east", "unhealthy");
  await site.settle();
  await site.go(closed);
  const { manifests } = site.hub.read(ManifestWork, "slipway-version", "east").spec.workload;
  expect(manifests[1].spec.desiredUpdate.version).toBe("4.20.9");
});
