import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { withText } from "../../src/repo/splice.ts";
import { slipway } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { lacksShared, sharedPath } from "../support/needs.ts";
import { hosted, hubFile } from "./samples.ts";

async function upgrade(files, ...args) {
  const folder = folderWith({ ...hubFile, ...files });
  const result = await slipway(["-C", folder, "upgrade", ...args]);
  return { ...result, bytes: (name) => readFileSync(join(folder, `fleet/${name}.yaml`)) };
}

const at = (version, more = "") => hosted.replace("4.20.8", version) + more;

test.each(["utf8", "utf16le"])("only the version and the channel change, in %s", async (encoding) => {
  const text = (version, minor) =>
    `\ufeff---\n# was 4.20.8\nchannel:   'stable-${minor}'  # é\n${at(`"${version}"`)}`
      .replaceAll("\n", "\r\n")
      .trimEnd();
  const { code, bytes } = await upgrade(
    { "fleet/a.yaml": Buffer.from(text("4.20.8", "4.20"), encoding) },
    "a",
    "--to",
    "4.21.2",
  );
  expect([code, bytes("a")]).toEqual([0, Buffer.from(text("4.21.2", "4.21"), encoding)]);
});

test("a selector picks clusters, and each channel moves only as far as it must", async () => {
  const dev = (channel) => at("4.20.8", `channel: ${channel}\nlabels: {tier: dev}\n`);
  const files = {
    "fleet/a.yaml": dev("eus-4.20"),
    "fleet/b.yaml": dev("fast-4.22"),
    "fleet/c.yaml": hosted,
    "fleet/d.yaml": `${dev("fast-4.20")}state: absent\n`,
  };
  const { stdout, bytes } = await upgrade(files, "--selector", "tier=dev", "--to", "4.21.2", "--format", "json");
  const version = { from: "4.20.8", to: "4.21.2" };
  expect(JSON.parse(stdout).clusters).toEqual([
    {
      name: "a",
      file: "fleet/a.yaml",
      changed: true,
      version,
      path: ["4.21.2"],
      channel: { from: "eus-4.20", to: "eus-4.22" },
    },
    { name: "b", file: "fleet/b.yaml", changed: true, version, path: ["4.21.2"], channel: null },
  ]);
  expect(String(bytes("c"))).toBe(hosted);
});

test.each([
  ["a downgrade", at("4.21.5"), /downgrade/],
  ["a skipped minor", at("4.19.1"), /skip a minor version, 4\.20/],
  ["a faulty file", "[", /fleet\/b\.yaml/],
  ["an image that would stay", at("4.20.8", "  releaseImage: example.com/r@sha256:abc\n"), /does not follow/],
])("%s in one cluster changes no file", async (_, text, words) => {
  const { code, stderr, bytes } = await upgrade({ "fleet/a.yaml": hosted, "fleet/b.yaml": text }, "--to", "4.21.2");
  expect([code, String(bytes("a")), String(bytes("b"))]).toEqual([1, hosted, text]);
  expect(stderr).toMatch(words);
});

test.each([
  [["--to", "4.21"], 2, /full release/],
  [["esat", "--to", "4.21.2"], 1, /did you mean east/],
  [["-l", "a=b", "--to", "4.21.2"], 1, /no cluster has/],
])("%j is explained", async (args, code, words) => {
  expect(await upgrade({ "fleet/east.yaml": hosted }, ...args)).toMatchObject({
    code,
    stderr: expect.stringMatching(words),
  });
});

test.each([
  ["m:\r\n  name: a\r\n", 'm:\r\n  notes:\r\n    v: "1.0"\r\n  name: a\r\n'],
  ["m: {name: a}", 'm: {notes: {v: "1.0"}, name: a}'],
  ["m:\n  notes: {}", 'm:\n  notes: {v: "1.0"}'],
  ["m:\n  notes:\n  name: a", 'm:\n  notes: {v: "1.0"}\n  name: a'],
  ["m:\n  notes:\n    # why\n    a: b", 'm:\n  notes:\n    v: "1.0"\n    # why\n    a: b'],
])("a missing key is added to %j", (text, expected) => {
  expect(withText({ path: "a.yaml", text }, { path: ["m", "notes", "v"] }, "1.0").text).toBe(expected);
});

describe.skipIf(lacksShared())("other formats", () => {
  const sample = (name) => readFileSync(sharedPath("conformance/mistakes", name), "utf8");

  test("an install-config has the tag of its image changed", async () => {
    const text = sample("installconfig-duplicate-mac/fleet/shop.yaml");
    const { bytes } = await upgrade({ "fleet/shop.yaml": text }, "--to", "4.20.12");
    expect(String(bytes("shop"))).toBe(text.replace("4.20.8-x86_64", "4.20.12-x86_64"));
  });

  test("a ClusterInstance gains the annotation, which then guards the next upgrade", async () => {
    const text = sample("clusterinstance-change-file-removed/fleet/core.yaml");
    const edited = String((await upgrade({ "fleet/core.yaml": text }, "--to", "4.20.12")).bytes("core"));
    expect(edited).toBe(text.replace("metadata:\n", 'metadata:\n  annotations:\n    slipway.dev/version: "4.20.12"\n'));
    expect((await upgrade({ "fleet/core.yaml": edited }, "--to", "4.20.9")).stderr).toContain("downgrade");
  });
});
