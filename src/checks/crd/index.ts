// Says offline what the hub's API server would say to the creation of an object.
import { child, isMap, type JsonObject, listAt, mapAt, textAt, valueAt } from "../../base/json.ts";
import { joinWords } from "../../base/words.ts";
import { CrdFolder } from "../../kube/crds.ts";
import { knownKind } from "../../kube/kinds.ts";
import type { KubeObject } from "../../kube/object.ts";
import { withDefaults } from "./defaults.ts";
import { identityViolations } from "./metadata.ts";
import type { Schema, Violation } from "./schema.ts";
import { valueProblem } from "./values.ts";
import { type Verdict, Walk } from "./walk.ts";

export type { Verdict, Violation };
export type Crds = Pick<CrdFolder, "find">;

const anything: Schema = { type: "object", "x-kubernetes-preserve-unknown-fields": true };

/** Lists the folder. Each kind's file is read when an object of that kind is first checked. */
export function loadCrds(directory: string): Crds {
  return new CrdFolder(directory);
}

/** Why the server would refuse to create the object; empty when it would not. */
export function validateObject(crds: Crds, object: KubeObject): Violation[] {
  return inspectObject(crds, object).violations;
}

/** Also says what could not be checked. Of a kind with no CRD, only the metadata is. */
export function inspectObject(crds: Crds, object: KubeObject): Verdict {
  const known = knownKind(object);
  const builtIn = known ? !known.operator : !object.apiVersion.includes(".");
  const crd = builtIn ? undefined : crds.find(object);
  const served = listAt(crd, "spec", "versions")
    .filter(isMap)
    .filter((version) => version.served);
  const version = served.find(({ name }) => name === object.apiVersion.split("/")[1]);
  if (crd && !version) {
    const names = joinWords(served.map((entry) => textAt(entry, "name") ?? ""));
    return {
      violations: [{ path: ["apiVersion"], message: `the hub serves ${object.kind} only as ${names}` }],
      unchecked: [],
    };
  }
  const schema = version ? (mapAt(version, "schema", "openAPIV3Schema") as Schema) : anything;
  const walk = new Walk();
  walk.violations.push(
    ...identityViolations(object, crd ? textAt(crd, "spec", "scope") === "Namespaced" : !!known?.namespaced),
  );
  if (!crd && !builtIn)
    walk.unchecked.push({ path: [], message: `there is no CRD for ${object.kind} to check it against` });
  const filled = withDefaults(schema, object) as JsonObject;
  // The server drops the status of a new object, where that is a subresource.
  const dropsStatus = child(version?.subresources, "status") !== undefined;
  walk.visit(schema, dropsStatus ? withoutStatus(filled) : filled, true);
  const { violations, unchecked } = walk;
  return { violations: violations.length > 0 ? violations : scaleViolations(version, filled), unchecked };
}

/** The server holds the field behind a scale subresource to more than its schema says. */
function scaleViolations(version: JsonObject | undefined, object: JsonObject): Violation[] {
  const path = textAt(version, "subresources", "scale", "specReplicasPath")?.split(".").slice(1);
  const replicas = path && valueAt(object, path);
  const message = typeof replicas === "number" && valueProblem({ minimum: 0, maximum: 2 ** 31 - 1 }, replicas);
  return path && message ? [{ path, message }] : [];
}

function withoutStatus(object: JsonObject): JsonObject {
  const { status: _, ...rest } = object;
  return rest;
}
