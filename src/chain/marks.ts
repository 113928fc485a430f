// Our labels and annotations on hub objects. Users' hubs store them, so they never change meaning.
import type { KubeObject, Labels } from "../kube/object.ts";
import type { Owner } from "./chain.ts";

export const systemNamespace = "slipway-system";
export const fieldManager = "slipway";

export const ownerLabel = "slipway.dev/owner";
export const ownerKindLabel = "slipway.dev/owner-kind";
/** Empty for a hub without a name. Operators copy labels to objects of their own, so labels alone are no mark. */
export const hubAnnotation = "slipway.dev/hub";
export const hashAnnotation = "slipway.dev/hash";
/** The keys that we last set, as a JSON tree with 0 at each leaf, so that a dropped one can be removed. */
export const fieldsAnnotation = "slipway.dev/fields";
export const protectedAnnotation = "slipway.dev/protected";
/** On a pool: the file that its `replicas` or its autoscaling maximum came from, and the one of its minimum. */
export const sizeFromAnnotation = "slipway.dev/size-from";
export const minimumFromAnnotation = "slipway.dev/minimum-from";
/** On a NodePool that was created while a pool that is `state: absent` still ran. */
export const successorAnnotation = "slipway.dev/successor";
/** On a NodePool while a host is replaced: `<old> with <new>`, and how many Machines the pool had before. */
export const replacingAnnotation = "slipway.dev/replacing";
export const replacingFromAnnotation = "slipway.dev/replacing-from";
/** On a BareMetalHost, from its standalone cluster: the host that has joined in its place. */
export const takenOverAnnotation = "slipway.dev/taken-over-by";
export const upgradeToAnnotation = "slipway.dev/upgrade-to";
export const upgradeStartedAnnotation = "slipway.dev/upgrade-started";
/** When the workers of a standalone cluster finished its last upgrade. */
export const workersUpdatedAnnotation = "slipway.dev/workers-updated";
/** On the ManifestWork of a rotation: a digest of the pull secret or SSH key that the cluster has had its turn for. */
export const sendingAnnotations = {
  pullSecret: "slipway.dev/sending-pull-secret",
  sshKey: "slipway.dev/sending-ssh-key",
};
export const policyStackAnnotation = "lifecycle.policystk.io/hub";

export function ownerLabels(owner: Owner): Labels {
  return { [ownerLabel]: owner.name, [ownerKindLabel]: owner.kind };
}

export function ownerAnnotations(owner: Owner): Labels {
  return { [hubAnnotation]: owner.hub ?? "" };
}

/** On a touched object, the label of this name holds the owner's name, and the annotation the keys that it set. */
export function touchMark(owner: Owner): string {
  return `slipway.dev/touched-by-${owner.kind}`;
}

/** Who an object's marks say that it belongs to. */
export function markedOwner({ metadata: { labels, annotations } }: KubeObject): Owner | undefined {
  const name = labels?.[ownerLabel];
  const kind = labels?.[ownerKindLabel];
  const hub = annotations?.[hubAnnotation];
  if (name === undefined || kind === undefined || hub === undefined) return undefined;
  return { kind: kind as Owner["kind"], name, hub: hub || undefined };
}

/** `cluster east`: also the key of a chain. */
export function describeOwner({ kind, name }: Pick<Owner, "kind" | "name">): string {
  return `${kind} ${name}`;
}
