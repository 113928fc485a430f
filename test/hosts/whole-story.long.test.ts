import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import * as kinds from "../../src/kube/kinds.ts";
import { slipway } from "../support/cli.ts";
import { folderWith, writeFiles } from "../support/files.ts";
import { lacksProgram, lacksShared } from "../support/needs.ts";
import { startSandbox, type TestSandbox } from "../support/sandbox.ts";
import { incidents } from "../support/stand-ins.ts";
import { login, makeCertificate, smallServer, startBmc } from "./bmc.ts";
import { assistedCluster, hubFile } from "./repository.ts";

describe.skipIf(lacksShared() || lacksProgram("openssl"))("from racked servers to a cluster and back", () => {
  const cwd = folderWith(hubFile);
  let sandbox: TestSandbox;
  afterAll(() => sandbox?.stop());

  async function run(...args: string[]) {
    const { code, stdout, stderr } = await slipway(args, {
      cwd,
      env: { ...login, ...(sandbox && { KUBECONFIG: sandbox.kubeconfig }) },
    });
    expect(code, stdout + stderr).toBe(0);
    return stdout;
  }

  async function states() {
    const { hosts } = JSON.parse(await run("hosts", "list", "--format=json"));
    return hosts.map(({ state, cluster = "" }: Record<string, string>) => `${state} ${cluster}`.trim());
  }

  beforeAll(async () => {
    const certificate = makeCertificate(folderWith());
    const bmcs = await Promise.all([1, 2, 3, 4].map((number) => startBmc(smallServer(number), certificate)));
    await run(
      "hosts",
      "discover",
      ...bmcs.map(({ address }) => address),
      "--inventory=dc1",
      `--ca=${certificate.file}`,
    );
    for (const bmc of bmcs) bmc.stop();
    const needed = kinds.knownKinds().filter((kind) => /hive|agent-install|metal3|open-cluster/.test(kind.apiVersion));
    sandbox = await startSandbox({ crds: "real", kinds: needed, repository: cwd });
  });

  it("discovers, builds three nodes, adds a fourth, destroys, and has four free hosts again", async () => {
    const apply = (...flags: string[]) => run("apply", "--wait", "--timeout=2m", ...flags);
    const free = "free";
    const node = "installed bm";
    await apply();
    expect(await states()).toEqual([free, free, free, free]);

    const masters = { srv1: "master", srv2: "master", srv3: "master" };
    const cluster = (hosts: Record<string, string>) =>
      assistedCluster(hosts).replace("credentials, name: inventory", "bm-credentials, name: hostinventory");
    writeFiles(cwd, { "fleet/bm.yaml": cluster(masters) });
    await apply();
    expect(await states()).toEqual([node, node, node, free]);

    writeFiles(cwd, { "fleet/bm.yaml": cluster({ ...masters, srv4: "worker" }) });
    expect(await run("plan")).toContain("srv4");
    await apply();
    expect(await states()).toEqual([node, node, node, node]);
    expect(JSON.parse(await run("apply", "--format=json")).writes).toBe(0);

    writeFiles(cwd, { "fleet/bm.yaml": "hub: east\nstate: absent\n" });
    await apply("--destroy=bm");
    await vi.waitFor(async () => expect(await states()).toEqual([free, free, free, free]), 60_000);
    expect([await incidents(sandbox.api), sandbox.log]).toEqual([[], []]);
  }, 400_000);
});
