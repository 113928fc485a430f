import * as z from "zod";
import { isList, isMap, type Json, type JsonObject, listAt, textAt } from "../base/json.ts";
import { fleetFileSchema, hubFileSchema, layerSchema } from "./fleet-file/schema.ts";
import { hostSchema, infraEnvSchema } from "./inventory/schema.ts";
import { rolloutSchema } from "./rollout/schema.ts";
import { seedSchema } from "./seeds.ts";

const sources = {
  "fleet-file": { title: "A cluster: fleet/<cluster>.yaml", schema: fleetFileSchema },
  "hub-file": { title: "A hub: fleet/hubs/<hub>.yaml", schema: hubFileSchema },
  layer: { title: "A layer: values.yaml, or a file under values/", schema: layerSchema },
  "infra-env": { title: "An inventory: inventory/<name>/infra-env.yaml", schema: infraEnvSchema },
  host: { title: "A server: inventory/<name>/<host>.yaml", schema: hostSchema },
  rollout: { title: "A rollout: rollouts/<name>.yaml", schema: rolloutSchema },
  seed: { title: "A seed: seeds/<name>.yaml", schema: seedSchema },
};

/** The JSON Schema (draft 7) of each kind of file, by name: for editors, and for the reference of keys. */
export function jsonSchemas(): Record<string, JsonObject> {
  const entries = Object.entries(sources).map(([name, { title, schema }]) => {
    const converted = z.toJSONSchema(schema, { io: "input", target: "draft-7", unrepresentable: "any" });
    return [name, simplified({ title, ...(converted as unknown as JsonObject) })];
  });
  return Object.fromEntries(entries);
}

/** Folds "this or null" into one schema, so that each key's description and type stand on the key itself. */
function simplified(node: Json | undefined): Json | undefined {
  if (isList(node)) return node.map((item) => simplified(item) ?? null);
  if (!isMap(node)) return node;
  const entries = Object.entries(node).filter(
    ([, value]) => Math.abs(typeof value === "number" ? value : 0) !== Number.MAX_SAFE_INTEGER,
  );
  const schema: JsonObject = Object.fromEntries(entries.map(([key, value]) => [key, simplified(value)]));
  const [inner, other, ...more] = listAt(schema, "anyOf");
  if (!isMap(inner) || inner.type === undefined || textAt(other, "type") !== "null" || more.length > 0) return schema;
  const { anyOf: _, ...outer } = schema;
  const values = isList(inner.enum) ? { enum: [...new Set([...inner.enum, null])] } : {};
  return { ...inner, ...outer, type: [...new Set([inner.type, "null"].flat())], ...values };
}
