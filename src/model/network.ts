// A cluster's networks in one shape, whichever engine builds it. Text is as the user wrote it, and may be malformed.

import { fitted } from "../base/collections.ts";
import type { JsonObject } from "../base/json.ts";
import type { Traced } from "../base/traced.ts";
import type { HiveInstall, HostedInstall, Install } from "./install.ts";
import { traitsOf } from "./traits.ts";

export interface Network {
  /** The block that holds the networks, or would. */
  readonly settings: Traced<unknown>;
  readonly networkType?: Traced<string>;
  /** Each is empty where the user leaves it to the engine: see `defaultNetworks`. */
  readonly machine: readonly Traced<string>[];
  readonly cluster: readonly PodNetwork[];
  readonly service: readonly Traced<string>[];
  /** A hosted cluster's API addresses are in its hub's network. */
  readonly apiVips: readonly Traced<string>[];
  readonly ingressVips: readonly Traced<string>[];
  /** The block that holds the VIPs, or would. */
  readonly vipSettings: Traced<unknown>;
  /** The setting by which something outside the cluster balances its API and ingress. */
  readonly userManaged?: Traced<unknown>;
  /** `httpProxy`, `httpsProxy` and `noProxy`. */
  readonly proxy?: Traced<JsonObject>;
}

export interface PodNetwork {
  readonly cidr: Traced<string>;
  readonly hostPrefix?: Traced<unknown>;
}

type Vips = Pick<Network, "apiVips" | "ingressVips" | "vipSettings">;

export function networkOf(install: Install): Network {
  switch (install.engine) {
    case "hypershift":
      return hostedNetwork(install);
    case "hive":
      return hiveNetwork(install);
    case "siteconfig":
      return agentNetwork(install.spec, install.spec);
    case "assisted":
      return agentNetwork(install.agentClusterInstall, install.agentClusterInstall.at("networking"));
  }
}

/** Its control plane runs on the hub. */
export function isHosted(install: Install): boolean {
  return traitsOf(install).installer === "hosted";
}

/** What the engine takes for a network that is not given. */
export function defaultNetworks(install: Install): { readonly cluster: string; readonly service: string } {
  return isHosted(install)
    ? { cluster: "10.132.0.0/14", service: "172.31.0.0/16" }
    : { cluster: "10.128.0.0/14", service: "172.30.0.0/16" };
}

function hostedNetwork({ hostedCluster, api, ingress }: HostedInstall): Network {
  return {
    ...networksIn(hostedCluster.at("spec", "networking")),
    apiVips: api?.addresses ?? [],
    ingressVips: ingress?.addresses ?? [],
    vipSettings: hostedCluster,
    proxy: hostedCluster.map("spec", "configuration", "proxy"),
  };
}

function hiveNetwork({ installConfig, platformSettings }: HiveInstall): Network {
  return {
    ...networksIn(installConfig.at("networking")),
    ...vipsIn(platformSettings),
    userManaged: settingThatIs("UserManaged", platformSettings.at("loadBalancer", "type")),
    proxy: installConfig.map("proxy"),
  };
}

function agentNetwork(spec: Traced<JsonObject>, networking: Traced<unknown>): Network {
  return {
    ...networksIn(networking),
    ...vipsIn(spec),
    userManaged:
      settingThatIs("None", spec.at("platformType")) ??
      settingThatIs("External", spec.at("platformType")) ??
      settingThatIs(true, networking.at("userManagedNetworking")),
    proxy: spec.map("proxy"),
  };
}

function networksIn(settings: Traced<unknown>): Omit<Network, keyof Vips> {
  const cidrOf = (entry: Traced): Traced<string> | undefined => entry.text() ?? entry.text("cidr");
  const cidrs = (key: string): Traced<string>[] =>
    settings
      .at(key)
      .items()
      .flatMap((entry) => cidrOf(entry) ?? []);
  const podNetwork = (entry: Traced): PodNetwork[] => {
    const cidr = cidrOf(entry);
    return cidr ? [{ cidr, hostPrefix: entry.at("hostPrefix").given() }] : [];
  };
  return {
    settings,
    networkType: settings.text("networkType"),
    machine: fitted(cidrs("machineNetwork")),
    cluster: fitted(settings.at("clusterNetwork").items().flatMap(podNetwork)),
    service: fitted(cidrs("serviceNetwork")),
  };
}

function vipsIn(settings: Traced<JsonObject>): Vips {
  const vips = (key: string): Traced<string>[] => {
    const listed = settings.at(`${key}s`).items();
    return (listed.length > 0 ? listed : [settings.at(key)]).flatMap((vip) => vip.text() ?? []);
  };
  return { apiVips: vips("apiVIP"), ingressVips: vips("ingressVIP"), vipSettings: settings };
}

function settingThatIs(value: string | boolean, setting: Traced): Traced | undefined {
  return setting.value === value ? setting : undefined;
}
