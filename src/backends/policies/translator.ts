// The chain's conditions and values as Go template code. Each has the meaning that src/chain/evaluate.ts gives it.
import type { Json, Path } from "../../base/json.ts";
import type { Chain } from "../../chain/chain.ts";
import { Computed, type Condition, type Expression, type Template, type TemplateObject } from "../../chain/language.ts";
import { Secret } from "../../kube/kinds.ts";
import { ref } from "../../kube/object.ts";
import { hardwarePatterns } from "./hardware.ts";
import { Lookup } from "./lookup.ts";
import {
  action,
  and,
  type Code,
  call,
  choose,
  dict,
  literal,
  member,
  not,
  onlyIf,
  or,
  print,
  Script,
} from "./script.ts";
import type { Op } from "./written.ts";

/** Where a value goes: the live object that is being written, and the path in it. */
export interface Position {
  readonly target: Code;
  readonly path: Path;
}

const nowhere: Position = { target: "nil", path: [] };
const empty = literal("");
const lineBreakPattern = "`\\s*[\\r\\n]\\s*`";
const versionPattern = "^v?[0-9]+[.][0-9]+[.][0-9]+([-+][[:alnum:].-]+)?$";

export function isStatic(template: Template | undefined): template is Json | undefined {
  if (typeof template !== "object" || template === null) return true;
  return !(template instanceof Computed) && Object.values(template).every(isStatic);
}

/** SSH keys travel in Secrets, but the public half is no secret. */
export function isPublicKey(text: string): boolean {
  return text.split("\n").every((line) => /^\s*$|^(ssh|ecdsa|sk)-[\w@.-]+ AAAA/.test(line));
}

/** Writes into one stage's script. An omitted value is nil. */
export class Translator {
  readonly script = new Script();
  readonly hub: Lookup;
  private readonly conditions = new Map<Condition, Code>();

  constructor(readonly chain: Chain) {
    this.hub = new Lookup(this.script, chain);
  }

  /** The map that routines know as `s`. */
  get state(): Code {
    return this.script.once("state", () => {
      const { kind, name, hub = "" } = this.chain.owner;
      this.script.add(action("$s:=", dict({ kind: literal(kind), name: literal(name), hub: literal(hub) })));
      return "$s";
    });
  }

  isTrue(condition: Condition | undefined): Code {
    if (!condition) return "true";
    const code = this.conditions.get(condition) ?? this.script.name(this.test(condition));
    this.conditions.set(condition, code);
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
        return call("regexMatch", this.script.name(literal(condition.pattern)), this.text(condition.value));
      case "version": {
        const value = this.script.name(this.text(condition.value));
        const order = call(`(semver ${value}).Compare`, call("semver", literal(condition.than)));
        return and(
          this.script.name(call("regexMatch", this.script.name(literal(versionPattern)), value)),
          call(condition.op === "<" ? "lt" : "gt", order, "0"),
        );
      }
      case "above":
        return `(gt (int (or ${this.value(condition.value)} ${condition.than})) ${condition.than})`;
      case "later":
        return call("gt", this.text(condition.value), this.text(condition.than));
      case "observed": {
        const object = this.hub.first(condition.object);
        const seen = this.script.name(this.hub.query(object, condition.query));
        const generation = this.script.name(`(int ${object}.metadata.generation)`);
        return and(object, or(call("eq", seen, "nil"), `(ge (int ${seen}) ${generation})`));
      }
      case "direct":
      case "turn":
      case "bedtime":
        return "false";
      case "admitted":
        // A turn depends on the rest of the fleet, which a Policy cannot see.
        return String(this.chain.upgrade?.rollout === undefined);
    }
  }

  value(template: Template | undefined, at: Position = nowhere): Code {
    if (isStatic(template)) return this.script.name(literal(template));
    if (template instanceof Computed) return this.compute(template.expression, at);
    if (Array.isArray(template)) return this.items(template, at);
    return this.map(template as TemplateObject, at);
  }

  text(template: Template | undefined, at: Position = nowhere): Code {
    if (typeof template === "string") return literal(template);
    if (isAlwaysText(template)) return this.value(template, at);
    return this.script.name(call("join", literal(", "), this.value(template, at)));
  }

  /** One key of a Secret, in base64. */
  secretData({ namespace, name, key }: Op<"secret">): Code {
    return member(this.hub.first(ref(Secret, name, namespace)), "data", key);
  }

  live({ target, path }: Position): Code {
    return target === "nil" ? target : this.script.name(this.hub.query(target, path));
  }

  private get unset(): Code {
    return this.script.name(call("list", "nil", empty));
  }

  private textParts(parts: readonly Template[], at: Position): Code[] {
    return parts.flatMap((part) => {
      const expression = part instanceof Computed ? part.expression : undefined;
      return expression?.op === "text" ? this.textParts(expression.parts, at) : this.text(part, at);
    });
  }

  private isSet(template: Template): Code {
    if (isStatic(template)) return String(template !== undefined && template !== null && template !== "");
    return not(this.script.name(call("has", this.value(template), this.unset)));
  }

  private equal(left: Template, given: Template): Code {
    const right = inPolicy(given);
    if (right === "") return "false";
    if (typeof right === "string" || typeof right === "boolean")
      return call("deepEqual", this.value(left), this.value(right));
    // Numbers are floats in our literals, and integers in the hub's objects.
    return and(this.isSet(left), `(eq (toJson ${this.value(left)}) (toJson ${this.value(right)}))`);
  }

  private items(items: readonly Template[], at: Position): Code {
    const codes = items.map((item, index) => this.value(item, { ...at, path: [...at.path, index] }));
    return items.some(mayBeOmitted) ? call("without", call("list", ...codes), "nil") : call("list", ...codes);
  }

  private map(template: TemplateObject, at: Position): Code {
    const pairs: Code[] = [];
    // An omitted value goes under a key that the map does not have, which is then taken out.
    let spare = "";
    while (spare in template) spare += "_";
    let mayLack = false;
    for (const [key, inner] of Object.entries(template)) {
      if (inner === undefined) continue;
      const code = this.value(inner, { ...at, path: [...at.path, key] });
      if (!mayBeOmitted(inner)) pairs.push(literal(key), code);
      else if (code !== "nil") {
        const named = this.script.name(code);
        pairs.push(call("ternary", literal(spare), literal(key), call("eq", named, "nil")), named);
        mayLack = true;
      }
    }
    return mayLack ? call("omit", call("dict", ...pairs), literal(spare)) : call("dict", ...pairs);
  }

  private compute(expression: Expression, at: Position): Code {
    switch (expression.op) {
      case "secret":
        return `(b64dec (or ${this.secretData(expression)} ""))`;
      case "inline":
        if (!isPublicKey(expression.text)) throw new Error("an inline secret reached a Policy");
        return literal(expression.text);
      case "count":
      case "digest":
      case "sshKeys":
      case "withLogins":
        throw new Error(`${expression.op} reached a Policy`);
      case "random":
        return this.script.declare(call("randBytes", String(expression.bytes)));
      case "now":
        return '(dateInZone "2006-01-02T15:04:05Z" now "UTC")';
      case "base64":
        return call("b64enc", this.text(expression.of, at));
      case "quoted":
        return call("toRawJson", this.text(expression.of, at));
      case "escaped":
        return call("regexReplaceAll", '`["\\\\]`', this.text(expression.of, at), "`\\$0`");
      case "lines": {
        const trimmed = call("trim", this.text(expression.of, at));
        return call("regexReplaceAllLiteral", lineBreakPattern, trimmed, literal(expression.separator));
      }
      case "text":
        return this.script.name(print(...this.textParts(expression.parts, at)));
      case "field":
        return this.script.name(this.hub.query(this.hub.first(expression.object), expression.query));
      case "pluck":
        return this.plucked(expression, at);
      case "total":
        return this.total(expression, at);
      case "knownAs":
        return this.knownAs(expression);
      case "merge":
        return this.merged(expression, at);
      case "firstOf":
        return this.script.name(
          `(first (without (list ${expression.of.map((option) => this.value(option, at)).join(" ")}) nil ${empty}))`,
        );
      case "when":
        return this.choice(expression, at);
      case "live":
        return this.live(at);
      case "omit":
      case "clear":
        return "nil";
      case "keepGroups":
        return this.withGroups(expression, at);
      case "keepOthers": {
        const isOther = `(not (has (get . ${literal(expression.key)}) ${literal(expression.named)}))`;
        return call("concat", this.items(expression.items, at), this.collect(this.live(at), isOther));
      }
    }
  }

  private choice({ condition, value, otherwise }: Op<"when">, at: Position): Code {
    const test = this.isTrue(condition);
    if (test === "true" || test === "false") return this.value(test === "true" ? value : otherwise, at);
    return this.script.name(choose(test, this.value(value, at), this.value(otherwise, at)));
  }

  private knownAs({ hardware, onlyIf: isAsked, except }: Op<"knownAs">): Code {
    const { mac = null, bmc = null } = hardwarePatterns(hardware);
    const args = { a: this.isTrue(isAsked), m: literal(mac), b: literal(bmc), x: this.value(except) };
    return `${this.script.ask("known", args)}.as`;
  }

  private merged({ under, over }: Op<"merge">, at: Position): Code {
    const below = this.value(under, at);
    const above = this.script.name(this.value(over, at));
    return this.script.once(`merge ${below} ${above}`, () => {
      const box = this.script.declare(call("deepCopy", dict({ v: below })));
      this.script.add(
        onlyIf(call("ne", above, "nil"), this.script.run("merge", { r: "dict", l: box, w: dict({ v: above }) })),
      );
      return `(get ${box} "v")`;
    });
  }

  private plucked({ list, key }: Op<"pluck">, at: Position): Code {
    const items = this.value(list, at);
    return this.script.once(`pluck ${items} ${key}`, () =>
      this.collect(items, `(not (has (get . ${literal(key)}) (list nil "")))`, key),
    );
  }

  private total({ list, key }: Op<"total">, at: Position): Code {
    const items = this.value(list, at);
    return this.script.once(`total ${items} ${key}`, () => {
      const sum = this.script.declare("0");
      if (items !== "nil") this.script.add(`{{range ${items}}}{{${sum} = add ${sum} (get . ${literal(key)})}}{{end}}`);
      return sum;
    });
  }

  private withGroups({ entries, prefix, settled }: Op<"keepGroups">, at: Position): Code {
    const live = this.live(at);
    if (live === "nil") return this.value(entries, at);
    const all = this.script.declare(call("deepCopy", this.value(entries, at)));
    const group = `(first (splitList "." (trimPrefix ${literal(prefix)} $key)))`;
    const isKept = and(
      `(hasPrefix ${literal(prefix)} $key)`,
      not(`(hasKey ${all} $key)`),
      not(call("has", group, this.value(settled))),
    );
    this.script.add(`{{range $key, $kept := ${live}}}${onlyIf(isKept, `{{$_ := set ${all} $key $kept}}`)}{{end}}`);
    return all;
  }

  /** The items of a list, or one key of each, for which `keep` holds. */
  private collect(list: Code, keep: Code, key?: string): Code {
    const kept = this.script.declare("list");
    const item = key === undefined ? "." : `(get . ${literal(key)})`;
    if (list !== "nil")
      this.script.add(`{{range ${list}}}{{if ${keep}}}{{${kept} = append ${kept} ${item}}}{{end}}{{end}}`);
    return kept;
  }
}

/** Without the branch that no Policy takes. */
function inPolicy(template: Template): Template {
  const expression = template instanceof Computed ? template.expression : undefined;
  return expression?.op === "when" && expression.condition.is === "direct" ? expression.otherwise : template;
}

function isAlwaysText(template: Template | undefined): boolean {
  if (!(template instanceof Computed)) return typeof template === "string";
  const { expression } = template;
  if (expression.op === "when") return isAlwaysText(expression.value) && isAlwaysText(expression.otherwise);
  return ["text", "base64", "quoted", "escaped", "lines", "secret"].includes(expression.op);
}

function mayBeOmitted(template: Template): boolean {
  if (!(template instanceof Computed)) return false;
  const { expression } = template;
  if (expression.op === "when") return mayBeOmitted(expression.value) || mayBeOmitted(expression.otherwise);
  if (expression.op === "merge") return mayBeOmitted(expression.under) && mayBeOmitted(expression.over);
  return ["field", "knownAs", "firstOf", "live", "omit", "clear"].includes(expression.op);
}
