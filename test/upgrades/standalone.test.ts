import { describe, expect, it } from "vitest";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { ConfigMap, ManagedCluster, ManifestWork } from "../../src/kube/kinds.ts";
import { ref, refOf } from "../../src/kube/object.ts";
import { send } from "../../src/runtime/send.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { converge, decideOn } from "../day2/converge.ts";
import { compileFleet } from "../support/chains.ts";
import { hubFile } from "../support/clusters.ts";
import { type Files, folderWith } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { type FaultOrder, setFaults } from "../support/stand-ins.ts";

const fleetOf = (lines: string, files: Files = {}) =>
  readFleet({ directory: folderWith({ ...hubFile, ...files, "fleet/east.yaml": `revision: main\n${lines}` }) });
const chainOf = (lines: string, files?: Files) =>
  compileFleet(fleetOf(lines, files), "central").find(({ owner }) => owner.name === "east")!;

const atRest = "version: 4.20.8\nchannel: stable-4.21\n";
const minor = "version: 4.21.2\nchannel: stable-4.21\n";

/** An imported cluster at 4.20.8. */
async function cluster(...faults: FaultOrder[]) {
  const hub = new MemoryHub();
  await supplyHub(hub, fleetOf(atRest));
  await setFaults(hub, "east", ...faults);
  const apply = async (lines: string, files?: Files) => {
    const chain = chainOf(lines, files);
    await converge(hub, chain, () => hub.settle());
    return decideOn(hub, chain);
  };
  await apply(atRest);
  const work = () => hub.read(ManifestWork, "slipway-version", "east");
  return {
    hub,
    apply,
    work,
    guest: () => JSON.parse(hub.read(ConfigMap, "stand-in-guest", "east").data.state),
    /** Writes once, with no answer from the cluster. */
    write: async (lines: string) => {
      for (const change of decideOn(hub, chainOf(lines)).writes) await send(hub, change);
    },
    report: (kind: string, values: Record<string, string | boolean>) => {
      const { status } = structuredClone(work());
      const { statusFeedback } = status.resourceStatus.manifests.find((each) => each.resourceMeta.kind === kind);
      const given = Object.entries(values).map(([name, value]) => ({ name, fieldValue: { [typeof value]: value } }));
      statusFeedback.values = [...given, ...statusFeedback.values.filter(({ name }) => !(name in values))];
      hub.store.patch(refOf(work()), { status }, { subresource: "status" });
    },
  };
}

describe("an upgrade that the cluster would refuse", () => {
  it("is not asked for until the cluster is upgradeable", async () => {
    const { hub, apply, guest } = await cluster("not-upgradeable");
    expect((await apply(minor)).message).toMatch(/not upgradeable.*administrator must acknowledge/);
    expect(guest().update).toBeUndefined();
    await setFaults(hub, "east");
    expect(await apply(minor)).toMatchObject({ phase: "ready", version: "4.21.2" });
  });

  it("does not hold a patch release", async () => {
    const { apply } = await cluster("not-upgradeable");
    expect(await apply(atRest.replace("4.20.8", "4.20.12"))).toMatchObject({ phase: "ready", version: "4.20.12" });
  });

  /** The obstacle appears between the last report and the request. */
  async function armed() {
    const east = await cluster();
    await setFaults(east.hub, "east", "not-upgradeable");
    await east.write(minor);
    east.hub.settle();
    expect(east.guest().update.version).toBe("4.21.2");
    return east;
  }

  async function expectDisarmed({ hub, guest, work }: Awaited<ReturnType<typeof cluster>>) {
    await setFaults(hub, "east");
    hub.settle();
    expect(guest().history.map(({ version }) => version)).toEqual(["4.20.8"]);
    expect(JSON.stringify(work().spec.workload)).not.toContain("desiredUpdate");
    expect(work().metadata.annotations["slipway.dev/upgrade-to"]).toBeUndefined();
  }

  it.each([
    ["Git is reverted", atRest, "ready"],
    ["the version is taken out", "channel: stable-4.21\n", "ready"],
    ["the version and the channel are taken out", "", "ready"],
    ["Git names a version that is not offered", "version: 4.20.99\n", "upgrading"],
    ["Git still wants it", minor, "upgrading"],
  ])("is withdrawn when %s", async (_when, lines, phase) => {
    const east = await armed();
    expect(decideOn(east.hub, chainOf(lines)).harm).toBe("none");
    await east.write(lines);
    expect(decideOn(east.hub, chainOf(lines))).toMatchObject({ phase: "pending", step: "withdrawn", writes: [] });
    expect((await east.apply(lines)).phase).toBe(phase);
    await expectDisarmed(east);
  });

  it("is withdrawn where only the stamp is left of it", async () => {
    const east = await armed();
    const { spec } = structuredClone(east.work());
    delete spec.workload.manifests[1].spec.desiredUpdate;
    const [config] = spec.manifestConfigs;
    config.updateStrategy.serverSideApply.fieldManager = "work-agent-slipway-version";
    config.feedbackRules[0].jsonPaths.length = 8;
    await east.hub.patch(refOf(east.work()), { spec });
    east.hub.settle();
    expect(east.guest().update.version).toBe("4.21.2");
    await east.apply(atRest);
    await expectDisarmed(east);
  });

  it("leaves alone what someone else has asked for since", async () => {
    const { hub, apply, report } = await cluster();
    const upgraded = atRest.replace("4.20.8", "4.20.12");
    await apply(upgraded);
    report("ClusterVersion", { requested: "4.20.14" });
    expect(decideOn(hub, chainOf(upgraded)).writes).toEqual([]);
  });
});

describe("a standalone upgrade", () => {
  const rollout = { "rollouts/all.yaml": "clusters: [east]\n" };

  it("is said to restart nodes, which a new channel is not", async () => {
    const { hub } = await cluster();
    expect(decideOn(hub, chainOf(minor)).harm).toBe("restarts-nodes");
    expect(decideOn(hub, chainOf(atRest.replace("stable", "fast"))).harm).toBe("none");
  });

  it("is done when its workers are, and soaks from then", async () => {
    const { hub, apply, work } = await cluster("pool-upgrade-fail");
    const lagging = await apply(minor, rollout);
    expect(lagging).toMatchObject({ phase: "upgrading", version: "4.21.2", upgrade: { done: false, failed: true } });
    expect(lagging.message).toMatch(/worker has updated 0 of 2 nodes.*failed to drain/);

    await setFaults(hub.advance(3_600_000), "east");
    const done = await apply(minor, rollout);
    expect(done).toMatchObject({ phase: "ready", upgrade: { done: true } });
    expect(Date.parse(done.upgrade!.finishedAt!) - Date.parse(lagging.upgrade!.finishedAt!)).toBe(3_600_000);
    expect(JSON.stringify(work().spec)).not.toContain("MachineConfigPool");
  });

  it("does not wait for a paused pool", async () => {
    const { hub, apply, report } = await cluster("pool-upgrade-fail");
    await apply(minor);
    report("MachineConfigPool", { paused: true });
    expect(decideOn(hub, chainOf(minor, rollout)).upgrade?.done).toBe(true);
  });

  it.each([
    [{ retrieved: "False", retrieval: "no such host" }, /no updates from an update service.*no such host/],
    [{ risk: "etcd may stall" }, /only as a conditional update.*etcd may stall/],
  ])("says why it is not offered: %o", async (values, message) => {
    const { hub, apply, report } = await cluster("no-updates");
    await apply(minor);
    report("ClusterVersion", values);
    expect(decideOn(hub, chainOf(minor)).message).toMatch(message);
  });

  it("says that the cluster finds the request invalid", async () => {
    const { hub, write } = await cluster();
    await setFaults(hub, "east", "no-updates");
    await write(minor);
    expect(decideOn(hub.settle(), chainOf(minor)).message).toContain("neither an available update");
  });
});

describe("a cluster at rest", () => {
  it("is degraded while its ClusterVersion is failing", async () => {
    const { hub, report } = await cluster();
    report("ClusterVersion", { failing: "True", failure: "operator dns is degraded" });
    expect(decideOn(hub, chainOf(atRest))).toMatchObject({
      phase: "degraded",
      message: expect.stringContaining("dns"),
    });
  });

  it("shows a failure under a type that is new", async () => {
    const { hub } = await cluster();
    const { conditions } = hub.read(ManagedCluster, "east").status;
    const status = { conditions: [...conditions, { type: "TunnelDegraded", status: "True", message: "no route" }] };
    hub.store.patch(ref(ManagedCluster, "east"), { status }, { subresource: "status" });
    expect(decideOn(hub, chainOf(atRest))).toMatchObject({
      phase: "degraded",
      message: expect.stringContaining("no route"),
    });
  });

  it("is sent no channel when its control plane is hosted", async () => {
    const { hub, write, work } = await cluster();
    const clusterClaims = [{ name: "controlplanetopology.openshift.io", value: "External" }];
    hub.store.patch(ref(ManagedCluster, "east"), { status: { clusterClaims } }, { subresource: "status" });
    await write(atRest);
    expect(work().spec.workload.manifests[1].spec).toEqual({});
  });
});
