// What a body says beside its value: the secrets that it needs, the fields that it clears and what it holds back.
import type { Template } from "../../chain/language.ts";
import { isSatisfied } from "../../chain/match.ts";
import { Secret } from "../../kube/kinds.ts";
import { isSameRef, type ObjectRef, ref } from "../../kube/object.ts";
import { and, type Code, call, emptyDict, isNeverNil, itself, not, onlyIf, or, run, sequence } from "./code.ts";
import { isStatic } from "./shapes.ts";
import type { Translator } from "./translator.ts";
import type { Found, Op, Written } from "./written.ts";

function isReached(t: Translator, { under }: Found): Code {
  return t.script.name(and(...under.map((condition) => t.isTrue(condition))));
}

/** `awaited` are the Secrets that an earlier step waits for. */
export function requireSecrets(t: Translator, written: Written, needed: Code, awaited: readonly ObjectRef[]): void {
  for (const found of t.expressionsIn("secret", written)) {
    if (isAmong(found.expression, awaited)) continue;
    const { namespace, name, key } = found.expression;
    const args = { l: t.hub.first(ref(Secret, name, namespace)), n: `${namespace}/${name}`, k: key };
    t.script.addOnce(onlyIf(and(needed, isReached(t, found)), run("need", args)));
  }
}

/** It needs a key of one of these Secrets, and the key is not there. */
export function lacksSecret(t: Translator, written: Written, needed: Code, among: readonly ObjectRef[]): Code {
  const reads = t.expressionsIn("secret", written).filter(({ expression }) => isAmong(expression, among));
  return or(...reads.map((found) => and(needed, isReached(t, found), not(t.secretData(found.expression)))));
}

function isAmong({ name, namespace }: Op<"secret">, secrets: readonly ObjectRef[]): boolean {
  return secrets.some((secret) => isSameRef(secret, ref(Secret, name, namespace)));
}

/** A tree of the cleared fields that the live object still has. Undefined if the body clears none. */
export function clearedFields(t: Translator, written: Written, target: Code): Code | undefined {
  const clears = t.expressionsIn("clear", written);
  if (clears.length === 0) return undefined;
  const merges = clears.map((found) => {
    // It gets no name, since it becomes part of the tree, which the next branch changes.
    const branch = found.path.reduceRight<Code>((inner, key) => call("dict", String(key), inner), 0);
    const present = and(isReached(t, found), call("ne", t.live({ target, path: found.path }), null));
    return onlyIf(present, run("merge", { r: emptyDict, l: itself, w: branch }));
  });
  return t.script.work(emptyDict, sequence(merges));
}

export function canHold(t: Translator, written: Written): boolean {
  return written.heldBecause !== undefined || holdsIn(t, written).length > 0;
}

function holdsIn(t: Translator, written: Written): Found<Op<"when">>[] {
  return t.expressionsIn("when", written).filter(({ expression }) => expression.hold !== undefined);
}

/** For each value that can be held: why it is not what Git wants, or something falsy. */
export function holdReasons(t: Translator, written: Written, target: Code): Code[] {
  const reasons: Code[] = [];
  if (written.heldBecause !== undefined) {
    const differs = t.script.ask("has", { w: t.value(written.body.value, { target, path: [] }), l: target });
    reasons.push(and(not(t.isTrue(written.onlyIf)), or(not(target), differs), t.text(written.heldBecause)));
  }
  for (const found of holdsIn(t, written)) {
    const { condition, value, otherwise, hold } = found.expression;
    const held = and(isReached(t, found), not(t.isTrue(condition)));
    if (held === false) continue;
    const at = { target, path: found.path };
    const differs = differ(t, value, t.script.name(t.value(value, at)), t.script.name(t.value(otherwise, at)));
    reasons.push(and(held, differs, t.text(hold)));
  }
  return reasons;
}

function differ(t: Translator, value: Template, wanted: Code, kept: Code): Code {
  // Only a size has several spellings, and only an empty text is as good as none.
  if (typeof wanted === "string" && !/^[0-9.]*([KMGT]i?)?$/.test(wanted)) return not(call("deepEqual", wanted, kept));
  if (kept === null && isStatic(value) && !isSatisfied(value, undefined)) return true;
  const isDropped = !isNeverNil(wanted) && and(call("eq", wanted, null), call("ne", kept, null));
  return or(t.script.ask("has", { x: 1, w: wanted, l: kept }), isDropped);
}
