// The only series that name clusters. They are bounded, since 3,500 of each would make every scrape slow.
import { Gauge, type Registry } from "prom-client";
import { groupBy } from "../base/collections.ts";
import type { Decision } from "../chain/decision.ts";
import { describeOwner } from "../chain/marks.ts";
import { attentionOf, attentionReasons, membersByName } from "../reports/attention.ts";
import type { BackupStatus } from "../reports/backups.ts";
import type { RolloutProgress } from "../rollouts/admit.ts";

/** For each reason, and for backups. */
export const mostNamed = 20;

export interface FleetState {
  readonly decisions: readonly Decision[];
  readonly rollouts: readonly RolloutProgress[];
  readonly backups: readonly BackupStatus[];
}

export class AttentionMetrics {
  private readonly counts: Gauge;
  private readonly durations: Gauge;
  private readonly overdue: Gauge;
  private readonly lastBackup: Gauge;
  /** For the reasons whose start the hub does not record. */
  private firstSeen = new Map<string, number>();

  constructor(registry: Registry) {
    const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
      new Gauge({ name, help, labelNames, registers: [registry] });
    this.counts = gauge("slipway_attention", "How many need attention, on the leader.", "reason");
    this.durations = gauge(
      "slipway_attention_seconds",
      `For how long each has needed attention: the ${mostNamed} longest of each reason.`,
      "kind",
      "name",
      "reason",
    );
    this.overdue = gauge(
      "slipway_backup_overdue",
      `1 when a whole backup has been missed: the hub, and the ${mostNamed} clusters that are furthest behind.`,
      "kind",
      "name",
    );
    this.lastBackup = gauge(
      "slipway_backup_last_success_timestamp_seconds",
      "When the last good backup of each of those began.",
      "kind",
      "name",
    );
  }

  set({ decisions, rollouts, backups }: FleetState, now: number): void {
    const members = membersByName(rollouts);
    const needy = decisions.flatMap((decision) => {
      const { kind, name } = decision.owner;
      const attention = attentionOf(decision, { now, member: kind === "cluster" ? members.get(name) : undefined });
      if (!attention) return [];
      const key = `${describeOwner(decision.owner)} ${attention.reason}`;
      const since = Date.parse(attention.since ?? "") || (this.firstSeen.get(key) ?? now);
      return [{ key, since, labels: { kind, name, reason: attention.reason } }];
    });
    this.firstSeen = new Map(needy.map(({ key, since }) => [key, since]));
    // The longest stay named, so that no alert ends because another cluster has failed.
    const oldestFirst = needy.toSorted((a, b) => a.since - b.since || (a.key < b.key ? -1 : 1));
    const byReason = groupBy(oldestFirst, ({ labels }) => labels.reason);
    this.durations.reset();
    for (const reason of attentionReasons) {
      const all = byReason.get(reason) ?? [];
      this.counts.set({ reason }, all.length);
      for (const { labels, since } of all.slice(0, mostNamed))
        this.durations.set(labels, Math.max(0, Math.round((now - since) / 1000)));
    }
    this.setBackups(backups);
  }

  private setBackups(backups: readonly BackupStatus[]): void {
    const timeOf = ({ lastGood }: BackupStatus): number => Date.parse(lastGood ?? "") / 1000 || 0;
    const worstFirst = backups
      .filter(({ kind }) => kind === "cluster")
      .sort((a, b) => Number(b.overdue) - Number(a.overdue) || timeOf(a) - timeOf(b));
    this.overdue.reset();
    this.lastBackup.reset();
    for (const backup of [...backups.filter(({ kind }) => kind === "hub"), ...worstFirst.slice(0, mostNamed)]) {
      const { kind, name, overdue, lastGood } = backup;
      this.overdue.set({ kind, name }, Number(overdue));
      if (lastGood !== null) this.lastBackup.set({ kind, name }, timeOf(backup));
    }
  }
}
