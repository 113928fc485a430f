import { randomBytes } from "node:crypto";
import type { Decision, Phase } from "../chain/decision.ts";
import { describeOwner, systemNamespace } from "../chain/marks.ts";
import { assemble } from "../chain/stamp.ts";
import type { KubeApi } from "../kube/api.ts";
import { Event, InfraEnv, ManagedCluster, Policy } from "../kube/kinds.ts";
import { type KubeObject, ref } from "../kube/object.ts";
import { nextOf } from "../reports/next.ts";
import { fullMessage } from "../reports/status.ts";
import type { Log } from "./log.ts";

const troubles: readonly Phase[] = ["blocked", "failed", "degraded"];
const subjects = { cluster: ManagedCluster, hub: ManagedCluster, inventory: InfraEnv, element: Policy };
/** Events are a courtesy: in a storm the oldest are dropped, so that they never hold up real work. */
const mostWaiting = 200;

/** Logs each change of phase, and records it as a Kubernetes Event. */
export class Announcer {
  private readonly phases = new Map<string, Phase>();
  private readonly waiting: KubeObject[] = [];
  private sending = false;

  constructor(
    private readonly api: KubeApi,
    private readonly log: Log,
    private readonly mayWrite: () => Promise<boolean>,
  ) {}

  note(decision: Decision): void {
    const { owner, phase, step, writes } = decision;
    const before = this.phases.get(describeOwner(owner));
    if (before === phase || (writes.length > 0 && phase !== "blocked" && before !== undefined)) return;
    this.phases.set(describeOwner(owner), phase);
    const isTrouble = troubles.includes(phase);
    // A new leader finds most clusters as they were, which is no news.
    if (before === undefined && !isTrouble) return;
    const remedy = decision.refusals.length > 0 ? nextOf(decision, null)?.text : undefined;
    const detail = [fullMessage(decision), remedy].filter(Boolean).join(". ");
    const message = `${describeOwner(owner)} is ${phase}${detail && `: ${detail}`}`;
    this.log(isTrouble ? "warning" : "info", message, { [owner.kind]: owner.name, phase, step });
    const { apiVersion, kind } = subjects[owner.kind];
    const time = new Date().toISOString();
    this.waiting.push(
      assemble(ref(Event, `slipway.${Date.now().toString(16)}${randomBytes(4).toString("hex")}`, systemNamespace), {
        involvedObject: { apiVersion, kind, name: owner.name, namespace: systemNamespace },
        type: isTrouble ? "Warning" : "Normal",
        reason: phase.charAt(0).toUpperCase() + phase.slice(1),
        message: message.slice(0, 1024),
        source: { component: "slipway" },
        firstTimestamp: time,
        lastTimestamp: time,
        count: 1,
      }),
    );
    if (this.waiting.length > mostWaiting) this.waiting.shift();
    if (!this.sending) void this.send();
  }

  private async send(): Promise<void> {
    this.sending = true;
    for (let event = this.waiting.shift(); event; event = this.waiting.shift())
      if (await this.mayWrite().catch(() => false)) await this.api.create(event).catch(() => {});
    this.sending = false;
  }
}
