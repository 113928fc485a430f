// Checks one file by itself, before layers are merged, so that a shared layer is checked only once.

import type * as z from "zod";
import type { Finding } from "../../base/finding.ts";
import type { JsonObject } from "../../base/json.ts";
import { keyOf } from "../../base/place.ts";
import type { Traced } from "../../base/traced.ts";
import { routeKeys } from "../route.ts";
import { problem } from "../rules.ts";
import { validate } from "../validate.ts";
import { without } from "../values.ts";
import { fleetFileSchema, hubFileSchema, layerSchema } from "./schema.ts";

interface FileKind {
  readonly name: string;
  readonly schema: z.ZodType;
  /** Keys of the other kinds of file, each with the way out. */
  readonly elsewhere: ReadonlyMap<string, string>;
}

function belong(keys: string, hint: string): [string, string][] {
  return keys.split(" ").map((key) => [key, hint]);
}

const inRoot = belong("policyNamespace", "move it to values.yaml");
const inLayer = [
  ...belong("stack global placement", "move it to a layer, such as values/clusters/<name>.yaml"),
  ...inRoot,
];
const inOwnFile = belong(
  `version channel hub state paused protected backup hibernate reinstall seed revision valueFiles ${routeKeys.join(" ")}`,
  "move it to the fleet file of each cluster that it is meant for",
);

const kinds = {
  cluster: {
    name: "a fleet file",
    schema: fleetFileSchema,
    elsewhere: new Map([...inLayer, ...belong("installRevision parent", "move it to a hub file")]),
  },
  hub: {
    name: "a hub file",
    schema: hubFileSchema,
    elsewhere: new Map([
      ...inLayer,
      ...belong(
        "hub state install reinstall hibernate seed",
        "to have another hub build this one, add fleet/<name>.yaml",
      ),
    ]),
  },
  root: { name: "a layer", schema: layerSchema, elsewhere: new Map(inOwnFile) },
  layer: { name: "a layer under values/", schema: layerSchema, elsewhere: new Map([...inOwnFile, ...inRoot]) },
} satisfies Record<string, FileKind>;

export function checkFile(kind: keyof typeof kinds, values: Traced<JsonObject>): Finding[] {
  const { name, schema, elsewhere }: FileKind = kinds[kind];
  const misplaced = Object.keys(values.value).filter((key) => elsewhere.has(key));
  return [
    ...misplaced.map((key) =>
      problem("misplaced-key", keyOf(values.at(key)), `${key} does not belong in ${name}`, elsewhere.get(key) ?? ""),
    ),
    ...validate(schema, without(values, ...misplaced)).map(explainEmptyEntry),
  ];
}

const entryMaps: readonly unknown[] = ["nodePools", "machinePools", "nodes", "hosts"];

function explainEmptyEntry(finding: Finding): Finding {
  const { path } = finding.at;
  if (finding.rule !== "missing-key" || path[0] !== "install" || !entryMaps.includes(path.at(-2))) return finding;
  return { ...finding, hint: "write {} to keep what the layers give it, or {state: absent} to remove it" };
}
