import { groupBy, uniqueBy } from "../../base/collections.ts";
import type { JsonObject } from "../../base/json.ts";
import { compose, type Traced } from "../../base/traced.ts";
import { conditionCause, field, firstOf, isCurrently, like, own, pluck, when } from "../../chain/build.ts";
import type { Cause, DesiredObject } from "../../chain/chain.ts";
import { type FieldEffect, worstFirst } from "../../chain/harm.ts";
import { Computed, type Condition, type Query, type Template, type TemplateObject } from "../../chain/language.ts";
import { ClusterRole } from "../../kube/kinds.ts";
import { groupOf, type KindRef, type ObjectRef } from "../../kube/object.ts";
import { guessPlural, isPluralKnown } from "../../kube/plural.ts";
import { paths } from "./field-paths.ts";
import { guestEffect } from "./guest-effects.ts";
import { advised, minutes, waitFor } from "./remedies.ts";

export interface Delivery {
  readonly ref: ObjectRef;
  /** The object, whole or in part. It may hold traced and computed values. */
  readonly object: unknown;
  /** Of its kind, where `guessPlural` may be wrong. */
  readonly plural?: Template;
  /** JSON paths to report back to the hub, by name, or as a computed list of `name` and `path`. */
  readonly feedback?: Readonly<Record<string, Template>> | Computed;
  /** It is created if missing, and then left to the cluster. */
  readonly once?: boolean;
  /** It is always there, and is only reported on. */
  readonly watched?: boolean;
  /** It is only reported on, except while this holds. */
  readonly sentIf?: Condition;
  /** It is in the work only while this holds. Such ones come after all that can do harm, since effects go by position. */
  readonly onlyIf?: Condition;
  /** A field that someone else has set to another value is not taken, and the work then reports the conflict. */
  readonly yields?: boolean;
  /** In place of the work's own. It must start with `work-agent`. */
  readonly fieldManager?: Template;
}

/** An object of a kind that we know, from its identity and the rest. */
export function delivery(ref: ObjectRef, rest: Readonly<Record<string, unknown>> = {}): Delivery {
  const { apiVersion, kind, name, namespace } = ref;
  return { ref, object: { apiVersion, kind, metadata: { name, namespace }, ...rest } };
}

/**
 * Objects for the managed cluster. They are orphaned when the work goes, so that detaching removes nothing,
 * and are applied server-side, so that a partial one leaves the rest alone.
 */
export function manifestWork(
  work: ObjectRef,
  origin: Traced<unknown>,
  deliveries: readonly Delivery[],
  annotations?: TemplateObject,
): DesiredObject {
  const each = (make: (item: Delivery) => unknown): unknown[] =>
    deliveries.map((item) => {
      if (!item.onlyIf) return make(item);
      const entry = compose<Template>(origin, make(item));
      return entry.with(when(item.onlyIf, entry.value));
    });
  const spec = {
    deleteOption: { propagationPolicy: "Orphan" },
    workload: { manifests: [agentRights(work, deliveries), ...each(({ object }) => object)] },
    manifestConfigs: each((item) => configOf(item, work)),
  };
  const harmful = deliveries.flatMap(({ ref }, index) => {
    const effect = guestEffect(ref);
    return effect ? [{ ...effect, paths: [["spec", "workload", "manifests", index + 1]] }] : [];
  });
  const effects: FieldEffect[] = [...harmful, { paths: paths("spec"), harm: "none" }];
  const object = own(work, origin, { metadata: annotations && { annotations }, spec });
  return { ...object, effects, onCreate: worstFirst(harmful)[0] };
}

function configOf(
  { ref, plural, feedback, once, watched, sentIf, yields, fieldManager }: Delivery,
  work: ObjectRef,
): TemplateObject {
  const serverSideApply = { force: !yields, fieldManager: fieldManager ?? managerOf(work) };
  const applied = { type: "ServerSideApply", serverSideApply };
  const read = { type: "CreateOnly" };
  return {
    resourceIdentifier: {
      group: groupOf(ref) || undefined,
      resource: plural ?? guessPlural(ref),
      namespace: ref.namespace,
      name: ref.name,
    },
    // MCE 2.6 takes ReadOnly on the hub, but its agent crashes on it. CreateOnly only reads an object that exists.
    updateStrategy: once || watched ? read : sentIf ? when(sentIf, applied, read) : applied,
    feedbackRules: feedback && [
      {
        type: "JSONPaths",
        jsonPaths:
          feedback instanceof Computed ? feedback : Object.entries(feedback).map(([name, path]) => ({ name, path })),
      },
    ],
  };
}

/**
 * The agent asks the cluster for each kind's plural, and reports it even where it may not apply the object. Both its
 * rights and the way in which it applies an object go by that plural.
 */
export function reportedPlural(work: ObjectRef, object: ObjectRef): Template {
  const guess = guessPlural(object);
  if (isPluralKnown(object)) return guess;
  return firstOf(reportOn(work, { group: groupOf(object), kind: object.kind }, "resourceMeta", "resource"), guess);
}

/** What the agent says of the first object whose `resourceMeta` matches. */
function reportOn(work: ObjectRef, resourceMeta: JsonObject, ...query: Query): Template {
  return field(work, "status", "resourceStatus", "manifests", { resourceMeta }, ...query);
}

/** The agent has tried an object of this kind, and found that the cluster has no such kind. */
export function lacksKind(work: ObjectRef, { kind }: KindRef): Condition {
  return like(reportOn(work, { kind }, "conditions", { type: "Applied" }, "message"), "have a resource type");
}

export function managerOf(work: ObjectRef): string {
  return `work-agent-${work.name}`;
}

/** The work agent is only `admin`, but it may add to its own rights with a role that has this label. */
function agentRights(work: ObjectRef, deliveries: readonly Delivery[]): TemplateObject {
  const rules = [...groupBy(deliveries, ({ ref }) => groupOf(ref))].map(([group, members]) => ({
    apiGroups: [group],
    resources: uniqueBy(members, ({ ref }) => ref.kind).map(({ ref, plural }) => plural ?? guessPlural(ref)),
    verbs: ["get", "list", "watch", ...(members.every(({ watched }) => watched) ? [] : ["create", "update", "patch"])],
  }));
  const metadata = {
    name: `${work.name}-work-agent`,
    labels: { "open-cluster-management.io/aggregate-to-work": "true" },
  };
  return { apiVersion: ClusterRole.apiVersion, kind: ClusterRole.kind, metadata, rules };
}

export function isApplied(work: ObjectRef): Condition {
  return isCurrently(work, "Applied");
}

export function whyNotApplied(work: ObjectRef): Cause[] {
  const failed = { type: "Applied", status: "False" };
  return advised(
    // An object is also refused for a while when its kind comes with an operator that is being installed.
    ({ origin }) =>
      waitFor(
        "the work agent tries again by itself",
        `mend what the cluster refuses, there or in ${origin.file.path}`,
        15 * minutes,
      ),
    {
      object: work,
      query: ["status", "resourceStatus", "manifests", { conditions: [failed] }, "conditions", failed, "message"],
    },
    conditionCause(work, "Applied", "False"),
  );
}

/** A value that the work reports back about one of its objects, or about the first of a kind. */
export function feedback(work: ObjectRef, object: string | ObjectRef, name: string, type = "string"): Template {
  const which = typeof object === "string" ? { kind: object } : { kind: object.kind, name: object.name };
  return reportOn(work, which, "statusFeedback", "values", { name }, "fieldValue", type);
}

/** All the texts that it reports back about the first object of a kind. */
export function everyFeedback(work: ObjectRef, kind: string): Template {
  return pluck(pluck(reportOn(work, { kind }, "statusFeedback", "values"), "fieldValue"), "string");
}
