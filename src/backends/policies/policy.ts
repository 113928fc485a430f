// The objects that carry an owner's stages to the hub: a Policy, its Placement and their binding.
import { digest } from "../../base/digest.ts";
import { type JsonObject, mapAt } from "../../base/json.ts";
import type { Owner } from "../../chain/chain.ts";
import { ConfigurationPolicy, Placement, PlacementBinding, Policy } from "../../kube/kinds.ts";
import { groupOf, type KindRef, type KubeObject, type ObjectRef, ref } from "../../kube/object.ts";
import type { PolicySettings } from "../../model/cluster.ts";
import type { State } from "../../model/state.ts";

/** Whose Policy it is, and where it runs. */
export interface PolicyTarget {
  readonly owner: Owner;
  readonly state: State;
  readonly settings: PolicySettings;
  /** The ManagedCluster that it is placed on, when a Global Hub renders it. Otherwise it is the hub's own. */
  readonly managedHub?: string;
  /** Other hubs under the same Global Hub can have an owner of this name. */
  readonly shared: boolean;
}

export interface PolicyStep {
  readonly name: string;
  readonly enforces: boolean;
  readonly template: string;
  /** The step that must be Compliant first. */
  readonly after?: string;
}

/** ACM names a Policy's copies `<namespace>.<name>`, which must fit in a label. */
const longestName = 63;

/** A template's error quotes the whole template before it gives the cause. */
const causeAlone = '{{regexReplaceAll "(?s)^.*(error calling fail|: template): " .DefaultMessage ""}}';

/** Without them, an outage would unbind the Policy. */
const tolerations = ["unreachable", "unavailable"].map((taint) => ({
  key: `cluster.open-cluster-management.io/${taint}`,
  operator: "Exists",
}));

/** The name itself if it is valid and fits; otherwise as much as does, and a hash. */
function fitted(name: string, longest: number): string {
  if (name.length <= longest && name.split(".").every((label) => /^[a-z0-9]([a-z0-9-]*[a-z0-9])?$/.test(label)))
    return name;
  const start = name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, Math.max(1, longest - 9));
  return `${start.replace(/-$/, "")}-${digest(name, 8)}`;
}

/** `lifecycle-east` for a cluster, as PolicyStack names it; `inventory-lab` for the others. */
function subjectOf({ owner, managedHub, shared }: PolicyTarget): string {
  const subject = `${owner.kind === "cluster" ? "lifecycle" : owner.kind}-${owner.name}`;
  return shared && managedHub ? `${subject}.${managedHub}` : subject;
}

function policyName(site: PolicyTarget): string {
  return fitted(`${site.state}-${subjectOf(site)}`, longestName - site.settings.namespace.length - 1);
}

/** Unique among all the Policies on a hub: a step's hyphens become dots, so none can pass for part of an owner's name. */
function stepName({ owner, state }: PolicyTarget, step: string): string {
  const prefix = owner.kind === "cluster" ? "" : `${owner.kind}-`;
  return fitted(`${prefix}${state}-${step.replaceAll("-", ".")}-${owner.name}`, longestName);
}

/** The Policy as the templates on the hub can see it. A managed hub has only the copy. */
export function policyRef(site: PolicyTarget): ObjectRef {
  const name = policyName(site);
  const { namespace } = site.settings;
  return site.managedHub ? ref(Policy, `${namespace}.${name}`, site.managedHub) : ref(Policy, name, namespace);
}

export function policyObjects(site: PolicyTarget, steps: readonly PolicyStep[]): KubeObject[] {
  const { namespace } = site.settings;
  const object = ({ apiVersion, kind }: KindRef, name: string, rest: JsonObject): KubeObject => ({
    apiVersion,
    kind,
    metadata: { name, namespace },
    ...rest,
  });
  const policy = policyName(site);
  const placement = fitted(subjectOf(site), longestName);
  const spec = {
    disabled: false,
    // Argo CD would otherwise take the copies for its own, and prune them.
    copyPolicyMetadata: false,
    // An `enforce` here would override the gates' `inform`.
    remediationAction: steps.some((step) => step.enforces) ? undefined : "inform",
    "policy-templates": steps.map((step) => policyTemplate(site, step)),
  };
  return [
    object(Policy, policy, { spec }),
    object(Placement, placement, { spec: placementSpec(site) }),
    object(PlacementBinding, placement, {
      placementRef: { apiGroup: groupOf(Placement), kind: Placement.kind, name: placement },
      subjects: [{ apiGroup: groupOf(Policy), kind: Policy.kind, name: policy }],
    }),
  ];
}

function policyTemplate(site: PolicyTarget, { name, enforces, template, after }: PolicyStep): JsonObject {
  const { apiVersion, kind } = ConfigurationPolicy;
  return {
    extraDependencies: after ? [{ apiVersion, kind, name: stepName(site, after), compliance: "Compliant" }] : undefined,
    objectDefinition: {
      apiVersion,
      kind,
      metadata: { name: stepName(site, name) },
      spec: {
        remediationAction: enforces ? "enforce" : "inform",
        severity: enforces ? "high" : "medium",
        pruneObjectBehavior: "None",
        customMessage: { compliant: "done", noncompliant: causeAlone },
        "object-templates-raw": template,
      },
    },
  };
}

/** By label, because the hub's own ManagedCluster can have any name. */
function placementSpec({ settings, managedHub }: PolicyTarget): JsonObject {
  const { claimSelector, celSelector, ...rest } = mapAt(settings.placement?.value);
  const labelSelector = { matchLabels: managedHub ? { name: managedHub } : { "local-cluster": "true" } };
  return {
    tolerations,
    ...rest,
    predicates: [{ requiredClusterSelector: { labelSelector, claimSelector, celSelector } }],
  };
}
