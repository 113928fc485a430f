// The release image of each hop of a hosted cluster. HyperShift takes any other name for an update of the control
// plane, even of the same release, so a cluster keeps the tag or the digest that it has, whatever becomes of its graph.
import { absent, all, any, direct, equal, field, like, live, omit, text, when } from "../../../chain/build.ts";
import type { Stop } from "../../../chain/chain.ts";
import type { Condition, Template, TemplateObject } from "../../../chain/language.ts";
import type { ObjectRef } from "../../../kube/object.ts";
import type { HostedInstall } from "../../../model/install.ts";
import type { Hops } from "../../common/hops.ts";

export const forceUpgradeAnnotation = "hypershift.openshift.io/force-upgrade-to";

/** The tag that the release image stands for, and that image. Set only while it is a digest from a graph. */
const resolvedAnnotation = "slipway.dev/resolved-release";

export class HopImages {
  /** The file forces the upgrade to its image, which must then be given letter for letter. */
  readonly isForced: boolean;
  private readonly written: string;
  /** Unset unless the image's tag begins with the version. */
  private readonly tagged: { readonly repository: string; readonly suffix: string } | undefined;

  constructor(
    private readonly install: HostedInstall,
    private readonly root: ObjectRef,
    private readonly hops: Hops | undefined,
  ) {
    this.written = install.releaseImage.value;
    this.isForced =
      install.hostedCluster.text("metadata", "annotations", forceUpgradeAnnotation)?.value === this.written;
    const [, repository, tag] = /^([^@]+):([^:/@]+)$/.exec(this.written) ?? [];
    const isOfVersion = hops && tag?.startsWith(hops.target);
    this.tagged = repository && tag && isOfVersion ? { repository, suffix: tag.slice(hops.target.length) } : undefined;
  }

  of(version: string): Template {
    const { root, isForced, hops } = this;
    const tag = this.tagOf(version);
    if (!this.isStock || (isForced && version === hops?.target)) return tag;
    const current = field(root, "spec", "release", "image");
    const resolved = field(root, "metadata", "annotations", resolvedAnnotation);
    const hasIt = any(equal(current, tag), equal(resolved, text(tag, " ", current)));
    return this.orByTag(when(absent(root), tag, when(hasIt, current, this.byDigest(version) ?? tag)), tag);
  }

  /** `current` is the image that the pool has. */
  ofPool(current: Template): Template {
    const { hops, written } = this;
    if (!hops || !this.isStock || this.isForced) return written;
    return this.orByTag(when(equal(current, written), written, this.of(hops.target)), written);
  }

  /** `isGiven`: this write gives the control plane `image`, which is that of its next hop. */
  stamp(image: Template, isGiven: Condition): TemplateObject {
    if (!this.hops || !this.isStock) return {};
    const tag = this.hops.valueFor((version) => this.tagOf(version));
    const resolved = when(isGiven, when(like(image, "@"), text(tag, " ", image)), live);
    return { [resolvedAnnotation]: this.orByTag(resolved, omit) };
  }

  stops(): Stop[] {
    if (this.tagged || !this.hops?.via.length) return [];
    const message = "via needs a release image whose tag begins with the version, to name the image of each stop";
    const hint = "name the image by its tag, or remove via";
    return [{ when: all(), phase: "blocked", message, hint, at: this.install.releaseImage }];
  }

  /** A tag with any other ending may be a build of the user's own, which no graph knows. */
  private get isStock(): boolean {
    return /^-(multi|x86_64|aarch64|ppc64le|s390x)$/.test(this.tagged?.suffix ?? "");
  }

  /** The Policy of a cluster without a graph knows only tags. */
  private orByTag(template: Template, byTag: Template): Template {
    return this.hops?.graph ? template : when(direct, template, byTag);
  }

  private tagOf(version: string): string {
    return this.tagged ? `${this.tagged.repository}:${version}${this.tagged.suffix}` : this.written;
  }

  private byDigest(version: string): string | undefined {
    const digest = /@sha256:\w+$/.exec(this.hops?.payload(version) ?? "")?.[0];
    return !this.isForced && digest ? `${this.tagged?.repository}${digest}` : undefined;
  }
}
