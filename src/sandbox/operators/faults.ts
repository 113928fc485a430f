// How a user or a test makes a cluster or a host go wrong. docs/stand-ins.md describes each fault.
import { mapAt, textAt } from "../../base/json.ts";
import { ConfigMap } from "../../kube/kinds.ts";
import type { HubView, Index } from "./runtime/hub-view.ts";
import { standInNamespace } from "./runtime/stand-in.ts";

export const faultsConfigMap = "stand-in-faults";

export const faultNames = [
  "stall",
  "fail",
  "fail-once",
  "quota",
  "no-address",
  "no-workers",
  "import-fail",
  "unhealthy",
  "no-updates",
  "not-upgradeable",
  "upgrade-stall",
  "upgrade-slow",
  "upgrade-fail",
  "pool-upgrade-fail",
  "virt-down",
  "no-image",
  "app-degraded",
  "noncompliant",
  "no-propagator",
  "destroy-stall",
  "bmc-error",
  "validation",
  "disconnected",
  "prepare-fail",
] as const;

export type Fault = (typeof faultNames)[number];

/** Each fault that is on, with its argument if it has one. */
export type Faults = ReadonlyMap<Fault, string | undefined>;

const byTarget: Index = {
  name: "faults",
  kind: ConfigMap,
  keys: ({ metadata, data }) =>
    metadata.name === faultsConfigMap && metadata.namespace === standInNamespace ? Object.keys(mapAt(data)) : [],
};

/** The faults of a cluster or a host, by its name. */
export function faultsOf(hub: HubView, target: string): Faults {
  const faults = new Map<Fault, string | undefined>();
  for (const word of textAt(hub.find(byTarget, target)[0], "data", target)?.split(/[\s,]+/) ?? []) {
    const [name, argument] = word.split("=");
    const fault = faultNames.find((known) => known === name);
    if (fault) faults.set(fault, argument);
  }
  return faults;
}
