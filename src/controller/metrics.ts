import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";
import { phases } from "../chain/decision.ts";
import { memberStates } from "../rollouts/member.ts";
import { AttentionMetrics, type FleetState } from "./attention-metrics.ts";

export interface ControllerState {
  readonly reachesHub: boolean;
  /** Only the leader knows it. */
  readonly fleet?: FleetState;
}

export class Metrics {
  private readonly registry = new Registry();
  private readonly registers = [this.registry];
  readonly writes = new Counter({
    name: "slipway_writes_total",
    help: "Writes to the hub.",
    labelNames: ["action"],
    registers: this.registers,
  });
  readonly hubFailures = new Counter({
    name: "slipway_hub_failures_total",
    help: "Failures to work on the hub, counted at most once in ten seconds.",
    registers: this.registers,
  });
  readonly gitFailures = new Counter({
    name: "slipway_git_failures_total",
    help: "Times that the repository could not be fetched or read.",
    registers: this.registers,
  });
  readonly lastFetch = new Gauge({
    name: "slipway_git_last_success_timestamp_seconds",
    help: "When the repository was last fetched.",
    registers: this.registers,
  });
  private readonly leader = new Gauge({
    name: "slipway_leader",
    help: "1 while this replica holds the Lease.",
    registers: this.registers,
  });
  private readonly hubUp = new Gauge({
    name: "slipway_hub_up",
    help: "1 while this replica reaches the hub.",
    registers: this.registers,
  });
  private readonly attention = new AttentionMetrics(this.registry);
  private readonly clusters = new Gauge({
    name: "slipway_clusters",
    help: "Clusters by phase, on the leader.",
    labelNames: ["phase"],
    registers: this.registers,
  });
  private readonly members = new Gauge({
    name: "slipway_rollout_clusters",
    help: "A rollout's clusters by state.",
    labelNames: ["rollout", "state"],
    registers: this.registers,
  });
  private readonly stopped = new Gauge({
    name: "slipway_rollout_stopped",
    help: "1 while a rollout is stopped.",
    labelNames: ["rollout"],
    registers: this.registers,
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
    // Gauges that are named as counters, which promtool refuses. Each is the sum of a series without the suffix.
    for (const what of ["handles", "requests", "resources"])
      this.registry.removeSingleMetric(`nodejs_active_${what}_total`);
  }

  get contentType(): string {
    return this.registry.contentType;
  }

  text({ reachesHub, fleet }: ControllerState, now = Date.now()): Promise<string> {
    const { decisions = [], rollouts = [], backups = [] } = fleet ?? {};
    this.leader.set(fleet ? 1 : 0);
    this.hubUp.set(reachesHub ? 1 : 0);
    this.attention.set({ decisions, rollouts, backups }, now);
    for (const phase of phases)
      this.clusters.set(
        { phase },
        decisions.filter((decision) => decision.owner.kind === "cluster" && decision.phase === phase).length,
      );
    this.members.reset();
    this.stopped.reset();
    for (const { name: rollout, state: overall, clusters } of rollouts) {
      this.stopped.set({ rollout }, overall === "stopped" ? 1 : 0);
      for (const state of memberStates)
        this.members.set({ rollout, state }, clusters.filter((member) => member.state === state).length);
    }
    return this.registry.metrics();
  }
}
