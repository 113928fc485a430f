import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { importHub } from "../../src/authoring/import/objects/from-hub.ts";
import { describedBy, unmanagedOn } from "../../src/authoring/import/objects/unmanaged.ts";
import { mapAt, mergeJson } from "../../src/base/json.ts";
import { ObjectStore } from "../../src/chain/live.ts";
import { trackerOf } from "../../src/chain/tracking.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import * as k from "../../src/kube/kinds.ts";
import { type KubeObject, ref } from "../../src/kube/object.ts";
import { parseSelector } from "../../src/model/selector.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { adoptingAll } from "../../src/session/adoption.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { Session } from "../../src/session/session.ts";
import { randomFrom } from "../histories/random.ts";
import { applyInMemory, viewOf } from "../safety/memory-apply.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { writeFleet } from "../support/generate-fleet.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { adoptAll, hubWith, roundTrip } from "./round-trip.ts";
import { consoleCloud, hcp, imported, legacyZtp, shapes, ztp } from "./shapes.ts";

const read = (directory: string, path: string) => load(readFileSync(join(directory, path), "utf8"));
const messages = ({ findings }, rule = "not-imported") =>
  findings.filter((each) => each.rule === rule).map(({ message }) => message);
const changed = (objects: KubeObject[], kind: string, patch: object) =>
  objects.map((object) => (object.kind === kind ? (mergeJson(object, patch) as KubeObject) : object));

test.each([1, 2, 3])("what other tools built is imported and adopted without a change (seed %i)", async (seed) => {
  const random = randomFrom(seed);
  const all = Object.values(shapes);
  const chosen = [...all, ...Array.from({ length: 7 }, () => random.pick(all))];
  const { result, after, errors } = await roundTrip(
    hubWith(chosen.flatMap((shape, index) => shape(index + 1, random))),
  );
  expect(messages(result)).toEqual([]);
  expect(result.clusters).toHaveLength(chosen.length);
  expect(errors).toEqual([]);
  expect(after.filter(({ phase }) => phase !== "ready").map(({ message }) => message)).toEqual([]);
});

test.each([2])("what Slipway built is imported and adopted without a change (seed %i)", async (seed) => {
  const directory = folderWith();
  writeFleet(directory, { clusters: 16, seed });
  const fleet = readFleet({ directory });
  const name = fleet.hubs[0]?.name.value;
  const hub = new MemoryHub();
  await supplyHub(hub, fleet);
  await applyInMemory(hub, jobsOf(fleet, name));
  const { result } = await roundTrip(hub.advance(3_600_000).settle(), name);
  expect(result.leftBehind.flatMap(({ findings }) => findings.map(({ message }) => message))).toEqual([]);
  expect(result.clusters).toEqual(fleet.clusters.map((cluster) => cluster.name.value));
});

test("files say only what is their own, and no Secret is read", async () => {
  const hub = hubWith([1, 2, 3].flatMap((index) => hcp(index, randomFrom(5))));
  const api = viewOf(hub, {
    list: (kind, options) => (kind.kind === "Secret" ? expect.fail("listed") : hub.list(kind, options)),
    get: () => expect.fail("read"),
  });
  const directory = folderWith();
  await importHub(api, { directory, hub: "central" });
  expect(read(directory, "fleet/hcp-2.yaml")).toMatchInlineSnapshot(`
    {
      "hub": "central",
      "install": {
        "nodePools": {
          "gpu": {
            "autoScaling": {
              "max": 4,
              "min": 1,
            },
          },
          "workers": {
            "objectName": "hcp-2",
            "replicas": 1,
          },
        },
      },
      "valueFiles": [
        "imported/hosted-kubevirt.yaml",
      ],
      "version": "4.20.8",
    }
  `);
  expect(read(directory, "values/imported/hosted-kubevirt.yaml")).toMatchInlineSnapshot(`
    {
      "install": {
        "asWritten": true,
        "hostedCluster": {
          "spec": {
            "controllerAvailabilityPolicy": "SingleReplica",
            "etcd": {
              "managed": {
                "storage": {
                  "persistentVolume": {
                    "size": "8Gi",
                    "storageClassName": "lvms",
                  },
                  "type": "PersistentVolume",
                },
              },
              "managementType": "Managed",
            },
          },
        },
        "nodePools": {
          "gpu": {
            "management": {
              "upgradeType": "Replace",
            },
            "platform": {
              "kubevirt": {
                "compute": {
                  "cores": 4,
                  "memory": "16Gi",
                },
                "rootVolume": {
                  "persistent": {
                    "size": "64Gi",
                  },
                  "type": "Persistent",
                },
              },
            },
          },
          "workers": {
            "management": {
              "upgradeType": "Replace",
            },
            "platform": {
              "kubevirt": {
                "compute": {
                  "cores": 4,
                  "memory": "16Gi",
                },
                "rootVolume": {
                  "persistent": {
                    "size": "64Gi",
                  },
                  "type": "Persistent",
                },
              },
            },
          },
        },
        "platform": "KubeVirt",
        "secretNames": {
          "sshKey": null,
        },
      },
    }
  `);
});

test("install settings of values.yaml do not reach what is imported", async () => {
  const install =
    "install: {credential: {namespace: a, name: b}, baseDomain: other.example, hostedCluster: {spec: {fips: true}}}\n";
  const directory = folderWith({ "values.yaml": install });
  const hub = hubWith([hcp(1, randomFrom(1)), consoleCloud(2, randomFrom(1))].flat());
  expect((await importHub(hub, { directory })).leftBehind).toEqual([]);
  await adoptAll(hub, directory);
});

test.each<[string, () => KubeObject[], RegExp]>([
  [
    "a platform that no engine has",
    () =>
      consoleCloud(1, randomFrom(1)).map((object) =>
        object.kind === "ClusterDeployment"
          ? { ...object, spec: { ...mapAt(object.spec), platform: { openstack: {} } } }
          : object,
      ),
    /cloud-1 is on openstack; it comes over as an imported cluster/,
  ],
  [
    "a cluster of a ClusterPool",
    () =>
      changed(consoleCloud(1, randomFrom(1)), "ClusterDeployment", { spec: { clusterPoolRef: { poolName: "ci" } } }),
    /belongs to a ClusterPool/,
  ],
  [
    "a field that the files would lose",
    () =>
      changed(consoleCloud(1, randomFrom(1)), "ClusterDeployment", {
        spec: {
          provisioning: {
            releaseImage: "registry.example.com/ocp:4.20.8-multi",
            imageSetRef: { name: "img4.20.8-x86-64-appsub" },
          },
        },
      }),
    /would lose spec.provisioning.releaseImage of ClusterDeployment/,
  ],
])("%s is listed, and the rest comes over", async (_, objects, message) => {
  const { result, directory } = await roundTrip(hubWith([...objects(), ...hcp(2, randomFrom(1))]));
  expect(result.leftBehind).toMatchObject([{ kind: "ClusterDeployment", name: "cloud-1" }]);
  expect(messages(result)).toContainEqual(expect.stringMatching(message));
  expect(Object.keys(read(directory, "fleet/cloud-1.yaml") as object)).toEqual(["labels"]);
  expect(result.clusters).toContain("hcp-2");
});

test("a selector takes clusters with their inventories, and a second import takes the rest", async () => {
  const random = randomFrom(1);
  const hub = hubWith([legacyZtp(1, random), legacyZtp(2, random), ztp(3, random), imported(4, random)].flat());
  const directory = folderWith();
  const lacking = () => unmanagedOn(new ObjectStore(hub.store.objects.values()), describedBy(readFleet({ directory })));
  const first = await importHub(hub, { directory, selector: parseSelector("name=legacy-2") });
  expect(first.cameOver.map(({ kind, name }) => `${kind} ${name}`)).toEqual(["inventory legacy-2", "cluster legacy-2"]);
  expect(lacking().map(({ name, object, application }) => [name, object.kind, application])).toEqual([
    ["imported-4", "ManagedCluster", null],
    ["legacy-1", "ClusterDeployment", "clusters"],
    ["site-3", "ClusterInstance", "clusters"],
    ["legacy-1", "InfraEnv", "clusters"],
  ]);
  expect((await importHub(hub, { directory })).clusters).toEqual(["imported-4", "legacy-1", "site-3"]);
  expect(lacking()).toEqual([]);
  await expect(importHub(hub, { directory })).rejects.toThrow("has no cluster that this repository lacks");
  await adoptAll(hub, directory);
});

test("what Argo CD still tracks is named by the import and by the plan", async () => {
  const { result, planned } = await roundTrip(hubWith(ztp(1, randomFrom(1))));
  expect(messages(result, "still-tracked")).toEqual([
    "Argo CD's Application clusters still tracks ClusterInstance site-1/site-1",
  ]);
  expect(planned[0]?.notes).toEqual([
    expect.stringMatching(/tracks ClusterInstance site-1\/site-1.*argocd app delete clusters --cascade=false/),
  ]);
});

test.each([
  [
    { annotations: { "argocd.argoproj.io/tracking-id": "team_app:hive.openshift.io/ClusterDeployment:a/a" } },
    "team/app",
  ],
  [
    {
      annotations: {
        "argocd.argoproj.io/tracking-id": "app:siteconfig.open-cluster-management.io/ClusterInstance:a/a",
      },
    },
    undefined,
  ],
  [{ labels: { "app.kubernetes.io/instance": "app" } }, "app"],
  [{ labels: { "app.kubernetes.io/instance": "app" }, annotations: { "meta.helm.sh/release-name": "app" } }, undefined],
  [
    {
      labels: { "app.kubernetes.io/instance": "app" },
      annotations: { "argocd.argoproj.io/sync-options": "Prune=false,Delete=false" },
    },
    undefined,
  ],
])("an object with %j is tracked by %s", (metadata, application) => {
  expect(trackerOf(objectOf(k.ClusterDeployment, "a", "a", { metadata }))).toBe(application);
});

test("--adopt-all passes over another hub's cluster, one that is absent and one that is not built", async () => {
  const hub = hubWith([1, 2, 3, 4].flatMap((index) => hcp(index, randomFrom(index))));
  const directory = folderWith();
  await importHub(hub, { directory });
  const adopted = async () => {
    const { jobs, isAllThere } = await adoptingAll(
      new Session(hub, { watch: false }).cache,
      jobsOf(readFleet({ directory }), "hub"),
    );
    return [jobs.filter(({ adopt }) => adopt).map(({ owner }) => owner.name), isAllThere];
  };
  expect(await adopted()).toEqual([["hcp-1", "hcp-2", "hcp-3", "hcp-4"], true]);
  hub.store.patch(ref(k.HostedCluster, "hcp-2", "clusters"), {
    metadata: { annotations: { "lifecycle.policystk.io/hub": "other" } },
  });
  const text = (name: string) => readFileSync(join(directory, `fleet/${name}.yaml`), "utf8");
  writeFiles(directory, {
    "fleet/hcp-3.yaml": `${text("hcp-3")}state: absent\n`,
    "fleet/new.yaml": text("hcp-4"),
    "fleet/hcp-4.yaml": null,
  });
  expect(await adopted()).toEqual([["hcp-1"], false]);
});
