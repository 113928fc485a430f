// Each keyword and function that the hub's CRDs do not use today, held to the real API server's verdict.
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { inspectObject, loadCrds, validateObject } from "../../../src/checks/crd/index.ts";
import { installCrds } from "../../../src/sandbox/crds.ts";
import { folderWith } from "../../support/files.ts";
import { startSandbox, type TestSandbox } from "../../support/sandbox.ts";
import { probe, probeCrd, serverRefusal } from "./probe.ts";

const text = { type: "string", maxLength: 100 };
const whole = { type: "integer" };
const listOf = (items, rest = {}) => ({ type: "array", maxItems: 10, items, ...rest });
const mapOf = (properties, rest = {}) => ({ type: "object", properties, ...rest });
const ruled = (schema, rule, rest = {}) => ({ ...schema, "x-kubernetes-validations": [{ rule, ...rest }] });
const format = (name) => ({ type: "string", format: name });
const intOrString = { "x-kubernetes-int-or-string": true };
const pair = { a: text, b: text };
const addresses = [
  "192.0.2.1",
  "192.0.2.01",
  "192.0.2",
  "0.0.0.0",
  "127.0.0.1",
  "169.254.1.1",
  "224.0.0.5",
  "255.255.255.255",
  "2001:db8::1",
  "2001:DB8::1",
  "::",
  "::1",
  "ff02::1",
  "fe80::1%eth0",
  "::ffff:192.0.2.1",
  "",
];
const networks = [
  "192.0.2.0/24",
  "192.0.2.1/24",
  "192.0.2.0/33",
  "192.0.2.0/024",
  "192.0.02.0/24",
  "10.0.0.0/8",
  "192.0.2.128/25",
  "2001:db8::/64",
  "192.0.2.0",
];
const urls = [
  "https://example.com",
  "https://example.com:8443/a b?x=1&x=2",
  "HTTPS://u:p@[::1]:8443/",
  "/path",
  "example.com",
  "example.com:80",
  "https://exa mple.com",
  "https://example.com:port",
  "https://example.com/%zz",
  "https://example.com#top",
  "https://example.com/#top",
  "https://a:1:2",
  "https://",
  "mailto:a",
  "://a",
  "*",
  "",
];
const amounts = ["1Gi", "1G", "1024Mi", "1.5Gi", "500m", "2e9", "-1", "1gb", "1 Gi", "1Ki", ""];

/** A schema, and values of which the server accepts some and refuses some. */
const cases = {
  nulls: [
    mapOf({
      plain: text,
      open: { ...text, nullable: true },
      filled: { ...text, default: "x" },
      list: listOf(text),
      map: mapOf(pair),
    }),
    [{ plain: null }, { open: null }, { filled: null }, { list: null }, { list: [null] }, { map: null }, null],
  ],
  defaults: [
    ruled(mapOf({ inner: mapOf({ size: { ...whole, default: 3 } }, { default: {} }) }), "self.inner.size == 3"),
    [{}, { inner: {} }, { inner: { size: 4 } }],
  ],
  bounds: [
    { type: "number", minimum: 1, exclusiveMinimum: true, maximum: 6, multipleOf: 2 },
    [0, 1, 2, 2.5, 3, 6, 8, "2"],
  ],
  int32: [{ ...whole, format: "int32" }, [1, 1.5, 2 ** 31, 1e19, true]],
  length: [{ type: "string", minLength: 2, maxLength: 2 }, ["ab", "😀😀", "😀", "abc"]],
  intOrString: [
    ruled({ ...intOrString, anyOf: [whole, { type: "string" }] }, "type(self) == int ? self < 5 : self == '50%'"),
    [1, 7, "50%", "1", 1.5, true, {}],
  ],
  set: [
    listOf(whole, { "x-kubernetes-list-type": "set" }),
    [
      [1, 2],
      [1, 1],
    ],
  ],
  keyed: [
    listOf(mapOf({ a: text, b: { ...text, default: "x" } }, { required: ["a"] }), {
      "x-kubernetes-list-type": "map",
      "x-kubernetes-list-map-keys": ["a", "b"],
    }),
    [[{ a: "1" }, { a: "1", b: "y" }], [{ a: "1" }, { a: "1", b: "x" }], [{ b: "1" }]],
  ],
  oneOf: [mapOf(pair, { oneOf: [{ required: ["a"] }, { required: ["b"] }] }), [{}, { a: "" }, { a: "", b: "" }]],
  anyOf: [{ ...text, anyOf: [{ format: "ipv4" }, { pattern: "^x" }] }, ["192.0.2.1", "xy", "y"]],
  allOfNot: [
    mapOf(pair, { allOf: [{ not: { required: ["a", "b"] } }, { minProperties: 1 }] }),
    [{}, { a: "" }, { a: "", b: "" }],
  ],
  preserved: [
    mapOf({ closed: mapOf(pair) }, { "x-kubernetes-preserve-unknown-fields": true }),
    [{ other: { deep: null } }, { closed: { c: 1 } }, { constructor: 1 }, { closed: { constructor: 1 } }],
  ],
  embedded: [
    { type: "object", "x-kubernetes-embedded-resource": true, "x-kubernetes-preserve-unknown-fields": true },
    [
      { apiVersion: "v1", kind: "A" },
      { kind: "A" },
      { apiVersion: "v1", kind: "A", metadata: { labels: { "a b": "" } } },
      { apiVersion: "v1", kind: "A", metadata: { nmae: "" } },
    ],
  ],
  re2: [{ ...text, pattern: "(?i)\\A[[:alpha:]\\s]+.\\z" }, ["ab c", "AB\r", "a\u00a0b", "1a"]],
  unicode: [{ ...text, pattern: "^\\pL+$" }, ["été", "a1"]],
  byte: [format("byte"), ["YQ==", "YQ", "a-_b", ""]],
  date: [format("date"), ["2024-02-29", "2026-02-29", "2026-1-1"]],
  dateTime: [
    format("date-time"),
    [
      "2026-01-31T12:00:00Z",
      "2026-01-31t12:00:00.5+01:00",
      "2026-01-31T24:00:00Z",
      "2026-01-31 12:00:00Z",
      "2026-01-31T12:00:00",
      "",
    ],
  ],
  duration: [format("duration"), ["1h30m", "0", "2d", "3 weeks", "-1.5s", "5", "soon", "about 5m or so", "5x", ""]],
  hostname: [
    format("hostname"),
    [
      "a",
      "a-b",
      "ab-c",
      "a.example.com",
      "a.b",
      "a.b2",
      "a.ex-ample",
      "192.0.2.1",
      "-a.com",
      "a_b.com",
      "a.com.",
      "été.example.com",
      "",
    ],
  ],
  ipv4: [format("ipv4"), addresses],
  ipv6: [format("ipv6"), addresses],
  cidr: [format("cidr"), networks],
  mac: [
    format("mac"),
    [
      "00:11:22:33:44:55",
      "00-11-22-33-44-55",
      "0011.2233.4455",
      "00:11:22:33:44",
      "00:11:22:33:44:55:66",
      "00:11-22:33:44:55",
    ],
  ],
  uri: [format("uri"), urls],
  uuid: [format("uuid"), ["123e4567-e89b-12d3-a456-426614174000", "123e4567"]],
  escaped: [
    ruled(
      mapOf({ "a-b": whole, "c.d/e": whole, namespace: whole, f__g: whole }),
      "self.a__dash__b + self.c__dot__d__slash__e + self.__namespace__ + self.f__underscores__g == 4",
    ),
    [{ "a-b": 1, "c.d/e": 1, namespace: 1, f__g: 1 }, { "a-b": 2, "c.d/e": 1, namespace: 1, f__g: 1 }, {}],
  ],
  mapKeys: [
    ruled(
      { type: "object", maxProperties: 5, additionalProperties: text },
      "'a-b' in self && self.all(k, self[k] != 'oldSelf')",
    ),
    [{ "a-b": "" }, { "a-b": "oldSelf" }, {}],
  ],
  transition: [ruled(text, "self == oldSelf && self == 'never'"), ["x", 1]],
  optionalOldSelf: [ruled(text, "oldSelf.hasValue() || self == 'new'", { optionalOldSelf: true }), ["new", "old"]],
  nullIsAbsent: [ruled(mapOf({ a: { ...text, nullable: true } }), "has(self.a)"), [{ a: null }, { a: "" }]],
  double: [ruled({ type: "number" }, "self * 2.0 < 5.0"), [2, 2.5]],
  timestamps: [
    ruled(format("date-time"), "self > timestamp('2026-01-01T00:00:00Z')"),
    ["2025-01-01T00:00:00Z", "2027-01-01T00:00:00Z"],
  ],
  durations: [ruled(text, "duration(self) >= duration('1m')"), ["59s", "1h", "soon", "1d", "", "1.5m"]],
  conversion: [ruled(text, "int(self.split('/')[1]) >= 0"), ["a/1", "a/x", "a", "a/", "a/0b1", "a/+1"]],
  strings: [
    ruled(
      text,
      "self.replace('-', '', 1).charAt(1) == 'b' && self.findAll('[0-9]').size() < 2 && self.matches('(?i)^a')",
    ),
    ["a-b", "Ab1", "a--b", "ab12", ""],
  ],
  lists: [
    ruled(
      listOf(whole),
      "self.isSorted() && self.sum() < 10 && self.min() > 0 && self.max() < 6 && self.indexOf(2) == self.lastIndexOf(2)",
    ),
    [[1, 2], [2, 1], [5, 5], [2, 2], [6], []],
  ],
  sets: [
    ruled(
      listOf(text),
      "sets.contains(['a', 'b'], self) && sets.intersects(self, ['a']) && !sets.equivalent(self, ['a', 'b'])",
    ),
    [["a"], ["b"], ["b", "a"], ["a", "c"]],
  ],
  isIP: [ruled(text, "isIP(self) && ip.isCanonical(self)"), addresses],
  unicast: [ruled(text, "ip(self).isGlobalUnicast() || ip(self).isLinkLocalMulticast()"), addresses],
  isCIDR: [ruled(text, "isCIDR(self) && cidr(self).ip().family() == 4"), networks],
  contains: [
    ruled(
      text,
      "cidr(self) == cidr(self).masked() && cidr('192.0.2.0/24').containsCIDR(self) && cidr(self).containsIP('192.0.2.1')",
    ),
    networks,
  ],
  isURL: [ruled(text, "isURL(self) && url(self).getScheme() == 'https' && url(self).getQuery() == {}"), urls],
  urlParts: [
    ruled(
      text,
      "url(self).getPort() == '8443' && url(self).getHostname() in ['::1', 'example.com'] && url(self).getEscapedPath() in ['/', '/a%20b']",
    ),
    urls,
  ],
  quantity: [ruled(text, "isQuantity(self) && !quantity(self).isLessThan(quantity('1Gi'))"), amounts],
  arithmetic: [ruled(text, "quantity(self).add(1).sub(quantity('1k')).asInteger() == 25"), amounts],
  semver: [
    ruled(text, "isSemver(self) && semver(self).isGreaterThan(semver('4.20.0-rc.1')) && semver(self).major() == 4"),
    ["4.20.0", "4.19.9", "v4.21.0", "4.21", "5.0.0"],
  ],
  namedFormat: [ruled(text, "!format.dns1123Label().validate(self).hasValue()"), ["a-b", "a.b", ""]],
};

const crd = probeCrd(Object.fromEntries(Object.entries(cases).map(([name, [schema]]) => [name, schema])));
const crds = loadCrds(folderWith({ "probe.json": JSON.stringify(crd) }));

let hub: TestSandbox;
beforeAll(async () => {
  hub = await startSandbox({ kinds: [], operators: false });
  await installCrds(hub.api, [crd]);
});
afterAll(() => hub?.stop());

async function expectSameVerdicts(objects, shown) {
  // Below a preserved field, an apply drops an unknown one in silence. A create refuses it, and so do we.
  const refusalOf = async (object) =>
    (await serverRefusal(hub.api, object)) ?? serverRefusal(hub.api, object, "create");
  const refusals = await Promise.all(objects.map(refusalOf));
  const differences = objects.flatMap((object, index) => {
    const ours = validateObject(crds, object)[0]?.message;
    return !ours === !refusals[index] ? [] : [JSON.stringify({ value: shown[index], ours, server: refusals[index] })];
  });
  expect(differences).toEqual([]);
  expect(new Set(refusals.map(Boolean)).size, "some are accepted and some refused").toBe(2);
}

describe("our verdict is the server's", () => {
  it.each(Object.keys(cases))("on %s", async (name) => {
    const values = cases[name][1];
    const objects = values.map((value) => probe({ [name]: value }));
    expect(objects.flatMap((object) => inspectObject(crds, object).unchecked)).toEqual([]);
    await expectSameVerdicts(objects, values);
  });

  it("on metadata", async () => {
    const keys = ["a", "A_b.c", "example.com/a", "Example.com/a", "a/b/c", "/a", "a/", "-a", "a".repeat(64), ""];
    const changes = [
      ...["a.b", "A", "a_b", "a-", "a..b", "a".repeat(253), "a".repeat(254)].map((name) => ({ name })),
      ...keys.flatMap((key) => [
        { labels: { [key]: "" } },
        { labels: { a: key } },
        { annotations: { [key]: "" } },
        { finalizers: [key] },
      ]),
      ...[1, true, null].map((value) => ({ labels: { a: value } })),
      { annotations: { a: "x".repeat(256 * 1024) } },
      { finalizers: ["a", "a"] },
      { lables: {} },
    ];
    await expectSameVerdicts(
      changes.map((change) => probe({}, change)),
      changes,
    );
  });
});
