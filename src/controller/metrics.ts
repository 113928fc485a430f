import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";
import { type Decision, phases } from "../chain/decision.ts";
import { type RolloutProgress } from "../rollouts/admit.ts";
import { memberStates } from "../rollouts/member.ts";

/** No series is per cluster: at 3,500 clusters that would make every scrape slow. */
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
  }

  get contentType(): string {
    return this.registry.contentType;
  }

  text(leading: boolean, decisions: readonly Decision[], rollouts: readonly RolloutProgress[]): Promise<string> {
    this.leader.set(leading ? 1 : 0);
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
