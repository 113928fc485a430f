import { mapAt } from "../../base/json.ts";
import {
  absent,
  admitted,
  all,
  any,
  awaiting,
  changedAt,
  conditionCause,
  createdAt,
  equal,
  exists,
  field,
  hasCondition,
  isSet,
  not,
  observed,
  olderThan,
  text,
  when,
} from "../../chain/build.ts";
import type { Await, Cause, Upgrade } from "../../chain/chain.ts";
import type { Condition, Template } from "../../chain/language.ts";
import { upgradeStartedAnnotation, upgradeToAnnotation } from "../../chain/marks.ts";
import { Agent, Service } from "../../kube/kinds.ts";
import { type Labels, type ObjectRef, ref } from "../../kube/object.ts";
import type { HostedInstall, NodePool } from "../../model/install.ts";
import { hasItsSize, replicasIn } from "../common/pool-size.ts";
import { turnIn } from "../common/version-rules.ts";
import type { Context } from "../engine.ts";
import { inventoryCauses } from "../inventory/index.ts";
import { controlPlaneNamespace, poolRef, presentPools } from "./names.ts";
import type { Release } from "./release.ts";

/** HyperShift has no terminal failure. These come nearest: each needs a change to the spec. */
const needsChange = ["ValidConfiguration", "ValidReleaseImage", "SupportedHostedCluster"];

function isCurrently(object: ObjectRef, type: string, status: string, reason?: string): Condition {
  return all(
    hasCondition(object, type, status, reason),
    observed(object, "status", "conditions", { type }, "observedGeneration"),
  );
}

/** What a hosted cluster waits for, and why. */
export class Waits {
  readonly installed: Condition;
  private readonly root: ObjectRef;
  private readonly pools: readonly NodePool[];
  private readonly invalid: Condition;
  private readonly whyInvalid: readonly Cause[];
  private readonly workerCauses: readonly Cause[];

  constructor(
    private readonly install: HostedInstall,
    private readonly context: Context,
    private readonly release: Release,
  ) {
    this.root = release.hostedCluster;
    this.pools = presentPools(install);
    this.installed = isSet(release.running);
    this.invalid = any(...needsChange.map((type) => isCurrently(this.root, type, "False")));
    this.whyInvalid = needsChange.map((type) => conditionCause(this.root, type, "False"));
    this.workerCauses = [
      ...context.inventories.flatMap(inventoryCauses),
      ...this.pools.flatMap((pool) => this.whyShort(pool)),
    ];
  }

  controlPlane(): Await {
    const { root } = this;
    const service = ref(Service, "kube-apiserver", controlPlaneNamespace(this.context.name, this.install));
    const noAddress = all(
      equal(field(service, "spec", "type"), "LoadBalancer"),
      not(isSet(field(service, "status", "loadBalancer", "ingress", 0))),
    );
    return awaiting("control-plane", "the control plane to be available", hasCondition(root, "Available"), {
      failedIf: this.invalid,
      causes: [
        ...this.whyInvalid,
        {
          when: noAddress,
          say: `Service ${service.namespace}/${service.name} has no load-balancer address; the hub needs MetalLB, or another load balancer, with a free address`,
        },
        conditionCause(root, "ReconciliationSucceeded", "False"),
        conditionCause(root, "Available", "False"),
      ],
      since: [createdAt(root), changedAt(root, "Available")],
    });
  }

  settle(): Await[] {
    const { root } = this;
    const bootWorkers = this.pools
      .map(({ name }) => `"slipway get ignition ${this.context.name} --pool ${name.value}"`)
      .join(" or ");
    const manualWorkers: Cause[] =
      this.install.platform.value === "None"
        ? [
            {
              when: all(),
              say: `boot each worker from ${bootWorkers || "a pool's Ignition file"}, then approve its two certificate requests in the cluster`,
            },
          ]
        : [];
    const healthy = any(hasCondition(root, "Degraded"), this.invalid);
    return [
      awaiting("installed", "the workers to join and the cluster's operators to finish", this.installed, {
        failedIf: this.invalid,
        causes: [
          ...this.whyInvalid,
          ...manualWorkers,
          ...this.workerCauses,
          conditionCause(root, "ClusterVersionSucceeding", "False"),
        ],
        since: [createdAt(root), changedAt(root, "Available")],
      }),
      ...this.upgrading(),
      awaiting("healthy", "the control plane to be healthy", not(healthy), {
        causes: [...this.whyInvalid, conditionCause(root, "Degraded", "True")],
        since: [changedAt(root, "Degraded")],
      }),
      awaiting("workers", "the pools to have their workers", all(...this.pools.map((pool) => this.poolIsReady(pool))), {
        phase: "building",
        causes: this.workerCauses,
        since: this.pools.map((pool) => changedAt(poolRef(pool, this.install), "Ready")),
      }),
    ];
  }

  upgrade(): Upgrade | undefined {
    const { release, root } = this;
    if (!release.version) return undefined;
    const done = all(release.controlPlaneDone, this.poolsUpgraded());
    return {
      to: release.version,
      rollout: this.context.rollout,
      running: release.running,
      offered: release.offered,
      startedTowards: this.stamp(upgradeToAnnotation),
      startedAt: this.stamp(upgradeStartedAnnotation),
      done,
      finishedAt: when(done, release.status("history", 0, "completionTime")),
      healthy: all(hasCondition(root, "Available"), not(hasCondition(root, "Degraded"))),
      failed: all(
        not(done),
        any(this.blocked(), this.poolFailed(), isCurrently(root, "ClusterVersionSucceeding", "False")),
      ),
    };
  }

  private stamp(annotation: string): Template {
    return field(this.root, "metadata", "annotations", annotation);
  }

  private upgrading(): Await[] {
    const { release, root } = this;
    const { rollout } = this.context;
    const target = release.version?.value ?? "the new release";
    const since = [when(release.requested, this.stamp(upgradeStartedAnnotation))];
    const poolCauses = this.pools.flatMap((pool) => {
      const object = poolRef(pool, this.install);
      return [
        conditionCause(object, "UpdatingVersion", "False", "InplaceUpgradeFailed"),
        conditionCause(object, "UpdatingVersion", "True"),
      ];
    });
    return [
      ...(rollout
        ? [
            awaiting(
              "turn",
              turnIn(rollout),
              any(release.controlPlaneDone, release.requested, not(release.offered), admitted),
              { phase: "pending" },
            ),
          ]
        : []),
      awaiting("upgraded", `the control plane to reach ${target}`, release.controlPlaneDone, {
        phase: "upgrading",
        failedIf: all(release.requested, this.blocked()),
        causes: [
          { when: not(any(release.requested, release.offered)), say: release.whyNotOffered },
          ...this.whyInvalid,
          conditionCause(root, "Progressing", "False", "Blocked"),
          conditionCause(root, "ClusterVersionSucceeding", "False"),
          conditionCause(root, "ClusterVersionProgressing", "True"),
        ],
        since,
      }),
      awaiting("pools-upgraded", `the pools to reach ${target}`, this.poolsUpgraded(), {
        phase: "upgrading",
        failedIf: this.poolFailed(),
        causes: [...poolCauses, ...this.workerCauses],
        since,
      }),
    ];
  }

  private blocked(): Condition {
    return any(this.invalid, isCurrently(this.root, "Progressing", "False", "Blocked"));
  }

  private poolFailed(): Condition {
    return any(
      ...this.pools.map((pool) =>
        isCurrently(poolRef(pool, this.install), "UpdatingVersion", "False", "InplaceUpgradeFailed"),
      ),
    );
  }

  private poolsUpgraded(): Condition {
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
    const agents = { apiVersion: Agent.apiVersion, kind: Agent.kind, namespace, labels };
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
