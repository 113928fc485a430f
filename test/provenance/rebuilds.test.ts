import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ClusterInstance, ConfigMap, HostedCluster } from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { clusterFile, flavours, hubFiles } from "../safety/wishes.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { apply, asRealHub, cloneOf, commit, east, forgetRecords, git, hubFor, repositoryWith } from "./bench.ts";

const refusedBy = (rule: string) => ({ refused: [rule], writes: 0 });
const built = { refused: [], decisions: expect.arrayContaining([expect.objectContaining({ phase: "ready" })]) };

describe("after a destroy that left servers running", () => {
  const metal = { flavour: "siteconfig" } as const;
  async function destroyed() {
    const hub = hubFor("siteconfig");
    const main = repositoryWith(east(metal));
    await apply(hub, main);
    commit(main, { "fleet/east.yaml": "hub: main\nstate: absent\n" });
    await apply(hub, main);
    expect(hub.all(ClusterInstance)).toEqual([]);
    return { hub, main };
  }

  test("a revert does not install over them, and a flag does", async () => {
    const { hub, main } = await destroyed();
    git(main, "revert", "--no-edit", "HEAD");
    expect(await apply(hub, main)).toMatchObject(refusedBy("servers-still-running"));
    expect(await apply(hub, main, { allow: ["servers-still-running:east"] })).toMatchObject(built);
  });

  test("a comment allows one rebuild, and not the revert of the next destroy", async () => {
    const { hub, main } = await destroyed();
    const commented = (reason: string) => ({
      "fleet/east.yaml": `# slipway-allow: servers-still-running ${reason}\n${clusterFile("east", metal)}`,
    });
    commit(main, commented("new disks"));
    expect(await apply(hub, main)).toMatchObject(built);
    commit(main, east({ ...metal, state: "absent" }));
    await apply(hub, main);
    git(main, "revert", "--no-edit", "HEAD");
    expect(await apply(hub, main)).toMatchObject(refusedBy("servers-still-running"));
    commit(main, commented("once more"));
    expect(await apply(hub, main)).toMatchObject(built);
  });

  test("nor does a cluster of another name, such as a copy that was waiting for them", async () => {
    const { hub, main } = await destroyed();
    commit(main, { "fleet/west.yaml": clusterFile("west", metal) });
    expect(await apply(hub, main)).toMatchObject(refusedBy("servers-still-running"));
    expect(await apply(hub, main, { allow: ["servers-still-running:west"] })).toMatchObject(built);
  });

  test("the same name on other servers needs nothing", async () => {
    const { hub, main } = await destroyed();
    commit(main, { "fleet/east.yaml": clusterFile("east", metal, 2) });
    expect(await apply(hub, main)).toMatchObject(built);
  });
});

test("a cluster whose root has vanished is rebuilt only when allowed, or after state: absent", async () => {
  const hub = hubFor();
  const main = repositoryWith(east());
  await apply(hub, main);
  for (const root of hub.all(HostedCluster)) hub.store.delete(refOf(root));
  expect(await apply(hub.settle(), main)).toMatchObject(refusedBy("cluster-vanished"));
  expect(await apply(new MemoryHub(hub), main, { allow: ["cluster-vanished:east"] })).toMatchObject(built);
  commit(main, east({ state: "absent" }));
  await apply(hub, main);
  commit(main, east());
  expect(await apply(hub, main)).toMatchObject(built);
});

describe("a renamed cluster", () => {
  const rename = (folder: string) => renameSync(join(folder, "fleet/east.yaml"), join(folder, "fleet/berlin.yaml"));

  test.each(flavours)("is not built a second time on %s, even without Git", async (flavour) => {
    const hub = hubFor(flavour);
    const folder = folderWith({ ...hubFiles, ...east({ flavour }) });
    await apply(hub, folder);
    rename(folder);
    const { refused, writes } = await apply(hub, folder);
    expect(writes).toBe(0);
    // An engine may see for itself that the servers are taken.
    expect(refused).toEqual(["kubevirt", "hive"].includes(flavour) ? ["cluster-renamed"] : [expect.any(String)]);
  });

  test("that has no record is known from Git, before and after the commit", async () => {
    const hub = hubFor();
    const main = repositoryWith(east());
    await apply(hub, main);
    forgetRecords(hub);
    rename(main);
    expect(await apply(hub, main)).toMatchObject(refusedBy("cluster-renamed"));
    commit(main);
    commit(main, { "README.md": "notes" });
    expect(await apply(hub, main)).toMatchObject(refusedBy("cluster-renamed"));
  });

  test("is known with -f too, where a copy beside the original is not one", async () => {
    const hub = hubFor();
    const folder = folderWith({ ...hubFiles, ...east() });
    await apply(hub, folder);
    rename(folder);
    expect(await apply(hub, folder, { file: "fleet/berlin.yaml" })).toMatchObject(refusedBy("cluster-renamed"));
    writeFiles(folder, east());
    expect(await apply(hub, folder, { file: "fleet/berlin.yaml" })).toMatchObject(built);
  });

  test("is not any new cluster from a template that one abandoned earlier also used", async () => {
    const hub = hubFor();
    const main = repositoryWith({ ...east(), ...east({}, "west") });
    await apply(hub, main);
    rename(main);
    commit(main);
    expect(await apply(hub, main)).toMatchObject(refusedBy("cluster-renamed"));
    commit(main, { "fleet/berlin.yaml": null, ...east({}, "north") });
    expect(await apply(hub, main)).toMatchObject(built);
    expect(await apply(hub, folderWith({ ...hubFiles, ...east({}, "south") }))).toMatchObject(built);
  });

  test("is allowed by either name or by a comment, and another cluster needs no allowance", async () => {
    const hub = hubFor();
    const main = repositoryWith(east());
    await apply(hub, main);
    rename(main);
    for (const name of ["east", "berlin"])
      expect(await apply(new MemoryHub(hub), main, { allow: [`cluster-renamed:${name}`] })).toMatchObject(built);
    const text = readFileSync(join(main, "fleet/berlin.yaml"), "utf8");
    writeFiles(main, { "fleet/berlin.yaml": `# slipway-allow: cluster-renamed\n${text}` });
    expect(await apply(new MemoryHub(hub), main)).toMatchObject(built);
    writeFiles(main, east({ replicas: 2 }, "berlin"));
    expect(await apply(hub, main)).toMatchObject(built);
  });
});

describe("a cluster whose hub has changed", () => {
  const onWest = { hub: "west" };
  const twoHubs = () => repositoryWith({ ...east(), "fleet/hubs/west.yaml": "labels: {}\n" });

  test("is not built on the second, before or after the commit, unless allowed", async () => {
    const main = twoHubs();
    writeFiles(main, east(onWest));
    expect((await apply(hubFor(), main, onWest)).refused).toEqual(["cluster-moved"]);
    commit(main);
    commit(main, east({ ...onWest, tier: "gold" }));
    expect((await apply(hubFor(), main, onWest)).refused).toEqual(["cluster-moved"]);
    expect(await apply(hubFor(), main, { ...onWest, allow: ["cluster-moved:east"] })).toMatchObject(built);
    commit(main, {
      "fleet/east.yaml": clusterFile("east", { flavour: "kubevirt", ...onWest }).replace(
        "hub: west",
        "$& # slipway-allow: cluster-moved",
      ),
    });
    expect(await apply(hubFor(), main, onWest)).toMatchObject(built);
  });

  test("is built there once it was destroyed on the first", async () => {
    const main = twoHubs();
    commit(main, east({ state: "absent" }));
    commit(main, east(onWest));
    expect(await apply(hubFor(), main, onWest)).toMatchObject(built);
  });
});

describe("a hub that holds nothing of the repository", () => {
  test("gets no write, not even its name, until it is confirmed once", async () => {
    const hub = asRealHub(hubFor());
    const main = repositoryWith(east());
    expect(await apply(hub, main)).toMatchObject(refusedBy("new-hub"));
    expect(await apply(hub, main, { newHub: true })).toMatchObject(built);
    commit(main, east({ state: "absent" }));
    await apply(hub, main);
    commit(main, east());
    expect(await apply(hub, cloneOf(main, "--depth=1"))).toMatchObject(built);
  });

  test("is still new to a second repository", async () => {
    const hub = asRealHub(hubFor());
    const first = repositoryWith(east());
    await apply(hub, first, { newHub: true });
    const second = repositoryWith(east({ tier: "gold" }, "west"));
    expect(await apply(hub, second)).toMatchObject(refusedBy("new-hub"));
    expect(await apply(hub, second, { newHub: true })).toMatchObject(built);
    expect(await apply(hub, first)).toMatchObject({ refused: [], writes: 0 });
  });

  test("is not one where an earlier release left its name, or only its clusters", async () => {
    const hub = hubFor();
    const main = repositoryWith(east());
    const named = new MemoryHub(hub);
    await apply(named, folderWith(hubFiles));
    expect(named.read(ConfigMap, "hub", "slipway-system").data).toEqual({ name: "main" });
    expect(await apply(asRealHub(named), main)).toMatchObject(built);

    await apply(hub, main);
    for (const object of hub.all(ConfigMap, { namespace: "slipway-system" })) hub.store.delete(refOf(object));
    commit(main, east({}, "west"));
    expect((await apply(asRealHub(hub), main)).refused).toEqual([]);
    expect(hub.all(HostedCluster)).toHaveLength(2);
  });

  test("is not taken for a sandbox when it has a copy of a sandbox's mark", async () => {
    const hub = hubFor();
    const annotations = { "stand-in.slipway.dev/sandbox": "uid-of-another" };
    hub.store.patch({ apiVersion: "v1", kind: "Namespace", name: "default" }, { metadata: { annotations } });
    expect(await apply(hub, repositoryWith(east()))).toMatchObject(refusedBy("new-hub"));
  });
});
