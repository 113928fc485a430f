// Clusters that are taken as written must still be changed, built and destroyed like any other.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load, loadAll } from "js-yaml";
import { expect, test } from "vitest";
import { importClusters } from "../../src/authoring/import/index.ts";
import { importHub } from "../../src/authoring/import/objects/from-hub.ts";
import { type JsonObject, mergeJson } from "../../src/base/json.ts";
import { errorsByOwner } from "../../src/checks/gate.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import * as k from "../../src/kube/kinds.ts";
import type { KubeObject } from "../../src/kube/object.ts";
import { emitDocuments, emitYaml } from "../../src/repo/emit.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { Session } from "../../src/session/session.ts";
import { randomFrom } from "../histories/random.ts";
import { applyInMemory } from "../safety/memory-apply.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { adoptAll, hubWith, roundTrip } from "./round-trip.ts";
import { consoleCloud, consoleHosted, hcp, lateBound, legacyZtp, ztp } from "./shapes.ts";

const built = [hcp, consoleHosted, consoleCloud, ztp, legacyZtp, lateBound];
const objects = (): KubeObject[] =>
  JSON.parse(JSON.stringify(built.flatMap((shape, index) => shape(index + 1, randomFrom(2)))));
const secretsIn = (directory: string, paths: readonly string[]) =>
  paths.flatMap((path) => loadAll(readFileSync(join(directory, path), "utf8"))) as KubeObject[];

async function apply(hub, directory: string) {
  const fleet = readFleet({ directory });
  const jobs = jobsOf(fleet, fleet.hubs[0]?.name.value);
  await applyInMemory(hub, jobs);
  const decisions = await applyInMemory(hub.advance(3_600_000), jobs);
  return [
    ...new Set(
      decisions
        .filter(({ owner }) => owner.kind === "cluster")
        .map(({ owner, phase, message }) =>
          ["ready", "gone"].includes(phase) ? phase : `${owner.name} ${phase}: ${message}`,
        ),
    ),
  ];
}

test("an adopted cluster takes a label, an upgrade and a destroy, which leaves the Secrets that others may use", async () => {
  const hub = hubWith(objects());
  const { directory, result } = await roundTrip(hub);
  const editAll = (edit: JsonObject) => {
    for (const path of result.clusters.map((name) => `fleet/${name}.yaml`))
      writeFiles(directory, {
        [path]: emitYaml(mergeJson(load(readFileSync(join(directory, path), "utf8")), edit) as JsonObject),
      });
  };
  editAll({ labels: { wave: "one" }, version: "4.20.12", channel: "stable-4.20" });
  expect(await apply(hub, directory)).toEqual(["ready"]);
  for (const name of result.clusters)
    expect(hub.read(k.ManagedCluster, name).metadata.labels, name).toMatchObject({
      wave: "one",
      openshiftVersion: "4.20.12",
    });
  editAll({ state: "absent" });
  expect(await apply(hub, directory)).toEqual(["gone"]);
  expect(
    [k.HostedCluster, k.ClusterDeployment, k.ClusterInstance, k.ManagedCluster].flatMap((kind) => hub.all(kind)),
  ).toEqual([]);
  expect(hub.read(k.Secret, "hcp-1-pull-secret", "clusters")).toBeDefined();
});

test("a credential for one adopted cluster is not written into a Secret that another uses", async () => {
  const sharing = JSON.stringify([1, 2].flatMap((index) => hcp(index, randomFrom(2))));
  const hub = hubWith(JSON.parse(sharing.replace(/hcp-\d-(pull-secret|ssh-key)/g, "team-$1")));
  const { directory, errors } = await roundTrip(hub);
  expect(errors).toEqual([]);
  const path = "fleet/hcp-1.yaml";
  const install = { asWritten: false, credential: { namespace: "credentials", name: "main" } };
  writeFiles(directory, {
    [path]: emitYaml(mergeJson(load(readFileSync(join(directory, path), "utf8")), { install })),
  });
  const fleet = readFleet({ directory });
  await supplyHub(hub, fleet);
  const written = hub.writes.length;
  const decisions = await applyInMemory(hub, jobsOf(fleet, "central", errorsByOwner(fleet)));
  expect(decisions.flatMap(({ refusals }) => refusals.map(({ rule }) => rule))).toContain("duplicate-object");
  expect(hub.writes).toHaveLength(written);
});

test("imported files build their clusters on a hub that has only the Secrets", async () => {
  const directory = folderWith();
  const { secretFiles, clusters } = importClusters({
    source: folderWith({ "all.yaml": emitDocuments(objects()) }),
    directory,
  });
  expect(clusters).toHaveLength(built.length);
  expect(await apply(hubWith(secretsIn(directory, secretFiles)), directory)).toEqual(["ready"]);
});

test("a password in a spec goes to a Secret, and never to a file or a layer", async () => {
  const proxy = { httpProxy: "http://ops:hunter2-made-up@proxy.example.com:3128" };
  const withProxy = (object: KubeObject) =>
    object.kind === "ClusterInstance" ? (mergeJson(object, { spec: { proxy } }) as KubeObject) : object;
  const hub = hubWith([1, 2, 3].flatMap((index) => ztp(index, randomFrom(1))).map(withProxy));
  const directory = folderWith();
  const { files, secretFiles, leftBehind } = await importHub(hub, { directory });
  expect(leftBehind).toEqual([]);
  expect(files.map((path) => readFileSync(join(directory, path), "utf8")).join()).not.toContain("hunter2");
  await adoptAll(hubWith(secretsIn(directory, secretFiles), hub), directory);
});

test("an inventory that is no longer as written leaves its nodes their names and their cleaning mode", async () => {
  const hostname = "bmac.agent-install.openshift.io/hostname";
  const withDefaults = (object: KubeObject) => {
    if (object.kind !== "BareMetalHost") return object;
    const { [hostname]: _hostname, ...annotations } = object.metadata.annotations ?? {};
    const metadata = { ...object.metadata, annotations };
    return { ...object, metadata, spec: mergeJson(object.spec, { automatedCleaningMode: "metadata" }) };
  };
  const hub = hubWith(lateBound(1, randomFrom(2)).map(withDefaults));
  const { directory, result } = await roundTrip(hub);
  const nodes = () =>
    hub
      .all(k.BareMetalHost)
      .filter(({ status }) => status.provisioning.state === "provisioned")
      .map(({ metadata, spec }) => [metadata.annotations?.[hostname], spec.automatedCleaningMode]);
  expect(nodes()[0]).toEqual([undefined, "metadata"]);
  const before = nodes();
  const edit = (path: string, changes: JsonObject) =>
    writeFiles(directory, { [path]: emitYaml(mergeJson(load(readFileSync(join(directory, path), "utf8")), changes)) });
  const settings = result.files.find((path) => path.endsWith("/infra-env.yaml"))!;
  edit(settings, { asWritten: false, credential: { namespace: "credentials", name: "main" } });
  await supplyHub(hub, readFleet({ directory }));
  expect(await apply(hub, directory)).toEqual(["ready"]);
  expect(nodes()).toEqual(before);

  const node = hub.all(k.BareMetalHost).find(({ status }) => status.provisioning.state === "provisioned");
  const bareMetalHost = { spec: { automatedCleaningMode: "disabled" } };
  edit(settings.replace("infra-env", node.metadata.name), { hostname: "other", bareMetalHost });
  const planned = await new Session(hub, { watch: false }).run(jobsOf(readFleet({ directory }), "central"));
  const harms = planned.flatMap(({ impacts }) => impacts.filter(({ harm }) => harm === "unknown"));
  expect(harms.map(({ does }) => does).join()).toMatch(/another name for node.*whether the disks/);
});
