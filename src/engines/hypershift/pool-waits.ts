import { mapAt } from "../../base/json.ts";
import {
  absent,
  all,
  any,
  changedAt,
  conditionCause,
  equal,
  exists,
  field,
  hasCondition,
  isCurrently,
  isSet,
  not,
  olderThan,
  text,
} from "../../chain/build.ts";
import type { Cause } from "../../chain/chain.ts";
import type { Condition, Template } from "../../chain/language.ts";
import { Agent } from "../../kube/kinds.ts";
import type { Labels } from "../../kube/object.ts";
import type { HostedInstall, NodePool } from "../../model/install.ts";
import { hasItsSize, replicasIn } from "../common/pool-size.ts";
import type { Context } from "../engine.ts";
import { inventoryCauses } from "../inventory/index.ts";
import { labelled } from "../inventory/upstream.ts";
import { poolRef, presentPools } from "./names.ts";
import type { Release } from "./release.ts";

/** How far a hosted cluster's pools have come, and why no further. */
export class PoolWaits {
  readonly pools: readonly NodePool[];

  constructor(
    private readonly install: HostedInstall,
    private readonly context: Context,
    private readonly release: Release,
  ) {
    this.pools = presentPools(install);
  }

  ready(): Condition {
    return all(...this.pools.map((pool) => this.poolIsReady(pool)));
  }

  readinessChangedAt(): Template[] {
    return this.pools.map((pool) => changedAt(poolRef(pool, this.install), "Ready"));
  }

  whyNotReady(): Cause[] {
    return [...this.context.inventories.flatMap(inventoryCauses), ...this.pools.flatMap((pool) => this.whyShort(pool))];
  }

  whyNotUpgraded(): Cause[] {
    const updates = this.pools.flatMap((pool) => {
      const object = poolRef(pool, this.install);
      return [
        conditionCause(object, "UpdatingVersion", "False", "InplaceUpgradeFailed"),
        conditionCause(object, "UpdatingVersion", "True"),
      ];
    });
    return [...updates, ...this.whyNotReady()];
  }

  upgradeFailed(): Condition {
    return any(
      ...this.pools.map((pool) =>
        isCurrently(poolRef(pool, this.install), "UpdatingVersion", "False", "InplaceUpgradeFailed"),
      ),
    );
  }

  upgraded(): Condition {
    return all(
      ...this.pools.flatMap((pool) => {
        const version = this.release.poolVersion(pool);
        return version ? [not(olderThan(field(poolRef(pool, this.install), "status", "version"), version))] : [];
      }),
    );
  }

  private poolIsReady(pool: NodePool): Condition {
    const object = poolRef(pool, this.install);
    // A None pool has no machines: it never counts a worker, and never turns Ready.
    if (this.install.platform.value === "None") return exists(object);
    const isEmpty = all(equal(replicasIn(object, "spec"), 0), not(isSet(field(object, "spec", "autoScaling"))));
    const updating = any(hasCondition(object, "UpdatingVersion"), hasCondition(object, "UpdatingConfig"));
    return all(
      exists(object),
      hasItsSize(object, "autoScaling"),
      any(isEmpty, isCurrently(object, "Ready", "True")),
      not(updating),
    );
  }

  private whyShort(pool: NodePool): Cause[] {
    const object = poolRef(pool, this.install);
    const counts = text(
      `pool ${pool.name.value} has `,
      replicasIn(object, "status"),
      " of ",
      replicasIn(object, "spec"),
      " workers",
    );
    const short = not(hasItsSize(object, "autoScaling"));
    return [
      conditionCause(object, "ValidReleaseImage", "False"),
      conditionCause(object, "ValidMachineConfig", "False"),
      ...this.noFreeAgent(pool, short, counts),
      conditionCause(object, "AllMachinesReady", "False"),
      conditionCause(object, "AllNodesHealthy", "False"),
      { when: short, say: counts },
    ];
  }

  private noFreeAgent(pool: NodePool, short: Condition, counts: Template): Cause[] {
    const namespace = this.install.agentNamespace?.value;
    if (this.install.platform.value !== "Agent" || namespace === undefined) return [];
    const labels = mapAt(pool.spec.value, "platform", "agent", "agentLabelSelector", "matchLabels") as Labels;
    const agents = labelled(Agent, namespace, labels);
    const unbound = { type: "Bound", status: "False" };
    const failing = { type: "Validated", status: "False" };
    const usable = {
      ...agents,
      where: { spec: { approved: true }, status: { conditions: [unbound, { type: "Validated", status: "True" }] } },
    };
    const installing = {
      ...agents,
      where: {
        status: {
          conditions: [
            { type: "Bound", status: "True" },
            { type: "Installed", status: "False" },
          ],
        },
      },
    };
    const starved = all(short, absent(usable), absent(installing));
    const invalid = { ...agents, where: { status: { conditions: [failing] } } };
    const selector = Object.entries(labels).map(([key, value]) => `${key}=${value}`);
    const matching = selector.length > 0 ? ` with ${selector.join(",")}` : "";
    return [
      {
        when: all(short, absent(usable), exists(invalid)),
        say: text(
          counts,
          ", and Agent ",
          field(invalid, "metadata", "name"),
          " is not usable: ",
          field(invalid, "status", "conditions", failing, "message"),
        ),
      },
      { when: starved, say: text(counts, `, and there is no free Agent in ${namespace}${matching}`) },
    ];
  }
}
