import type { Removal, Remove } from "../../chain/chain.ts";
import { touchMark } from "../../chain/marks.ts";
import {
  type Code,
  call,
  choose,
  emptyDict,
  emptyList,
  forEach,
  item,
  itself,
  member,
  not,
  onlyIf,
  or,
  print,
  run,
  sequence,
  word,
} from "./code.ts";
import { readRoots } from "./guard.ts";
import { answerList } from "./lookup.ts";
import type { Translator } from "./translator.ts";

/** Of the object that a `range` has reached. */
const identity = word("(set (pick . `apiVersion` `kind`) `metadata` (pick .metadata `name` `namespace`))");
const isGoing = word(".metadata.deletionTimestamp");

/** `mustnothave` looks at nothing but the name, so it is given only for objects that were found to be ours. */
export function remove(t: Translator, step: Remove): void {
  const { script, state } = t;
  const entry = run("emit", { s: state, t: "mustnothave", o: identity });
  const deletes = forEach(doomed(t, step), onlyIf(not(isGoing), entry));
  const release = run("touch", { s: state, k: touchMark(t.chain.owner), l: item, w: emptyDict });
  const releases = touched(t, step).map((objects) => forEach(objects, release));
  script.add(onlyIf(not(member(state, "gated")), sequence([deletes, ...releases])));
}

/** A list of what the step has yet to remove or release. */
export function remaining(t: Translator, step: Remove): Code {
  return t.script.name(or(doomed(t, step), ...touched(t, step)));
}

/** Completes "waiting for ...". */
export function stillGoing(t: Translator, step: Remove): Code {
  const object = t.script.name(call("first", remaining(t, step)));
  const finalizers = member(object, "metadata", "finalizers");
  return print(
    member(object, "kind"),
    " ",
    member(object, "metadata", "name"),
    choose(doomed(t, step), " to go", " to be released"),
    choose(finalizers, print(", held by finalizer ", call("join", ", ", finalizers)), ""),
  );
}

function doomed(t: Translator, step: Remove): Code {
  readRoots(t);
  const searches = step.targets.flatMap((target) => {
    if ("release" in target) return [];
    const named = "delete" in target && target.delete.name !== undefined && !target.delete.labels;
    const args = { r: itself, s: t.state, l: candidates(t, target), named: named ? 1 : undefined };
    return onlyIf(t.isTrue(target.onlyIf), run("doomed", args));
  });
  return answerList(t.script.work(emptyDict, sequence(searches)));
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
    return [choose(t.isTrue(target.onlyIf), ours, emptyList)];
  });
}
