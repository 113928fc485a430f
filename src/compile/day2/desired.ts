import type { Traced } from "../../base/traced.ts";
import { own } from "../../chain/build.ts";
import type { DesiredObject } from "../../chain/chain.ts";
import { type KubeObject, refOf } from "../../kube/object.ts";
import { elementEffects } from "./effects.ts";

/** One of an element's objects, as its chain holds it. */
export function desired(object: Traced<KubeObject>): DesiredObject {
  const { apiVersion: _apiVersion, kind: _kind, metadata, ...rest } = object.value;
  const body = { metadata: { labels: metadata.labels, annotations: metadata.annotations }, ...rest };
  return { ...own(refOf(object.value), object, body), effects: elementEffects(object.value) };
}
