// A cluster's ClusterVersion and its worker pool, as a ManifestWork reports them.
import { all, any, equal, field, firstOf, hasCondition, not, text } from "../../chain/build.ts";
import type { Cause } from "../../chain/chain.ts";
import type { Condition, Template } from "../../chain/language.ts";
import { ClusterVersion, MachineConfigPool, ManagedCluster, ManifestWork } from "../../kube/kinds.ts";
import { type ObjectRef, ref } from "../../kube/object.ts";
import type { Hops } from "./hops.ts";
import { type Delivery, delivery, feedback, whyNotApplied } from "./manifest-work.ts";
import { clusterClaim } from "./registration.ts";

const conditionField = (type: string, key: string): string => `.status.conditions[?(@.type=="${type}")].${key}`;

/**
 * Upgradeable sums up the other Upgradeable* conditions. ImplicitlyEnabledCapabilities and
 * EvaluationConditionsDetected report no failure, and are left out.
 */
const versionFields = {
  version: ".status.history[0].version",
  state: ".status.history[0].state",
  completionTime: ".status.history[0].completionTime",
  progress: conditionField("Progressing", "message"),
  failing: conditionField("Failing", "status"),
  failure: conditionField("Failing", "message"),
  accepted: conditionField("ReleaseAccepted", "status"),
  refusal: conditionField("ReleaseAccepted", "message"),
  requested: ".spec.desiredUpdate.version",
  available: conditionField("Available", "status"),
  invalid: conditionField("Invalid", "status"),
  mistake: conditionField("Invalid", "message"),
  upgradeable: conditionField("Upgradeable", "status"),
  obstacle: conditionField("Upgradeable", "message"),
  retrieved: conditionField("RetrievedUpdates", "status"),
  retrieval: conditionField("RetrievedUpdates", "message"),
};

export const poolFields = {
  updated: conditionField("Updated", "status"),
  updatedAt: conditionField("Updated", "lastTransitionTime"),
  degraded: conditionField("Degraded", "status"),
  failure: conditionField("NodeDegraded", "message"),
  paused: ".spec.paused",
  machines: ".status.machineCount",
  updatedMachines: ".status.updatedMachineCount",
};

/** `risk` is why the wanted version is only a conditional update, which ACM does not list. */
export function versionFeedback(hops: Hops | undefined): Readonly<Record<string, Template>> {
  if (!hops) return versionFields;
  const update = (wanted: string): string => `.status.conditionalUpdates[?(@.release.version=="${wanted}")]`;
  const risk = hops.valueFor((wanted) => `${update(wanted)}.conditions[?(@.type=="Recommended")].message`);
  return { ...versionFields, risk };
}

export function workerPool(onlyIf: Condition): Delivery {
  return { ...delivery(ref(MachineConfigPool, "worker")), feedback: poolFields, watched: true, onlyIf };
}

export class VersionReport {
  readonly work: ObjectRef;
  /** The newest version that the control plane has installed completely. */
  readonly running: Template;
  readonly isHosted: Condition;

  constructor(name: string) {
    this.work = ref(ManifestWork, "slipway-version", name);
    this.running = firstOf(
      clusterClaim(name, "version.openshift.io"),
      field(ref(ManagedCluster, name), "metadata", "labels", "openshiftVersion"),
    );
    this.isHosted = equal(clusterClaim(name, "controlplanetopology.openshift.io"), "External");
  }

  of(key: keyof typeof versionFields | "risk"): Template {
    return feedback(this.work, ClusterVersion.kind, key);
  }

  ofPool(key: keyof typeof poolFields, type?: "integer" | "boolean"): Template {
    return feedback(this.work, MachineConfigPool.kind, key, type);
  }

  stamp(annotation: string): Template {
    return field(this.work, "metadata", "annotations", annotation);
  }

  /** What the work now sets in the ClusterVersion's spec. */
  sent(...path: string[]): Template {
    return field(this.work, "spec", "workload", "manifests", { kind: ClusterVersion.kind }, "spec", ...path);
  }

  /** The ClusterVersion completes once the masters have, and the workers follow in their own time. */
  get workersLag(): Condition {
    return all(equal(this.ofPool("updated"), "False"), not(equal(this.ofPool("paused", "boolean"), true)));
  }

  get isFailing(): Condition {
    return equal(this.of("failing"), "True");
  }

  get isTroubled(): Condition {
    return any(this.isFailing, equal(this.of("available"), "False"), hasCondition(this.work, "Applied", "False"));
  }

  troubles(): Cause[] {
    return [...whyNotApplied(this.work), { when: this.isFailing, say: text("ClusterVersion: ", this.of("failure")) }];
  }
}
