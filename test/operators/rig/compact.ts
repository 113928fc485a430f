// The form that objects have in a recording: short, the same from run to run, and without secrets.
import { isList, isMap, type Json, type JsonObject, mapAt, mapValues, textAt } from "../../../src/base/json.ts";
import { fieldsAnnotation, hashAnnotation } from "../../../src/chain/marks.ts";
import { describeRef, type KubeObject, refOf } from "../../../src/kube/object.ts";

const longestText = 300;
const longestMessage = 600;
const someTime = "2026-01-01T00:00:00Z";
const time = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z/g;
const credential = /-----BEGIN |eyJ[\w-]{10,}|\b(ssh-(rsa|ed25519)|ecdsa-sha2-\w+) AAAA/;
const leftOut = /^<(secret|text) \d+>$/;
const conditionLine = /^(\w+) ([^ ]*?)(?: @(\d+))?: (.*)$/s;

/** Equal values get equal numbers, so that a change shows although the value does not. */
export class Compactor {
  private readonly numbers = new Map<string, Map<string, number>>();

  /** `paths` are folders of this machine. */
  constructor(private readonly paths: readonly string[]) {}

  /** It also takes a patch. */
  compact({ kind, metadata, ...rest }: KubeObject, omit: readonly string[] = []): JsonObject {
    const {
      name: _name,
      namespace: _namespace,
      resourceVersion: _version,
      creationTimestamp: _time,
      ...kept
    } = metadata;
    const ignored = [hashAnnotation, fieldsAnnotation, "kubectl.kubernetes.io/last-applied-configuration"];
    const annotations = Object.entries(kept.annotations ?? {}).filter(([key]) => !ignored.includes(key));
    const body: Record<string, Json | undefined> = {
      apiVersion: rest.apiVersion,
      metadata: { ...kept, annotations: annotations.length > 0 ? Object.fromEntries(annotations) : undefined },
      ...rest,
    };
    if (kind === "Secret") {
      const texts = mapValues(mapAt(body.stringData), (text) => Buffer.from(text as string).toString("base64"));
      const data = { ...mapAt(body.data), ...texts };
      body.data = mapValues(data, (value) => value && `<secret ${this.numberOf("secret", value as string)}>`);
      body.stringData = undefined;
    }
    return this.value(body, "", omit) as JsonObject;
  }

  text(text: string) {
    return this.paths.reduce((result, path) => result.replaceAll(path, "<folder>"), text).replace(time, someTime);
  }

  private value(value: Json, path: string, omit: readonly string[]): Json {
    if (typeof value === "string") {
      if (/\.uid$/i.test(path)) return `uid-${this.numberOf("uid", value)}`;
      if (/message$/i.test(path)) return this.message(value);
      const isUnfit = value.length > longestText || credential.test(value);
      return isUnfit ? `<text ${this.numberOf("text", value)}>` : this.text(value);
    }
    if (isList(value) && /^\.status\.(\w+\.)*conditions$/.test(path))
      return Object.fromEntries(value.map((condition) => [textAt(condition, "type"), this.condition(condition)]));
    if (isList(value)) return value.map((item) => this.value(item, path, omit));
    if (!isMap(value)) return value;
    const entries = Object.entries(value).flatMap(([key, inner]) =>
      inner === undefined || omit.includes(`${path}.${key}`.slice(1))
        ? []
        : [[key, this.value(inner, `${path}.${key}`, omit)]],
    );
    return Object.fromEntries(entries);
  }

  private condition(condition: Json) {
    const { status, reason = "", message = "", observedGeneration } = condition as Record<string, string>;
    return `${status} ${reason.replaceAll(" ", "\u00a0")}${observedGeneration ? ` @${observedGeneration}` : ""}: ${this.message(message)}`;
  }

  private message(said: string) {
    // The assisted service names a new scratch file at each retry.
    const text = said.replace(/registry-config\d+/, "registry-config");
    return this.text(text.slice(0, Math.min(longestMessage, credential.exec(text)?.index ?? longestMessage)));
  }

  private numberOf(series: string, value: string) {
    const numbers = this.numbers.get(series) ?? new Map<string, number>();
    this.numbers.set(series, numbers);
    if (!numbers.has(value)) numbers.set(value, numbers.size + 1);
    return numbers.get(value);
  }
}

/** `HostedCluster clusters/east`. */
export const titleOf = (object: KubeObject) => describeRef(refOf(object));

/** The object again. Where the recording left a value out, that of `twin` is used, if it has one. */
export function expand(title: string, compact: JsonObject, twin?: KubeObject): KubeObject {
  const [, kind, namespace, name] = /^(\S+) (?:([^/]+)\/)?(.+)$/.exec(title) ?? [];
  const body = expandValue(compact, twin, "") as JsonObject;
  const metadata = { ...mapAt(body.metadata), name, namespace, resourceVersion: "1", creationTimestamp: someTime };
  return { ...body, kind, metadata } as KubeObject;
}

function expandValue(value: Json | undefined, twin: Json | undefined, path: string): Json | undefined {
  if (typeof value === "string" && leftOut.test(value))
    return typeof twin === "string" ? twin : value.startsWith("<secret") ? btoa(value) : value;
  if (isList(value)) return value.map((item, at) => expandValue(item, twin?.[at], path) as Json);
  if (!isMap(value)) return value;
  if (!/^\.status\.(\w+\.)*conditions$/.test(path))
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [key, expandValue(inner, twin?.[key], `${path}.${key}`)]),
    );
  return Object.entries(value).map(([type, line]) => {
    const [, status, reason = "", generation, message] = conditionLine.exec(line as string) ?? [];
    const observed = generation && { observedGeneration: Number(generation) };
    return {
      type,
      status,
      reason: reason.replaceAll("\u00a0", " "),
      message,
      lastTransitionTime: someTime,
      ...observed,
    };
  });
}
