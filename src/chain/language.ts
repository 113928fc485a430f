// What a chain can ask of the hub, as data. A few words apart, a Policy template can say it all too.
import type { Json, JsonObject, Key } from "../base/json.ts";
import type { KindRef, Labels } from "../kube/object.ts";
import type { SleepSchedule } from "../model/hibernation.ts";
import type { Hardware } from "./known-servers.ts";

/** Objects of one kind, by name or by label. An ObjectRef is one. Several are ordered newest first. */
export type Selection = KindRef & {
  /** Unset searches every namespace. */
  readonly namespace?: string;
  readonly name?: string;
  readonly labels?: Labels;
  /** A key of a physical server that they tell of. Only `knownAs` selects by it. */
  readonly server?: string;
  /** Keeps the objects that match this partial object. */
  readonly where?: JsonObject;
  /** Nothing is selected where its kind may not be read, instead of that stopping the chain. */
  readonly ifReadable?: true;
  /** Only for what is `unexported`. Keeps those that have or lack a field, or whose field is a value on the hub. */
  readonly having?: { readonly query: Query } & ({ readonly isThere: boolean } | { readonly equals: Template });
};

/** A path into an object. A map in it picks the first list item that matches it. */
export type Query = readonly (Key | JsonObject)[];

export type Condition =
  /** Something is selected. With `where`, this is how an object is matched. */
  | { readonly is: "exists"; readonly object: Selection }
  | { readonly is: "all" | "any"; readonly of: readonly Condition[] }
  | { readonly is: "not"; readonly of: Condition }
  /** The value is there, and is not null or the empty string. */
  | { readonly is: "set"; readonly value: Template }
  /** Both are set, and are the same scalar. */
  | { readonly is: "equal"; readonly left: Template; readonly right: Template }
  /** The value, as text, holds a match. The pattern must mean the same in JavaScript and in Go. */
  | { readonly is: "like"; readonly value: Template; readonly pattern: string }
  /** False unless the value is a version. */
  | { readonly is: "version"; readonly value: Template; readonly op: "<" | ">"; readonly than: string }
  /** False unless the value is a greater number. */
  | { readonly is: "above"; readonly value: Template; readonly than: number }
  /** Of two times as Kubernetes writes them, which sort as text. One that is unset is the earlier. */
  | { readonly is: "later"; readonly value: Template; readonly than: Template }
  /** The object exists, and the generation at `query`, if there is one, has caught up with its own. */
  | { readonly is: "observed"; readonly object: Selection; readonly query: Query }
  /** Slipway itself runs the chain, and no Policy. */
  | { readonly is: "direct" }
  /** By this schedule the cluster is to be asleep now. No export has a clock, so they refuse a chain with one. */
  | { readonly is: "bedtime"; readonly schedule: SleepSchedule }
  /** The cluster's rollout, if it has one, lets its upgrade start. */
  | { readonly is: "admitted" }
  /** Its rollout lets no cluster start, as outside its window. A Policy cannot tell, and starts none. */
  | { readonly is: "closed" }
  /** Its rollout has given it the turn for this one change. */
  | { readonly is: "turn"; readonly change: string };

export type Expression =
  /** One key of a Secret on the hub, which must be there and not empty. */
  | { readonly op: "secret"; readonly namespace: string; readonly name: string; readonly key: string }
  /** A secret written in the user's file. */
  | { readonly op: "inline"; readonly text: string }
  /** Random bytes, as base64. Only for an object that is written `once`. */
  | { readonly op: "random"; readonly bytes: number }
  /** The time of the write, in RFC 3339. */
  | { readonly op: "now" }
  | { readonly op: "base64" | "quoted"; readonly of: Template }
  /** A text that is to stand between double quotes: each of those, and each backslash, gets a backslash. */
  | { readonly op: "escaped"; readonly of: Template }
  /** The lines of a text, trimmed and without the empty ones, with `separator` between them. */
  | { readonly op: "lines"; readonly of: Template; readonly separator: string }
  /** This and the next two are only for what is `unexported`. A short hash of a text. */
  | { readonly op: "digest"; readonly of: Template }
  /** The public SSH keys anywhere in a text, in order of their value and without their comments. */
  | { readonly op: "sshKeys"; readonly of: Template }
  /** A pull secret in base64, with the logins of the text `from` laid over its own. Omitted if that changes nothing. */
  | { readonly op: "withLogins"; readonly of: Template; readonly from: Template }
  /** The parts joined as text. A missing part is empty, and a list is joined with commas. */
  | { readonly op: "text"; readonly parts: readonly Template[] }
  /** A field of the first selected object; omitted when there is none. */
  | { readonly op: "field"; readonly object: Selection; readonly query: Query }
  /** How many objects are selected. Only for what is `unexported`. */
  | { readonly op: "count"; readonly object: Selection }
  /** One key of each item of a list, where it is set. */
  | { readonly op: "pluck"; readonly list: Template; readonly key: string }
  /** Only for what is `unexported`. A list with an item for each of some keys of these maps; omitted when it has none. */
  | ({ readonly op: "perKey"; readonly maps: Template } & PerKey)
  /** The sum of one key of each item of a list, as a whole number. */
  | { readonly op: "total"; readonly list: Template; readonly key: string }
  /**
   * What the hub knows a physical server as, other than by the names in `except`; omitted when by none. It takes a
   * search of the whole hub, which is made only if `onlyIf` holds.
   */
  | {
      readonly op: "knownAs";
      readonly hardware: Hardware;
      readonly onlyIf: Condition;
      readonly except: readonly Template[];
    }
  /** Maps merge key by key; anything else is replaced. */
  | { readonly op: "merge"; readonly under: Template; readonly over: Template }
  /** The first that is set; omitted when none is. */
  | { readonly op: "firstOf"; readonly of: readonly Template[] }
  /**
   * With a `hold`, `value` is what Git wants and `otherwise` is what must stay for now, for that reason.
   * A back end that cannot wait takes `value`.
   */
  | {
      readonly op: "when";
      readonly condition: Condition;
      readonly value: Template;
      readonly otherwise: Template;
      readonly hold?: Template;
    }
  /** What the object being written has at this same path, if anything. Not valid inside a list. */
  | { readonly op: "live"; readonly leftRunning?: string }
  /** Nothing: the key or list item is left out. */
  | { readonly op: "omit" }
  /** As `omit`, and the field is removed from the live object whoever wrote it. Not valid inside a list. */
  | { readonly op: "clear" }
  /**
   * `entries`, and every live key at this same path that is `<prefix><group>` or `<prefix><group>.<more>`, unless its
   * group is among `settled`. With `leftRunning`, which says what a group is, they are reported.
   */
  | {
      readonly op: "keepGroups";
      readonly entries: TemplateObject | Computed;
      readonly prefix: string;
      readonly settled: readonly Template[];
      readonly leftRunning?: string;
    }
  /** `items`, then every live item at this same path whose `key` is not among `named`: those are left running. */
  | {
      readonly op: "keepOthers";
      readonly items: readonly Template[];
      readonly key: string;
      readonly named: readonly string[];
    };

/** The keys that count are `<prefix><name>`. Each name gives one `item`, with the name added to each of its texts. */
export interface PerKey {
  readonly prefix: string;
  readonly except: readonly string[];
  readonly item: Readonly<Record<string, string>>;
}

/** A value that is known only on the hub. It is a class, so that no text of a user's can pass for one. */
export class Computed {
  constructor(readonly expression: Expression) {}
}

/** JSON with computed values inside. */
export type Template = Json | Computed | readonly Template[] | TemplateObject;
export interface TemplateObject {
  readonly [key: string]: Template | undefined;
}
