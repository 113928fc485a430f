// Gatekeeper and Kyverno report violations in their own objects. These checks bring them into a Policy's status.
import { type JsonObject, textAt } from "../../base/json.ts";
import type { PolicyOptions } from "./fields.ts";
import { typeOf } from "./schemas.ts";

/** A ConfigurationPolicy that only informs. */
export interface Audit {
  readonly name: string;
  readonly objectTemplates: readonly JsonObject[];
}

const constraintVersion = "constraints.gatekeeper.sh/v1beta1";
const kyvernoType =
  /^(kyverno\.io\/v1 (Cluster)?Policy|policies\.kyverno\.io\/v1 (Namespaced)?(Validating|Mutating|Generating|ImageValidating)Policy)$/;

const forbid = (objectDefinition: JsonObject): JsonObject => ({ complianceType: "mustnothave", objectDefinition });

function gatekeeperAudits({ apiVersion, kind }: JsonObject, name: string): Audit[] {
  if (apiVersion !== constraintVersion) return [];
  const clean = { apiVersion, kind, metadata: { name }, status: { totalViolations: 0 } };
  const annotations = {
    constraint_action: "deny",
    constraint_kind: kind,
    constraint_name: name,
    event_type: "violation",
  };
  return [
    {
      name: `inform-gatekeeper-audit-${name}`,
      objectTemplates: [{ complianceType: "musthave", objectDefinition: clean }],
    },
    {
      name: `inform-gatekeeper-admission-${name}`,
      objectTemplates: [forbid({ apiVersion: "v1", kind: "Event", annotations })],
    },
  ];
}

function kyvernoAudits(object: JsonObject, name: string): Audit[] {
  if (!kyvernoType.test(typeOf(object))) return [];
  const objectTemplates = ["ClusterPolicyReport", "PolicyReport"].map((kind) =>
    forbid({ apiVersion: "wgpolicyk8s.io/v1alpha2", kind, results: [{ policy: name, result: "fail" }] }),
  );
  return [{ name: `inform-kyverno-${name}`, objectTemplates }];
}

export function auditsFor(objects: readonly JsonObject[], policy: PolicyOptions): Audit[] {
  const expanders = [
    ...(policy.informGatekeeperPolicies ? [gatekeeperAudits] : []),
    ...(policy.informKyvernoPolicies ? [kyvernoAudits] : []),
  ];
  return expanders.flatMap((expand) =>
    objects.flatMap((object) => {
      const name = textAt(object, "metadata", "name");
      return name ? expand(object, name) : [];
    }),
  );
}
