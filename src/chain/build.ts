// The words that engines write chains in.
import type { JsonObject } from "../base/json.ts";
import { compose, type Traced } from "../base/traced.ts";
import type { ObjectRef } from "../kube/object.ts";
import type { SecretValue } from "../model/secret.ts";
import type {
  Await,
  Cause,
  Causes,
  DesiredObject,
  Ensure,
  Guard,
  Removal,
  Remove,
  Step,
  Stop,
  Touch,
} from "./chain.ts";
import type { Hardware } from "./known-servers.ts";
import {
  Computed,
  type Condition,
  type PerKey,
  type Query,
  type Selection,
  type Template,
  type TemplateObject,
} from "./language.ts";

export function guard(roots: readonly Selection[], stops: readonly Stop[] = []): Guard {
  return { step: "guard", name: "guard", roots, stops };
}

export function ensure(name: string, objects: readonly DesiredObject[], touches: readonly Touch[] = []): Ensure {
  return { step: "ensure", name, objects, touches };
}

const noCauses: Causes = () => [];

type AwaitOptions = Partial<
  Pick<Await, "next" | "alarms" | "failedIf" | "phase" | "causes" | "since" | "secrets" | "unexported" | "replacement">
>;

export function awaiting(name: string, waitsFor: string, until: Condition, options: AwaitOptions = {}): Await {
  return { step: "await", name, waitsFor, until, causes: noCauses, since: [], ...options };
}

export function remove(name: string, targets: readonly Removal[], causes = noCauses): Remove {
  return { step: "remove", name, targets, causes };
}

export function hasWork(step: Step): boolean {
  if (step.step === "ensure") return step.objects.length + step.touches.length > 0;
  return step.step === "await" || step.targets.length > 0;
}

/** An object that we own. `shape` may hold traced and computed values. */
export function own(ref: ObjectRef, origin: Traced<unknown>, shape: unknown = {}): DesiredObject {
  return { ref, body: compose<TemplateObject>(origin, shape), ownership: "own" };
}

export const all = (...of: Condition[]): Condition => ({ is: "all", of });
export const any = (...of: Condition[]): Condition => ({ is: "any", of });
export const not = (of: Condition): Condition => ({ is: "not", of });
export const exists = (object: Selection): Condition => ({ is: "exists", object });
export const absent = (object: Selection): Condition => not(exists(object));
export const isSet = (value: Template): Condition => ({ is: "set", value });
export const equal = (left: Template, right: Template): Condition => ({ is: "equal", left, right });
export const like = (value: Template, pattern: string): Condition => ({ is: "like", value, pattern });
export const olderThan = (value: Template, than: string): Condition => ({ is: "version", value, op: "<", than });
export const newerThan = (value: Template, than: string): Condition => ({ is: "version", value, op: ">", than });
export const above = (value: Template, than: number): Condition => ({ is: "above", value, than });
export const later = (value: Template, than: Template): Condition => ({ is: "later", value, than });
export const observed = (object: Selection, ...query: Query): Condition => ({ is: "observed", object, query });
export const isTurnOf = (change: string): Condition => ({ is: "turn", change });
export const direct: Condition = { is: "direct" };
export const rolloutIsClosed: Condition = { is: "closed" };
export const admitted: Condition = { is: "admitted" };

/** Only those of a selection that also match `where`. */
export function narrowed(
  { apiVersion, kind, namespace, name, labels, having, where: earlier }: Selection,
  where: JsonObject,
): Selection {
  return { apiVersion, kind, namespace, name, labels, having, where: earlier ? { ...earlier, ...where } : where };
}

/** Every key of `where` must match, and each item of a list in it must match some item of the live list. */
export function matches(object: Selection, where: JsonObject): Condition {
  return exists(narrowed(object, where));
}

export function hasCondition(object: Selection, type: string, status = "True", reason?: string): Condition {
  return matches(object, { status: { conditions: [{ type, status, reason }] } });
}

/** As `hasCondition`, and the condition is about the object's latest spec. */
export function isCurrently(object: Selection, type: string, status = "True", reason?: string): Condition {
  return all(
    hasCondition(object, type, status, reason),
    observed(object, "status", "conditions", { type }, "observedGeneration"),
  );
}

/** The message of a status condition, as a cause. */
export function conditionCause(object: Selection, type: string, status: string, reason?: string): Cause {
  return { object, query: ["status", "conditions", { type, status, reason }, "message"] };
}

export const omit = new Computed({ op: "omit" });
export const clear = new Computed({ op: "clear" });
export const now = new Computed({ op: "now" });
export const live = new Computed({ op: "live" });
export const leftRunning = (what: string): Computed => new Computed({ op: "live", leftRunning: what });
export const random = (bytes: number): Computed => new Computed({ op: "random", bytes });
export const base64 = (of: Template): Computed => new Computed({ op: "base64", of });
export const quoted = (of: Template): Computed => new Computed({ op: "quoted", of });
export const escaped = (of: Template): Computed => new Computed({ op: "escaped", of });
export const lines = (of: Template, separator = "\n"): Computed => new Computed({ op: "lines", of, separator });
export const digestOf = (of: Template): Computed => new Computed({ op: "digest", of });
export const sshKeys = (of: Template): Computed => new Computed({ op: "sshKeys", of });
export const withLogins = (of: Template, from: Template): Computed => new Computed({ op: "withLogins", of, from });
export const text = (...parts: Template[]): Computed => new Computed({ op: "text", parts });
export const field = (object: Selection, ...query: Query): Computed => new Computed({ op: "field", object, query });
export const countOf = (object: Selection): Computed => new Computed({ op: "count", object });
export const pluck = (list: Template, key: string): Computed => new Computed({ op: "pluck", list, key });
export const perKey = (maps: Template, keys: PerKey): Computed => new Computed({ op: "perKey", maps, ...keys });
export const total = (list: Template, key: string): Computed => new Computed({ op: "total", list, key });
export const firstOf = (...of: Template[]): Computed => new Computed({ op: "firstOf", of });
export const merge = (under: Template, over: Template): Computed => new Computed({ op: "merge", under, over });
export const createdAt = (object: Selection): Computed => field(object, "metadata", "creationTimestamp");

export function changedAt(object: Selection, conditionType: string): Computed {
  return field(object, "status", "conditions", { type: conditionType }, "lastTransitionTime");
}

export function when(condition: Condition, value: Template, otherwise: Template = omit): Computed {
  return new Computed({ op: "when", condition, value, otherwise });
}

/** `value` once `until` holds; before that the live value, or `otherwise`. `reason` tells the user why. */
export function hold(until: Condition, value: Template, reason: Template, otherwise: Template = live): Computed {
  return new Computed({ op: "when", condition: until, value, otherwise, hold: reason });
}

export function knownAs(hardware: Hardware, onlyIf: Condition, except: readonly Template[]): Computed {
  return new Computed({ op: "knownAs", hardware, onlyIf, except });
}

export function keepOthers(items: readonly Template[], key: string, named: readonly string[]): Computed {
  return new Computed({ op: "keepOthers", items, key, named });
}

/** A secret's text, traced to where the user named or wrote it. */
export function secretText(secret: SecretValue): Traced<Computed> {
  if (secret.from === "file") return secret.text.derive(new Computed({ op: "inline", text: secret.text.value }));
  const { namespace, name } = secret.secret.value;
  return secret.secret.derive(new Computed({ op: "secret", namespace, name, key: secret.key }));
}

/** A secret as a Secret's `data` holds it. */
export function secretData(secret: SecretValue): Traced<Computed> {
  const plain = secretText(secret);
  return plain.with(base64(plain.value));
}
