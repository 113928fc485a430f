// Which of a cluster's changes wait for its turn, and how the cluster keeps its live values until then.
import { digest } from "../base/digest.ts";
import { canonicalJson, child, isMap, type Json, type JsonObject, type Path, valueAt } from "../base/json.ts";
import { describeRef } from "../kube/object.ts";
import { isLayerOf, isOwnFile } from "../model/layers.ts";
import { any, hold, omit } from "./build.ts";
import type { Chain, DesiredObject } from "./chain.ts";
import type { Change, PacedChange, PacingFacts, Refusal } from "./decision.ts";
import { type EvalContext, isTrue, textOf } from "./evaluate.ts";
import { withValueAt } from "./fields.ts";
import type { Impact } from "./harm.ts";
import type { Template } from "./language.ts";

/** A dropped field may have been anyone's, so it counts as shared. */
export function isShared({ at, credential }: Pick<Impact, "at" | "credential">, { origin, owner }: Chain): boolean {
  if (!at || credential !== undefined) return true;
  return !isOwnFile(at.file, origin.file) && !isLayerOf(at.file.path, owner.name);
}

/** A version has its own way of waiting, which the engine writes into the chain. */
export function needsTurn(impact: Omit<Impact, "does" | "paths">, chain: Chain): boolean {
  const { harm, isUpgrade, isElement, isScheduled } = impact;
  if (chain.unpaced) return isElement === true;
  if (!chain.pacing || isUpgrade || isScheduled) return false;
  const inRollout = chain.pacing.rollout !== undefined;
  if (harm === "restarts-nodes") return inRollout || isShared(impact, chain);
  return harm === "removes-nodes" ? isShared(impact, chain) : inRollout && isElement === true;
}

export const unpacedRule = "unpaced-change";

/** For what needs a turn, in a chain that has none to wait for. To repair drift changes nothing that was asked. */
export function unpacedRefusals(changes: readonly Change[], { unpaced }: Chain, context: EvalContext): Refusal[] {
  const change = changes.find(({ drift, impacts = [] }) => !drift && impacts.some(({ isElement }) => isElement));
  if (!unpaced || !change || !(context.simulated || isTrue(unpaced.when, context))) return [];
  const message = `${describeRef(change.ref)} would change all its clusters at once, and rollout ${unpaced.rollout} cannot pace it`;
  return [{ reason: "finding", rule: unpacedRule, message, hint: unpaced.hint, at: change.origin?.place }];
}

export function pacedChanges(change: Change, impacts: readonly Impact[], chain: Chain): PacedChange[] {
  return impacts.map((impact) => {
    const { at, credential, paths = [] } = impact;
    const source = credential ?? (at ? `${at.file.path} ${at.path.join(".")}` : `${change.ref.kind} ${paths.join()}`);
    const values = change.action === "create" ? change.after : paths.map((path) => valueAt(change.after, path) ?? null);
    return {
      id: digest(canonicalJson([source, values ?? null]), 10),
      isShared: isShared(impact, chain),
      isElement: impact.isElement,
    };
  });
}

/** The same object, with each field that has one of these impacts held at its live value. */
export function withheld(
  desired: DesiredObject,
  change: Change,
  impacts: readonly Impact[],
  reason: string,
): DesiredObject {
  const never = any();
  if (change.action === "create") return { ...desired, onlyIf: never, heldBecause: reason };
  let body = desired.body.value as JsonObject;
  for (const path of impacts.flatMap(({ paths = [] }) => paths)) {
    const held = holdable(path, body, change.before);
    const wanted: Template = valueAt(body, held) ?? omit;
    body = withValueAt(body, [held], hold(never, wanted, reason) as unknown as Json);
  }
  return { ...desired, body: desired.body.with(body) };
}

/**
 * As much of the path as runs through plain maps. A list is held whole, and so is a map that the live object lacks,
 * since an empty one may already mean something.
 */
function holdable(path: Path, body: JsonObject, live: Json | undefined): Path {
  let wanted: Json | undefined = body;
  let had = live;
  for (const [depth, key] of path.entries()) {
    wanted = child(wanted, key);
    had = child(had, key);
    if (!isMap(had) || (wanted !== undefined && !isMap(wanted))) return path.slice(0, depth + 1);
  }
  return path;
}

export function pendingElements(chain: Chain, context: EvalContext): PacedChange[] {
  const pending = (chain.pacing?.elements?.changes ?? []).filter(({ isPending }) => isTrue(isPending, context));
  return pending.map(({ id, at }) => ({ id, isShared: isShared({ at }, chain), isElement: true }));
}

/** The clusters' copies of Policies are many and large, so they are read only for a cluster that is in a turn. */
export function pacingFacts(
  { pacing }: Chain,
  waiting: readonly PacedChange[],
  context: EvalContext,
): PacingFacts | undefined {
  if (!pacing) return undefined;
  const revisionOf = (template: Template | undefined): string | undefined => {
    const revision = textOf(template, context);
    return revision && digest(revision, 10);
  };
  const isInTurn = context.turn?.isRecorded || waiting.some(({ isElement }) => isElement);
  const elements = isInTurn ? pacing.elements : undefined;
  return {
    waiting,
    revision: revisionOf(pacing.revision),
    elements: isInTurn
      ? { revision: revisionOf(elements?.revision), isCompliant: isTrue(elements?.compliant, context) }
      : undefined,
    isSteady: false,
  };
}
