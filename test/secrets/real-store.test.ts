// Upstream's External Secrets operator, with its fake provider, and upstream's work agent. The installers are stand-ins.
// SLIPWAY_TEST_EXTERNAL_SECRETS is the operator's program, and SLIPWAY_TEST_EXTERNAL_SECRETS_SOURCE its checkout.
import { join } from "node:path";
import { load, loadAll } from "js-yaml";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { listAll } from "../../src/kube/api.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { type KubeObject, ref, refOf } from "../../src/kube/object.ts";
import { chooseCrds, installCrds, schemalessCrd } from "../../src/sandbox/crds.ts";
import { workAgentStandIn } from "../../src/sandbox/operators/acm/work-agent.ts";
import { externalSecretStandIn, secretStoreStandIn } from "../../src/sandbox/operators/external-secrets.ts";
import { startOperators } from "../../src/sandbox/operators/index.ts";
import { objectOf } from "../../src/sandbox/operators/runtime/writes.ts";
import { encodeData } from "../../src/sandbox/operators/secrets.ts";
import { standIns } from "../../src/sandbox/operators/stand-ins.ts";
import { startTethered, type Tethered } from "../../src/sandbox/tethered.ts";
import { type Acm, lacksAcm, startAcm } from "../policies/acm.ts";
import { renderedPolicies } from "../policies/fleet.ts";
import { slipway } from "../support/cli.ts";
import { cloud, hosted } from "../support/clusters.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { lacksHandBuilt, lacksShared } from "../support/needs.ts";
import { startSandbox, type TestSandbox } from "../support/sandbox.ts";
import { lacksWorkAgent, startWorkAgent } from "../support/work-agent.ts";
import { decoded, fromStore, pullSecretOf, putInStore } from "./files.ts";

const { ClusterSecretStore, ExternalSecret, MachineConfigPool, ManifestWork, Namespace, Secret } = kinds;
const MachineConfig = { ...MachineConfigPool, kind: "MachineConfig", plural: "machineconfigs" };
const lacking =
  lacksHandBuilt("SLIPWAY_TEST_EXTERNAL_SECRETS") ||
  lacksHandBuilt("SLIPWAY_TEST_EXTERNAL_SECRETS_SOURCE") ||
  lacksWorkAgent() ||
  lacksShared();
const patiently = { timeout: 180_000, interval: 1000 };

const first = {
  pullSecret: pullSecretOf({ "quay.io": "first" }),
  "ssh-publickey": "ssh-ed25519 AAAAfirst me@example.com\n",
  aws_access_key_id: "id",
  aws_secret_access_key: "first",
};
const pullSecret = ref(Secret, "pull-secret", "openshift-config");
const hubFile = { "fleet/hubs/central.yaml": "{}\n" };
const stored = (file: typeof cloud, more = {}) =>
  file({
    revision: undefined,
    channel: undefined,
    install: { ...fromStore("fleet/{cluster}").install, ...more },
  }).replace(/^(revision|channel): .*\n/gm, "");

describe.skipIf(lacking)("the real External Secrets operator and work agent", { timeout: 600_000 }, () => {
  const running = new AbortController();
  const programs: Tethered[] = [];
  let hub: TestSandbox;
  let cluster: TestSandbox;
  let acm: Acm | undefined;
  let directory: string;

  const run = (...args: string[]) => slipway([...args, "--kubeconfig", hub.kubeconfig], { cwd: directory });
  async function apply() {
    const { stdout, stderr } = await run("apply");
    const [east] = JSON.parse((await run("status", "--format", "json")).stdout).clusters;
    expect(stdout + stderr + east.message).not.toMatch(/dXNlcjp|eyJhdXRocy/);
    return `${east.phase}: ${east.message}`;
  }

  /** The operator looks again by itself only after an hour. */
  async function rotate(key: string, properties: Record<string, string>) {
    await putInStore(hub.api, key, properties);
    const annotations = { "force-sync": String(Date.now()) };
    for (const each of await listAll(hub.api, ExternalSecret))
      await hub.api.patch(refOf(each), { metadata: { annotations } });
  }

  const setPool = (name: string, configuration: string, status: string) =>
    cluster.api.patch(
      ref(MachineConfigPool, name),
      { status: { configuration: { name: configuration }, conditions: [{ type: "Updated", status }] } },
      { subresource: "status" },
    );

  beforeAll(async () => {
    directory = folderWith({ ...hubFile, "fleet/east.yaml": stored(cloud) });
    const ofPolicies = [kinds.Policy, kinds.ConfigurationPolicy, kinds.Placement, kinds.PlacementBinding];
    const ofAcm = [kinds.ManagedCluster, kinds.ManagedClusterInfo, ManifestWork, kinds.KlusterletAddonConfig];
    const ofEngines = [kinds.ClusterDeployment, kinds.MachinePool, kinds.HostedCluster, kinds.NodePool];
    hub = await startSandbox({ crds: "real", kinds: [...ofPolicies, ...ofAcm, ...ofEngines], operators: false });
    const crds = chooseCrds(join(process.env.SLIPWAY_TEST_EXTERNAL_SECRETS_SOURCE ?? "", "config/crds/bases"));
    await installCrds(
      hub.api,
      crds.filter(({ metadata }) => /^(externalsecrets|\w*secretstores|generatorstates)\./.test(metadata.name)),
    );
    const real = [workAgentStandIn, secretStoreStandIn, externalSecretStandIn];
    await startOperators(
      hub.api,
      running.signal,
      undefined,
      standIns.filter((each) => !real.includes(each)),
    );
    const unused = ["cluster-external-secret", "cluster-push-secret", "push-secret"].map(
      (name) => `--enable-${name}-reconciler=false`,
    );
    const flags = ["--metrics-addr=0", "--live-addr=0", ...unused];
    programs.push(
      startTethered(process.env.SLIPWAY_TEST_EXTERNAL_SECRETS ?? "", flags, join(folderWith(), "log"), {
        KUBECONFIG: hub.kubeconfig,
      }),
    );

    cluster = await startSandbox({ kinds: [MachineConfigPool], operators: false });
    await installCrds(cluster.api, [schemalessCrd(MachineConfig)]);
    await cluster.api.create(objectOf(Namespace, "openshift-config", undefined));
    const data = encodeData({ ".dockerconfigjson": pullSecretOf({ "quay.io": "first", "own.example.com": "own" }) });
    await cluster.api.create(
      objectOf(Secret, "pull-secret", "openshift-config", { type: "kubernetes.io/dockerconfigjson", data }),
    );
    for (const role of ["master", "worker"]) {
      const users = [{ name: "core", sshAuthorizedKeys: [first["ssh-publickey"]] }];
      await cluster.api.create(
        objectOf(MachineConfig, `99-${role}-ssh`, undefined, { spec: { config: { passwd: { users } } } }),
      );
      await cluster.api.create(objectOf(MachineConfigPool, role, undefined));
      await setPool(role, "rendered-1", "True");
    }
    programs.push(...(await startWorkAgent(hub, cluster, "east")));
  }, 400_000);

  afterAll(async () => {
    running.abort();
    await Promise.all([acm?.stop(), ...programs.map((program) => program.stop())]);
    await Promise.all([hub?.stop(), cluster?.stop()]);
  });

  it("say why a credential does not come, and then build the cluster", async () => {
    expect((await run("plan")).stdout).toContain("ExternalSecret");
    await expect.poll(apply, patiently).toContain("ClusterSecretStore vault is not on the hub");
    await hub.api.create(
      objectOf(ClusterSecretStore, "vault", undefined, { spec: { provider: { fake: { data: [] } } } }),
    );
    await expect
      .poll(apply, patiently)
      .toContain("key fleet/east of store vault: could not get secret data from provider");
    await rotate("other", {});
    await expect
      .poll(async () => (await run("hub", "doctor")).stdout, patiently)
      .toMatch(/key fleet\/east, for east: .*Secret does not exist/s);

    await rotate("fleet/east", first);
    await expect.poll(apply, patiently).toBe("ready: ");
    expect(decoded(await hub.api.get(ref(Secret, "east-pull-secret", "east")))).toBe(first.pullSecret);
  });

  it("rotate it once the file says so, and keep what the cluster added", async () => {
    const second = { pullSecret: pullSecretOf({ "quay.io": "second" }), "ssh-publickey": "ssh-ed25519 AAAAsecond\n" };
    await rotate("fleet/east", second);
    await expect.poll(apply, patiently).toMatch(/^ready: .*older pull secret.*older SSH key/);
    expect(await listAll(hub.api, ManifestWork)).toEqual([]);

    await setPool("worker", "rendered-1", "False");
    writeFiles(directory, { "fleet/east.yaml": stored(cloud, { rotate: { pullSecret: true, sshKey: true } }) });
    const onCluster = async () => decoded(await cluster.api.get(pullSecret));
    await expect
      .poll(() => apply().then(onCluster), patiently)
      .toBe(pullSecretOf({ "quay.io": "second", "own.example.com": "own" }));
    await expect.poll(apply, patiently).toMatch(/^upgrading: .*MachineConfigPool worker is updating/);
    await setPool("worker", "rendered-2", "True");
    await expect.poll(apply, patiently).toBe("ready: ");
    for (const { spec, metadata } of await listAll(cluster.api, MachineConfig)) {
      expect(spec).toMatchObject({
        config: { passwd: { users: [{ sshAuthorizedKeys: ["ssh-ed25519 AAAAsecond"] }] } },
      });
      expect(metadata.ownerReferences ?? []).toEqual([]);
    }
    expect(await cluster.api.get(pullSecret)).toMatchObject({ type: "kubernetes.io/dockerconfigjson" });
  });

  it("never undo an entry that the cluster adds while the work still sends", async () => {
    await rotate("fleet/east", { pullSecret: pullSecretOf({ "quay.io": "third" }) });
    const work = ref(ManifestWork, "slipway-credentials", "east");
    const sent: KubeObject[] = [];
    const resourceVersion = (await hub.api.get(work))?.metadata.resourceVersion ?? "";
    const watching = (async () => {
      for await (const { object } of hub.api.watch(ManifestWork, { signal: running.signal, resourceVersion }))
        if (JSON.stringify(object.spec).includes("ServerSideApply")) return sent.push(object);
    })();
    await expect.poll(async () => (await apply()) + sent.length, patiently).toBe("ready: 1");
    await watching;

    const later = pullSecretOf({ "quay.io": "third", "own.example.com": "own", "later.example.com": "later" });
    await cluster.api.patch(pullSecret, { data: encodeData({ ".dockerconfigjson": later }) });
    await hub.api.patch(work, { spec: sent[0].spec });
    await expect
      .poll(async () => JSON.stringify((await hub.api.get(work))?.status), patiently)
      .toContain("has been modified");
    expect(decoded(await cluster.api.get(pullSecret))).toBe(later);
    await expect.poll(apply, patiently).toBe("ready: ");
    expect(decoded(await cluster.api.get(pullSecret))).toBe(later);
  });

  it("leave the cluster its credentials, and take the hub's, at a destroy", async () => {
    const before = await cluster.api.get(pullSecret);
    writeFiles(directory, { "fleet/east.yaml": "hub: central\nstate: absent\n" });
    const { code, stdout, stderr } = await run("apply", "--destroy", "east", "--wait");
    expect(code, stdout + stderr).toBe(0);
    expect(await listAll(hub.api, ExternalSecret)).toEqual([]);
    expect(await listAll(hub.api, Secret, { namespace: "slipway-system" })).toEqual([]);
    expect(await cluster.api.get(pullSecret)).toEqual(before);
  });

  it("make the Secrets of an export, and none from a key that lacks a part", async () => {
    const exported = folderWith({ ...hubFile, "fleet/west.yaml": stored(cloud) });
    await putInStore(hub.api, "fleet/west", { ...first, aws_access_key_id: "" });
    const { stdout } = await slipway(["render", "--as", "manifests"], { cwd: exported });
    for (const object of loadAll(stdout) as KubeObject[])
      if (["Namespace", "ExternalSecret"].includes(object?.kind)) await hub.api.apply(object);
    const read = (name: string) => hub.api.get(ref(Secret, `west-${name}`, "west"));
    await expect.poll(() => read("install-config"), patiently).toBeDefined();
    expect(load(decoded(await read("install-config"), "install-config.yaml"))).toMatchObject({
      sshKey: first["ssh-publickey"],
      metadata: { name: "west" },
    });
    await expect.poll(async () => (await read("pull-secret"))?.type, patiently).toBe("kubernetes.io/dockerconfigjson");
    expect([decoded(await read("pull-secret")), await read("creds")]).toEqual([first.pullSecret, undefined]);

    await rotate("fleet/west", first);
    await expect
      .poll(async () => (await read("creds"))?.data, patiently)
      .toEqual(encodeData({ aws_access_key_id: "id", aws_secret_access_key: "first" }));
  });

  it.skipIf(lacksAcm())("build a hosted cluster from its Policy", async () => {
    const policies = (acm = await startAcm(hub));
    await policies.sync(await renderedPolicies(folderWith({ ...hubFile, "fleet/north.yaml": stored(hosted) })));
    const verdict = () => policies.verdict("present-lifecycle-north");
    await expect.poll(verdict, patiently).toContain("key fleet/north of store vault: could not get secret data");
    await rotate("fleet/north", first);
    await expect.poll(verdict, { ...patiently, timeout: 400_000 }).toBe("Compliant");
    expect(decoded(await hub.api.get(ref(Secret, "north-pull-secret", "clusters")))).toBe(first.pullSecret);
  });
});
