import { child, isMap, listAt, mapAt, type Path, textAt } from "../../base/json.ts";
import { oncePer } from "../../base/remember.ts";
import { joinWords } from "../../base/words.ts";
import type { CrdFolder } from "../../kube/crds.ts";
import { knownKind } from "../../kube/kinds.ts";
import type { KindRef } from "../../kube/object.ts";
import type { Schema, Violation } from "./schema.ts";
import { Shape } from "./shape.ts";

export type Crds = Pick<CrdFolder, "find">;

/** What the hub asks of one version of one kind. */
export interface Definition {
  readonly shape: Shape;
  readonly isNamespaced: boolean;
  /** The server drops the status of a new object, where that is a subresource. */
  readonly dropsStatus: boolean;
  /** The field behind its scale subresource. */
  readonly replicasPath?: Path;
  /** The hub has the kind, but not at this version. */
  readonly unserved?: Violation;
  readonly unchecked?: Violation;
}

const anything: Schema = { type: "object", "x-kubernetes-preserve-unknown-fields": true };

/** By kind, and then by API version. */
const definitionsOf = oncePer((_crds: Crds) => new Map<string, Map<string, Definition>>());

export function definitionFor(crds: Crds, { apiVersion, kind }: KindRef): Definition {
  const kinds = definitionsOf(crds);
  const known = kinds.get(kind)?.get(apiVersion);
  if (known) return known;
  const definition = define(crds, { apiVersion, kind });
  kinds.set(kind, new Map(kinds.get(kind)).set(apiVersion, definition));
  return definition;
}

function define(crds: Crds, kind: KindRef): Definition {
  const known = knownKind(kind);
  const isBuiltIn = known ? !known.operator : !kind.apiVersion.includes(".");
  const crd = isBuiltIn ? undefined : crds.find(kind);
  const served = listAt(crd, "spec", "versions")
    .filter(isMap)
    .filter((version) => version.served);
  const version = served.find(({ name }) => name === kind.apiVersion.split("/")[1]);
  const names = joinWords(served.map((entry) => textAt(entry, "name") ?? ""));
  return {
    shape: new Shape(version ? (mapAt(version, "schema", "openAPIV3Schema") as Schema) : anything),
    isNamespaced: crd ? textAt(crd, "spec", "scope") === "Namespaced" : !!known?.namespaced,
    dropsStatus: child(version?.subresources, "status") !== undefined,
    replicasPath: textAt(version, "subresources", "scale", "specReplicasPath")?.split(".").slice(1),
    unserved:
      crd && !version ? { path: ["apiVersion"], message: `the hub serves ${kind.kind} only as ${names}` } : undefined,
    unchecked:
      crd || isBuiltIn ? undefined : { path: [], message: `there is no CRD for ${kind.kind} to check it against` },
  };
}
