// Exports, synced wave by wave as the printed Application would, on a hub in memory.
import { describe, expect, it } from "vitest";
import { renderManifests } from "../../src/backends/manifests/index.ts";
import { groupBy } from "../../src/base/collections.ts";
import { valueAt } from "../../src/base/json.ts";
import { withValueAt } from "../../src/chain/fields.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { manifestsSetup } from "../../src/hub/argo-cd/manifests.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { describeRef, type KubeObject, refOf } from "../../src/kube/object.ts";
import { suppliesFor } from "../../src/sandbox/supplies.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { type Files, folderWith } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { lacksProgram } from "../support/needs.ts";
import { incidents } from "../support/stand-ins.ts";
import { bindingByHand, secretsByHand } from "./by-hand.ts";
import { fleetFiles } from "./fleet.ts";
import { healthOf } from "./health.ts";

const fleetOf = (files: Files) => readFleet({ directory: folderWith(files) });
const rendered = (files: Files) => jobsOf(fleetOf(files), "dc1").map(({ chain }) => renderManifests(chain()));
const exportOf = (files: Files) => rendered(files).flatMap(({ objects }) => objects);
const setting = ({ metadata }: KubeObject, name: string) => metadata.annotations[`argocd.argoproj.io/${name}`] ?? "";
const waveOf = (object: KubeObject) => Number(setting(object, "sync-wave"));
const kindsOf = (objects: KubeObject[]) => [...new Set(objects.map(({ kind }) => kind))].sort();

const source = { repository: "https://git.example.com/fleet.git", revision: "main", path: "rendered" };
const setup = manifestsSetup(fleetOf(fleetFiles()), "dc1", source).map(({ object }) => object);
const specOf = (wanted: string) => setup.find(({ kind }) => kind === wanted).spec;

/** With the live values of the fields that Argo CD is told to ignore. */
function respectingIgnored(object: KubeObject, live: KubeObject | undefined) {
  const everywhere = specOf("ArgoCD").resourceIgnoreDifferences.resourceIdentifiers;
  return [...specOf("Application").ignoreDifferences, ...everywhere]
    .filter(({ kind }) => live && kind === object.kind)
    .flatMap((entry) => (entry.customization ?? entry).jsonPointers.map((pointer) => pointer.split("/").slice(1)))
    .reduce((body, path) => withValueAt(body, [path], valueAt(live, path)), object);
}

async function sync(hub: MemoryHub, objects: KubeObject[]) {
  for (const [, wave] of [...groupBy(objects, waveOf)].sort(([one], [other]) => one - other)) {
    // Within a wave Argo CD keeps no order, but that namespaces come first.
    const [namespaces, rest] = [true, false].map((wanted) =>
      wave.filter(({ kind }) => (kind === "Namespace") === wanted),
    );
    for (const object of [...namespaces, ...rest.toReversed()]) {
      await hub.apply(respectingIgnored(object, await hub.get(refOf(object))), { fieldManager: "argocd-controller" });
      hub.settle();
    }
    await bindingByHand(hub);
    for (let round = 0; round < 3; round++) hub.settle().advance(60_000);
    for (const object of wave)
      expect(healthOf(await hub.get(refOf(object))) ?? "Healthy", describeRef(refOf(object))).toMatch(/^Healthy/);
  }
}

it.skipIf(lacksProgram("lua5.1"))("no wave waits for a later one, and the hub takes each edit", async () => {
  const hub = new MemoryHub();
  const { namespaces, objects } = suppliesFor(fleetOf(fleetFiles({ size: 2 })));
  for (const object of [...namespaces, ...objects]) await hub.apply(object);
  await secretsByHand(
    hub,
    rendered(fleetFiles())
      .flatMap(({ notes }) => notes)
      .join("\n"),
  );
  for (const stage of [{}, { size: 2 }, { size: 2, version: "4.20.12" }]) await sync(hub, exportOf(fleetFiles(stage)));
  expect(hub.read(kinds.NodePool, "hosted-workers", "clusters").status).toMatchObject({
    replicas: 2,
    version: "4.20.12",
  });
  expect(hub.read(kinds.MachinePool, "cloud-worker", "cloud").status).toMatchObject({ replicas: 3 });
  expect(await incidents(hub)).toEqual([]);
});

describe("an export", () => {
  const imageBased = String(fleetFiles()["fleet/site.yaml"]).replace("siteconfig:\n", "$&    templates: ibi\n");
  const objects = exportOf({ ...fleetFiles(), "fleet/site.yaml": imageBased });

  it("has last what a managed cluster can hold up, and what can never be updated", () => {
    const last = Math.max(...objects.map(waveOf));
    const late = ["ClusterInstance", "ManifestWork", "Policy"];
    expect(kindsOf(objects.filter((object) => waveOf(object) === last))).toEqual(late);
    expect(objects.filter((object) => late.includes(object.kind) && waveOf(object) < last)).toEqual([]);
  });

  it("lets only ManifestWorks be pruned, and leaves the Application Synced when the rest stay behind", () => {
    const stays = (object) =>
      setting(object, "sync-options") === "Prune=false,Delete=false" &&
      setting(object, "compare-options") === "IgnoreExtraneous";
    expect(kindsOf(objects.filter((object) => !stays(object)))).toEqual(["ManifestWork"]);
  });

  it("asks for a server-side apply only where an object is too large for the other kind", () => {
    const motd = String(fleetFiles()["stack/motd/motd.yaml"]).replace("data:\n", `$&  long: ${"x".repeat(262_144)}\n`);
    const large = exportOf({ ...fleetFiles(), "stack/motd/motd.yaml": motd });
    expect(kindsOf(large.filter((object) => setting(object, "sync-options").includes("ServerSideApply")))).toEqual([
      "Policy",
    ]);
  });
});
