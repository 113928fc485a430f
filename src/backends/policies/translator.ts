// The chain's conditions and values as Go template code. Each has the meaning that src/chain/evaluate.ts gives it.
import type { Key, Path } from "../../base/json.ts";
import type { Chain } from "../../chain/chain.ts";
import { Computed, type Condition, type Expression, type Template, type TemplateObject } from "../../chain/language.ts";
import { Secret } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import {
  and,
  type Code,
  call,
  choose,
  dict,
  emptyDict,
  emptyList,
  forEach,
  go,
  isNeverNil,
  isSomeText,
  item,
  itself,
  list,
  member,
  method,
  not,
  onlyIf,
  or,
  print,
  run,
  set,
  Term,
  word,
} from "./code.ts";
import { hardwarePatterns } from "./hardware.ts";
import { Lookup } from "./lookup.ts";
import { Script } from "./script.ts";
import { isAlwaysText, isStatic, isTextIfSet, mayBeOmitted } from "./shapes.ts";
import { expressionsIn, type Found, type Op, only, type Written } from "./written.ts";

/** Where a value goes: the live object that is being written, and the path in it. */
export interface Position {
  readonly target: Code;
  readonly path: Path;
}

const nowhere: Position = { target: null, path: [] };
const lineBreakPattern = "\\s*[\\r\\n]\\s*";
const versionPattern = "^v?[0-9]+[.][0-9]+[.][0-9]+([-+][[:alnum:].-]+)?$";
const clock = word("now");
/** The entry that a `range` over a map has reached. */
const entry = { key: word("$key"), value: word("$kept") };

/** SSH keys travel in Secrets, but the public half is no secret. */
export function isPublicKey(text: string): boolean {
  return text.split("\n").every((line) => /^\s*$|^(ssh|ecdsa|sk)-[\w@.-]+ AAAA/.test(line));
}

/** Writes a chain's stages into one script, so that what they share is translated once. An omitted value is nil. */
export class Translator {
  readonly script = new Script();
  readonly hub: Lookup;
  /** The map that routines know as `s`. */
  readonly state: Code;
  private readonly unset = this.script.constant([null, ""]);
  private readonly known = new Map<Condition | Computed, Code>();
  /** What a WeakMap held would outlive the chain, and a fleet's worth of it would pile up. */
  private readonly expressions = new Map<Written, readonly Found[]>();

  constructor(readonly chain: Chain) {
    this.hub = new Lookup(this.script, chain);
    const { kind, name, hub = "" } = chain.owner;
    this.state = this.script.declare(dict({ kind, name, hub }));
  }

  expressionsIn<Name extends Expression["op"]>(op: Name, written: Written): Found<Op<Name>>[] {
    const all = this.expressions.get(written) ?? expressionsIn(written);
    this.expressions.set(written, all);
    return only(op, all);
  }

  isTrue(condition: Condition | undefined): Code {
    if (!condition) return true;
    const known = this.known.get(condition);
    return known === undefined ? this.remember(condition, this.script.name(this.test(condition))) : known;
  }

  private remember(subject: Condition | Computed, code: Code): Code {
    this.known.set(subject, code);
    return code;
  }

  private test(condition: Condition): Code {
    switch (condition.is) {
      case "exists":
        return this.hub.exists(condition.object);
      case "all":
        return and(...condition.of.map((part) => this.isTrue(part)));
      case "any":
        return or(...condition.of.map((part) => this.isTrue(part)));
      case "not":
        return not(this.isTrue(condition.of));
      case "set":
        return this.isSet(condition.value);
      case "equal":
        return this.equal(condition.left, condition.right);
      case "like":
        return call("regexMatch", condition.pattern, this.text(condition.value));
      case "version": {
        const text = this.script.name(this.text(condition.value));
        const version = this.script.name(and(call("regexMatch", versionPattern, text), call("semver", text)));
        const order = method(version, "Compare", call("semver", condition.than));
        return and(version, call(condition.op === "<" ? "lt" : "gt", order, 0));
      }
      case "above":
        return call("gt", call("int", call("or", this.value(condition.value), condition.than)), condition.than);
      case "later":
        return call("gt", this.text(condition.value), this.text(condition.than));
      case "observed": {
        const object = this.hub.first(condition.object);
        const seen = this.script.name(this.hub.query(object, condition.query));
        const generation = this.script.name(call("int", member(object, "metadata", "generation")));
        return and(object, or(call("eq", seen, null), call("ge", call("int", seen), generation)));
      }
      case "direct":
      case "turn":
      case "closed":
      case "bedtime":
        return false;
      case "admitted":
        // A turn depends on the rest of the fleet, which a Policy cannot see.
        return this.chain.upgrade?.rollout === undefined;
    }
  }

  value(template: Template | undefined, at: Position = nowhere): Code {
    if (typeof template !== "object" || template === null) return template ?? null;
    if (Array.isArray(template)) return this.script.name(this.items(template, at));
    if (!(template instanceof Computed)) return this.script.name(this.map(template as TemplateObject, at));
    // In a body, its value may depend on its place.
    if (at !== nowhere) return this.compute(template.expression, at);
    const known = this.known.get(template);
    return known === undefined ? this.remember(template, this.compute(template.expression, at)) : known;
  }

  text(template: Template | undefined, at: Position = nowhere): Code {
    const code = this.value(template, at);
    if (typeof code === "string" || isAlwaysText(template)) return code;
    return this.script.name(isTextIfSet(template) ? call("or", code, "") : call("join", ", ", code));
  }

  /** One key of a Secret, in base64. */
  secretData({ namespace, name, key }: Op<"secret">): Code {
    return member(this.hub.first(ref(Secret, name, namespace)), "data", key);
  }

  live({ target, path }: Position): Code {
    return target === null ? target : this.script.name(this.hub.query(target, path));
  }

  private textParts(parts: readonly Template[], at: Position): Code[] {
    return parts.flatMap((part) => {
      const expression = part instanceof Computed ? part.expression : undefined;
      return expression?.op === "text" ? this.textParts(expression.parts, at) : [this.text(part, at)];
    });
  }

  private isSet(template: Template): Code {
    if (isStatic(template)) return template !== undefined && template !== null && template !== "";
    if (isTextIfSet(template)) return this.value(template);
    return not(this.script.name(call("has", this.value(template), this.unset)));
  }

  private equal(left: Template, given: Template): Code {
    const right = inPolicy(given);
    if (right === "") return false;
    if (typeof right === "string" && isTextIfSet(left)) return call("eq", this.value(left), right);
    if (typeof right === "string" || typeof right === "boolean") return call("deepEqual", this.value(left), right);
    if (isTextIfSet(left)) return and(this.isSet(left), call("deepEqual", this.value(left), this.value(right)));
    // The same number can have several types.
    return and(this.isSet(left), call("eq", call("toJson", this.value(left)), call("toJson", this.value(right))));
  }

  /** A part of a map or a list. */
  private part(template: Template | undefined, at: Position, key: Key): Code {
    if (typeof template !== "object") return template ?? null;
    return this.value(template, at === nowhere ? at : { target: at.target, path: [...at.path, key] });
  }

  private items(items: readonly Template[], at: Position): Code {
    const all = list(items.map((each, index) => this.part(each, at, index)));
    return items.some(mayBeOmitted) ? call("without", all, null) : all;
  }

  private map(template: TemplateObject, at: Position): Code {
    const pairs: Code[] = [];
    // An omitted value goes under a key that the map does not have, which is then taken out.
    let spare = "";
    while (spare in template) spare += "_";
    let mayLack = false;
    for (const key in template) {
      const inner = template[key];
      if (inner === undefined) continue;
      const code = this.part(inner, at, key);
      if (!mayBeOmitted(inner) || isNeverNil(code)) pairs.push(key, code);
      else if (code !== null) {
        const named = this.script.name(code);
        pairs.push(call("ternary", spare, key, call("eq", named, null)), named);
        mayLack = true;
      }
    }
    const map = new Term("call", "dict", pairs);
    return mayLack ? call("omit", map, spare) : map;
  }

  private compute(expression: Expression, at: Position): Code {
    switch (expression.op) {
      case "secret":
        return call("b64dec", call("or", this.secretData(expression), ""));
      case "inline":
        if (!isPublicKey(expression.text)) throw new Error("an inline secret reached a Policy");
        return expression.text;
      case "count":
      case "perKey":
      case "digest":
      case "sshKeys":
      case "withLogins":
        throw new Error(`${expression.op} reached a Policy`);
      case "random":
        return this.script.declare(call("randBytes", expression.bytes));
      case "now":
        return call("dateInZone", "2006-01-02T15:04:05Z", clock, "UTC");
      case "base64":
        return call("b64enc", this.text(expression.of, at));
      case "quoted":
        return call("toRawJson", this.text(expression.of, at));
      case "escaped":
        return call("regexReplaceAll", '["\\\\]', this.text(expression.of, at), "\\$0");
      case "lines": {
        const trimmed = call("trim", this.text(expression.of, at));
        return call("regexReplaceAllLiteral", lineBreakPattern, trimmed, expression.separator);
      }
      case "text":
        return this.script.name(print(...this.textParts(expression.parts, at)));
      case "field":
        return this.script.name(this.hub.query(this.hub.first(expression.object), expression.query));
      case "pluck": {
        const value = call("get", item, expression.key);
        return this.collect(this.value(expression.list, at), not(call("has", value, this.unset)), value);
      }
      case "total": {
        const adding = go`{{${itself} = ${call("add", itself, call("get", item, expression.key))}}}`;
        return this.script.work(0, forEach(this.value(expression.list, at), adding));
      }
      case "knownAs":
        return this.knownAs(expression);
      case "merge":
        return this.merged(expression, at);
      case "firstOf":
        return this.script.name(this.firstOf(expression.of, at));
      case "when":
        return this.choice(expression, at);
      case "live":
        return this.live(at);
      case "omit":
      case "clear":
        return null;
      case "keepGroups":
        return this.withGroups(expression, at);
      case "keepOthers": {
        const isOther = not(call("has", call("get", item, expression.key), this.script.constant(expression.named)));
        return call("concat", this.items(expression.items, at), this.collect(this.live(at), isOther, item));
      }
    }
  }

  private firstOf(options: readonly Template[], at: Position): Code {
    const codes = options.map((option) => this.value(option, at));
    if (options.every(isTextIfSet)) return call("coalesce", ...codes);
    // A count, or else none.
    if (options.length === 2 && options[1] === 0) return call("or", ...codes);
    return call("first", call("without", call("list", ...codes), null, ""));
  }

  private choice({ condition, value, otherwise }: Op<"when">, at: Position): Code {
    const test = this.isTrue(condition);
    if (typeof test === "boolean") return this.value(test ? value : otherwise, at);
    const [yes, no] = [this.value(value, at), this.value(otherwise, at)];
    return this.script.name(isSomeText(yes) && yes !== no ? call("or", and(test, yes), no) : choose(test, yes, no));
  }

  private knownAs({ hardware, onlyIf: isAsked, except }: Op<"knownAs">): Code {
    const { mac = null, bmc = null } = hardwarePatterns(hardware);
    return member(this.script.ask("known", { a: this.isTrue(isAsked), m: mac, b: bmc, x: this.value(except) }), "as");
  }

  private merged({ under, over }: Op<"merge">, at: Position): Code {
    const below = call("deepCopy", dict({ v: this.value(under, at) }));
    const above = this.script.name(this.value(over, at));
    const merging = run("merge", { r: emptyDict, l: itself, w: dict({ v: above }) });
    return call("get", this.script.work(below, onlyIf(isNeverNil(above) || call("ne", above, null), merging)), "v");
  }

  private withGroups({ entries, prefix, settled }: Op<"keepGroups">, at: Position): Code {
    const live = this.live(at);
    if (live === null) return this.value(entries, at);
    const { key, value } = entry;
    const group = call("first", call("splitList", ".", call("trimPrefix", prefix, key)));
    const isKept = and(
      call("hasPrefix", prefix, key),
      not(call("hasKey", itself, key)),
      settled.length === 0 || not(call("has", group, this.value(settled))),
    );
    const keeping = go`{{range ${key},${value}:=${live}}}${onlyIf(isKept, set(itself, key, value))}{{end}}`;
    return this.script.work(call("deepCopy", this.value(entries, at)), keeping);
  }

  /** A list of `value` for each item for which `keep` holds. */
  private collect(items: Code, keep: Code, value: Code): Code {
    const adding = go`{{${itself} = ${call("append", itself, value)}}}`;
    return this.script.work(emptyList, forEach(items, onlyIf(keep, adding)));
  }
}

/** Without the branch that no Policy takes. */
function inPolicy(template: Template): Template {
  const expression = template instanceof Computed ? template.expression : undefined;
  return expression?.op === "when" && expression.condition.is === "direct" ? expression.otherwise : template;
}
