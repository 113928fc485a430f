// What the assisted service does to a running cluster when its objects change.
import type { Effect, FieldEffect } from "../../../chain/harm.ts";
import { takenOverAnnotation } from "../../../chain/marks.ts";
import { paths } from "../../common/field-paths.ts";

/**
 * They say how to install. A webhook freezes the AgentClusterInstall once that has begun, but for fields that only
 * a joining host reads, and no node gets the pull secret from the hub afterwards.
 */
export const ofInstallInput: readonly FieldEffect[] = [{ paths: paths("spec", "data"), harm: "none" }];

/** A host is bound only while no other cluster has it. */
export const ofBinding: readonly FieldEffect[] = [
  { paths: paths("metadata.annotations", "spec.clusterDeploymentName", "spec.role"), harm: "none" },
];

/** Only a worker is released from an installed cluster. The hub reboots it from the discovery image. */
export function releasing(host: string): Effect {
  return { harm: "removes-nodes", does: `remove node ${host}` };
}

export function ofUnbinding(host: string): FieldEffect[] {
  return [{ paths: paths("spec.clusterDeploymentName"), ...releasing(host) }];
}

/** Its inventory then deletes the host, which drains the node and wipes its disks. */
export function ofHandOver(host: string): FieldEffect[] {
  return [{ paths: [["metadata", "annotations", takenOverAnnotation]], ...releasing(host) }, ...ofBinding];
}

export function unclaiming(host: string): Effect {
  return { harm: "none", does: `give host ${host} back to its inventory` };
}
