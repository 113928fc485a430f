import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { listAll } from "../../src/kube/api.ts";
import {
  ClusterDeployment,
  HostedCluster,
  ManagedCluster,
  ManifestWork,
  NodePool,
  Secret,
} from "../../src/kube/kinds.ts";
import { recordUpgrades } from "../rollouts/history.ts";
import { slipway } from "../support/cli.ts";
import { cloud, hosted, hubFile } from "../support/clusters.ts";
import { startProxy } from "../support/proxy.ts";
import { startSandbox } from "../support/sandbox.ts";
import { incidents, setFaults } from "../support/stand-ins.ts";
import { patiently, serveRepository, startController } from "./rig.ts";

// Two like sets of clusters: "calm" is left in peace, and "rough" meets every failure.
const members = ["a", "b", "c", "d"];
const filesOf = (set, changes = {}) => ({
  ...Object.fromEntries(
    members.map((each, index) => [`fleet/${set}-${each}.yaml`, (index % 2 ? cloud : hosted)(changes)]),
  ),
  [`rollouts/${set}.yaml`]: `clusters: [${members.map((each) => `${set}-${each}`).join(", ")}]\n`,
});

let hub;
let repository;
const replicas = [];
/** The replica behind each write, in the order of their arrival. Renewals of the Lease apart. */
const writers: number[] = [];

async function addReplica() {
  const proxy = await startProxy(hub);
  const replica = { index: replicas.length, proxy, alive: true, dieAt: undefined };
  proxy.intercept((request) => {
    if (!request.write || request.path.includes("/leases")) return undefined;
    if (!request.body.includes('"name":"slipway-system"')) writers.push(replica.index);
    if (!replica.dieAt?.(request)) return undefined;
    replica.alive = false;
    replica.controller.child.kill("SIGKILL");
    return "cut-after";
  });
  replicas.push(replica);
  replica.controller = await startController(
    repository.url,
    proxy.kubeconfig,
    "--interval=500ms",
    "--lease-duration=6s",
  );
  return replica;
}

async function leader() {
  const leading = async () => {
    for (const replica of replicas)
      if (replica.alive && (await replica.controller.metrics()).includes("slipway_leader 1")) return replica;
    return undefined;
  };
  return vi.waitUntil(leading, patiently);
}

async function allReady(set, version) {
  const names = members.map((each) => `${set}-${each}`);
  const status = async () =>
    (await slipway(["-C", repository.directory, "--kubeconfig", hub.kubeconfig, "status", "--format=json", ...names]))
      .stdout;
  await expect
    .poll(async () => JSON.parse(await status()).clusters.map((each) => `${each.phase} ${each.version}`), {
      ...patiently,
      interval: 1000,
    })
    .toEqual(names.map(() => `ready ${version}`));
}

async function endStateOf(set) {
  const kinds = [HostedCluster, NodePool, ClusterDeployment, ManagedCluster, ManifestWork, Secret];
  const lists = await Promise.all(kinds.map((kind) => listAll(hub.api, kind, { labelSelector: "slipway.dev/owner" })));
  const ours = lists.flat().filter(({ metadata }) => metadata.labels["slipway.dev/owner"].startsWith(set));
  return ours
    .map(({ kind, metadata: { name, namespace }, spec, data }) => {
      const {
        infraID: _infraID,
        clusterID: _clusterID,
        clusterMetadata: _metadata,
        platform: _platform,
        ...chosen
      } = spec ?? {};
      return JSON.stringify({ kind, namespace, name, chosen, keys: Object.keys(data ?? {}) }).replaceAll(set, "SET");
    })
    .sort();
}

beforeAll(async () => {
  repository = await serveRepository({ ...hubFile, ...filesOf("calm") });
  hub = await startSandbox({ repository: repository.directory });
  await addReplica();
  await leader();
  await addReplica();
});
afterAll(async () => {
  for (const { controller, proxy } of replicas) await Promise.all([controller?.end(), proxy.stop()]);
  repository?.stop();
  await hub?.stop();
});

it("makes a calm run", async () => {
  await allReady("calm", "4.20.8");
  repository.push(filesOf("calm", { version: "4.20.9" }));
  await allReady("calm", "4.20.9");
  expect(new Set(writers)).toEqual(new Set([0]));
});

it("finishes a build whose leader is killed, while Git is down", async () => {
  const [first, second] = replicas;
  first.dieAt = ({ path }) => path.includes("hostedclusters/rough-c");
  const commit = repository.push(filesOf("rough"));
  await expect.poll(() => second.controller.logs().some((line) => line.commit === commit), patiently).toBe(true);
  // The leader must have fetched it too, or it would never make the write that kills it.
  await expect.poll(() => first.alive, patiently).toBe(false);
  repository.state.down = true;
  await allReady("rough", "4.20.8");
  expect([first.alive, repository.state.refused > 0]).toEqual([false, true]);
  expect(second.controller.logs()).toContainEqual(expect.objectContaining({ level: "error", keeping: commit }));
  repository.state.down = false;
});

it("finishes a rollout whose leader is killed, and through a restart of the API server", async () => {
  const current = await leader();
  await addReplica();
  const history = await recordUpgrades(hub.api, "4.20.9");
  for (const marks of [history.starts, history.ends]) marks.clear();
  await setFaults(hub.api, "rough-c", "upgrade-stall");
  current.dieAt = ({ body }) => body.includes("rough-b") && body.includes("desiredUpdate");
  repository.push(filesOf("rough", { version: "4.20.9" }));
  await expect.poll(() => history.starts.has("rough-c"), patiently).toBe(true);
  expect([current.alive, history.starts.has("rough-d")]).toEqual([false, false]);
  for (const marks of [history.starts, history.ends])
    for (const name of marks.keys()) if (name.startsWith("calm")) marks.delete(name);
  expect(history.mostInFlight()).toBe(1);
  history.stop();
  await hub.restartApiServer();
  await setFaults(hub.api, "rough-c");
  await allReady("rough", "4.20.9");
});

it("ends as the calm run did, and no two replicas wrote at once", async () => {
  const calm = await endStateOf("calm");
  expect(calm.length).toBeGreaterThan(20);
  expect(await endStateOf("rough")).toEqual(calm);
  expect(writers.filter((writer, index) => writer !== writers[index - 1])).toEqual([0, 1, 2]);
  expect(await incidents(hub.api)).toEqual([]);
});
