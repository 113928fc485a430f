// The objects of an element that are taken as written.
import { InputError } from "../base/errors.ts";
import type { Finding } from "../base/finding.ts";
import { type JsonObject, mapAt } from "../base/json.ts";
import type { Traced } from "../base/traced.ts";
import { joinWords } from "../base/words.ts";
import { problem } from "../formats/rules.ts";
import * as kinds from "../kube/kinds.ts";
import { type KindRef, type KubeObject, kindKey } from "../kube/object.ts";
import type { Generator } from "../model/element.ts";
import { generateFromTemplate } from "./policy-gen-template/generate.ts";
import { type Generated, generate } from "./policy-generator/generate.ts";

/** Policies, what places them and what their templates read. Never a ClusterGroupUpgrade, which would enforce them. */
const elementKinds: readonly KindRef[] = [
  kinds.Namespace,
  kinds.ManagedClusterSetBinding,
  kinds.ConfigMap,
  { apiVersion: "external-secrets.io/v1", kind: "ExternalSecret" },
  { apiVersion: "bitnami.com/v1alpha1", kind: "SealedSecret" },
  kinds.Policy,
  kinds.PolicySet,
  kinds.Placement,
  kinds.PlacementRule,
  kinds.PlacementBinding,
];

/** Throws InputError. */
export function runGenerator(generator: Generator): Generated {
  return generator.kind === "PolicyGenerator" ? generate(generator) : generateFromTemplate(generator);
}

export function isElementKind(object: Traced<unknown>): boolean {
  const key = kindKey({ apiVersion: object.text("apiVersion")?.value ?? "", kind: object.text("kind")?.value ?? "" });
  return elementKinds.some((kind) => kindKey(kind) === key);
}

/** `namespace` is for one that names none. Throws InputError. */
export function asHubObject(object: Traced<unknown>, namespace?: string): Traced<KubeObject> {
  const kind = object.text("kind")?.value;
  const refuse = (finding: Finding): never => {
    throw new InputError([finding]);
  };
  if (!isElementKind(object)) {
    const allowed = joinWords(elementKinds.map((each) => each.kind));
    const message = `an element cannot put ${kind ? `this ${kind}` : "an object without a kind"} on the hub`;
    const hint = `wrap it in a Policy, or apply it to the hub yourself; an element takes ${allowed}`;
    refuse(problem("invalid-value", object.at("kind").place, message, hint));
  }
  const required = (key: string, standard?: string): string =>
    (object.text("metadata", key)?.value || standard) ??
    refuse(
      problem("missing-key", object.at("metadata", key).place, `this ${kind} has no ${key}`, "add it to metadata"),
    );
  const { status: _status, ...written } = object.value as JsonObject;
  const metadata = {
    ...mapAt(written, "metadata"),
    name: required("name"),
    namespace: kind === kinds.Namespace.kind ? undefined : required("namespace", namespace),
  };
  return object.with({ ...written, metadata } as KubeObject);
}
