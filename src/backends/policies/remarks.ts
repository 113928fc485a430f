// What a body says beside its value: the secrets that it needs, the fields that it clears and what it holds back.
import type { Json } from "../../base/json.ts";
import type { Template } from "../../chain/language.ts";
import { Secret } from "../../kube/kinds.ts";
import { isSameRef, type ObjectRef, ref } from "../../kube/object.ts";
import { and, type Code, call, literal, not, onlyIf, or } from "./script.ts";
import type { Translator } from "./translator.ts";
import { expressionsIn, type Found, type Op, type Written } from "./written.ts";

function isReached(t: Translator, { under }: Found): Code {
  return t.script.name(and(...under.map((condition) => t.script.name(t.isTrue(condition)))));
}

/** ACM's own `fromSecret` would copy a missing key as an empty one. */
export function requireSecrets(t: Translator, written: Written, needed: Code, except: readonly ObjectRef[]): void {
  for (const found of expressionsIn("secret", written)) {
    const { namespace, name, key } = found.expression;
    if (except.some((secret) => isSameRef(secret, ref(Secret, name, namespace)))) continue;
    const missing = and(needed, isReached(t, found), not(t.secretData(found.expression)));
    const fault = `(ternary "is not on the hub; create it" ${literal(`on the hub has no key "${key}", or it is empty; add it`)} (not ${t.hub.first(ref(Secret, name, namespace))}))`;
    t.script.once(`require ${missing}`, () => {
      t.script.failIf(missing, call("print", literal(`Secret ${namespace}/${name} `), fault));
      return "";
    });
  }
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
    const held = and(isReached(t, found), not(t.script.name(t.isTrue(condition))));
    if (held === "false") continue;
    const [wanted, kept] = [value, otherwise].map((branch) =>
      t.script.name(t.value(branch, { target, path: found.path })),
    );
    const differs = or(
      t.script.ask("has", { x: "1", w: wanted, l: kept }),
      `(and (eq ${wanted} nil) (ne ${kept} nil))`,
    );
    add(and(held, differs), hold);
  }
}
