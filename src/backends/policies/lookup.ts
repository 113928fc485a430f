// Reads the hub from a template.
import { isList, isMap, type Json, type JsonObject, mergeJson } from "../../base/json.ts";
import { oncePer } from "../../base/remember.ts";
import type { Chain } from "../../chain/chain.ts";
import type { Query, Selection } from "../../chain/language.ts";
import { CustomResourceDefinition, HubRestore, knownKind, Policy, PreprovisioningImage } from "../../kube/kinds.ts";
import { groupOf, type KindRef, kindKey } from "../../kube/object.ts";
import { and, type Code, call, literal, member, or, type Script } from "./script.ts";
import { objectsOf } from "./written.ts";

/** The kinds that the guard insists on, which later steps can therefore look up without asking first. */
const certainKindsOf = oncePer(({ steps }: Chain): ReadonlySet<string> => {
  const certain = objectsOf(steps).filter(({ ownership, onlyIf }) => ownership !== "extra" && !onlyIf);
  return new Set(certain.map(({ ref }) => kindKey(ref)));
});

export class Lookup {
  constructor(
    private readonly script: Script,
    private readonly chain: Chain,
  ) {}

  /** Looking up a kind that the hub lacks is an error. An APIService is the smallest object that tells. */
  serves(kind: KindRef): Code {
    const group = groupOf(kind);
    const known = knownKind(kind);
    if (group === "" || known === Policy || (known && !known.operator)) return "true";
    // The rest of their groups may be there without them, so only their own CRDs tell.
    if (known === PreprovisioningImage || known === HubRestore) {
      const crd = [CustomResourceDefinition.apiVersion, CustomResourceDefinition.kind, "", `${known.plural}.${group}`];
      return this.script.name(this.lookup(...crd));
    }
    const name = `${kind.apiVersion.slice(group.length + 1)}.${group}`;
    return this.script.name(this.lookup("apiregistration.k8s.io/v1", "APIService", "", name));
  }

  /** The newest selected object, or something falsy. */
  first(wanted: Selection): Code {
    const selection = this.narrowed(wanted);
    if (this.isOne(selection) && !selection.where) return this.fetch(selection, selection.name);
    const all = this.newestFirst(selection);
    return this.script.name(call("first", all));
  }

  /** A list of the selected objects, in no order. */
  all(wanted: Selection): Code {
    const selection = this.narrowed(wanted);
    const { name, labels, where } = selection;
    if (this.isOne(selection)) return this.having(call("compact", call("list", this.fetch(selection, name))), where);
    const selector = Object.entries(labels ?? {}).map(([key, value]) => `${key}=${value}`);
    const listed = call("or", member(this.fetch(selection, "", selector.join(",")), "items"), "list");
    return this.having(name === undefined ? listed : this.having(listed, { metadata: { name } }), where);
  }

  newestFirst(selection: Selection): Code {
    if (this.isOne(this.narrowed(selection))) return this.all(selection);
    return answerList(this.script.ask("sort", { l: this.all(selection) }));
  }

  exists(wanted: Selection): Code {
    const selection = this.narrowed(wanted);
    if (!this.isOne(selection)) return this.script.name(this.all(selection));
    const object = this.fetch(selection, selection.name);
    return selection.where ? this.matches(object, selection.where) : object;
  }

  /** The name of the one object that can be selected, if there is only one. */
  onlyName(wanted: Selection): string | undefined {
    return this.isOne(this.narrowed(wanted)) ? wanted.name : undefined;
  }

  /** The object is there, and matches a partial object. */
  matches(object: Code, partial: JsonObject): Code {
    return this.script.name(this.hasField(object, partial) ?? this.having(call("list", object), partial));
  }

  /** The items of a list that match a partial object. */
  having(list: Code, partial: JsonObject | undefined): Code {
    return partial ? answerList(this.script.ask("pick", { l: list, w: this.script.name(literal(partial)) })) : list;
  }

  query(of: Code, query: Query): Code {
    return query.reduce<Code>((value, step) => {
      if (typeof step === "string") return member(value, step);
      if (typeof step === "object") return this.item(value, step);
      const items = Array.from({ length: step }).reduce<Code>((rest) => call("rest", rest), or(value, "list"));
      return this.script.name(call("first", step === 0 ? items : or(items, "list")));
    }, of);
  }

  /** Most partial objects name one field or one condition, which can be read without a search. */
  private hasField(value: Code, wanted: Json | undefined): Code | undefined {
    if (typeof wanted === "string" || typeof wanted === "boolean")
      return call("deepEqual", this.script.name(value), this.script.name(literal(wanted)));
    if (isList(wanted)) return wanted.length === 1 && isMap(wanted[0]) ? this.indexed(value, wanted[0]) : undefined;
    const [only, ...others] = isMap(wanted) ? Object.entries(wanted) : [];
    return only && others.length === 0 ? this.hasField(member(value, only[0]), only[1]) : undefined;
  }

  /** The first item of a list that matches a partial object. */
  private item(list: Code, partial: JsonObject): Code {
    return this.indexed(list, partial) ?? this.script.name(call("first", this.having(list, partial)));
  }

  /** A list such as an object's conditions is asked for many items, so it is indexed once by the keys that pick them. */
  private indexed(list: Code, partial: JsonObject): Code | undefined {
    const keys = Object.keys(partial).filter((key) => partial[key] !== undefined);
    const words = keys.map((key) => partial[key]);
    if (keys.length === 0 || !words.every(isPlainWord)) return undefined;
    const index = this.script.once(`index ${list} ${JSON.stringify(keys)}`, () =>
      this.script.ask("by", { l: list, k: this.script.name(call("list", ...keys.map(literal))) }),
    );
    return this.script.name(member(index, words.join("_")));
  }

  /** Each distinct lookup costs the hub a watch, so a named object's labels are tested here and not by a selector. */
  private narrowed(selection: Selection): Selection {
    const { labels, ...rest } = selection;
    const isPlaced = selection.namespace !== undefined || knownKind(selection)?.namespaced === false;
    if (!labels || selection.name === undefined || !isPlaced) return selection;
    return { ...rest, where: mergeJson(selection.where ?? {}, { metadata: { labels } }) as JsonObject };
  }

  /**
   * By name alone a lookup searches every namespace, but gives one object. A destroy must see them all. Nothing
   * else can afford to: a list is evaluated again whenever any object of the kind changes.
   */
  private isOne({ name, namespace, labels, ...kind }: Selection): boolean {
    if (name === undefined || labels) return false;
    return namespace !== undefined || this.chain.state === "present" || !knownKind(kind)?.namespaced;
  }

  private lookup(...args: string[]): Code {
    return call("lookup", ...args.map((text) => this.script.name(literal(text))));
  }

  private fetch(selection: Selection, name = "", selector = ""): Code {
    const { apiVersion, kind, namespace = "" } = selection;
    return this.script.once(`${apiVersion} ${kind} ${namespace}/${name} ${selector}`, () => {
      const found = this.lookup(apiVersion, kind, namespace, name, ...(selector ? [selector] : []));
      const served = certainKindsOf(this.chain).has(kindKey(selection)) ? "true" : this.serves(selection);
      return this.script.name(and(served, found));
    });
  }
}

/** It has no `_`, and no number or boolean is printed as it. */
function isPlainWord(value: Json | undefined): value is string {
  return typeof value === "string" && /^(?!true$|false$)[A-Za-z][A-Za-z0-9./-]*$/.test(value);
}

/** The list that a routine leaves in `r.all`. */
export function answerList(answer: Code): Code {
  return call("or", `${answer}.all`, "list");
}
