import { describe, expect, it } from "vitest";
import { renderManifests } from "../../src/backends/manifests/index.ts";
import { renderPolicies } from "../../src/backends/policies/index.ts";
import { ObjectStore } from "../../src/chain/live.ts";
import { ConfigMap, HostedCluster, ManagedCluster, ManifestWork, NodePool } from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { statusOf } from "../../src/reports/status.ts";
import { abandonedClusters, jobsOf } from "../../src/session/jobs.ts";
import { element, stack } from "../day2/repository.ts";
import { fleetOf } from "../gate/fleet-on-hub.ts";
import { pacedHub } from "../rollouts/paced-hub.ts";
import { hosted, imported } from "../support/clusters.ts";
import { digestOf, graphs, graphText, payloadOf, risk } from "./graphs.ts";

const toTwenty = { version: "4.20.8", via: ["4.19.7"] };
const fromSixteen = { version: "4.20.8", via: ["4.17.9", "4.18.5", "4.19.7"] };

/** Clusters with no update service. `seen` lists each image that a hosted cluster or a pool is given, in order. */
async function fleet(make: typeof hosted, version: string, files: object = graphs, names = ["east"]) {
  const all = (settings: object) =>
    Object.fromEntries(
      names.map((name) => [`fleet/${name}.yaml`, make({ version, channel: "eus-4.20", ...settings })]),
    );
  const paced = await pacedHub({ ...files, ...all({}) });
  const { hub } = paced;
  for (const name of names) paced.fault(name, "no-updates");
  await paced.settle();
  const seen: string[] = [];
  hub.store.listeners.add(({ type, object }, old) => {
    const image = object.spec?.release?.image;
    if (type === "MODIFIED" && image !== old.spec?.release?.image)
      seen.push(`${object.kind} ${image.split(/@|release:/)[1]}`);
  });
  const guest = (name = "east") => JSON.parse(hub.read(ConfigMap, "stand-in-guest", name).data.state);
  return {
    ...paced,
    seen,
    guest,
    history: (name?: string) =>
      guest(name)
        .history.map((entry) => entry.version)
        .reverse(),
    status: () => statusOf(paced.decision("east")!),
    set: (settings: object) => paced.edit(all(settings)),
    async go(settings: object, afterEach?: () => void) {
      paced.edit(all(settings));
      await paced.settle(afterEach);
    },
  };
}

describe("a standalone cluster with no update service", () => {
  it("goes from one even minor to the next by digest, with a new process for each step, and restarts its workers once", async () => {
    const east = await fleet(imported, "4.18.5");
    east.set(toTwenty);
    const asked = new Set<string>();
    for (let step = 0; step < 40; step++) {
      await east.restart();
      await east.tick();
      const { update, paused } = east.guest();
      if (update && east.guest().history[0].state === "Partial")
        asked.add(`${update.image} force=${update.force} paused=${paused}`);
    }
    expect([...asked]).toEqual(["4.19.7", "4.20.8"].map((hop) => `${payloadOf(hop)} force=false paused=true`));
    expect(east.guest()).toMatchObject({ paused: false, workers: { updated: true, restarts: 1 } });
    expect(east.status()).toMatchObject({ phase: "ready", version: "4.20.8", message: "", leftRunning: [] });
    expect(east.hub.all(ManifestWork).map(({ metadata }) => metadata.name)).toEqual(["slipway-version"]);
  });

  it.each([
    ["at each even minor", "4.16.9", fromSixteen, 2],
    ["at every hop, if asked", "4.18.5", { ...toTwenty, controlPlaneOnly: false }, 2],
    ["once, with a first stop in its own minor", "4.18.5", { ...toTwenty, via: ["4.18.9", "4.19.7"] }, 1],
    ["at every hop from an odd minor", "4.17.9", { version: "4.19.7", via: ["4.18.5"] }, 2],
  ])("restarts its workers %s", async (_when, from, settings, restarts) => {
    const east = await fleet(imported, from);
    await east.go(settings);
    expect(east.history()).toEqual([from, ...settings.via, settings.version]);
    expect([east.status().phase, east.guest().workers.restarts]).toEqual(["ready", restarts]);
  });

  it("takes a conditional update only once its risk is accepted", async () => {
    const east = await fleet(imported, "4.20.8");
    await east.go({ version: "4.20.9" });
    expect(east.status().message).toContain("risks that acceptRisks does not name");
    await east.go({ version: "4.20.9", acceptRisks: [risk.name] });
    expect(east.status()).toMatchObject({ phase: "ready", version: "4.20.9" });
  });

  it("is never sent the digest of another architecture", async () => {
    const east = await fleet(imported, "4.18.5", { "graphs/eus-4.20-arm64.json": graphText() });
    await east.go({ version: "4.18.9" });
    expect(east.guest().update).toBeUndefined();
  });

  it("walks via without a graph, by what its channel offers", async () => {
    const east = await fleet(imported, "4.18.5", {});
    east.fault("east");
    await east.go(toTwenty);
    expect(east.history()).toEqual(["4.18.5", "4.19.7", "4.20.8"]);
  });

  /** At 4.19.7, with its workers paused, and in need of an acknowledgement. */
  async function halfWay() {
    const east = await fleet(imported, "4.18.5");
    await east.go(toTwenty, () => {
      if (east.guest().history[0].version === "4.19.7")
        east.fault("east", "no-updates", "not-upgradeable=ack-4.19-apis");
    });
    expect(east.status()).toMatchObject({ version: "4.19.7", message: expect.stringContaining("must acknowledge") });
    return east;
  }

  it("goes on once the acknowledgement is in its file", async () => {
    const east = await halfWay();
    await east.go({ ...toTwenty, adminAcks: ["ack-4.19-apis"] });
    expect([east.status().phase, east.guest().workers.restarts]).toEqual(["ready", 1]);
    await east.go(toTwenty);
    expect(east.hub.all(ManifestWork)).toHaveLength(1);
  });

  it.each([
    ["it waits", toTwenty],
    ["Git is reverted", {}],
    ["it is paused", { ...toTwenty, paused: true }],
    ["its file is broken", { ...toTwenty, typo: 1 }],
  ])("says that its pool is paused while %s", async (_when, settings) => {
    const east = await halfWay();
    await east.go(settings);
    expect(east.guest().paused).toBe(true);
    expect(east.status().message).toContain(
      "Slipway has paused MachineConfigPool worker until the control plane runs 4.20",
    );
  });

  it("is reported, with the way out, when its file is deleted while its pool is paused", async () => {
    const east = await halfWay();
    const abandoned = () =>
      abandonedClusters(new ObjectStore(east.hub.store.objects.values()), []).map((left) => statusOf(left));
    expect(abandoned()).toMatchObject([
      {
        name: "east",
        phase: "abandoned",
        attention: { reason: "abandoned" },
        message: expect.stringContaining("paused MachineConfigPool worker"),
        next: expect.stringContaining("Restore the file, and delete it only once"),
      },
    ]);
    await east.go({ version: "4.19.7" });
    expect(abandoned()).toEqual([]);
  });

  it.each([
    ["the path is given up", { version: "4.19.7" }],
    ["the version is taken out", { version: undefined }],
    ["the file asks for it", { ...toTwenty, controlPlaneOnly: false }],
  ])("resumes its pool when %s", async (_when, settings) => {
    const east = await halfWay();
    east.edit({ "fleet/east.yaml": JSON.stringify({ channel: "eus-4.20", ...settings }) });
    await east.settle();
    expect(east.guest()).toMatchObject({ paused: false, workers: { updated: true } });
    expect(east.status().message).not.toContain("paused");
  });

  it("leaves a pool that someone else has paused to them", async () => {
    const east = await fleet(imported, "4.18.5");
    const store = east.hub.read(ConfigMap, "stand-in-guest", "east");
    east.hub.store.patch(refOf(store), { data: { state: JSON.stringify({ ...east.guest(), paused: true }) } });
    await east.go(toTwenty);
    expect([east.history().at(-1), east.guest().paused]).toEqual(["4.20.8", true]);
  });
});

describe("a hosted cluster with no update service", () => {
  const given = (kind: string, version: string) => `${kind} ${digestOf(version)}`;

  it("keeps its tag when a graph is added, and its digest when the graph breaks", async () => {
    const east = await fleet(hosted, "4.18.5", {});
    east.edit(graphs);
    await east.settle();
    expect(east.seen).toEqual([]);
    await east.go({ version: "4.18.9" });
    east.edit({ "graphs/eus-4.20-multi.json": "{" });
    await east.settle();
    expect(east.seen).toEqual([given(HostedCluster.kind, "4.18.9"), given(NodePool.kind, "4.18.9")]);
  });

  const withoutGraphs = Object.fromEntries(Object.keys(graphs).map((path) => [path, null]));
  const refreshed = graphText((version) => payloadOf(`${version} again`));

  it.each([
    ["every graph is deleted", withoutGraphs, {}],
    ["only another architecture's graph is left", { "graphs/eus-4.20-multi.json": null }, {}],
    ["the graph gives another digest", { "graphs/eus-4.20-multi.json": refreshed }, {}],
    ["its channel has no graph", {}, { channel: "fast-4.20" }],
  ])("keeps its digest when %s", async (_when, files, settings) => {
    const east = await fleet(hosted, "4.18.5");
    await east.go({ version: "4.18.9" });
    east.edit(files);
    await east.go({ version: "4.18.9", ...settings });
    expect(east.seen).toEqual([given(HostedCluster.kind, "4.18.9"), given(NodePool.kind, "4.18.9")]);
    expect(east.status()).toMatchObject({ phase: "ready", message: "" });
  });

  it("gives up its digest for a tag of another architecture", async () => {
    const east = await fleet(hosted, "4.18.5");
    await east.go({ version: "4.18.9" });
    east.edit(withoutGraphs);
    const releaseImage = "quay.io/openshift-release-dev/ocp-release:{version}-x86_64";
    await east.go({ version: "4.18.9", install: { releaseImage } });
    expect(east.seen.slice(2)).toEqual(["HostedCluster 4.18.9-x86_64", "NodePool 4.18.9-x86_64"]);
  });

  it("takes no digest of another architecture than its tag's", async () => {
    const east = await fleet(hosted, "4.18.5", { ...graphs, "graphs/eus-4.20-amd64.json": refreshed });
    await east.go({ version: "4.18.9", architecture: "amd64" });
    expect(east.seen).toEqual([given(HostedCluster.kind, "4.18.9"), given(NodePool.kind, "4.18.9")]);
  });

  /** Its control plane is on the way to `version`. */
  async function midHop(from: string, settings: object, version: string) {
    const east = await fleet(hosted, from);
    east.set(settings);
    while (east.hub.all(HostedCluster)[0].status.version.history[0].version !== version) await east.tick();
    return east;
  }

  it("is not sent back to a stop that is added during its last hop", async () => {
    const east = await midHop("4.18.5", { version: "4.19.7" }, "4.19.7");
    await east.go({ version: "4.19.7", via: ["4.18.9"] });
    expect(east.seen).toEqual([given(HostedCluster.kind, "4.19.7"), given(NodePool.kind, "4.19.7")]);
  });

  it("has its pools catch up before a hop that a later edit adds", async () => {
    const east = await midHop("4.16.9", { version: "4.18.5", via: ["4.17.9"] }, "4.18.5");
    await east.go(toTwenty);
    expect(east.seen.slice(2, 4)).toEqual([given(NodePool.kind, "4.18.5"), given(HostedCluster.kind, "4.19.7")]);
    expect(east.status()).toMatchObject({ phase: "ready", version: "4.20.8" });
  });

  it("walks its control plane, and its pools catch up at each even minor", async () => {
    const east = await fleet(hosted, "4.16.9");
    await east.go(fromSixteen);
    const planes = (...versions: string[]) => versions.map((version) => given(HostedCluster.kind, version));
    expect(east.seen).toEqual([
      ...planes("4.17.9", "4.18.5"),
      given(NodePool.kind, "4.18.5"),
      ...planes("4.19.7", "4.20.8"),
      given(NodePool.kind, "4.20.8"),
    ]);
    expect(east.status()).toMatchObject({ phase: "ready", version: "4.20.8" });
  });

  it("waits for an acknowledgement without failing, and walks by tag without a graph", async () => {
    const east = await fleet(hosted, "4.18.5", {});
    east.fault("east", "not-upgradeable=ack-4.18-apis");
    await east.settle();
    await east.go(toTwenty);
    expect(east.status()).toMatchObject({ phase: "upgrading", message: expect.stringContaining("must acknowledge") });
    await east.go({ ...toTwenty, adminAcks: ["ack-4.18-apis"] });
    expect(east.seen).toEqual(["HostedCluster 4.19.7-multi", "HostedCluster 4.20.8-multi", "NodePool 4.20.8-multi"]);
  });
});

describe.each([
  ["standalone", imported],
  ["hosted", hosted],
])("the path of a %s cluster", (_kind, make) => {
  it("is one turn of its rollout", async () => {
    const files = { ...graphs, "rollouts/all.yaml": "selector: {}\nmaxConcurrency: 1\n" };
    const both = await fleet(make, "4.18.5", files, ["east", "west"]);
    const order = new Set<string>();
    await both.go(toTwenty, () => {
      const [east, west] = ["east", "west"].map((name) => both.decision(name)!);
      order.add(`${east.version} ${west.version}`);
      if (west.upgrade?.startedAt) expect(east.upgrade?.done).toBe(true);
    });
    expect([...order]).toEqual(["4.18.5 4.18.5", "4.19.7 4.18.5", "4.20.8 4.18.5", "4.20.8 4.19.7", "4.20.8 4.20.8"]);
    expect(both.progress()?.state).toBe("complete");
  });

  it("keeps its elements in step", async () => {
    const on = { enabled: true };
    const east = await fleet(make, "4.18.5", {
      ...graphs,
      ...element("before"),
      ...element("after"),
      "values.yaml": stack({ before: on }),
    });
    const isPlaced = () => "slipway.dev/element.after" in east.hub.read(ManagedCluster, "east").metadata.labels;
    east.fault("east", "noncompliant");
    await east.settle();
    east.edit({ "values.yaml": stack({ before: on, after: on }) });
    await east.go({ ...toTwenty, hops: [{ to: "4.19", requires: ["before"], applies: ["after"] }] });
    expect([east.status().message, isPlaced()]).toEqual([
      expect.stringContaining("element before must be compliant"),
      false,
    ]);
    east.fault("east");
    await east.settle(() => {
      if (east.status().version === "4.18.5") expect(isPlaced()).toBe(false);
      else east.fault("east", "noncompliant");
    });
    expect(east.status()).toMatchObject({
      version: "4.19.7",
      message: expect.stringContaining("element after must be"),
    });
    expect(isPlaced()).toBe(true);
    east.fault("east");
    await east.settle();
    expect(east.status().version).toBe("4.20.8");
  });

  it("takes the element of an earlier hop off in the write that places its successor", async () => {
    const east = await fleet(make, "4.18.5", { ...graphs, ...element("old"), ...element("new") });
    const seen = new Set<string>();
    east.hub.store.listeners.add(({ object: { kind, metadata } }) => {
      if (kind !== ManagedCluster.kind || metadata.name !== "east") return;
      seen.add(["old", "new"].filter((name) => `slipway.dev/element.${name}` in metadata.labels).join());
    });
    east.edit({ "values.yaml": stack({ old: { enabled: true }, new: { enabled: true } }) });
    const hops = [
      { to: "4.18.9", applies: ["old"] },
      { to: "4.19", applies: ["new"], removes: ["old"] },
    ];
    await east.go({ ...toTwenty, via: ["4.18.9", "4.19.7"], hops });
    expect([east.status().version, east.status().phase, ...seen]).toEqual(["4.20.8", "ready", "", "old", "new"]);
  });

  it("gives the same manifests with a graph as without", () => {
    const rendered = (files: object) => {
      const [job] = jobsOf(fleetOf({ ...files, "fleet/east.yaml": make({ channel: "eus-4.20" }) }), "central");
      return renderManifests(job!.chain!());
    };
    expect(rendered(graphs)).toEqual(rendered({}));
  });

  it("is refused by Policies and manifests", () => {
    const walking = fleetOf({ "fleet/east.yaml": make(toTwenty) });
    const jobs = jobsOf(walking, "central");
    expect(() => renderManifests(jobs[0]!.chain!())).toThrow(/cannot walk a path/);
    expect([...renderPolicies(jobs, walking)][0]?.notes).toEqual([
      expect.stringContaining("a Policy cannot walk a path"),
    ]);
  });
});
