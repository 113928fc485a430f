// Reads the hub from a template.
import { isList, isMap, type Json, type JsonObject, mergeJson, textAt } from "../../base/json.ts";
import type { Chain } from "../../chain/chain.ts";
import type { Query, Selection } from "../../chain/language.ts";
import {
  CustomResourceDefinition,
  HubRestore,
  knownKind,
  MultiClusterEngine,
  Policy,
  PreprovisioningImage,
} from "../../kube/kinds.ts";
import { groupOf, type KindRef, kindKey } from "../../kube/object.ts";
import { and, type Code, call, emptyList, isCall, member, or } from "./code.ts";
import type { Script } from "./script.ts";
import { objectsOf } from "./written.ts";

/** The keys that pick one of an object's conditions. One index serves the first, the first two and all three. */
const conditionKeys = ["type", "status", "reason"];

interface Fetched {
  readonly selection: Selection;
  readonly selector: string;
  readonly code: Code;
}

export class Lookup {
  /** The kinds that the guard insists on, which later steps can therefore look up without asking first. */
  private readonly certainKinds: ReadonlySet<string>;
  /** By name. A chain asks for the same few objects hundreds of times. */
  private readonly fetched = new Map<string, Fetched[]>();
  /** By list, and then by its keys. */
  private readonly indexes = new Map<Code, Map<string, Code>>();

  constructor(
    private readonly script: Script,
    private readonly chain: Chain,
  ) {
    const certain = objectsOf(chain.steps).filter(({ ownership, onlyIf }) => ownership !== "extra" && !onlyIf);
    this.certainKinds = new Set(certain.map(({ ref }) => kindKey(ref)));
  }

  /** Looking up a kind that the hub lacks is an error. An APIService is the smallest object that tells. */
  serves(kind: KindRef): Code {
    const group = groupOf(kind);
    const known = knownKind(kind);
    if (group === "" || known === Policy || (known && !known.operator)) return true;
    // The rest of their groups may be there without them, so only their own CRDs tell.
    if (known === PreprovisioningImage || known === HubRestore) {
      const crd = [CustomResourceDefinition.apiVersion, CustomResourceDefinition.kind, "", `${known.plural}.${group}`];
      return this.script.name(call("lookup", ...crd));
    }
    const name = `${kind.apiVersion.slice(group.length + 1)}.${group}`;
    return this.script.name(call("lookup", "apiregistration.k8s.io/v1", "APIService", "", name));
  }

  /** The newest selected object, or something falsy. */
  first(wanted: Selection): Code {
    const selection = this.narrowed(wanted);
    if (this.isOne(selection) && !selection.where) return this.fetch(selection, selection.name);
    return this.script.name(call("first", this.newestFirst(selection)));
  }

  /** A list of the selected objects, in no order. */
  all(wanted: Selection): Code {
    const selection = this.narrowed(wanted);
    const { name, labels, where } = selection;
    if (this.isOne(selection)) return this.having(call("compact", call("list", this.fetch(selection, name))), where);
    const selector = Object.entries(labels ?? {}).map(([key, value]) => `${key}=${value}`);
    const listed = call("or", member(this.fetch(selection, "", selector.join(",")), "items"), emptyList);
    return this.having(name === undefined ? listed : this.having(listed, { metadata: { name } }), where);
  }

  newestFirst(selection: Selection): Code {
    // A hub has only one of that kind, and a sort would bring its routine along.
    if (this.isOne(this.narrowed(selection)) || knownKind(selection) === MultiClusterEngine) return this.all(selection);
    return answerList(this.script.ask("sort", { l: this.all(selection) }));
  }

  exists(wanted: Selection): Code {
    const selection = this.narrowed(wanted);
    if (!this.isOne(selection)) return this.script.name(isAny(this.all(selection)));
    const object = this.fetch(selection, selection.name);
    return selection.where ? this.matches(object, selection.where) : object;
  }

  /** The name of the one object that can be selected, if there is only one. */
  onlyName(wanted: Selection): string | undefined {
    return this.isOne(this.narrowed(wanted)) ? wanted.name : undefined;
  }

  /** The object is there, and matches a partial object. */
  matches(object: Code, partial: JsonObject): Code {
    return this.script.name(this.hasField(object, partial) ?? isAny(this.having(call("list", object), partial)));
  }

  /** The items of a list that match a partial object. */
  having(list: Code, partial: JsonObject | undefined): Code {
    return partial ? answerList(this.script.ask("pick", { l: list, w: this.script.constant(partial) })) : list;
  }

  query(of: Code, query: Query): Code {
    return this.feedback(of, query) ?? this.follow(of, query);
  }

  private follow(of: Code, query: Query): Code {
    return query.reduce<Code>((value, step) => {
      if (typeof step === "string") return member(value, step);
      if (typeof step === "object") return this.item(value, step);
      const items = Array.from({ length: step }).reduce<Code>((rest) => call("rest", rest), or(value, emptyList));
      return this.script.name(call("first", step === 0 ? items : or(items, emptyList)));
    }, of);
  }

  /** A ManifestWork reports dozens of values, each at the end of the same long query. */
  private feedback(work: Code, query: Query): Code | undefined {
    if (query.at(-5) !== "statusFeedback" || query.at(-2) !== "fieldValue") return undefined;
    const [manifest, , , entry, , type] = query.slice(-6);
    const name = textAt(entry, "name");
    if (!isMap(manifest) || !isPlainWord(name) || typeof type !== "string") return undefined;
    const args = { l: this.follow(work, query.slice(0, -6)), w: this.script.constant(manifest) };
    return member(this.script.ask("feedback", args), type === "string" ? name : `${name}_${type}`);
  }

  /** Most partial objects name one field or one condition, which can be read without a search. */
  private hasField(value: Code, wanted: Json | undefined): Code | undefined {
    if (typeof wanted === "string" || typeof wanted === "boolean")
      return call("deepEqual", this.script.name(value), wanted);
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
    const isCondition = keys.every((key, index) => key === conditionKeys[index]);
    return this.script.name(member(this.index(list, isCondition ? conditionKeys : keys), words.join("_")));
  }

  private index(items: Code, keys: readonly string[]): Code {
    const list = this.script.name(items);
    const indexes = this.indexes.get(list) ?? new Map<string, Code>();
    const purpose = keys === conditionKeys ? "" : JSON.stringify(keys);
    const index = indexes.get(purpose) ?? this.script.ask("by", { l: list, k: this.script.constant(keys) });
    this.indexes.set(list, indexes.set(purpose, index));
    return index;
  }

  /** Each distinct lookup costs the hub a watch, so a named object's labels are tested here and not by a selector. */
  private narrowed(selection: Selection): Selection {
    if (!selection.labels || selection.name === undefined) return selection;
    if (selection.namespace === undefined && knownKind(selection)?.namespaced !== false) return selection;
    const { labels, ...rest } = selection;
    return { ...rest, where: mergeJson(selection.where ?? {}, { metadata: { labels } }) as JsonObject };
  }

  /**
   * By name alone a lookup searches every namespace, but gives one object. A destroy must see them all. Nothing
   * else can afford to: a list is evaluated again whenever any object of the kind changes.
   */
  private isOne(selection: Selection): boolean {
    if (selection.name === undefined || selection.labels) return false;
    return selection.namespace !== undefined || this.chain.state === "present" || !knownKind(selection)?.namespaced;
  }

  private fetch(selection: Selection, name = "", selector = ""): Code {
    const { apiVersion, kind, namespace } = selection;
    const namesakes = this.fetched.get(name) ?? [];
    const known = namesakes.find(
      ({ selection: other, selector: its }) =>
        other.kind === kind && other.apiVersion === apiVersion && other.namespace === namespace && its === selector,
    );
    if (known) return known.code;
    const found = call("lookup", apiVersion, kind, namespace ?? "", name, ...(selector ? [selector] : []));
    const code = this.script.name(and(this.certainKinds.has(kindKey(selection)) || this.serves(selection), found));
    this.fetched.set(name, [...namesakes, { selection, selector, code }]);
    return code;
  }
}

/** A word or a version. It has no `_`, and no number or boolean is printed as it. */
function isPlainWord(value: Json | undefined): value is string {
  return typeof value === "string" && /^(?!true$|false$)([A-Za-z]|\d+\.\d+\.)[A-Za-z0-9./-]*$/.test(value);
}

/** The list that a routine leaves in `r.all`. */
export function answerList(answer: Code): Code {
  return call("or", member(answer, "all"), emptyList);
}

/** The list has an item. As a condition it need not be a list when it has none. */
function isAny(list: Code): Code {
  return isCall(list, "or") && list.operands[1] === emptyList ? (list.operands[0] ?? null) : list;
}
