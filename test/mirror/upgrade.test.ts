import { describe, expect, it } from "vitest";
import { unsignedRelease } from "../../src/checks/rules/signatures.ts";
import { viewChange } from "../../src/checks/views/change.ts";
import { ConfigMap, ManifestWork } from "../../src/kube/kinds.ts";
import { pacedHub } from "../rollouts/paced-hub.ts";
import { cloud } from "../support/clusters.ts";
import { example, fleetOf, withMirror } from "./fleets.ts";

const files = example("disconnected");
const signatures = "signatures/4.20.8.yaml";
const toTwenty = (path: string) => ({
  [path]: files[path].replace("version: 4.18.30", "version: 4.20.8\nvia: [4.19.21]"),
});

describe("a disconnected upgrade", () => {
  it("asks for no hop before its signature has arrived, and moves the catalog with the cluster", async () => {
    const paced = await pacedHub({
      ...files,
      [signatures]: null,
      "fleet/apps.yaml": null,
      "values/clusters/core.yaml": null,
    });
    paced.fault("core", "no-updates");
    const sent = (work, kind) =>
      paced.hub.read(ManifestWork, work, "core")?.spec.workload.manifests.find((object) => object.kind === kind);
    const catalog = () => sent("slipway-mirror", "CatalogSource").spec.image.split(":").at(-1);
    const catalogs = new Set([catalog()]);
    const asked = new Map();
    const arrived = new Set();
    paced.hub.store.listeners.add(() => {
      const { metadata, status } = paced.hub.read(ManifestWork, "slipway-mirror", "core");
      if (status.conditions.find(({ type }) => type === "Applied").observedGeneration === metadata.generation)
        for (const key of Object.keys(sent("slipway-mirror", "ConfigMap")?.binaryData ?? {})) arrived.add(key);
      const { version, image, force } = sent("slipway-version", "ClusterVersion")?.spec.desiredUpdate ?? {};
      if (image && !asked.has(version))
        asked.set(version, { force, signed: arrived.has(`${image.split("@")[1].replace(":", "-")}-1`) });
    });
    paced.edit({ ...toTwenty("fleet/core.yaml"), [signatures]: files[signatures] });
    await paced.settle(() => catalogs.add(catalog()));
    expect([...asked]).toEqual(["4.19.21", "4.20.8"].map((version) => [version, { force: false, signed: true }]));
    expect([...catalogs]).toEqual(["v4.18", "v4.19", "v4.20"]);
    expect(paced.decision("core")).toMatchObject({ phase: "ready", version: "4.20.8" });
    expect(JSON.parse(paced.hub.read(ConfigMap, "stand-in-guest", "core").data.state).workers.restarts).toBe(1);
  });

  it("is warned of where a signature or a digest is missing", () => {
    const upgraded = { ...files, ...toTwenty("fleet/core.yaml"), ...toTwenty("fleet/apps.yaml") };
    const warnings = (changes: object) =>
      [...unsignedRelease.change!(viewChange(fleetOf(files), fleetOf({ ...upgraded, ...changes })))].map(
        ({ message }) => message,
      );
    expect(warnings({})).toEqual([]);
    expect(warnings({ [signatures]: files[signatures].replace(/.*-2: .*\n/, "") })).toEqual([
      "signatures/ has no signature of 4.19.21 for amd64",
    ]);
    expect(warnings({ "graphs/eus-4.20-amd64.json": "{}" })).toContain("no graph gives the digest of 4.20.8 for amd64");
  });
});

it("gives running clusters a new mirror one at a time", async () => {
  const paced = await pacedHub({ "fleet/a.yaml": cloud(), "fleet/b.yaml": cloud() });
  const moved = () =>
    paced.hub.all(ManifestWork).filter(({ metadata }) => metadata.name === "slipway-mirror-nodes").length;
  const counts = new Set([moved()]);
  paced.edit(withMirror());
  for (let minute = 0; minute < 40; minute++) {
    await paced.tick(60_000);
    counts.add(moved());
  }
  expect([...counts]).toEqual([0, 1, 2]);
});
