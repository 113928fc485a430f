import { formatPath, type Json } from "../../base/json.ts";
import type { CreateOnly, DesiredObject, Ensure, Touch } from "../../chain/chain.ts";
import { touchMark } from "../../chain/marks.ts";
import { requireStepSecrets } from "./guard.ts";
import { pacedRules, withoutTurns } from "./pacing.ts";
import { clearedFields } from "./remarks.ts";
import { and, type Code, call, literal, not, onlyIf } from "./script.ts";
import { printTemplated } from "./templated.ts";
import type { Translator } from "./translator.ts";

export function ensure(t: Translator, step: Ensure): void {
  requireStepSecrets(t, step);
  for (const object of step.objects) if (!object.templated) put(t, object);
  for (const touched of step.touches) touch(t, touched);
  printEntries(t);
  for (const object of step.objects) if (object.templated) printTemplated(t, object);
  t.script.failIf(and(`${t.state}.waits`, not(`${t.state}.out`)), `(print "waiting for " ${t.state}.waits)`);
}

/** The output is read as YAML, which refuses some characters that JSON allows. Quoting it once more escapes them. */
export function printEntries(t: Translator): void {
  const ascii = 'regexReplaceAll `\\\\([\\\\"])` (toJson . | printf "%+q" | trimAll `"`) "$1"';
  t.script.add(`{{range ${t.state}.out}}\n- {{${ascii}}}\n{{end}}`);
}

function put(t: Translator, object: DesiredObject): void {
  const { script, state } = t;
  const { apiVersion, kind, name, namespace } = object.ref;
  const live = t.hub.first(object.ref);
  const wanted = script.name(t.isTrue(object.onlyIf));
  const body = script.name(t.value(object.body.value, { target: live, path: [] }));
  const args = {
    s: state,
    o: literal({ apiVersion, kind, metadata: { name, namespace } }),
    ownership: literal(object.ownership),
    once: object.once ? "1" : undefined,
    heir: object.heir === undefined ? undefined : literal(object.heir),
    l: live,
    w: body,
    z: clearedFields(t, object, live),
  };
  script.add(onlyIf(wanted, script.run("put", args)));
  if (object.once || object.ownership === "share") return;
  const isKept = and(wanted, `${live}.metadata.slipway.ours`, not(`${live}.metadata.deletionTimestamp`));
  for (const [applies, rules] of rulesByCondition(t, object.createOnly ?? [], live)) {
    script.add(onlyIf(and(isKept, applies), script.run("fixed", { l: live, w: body, c: literal(rules) })));
  }
  for (const { effect, rules } of pacedRules(object, t.chain)) {
    const matching = effect.onlyWhere ? t.hub.having(call("list", live), effect.onlyWhere) : "true";
    const applies = and(isKept, t.isTrue(t.chain.built), t.isTrue(effect.onlyIf), matching);
    const args = {
      l: live,
      w: body,
      c: literal(rules),
      why: literal(withoutTurns.why),
      hint: literal(withoutTurns.hint),
    };
    if (rules.length > 0) script.add(onlyIf(applies, script.run("fixed", args)));
  }
}

function rulesByCondition(t: Translator, rules: readonly CreateOnly[], live: Code): Map<Code, Json[]> {
  const groups = new Map<Code, Json[]>();
  for (const { onlyWhere, unlessWhere, path, serialised, itemKey, except, defaults, addable, hint } of rules) {
    const objects = call("list", live);
    const applies = and(
      onlyWhere ? t.hub.having(objects, onlyWhere) : "true",
      unlessWhere ? not(t.hub.having(objects, unlessWhere)) : "true",
    );
    const name = serialised ?? formatPath(path);
    const rule = { name, path, json: serialised ? true : undefined, key: itemKey, except, defaults, addable, hint };
    groups.set(applies, [...(groups.get(applies) ?? []), rule]);
  }
  return groups;
}

function touch(t: Translator, touched: Touch): void {
  const { object, body, onlyIf: condition } = touched;
  const live = t.hub.first(object);
  const wanted = t.value(body.value, { target: live, path: [] });
  const applies = and(t.isTrue(condition), live, not(`${live}.metadata.deletionTimestamp`));
  t.script.add(
    onlyIf(
      applies,
      t.script.run("touch", {
        s: t.state,
        k: literal(touchMark(t.chain.owner)),
        l: live,
        w: wanted,
        z: clearedFields(t, touched, live),
      }),
    ),
  );
}
