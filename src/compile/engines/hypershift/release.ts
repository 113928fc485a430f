// Which release the control plane and each pool are given, and when.
import type { Traced } from "../../../base/traced.ts";
import { versionOfImage } from "../../../base/version.ts";
import {
  absent,
  admitted,
  all,
  any,
  equal,
  exists,
  field,
  firstOf,
  hold,
  live,
  matches,
  not,
  olderThan,
  when,
} from "../../../chain/build.ts";
import type { Condition, Template, TemplateObject } from "../../../chain/language.ts";
import type { ObjectRef } from "../../../kube/object.ts";
import type { HostedInstall, NodePool } from "../../../model/install.ts";
import { notOffered, turnIn, upgradeStamp } from "../../common/version-rules.ts";
import type { Context } from "../engine.ts";
import { hostedClusterRef, poolRef } from "./names.ts";

export class Release {
  readonly hostedCluster: ObjectRef;
  /** Unset for an image that is named by its digest. */
  readonly version: Traced<string> | undefined;
  readonly running: Template;
  /** The HostedCluster's spec names the wanted release. */
  readonly requested: Condition;
  readonly offered: Condition;
  readonly whyNotOffered: Template;
  readonly controlPlaneDone: Condition;
  private readonly liveImage: Template;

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
    this.requested = equal(this.liveImage, image);
    const hasChannel = channel ?? install.hostedCluster.text("spec", "channel");
    const listed = matches(this.hostedCluster, {
      status: { version: { availableUpdates: [{ version: version?.value }] } },
    });
    this.offered = version && hasChannel ? listed : all();
    this.whyNotOffered = notOffered(
      version?.value ?? image,
      this.status("availableUpdates"),
      this.status("availableUpdates", 0, "version"),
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

  controlPlaneImage(): Traced<Template> {
    const mayMove = any(absent(this.hostedCluster), this.requested, this.sameVersion, all(this.offered, admitted));
    const reason = when(this.offered, `waiting for ${turnIn(this.context.rollout)}`, this.whyNotOffered);
    return this.install.releaseImage.with(hold(mayMove, this.install.releaseImage.value, reason));
  }

  stamp(): TemplateObject {
    if (!this.version) return {};
    const starting = all(
      exists(this.hostedCluster),
      not(this.requested),
      not(this.sameVersion),
      this.offered,
      admitted,
    );
    return upgradeStamp(this.version.value, starting);
  }

  /** A pool may not be ahead of the control plane, so even a new one takes the release that the cluster has. */
  poolImage(pool: NodePool): Traced<Template> {
    const image = pool.releaseImage ?? this.install.releaseImage;
    const pinned = pool.releaseImage && versionOfImage(pool.releaseImage.value);
    const unchanged = equal(field(poolRef(pool, this.install), "spec", "release", "image"), image.value);
    const caughtUp = pinned ? not(olderThan(this.running, pinned)) : all(this.requested, this.controlPlaneDone);
    const mayMove = any(absent(this.hostedCluster), unchanged, caughtUp);
    const meanwhile = firstOf(live, pool.releaseImage?.value ?? this.liveImage);
    return image.with(hold(mayMove, image.value, "pools are upgraded after the control plane", meanwhile));
  }

  poolVersion(pool: NodePool): string | undefined {
    return pool.releaseImage ? versionOfImage(pool.releaseImage.value) : this.version?.value;
  }
}
