import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { projectRoot, slipway } from "../support/cli.ts";
import { cloud, hosted, hubFile, imported } from "../support/clusters.ts";
import { commit, folderWith, writeFiles } from "../support/files.ts";

function edited(before, after) {
  const directory = folderWith();
  commit(directory, { ...hubFile, "fleet/hubs/second.yaml": "revision: main\n", ...before });
  writeFiles(directory, after);
  return (...args) => slipway(["-C", directory, "plan", "--since", "HEAD", ...args]);
}

const east = (text) => ({ "fleet/east.yaml": text });
const pools = (nodePools) => hosted({ install: { nodePools } });

describe("the headline of plan --since", () => {
  it.each([
    [null, hosted(), "build 4.20.8"],
    [hosted(), hosted({ version: "4.21.2", channel: "stable-4.21" }), "upgrade 4.20.8 → 4.21.2"],
    [cloud(), cloud({ version: "4.20.9" }), "upgrade 4.20.8 → 4.20.9"],
    [imported(), imported({ version: "4.20.9" }), "upgrade 4.20.8 → 4.20.9"],
    [hosted(), pools({ workers: { replicas: 4 } }), "add 2 workers to pool workers"],
    [
      hosted(),
      pools({ workers: { replicas: 1 }, gpu: { replicas: 3 } }),
      "remove 1 worker from pool workers, add pool gpu (3 workers)",
    ],
    [hosted(), pools({ workers: { state: "absent" } }), "remove pool workers (2 workers)"],
    [
      hosted(),
      pools({ workers: { replicas: null, autoScaling: { min: 2, max: 5 } } }),
      "autoscale pool workers from 2 to 5 workers",
    ],
    [hosted(), hosted({ state: "absent" }), "destroy"],
    [hosted(), null, /^abandon/],
    [hosted(), imported(), /^abandon/],
    [hosted(), hosted({ labels: { tier: "gold" } }), "update 1 object"],
    [hosted(), hosted({ version: "4.20.7" }), /^refused because .*downgraded/],
    [hosted(), hosted({ version: "4.22.0", channel: "stable-4.22" }), /^refused because .*skip a minor/],
    [hosted(), hosted({ hub: "second" }), /^refused because the hub cannot change from "central" to "second"/],
    [hosted(), cloud(), /^refused because the engine cannot change from "hypershift" to "hive"/],
    [hosted(), hosted({ install: { namespace: "other" } }), /^refused because the namespace cannot change/],
    [
      hosted(),
      hosted({ install: { hostedCluster: { spec: { fips: true } } } }),
      /spec.fips cannot change from unset to true/,
    ],
    [
      hosted({ install: { hostedCluster: { spec: { fips: true } } } }),
      hosted(),
      /spec.fips cannot change from true to unset/,
    ],
    [
      cloud(),
      cloud({ install: { hive: { installConfig: { fips: true } } } }),
      /install-config.fips cannot change from unset to true/,
    ],
    [hosted({ protected: true }), hosted({ protected: false, state: "absent" }), /^refused because it is protected/],
  ])("case %#", async (before, after, headline) => {
    const { stdout } = await edited(east(before), east(after))("--format=json");
    const expected = typeof headline === "string" ? headline : expect.stringMatching(headline);
    expect(JSON.parse(stdout).clusters.map((plan) => plan.headline)).toEqual([expected]);
  });
});

describe("plan --since", () => {
  it("gives the field, both values and the line of a refused change, and exits 1", async () => {
    const after = cloud({ install: { hive: { platform: { aws: { region: "eu-west-1" } } } } });
    const { code, stdout } = await edited(east(cloud()), east(after))();
    const line = after.split("\n").findIndex((text) => text.includes("eu-west-1")) + 1;
    expect(stdout).toContain(
      `fleet/east.yaml:${line}: ClusterDeployment east/east: spec.platform.aws.region cannot change from "us-east-1" to "eu-west-1"`,
    );
    expect(code).toBe(1);
  });

  it("lists every cluster that a layer reaches, and leads with those that lose nodes", async () => {
    const layer = (replicas) => ({
      "values/size.yaml": `install:\n  nodePools:\n    extra: {replicas: ${replicas}}\n`,
    });
    const reader = hosted({ valueFiles: ["size.yaml"] });
    const plan = edited(
      {
        ...layer(1),
        "fleet/a.yaml": reader,
        "fleet/b.yaml": reader,
        "fleet/c.yaml": hosted(),
        "fleet/z.yaml": hosted(),
      },
      { ...layer(2), "fleet/z.yaml": pools({ workers: { replicas: 1 } }) },
    );
    const { code, stdout } = await plan("--exit-code", "--format=json");
    expect([code, JSON.parse(stdout).clusters.map(({ name }) => name)]).toEqual([3, ["z", "a", "b"]]);
  });

  it("reports a vanished pool and a dropped size as left running, and changes nothing", async () => {
    const { code, stdout } = await edited(
      east(pools({ gpu: { replicas: 1 } })),
      east(pools({ workers: { replicas: null } })),
    )("--exit-code");
    expect(stdout).toContain("left running: NodePool clusters/east-gpu");
    expect(stdout).toContain("left running: the workers of pool workers");
    expect([code, stdout.endsWith("No changes.\n")]).toEqual([0, true]);
  });

  it.each(["text", "json", "markdown"])("masks secrets in %s", async (format) => {
    const withSecrets = (word) =>
      hosted({
        install: {
          manifests: [{ apiVersion: "v1", kind: "Secret", metadata: { name: "extra" }, stringData: { note: word } }],
          hostedCluster: {
            spec: { configuration: { proxy: { httpProxy: `http://robot:${word}@${word.length}.example.com` } } },
          },
        },
      });
    const { stdout } = await edited(
      east(withSecrets("first-secret")),
      east(withSecrets("a-second-secret")),
    )(`--format=${format}`);
    expect(stdout).toContain("data.note");
    expect(stdout).toContain("15.example.com");
    for (const word of ["first-secret", "a-second-secret"])
      for (const form of [word, btoa(word)]) expect(stdout).not.toContain(form);
  });

  it("keeps a user's text from becoming Markdown", async () => {
    const annotations = { note: "```\n</details>@everyone" };
    const { stdout } = await edited(
      east(hosted()),
      east(hosted({ install: { hostedCluster: { metadata: { annotations } } } })),
    )("--format=markdown");
    expect(stdout).toMatch(/^````diff\n~ HostedCluster clusters\/east\n.*@everyone"\n````$/m);
  });
});

describe("render and explain", () => {
  const examples = ["-C", `${projectRoot}examples/fleet`];

  it("renders the same bytes whatever the time zone and locale, guarded against pruning", async () => {
    const [first, second] = await Promise.all([
      slipway([...examples, "render"]),
      slipway([...examples, "render"], { env: { TZ: "Asia/Tokyo", LC_ALL: "tr_TR.UTF-8" } }),
    ]);
    expect([first.code, first.stdout]).toEqual([0, second.stdout]);
    const roots = first.stdout
      .split("---\n")
      .filter((text) => /^kind: (HostedCluster|ClusterDeployment|ClusterInstance|NodePool)$/m.test(text));
    expect(roots.length).toBeGreaterThan(10);
    for (const root of roots) expect(root).toContain("Prune=false,Delete=false");
    expect(first.stderr).toContain("create Secret aws-east/aws-east-creds yourself");
  });

  it("writes one file for each cluster with --out", async () => {
    const out = folderWith();
    await slipway([...examples, "render", "dev", "edge", "--out", out]);
    expect(readdirSync(out)).toEqual(["_shared.yaml", "dev.yaml", "edge.yaml"]);
  });

  it("explains which layer set each value, and the steps", async () => {
    const { cluster } = JSON.parse((await slipway([...examples, "explain", "dev", "--format=json"])).stdout);
    expect(cluster.values).toContainEqual({
      path: "install.credential.name",
      value: "hosted",
      file: "values/platforms/hosted.yaml",
      line: 2,
    });
    expect(cluster.steps.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["guard", "credentials", "cluster", "installed"]),
    );
    expect(await slipway([...examples, "explain", "deb"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("did you mean dev?"),
    });
  });

  it("exits 2 on wrong usage", async () => {
    for (const args of [["aply"], ["apply", "--timeout=soon"], ["status", "--format=xml"], ["get", "things", "dev"]]) {
      expect((await slipway([...examples, ...args])).code).toBe(2);
    }
  });
});
