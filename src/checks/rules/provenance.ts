// The rules that need the hub's records, and so are judged by plan, apply, the controller and the page.
import type { RuleDescription } from "../rule.ts";

const reasons = {
  "stale-checkout":
    "These files lack the change that was last applied to the cluster, so they would undo it: remove workers, or build what was destroyed. Only --allow allows it.",
  "other-repository":
    "Another repository built a cluster of this name on the hub, and each would undo the other's changes. Only --allow allows it.",
  "cluster-vanished":
    "The cluster's objects left the hub without a destroy, as they do during a restore. It may still run, and a build would install over it.",
  "servers-still-running":
    "A destroy leaves bare-metal servers running with their disks. Reverting it does not bring the cluster back: it installs over them.",
  "not-restored":
    "The hub was restored from a backup that lacks this cluster, host or change. It may have been installed since and still run, and a build would install over it. Only --allow allows it.",
  "host-status-lost":
    "A BareMetalHost was restored without its status, so Metal3 takes its server for new and may install over the node. Only --allow allows it.",
  "hub-restoring": "A restore is under way, so the hub holds only a part of each cluster. Nothing allows it.",
  "hub-passive":
    "The hub stands by for another, or another has taken over from it, and two hubs must not drive the same servers. Nothing allows it.",
  "new-hub":
    "A hub that holds nothing of this repository may be the wrong one, or a lost hub's replacement, and would install every running cluster again. Only --new-hub or slipway hub confirm allows it.",
};

export const provenanceRules: readonly RuleDescription[] = Object.entries(reasons).map(([name, why]) => ({
  name,
  severity: "error",
  why,
}));
