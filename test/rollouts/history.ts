// When each upgrade started and ended, from the API server's own record and not from anything that Slipway reports.
import { listAt, textAt } from "../../src/base/json.ts";
import type { KubeApi } from "../../src/kube/api.ts";
import { follow } from "../../src/kube/follow.ts";
import { HostedCluster, ManagedCluster, ManifestWork, NodePool } from "../../src/kube/kinds.ts";

/** Reads only upstream's fields. All kinds share one etcd, so resource versions order their events. */
export async function recordUpgrades(api: KubeApi, version: string) {
  const starts = new Map<string, number>();
  const ends = new Map<string, number>();
  const note = (object) => {
    const { name, namespace, resourceVersion } = object.metadata;
    const first = (marks, cluster) => marks.has(cluster) || marks.set(cluster, Number(resourceVersion));
    const asked = listAt(object, "spec", "workload", "manifests").some(
      (manifest) => textAt(manifest, "spec", "desiredUpdate", "version") === version,
    );
    const starter = asked
      ? namespace
      : object.kind === HostedCluster.kind && object.spec.release.image.includes(version)
        ? name
        : undefined;
    if (starter) first(starts, starter);
    if (object.kind === NodePool.kind && object.status?.version === version) first(ends, object.spec.clusterName);
    const isHosted = object.metadata.annotations?.["open-cluster-management/created-via"] === "hypershift";
    if (!isHosted && listAt(object, "status", "clusterClaims").some((claim) => textAt(claim, "value") === version))
      first(ends, name);
  };
  const watching = new AbortController();
  for (const kind of [ManifestWork, ManagedCluster, HostedCluster, NodePool]) {
    await follow(api, kind, {
      signal: watching.signal,
      onList: (objects) => objects.forEach(note),
      onEvent: ({ object }) => note(object),
    });
  }
  const inFlightAt = (moment) =>
    [...starts].filter(([name, start]) => start <= moment && moment < (ends.get(name) ?? Infinity)).length;
  return {
    starts,
    ends,
    mostInFlight: () => Math.max(...[...starts.values()].map(inFlightAt)),
    stop: () => watching.abort(),
  };
}
