import { describe, expect, it } from "vitest";
import { renderManifests } from "../../src/backends/manifests/index.ts";
import { renderPolicies } from "../../src/backends/policies/index.ts";
import { sshKeysIn, withLogins } from "../../src/chain/credential-texts.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { ref, refOf } from "../../src/kube/object.ts";
import { encodeData } from "../../src/sandbox/operators/secrets.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { built, fleetOf } from "../gate/fleet-on-hub.ts";
import { pacedHub } from "../rollouts/paced-hub.ts";
import { cloud, hosted } from "../support/clusters.ts";
import { decoded, pullSecretOf, site } from "./files.ts";

const { ManifestWork, Secret } = kinds;
const both = { install: { rotate: { pullSecret: true, sshKey: true } } };
const fresh = pullSecretOf({ "registry.example.com": "fresh" });
const newKey = "ssh-ed25519 AAAAnewkey me@example.com";

const setKeys = (hub, name, namespace, texts) => hub.patch(ref(Secret, name, namespace), { data: encodeData(texts) });
const rotate = (hub, name = "aws") => setKeys(hub, name, "credentials", { pullSecret: fresh, "ssh-publickey": newKey });
const inside = (hub, cluster, object = "pull-secret") => decoded(hub.read(Secret, "stand-in-guest", cluster), object);

describe.each([
  ["hive", cloud, "aws"],
  ["siteconfig", site, "site"],
])("a new credential for a cluster of engine %s", (_, file, credential) => {
  it("is asked about and not sent, until its file says so", async () => {
    const { hub, edited } = await built({ "fleet/east.yaml": file() });
    const installed = inside(hub, "east");
    expect((await edited({}).apply()).east.message).toBeUndefined();
    await rotate(hub, credential);
    const { east } = await edited({}).apply();
    expect([east.phase, inside(hub, "east")]).toEqual(["ready", installed]);
    expect(east.message).toMatch(
      /older pull secret; install.rotate.pullSecret: true.*older SSH key; install.rotate.sshKey/,
    );

    const declined = file({ install: { rotate: { pullSecret: false, sshKey: false } } });
    expect((await edited({ "fleet/east.yaml": declined }).apply()).east.message).toBeUndefined();
    expect(inside(hub, "east")).toBe(installed);

    await setKeys(hub, "stand-in-guest", "east", {
      "pull-secret": pullSecretOf({ "own.example.com": "own", "registry.example.com": "old" }),
    });
    expect((await edited({ "fleet/east.yaml": file(both) }).apply()).east).toMatchObject({
      phase: "ready",
      message: undefined,
    });
    expect(inside(hub, "east")).toBe(pullSecretOf({ "own.example.com": "own", "registry.example.com": "fresh" }));
    expect([inside(hub, "east", "99-master-ssh"), inside(hub, "east", "99-worker-ssh")]).toEqual([newKey, newKey]);
    expect(JSON.stringify(hub.read(ManifestWork, "slipway-credentials", "east").spec)).not.toMatch(
      /"data"|ServerSideApply/,
    );
  });
});

it("stops asking once the old credential is put back", async () => {
  const { hub, edited } = await built({ "fleet/east.yaml": cloud() });
  const { data } = hub.read(Secret, "aws", "credentials");
  await rotate(hub);
  await edited({}).apply();
  await hub.patch(ref(Secret, "aws", "credentials"), { data });
  expect((await edited({}).apply()).east.message).toBeUndefined();
});

it("takes the cluster's pull secret off the hub when the setting is deleted", async () => {
  const { hub, edited } = await built({ "fleet/east.yaml": cloud(both) });
  const own = inside(hub, "east");
  const works = () => JSON.stringify(hub.all(ManifestWork));
  expect(works()).toContain(btoa(own));
  const { east } = await edited({ "fleet/east.yaml": cloud() }).apply();
  expect([east.phase, inside(hub, "east")]).toEqual(["ready", own]);
  expect(works()).not.toContain(btoa(own));
});

it("declares its harm, shows no secret, and does none where the cluster is up to date", async () => {
  const { hub, edited } = await built({ "fleet/east.yaml": cloud() });
  const asked = edited({ "fleet/east.yaml": cloud(both) });
  await asked.apply();
  expect(hub.read(ManifestWork, "slipway-credentials", "east").metadata.generation).toBe(1);
  await rotate(hub);
  const { east } = asked.plan();
  expect(east.harm).toBe("restarts-nodes");
  expect(JSON.stringify(east)).not.toMatch(
    new RegExp(`${btoa("user:fresh").slice(0, 12)}|${btoa(fresh).slice(0, 40)}`),
  );
});

it("reaches the canary first, and meanwhile says who still has the old one", async () => {
  const files = Object.fromEntries(["a", "b", "c"].map((name) => [`fleet/${name}.yaml`, cloud(both)]));
  const run = await pacedHub({
    ...files,
    "rollouts/all.yaml": "clusters: [a, b, c]\ncanaries: [b]\nmaxConcurrency: 1\n",
  });
  await setKeys(run.hub, "stand-in-guest", "c", { "pull-secret": pullSecretOf({ "own.example.com": "own" }) });
  await rotate(run.hub);
  const order = new Set<string>();
  const said = new Set<string | undefined>();
  await run.settle(() => {
    const done = ["a", "b", "c"].filter((name) => inside(run.hub, name).includes(btoa("user:fresh")));
    expect(done.length).toBeLessThanOrEqual(order.size + 1);
    for (const name of done) order.add(name);
    said.add(run.decision("a")?.message);
  });
  expect([...order]).toEqual(["b", "a", "c"]);
  expect([...said].join("\n")).toContain(
    "canary b goes first; it still has the old pull secret; it still has the old SSH key",
  );
  expect(run.progress()?.state).toBe("complete");
});

it("says of a hosted cluster that waits for its turn that it has the old SSH key", async () => {
  const run = await pacedHub({ "fleet/a.yaml": hosted(), "fleet/b.yaml": hosted() });
  await rotate(run.hub, "hosted");
  await run.tick();
  expect(run.decision("b")?.message).toMatch(/a goes first; it still has the old SSH key$/);
  await run.settle();
  expect(run.decision("b")).toMatchObject({ phase: "ready", message: undefined });
});

it("is left out of Policies and manifests, which say so", () => {
  const exports = (file) => {
    const fleet = fleetOf({ "fleet/east.yaml": file });
    const jobs = jobsOf(fleet, "central").filter(({ owner }) => owner.name === "east");
    return [...renderPolicies(jobs, fleet), renderManifests(jobs[0].chain!())];
  };
  const [plain, rotating] = [exports(cloud()), exports(cloud(both))];
  expect(rotating.map(({ objects }) => objects)).toEqual(plain.map(({ objects }) => objects));
  for (const { notes } of rotating) expect(notes.join()).toContain("install.rotate needs turns");
});

describe("after an adoption", () => {
  const unmark = async (hub, secret, changes) => {
    const { apiVersion, kind, metadata, type, data } = secret;
    await hub.delete(refOf(secret));
    await hub.create({
      apiVersion,
      kind,
      metadata: { name: metadata.name, namespace: metadata.namespace },
      type,
      data,
      ...changes,
    });
  };

  it("the Secret that the ClusterDeployment names is the one that is updated", async () => {
    const spec = { platform: { aws: { credentialsSecretRef: { name: "east-aws-creds" } } } };
    const { hub, edited } = await built({
      "fleet/east.yaml": cloud({ install: { hive: { clusterDeployment: { spec } } } }),
    });
    await setKeys(hub, "aws", "credentials", { aws_secret_access_key: "new" });
    await edited({}).apply();
    expect([
      decoded(hub.read(Secret, "east-aws-creds", "east"), "aws_secret_access_key"),
      hub.read(Secret, "east-creds", "east"),
    ]).toEqual(["new", undefined]);

    await unmark(hub, hub.read(Secret, "east-aws-creds", "east"), {
      data: encodeData({ aws_secret_access_key: "another's" }),
    });
    expect((await edited({}).apply()).east.message).toContain("slipway apply --adopt east");
  });

  it("the install-config that the cluster was installed with stays", async () => {
    const { hub, edited } = await built({ "fleet/east.yaml": cloud() });
    const data = encodeData({ "install-config.yaml": "compute: [{name: worker}]" });
    await unmark(hub, hub.read(Secret, "east-install-config", "east"), { data });
    expect([(await edited({}).apply()).east.phase, hub.read(Secret, "east-install-config", "east").data]).toEqual([
      "ready",
      data,
    ]);
  });

  it("Secrets that Slipway once wrote, and that have lost their marks, keep their type and data", async () => {
    const { hub, edited } = await built({ "fleet/east.yaml": cloud() });
    const secrets = () => ["pull-secret", "install-config"].map((name) => hub.read(Secret, `east-${name}`, "east"));
    const contents = () => secrets().map(({ type, data }) => ({ type, data }));
    const before = contents();
    for (const secret of secrets()) hub.store.patch(refOf(secret), { metadata: { labels: null, annotations: null } });
    expect((await edited({}).apply()).east.phase).toBe("ready");
    expect(contents()).toEqual(before);
  });

  it("an Opaque pull secret keeps its type", async () => {
    const { hub, edited } = await built({ "fleet/east.yaml": hosted() });
    await unmark(hub, hub.read(Secret, "east-pull-secret", "clusters"), { type: "Opaque" });
    await setKeys(hub, "hosted", "credentials", { pullSecret: fresh });
    await edited({}).apply();
    const secret = hub.read(Secret, "east-pull-secret", "clusters");
    expect([secret.type, decoded(secret)]).toEqual(["Opaque", fresh]);
  });
});

it("never puts back the login for telemetry that a cluster took out", () => {
  const given = pullSecretOf({ "cloud.openshift.com": "new", "quay.io": "same" });
  expect(withLogins(pullSecretOf({ "quay.io": "same" }), given)).toBeUndefined();
  expect(withLogins(pullSecretOf({ "cloud.openshift.com": "old", "quay.io": "same" }), given)).toBe(given);
  expect(withLogins(given, "not JSON")).toBeUndefined();
});

it("takes SSH keys for the same whatever their order, comments and quoting", () => {
  expect(sshKeysIn('sshKey: "ssh-rsa AAAAb x\\nssh-ed25519 AAAAa\\n"')).toBe(
    sshKeysIn("ssh-ed25519 AAAAa me\r\nssh-rsa AAAAb\n"),
  );
});
