import { describe, expect, test } from "vitest";
import { InputError } from "../../src/base/errors.ts";
import { Traced } from "../../src/base/traced.ts";
import { expandClusterInstance } from "../../src/generators/cluster-instance/index.ts";
import { emitDocuments } from "../../src/repo/emit.ts";
import { formats, site } from "../support/sites.ts";
import { filesOf, findingsIn, hubFile, notable } from "./cases.ts";

const instance = () => JSON.parse(JSON.stringify(Object.values(formats.ClusterInstance(site(1)))[0]));
const found = (...documents) =>
  notable(findingsIn({ [hubFile]: "{}\n", "fleet/site-1.yaml": emitDocuments(documents) }));
const object = (kind, name, body, namespace = "site-1") => ({
  apiVersion: "v1",
  kind,
  metadata: { name, namespace },
  ...body,
});
const login = { username: "admin", password: "made-up" };

describe("the Secrets and ConfigMaps beside a ClusterInstance", () => {
  const extras = (data, name = "extras") => object("ConfigMap", name, { data });
  const withExtras = (...companions) => {
    const one = instance();
    one.spec.extraManifestsRefs = [{ name: "extras" }, { name: "more-manifests" }];
    return found(one, ...companions);
  };

  test("sound ones pass", () => {
    const files = { "a.yaml": "a: 1\n---\nb: 2\n", "b.json": "{}", "c.yaml.patch_1": "- op: remove\n  path: /a\n" };
    expect(withExtras(object("Secret", "bmc", { stringData: login }), extras(files))).toEqual([]);
  });

  test.each([
    [/^error\[invalid-companion].*password/, object("Secret", "bmc", { stringData: { ...login, password: "" } })],
    [/^error\[invalid-companion].*password/, object("Secret", "bmc", { stringData: { ...login, password: 1234 } })],
    [
      /^error\[invalid-companion].*password/,
      object("Secret", "bmc", { data: { username: "YQ==", password: "made-up" } }),
    ],
    [/^error\[invalid-companion].*pullSecret/, object("Secret", "pull-secret", { stringData: { pullSecret: "{}" } })],
    [/^warning\[misnamed-companion].*pull-secret/, object("Secret", "pullsecret", { stringData: { a: "b" } })],
    [/^warning\[misnamed-companion].*extras/, { ...extras({}), metadata: { name: "extras", namespace: "other" } }],
    [/^error\[invalid-extra-manifest].*a.json/, extras({ "a.json": "{a: 1}" })],
    [/^error\[invalid-extra-manifest].*a.yaml/, extras({ "a.yaml": "" })],
    [
      /^error\[invalid-extra-manifest].*a.yaml/,
      extras({ "a.yaml": "a: 1" }),
      extras({ "a.yaml": "b: 1" }, "more-manifests"),
    ],
  ])("%s", (expected, ...companions) => {
    expect(withExtras(...companions)).toEqual([expect.stringMatching(expected)]);
  });
});

describe("what a command refuses, check reports", () => {
  const texts = [
    "it's",
    '{"a":"it\'s"}',
    '["it\'s"]',
    "{}",
    ' {"fips":true}',
    '{"networking":1}',
    "[]",
    "{",
    'a "b\\q',
  ];
  const edits = [
    ...["installConfigOverrides", "ignitionConfigOverride"].flatMap((key) =>
      texts.map((text) => (spec) => (spec[key] = text)),
    ),
    ...["installerArgs", "ignitionConfigOverride", "bootMACAddress"].flatMap((key) =>
      texts.map((text) => (spec) => (spec.nodes[0][key] = text)),
    ),
    ...texts.map((text) => (spec) => (spec.sshPublicKey += ` ${text}`)),
    ...["SNO", "HostedControlPlane", "HighlyAvailableArbiter"].map((type) => (spec) => (spec.clusterType = type)),
    (spec) => (spec.nodes[0].role = "arbiter"),
    (spec) => spec.nodes.forEach((node) => (node.role = "worker")),
    (spec) => (spec.nodes = []),
    (spec) => (spec.templateRefs = []),
    (spec) => (spec.nodes[0].templateRefs = []),
    (spec) => (spec.nodes[0].nodeNetwork.interfaces[0].macAddress = "02-00-00-00-00-01"),
  ];

  function isRefused(document) {
    try {
      expandClusterInstance(Traced.from(document, { file: { path: "a.yaml", text: "" }, path: [] }), "image");
      return false;
    } catch (error) {
      if (error instanceof InputError) return true;
      throw error;
    }
  }

  test("expand", () => {
    const documents = edits.map((edit) => {
      const one = instance();
      edit(one.spec);
      return one;
    });
    const refused = documents.filter(isRefused);
    expect(refused.length).toBeGreaterThan(25);
    expect(
      refused
        .filter((one) => !found(one).some((finding) => finding.startsWith("error")))
        .map(({ spec }) => JSON.stringify(spec)),
    ).toEqual([]);
  });

  test("render: a manifest of an object that Slipway generates", () => {
    const pool = { apiVersion: "hypershift.openshift.io/v1beta1", kind: "NodePool" };
    const manifests = [{ ...pool, metadata: { name: "site-1-workers", namespace: "clusters" } }];
    expect(findingsIn(filesOf("H", (one) => void (one.manifests = manifests)))).toEqual([
      expect.stringMatching(/^error\[clashing-manifest]/),
    ]);
  });
});
