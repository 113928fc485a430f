// Object names and fixed fields are the hypershift-helm chart's, so that a cluster built by it can be adopted.
import type { Json, JsonObject } from "../../base/json.ts";
import { compose, overlay, type Traced } from "../../base/traced.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { Announcement, CopiedSecret, HostedInstall, Manifest, NodePool } from "../../model/install.ts";
import { hubKey, type SecretValue } from "../../model/secret.ts";
import { credentialOf } from "../credential.ts";
import { filled } from "../values.ts";
import { guestManifests } from "./guest-manifests.ts";
import type { InstallConfig, PoolConfig, PoolEntry } from "./schema.ts";

type Config = Traced<InstallConfig>;

const trustBundleName = "trusted-ca";

export function hostedInstall(config: Config): HostedInstall {
  const name = config.get("metadata").get("name");
  const sshKey = secretValue(config, "sshKey", "ssh-publickey");
  return {
    engine: "hypershift",
    platform: config.get("platform").derive("Agent"),
    namespace: name,
    agentNamespace: name,
    baseDomain: config.get("baseDomain"),
    releaseImage: config.get("hypershift").get("clusterImageSet"),
    pullSecret: pullSecret(config),
    sshKey: sshKey && { name: `${name.value}-sshkey`, value: sshKey },
    etcdEncryption: false,
    services: services(config),
    hostedCluster: hostedCluster(config),
    pools: config
      .get("compute")
      .items()
      .map((pool) => nodePool(config, pool)),
    api: announcement(config, "api"),
    ingress: lacksIngress(config) ? undefined : announcement(config, "ingress"),
    metalLbNamespace: config.text("hypershift", "metalLbNamespace"),
    catalogSource: config.text("hypershift", "catalogSource"),
    manifests: trustBundle(config),
    guestManifests: guestManifests(config.get("hypershift")),
  };
}

export function secretValue(config: Config, inline: "pullSecret" | "sshKey", key: string): SecretValue | undefined {
  const text = config.text(inline);
  const credential = config.get("credential").given();
  return text
    ? { from: "file", text }
    : credential && hubKey(credentialOf(credential, { cluster: config.value.metadata.name }), key);
}

export function pullSecret(config: Config): CopiedSecret {
  const value = secretValue(config, "pullSecret", "pullSecret");
  if (!value) throw new Error("an install-config without a pull secret passed validation");
  return { name: "assisted-deployment-pull-secret", value };
}

export function poolConfig(config: Config, pool: Traced<PoolEntry>): Traced<PoolConfig> | undefined {
  const configs = config.get("hypershift").get("nodePoolConfigs").items();
  return configs.findLast(({ value }) => value.name === pool.value.name);
}

function lacksIngress({ value }: Config): boolean {
  return value.hypershift.capabilities?.disabled?.includes("Ingress") ?? false;
}

function announcement(config: Config, role: "api" | "ingress"): Announcement | undefined {
  const baremetal = config.get("platform").get("baremetal");
  const listed = baremetal.get(`${role}VIPs`).items();
  const single = filled(baremetal.at(`${role}VIP`));
  const addresses = listed.length === 0 && single ? [single] : listed;
  return addresses.length > 0 ? { addresses, interfaces: baremetal.get(`${role}Interfaces`).given() } : undefined;
}

function services(config: Config): Traced<JsonObject[]> {
  const hostname = `api.${config.value.metadata.name}.${config.value.baseDomain}`;
  const routed = ["OAuthServer", "OIDC", "Konnectivity", "Ignition", "OVNSbDb"];
  return config
    .get("baseDomain")
    .derive([
      { service: "APIServer", servicePublishingStrategy: { type: "LoadBalancer", loadBalancer: { hostname } } },
      ...routed.map((service) => ({ service, servicePublishingStrategy: { type: "Route" } })),
    ]);
}

function hostedCluster(config: Config): Traced<JsonObject> {
  const hypershift = config.get("hypershift");
  const mirrors = config.get("imageContentSources").given() ?? config.get("imageDigestSources").given();
  const bundle = config.text("additionalTrustBundle");
  return compose(hypershift, {
    spec: {
      networking: networking(config),
      fips: config.at("fips"),
      imageContentSources: mirrors
        ?.items()
        .map((entry) => ({ source: entry.at("source"), mirrors: entry.at("mirrors") })),
      additionalTrustBundle: bundle?.derive({ name: trustBundleName }),
      configuration: configuration(hypershift),
      olmCatalogPlacement: hypershift.at("olmCatalogPlacement"),
      capabilities: hypershift.at("capabilities"),
    },
  });
}

/** While the catalogs run on the hub, the guest refuses a change to its OperatorHub, and HyperShift makes it. */
function configuration(hypershift: Traced<InstallConfig["hypershift"]>): Traced {
  const given = hypershift.at("clusterConfiguration");
  const disable = hypershift.get("disableAllDefaultSources");
  if (!disable.value || hypershift.value.olmCatalogPlacement === "guest") return given;
  return overlay<Json | undefined>(compose(disable, { operatorhub: { disableAllDefaultSources: disable } }), given);
}

/** Unset for amd64, which is every default. */
export function otherArchitecture(pool: Traced<PoolEntry>): Traced<string> | undefined {
  const architecture = pool.text("architecture");
  return architecture?.value && architecture.value !== "amd64" ? architecture : undefined;
}

function networking(config: Config): Traced<JsonObject> | undefined {
  const given = config.get("networking").given();
  if (!given) return undefined;
  const passed = ["networkType", "clusterNetwork", "machineNetwork", "apiServer", "allocateNodeCIDRs"];
  const serviceNetwork = given.get("serviceNetwork").given();
  return compose(given, {
    ...Object.fromEntries(passed.map((key) => [key, given.at(key)])),
    serviceNetwork: serviceNetwork?.items().map((cidr) => ({ cidr })),
  });
}

function nodePool(config: Config, pool: Traced<PoolEntry>): NodePool {
  const name = pool.get("name");
  const own = poolConfig(config, pool);
  const matchLabels = { "infraenvs.agent-install.openshift.io": name };
  return {
    name,
    objectName: name.value,
    state: pool.get("state").given() ?? name.derive("present"),
    architecture: otherArchitecture(pool),
    releaseImage: own && filled(own.at("imageSet")),
    spec: compose(pool, {
      replicas: pool.at("replicas"),
      platform: { agent: { agentLabelSelector: { matchLabels } } },
      config: own?.at("configRefs"),
      tuningConfig: own?.at("tuningRefs"),
    }),
  };
}

function trustBundle(config: Config): Manifest[] {
  const bundle = config.text("additionalTrustBundle");
  if (!bundle) return [];
  const object = compose<KubeObject>(bundle, {
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name: trustBundleName, namespace: config.value.metadata.name },
    // To the byte as the chart writes it: a changed bundle reboots every node.
    data: { "ca-bundle.crt": bundle.value.replace(/(?<!\n)\n*$/, "\n") },
  });
  return [{ state: bundle.derive("present"), object, templated: false }];
}
