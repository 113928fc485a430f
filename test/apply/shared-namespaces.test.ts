import { expect, it } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { BareMetalHost, HostedCluster, Namespace } from "../../src/kube/kinds.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { Session } from "../../src/session/session.ts";
import { hosted, hubFile } from "../support/clusters.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";

/** Builds `first` before `then` is added, so that the namespace is its own, and then destroys it. */
async function afterDestroying(first: object, then: Record<string, string>) {
  const hub = new MemoryHub();
  const directory = folderWith(hubFile);
  let phases: string[] = [];
  for (const files of [
    { "fleet/first.yaml": hosted(first) },
    then,
    { "fleet/first.yaml": hosted({ ...first, state: "absent" }) },
  ]) {
    writeFiles(directory, files);
    const fleet = readFleet({ directory });
    await supplyHub(hub, fleet);
    for (let round = 0; round < 6; round += 1) {
      const decisions = await new Session(hub, { watch: false }).run(jobsOf(fleet, "central"), {
        mayWrite: () => true,
      });
      phases = decisions.map(({ owner, phase }) => `${owner.kind} ${owner.name} ${phase}`).sort();
      hub.settle();
    }
  }
  return { hub, phases };
}

it.each([
  ["its own namespace", { install: { namespace: "first" } }, "first"],
  [
    "a Namespace among its manifests",
    { install: { manifests: [{ apiVersion: "v1", kind: "Namespace", metadata: { name: "team" } }] } },
    "team",
  ],
])("a destroy spares %s while another cluster lives there", async (_what, first, namespace) => {
  const { hub, phases } = await afterDestroying(first, { "fleet/second.yaml": hosted({ install: { namespace } }) });
  expect(phases).toEqual(["cluster first gone", "cluster second ready"]);
  expect(
    hub.writes.filter(({ verb, ref }) => verb === "delete" && ref.kind === Namespace.kind && ref.name === namespace),
  ).toEqual([]);
  expect(hub.read(HostedCluster, "second", namespace).metadata.deletionTimestamp).toBeUndefined();
});

it("an inventory may have a cluster's name and namespace, and outlives it", async () => {
  const credential = "credential: {namespace: credentials, name: hosted}";
  const { hub, phases } = await afterDestroying(
    { install: { namespace: "first" } },
    {
      "inventory/first/infra-env.yaml": `${credential}\nbmc:\n  credential: {namespace: credentials, name: bmc}\n`,
      "inventory/first/one.yaml":
        'bmc: redfish-virtualmedia://192.0.2.1/redfish/v1/Systems/1\nbootMac: "02:00:00:00:00:01"\n',
    },
  );
  expect(phases).toEqual(["cluster first gone", "inventory first ready"]);
  expect(hub.writes.filter(({ verb, ref }) => verb === "delete" && ref.kind === Namespace.kind)).toEqual([]);
  expect(hub.read(BareMetalHost, "one", "first")).toBeDefined();
});
