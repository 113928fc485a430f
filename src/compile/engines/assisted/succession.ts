// A worker that leaves only once another has joined in its place.
import { compose, type Traced } from "../../../base/traced.ts";
import { all, any, exists, field, firstOf, isSet, live, not, when } from "../../../chain/build.ts";
import type { Cause, Touch } from "../../../chain/chain.ts";
import type { Condition, Template, TemplateObject } from "../../../chain/language.ts";
import { takenOverAnnotation } from "../../../chain/marks.ts";
import type { ObjectRef } from "../../../kube/object.ts";
import type { ClaimedHost } from "../../../model/install.ts";
import { whyStillGoing } from "../../inventory/departure.ts";
import { clusterAnnotation, roleAnnotation } from "../../inventory/upstream.ts";
import { ofHandOver } from "./effects.ts";

/** What it needs of a claim. */
interface Worker {
  readonly host: ClaimedHost;
  readonly bareMetalHost?: ObjectRef;
  readonly isAnnotated: Condition;
  isNode(): Condition;
  mayBeNode(): Condition;
}

export class Succession {
  readonly whyKept: string;
  /** One that is no node has nothing to keep running, and while it installs, keeps its successor from booting. */
  readonly mayLeave: Condition;
  /** Only the deletion of a BareMetalHost that is still bound has the service drain its node, and delete it. */
  readonly isDrained: Condition;
  private readonly takenOverBy: Template;

  constructor(
    private readonly old: Worker,
    readonly askedAt: Traced<string>,
    private readonly successor: Worker | undefined,
  ) {
    const { bareMetalHost, host } = old;
    this.takenOverBy = bareMetalHost ? field(bareMetalHost, "metadata", "annotations", takenOverAnnotation) : "";
    this.whyKept = `host ${host.name.value} stays until ${successor?.host.name.value ?? askedAt.value} has joined`;
    this.mayLeave = any(not(old.mayBeNode()), successor?.isNode() ?? any(), isSet(this.takenOverBy));
    this.isDrained = bareMetalHost ? all(exists(bareMetalHost), any(old.mayBeNode(), isSet(this.takenOverBy))) : any();
  }

  /** The BareMetalHost is its inventory's, which deletes it when it is told so here. */
  handOver(): Touch[] {
    const { bareMetalHost, host, isAnnotated } = this.old;
    if (!bareMetalHost) return [];
    const annotations = {
      [clusterAnnotation]: when(isAnnotated, live),
      [roleAnnotation]: when(isAnnotated, live),
      [takenOverAnnotation]: when(
        this.isDrained,
        firstOf(this.takenOverBy, (this.successor?.host.name ?? this.askedAt).value),
      ),
    };
    const body = compose<TemplateObject>(host.state, { metadata: { annotations } });
    const effects = ofHandOver(host.name.value);
    return [{ object: bareMetalHost, body, onlyIf: this.mayLeave, heldBecause: this.whyKept, effects }];
  }

  /** Why the old host is still the cluster's. */
  causes(): Cause[] {
    const { bareMetalHost, host } = this.old;
    const kept = { when: not(this.mayLeave), say: this.whyKept };
    if (!bareMetalHost) return [kept];
    const say = when(
      isSet(field(bareMetalHost, "metadata", "deletionTimestamp")),
      `host ${host.name.value} is being drained and wiped`,
      `host ${host.name.value} is drained once its inventory retires it, for which its file there needs state: absent`,
    );
    return [kept, ...whyStillGoing(bareMetalHost), { when: this.isDrained, say }];
  }
}
