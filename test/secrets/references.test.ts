import { expect, test } from "vitest";
import { withSecretsMoved } from "../../src/authoring/import/secrets.ts";
import { renderManifests } from "../../src/backends/manifests/index.ts";
import { renderPolicies } from "../../src/backends/policies/index.ts";
import { decide } from "../../src/chain/decide.ts";
import { exportObjects, offline } from "../../src/chain/export.ts";
import { ObjectStore } from "../../src/chain/live.ts";
import { checkFleet } from "../../src/checks/check.ts";
import { compilationsOf, compileCluster } from "../../src/compile/compile.ts";
import { listAll } from "../../src/kube/api.ts";
import { InfraEnv, NMStateConfig } from "../../src/kube/kinds.ts";
import { refOf } from "../../src/kube/object.ts";
import { parseYaml } from "../../src/repo/yaml.ts";
import { supplyHub } from "../../src/sandbox/supplies.ts";
import { jobsOf } from "../../src/session/jobs.ts";
import { filesOf, fleetOf } from "../checks/cases.ts";
import { element, stack } from "../day2/repository.ts";
import { built } from "../gate/fleet-on-hub.ts";
import { applyInMemory } from "../safety/memory-apply.ts";
import { hosted } from "../support/clusters.ts";
import { MemoryHub } from "../support/memory-hub.ts";
import { Planting, positions } from "./planted.ts";

const documentsOf = (text: string) => parseYaml({ path: "a.yaml", text }).map(({ value }) => value);

/** What all chains write to a hub that has these Secrets. Hive's install-config is read, since its quoting may differ. */
function written(fleet, secrets = []) {
  const hub = { ...offline, live: new ObjectStore(secrets) };
  const objects = compilationsOf(fleet, undefined).flatMap(({ chain }) => exportObjects(chain(), hub));
  return objects.map(({ object: { value } }) => {
    const config = value.data?.["install-config.yaml"];
    const { "slipway.dev/network": _digest, ...annotations } = value.metadata.annotations ?? {};
    return config ? documentsOf(atob(config)) : { ...value, metadata: { ...value.metadata, annotations } };
  });
}

const planting = new Planting(7);
// An install-config becomes a fleet file before its secrets are moved.
for (const format of Object.keys(positions)) if (format !== "install-config") planting.cluster(format);
const files = Object.entries(planting.files).map(([path, text]) => ({ path, text }));
const moved = withSecretsMoved({ kind: "cluster", name: "all", files, findings: [] });
const referring = fleetOf(Object.fromEntries(moved.files.map(({ path, text }) => [path, text])));

test("with each secret moved to the hub, the same objects are written", () => {
  const secrets = moved.secretFiles.flatMap(({ text }) => documentsOf(text));
  expect(planting.foundIn(moved.files.map(({ text }) => text).join())).toEqual([]);
  expect(written(referring, secrets)).toEqual(written(fleetOf(planting.files)));
});

test("files that refer to their secrets pass check, but for an element's settings", () => {
  const before = checkFleet(fleetOf(planting.files)).filter(({ rule }) => rule !== "inline-secret");
  const after = checkFleet(referring).filter(({ rule, at }) => rule !== "invalid-reference" || at.path[0] !== "stack");
  expect(after.map(({ message }) => message)).toEqual(before.map(({ message }) => message));
});

test("a Policy reads them on the hub", () => {
  const policies = [...renderPolicies(jobsOf(referring, "hub-a"), referring)];
  const refused = policies.filter(({ notes }) => notes.join().includes("only reports")).map(({ owner }) => owner.name);
  expect(refused).toEqual([]);
  expect(JSON.stringify(policies)).not.toContain("$(secret:slipway-system");
});

const proxied = fleetOf(
  filesOf("H", (site) => void (site.proxy = { httpProxy: "http://$(secret:credentials:proxy:login)@192.0.2.1:3128" })),
);
const chain = compileCluster(proxied.clusters[0], proxied);

test("nothing is written while the Secret is missing", () => {
  const { writes, refusals } = decide(chain, new ObjectStore(), { now: offline.now });
  expect(writes).toEqual([]);
  expect(refusals.map(({ message }) => message)).toContain("Secret credentials/proxy is not on the hub; create it");
});

test("manifests cannot read a Secret, and refuse", () => {
  expect(() => renderManifests(chain)).toThrow("reads a Secret with $(secret:…)");
});

test("a secret is escaped for the JSON that it goes into", () => {
  const installConfigOverrides = '{"a": "x-$(secret:credentials:a:b)"}';
  const fleet = fleetOf(filesOf("C", (site) => void (site.spec = { installConfigOverrides })));
  const secret = { apiVersion: "v1", kind: "Secret", metadata: { name: "a", namespace: "credentials" } };
  const objects = written(fleet, [{ ...secret, data: { b: btoa('"\\\n') } }]);
  const { spec } = objects.find(({ kind }) => kind === "ClusterInstance");
  expect(JSON.parse(spec.installConfigOverrides)).toEqual({ a: 'x-"\\\n' });
});

test("an inventory settles, and its image is outdated only when a secret that it reads has changed", async () => {
  const hub = new MemoryHub();
  const secrets = moved.secretFiles.flatMap(({ text }) => documentsOf(text));
  for (const secret of secrets) await hub.apply(secret);
  await supplyHub(hub, referring);
  const apply = () =>
    applyInMemory(
      hub,
      jobsOf(referring, "hub-a").filter(({ owner }) => owner.kind === "inventory"),
    );
  const outdated = async () => {
    const inputs = [...(await listAll(hub, InfraEnv)), ...(await listAll(hub, NMStateConfig))];
    return inputs.map(({ metadata }) => metadata.annotations["slipway.dev/outdates-image"]);
  };
  expect((await apply()).map(({ phase }) => phase)).toEqual(["ready"]);
  const before = await outdated();
  hub.advance(60_000);
  await apply();
  expect(await outdated()).toEqual(before);

  for (const secret of secrets.filter(({ metadata }) => metadata.name.startsWith("inventory-"))) {
    const key = Object.keys(secret.data).find((each) => each !== "ignitionConfigOverride");
    await hub.patch(refOf(secret), { data: { [key]: btoa("joe:rotated") } });
  }
  expect((await apply()).map(({ phase }) => phase)).toEqual(["ready"]);
  expect((await outdated()).map((time, index) => time !== before[index])).toEqual([true, true, false, false]);
});

test.each([
  "$(secret:proxy:login)",
  "$(secret:credentials/proxy:login)",
  "$(secret: credentials:proxy:login)",
  "$(Secret:credentials:proxy:login)",
  "${secret:credentials:proxy:login}",
  "$(secret:credentials:proxy:login",
])("%s stops the change that would send it to a running cluster as text", async (typo) => {
  const file = (login: string) => ({
    "fleet/east.yaml": hosted({
      install: {
        hostedCluster: { spec: { configuration: { proxy: { httpProxy: `http://${login}@192.0.2.1:3128` } } } },
      },
    }),
  });
  const { edited } = await built(file("$(secret:credentials:proxy:login)"));
  expect(edited(file(typo)).plan().east.refusals).toMatchObject([
    { message: expect.stringContaining("not a reference") },
  ]);
});

test("a reference in an element's settings is refused, since a Policy would show what it reads", async () => {
  const file = (server: string) => ({
    "values/clusters/east.yaml": stack({ ntp: { enabled: true, config: { server } } }),
  });
  const { edited } = await built({ "fleet/east.yaml": hosted(), ...element("ntp"), ...file("a") });
  const edit = edited(file("$(secret:credentials:ntp:server)"));
  expect(edit.checkSince().map(({ rule }) => rule)).toContain("invalid-reference");
  expect(JSON.stringify(edit.plan().east.refusals)).toContain("would put the secret in a ConfigMap");
});
