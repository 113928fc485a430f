import { InputError } from "../../base/errors.ts";
import { type JsonObject, mapAt } from "../../base/json.ts";
import { problem } from "../../formats/rules.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { HostedInstall, NodePool } from "../../model/install.ts";
import type { Host, Inventory } from "../../model/inventory.ts";
import { type Credentials, hostedCredentials } from "./hosted-credentials.ts";
import { type Imported, ifAbsent, manifestEntries, type RepositoryFile, unlessEmpty } from "./imported.ts";

export function importHosted(
  cluster: Cluster,
  install: HostedInstall,
  inventories: readonly Inventory[],
  hub: string,
): Imported {
  const credentials = hostedCredentials(cluster.name.value, install, inventories);
  const { api, ingress, releaseImage, hostedCluster } = install;
  const version = cluster.version?.value;
  if (version === undefined) {
    const hint = 'add the release to the top level of this file, as in version: "4.20.8", and import again';
    throw new InputError([
      problem("missing-key", releaseImage.place, "a fleet file needs a version, and this image names none", hint),
    ]);
  }
  return {
    install: {
      engine: "hypershift",
      platform: install.platform.value,
      baseDomain: install.baseDomain?.value,
      releaseImage: releaseImage.value.includes("@")
        ? releaseImage.value
        : releaseImage.value.replace(`:${version}`, ":{version}"),
      credential: credentials.credential,
      namespace: install.namespace.value,
      agentNamespace: install.agentNamespace?.value,
      secretNames: { pullSecret: install.pullSecret.name, sshKey: install.sshKey?.name ?? null },
      etcdEncryption: install.etcdEncryption,
      apiVIPs: api?.addresses.map(({ value }) => value),
      apiInterfaces: api?.interfaces?.value,
      ingressVIPs: ingress?.addresses.map(({ value }) => value),
      ingressInterfaces: ingress?.interfaces?.value,
      metalLbNamespace: install.metalLbNamespace?.value,
      catalogSource: install.catalogSource?.value,
      nodePools: Object.fromEntries(install.pools.map((pool) => [pool.name.value, poolEntry(pool)])),
      hostedCluster: { spec: { ...mapAt(hostedCluster.value, "spec"), services: install.services.value } },
      manifests: manifestEntries(install.manifests),
      guestManifests: unlessEmpty(install.guestManifests.map(({ value }) => value)),
    },
    inventoryFiles: inventories.flatMap((inventory) => inventoryFiles(inventory, credentials, hub)),
    secrets: credentials.secrets,
    leftBehind: credentials.leftBehind,
  };
}

function poolEntry(pool: NodePool): JsonObject {
  return {
    state: ifAbsent(pool),
    objectName: pool.objectName,
    releaseImage: pool.releaseImage?.value,
    arch: pool.architecture?.value,
    ...pool.spec.value,
  };
}

function inventoryFiles(inventory: Inventory, credentials: Credentials, hub: string): RepositoryFile[] {
  const { name, sshKey } = inventory;
  const { additionalNTPSources, proxy, ...infraEnv } = inventory.infraEnv.value;
  const content = {
    hub,
    cluster: inventory.cluster?.value,
    namespace: inventory.namespace.value,
    infraEnvName: inventory.infraEnvName,
    credential: credentials.credential,
    pullSecretName: inventory.pullSecret.name,
    sshKey: sshKey?.from === "hub" ? undefined : (sshKey?.text.value ?? ""),
    ntpSources: additionalNTPSources,
    proxy,
    infraEnv: unlessEmpty(
      inventory.architecture ? { cpuArchitecture: inventory.architecture.value, ...infraEnv } : infraEnv,
    ),
  };
  return [
    { path: `inventory/${name.value}/infra-env.yaml`, content, name },
    ...inventory.hosts.map((host) => ({
      path: `inventory/${name.value}/${host.name.value}.yaml`,
      content: hostFile(host, credentials),
      name: host.name,
    })),
  ];
}

function hostFile(host: Host, credentials: Credentials): JsonObject {
  const { bmc } = host;
  const { rootDeviceHints, ...spec } = mapAt(host.bareMetalHost.value, "spec");
  return {
    state: ifAbsent(host),
    bootMac: host.bootMac?.value,
    bmc: bmc && {
      address: bmc.address.value,
      credential: bmc.login && credentials.ofLogin(bmc.login),
      verifyCertificate: bmc.verifyCertificate,
    },
    rootDisk: rootDeviceHints,
    nmState: host.network?.value,
    bareMetalHost: unlessEmpty({ spec: unlessEmpty(spec) }),
  };
}
