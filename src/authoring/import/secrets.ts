// Whatever the source, no secret is written to a file that is meant for Git. A reference takes its place.

import { digest } from "../../base/digest.ts";
import { isList, isMap, type Json, type JsonObject, type Path, valueAt } from "../../base/json.ts";
import { oncePer } from "../../base/remember.ts";
import { jsonStringsIn } from "../../base/secrets/embedded.ts";
import { conceal } from "../../base/secrets/find.ts";
import { hasReference, reference } from "../../base/secrets/keys.ts";
import { secretsOfFile } from "../../base/secrets/read.ts";
import { quotedSpans, replaceSpans } from "../../base/secrets/text.ts";
import { withValueAt } from "../../chain/fields.ts";
import { attempt } from "../../formats/reading.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { SecretName } from "../../model/secret.ts";
import { emitDocuments, emitYaml } from "../../repo/emit.ts";
import { isDeclaredPublic } from "../../repo/secrets.ts";
import { parseYaml } from "../../repo/yaml.ts";
import { credentialName, credentialSecret, secretFiles } from "./imported.ts";
import type { Arrival } from "./source-kind.ts";
import type { NewFile } from "./write.ts";

/** An element's manifests become Policies, so they read a Secret with a hub template. `check` asks for that. */
const takesReferences = /^(fleet\/|inventory\/|values[./]).*ya?ml$/;

/** Slipway then writes the very objects that it would have written with the secrets in the files. */
export function withSecretsMoved(arrival: Arrival): Arrival {
  const moves = arrival.files.map((file) => (takesReferences.test(file.path) ? moveOnce(file) : { file, moved: [] }));
  return {
    ...arrival,
    files: moves.map(({ file }) => file),
    secretFiles: [...(arrival.secretFiles ?? []), ...moves.flatMap(({ moved }) => moved)],
  };
}

/** Many arrivals give the same layer. */
const moveOnce = oncePer(moveFrom);

function moveFrom(file: NewFile): { file: NewFile; moved: NewFile[] } {
  const documents = attempt(() => parseYaml(file)).value ?? [];
  const found = secretsOfFile(file).filter(({ at }) => !isDeclaredPublic(at));
  if (found.length === 0) return { file, moved: [] };
  const store = new Store(credentialName(secretNameFor(file.path)));
  const values = documents.map(({ value = null, place }) => {
    const own = found.filter(({ at }) => at.document === place.document);
    return own.reduce((rest, { path }) => {
      const texts = own.filter((other) => other.path.join("\0") === path.join("\0")).map(({ text }) => text);
      return withValueAt(rest, [path], store.replace(valueAt(value, path), texts, path));
    }, value as JsonObject);
  });
  const [only] = values;
  const text = only && values.length === 1 ? emitYaml(only) : emitDocuments(values as KubeObject[]);
  return { file: { ...file, text }, moved: secretFiles(store.name.name, [store.secret()]) };
}

/** `edge-values` for fleet/edge.yaml. Any other path has a digest, so that no two give one name. */
function secretNameFor(path: string): string {
  const stem = path.replace(/^fleet\/|\.ya?ml$/g, "");
  const name = stem
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .slice(0, 200);
  return name === stem && path.startsWith("fleet/") ? `${name}-values` : `${name}-${digest(path, 6)}-values`;
}

/** The Secret that one file's secrets move to. */
class Store {
  private readonly texts = new Map<string, string>();

  constructor(readonly name: SecretName) {}

  secret(): KubeObject {
    return credentialSecret(this.name, Object.fromEntries(this.texts));
  }

  /** Only the secrets themselves move, so that the rest can still be read and checked; failing that, all of it. */
  replace(value: Json | undefined, secrets: readonly string[], path: Path): string {
    const whole = isMap(value) || isList(value) ? JSON.stringify(value) : String(value);
    const label = String(path.findLast((key) => typeof key === "string") ?? "value");
    const trial = new Store(this.name);
    const rest = trial.within(whole, secrets, label);
    const isSound = rest !== whole && trial.restored(rest) === whole && conceal(rest).secrets.length === 0;
    return isSound ? this.within(whole, secrets, label) : this.refer(whole, label);
  }

  private within(text: string, secrets: readonly string[], label: string): string {
    if (secrets.includes(text)) return this.refer(text, label);
    const strings = jsonStringsIn(text);
    if (!strings) return replaceSpans(text, quotedSpans(text, secrets), (secret) => this.refer(secret, label));
    return replaceSpans(text, strings, (written) => {
      const value = JSON.parse(written) as string;
      const rest = this.within(value, secrets, label);
      return rest === value ? written : JSON.stringify(rest);
    });
  }

  /** As compile/references.ts will have the hub fill it in. */
  private restored(text: string): string {
    const strings = jsonStringsIn(text)?.filter(({ value }) => hasReference(value));
    if (!strings)
      return text.replace(reference, (whole, _namespace, _name, key: string) => this.texts.get(key) ?? whole);
    return replaceSpans(text, strings, (written) => JSON.stringify(this.restored(JSON.parse(written) as string)));
  }

  private refer(secret: string, label: string): string {
    const stem =
      label
        .replace(/[^\w.-]+/g, "-")
        .replace(/^\.+/, "")
        .slice(-60) || "value";
    let key = stem;
    for (let number = 2; (this.texts.get(key) ?? secret) !== secret; number++) key = `${stem}-${number}`;
    this.texts.set(key, secret);
    return `$(secret:${this.name.namespace}:${this.name.name}:${key})`;
  }
}
