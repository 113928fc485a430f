// What the server asks of every object's metadata, whatever its CRD says.
import { type JsonObject, listAt, mapAt, type Path, textAt } from "../../base/json.ts";
import { Namespace, Service } from "../../kube/kinds.ts";
import { isDnsLabel, isDnsSubdomain, isLabelValue, isQualifiedName } from "../../kube/names.ts";
import { groupOf, type KubeObject } from "../../kube/object.ts";
import type { Schema, Violation } from "./schema.ts";
import { Shape } from "./shape.ts";

const text: Schema = { type: "string", nullable: true };
const texts: Schema = { type: "object", nullable: true, additionalProperties: text };
const integer: Schema = { type: "integer", nullable: true };
const records: Schema = {
  type: "array",
  nullable: true,
  items: { type: "object", "x-kubernetes-preserve-unknown-fields": true },
};

export const metadataShape = new Shape({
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
});

export const typeFields = [
  { key: "apiVersion", expected: new Shape({ type: "string", minLength: 1, pattern: "^[^/]*/?[^/]*$" }) },
  {
    key: "kind",
    expected: new Shape({ type: "string", maxLength: 63, pattern: "^[A-Za-z]([-A-Za-z0-9]*[A-Za-z0-9])?$" }),
  },
];

const namedByLabel = [Namespace.kind, Service.kind];
const annotationBytes = 256 * 1024;
const asLabel = "must be at most 63 lower-case letters, digits and '-', with a letter or digit at each end";
const asSubdomain =
  "must be at most 253 lower-case letters, digits, '-' and '.', with a letter or digit at each end of each part";
const asValue = "at most 63 letters, digits, '-', '_' and '.', with a letter or digit at each end";
const asKey = `the key must be ${asValue}, after an optional prefix such as example.com/`;

export function identityViolations(object: KubeObject, namespaced: boolean): Violation[] {
  const found: Violation[] = [];
  const problem = nameProblem(object, textAt(object, "metadata", "name") ?? "");
  if (problem) found.push({ path: ["metadata", "name"], message: problem });
  const namespace = textAt(object, "metadata", "namespace");
  if (namespaced && namespace && !isDnsLabel(namespace))
    found.push({ path: ["metadata", "namespace"], message: asLabel });
  return found;
}

function nameProblem(object: KubeObject, name: string): string | undefined {
  if (name === "") return "is required";
  const group = groupOf(object);
  if (group === "rbac.authorization.k8s.io") return /^\.\.?$|[/%]/.test(name) ? "may not hold '/' or '%'" : undefined;
  if (group === "" && namedByLabel.includes(object.kind)) return isDnsLabel(name) ? undefined : asLabel;
  return isDnsSubdomain(name) ? undefined : asSubdomain;
}

/** Also holds for an object that is embedded in another. */
export function metadataViolations(metadata: JsonObject, at: Path): Violation[] {
  const found: Violation[] = [];
  const report = (message: string, ...below: Path): number => found.push({ path: [...at, ...below], message });
  const labels = mapAt(metadata, "labels");
  for (const key in labels) {
    const value = labels[key];
    if (value !== undefined && !isQualifiedName(key)) report(asKey, "labels", key);
    else if (typeof value === "string" && !isLabelValue(value)) report(`must be ${asValue}`, "labels", key);
  }
  const annotations = mapAt(metadata, "annotations");
  let all = "";
  for (const key in annotations) {
    const value = annotations[key];
    if (value === undefined) continue;
    if (!isQualifiedName(key) && !isQualifiedName(key.toLowerCase())) report(asKey, "annotations", key);
    all += typeof value === "string" ? key + value : key;
  }
  if (all.length * 3 > annotationBytes && Buffer.byteLength(all) > annotationBytes)
    report("must be at most 256 KiB in all", "annotations");
  listAt(metadata, "finalizers").forEach((name, index) => {
    if (typeof name === "string" && !isQualifiedName(name)) report(asKey, "finalizers", index);
  });
  return found;
}
