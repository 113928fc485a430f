// Elements that can never comply. The hub takes their Policies, so none of these stops a write.
import type { Rule } from "../../rule.ts";
import { circularDependency, unmetDependency } from "./dependencies.ts";
import { invalidHubTemplate, unknownConfigMap } from "./hub-templates.ts";
import { missingNamespace } from "./namespaces.ts";

export const complianceRules: readonly Rule[] = [
  circularDependency,
  unmetDependency,
  missingNamespace,
  invalidHubTemplate,
  unknownConfigMap,
];
