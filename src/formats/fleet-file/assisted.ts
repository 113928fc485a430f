import { compose, overlay } from "../../base/traced.ts";
import type { AssistedInstall, ClaimedHost } from "../../model/install.ts";
import { isPresent } from "../../model/servers.ts";
import { orDefault, required } from "../values.ts";
import {
  cidrEntries,
  commonOf,
  type InstallSource,
  namedEntries,
  ownCredential,
  releaseImageOf,
  stateOf,
} from "./install.ts";

export function assistedInstall(source: InstallSource): AssistedInstall {
  const assisted = required(source.install.get("assisted"));
  const inventory = required(assisted.get("inventory"));
  const { machineNetwork, clusterNetwork, serviceNetwork } = assisted.value;
  const shorthands = compose(assisted, {
    apiVIPs: assisted.at("apiVIPs"),
    ingressVIPs: assisted.at("ingressVIPs"),
    proxy: assisted.at("proxy"),
    networking: (machineNetwork ?? clusterNetwork ?? serviceNetwork) && {
      machineNetwork: cidrEntries(assisted.at("machineNetwork")),
      clusterNetwork: assisted.at("clusterNetwork"),
      serviceNetwork: assisted.at("serviceNetwork"),
    },
  });
  const hosts = namedEntries(assisted.at("hosts")).map(([name, entry]) => ({
    name,
    state: stateOf(entry),
    replacedBy: entry.text("replacedBy"),
    role: orDefault(entry.at("role"), "worker") as ClaimedHost["role"],
  }));
  const masters = hosts.filter((host) => isPresent(host) && host.role.value === "master");
  return {
    engine: "assisted",
    ...commonOf(source),
    // The assisted service installs more than three control-plane nodes from no other release.
    releaseImage: source.install.value.asWritten
      ? undefined
      : releaseImageOf(source, masters.length > 3 ? "x86_64" : "multi"),
    credential: ownCredential(source),
    clusterDeployment: assisted.map("clusterDeployment"),
    annotations: assisted.map("annotations"),
    inventory,
    inventoryNamespace:
      assisted.value.inventoryNamespace ?? source.inventoryNamespace(inventory.value) ?? inventory.value,
    hosts,
    agentClusterInstall: overlay(shorthands, assisted.map("agentClusterInstall")),
  };
}
