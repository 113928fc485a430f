// What each part of a chain means, as upstream's controllers run it.

import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { renderPolicies } from "../../src/backends/policies/index.ts";
import { mapValues } from "../../src/base/json.ts";
import { Traced } from "../../src/base/traced.ts";
import * as b from "../../src/chain/build.ts";
import type { Chain, DesiredObject, Guard, Step } from "../../src/chain/chain.ts";
import { Computed } from "../../src/chain/language.ts";
import { ownerLabels } from "../../src/chain/marks.ts";
import { assemble, hashOf, marksOf } from "../../src/chain/stamp.ts";
import { handedOver } from "../../src/compile/common/manifests.ts";
import { readingSecrets } from "../../src/compile/references.ts";
import { listAll } from "../../src/kube/api.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { type ObjectRef, ref } from "../../src/kube/object.ts";
import type { Fleet } from "../../src/model/fleet.ts";
import { installCrds, schemalessCrd } from "../../src/sandbox/crds.ts";
import { startSandbox, type TestSandbox } from "../support/sandbox.ts";
import { type Acm, lacksAcm, startAcm } from "./acm.ts";

const origin = Traced.from({}, { file: { path: "fleet/test.yaml", text: "" }, path: [] });
const policy = { namespace: "pstack", dryRun: false };
const fleet = { hubs: [], clusters: [], broken: [], policy } as unknown as Fleet;
const rendered = (chain: Chain) =>
  [...renderPolicies([{ owner: chain.owner, chain: () => chain, findings: [] }], fleet)].flatMap(
    ({ objects }) => objects,
  );
const configMap = (name: string) => ref(kinds.ConfigMap, name, "default");
const secret = (name: string) => ref(kinds.Secret, name, "default");
/** A kind whose spec takes anything. */
const work = (name: string) => ref(kinds.ManifestWork, name, "default");
const manifests = (...items: object[]) => ({ spec: { workload: { manifests: items } } });
const own = (object: ObjectRef, body: object = {}, rest: Partial<DesiredObject> = {}) => ({
  ...b.own(object, origin, body),
  ...rest,
});
const ownerOf = (name: string) => ({ kind: "cluster", name, hub: "dc1" }) as const;

describe.skipIf(lacksAcm()).concurrent("a chain under the real policy controllers", { timeout: 600_000 }, () => {
  let hub: TestSandbox;
  let acm: Acm;
  beforeAll(async () => {
    const { Policy, ConfigurationPolicy, Placement, PlacementBinding, ManifestWork } = kinds;
    hub = await startSandbox({
      crds: "real",
      operators: false,
      kinds: [Policy, ConfigurationPolicy, Placement, PlacementBinding, ManifestWork],
    });
    acm = await startAcm(hub);
  }, 180_000);
  afterAll(async () => {
    await acm?.stop();
    await hub?.stop();
  });

  const get = async (object: ObjectRef) =>
    (await hub.api.get(object)) as Record<string, Record<string, unknown>> | undefined;
  const write = (object: ObjectRef, body: object = {}) =>
    hub.api.apply(assemble(object, body as never), { fieldManager: "someone" });
  const eventually = (check: () => Promise<void>) => vi.waitFor(check, { timeout: 120_000, interval: 1000 });
  const says = (name: string, expected: string | RegExp, state = "present") =>
    eventually(async () => expect(await acm.verdict(`${state}-lifecycle-${name}`)).toMatch(expected));
  const compliant = /^Compliant$/;

  async function run(
    name: string,
    steps: [Guard, ...Step[]],
    expected: string | RegExp = compliant,
    rest: Partial<Chain> = {},
  ) {
    const chain: Chain = {
      owner: ownerOf(name),
      state: "present",
      origin: origin.place,
      paused: false,
      policy,
      steps,
      outputs: {},
      notes: [],
      ...rest,
    };
    await acm.sync(rendered(chain), { prune: false });
    await says(name, expected, chain.state);
  }

  it("keeps a user's text as it is, and stamps the hash that apply would", async () => {
    const texts = [
      "{{ $labels.job }}",
      "a: '{{hub .x | toInt hub}}'",
      "{{{ x | autoindent }}}",
      "$ocm_encrypted:abc",
      "`\"'\\\n\t<&>",
      "\u007f\u0085\u009f\ufeff😀",
      "on",
      "§1 $1",
      'a "b" \\n',
      "4.20",
    ];
    const data = Object.fromEntries(texts.map((text, index) => [`key${index}`, text]));
    const mixed = { ...data, computed: b.text("{{hub", b.field(configMap("none"), "data", "x")) };
    await run("text", [
      b.guard([]),
      b.ensure("all", [own(configMap("text"), { data }), own(configMap("mixed"), { data: mixed })]),
    ]);
    expect(await get(configMap("text"))).toMatchObject({
      data,
      metadata: { annotations: { "slipway.dev/hash": hashOf({ data }) } },
    });
    expect((await get(configMap("mixed")))?.data).toEqual({ ...data, computed: "{{hub" });
  });

  it("keeps each type of a user's values, and a part that is there twice", async () => {
    const twice = { labels: { one: "a text that is long enough to get a variable" }, list: [[], [{}], [0, false, ""]] };
    const spec = { empty: {}, none: [], numbers: [-1, 1.5, 2 ** 53 - 1, 1e21], first: twice, second: twice };
    const body = manifests({ apiVersion: "example.com/v1", kind: "Sample", metadata: { name: "a" }, spec });
    await run("types", [b.guard([]), b.ensure("all", [own(work("types"), body)])]);
    const written = await get(work("types"));
    expect(written?.spec).toEqual(expect.objectContaining(body.spec));
    expect(written?.metadata).toMatchObject({ annotations: { "slipway.dev/hash": hashOf(body as never) } });
  });

  it("waits for the Secret that a reference names, and writes its value without showing it", async () => {
    const word = 'Hunter"<2>&';
    const read = "$(secret:default:referred:word)";
    const data = { url: `http://joe:${read}@proxy`, json: `{"password": "${read}"}` };
    const body = { data: mapValues(data, (text) => readingSecrets(text)) };
    await run("referring", [b.guard([]), b.ensure("all", [own(configMap("referring"), body)])], /not on the hub/);
    expect(await get(configMap("referring"))).toBeUndefined();
    await write(secret("referred"), { data: { word: btoa(word) } });
    await says("referring", compliant);
    expect((await get(configMap("referring")))?.data).toEqual({
      url: `http://joe:${word}@proxy`,
      json: `{"password": ${JSON.stringify(word)}}`,
    });
    const policies = [kinds.Policy, kinds.ConfigurationPolicy, kinds.Event].map((kind) => listAll(hub.api, kind));
    expect(JSON.stringify(await Promise.all(policies))).not.toContain("Hunter");
  });

  it("evaluates the templates in a templated manifest", async () => {
    await write(configMap("source"), { data: { size: "3" } });
    const size = '{{ fromConfigMap "default" "source" "size" }}';
    const item = {
      apiVersion: "v1",
      kind: "X",
      text: `it's ${size}`,
      lines: `a\n  ${size}\n`,
      number: '{{ fromConfigMap "default" "source" "size" | toInt }}',
    };
    await run("templated", [
      b.guard([]),
      b.ensure("all", [own(work("templated"), manifests(item), { ownership: "extra", templated: true })]),
    ]);
    expect(await get(work("templated"))).toMatchObject({
      ...manifests({ text: "it's 3", lines: "a\n  3\n", number: 3 }),
      metadata: marksOf(ownerOf("templated")),
    });
  });

  it("replaces a changed list item and removes dropped and cleared fields, but keeps other people's", async () => {
    const steps = (body: object): [Guard, Step] => [b.guard([]), b.ensure("all", [own(work("lists"), body)])];
    const [first, second] = [1, 2].map((size) => ({ apiVersion: "v1", kind: "X", size }));
    await run(
      "lists",
      steps({
        metadata: { labels: { a: "1", b: "2" } },
        spec: { ...manifests(first ?? {}).spec, deleteOption: { propagationPolicy: "Orphan" } },
      }),
    );
    const executor = { subject: { type: "ServiceAccount", serviceAccount: { name: "x", namespace: "y" } } };
    await write(work("lists"), { metadata: { labels: { theirs: "1", stray: "1" } }, spec: { executor } });
    await run("lists", steps({ metadata: { labels: { a: "1", stray: b.clear } }, ...manifests(second ?? {}) }));
    const live = await get(work("lists"));
    expect(live?.spec).toEqual({ ...manifests(second ?? {}).spec, executor });
    expect(live?.metadata?.labels).toEqual({
      a: "1",
      theirs: "1",
      ...marksOf(ownerOf("lists"), kinds.ManifestWork).labels,
    });
  });

  it("repairs drift, and otherwise writes nothing", async () => {
    await run("drift", [b.guard([]), b.ensure("all", [own(configMap("drift"), { data: { a: "1" } })])]);
    await write(configMap("drift"), { data: { a: "2" } });
    await eventually(async () => expect((await get(configMap("drift")))?.data).toEqual({ a: "1" }));
    const { metadata } = await write(configMap("drift"), { data: { theirs: "2" } });
    await run("drift", [
      b.guard([configMap("drift")]),
      b.ensure("all", [own(configMap("drift"), { data: { a: "1" } })]),
    ]);
    expect((await get(configMap("drift")))?.metadata?.resourceVersion).toBe(metadata.resourceVersion);
  });

  it("names a missing key before it creates anything, and generates a key once", async () => {
    await write(secret("login"), { data: { other: "eA==" } });
    const password = new Computed({ op: "secret", namespace: "default", name: "login", key: "password" });
    const steps = (extra: object): [Guard, ...Step[]] => [
      b.guard([]),
      b.ensure("key", [own(secret("key"), { data: { key: b.random(32), ...extra } }, { once: true })]),
      b.ensure("copy", [own(secret("copy"), { data: { text: b.base64(b.text("password: ", b.quoted(password))) } })]),
    ];
    await run(
      "keys",
      steps({}),
      'NonCompliant; Secret default/login on the hub has no key "password", or it is empty; add it',
    );
    expect(await get(secret("key"))).toBeUndefined();
    await write(secret("login"), { data: { password: btoa('a"<b') } });
    await says("keys", compliant);
    expect((await get(secret("copy")))?.data).toEqual({ text: btoa('password: "a\\"<b"') });
    const generated = (await get(secret("key")))?.data;
    expect(atob(String(generated?.key))).toHaveLength(32);
    await run("keys", steps({ more: "eA==" }));
    expect((await get(secret("key")))?.data).toEqual(generated);
  });

  it("lets a wait gate creation and removal, but not updates", async () => {
    const ready = b.matches(configMap("signal"), { data: { ready: "yes" } });
    const steps = (size: string, more: DesiredObject[], old: ObjectRef[]): [Guard, ...Step[]] => [
      b.guard([]),
      b.awaiting("ready", "the signal", ready, {
        causes: () => [{ object: configMap("signal"), query: ["data", "why"] }],
      }),
      b.ensure("pools", [own(configMap("pool"), { data: { size } }), ...more]),
      b.remove(
        "old",
        old.map((object) => ({ delete: object })),
      ),
    ];
    await write(configMap("signal"), { data: { why: "no route to https://me:hunter2@example.com" } });
    await run(
      "gated",
      steps("1", [own(configMap("old-pool"))], []),
      /; waiting for the signal: ConfigMap signal: no route to https:\/\/\(secret\)@example.com$/,
    );
    expect(await get(configMap("pool"))).toBeUndefined();
    await write(configMap("signal"), { data: { ready: "yes" } });
    await says("gated", compliant);

    await write(configMap("signal"), { data: { ready: "no" } });
    await says("gated", "waiting for the signal");
    await run("gated", steps("2", [own(configMap("new-pool"))], [configMap("old-pool")]), "waiting for the signal");
    expect((await get(configMap("pool")))?.data).toEqual({ size: "2" });
    expect([await get(configMap("new-pool")), await get(configMap("old-pool"))].map(Boolean)).toEqual([false, true]);
    await write(configMap("signal"), { data: { ready: "yes" } });
    await eventually(async () => expect(await get(configMap("old-pool"))).toBeUndefined());
    expect(await get(configMap("new-pool"))).toBeDefined();
  });

  it("keeps the order of the steps that share a stage, and waits there for a Secret that an earlier one brings", async () => {
    const word = new Computed({ op: "secret", namespace: "default", name: "brought", key: "word" });
    const steps: [Guard, ...Step[]] = [
      b.guard([]),
      b.ensure("order", [own(configMap("order"))]),
      { ...b.awaiting("arrived", "the store", b.exists(secret("brought"))), secrets: [secret("brought")] },
      b.ensure("copy", [own(secret("brought-copy"), { data: { word: b.base64(word) } })]),
      b.ensure("use", [own(configMap("user"))]),
      b.awaiting("used", "its user", b.exists(configMap("user"))),
    ];
    await run("shared", steps, "waiting for the store");
    expect([await get(configMap("order")), await get(configMap("user"))].map(Boolean)).toEqual([true, false]);
    await write(secret("brought"), { data: { other: "eA==" } });
    await says("shared", 'Secret default/brought on the hub has no key "word"');
    await write(secret("brought"), { data: { word: "eA==" } });
    await says("shared", compliant);
    expect((await get(secret("brought-copy")))?.data).toEqual({ word: "eA==" });

    await Promise.all([secret("brought"), configMap("order")].map((object) => hub.api.delete(object)));
    await eventually(async () => expect(await get(configMap("order"))).toBeDefined());
    await says("shared", "waiting for the store");
    expect((await get(secret("brought-copy")))?.data).toEqual({ word: "eA==" });
  });

  it("has each writing step refuse by itself, whatever the guard last said", async () => {
    await write(configMap("theirs"), { data: { a: "theirs" } });
    await write(configMap("beside"));
    const steps: [Guard, ...Step[]] = [
      b.guard([configMap("theirs")]),
      b.ensure("write", [own(configMap("theirs"), { data: { a: "ours" } })]),
      b.remove("delete", [{ delete: configMap("beside") }]),
    ];
    const chain = {
      owner: ownerOf("stale"),
      state: "present",
      origin: origin.place,
      policy,
      steps,
    } as unknown as Chain;
    const [root] = rendered(chain);
    const { spec } = root as unknown as { spec: { "policy-templates": { extraDependencies?: unknown }[] } };
    for (const template of spec["policy-templates"]) template.extraDependencies = undefined;
    await acm.sync(root ? [root] : [], { prune: false });
    for (const step of ["write", "delete"])
      await says(
        "stale",
        `present-${step}-stale: NonCompliant; ConfigMap default/theirs exists and Slipway did not create it`,
      );
    expect((await get(configMap("theirs")))?.data).toEqual({ a: "theirs" });
    expect(await get(configMap("beside"))).toBeDefined();
  });

  it("takes over what PolicyStack built for this hub, and not for another", async () => {
    const steps = (name: string): [Guard, Step] => [
      b.guard([configMap(name)]),
      b.ensure("all", [own(configMap(name)), own(secret(name))]),
    ];
    for (const name of ["dc1", "dc2"]) {
      await write(configMap(name), { metadata: { annotations: { "lifecycle.policystk.io/hub": name } } });
      await write(secret(name));
    }
    await run("dc1", steps("dc1"));
    await run("dc2", steps("dc2"), "ConfigMap default/dc2 was built for hub dc2");
    expect((await get(secret("dc1")))?.metadata).toMatchObject(marksOf(ownerOf("dc1")));
    expect((await get(secret("dc2")))?.metadata?.labels).toBeUndefined();
  });

  it("leaves what is shared, claimed or already as given, and refuses to change another's manifest", async () => {
    const ownerships = ["share", "claim", "extra"] as const;
    for (const ownership of ownerships) await write(configMap(ownership), { data: { a: "1" } });
    const steps = (extra: string): [Guard, Step] => [
      b.guard([]),
      b.ensure(
        "all",
        ownerships.map((ownership) =>
          own(configMap(ownership), { data: { a: ownership === "extra" ? extra : "2" } }, { ownership }),
        ),
      ),
    ];
    await run("holds", steps("1"));
    await run("holds", steps("2"), "ConfigMap default/extra exists and Slipway did not create it");
    for (const ownership of ownerships) expect((await get(configMap(ownership)))?.data).toEqual({ a: "1" });
  });

  it("refuses to change or drop a create-only field", async () => {
    const createOnly = [
      { path: ["data", "fixed"] },
      { path: ["data", "usual"], defaults: "x" },
      { path: ["data", "json"], serialised: "config", except: [["free"]], hint: "restore it" },
    ];
    const steps = (data: object): [Guard, Step] => [
      b.guard([]),
      b.ensure("all", [own(configMap("fixed"), { data }, { createOnly })]),
    ];
    const json = '{"a":1,"b":2,"free":1}';
    await run("fixed", steps({ fixed: "1", usual: "x", json }));
    await run(
      "fixed",
      steps({ fixed: "2", json }),
      "ConfigMap default/fixed: data.fixed cannot change, because it is fixed at creation",
    );
    await run("fixed", steps({ json, other: "1" }), "data.fixed cannot change");
    await run(
      "fixed",
      steps({ fixed: "1", json: '{"a":1}' }),
      "config.b cannot change, because it is fixed at creation; restore it",
    );
    expect((await get(configMap("fixed")))?.data).toEqual({ fixed: "1", usual: "x", json });
    await run("fixed", steps({ fixed: "1", json: '{"a":1,"b":2}' }));
  });

  it("takes a zero that an operator left out for no change", async () => {
    const item = { apiVersion: "v1", kind: "X" };
    const createOnly = [{ path: ["spec", "workload"] }];
    const steps = (name: string): [Guard, Step, Step] => [
      b.guard([]),
      b.ensure("all", [own(work("zero"), manifests({ ...item, size: 0 }), { createOnly })]),
      b.ensure(name, [own(configMap(`zero-${name}`))]),
    ];
    await run("zero", steps("first"));
    await write(work("zero"), manifests(item));
    await run("zero", steps("second"));
    await eventually(async () => expect(await get(configMap("zero-second"))).toBeDefined());
    expect(await get(work("zero"))).toMatchObject({ spec: { workload: { manifests: [item] } } });
  });

  it("holds a value and says why, and keeps the list items that Git no longer names", async () => {
    const item = (name: string) => ({ apiVersion: "v1", kind: "X", name });
    const body = (version: string, name: string) => ({
      metadata: {
        annotations: {
          version: b.hold(
            b.any(b.absent(work("held")), b.newerThan(b.field(configMap("offer"), "data", "to"), "4.20.9")),
            version,
            "it is not offered",
          ),
        },
      },
      spec: { workload: { manifests: b.keepOthers([item(name)], "name", [name]) } },
    });
    await run("held", [b.guard([]), b.ensure("all", [own(work("held"), body("1", "a"))])]);
    await run(
      "held",
      [b.guard([]), b.ensure("all", [own(work("held"), body("2", "b"))])],
      /NonCompliant; it is not offered$/,
    );
    expect(await get(work("held"))).toMatchObject({
      metadata: { annotations: { version: "1" } },
      ...manifests(item("b"), item("a")),
    });
    await write(configMap("offer"), { data: { to: "4.20.10" } });
    await eventually(async () =>
      expect(await get(work("held"))).toMatchObject({ metadata: { annotations: { version: "2" } } }),
    );
  });

  it("keeps the groups of keys that Git does not speak for, and hands an object to its heir", async () => {
    await write(configMap("groups"), { metadata: marksOf(ownerOf("groups")), data: { "a.x": "1", "b.x": "1" } });
    await write(configMap("bequest"), { metadata: marksOf(ownerOf("groups")), data: { kept: "1" } });
    const steps = (entries: Record<string, string>, settled: string[]): [Guard, Step] => [
      b.guard([]),
      b.ensure("all", [
        own(configMap("groups"), { data: new Computed({ op: "keepGroups", entries, prefix: "", settled }) }),
        handedOver({ object: configMap("bequest"), heir: "heir" }, ownerOf("groups"), origin),
      ]),
    ];
    await run("groups", steps({ "a.x": "2", "b.x": "2" }, ["a", "b"]));
    await run("groups", steps({ "a.y": "3" }, ["a"]));
    await eventually(async () => expect((await get(configMap("groups")))?.data).toEqual({ "a.y": "3", "b.x": "2" }));
    expect(await get(configMap("bequest"))).toMatchObject({ metadata: marksOf(ownerOf("heir")), data: { kept: "1" } });
  });

  it("searches the keys of a map, and keeps the groups of two prefixes", async () => {
    const data = { "on.a": "1", "on.b": "1", "go.a": "1", "go.b": "1" };
    await run("keys", [b.guard([]), b.ensure("all", [own(configMap("keys"), { data })])]);
    const keeping = (prefix: string, entries) => new Computed({ op: "keepGroups", entries, prefix, settled: ["a"] });
    const has = (key: string, pattern: string) => b.when(b.like(b.field(configMap("keys"), key), pattern), "yes", "no");
    await run("keys", [
      b.guard([]),
      b.ensure("all", [
        own(configMap("keys"), { data: keeping("on.", keeping("go.", { own: "1" })) }),
        own(configMap("found"), {
          data: { one: has("data", "on[.]"), two: has("data", "off[.]"), none: has("x", "on") },
        }),
      ]),
    ]);
    await eventually(async () => {
      expect((await get(configMap("keys")))?.data).toEqual({ own: "1", "on.b": "1", "go.b": "1" });
      expect((await get(configMap("found")))?.data).toEqual({ one: "yes", two: "no", none: "no" });
    });
  });

  it("holds the version of a cluster in a rollout, and says who can upgrade it", async () => {
    await write(configMap("paced"), { metadata: marksOf(ownerOf("paced")), data: { version: "1" } });
    const steps: [Guard, Step] = [
      b.guard([]),
      b.ensure("all", [own(configMap("paced"), { data: { version: b.hold(b.admitted, "2", "it is not its turn") } })]),
    ];
    const upgrade = { rollout: "waves", offered: b.all() } as Chain["upgrade"];
    await run(
      "paced",
      steps,
      "it is not its turn; a Policy cannot tell when rollout waves gives this cluster its turn",
      { upgrade },
    );
    expect((await get(configMap("paced")))?.data).toEqual({ version: "1" });
  });

  it("writes nothing while its root is being deleted, and then builds it again", async () => {
    const steps = (a: string): [Guard, Step] => [
      b.guard([configMap("dying")]),
      b.ensure("all", [own(secret("dying"), { data: { a } }), own(configMap("dying"))]),
    ];
    await run("dying", steps("MQ=="));
    await write(configMap("dying"), { metadata: { finalizers: ["example.com/hold"] } });
    await hub.api.delete(configMap("dying"));
    await run("dying", steps("Mg=="), "waiting for ConfigMap default/dying to finish being deleted");
    expect((await get(secret("dying")))?.data).toEqual({ a: "MQ==" });
    await hub.api.patch(configMap("dying"), { metadata: { finalizers: null } });
    await says("dying", compliant);
    expect(await get(configMap("dying"))).toBeDefined();
  });

  it("touches only an object that is there, and takes its labels back", async () => {
    const touches = (labels: object) =>
      ["touched", "not-there"].map((name) => ({
        object: configMap(name),
        body: own(configMap(name), { metadata: { labels } }).body,
      }));
    await write(configMap("touched"), { metadata: { labels: { theirs: "1" } }, data: { a: "1" } });
    await run("touch", [b.guard([]), b.ensure("all", [], touches({ a: "1", b: "1" }))]);
    await run("touch", [b.guard([]), b.ensure("all", [], touches({ a: "2" }))]);
    expect((await get(configMap("touched")))?.metadata?.labels).toEqual({
      theirs: "1",
      a: "2",
      "slipway.dev/touched-by-cluster": "touch",
    });
    await run("other", [b.guard([]), b.ensure("all", [], touches({ a: "3" }))], "is in use by cluster touch");
    await run("other", [b.guard([])]);
    await run("touch", [b.guard([]), b.remove("release", [{ release: configMap("touched") }])]);
    expect(await get(configMap("touched"))).toMatchObject({ data: { a: "1" } });
    expect((await get(configMap("touched")))?.metadata?.labels).toEqual({ theirs: "1" });
    expect(await get(configMap("not-there"))).toBeUndefined();
  });

  it("deletes only what is ours, in order, on a hub that lacks a kind, and stops the Policy that would rebuild it", async () => {
    const owner = ownerOf("gone");
    await run("gone", [
      b.guard([]),
      b.ensure("all", [
        own(configMap("root")),
        own(secret("after")),
        own(work("listed")),
        own(configMap("list"), { data: { a: JSON.stringify(work("listed")), b: "{" } }),
      ]),
    ]);
    await write(configMap("root"), { metadata: { finalizers: ["example.com/hold"] } });
    await write(secret("copied-labels"), { metadata: { labels: ownerLabels(owner) } });
    const marked = (kind: kinds.Kind) => ({ delete: { ...kind, labels: ownerLabels(owner) } });
    const steps: [Guard, ...Step[]] = [
      b.guard([configMap("root"), ref(kinds.HostedCluster, "gone", "clusters")]),
      b.remove("destroy", [{ delete: configMap("root") }, marked(kinds.HostedCluster)]),
      b.remove("cleanup", [marked(kinds.Secret), { deleteListedIn: configMap("list") }]),
    ];
    await run("gone", steps, "waiting for ConfigMap root to go, held by finalizer example.com/hold", {
      state: "absent",
    });
    expect(await get(secret("after"))).toBeDefined();
    await says("gone", "Policy pstack/absent-lifecycle-gone is destroying this cluster");
    await hub.api.patch(configMap("root"), { metadata: { finalizers: null } });
    await says("gone", compliant, "absent");
    const left = await Promise.all(
      [configMap("root"), secret("after"), work("listed"), secret("copied-labels")].map(get),
    );
    expect(left.map(Boolean)).toEqual([false, false, false, true]);
  });

  it.each([
    ["paused", { paused: true }],
    ["dry", { policy: { ...policy, dryRun: true } }],
  ])("writes nothing when %s, and says what it would", async (name, rest) => {
    await run(
      name,
      [b.guard([]), b.ensure("all", [own(configMap(name))])],
      `configmaps [${name}] not found in namespace default`,
      rest,
    );
    expect(await get(configMap(name))).toBeUndefined();
  });
});

describe.skipIf(lacksAcm())("a hub that has a Restore", () => {
  it("gets no write from a Policy until the Restore is deleted", { timeout: 600_000 }, async () => {
    const { Policy, ConfigurationPolicy, Placement, PlacementBinding, HubRestore } = kinds;
    const needed = [Policy, ConfigurationPolicy, Placement, PlacementBinding];
    const hub = await startSandbox({ crds: "real", operators: false, kinds: needed });
    onTestFinished(() => hub.stop());
    await installCrds(hub.api, [schemalessCrd(HubRestore)]);
    const restore = ref(HubRestore, "passive", "open-cluster-management-backup");
    await hub.api.create(assemble(ref(kinds.Namespace, "open-cluster-management-backup"), {}));
    await hub.api.create(assemble(restore, {}));
    const acm = await startAcm(hub);
    onTestFinished(() => acm.stop());
    const steps: Chain["steps"] = [b.guard([]), b.ensure("all", [own(configMap("held"), { data: { a: "b" } })])];
    const rest = { state: "present", origin: origin.place, paused: false, policy, outputs: {}, notes: [] } as const;
    await acm.sync(rendered({ owner: ownerOf("held"), steps, ...rest }), { prune: false });
    const verdict = expect.poll(() => acm.verdict("present-lifecycle-held"), { timeout: 240_000, interval: 1000 });
    await verdict.toMatch("this hub has a Restore");
    expect(await hub.api.get(configMap("held"))).toBeUndefined();
    await hub.api.delete(restore);
    await expect.poll(() => hub.api.get(configMap("held")), { timeout: 240_000, interval: 1000 }).toBeDefined();
  });
});
