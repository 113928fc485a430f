import { load } from "js-yaml";
import { expect, test } from "vitest";
import { accepts } from "../../src/formats/accepts.ts";
import { clusterInstanceSchema } from "../../src/formats/cluster-instance/schema.ts";
import { fleetFileSchema, hubFileSchema, layerSchema } from "../../src/formats/fleet-file/schema.ts";
import { installConfigSchema } from "../../src/formats/install-config/schema.ts";
import { platformLayers } from "../../src/formats/starter/layers.ts";
import { generateFleet } from "../support/generate-fleet.ts";
import { oddValues, pathsIn } from "./samples.ts";

const generated = Object.entries(generateFleet({ clusters: 30 }))
  .filter(([path]) => path.startsWith("fleet/site"))
  .map(([, text]) => load(text));
const hub = { revision: "main", labels: { tier: "a" }, nodes: { count: 3, memory: "256Gi", zones: { a: ["n1"] } } };

/** At each path: each odd value, no value, and the key misspelt. */
function* mutantsOf(document) {
  for (const path of pathsIn(document)) {
    const key = path.at(-1);
    const edits = [
      ...oddValues.map((odd) => (parent) => (parent[key] = odd)),
      (parent) => (Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key]),
      (parent) => Array.isArray(parent) || (parent[`${key}x`] = parent[key]),
    ];
    for (const edit of edits) {
      const mutant = structuredClone(document);
      edit(path.slice(0, -1).reduce((parent, step) => parent[step], mutant));
      yield mutant;
    }
  }
}

test.each([
  ["fleet files", fleetFileSchema, generated.filter(({ revision }) => revision).slice(0, 12)],
  ["install-configs", installConfigSchema, generated.filter(({ hypershift }) => hypershift).slice(0, 1)],
  ["ClusterInstances", clusterInstanceSchema, generated.filter(({ kind }) => kind).slice(0, 1)],
  ["layers", layerSchema, Object.values(platformLayers).map((text) => load(text))],
  ["hub files", hubFileSchema, [hub]],
])("the quick test of %s says what zod says", (_name, schema, documents) => {
  const verdicts = documents.flatMap((document) =>
    [...mutantsOf(document)].map((mutant) => ({ mutant, zod: schema.safeParse(mutant).success })),
  );
  expect(verdicts.filter(({ mutant, zod }) => accepts(schema, mutant) !== zod).slice(0, 3)).toEqual([]);
  const accepted = verdicts.filter(({ zod }) => zod).length;
  expect(Math.min(accepted, verdicts.length - accepted)).toBeGreaterThan(20);
});
