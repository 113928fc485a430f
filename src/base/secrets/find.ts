// The one judgement of what in a value is secret. It gives both the secrets and a copy without them.
import { uniqueBy } from "../collections.ts";
import { isList, isMap, type Json, type JsonObject, type Key, mapValues, type Path, textAt } from "../json.ts";
import { oncePerText } from "../remember.ts";
import { decoded, documentsIn } from "./embedded.ts";
import { holdsNames, isHarmless, isSecretFile, isSecretKey, isSecretUnder } from "./keys.ts";
import { hidden, quotedSpans, replaceSpans, secretSpans } from "./text.ts";

export interface FoundSecret {
  /** Of the scalar that is, or holds, the secret. */
  readonly path: Path;
  /** For a message. It never quotes the value. */
  readonly what: string;
  /** As it is written, within the scalar or within a document that the scalar holds. */
  readonly text: string;
  /** It is one of the values of a Secret. */
  readonly inSecret?: boolean;
}

export interface Concealed<T = Json> {
  /** Safe to show. It is the same value if that has no secret. */
  readonly shown: T;
  readonly secrets: readonly FoundSecret[];
}

/** The secrets that the text at a path is known to hold, whatever it looks like. */
export type Known = (path: Path, text: string) => readonly string[];

export function conceal(value: Json, known?: Known): Concealed {
  const search = new Search(0, known);
  return { shown: search.value(value, ""), secrets: search.found };
}

/** For a report, in which the values of a Secret are one finding. */
export function oneForEach<S extends FoundSecret>(secrets: readonly S[]): S[] {
  return uniqueBy(secrets, ({ path, what, inSecret }) => JSON.stringify([inSecret ? path.slice(0, -1) : path, what]));
}

/** Documents within documents, as in a data URL in Ignition in a ConfigMap's YAML, go no deeper in practice. */
const deepest = 6;

/** Keys that describe what a map of secrets is, or where it is kept. */
const describing = /^(name|namespace|key|type|kind|description|enabled|path|file|store)$/;

/** Stands for the key of a value that is secret by its position. */
const anySecret = "any password";

const fileContent = /(["']data:[^,"\s]*,)(?:[^"\\\n]|\\[^"])+/g;

class Search {
  readonly found: FoundSecret[] = [];
  private readonly path: Key[] = [];

  constructor(
    private readonly depth: number,
    private readonly known?: Known,
  ) {}

  /** `key` is what the value is judged by, which is most often the key that it stands under. */
  value(value: Json, key: string): Json {
    if (isList(value)) return this.list(value, key);
    if (isMap(value)) return value.kind === "CustomResourceDefinition" ? value : this.map(value, key);
    if (isSecretUnder(key, value))
      return this.hide(value, `the value of ${key === anySecret ? this.path.at(-1) : key}`);
    if (typeof value !== "string") return value;
    // Nothing tells which of the files that Ignition writes are secret, and encoded they tell a reader nothing.
    return /ignition.?config/i.test(key) ? this.text(value).replace(fileContent, `$1${hidden}`) : this.text(value);
  }

  private list(list: readonly Json[], key: string): Json {
    const shown = list.map((item, index) => {
      const before = list[index - 1];
      // As in the arguments of a command.
      const isOption = typeof before === "string" && /^--[\w-]+$/.test(before);
      const own = isOption && typeof item === "string" && !item.startsWith("-") ? before : key;
      return this.at(index, () => this.value(item, own));
    });
    return shown.every((item, index) => item === list[index]) ? list : shown;
  }

  private map(map: JsonObject, key: string): Json {
    return mapValues(map, (inner, own) => {
      if (inner === undefined) return undefined;
      return this.at(own, () => {
        if (map.kind === "Secret" && isDataOf(map, own)) return this.secretData(inner, map);
        const file = own === "contents" || own === "append" ? textAt(map, "path") : undefined;
        if (file !== undefined && isSecretFile(file)) return this.secretFile(inner, `the file ${file}`);
        return this.value(inner, this.keyFor(own, map, key));
      });
    }) as JsonObject;
  }

  private keyFor(own: string, map: JsonObject, outer: string): string {
    if (holdsNames(outer)) return "";
    // An ExternalSecret's `secretKey` is the key to write.
    if (own === "secretKey" && (map.remoteRef ?? map.secretName) !== undefined) return "";
    if (own === "value") return textAt(map, "name") ?? textAt(map, "key") ?? outer;
    if (own === "auth" && this.path.at(-3) === "auths") return anySecret;
    return /(word|token|key)s$/i.test(outer) && isSecretKey(outer) && !describing.test(own) ? outer : own;
  }

  private secretData(data: Json, secret: JsonObject): Json {
    const what = ["Secret", textAt(secret, "metadata", "name") ?? "without a name"].join(" ");
    const one = (value: Json | undefined): Json | undefined => {
      if (value === undefined || value === null) return value;
      const text = typeof value === "object" ? JSON.stringify(value) : String(value);
      if (isHarmless(text) || isHarmless(decoded(text)?.text ?? text)) return value;
      // What a template fills in comes from elsewhere, and only the text around it is written here.
      if (/\{\{hub|\{\{.*\b(from[A-Z]|copy[A-Z]|lookup)|\$\(secret:/.test(text)) return this.text(text);
      this.found.push({ path: [...this.path], what, text, inSecret: true });
      return hidden;
    };
    if (!isMap(data)) return one(data) ?? null;
    return mapValues(data, (value, key) => this.at(key, () => one(value))) as JsonObject;
  }

  private secretFile(contents: Json, what: string): Json {
    if (isList(contents)) return contents.map((part, index) => this.at(index, () => this.secretFile(part, what)));
    if (!isMap(contents)) return contents;
    return mapValues(contents, (value, key) =>
      this.at(key, () => {
        if (typeof value !== "string") return value;
        const content = key === "inline" ? value : key === "source" ? decoded(value)?.text : undefined;
        return content === undefined || isHarmless(content) ? this.text(value) : this.hide(value, what);
      }),
    ) as JsonObject;
  }

  private text(text: string): string {
    const within = text.length < 8 || !mayHoldOne.test(text) ? undefined : textJudges[this.depth]?.(text);
    const rest = within?.shown ?? text;
    for (const secret of within?.secrets ?? []) this.found.push({ ...secret, path: [...this.path], inSecret: false });
    const known = this.known?.(this.path, rest) ?? [];
    if (known.length === 0) return rest;
    for (const secret of known) this.hide(secret, "a copy of a secret");
    return known.includes(rest) ? hidden : replaceSpans(rest, quotedSpans(rest, known), () => hidden);
  }

  private hide(value: string | number | boolean | null, what: string): string {
    this.found.push({ path: [...this.path], what, text: String(value) });
    return hidden;
  }

  private at<R>(key: Key, look: () => R): R {
    this.path.push(key);
    const result = look();
    this.path.pop();
    return result;
  }
}

/** In a whole Secret, a key that does not belong is its data, misspelt or wrongly indented. */
function isDataOf(secret: JsonObject, key: string): boolean {
  const isWhole = secret.apiVersion === "v1" && isMap(secret.metadata);
  return key === "data" || key === "stringData" || (isWhole && !besideData.test(key));
}

const besideData = /^(apiVersion|kind|metadata|type|immutable|status|state|templated|sops|\$patch)$/;

/** Nearly all of a fleet's texts are names and addresses, which have none of this. */
const mayHoldOne = /[\s=@"{~_<$]|^data:|hooks?\.|word:|WORD:|^[A-Za-z\d+/]{16}|glpat-|xox.-|hvs\.|eyJ/;

/** One for each depth. A fleet repeats its texts, so each is judged once. */
const textJudges = Array.from({ length: deepest }, (_, depth) => oncePerText((text) => concealText(text, depth + 1)));

function concealText(text: string, depth: number): Concealed<string> {
  const search = new Search(depth);
  const content = decoded(text);
  if (content) {
    search.value(content.text, "");
    const [first] = search.found;
    if (!first) return { shown: text, secrets: [] };
    const whole = { path: [], what: first.what, text: text.slice(content.start) };
    return { shown: text.slice(0, content.start) + hidden, secrets: [whole] };
  }
  const embedded = documentsIn(text);
  const documents = embedded?.documents.map((document) => search.value(document, "")) ?? [];
  const rest = embedded && search.found.length > 0 ? embedded.write(documents) : text;
  // A script can pass for YAML, so what was read as YAML is searched as text too.
  const isLines = text.includes("\n") || /^\S+: \S+$/.test(text);
  const spans = secretSpans(rest, embedded ? "documents" : isLines ? "lines" : "sentence");
  const inText = spans.map(({ from, to, what }) => ({ path: [], what, text: rest.slice(from, to) }));
  return { shown: replaceSpans(rest, spans, () => hidden), secrets: [...search.found, ...inText] };
}
