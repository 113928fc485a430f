// The fields of a PolicyGenerator, and how upstream reads each. Every field is optional.
import type { Finding } from "../../base/finding.ts";
import { formatPath, isList, isMap, type JsonObject, put } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { didYouMean } from "../../base/words.ts";
import { mistake, type Warn } from "./report.ts";

interface Reading {
  readonly errors: Finding[];
  readonly warn: Warn;
}

/** `typed` and `written` are the same part of the file, parsed with and without scalar types. */
type Field<T> = ((typed: Traced, written: Traced, reading: Reading) => T | undefined) & {
  readonly readsNull?: boolean;
};
type Fields = Readonly<Record<string, Field<unknown>>>;
type Read<F extends Fields> = { readonly [K in keyof F]?: NonNullable<ReturnType<F[K]>> };

function expected({ place }: Traced, what: string, reading: Reading): undefined {
  const name = formatPath(place.path) || "a PolicyGenerator";
  reading.errors.push(mistake(place, `${name} must be ${what}`, `write it as ${what}`));
  return undefined;
}

const text: Field<string> = (typed, written, reading) =>
  typeof written.value === "string" ? written.value : expected(typed, "text", reading);

const flag: Field<boolean> = (typed, _, reading) => {
  if (typeof typed.value === "boolean") return typed.value;
  const word = typeof typed.value === "string" ? typed.value : "";
  if (/^([yY]|yes|Yes|YES|on|On|ON)$/.test(word)) return true;
  return /^([nN]|no|No|NO|off|Off|OFF)$/.test(word) ? false : expected(typed, "true or false", reading);
};

/** Upstream accepts `yes` and `no` here, and then acts as if the key were not there. */
const strictFlag: Field<boolean> = (typed, written, reading) => {
  const value = flag(typed, written, reading);
  if (value === undefined || value === typed.value) return value;
  const message = `${formatPath(typed.place.path)} is ignored, because it is neither true nor false`;
  reading.warn("ignored-generator-option", typed.place, message, `write ${value}`);
  return undefined;
};

const anyMap: Field<JsonObject> = (typed, _, reading) =>
  isMap(typed.value) ? typed.value : expected(typed, "a map", reading);

const textMap: Field<Record<string, string>> = (typed, written, reading) => {
  if (!isMap(typed.value)) return expected(typed, "a map", reading);
  return Object.fromEntries(
    written.entries().map(([key, entry]) => [key, (entry.given() && text(typed.at(key), entry, reading)) ?? ""]),
  );
};

function listOf<T>(item: Field<T>): Field<T[]> {
  return (typed, written, reading) => {
    if (!isList(typed.value)) return expected(typed, "a list", reading);
    return typed.items().flatMap((entry, index) => (entry.given() && item(entry, written.at(index), reading)) ?? []);
  };
}

/** A key whose value is null counts as not given, except for these fields, where it clears what is inherited. */
function clearable<T>(field: Field<T>, cleared?: T): Field<T> {
  const read: Field<T> = (typed, written, reading) => (typed.given() ? field(typed, written, reading) : cleared);
  return Object.assign(read, { readsNull: true });
}

function mapOf<F extends Fields>(fields: F): Field<Read<F>> {
  return (typed, written, reading) => {
    if (!isMap(typed.value)) return expected(typed, "a map", reading);
    const result: Record<string, unknown> = {};
    for (const [key, entry] of typed.entries()) {
      const field = Object.hasOwn(fields, key) ? fields[key] : undefined;
      const value = entry.given() || field?.readsNull ? field?.(entry, written.at(key), reading) : undefined;
      if (!field) reading.errors.push(unknownField(entry, key, Object.keys(fields)));
      else if (value !== undefined || field.readsNull) put(result, key, value);
    }
    return result as Read<F>;
  };
}

function unknownField({ place }: Traced, key: string, known: readonly string[]): Finding {
  const hint = didYouMean(key, known) ?? `remove it, or use one of ${known.join(", ")}`;
  return mistake({ ...place, onKey: true }, `unknown field ${formatPath(place.path)}`, hint);
}

const texts = listOf(text);
const byCompliance = mapOf({ compliant: text, noncompliant: text });
const selector = {
  matchLabels: textMap,
  matchExpressions: listOf(mapOf({ key: text, operator: text, values: texts })),
};
const dependency = mapOf({ apiVersion: text, compliance: text, kind: text, name: text, namespace: text });
const placement = mapOf({
  name: text,
  labelSelector: anyMap,
  placementPath: text,
  placementName: text,
  clusterSelector: anyMap,
  clusterSelectors: anyMap,
  placementRulePath: text,
  placementRuleName: text,
});

const everyLevel = {
  remediationAction: text,
  severity: text,
  complianceType: text,
  metadataComplianceType: text,
  evaluationInterval: byCompliance,
  customMessage: byCompliance,
  namespaceSelector: mapOf({ ...selector, include: texts, exclude: texts }),
  objectSelector: mapOf(selector),
  pruneObjectBehavior: text,
  recordDiff: text,
  recreateOption: text,
  gatekeeperEnforcementAction: text,
  extraDependencies: clearable(listOf(dependency)),
  ignorePending: clearable(flag, false),
};

const policyLevel = {
  ...everyLevel,
  categories: texts,
  controls: texts,
  standards: texts,
  description: text,
  dependencies: clearable(listOf(dependency)),
  placement,
  policySets: texts,
  policyAnnotations: textMap,
  policyLabels: textMap,
  configurationPolicyAnnotations: textMap,
  hubTemplateOptions: mapOf({ serviceAccountName: text }),
  orderManifests: clearable(flag, false),
  disabled: flag,
  generatePlacementWhenInSet: flag,
  copyPolicyMetadata: strictFlag,
  consolidateManifests: strictFlag,
  informGatekeeperPolicies: strictFlag,
  informKyvernoPolicies: strictFlag,
  generatePolicyPlacement: strictFlag,
};

const manifest = mapOf({
  ...everyLevel,
  name: text,
  path: text,
  patches: listOf(anyMap),
  openapi: mapOf({ path: text }),
});
const setLevel = { placement, generatePolicySetPlacement: strictFlag };

export const readFields = mapOf({
  apiVersion: text,
  kind: text,
  metadata: mapOf({ name: text, annotations: textMap }),
  placementBindingDefaults: mapOf({ name: text }),
  policyDefaults: mapOf({ ...policyLevel, namespace: text, orderPolicies: flag }),
  policySetDefaults: mapOf(setLevel),
  policies: listOf(
    mapOf({
      ...policyLevel,
      disabled: strictFlag,
      ignorePending: strictFlag,
      generatePlacementWhenInSet: strictFlag,
      name: text,
      manifests: listOf(manifest),
    }),
  ),
  policySets: listOf(mapOf({ ...setLevel, name: text, description: text, policies: texts })),
});

export type GeneratorFields = NonNullable<ReturnType<typeof readFields>>;
export type ManifestFields = NonNullable<ReturnType<typeof manifest>>;
export type PlacementFields = NonNullable<ReturnType<typeof placement>>;
export type Dependency = NonNullable<ReturnType<typeof dependency>>;
export type Options = Read<typeof everyLevel>;
export type PolicyOptions = Read<typeof policyLevel>;
