// The fields of a PolicyGenerator, and how upstream reads each. Every field is optional.
import { anyMap, clearable, flag, listOf, mapOf, type Read, strictFlag, text, textMap } from "./field-types.ts";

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
