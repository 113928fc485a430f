// The release image of each hop of a hosted cluster. HyperShift rolls the workers for any other image, even of the
// same release, so a cluster keeps the tag that it has, and takes a digest only with a new version.
import { absent, all, any, equal, field, like, when } from "../../../chain/build.ts";
import type { Stop } from "../../../chain/chain.ts";
import type { Condition, Template } from "../../../chain/language.ts";
import type { ObjectRef } from "../../../kube/object.ts";
import type { HostedInstall } from "../../../model/install.ts";
import type { Hops } from "../../common/hops.ts";

export const forceUpgradeAnnotation = "hypershift.openshift.io/force-upgrade-to";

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
    private readonly sameVersion: Condition,
  ) {
    this.written = install.releaseImage.value;
    this.isForced =
      install.hostedCluster.text("metadata", "annotations", forceUpgradeAnnotation)?.value === this.written;
    const [, repository, tag] = /^([^@]+):([^:/@]+)$/.exec(this.written) ?? [];
    const isOfVersion = hops && tag?.startsWith(hops.target);
    this.tagged = repository && tag && isOfVersion ? { repository, suffix: tag.slice(hops.target.length) } : undefined;
  }

  of(version: string): Template {
    const { hops, tagged, written } = this;
    if (!hops || !tagged) return written;
    const digest = this.byDigest(version);
    if (version !== hops.target) return digest ?? `${tagged.repository}:${version}${tagged.suffix}`;
    if (!this.takesDigests) return written;
    const current = field(this.root, "spec", "release", "image");
    // A release can leave its channel, and a graph can become unreadable.
    const hasDigest = all(this.sameVersion, like(current, `^${tagged.repository.replaceAll(".", "[.]")}@`));
    const next = digest ?? (hops.graph?.payloads.has(version) ? written : when(hasDigest, current, written));
    return when(any(absent(this.root), equal(current, written)), written, next);
  }

  /** `current` is the image that the pool has. */
  ofPool(current: Template): Template {
    const { hops, written } = this;
    return hops && this.takesDigests ? when(equal(current, written), written, this.of(hops.target)) : written;
  }

  stops(): Stop[] {
    if (this.tagged || !this.hops?.via.length) return [];
    const message = "via needs a release image whose tag begins with the version, to name the image of each stop";
    const hint = "name the image by its tag, or remove via";
    return [{ when: all(), phase: "blocked", message, hint, at: this.install.releaseImage }];
  }

  /** A tag with any other ending may be a build of the user's own, which no graph knows. */
  private get takesDigests(): boolean {
    const isStock = /^-(multi|x86_64|aarch64|ppc64le|s390x)$/.test(this.tagged?.suffix ?? "");
    return isStock && this.hops?.graph !== undefined && !this.isForced;
  }

  private byDigest(version: string): string | undefined {
    const digest = /@sha256:\w+$/.exec(this.hops?.payload(version) ?? "")?.[0];
    return this.takesDigests && digest ? `${this.tagged?.repository}${digest}` : undefined;
  }
}
