// A standalone cluster's MachineConfigPools other than `master` and `worker`, whose nodes an upgrade restarts too.
// A ManifestWork cannot list them. But a pool is named after the role of its nodes, which ACM reports, and the
// ClusterOperator `machine-config` has a line on each pool under that name.
import type { Traced } from "../../base/traced.ts";
import { all, any, awaiting, ensure, field, isSet, like, not, perKey, pluck, remove, text } from "../../chain/build.ts";
import type { Await, Step } from "../../chain/chain.ts";
import type { Condition, Template } from "../../chain/language.ts";
import { ClusterOperator, ManagedClusterInfo, ManifestWork } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import { delivery, everyFeedback, manifestWork } from "./manifest-work.ts";
import { nodesUpdating, stuckNode } from "./version-remedies.ts";

const stockRoles = ["master", "control-plane", "worker"];

export class CustomPools {
  /** A paused pool does not count. */
  readonly lag: Condition;
  readonly fail: Condition;
  readonly progress: Template;
  private readonly work: ObjectRef;

  constructor(private readonly name: string) {
    this.work = ref(ManifestWork, "slipway-pools", name);
    const lines = everyFeedback(this.work, ClusterOperator.kind);
    this.progress = text("custom MachineConfigPools: ", lines);
    this.fail = like(lines, "pool is degraded because nodes fail");
    this.lag = any(this.fail, like(lines, "nodes are updating"));
  }

  /** They are watched only during an upgrade, so that a later MachineConfig is not taken for one. */
  watch(origin: Traced<unknown>, isUpgrading: Condition): Step {
    const nodes = field(ref(ManagedClusterInfo, this.name, this.name), "status", "nodeList");
    const feedback = perKey(pluck(nodes, "labels"), {
      prefix: "node-role.kubernetes.io/",
      except: stockRoles,
      item: { name: "pool-", path: ".status.extension." },
    });
    const operator = { ...delivery(ref(ClusterOperator, "machine-config")), feedback, watched: true };
    const work = manifestWork(this.work, origin, [operator]);
    const onlyIf = all(isUpgrading, isSet(feedback));
    return { ...ensure("pools", [{ ...work, onlyIf, unexported: true }]), isRare: true };
  }

  unwatch(onlyIf: Condition): Step {
    const effect = { harm: "none", does: "stop watching its custom MachineConfigPools" } as const;
    return { ...remove("pools-off", [{ delete: this.work, onlyIf, effect }]), unexported: true, isRare: true };
  }

  updated(): Await & Step {
    const wait = awaiting("pools-updated", "the upgrade to reach every node", not(this.lag), {
      phase: "upgrading",
      causes: () => [
        { when: this.fail, say: this.progress, next: stuckNode },
        { when: this.lag, say: this.progress },
      ],
      next: nodesUpdating,
    });
    return { ...wait, unexported: true, isRare: true };
  }
}
