// A cluster's path as the hub walks it. The next hop follows from the version that runs, so no run has to remember it.
import { compareVersions, minorOf } from "../../base/version.ts";
import { admitted, all, any, clear, equal, like, live, not, olderThan, when } from "../../chain/build.ts";
import type { Upgrade } from "../../chain/chain.ts";
import type { Condition, Template } from "../../chain/language.ts";
import { describeRisk, type Risk, unaccepted } from "../../model/graph.ts";
import {
  type ClusterGraph,
  floorOf,
  graphOf,
  hopsFrom,
  payloadOf,
  releaseArchitectureOf,
  type Upgradable,
} from "../../model/route.ts";
import { isCompliantWith } from "../day2/in-step.ts";
import type { CommonInputs } from "../inputs.ts";

/** The end of the path that a cluster has been given its turn for. `upgrade-to` names the hop that it was asked for. */
export const pathToAnnotation = "slipway.dev/path-to";

/** A reason to wait, and how to say it. */
export type Obstacle = readonly [Condition, Template];

export function firstReason(obstacles: readonly Obstacle[], otherwise: Template): Template {
  return obstacles.reduceRight<Template>((rest, [condition, reason]) => when(condition, reason, rest), otherwise);
}

export class Hops {
  readonly graph: ClusterGraph | undefined;
  readonly via: readonly string[];
  /** Each hop waits behind the health gate, and one turn covers them all. */
  readonly isWalk: boolean;
  /** The version of the hop that is under way or comes next. */
  readonly next: Template;

  constructor(
    readonly cluster: Upgradable,
    readonly target: string,
    readonly running: Template,
    private readonly clusterName: string,
    private readonly common: CommonInputs,
  ) {
    this.graph = graphOf(common.graphs, cluster);
    this.via = (cluster.route?.via ?? []).map(({ value }) => value);
    this.isWalk = this.via.length > 0 || (cluster.route?.hops.length ?? 0) > 0;
    this.next = this.valueFor((version) => version);
  }

  /** What `make` gives for the next hop. */
  valueFor(make: (version: string) => Template): Template {
    return this.via.reduceRight<Template>(
      (later, stop) => when(olderThan(this.running, stop), make(stop), later),
      make(this.target),
    );
  }

  /** `make` holds for the next hop. */
  holdsFor(make: (version: string) => Condition): Condition {
    return this.via.reduceRight<Condition>((later, stop) => {
      const isNext = olderThan(this.running, stop);
      return any(all(isNext, make(stop)), all(not(isNext), later));
    }, make(this.target));
  }

  get isToAnotherMinor(): Condition {
    return this.holdsFor((version) => olderThan(this.running, `${minorOf(version)}.0-0`));
  }

  payload(version: string): string | undefined {
    return payloadOf(this.graph, this.cluster, version);
  }

  /** The graph leads from the running version to this one, with no risk that the file does not accept. */
  isOpenTo(version: string): Condition {
    return this.runsSourceOf(version, (risks) => unaccepted(risks, this.cluster.route?.acceptRisks ?? []).length === 0);
  }

  isConditionalTo(version: string): Condition {
    return this.runsSourceOf(version, (risks) => risks.length > 0);
  }

  /** Why the graph does not let it take the next hop. */
  closedEdges(): Obstacle[] {
    if (!this.graph) return [];
    const isRisky = this.holdsFor((version) => all(this.isConditionalTo(version), not(this.isOpenTo(version))));
    const say = (version: string): string =>
      `the update to ${version} has risks that acceptRisks does not name; "slipway plan" shows them`;
    return [[isRisky, this.valueFor(say)]];
  }

  /** `stamp` is the path's annotation, as the hub has it. */
  turn(stamp: Template): { isOnPath: Condition; mayGo: Condition; stamped: (beginning: Condition) => Template } {
    const isOnPath = equal(stamp, this.target);
    return {
      isOnPath,
      mayGo: this.isWalk ? any(isOnPath, admitted) : admitted,
      // A turn that was given for another target must not let a later edit start without one.
      stamped: (beginning) => when(beginning, this.target, when(isOnPath, live, clear)),
    };
  }

  /** The elements that are out of step with the next hop. */
  laggingElements(): Obstacle[] {
    return (this.cluster.route?.hops ?? []).flatMap((entry) => {
      const floor = floorOf(entry);
      const isPast = not(olderThan(this.running, floor));
      const crosses = all(
        not(isPast),
        this.holdsFor((version) => not(olderThan(version, floor))),
      );
      const lagging = (element: string, matters: Condition): Obstacle => [
        all(matters, not(isCompliantWith(element, this.clusterName, this.common))),
        `element ${element} must be compliant before the next hop`,
      ];
      return [
        ...entry.requires.map(({ value }) => lagging(value, crosses)),
        ...entry.applies.map(({ value }) => lagging(value, all(isPast, this.keeps(value)))),
      ];
    });
  }

  /** The last stop in each minor, the target included. */
  get lastStops(): string[] {
    const path = [...this.via, this.target];
    return path.filter((stop, index) => minorOf(stop) !== minorOf(path[index + 1] ?? ""));
  }

  facts(): Pick<Upgrade, "walkedAt" | "notes"> {
    const { route } = this.cluster;
    return { walkedAt: (route?.via[0] ?? route?.hops[0]?.to)?.place, notes: (from) => this.notes(from) };
  }

  /** No hop that the cluster has made removes this element. */
  private keeps(element: string): Condition {
    const removing = this.cluster.route?.hops.filter(({ removes }) => removes.some(({ value }) => value === element));
    return all(...(removing ?? []).map((entry) => olderThan(this.running, floorOf(entry))));
  }

  private notes(from: string): string[] {
    const { graph, cluster } = this;
    const hops = hopsFrom(from, cluster);
    const risks = hops.flatMap(({ from: start, to }) =>
      (graph?.edges.get(start)?.get(to.value) ?? []).map((risk) => {
        const verdict = cluster.route?.acceptRisks.includes(risk.name) ? "accepted" : "not accepted";
        return `Risk of ${start} → ${to.value}, ${verdict}: ${describeRisk(risk)}`;
      }),
    );
    const architecture = releaseArchitectureOf(cluster);
    const lacksDigests = graph !== undefined && graph.architecture !== architecture;
    return [
      ...(hops.length > 1 ? [`Path: ${[from, ...hops.map(({ to }) => to.value)].join(" → ")}`] : []),
      ...risks,
      ...(lacksDigests
        ? [`Its release is ${architecture} and its graph is ${graph.architecture}, so it is not upgraded by digest.`]
        : []),
    ];
  }

  private runsSourceOf(version: string, counts: (risks: readonly Risk[]) => boolean): Condition {
    const sources = [...(this.graph?.edges ?? [])].flatMap(([from, targets]) => {
      const risks = targets.get(version);
      return risks && counts(risks) ? [from] : [];
    });
    // The service lists them in another order each time.
    const sorted = sources.sort((a, b) => compareVersions(a, b) ?? 0);
    return sorted.length > 0 ? like(this.running, `^(${sorted.join("|").replace(/[.+]/g, "[$&]")})$`) : any();
  }
}
