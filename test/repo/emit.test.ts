import { execFileSync } from "node:child_process";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { emitDocuments, emitYaml } from "../../src/repo/emit.ts";
import { parseYaml } from "../../src/repo/yaml.ts";
import { folderWith } from "../support/files.ts";
import { findProgram, lacksProgram } from "../support/needs.ts";

const traps = `on no Y n Off NULL ~ 0755 001122334455 4.20 1e3 1_000 0X1F 1e_3 0b1 0o7 .inf .NaN 52:54:00:12:34:56 12:34
  2026-01-02 << = - --- ... ? ! & * @ % # a: a:b a::b {{a}} [a] 'a' "a" \\ | >`.split(/\s+/);
const pieces = [
  ...traps,
  "a",
  " ",
  "\n",
  "\n",
  "\t",
  "\r",
  "\0",
  "\x7f",
  "\x85",
  "\xa0",
  "\u2028",
  "\ufeff",
  "\uffff",
  "😀",
];
const strings = fc.oneof(
  fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((parts) => parts.join("")),
  fc.string({ unit: "binary" }),
  fc.string(),
);

test.skipIf(lacksProgram("kubectl"))("kubectl reads back every string as written, as a key and as a value", () => {
  const all = [...traps, "k".repeat(2000), ...fc.sample(strings, { seed: 1, numRuns: 20_000 })];
  const spec = { list: all, maps: all.map((text) => ({ [text]: text })), numbers: [1e21, 1e-7, -1.5] };
  const object = { apiVersion: "example.com/v1", kind: "Sample", metadata: { name: "a" }, spec };
  const folder = folderWith({ "in.yaml": emitDocuments([object]), kubeconfig: "" });
  const output = execFileSync(findProgram("kubectl"), ["label", "--local", "-f", "in.yaml", "a=b", "-o", "json"], {
    cwd: folder,
    env: { KUBECONFIG: join(folder, "kubeconfig") },
    maxBuffer: 2 ** 28,
  });
  expect(JSON.parse(output.toString()).spec).toEqual(spec);
});

test("Slipway reads back any value that it wrote", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      strings,
      fc.integer(),
      fc.boolean(),
      fc.constant(null),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(strings, tie("value"), { maxKeys: 3 }),
    ),
  }));
  const roundTrip = (data) => {
    const [document] = parseYaml({ path: "a.yaml", text: emitYaml({ data }) });
    expect(JSON.stringify(document.value)).toBe(JSON.stringify({ data }));
  };
  fc.assert(fc.property(value, roundTrip), { seed: 1, numRuns: 2000 });
});

test("ordinary values are written as people write them", () => {
  const value = { image: "example.com/a:4.20.8", gone: undefined, items: [{ a: "on", b: {} }, [1]], text: "a\n  b\n" };
  expect(emitYaml(value)).toBe(
    'image: example.com/a:4.20.8\nitems:\n  - a: "on"\n    b: {}\n  - - 1\ntext: |\n  a\n    b\n',
  );
});
