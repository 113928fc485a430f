import {
  type AliasEvent,
  EVENT_ID,
  type Event,
  getScalarValue,
  SCALAR_STYLE,
  type ScalarEvent,
  type Schema,
} from "js-yaml";
import { fitted } from "../base/collections.ts";
import { InputError } from "../base/errors.ts";
import type { Finding } from "../base/finding.ts";
import { isList, isMap, type Json, type JsonObject, put } from "../base/json.ts";
import { type SourceFile, wholeFile } from "../base/place.ts";
import { noteSecrets } from "../base/secrets/read.ts";
import { Traced } from "../base/traced.ts";
import { eventsOf, tooDeep, yamlFinding } from "./events.ts";
import { limits } from "./limits.ts";
import { resolvePlain, resolveTagged } from "./scalars.ts";
import { refuseEncrypted } from "./sops.ts";

/** One value for each document that is not empty. A schema changes what unquoted values mean. Throws InputError. */
export function parseYaml(file: SourceFile, { schema }: { readonly schema?: Schema } = {}): Traced[] {
  const values = schema
    ? new Composer(file, (source) => schema.resolveImplicitScalarTag(source).value as Json).documents()
    : new Composer(file, resolvePlain).documents();
  noteSecrets(file, values);
  const documents = values.flatMap((value, document) =>
    value === null ? [] : [Traced.from(value, { file, path: [], document })],
  );
  refuseEncrypted(file, documents);
  return documents;
}

/** A file that must hold exactly one map. Throws InputError. */
export function parseYamlMap(file: SourceFile): Traced<JsonObject> {
  return onlyMap(file, parseYaml(file));
}

export function onlyMap(file: SourceFile, [first, second]: readonly Traced[]): Traced<JsonObject> {
  const refuse = (rule: string, message: string, hint: string, at = wholeFile(file)): never => {
    throw new InputError([{ rule, severity: "error", at, message, hint }]);
  };
  if (!first) return refuse("empty-file", "the file is empty", "restore its content, or delete the file");
  if (endsInMidEntry(file, first))
    return refuse(
      "cut-off-file",
      "the file ends in the middle of an entry, as if it had been cut off",
      "restore the rest of it; to cancel this key, write null after it",
      { ...wholeFile(file), offset: file.text.lastIndexOf("\n") + 1 },
    );
  if (second)
    return refuse(
      "invalid-value",
      "the file holds more than one YAML document",
      "remove the --- before this line, or move what follows to a file of its own",
      second.place,
    );
  return (
    first.map() ??
    refuse(
      "invalid-value",
      "the file must hold keys and values",
      "write each as `key: value`, with a space after the colon",
      first.place,
    )
  );
}

/** Its last line has no end, and is a key or a dash with nothing after it. */
function endsInMidEntry({ text }: SourceFile, { value }: Traced): boolean {
  const lastOf = (part: Json | undefined): Json | undefined =>
    isList(part) || isMap(part) ? lastOf(Object.values(part).at(-1)) : part;
  const lastLine = text.slice(text.lastIndexOf("\n") + 1);
  return /^[ -]*([\w./-]+: *|- ?)$/.test(lastLine.slice(0, 400)) && lastLine !== "---" && lastOf(value) === null;
}

/** An anchor's value, and what each alias of it adds to the file. */
interface Anchored {
  readonly value: Json;
  readonly values: number;
  readonly characters: number;
  readonly height: number;
}

/**
 * Builds values from the parser's events. The library's own constructor would rewrite keys (`4.20` as `4.2`),
 * stop at the first repeated key, and not measure what aliases expand to.
 */
class Composer {
  private readonly events: readonly Event[];
  private readonly anchors = new Map<string, Anchored>();
  private readonly repeats: Finding[] = [];
  private next = 0;
  private values = 0;
  private characters = 0;
  private aliasedValues = 0;
  private aliasedCharacters = 0;
  private deepest = 0;

  constructor(
    private readonly file: SourceFile,
    private readonly resolve: (source: string, key?: string) => Json,
  ) {
    this.events = eventsOf(file);
  }

  documents(): Json[] {
    const documents: Json[] = [];
    while (this.events[this.next++]?.type === EVENT_ID.DOCUMENT) {
      this.anchors.clear();
      let value: Json = null;
      while (!this.closes()) value = this.node(0);
      documents.push(value);
    }
    if (this.repeats.length > 0) throw new InputError(this.repeats);
    return documents;
  }

  private closes(): boolean {
    if ((this.events[this.next]?.type ?? EVENT_ID.POP) !== EVENT_ID.POP) return false;
    this.next++;
    return true;
  }

  /** `key` is the one that it stands under. */
  private node(depth: number, isKey = false, key?: string): Json {
    const event = this.events[this.next++];
    if (!event || !("anchorStart" in event)) return null;
    if (event.type === EVENT_ID.ALIAS) return this.alias(event, depth);
    const { values, characters, deepest } = this;
    const anchor = event.anchorStart < 0 ? undefined : this.file.text.slice(event.anchorStart, event.anchorEnd);
    this.values++;
    this.deepest = depth;
    let value: Json;
    if (event.type === EVENT_ID.SCALAR) value = this.scalar(event, isKey, key);
    else {
      if (depth >= limits.nesting) throw tooDeep(this.file, event.start);
      if (event.tagStart >= 0 && !/^!(!map|!seq)?$/.test(this.tagOf(event))) this.refuseTag(event.tagStart);
      value = event.type === EVENT_ID.MAPPING ? this.mapping(depth + 1, key) : this.sequence(depth + 1);
    }
    // An anchor is known only once its value is complete, so no alias can make a cycle.
    if (anchor !== undefined) {
      this.anchors.set(anchor, {
        value,
        values: this.values - values,
        characters: this.characters - characters,
        height: this.deepest - depth,
      });
    }
    this.deepest = Math.max(deepest, this.deepest);
    return value;
  }

  private scalar(event: ScalarEvent, isKey: boolean, key?: string): Json {
    const source = getScalarValue(this.file.text, event);
    this.characters += source.length;
    if (event.tagStart < 0) return event.style === SCALAR_STYLE.PLAIN && !isKey ? this.resolve(source, key) : source;
    const value = resolveTagged(this.tagOf(event), source);
    return value === undefined ? this.refuseTag(event.tagStart) : value;
  }

  private alias({ anchorStart, anchorEnd }: AliasEvent, depth: number): Json {
    const anchored = this.anchors.get(this.file.text.slice(anchorStart, anchorEnd));
    if (!anchored)
      this.refuse(
        anchorStart - 1,
        "this alias names no anchor that ends before it",
        "define the anchor earlier in this document, or quote text that starts with *",
      );
    this.values += anchored.values;
    this.characters += anchored.characters;
    this.aliasedValues += anchored.values;
    this.aliasedCharacters += anchored.characters;
    this.deepest = Math.max(this.deepest, depth + anchored.height);
    if (this.deepest > limits.nesting) throw tooDeep(this.file, anchorStart - 1);
    if (this.aliasedValues <= limits.aliasedValues && this.aliasedCharacters <= limits.aliasedCharacters)
      return anchored.value;
    const message = `aliases expand past the limit of ${limits.aliasedValues} values or ${limits.aliasedCharacters / 1024 / 1024} MiB`;
    throw new InputError([
      yamlFinding("input-limit", this.file, anchorStart - 1, message, "use fewer aliases of aliases"),
    ]);
  }

  private sequence(depth: number): Json {
    const items: Json[] = [];
    while (!this.closes()) items.push(this.node(depth));
    return fitted(items);
  }

  private mapping(depth: number, under?: string): Json {
    const map: Record<string, Json | undefined> = {};
    // A Secret and a ConfigMap hold only text, whatever its key is called.
    const holdsText = under === "data" || under === "stringData";
    const offsets = new Map<string, number>();
    while (!this.closes()) {
      const event = this.events[this.next];
      const offset = offsetOf(event);
      const written = this.node(depth, true);
      if (typeof written === "object")
        this.refuse(offset, "a key must be text", "quote a value that starts with { or [");
      const key = String(written);
      const value = this.node(depth, false, holdsText ? undefined : key);
      // A key that a merge gave is no repeat.
      const first = offsets.get(key);
      if (key === "<<" && event?.type === EVENT_ID.SCALAR && event.style === SCALAR_STYLE.PLAIN)
        this.merge(map, value, offset);
      else if (first !== undefined) this.noteRepeat(key, first, offset);
      else {
        offsets.set(key, offset);
        put(map, key, value);
      }
    }
    return map;
  }

  private merge(map: Record<string, Json | undefined>, value: Json, offset: number): void {
    for (const source of isList(value) ? value : [value]) {
      if (!isMap(source)) this.refuse(offset, "<< merges only maps", "give it the alias of a map, or a list of them");
      for (const key of Object.keys(source)) if (!Object.hasOwn(map, key)) put(map, key, source[key]);
    }
  }

  private noteRepeat(key: string, first: number, offset: number): void {
    if (this.repeats.length >= limits.findingsPerFile) return;
    const finding = yamlFinding(
      "duplicate-key",
      this.file,
      offset,
      `the key ${key} appears twice in one map`,
      "rename one of them, or merge the two",
    );
    this.repeats.push({
      ...finding,
      related: [{ at: { ...finding.at, offset: first }, message: "first written here" }],
    });
  }

  private tagOf({ tagStart, tagEnd }: { tagStart: number; tagEnd: number }): string {
    return this.file.text.slice(tagStart, tagEnd);
  }

  private refuseTag(offset: number): never {
    this.refuse(
      offset,
      "this YAML tag is unknown, or does not fit its value",
      "remove it, or quote text that starts with !",
    );
  }

  private refuse(offset: number, message: string, hint: string): never {
    throw new InputError([...this.repeats, yamlFinding("yaml-syntax", this.file, offset, message, hint)]);
  }
}

function offsetOf(event: Event | undefined): number {
  if (event?.type === EVENT_ID.SCALAR) return Math.max(0, event.valueStart);
  if (event?.type === EVENT_ID.ALIAS) return event.anchorStart - 1;
  return event && "start" in event ? event.start : 0;
}
