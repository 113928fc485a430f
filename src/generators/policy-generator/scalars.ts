// How upstream's YAML library (go-yaml v3) types unquoted text.
import { defineScalarTag, FAILSAFE_SCHEMA, type Schema } from "js-yaml";
import type { Json } from "../../base/json.ts";

const integerPattern = /^([-+]?)(0x[\da-f]+|0o[0-7]+|0b[01]+|0[0-7]*|[1-9]\d*)$/i;
const floatPattern = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;
const timePattern = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt ])(\d\d?):(\d\d?):(\d\d?)(\.\d+)?(Z|[-+]\d\d:\d\d)?)?$/;

function withoutGrouping(source: string): string {
  return /^[-+\d]/.test(source) ? source.replaceAll("_", "") : source;
}

/** A bigint only where a number would lose digits. */
function readInteger(source: string): number | bigint | undefined {
  const [, sign, digits] = integerPattern.exec(withoutGrouping(source)) ?? [];
  if (digits === undefined) return undefined;
  const value = BigInt(digits.replace(/^0(?=\d)/, "0o")) * (sign === "-" ? -1n : 1n);
  if (value < -(2n ** 63n) || value >= 2n ** 64n) return undefined;
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

function readFloat(source: string): number | undefined {
  if (/^[-+]?\.(inf|Inf|INF)$/.test(source)) return source.startsWith("-") ? -Infinity : Infinity;
  if (/^\.(nan|NaN|NAN)$/.test(source)) return Number.NaN;
  const plain = withoutGrouping(source);
  return floatPattern.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : undefined;
}

/** A date or time, rewritten in RFC 3339. */
function readTime(source: string): string | undefined {
  const [, year, month = "", day = "", separator = " ", hour = "0", minute = "0", second = "0", fraction = "", zone] =
    timePattern.exec(source) ?? [];
  if (year === undefined || (separator === " ") !== (zone === undefined)) return undefined;
  const pad = (parts: string[], glue: string): string => parts.map((part) => part.padStart(2, "0")).join(glue);
  const clock = `${pad([year, month, day], "-")}T${pad([hour, minute, second], ":")}`;
  if (!new Date(`${clock}Z`).toJSON()?.startsWith(clock)) return undefined;
  return clock + fraction.slice(0, 10).replace(/\.?0*$/, "") + (zone ?? "Z").replace(/^[-+]00:00$/, "Z");
}

/** Leaves may be bigints, which the emitter prints. */
export function asTyped(source: string): Json {
  if (/^(true|True|TRUE|false|False|FALSE)$/.test(source)) return source.toLowerCase() === "true";
  if (!/^[-+.\d]/.test(source)) return asWritten(source);
  return (readTime(source) ?? readInteger(source) ?? readFloat(source) ?? source) as Json;
}

/** What a text field gets: `4.10` stays "4.10". */
function asWritten(source: string): Json {
  return /^(|~|null|Null|NULL)$/.test(source) ? null : source;
}

function schemaOf(resolve: (source: string) => Json): Schema {
  return FAILSAFE_SCHEMA.withTags(defineScalarTag("!plain", { implicit: true, resolve, identify: () => false }));
}

export const typedSchema = schemaOf(asTyped);
export const writtenSchema = schemaOf(asWritten);

const oldBoolean = /^([yYnN]|yes|Yes|YES|no|No|NO|on|On|ON|off|Off|OFF)$/;
/** Kubernetes' own clients read YAML 1.1, in which these words are booleans too. */
export const kubectlSchema = schemaOf((source) =>
  oldBoolean.test(source) ? /^(y|on)/i.test(source) : readTime(source) ? source : asTyped(source),
);

const base60 = /^[-+]?\d[\d_]*(:[0-5]?\d)+(\.[\d_]*)?$/;
const syntax =
  /^([#,[\]{}&*!|>'"%@` ]|---|\.\.\.|[-?]( |$))|:( |$)| #| $|[\p{Cc}\u2028\u2029\ufeff\u{10000}-\u{10ffff}]/u;

/** Whether go-yaml quotes this string when it writes it. */
export function needsQuotes(text: string): boolean {
  return [oldBoolean, base60, syntax].some((pattern) => pattern.test(text)) || asTyped(text) !== text;
}
