// Which mirror a chain uses.
import { all, exists } from "../../chain/build.ts";
import type { Owner, Stop } from "../../chain/chain.ts";
import { ManifestWork } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Hub } from "../../model/hub.ts";
import type { CommonInputs } from "../inputs.ts";

export type MirrorSetting = Pick<Hub, "mirror" | "hadMirror">;

export function mirrorWork(clusterName: string): ObjectRef {
  return ref(ManifestWork, "slipway-mirror", clusterName);
}

/** An imported cluster names no hub, and so takes that of the hub being worked on, or of the only one. */
export function mirrorSetting({ hubs, brokenHubs }: CommonInputs, { hub }: Pick<Owner, "hub">): MirrorSetting {
  const isOnly = hub === undefined && hubs.length + brokenHubs.length === 1;
  return hubs.find(({ name }) => isOnly || name.value === hub) ?? {};
}

/** A hub's file that cannot be read must not take the mirror from its clusters, or have one built without it. */
export function unreadMirror({ brokenHubs }: CommonInputs, owner: Owner): Stop[] {
  return brokenHubs
    .filter(({ name }) => name === (owner.hub ?? name))
    .map(({ file }) => ({
      when: /^["']?mirror\b/m.test(file.text) ? all() : exists(mirrorWork(owner.name)),
      phase: "blocked",
      message: `${file.path} has errors, so the hub's mirror is unknown`,
      hint: "correct what `slipway check` reports",
    }));
}

/** A catalog's image depends on the version, and a cluster that was built by other means has its own. */
export function takesCatalogs(own: Cluster | Hub): boolean {
  const isDescribed = !("imported" in own) || (own.install !== undefined && !own.install.asWritten);
  return isDescribed && own.version !== undefined;
}
