import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { load as parse } from "js-yaml";
import { describe, expect, it } from "vitest";
import { slipway } from "../support/cli.ts";
import { cloud } from "../support/clusters.ts";
import { folderWith } from "../support/files.ts";
import { lacksHandBuilt } from "../support/needs.ts";
import { example } from "./fleets.ts";

const files = example("disconnected");
const upgrading = {
  ...files,
  "fleet/core.yaml": files["fleet/core.yaml"].replace("version: 4.18.30", "version: 4.20.8\nvia: [4.19.21]"),
  "fleet/old.yaml": cloud({
    version: "4.19.19",
    channel: "stable-4.19",
    install: { releaseImage: "quay.io/openshift-release-dev/ocp-release:{version}-x86_64" },
  }),
  "fleet/arm.yaml": cloud({
    channel: "fast-4.20",
    install: { releaseImage: "quay.io/openshift-release-dev/ocp-release:{version}-aarch64" },
  }),
};

describe("slipway mirror", () => {
  it("lists each release on each path, and each operator in the minors that run it", async () => {
    const { stdout, stderr, code } = await slipway(["mirror"], { cwd: folderWith(upgrading) });
    expect(code, stderr).toBe(0);
    const { platform, operators } = parse(stdout).mirror;
    expect(platform).toEqual({
      architectures: ["amd64", "arm64", "multi"],
      channels: [
        { name: "stable-4.18", type: "ocp", minVersion: "4.18.30", maxVersion: "4.18.30" },
        { name: "stable-4.19", type: "ocp", minVersion: "4.19.19", maxVersion: "4.19.21", shortestPath: true },
        { name: "fast-4.20", type: "ocp", minVersion: "4.20.8", maxVersion: "4.20.8" },
      ],
      kubeVirtContainer: true,
    });
    expect(operators.map(({ catalog, packages }) => [catalog, packages.map(({ name }) => name)])).toEqual([
      ["registry.redhat.io/redhat/redhat-operator-index:v4.19", ["kubernetes-nmstate-operator"]],
      [
        "registry.redhat.io/redhat/redhat-operator-index:v4.20",
        [
          "advanced-cluster-management",
          "kubernetes-nmstate-operator",
          "kubevirt-hyperconverged",
          "metallb-operator",
          "multicluster-engine",
        ],
      ],
    ]);
  });

  it("lists the hub's operators although its file gives no version", async () => {
    const { stdout, stderr } = await slipway(["mirror"], { cwd: folderWith(example("fleet")) });
    expect(stdout).toMatch(/index:v4\.20\n.*\n.*advanced-cluster-management/);
    expect(stderr).toMatch(/newest minor of its clusters/);
  });

  it("writes a file for each release, and says which element names a catalog that is off", async () => {
    const path = "stack/nmstate/operator.yaml";
    const cwd = folderWith({ ...upgrading, [path]: files[path].replace("mirror-redhat", "redhat") });
    const { stderr } = await slipway(["mirror", "--out", "sets"], { cwd });
    expect(stderr).toMatch(/nmstate.*name mirror-redhat-operators in its place/);
    expect(readdirSync(join(cwd, "sets"))).toEqual([
      "operators.yaml",
      ...["4.18.30-multi", "4.19.19-x86_64", "4.19.21-x86_64", "4.20.8-aarch64", "4.20.8-x86_64"].map(
        (tag) => `release-${tag}.yaml`,
      ),
    ]);
  });

  it.skipIf(lacksHandBuilt("SLIPWAY_TEST_OC_MIRROR_PARSER"))("is read whole by oc-mirror's own parser", async () => {
    const cwd = folderWith(upgrading);
    await slipway(["mirror", "--out", "."], { cwd });
    const whole = folderWith({ "all.yaml": (await slipway(["mirror"], { cwd })).stdout });
    const sets = [cwd, whole].flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => name.endsWith(".yaml"))
        .map((name) => join(folder, name)),
    );
    expect(sets).toHaveLength(7);
    for (const set of sets) {
      const read = execFileSync(process.env.SLIPWAY_TEST_OC_MIRROR_PARSER!, [set], { encoding: "utf8" });
      expect(JSON.parse(read)).toMatchObject(parse(readFileSync(set, "utf8")));
    }
  });
});
