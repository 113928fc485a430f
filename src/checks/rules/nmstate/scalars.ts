// NMState's scalars. Most of its numbers and switches may also be written as text.
import * as z from "zod";
import { hasReference } from "../../../base/secrets/keys.ts";
import type { Traced } from "../../../base/traced.ts";
import { joinWords } from "../../../base/words.ts";
import { type Cidr, type Family, parseIp, subnetOf } from "../../../model/address.ts";

export function switchOf(value: unknown): boolean | undefined {
  const word = typeof value === "object" ? "" : String(value as string).toLowerCase();
  if (["1", "true", "yes", "on", "y"].includes(word)) return true;
  return ["0", "false", "no", "off", "n"].includes(word) ? false : undefined;
}

export function isOn({ value }: Traced): boolean {
  return switchOf(value) === true;
}

export function numberOf(value: unknown): number | undefined {
  if (typeof value === "string") return /^([+-]?\d+|0x[\da-fA-F]+)$/.test(value) ? Number(value) : undefined;
  return typeof value === "number" && Number.isInteger(value) ? value : undefined;
}

/** A network, or one address. */
export function networkOf(text: string): Cidr | undefined {
  const [, address = "", length] = /^([^/]+)(?:\/(\+?\d+))?$/.exec(text) ?? [];
  const ip = parseIp(address);
  return ip && subnetOf(ip, Number(length ?? (ip.family === 4 ? 32 : 128)));
}

/** As NMState tells them apart, before it has parsed them. */
export function familyOf(text: string): Family {
  return text.includes(":") ? 6 : 4;
}

export function scalar(accepts: (value: unknown) => boolean, expected: string): z.ZodType {
  return z.custom(accepts, { error: `must be ${expected}`, params: { hint: `write ${expected}` } });
}

/** What a reference to a Secret stands for is known only on the hub. */
export function textThat(accepts: (text: string) => unknown, expected: string): z.ZodType {
  return scalar((value) => typeof value === "string" && (hasReference(value) || Boolean(accepts(value))), expected);
}

export function between(least: number, most: number): z.ZodType {
  const fits = (number?: number): boolean => number !== undefined && number >= least && number <= most;
  const range = most > 2 ** 32 ? (least === 0 ? ", 0 or more" : "") : ` from ${least} to ${most}`;
  return scalar((value) => fits(numberOf(value)), `a whole number${range}`);
}

export const unsigned = (bits: number): z.ZodType => between(0, 2 ** bits - 1);
export const signed = (bits: number): z.ZodType => between(-(2 ** (bits - 1)), 2 ** (bits - 1) - 1);
export const flag = scalar((value) => switchOf(value) !== undefined, "true or false");

/** These take no quotes, and may be left empty. */
export const plainFlag = z.boolean().nullable();
export const plainUnsigned = (bits: number): z.ZodType =>
  z
    .int()
    .min(0)
    .max(2 ** bits - 1)
    .nullable();

export const text = z.string().nullable();
export const address = textThat(parseIp, "an IP address, with no prefix length");
export const oneOf = (words: string): z.ZodType => z.enum(words.split(" "));
export const listOf = (item: z.ZodType): z.ZodType => z.array(item).nullable();

/** The kernel's choices, which go by name or by number. */
export function choiceOf(names: readonly string[], value: unknown): string | undefined {
  return names.find((name, index) => value === name || value === index || value === String(index));
}

export function numbered(words: string, ...aliases: string[]): z.ZodType {
  const names = words.split(" ");
  const accepts = (value: unknown): boolean =>
    choiceOf(names, value) !== undefined || aliases.includes(value as string);
  return scalar(accepts, joinWords(names, "or"));
}

type Shape = Readonly<Record<string, z.ZodType>>;

/** Several keys of one type. */
export function each(keys: string, schema: z.ZodType): Shape {
  return Object.fromEntries(keys.split(/\s+/).map((key) => [key, schema]));
}

function shapeOf(optional: Shape, required: Shape): Shape {
  const keys = Object.entries(optional).flatMap(([spellings, schema]) =>
    spellings.split("|").map((key) => [key, schema.optional()] as const),
  );
  return { ...required, ...Object.fromEntries(keys) };
}

/** A map that refuses other keys. The key `a|b` has two spellings, of which one may be used. */
export function closed(optional: Shape, required: Shape = {}): z.ZodType {
  const map = z.strictObject(shapeOf(optional, required));
  const aliased = Object.keys(optional).flatMap((key) => (key.includes("|") ? [key.split("|")] : []));
  if (aliased.length === 0) return map;
  return map.superRefine((value, context) => {
    for (const spellings of aliased) {
      const [first, second] = spellings.filter((key) => value[key] !== undefined);
      if (second === undefined) continue;
      const params = { hint: "keep one of the two" };
      context.addIssue({ code: "custom", path: [second], message: `is another name for ${first}`, params });
    }
  });
}

/** A map whose other keys NMState passes over. */
export function open(optional: Shape, required: Shape = {}): z.ZodType {
  return z.looseObject(shapeOf(optional, required));
}

export const section = (optional: Shape, required?: Shape): z.ZodType => closed(optional, required).nullable();

/** Outside `interfaces`, NMState takes any scalar for text. */
export function wordAt(value: Traced): Traced<string> | undefined {
  return typeof value.value === "object" || value.value === undefined ? undefined : value.with(String(value.value));
}
