import { canonicalJson, isMap, type JsonObject } from "../../base/json.ts";
import type { Traced } from "../../base/traced.ts";
import type { ClusterInstanceSpec } from "../../formats/cluster-instance/schema.ts";
import { refuse } from "./refusal.ts";

/** `installConfigOverrides` with the network type and CPU partitioning added, to the byte as the operator does it. */
export function installConfigOverrides(spec: Traced<ClusterInstanceSpec>): Traced<string> {
  const field = spec.get("installConfigOverrides");
  const { networkType = "OVNKubernetes", cpuPartitioningMode } = spec.value;
  const given: unknown = JSON.parse(field.value || "{}");
  if (!isMap(given)) return refuse(field, "installConfigOverrides is not a JSON object", 'write it like {"fips":true}');
  const partitioned = cpuPartitioningMode === "AllNodes";
  const settings = partitioned ? { ...given, cpuPartitioningMode } : given;

  if (settings.networking !== undefined) {
    if (!isMap(settings.networking)) {
      return refuse(field, "networking in installConfigOverrides is not an object", "remove it, or make it one");
    }
    return field.derive(asGoWrites({ ...settings, networking: { ...settings.networking, networkType } }));
  }
  const network = JSON.stringify({ networking: { networkType } });
  const text = partitioned ? asGoWrites(settings) : field.value;
  if (!text) return field.derive(network);
  if (!text.startsWith("{") || Object.keys(settings).length === 0) {
    const message = "the operator cannot use installConfigOverrides that is empty or starts with a blank";
    return refuse(field, message, "start it with { and at least one key, or remove it");
  }
  return field.derive(`${network.slice(0, -1)},${text.slice(1)}`);
}

function asGoWrites(value: JsonObject): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return canonicalJson(value).replace(/[<>&\u2028\u2029]/g, escaped);
}
