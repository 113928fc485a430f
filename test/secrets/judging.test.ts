import { describe, expect, test } from "vitest";
import { conceal } from "../../src/base/secrets/find.ts";
import { concealTraced } from "../../src/base/secrets/read.ts";
import { compose } from "../../src/base/traced.ts";
import { fieldDiffs } from "../../src/chain/diff.ts";
import { maskText } from "../../src/chain/mask.ts";
import { checkFleet } from "../../src/checks/check.ts";
import { installConfigRecord } from "../../src/compile/engines/hive/install-config.ts";
import { readFleet } from "../../src/formats/read-fleet.ts";
import { problem } from "../../src/formats/rules.ts";
import { excerptOf } from "../../src/repo/excerpt.ts";
import { parseYaml } from "../../src/repo/yaml.ts";
import { filesOf, findingsIn, fleetOf } from "../checks/cases.ts";
import { projectRoot } from "../support/cli.ts";
import { sshKey } from "../support/sites.ts";

const read = (text: string) => parseYaml({ path: "a.yaml", text })[0];
const certificate = "-----BEGIN CERTIFICATE-----\\nMIIBszCCAVmgAwIBAgIU\\n-----END CERTIFICATE-----\\n";

test.each([
  "bindPassword: hunter2",
  "a: {b: [{GRAFANA_ADMIN_PASSWORD: hunter2}]}",
  "clientSecret: hunter2",
  "secret: hunter2",
  "password: {value: hunter2}",
  "passwords: [hunter2]",
  "tokens: {production: hunter2}",
  "password: 'a$(b)hunter2'",
  "password: '{{hunter2'",
  "settings: <server><password>hunter2</password></server>",
  "users: joe:$2y$05$hunter2hunter2hunter2hunter2",
  "login: password:hunter2",
  "pasword: hunter2",
  "{apiVersion: v1, kind: Secret, metadata: {name: a}, stringdata: {anything: hunter2}}",
  `broken: "kind: Secret\\nstringData:\\n  anything: [hunter2\\n"`,
  "args: [--password, hunter2]",
  "args: [--token=hunter2]",
  "headers: [{name: Authorization, value: Bearer hunter2}]",
  "httpProxy: joe:hunter2@proxy.example.com:3128",
  "url: redis://:hunter2@cache.example.com",
  "url: https://hunter2@git.example.com/a.git",
  "dsn: host=db password=hunter2 sslmode=require",
  "slack: https://hooks.slack.com/services/T0/B0/hunter2",
  'script: "#!/bin/sh\\nexport API_TOKEN=hunter2\\n"',
  'script: "curl -u joe:hunter2 https://example.com"',
  `text: "a: b\\n# password: hunter2\\n"`,
  `text: "a: &a b\\nc: *a\\npassword: hunter2\\n"`,
  `text: "user: {{hub fromSecret \\"\\" \\"a\\" \\"b\\" hub}}\\npassword: hunter2\\n"`,
  `cutOff: '{"pullSecret": "hunter2", "fips": tru'`,
  `twice: '{"a": "{\\"password\\": \\"hunter2\\"}"}'`,
  `{kind: Secret, stringData: {user: '{{ fromSecret "a" "b" "c" }}', other: hunter2}}`,
  `{kind: Secret, stringData: {alerts: 'title: {{ .Status }}, hook: hunter2'}}`,
  `{kind: List, items: [{kind: Secret, data: {a: hunter2}}]}`,
])("%s holds a secret", (text) => {
  const document = read(text);
  const { shown, secrets } = conceal(document.value);
  expect(secrets).toHaveLength(1);
  expect(JSON.stringify(shown)).not.toContain("hunter2");
  expect(conceal(shown).secrets).toEqual([]);
  expect(excerptOf(document.at(...secrets[0].path).place).text).not.toContain("hunter2");
});

test.each([
  "pullSecret: {name: pull}",
  "pullSecret: my-pull-secret",
  "secretNames: {pullSecret: mine, sshKey: ours}",
  "{tlsSecret: ingress-tls, existingSecret: db, imagePullSecret: quay, secretName: s3cr3t}",
  "password: {secretKeyRef: {name: db, key: password}}",
  "{secretKey: apiKey, remoteRef: {key: fleet/a, property: password}}",
  "{kind: SealedSecret, spec: {encryptedData: {password: AgBy3i4OJSWK+PiTySYZZA==}}}",
  `password: '{{hub fromSecret "" "ldap" "password" hub}}'`,
  "password: '{{ .password }}'",
  "password: $(secret:credentials:ldap:password)",
  `url: 'http://joe:{{hub fromSecret "" "proxy" "password" | base64dec hub}}@proxy.example.com'`,
  `{kind: Secret, data: {a: '{{hub fromSecret "" "a" "b" hub}}'}}`,
  `{kind: Secret, data: '{{hub copySecretData "" "a" hub}}'}`,
  `{kind: Secret, stringData: {ca.crt: "${certificate}", key: ${sshKey}}}`,
  `{sshKey: ${sshKey}, additionalTrustBundle: "${certificate}"}`,
  "{automountServiceAccountToken: false, maxTokens: 4096, password: '', token: disabled, tokenUrl: 'https://a/token'}",
  "{private-key: /etc/pki/node.key, passwordFile: /run/secrets/a, auth: oauth2, credentialsMode: Manual}",
  "{repository: 'ssh://git@example.com/a.git', other: 'https://acme@dev.azure.com/acme/a/_git/a'}",
  "to: {apiVersion: v1, kind: Secret, name: mine, namespace: ours}",
  `raw: "{{ range .items }}- [\\nkind: Secret\\ndata:\\n  a: '{{ .data.a }}'\\n  b: |\\n    {{ .b }}\\n"`,
  "image: docker://example.com/release@sha256:0123456789abcdef",
  "description: 'Token: rotate it every month'",
  `script: "TOKEN=$(cat /run/token)\\ncurl -H \\"Authorization: Bearer $TOKEN\\" --password-stdin\\n"`,
  `ignitionConfigOverride: '{"ignition": {"version": "3.2.0"}, "passwd": {"users": []}}'`,
])("%s holds none", (text) => {
  const { value } = read(text);
  expect(conceal(value)).toEqual({ shown: value, secrets: [] });
});

test("the example fleet holds none", () => {
  const findings = checkFleet(readFleet({ directory: `${projectRoot}examples/fleet` }));
  expect(findings.filter(({ rule }) => rule === "inline-secret")).toEqual([]);
});

test("a secret stays one under another key, inside another text and in a finding", () => {
  const document = read("password: &word Hunter-22\nbanner: *word\nname: east");
  const moved = compose(document, {
    a: document.at("banner"),
    b: document.at("password").derive("use Hunter-22 here"),
  });
  expect(concealTraced(moved).shown).toEqual({ a: "(secret)", b: "use (secret) here" });
  expect(problem("invalid-value", document.at("name").place, "Hunter-22 is wrong", "").message).toBe(
    "(secret) is wrong",
  );
});

test("a password that is a plain word is not given away by hiding that word elsewhere", () => {
  const document = read("password: redhat\nimage: registry.redhat.io/a");
  expect(concealTraced(document).shown).toEqual({ password: "(secret)", image: "registry.redhat.io/a" });
});

test("an operator's message keeps its words, and loses what it quotes", () => {
  const said = "failed to get pull secret: not found; token: unauthorized";
  expect(maskText(said)).toBe(said);
  for (const quoted of ["map[password:hunter2 user:joe]", "in:\n  psk: a hunter2\n", '"a: b\\n  psk: hunter2\\n"'])
    expect(maskText(quoted)).not.toContain("hunter2");
  expect(maskText('bad overrides "{\\"password\\":\\"hunter2\\",\\"fips\\":1}"')).toBe(
    'bad overrides "{\\"password\\":\\"(secret)\\",\\"fips\\":1}"',
  );
});

describe("a plan", () => {
  const changes = (from, to) => fieldDiffs({ spec: to }, { spec: from }, [], []).map((diff) => [diff.from, diff.to]);

  test("shows what changed beside a secret", () => {
    expect(changes({ a: '{"fips":true,"token":"A"}' }, { a: '{"fips":false,"token":"A"}' })).toEqual([
      ['{"fips":true,"token":"(secret)"}', '{"fips":false,"token":"(secret)"}'],
    ]);
  });

  test("marks the one secret that changed in a list that is shown whole", () => {
    const [[, to]] = changes({ a: [{ token: "A" }, { token: "B" }] }, { a: [{ token: "A" }, { token: "C" }, {}] });
    expect(to).toEqual([{ token: "(secret)" }, { token: "(new secret)" }, {}]);
  });
});

test("Hive's record of an install-config is as earlier releases wrote it", () => {
  const settings = '    installConfig:\n      pullSecret: ""\n      proxy: {httpProxy: "http://a:b@c"}\n';
  const files = filesOf("V", () => ({ edit: (text) => text.replace("    installConfig:\n", settings) }));
  const record = JSON.parse(installConfigRecord(fleetOf(files).clusters[0].install));
  expect(record).toMatchObject({ pullSecret: "(secret)", proxy: { httpProxy: "http://(secret)@c" } });
});

test("check reports a secret of the hub's own, unless its line says that it is none", () => {
  const withHub = (rest) => findingsIn({ "fleet/hubs/a.yaml": `revision: HEAD\nlabels:\n  token: Ring${rest}\n` });
  expect(withHub("")).toEqual(["warning[inline-secret] fleet/hubs/a.yaml: token: Ring"]);
  expect(withHub(" # slipway-not-secret: the network's kind")).toEqual([]);
});

test.each([
  "://a:".repeat(40_000),
  "password=".repeat(30_000),
  '"token":"'.repeat(30_000),
  "{{hub ".repeat(30_000),
  `a: &a [x, x]\n${Array.from({ length: 40 }, (_, n) => `b${n}: &a [*a, *a]\n`).join("")}`,
  "[".repeat(100_000),
  "-----BEGIN PRIVATE KEY-----".repeat(10_000),
])("a hostile text is judged like any other (%#)", (text) => {
  expect(typeof conceal(text).shown).toBe("string");
});
