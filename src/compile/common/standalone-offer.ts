// Whether a standalone cluster may be asked for its next hop, and in what words.
import { minorIndex, minorOf } from "../../base/version.ts";
import { all, any, equal, field, isSet, like, matches, not, olderThan, text, when } from "../../chain/build.ts";
import type { Condition, Template } from "../../chain/language.ts";
import type { ObjectRef } from "../../kube/object.ts";
import type { VersionReport } from "./cluster-version.ts";
import { firstReason, type Hops, type Obstacle } from "./hops.ts";
import { updateTo } from "./version-request.ts";
import { notOffered } from "./version-rules.ts";

export interface Offer {
  readonly offered: Condition;
  /** The cluster would refuse it. */
  readonly barred: Condition;
  readonly whyNot: Template;
  /** Its `desiredUpdate`. */
  readonly update: Template;
}

/** `gate` is what else must be out of the way. */
export function offerOf(hops: Hops, report: VersionReport, info: ObjectRef, gate: readonly Obstacle[]): Offer {
  const offerFor = (version: string): Offer => offerOfHop(version, hops, report, info, gate);
  const offers = new Map([...hops.via, hops.target].map((version) => [version, offerFor(version)]));
  const of = (version: string): Offer => offers.get(version) ?? offerFor(version);
  return {
    offered: hops.holdsFor((version) => of(version).offered),
    barred: hops.holdsFor((version) => of(version).barred),
    whyNot: hops.valueFor((version) => of(version).whyNot),
    update: hops.valueFor((version) => of(version).update),
  };
}

function offerOfHop(
  version: string,
  hops: Hops,
  report: VersionReport,
  info: ObjectRef,
  gate: readonly Obstacle[],
): Offer {
  const updates = (...path: (string | number)[]): Template =>
    field(info, "status", "distributionInfo", "ocp", "versionAvailableUpdates", ...path);
  const listed = matches(info, { status: { distributionInfo: { ocp: { versionAvailableUpdates: [{ version }] } } } });
  // Upgradeable stops only a minor, and is False during every upgrade.
  const minorAhead = all(
    olderThan(report.running, `${minorOf(version)}.0-0`),
    not(equal(report.of("version"), version)),
  );
  const barred = all(minorAhead, equal(report.of("upgradeable"), "False"));
  const unheard = all(minorAhead, not(isSet(report.of("version"))));
  const digest = byDigest(version, hops, report);
  const conditional = hops.graph ? "with a risk that its graph lacks" : "whose risk Slipway does not accept";
  const reasons: readonly Obstacle[] = [
    [report.isHosted, "its control plane is hosted, so only its HostedCluster can upgrade it"],
    ...gate,
    [barred, text("the cluster is not upgradeable to another minor version: ", report.of("obstacle"))],
    [listed, "the cluster has yet to report whether it is upgradeable"],
    ...hops.closedEdges(),
    ...(digest?.obstacles ?? []),
    [
      isSet(report.of("risk")),
      text(`${version} is offered only as a conditional update, ${conditional}: `, report.of("risk")),
    ],
    [
      equal(report.of("retrieved"), "False"),
      text("the cluster gets no updates from an update service, which an upgrade needs: ", report.of("retrieval")),
    ],
  ];
  const isBlocked = any(report.isHosted, barred, unheard, ...gate.map(([condition]) => condition));
  return {
    offered: all(digest ? any(listed, digest.isOpen) : listed, not(isBlocked)),
    barred,
    whyNot: firstReason(reasons, notOffered(version, updates(), updates(0, "version"))),
    update: digest ? when(digest.isOpen, digest.update, updateTo(version)) : updateTo(version),
  };
}

/** With an image the cluster needs no update service, and takes a conditional update. It still checks the signature. */
function byDigest(
  version: string,
  hops: Hops,
  report: VersionReport,
): { isOpen: Condition; obstacles: Obstacle[]; update: Template } | undefined {
  const image = hops.payload(version);
  const architecture = hops.graph?.architecture;
  if (image === undefined || architecture === undefined) return undefined;
  // ReleaseAccepted names the architecture of the release that is loaded, and no field that every version has does.
  const loaded = report.of("refusal");
  const isOther = all(
    like(loaded, 'architecture="[^"]'),
    not(like(loaded, `architecture="${architecture.replace("multi", "[Mm]ulti")}"`)),
  );
  const obstacles: Obstacle[] = [
    [not(isSet(report.of("version"))), "the cluster has yet to report its version"],
    [equal(report.of("accepted"), "False"), text("ClusterVersion: ", loaded)],
    [isOther, text(`its release is not ${architecture}, so set architecture in its file: `, loaded)],
  ];
  // The cluster's own update service may know of a risk that the graph in Git is too old for.
  const hasNewRisk = all(isSet(report.of("risk")), not(hops.isConditionalTo(version)));
  return {
    isOpen: all(hops.isOpenTo(version), not(any(hasNewRisk, ...obstacles.map(([condition]) => condition)))),
    obstacles,
    // From 4.13 the CRD refuses an image beside the architecture that a move to multi leaves behind.
    update: { version, image, force: false, architecture: minorIndex(version) > minorIndex("4.13") ? "" : undefined },
  };
}
