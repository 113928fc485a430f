import { isWithin, type JsonObject, jsonEqual, valueAt } from "../base/json.ts";
import { secretsNear } from "../base/secrets/read.ts";
import type { Traced } from "../base/traced.ts";
import { Secret } from "../kube/kinds.ts";
import { describeRef, type KubeObject, ref, refOf } from "../kube/object.ts";
import { backupMarksOf, lackingOn } from "./backup-marks.ts";
import type { DesiredObject } from "./chain.ts";
import { createOnlyChanges } from "./create-only.ts";
import type { Change, Outcome, Refusal, WriteRequest } from "./decision.ts";
import { type FieldDiff, fieldDiffs } from "./diff.ts";
import { isTrue, type Remarks, resolveBody, select, textOf } from "./evaluate.ts";
import { droppedPaths, hasEqualLists, recordedFields, shortensList, withValueAt } from "./fields.ts";
import { fieldsAnnotation, hashAnnotation, hubAnnotation, ownerLabel } from "./marks.ts";
import { maskText } from "./mask.ts";
import { isSatisfied } from "./match.ts";
import { markingOf, whyNotOurs } from "./ownership.ts";
import { isMarkedAsOurs, mayWrite, type OwnerScope } from "./scope.ts";
import { assemble, bookkeepingOf, hashOf, marksOf, preconditionOn } from "./stamp.ts";

interface Resolved {
  readonly value: JsonObject;
  readonly remarks: Remarks;
}

/** An apply ignores this version when it creates, and conflicts when the object has appeared meanwhile. */
export const onlyIfMissing = "1";

export function ensureObject(desired: DesiredObject, step: string, scope: OwnerScope): Outcome {
  const { ref, ownership } = desired;
  if (!isTrue(desired.onlyIf, scope.context)) return heldBack(desired, step, scope);
  if (desired.templated) {
    const message = `${describeRef(ref)} holds an ACM template, which only a Policy can run; write the value itself, or use "slipway render --as policies"`;
    return { refusals: [{ reason: "unsupported", message, at: desired.body.place }] };
  }
  const [existing] = select(ref, scope.context);
  if (!existing) return create(desired, step, scope);
  const ours =
    ownership === "claim"
      ? isMarkedAsOurs(existing, scope)
      : mayWrite(existing, scope, ownership === "extra" ? scope.takingOver : scope.besideRoot);
  if (existing.metadata.deletionTimestamp) return { waitsFor: `${describeRef(ref)} to finish being deleted` };
  if (ownership === "share" || (ownership === "claim" && !ours)) return {};
  if (!ours) return leaveForeign(desired, existing, scope);
  if (desired.heir !== undefined) return handOver(desired.heir, existing, step, scope);
  return desired.once
    ? addMarks(desired, existing, step, scope)
    : update(keeping(desired, existing, scope), existing, step, scope);
}

function keeping(desired: DesiredObject, existing: KubeObject, { context }: OwnerScope): DesiredObject {
  const { keeps, body } = desired;
  // A key that is left out is not recorded as ours, so it is left out the next time too.
  if (!keeps || keeps.key in recordedFields(existing, fieldsAnnotation) || !isTrue(keeps.onlyIf, context))
    return desired;
  const { [keeps.key]: _kept, ...rest } = body.value;
  return { ...desired, body: body.with(rest) };
}

function heldBack(desired: DesiredObject, step: string, scope: OwnerScope): Outcome {
  if (desired.heldBecause === undefined) return {};
  const { change, refusals } = ensureObject({ ...desired, onlyIf: undefined }, step, scope);
  return { held: change, refusals, holds: change ? [textOf(desired.heldBecause, scope.context) ?? ""] : [] };
}

function create(desired: DesiredObject, step: string, { context, owner }: OwnerScope): Outcome {
  const { ref, ownership, once, role } = desired;
  // A user's manifest may be of a kind that an earlier one defines.
  const lacking = ownership === "extra" ? undefined : context.live.lacks?.(ref);
  if (lacking) return desired.optional ? {} : { refusals: [{ reason: "unsupported", message: lacking }] };
  const { value, remarks } = resolveBody(desired.body.value, context);
  const marks = ownership === "share" ? {} : once ? marksOf(owner, ref, value) : bookkeepingOf(owner, ref, value);
  const secrets = remarks.secretTexts;
  const request: WriteRequest = once
    ? { verb: "create", object: assemble(ref, value, marks), generate: remarks.generated, secrets }
    : { verb: "apply", object: assemble(ref, value, { ...marks, resourceVersion: onlyIfMissing }), secrets };
  return {
    change: { action: "create", step, ref, diffs: [], role, origin: desired.body, after: value, request },
    refusals: missingSecrets(remarks, desired.body),
    holds: remarks.holds,
  };
}

function leaveForeign(desired: DesiredObject, existing: KubeObject, { owner, context }: OwnerScope): Outcome {
  if (desired.ownership === "extra" && isSatisfied(resolveBody(desired.body.value, context, existing).value, existing))
    return {};
  return { refusals: [{ reason: "foreign", message: `${describeRef(desired.ref)} ${whyNotOurs(existing, owner)}` }] };
}

function isMarked(existing: KubeObject, { owner }: OwnerScope): boolean {
  const hubIsCurrent = owner.hub === undefined || existing.metadata.annotations?.[hubAnnotation] === owner.hub;
  return markingOf(existing, owner) === "marked" && hubIsCurrent;
}

/** For an object that has come from another hub. */
function hubDiffs(existing: KubeObject, scope: OwnerScope): FieldDiff[] {
  const [from, to] = [existing.metadata.annotations?.[hubAnnotation], scope.owner.hub];
  const hasMoved = from && to !== undefined && from !== to && isMarkedAsOurs(existing, scope);
  return hasMoved ? [{ path: ["metadata", "annotations", hubAnnotation], from, to }] : [];
}

function addMarks({ ref }: DesiredObject, existing: KubeObject, step: string, scope: OwnerScope): Outcome {
  if (isMarked(existing, scope)) return { change: addBackupMarks(existing, step) };
  const patch = { metadata: { ...marksOf(scope.owner, ref), ...preconditionOn(existing) } };
  return {
    change: {
      action: "update",
      step,
      ref,
      diffs: hubDiffs(existing, scope),
      adopts: !isMarkedAsOurs(existing, scope),
      before: existing,
      request: { verb: "patch", patch },
    },
  };
}

/** For an object that is otherwise in sync, as one from an earlier release is. */
function addBackupMarks(existing: KubeObject, step: string, body?: JsonObject): Change | undefined {
  const { labels, annotations } = lackingOn(existing, backupMarksOf(existing, body));
  if (!labels && !annotations) return undefined;
  const diffs = fieldDiffs({ metadata: { labels, annotations } }, existing, [], []);
  const patch = { metadata: { labels, annotations, ...preconditionOn(existing) } };
  return { action: "update", step, ref: refOf(existing), diffs, before: existing, request: { verb: "patch", patch } };
}

function handOver(heir: string, existing: KubeObject, step: string, { owner }: OwnerScope): Outcome {
  const patch = { metadata: { labels: { [ownerLabel]: heir }, ...preconditionOn(existing) } };
  const diffs = [{ path: ["metadata", "labels", ownerLabel], from: owner.name, to: heir }];
  const request: WriteRequest = { verb: "patch", patch };
  return { change: { action: "update", step, ref: refOf(existing), diffs, before: existing, request } };
}

function update(desired: DesiredObject, existing: KubeObject, step: string, scope: OwnerScope): Outcome {
  const now = resolveBody(desired.body.value, scope.context, existing);
  const isHeld = now.remarks.holds.length > 0;
  const wanted = isHeld ? resolveBody(desired.body.value, { ...scope.context, liftHolds: true }, existing) : now;
  const change = changeTo(now, desired, existing, step, scope);
  const eventual = isHeld ? changeTo(wanted, desired, existing, step, scope) : change;
  const heldDiffs = isHeld
    ? (eventual?.diffs ?? []).filter((diff) => !change?.diffs.some((made) => jsonEqual(made.path, diff.path)))
    : [];
  const missing = missingSecrets(wanted.remarks, desired.body);
  return {
    change: change ?? addBackupMarks(existing, step, now.value),
    held: eventual && heldDiffs.length > 0 ? { ...eventual, diffs: heldDiffs } : undefined,
    refusals: missing.length > 0 || !eventual ? missing : refuseCreateOnly(desired, wanted, existing),
    holds: heldDiffs.length > 0 ? now.remarks.holds : [],
    leftRunning: wanted.remarks.leftRunning,
  };
}

function changeTo(
  { value, remarks }: Resolved,
  desired: DesiredObject,
  existing: KubeObject,
  step: string,
  scope: OwnerScope,
): Change | undefined {
  const { ref, role } = desired;
  const sameHash = existing.metadata.annotations?.[hashAnnotation] === hashOf(value);
  const cleared = remarks.cleared.filter((path) => valueAt(existing, path) !== undefined);
  const undisturbed = (): boolean => scope.context.live.isAsWritten?.(existing) || isSatisfied(value, existing);
  if (sameHash && cleared.length === 0 && isMarked(existing, scope) && undisturbed()) return undefined;

  const dropped = droppedPaths(recordedFields(existing, fieldsAnnotation), value, existing);
  const removed = [...cleared, ...dropped.filter((path) => !cleared.some((outer) => isWithin(path, outer)))];
  const object = assemble(ref, value, { ...bookkeepingOf(scope.owner, ref, value), ...preconditionOn(existing) });
  const secrets = remarks.secretTexts;
  // An apply would remove a key that is left out, if an earlier apply of ours set it.
  const leavesKeyOut = desired.keeps !== undefined && !(desired.keeps.key in value);
  const request: WriteRequest =
    removed.length > 0 || leavesKeyOut || shortensList(value, existing)
      ? { verb: "patch", patch: withValueAt(object, removed, null), secrets }
      : { verb: "apply", object, secrets };
  const diffs = fieldDiffs(value, existing, removed, remarks.secretPaths, desired.body);
  // A value that follows the live one changes the hash whenever an operator changes it, or the server fills in a
  // held list. The hash is there for what a diff cannot see: a new or dropped key, or one dropped from a list's item.
  const sameKeys =
    existing.metadata.annotations?.[fieldsAnnotation] === object.metadata.annotations?.[fieldsAnnotation];
  const onlyHashDiffers = remarks.holds.length > 0 || (sameKeys && hasEqualLists(value, existing));
  if (onlyHashDiffers && diffs.length === 0 && isMarked(existing, scope)) return undefined;
  const adopts = !isMarkedAsOurs(existing, scope);
  return {
    action: "update",
    step,
    ref,
    diffs: [...hubDiffs(existing, scope), ...diffs],
    drift: sameHash && diffs.length > 0,
    adopts,
    role,
    origin: desired.body,
    credentials: remarks.credentials,
    before: existing,
    after: value,
    request,
  };
}

function refuseCreateOnly(
  { ref, body, createOnly = [] }: DesiredObject,
  { value, remarks }: Resolved,
  existing: KubeObject,
): Refusal[] {
  return createOnlyChanges(createOnly, value, existing, remarks.secretPaths).map(({ path, description, hint }) => ({
    reason: "create-only",
    message: `${describeRef(ref)}: ${maskText(description, secretsNear(body.locate(path)))}, because it is fixed at creation`,
    hint: hint ?? "restore it, or destroy the cluster and build it again",
    at: body.locate(path),
  }));
}

function missingSecrets({ missing }: Remarks, body: Traced<unknown>): Refusal[] {
  return missing.map(({ path, namespace, name, key, secretExists }) => ({
    reason: "credential",
    message: secretExists
      ? `Secret ${namespace}/${name} on the hub has no key "${key}", or it is empty; add it`
      : `Secret ${namespace}/${name} is not on the hub; create it`,
    secret: ref(Secret, name, namespace),
    at: body.locate(path),
  }));
}
