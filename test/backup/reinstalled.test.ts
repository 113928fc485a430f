import { expect, test } from "vitest";
import { BareMetalHost, ClusterDeployment, ClusterInstance } from "../../src/kube/kinds.ts";
import { apply, commit, repositoryWith, workOn } from "../provenance/bench.ts";
import { applyInMemory } from "../safety/memory-apply.ts";
import { cluster, server } from "../siteconfig/site.ts";
import { incidents } from "../support/stand-ins.ts";
import { allBut, built, restored } from "./hubs.ts";

const site = (siteconfig = {}) => cluster("east", siteconfig, { hub: "main", reinstall: "again" });
/** SiteConfig's webhook refuses Velero the ClusterInstance of a cluster that was reinstalled. */
const takes = allBut(({ kind }) => kind === ClusterInstance.kind);

/** Gives the rules that refused it. */
async function adopt(hub, directory: string) {
  const { jobs } = await workOn(hub, directory);
  const decisions = await applyInMemory(
    hub,
    jobs.map((job) => ({ ...job, adopt: true })),
  );
  return decisions.flatMap(({ refusals }) => refusals.map(({ rule, message }) => rule ?? message));
}

test.each(["ai", "ibi"])(
  "an adoption makes a lost %s ClusterInstance again, and leaves its server on",
  async (templates) => {
    const main = repositoryWith(site({ templates }));
    const hub = (await restored(await built(main), { takes })).settle();
    const host = () => {
      const { metadata, spec, status } = hub.read(BareMetalHost, "n0", "east");
      return [metadata.uid, spec.online, status.poweredOn, status.provisioning.state];
    };
    const before = host();
    await apply(hub, main);
    expect(hub.all(ClusterInstance)).toEqual([]);
    expect(await adopt(hub, main)).toEqual([]);
    expect(hub.read(ClusterInstance, "east", "east").spec.reinstall).toBeUndefined();
    expect([host(), await incidents(hub)]).toEqual([before, []]);
  },
);

test.each([
  ["a worker", { n0: server(10), n1: server(11, { role: "worker" }) }],
  ["a board", { n0: server(12) }],
])("it is still held if the file has %s that the backup lacks", async (_, nodes) => {
  const main = repositoryWith(site());
  const hub = (await restored(await built(main), { takes })).settle();
  commit(main, site({ nodes }));
  expect(await adopt(hub, main)).toEqual(["not-restored"]);
});

test("it is still held if the restore brought its hosts without the cluster", async () => {
  const main = repositoryWith(site());
  const takesLess = allBut(({ kind }) => kind === ClusterInstance.kind || kind === ClusterDeployment.kind);
  const hub = (await restored(await built(main), { takes: takesLess })).settle();
  expect(await adopt(hub, main)).not.toEqual([]);
  expect(hub.all(ClusterInstance)).toEqual([]);
});
