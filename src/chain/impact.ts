// Holds a write against what its engine has declared, and says what the hub will do with it.
import { formatPath, isList, isMap, isWithin, type Json, jsonEqual, type Path, valueAt } from "../base/json.ts";
import type { Place } from "../base/place.ts";
import { describeRef } from "../kube/object.ts";
import type { DesiredObject, Removal, Touch } from "./chain.ts";
import type { Change } from "./decision.ts";
import { type EvalContext, isTrue } from "./evaluate.ts";
import type { Effect, FieldEffect, Impact } from "./harm.ts";
import { hashAnnotation } from "./marks.ts";
import { matchesPartial } from "./match.ts";
import { isToldBy, resizing } from "./resizing.ts";

interface ChangedField {
  readonly path: Path;
  readonly isSet: boolean;
}

export function impactsOfWrite(change: Change, declared: DesiredObject | Touch, context: EvalContext): Impact[] {
  const { role, origin, action } = change;
  const sizePath = role?.is === "pool" ? sizePathOf(change, role.replicas, role.autoscaling) : [];
  const paths = role?.is === "pool" ? [role.replicas, role.autoscaling] : [];
  const sizes = (role ? resizing(change, role) : []).map((effect) => ({
    ...effect,
    at: origin?.locate(sizePath),
    paths,
  }));
  if (action === "create") {
    const onCreate = "onCreate" in declared ? declared.onCreate : undefined;
    if (!onCreate || !applies(onCreate, change, context) || !matchesPartial(change.after, onCreate.onlyWith))
      return sizes;
    return [...sizes, { ...effectOf(onCreate), at: origin?.place }];
  }
  const effects = (declared.effects ?? []).filter((effect) => applies(effect, change, context));
  const fields = [...changedFields(change), ...blankAnnotations(change)].flatMap(
    (field) => impactOfField(field, effects, change) ?? [],
  );
  return [...sizes, ...fields];
}

export function impactsOfRemoval(change: Change, removal: Removal, context: EvalContext): Impact[] {
  const { effect, sideEffect, role, askedAt } = removal;
  const unknown: Impact = { harm: "unknown", does: `delete ${describeRef(change.ref)}` };
  const effects = effect ? [effect] : role ? resizing(change, role) : change.action === "delete" ? [unknown] : [];
  const more = sideEffect && isTrue(sideEffect.when, context) ? [effectOf(sideEffect)] : [];
  return [...effects, ...more].map((each) => ({ ...each, at: askedAt?.place }));
}

function sizePathOf({ after, diffs }: Change, replicas: Path, autoscaling: Path): Path {
  if (valueAt(after, replicas) !== undefined) return replicas;
  // The bounds may come from different files, and it is a lowered one that takes workers away.
  const lowered = diffs.find(({ from, to }) => typeof from === "number" && typeof to === "number" && to < from);
  return lowered && isWithin(lowered.path, autoscaling) ? lowered.path : autoscaling;
}

function applies(
  { onlyIf, onlyWhere }: Pick<FieldEffect, "onlyIf" | "onlyWhere">,
  { before }: Change,
  context: EvalContext,
): boolean {
  return matchesPartial(before, onlyWhere) && (context.simulated || isTrue(onlyIf, context));
}

function standsFor(pattern: Path[number], key: Path[number] | undefined): boolean {
  if (pattern === "*" || pattern === key) return true;
  return typeof pattern === "string" && pattern.endsWith(".*") && String(key).startsWith(pattern.slice(0, -1));
}

/** Of the effects that cover a field, the one with the longest path. */
export function effectOn(path: Path, effects: readonly FieldEffect[]): FieldEffect | undefined {
  let found: FieldEffect | undefined;
  let longest = -1;
  for (const effect of effects) {
    for (const pattern of effect.paths) {
      const covers = pattern.length <= path.length && pattern.every((key, index) => standsFor(key, path[index]));
      if (!covers || pattern.length <= longest) continue;
      found = effect;
      longest = pattern.length;
    }
  }
  return found;
}

function impactOfField(
  { path, isSet }: ChangedField,
  effects: readonly FieldEffect[],
  change: Change,
): Impact | undefined {
  const at: Place | undefined = isSet ? change.origin?.locate(path) : undefined;
  const effect = effectOn(path, effects);
  if (effect && (effect.does === undefined || (effect.onlyWhenSet && !isSet))) return undefined;
  const credential = change.credentials?.find((read) => isWithin(path, read.path))?.source;
  if (effect?.does !== undefined) return { ...effectOf(effect), at, paths: [path], credential };
  if (isBookkeeping(path)) return undefined;
  const named = formatPath(path.slice(0, 3));
  return { harm: "unknown", does: `change ${named} of ${describeRef(change.ref)}`, at };
}

function effectOf({ harm, does, isUpgrade, isElement, isScheduled, confirmedBy }: Effect): Effect {
  return { harm, does, isUpgrade, isElement, isScheduled, confirmedBy };
}

function isBookkeeping([part, map, key]: Path): boolean {
  return part === "metadata" && (map === "labels" || String(key).startsWith("slipway.dev/"));
}

function changedFields(change: Change): ChangedField[] {
  const { diffs, role } = change;
  if (diffs.length === 0) return hiddenChanges(change).filter(({ path }) => !isToldBy(role, path, change));
  return diffs
    .filter(({ path }) => !isToldBy(role, path, change))
    .flatMap(({ path, from, to }) => {
      // A secret is masked, so it looks the same on both sides.
      const fields = changedLeaves(from, to, path);
      return fields.length > 0 ? fields : [{ path, isSet: to !== undefined }];
    });
}

function changedLeaves(from: Json | undefined, to: Json | undefined, path: Path): ChangedField[] {
  if (jsonEqual(from, to)) return [];
  const keys = new Set([...keysOf(to), ...keysOf(from)]);
  if (keys.size === 0) return [{ path, isSet: to !== undefined }];
  return [...keys].flatMap((key) => changedLeaves(valueAt(from, [key]), valueAt(to, [key]), [...path, key]));
}

function keysOf(value: Json | undefined): Path {
  return isList(value) ? [...value.keys()] : isMap(value) ? Object.keys(value) : [];
}

/** A key that is dropped from a list's item makes no diff, since it looks like a default of the server's. */
function hiddenChanges({ before, after, adopts }: Change): ChangedField[] {
  if (adopts || before?.metadata.annotations?.[hashAnnotation] === undefined) return [];
  const inLists = (wanted: Json | undefined, path: Path): ChangedField[] => {
    if (isList(wanted)) return changedLeaves(valueAt(before, path), wanted, path).filter(({ isSet }) => !isSet);
    return keysOf(wanted).flatMap((key) => inLists(valueAt(wanted, [key]), [...path, key]));
  };
  return inLists(after, []);
}

/** An empty text makes no diff either, but an annotation such as Metal3's reboot acts by being there. */
function blankAnnotations({ before, after }: Change): ChangedField[] {
  return changedLeaves(before, after, []).filter(
    ({ path }) => valueAt(after, path) === "" && path.some((key) => /annotations$/i.test(String(key))),
  );
}
