// A policy's `policy-templates`: which objects are wrapped in a ConfigurationPolicy, and which stand alone.
import { formatPath, type JsonObject, mapAt, textAt } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import { ConfigurationPolicy } from "../../kube/kinds.ts";
import { type Audit, auditsFor } from "./audits.ts";
import type { Options } from "./fields.ts";
import { completeDependencies, type Manifest, type PolicyEntry } from "./inherit.ts";
import { type Generation, loadManifest } from "./manifests.ts";
import { refuse } from "./report.ts";
import { objectsSelector } from "./selectors.ts";

type Treatment = "raw" | "policy" | "gatekeeper" | "wrap";

/** Leaves out empty text, and gives undefined when nothing is left. */
function withoutBlanks(map: Readonly<Record<string, string>> = {}): JsonObject | undefined {
  return unlessEmpty(Object.fromEntries(Object.entries(map).filter(([, value]) => value !== "")));
}

export function unlessEmpty<T extends JsonObject>(map: T | undefined): T | undefined {
  return map && Object.keys(map).length > 0 ? map : undefined;
}

function treatmentOf(object: Traced<JsonObject>, manifest: Manifest, policy: PolicyEntry): Treatment {
  if (object.text("object-templates-raw")) return "raw";
  const required = (...path: string[]): string =>
    textAt(object.value, ...path) ??
    refuse(object.at(...path).place, `an object in ${manifest.path} has no ${formatPath(path)}`, "add it, as text");
  const apiVersion = required("apiVersion");
  const kind = required("kind");
  const isPolicy = apiVersion.startsWith("policy.open-cluster-management.io") && kind.endsWith("Policy");
  const isGatekeeper =
    apiVersion.startsWith("constraints.gatekeeper.sh") ||
    (apiVersion.startsWith("templates.gatekeeper.sh") && kind === "ConstraintTemplate");
  if (isPolicy && kind === "Policy") {
    refuse(
      object.at("kind").place,
      `${manifest.path} holds a root Policy`,
      "apply it to the hub as it is, or list its templates here",
    );
  }
  if (!isPolicy && (!isGatekeeper || policy.informGatekeeperPolicies)) return "wrap";
  required("metadata", "name");
  return isPolicy ? "policy" : "gatekeeper";
}

function withEnforcement(object: JsonObject, { gatekeeperEnforcementAction: enforcementAction }: Options): JsonObject {
  if (!enforcementAction || !textAt(object, "apiVersion")?.startsWith("constraints.gatekeeper.sh")) return object;
  return { ...object, spec: { ...mapAt(object, "spec"), enforcementAction } };
}

function withMetadata(object: JsonObject, metadata: JsonObject): JsonObject {
  return { ...object, metadata: { ...mapAt(object, "metadata"), ...metadata } };
}

function withSeverity(object: JsonObject, severity: string | undefined): JsonObject {
  const written = mapAt(object, "metadata", "annotations");
  // Upstream drops them all if one is not text.
  const kept = Object.values(written).every((value) => typeof value === "string") ? written : {};
  return withMetadata(object, { annotations: { ...kept, "policy.open-cluster-management.io/severity": severity } });
}

function objectTemplate(objectDefinition: JsonObject, options: Options): JsonObject {
  const { complianceType, metadataComplianceType, recreateOption, recordDiff } = options;
  const objectSelector = objectsSelector(options.objectSelector);
  return { complianceType, metadataComplianceType, objectSelector, recreateOption, recordDiff, objectDefinition };
}

function configurationPolicy(metadata: JsonObject, spec: JsonObject): JsonObject {
  const { apiVersion, kind } = ConfigurationPolicy;
  return { apiVersion, kind, metadata, spec };
}

function configurationSpec(options: Options): JsonObject {
  return {
    remediationAction: options.remediationAction,
    severity: options.severity,
    pruneObjectBehavior: options.pruneObjectBehavior,
    namespaceSelector: objectsSelector(options.namespaceSelector),
    evaluationInterval: withoutBlanks(options.evaluationInterval),
    customMessage: withoutBlanks(options.customMessage),
  };
}

function auditPolicy({ name, objectTemplates }: Audit, { severity }: Options): JsonObject {
  const namespaceSelector = { exclude: ["kube-*"], include: ["*"] };
  return configurationPolicy(
    { name },
    { remediationAction: "inform", severity, namespaceSelector, "object-templates": objectTemplates },
  );
}

export function policyTemplates(policy: PolicyEntry, namespace: string, run: Generation): JsonObject[] {
  const templates: JsonObject[] = [];
  const add = (objectDefinition: JsonObject, { extraDependencies, ignorePending }: Options = {}): void => {
    const waits = completeDependencies(extraDependencies, namespace);
    templates.push({ extraDependencies: waits, ignorePending: ignorePending || undefined, objectDefinition });
  };
  const uses = new Map<string, number>();
  const wrap = (wanted: string | undefined, options: Options, content: JsonObject): void => {
    const name = wanted || policy.name;
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    const metadata = {
      name: use > 1 ? name + use : name,
      annotations: unlessEmpty(policy.configurationPolicyAnnotations),
    };
    add(configurationPolicy(metadata, { ...configurationSpec(options), ...content }), options);
  };

  const loaded = policy.manifests.map((manifest) => ({ manifest, objects: loadManifest(manifest, run) }));
  const shared: { name?: string; template: JsonObject }[] = [];
  for (const { manifest, objects } of loaded) {
    for (const traced of objects) {
      const object = withEnforcement(traced.value, manifest);
      const treatment = treatmentOf(traced, manifest, policy);
      if (treatment === "raw")
        wrap(manifest.name, manifest, { "object-templates-raw": object["object-templates-raw"] });
      else if (treatment === "policy") add(withMetadata(object, { namespace: undefined }), manifest);
      else if (treatment === "gatekeeper") add(withSeverity(object, policy.severity));
      else if (policy.consolidateManifests)
        shared.push({ name: manifest.name, template: objectTemplate(object, manifest) });
      else wrap(manifest.name, manifest, { "object-templates": [objectTemplate(object, manifest)] });
    }
  }
  if (shared.length > 0) {
    wrap(shared.find(({ name }) => name)?.name, policy, { "object-templates": shared.map(({ template }) => template) });
  }
  if (templates.length === 0)
    refuse(policy.at.place, `the manifests of policy ${policy.name} hold no object`, "add one, or remove the policy");
  for (const { manifest, objects } of loaded) {
    const values = objects.map(({ value }) => value);
    for (const audit of auditsFor(values, policy)) add(auditPolicy(audit, policy), manifest);
  }
  return policy.orderManifests ? inOrder(templates) : templates;
}

function inOrder(templates: readonly JsonObject[]): JsonObject[] {
  return templates.map((template, index) => {
    const previous = mapAt(templates[index - 1], "objectDefinition");
    const name = textAt(previous, "metadata", "name");
    const waitFor = { apiVersion: previous.apiVersion, kind: previous.kind, name, compliance: "Compliant" };
    return name ? { ...template, extraDependencies: [waitFor] } : template;
  });
}
