import { describe, expect, test } from "vitest";
import { decode, encodeLike } from "../../src/repo/decode.ts";
import { toDiagnostic } from "../../src/repo/excerpt.ts";
import { positionOf } from "../../src/repo/position.ts";
import { parseYaml, parseYamlMap } from "../../src/repo/yaml.ts";

const read = (text) => parseYamlMap({ path: "a.yaml", text });

function refusals(text) {
  try {
    read(text);
  } catch (error) {
    return error.findings.map(toDiagnostic);
  }
  return [];
}

describe("values", () => {
  test("a merge gives way to the map's own keys, and to earlier merges", () => {
    const { value } = read("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc:\n  x: 0\n  <<: [*a, *b]\n  z: 3\n");
    expect(value.c).toEqual({ x: 0, y: 1, z: 3 });
  });

  test("a file mode is octal, as kubectl reads it", () => {
    expect(read("mode: 0644\numask: 0o017\nc: 0\nd: 10").value).toEqual({ mode: 420, umask: 15, c: 0, d: 10 });
  });

  test("what JSON cannot hold as a number stays text, as do dates, MACs and `on`", () => {
    const texts = [".inf", ".nan", "12345678901234567890", "2026-01-02", "52:54:00:12:34:56", "on"];
    expect(read(`a:\n${texts.map((text) => `- ${text}\n`).join("")}`).value.a).toEqual(texts);
  });

  test("keys stay as written", () => {
    expect(Object.keys(read("4.20: a\n007: b\nnull: c").value)).toEqual(["4.20", "007", "null"]);
  });

  test("__proto__ is a key like any other, also through a merge", () => {
    const { value } = read("a: &a {__proto__: {polluted: 1}}\nb: {<<: *a}");
    expect(JSON.stringify(value.b)).toBe('{"__proto__":{"polluted":1}}');
    expect(value.b.polluted).toBeUndefined();
  });

  test("empty documents are skipped, and the others keep their lines", () => {
    const documents = parseYaml({ path: "a.yaml", text: "---\n# none\n---\na: 1\n---\n---\nb: 2\n" });
    expect(documents.map((document) => positionOf(document.place).line)).toEqual([4, 7]);
  });
});

describe("refusals", () => {
  test("every repeated key is reported", () => {
    expect(refusals("a: 1\nb: {c: 1, c: 2}\na: 2").map(({ rule, line }) => [rule, line])).toEqual([
      ["duplicate-key", 2],
      ["duplicate-key", 3],
    ]);
  });

  test.each([
    ["a cycle", "a: &a [*a]", "yaml-syntax", /anchor/],
    ["a tab", "a:\n\tb: 1", "yaml-syntax", /tabs/],
    ["a merge conflict", "a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> x\n", "yaml-syntax", /merge conflict/],
    ["an unknown tag", "a: !vault x", "yaml-syntax", /tag/],
    ["a Helm template", "a: {{ .Values.x }}", "yaml-syntax", /quote/],
    ["an open quote", 'a: "b\n', "yaml-syntax", /cut off/],
    ["only comments", "# a: 1\n", "empty-file", /empty/],
    ["a second document", "a: 1\n---\nb: 1", "invalid-value", /more than one/],
    ["deep nesting", `a: ${"[".repeat(50_000)}`, "input-limit", /64 levels/],
    [
      "nesting by alias",
      `a: &a ${"[".repeat(40)}${"]".repeat(40)}\nb: ${"[".repeat(40)}*a${"]".repeat(40)}`,
      "input-limit",
      /64 levels/,
    ],
    ["a long text aliased often", `a: &a ${"x".repeat(100_000)}\nb: [${"*a,".repeat(100)}]`, "input-limit", /aliases/],
  ])("%s", (_, text, rule, words) => {
    const [finding] = refusals(text);
    expect(finding.rule).toBe(rule);
    expect(`${finding.message} ${finding.hint}`).toMatch(words);
  });
});

describe("positions", () => {
  const document = read('base: &base\r\n  size: "big"\r\nuse:\r\n  <<: *base\r\n  list: [a, bb]\r\n  none:\r\n');

  test.each([
    [["use", "size"], { line: 2, column: 9, length: 5 }],
    [["use", "list", 1], { line: 5, column: 13, length: 2 }],
    [["use", "none"], { line: 6, column: 3, length: 4 }],
    [["use", "missing", "deeper"], { line: 3, column: 1, length: 3 }],
  ])("%j", (path, position) => {
    expect(positionOf(document.at(...path).place)).toEqual(position);
  });
});

describe("encodings", () => {
  const text = "a: é\r\n";
  test.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16LE", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ])("%s is read, and written back to the byte", (_, bytes) => {
    expect(decode(bytes, "a.yaml").text).toBe(text);
    expect(encodeLike(bytes, text)).toEqual(bytes);
  });

  test.each(["latin1", "utf16le"] as const)("%s without a mark is refused, not misread", (encoding) => {
    expect(() => decode(Buffer.from(text, encoding), "a.yaml")).toThrow(/neither UTF-8/);
  });
});
