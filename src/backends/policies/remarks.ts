// What a body says beside its value: the secrets that it needs, the fields that it clears and what it holds back.
import type { Json } from "../../base/json.ts";
import type { Template } from "../../chain/language.ts";
import { isSatisfied } from "../../chain/match.ts";
import { Secret } from "../../kube/kinds.ts";
import { isSameRef, type ObjectRef, ref } from "../../kube/object.ts";
import { and, type Code, call, literal, not, onlyIf, or } from "./script.ts";
import { isStatic, type Translator } from "./translator.ts";
import { expressionsIn, type Found, type Op, type Written } from "./written.ts";

function isReached(t: Translator, { under }: Found): Code {
  return t.script.name(and(...under.map((condition) => t.isTrue(condition))));
}

/** `awaited` are the Secrets that an earlier step waits for. */
export function requireSecrets(t: Translator, written: Written, needed: Code, awaited: readonly ObjectRef[]): void {
  for (const found of expressionsIn("secret", written)) {
    if (isAmong(found.expression, awaited)) continue;
    const { namespace, name, key } = found.expression;
    const args = {
      l: t.hub.first(ref(Secret, name, namespace)),
      n: t.script.name(literal(`${namespace}/${name}`)),
      k: literal(key),
    };
    const check = onlyIf(and(needed, isReached(t, found)), t.script.run("need", args));
    t.script.once(check, () => {
      t.script.add(check);
      return "";
    });
  }
}

/** It needs a key of one of these Secrets, and the key is not there. */
export function lacksSecret(t: Translator, written: Written, needed: Code, among: readonly ObjectRef[]): Code {
  const reads = expressionsIn("secret", written).filter(({ expression }) => isAmong(expression, among));
  return or(...reads.map((found) => and(needed, isReached(t, found), not(t.secretData(found.expression)))));
}

function isAmong({ name, namespace }: Op<"secret">, secrets: readonly ObjectRef[]): boolean {
  return secrets.some((secret) => isSameRef(secret, ref(Secret, name, namespace)));
}

/** A tree of the cleared fields that the live object still has. Undefined if the body clears none. */
export function clearedFields(t: Translator, written: Written, target: Code): Code | undefined {
  const clears = expressionsIn("clear", written);
  if (clears.length === 0) return undefined;
  const tree = t.script.declare("dict");
  for (const found of clears) {
    const branch = literal(found.path.reduceRight<Json>((inner, key) => ({ [key]: inner }), 0));
    const present = and(isReached(t, found), call("ne", t.live({ target, path: found.path }), "nil"));
    t.script.add(onlyIf(present, t.script.run("merge", { r: "dict", l: tree, w: branch })));
  }
  return tree;
}

export function canHold(written: Written): boolean {
  return written.heldBecause !== undefined || holdsIn(written).length > 0;
}

function holdsIn(written: Written): Found<Op<"when">>[] {
  return expressionsIn("when", written).filter(({ expression }) => expression.hold !== undefined);
}

/** Adds to the list `reasons` why each held value is not what Git wants. */
export function collectHolds(t: Translator, written: Written, target: Code, reasons: Code): void {
  const add = (condition: Code, reason: Template | undefined): void =>
    t.script.add(onlyIf(condition, `{{${reasons} = append ${reasons} ${t.text(reason)}}}`));
  if (written.heldBecause !== undefined) {
    const differs = t.script.ask("has", { w: t.value(written.body.value, { target, path: [] }), l: target });
    add(and(not(t.isTrue(written.onlyIf)), or(not(target), differs)), written.heldBecause);
  }
  for (const found of holdsIn(written)) {
    const { condition, value, otherwise, hold } = found.expression;
    const held = and(isReached(t, found), not(t.isTrue(condition)));
    if (held === "false") continue;
    const at = { target, path: found.path };
    const differs = differ(t, value, t.script.name(t.value(value, at)), t.script.name(t.value(otherwise, at)));
    add(and(held, differs), hold);
  }
}

function differ(t: Translator, value: Template, wanted: Code, kept: Code): Code {
  // Only a size has several spellings, and only an empty text is as good as none.
  if (typeof value === "string" && !/^[0-9.]*([KMGT]i?)?$/.test(value)) return not(call("deepEqual", wanted, kept));
  if (kept === "nil" && isStatic(value) && !isSatisfied(value, undefined)) return "true";
  return or(t.script.ask("has", { x: "1", w: wanted, l: kept }), `(and (eq ${wanted} nil) (ne ${kept} nil))`);
}
