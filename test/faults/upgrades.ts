// What upstream's source showed of upgrades.
import * as k from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { imported } from "../support/clusters.ts";
import { setFaults } from "../support/stand-ins.ts";
import { type Bench, type Fault, file } from "./fault.ts";

const at = (version: string) => file(imported({ version, channel: "stable-4.21" }));
const workOf = ({ hub }: Bench) => hub.read(k.ManifestWork, "slipway-version", "a");

export const upgradeFaults: Fault[] = [
  {
    title: "a refused upgrade does not start after Git is reverted",
    async observe(bench) {
      await bench.build(at("4.20.8"));
      await setFaults(bench.hub, "a", "not-upgradeable");
      await bench.edit(at("4.21.2")).apply();
      await bench.edit(at("4.20.8")).apply();
      await setFaults(bench.hub, "a");
      bench.hub.settle();
      return (await bench.status()).version;
    },
    right: "4.20.8",
    was: "4.21.2",
  },
  {
    title: "a standalone upgrade is not done before its workers are",
    async observe(bench) {
      await bench.build(at("4.20.8"));
      await setFaults(bench.hub, "a", "pool-upgrade-fail");
      return (await bench.edit(at("4.21.2")).apply()).phase;
    },
    right: "upgrading",
    was: "ready",
  },
  {
    title: "an upgrade that the cluster finds invalid says so",
    async observe(bench) {
      await bench.build(at("4.20.8"));
      await setFaults(bench.edit(at("4.21.2")).hub, "a", "no-updates");
      await bench.run("apply");
      bench.hub.settle();
      return (await bench.status()).message.includes("neither an available update");
    },
    right: true,
    was: false,
  },
  {
    title: "an imported hosted cluster is sent no channel",
    async observe(bench) {
      const clusterClaims = [{ name: "controlplanetopology.openshift.io", value: "External" }];
      await bench.build(at("4.20.8"));
      const cluster = bench.hub.read(k.ManagedCluster, "a");
      bench.hub.store.patch(
        refOf(cluster),
        {
          status: {
            clusterClaims: [
              ...cluster.status.clusterClaims.filter(({ name }) => name !== clusterClaims[0].name),
              ...clusterClaims,
            ],
          },
        },
        { subresource: "status" },
      );
      await bench.run("apply");
      return workOf(bench).spec.workload.manifests.find(({ kind }) => kind === "ClusterVersion").spec.channel;
    },
    right: undefined,
    was: "stable-4.21",
  },
];
