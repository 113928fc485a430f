// Hands each option down from policyDefaults to policies to manifests. The nearest level wins whole.
import { isMap } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { Policy } from "../../kube/kinds.ts";
import type { Dependency, GeneratorFields, ManifestFields, Options, PlacementFields, PolicyOptions } from "./fields.ts";
import { placementSources } from "./selectors.ts";

export type Manifest = ManifestFields & { readonly at: Traced<unknown> };

/** A policy or a set: something that can be placed on clusters. */
export interface Subject {
  readonly kind: "Policy" | "PolicySet";
  readonly name: string;
  readonly at: Traced<unknown>;
  readonly placed: boolean;
  readonly where: Traced<PlacementFields>;
}

export type PolicyEntry = PolicyOptions & Subject & { readonly manifests: readonly Manifest[] };
export type SetEntry = Subject & { readonly description: string; readonly policies: readonly string[] };

export interface Generator {
  readonly fields: Traced<GeneratorFields>;
  readonly namespace: string;
  readonly defaults: PolicyOptions;
  readonly policies: readonly PolicyEntry[];
  readonly sets: readonly SetEntry[];
}

const builtIn: PolicyOptions = {
  categories: ["CM Configuration Management"],
  controls: ["CM-2 Baseline Configuration"],
  standards: ["NIST SP 800-53"],
  complianceType: "musthave",
  remediationAction: "inform",
  severity: "low",
  copyPolicyMetadata: true,
  consolidateManifests: true,
  informGatekeeperPolicies: true,
  informKyvernoPolicies: true,
  generatePolicyPlacement: true,
  ignorePending: false,
};

function inherit<Upper extends Options, Own extends Options>(upper: Upper, own: Own): Upper & Own {
  const isEmptySelector = (key: string, value: unknown): boolean =>
    key.endsWith("Selector") && isMap(value) && Object.keys(value).length === 0;
  const given = Object.entries(own).filter(([key, value]) => value !== "" && !isEmptySelector(key, value));
  return {
    ...upper,
    ...(Object.fromEntries(given) as Own),
    evaluationInterval: { compliant: "", noncompliant: "", ...upper.evaluationInterval, ...own.evaluationInterval },
    customMessage: { compliant: "", noncompliant: "", ...upper.customMessage, ...own.customMessage },
  };
}

function inheritPolicy(upper: PolicyOptions, own: PolicyOptions): PolicyOptions {
  const options = inherit(upper, own);
  return {
    ...options,
    consolidateManifests: own.consolidateManifests ?? (!options.orderManifests && upper.consolidateManifests),
    hubTemplateOptions: own.hubTemplateOptions?.serviceAccountName ? own.hubTemplateOptions : upper.hubTemplateOptions,
  };
}

function inheritPlacement(
  upper: Traced<PlacementFields | undefined>,
  own: Traced<PlacementFields | undefined>,
): Traced<PlacementFields> {
  const inherits = placementSources(own.value).length === 0 && placementSources(upper.value).length > 0;
  return inherits ? upper.with({ ...upper.value, name: own.value?.name }) : own.with(own.value ?? {});
}

export function resolveGenerator(fields: Traced<GeneratorFields>): Generator {
  const { policyDefaults = {}, policySets = [] } = fields.value;
  const defaults = inheritPolicy(builtIn, policyDefaults);
  const policies = fields
    .get("policies")
    .items()
    .map((at): PolicyEntry => {
      const name = at.value.name ?? "";
      const options = inheritPolicy(defaults, at.value);
      const inSet = !!options.policySets?.length || policySets.some((set) => set.policies?.includes(name));
      const manifests = at.get("manifests").items();
      return {
        ...options,
        kind: "Policy",
        name,
        at,
        placed: !!options.generatePlacementWhenInSet || (!!options.generatePolicyPlacement && !inSet),
        where: inheritPlacement(fields.get("policyDefaults").get("placement"), at.get("placement")),
        manifests: manifests.map((entry) => ({ ...inherit(options, entry.value), name: entry.value.name, at: entry })),
      };
    });
  return { fields, namespace: policyDefaults.namespace ?? "", defaults, policies, sets: resolveSets(fields, policies) };
}

/** Declared sets, then those that only policies name. */
function resolveSets(fields: Traced<GeneratorFields>, policies: readonly PolicyEntry[]): SetEntry[] {
  const defaults = fields.get("policySetDefaults");
  const sets = fields.get("policySets").items();
  for (const policy of policies) {
    for (const name of policy.policySets ?? []) {
      if (!sets.some((set) => set.value.name === name)) sets.push(policy.at.at("policySets").derive({ name }));
    }
  }
  return sets.map((at) => {
    const { name = "", description = "", policies: listed = [], generatePolicySetPlacement } = at.value;
    const joined = policies.filter((policy) => policy.policySets?.includes(name)).map((policy) => policy.name);
    return {
      kind: "PolicySet",
      name,
      at,
      description,
      policies: [...new Set([...listed, ...joined])].sort(),
      placed: generatePolicySetPlacement ?? defaults.value?.generatePolicySetPlacement ?? true,
      where: inheritPlacement(defaults.get("placement"), at.get("placement")),
    };
  });
}

/** With their defaults filled in; undefined for none. */
export function completeDependencies(
  given: readonly Dependency[] | undefined,
  namespace: string,
): Dependency[] | undefined {
  if (!given?.length) return undefined;
  return given.map((dependency) => {
    const kind = dependency.kind || "Policy";
    return {
      apiVersion: dependency.apiVersion || Policy.apiVersion,
      kind,
      name: dependency.name,
      namespace: dependency.namespace || (kind === "Policy" ? namespace : undefined),
      compliance: dependency.compliance || "Compliant",
    };
  });
}
