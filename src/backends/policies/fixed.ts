// The rules of the routine `fixed`, which stops a Policy at a change that it may not make.
import { groupBy } from "../../base/collections.ts";
import { formatPath, type Json, type Path } from "../../base/json.ts";
import type { DesiredObject } from "../../chain/chain.ts";
import { and, type Code, not, onlyIf, or, run } from "./code.ts";
import { pacedRules, type Rule, withoutTurns } from "./pacing.ts";
import type { Translator } from "./translator.ts";

/** Fails if `body` changes a create-only field of the live object, or one whose change needs a turn. */
export function refuseChanges(t: Translator, object: DesiredObject, live: Code, body: Code): void {
  const { script, hub } = t;
  const refuse = (guarded: readonly (readonly [Code, Rule])[], args: Readonly<Record<string, Code>> = {}): void => {
    const groups = [...groupBy(guarded, ([condition]) => script.name(condition))].map(([applies, group]) => ({
      applies,
      rules: script.constant(folded(group.map(([, rule]) => rule))),
    }));
    for (const [rules, alike] of groupBy(groups, (group) => group.rules)) {
      const applies = and(t.isTrue(object.onlyIf), or(...alike.map((group) => group.applies)));
      script.add(onlyIf(applies, run("fixed", { l: live, w: body, c: rules, ...args })));
    }
  };
  refuse(
    (object.createOnly ?? []).map((rule) => {
      const { onlyWhere, unlessWhere } = rule;
      const isExempt = unlessWhere ? hub.matches(live, unlessWhere) : false;
      return [and(onlyWhere ? hub.matches(live, onlyWhere) : true, not(isExempt)), rule];
    }),
  );
  refuse(
    pacedRules(object, t.chain).flatMap(({ effect: { onlyIf: condition, onlyWhere }, rules }) => {
      const applies = and(
        t.isTrue(t.chain.built),
        t.isTrue(condition),
        onlyWhere ? hub.matches(live, onlyWhere) : true,
      );
      return rules.map((rule) => [applies, rule] as const);
    }),
    withoutTurns,
  );
}

/** Rules in a row that differ only in their path become one. `keys` is given where a path cannot be split at its dots. */
function folded(rules: readonly Rule[]): Json[] {
  const runs: { paths: string[]; rest: Record<string, Json | undefined>; key: string }[] = [];
  for (const { path, serialised, itemKey, except, defaults, addable, hint, drops } of rules) {
    const name = serialised ?? formatPath(path);
    const keys: Path | undefined = path.every(isPlainKey) && name === path.join(".") ? undefined : path;
    const rest = { keys, json: serialised ? true : undefined, key: itemKey, except, defaults, addable, hint, drops };
    const key = JSON.stringify(rest);
    const last = runs.at(-1);
    if (last?.key === key) last.paths.push(name);
    else runs.push({ paths: [name], rest, key });
  }
  return runs.map(({ paths, rest }) => ({ paths, ...rest }));
}

function isPlainKey(key: Path[number]): boolean {
  return typeof key === "string" && !key.includes(".");
}
