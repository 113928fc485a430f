// One test for each safety invariant, through the command line on a real API server.
import { afterAll, beforeAll, expect, test } from "vitest";
import { mapAt, textAt } from "../../src/base/json.ts";
import * as k from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { encodeData } from "../../src/sandbox/operators/secrets.ts";
import { writeFiles } from "../support/files.ts";
import { incidents } from "../support/stand-ins.ts";
import { type Bench, startBench, targetOf } from "./command-line.ts";
import { isEtcdKey } from "./end-state.ts";
import { clusterFile, largest, type Wish } from "./wishes.ts";

let bench: Bench;
beforeAll(async () => {
  bench = await startBench("schemaless");
});
afterAll(() => bench?.stop());

const get = (kind: k.Kind, name: string, namespace?: string) => bench.hub.api.get(ref(kind, name, namespace));

/** A repository whose one cluster is ready. `rewrite` changes its file. */
async function running(name: string, wish: Wish) {
  const repository = await bench.repository({ [name]: clusterFile(name, wish) });
  const { clusters, stderr } = await repository.applyAndWait();
  expect(clusters[name].phase, stderr).toBe("ready");
  const rewrite = (change: Partial<Wish>) => repository.edit(name, clusterFile(name, { ...wish, ...change }));
  return { ...repository, rewrite };
}

test("1. omission removes nothing that runs", async () => {
  const { json, edit, rewrite } = await running("omitted", { flavour: "kubevirt", ...largest });
  rewrite({ replicas: null, extra: undefined, manifest: undefined });
  const plan = await json("plan");
  const sent = [...(await json("apply")).writes];
  for (const text of ["", "hub: main\nversion: [", clusterFile("omitted", { flavour: "kubevirt", hub: null }), null]) {
    edit("omitted", text);
    sent.push(...(await json("apply")).writes);
  }
  expect(sent.filter(({ method }) => method === "DELETE").map(targetOf)).toEqual([]);
  expect(await get(k.NodePool, "omitted-worker", "clusters")).toMatchObject({ spec: { replicas: 2 } });
  expect(await get(k.NodePool, "omitted-extra", "clusters")).toMatchObject({ spec: { replicas: 1 } });
  expect(plan.clusters.omitted.leftRunning.join()).toMatch(/(?=.*pool worker)(?=.*omitted-extra)(?=.*omitted-notes)/);
});

test("2. it writes only what is its own, on its own hub, and deletes only the object that it saw", async () => {
  const { json, run, edit, rewrite, directory } = await running("owned", { flavour: "kubevirt" });
  const theirs = await bench.hub.api.create(objectOf(k.Secret, "theirs-pull-secret", "clusters"));
  edit("theirs", clusterFile("theirs", { flavour: "kubevirt" }));
  expect(await json("apply")).toMatchObject({ code: 1, writes: [], clusters: { theirs: { phase: "blocked" } } });
  edit("theirs", clusterFile("theirs", { flavour: "kubevirt", state: "absent" }));
  expect((await json("apply", "--destroy", "theirs")).writes).toEqual([]);
  expect(await get(k.Secret, "theirs-pull-secret", "clusters")).toEqual(theirs);

  rewrite({ state: "absent" });
  const { uid } = (await get(k.ManagedCluster, "owned"))?.metadata ?? {};
  const detach = (await json("apply", "--destroy", "owned")).writes.find(({ method }) => method === "DELETE");
  expect(JSON.parse(detach?.body ?? "{}").preconditions).toMatchObject({ uid });

  edit("owned", null);
  edit("theirs", null);
  edit("astray", clusterFile("astray", { flavour: "kubevirt", hub: "other" }));
  writeFiles(directory, { "fleet/hubs/main.yaml": null, "fleet/hubs/other.yaml": "labels: {}\n" });
  expect(await run("apply")).toMatchObject({
    code: 1,
    writes: [],
    stderr: expect.stringContaining("recorded as main"),
  });
});

test("3. a change that cannot be made in place is refused with the reason, and nothing is rebuilt", async () => {
  const { json, rewrite } = await running("fixed", { flavour: "kubevirt" });
  const changes = [
    [{ baseDomain: "example.org" }, /baseDomain.*example\.com.*example\.org/],
    [{ flavour: "agent" }, /KubeVirt.*Agent/],
    [{ flavour: "assisted" }, /engine.*hypershift.*assisted/],
  ] as const;
  for (const [change, reason] of changes) {
    rewrite(change);
    const blocked = { phase: "blocked", message: expect.stringMatching(reason) };
    expect(await json("apply")).toMatchObject({ code: 1, writes: [], clusters: { fixed: blocked } });
  }
});

test("4. a bad file stops its own cluster alone, and a finding only what brings it in", async () => {
  const { json, applyAndWait, edit, rewrite } = await running("sound", { flavour: "agent" });
  // The same API address as the running cluster, which check reports of both.
  edit("clashing", clusterFile("clashing", { flavour: "agent" }));
  edit("broken", "hub: main\nversoin: 4.20.8\n");
  edit("other", clusterFile("other", { flavour: "kubevirt" }));
  rewrite({ replicas: 2 });
  const phases = {
    sound: { phase: "ready" },
    other: { phase: "ready" },
    broken: { phase: "blocked" },
    clashing: { phase: "blocked" },
  };
  expect(await applyAndWait()).toMatchObject({ code: 1, clusters: phases });
  expect(await get(k.NodePool, "sound-worker", "clusters")).toMatchObject({ spec: { replicas: 2 } });
  expect(await get(k.HostedCluster, "clashing", "clusters")).toBeUndefined();
  rewrite({ state: "absent" });
  expect((await json("apply", "--wait", "--destroy", "sound")).clusters.sound.phase).toBe("gone");
});

test("5. killed and run again it finishes with the same etcd key, and then it writes nothing", async () => {
  const { start, applyAndWait, run } = await bench.repository({
    killed: clusterFile("killed", { flavour: "agent" }, 5),
  });
  const { child, finished } = start("apply", "--wait");
  const remove = bench.proxy.intercept((request) => {
    if (!request.write || !request.path.includes("/hostedclusters/")) return undefined;
    child.kill("SIGKILL");
    return "cut";
  });
  await finished;
  remove();
  const key = await get(k.Secret, "killed-etcd-encryption-key", "clusters");
  expect(key).toBeDefined();
  expect((await applyAndWait()).clusters.killed.phase).toBe("ready");
  expect(await get(k.Secret, "killed-etcd-encryption-key", "clusters")).toEqual(key);
  expect(await run("apply")).toMatchObject({ code: 0, writes: [] });
  expect(await incidents(bench.hub.api)).toEqual([]);
});

test("6. no secret appears in a plan, a status, an error or a Policy", async () => {
  const { run, edit } = await running("secretive", { flavour: "hive" });
  edit("keyed", clusterFile("keyed", { flavour: "agent" }, 6));
  const credential = ref(k.Secret, "main", "credentials");
  const before = mapAt(await bench.hub.api.get(credential), "data");
  const rotated = {
    pullSecret: '{"auths":{"registry.example.com":{"auth":"cm90YXRlZDpyb3RhdGVk"}}}',
    aws_secret_access_key: "rotated-cloud-key",
  };
  await bench.hub.api.patch(credential, { data: encodeData(rotated) });

  const outputs: string[] = [];
  const say = async (...args: string[]) => {
    const { stdout, stderr } = await run(...args);
    outputs.push(stdout + stderr);
    return stdout + stderr;
  };
  expect(await say("plan")).toContain("secretive-creds");
  await Promise.all([
    say("plan", "--format", "json"),
    say("status"),
    say("render", "--as", "policies"),
    say("explain", "secretive"),
  ]);
  // A server's refusal can quote what it was sent.
  const remove = bench.proxy.intercept(({ write, path, body }) =>
    write && path.endsWith("/secretive-creds")
      ? { status: 422, message: `quoted back: ${JSON.stringify(JSON.parse(body).data)}` }
      : undefined,
  );
  expect(await say("apply")).toContain("quoted back");
  remove();

  const etcdKeys = (await bench.everything()).filter(isEtcdKey).map(({ data }) => textAt(data, "key"));
  const encoded = [before.pullSecret, before.aws_secret_access_key, ...Object.values(encodeData(rotated))].map(String);
  const secrets = [...etcdKeys, ...encoded, ...encoded.map(atob), "cm90YXRlZDpyb3RhdGVk"];
  expect(secrets.filter((secret) => outputs.some((output) => output.includes(secret ?? "")))).toEqual([]);
});

test("7. plan and check never write", async () => {
  const { run, json, edit, rewrite } = await running("planned", { flavour: "kubevirt" });
  rewrite({ state: "absent" });
  edit("unbuilt", clusterFile("unbuilt", { flavour: "kubevirt" }));
  await bench.hub.api.delete(ref(k.ConfigMap, "hub", "slipway-system"));
  const plan = await json("plan");
  expect(plan.writes.map(targetOf)).toEqual([]);
  const firstAction = (name: string) => plan.clusters[name].writes.find(({ step }) => step !== "record").action;
  expect([firstAction("planned"), firstAction("unbuilt")]).toEqual(["delete", "create"]);
  expect(await run("check")).toMatchObject({ code: 0, writes: [] });
});

test("8. protection is recorded on the hub, and only protected: false with state: present lifts it", async () => {
  const { json, applyAndWait, rewrite } = await running("precious", { flavour: "kubevirt", protected: true });
  const attempts: Partial<Wish>[] = [{ state: "absent" }, { state: "absent", protected: false }];
  const expectRefused = async (change: Partial<Wish>) => {
    rewrite(change);
    const blocked = { phase: "blocked", message: expect.stringContaining("protected") };
    expect(await json("apply", "--destroy", "precious")).toMatchObject({
      code: 1,
      writes: [],
      clusters: { precious: blocked },
    });
  };
  for (const attempt of attempts) await expectRefused(attempt);
  rewrite({ protected: undefined, tier: "gold" });
  await json("apply");
  await expectRefused({ state: "absent", protected: undefined });

  rewrite({ protected: false });
  await json("apply");
  rewrite({ protected: false, state: "absent" });
  expect((await applyAndWait("--destroy", "precious")).clusters.precious.phase).toBe("gone");
});
