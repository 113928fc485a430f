// Slipway's settings on a ClusterInstance. They are annotations, so the file stays one that the hub accepts.
import * as z from "zod";
import type { Finding } from "../../base/finding.ts";
import { compose, type Traced } from "../../base/traced.ts";
import { fieldsAnnotation, hashAnnotation } from "../../chain/marks.ts";
import { filledText, labels, reinstallWord, state, text, version } from "../fields.ts";
import { routeShape } from "../route.ts";
import type { Settings } from "../settings.ts";
import { validate } from "../validate.ts";

export const prefix = "slipway.dev/";

const flag = z.enum(["true", "false"], 'must be "true" or "false", in quotes');

function listOf(schema: z.ZodType, error: string): z.ZodString {
  return text.refine((list) => schema.safeParse(commaList(list)).success, { error });
}

function pairList(form: string, example: string): z.ZodString {
  return text.refine((list) => commaList(list).every((pair) => pair.includes("=")), {
    error: `must be pairs of ${form}`,
    params: { hint: `write it like ${example}` },
  });
}

const annotationsSchema = z
  .strictObject({
    [`${prefix}hub`]: filledText,
    [`${prefix}state`]: state,
    [`${prefix}version`]: version,
    [`${prefix}channel`]: filledText,
    [`${prefix}via`]: listOf(routeShape.via, "must be full releases, with commas between them"),
    [`${prefix}accept-risks`]: text,
    [`${prefix}admin-acks`]: listOf(routeShape.adminAcks, "must be the names of gates, with commas between them"),
    [`${prefix}control-plane-only`]: flag,
    [`${prefix}architecture`]: routeShape.architecture,
    [`${prefix}labels`]: pairList("key=value", "tier=production, region=east"),
    [`${prefix}reinstall`]: reinstallWord,
    [`${prefix}seed`]: filledText,
    [`${prefix}paused`]: flag,
    [`${prefix}protected`]: flag,
    [`${prefix}absent-nodes`]: text,
    [`${prefix}replaced-nodes`]: pairList("old=new", "w1.example.com=w4.example.com"),
    // In a file that was saved from the hub.
    [hashAnnotation]: text,
    [`${prefix}reinstall-words`]: text,
    [fieldsAnnotation]: text,
  })
  .partial();

export interface Annotated {
  readonly settings: Traced<Settings>;
  readonly absentNodes: readonly Traced<string>[];
  /** By the hostName of the node that goes, that of the one that takes its place. */
  readonly replacedNodes: Traced<Readonly<Record<string, string>>>;
  readonly findings: readonly Finding[];
}

export function readAnnotations(instance: Traced<unknown>): Annotated {
  const all = instance.at("metadata", "annotations");
  const ours = all.entries().filter(([key]) => isOurs(key));
  const invalid = validate(
    annotationsSchema,
    all.with(Object.fromEntries(ours.map(([key, { value }]) => [key, value]))),
  );
  const given = (key: string): Traced<string> | undefined => all.text(prefix + key);
  const truth = (key: string): Traced<boolean> | undefined => given(key)?.derive(given(key)?.value === "true");
  const list = (key: string): Traced<string[]> | undefined => given(key)?.derive(commaList(given(key)?.value));
  const pairs = (key: string): Traced<Record<string, string>> =>
    all
      .at(prefix + key)
      .derive(
        Object.fromEntries(
          commaList(given(key)?.value).map((pair) => pair.split(/=(.*)/, 2).map((part) => part.trim())),
        ),
      );
  const ownLabels = pairs("labels");
  const settings = compose<Settings>(all, {
    ...Object.fromEntries(["hub", "state", "version", "channel", "architecture"].map((key) => [key, given(key)])),
    via: list("via"),
    acceptRisks: list("accept-risks"),
    adminAcks: list("admin-acks"),
    controlPlaneOnly: truth("control-plane-only"),
    labels: ownLabels,
    seed: given("seed"),
    reinstall: given("reinstall"),
    paused: truth("paused"),
    protected: truth("protected"),
  });
  const absent = all.at(`${prefix}absent-nodes`);
  return {
    settings,
    absentNodes: commaList(absent.text()?.value).map((name) => absent.derive(name)),
    replacedNodes: pairs("replaced-nodes"),
    findings: invalid.length > 0 ? invalid : validate(labels, ownLabels),
  };
}

/** A key that is nearly ours is taken for a misspelling, since ignoring `slipway.io/protected` would be costly. */
export function isOurs(key: string): boolean {
  return /^slipway[./]/i.test(key);
}

function commaList(list = ""): string[] {
  return list
    .split(/[,\n]/)
    .map((item) => item.trim())
    .filter(Boolean);
}
