// What went wrong against hypershift-operator and Hive.
import * as k from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { secretOf } from "../../src/sandbox/operators/secrets.ts";
import { cloud, hosted } from "../support/clusters.ts";
import { pullSecret, sshKey } from "../support/sites.ts";
import { setFaults } from "../support/stand-ins.ts";
import { type Bench, type Fault, refusedByCheck } from "./fault.ts";

const web = (install = {}, top = {}) => ({ "fleet/a.yaml": hosted({ ...top, install }) });
const spec = (spec: object) => ({ hostedCluster: { spec } });
const aws = (hive = {}, top = {}) => ({ "fleet/a.yaml": cloud({ ...top, install: { hive } }) });
const gcp = (platform = {}, hive = {}) =>
  cloud({
    install: { hive: { platform: { gcp: { projectID: "shop", region: "europe-west4", ...platform } }, ...hive } },
  }).replace(/ +aws:\n.*\n/, "");
const attempts = (installAttemptsLimit: number) => aws({ clusterDeployment: { spec: { installAttemptsLimit } } });

const clusterOf = ({ hub }: Bench) => hub.read(k.HostedCluster, "a", "clusters");
const poolOf = ({ hub }: Bench) => hub.read(k.NodePool, "a-workers", "clusters");
const namesCause = async (bench: Bench) => (await bench.status()).message?.includes("the cause") ?? false;

const rolls = (what: string, change: (bench: Bench) => unknown, install = {}): Fault => ({
  title: `plan says that ${what} restarts the workers`,
  async observe(bench) {
    await bench.build(web(install));
    change(bench);
    return /restart|roll/.test((await bench.run("plan")).stdout);
  },
  right: true,
  was: false,
});

const respelt = (what: string, install: object): Fault => ({
  title: `a hosted cluster is upgraded although HyperShift rewrites ${what}`,
  async observe(bench) {
    await bench.edit(web(install)).apply();
    await bench.edit(web(install, { version: "4.20.9" })).apply();
    return clusterOf(bench).status.version.desired.version;
  },
  right: "4.20.9",
  was: "4.20.8",
});

const notReady = (objectOf: typeof clusterOf, type: string, status: string, reason: string): Fault => ({
  title: `a hosted cluster is not ready while ${type} is ${status}`,
  async observe(bench) {
    await bench.build(web());
    return (
      (await bench.report(objectOf(bench), { type, status, reason, message: "the cause" }).status()).phase === "ready"
    );
  },
  right: false,
  was: true,
});

const emptyPool = (type: string, reason: string): Fault => ({
  title: `a pool without workers gives ${type} as its cause`,
  async observe(bench) {
    await setFaults(bench.hub, "a", "no-workers");
    await bench.edit(web()).apply();
    return namesCause(bench.report(poolOf(bench), { type, status: "False", reason, message: "the cause" }));
  },
  right: true,
  was: false,
});

const installerRefuses = (what: string, files: Record<string, string>) =>
  refusedByCheck(`${what}, as the installer does`, files);

export const hostedAndCloudFaults: Fault[] = [
  {
    title: "a higher limit restarts a cloud install that has stopped",
    async observe(bench) {
      await setFaults(bench.hub, "a", "quota");
      await bench.edit(attempts(1)).apply();
      await setFaults(bench.hub, "a");
      return (await bench.edit(attempts(3)).apply()).phase;
    },
    right: "ready",
    was: "failed",
  },
  {
    title: "the installer's workers can be scaled later",
    async observe(bench) {
      await bench.build(aws());
      return (
        (
          await bench
            .edit(aws({ machinePools: { worker: { replicas: 5, platform: { aws: { type: "m6i.xlarge" } } } } }))
            .apply()
        ).phase === "ready"
      );
    },
    right: true,
    was: false,
  },
  rolls("a new SSH key", (bench) =>
    bench.put(secretOf("hosted", "credentials", { pullSecret, "ssh-publickey": sshKey.replace("ops", "new") })),
  ),
  rolls("a registry setting", (bench) =>
    bench.edit(web(spec({ configuration: { image: { registrySources: { blockedRegistries: ["a.example.com"] } } } }))),
  ),
  rolls("a proxy", (bench) =>
    bench.edit(web(spec({ configuration: { proxy: { httpProxy: "http://proxy.example.com" } } }))),
  ),
  rolls("a mirror", (bench) =>
    bench.edit(web(spec({ imageContentSources: [{ source: "a.example.com/x", mirrors: ["b.example.com/x"] }] }))),
  ),
  respelt("a quantity", spec({ etcd: { managed: { storage: { persistentVolume: { size: "16384Mi" } } } } })),
  respelt("an empty list", spec({ capabilities: { disabled: [] } })),
  respelt(
    "a CIDR",
    spec({
      networking: {
        clusterNetwork: [{ cidr: "2001:0db8:0001::/48", hostPrefix: 64 }],
        serviceNetwork: [{ cidr: "fd02::/112" }],
      },
    }),
  ),
  respelt("its services", { services: { OAuthServer: null } }),
  {
    title: "a cloud cluster is not ready while a pool is over its quota",
    async observe(bench) {
      const pool = (replicas: number) =>
        aws({ machinePools: { more: { replicas, platform: { aws: { type: "m6i.xlarge" } } } } });
      await bench.build(pool(1));
      await setFaults(bench.hub, "a", "quota");
      return (await bench.edit(pool(4)).apply()).phase;
    },
    right: "degraded",
    was: "ready",
  },
  notReady(clusterOf, "ReconciliationSucceeded", "False", "ReconciliationError"),
  notReady(clusterOf, "ClusterVersionAvailable", "False", "FromClusterVersion"),
  notReady(clusterOf, "ValidHostedControlPlaneConfiguration", "False", "InvalidConfiguration"),
  notReady(poolOf, "UpdatingConfig", "False", "InplaceUpgradeFailed"),
  notReady(poolOf, "UpdatingPlatformMachineTemplate", "True", "AsExpected"),
  installerRefuses(
    "a compute entry named infra",
    aws({ installConfig: { compute: [{ name: "worker" }, { name: "infra" }] } }),
  ),
  installerRefuses("a compute entry without a name", aws({ installConfig: { compute: [{ replicas: 5 }] } })),
  installerRefuses(
    "a pod network without a host prefix",
    aws({ installConfig: { networking: { clusterNetwork: [{ cidr: "10.132.0.0/14" }] } } }),
  ),
  installerRefuses(
    "two control-plane nodes",
    aws({ installConfig: { controlPlane: { name: "master", replicas: 2 } } }),
  ),
  installerRefuses("a name on GCP that starts with a digit", { "fleet/1a.yaml": gcp() }),
  {
    title: "a GCP pool gets its disk size in Hive's spelling",
    async observe(bench) {
      const defaultMachinePlatform = { type: "n2-standard-8", osDisk: { DiskSizeGB: 256 } };
      await bench
        .edit({ "fleet/a.yaml": gcp({ defaultMachinePlatform }, { machinePools: { worker: { replicas: 3 } } }) })
        .apply();
      return Object.keys(bench.hub.read(k.MachinePool, "a-worker", "a").spec.platform.gcp.osDisk).find((key) =>
        /size/i.test(key),
      );
    },
    right: "diskSizeGB",
    was: "DiskSizeGB",
  },
  {
    title: "a pool in an existing VPC gets its subnets",
    async observe(bench) {
      const platform = {
        aws: {
          vpc: { subnets: [{ id: "subnet-a" }] },
          defaultMachinePlatform: { type: "m6i.xlarge", zones: ["us-east-1a"] },
        },
      };
      await bench.edit(aws({ platform, machinePools: { more: { replicas: 1 } } })).apply();
      return bench.hub.read(k.MachinePool, "a-more", "a").spec.platform.aws.subnets;
    },
    right: ["subnet-a"],
    was: undefined,
  },
  {
    title: "an upgrade whose image is missing says so",
    async observe(bench) {
      await bench.build(web());
      await setFaults(bench.hub, "local-cluster", "no-image=4.20.10");
      return (await bench.edit(web({}, { version: "4.20.10" })).apply()).message.includes("manifest unknown");
    },
    right: true,
    was: false,
  },
  emptyPool("ValidArchPlatform", "InvalidArchPlatform"),
  emptyPool("ValidTuningConfig", "ValidationFailed"),
  emptyPool("UpdateManagementEnabled", "ValidationFailed"),
  {
    title: "a cloud pool's error is not given as the reason that another, short pool waits",
    async observe(bench) {
      const pool = { replicas: 2, platform: { aws: { type: "m6i.xlarge" } } };
      await bench.build(aws({ machinePools: { one: pool, two: pool } }));
      const report = (name: string, more: object, ofEachSet: object) => {
        const { status, ...pool } = bench.hub.read(k.MachinePool, name, "a");
        const machineSets = status.machineSets.map((set) => ({ ...set, ...ofEachSet }));
        bench.hub.store.patch(refOf(pool), { status: { ...more, machineSets } }, { subresource: "status" });
      };
      report("a-one", {}, { errorMessage: "the cause" });
      report("a-two", { replicas: 1 }, { readyReplicas: 0 });
      return /have their workers.*the cause/.test((await bench.status()).message);
    },
    right: false,
    was: true,
  },
  {
    title: "a build goes on while KubeVirt's API does not answer",
    async observe(bench) {
      await setFaults(bench.hub, "local-cluster", "virt-down");
      return (await bench.edit(web()).apply()).phase;
    },
    right: "building",
    was: "failed",
  },
  {
    title: "a destroy that is stuck gives the operator's error",
    async observe(bench) {
      await bench.build(web());
      await setFaults(bench.hub, "a", "destroy-stall");
      await bench.edit(web({}, { state: "absent" })).apply("--destroy", "a");
      return namesCause(
        bench.report(clusterOf(bench), { type: "ReconciliationSucceeded", status: "False", message: "the cause" }),
      );
    },
    right: true,
    was: false,
  },
];
