import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { importClusters } from "../../src/authoring/import/index.ts";
import { decide } from "../../src/chain/decide.ts";
import { exportObjects } from "../../src/chain/export.ts";
import { ObjectStore } from "../../src/chain/live.ts";
import { elementFindings } from "../../src/compile/day2/findings.ts";
import { elementChains } from "../../src/compile/day2/index.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { expandFiles } from "../../src/generators/index.ts";
import { Policy } from "../../src/kube/kinds.ts";
import { describeRef, type KubeObject } from "../../src/kube/object.ts";
import { rootPolicyLabel } from "../../src/kube/policy.ts";
import { send } from "../../src/runtime/send.ts";
import { type Files, folderWith, writeFiles } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { converge, decideOn } from "./converge.ts";
import { generator, template, tuning, ztpTree } from "./ztp-tree.ts";

function imported(changes: Files = {}, repository: Files = {}) {
  const source = folderWith({ ...ztpTree, ...changes });
  const directory = folderWith(repository);
  const result = importClusters({ source, directory });
  const chains = () => elementChains(readFleet({ directory }), "dc1");
  const objects = () => chains().flatMap((chain) => exportObjects(chain).map(({ object }) => object.value));
  const names = () =>
    [...new Set(objects().map((each) => describeRef({ ...each, ...each.metadata, kind: each.kind })))].sort();
  const messages = result.findings.map(({ message }) => message);
  return { ...result, source, directory, chains, objects, names, messages };
}

const kustomization = (text: string) => ({ "policies/kustomization.yaml": text });

it("gives the objects of both generators under their own names, and binds no further cluster set", () => {
  const { names, leftBehind, directory, messages } = imported();
  expect(names()).toEqual([
    "ConfigMap ztp-group/hardware",
    "Namespace ztp-common",
    "Namespace ztp-group",
    "Placement ztp-common/placement-common-config",
    "PlacementBinding ztp-common/binding-common-config",
    "PlacementBinding ztp-group/group-placementbinding",
    "PlacementRule ztp-group/group-placementrules",
    "Policy ztp-common/common-config",
    "Policy ztp-group/group-config",
  ]);
  expect([leftBehind, messages, elementFindings(readFleet({ directory }))]).toEqual([[], [], []]);
  expect(readFileSync(join(directory, "stack/common/common.yaml"), "utf8")).toBe(generator);
  expect(readFileSync(join(directory, "stack/source-crs/Tuned.yaml"), "utf8")).toBe(tuning);
});

it.each([
  ["inform", {}],
  ["enforce", { "rollouts/all.yaml": "selector: {}\n" }],
])(
  "adopts a running Policy that is set to %s only when asked, and changes no spec",
  async (remediationAction, repository) => {
    const { source, chains } = imported({ "policies/group.yaml": template({ remediationAction }) }, repository);
    const hub = new MemoryHub();
    await hub.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name: "ztp-group" } });
    await hub.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name: "east" } });
    const running = expandFiles([join(source, "policies/group.yaml")], { directory: source }).objects as KubeObject[];
    for (const object of running) await hub.apply(object, { fieldManager: "argocd" });
    const chain = chains().find(({ owner }) => owner.name === "group")!;
    expect(decideOn(hub, chain)).toMatchObject({ phase: "blocked", writes: [] });

    const live = new ObjectStore(hub.store.objects.values());
    for (const write of decide(chain, live, { now: "2026-01-01T00:00:00Z", adopt: true }).writes)
      await send(hub, write);
    for (const { metadata, ...rest } of running) expect(hub.read(rest, metadata.name, "ztp-group")).toMatchObject(rest);

    const { labels, annotations } = hub.read(Policy, "group-config", "ztp-group").metadata;
    const copy = {
      name: "ztp-group.group-config",
      namespace: "east",
      annotations,
      labels: { ...labels, [rootPolicyLabel]: "x" },
    };
    await hub.apply({ ...running[0]!, metadata: copy }, { fieldManager: "propagator" });
    const decision = decideOn(hub, chain);
    expect(decision).toMatchObject({ phase: "ready", writes: [] });
    expect(JSON.stringify(decision)).not.toContain("east/");
  },
);

it.each([
  ["inform", "none"],
  ["enforce", "unknown"],
])("gives a change to a ConfigMap that a Policy set to %s reads the harm %s", async (remediationAction, harm) => {
  const { directory, chains } = imported({ "policies/group.yaml": template({ remediationAction }) });
  const settings = () => chains().find(({ owner }) => owner.name === "ztp-group")!;
  const hub = new MemoryHub();
  await converge(hub, settings());
  writeFiles(directory, {
    "stack/ztp-group/hardware.yaml": (ztpTree["values/hardware.yaml"] as string).replace("fast", "slow"),
  });
  expect(decideOn(hub, settings())).toMatchObject({ writes: [{ action: "update" }], harm });
});

it("says which Policies enforce", () => {
  const { messages } = imported({ "policies/group.yaml": template({ remediationAction: "enforce" }) });
  expect(messages).toEqual([expect.stringContaining("Policy ztp-group/group-config enforces by itself")]);
});

describe("what does not run, or would start something, is listed and left", () => {
  const upgrade =
    "apiVersion: ran.openshift.io/v1alpha1\nkind: ClusterGroupUpgrade\nmetadata: { name: go, namespace: ztp-group }\n";
  it.each([
    ["no kustomization lists it", { "policies/reboot.yaml": template({}, {}, "reboot") }],
    [
      "does not list ibu",
      { "policies/ibu/kustomization.yaml": "generators: [a.yaml]", "policies/ibu/a.yaml": template({}, {}, "ibu") },
    ],
    [
      "which came over from",
      {
        "stale/kustomization.yaml": "generators: [a.yaml, b.yaml]",
        "stale/a.yaml": template(),
        "stale/b.yaml": template({}, {}, "b"),
      },
    ],
    [
      "ClusterGroupUpgrade go",
      { "values/kustomization.yaml": "resources: [hardware.yaml, go.yaml]", "values/go.yaml": upgrade },
    ],
  ])("%s", (reason, files) => {
    const { names, messages } = imported(files);
    expect(names()).toEqual(imported().names());
    expect(messages.join("\n")).toContain(reason);
  });
});

it("leaves a generator whose Policies kustomize would change, or whose source CR is missing", () => {
  expect(() => imported(kustomization("generators: [group.yaml]\nnamePrefix: x-\n"))).toThrow("kustomize's namePrefix");
  expect(() => imported(kustomization("generators: [group.yaml]\nnamespace: other\n"))).toThrow(
    "kustomize moves Policy",
  );
  const { leftBehind, names } = imported({ "source-crs/Tuned.yaml": null });
  expect(leftBehind).toContainEqual(expect.objectContaining({ kind: "element", name: "group" }));
  expect(names()).toContain("Policy ztp-common/common-config");
});

it("keeps each release's own version of a source CR", () => {
  const { objects } = imported({
    ...kustomization("generators: [group.yaml]\nresources: [next]\n"),
    "policies/next/kustomization.yaml": "generators: [group.yaml]\n",
    "policies/next/group.yaml": template({}, {}, "next"),
    "policies/next/source-crs/Tuned.yaml": tuning.replace("19", "7"),
  });
  const priority = (name: string) =>
    /"priority":(\d+)/.exec(JSON.stringify(objects().find((each) => each.metadata.name === name)))?.[1];
  expect([priority("group-config"), priority("next-config")]).toEqual(["19", "7"]);
});

it("makes generated ConfigMaps, and keeps a Secret out of the repository", () => {
  const { objects, files, secretFiles, directory } = imported({
    "values/kustomization.yaml":
      "namespace: ztp-group\nresources: [hardware.yaml]\nconfigMapGenerator: [{name: zones, literals: [a=1]}]\n",
    "values/hardware.yaml": `${ztpTree["values/hardware.yaml"] as string}---\napiVersion: v1\nkind: Secret\nmetadata: { name: s }\nstringData: { key: hunter2 }\n`,
  });
  expect(objects().find(({ metadata }) => metadata.name === "zones")).toMatchObject({
    metadata: { namespace: "ztp-group" },
    data: { a: "1" },
  });
  const holding = [...files, ...secretFiles].filter((path) =>
    readFileSync(join(directory, path), "utf8").includes("hunter2"),
  );
  expect(holding).toEqual([".slipway-secrets/element-ztp-group.yaml"]);
});

it("reports a switch for an element that selects its own clusters", () => {
  const { directory } = imported();
  writeFiles(directory, {
    "fleet/east.yaml": "revision: HEAD\n",
    "values/clusters/east.yaml": "stack: { group: { enabled: false } }\n",
  });
  expect(elementFindings(readFleet({ directory }))).toMatchObject([{ finding: { rule: "misplaced-key" } }]);
});

it("copies no secret that a Policy holds", () => {
  const secret = "apiVersion: v1\nkind: Secret\nmetadata: { name: s, namespace: n }\nstringData: { key: hunter2 }\n";
  const { leftBehind, files, messages } = imported({ "source-crs/Logging.yaml": secret });
  expect(leftBehind[0]).toMatchObject({ name: "common", findings: [{ rule: "inline-secret" }] });
  expect([files.join(), messages.join()]).toEqual([
    expect.not.stringContaining("Logging"),
    expect.not.stringContaining("hunter2"),
  ]);
});

it("copies what is declared to be no secret", () => {
  const secret =
    "apiVersion: v1\nkind: Secret\nmetadata: { name: s, namespace: n }\nstringData:\n  key: example-value # slipway-not-secret\n";
  expect(imported({ "source-crs/Logging.yaml": secret }).leftBehind).toEqual([]);
});
