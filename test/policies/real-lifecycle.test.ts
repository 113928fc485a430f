// One fleet lives its whole life twice, under `slipway apply` and under upstream's policy controllers, and the two
// hubs must hold the same after every stage. A pass records the Policies in accepted/.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { isList, isMap, type Json, type JsonObject, textAt } from "../../src/base/json.ts";
import { hashAnnotation, markedOwner } from "../../src/chain/marks.ts";
import { assemble } from "../../src/chain/stamp.ts";
import { searchedKinds } from "../../src/compile/common/marked-kinds.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { listAll, tolerating } from "../../src/kube/api.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { describeRef, type KubeObject, ref, refOf } from "../../src/kube/object.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { slipway } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { sharedPath } from "../support/needs.ts";
import { startSandbox, type TestSandbox } from "../support/sandbox.ts";
import { incidents, setFaults } from "../support/stand-ins.ts";
import { pullSecret, sshKey } from "../ztp/sites.ts";
import { lacksAcm, startAcm } from "./acm.ts";
import { engines, fleetFiles, pinned, pinnedFolder, renderedPolicies, type Stage } from "./fleet.ts";

const patience = { timeout: 300_000, interval: 1000 };
const policyKinds = [kinds.Policy, kinds.Placement, kinds.PlacementBinding];
const imported = "example-cluster-name";

/** A way to run a repository. It returns once each named cluster says what is expected; by default, that it is done. */
type Runner = (directory: string, clusters: string[], state: string, expected?: RegExp) => Promise<void>;

describe.skipIf(lacksAcm())("a fleet under the real policy controllers", () => {
  const running: { stop(): Promise<unknown> }[] = [];
  async function stopAll() {
    for (const part of running.splice(0).reverse()) await part.stop();
  }
  afterEach(stopAll);

  async function newHub() {
    await stopAll();
    const hub = await startSandbox({ crds: "real" });
    running.push(hub);
    return hub;
  }

  it("ends every stage with the same objects as slipway apply", { timeout: 1_800_000 }, async () => {
    const directHub = await newHub();
    const wanted = await live(directHub, direct(directHub), async () => {});

    const hub = await newHub();
    const acm = await startAcm(hub);
    running.push(acm);
    const rendered: KubeObject[][] = [];
    const policies: Runner = async (directory, clusters, state, expected = /^Compliant$/) => {
      rendered.push(await renderedPolicies(directory, "--max-destroys=5"));
      await acm.sync(rendered.at(-1) ?? []);
      for (const name of clusters)
        await expect.poll(() => acm.verdict(`${state}-lifecycle-${name}`), patience).toMatch(expected);
    };
    await live(hub, policies, (stage) =>
      expect.poll(() => contentsOf(hub), { timeout: 90_000, interval: 2000, message: stage }).toEqual(wanted[stage]),
    );

    for (const [name, text] of Object.entries(pinned(rendered[0] ?? [], rendered.at(-1) ?? []))) {
      await expect(text).toMatchFileSnapshot(join(pinnedFolder, name));
    }
  });
});

function direct({ kubeconfig }: TestSandbox): Runner {
  return async (directory, clusters, state, expected) => {
    const run = (...args: string[]) => slipway([...args, "-C", directory, "--kubeconfig", kubeconfig]);
    const consent = state === "absent" ? clusters.flatMap((name) => ["--destroy", name]) : [];
    const { code, stdout, stderr } = await run("apply", ...consent, ...(expected ? [] : ["--wait", "--timeout", "4m"]));
    if (!expected) return expect(code, stdout + stderr).toBe(0);
    for (const name of clusters) {
      await vi.waitFor(
        async () => expect((await run("status", name, "--format", "json")).stdout).toMatch(expected),
        patience,
      );
    }
  };
}

/** Takes the fleet through its stages, and gives what the hub held after each. */
async function live(hub: TestSandbox, run: Runner, check: (stage: string) => Promise<void>) {
  const directory = folderWith(fleetFiles());
  const article = await importArticle(directory);
  const all = [...engines, imported];
  const held: Record<string, unknown> = {};
  async function reach(name: string, stage: Stage, clusters = all, expected?: RegExp) {
    writeFiles(directory, { ...fleetFiles(stage), [`fleet/${imported}.yaml`]: article(stage) });
    await run(directory, clusters, stage.state ?? "present", expected);
    await check(name);
    held[name] = await contentsOf(hub);
    process.stderr.write(`${new Date().toISOString()} reached: ${name}\n`);
  }

  // The hosts for the larger pools are supplied from the start.
  writeFiles(directory, fleetFiles({ size: 2 }));
  await supplyHub(hub.api, readFleet({ directory }));
  await reach("built", {});
  expect(JSON.stringify(held.built)).toContain("{{hub .ManagedClusterName hub}}");
  await reach("scaled out", { size: 2 });
  await reach("scaled in", { size: 0 });

  for (const name of all) await setFaults(hub.api, name, "no-updates");
  await vi.waitFor(async () => {
    const offering = [
      ...(await listAll(hub.api, kinds.HostedCluster)),
      ...(await listAll(hub.api, kinds.ManagedClusterInfo)),
    ];
    expect(JSON.stringify(offering.filter(({ metadata }) => all.includes(metadata.name)))).not.toContain("4.20.12");
  }, patience);
  await reach("upgrade held", { size: 0, version: "4.20.12" }, all, /does not offer 4\.20\.12/);
  for (const name of all) await setFaults(hub.api, name);
  await reach("upgraded", { size: 0, version: "4.20.12" });

  // Nothing is left for the other runner to write.
  const { stdout } = await slipway(["status", "--format", "json", "-C", directory, "--kubeconfig", hub.kubeconfig]);
  expect(new Set(stdout.match(/(?<="phase": ?")\w+/g)), stdout).toEqual(new Set(["ready"]));

  const twins = await foreignTwins(hub, directory);
  await reach("foreign", { size: 0, version: "4.20.12" }, twins, /Slipway did not create it/);
  writeFiles(directory, Object.fromEntries(twins.map((name) => [`fleet/${name}.yaml`, null])));

  await reach("destroyed", { size: 0, version: "4.20.12", state: "absent" });
  expect(await incidents(hub.api)).toEqual([]);
  return held;
}

/** The hosted bare-metal install-config, imported; gives its fleet file at a stage. */
async function importArticle(directory: string) {
  const config = readFileSync(sharedPath("conformance/install-config/background-example/install-config.yaml"), "utf8");
  const filled = config
    .replace("4.12.2", "4.20.8")
    .replace('{"auths":{}}', pullSecret)
    .replace(/ssh-rsa .*/, sshKey);
  writeFiles(directory, { "fleet/install-config.yaml": filled });
  const { code, stderr } = await slipway(["import", "fleet/install-config.yaml", "--hub", "dc1"], { cwd: directory });
  expect(code, stderr).toBe(0);
  writeFiles(directory, { "fleet/install-config.yaml": null });
  const file = readFileSync(join(directory, `fleet/${imported}.yaml`), "utf8");
  return ({ version = "4.20.8", state = "present" }: Stage) =>
    `${file.replaceAll("4.20.8", version)}channel: stable-4.20\nstate: ${state}\n`;
}

/** For each engine, a file whose cluster someone else has already registered. */
async function foreignTwins({ api }: TestSandbox, directory: string) {
  for (const name of engines) {
    await api.create(assemble(ref(kinds.ManagedCluster, `their-${name}`), { spec: { hubAcceptsClient: false } }));
    const file = String(fleetFiles()[`fleet/${name}.yaml`]);
    const apart = file
      .replaceAll("site-0", "site-9")
      .replace("00:10", "00:19")
      .replace("113.10", "113.19")
      .replace("hosted-extra", "their-extra");
    writeFiles(directory, {
      [`fleet/their-${name}.yaml`]: apart.replace("inventory: rack", "inventory: other\n    inventoryNamespace: other"),
    });
  }
  return engines.map((name) => `their-${name}`);
}

/** Every object that Slipway could have written, without what the server, the clock or chance decides. */
async function contentsOf({ api }: TestSandbox) {
  const compared = [
    ...searchedKinds,
    kinds.ManagedCluster,
    kinds.Agent,
    kinds.Role,
    kinds.ServiceAccount,
    ...policyKinds,
  ];
  // The shared CRDs lack those of Velero.
  const lists = await Promise.all(compared.map((kind) => tolerating(listAll(api, kind), "no-kind")));
  const objects = lists.flatMap((list) => list ?? []);
  // A pool takes any of the spare hosts.
  const isRelevant = (object: KubeObject) =>
    markedOwner(object) ??
    !(
      ["Secret", "ConfigMap", "Namespace", ...policyKinds.map(({ kind }) => kind)].includes(object.kind) ||
      (object.kind === "Agent" && object.metadata.namespace === "spare")
    );
  return Object.fromEntries(
    objects.filter(isRelevant).map((object) => [describeRef(refOf(object)), comparable(object)]),
  );
}

function comparable(object: KubeObject) {
  const { status: _status, metadata, ...body } = object;
  const generated = metadata.name.endsWith("-etcd-encryption-key");
  const data = generated ? atob(textAt(body, "data", "key") ?? "").length : body.data;
  // The hash covers times, and values that follow the live ones.
  const { [hashAnnotation]: _hash, ...annotations } = metadata.annotations ?? {};
  return timeless({ ...body, data, labels: metadata.labels, annotations });
}

function timeless(value: Json | undefined): unknown {
  if (typeof value === "string")
    return value
      .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, "(time)")
      .replace(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/, "(uid)");
  if (isList(value)) return value.map(timeless);
  return isMap(value)
    ? Object.fromEntries(Object.entries(value as JsonObject).map(([key, inner]) => [key, timeless(inner)]))
    : value;
}
