import { describe, expect, test } from "vitest";
import { compileCluster, compileDay2 } from "../../src/compile/compile.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { ConfigMap, ManagedCluster, Namespace } from "../../src/kube/kinds.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { converge, decideOn } from "../day2/converge.ts";
import { element, stack } from "../day2/repository.ts";
import { hosted } from "../support/clusters.ts";
import { type Files, folderWith, writeFiles } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";

const cluster = (changes: object = {}) => hosted({ revision: "HEAD", ...changes });

/** A hub on which `apply` edits the repository, and makes every write of its clusters. */
async function hubWith(files: Files) {
  const hub = new MemoryHub();
  const directory = folderWith({ "fleet/hubs/central.yaml": "{}" });
  const apply = async (edits: Files) => {
    writeFiles(directory, edits);
    const fleet = readFleet({ directory });
    await supplyHub(hub, fleet);
    const chains = fleet.clusters.map((each) => compileCluster(each, fleet, "central"));
    const planned = chains.map((chain) => decideOn(hub, chain));
    for (const chain of chains) await converge(hub, chain, () => hub.settle());
    return { fleet, planned, after: chains.map((chain) => decideOn(hub, chain)) };
  };
  await apply(files);
  return { hub, apply };
}

describe("a manifest that another cluster declares", () => {
  const namespace = { apiVersion: "v1", kind: "Namespace", metadata: { name: "backups" } };
  const chrony = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "chrony" }, data: { a: "1" } };
  const layer = (...manifests: object[]) => ({ "values.yaml": JSON.stringify({ install: { manifests } }) });
  const shared = { ...layer(namespace, chrony), "fleet/k1.yaml": cluster(), "fleet/k2.yaml": cluster() };
  const destroyed = cluster({ state: "absent" });

  test.each<[string, Files]>([
    ["a destroy", { "fleet/k1.yaml": destroyed }],
    ["a destroy that says nothing else", { "fleet/k1.yaml": "hub: central\nstate: absent\n" }],
    ["a destroy beside a broken file", { "fleet/k1.yaml": destroyed, "fleet/k2.yaml": "[" }],
    [
      "state: absent",
      {
        "fleet/k1.yaml": cluster({
          install: { manifests: [namespace, chrony].map((one) => ({ ...one, state: "absent" })) },
        }),
      },
    ],
  ])("outlives %s, and passes to that cluster", async (_, edits) => {
    const { hub, apply } = await hubWith(shared);
    const uids = () =>
      [hub.read(Namespace, "backups"), hub.read(ConfigMap, "chrony", "clusters")].map((one) => one?.metadata.uid);
    const before = uids();
    const { planned, after } = await apply(edits);
    expect(uids()).toEqual(before);
    expect(after[0].phase).toMatch(/gone|ready/);
    const deleted = [...planned[0].writes, ...planned[0].later].filter(({ action }) => action === "delete");
    expect(deleted.map(({ ref }) => ref.name)).not.toContain("chrony");

    await apply({ ...layer(namespace, { ...chrony, data: { a: "2" } }), "fleet/k2.yaml": cluster() });
    expect(hub.read(ConfigMap, "chrony", "clusters").data).toEqual({ a: "2" });
  });

  test("goes with the last of them, but a namespace goes only when that is asked, as a destroying change", async () => {
    const { hub, apply } = await hubWith({
      ...layer(namespace, chrony),
      "fleet/k1.yaml": cluster(),
      "fleet/k2.yaml": cluster(),
    });
    const { planned } = await apply({ "fleet/k1.yaml": destroyed, "fleet/k2.yaml": destroyed });
    expect(hub.read(ConfigMap, "chrony", "clusters")).toBeUndefined();
    expect(hub.read(Namespace, "backups").metadata.deletionTimestamp).toBeUndefined();
    expect(planned[0].notes.join()).toContain("Namespace backups stays");

    const asked = await apply({
      "fleet/k1.yaml": cluster({ install: { manifests: [{ ...namespace, state: "absent" }] } }),
    });
    const [removal] = compileCluster(asked.fleet.clusters[0], asked.fleet).steps.find(
      ({ name }) => name === "old-manifests",
    ).targets;
    expect([removal.effect.harm, removal.askedAt.place.file.path]).toEqual(["destroys", "fleet/k1.yaml"]);
  });
});

describe("an element that runs", () => {
  const reads = { server: '{{hub fromConfigMap "" (printf "stack-%s" .ManagedClusterName) "ntp.server" hub}}' };
  const config = { server: "time.example.com" };
  const running = { ...element("ntp", {}, reads), ...element("logs"), "fleet/a.yaml": cluster() };
  const on = { ntp: { enabled: true, config }, logs: { enabled: true } };
  const stateOf = (hub: MemoryHub) => [
    hub.read(ManagedCluster, "a").metadata.labels["slipway.dev/element.ntp"],
    hub.read(ConfigMap, "stack-a", "pstack")?.data?.["ntp.server"],
  ];
  const gone = { "stack/ntp/policy-generator.yaml": null, "stack/ntp/settings.yaml": null };

  test.each<[string, Files]>([
    ["its layer is deleted", { "values.yaml": null }],
    ["its entry is dropped", { "values.yaml": stack({ logs: on.logs }) }],
    ["another is switched off", { "values.yaml": stack({ logs: { enabled: false } }) }],
    ["it is renamed", { ...gone, ...element("time"), "values.yaml": stack({ time: { enabled: true } }) }],
  ])("stays, with its settings, when %s", async (_, edits) => {
    const { hub, apply } = await hubWith({ ...running, "values.yaml": stack(on) });
    const { after } = await apply(edits);
    expect(stateOf(hub)).toEqual(["true", "time.example.com"]);
    expect(after[0].leftRunning).toContain("element ntp");

    await apply({ "values.yaml": stack({ ntp: { enabled: false } }) });
    expect(stateOf(hub)[0]).toBeUndefined();
  });

  test.each([{ config: { sever: "time.example.com" } }, { config: {} }, { settings: config }])(
    "keeps its setting, and blocks the change, with %j",
    async (entry) => {
      const { hub, apply } = await hubWith({ ...running, "values.yaml": stack(on) });
      const { after } = await apply({ "values.yaml": stack({ ntp: { enabled: true, ...entry } }) });
      expect(stateOf(hub)).toEqual(["true", "time.example.com"]);
      expect(after[0].phase).toBe("blocked");
    },
  );

  test("lets an unrelated change through while a setting has been missing all along", async () => {
    const { hub, apply } = await hubWith({
      ...running,
      ...element("ntp"),
      "values.yaml": stack({ ntp: { enabled: true } }),
    });
    await apply({ ...element("ntp", {}, reads), "fleet/a.yaml": cluster({ labels: { tier: "prod" } }) });
    expect(hub.read(ManagedCluster, "a").metadata.labels.tier).toBe("prod");
  });

  test("reaches the hub itself only from the hub's own layers, and then stays", async () => {
    const { hub, apply } = await hubWith({ ...element("logs"), "values.yaml": stack({ logs: on.logs }) });
    const labelAfter = async (edits: Files) => {
      const { fleet } = await apply(edits);
      await converge(
        hub,
        compileDay2(fleet, "central").find(({ owner }) => owner.kind === "hub"),
      );
      return hub.read(ManagedCluster, "local-cluster").metadata.labels["slipway.dev/element.logs"];
    };
    expect(await labelAfter({})).toBeUndefined();
    expect(await labelAfter({ "values/clusters/central.yaml": stack({ logs: on.logs }) })).toBe("true");
    expect(await labelAfter({ "values/clusters/central.yaml": null })).toBe("true");
  });
});
