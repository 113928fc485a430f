// What the API server and the operator's webhook refuse in a new ClusterInstance, beyond keys and types.
import type { Finding } from "../../base/finding.ts";
import type { Traced } from "../../base/traced.ts";
import type { ClusterInstanceSpec } from "../../formats/cluster-instance/schema.ts";
import { stockTemplates } from "../../formats/cluster-instance/templates.ts";
import { roleCount } from "./parts.ts";
import { refusal } from "./refusal.ts";

type Spec = Traced<ClusterInstanceSpec>;

export function refusals(spec: Spec): Finding[] {
  const nodes = spec.get("nodes").items();
  return [
    ...templateRefs(spec.get("templateRefs"), "cluster"),
    ...nodes.flatMap((node) => templateRefs(node.get("templateRefs"), "node")),
    ...["installConfigOverrides", "ignitionConfigOverride"].flatMap((field) => invalidJson(spec, field)),
    ...nodes.flatMap((node) => [...invalidJson(node, "installerArgs"), ...invalidJson(node, "ignitionConfigOverride")]),
    ...roles(spec),
    ...reinstall(spec),
  ];
}

/** Works on any document, so that it can be reported together with the other mistakes against the schema. */
export function* malformedMacs(document: Traced): Iterable<Finding> {
  const hint = "write six pairs of hex digits with colons, like 52:54:00:12:34:56";
  for (const node of document.at("spec", "nodes").items()) {
    const boot = node.text("bootMACAddress");
    if (boot && !/[\da-f]{2}(:[\da-f]{2}){5}/i.test(boot.value)) {
      yield refusal(boot, "bootMACAddress is not a MAC address", hint);
    }
    for (const nic of node.at("nodeNetwork", "interfaces").items()) {
      const mac = nic.text("macAddress");
      if (mac && !/^[\da-f]{2}(:[\da-f]{2}){5}$/i.test(mac.value)) {
        yield refusal(mac, "macAddress is not a MAC address", hint);
      }
    }
  }
}

function templateRefs(refs: Traced<ClusterInstanceSpec["templateRefs"]>, level: "cluster" | "node"): Finding[] {
  const stock = `ai-${level}-templates-v1, ibi-${level}-templates-v1 or hcp-${level}-templates-v1`;
  if (refs.value.length === 0) return [refusal(refs, `the ${level}-level templateRefs is empty`, `name ${stock}`)];
  return refs
    .items()
    .filter((ref) => !stockTemplates(ref.value.name, level))
    .map((ref) =>
      refusal(
        ref.get("name"),
        `${ref.value.name} is a custom ${level} template set, which only the hub can render`,
        `expand knows ${stock}; plan and apply work with any`,
      ),
    );
}

export function invalidJson(owner: Traced<unknown>, field: string): Finding[] {
  try {
    JSON.parse(owner.text(field)?.value || "null");
    return [];
  } catch {
    return [refusal(owner.at(field), `${field} is not valid JSON`, "look for a trailing comma or a missing quote")];
  }
}

function roles(spec: Spec): Finding[] {
  const { clusterType, nodes } = spec.value;
  const problem = roleProblem(clusterType, roleCount(nodes, "master"), roleCount(nodes, "arbiter"));
  const at = spec.at(clusterType ? "clusterType" : "nodes");
  return problem ? [refusal(at, problem, "change clusterType or the nodes' roles; the default role is master")] : [];
}

function roleProblem(type: ClusterInstanceSpec["clusterType"], masters: number, arbiters: number): string | undefined {
  const has = `but has ${masters} with the role master`;
  if (type === "HighlyAvailableArbiter") {
    if (masters >= 2 && arbiters >= 1) return undefined;
    return `a ${type} cluster needs an arbiter and at least 2 control-plane nodes, ${has} and ${arbiters} with the role arbiter`;
  }
  if (arbiters > 0) return "only a HighlyAvailableArbiter cluster may have arbiter nodes";
  if (type === "HostedControlPlane") {
    return masters > 0 ? `a hosted control plane cluster may have no control-plane nodes, ${has}` : undefined;
  }
  if (masters === 0) return `a cluster needs at least 1 control-plane node, ${has}`;
  if (type === "SNO" && masters > 1) return `a single node (SNO) cluster needs exactly 1 control-plane node, ${has}`;
  return undefined;
}

function reinstall(spec: Spec): Finding[] {
  if (!spec.value.reinstall) return [];
  const hint = "it changes no manifest, so leave it out to expand the file";
  return [refusal(spec.at("reinstall"), "reinstall cannot be set on a new ClusterInstance", hint)];
}
