import type { Removal, Remove } from "../../chain/chain.ts";
import { touchMark } from "../../chain/marks.ts";
import { readRoots } from "./guard.ts";
import { answerList } from "./lookup.ts";
import { type Code, call, choose, literal, member, not, onlyIf, or } from "./script.ts";
import type { Translator } from "./translator.ts";

/** `mustnothave` looks at nothing but the name, so it is given only for objects that were found to be ours. */
export function remove(t: Translator, step: Remove): void {
  const { script, state } = t;
  const identity = '(set (pick . "apiVersion" "kind") "metadata" (pick .metadata "name" "namespace"))';
  const entry = script.run("emit", { s: state, t: '"mustnothave"', o: identity });
  const deletes = `{{range ${doomed(t, step)}}}${onlyIf(not(".metadata.deletionTimestamp"), entry)}{{end}}`;
  const mark = literal(touchMark(t.chain.owner));
  const releases = touched(t, step).map(
    (objects) => `{{range ${objects}}}${script.run("touch", { s: state, k: mark, l: ".", w: "dict" })}{{end}}`,
  );
  script.add(onlyIf(not(`${state}.gated`), [deletes, ...releases].join("")));
}

/** A list of what the step has yet to remove or release. */
export function remaining(t: Translator, step: Remove): Code {
  return t.script.name(or(doomed(t, step), ...touched(t, step)));
}

/** Completes "waiting for ...". */
export function stillGoing(t: Translator, step: Remove): Code {
  const object = t.script.name(call("first", remaining(t, step)));
  const finalizers = member(object, "metadata", "finalizers");
  const holder = choose(finalizers, `(print ", held by finalizer " (join ", " ${finalizers}))`, '""');
  return `(print ${object}.kind " " ${object}.metadata.name (ternary " to be released" " to go" (not ${doomed(t, step)})) ${holder})`;
}

function doomed(t: Translator, step: Remove): Code {
  return t.script.once(`doomed ${step.name}`, () => {
    readRoots(t);
    const answer = t.script.declare("dict");
    for (const target of step.targets) {
      if ("release" in target) continue;
      const named = "delete" in target && target.delete.name !== undefined && !target.delete.labels;
      const args = { r: answer, s: t.state, l: candidates(t, target), named: named ? "1" : undefined };
      t.script.add(onlyIf(t.isTrue(target.onlyIf), t.script.run("doomed", args)));
    }
    return answerList(answer);
  });
}

function candidates(t: Translator, target: Exclude<Removal, { release: unknown }>): Code {
  if ("delete" in target) return t.hub.all(target.delete);
  return answerList(t.script.ask("listed", { l: t.hub.first(target.deleteListedIn) }));
}

function touched(t: Translator, { targets }: Remove): Code[] {
  const { owner } = t.chain;
  return targets.flatMap((target) => {
    if (!("release" in target)) return [];
    const ours = t.hub.having(t.hub.all(target.release), { metadata: { labels: { [touchMark(owner)]: owner.name } } });
    return [choose(t.isTrue(target.onlyIf), ours, "list")];
  });
}
