// Reads the hub from a template.
import { type JsonObject, mergeJson } from "../../base/json.ts";
import { oncePer } from "../../base/remember.ts";
import type { Chain } from "../../chain/chain.ts";
import type { Query, Selection } from "../../chain/language.ts";
import { CustomResourceDefinition, knownKind, PreprovisioningImage } from "../../kube/kinds.ts";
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
    if (group === "" || (known && !known.operator)) return "true";
    // It came later than the rest of its group, so only its own CRD tells.
    if (known === PreprovisioningImage) {
      const crd = [CustomResourceDefinition.apiVersion, CustomResourceDefinition.kind, "", `${known.plural}.${group}`];
      return this.script.name(call("lookup", ...crd.map(literal)));
    }
    const name = `${kind.apiVersion.slice(group.length + 1)}.${group}`;
    return this.script.name(`(lookup "apiregistration.k8s.io/v1" "APIService" "" ${literal(name)})`);
  }

  /** The newest selected object, or something falsy. */
  first(wanted: Selection): Code {
    const selection = this.narrowed(wanted);
    if (this.isOne(selection) && !selection.where) return this.fetch(selection, selection.name);
    const all = this.isOne(selection) ? this.all(selection) : this.newestFirst(selection);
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

  exists(selection: Selection): Code {
    return this.isOne(selection) && !selection.where ? this.first(selection) : this.all(selection);
  }

  /** The items of a list that match a partial object. */
  having(list: Code, partial: JsonObject | undefined): Code {
    return partial ? answerList(this.script.ask("pick", { l: list, w: literal(partial) })) : list;
  }

  query(of: Code, query: Query): Code {
    return query.reduce<Code>((value, step) => {
      if (typeof step === "string") return member(value, step);
      if (typeof step === "object") return this.script.name(call("first", this.having(value, step)));
      const items = Array.from({ length: step }).reduce<Code>((rest) => call("rest", rest), or(value, "list"));
      return this.script.name(call("first", step === 0 ? items : or(items, "list")));
    }, of);
  }

  /** Each distinct lookup costs the hub a watch, so a named object's labels are tested here and not by a selector. */
  private narrowed(selection: Selection): Selection {
    const { labels, ...rest } = selection;
    if (!labels || selection.name === undefined || selection.namespace === undefined) return selection;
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

  private fetch(selection: Selection, name = "", selector = ""): Code {
    const { apiVersion, kind, namespace = "" } = selection;
    const found = call("lookup", ...[apiVersion, kind, namespace, name, ...(selector ? [selector] : [])].map(literal));
    const served = certainKindsOf(this.chain).has(kindKey(selection)) ? "true" : this.serves(selection);
    return this.script.name(and(served, found));
  }
}

/** The list that a routine leaves in `r.all`. */
export function answerList(answer: Code): Code {
  return call("or", `${answer}.all`, "list");
}
