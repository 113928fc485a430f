import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { dump, load } from "js-yaml";
import { expect, test } from "vitest";
import { examples, firstCluster, firstHub } from "../../src/authoring/starter/clusters.ts";
import { platformLayers } from "../../src/authoring/starter/layers.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { formatFinding } from "../../src/repo/excerpt.ts";
import { slipwayScript, start } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { lacksShared, sharedPath } from "../support/needs.ts";
import { hosted, hubFile, oddValues, pathsIn, standalone } from "./samples.ts";

const noise = fc.constantFrom(
  ...`: - [ ] { } , " ' # & * ! | > % @ ? ~ << &a *a --- ... !!binary __proto__ 1e999`.split(" "),
  "\n",
  "\t",
  " ",
  "\r",
  "\0",
  "\ufeff",
  "",
);

function withNoise(text) {
  const edit = fc.tuple(fc.nat(text.length), fc.constantFrom(0, 0, 1, 5, 40, text.length), noise);
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((edited, [at, cut, added]) => edited.slice(0, at) + added + edited.slice(at + cut), text),
    );
}

/** Still YAML, so that it gets past the parser. */
function withOddValue(text) {
  return fc
    .tuple(fc.constantFrom(...pathsIn(load(text))), fc.constantFrom(...oddValues), fc.boolean())
    .map(([path, odd, absent]) => {
      const value = load(text);
      path.slice(0, -1).reduce((parent, key) => parent[key], value)[path.at(-1)] = odd;
      return dump(absent && value.hub ? { ...value, state: "absent" } : value);
    });
}

const mutants = (texts, seed, numRuns) =>
  fc.sample(fc.oneof(...texts.flatMap((text) => [withNoise(text), withOddValue(text)])), { seed, numRuns });
const numbered = (texts, pathOf) => Object.fromEntries(texts.map((text, index) => [pathOf(`m${index}`), text]));

/** Every file must give a cluster or an error that can be drawn, and enough must give each for the test to mean something. */
function expectOrderly(files, clusterFiles) {
  const fleet = readFleet({ directory: folderWith({ ...hubFile, ...firstHub, ...platformLayers, ...files }) });
  const broken = fleet.broken.filter(({ kind }) => kind === "cluster");
  expect(fleet.clusters.length + broken.length).toBe(clusterFiles);
  expect(broken.filter(({ findings }) => !findings.some(({ severity }) => severity === "error"))).toEqual([]);
  expect(
    fleet.findings
      .map((finding) => formatFinding(finding, (_, text) => text))
      .filter((text) => /undefined|\[object/.test(text)),
  ).toEqual([]);
  expect(Math.min(fleet.clusters.length, broken.length)).toBeGreaterThan(clusterFiles / 50);
}

test("mutated fleet files never crash the reader", () => {
  const assisted = `${standalone("assisted")}    inventory: r\n    hosts: {h: {role: master}}\n    machineNetwork: [10.0.0.0/24]\n`;
  const rich = `${hosted}  services: {Ignition: {type: Route}}\n  manifests: [{apiVersion: v1, kind: A, metadata: {name: a}}]\ngitops: {repository: r, path: p}\n`;
  const texts = mutants([...Object.values({ ...examples, ...firstCluster }), assisted, rich], 1, 1500);
  expectOrderly(
    numbered(texts, (name) => `fleet/${name}.yaml`),
    texts.length,
  );
});

test("mutated layers and hub files never crash the reader", () => {
  const texts = mutants(
    [
      ...Object.values(platformLayers),
      "labels: {a: b}\nstack: {a: {enabled: true}}\nglobal: {remediationAction: inform}\n",
    ],
    2,
    400,
  );
  const hubs = mutants(
    ["revision: main\nparent: hub\nnodes: {count: 3, zones: {a: [b]}}\nnetworking: {usedAddresses: [a]}\n"],
    3,
    200,
  );
  const files = {
    ...numbered(texts, (name) => `values/clusters/${name}.yaml`),
    ...numbered(
      texts.map(() => hosted),
      (name) => `fleet/${name}.yaml`,
    ),
    ...numbered(hubs, (name) => `fleet/hubs/h${name}.yaml`),
  };
  expectOrderly(files, texts.length);
});

test.skipIf(lacksShared())("mutated install-configs and ClusterInstances never crash the reader", () => {
  const cases = ["clean-installconfig-bond-vlan-spare-host", "clean-clusterinstance-ipv6-only"].map((name) =>
    sharedPath("conformance/mistakes", name, "fleet"),
  );
  const texts = cases.map((folder) =>
    readFileSync(
      join(
        folder,
        readdirSync(folder).find((name) => name.endsWith(".yaml")),
      ),
      "utf8",
    ),
  );
  const files = numbered(mutants(texts, 4, 300), (name) => `${name}.yaml`);
  const directory = folderWith(files);
  for (const file of Object.keys(files)) {
    const fleet = readFleet({ directory, file });
    expect(fleet.clusters.length + fleet.broken.length).toBeGreaterThan(0);
    for (const finding of fleet.findings) expect(formatFinding(finding, (_, text) => text)).toContain(file);
  }
});

const levels = Array.from({ length: 30 }, (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]`);

test.each([
  ["an alias bomb", ["a0: &a0 x", ...levels].join("\n")],
  [
    "a merge bomb",
    `a: &a {${Array.from({ length: 5000 }, (_, key) => `k${key}: 1`).join()}}\nb: [${"{<<: *a},".repeat(5000)}]`,
  ],
  ["an oversized file", "a: b\n".repeat(2_000_000)],
  ["a file of nothing but values", `a: [${"1,".repeat(2_000_000)}]`],
  ["deep nesting", "- ".repeat(100_000)],
])("%s is refused within 128 MB and 20 s", async (_, text) => {
  const folder = folderWith({ "fleet/a.yaml": text });
  const { child, finished } = start(process.execPath, [
    "--max-old-space-size=128",
    slipwayScript,
    "-C",
    folder,
    "check",
    "--format",
    "json",
  ]);
  const timer = setTimeout(() => child.kill(), 20_000);
  const { code, stdout } = await finished;
  clearTimeout(timer);
  expect(code).toBe(1);
  expect(JSON.parse(stdout).diagnostics).toMatchObject([{ rule: "input-limit" }]);
});
