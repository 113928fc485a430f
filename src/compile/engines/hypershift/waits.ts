import { sentence } from "../../../base/words.ts";
import {
  all,
  any,
  awaiting,
  changedAt,
  conditionCause,
  createdAt,
  equal,
  field,
  firstOf,
  hasCondition,
  isCurrently,
  isSet,
  not,
  observed,
  when,
} from "../../../chain/build.ts";
import type { Await, Cause, Upgrade } from "../../../chain/chain.ts";
import type { Condition, Template } from "../../../chain/language.ts";
import { upgradeStartedAnnotation, upgradeToAnnotation } from "../../../chain/marks.ts";
import { Service } from "../../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../../kube/object.ts";
import type { HostedInstall } from "../../../model/install.ts";
import { mend, minutes, readLogs, waitFor } from "../../common/remedies.ts";
import {
  failingUpgrade,
  nodesUpdating,
  notOfferedNext,
  notUpgradeable,
  upgradeUnderWay,
} from "../../common/version-remedies.ts";
import { turnIn } from "../../common/version-rules.ts";
import type { Context } from "../engine.ts";
import * as conditions from "./conditions.ts";
import { refuses, Signs } from "./conditions.ts";
import { controlPlaneNamespace } from "./names.ts";
import { PoolWaits } from "./pool-waits.ts";
import type { Release } from "./release.ts";
import { machines, starting } from "./remedies.ts";

/** What a hosted cluster waits for, and why. */
export class HostedWaits {
  readonly installed: Condition;
  private readonly root: ObjectRef;
  private readonly workers: PoolWaits;
  private readonly signs: Signs;
  private readonly invalid: Condition;

  constructor(
    private readonly install: HostedInstall,
    private readonly context: Context,
    private readonly release: Release,
  ) {
    this.root = release.hostedCluster;
    this.workers = new PoolWaits(install, context, release);
    this.installed = isSet(release.running);
    this.signs = new Signs(this.root, conditions.hostedCluster, { cluster: context.cluster, install });
    this.invalid = this.signs.refused();
  }

  controlPlane(): Await {
    const { root } = this;
    return awaiting("control-plane", "the control plane to be available", hasCondition(root, "Available"), {
      failedIf: this.invalid,
      causes: () => [
        ...this.whyInvalid(),
        this.noAddress(),
        ...this.whyStuck(),
        conditionCause(root, "Available", "False"),
      ],
      next: (seen) => starting(seen, { cluster: this.context.cluster, install: this.install }),
      alarms: ({ isReady }) => this.workers.alarms(isReady),
      since: [createdAt(root), changedAt(root, "Available")],
    });
  }

  settle(): Await[] {
    const { root } = this;
    return [
      awaiting("installed", "the workers to join and the cluster's operators to finish", this.installed, {
        failedIf: any(this.invalid, this.workers.refused()),
        causes: () => [
          ...this.whyInvalid(),
          ...this.whyStuck(),
          ...this.workers.whyFaulty(),
          ...this.manualWorkers(),
          ...this.workers.whyNotReady(),
          conditionCause(root, "ClusterVersionSucceeding", "False"),
        ],
        next: (seen) => waitFor("the operators finish soon after the first workers have joined", readLogs(seen)),
        since: [createdAt(root), changedAt(root, "Available")],
      }),
      ...this.upgrading(),
      this.noticed(),
      awaiting("healthy", "the control plane to be healthy", not(this.signs.shows("refusal", "fault")), {
        causes: () => this.signs.causes("refusal", "fault"),
        since: [changedAt(root, "Degraded")],
      }),
      awaiting("pools-healthy", "the pools to be healthy", not(this.workers.faulty()), {
        failedIf: this.workers.refused(),
        causes: () => this.workers.whyFaulty(),
      }),
      awaiting("workers", "the pools to have their workers", this.workers.ready(), {
        phase: "building",
        causes: () => this.workers.whyNotReady(),
        next: (seen) => machines(seen, { cluster: this.context.cluster, install: this.install }),
        since: this.workers.readinessChangedAt(),
      }),
    ];
  }

  upgrade(): Upgrade | undefined {
    const { release, root } = this;
    if (!release.version) return undefined;
    const done = all(release.controlPlaneDone, this.workers.upgraded());
    return {
      ...release.hops?.facts(),
      to: release.version,
      rollout: this.context.rollout,
      running: release.running,
      offered: release.offered,
      startedTowards: firstOf(release.pathStamp, this.stamp(upgradeToAnnotation)),
      startedAt: this.stamp(upgradeStartedAnnotation),
      done,
      finishedAt: when(done, release.status("history", 0, "completionTime")),
      healthy: all(
        hasCondition(root, "Available"),
        not(hasCondition(root, "Degraded")),
        not(hasCondition(root, "ClusterVersionAvailable", "False")),
      ),
      failed: all(
        not(done),
        any(this.blocked(), this.workers.upgradeFailed(), isCurrently(root, "ClusterVersionSucceeding", "False")),
      ),
    };
  }

  private whyInvalid(): Cause[] {
    return this.signs.causes("refusal");
  }

  private whyStuck(): Cause[] {
    return ["ReconciliationSucceeded", "ValidHostedControlPlaneConfiguration", "ValidReleaseInfo"].map((type) =>
      this.signs.cause(type),
    );
  }

  /** The operator sets this condition last, on every pass. A pause counts unless the file asks for it. */
  private noticed(): Await {
    const { root } = this;
    const pausable = [
      ...(this.install.hostedCluster.at("spec", "pausedUntil").given() ? [] : [root]),
      ...this.workers.notPausedByFile(),
    ];
    const until = all(
      observed(root, "status", "conditions", { type: "ReconciliationSucceeded" }, "observedGeneration"),
      ...pausable.map((object) => not(hasCondition(object, "ReconciliationActive", "False"))),
    );
    return awaiting("noticed", "HyperShift to act on the latest change", until, {
      phase: "building",
      causes: () => pausable.map((object) => conditionCause(object, "ReconciliationActive", "False")),
      next: ({ said }) =>
        said
          ? mend("take spec.pausedUntil off that object on the hub, unless a backup is running", "HyperShift")
          : waitFor("it takes a moment", 'run "oc get pods -n hypershift", and mend the operator'),
    });
  }

  private noAddress(): Cause {
    const service = ref(Service, "kube-apiserver", controlPlaneNamespace(this.context.name, this.install));
    return {
      when: all(
        equal(field(service, "spec", "type"), "LoadBalancer"),
        not(isSet(field(service, "status", "loadBalancer", "ingress", 0))),
      ),
      say: `Service ${service.namespace}/${service.name} has no load-balancer address; the hub needs MetalLB, or another load balancer, with a free address`,
      next: () =>
        waitFor(
          "a load balancer gives an address within seconds",
          "give the hub's load balancer a free address, as with an IPAddressPool of MetalLB",
          5 * minutes,
        ),
    };
  }

  private manualWorkers(): Cause[] {
    if (this.install.platform.value !== "None") return [];
    const commands = this.workers.pools.map(
      ({ name }) => `"slipway get ignition ${this.context.name} --pool ${name.value}"`,
    );
    const say = `boot each worker from ${commands.join(" or ") || "a pool's Ignition file"}, then approve its two certificate requests in the cluster`;
    return [
      {
        when: all(),
        say,
        next: () => ({ text: `${sentence(say)} The install then goes on by itself.`, retries: true }),
      },
    ];
  }

  private stamp(annotation: string): Template {
    return field(this.root, "metadata", "annotations", annotation);
  }

  private upgrading(): Await[] {
    const { release, root } = this;
    const { rollout } = this.context;
    const target = release.version?.value ?? "the new release";
    const since = [when(release.requested, this.stamp(upgradeStartedAnnotation))];
    return [
      ...(rollout
        ? [
            awaiting(
              "turn",
              turnIn(rollout),
              any(release.controlPlaneDone, release.requested, not(release.offered), release.mayGo),
              { phase: "pending" },
            ),
          ]
        : []),
      awaiting("upgraded", `the control plane to reach ${target}`, release.controlPlaneDone, {
        phase: "upgrading",
        failedIf: all(release.requested, this.blocked()),
        causes: () => [
          {
            when: not(any(release.requested, release.offered)),
            say: release.whyNotOffered,
            next: notOfferedNext(release.version ?? this.install.releaseImage, release.running),
          },
          ...this.whyInvalid(),
          ...this.whyStuck(),
          { ...conditionCause(root, "Progressing", "False", "Blocked"), next: notUpgradeable },
          this.signs.cause("ClusterVersionReleaseAccepted"),
          { ...conditionCause(root, "ClusterVersionSucceeding", "False"), next: failingUpgrade },
          conditionCause(root, "ClusterVersionProgressing", "True"),
        ],
        next: upgradeUnderWay,
        since,
      }),
      awaiting("pools-upgraded", `the pools to reach ${target}`, this.workers.upgraded(), {
        phase: "upgrading",
        failedIf: this.workers.upgradeFailed(),
        causes: () => this.workers.whyNotUpgraded(),
        next: nodesUpdating,
        since,
      }),
    ];
  }

  private blocked(): Condition {
    return any(this.invalid, refuses(this.root, "Progressing", "Blocked"));
  }
}
