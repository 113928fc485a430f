import {
  ClusterImageSet,
  ClusterSecretStore,
  Event,
  type Kind,
  knownKinds,
  Lease,
  ManagedCluster,
  Namespace,
} from "../../kube/kinds.ts";
import { hubKinds } from "./olm/index.ts";

/** Nearly every namespaced kind, because a namespace that is deleted must be emptied of them all. */
export const watchedKinds: readonly Kind[] = [
  Namespace,
  ClusterImageSet,
  ClusterSecretStore,
  ManagedCluster,
  ...hubKinds,
  ...knownKinds().filter((kind) => kind.namespaced && kind !== Event && kind !== Lease),
];
