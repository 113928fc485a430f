import { sortedBy } from "../../../base/collections.ts";
import { mapAt } from "../../../base/json.ts";
import {
  absent,
  all,
  any,
  changedAt,
  conditionCause,
  equal,
  exists,
  field,
  isCurrently,
  isSet,
  narrowed,
  not,
  observed,
  olderThan,
  text,
} from "../../../chain/build.ts";
import type { Cause } from "../../../chain/chain.ts";
import type { Condition, Selection, Template } from "../../../chain/language.ts";
import type { NextStep, Seen } from "../../../chain/next-step.ts";
import { Agent } from "../../../kube/kinds.ts";
import type { Labels, ObjectRef } from "../../../kube/object.ts";
import type { HostedInstall, NodePool } from "../../../model/install.ts";
import { hasItsSize, replicasIn } from "../../common/pool-size.ts";
import { at, dated, minutes, runApply, waitFor } from "../../common/remedies.ts";
import { agentCauses } from "../../inventory/conditions.ts";
import { inventoryAlarms, inventoryCauses } from "../../inventory/index.ts";
import { failedValidation } from "../../inventory/remedies.ts";
import { labelled } from "../../inventory/upstream.ts";
import type { Context } from "../engine.ts";
import { nodePool, Signs } from "./conditions.ts";
import { controlPlaneNamespace, poolRef, presentPools } from "./names.ts";
import type { Release } from "./release.ts";
import { failedWorker, type Subject } from "./remedies.ts";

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

  faulty(): Condition {
    return any(...this.pools.map((pool) => this.signs(pool).shows("refusal", "fault")));
  }

  refused(): Condition {
    return any(...this.pools.map((pool) => this.signs(pool).refused()));
  }

  whyFaulty(): Cause[] {
    return this.pools.flatMap((pool) => this.signs(pool).causes("refusal", "fault"));
  }

  notPausedByFile(): ObjectRef[] {
    return this.pools.filter(({ spec }) => !spec.at("pausedUntil").given()).map((pool) => poolRef(pool, this.install));
  }

  whyNotUpgraded(): Cause[] {
    const updates = this.pools.map((pool) => conditionCause(poolRef(pool, this.install), "UpdatingVersion", "True"));
    return [...this.whyFaulty(), ...updates, ...this.whyNotReady()];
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

  poolIsReady(pool: NodePool): Condition {
    const object = poolRef(pool, this.install);
    const settled = all(
      observed(object, "status", "conditions", { type: "UpdatingConfig" }, "observedGeneration"),
      not(this.signs(pool).shows("work")),
    );
    // A None pool has no machines: it never counts a worker, and never turns Ready.
    if (this.install.platform.value === "None") return settled;
    const isEmpty = all(equal(replicasIn(object, "spec"), 0), not(isSet(field(object, "spec", "autoScaling"))));
    return all(settled, hasItsSize(object, "autoScaling"), any(isEmpty, isCurrently(object, "Ready", "True")));
  }

  /** Cluster API says of a host that has failed only that its machine is not ready. */
  alarms(isReady: boolean): Cause[] {
    const { install, context } = this;
    const own = context.inventories.flatMap((inventory) => inventoryAlarms(inventory, isReady));
    const namespace = install.agentNamespace?.value;
    if (isReady || install.platform.value !== "Agent" || namespace === undefined) return own;
    const clusterDeploymentName = { namespace: controlPlaneNamespace(context.name, install) };
    const agents = narrowed(labelled(Agent, namespace, {}), { spec: { clusterDeploymentName } });
    return [...agentCauses(agents, { failed: (seen, agent) => this.failedWorker(seen, agent) }), ...own];
  }

  private failedWorker(seen: Seen, agent: Selection): NextStep {
    const machine = seen.text(field(agent, "metadata", "labels", "agentMachineRef")) ?? "";
    const named = this.pools.filter(({ objectName }) => machine.startsWith(`${objectName}-`));
    return failedWorker(seen, this.subject(sortedBy(named, ({ objectName }) => objectName).at(-1)), machine);
  }

  private subject(pool: NodePool | undefined): Subject {
    return { cluster: this.context.cluster, install: this.install, pool };
  }

  private signs(pool: NodePool): Signs {
    return new Signs(poolRef(pool, this.install), nodePool, this.subject(pool));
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
      ...this.noFreeAgent(pool, short, counts),
      ...this.signs(pool).causes("work"),
      ...(this.install.platform.value === "None" ? [] : [{ when: short, say: counts }]),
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
        next: dated(failedValidation, changedAt(invalid, "Validated")),
      },
      {
        when: starved,
        say: text(counts, `, and there is no free Agent in ${namespace}${matching}`),
        next: ({ name }) =>
          waitFor(
            "the pool takes a host as soon as one is free",
            `add a host${matching} to an inventory in ${namespace}, or ask for fewer workers at ${at(pool.name)}, and ${runApply(name)}`,
            60 * minutes,
          ),
      },
    ];
  }
}
