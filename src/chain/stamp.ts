import { hash } from "node:crypto";
import { canonicalJson, type JsonObject, mapAt } from "../base/json.ts";
import type { KubeObject, Labels, ObjectRef } from "../kube/object.ts";
import type { Owner } from "./chain.ts";
import { fieldTree } from "./fields.ts";
import { fieldsAnnotation, hashAnnotation, ownerAnnotations, ownerLabels } from "./marks.ts";

export function hashOf(body: JsonObject): string {
  return hash("sha256", canonicalJson(body)).slice(0, 20);
}

interface Additions {
  readonly labels?: Labels;
  readonly annotations?: Labels;
  readonly uid?: string;
  readonly resourceVersion?: string;
}

/** A whole object from its identity and its body. The additions win, so no override can replace a mark. */
export function assemble(
  { apiVersion, kind, name, namespace }: ObjectRef,
  body: JsonObject,
  additions: Additions = {},
): KubeObject {
  const metadata = mapAt(body, "metadata");
  const merged = (key: "labels" | "annotations"): Labels | undefined => {
    const entries = { ...(mapAt(metadata, key) as Labels), ...additions[key] };
    return Object.keys(entries).length > 0 ? entries : undefined;
  };
  const { metadata: _metadata, ...rest } = body;
  return {
    apiVersion,
    kind,
    metadata: {
      name,
      namespace,
      ...metadata,
      ...additions,
      labels: merged("labels"),
      annotations: merged("annotations"),
    },
    ...rest,
  };
}

export function marksOf(owner: Owner): Required<Pick<Additions, "labels" | "annotations">> {
  return { labels: ownerLabels(owner), annotations: ownerAnnotations(owner) };
}

/** The marks, and what later tells whether the object is in sync and which of its fields were ours. */
export function bookkeepingOf(owner: Owner, body: JsonObject): Additions {
  return {
    labels: ownerLabels(owner),
    annotations: {
      ...ownerAnnotations(owner),
      [hashAnnotation]: hashOf(body),
      [fieldsAnnotation]: canonicalJson(fieldTree(body)),
    },
  };
}

/** A write with these fails unless the object is still the one that was read. */
export function preconditionOn({ metadata: { uid, resourceVersion } }: KubeObject): Additions {
  return { uid, resourceVersion };
}
