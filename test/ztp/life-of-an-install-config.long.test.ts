import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { textAt } from "../../src/base/json.ts";
import { listAll } from "../../src/kube/api.ts";
import * as kinds from "../../src/kube/kinds.ts";
import { type KindRef, ref } from "../../src/kube/object.ts";
import { slipway } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { lacksProgram, lacksShared } from "../support/needs.ts";
import { startSandbox, type TestSandbox } from "../support/sandbox.ts";
import { incidents } from "../support/stand-ins.ts";
import { caseText, objectsIn } from "./conformance.ts";
import { pullSecret, sshKey } from "./sites.ts";

const patience = { timeout: 60_000, interval: 200 };

/** A recorded case, or what the chart made of it, with a current release and well-formed secrets. */
function upToDate(name: string, file: string) {
  const key = /ssh-rsa (\.\.\.|AAAAexample admin@example\.com)/g;
  return caseText("install-config", name, file)
    .replace(/4\.12\.\d-/g, "4.20.8-")
    .replaceAll('"4.12"', '"4.20"')
    .replace('{"auths":{}}', pullSecret)
    .replace(btoa('{"auths":{}}'), btoa(pullSecret))
    .replace(key, sshKey)
    .replace(btoa("ssh-rsa ...\n"), btoa(`${sshKey}\n`));
}

describe.skipIf(lacksShared() || lacksProgram("kube-apiserver"))(
  "on a real API server with the real CRDs",
  { timeout: 120_000 },
  () => {
    let hub: TestSandbox;
    beforeAll(async () => {
      hub = await startSandbox({
        crds: "real",
        repository: folderWith({ "fleet/a.yaml": upToDate("minimal", "install-config.yaml") }),
      });
    }, 120_000);
    afterEach(async () => expect(await incidents(hub.api)).toEqual([]));
    afterAll(() => hub?.stop());

    async function run(cwd: string, ...args: string[]) {
      const result = await slipway([...args, "--kubeconfig", hub.kubeconfig], { cwd });
      expect(result.code, result.stdout + result.stderr).toBe(0);
      return result.stdout;
    }
    const apply = (cwd: string, ...args: string[]) => run(cwd, "apply", "--wait", "--timeout", "60s", ...args);
    const statusOf = async (cwd: string) => JSON.parse(await run(cwd, "status", "--format", "json")).clusters[0];
    const all = (kind: KindRef, namespace: string) => listAll(hub.api, kind, { namespace });

    /** In the server's order: one etcd numbers the writes of every kind. */
    async function changesDuring(watched: readonly KindRef[], work: () => Promise<unknown>) {
      const start = await hub.api.create({ apiVersion: "v1", kind: "Namespace", metadata: { name: "before" } });
      const stop = new AbortController();
      const events: [number, string][] = [];
      const watches = watched.map(async (kind) => {
        const options = { resourceVersion: start.metadata.resourceVersion ?? "", signal: stop.signal };
        for await (const { type, object } of hub.api.watch(kind, options)) {
          const { name, deletionTimestamp, resourceVersion } = object.metadata;
          const released = kind === kinds.Agent && !textAt(object, "spec", "clusterDeploymentName", "name");
          const stage = type === "DELETED" ? "gone" : deletionTimestamp ? "leaving" : "changed";
          events.push([Number(resourceVersion), released ? "Agent released" : `${kind.kind} ${name} ${stage}`]);
        }
      });
      await work();
      stop.abort();
      await Promise.all(watches);
      return [...new Set(events.sort(([a], [b]) => a - b).map(([, change]) => change))];
    }

    test("the article's cluster is built, upgraded by one line, and destroyed with its hosts last", async () => {
      const name = "example-cluster-name";
      const text = upToDate("background-example", "install-config.yaml");
      const cwd = folderWith({ "fleet/install-config.yaml": text });
      await apply(cwd);
      expect(await statusOf(cwd)).toMatchObject({ name, phase: "ready", version: "4.20.8" });
      const service = await hub.api.get(ref(kinds.Service, "kube-apiserver", `${name}-${name}`));
      expect(textAt(service, "status", "loadBalancer", "ingress", 0, "ip")).toBe("192.0.2.10");

      writeFiles(cwd, { "fleet/install-config.yaml": text.replace("4.20.8", "4.20.9") });
      await apply(cwd);
      expect((await all(kinds.NodePool, name)).map((pool) => textAt(pool, "status", "version"))).toEqual(["4.20.9"]);

      writeFiles(cwd, { "fleet/install-config.yaml": `metadata: {name: ${name}}\nstate: absent\n` });
      const watched = [
        kinds.ManagedCluster,
        kinds.HostedCluster,
        kinds.Agent,
        kinds.BareMetalHost,
        kinds.InfraEnv,
        kinds.Secret,
      ];
      const changes = await changesDuring(watched, () => apply(cwd, "--destroy", name));
      const inOrder = [
        `HostedCluster ${name} leaving`,
        "Agent released",
        `HostedCluster ${name} gone`,
        "BareMetalHost openshift-worker-0 leaving",
        "BareMetalHost openshift-worker-0 gone",
        "InfraEnv worker gone",
      ];
      expect(changes.filter((change) => inOrder.includes(change))).toEqual(inOrder);
      expect(changes.slice(0, changes.indexOf("BareMetalHost openshift-worker-0 leaving"))).toContain(
        `ManagedCluster ${name} gone`,
      );
      expect(changes.indexOf("Secret openshift-worker-0-bmc-secret gone")).toBeGreaterThan(
        changes.indexOf("BareMetalHost openshift-worker-0 gone"),
      );
      expect(await statusOf(cwd)).toMatchObject({ phase: "gone" });
    });

    test("a cluster that the chart built is adopted, and then imported, with no change to it or its hosts", async () => {
      const name = "test-cluster";
      const rendered = objectsIn(upToDate("minimal", "expected.yaml")).filter(
        ({ metadata }) => !metadata.name.includes("installer"),
      );
      for (const object of rendered) await hub.api.create(object, { fieldManager: "helm" });
      const built = async () =>
        textAt(await all(kinds.HostedCluster, name), 0, "status", "version", "history", 0, "state");
      await expect.poll(built, patience).toBe("Completed");

      const running = [
        kinds.HostedCluster,
        kinds.NodePool,
        kinds.InfraEnv,
        kinds.NMStateConfig,
        kinds.BareMetalHost,
        kinds.Agent,
        kinds.Secret,
      ];
      const snapshot = async () =>
        (await Promise.all(running.map((kind) => all(kind, name))))
          .flat()
          .map(({ kind, metadata: { name, uid, generation }, spec, data }) => ({
            kind,
            name,
            uid,
            generation,
            spec,
            data,
          }));
      const before = await snapshot();

      const cwd = folderWith({ "fleet/install-config.yaml": upToDate("minimal", "install-config.yaml") });
      expect(await slipway(["apply", "--kubeconfig", hub.kubeconfig], { cwd })).toMatchObject({ code: 1 });
      await apply(cwd, "--adopt", name);
      expect(await snapshot()).toEqual(expect.arrayContaining(before));

      await run(cwd, "import", "fleet/install-config.yaml");
      const secrets = objectsIn(readFileSync(join(cwd, `.slipway-secrets/${name}.yaml`), "utf8"));
      for (const secret of secrets) await hub.api.apply(secret, { fieldManager: "kubectl" });
      await apply(cwd);
      expect(await statusOf(cwd)).toMatchObject({ phase: "ready" });
      expect(await snapshot()).toEqual(expect.arrayContaining(before));
    });
  },
);
