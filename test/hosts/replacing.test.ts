// A worker's replacement on a hub of stand-ins: its order, and what becomes of one that is cut short.
import { describe, expect, it } from "vitest";
import { renderManifests } from "../../src/backends/manifests/index.ts";
import { renderPolicies } from "../../src/backends/policies/index.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { planOf } from "../../src/reports/plan.ts";
import { send } from "../../src/runtime/send.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { slipwayOn } from "../operators/rig/in-memory.ts";
import { compileFleet } from "../support/chains.ts";
import type { Files } from "../support/files.ts";
import { incidents, setFaults } from "../support/stand-ins.ts";
import { Site } from "./hub.ts";
import { assistedCluster, filesIn, hostFile, hubFile, infraEnv, pooledCluster } from "./repository.ts";

const inventory = (labelled: number[] = []) => ({
  ...hubFile,
  "inventory/dc1/infra-env.yaml": infraEnv,
  ...Object.fromEntries(
    [1, 2, 3, 4, 5].map((n) => [
      `inventory/dc1/h${n}.yaml`,
      hostFile(n, labelled.includes(n) ? "labels: {pool: shop}\n" : ""),
    ]),
  ),
});

const node = (number: number, role: string) => ({
  role,
  bmcAddress: `redfish-virtualmedia://198.51.100.${number}/redfish/v1/Systems/1`,
  bootMACAddress: `52:54:00:aa:00:0${number}`,
});
const siteConfig = `hub: east
version: 4.20.8
install:
  engine: siteconfig
  baseDomain: example.com
  credential: {namespace: credentials, name: inventory}
  siteconfig:
    bmcCredential: {namespace: credentials, name: bmc}
    machineNetwork: [192.0.2.0/24]
    nodes: ${JSON.stringify({ h1: node(1, "master"), h2: node(2, "worker"), h3: node(3, "worker") })}
`;

const pool = (spec: object) => ({ ...inventory([1, 2, 3]), "fleet/c.yaml": pooledCluster(spec) });

/** In each, cluster c runs on h1, h2 and h3, and h4 and h5 are free. */
const fleets: Record<string, Files> = {
  assisted: { ...inventory(), "fleet/c.yaml": assistedCluster({ h1: "master", h2: "worker", h3: "worker" }) },
  siteconfig: {
    ...inventory(),
    ...Object.fromEntries([1, 2, 3].map((number) => [`inventory/dc1/h${number}.yaml`, null])),
    "fleet/c.yaml": siteConfig,
  },
  "a pool": pool({ replicas: 3 }),
  "an autoscaled pool": pool({ autoScaling: { min: 3, max: 3 } }),
  "a pool that upgrades by Replace": pool({ replicas: 3, management: { upgradeType: "Replace" } }),
};

class Cluster extends Site {
  static async built(files: Files) {
    const cluster = new Cluster(files);
    await cluster.apply();
    expect(cluster.nodes).toEqual(["h1", "h2", "h3"]);
    return cluster;
  }

  get nodes() {
    const agents = this.hub.all(kinds.Agent).filter(({ spec }) => spec.clusterDeploymentName);
    const done = agents.filter(({ status }) => status?.progress?.currentStage === "Done");
    return done.map(({ spec }) => String(spec.hostname)).sort();
  }

  get pool() {
    return this.hub.all(kinds.NodePool)[0];
  }

  get status() {
    const { phase, message } = this.decision("c");
    return `${phase}: ${message}`;
  }

  replace(old: string, name: string) {
    return slipwayOn(this.hub, this.directory)("hosts", "replace", old, "--with", name);
  }

  /** Each run makes one write and is killed. Gives every set of nodes that the cluster had on the way. */
  async applyKilled(until = () => false) {
    const chains = compileFleet(this.fleet);
    const seen = new Set([this.nodes.join()]);
    for (let idle = 0, round = 0; idle < 3 && !until(); round++) {
      if (round > 300) throw new Error("it never settles");
      const [write] = this.decisions(chains).flatMap(({ writes }) => writes);
      if (write) await send(this.hub, write);
      idle = this.hub.advance(1000).step() || write ? 0 : idle + 1;
      seen.add(this.nodes.join());
    }
    return [...seen];
  }

  async expectSettled(nodes: string[]) {
    expect(this.nodes).toEqual(nodes);
    expect(this.decisions().map(({ phase, message }) => message ?? phase)).toEqual(["ready", "ready"]);
    expect(await incidents(this.hub)).toEqual([]);
  }
}

describe.each(Object.entries(fleets))("in %s", (_title, files) => {
  it("a dead worker goes after its successor has joined, though every run is killed after one write", async () => {
    const cluster = await Cluster.built(files);
    const spec = cluster.pool?.spec;
    await setFaults(cluster.hub, "h2", "bmc-error", "disconnected");
    await cluster.replace("h2", "h4");
    expect(cluster.decision("c").harm).toBe("removes-nodes");
    expect(await cluster.applyKilled()).toEqual(["h1,h2,h3", "h1,h2,h3,h4", "h1,h3,h4"]);
    await cluster.expectSettled(["h1", "h3", "h4"]);
    expect(cluster.hub.all(kinds.BareMetalHost).map(({ metadata }) => metadata.name)).not.toContain("h2");
    expect(cluster.pool?.spec).toEqual(spec);
    expect(await cluster.apply()).toEqual([]);
  });

  it("the old worker stays while the new one fails, and a third can then take over from both", async () => {
    const cluster = await Cluster.built(files);
    await setFaults(cluster.hub, "h4", "fail");
    await cluster.replace("h2", "h4");
    expect(await cluster.applyKilled()).toEqual(["h1,h2,h3"]);
    expect(cluster.status).toMatch(/^failed: .*The installation has failed/);
    await cluster.replace("h4", "h5");
    expect(await cluster.applyKilled()).toEqual(["h1,h2,h3", "h1,h2,h3,h5", "h1,h3,h5"]);
    await cluster.expectSettled(["h1", "h3", "h5"]);
  });

  it("no node goes when the edit is reverted while the new one installs, or just after it has joined", async () => {
    for (const isJoined of [false, true]) {
      const cluster = await Cluster.built(files);
      const before = filesIn(cluster.directory);
      if (!isJoined) await setFaults(cluster.hub, "h4", "stall");
      await cluster.replace("h2", "h4");
      await cluster.applyKilled(() => cluster.nodes.includes("h4"));
      const nodes = cluster.nodes;
      expect(nodes.length).toBe(isJoined ? 4 : 3);
      expect(await cluster.edit(before).applyKilled()).toEqual([nodes.join()]);
    }
  });

  it("manifests are refused, and a Policy either keeps the order or stops", async () => {
    const cluster = await Cluster.built(files);
    await cluster.replace("h2", "h4");
    const { fleet } = cluster;
    const policies = JSON.stringify([...renderPolicies(jobsOf(fleet, "east"), fleet)]);
    expect(policies).toMatch(cluster.pool ? /a Policy cannot replace host h2/ : /h2 stays until h4 has joined/);
    const chain = compileFleet(fleet).find(({ owner }) => owner.name === "c")!;
    expect(() => renderManifests(chain)).toThrow(/manifests cannot wait for one server to join.*\.yaml:\d+/);
  });
});

describe("a standalone cluster", () => {
  it("is not offered a worker that it already has", async () => {
    const cluster = await Cluster.built(fleets.assisted!);
    await expect(cluster.replace("h2", "h3")).rejects.toThrow(/host h3 belongs to cluster c/);
  });

  it("forgets a hand-over that is reverted, so that retiring the old host later does not wipe it", async () => {
    const cluster = await Cluster.built(fleets.assisted!);
    const before = filesIn(cluster.directory);
    const old = () => cluster.hub.all(kinds.BareMetalHost).find(({ metadata }) => metadata.name === "h2");
    await cluster.replace("h2", "h4");
    await cluster.applyKilled(() => JSON.stringify(old().metadata.annotations).includes("remove-agent-and-node"));
    await cluster.edit(before).applyKilled();
    expect(JSON.stringify(old().metadata)).not.toMatch(/remove-agent-and-node|taken-over/);
    expect(await cluster.edit({ "inventory/dc1/h2.yaml": "state: absent\n" }).applyKilled()).toEqual(["h1,h2,h3,h4"]);
  });
});

describe("a hosted pool", () => {
  const files = fleets["a pool"]!;
  const spare = { "inventory/dc1/h4.yaml": hostFile(4, "labels: {pool: shop}\n") };

  it("takes the host that was named, and no other free one", async () => {
    for (const [other, named] of [
      [4, 5],
      [5, 4],
    ]) {
      const cluster = await Cluster.built(files);
      await cluster.edit({ [`inventory/dc1/h${other}.yaml`]: hostFile(other, "labels: {pool: shop}\n") }).apply();
      await cluster.replace("h3", `h${named}`);
      await cluster.apply();
      await cluster.expectSettled(["h1", "h2", `h${named}`]);
    }
  });

  it("that cannot be told which host to take waits until there is only one", async () => {
    const cluster = await Cluster.built(fleets["a pool that upgrades by Replace"]!);
    await cluster.edit(spare).apply();
    await cluster.replace("h2", "h5");
    expect(await cluster.applyKilled()).toEqual(["h1,h2,h3"]);
    expect(cluster.status).toMatch(/would take any of the free hosts.*all but h5/);
  });

  it("replaces two hosts, one at a time", async () => {
    const cluster = await Cluster.built(files);
    await cluster.replace("h3", "h5");
    await cluster.applyKilled(() => cluster.pool.spec.replicas === 4);
    await cluster.replace("h2", "h4");
    expect(await cluster.applyKilled()).toEqual(["h1,h2,h3", "h1,h2,h3,h5", "h1,h2,h5", "h1,h2,h4,h5", "h1,h4,h5"]);
  });

  it("is as it was after a revert, unless the new worker has joined: then the file must take that in", async () => {
    const stalled = await Cluster.built(files);
    await setFaults(stalled.hub, "h4", "stall");
    await stalled.replace("h2", "h4");
    await stalled.apply();
    await stalled.edit(files).apply();
    await stalled.expectSettled(["h1", "h2", "h3"]);
    expect(stalled.states.h4).toBe("free");

    const joined = await Cluster.built(files);
    await joined.replace("h2", "h4");
    const isMarked = () => JSON.stringify(joined.hub.all(kinds.Machine)).includes("delete-machine");
    await joined.applyKilled(isMarked);
    await joined.edit(files).apply();
    expect(joined.status).toMatch(/no longer replace h2 with h4.*have 4 workers/);
    expect(isMarked()).toBe(false);
    await joined.edit({ "fleet/c.yaml": pooledCluster({ replicas: 4 }) }).apply();
    await joined.expectSettled(["h1", "h2", "h3", "h4"]);
  });

  it("does not shrink while another Machine is marked for deletion", async () => {
    const cluster = await Cluster.built(files);
    const name = cluster.agent("h1").metadata.labels.agentMachineRef;
    const annotations = { "cluster.x-k8s.io/delete-machine": "" };
    await cluster.hub.patch({ ...kinds.Machine, name, namespace: "clusters-c" }, { metadata: { annotations } });
    await cluster.replace("h2", "h4");
    expect(await cluster.applyKilled()).toEqual(["h1,h2,h3", "h1,h2,h3,h4"]);
    expect(cluster.status).toMatch(/another Machine has the annotation/);
  });

  it.each(["h1", "h2", "h3"])("gives up %s when that is absent and the size is lowered", async (name) => {
    const cluster = await Cluster.built(files);
    await cluster.edit({ [`inventory/dc1/${name}.yaml`]: "state: absent\n" }).apply();
    expect(planOf(cluster.decision("dc1"), undefined).holds.join()).toMatch(/slipway hosts replace/);
    await cluster.edit({ "fleet/c.yaml": pooledCluster({ replicas: 2 }) }).apply();
    await cluster.expectSettled(["h1", "h2", "h3"].filter((other) => other !== name));
  });

  it("is not offered a host that the hub knows to be taken", async () => {
    const cluster = await Cluster.built(files);
    await expect(cluster.replace("h2", "h3")).rejects.toThrow(/host h3 belongs to cluster c/);
  });
});
