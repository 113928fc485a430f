import type { JsonObject } from "../../base/json.ts";
import { compose, overlay, type Traced } from "../../base/traced.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { Announcement, HostedInstall, NodePool } from "../../model/install.ts";
import { hubKey, inPlace, type SecretValue } from "../../model/secret.ts";
import { dropNulls, filled, orDefault, required, without } from "../values.ts";
import {
  commonOf,
  type InstallSource,
  namedEntries,
  ownCredential,
  releaseImageOf,
  stateOf,
  withoutAt,
  withVersion,
} from "./install.ts";

export function hostedInstall(source: InstallSource): HostedInstall {
  const { name, install, written } = source;
  const platform = required(install.get("platform"));
  const namespace = orDefault(install.get("namespace"), "clusters");
  const credential = ownCredential(source);
  const valueOf = (key: string, secret: string, ownKey: string): SecretValue =>
    credential ? hubKey(credential, key) : inPlace(name, { namespace: namespace.value, name: secret }, ownKey);
  const { pullSecret = `${name.value}-pull-secret`, sshKey = `${name.value}-ssh-key` } =
    install.value.secretNames ?? {};
  const generated = ["release", "services", ...(source.channel ? ["channel"] : [])];
  return {
    engine: "hypershift",
    ...commonOf(source),
    platform,
    namespace,
    agentNamespace: platform.value === "Agent" ? filled(install.at("agentNamespace")) : undefined,
    releaseImage: releaseImageOf(source),
    pullSecret: { name: pullSecret, value: valueOf("pullSecret", pullSecret, ".dockerconfigjson") },
    sshKey:
      written.at("secretNames", "sshKey").value === null
        ? undefined
        : { name: sshKey, value: valueOf("ssh-publickey", sshKey, "id_rsa.pub") },
    etcdEncryption: platform.value !== "KubeVirt" && (install.value.etcdEncryption ?? !install.value.asWritten),
    services: servicesOf(source),
    hostedCluster: generated.reduce(
      (rest, key) => withoutAt(rest, ["spec", key]),
      without(install.at("hostedCluster")),
    ),
    pools: namedEntries(install.at("nodePools")).map(([pool, entry]) => nodePool(source, pool, entry)),
    api: announcement(source, "api"),
    ingress: announcement(source, "ingress"),
    metalLbNamespace: install.text("metalLbNamespace"),
    catalogSource: install.text("catalogSource"),
    guestManifests: install.at("guestManifests").items() as Traced<KubeObject>[],
  };
}

const defaultServices = {
  APIServer: { type: "LoadBalancer" },
  Ignition: { type: "Route" },
  Konnectivity: { type: "Route" },
  OAuthServer: { type: "Route" },
};

function servicesOf({ install, written }: InstallSource): Traced<readonly JsonObject[]> {
  const listed = install.at("hostedCluster", "spec", "services").given();
  if (listed) return listed as Traced<readonly JsonObject[]>;
  const origin = install.at("services");
  const merged = overlay<JsonObject>(origin.derive(defaultServices), written.map("services"));
  const entries = namedEntries(merged.with(dropNulls(merged.value)));
  return compose(
    origin,
    entries.map(([service, servicePublishingStrategy]) => ({ service, servicePublishingStrategy })),
  );
}

function nodePool(source: InstallSource, name: Traced<string>, entry: Traced): NodePool {
  const pinned = entry.text("releaseImage");
  return {
    name,
    objectName: entry.text("objectName")?.value ?? `${source.name.value}-${name.value}`,
    state: stateOf(entry),
    spec: without(entry, "state", "objectName", "releaseImage", "release"),
    releaseImage: pinned && withVersion(source, pinned),
  };
}

function announcement({ install }: InstallSource, role: "api" | "ingress"): Announcement | undefined {
  const addresses = install.get(`${role}VIPs`).items();
  return addresses.length > 0 ? { addresses, interfaces: install.get(`${role}Interfaces`).given() } : undefined;
}
