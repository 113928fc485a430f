// The ManifestWork that reads a cluster's own pull secret and SSH keys, and for a moment writes them.
//
// A new value takes three writes. The first stamps its digest on the work: that is the same change for every cluster,
// so it is the one that declares the harm and waits for the turn. The second sends it. The third, once the cluster
// reports it, goes back to reading.
import type { Traced } from "../../base/traced.ts";
import {
  all,
  any,
  awaiting,
  digestOf,
  equal,
  field,
  isSet,
  lines,
  not,
  sshKeys,
  text,
  when,
  withLogins,
} from "../../chain/build.ts";
import type { Await, Cause, DesiredObject } from "../../chain/chain.ts";
import type { FieldEffect } from "../../chain/harm.ts";
import type { Condition, Template, TemplateObject } from "../../chain/language.ts";
import { sendingAnnotations } from "../../chain/marks.ts";
import { MachineConfigPool, ManifestWork, Secret } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import { type Delivery, delivery, feedback, manifestWork, whyNotApplied } from "../common/manifest-work.ts";
import { awaitAvailable } from "../common/registration.ts";
import { nodesUpdating, stuckNode } from "../common/version-remedies.ts";

export const parts = ["pullSecret", "sshKey"] as const;
export type Part = (typeof parts)[number];
export const partNames: Readonly<Record<Part, string>> = { pullSecret: "pull secret", sshKey: "SSH key" };

export interface Sent {
  readonly part: Part;
  readonly value: Traced<Template>;
  /** The line that asks for it. */
  readonly at: Traced<unknown>;
}

/** One object on the cluster that holds a credential. */
interface Target {
  readonly object: ObjectRef;
  /** The JSON path of what it has now. */
  readonly path: string;
  readonly differs: Condition;
  readonly labels?: TemplateObject;
  readonly content: TemplateObject;
}

const MachineConfig = { apiVersion: MachineConfigPool.apiVersion, kind: "MachineConfig" };
const pullSecret = ref(Secret, "pull-secret", "openshift-config");
const poolCondition = (type: string, key: string): string => `.status.conditions[?(@.type=="${type}")].${key}`;
const poolFields = {
  configuration: ".status.configuration.name",
  updated: poolCondition("Updated", "status"),
  failure: poolCondition("NodeDegraded", "message"),
  paused: ".spec.paused",
};

export function workOf(cluster: string): ObjectRef {
  return ref(ManifestWork, "slipway-credentials", cluster);
}

export class CredentialsWork {
  private readonly work: ObjectRef;
  private readonly pools: readonly ObjectRef[];
  private readonly isAvailable: Condition;

  constructor(
    cluster: string,
    private readonly sent: readonly Sent[],
    private readonly roles: readonly string[],
  ) {
    this.work = workOf(cluster);
    this.pools = roles.map((role) => ref(MachineConfigPool, role));
    this.isAvailable = awaitAvailable(cluster).until;
  }

  object(origin: Traced<unknown>): DesiredObject {
    const deliveries = [
      ...this.sent.flatMap((one) => this.targetsOf(one).map((target) => this.deliveryOf(target, one))),
      ...this.pools.map((pool) => ({ ...delivery(pool), feedback: poolFields, watched: true })),
    ];
    const stamps = this.sent.map((one) => {
      // A cluster that is out of reach takes no turn, but keeps one that it has.
      const isWanted = all(this.isOutdated(one), any(this.isAvailable, this.hasTurn(one)));
      return [sendingAnnotations[one.part], one.at.derive(when(isWanted, digestOf(one.value.value)))];
    });
    const effects = this.sent.map(
      ({ part }): FieldEffect => ({
        paths: [["metadata", "annotations", sendingAnnotations[part]]],
        onlyWhenSet: true,
        // The machine-config operator restarts none for these by default, but we cannot see the cluster's own policy.
        harm: "restarts-nodes",
        does: `give every node the new ${partNames[part]}, which may restart it`,
      }),
    );
    return {
      ...manifestWork(this.work, origin, deliveries, Object.fromEntries(stamps) as TemplateObject),
      effects: [...effects, { paths: [["spec"], ["metadata"]], harm: "none" }],
      onCreate: undefined,
      unexported:
        'install.rotate needs turns, so only "slipway apply" and the controller send a new pull secret or SSH key',
    };
  }

  waits(): Await[] {
    const objects = this.sent.flatMap((one) => this.targetsOf(one).map(({ object }) => object));
    const hasReported = all(...objects.map((object) => this.hasReported(object)));
    const isSending = any(...this.sent.map((one) => this.hasTurn(one)));
    const lags = (pool: ObjectRef): Condition =>
      all(
        equal(feedback(this.work, pool, "updated"), "False"),
        not(equal(feedback(this.work, pool, "paused", "boolean"), true)),
      );
    const progress = (pool: ObjectRef): Cause => {
      const failure = feedback(this.work, pool, "failure");
      return {
        when: lags(pool),
        say: text(`MachineConfigPool ${pool.name} is updating`, when(isSet(failure), text(": ", failure))),
        next: (seen) => (seen.holds(isSet(failure)) ? stuckNode : nodesUpdating)(seen),
      };
    };
    const isAway = not(this.isAvailable);
    const isDone = not(any(isSending, ...this.pools.map(lags)));
    return [
      awaiting("reported", "the cluster to report which credentials it has", any(isAway, hasReported), {
        phase: "building",
        causes: () => whyNotApplied(this.work),
        unexported: true,
      }),
      awaiting("rotated", "its nodes to have the current credentials and configuration", any(isAway, isDone), {
        // Not `pending`, which would end its turn.
        phase: "upgrading",
        causes: () => [...this.pools.map(progress), ...whyNotApplied(this.work)],
        unexported: true,
      }),
    ];
  }

  remarks(): Template[] {
    return this.sent.map((one) => when(this.isOutdated(one), `it still has the old ${partNames[one.part]}`));
  }

  /** Changes once a pool's nodes all have a new configuration. */
  revision(): Template {
    return text(...this.pools.map((pool) => feedback(this.work, pool, "configuration")));
  }

  private targetsOf({ part, value: { value } }: Sent): Target[] {
    if (part === "pullSecret") {
      const merged = withLogins(feedback(this.work, pullSecret, "value"), value);
      return [
        {
          object: pullSecret,
          path: ".data.\\.dockerconfigjson",
          differs: isSet(merged),
          content: { data: { ".dockerconfigjson": merged } },
        },
      ];
    }
    // The installer's own objects, in which all its keys are one item.
    return this.roles.map((role) => {
      const object = ref(MachineConfig, `99-${role}-ssh`);
      const users = [{ name: "core", sshAuthorizedKeys: [lines(value)] }];
      const isSame = equal(sshKeys(feedback(this.work, object, "value")), sshKeys(value));
      return {
        object,
        path: '.spec.config.passwd.users[?(@.name=="core")].sshAuthorizedKeys[0]',
        differs: all(this.hasReported(object), isSet(sshKeys(value)), not(isSame)),
        labels: { "machineconfiguration.openshift.io/role": role },
        content: { spec: { config: { ignition: { version: "3.2.0" }, passwd: { users } } } },
      };
    });
  }

  private deliveryOf({ object, path, differs, labels, content }: Target, one: Sent): Delivery {
    const { apiVersion, kind, name, namespace } = object;
    const sentIf = all(this.hasTurn(one), differs);
    // The agent applies it again and again. With the version that was read, only the first apply can succeed, and
    // none can undo what the cluster has changed since.
    const resourceVersion = feedback(this.work, object, "version");
    const whole = { apiVersion, kind, metadata: { name, namespace, resourceVersion, labels }, ...content };
    return {
      ref: object,
      object: when(sentIf, whole, delivery(object).object as Template),
      sentIf,
      feedback: { version: ".metadata.resourceVersion", value: path },
    };
  }

  private hasReported(object: ObjectRef): Condition {
    return isSet(feedback(this.work, object, "version"));
  }

  private isOutdated(one: Sent): Condition {
    return any(...this.targetsOf(one).map(({ differs }) => differs));
  }

  private hasTurn({ part, value }: Sent): Condition {
    return equal(field(this.work, "metadata", "annotations", sendingAnnotations[part]), digestOf(value.value));
  }
}
