import { expect, test } from "vitest";
import { fleetFileSchema } from "../../src/formats/fleet-file/schema.ts";
import { installConfig } from "../../src/formats/fleet-file/upstream-blocks.ts";
import { rolloutSchema } from "../../src/formats/rollout/schema.ts";
import { validate } from "../../src/formats/validate.ts";
import { parseYamlMap } from "../../src/repo/yaml.ts";

const hints = (schema, text) => validate(schema, parseYamlMap({ path: "a.yaml", text })).map(({ hint }) => hint);

test.each([
  ['install: {nodePools: {workers: {replicas: "2"}}}', fleetFileSchema, "2"],
  ["paused: 'true'", fleetFileSchema, "true"],
  ['{clusters: [a], maxConcurrency: "3"}', rolloutSchema, "3"],
])("the quotes in %s are named as the cause", (text, schema, value) => {
  expect(hints(schema, text)).toEqual([`remove the quotes around ${value}`]);
});

test("quotes are not blamed for a value that is wrong without them too", () => {
  expect(hints(fleetFileSchema, 'paused: "1"')).toEqual([expect.stringMatching(/^paused: /)]);
});

test("the installer's rarer keys pass, and their misspellings do not", () => {
  const rare = "{arbiter: {replicas: 1, diskSetup: []}, networking: {clusterNetworks: [], clusterNetworkMTU: 1400}}";
  expect(hints(installConfig, rare)).toEqual([]);
  expect(hints(installConfig, "networking: {clusterNetworkMtu: 1400}")).toEqual(["did you mean clusterNetworkMTU?"]);
});
