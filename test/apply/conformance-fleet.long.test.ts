import { cpSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { ClusterDeployment, HostedCluster, Namespace, NodePool, Secret } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { slipway } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { lacksShared, sharedPath } from "../support/needs.ts";
import { startProxy } from "../support/proxy.ts";
import { startSandbox } from "../support/sandbox.ts";
import { incidents } from "../support/stand-ins.ts";

describe.skipIf(lacksShared())("the published fleet, on a real API server with the real CRDs", () => {
  const repository = sharedPath("conformance/fleet");
  let hub;
  let proxy;
  const run = (directory, ...args) => slipway(["-C", directory, "--kubeconfig", proxy.kubeconfig, ...args]);
  const phases = (stdout) => Object.fromEntries(JSON.parse(stdout).clusters.map(({ name, phase }) => [name, phase]));

  beforeAll(async () => {
    hub = await startSandbox({ crds: "real", repository });
    proxy = await startProxy(hub);
  });
  afterAll(async () => {
    await proxy?.stop();
    await hub?.stop();
  });

  it("builds the other nine when one file is broken, and exits 1", async () => {
    const copy = folderWith({
      "fleet/ocp-gcp.yaml": readFileSync(`${repository}/fleet/ocp-gcp.yaml`, "utf8").replace(
        "baseDomain",
        "baseDomian",
      ),
    });
    cpSync(repository, copy, { recursive: true, force: false, filter: (path) => !path.endsWith("ocp-gcp.yaml") });
    const { code, stdout, stderr } = await run(copy, "apply", "--wait", "--timeout=2m", "--format=json");
    const { "ocp-gcp": broken, ...others } = phases(stdout);
    expect(broken).toBe("blocked");
    expect(Object.values(others)).toEqual(Array(9).fill("ready"));
    expect(stderr).toMatch(/fleet\/ocp-gcp\.yaml:10:3[^]*baseDomain/);
    expect(await hub.api.get(ref(Namespace, "ocp-gcp"))).toBeUndefined();
    expect(code).toBe(1);
  });

  it("takes all ten to ready, under strict field validation", async () => {
    const { code, stdout } = await run(repository, "apply", "--wait", "--timeout=2m", "--format=json");
    expect(Object.values(phases(stdout))).toEqual(Array(10).fill("ready"));
    expect(JSON.parse(stdout).clusters[0]).toMatchObject({
      name: "bm-ha",
      step: null,
      version: "4.20.8",
      consoleUrl: expect.stringContaining("bm-ha.dc1.example.com"),
    });
    expect(code).toBe(0);
    expect(new Set(proxy.writes().map(({ query }) => query.get("fieldValidation")))).toEqual(new Set(["Strict"]));
    expect(await incidents(hub.api)).toEqual([]);
  });

  it("sends no write the second time, and has nothing to plan", async () => {
    proxy.reset();
    expect((await run(repository, "apply")).code).toBe(0);
    expect(await run(repository, "plan", "--exit-code")).toMatchObject({ code: 0, stdout: "No changes.\n" });
    expect(proxy.writes()).toEqual([]);
  });

  it("gives the objects PolicyStack's names and content", async () => {
    const hostedCluster = await hub.api.get(ref(HostedCluster, "hcp-agent", "clusters"));
    expect(hostedCluster.spec).toMatchObject({
      pullSecret: { name: "hcp-agent-pull-secret" },
      sshKey: { name: "hcp-agent-ssh-key" },
      secretEncryption: { aescbc: { activeKey: { name: "hcp-agent-etcd-encryption-key" } } },
      release: { image: expect.stringMatching(/ocp-release:4\.20\.8-multi$/) },
    });
    expect(hostedCluster.spec.services.map(({ service }) => service)).toEqual([
      "APIServer",
      "Ignition",
      "Konnectivity",
      "OAuthServer",
    ]);
    expect((await hub.api.get(ref(NodePool, "hcp-agent-workers", "clusters"))).spec.management.upgradeType).toBe(
      "InPlace",
    );
    const key = await hub.api.get(ref(Secret, "hcp-agent-etcd-encryption-key", "clusters"));
    expect(Buffer.from(key.data.key, "base64")).toHaveLength(32);

    const deployment = await hub.api.get(ref(ClusterDeployment, "ocp-gcp", "ocp-gcp"));
    expect(deployment.spec.platform).toEqual({
      gcp: { region: "us-central1", credentialsSecretRef: { name: "ocp-gcp-creds" } },
    });
    const decoded = async (secret, name) => Buffer.from((await hub.api.get(secret)).data[name], "base64").toString();
    const installConfig = await decoded(ref(Secret, "ocp-gcp-install-config", "ocp-gcp"), "install-config.yaml");
    expect(installConfig).toContain("projectID: my-project");
    expect(installConfig).toContain(
      `sshKey: ${JSON.stringify(await decoded(ref(Secret, "gcp", "hive-credentials"), "ssh-publickey"))}`,
    );
  });

  it.each(["hcp-kubevirt", "ocp-aws", "sno-edge"])("gets the kubeconfig and the password of %s", async (name) => {
    expect((await run(repository, "get", "kubeconfig", name)).stdout).toMatch(new RegExp(`server: .*${name}`));
    expect(await run(repository, "get", "password", name)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^\S+\n$/),
    });
  });

  it("gets a pool's Ignition file, and says when a cluster has none", async () => {
    expect(JSON.parse((await run(repository, "get", "ignition", "hcp-none")).stdout)).toHaveProperty(
      "ignition.version",
    );
    expect(await run(repository, "get", "ignition", "ocp-aws")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("no hosted node pool"),
    });
  });
});
