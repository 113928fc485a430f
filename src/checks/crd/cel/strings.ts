import { Optional } from "@marcbachmann/cel-js";
import { RE2JS } from "re2js";
import { oncePerText } from "../../../base/remember.ts";
import { isDnsLabel, isDnsSubdomain, isLabelValue, isQualifiedName } from "../../../kube/names.ts";
import { formatNamed } from "../formats.ts";
import { type Library, orFail } from "./library.ts";

const regex = oncePerText((pattern) => RE2JS.compile(pattern));

function findAll(text: string, pattern: string, limit = -1n): string[] {
  const found = [...regex(pattern).matchAll(text)].map(([match]) => match);
  return limit < 0n ? found : found.slice(0, Number(limit));
}

function replace(text: string, old: string, replacement: string, limit = -1n): string {
  let left = Number(limit);
  return text.replaceAll(old, () => (limit < 0n || left-- > 0 ? replacement : old));
}

function toInteger(value: unknown): bigint {
  if (value instanceof Date) return BigInt(Math.floor(value.getTime() / 1000));
  const text = String(typeof value === "number" ? Math.trunc(value) : value);
  const integer = orFail(/^[+-]?\d+$/.test(text) ? BigInt(text) : undefined);
  return orFail(BigInt.asIntN(64, integer) === integer ? integer : undefined);
}

const matches = (text: string, pattern: string): boolean => regex(pattern).test(text);

export const strings: Library = {
  functions: {
    "strictInt(dyn): int": toInteger,
    "string.matchesRe2(string): bool": matches,
    "matchesRe2(string, string): bool": matches,
    "string.find(string): string": (text: string, pattern: string) => regex(pattern).exec(text)?.[0] ?? "",
    "string.findAll(string): list<string>": findAll,
    "string.findAll(string, int): list<string>": findAll,
    "string.replace(string, string): string": replace,
    "string.replace(string, string, int): string": replace,
    "string.charAt(int): string": (text: string, index: bigint) => orFail([...Array.from(text), ""][Number(index)]),
  },
};

class Format {
  constructor(readonly accepts: (text: string) => boolean) {}
}

const isDns1035Label = (text: string): boolean => isDnsLabel(text) && /^[a-z]/.test(text);
const prefixOf = (accepts: Format["accepts"]): Format => new Format((text) => accepts(text.replace(/.-$/, "a")));
const schemaFormat = (name: string): Format => new Format((text) => formatNamed(name)?.accepts(text) === true);

const formats = new Map<string, Format>([
  ["dns1123Label", new Format(isDnsLabel)],
  ["dns1123Subdomain", new Format(isDnsSubdomain)],
  ["dns1035Label", new Format(isDns1035Label)],
  ["dns1123LabelPrefix", prefixOf(isDnsLabel)],
  ["dns1123SubdomainPrefix", prefixOf(isDnsSubdomain)],
  ["dns1035LabelPrefix", prefixOf(isDns1035Label)],
  ["qualifiedName", new Format(isQualifiedName)],
  ["labelValue", new Format(isLabelValue)],
  ...["uri", "uuid", "byte", "date", "datetime"].map((name) => [name, schemaFormat(name)] as const),
]);

export const namedFormats: Library = {
  types: { Format },
  namespaces: ["format"],
  functions: {
    ...Object.fromEntries([...formats].map(([name, format]) => [`formatNamespace.${name}(): Format`, () => format])),
    "formatNamespace.named(string): optional<dyn>": (_: unknown, name: string) => Optional.of(formats.get(name)),
    "Format.validate(string): optional<dyn>": (format: Format, text: string) =>
      format.accepts(text) ? Optional.none() : Optional.of(["is not in the required format"]),
  },
};
