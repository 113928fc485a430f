// The key `reinstall` under ordinary edits, through Slipway's own commands on a hub in memory.
import { describe, expect, it } from "vitest";
import { renderManifests } from "../../src/backends/manifests/index.ts";
import { renderPolicies } from "../../src/backends/policies/index.ts";
import { compareChains } from "../../src/chain/compare.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { examineHub } from "../../src/hub/doctor/index.ts";
import { needsOf } from "../../src/hub/setup/needs.ts";
import { prerequisiteSteps } from "../../src/hub/setup/prerequisites.ts";
import { Survey } from "../../src/hub/setup/survey.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { findingsIn } from "../checks/cases.ts";
import { hubWith } from "../hub/hubs.ts";
import { slipwayOn } from "../operators/rig/in-memory.ts";
import { begin, put } from "../operators/rig/scenario.ts";
import { commit, folderWith, git } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { setFaults } from "../support/stand-ins.ts";
import { cluster, macOf, server } from "./site.ts";

const hubFile = { "fleet/hubs/east.yaml": "labels: {}\n" };
const settings = (allowReinstalls: string) =>
  objectOf(kinds.ConfigMap, "siteconfig-operator-configuration", "open-cluster-management", {
    data: { allowReinstalls },
  });
const file = (reinstall?: string, siteconfig = {}, top = {}) => cluster("a", siteconfig, { reinstall, ...top });
const newBoard = { nodes: { n0: server(11) } };
const fleetOf = (files) => readFleet({ directory: folderWith({ ...hubFile, ...files }) });
const jobOf = (files) => jobsOf(fleetOf(files), "east").find(({ owner }) => owner.kind === "cluster");

async function running(first = file(), ...faults) {
  const hub = new MemoryHub();
  const repository = folderWith();
  const slipway = slipwayOn(hub, repository);
  await begin({ hub: [settings("true")], steps: [{ edit: { ...hubFile, ...first } }] }, hub, repository);
  await setFaults(hub, "a", ...faults);
  async function apply(edit?: object, ...flags: string[]) {
    if (edit) commit(repository, edit);
    let report;
    for (let seen = -1; seen !== hub.store.revision; hub.settle()) {
      seen = hub.store.revision;
      report = await slipway("apply", "--new-hub", ...flags);
    }
    return report.clusters[0];
  }
  await apply();
  const uids = new Set([hub.read(kinds.ClusterDeployment, "a", "a").metadata.uid]);
  hub.store.listeners.add(({ object }) => {
    if (object.kind === "ClusterDeployment") uids.add(object.metadata.uid);
  });
  const spec = () => hub.read(kinds.ClusterInstance, "a", "a").spec;
  return { hub, repository, slipway, apply, spec, reinstalls: () => uids.size - 1 };
}

const consent = ["--reinstall", "a"];

describe("a new word", () => {
  it("needs --reinstall, for which --destroy does not stand, and acts once", async () => {
    const { hub, apply, slipway, repository, spec, reinstalls } = await running();
    commit(repository, file("one", newBoard, { version: "4.20.9" }));
    const [plan] = (await slipway("plan")).clusters;
    expect(plan).toMatchObject({ harm: "destroys", notes: [expect.stringContaining("new cluster ID")] });
    expect(await apply()).toMatchObject({ phase: "blocked", next: expect.stringContaining("--reinstall a") });
    await expect(slipway("apply", "--destroy", "a")).rejects.toThrow();
    expect(reinstalls()).toBe(0);

    expect((await apply(undefined, ...consent)).phase).toBe("ready");
    expect(spec().reinstall).toEqual({ generation: "one", preservationMode: "All" });
    expect(hub.read(kinds.BareMetalHost, "n0", "a").spec.bootMACAddress).toBe(macOf(11));
    expect(hub.read(kinds.ClusterImageSet, "lifecycle-a").spec.releaseImage).toContain("4.20.9");
    expect((await slipway("apply", ...consent)).writes).toBe(0);
    expect(reinstalls()).toBe(1);
  });

  it.each(["ai", "ibi"])("goes on with %s when the word is deleted at once", async (templates) => {
    const { apply, slipway, repository, reinstalls } = await running(file(undefined, { templates }));
    commit(repository, file("one", { templates, ...newBoard }));
    await slipway("apply", ...consent);
    expect([(await apply(file(undefined, { templates, ...newBoard }))).phase, reinstalls()]).toEqual(["ready", 1]);
  });

  it("is refused with another cluster's server", async () => {
    const { apply, reinstalls } = await running({ ...file(), ...cluster("b", newBoard) });
    const { message } = await apply({ ...file("one", newBoard), "fleet/b.yaml": null }, ...consent);
    expect([message, reinstalls()]).toEqual([expect.stringContaining("BareMetalHost b/n0"), 0]);
  });

  it("does not confirm a prune beside it", async () => {
    const { apply, reinstalls } = await running();
    const pruning = { clusterInstance: { pruneManifests: [{ apiVersion: "v1", kind: "Secret" }] } };
    const { message, next } = await apply(file("one", pruning), ...consent);
    expect(`${message} ${next}`).toMatch(/would delete the objects.*--destroy a/);
    expect(reinstalls()).toBe(0);
  });

  it("is refused while the cluster is protected", async () => {
    const { apply, reinstalls } = await running(file(undefined, {}, { protected: true }));
    expect((await apply(file("one", {}, { protected: false }), ...consent)).message).toContain("it is protected");
    expect(reinstalls()).toBe(0);
  });

  it("is refused where the first install has failed, which SiteConfig cannot repeat", async () => {
    const { apply } = await running(file(), "fail");
    const { message, next } = await apply(file("one"), ...consent);
    expect(`${message} ${next}`).toMatch(/install has failed.*build it again/);
  });

  it("is refused from a branch that lacks the last change", async () => {
    const { apply, repository, reinstalls } = await running();
    git(repository, "branch", "old");
    await apply(file(undefined, {}, { labels: { a: "b" } }));
    git(repository, "checkout", "-q", "old");
    expect((await apply(file("one"), ...consent)).phase).toBe("blocked");
    expect(reinstalls()).toBe(0);
  });

  it("is not used up while the operator's switch is off", async () => {
    const { hub, apply, spec, reinstalls } = await running();
    await put(hub, settings("false"));
    expect((await apply(file("one", newBoard), ...consent)).message).toContain("does not allow reinstalls");
    expect(spec().nodes[0].bootMACAddress).toBe(macOf(10));
    await put(hub, settings("true"));
    expect([(await apply(undefined, ...consent)).phase, reinstalls()]).toEqual(["ready", 1]);
  });

  it("keeps an image-based cluster's identity, and does without one that the hub has lost", async () => {
    const imageBased = (word?: string) => file(word, { templates: "ibi" });
    const { hub, apply, spec } = await running(imageBased());
    const identity = () => hub.read(kinds.ImageClusterInstall, "a", "a").spec.clusterMetadata.clusterID;
    const first = identity();
    await apply(imageBased("one"), ...consent);
    expect([spec().reinstall.preservationMode, identity()]).toEqual(["ClusterIdentity", first]);
    await hub.delete({ ...kinds.Secret, name: "a-seed-reconfiguration", namespace: "a" });
    expect((await apply(imageBased("two"), ...consent)).phase).toBe("ready");
    expect(identity()).not.toBe(first);
  });
});

describe("a word that is not new", () => {
  it("does nothing on a new cluster, and frees no MAC", async () => {
    const { apply, spec, reinstalls } = await running(file("copied"));
    expect([(await apply()).phase, spec().reinstall]).toEqual(["ready", undefined]);
    expect((await apply(file("copied", newBoard), ...consent)).message).toContain("bootMACAddress");
    expect(reinstalls()).toBe(0);
  });

  it("may be deleted and written again, and an earlier one is refused", async () => {
    const { apply, reinstalls } = await running(file("zero"));
    await apply(file("one"), ...consent);
    await apply(file("two"), ...consent);
    expect([(await apply(file())).phase, (await apply(file("two"), ...consent)).phase]).toEqual(["ready", "ready"]);
    for (const word of ["one", "zero"])
      expect((await apply(file(word), ...consent)).message).toContain("the cluster's last one is two");
    expect(reinstalls()).toBe(2);
  });

  it("may take the place of upstream's own block", async () => {
    const { apply, reinstalls } = await running();
    await apply(file(undefined, { clusterInstance: { reinstall: { generation: "one" } } }), "--destroy", "a");
    expect([(await apply(file("one"))).phase, reinstalls()]).toEqual(["ready", 1]);
  });
});

describe("without a hub", () => {
  it.each([
    [undefined, "one", "destroys"],
    ["one", "two", "destroys"],
    ["one", "one", "none"],
    ["one", undefined, "none"],
  ])("from %s to %s has the harm %s", (before, after, harm) => {
    expect(compareChains(jobOf(file(before)).chain(), jobOf(file(after)).chain()).harm).toBe(harm);
  });

  it.each([
    ["a new MAC with a new word", file("one"), file("two", newBoard), undefined],
    ["a new MAC with the old word", file("one"), file("one", newBoard), /create-only/],
    [
      "a protected cluster",
      file(undefined, {}, { protected: true }),
      file("one", {}, { protected: true }),
      /protected-cluster/,
    ],
    ["a layer", file(), { ...file(), "values.yaml": "reinstall: one\n" }, /misplaced-key/],
    ["another engine", {}, { "fleet/b.yaml": "hub: east\nreinstall: one\n" }, /misplaced-key.*reinstall/],
    ["the word off", file(), file("off"), /invalid-value/],
    ["the word no", file("one"), file("no"), /invalid-value/],
    ["the word false", file("one"), file("false"), /invalid-value/],
    ["a word that upstream would refuse", file(), file("Board 1"), /invalid-value/],
    [
      "upstream's block beside it",
      file(),
      file("one", { clusterInstance: { reinstall: { generation: "x" } } }),
      /error/,
    ],
  ])("check --since judges %s", (_what, before, after, expected) => {
    const errors = findingsIn({ ...hubFile, ...after }, { before: { ...hubFile, ...before } }).filter((each) =>
      each.startsWith("error"),
    );
    expect(errors).toEqual(expected ? expect.arrayContaining([expect.stringMatching(expected)]) : []);
  });

  it("manifests need --reinstall, and a Policy stops and names it", () => {
    const job = jobOf(file("one"));
    expect(() => renderManifests(job.chain())).toThrow("--reinstall a");
    expect(JSON.stringify(renderManifests(job.chain(), { consented: true }))).toContain('"generation":"one"');
    expect(JSON.stringify([...renderPolicies([job], fleetOf(file("one")))])).toContain("slipway apply a --reinstall a");
  });
});

it.each([
  [undefined, "false", "passed", 0],
  ["one", "false", "failed", 1],
  ["one", "True", "passed", 0],
])(
  "with the word %s and allowReinstalls %s, hub doctor has %s and hub render sets it %i times",
  async (word, value, result, times) => {
    const fleet = fleetOf(file(word));
    const hub = hubWith(settings(value));
    const { checks } = await examineHub(hub, fleet, { hub: "east" });
    expect(checks.find(({ name }) => name === "reinstalls").result).toBe(result);
    const steps = await prerequisiteSteps(needsOf(fleet, "east"), new Survey(hub));
    expect(steps.filter(({ object }) => object?.data?.allowReinstalls === "true")).toHaveLength(times);
  },
);
