import { expect, test } from "vitest";
import { assistedCluster, hostFile, infraEnv, pooledCluster } from "../hosts/repository.ts";
import { apply, commit, repositoryWith } from "../provenance/bench.ts";
import { built, restored } from "./hubs.ts";
import { halfOf } from "./velero.ts";

const rack = (cluster: string, more = "") => ({
  "inventory/dc1/infra-env.yaml": `hub: main\n${infraEnv}${more}`,
  "inventory/dc1/h1.yaml": hostFile(1, "labels: {pool: shop}\n"),
  "inventory/dc1/h2.yaml": hostFile(2, "labels: {pool: shop}\n"),
  "fleet/east.yaml": cluster.replace("hub: east", "hub: main"),
});
/** With what a hosted control plane's own backup brings. */
const takes = (object) => halfOf(object) !== undefined || ["HostedCluster", "NodePool"].includes(object.kind);
const replacing = pooledCluster({ replicas: 1, management: { upgradeType: "Replace" } });
const single = assistedCluster({ h1: "master" });

test.each([
  ["a cluster names it", rack(single), rack(assistedCluster({ h1: "master", h2: "worker" }))],
  ["a pool grows", rack(pooledCluster({ replicas: 1 })), rack(pooledCluster({ replicas: 2 }))],
  ["a pool replaces its workers", rack(replacing), rack(replacing.replace("4.20.8", "4.20.9"))],
  ["its image changes", rack(single), rack(single, 'proxy: {httpProxy: "http://proxy.example.com:3128"}\n')],
])("a host that was free at the backup is neither installed nor rebooted when %s", async (_, before, after) => {
  const main = repositoryWith(before);
  const hub = (await restored(await built(main), { takes })).settle();
  commit(main, after);
  for (let run = 0; run < 2; run++) expect((await apply(hub, main)).refused).toEqual(["not-restored"]);
  expect(JSON.stringify(hub.writes)).not.toMatch(/reboot.metal3.io|cluster-reference|"replicas":2/);
  const allow = ["not-restored:east", "not-restored:dc1"];
  expect(await apply(hub, main, { allow })).toMatchObject({ refused: [] });
});
