import { digest } from "../base/digest.ts";
import { canonicalJson, isEmpty, isMap, type Json, type JsonObject, mapAt } from "../base/json.ts";
import type { KindRef, KubeObject, Labels, ObjectRef } from "../kube/object.ts";
import { backupMarksOf } from "./backup-marks.ts";
import type { Owner } from "./chain.ts";
import { fieldTree } from "./fields.ts";
import { fieldsAnnotation, hashAnnotation, ownerAnnotations, ownerLabels } from "./marks.ts";

export function hashOf(body: JsonObject): string {
  return digest(canonicalJson(body), 20);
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
  const given = mapAt(body, "metadata");
  const metadata = {
    name,
    namespace,
    ...given,
    ...additions,
    labels: joined(given.labels, additions.labels),
    annotations: joined(given.annotations, additions.annotations),
  };
  const object = { apiVersion, kind, metadata, ...body };
  object.metadata = metadata;
  return object;
}

function joined(given: Json | undefined, added: Labels | undefined): Labels | undefined {
  const entries = isMap(given) ? { ...(given as Labels), ...added } : added;
  return entries && !isEmpty(entries) ? entries : undefined;
}

/** With its kind, an object also gets what ACM's backup needs to take it along. */
export function marksOf(
  owner: Owner,
  kind?: KindRef,
  body?: JsonObject,
): Required<Pick<Additions, "labels" | "annotations">> {
  const backup = kind && backupMarksOf(kind, body);
  return {
    labels: { ...ownerLabels(owner), ...backup?.labels },
    annotations: { ...ownerAnnotations(owner), ...backup?.annotations },
  };
}

/** The marks, and what later tells whether the object is in sync and which of its fields were ours. */
export function bookkeepingOf(owner: Owner, kind: KindRef, body: JsonObject): Additions {
  const { labels, annotations } = marksOf(owner, kind, body);
  return {
    labels,
    annotations: {
      ...annotations,
      [hashAnnotation]: hashOf(body),
      [fieldsAnnotation]: canonicalJson(fieldTree(body)),
    },
  };
}

/** A write with these fails unless the object is still the one that was read. */
export function preconditionOn({ metadata: { uid, resourceVersion } }: KubeObject): Additions {
  return { uid, resourceVersion };
}
