// A record of what a real hub would have refused or been harmed by, so that a test can assert that there was none.

import { digest } from "../../base/digest.ts";
import { ConfigMap } from "../../kube/kinds.ts";
import { describeRef, type KubeObject, refOf } from "../../kube/object.ts";
import { standInNamespace, standInPrefix } from "./runtime/stand-in.ts";
import { objectOf } from "./runtime/writes.ts";

export const incidentLabel = `${standInPrefix}incident`;

export type IncidentType = "refused" | "rebooted" | "powered-off" | "overwritten" | "leaked" | "deleted-from-guest";

/** The same incident always has the same name, so it is recorded once. */
export function incident(type: IncidentType, subject: KubeObject, what: string): KubeObject {
  const message = `${describeRef(refOf(subject))}: ${what}`;
  return objectOf(ConfigMap, `stand-in-${type}-${digest(message, 10)}`, standInNamespace, {
    metadata: { labels: { [incidentLabel]: type } },
    data: { message },
  });
}
