import { groupBy } from "../base/collections.ts";
import type { JsonObject } from "../base/json.ts";
import { ConfigMap, Event, MultiClusterEngine } from "../kube/kinds.ts";
import { groupOf } from "../kube/object.ts";
import { guessPlural } from "../kube/plural.ts";
import { ingressAuthority, serviceSettings } from "./assisted-service.ts";
import { relatedKinds } from "./related.ts";

/** The rules of a ClusterRole that reads whole timelines. Without one of them, a timeline says what it lacks. */
export const logRights: readonly JsonObject[] = [
  ...[...groupBy([...relatedKinds, Event, MultiClusterEngine], groupOf)].map(([group, members]) => ({
    apiGroups: [group],
    resources: members.map(guessPlural).sort(),
    verbs: ["get", "list"],
  })),
  { apiGroups: [""], resources: ["pods/log"], verbs: ["get"] },
  {
    apiGroups: [""],
    resources: [ConfigMap.plural],
    resourceNames: [serviceSettings, ingressAuthority.name],
    verbs: ["get"],
  },
];
