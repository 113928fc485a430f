// Takes named hosts out of an Agent pool. For a replacement the pool grows by one worker, and once that has joined,
// shrinks by the old host's Machine. One goes at a time, and the pool records which, with the size that it had.
import { valueAt } from "../../../base/json.ts";
import { compose, type Traced } from "../../../base/traced.ts";
import {
  above,
  absent,
  all,
  any,
  awaiting,
  clear,
  countOf,
  direct,
  ensure,
  equal,
  exists,
  field,
  firstOf,
  isSet,
  live,
  merge,
  not,
  omit,
  remove,
  text,
  total,
  when,
} from "../../../chain/build.ts";
import type { Await, Cause, DesiredObject, Note, Removal, Step, Stop, Touch } from "../../../chain/chain.ts";
import type { Effect, FieldEffect } from "../../../chain/harm.ts";
import type { Condition, Selection, Template, TemplateObject } from "../../../chain/language.ts";
import { replacingAnnotation, replacingFromAnnotation } from "../../../chain/marks.ts";
import type { HostedInstall, NodePool } from "../../../model/install.ts";
import type { Host, Inventory } from "../../../model/inventory.ts";
import { labelsOfAgent, selectorOf, successorOf } from "../../../model/replacement.ts";
import { matchesSelector } from "../../../model/selector.ts";
import { isPresent } from "../../../model/servers.ts";
import { paths } from "../../common/field-paths.ts";
import { asItSays, byWords, edit } from "../../common/remedies.ts";
import { draining, installingHost } from "../../inventory/remedies.ts";
import type { Context } from "../engine.ts";
import { deleteMachineAnnotation, PoolMachines } from "./machines.ts";
import { presentPools } from "./names.ts";
import { Swap } from "./swap.ts";

/** Only an Agent pool's workers are hosts. */
export function poolReplacements(install: HostedInstall, context: Context): PoolReplacement[] {
  const pools = install.platform.value === "Agent" ? presentPools(install) : [];
  return pools.map((pool) => new PoolReplacement(pool, install, context));
}

/** They go before the pools, so that a Machine is marked before its pool shrinks. */
export function machineSteps(pools: readonly PoolReplacement[]): Step[] {
  const steps = [
    ensure(
      "machines",
      [],
      pools.flatMap((pool) => pool.touches()),
    ),
    remove(
      "unmark",
      pools.map((pool) => pool.unmarking()),
    ),
  ];
  return steps.map((step) => ({ ...step, isRare: true, unexported: true }));
}

export function awaitReplaced(pools: readonly PoolReplacement[]): (Await & Step)[] {
  if (pools.length === 0) return [];
  const wait = awaiting("replaced", "a host to be replaced", all(...pools.map((pool) => pool.isOver)), {
    phase: "building",
    failedIf: any(...pools.map((pool) => pool.hasFailed)),
    causes: () => pools.flatMap((pool) => pool.causes()),
    next: byWords(
      [
        [/being drained/, draining],
        [
          /installation has failed/,
          ({ name }) =>
            edit(
              "take replacedBy off the old host, apply that, and wait until the pool has its size again. Then mend the new host or name another",
              name,
              "host-error",
            ),
        ],
      ],
      asItSays(installingHost),
    ),
    unexported: true,
  });
  const replacement = pools.map((pool) => pool.askedAt).find(Boolean)?.place;
  const held = any(...pools.map((pool) => pool.hasOldHost));
  const released = awaiting("released", "the replaced hosts to be released", not(held), {
    phase: "pending",
    replacement,
  });
  return [wait, ...(replacement ? [released] : [])].map((step) => ({ ...step, isRare: true }));
}

export class PoolReplacement {
  /** A `replacedBy` that, by its labels, is meant for this pool. */
  readonly askedAt?: Traced<string>;
  private readonly machines: PoolMachines;
  private readonly retired: readonly Host[];
  private readonly swaps: readonly Swap[];
  private readonly origin: Traced<unknown>;
  private readonly recorded: Template;
  /** The size that the pool had before, plus this many. */
  private readonly size: (more: number) => Template;
  /** The recorded replacement is finished, or the files no longer ask for it. */
  private readonly isEnding: Condition;

  constructor(
    readonly pool: NodePool,
    install: HostedInstall,
    { name, cluster, retiringInventories }: Context,
  ) {
    const machines = new PoolMachines(pool, install, name);
    const hosts = retiringInventories.flatMap((inventory) =>
      inventory.hosts
        .filter((host) => !isPresent(host))
        .map((old) => ({ old, successor: successorOf(old, inventory.hosts), inventory })),
    );
    const selects = (host: Host, inventory: Inventory): boolean =>
      matchesSelector(selectorOf(pool), labelsOfAgent(host, inventory));
    const before = field(machines.pool, "metadata", "annotations", replacingFromAnnotation);
    this.machines = machines;
    this.origin = cluster.name;
    this.retired = hosts.map(({ old }) => old);
    this.swaps = hosts.flatMap(({ old, successor }) =>
      successor ? new Swap(old, successor, pool, install, machines) : [],
    );
    this.askedAt = hosts.find(({ successor, inventory }) => successor && selects(successor, inventory))?.old.replacedBy;
    this.recorded = field(machines.pool, "metadata", "annotations", replacingAnnotation);
    this.size = (more) => total([{ workers: before }, { workers: more }], "workers");
    this.isEnding = all(isSet(this.recorded), not(any(...this.swaps.map((swap) => swap.isUnderWay))));
  }

  get isOver(): Condition {
    return all(not(isSet(this.recorded)), ...this.swaps.map((swap) => absent(swap.oldMachine)));
  }

  get hasOldHost(): Condition {
    return any(...this.swaps.flatMap(({ old }) => this.machines.boundAgentsOf(old).map(exists)));
  }

  get hasFailed(): Condition {
    return any(...this.swaps.map((swap) => swap.hasFailed));
  }

  /** The files no longer ask for the replacement, and the pool still has its extra Machine. */
  private get isWithdrawn(): Condition {
    const { pool, count } = this.machines;
    return all(this.isEnding, equal(field(pool, "spec", "replicas"), this.size(1)), equal(count, this.size(1)));
  }

  /** The file's own size would have the pool give up a Machine. */
  private get isOversized(): Condition {
    const { spec } = this.pool;
    const most = spec.value.replicas ?? valueAt(spec.value, ["autoScaling", "max"]);
    return typeof most === "number" ? above(this.machines.count, most) : any();
  }

  private get isBeginning(): Condition {
    return all(not(isSet(this.recorded)), any(...this.swaps.map((swap) => swap.mayBegin)));
  }

  /** The pool's size is fixed meanwhile, or its autoscaler would choose the worker that goes. */
  resized(object: DesiredObject): DesiredObject {
    const { machines, swaps } = this;
    const isSpareMarked = isSet(field(machines.withoutNode, "metadata", "annotations", deleteMachineAnnotation));
    const mayShrink = any(equal(machines.count, this.size(0)), all(isSpareMarked, equal(countOf(machines.marked), 1)));
    const unwinding = when(mayShrink, this.size(0), live);
    const replicas = swaps.reduce<Template>(
      (otherwise, swap) => when(swap.isUnderWay, when(swap.mayShrink, this.size(0), this.size(1)), otherwise),
      unwinding,
    );
    const chosen = swaps
      .filter((swap) => swap.canChoose)
      .map((swap) =>
        when(all(swap.isUnderWay, not(swap.mayShrink)), { matchLabels: machines.agentOf(swap.successor).labels }),
      );
    const selector = valueAt(object.body.value, ["spec", "platform", "agent", "agentLabelSelector"]) ?? omit;
    const spec = {
      replicas: when(isSet(this.recorded), replicas, live),
      autoScaling: when(isSet(this.recorded), clear, live),
      platform: { agent: { agentLabelSelector: merge(selector, firstOf(...chosen)) } },
    };
    const body = compose<TemplateObject>(this.origin, { spec });
    return { ...object, meanwhile: { when: any(isSet(this.recorded), this.isBeginning), body } };
  }

  touches(): Touch[] {
    const { machines } = this;
    const spare: Effect = { harm: "none", does: `give up the extra Machine of pool ${this.pool.name.value}` };
    return [
      this.record(),
      ...this.retired.map((host) => this.leaving(host)),
      { ...this.marking(machines.withoutNode, this.origin, spare), onlyIf: this.isWithdrawn },
    ];
  }

  private record(): Touch {
    const { pool, count, withoutNode, going } = this.machines;
    const isBack = all(equal(count, this.size(0)), equal(field(pool, "spec", "replicas"), this.size(0)));
    const keepsExtra = all(absent(withoutNode), absent(going), not(this.isOversized), this.isWithdrawn);
    const kept = when(not(all(this.isEnding, any(isBack, keepsExtra))), live);
    const first = firstOf(...this.swaps.map((swap) => when(swap.mayBegin, swap.title)));
    const annotations = {
      [replacingAnnotation]: when(isSet(this.recorded), kept, first),
      [replacingFromAnnotation]: when(isSet(this.recorded), kept, when(this.isBeginning, text(count))),
    };
    const effects = this.swaps.map(
      (swap): FieldEffect => ({
        paths: [["metadata", "annotations", replacingAnnotation]],
        onlyIf: swap.mayBegin,
        onlyWhenSet: true,
        harm: "none",
        does: `add host ${swap.successor.name.value} to pool ${this.pool.name.value}`,
      }),
    );
    return { object: pool, body: compose(this.origin, { metadata: { annotations } }), effects };
  }

  /** A retired host is also the one to go when the file lowers the pool's size. */
  private leaving(host: Host): Touch {
    const { machines } = this;
    const swap = this.swaps.find(({ old }) => old === host);
    const machine = machines.of(host);
    const isLowered = all(exists(machine), not(isSet(this.recorded)), not(this.isBeginning), this.isOversized);
    const removal: Effect = { harm: "removes-nodes", does: `remove node ${host.name.value}` };
    return {
      ...this.marking(machine, host.state, removal),
      onlyIf: any(isLowered, ...(swap ? [all(swap.isUnderWay, machines.hasJoined(swap.successor))] : [])),
      heldBecause: swap && `host ${host.name.value} stays until ${swap.successor.name.value} has joined`,
    };
  }

  private marking(object: Selection, origin: Traced<unknown>, effect: Effect): Touch {
    const body = compose<TemplateObject>(origin, { metadata: { annotations: { [deleteMachineAnnotation]: "true" } } });
    return { object, body, effects: [{ paths: paths("metadata.annotations"), ...effect }] };
  }

  unmarking(): Removal {
    const effect: Effect = { harm: "none", does: `keep the workers of pool ${this.pool.name.value}` };
    return { release: this.machines.withNode, onlyIf: this.isWithdrawn, effect };
  }

  /** A Policy would set the size back in mid-replacement, and Cluster API would then take any worker. */
  stops(): Stop[] {
    return this.swaps.map(({ old }) => ({
      when: all(not(direct), any(...this.machines.boundAgentsOf(old).map(exists))),
      phase: "blocked",
      message: `a Policy cannot replace host ${old.name.value} of a pool`,
      hint: 'run "slipway apply --wait" or the controller; the Policy carries on once that host has left',
    }));
  }

  note(): Note {
    const say = `Pool ${this.pool.name.value} takes the size that its file gives only once the replacement is over.`;
    return { when: isSet(this.recorded), say };
  }

  causes(): Cause[] {
    const pool = `pool ${this.pool.name.value}`;
    const withdrawn = text(
      "the files no longer replace ",
      this.recorded,
      `, which has joined and is left running; restore that, or let ${pool} have `,
      this.size(1),
      " workers",
    );
    return [
      { when: all(this.isWithdrawn, absent(this.machines.withoutNode)), say: withdrawn },
      { when: this.isEnding, say: `${pool} is going back to its size` },
      ...this.swaps.flatMap((swap) => swap.progress()),
      ...this.swaps.flatMap((swap) => swap.whyNotBegun()),
    ];
  }
}
