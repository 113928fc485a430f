import { clear, live } from "../../chain/build.ts";
import type { Owner } from "../../chain/chain.ts";
import type { Selection, TemplateObject } from "../../chain/language.ts";
import { ownerLabels, protectedAnnotation } from "../../chain/marks.ts";
import type { KindRef } from "../../kube/object.ts";
import type { Cluster } from "../../model/cluster.ts";

/** Only an explicit `protected: false` lifts the protection: a dropped line or an old checkout keeps it. */
export function rootAnnotations(cluster: Cluster): TemplateObject {
  const wanted = cluster.protected?.value;
  return { [protectedAnnotation]: wanted === undefined ? live : wanted ? "true" : clear };
}

/** Every object of a kind that has this owner's labels, in any namespace. */
export function markedBy(owner: Owner, { apiVersion, kind }: KindRef): Selection {
  return { apiVersion, kind, labels: ownerLabels(owner) };
}
