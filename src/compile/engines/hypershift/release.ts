// Which release the control plane and each pool are given, and when.
import type { Traced } from "../../../base/traced.ts";
import { minorIndex, minorOf, oldestUpgradableTo, versionOfImage } from "../../../base/version.ts";
import {
  absent,
  admitted,
  all,
  any,
  equal,
  exists,
  field,
  firstOf,
  hasCondition,
  hold,
  live,
  matches,
  not,
  olderThan,
  text,
  when,
} from "../../../chain/build.ts";
import type { Stop } from "../../../chain/chain.ts";
import type { Condition, Template, TemplateObject } from "../../../chain/language.ts";
import type { ObjectRef } from "../../../kube/object.ts";
import type { HostedInstall, NodePool } from "../../../model/install.ts";
import { firstReason, Hops, type Obstacle, pathToAnnotation } from "../../common/hops.ts";
import { notOffered, turnIn, upgradeStamp } from "../../common/version-rules.ts";
import type { Context } from "../engine.ts";
import { HopImages } from "./hop-images.ts";
import { hostedClusterRef, poolRef, presentPools } from "./names.ts";

export class Release {
  readonly hostedCluster: ObjectRef;
  /** Unset for an image that is named by its digest. */
  readonly version: Traced<string> | undefined;
  readonly running: Template;
  /** Unset when `version` is. */
  readonly hops: Hops | undefined;
  /** It has its turn, or had it for an earlier hop. */
  readonly mayGo: Condition;
  /** The HostedCluster's spec names the release of the next hop. */
  readonly requested: Condition;
  readonly offered: Condition;
  readonly whyNotOffered: Template;
  readonly controlPlaneDone: Condition;
  private readonly liveImage: Template;
  private readonly images: HopImages;
  private readonly hopImage: Template;

  constructor(
    private readonly install: HostedInstall,
    private readonly context: Context,
  ) {
    const { version, channel } = context.cluster;
    const image = install.releaseImage.value;
    this.hostedCluster = hostedClusterRef(context.name, install);
    this.version = version;
    this.running = this.status("history", { state: "Completed" }, "version");
    this.liveImage = field(this.hostedCluster, "spec", "release", "image");
    const hops = version && new Hops(context.cluster, version.value, this.running, context.name, context.common);
    this.hops = hops;
    this.mayGo = hops?.turn(this.pathStamp).mayGo ?? admitted;
    this.images = new HopImages(install, this.hostedCluster, hops);
    this.hopImage = hops?.valueFor((hop) => this.images.of(hop)) ?? image;
    this.requested = equal(this.liveImage, this.hopImage);
    const hasChannel = channel ?? install.hostedCluster.text("spec", "channel");
    // HyperShift would keep a barred request, and begin it whenever the bar lifts, even outside the rollout's window.
    const gate = hops?.isWalk ? this.healthGate(hops) : hops && context.rollout ? [this.bar(hops)] : [];
    const inChannel = hops && hasChannel ? hops.holdsFor((hop) => this.isInChannel(hop, hops)) : all();
    this.offered = gate.length > 0 ? all(inChannel, not(any(...gate.map(([condition]) => condition)))) : inChannel;
    const unlisted = (hop: string): Template =>
      notOffered(hop, this.status("availableUpdates"), this.status("availableUpdates", 0, "version"));
    this.whyNotOffered = firstReason(
      [...gate, ...(hops?.closedEdges() ?? [])],
      hops?.valueFor(unlisted) ?? unlisted(image),
    );
    // Status may hold a digest where the spec has a tag, so versions are compared wherever there is one.
    const newest = version
      ? equal(this.status("history", 0, "version"), version.value)
      : equal(this.status("history", 0, "image"), image);
    this.controlPlaneDone = all(newest, equal(this.status("history", 0, "state"), "Completed"));
  }

  status(...query: Parameters<typeof field>[1][]): Template {
    return field(this.hostedCluster, "status", "version", ...query);
  }

  /** Another image of the version that it already has, as after a change of registry, is no upgrade. */
  get sameVersion(): Condition {
    return this.version ? equal(this.status("desired", "version"), this.version.value) : any();
  }

  get pathStamp(): Template {
    return field(this.hostedCluster, "metadata", "annotations", pathToAnnotation);
  }

  stops(): Stop[] {
    return this.images.stops();
  }

  controlPlaneImage(): Traced<Template> {
    const reason = when(this.offered, `waiting for ${turnIn(this.context.rollout)}`, this.whyNotOffered);
    return this.install.releaseImage.with(hold(this.mayMove, this.hopImage, reason));
  }

  stamp(): TemplateObject {
    const { hops } = this;
    if (!hops) return {};
    const starting = all(
      exists(this.hostedCluster),
      not(this.requested),
      not(this.sameVersion),
      this.offered,
      this.mayGo,
    );
    const path = hops.isWalk ? hops.turn(this.pathStamp).stamped(starting) : undefined;
    const resolved = this.images.stamp(this.hopImage, this.mayMove);
    return { ...upgradeStamp(hops.next, starting), [pathToAnnotation]: path, ...resolved };
  }

  /** A pool may not be ahead of the control plane, so even a new one takes the release that the cluster has. */
  poolImage(pool: NodePool): Traced<Template> {
    const image = pool.releaseImage ?? this.install.releaseImage;
    const pinned = pool.releaseImage && versionOfImage(pool.releaseImage.value);
    const current = field(poolRef(pool, this.install), "spec", "release", "image");
    const wanted = pool.releaseImage?.value ?? this.images.ofPool(current);
    const caughtUp = pinned ? not(olderThan(this.running, pinned)) : all(this.requested, this.controlPlaneDone);
    const mayMove = any(absent(this.hostedCluster), equal(current, wanted), caughtUp);
    const meanwhile = this.poolStops(pool).reduceRight<Template>(
      (otherwise, { image: reached, isDue }) => when(all(isDue, this.isAtRest), reached, otherwise),
      firstOf(live, pool.releaseImage?.value ?? this.liveImage),
    );
    return image.with(hold(mayMove, wanted, "pools are upgraded after the control plane", meanwhile));
  }

  poolVersion(pool: NodePool): string | undefined {
    return pool.releaseImage ? versionOfImage(pool.releaseImage.value) : this.version?.value;
  }

  private get mayMove(): Condition {
    const { hops, sameVersion } = this;
    // A stop that is added during the last hop must not take the control plane back.
    const isRespelt = hops?.via.length ? all(sameVersion, equal(hops.next, hops.target)) : sameVersion;
    return any(absent(this.hostedCluster), this.requested, isRespelt, all(this.offered, this.mayGo));
  }

  private get isAtRest(): Condition {
    return equal(this.status("history", 0, "state"), "Completed");
  }

  /** Where a pool catches up on the way: at each even minor, so that it is never more than two behind. */
  private poolStops(pool: NodePool): { image: Template; isDue: Condition }[] {
    const { hops } = this;
    if (!hops?.isWalk || pool.releaseImage) return [];
    const followsAll = hops.cluster.route?.controlPlaneOnly === false;
    const stops = hops.via.filter(
      (stop) => followsAll || (minorIndex(stop) % 2 === 0 && hops.lastStops.includes(stop)),
    );
    const version = field(poolRef(pool, this.install), "status", "version");
    const planned = stops.map((stop) => ({
      image: this.images.of(stop),
      isDue: all(equal(this.running, stop), olderThan(version, followsAll ? stop : `${minorOf(stop)}.0-0`)),
    }));
    // An edit in mid-path can drop the stop at which it was to catch up.
    const fallsBehind = hops.holdsFor((hop) =>
      all(olderThan(this.running, hop), olderThan(version, oldestUpgradableTo(oldestUpgradableTo(hop)))),
    );
    return [...planned, { image: firstOf(this.status("history", 0, "image"), live), isDue: fallsBehind }];
  }

  private isInChannel(version: string, hops: Hops): Condition {
    const listed = matches(this.hostedCluster, { status: { version: { availableUpdates: [{ version }] } } });
    if (!hops.graph) return listed;
    // The cluster's own update service may know of a risk that the graph in Git is too old for.
    const risky = matches(this.hostedCluster, {
      status: { version: { conditionalUpdates: [{ release: { version } }] } },
    });
    return any(listed, all(hops.isOpenTo(version), any(not(risky), hops.isConditionalTo(version))));
  }

  private shows(type: string, status: string): Obstacle {
    const root = this.hostedCluster;
    const message = field(root, "status", "conditions", { type }, "message");
    return [hasCondition(root, type, status), text(`${type} is ${status}, which holds the next hop: `, message)];
  }

  private bar(hops: Hops): Obstacle {
    const [isBarred, why] = this.shows("ClusterVersionUpgradeable", "False");
    const isForced = this.images.isForced ? equal(hops.next, hops.target) : any();
    return [all(isBarred, hops.isToAnotherMinor, not(isForced)), why];
  }

  /** What must be out of the way before each hop of a path. */
  private healthGate(hops: Hops): Obstacle[] {
    const root = this.hostedCluster;
    const pools = presentPools(this.install).flatMap((pool) =>
      this.poolStops(pool).map(
        ({ isDue }): Obstacle => [
          isDue,
          text(`pool ${pool.name.value} must reach `, this.running, " before the next hop"),
        ],
      ),
    );
    return [
      [not(this.isAtRest), "the control plane has yet to complete its last update"],
      [not(hasCondition(root, "Available")), "the control plane is not available"],
      this.shows("Degraded", "True"),
      this.shows("ClusterVersionAvailable", "False"),
      this.shows("ClusterVersionSucceeding", "False"),
      this.bar(hops),
      ...pools,
      ...hops.laggingElements(),
    ];
  }
}
