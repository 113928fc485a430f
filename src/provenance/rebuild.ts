// A build of a cluster, or on servers, that the hub has had before.
import { digest } from "../base/digest.ts";
import { listAt, textAt } from "../base/json.ts";
import { wholeFile } from "../base/place.ts";
import type { Owner } from "../chain/chain.ts";
import type { Objection } from "../chain/gate.ts";
import type { Live } from "../chain/live.ts";
import { allowances } from "../checks/allow.ts";
import { markedBy } from "../compile/common/root.ts";
import { ClusterInstance } from "../kube/kinds.ts";
import type { Cluster } from "../model/cluster.ts";
import type { Fleet } from "../model/fleet.ts";
import { bootMacsOf, plainMac } from "./digests.ts";
import { type OwnerRecord, serversLeftRunning } from "./record.ts";

type RebuildRule = "cluster-vanished" | "servers-still-running";

export function objectionsToRebuilding(
  cluster: Cluster,
  fleet: Fleet,
  record: OwnerRecord | undefined,
  flags: readonly string[],
  live: Live,
): Objection[] {
  const name = cluster.name.value;
  const at = wholeFile(cluster.file);
  const unlessAllowed = (rule: RebuildRule, message: string, advice: string): Objection[] => {
    const hint = `${advice}, pass --allow ${rule}:${name}, or begin its file with "# slipway-allow: ${rule}" and a new reason`;
    const objection = { against: "build", rule, message, hint, at } as const;
    const isCommented = allowances()({ ...objection, severity: "error" }, []);
    const isFresh = allowingComments(cluster).some((comment) => !record?.spentComments.includes(comment));
    return flags.includes(`${rule}:${name}`) || (isCommented && isFresh) ? [] : [objection];
  };
  if (record?.stage === "built")
    return unlessAllowed(
      "cluster-vanished",
      "it was built, and its objects are gone from the hub without a destroy, so it may still be running",
      "restore them from a backup; to build it again from nothing",
    );
  const macs = bootMacsOf(cluster, fleet);
  // A build that has begun has passed this already.
  const ofOthers = macs.length > 0 && record?.stage !== "building" ? serversLeftRunning(live) : [];
  return [...new Map([...ofOthers, [name, record?.servers ?? []]])].flatMap(([former, servers]) => {
    const running = macs.filter((mac) => servers.includes(mac));
    if (running.length === 0) return [];
    return unlessAllowed(
      "servers-still-running",
      `${former === name ? "its destroy" : `the destroy of ${former}`} left its servers running with their disks (${running.join(", ")}), and a build would overwrite them`,
      "to install them again",
    );
  });
}

/** A comment allows one rebuild, or the next `git revert` would bring the allowance back with the rest. */
export function allowingComments({ file }: Cluster): string[] {
  const comments = file.text.match(/slipway-allow:.*(cluster-vanished|servers-still-running).*/g) ?? [];
  return comments.map((comment) => digest(comment.trim(), 8));
}

/** The SiteConfig operator detaches an installed host from Metal3, so deleting the host does not wipe it. */
export function serversThatOutliveDestroy(live: Live, owner: Owner): string[] {
  const nodes = live.find(markedBy(owner, ClusterInstance), true).flatMap((root) => listAt(root, "spec", "nodes"));
  return nodes.flatMap((node) => textAt(node, "bootMACAddress") ?? []).map(plainMac);
}
