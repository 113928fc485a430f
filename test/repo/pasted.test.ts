import { expect, test } from "vitest";
import { toDiagnostic } from "../../src/repo/excerpt.ts";
import { parseYamlMap } from "../../src/repo/yaml.ts";

/** In these samples, _ stands for a non-breaking space. */
const read = (text) => parseYamlMap({ path: "a.yaml", text: text.replaceAll("_", "\u00a0") });

function refusal(text) {
  try {
    return read(text).value;
  } catch (error) {
    const [{ line, column, message }] = error.findings.map(toDiagnostic);
    return `${line}:${column} ${message}`;
  }
}

test.each([
  ["after the first key", "hub:_east\n\nversion: 4.20.8\n", "1:5"],
  ["after a later key", "hub: east\nversion:_4.20.8\nstate: present\n", "2:9"],
  ["after the last key", "hub: east\nversion:_4.20.8\n", "2:9"],
  ["after every key", "hub:_east\nversion:_4.20.8\n", "1:5"],
  ["after a map's only key", "workers:\n  replicas:_2\n", "2:12"],
  ["after a key in braces", "workers: {replicas:_2}\n", "1:20"],
  ["after a list's dash", "files:\n  -_a.yaml\n", "2:4"],
  ["as indentation", "labels:\n__tier: dev\n", "2:1"],
  ["before a value", "hub: _east\n", "1:6"],
  ["after a value", "hub: east_\nstate: present\n", "1:10"],
  ["before a comment", "hub: east_# the first\n", "1:10"],
])("a non-breaking space %s is named, at its own place", (_, text, place) => {
  expect(refusal(text)).toMatch(`${place} this is a non-breaking space`);
});

test("a non-breaking space between words, in quotes, in a block or in a comment is kept", () => {
  expect(read('a: Dell_Inc # note:_x\nb: "c:_d"\ne: |\n  f:_g\nh:\n').value).toEqual({
    a: "Dell\u00a0Inc",
    b: "c:\u00a0d",
    e: "f:\u00a0g\n",
    h: null,
  });
});

test.each([
  ["```yaml\nhub: east\n```\n", "1:1"],
  ["Here is the file:\n\n```\nhub: east\n```\n", "3:1"],
  ["hub: east\n```\n", "2:1"],
  ["~~~yaml\nhub: east\n~~~\n", "1:1"],
])("the Markdown fence in %j is named", (text, place) => {
  expect(refusal(text)).toBe(`${place} this line is a Markdown code fence`);
});

test("a fence inside a block of text is text", () => {
  expect(read("a: |\n  ```\n  b\n  ```\n").value.a).toBe("```\nb\n```\n");
});
