// What upstream refuses before it reads any manifest. It stops at the first mistake; we report them all.
import type { Finding } from "../../base/finding.ts";
import { jsonEqual } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { joinWords } from "../../base/words.ts";
import type { Options, PlacementFields, PolicyOptions } from "./fields.ts";
import { completeDependencies, type Generator, type Manifest, type PolicyEntry, type Subject } from "./inherit.ts";
import { mistake } from "./report.ts";
import { clusterSelector, placementSources, usesPlacementRule, writtenSelector } from "./selectors.ts";

const subdomain = /^(?=.{1,253}$)[a-z\d]([-a-z\d]*[a-z\d])?(\.[a-z\d]([-a-z\d]*[a-z\d])?)*$/;
export const goDuration = /^[-+]?(0|((\d+(\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h))+)$/;
const sharedWhenConsolidated = [
  "evaluationInterval",
  "customMessage",
  "namespaceSelector",
  "pruneObjectBehavior",
  "remediationAction",
  "severity",
  "ignorePending",
] as const;

export function* mistakesIn(generator: Generator): Iterable<Finding> {
  const { fields, namespace, defaults, policies, sets } = generator;
  const policyDefaults = fields.get("policyDefaults");
  if (!namespace) {
    yield mistake(
      policyDefaults.place,
      "policyDefaults.namespace is not set",
      "name the hub namespace for the Policies",
    );
  }
  if (policies.length === 0)
    yield mistake(fields.at("policies").place, "policies is empty", "list at least one policy");
  yield* badName(fields.get("placementBindingDefaults").get("name"), "placementBindingDefaults.name");
  yield* badOrder(generator, defaults, policyDefaults, "policyDefaults");
  yield* badPlacement(policyDefaults.get("placement"));
  yield* badPlacement(fields.get("policySetDefaults").get("placement"));
  yield* badSubjects(policies);
  yield* badSubjects(sets);
  for (const policy of policies) yield* badPolicy(generator, policy);
  yield* mixedKinds([...policies, ...sets]);
}

function* badName({ value, place }: Traced<string | undefined>, what: string): Iterable<Finding> {
  if (!value || subdomain.test(value)) return;
  yield mistake(place, `${what} "${value}" is not a DNS name`, "use lower-case letters, digits, - and . only");
}

function* badSubjects(subjects: readonly Subject[]): Iterable<Finding> {
  const seen = new Set<string>();
  for (const { kind, name, at, where } of subjects) {
    const written = at.at("name").with(name);
    if (!name) yield mistake(at.place, `a ${kind} has no name`, "add a name");
    else if (seen.has(name)) yield mistake(written.place, `duplicate ${kind} name ${name}`, "rename one of them");
    seen.add(name);
    yield* badName(written, `the ${kind} name`);
    yield* badPlacement(where);
  }
}

function* badPlacement(placement: Traced<PlacementFields | undefined>): Iterable<Finding> {
  const sources = placementSources(placement.value);
  if (sources.length > 1) {
    yield mistake(placement.place, `a placement has ${joinWords(sources)}`, "keep only one of them");
  }
  for (const key of ["name", "placementName", "placementRuleName"] as const) {
    yield* badName(placement.get(key), `placement.${key}`);
  }
  if (!clusterSelector(writtenSelector(placement.value ?? {}))) {
    yield mistake(
      placement.at(...sources.slice(0, 1)).place,
      `placement.${sources[0]} is neither a label selector nor a map of labels`,
      "use matchLabels and matchExpressions, and quote values such as true and 4.20",
    );
  }
}

function* mixedKinds(subjects: readonly Subject[]): Iterable<Finding> {
  const placed = subjects.filter(({ where }) => placementSources(where.value).length > 0);
  const older = placed.find(({ where }) => usesPlacementRule(where.value));
  const newer = placed.find(({ where }) => !usesPlacementRule(where.value));
  if (!older || !newer) return;
  yield mistake(
    older.where.place,
    `one file may not mix Placement (${newer.name}) and PlacementRule (${older.name})`,
    "use labelSelector, placementPath or placementName throughout",
  );
}

function* badDependencies(options: PolicyOptions, at: Traced<unknown>, whose: string): Iterable<Finding> {
  for (const key of ["dependencies", "extraDependencies"] as const) {
    if (at.at(key).value !== undefined && options[key]?.some(({ name }) => !name)) {
      yield mistake(at.at(key).place, `one of the ${key} of ${whose} has no name`, "name what it waits for");
    }
  }
  if (options.orderManifests && options.extraDependencies?.length) {
    const message = `${whose} has both extraDependencies and orderManifests`;
    yield mistake(at.at("extraDependencies").place, message, "remove one, or clear it with extraDependencies: []");
  }
}

function* badOrder(
  generator: Generator,
  options: PolicyOptions,
  at: Traced<unknown>,
  whose: string,
): Iterable<Finding> {
  yield* badDependencies(options, at, whose);
  if (generator.fields.value.policyDefaults?.orderPolicies && options.dependencies?.length) {
    const message = `${whose} has dependencies, but policyDefaults.orderPolicies is true`;
    yield mistake(at.at("dependencies").place, message, "remove one of them");
  }
  if (options.orderManifests && options.consolidateManifests) {
    const message = `${whose} has both orderManifests and consolidateManifests`;
    yield mistake(at.at("consolidateManifests").place, message, "set consolidateManifests: false");
  }
}

function* badIntervals(options: Options, at: Traced<unknown>, whose: string): Iterable<Finding> {
  for (const [key, interval] of Object.entries(options.evaluationInterval ?? {})) {
    if (["", "never", "watch"].includes(interval) || goDuration.test(interval)) continue;
    const message = `evaluationInterval.${key} of ${whose} is "${interval}"`;
    yield mistake(at.at("evaluationInterval", key).place, message, "use a duration such as 1h30m, never or watch");
  }
}

function* badPolicy(generator: Generator, policy: PolicyEntry): Iterable<Finding> {
  const { at, evaluationInterval, manifests } = policy;
  const whose = `policy ${policy.name}`;
  const fullName = `${generator.namespace}.${policy.name}`;
  if (fullName.length > 63) {
    yield mistake(at.at("name").place, `${fullName} is longer than 63 characters`, "shorten the policy's name");
  }
  if (manifests.length === 0) yield mistake(at.place, `${whose} has no manifests`, "list at least one, with a path");
  if (evaluationInterval?.noncompliant === "watch" && evaluationInterval.compliant !== "watch") {
    yield mistake(
      at.at("evaluationInterval", "noncompliant").place,
      `upstream refuses evaluationInterval.noncompliant: watch in ${whose} unless compliant is watch too`,
      "leave noncompliant out: watch is the default",
    );
  }
  yield* badIntervals(policy, at, whose);
  yield* badOrder(generator, policy, at, whose);
  for (const [index, manifest] of manifests.entries()) {
    yield* badManifest(generator, policy, manifest, `manifests[${index}] of ${whose}`);
  }
}

function* badManifest(
  { namespace }: Generator,
  policy: PolicyEntry,
  manifest: Manifest,
  whose: string,
): Iterable<Finding> {
  const { at } = manifest;
  if (!manifest.path) yield mistake(at.place, `${whose} has no path`, "name a file or a directory");
  if (at.map("evaluationInterval")) yield* badIntervals(manifest, at, whose);
  if (at.at("extraDependencies").given()) yield* badDependencies(manifest, at, whose);
  if (!policy.consolidateManifests) return;
  const differing: string[] = sharedWhenConsolidated.filter((key) => !jsonEqual(manifest[key], policy[key]));
  const waitsFor = ({ extraDependencies: given }: Options) => completeDependencies(given, namespace) ?? given;
  if (!jsonEqual(waitsFor(manifest), waitsFor(policy))) differing.push("extraDependencies");
  for (const key of differing) {
    const message = `${whose} has its own ${key}, but consolidateManifests is true`;
    yield mistake(at.at(key).place, message, `move ${key} to the policy, or set consolidateManifests: false`);
  }
}
