// What the SiteConfig scenarios share.
import { listAt, textAt } from "../../../src/base/json.ts";
import * as kinds from "../../../src/kube/kinds.ts";
import { example } from "../metal/common.ts";
import type { Compared, HubState } from "../rig/scenario.ts";

export const layers = Object.fromEntries(
  ["fleet/hubs/central.yaml", "values.yaml", "values/platforms/metal.yaml"].map((path) => [path, example(path)]),
);

export const ofClusterInstance: Compared = {
  kind: kinds.ClusterInstance,
  fields: ["status.reinstall.observedGeneration", "status.reinstall.inProgressGeneration"],
  facts: ({ metadata, status }, hub) => ({
    observed: hub.get(kinds.ClusterInstance, metadata.name).status?.observedGeneration === metadata.generation,
    suppressed: listAt(status, "manifestsRendered")
      .filter((entry) => textAt(entry, "status") === "suppressed")
      .map((entry) => textAt(entry, "kind") ?? "")
      .sort(),
  }),
  omit: ["metadata.labels.hurry", "status.reinstall.history"],
};

export const hostOf = (hub: HubState, name: string) => hub.get(kinds.BareMetalHost, name);

export const takesWorkers = (hub: HubState, cluster: string) =>
  hub.get(kinds.AgentClusterInstall, cluster)?.status.debugInfo.state === "adding-hosts";

export const leasedAddresses = {
  fact: /^Agent \S+ addresses$/,
  because: "these servers use DHCP, so the played ones and the stand-ins each invent an address",
};
