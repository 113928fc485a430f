import { expect, test } from "vitest";
import { maskText } from "../../src/chain/mask.ts";
import { elementFindings } from "../../src/compile/day2/findings.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { excerptOf } from "../../src/repo/excerpt.ts";
import { parseYamlMap } from "../../src/repo/yaml.ts";
import { element } from "../day2/repository.ts";
import { folderWith } from "../support/files.ts";

const read = (text: string) => parseYamlMap({ path: "a.yaml", text }).value;
const lookalikes = [
  "4.20",
  "1.0",
  "0123",
  "0100",
  "089",
  "1e3",
  "1_000",
  "0x1F",
  "+49",
  "12:30",
  "12345678901234567890",
];

test.each(lookalikes)("%s stays as it is written", (text) => expect(read(`a: ${text}`)).toEqual({ a: text }));

test("a number stays a number, and so does a file's mode, except among a Secret's values", () => {
  expect(read("a: [0, -3, 1.5]\nmode: 0644\ndefaultMode: 0o400\nb: !!int 0x1F\nstringData: {mode: 0644}")).toEqual({
    a: [0, -3, 1.5],
    mode: 420,
    defaultMode: 256,
    b: 31,
    stringData: { mode: "0644" },
  });
});

test("where a number is wanted, one that YAML would change is refused", () => {
  const settings = "credential: {namespace: a, name: b}\nnetwork: {vlan: 0100}\n";
  const { findings } = readFleet({ directory: folderWith({ "inventory/dc/infra-env.yaml": settings }) });
  expect(findings.map(({ message }) => message).join()).toContain("0100 is not a plain one: YAML would make it 64");
});

test("an element is refused for a number that upstream's generator would rewrite", () => {
  const manifest =
    "apiVersion: v1\nkind: A\nmetadata: {name: a}\nspec: {channel: 4.20, mode: 0644, size: 1.5, n: 1_000}";
  const fleet = readFleet({ directory: folderWith({ ...element("ntp"), "stack/ntp/settings.yaml": manifest }) });
  expect(elementFindings(fleet).map(({ finding }) => `${finding.severity}: ${finding.message}`)).toEqual([
    "error: YAML reads 4.20 as the number 4.2",
    "error: YAML reads 1_000 as the number 1000",
  ]);
});

test("each repeated key points at its first use, however many there are", () => {
  const keys = Array.from({ length: 20_000 }, (_, index) => `k${index}: v\n`);
  expect(() => read([...keys, ...keys.toReversed()].join(""))).toThrow("the key k19999 appears twice");
});

test.each(["hun/ter2", "hun ter2", "12/hunter2", "hun@ter2"])("the proxy password %s is never shown", (password) => {
  const url = `http://joe:${password}@proxy.example.com:3128`;
  expect(maskText(url)).toBe("http://(secret)@proxy.example.com:3128");
  const { text } = excerptOf({ file: { path: "a.yaml", text: `httpProxy: "${url}"` }, path: ["httpProxy"] });
  expect(text).toBe('httpProxy: "http://********@proxy.example.com:3128"');
});

test("a port is no password", () => {
  const said = "https://api.example.com:6443/version refused joe@example.com";
  expect(maskText(said)).toBe(said);
});
