import { expect, onTestFinished, test } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { Agent, BackupSchedule, MultiClusterHub, Namespace, Secret } from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { backupNamespace } from "../../src/kube/velero.ts";
import { installOpenShift } from "../../src/sandbox/operators/olm/openshift.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { Site } from "../hosts/hub.ts";
import { hostedFleet } from "../hub/hubs.ts";
import { projectRoot } from "../support/cli.ts";
import { MemoryHub } from "../support/memory-hub.ts";

test("a second run changes nothing, and keeps a credential that the user has put in", async () => {
  const hub = new MemoryHub();
  const fleet = readFleet({ directory: `${projectRoot}examples/fleet` });
  await installOpenShift(hub);
  onTestFinished(hub.runStandIns());
  await supplyHub(hub, fleet);
  expect(hub.settle().all(MultiClusterHub)).toMatchObject([{ status: { phase: "Running" } }]);
  for (const secret of hub.all(Secret)) {
    const data = Object.fromEntries(Object.keys(secret.data ?? {}).map((key) => [key, btoa("mine")]));
    await hub.patch(refOf(secret), { data });
  }
  const before = new Map(hub.settle().store.objects);
  await supplyHub(hub, fleet);
  expect(hub.settle().store.objects).toEqual(before);
});

async function supplied(hubFile: string) {
  const hub = new MemoryHub();
  await installOpenShift(hub);
  onTestFinished(hub.runStandIns());
  await supplyHub(hub, readFleet({ directory: hostedFleet(0, hubFile) }));
  return hub.settle();
}

test("a hub whose file has a backup is supplied with its schedule", async () => {
  const hub = await supplied("nodes: {count: 3}\nbackup: {bucket: b}");
  expect(hub.all(BackupSchedule)).toHaveLength(1);
});

test("the backup's namespace comes with its component, which the script of hub render waits for", async () => {
  const hub = await supplied("");
  const namespaces = () => hub.all(Namespace).map(({ metadata }) => metadata.name);
  expect(namespaces()).not.toContain(backupNamespace);
  const components = [{ name: "cluster-backup", enabled: true }];
  await hub.patch(refOf(hub.all(MultiClusterHub)[0]), { spec: { overrides: { components } } });
  hub.settle();
  expect(namespaces()).toContain(backupNamespace);
});

test("a later run boots a host without a BMC that was added since", async () => {
  const site = new Site({ "inventory/rack/infra-env.yaml": "credential: { namespace: credentials, name: metal }\n" });
  await site.edit({ "inventory/rack/first.yaml": 'bootMac: "02:00:00:00:00:01"\n' }).apply();
  await site.edit({ "inventory/rack/second.yaml": 'bootMac: "02:00:00:00:00:02"\n' }).apply();
  expect(site.hub.all(Agent).map((agent) => agent.status.inventory.hostname)).toEqual(["first", "second"]);
});
