// `state: absent` on a host. Only a free one goes, or a worker whose cluster says that another has taken its place.
import { canonicalJson } from "../../base/json.ts";
import { compose } from "../../base/traced.ts";
import {
  absent,
  all,
  any,
  awaiting,
  ensure,
  equal,
  exists,
  field,
  firstOf,
  hold,
  isSet,
  live,
  matches,
  narrowed,
  not,
  omit,
  remove,
  text,
} from "../../chain/build.ts";
import type { Owner, Removal, Step, Touch } from "../../chain/chain.ts";
import { fieldTree } from "../../chain/fields.ts";
import type { Condition, Selection, Template, TemplateObject } from "../../chain/language.ts";
import { ownerLabels, takenOverAnnotation, touchMark } from "../../chain/marks.ts";
import { Secret } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import type { Host } from "../../model/inventory.ts";
import { whyStillGoing } from "./departure.ts";
import { ofRetirement, retiringHost, retiringNode } from "./effects.ts";
import type { InventorySite } from "./site.ts";
import { claimLabel, clusterAnnotation, detachedAnnotation, hostLabel, removeAgentAnnotation } from "./upstream.ts";

export function retirement(sites: readonly InventorySite[], owner: Owner): Step[] {
  const retiring = sites.flatMap((site) => site.retired.map((host) => new Retiring(host, site)));
  const unmarking = sites.map((site) => unmarked(site, owner));
  // A hosted cluster's Policy is kept small, and its own hosts are marked only while they are free.
  const unexported = owner.kind === "cluster" || undefined;
  const reverted: Step = { ...remove("unretire", unmarking), isRare: true, unexported };
  if (retiring.length === 0) return [reverted];
  return [
    reverted,
    ensure(
      "retiring",
      [],
      retiring.flatMap((host) => host.touches()),
    ),
    awaiting(
      "retirable",
      "the retired hosts to be marked for removal",
      all(...retiring.map((host) => host.isMarked())),
      { phase: "pending" },
    ),
    remove(
      "retire",
      retiring.flatMap((host) => host.removals()),
      () => retiring.flatMap((host) => whyStillGoing(host.bareMetalHost)),
    ),
    // Metal3 needs the BMC's Secret until the host is gone.
    remove(
      "retired",
      retiring.flatMap((host) => host.leftovers(owner)),
    ),
  ];
}

/** A host that is no longer absent loses the annotation, or whoever deletes it later would wipe its disks. */
function unmarked(site: InventorySite, owner: Owner): Removal {
  const touched = fieldTree({ metadata: { annotations: { [removeAgentAnnotation]: "true" } } });
  const annotations = { [touchMark(owner)]: canonicalJson(touched) };
  const isMarked = (host: Host): Condition => exists(narrowed(site.bareMetalHost(host), { metadata: { annotations } }));
  return {
    release: site.bareMetalHostsWith(annotations),
    onlyIf: not(any(...site.retired.map(isMarked))),
    effect: { harm: "none", does: "keep the hosts that are no longer absent" },
  };
}

/** A retired host's file may hold nothing but its state, so the hub says whether it has a BMC. */
class Retiring {
  readonly bareMetalHost: Selection;
  private readonly isFree: Condition;
  private readonly isTakenOver: Condition;
  private readonly whyKept: Template;

  constructor(
    private readonly host: Host,
    private readonly site: InventorySite,
  ) {
    const withBmc = site.agent(host, true);
    const byHand = site.agent(host, false);
    const bareMetalHost = site.bareMetalHost(host);
    const reservedFor = site.reservedFor(host);
    const runsUnseen = all(
      absent(withBmc),
      matches(bareMetalHost, { status: { provisioning: { state: "provisioned" } } }),
    );
    this.isFree = reservedFor ? any() : not(any(site.isTaken(host, withBmc), site.isTaken(host, byHand), runsUnseen));
    const successor = field(bareMetalHost, "metadata", "annotations", takenOverAnnotation);
    this.isTakenOver = reservedFor ? any() : isSet(successor);
    this.bareMetalHost = site.ownBareMetalHost(host);
    const cluster = firstOf(
      ...[withBmc, byHand].map((agent) => field(agent, "spec", "clusterDeploymentName", "name")),
      ...[withBmc, byHand].map((agent) => field(agent, "metadata", "labels", claimLabel)),
      field(bareMetalHost, "metadata", "annotations", clusterAnnotation),
      reservedFor ?? "unknown",
    );
    this.whyKept = text(
      `host ${host.name.value} is not retired while cluster `,
      cluster,
      host.replacedBy
        ? ` has it; it leaves once ${host.replacedBy.value} has joined`
        : ' has it; release it there first, or use "slipway hosts replace"',
    );
  }

  /** The annotation has the assisted service delete the Agent too. On a bound host it drains, and wipes the disk. */
  touches(): Touch[] {
    const { host, site, isFree, whyKept } = this;
    const annotations = { [removeAgentAnnotation]: hold(any(isFree, this.isTakenOver), "true", whyKept, omit) };
    const body = (shape: TemplateObject): Touch["body"] => compose<TemplateObject>(host.state, shape);
    return [
      { object: site.ownBareMetalHost(host), body: body({ metadata: { annotations } }), effects: ofRetirement },
      {
        object: site.agent(host, false),
        body: body({
          metadata: { labels: { [hostLabel]: host.name.value } },
          spec: { approved: hold(isFree, false, whyKept, live) },
        }),
        effects: ofRetirement,
      },
    ];
  }

  /** Until the service has answered the annotation, Metal3 would let a node's host go with its server running. */
  isMarked(): Condition {
    const object = this.bareMetalHost;
    const annotation = (key: string): Template => field(object, "metadata", "annotations", key);
    const isUnanswered = all(this.isTakenOver, equal(annotation(detachedAnnotation), "assisted-service-controller"));
    const isDue = any(this.isFree, this.isTakenOver);
    return any(absent(object), not(isDue), all(isSet(annotation(removeAgentAnnotation)), not(isUnanswered)));
  }

  removals(): Removal[] {
    const { host, bareMetalHost, isFree } = this;
    const removal = { delete: bareMetalHost, role: { is: "host", name: host.name.value }, ...this.asked } as const;
    const warning = "its node is drained and deleted, and its disks are wiped";
    return [
      { ...removal, onlyIf: isFree },
      { ...removal, onlyIf: all(not(isFree), this.isTakenOver), effect: retiringNode(host), warning },
    ];
  }

  private get asked(): Pick<Removal, "effect" | "askedAt"> {
    return { effect: retiringHost(this.host), askedAt: this.host.state };
  }

  leftovers(owner: Owner): Removal[] {
    const { host, site, isFree } = this;
    const labels = ownerLabels(owner);
    const secret = host.bmc?.secretName ?? `${host.name.value}-bmc-secret`;
    const isShared = site.present.some(({ bmc }) => bmc?.secretName === secret);
    return [
      { delete: { ...site.networkConfig(host), labels }, onlyIf: all(isFree, site.idle), ...this.asked },
      ...(isShared
        ? []
        : [{ delete: { ...ref(Secret, secret, site.namespace), labels }, onlyIf: isFree, ...this.asked }]),
    ];
  }
}
