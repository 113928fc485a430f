// Schemas of the values that several formats share.

import { distance } from "fastest-levenshtein";
import * as z from "zod";
import { isVersion } from "../base/version.ts";
import { closest } from "../base/words.ts";
import { dnsLabelPattern, labelValuePattern } from "../kube/names.ts";

type Optional<Shape extends z.ZodRawShape> = { -readonly [Key in keyof Shape]: z.ZodOptional<Shape[Key]> };

function nullable<Shape extends z.ZodRawShape>(shape: Shape): Optional<Shape> {
  return Object.fromEntries(
    Object.entries(shape).map(([key, field]) => [key, z.nullish(field)]),
  ) as unknown as Optional<Shape>;
}

/** A map in which a layer may leave out any key, or cancel it with null. Its type is that after nulls are dropped. */
export function block<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Optional<Shape>, z.core.$strict> {
  return z.strictObject(nullable(shape));
}

/**
 * A block that goes to the hub as it is. Keys that Slipway does not know may be newer than it, so they pass,
 * unless one looks like a misspelling of a key in `shape` or among the words of `otherKeys`.
 */
export function passThrough<Shape extends z.ZodRawShape>(
  shape: Shape,
  otherKeys = "",
): z.ZodObject<Optional<Shape>, z.core.$loose> {
  const others = Object.fromEntries((otherKeys.match(/\S+/g) ?? []).map((key) => [key, anything]));
  const all = { ...others, ...nullable(shape) };
  const known = Object.keys(all);
  const isMisspelt = (key: string): boolean => !Object.hasOwn(all, key) && isSlip(key, closest(key, known));
  return z.looseObject(all).check(({ value, issues }) => {
    const keys = Object.keys(value).filter(isMisspelt);
    if (keys.length > 0) issues.push({ code: "unrecognized_keys", keys, input: value });
  }) as unknown as z.ZodObject<Optional<Shape>, z.core.$loose>;
}

/** Stricter than a suggestion: `gcp` is near `aws`, but no slip of the hand. */
function isSlip(key: string, near: string | undefined): boolean {
  return (
    near !== undefined &&
    (key.toLowerCase() === near.toLowerCase() || (key.length > 4 && distance(key, near) <= (key.length > 6 ? 2 : 1)))
  );
}

const anything = z.unknown().optional();

export const text = z.string();
export const filledText = z.string().min(1);
export const texts = z.array(text);
export const anyMap = z.record(text, z.unknown());
/** Parsed YAML is JSON already, and `z.json()` would walk and copy it. */
export const jsonMap = z.record(text, z.unknown() as z.ZodType<z.core.util.JSONType>);
export const count = z.int().min(0);

export const dnsLabel = text.regex(dnsLabelPattern, "must be up to 63 lower-case letters, digits and inner hyphens");
/** Any new word reinstalls, so one that was written to say "do not" must not be taken for one. */
export const reinstallWord = dnsLabel.refine(
  (word) => !/^(n|no|not|none|never|off|false|null|nil|disabled?|skip|cancel(l?ed)?|done)$/.test(word),
  "reads as a no, but any new word reinstalls the cluster; to ask for no reinstall, delete the line",
);
export const objectName = text.regex(
  /^[a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?$/,
  "must be lower-case letters, digits, and inner hyphens and dots",
);

/** Labels or annotations, of which a layer may cancel one with null. */
export const textMap = z.record(text, text.nullable()) as unknown as z.ZodRecord<z.ZodString, z.ZodString>;

export const labels = z
  .record(
    text.regex(
      /^([a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?\/)?[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?$/,
      "must be a label key, such as tier or example.com/tier",
    ),
    text
      .regex(labelValuePattern, "must be up to 63 letters, digits, and inner hyphens, dots and underscores")
      .nullable(),
  )
  .describe("labels of the ManagedCluster, which rollouts and --selector match") as unknown as typeof textMap;

const fullVersion = "must be a full release, such as 4.20.8";
export const version = z
  .string(fullVersion)
  .refine(isVersion, {
    error: fullVersion,
    params: { hint: "write all three numbers, with nothing before or after them" },
  })
  .meta({ pattern: "^\\d+\\.\\d+\\.\\d+(-.+)?$" });

export const state = z.enum(["present", "absent"]);

export const gitops = block({
  repository: filledText.describe("the Git URL that the cluster's own Argo CD syncs"),
  path: filledText.describe("the folder in that repository"),
  revision: filledText.describe("its branch, tag or commit; HEAD by default"),
}).describe("hands the cluster to an Argo CD of its own");
