// Seeded slips of the hand in an object. The schema only suggests what to try; it never decides the verdict.
import fc from "fast-check";

const texts = [
  "",
  "a",
  "A b",
  "-a",
  "a.example.com",
  "https://example.com",
  "http://example.com/?a",
  "192.0.2.1",
  "192.0.2.0/24",
  "10.132.0.0/14",
  "172.31.0.0/16",
  "2001:db8::/64",
  "5m",
  "8Gi",
  "50%",
  "true",
  "4.20.8",
  "é",
  "x".repeat(300),
];
const numbers = [-1, 0, 1, 2, 3, 24, 200, 70_000];
const anything = [null, true, 7, 1.5, "text", [], {}, ["a"], { a: "b" }];
const respellings = [
  (text) => text.toUpperCase(),
  (text) => `${text}-`,
  (text) => `${text} x`,
  (text) => text.slice(1),
  (text) => `${text}1`,
  (text) => `_${text}`,
];

export function seededPicker(seed: number, draws: number) {
  const stream = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: draws });
  let next = 0;
  return <T>(choices: readonly T[]): T => choices[stream[next++ % draws] % choices.length];
}

type Pick = ReturnType<typeof seededPicker>;

function* sitesIn(parent, key, schema) {
  const value = parent[key];
  yield { parent, key, value, schema: schema ?? {} };
  if (typeof value !== "object" || value === null || !schema) return;
  for (const inner of Object.keys(value)) {
    yield* sitesIn(value, inner, schema.items ?? schema.properties?.[inner] ?? schema.additionalProperties);
  }
}

/** A value of the right shape, with only its required fields. */
function invent(schema, pick: Pick) {
  if (schema.enum) return pick(schema.enum);
  if (schema.type === "array") return [invent(schema.items, pick)];
  if (schema.type === "boolean") return pick([true, false]);
  if (schema.type === "integer" || schema.type === "number") return pick(numbers);
  if (schema.type !== "object") return pick(texts);
  return Object.fromEntries((schema.required ?? []).map((key) => [key, invent(schema.properties?.[key] ?? {}, pick)]));
}

function changePlausibly({ parent, key, value, schema }, pick: Pick) {
  const fields = Object.keys(schema.properties ?? {});
  if (Array.isArray(value) && value.length > 0)
    pick([() => value.pop(), () => value.push(structuredClone(pick(value)))])();
  else if (fields.length > 0 && value?.constructor === Object) {
    const field = pick(fields);
    value[field] = invent(schema.properties[field], pick);
  } else if (typeof value === "string" && !schema.enum && pick([true, false])) parent[key] = pick(respellings)(value);
  else parent[key] = invent(schema, pick);
}

function remove({ parent, key }) {
  if (Array.isArray(parent)) parent.splice(key, 1);
  else delete parent[key];
}

function changeType({ parent, key }, pick: Pick) {
  parent[key] = structuredClone(pick(anything));
}

function misspell(site) {
  if (!Array.isArray(site.parent)) site.parent[`${site.key}s`] = site.value;
  remove(site);
}

function rulesOn({ schema }) {
  return (schema["x-kubernetes-validations"] ?? [])
    .flatMap(({ rule }) => (rule.includes("oldSelf") ? [] : rule))
    .join(" ");
}

export function ruledSitesIn(object, schema) {
  return [...sitesIn(object, "spec", schema.properties.spec)].filter((site) => rulesOn(site) !== "");
}

/** Changes what a CEL rule reads. */
function provoke(site, pick: Pick) {
  const read = Object.entries(site.schema.properties ?? {}).filter(([field]) =>
    rulesOn(site).includes(`self.${field}`),
  );
  if (read.length === 0 || site.value?.constructor !== Object) return changePlausibly(site, pick);
  const [key, schema] = pick(read);
  const field = { parent: site.value, key, value: site.value[key], schema };
  return field.value !== undefined && pick([true, false, false]) ? remove(field) : changePlausibly(field, pick);
}

const mutators = [...Array(4).fill(changePlausibly), remove, changeType, misspell];

/** A copy with one or two changes, more often than by chance where the schema has a CEL rule. */
export function mutate(original, schema, pick: Pick) {
  const object = structuredClone(original);
  const metadata = { type: "object", additionalProperties: { type: "string" } };
  for (let left = pick([1, 1, 1, 2]); left > 0; left--) {
    const sites = [
      ...sitesIn(object, "spec", schema.properties.spec),
      ...[...sitesIn(object.metadata, "labels", metadata)].slice(1, 3),
    ];
    const ruled = ruledSitesIn(object, schema);
    if (ruled.length > 0 && pick([true, true, false])) provoke(pick(ruled), pick);
    else pick(mutators)(pick(sites), pick);
  }
  return object;
}
