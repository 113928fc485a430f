import { expect, test } from "vitest";
import { formatFinding } from "../../src/repo/excerpt.ts";
import { parseYaml } from "../../src/repo/yaml.ts";

const plain = (_style, text) => text;
const finding = (at, more) => ({ rule: "a-rule", severity: "error", message: "wrong", hint: "fix it", at, ...more });

test("a finding shows both places, the reason and the way out", () => {
  const [document] = parseYaml({ path: "fleet/a.yaml", text: 'first: "x"\nsecond: x\n' });
  const related = [{ at: document.at("first").place, message: "first used here" }];
  expect(formatFinding(finding(document.at("second").place, { related }), plain, "It matters.").split("\n")).toEqual([
    "error[a-rule]: wrong",
    "  --> fleet/a.yaml:2:9",
    " 2 | second: x",
    "   |         ^",
    "  --> fleet/a.yaml:1:8",
    ' 1 | first: "x"',
    "   |        --- first used here",
    "   why: It matters.",
    "  hint: fix it",
  ]);
});

const secretive = [
  "password: hunter2",
  "pasword: hunter2",
  "bmc:\n  password hunter2\n  address: x",
  "bmc: {username: a, password: hunter2, address: x}",
  "bmc: {password: 'a, b: hunter2', address: x}",
  "bmc: {address: x,\n  password: hunter2}",
  "bmc:\n  password: *hunter2",
  "bmc:\n  password: !hunter2 x",
  "bmc:\n  password: !a!hunter2",
  'bmc:\n  password: "hunter2',
  "bmc:\n  password:\n    hunter2",
  "shared: &login hunter2\nbmc:\n  password: *login",
  `pullSecret: '{"auths":{"example.com":{"auth":"hunter2"}}}'`,
  'pullSecret: |\n  {"auths": {\n    "hunter2.example.com": {\n"auth": "hunter2"}}}',
  "pullSecret: |\n    abc\nhunter2\nname: a",
  "kind: Secret\ndata:\n  anything: hunter2\n  # old: hunter2",
  "kind: Secret\nstringData:\n  file: |\n    hunter2: hunter2",
  "kind: Secret\nstringData: {anything: hunter2}",
  "kind: Secret\ndata:\nanything: hunter2",
  "- kind: Secret\n  data:\n    anything: hunter2",
  "proxy:\n  httpProxy: http://me:hunter2@proxy.example.com:3128",
  "httpProxy: me:hunter2@proxy.example.com:3128",
  "aws_secret_access_key: hunter2",
  '{"bmc": {"password": "hunter2"}}',
  "key: |\n  -----BEGIN OPENSSH PRIVATE KEY-----\n  hunter2\n  -----END OPENSSH PRIVATE KEY-----",
];

test.each(secretive)("no finding anywhere in %j shows the secret", (text) => {
  const file = { path: "a.yaml", text };
  const findings = Array.from(text, (_, offset) => finding({ file, path: [], offset }));
  try {
    parseYaml(file);
  } catch (error) {
    findings.push(...error.findings);
  }
  expect(findings.map((each) => formatFinding(each, plain)).join("\n")).not.toContain("hunter2");
});

test.each([
  "pullSecretRef: {name: my-pull-secret}",
  "bmcAddress: redfish-virtualmedia://192.0.2.1/redfish/v1/Systems/System.Embedded.1",
  "address: idrac-virtualmedia://bmc1.example.com/redfish/v1/Systems/437XR1138R2/Managers/Embedded1",
  "image: example.com/release@sha256:0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef",
  "name: assisted-deployment-pull-secret # the usual one",
])("%j is no secret, and is shown whole", (text) => {
  expect(formatFinding(finding({ file: { path: "a.yaml", text }, path: [], offset: 0 }), plain)).toContain(text);
});

test("the mark stays under its value when a secret before it is masked", () => {
  const [document] = parseYaml({ path: "a.yaml", text: "bmc: {password: a-very-long-password, address: bad}" });
  const [, , line, mark] = formatFinding(finding(document.at("bmc", "address").place), plain).split("\n");
  expect(mark.indexOf("^^^")).toBe(line.indexOf("bad"));
});

test("a line cannot drive the terminal, or fill it", () => {
  const file = { path: "a.yaml", text: `a: \x1b[2J${"x ".repeat(100_000)}` };
  const output = formatFinding(finding({ file, path: [], offset: 0 }), plain);
  expect(output).not.toContain("\x1b");
  expect(output.length).toBeLessThan(300);
});
