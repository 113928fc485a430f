// What the server asks of every object's metadata, whatever its CRD says.
import { type Json, type JsonObject, listAt, mapAt, type Path, textAt } from "../../base/json.ts";
import { Namespace, Service } from "../../kube/kinds.ts";
import { groupOf, type KubeObject, kindKey } from "../../kube/object.ts";
import { isDnsLabel, isDnsSubdomain, isLabelValue, isQualifiedName } from "./names.ts";
import type { Schema, Violation } from "./schema.ts";

const text: Schema = { type: "string", nullable: true };
const texts: Schema = { type: "object", nullable: true, additionalProperties: text };
const integer: Schema = { type: "integer", nullable: true };
const records: Schema = {
  type: "array",
  nullable: true,
  items: { type: "object", "x-kubernetes-preserve-unknown-fields": true },
};

export const metadataSchema: Schema = {
  type: "object",
  properties: {
    name: text,
    generateName: text,
    namespace: text,
    selfLink: text,
    uid: text,
    resourceVersion: text,
    generation: integer,
    creationTimestamp: text,
    deletionTimestamp: text,
    deletionGracePeriodSeconds: integer,
    labels: texts,
    annotations: texts,
    ownerReferences: records,
    finalizers: { type: "array", nullable: true, items: text, "x-kubernetes-list-type": "set" },
    managedFields: records,
  },
};

export const typeFields = new Map<string, Schema>([
  ["apiVersion", { type: "string", minLength: 1, pattern: "^[^/]*/?[^/]*$" }],
  ["kind", { type: "string", maxLength: 63, pattern: "^[A-Za-z]([-A-Za-z0-9]*[A-Za-z0-9])?$" }],
]);

const namedByLabel = [Namespace, Service].map(kindKey);
const annotationBytes = 256 * 1024;
const asLabel = "must be at most 63 lower-case letters, digits and '-', with a letter or digit at each end";
const asSubdomain =
  "must be at most 253 lower-case letters, digits, '-' and '.', with a letter or digit at each end of each part";
const asValue = "at most 63 letters, digits, '-', '_' and '.', with a letter or digit at each end";
const asKey = `the key must be ${asValue}, after an optional prefix such as example.com/`;

export function* identityViolations(object: KubeObject, namespaced: boolean): Iterable<Violation> {
  const problem = nameProblem(object, textAt(object, "metadata", "name") ?? "");
  if (problem) yield { path: ["metadata", "name"], message: problem };
  const namespace = textAt(object, "metadata", "namespace");
  if (namespaced && namespace && !isDnsLabel(namespace)) yield { path: ["metadata", "namespace"], message: asLabel };
}

function nameProblem(object: KubeObject, name: string): string | undefined {
  if (name === "") return "is required";
  if (groupOf(object) === "rbac.authorization.k8s.io")
    return /^\.\.?$|[/%]/.test(name) ? "may not hold '/' or '%'" : undefined;
  if (namedByLabel.includes(kindKey(object))) return isDnsLabel(name) ? undefined : asLabel;
  return isDnsSubdomain(name) ? undefined : asSubdomain;
}

/** Also holds for an object that is embedded in another. */
export function* metadataViolations(metadata: JsonObject, at: Path): Iterable<Violation> {
  for (const [key, value] of given(metadata, "labels")) {
    const path = [...at, "labels", key];
    if (!isQualifiedName(key)) yield { path, message: asKey };
    else if (typeof value === "string" && !isLabelValue(value)) yield { path, message: `must be ${asValue}` };
  }
  let bytes = 0;
  for (const [key, value] of given(metadata, "annotations")) {
    if (!isQualifiedName(key.toLowerCase())) yield { path: [...at, "annotations", key], message: asKey };
    bytes += Buffer.byteLength(key) + (typeof value === "string" ? Buffer.byteLength(value) : 0);
  }
  if (bytes > annotationBytes) yield { path: [...at, "annotations"], message: "must be at most 256 KiB in all" };
  for (const [index, name] of listAt(metadata, "finalizers").entries()) {
    if (typeof name === "string" && !isQualifiedName(name))
      yield { path: [...at, "finalizers", index], message: asKey };
  }
}

function given(metadata: JsonObject, field: string): [string, Json | undefined][] {
  return Object.entries(mapAt(metadata, field)).filter(([, value]) => value !== undefined);
}
