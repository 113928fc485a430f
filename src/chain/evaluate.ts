// The meaning of the chain's language.

import { digest } from "../base/digest.ts";
import {
  child,
  isList,
  isMap,
  type Json,
  type JsonObject,
  mapValues,
  mergeJson,
  type Path,
  textAt,
  valueAt,
} from "../base/json.ts";
import { compareVersions } from "../base/version.ts";
import { Secret } from "../kube/kinds.ts";
import { type KubeObject, ref } from "../kube/object.ts";
import { sleepsAt } from "../model/hibernation.ts";
import { sshKeysIn, withLogins } from "./credential-texts.ts";
import { keysToSeek, serverKinds, serversIn } from "./known-servers.ts";
import {
  Computed,
  type Condition,
  type Expression,
  type Selection,
  type Template,
  type TemplateObject,
} from "./language.ts";
import type { Live } from "./live.ts";
import { matchesPartial, runQuery } from "./match.ts";

export interface TurnGiven {
  /** The ids of the paced changes that may be made now. */
  readonly changes: readonly string[];
  /** Why the others must wait. */
  readonly why: string;
  /** The hub has a record of a turn of this cluster's. */
  readonly isRecorded?: boolean;
  /** Its rollout lets no cluster start. */
  readonly isClosed?: boolean;
}

export interface EvalContext {
  readonly live: Live;
  /** RFC 3339. */
  readonly now: string;
  /** Why the cluster's upgrade may not start yet. Unset admits it. */
  readonly notAdmitted?: string;
  /** Unset gives it every turn. */
  readonly turn?: TurnGiven;
  /** Take what Git wants from every hold, as if each had lifted. */
  readonly liftHolds?: boolean;
  /** `live` holds only what an earlier commit wrote, and nothing of what operators do. */
  readonly simulated?: boolean;
  /** Only describing: a kind that cannot be read counts as empty. */
  readonly optional?: boolean;
}

export interface MissingSecret {
  readonly path: Path;
  readonly namespace: string;
  readonly name: string;
  readonly key: string;
  readonly secretExists: boolean;
}

/** What evaluating a template found out, beside its value. */
export class Remarks {
  readonly secretPaths: Path[] = [];
  readonly secretTexts: string[] = [];
  /** Where each value that is read from the hub goes, and the key that it comes from. */
  readonly credentials: { path: Path; source: string }[] = [];
  readonly missing: MissingSecret[] = [];
  readonly generated: { path: Path; bytes: number }[] = [];
  readonly cleared: Path[] = [];
  readonly holds: string[] = [];
  readonly leftRunning: string[] = [];
}

interface Position {
  readonly context: EvalContext;
  readonly remarks: Remarks;
  /** The live object that is being written. */
  readonly target?: KubeObject;
  /** Grows and shrinks as the walk goes; copy it to keep it. */
  readonly path: (string | number)[];
}

/** Unset for a run without a hub, whose `now` is empty or the start of 1970. */
export function timeOf({ now }: EvalContext): number | undefined {
  return Date.parse(now) || undefined;
}

export function select(selection: Selection, context: EvalContext): readonly KubeObject[] {
  const { where, having } = selection;
  const wanted = having && "equals" in having ? valueOf(having.equals, context) : undefined;
  // Nothing equals what is not there, so the kind need not be read.
  if (having && "equals" in having && !isSet(wanted)) return [];
  const has = (object: KubeObject): boolean => {
    const value = having && runQuery(object, having.query);
    return having && "isThere" in having ? (value !== undefined) === having.isThere : value === wanted;
  };
  const found = context.live.find(selection, selection.ifReadable ?? context.optional);
  const kept = where || having ? found.filter((object) => matchesPartial(object, where) && has(object)) : found;
  return kept.length < 2 ? kept : kept.toSorted(newestFirst);
}

function newestFirst({ metadata: a }: KubeObject, { metadata: b }: KubeObject): number {
  const timeA = a.creationTimestamp ?? "";
  const timeB = b.creationTimestamp ?? "";
  if (timeA !== timeB) return timeA > timeB ? -1 : 1;
  return `${a.namespace}/${a.name}` < `${b.namespace}/${b.name}` ? -1 : 1;
}

export function isTrue(condition: Condition | undefined, context: EvalContext): boolean {
  if (!condition) return true;
  switch (condition.is) {
    case "exists":
      return select(condition.object, context).length > 0;
    case "all":
      return condition.of.every((part) => isTrue(part, context));
    case "any":
      return condition.of.some((part) => isTrue(part, context));
    case "not":
      return !isTrue(condition.of, context);
    case "set":
      return isSet(valueOf(condition.value, context));
    case "equal": {
      const left = valueOf(condition.left, context);
      return isSet(left) && left === valueOf(condition.right, context);
    }
    case "like":
      return new RegExp(condition.pattern).test(textOf(condition.value, context) ?? "");
    case "version": {
      const order = compareVersions(textOf(condition.value, context) ?? "", condition.than) ?? 0;
      return condition.op === "<" ? order < 0 : order > 0;
    }
    case "above": {
      const value = valueOf(condition.value, context);
      return typeof value === "number" && value > condition.than;
    }
    case "later":
      return (textOf(condition.value, context) ?? "") > (textOf(condition.than, context) ?? "");
    case "observed": {
      const [object] = select(condition.object, context);
      const seen = runQuery(object, condition.query);
      return object !== undefined && (typeof seen !== "number" || seen >= (object.metadata.generation ?? 0));
    }
    case "turn":
      return context.turn?.changes.includes(condition.change) ?? true;
    case "closed":
      return context.turn?.isClosed ?? false;
    case "direct":
      return true;
    case "bedtime": {
      // Without a clock it is judged by the worst that it can do.
      const now = timeOf(context);
      return now === undefined || sleepsAt(condition.schedule, now);
    }
    case "admitted":
      return context.notAdmitted === undefined;
  }
}

export function valueOf(template: Template | undefined, context: EvalContext): Json | undefined {
  if (typeof template !== "object") return template;
  return evaluate(template, { context, remarks: new Remarks(), path: [] });
}

/** Undefined unless the value is set. */
export function textOf(template: Template | undefined, context: EvalContext): string | undefined {
  return asText(valueOf(template, context)) || undefined;
}

/** An object's body as it is to be written over `target`. */
export function resolveBody(
  body: TemplateObject,
  context: EvalContext,
  target?: KubeObject,
): { value: JsonObject; remarks: Remarks } {
  const remarks = new Remarks();
  return { value: evaluate(body, { context, remarks, target, path: [] }) as JsonObject, remarks };
}

function isSet(value: Json | undefined): boolean {
  return value !== undefined && value !== null && value !== "";
}

function asText(value: Json | undefined): string {
  if (value === undefined || value === null) return "";
  if (isList(value)) return value.map(asText).join(", ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

function evaluate(template: Template | undefined, at: Position): Json | undefined {
  if (typeof template !== "object" || template === null) return template;
  if (template instanceof Computed) return compute(template.expression, at);
  if (Array.isArray(template)) return evaluateItems(template, at);
  return mapValues(template as TemplateObject, (part, key) => {
    if (typeof part !== "object") return part;
    at.path.push(key);
    const value = evaluate(part, at);
    at.path.pop();
    return value;
  }) as JsonObject;
}

function evaluateItems(items: readonly Template[], at: Position): readonly Json[] {
  const result: Json[] = [];
  for (const item of items) {
    at.path.push(result.length);
    const value = evaluate(item, at);
    at.path.pop();
    if (value !== undefined) result.push(value);
  }
  return result.length === items.length && result.every((item, index) => item === items[index])
    ? (items as readonly Json[])
    : result;
}

function compute(expression: Expression, at: Position): Json | undefined {
  const { context, remarks } = at;
  switch (expression.op) {
    case "secret":
      return keepSecret(readSecret(expression, at), at);
    case "inline":
      return keepSecret(expression.text, at);
    case "random":
      remarks.generated.push({ path: [...at.path], bytes: expression.bytes });
      return keepSecret("", at);
    case "now":
      return context.now;
    case "base64":
      return Buffer.from(asText(evaluate(expression.of, at))).toString("base64");
    case "quoted":
      return JSON.stringify(asText(evaluate(expression.of, at)));
    case "escaped":
      return asText(evaluate(expression.of, at)).replace(/["\\]/g, "\\$&");
    case "lines":
      return asText(evaluate(expression.of, at))
        .trim()
        .split(/\s*[\r\n]\s*/)
        .join(expression.separator);
    case "digest":
      return digest(asText(evaluate(expression.of, at)), 12);
    case "sshKeys":
      return sshKeysIn(asText(evaluate(expression.of, at)));
    case "withLogins": {
      const own = Buffer.from(asText(evaluate(expression.of, at)), "base64").toString();
      const merged = withLogins(own, asText(evaluate(expression.from, at)));
      return merged && Buffer.from(keepSecret(merged, at)).toString("base64");
    }
    case "text":
      return expression.parts.map((part) => asText(evaluate(part, at))).join("");
    case "field":
      return runQuery(select(expression.object, context)[0], expression.query) ?? undefined;
    case "count":
      return select(expression.object, context).length;
    case "pluck":
      return plucked(expression, at);
    case "perKey":
      return itemsPerKey(expression, at);
    case "total":
      return plucked(expression, at).reduce<number>((sum, amount) => sum + (Math.trunc(Number(amount)) || 0), 0);
    case "knownAs":
      return isTrue(expression.onlyIf, context) ? otherName(expression, context) : undefined;
    case "merge":
      return mergeJson(evaluate(expression.under, at), evaluate(expression.over, at));
    case "firstOf":
      return firstSet(expression.of, at);
    case "when":
      return choose(expression, at);
    case "live": {
      const value = valueAt(at.target, at.path);
      if (value !== undefined && expression.leftRunning) remarks.leftRunning.push(expression.leftRunning);
      return value;
    }
    case "omit":
      return undefined;
    case "clear":
      remarks.cleared.push([...at.path]);
      return undefined;
    case "keepGroups":
      return { ...otherGroups(expression, at), ...(evaluate(expression.entries, at) as JsonObject) };
    case "keepOthers":
      return [...evaluateItems(expression.items, at), ...otherItems(expression, at)];
  }
}

type Op<Name> = Extract<Expression, { op: Name }>;

function plucked({ list, key }: Op<"pluck" | "total">, at: Position): Json[] {
  const items = evaluate(list, at);
  return isList(items) ? items.flatMap((item) => child(item, key) ?? []).filter(isSet) : [];
}

function itemsPerKey({ maps, prefix, except, item }: Op<"perKey">, at: Position): Json[] | undefined {
  const list = evaluate(maps, at);
  const keys = isList(list) ? list.filter(isMap).flatMap((map) => Object.keys(map)) : [];
  const names = [...new Set(keys)].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  const wanted = names.filter((name) => !except.includes(name)).sort();
  return wanted.length > 0
    ? wanted.map((name) => Object.fromEntries(Object.entries(item).map(([key, start]) => [key, start + name])))
    : undefined;
}

function otherName({ hardware, except }: Op<"knownAs">, context: EvalContext): string | undefined {
  const own = except.map((name) => valueOf(name, context));
  const keys = keysToSeek(hardware);
  return serverKinds
    .flatMap(({ apiVersion, kind }) =>
      keys.flatMap((server) => context.live.find({ apiVersion, kind, server }, context.optional)),
    )
    .flatMap(serversIn)
    .find((known) => !own.includes(known.knownAs) && known.keys.some((key) => keys.includes(key)))?.knownAs;
}

function firstSet(options: readonly Template[], at: Position): Json | undefined {
  for (const option of options) {
    const value = evaluate(option, at);
    if (isSet(value)) return value;
  }
  return undefined;
}

function choose({ condition, value, otherwise, hold }: Op<"when">, at: Position): Json | undefined {
  if ((hold !== undefined && at.context.liftHolds) || isTrue(condition, at.context)) return evaluate(value, at);
  if (hold !== undefined) at.remarks.holds.push(textOf(hold, { ...at.context, optional: true }) ?? "");
  return evaluate(otherwise, at);
}

function readSecret({ namespace, name, key }: Op<"secret">, at: Position): string {
  const [secret] = select(ref(Secret, name, namespace), at.context);
  at.remarks.credentials.push({ path: [...at.path], source: `${namespace}/${name}/${key}` });
  const encoded = textAt(secret, "data", key);
  if (!encoded) at.remarks.missing.push({ path: [...at.path], namespace, name, key, secretExists: !!secret });
  return Buffer.from(encoded ?? "", "base64").toString();
}

function keepSecret(text: string, { remarks, path }: Position): string {
  remarks.secretPaths.push([...path]);
  remarks.secretTexts.push(text);
  return text;
}

function otherGroups({ prefix, settled, leftRunning }: Op<"keepGroups">, at: Position): JsonObject {
  const live = valueAt(at.target, at.path);
  const groups = evaluateItems(settled, at);
  return mapValues(isMap(live) ? live : {}, (value, key) => {
    const [group = ""] = key.slice(prefix.length).split(".");
    if (!key.startsWith(prefix) || groups.includes(group)) return undefined;
    if (leftRunning) at.remarks.leftRunning.push(`${leftRunning} ${group}`);
    return value;
  }) as JsonObject;
}

function otherItems({ key, named }: Op<"keepOthers">, at: Position): Json[] {
  const live = valueAt(at.target, at.path);
  const others = (isList(live) ? live : []).filter((item) => isMap(item) && !named.includes(textAt(item, key) ?? ""));
  for (const item of others) at.remarks.leftRunning.push(`${textAt(item, key)} in ${at.target?.kind}`);
  return others;
}
