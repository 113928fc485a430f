import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parseYamlMap } from "../../src/repo/yaml.ts";
import { projectRoot, slipway } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

it("the bare-metal guide's examples pass check", async () => {
  const guide = readFileSync(`${projectRoot}docs/guides/bare-metal.md`, "utf8");
  const [settings = "", host = "", assisted = "", site = ""] = [...guide.matchAll(/```yaml\n(.*?)```/gs)].map(
    ([, text]) => text,
  );
  const sibling = (n: number) =>
    host
      .replaceAll("aa:00", `aa:0${n}`)
      .replace(".70/", `.7${n}/`)
      .replace("100.21", `100.2${n + 1}`);
  const hosts = Object.fromEntries([0, 1, 2].map((n) => [`inventory/dc1/r1-u2${n}.yaml`, sibling(n)]));
  const cwd = folderWith({
    "fleet/hubs/my-hub.yaml": "revision: HEAD\n",
    ...hosts,
    "inventory/dc1/infra-env.yaml": settings,
    "fleet/bm.yaml": assisted,
    "fleet/edge.yaml": site,
  });
  expect(JSON.parse((await slipway(["check", "--format=json"], { cwd })).stdout).diagnostics).toEqual([]);
});

it("the nightly workflow puts no expression into a script", () => {
  const path = "examples/workflows/discover-hosts.yml";
  const steps = parseYamlMap({ path, text: readFileSync(projectRoot + path, "utf8") }).at("jobs", "discover", "steps");
  const scripts = steps.items().flatMap((step) => step.text("run")?.value ?? []);
  expect([scripts.length, scripts.filter((script) => script.includes("${{"))]).toEqual([3, []]);
});
