import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { copyTo } from "../../bench/built-hub.ts";
import { listAll } from "../../src/kube/api.ts";
import { HostedCluster, Namespace, Secret } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { sandboxMark } from "../../src/provenance/new-hub.ts";
import { randomFrom } from "../histories/random.ts";
import { slipway } from "../support/cli.ts";
import { commit, folderWith } from "../support/files.ts";
import { startSandbox, type TestSandbox } from "../support/sandbox.ts";
import { hubWith, secretsContent } from "./round-trip.ts";
import { hcp, imported, legacyZtp, ztp } from "./shapes.ts";

let hub: TestSandbox;
beforeAll(async () => {
  hub = await startSandbox({ operators: false });
  await copyTo(
    hub.api,
    hubWith([hcp, ztp, legacyZtp, imported].flatMap((shape, index) => shape(index + 1, randomFrom(2)))),
  );
  // As on a real hub, which must be confirmed before anything is built there.
  await hub.api.patch(ref(Namespace, "default"), { metadata: { annotations: { [sandboxMark.annotation]: null } } });
});
afterAll(() => hub?.stop());

test("a hub is taken over with three commands", async () => {
  const cwd = folderWith();
  const run = (...args: string[]) => slipway([...args, "--kubeconfig", hub.kubeconfig], { cwd });
  const secrets = (await listAll(hub.api, Secret)).map(secretsContent);

  expect((await run("status")).stdout).toContain("4 clusters and 1 inventory on the hub are not in Git");
  expect((await run("status", "--unmanaged", "-l", "sites")).stdout).toMatch(
    /site-2 +ClusterInstance site-2\/site-2 +clusters\n\n1 cluster on/,
  );

  const written = await run("import", "--from-hub", "--hub", "dc1");
  expect(written.stdout.trim().split("\n").at(-1)).toBe("Came over: 1 inventory and 4 clusters. Left behind: nothing.");
  expect(written.stderr).toContain("argocd app delete clusters --cascade=false");
  expect(readFileSync(join(cwd, "fleet/hcp-1.yaml"), "utf8")).toContain("hub: dc1\n");
  commit(cwd);

  const some = await run("apply", "--adopt-all", "--selector", "sites=site-2", "--format=json");
  expect([some.code, JSON.parse(some.stdout).clusters.map(({ name }) => name)]).toEqual([0, ["site-2"]]);
  expect(some.stderr).toContain("still tracks ClusterInstance site-2/site-2");
  expect((await hub.api.get(ref(HostedCluster, "hcp-1", "clusters")))?.metadata.labels).toBeUndefined();

  expect(await run("apply", "--adopt-all")).toMatchObject({ code: 0, stdout: expect.stringContaining("5 ready") });
  expect(await run("plan", "--exit-code")).toMatchObject({ code: 0 });
  expect(await run("plan", "-l", "tier=none")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no cluster has the labels"),
  });
  expect((await listAll(hub.api, Secret)).map(secretsContent)).toEqual(secrets);
});
