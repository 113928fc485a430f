/** A ClusterInstance's `clusterType`, from the roles of its nodes. A single node stays one when it has workers. */
export function clusterTypeFor(roles: readonly unknown[]): string {
  if (roles.includes("arbiter")) return "HighlyAvailableArbiter";
  return roles.filter((role) => role === "master").length === 1 ? "SNO" : "HighlyAvailable";
}
