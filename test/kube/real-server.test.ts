import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { mapConcurrently } from "../../src/base/collections.ts";
import { listAll } from "../../src/kube/api.ts";
import { connect } from "../../src/kube/connect.ts";
import { follow } from "../../src/kube/follow.ts";
import { ConfigMap, HostedCluster, ManagedCluster, NodePool, Secret } from "../../src/kube/kinds.ts";
import { ref, refOf } from "../../src/kube/object.ts";
import { installCrds, schemalessCrd } from "../../src/sandbox/crds.ts";
import { writeKubeconfig } from "../support/kubeconfig.ts";
import { startProxy, type TestProxy } from "../support/proxy.ts";
import { startSandbox, type TestSandbox } from "../support/sandbox.ts";

let hub: TestSandbox;
let proxy: TestProxy;
beforeAll(async () => {
  hub = await startSandbox({ kinds: [HostedCluster], operators: false });
  proxy = await startProxy(hub);
});
afterAll(async () => {
  await proxy?.stop();
  await hub?.stop();
});

const object = ({ apiVersion, kind }, name, metadata = {}, rest = {}) => ({
  apiVersion,
  kind,
  metadata: { name, namespace: "default", ...metadata },
  ...rest,
});
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

async function client(kubeconfig, patience = {}) {
  proxy.reset();
  const api = await connect({ kubeconfig, patience });
  onTestFinished(() => api.close());
  return api;
}

describe.each([ConfigMap, HostedCluster])("preconditions on a $kind", (kind) => {
  const conflict = { failure: "conflict" };
  const labels = { changed: "yes" };

  it("creates with resourceVersion 1 only when the object is missing", async () => {
    const created = await hub.api.apply(object(kind, "fresh", { resourceVersion: "1" }));
    expect(created.metadata.uid).toBeTruthy();
    await expect(hub.api.apply(object(kind, "fresh", { resourceVersion: "1" }))).rejects.toMatchObject(conflict);
    await expect(hub.api.apply(object(kind, "fresh", { resourceVersion: "1", labels }))).rejects.toMatchObject(
      conflict,
    );
    await expect(hub.api.create(object(kind, "fresh"))).rejects.toMatchObject(conflict);
    expect(await hub.api.get(refOf(created))).toEqual(created);
  });

  it("updates only the object that was seen: not a changed, removed or replaced one", async () => {
    const { uid, resourceVersion } = (await hub.api.apply(object(kind, "seen"))).metadata;
    const update = object(kind, "seen", { uid, resourceVersion, labels });
    expect((await hub.api.apply(update)).metadata.labels).toEqual(labels);
    await expect(hub.api.apply(update)).rejects.toMatchObject(conflict);
    await hub.api.delete(refOf(update), { uid });
    await expect(hub.api.apply(update)).rejects.toMatchObject(conflict);
    expect(await hub.api.get(refOf(update))).toBeUndefined();
    const replacement = await hub.api.apply(object(kind, "seen"));
    await expect(hub.api.apply(update)).rejects.toMatchObject(conflict);
    await expect(hub.api.apply(object(kind, "seen", { uid, labels }))).rejects.toMatchObject(conflict);
    await expect(hub.api.patch(refOf(update), { metadata: { uid, labels } })).rejects.toMatchObject(conflict);
    await expect(hub.api.delete(refOf(update), { uid })).rejects.toMatchObject(conflict);
    expect(await hub.api.get(refOf(update))).toEqual(replacement);
  });
});

describe("reading and writing", () => {
  it("stores every character as it was given", async () => {
    const codes = [...Array(0x180).keys(), 0x2028, 0x2029, 0xfeff, 0xfffe, 0xffff, 0x1f600];
    const data = Object.fromEntries(codes.map((code) => [`c${code}`, `a ${String.fromCodePoint(code)} b`]));
    expect((await hub.api.apply(object(ConfigMap, "characters", {}, { data }))).data).toEqual(data);
  });

  it("lists in pages, with kinds and without managedFields", async () => {
    const names = Array.from({ length: 201 }, (_, index) => `paged-${index}`);
    await mapConcurrently(names, 16, (name) => hub.api.create(object(Secret, name, { labels: { paged: "yes" } })));
    const pages = [];
    for await (const page of hub.api.list(Secret, { labelSelector: "paged in (yes)" })) pages.push(page.items);
    expect(pages.map((items) => items.length)).toEqual([200, 1]);
    expect(pages[1][0]).toMatchObject({ apiVersion: "v1", kind: "Secret" });
    expect(JSON.stringify(pages)).not.toContain("managedFields");
  });

  it("writes a status, and nothing in a dry run", async () => {
    const target = refOf(await hub.api.apply(object(HostedCluster, "status")));
    const patched = await hub.api.patch(target, { status: { ready: true } }, { subresource: "status" });
    expect(patched.status).toEqual({ ready: true });
    expect(await hub.api.get(refOf(await hub.api.apply(object(ConfigMap, "dry"), { dryRun: true })))).toBeUndefined();
  });

  it("discovers a kind that was installed after it was first missed, and drops a cluster-wide one's namespace", async () => {
    const Widget = { apiVersion: "example.com/v1", kind: "Widget", plural: "widgetry", namespaced: false };
    await expect(hub.api.get(ref(Widget, "w"))).rejects.toThrow("install the operator that provides example.com");
    await installCrds(hub.api, [schemalessCrd(Widget)]);
    expect((await hub.api.apply(object(Widget, "w"))).metadata.namespace).toBeUndefined();
    expect(await hub.api.get(ref(Widget, "w", "anywhere"))).toBeDefined();
  });

  it("never turns the delete of a nameless object into the delete of all", async () => {
    const api = await client(proxy.kubeconfig);
    for (const name of ["", ".", "..", "a/b"]) {
      await expect(api.delete(ref(ConfigMap, name, "default"))).rejects.toMatchObject({ failure: "invalid" });
    }
    await expect(api.get(ref(ConfigMap, "a"))).rejects.toThrow("ConfigMap a needs a namespace");
    expect(proxy.requests).toEqual([]);
  });
});

describe("one clear sentence", () => {
  it("tells a missing object from a missing kind", async () => {
    expect(await hub.api.get(ref(HostedCluster, "none", "nowhere"))).toBeUndefined();
    await hub.api.delete(ref(HostedCluster, "none", "default"));
    await expect(hub.api.get(ref(NodePool, "none", "default"))).rejects.toMatchObject({
      failure: "no-kind",
      message: expect.stringMatching(/no NodePool kind .*install HyperShift/),
    });
    await expect(listAll(hub.api, ManagedCluster)).rejects.toThrow("install ACM or MCE");
    await expect(hub.api.apply(object(ManagedCluster, "a"))).rejects.toMatchObject({ failure: "no-kind" });
    const homeless = object(ConfigMap, "a", { namespace: "nowhere" });
    await expect(hub.api.apply(homeless)).rejects.toMatchObject({ failure: "not-found" });
  });

  it("names the missing permission", async () => {
    const api = await client(
      await hub.kubeconfigForUser("reader", [{ apiGroups: [""], resources: ["configmaps"], verbs: ["get"] }]),
    );
    await eventually(async () => expect(await api.get(ref(ConfigMap, "none", "default"))).toBeUndefined());
    await expect(api.apply(object(HostedCluster, "a"))).rejects.toMatchObject({
      failure: "forbidden",
      message: expect.stringContaining(
        "reader may not patch hostedclusters.hypershift.openshift.io in namespace default;",
      ),
    });
    const robot = await client(await hub.kubeconfigForServiceAccount("robots", "one"));
    await expect(listAll(robot, Secret)).rejects.toThrow(
      "system:serviceaccount:robots:one may not list secrets across the hub",
    );
  });

  it.each([{ token: "expired-token" }, {}])("asks for a new login when the user is %j", async (user) => {
    const api = await client(writeKubeconfig(hub.dir, hub.cluster, user));
    const error = await listAll(api, ConfigMap).catch((thrown) => thrown);
    expect(error).toMatchObject({ failure: "unauthorized", message: expect.stringContaining("oc login") });
    expect(error.message).not.toContain("expired-token");
  });

  it("refuses an unknown field at once, and never echoes a secret", async () => {
    const api = await client(proxy.kubeconfig);
    const stringData = { password: "correct-horse" };
    const stored = await api.apply(object(Secret, "strict", {}, { stringData }));
    const typo = object(Secret, "strict", {}, { stringData, tpye: "Opaque" });
    for (const write of [
      () => api.apply(typo),
      () => api.create(typo),
      () => api.patch(refOf(stored), { tpye: "x" }),
    ]) {
      const error = await write().catch((thrown) => thrown);
      expect(error).toMatchObject({ failure: "invalid", message: expect.stringContaining("tpye") });
      expect(error.message).not.toMatch(/correct-horse|Y29ycmVjdC1ob3JzZQ/);
    }
    const numeric = await api
      .apply(object(Secret, "strict", {}, { stringData: { pin: 246813 } }))
      .catch((thrown) => thrown);
    expect(numeric.message).toMatch(/pin: expected string$/);
    expect(proxy.requests).toHaveLength(5);
  });
});

describe("following a kind", () => {
  async function following(api, label) {
    const stop = new AbortController();
    onTestFinished(() => stop.abort());
    const seen = { lists: [], events: [], errors: [] };
    await follow(api, ConfigMap, {
      list: { labelSelector: label },
      signal: stop.signal,
      onList: (objects) => seen.lists.push(objects.map((found) => found.metadata.name)),
      onEvent: (event) => seen.events.push(event.object.metadata.name),
      onError: (error) => seen.errors.push(error.failure),
    });
    const add = (name) => hub.api.apply(object(ConfigMap, name, { labels: { [label]: "yes" } }));
    return { seen, add, stop };
  }

  it("misses and repeats nothing across a dropped and a silent watch", async () => {
    const { seen, add, stop } = await following(await client(proxy.kubeconfig, { watch: 1000 }), "resumed");
    for (const [name, fault] of Object.entries({ dropped: "dropWatches", silenced: "silenceWatches" })) {
      await eventually(() => expect(proxy.openWatches()).toBe(1));
      proxy[fault]();
      await add(name);
      await eventually(() => expect(seen.events).toContain(name));
    }
    expect(seen).toEqual({ lists: [[]], events: ["dropped", "silenced"], errors: [] });
    stop.abort();
    await eventually(() => expect(proxy.openWatches()).toBe(0));
  });

  it("lists again when its version has expired", async () => {
    const api = await client(proxy.kubeconfig);
    proxy.inject({ status: 410 }, (request) => request.watch);
    const { seen } = await following(api, "expired");
    await eventually(() => expect(seen).toEqual({ lists: [[], []], events: [], errors: [] }));
  });

  it("serves requests while more watches are open than requests may be", async () => {
    const api = await client(proxy.kubeconfig);
    await Promise.all(Array.from({ length: 40 }, () => following(api, "many")));
    await eventually(() => expect(proxy.openWatches()).toBe(40));
    expect(await api.get(ref(ConfigMap, "none", "default"))).toBeUndefined();
  });

  it("reports an outage, and lists again after it", async () => {
    const { seen, add } = await following(await client(hub.kubeconfig, { outage: 200 }), "outage");
    await add("before");
    await hub.restartApiServer(() => eventually(() => expect(seen.errors).toContain("unreachable")));
    await eventually(() => expect(seen.lists.at(-1)).toEqual(["before"]));
    await add("after");
    await eventually(() => expect(seen.events).toContain("after"));
  });
});
