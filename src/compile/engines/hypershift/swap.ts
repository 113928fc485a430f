// One host taking another's place in one pool: when that may begin, and why it has come no further.
import {
  above,
  absent,
  all,
  any,
  conditionCause,
  countOf,
  equal,
  exists,
  field,
  firstOf,
  hasCondition,
  isSet,
  not,
  text,
  when,
} from "../../../chain/build.ts";
import type { Cause } from "../../../chain/chain.ts";
import type { Condition, Selection } from "../../../chain/language.ts";
import { replacingAnnotation } from "../../../chain/marks.ts";
import type { HostedInstall, NodePool } from "../../../model/install.ts";
import type { Host } from "../../../model/inventory.ts";
import { isSized } from "../../common/pool-size.ts";
import { agentCauses } from "../../inventory/conditions.ts";
import { upgradeTypeOf } from "./effects.ts";
import { deleteMachineAnnotation, type PoolMachines } from "./machines.ts";

export class Swap {
  /** How the pool records it. */
  readonly title: string;
  readonly oldMachine: Selection;
  readonly isUnderWay: Condition;
  /** The pool is to give up the old Machine, and could give up no other. */
  readonly mayShrink: Condition;
  /** A new selector would replace every worker of a pool that upgrades by Replace. */
  readonly canChoose: boolean;

  constructor(
    readonly old: Host,
    readonly successor: Host,
    private readonly pool: NodePool,
    install: HostedInstall,
    private readonly machines: PoolMachines,
  ) {
    this.title = `${old.name.value} with ${successor.name.value}`;
    this.oldMachine = machines.of(old);
    const recorded = field(machines.pool, "metadata", "annotations", replacingAnnotation);
    this.isUnderWay = all(equal(recorded, this.title), exists(this.oldMachine));
    this.mayShrink = any(
      machines.isLeaving(old),
      all(machines.hasJoined(successor), machines.isMarked(old), equal(countOf(machines.marked), 1)),
    );
    this.canChoose = upgradeTypeOf(pool, install) !== "Replace";
  }

  get mayBegin(): Condition {
    return all(exists(this.oldMachine), not(any(...this.obstacles().map((obstacle) => obstacle.when))));
  }

  get hasFailed(): Condition {
    const agent = this.machines.agentOf(this.successor);
    return all(this.isUnderWay, hasCondition(agent, "Installed", "False", "InstallationFailed"));
  }

  private obstacles(): Extract<Cause, { when: Condition }>[] {
    const { machines, old, successor } = this;
    const [name, pool] = [successor.name.value, `pool ${this.pool.name.value}`];
    const agent = machines.agentOf(successor);
    const owner = field(agent, "spec", "clusterDeploymentName", "name");
    const { freeAgents } = machines;
    const isFree = exists({ ...freeAgents, labels: { ...freeAgents.labels, ...agent.labels } });
    const isBusy = any(
      exists(machines.going),
      not(equal(countOf(machines.withoutNode), when(machines.lacksNode(old), 1, 0))),
    );
    return [
      { when: isSized(this.pool.spec, "autoScaling") ? any() : all(), say: `${pool} has no size in Git; give it one` },
      {
        when: exists(machines.of(successor)),
        say: `${pool} already counts host ${name} among its workers; name a free host, or lower its size by one`,
      },
      { when: isSet(owner), say: text(`host ${name} belongs to cluster `, owner, "; name a free host") },
      { when: not(isFree), say: `host ${name} is not yet a free host with the labels that ${pool} selects` },
      { when: isBusy, say: `${pool} must first finish adding or removing another worker` },
      {
        when: this.canChoose ? any() : above(countOf(freeAgents), 1),
        say: `${pool} upgrades by Replace, so it would take any of the free hosts that it selects; take its labels off all but ${name}`,
      },
    ];
  }

  whyNotBegun(): Cause[] {
    return this.obstacles().map((cause) => only(exists(this.oldMachine), cause));
  }

  progress(): Cause[] {
    const { machines, old, successor, oldMachine, isUnderWay } = this;
    const [oldName, name] = [old.name.value, successor.name.value];
    const agent = machines.agentOf(successor);
    const draining = field(
      oldMachine,
      "status",
      "conditions",
      { type: "DrainingSucceeded", status: "False" },
      "message",
    );
    const stage = firstOf(field(agent, "status", "progress", "currentStage"), "starting");
    const ofAgent = [conditionCause(agent, "Installed", "False", "InstallationFailed"), ...agentCauses(agent)];
    const during: Cause[] = [
      {
        when: machines.isLeaving(old),
        say: text(`host ${oldName} is being drained and released`, when(isSet(draining), text(": ", draining))),
      },
      {
        when: above(countOf(machines.marked), 1),
        say: `another Machine has the annotation ${deleteMachineAnnotation}, and could go in place of ${oldName}; take it off`,
      },
      ...ofAgent,
      { when: absent(machines.of(successor)), say: `the pool has not taken host ${name} yet` },
      { when: all(), say: text(`host ${name} is joining (`, stage, `), and ${oldName} stays until it has`) },
    ];
    return during.map((cause) => only(isUnderWay, cause));
  }
}

function only(condition: Condition, cause: Cause): Cause {
  if ("when" in cause) return { ...cause, when: all(condition, cause.when) };
  const said = field(cause.object, ...cause.query);
  return { when: all(condition, isSet(said)), say: text("host ", field(cause.object, "spec", "hostname"), ": ", said) };
}
