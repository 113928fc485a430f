// How a host leaves its cluster. Unbinding reboots a node with its pods on it, and only the deletion of a BareMetalHost
// that is still bound has the service drain it. So a node is handed to its inventory, which deletes the host.
import { compose } from "../../../base/traced.ts";
import { all, any, equal, exists, field, firstOf, isSet, live, not, when } from "../../../chain/build.ts";
import type { Cause, Note, Touch } from "../../../chain/chain.ts";
import type { Condition, Template, TemplateObject } from "../../../chain/language.ts";
import { ownerKindLabel, releasedAnnotation, takenOverAnnotation } from "../../../chain/marks.ts";
import type { ObjectRef } from "../../../kube/object.ts";
import type { ClaimedHost } from "../../../model/install.ts";
import { whyStillGoing } from "../../inventory/departure.ts";
import { clusterAnnotation, removeAgentAnnotation, roleAnnotation } from "../../inventory/upstream.ts";
import { ofHandOver } from "./effects.ts";

/** What it needs of a claim. */
interface Worker {
  readonly host: ClaimedHost;
  readonly bareMetalHost?: ObjectRef;
  readonly isAnnotated: Condition;
  isNode(): Condition;
  mayBeNode(): Condition;
  isIdle(): Condition;
}

export class Departure {
  readonly mayUnbind: Condition;
  readonly whyKept: Template;
  /** One that is no node has nothing to keep running, and while it installs, keeps its successor from booting. */
  private readonly needsSuccessor: Condition;
  private readonly isDrainedByHub: Condition;
  private readonly needsDrain: Condition;
  private readonly name: string;

  /** `successor` is the worker that `replacedBy` names. Nothing leaves while the cluster `isInstalling`. */
  constructor(
    private readonly old: Worker,
    private readonly successor: Worker | undefined,
    private readonly isInstalling: Condition,
  ) {
    const { bareMetalHost, host } = old;
    const name = host.name.value;
    const isTakenOver = isSet(this.metadata("annotations", takenOverAnnotation));
    const isInInventory = equal(this.metadata("labels", ownerKindLabel), "inventory");
    this.name = name;
    this.needsSuccessor = host.replacedBy
      ? all(old.mayBeNode(), not(successor?.isNode() ?? any()), not(isTakenOver))
      : any();
    this.isDrainedByHub =
      !bareMetalHost || host.drained?.value
        ? any()
        : host.replacedBy
          ? all(exists(bareMetalHost), any(old.mayBeNode(), isTakenOver))
          : all(isInInventory, any(old.mayBeNode(), this.isGoing));
    this.needsDrain = host.drained?.value ? any() : all(old.mayBeNode(), not(this.isDrainedByHub));
    this.mayUnbind = not(any(isInstalling, this.needsSuccessor, this.isDrainedByHub, this.needsDrain));
    const byHand = `the hub cannot drain host ${name}, which has no BMC in an inventory; run "oc adm drain" on its node, and then write drained: true on its entry`;
    this.whyKept = when(
      this.needsSuccessor,
      `host ${name} stays until ${this.successorName} has joined`,
      when(this.needsDrain, byHand, `host ${name} stays until the install is over`),
    );
  }

  private get successorName(): string | undefined {
    return (this.successor?.host.name ?? this.old.host.replacedBy)?.value;
  }

  private get isGoing(): Condition {
    return isSet(this.metadata("deletionTimestamp"));
  }

  private metadata(...path: string[]): Template {
    return this.old.bareMetalHost ? field(this.old.bareMetalHost, "metadata", ...path) : "";
  }

  /** The BareMetalHost is its inventory's, which deletes it when it is told so here. */
  handOver(): Touch[] {
    const { bareMetalHost, host, isAnnotated } = this.old;
    if (!bareMetalHost || host.drained?.value) return [];
    const { successorName, isDrainedByHub } = this;
    const order: TemplateObject = successorName
      ? { [takenOverAnnotation]: when(isDrainedByHub, firstOf(live, successorName)) }
      : { [releasedAnnotation]: when(isDrainedByHub, "true"), [removeAgentAnnotation]: when(isDrainedByHub, "true") };
    const binding = { [clusterAnnotation]: when(isAnnotated, live), [roleAnnotation]: when(isAnnotated, live) };
    return [
      {
        object: bareMetalHost,
        body: compose<TemplateObject>(host.state, { metadata: { annotations: { ...binding, ...order } } }),
        onlyIf: not(any(this.isInstalling, this.needsSuccessor)),
        heldBecause: this.whyKept,
        effects: ofHandOver(this.name),
      },
    ];
  }

  /** The hand-over is an update, and so carries no warning of its own. */
  notes(): Note[] {
    const { bareMetalHost, host, isAnnotated } = this.old;
    if (!bareMetalHost || host.drained?.value) return [];
    const applies = any(this.isDrainedByHub, all(isAnnotated, not(this.old.isIdle()), not(this.needsDrain)));
    return [{ when: applies, say: `Host ${this.name} is drained, and its disks are wiped.` }];
  }

  /** Why the host is still the cluster's. */
  causes(): Cause[] {
    const { bareMetalHost, host } = this.old;
    const kept = { when: any(this.needsSuccessor, this.needsDrain), say: this.whyKept };
    if (!bareMetalHost) return [kept];
    const until = host.replacedBy
      ? "its inventory retires it, for which its file there needs state: absent"
      : "its inventory has been applied too";
    const say = when(
      this.isGoing,
      `host ${this.name} is being drained and wiped`,
      `host ${this.name} is drained once ${until}`,
    );
    return [kept, ...whyStillGoing(bareMetalHost), { when: this.isDrainedByHub, say }];
  }
}
