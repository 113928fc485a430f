// A user's manifest that holds ACM templates of its own. A template cannot evaluate text, so the manifest is laid
// out as YAML in the step's template, as ACM lays out an object before it evaluates it.
import { isList, isMap, type Json, type JsonObject } from "../../base/json.ts";
import type { DesiredObject } from "../../chain/chain.ts";
import { assemble, marksOf } from "../../chain/stamp.ts";
import { and, call, member, not, onlyIf, or, run, set } from "./code.ts";
import { escaped } from "./literal.ts";
import type { Translator } from "./translator.ts";

export function printTemplated(t: Translator, { ref, body, onlyIf: condition }: DesiredObject): void {
  const { script, state } = t;
  const live = t.hub.first(ref);
  const wanted = t.isTrue(condition);
  const standing = member(live, "metadata", "slipway");
  const isGoing = member(live, "metadata", "deletionTimestamp");
  script.add(run("stand", { s: state, l: call("list", live) }));
  const isUnmarked = call("eq", member(standing, "is"), "unmarked");
  script.failIf(and(wanted, isUnmarked, not(member(state, "inherited"))), member(standing, "why"));
  // One that another cluster holds is kept as given by that cluster.
  const writes = or(and(not(live), not(member(state, "gated"))), and(member(standing, "ours"), not(isGoing)));
  const object = assemble(ref, body.value as JsonObject, marksOf(t.chain.owner, ref, body.value as JsonObject));
  // Its templates may read what is being created, and their failure would stop that.
  const isEarly = and(member(state, "lacks"), member(state, "out"));
  script.addVerbatim(
    and(wanted, writes, not(isEarly)),
    `- complianceType: musthave\n  objectDefinition:${layOut(object, "    ")}`,
  );
  script.add(onlyIf(and(wanted, or(not(live), isGoing)), set(state, "lacks", 1)));
}

function hasTemplate(value: Json | undefined): boolean {
  if (typeof value === "string") return value.includes("{{");
  if (isList(value)) return value.some(hasTemplate);
  return isMap(value) && Object.entries(value).some(([key, inner]) => hasTemplate(key) || hasTemplate(inner));
}

/** What follows a key's colon or an item's dash. */
function layOut(value: Json, indent: string): string {
  if (!hasTemplate(value)) return ` ${escaped(value)}`;
  if (typeof value === "string") return value.includes("\n") ? block(value, indent) : ` ${singleQuoted(value)}`;
  const deeper = `${indent}  `;
  if (isList(value)) return value.map((item) => `\n${indent}-${layOut(item, deeper)}`).join("");
  const lines = Object.entries(value as JsonObject).map(([key, inner]) =>
    inner === undefined
      ? ""
      : `\n${indent}${hasTemplate(key) ? singleQuoted(key) : escaped(key)}:${layOut(inner, deeper)}`,
  );
  return lines.join("");
}

/** ACM takes these quotes off again around `toInt`, `toBool`, `toLiteral` and the copy functions. */
function singleQuoted(text: string): string {
  return `'${text.replace(/\{\{.*?\}\}|'/g, (found) => (found === "'" ? "''" : found))}'`;
}

function block(text: string, indent: string): string {
  const header = `|${/^\s/.test(text) ? "2" : ""}${text.endsWith("\n") ? "" : "-"}`;
  return ` ${header}${text.replace(/\n$/, "").replace(/^|\n/g, `\n${indent}`)}`;
}
