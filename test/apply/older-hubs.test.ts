import { expect, it } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { MultiClusterEngine, Namespace } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { converge, decideOn } from "../day2/converge.ts";
import { compileFleet } from "../support/chains.ts";
import { cloud, hubFile } from "../support/clusters.ts";
import { folderWith } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";

const fleetOf = (changes = {}) =>
  readFleet({ directory: folderWith({ ...hubFile, "fleet/dev.yaml": cloud(changes) }) });
const chainOf = (changes = {}) => compileFleet(fleetOf(changes), "central")[0]!;

function runEngine(hub: MemoryHub, currentVersion: string) {
  hub.store.apply(objectOf(MultiClusterEngine, "multiclusterengine", undefined));
  hub.store.patch(
    ref(MultiClusterEngine, "multiclusterengine"),
    { status: { currentVersion } },
    { subresource: "status" },
  );
}

async function hubAt(version: string, hasNamespace: boolean) {
  const hub = new MemoryHub();
  await supplyHub(hub, fleetOf());
  runEngine(hub, version);
  if (hasNamespace) hub.store.apply(objectOf(Namespace, "dev", undefined));
  return hub;
}

async function apply(hub: MemoryHub, changes = {}) {
  await converge(hub, chainOf(changes), () => hub.settle());
  return decideOn(hub, chainOf(changes));
}

it("builds no cluster in a namespace that MCE 2.9 would delete with it, until it is given to the cluster", async () => {
  const hub = await hubAt("2.9.3", true);
  const refused = await apply(hub);
  expect(refused).toMatchObject({ phase: "blocked", exists: false });
  expect(refused.message).toContain("namespace dev was there before the cluster, and the hub runs MCE 2.9.3");
  const labels = { "slipway.dev/owner": "dev", "slipway.dev/owner-kind": "cluster" };
  await hub.patch(ref(Namespace, "dev"), { metadata: { labels } });
  expect((await apply(hub)).phase).toBe("ready");
});

it("builds and destroys on MCE 2.9 in a namespace of its own", async () => {
  const hub = await hubAt("2.9.3", false);
  expect((await apply(hub)).phase).toBe("ready");
  expect((await apply(hub, { state: "absent" })).phase).toBe("gone");
});

it("keeps a cluster that already runs in such a namespace, and destroys it only on a hub that retains it", async () => {
  const hub = await hubAt("2.10.0", true);
  await apply(hub);
  runEngine(hub, "2.9.3");
  expect((await apply(hub)).phase).toBe("ready");
  expect((await apply(hub, { state: "absent" })).phase).toBe("blocked");
  runEngine(hub, "2.10.0");
  expect((await apply(hub, { state: "absent" })).phase).toBe("gone");
  expect(hub.read(Namespace, "dev").metadata.deletionTimestamp).toBeUndefined();
});
