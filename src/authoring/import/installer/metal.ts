// Bare metal, for the assisted service: the cluster claims its servers from an inventory of the same name.
import { uniqueBy } from "../../../base/collections.ts";
import type { Finding } from "../../../base/finding.ts";
import { type JsonObject, textAt } from "../../../base/json.ts";
import { keyOf } from "../../../base/place.ts";
import type { Traced } from "../../../base/traced.ts";
import { caution } from "../../../formats/rules.ts";
import { without } from "../../../formats/values.ts";
import type { SecretName } from "../../../model/secret.ts";
import { credentialName, credentialSecret, type Imported, unlessEmpty } from "../imported.ts";
import { type Server, serversOf } from "./hosts.ts";
import { keysLeftOut } from "./left-out.ts";
import type { AgentConfig, InstallerConfig } from "./schema.ts";

/** Those that the assisted service takes in its install-config overrides, and has no field of its own for. */
const overridden = `additionalTrustBundlePolicy capabilities cpuPartitioningMode featureGates
  featureSet fips imageContentSources imageDigestSources osImageStream`;
const carried = `apiVersion kind metadata baseDomain platform controlPlane arbiter compute networking proxy pullSecret
  sshKey version publish bootstrapInPlace additionalTrustBundle ${overridden}`;

export function importMetal(
  config: Traced<InstallerConfig>,
  agent: Traced<AgentConfig> | undefined,
  platform: string,
  hub: string,
): Imported {
  const { metadata, baseDomain, pullSecret, sshKey, networking, controlPlane } = config.value;
  const { name } = metadata;
  const servers = serversOf(config, agent);
  const credential = credentialName(`${name}-credential`);
  const logins = uniqueBy(
    servers.filter(({ bmc }) => bmc.text("address")?.value),
    loginOf,
  );
  const secretOf = (server: Server): SecretName => {
    const index = logins.map(loginOf).indexOf(loginOf(server));
    return credentialName(`${name}-bmc${index > 0 ? `-${index + 1}` : ""}`);
  };
  const settings = config.at("platform", platform);
  const vips = (key: string): JsonObject => ({
    [`${key}s`]: settings.at(`${key}s`).value ?? (unlessEmpty([settings.text(key)?.value]) as string[] | undefined),
  });
  const proxy = unlessEmpty(config.map("proxy")?.value);
  const overrides = unlessEmpty(
    Object.fromEntries(overridden.split(/\s+/).map((key) => [key, config.at(key).value || undefined])),
  );
  const disk = config.text("bootstrapInPlace", "installationDisk")?.value;
  const architecture = { arm64: "aarch64", ppc64le: "ppc64le", s390x: "s390x" }[controlPlane?.architecture ?? ""];
  const inventory = {
    hub,
    credential,
    architecture,
    ntpSources: agent?.value.additionalNTPSources ?? config.value.platform.baremetal?.additionalNTPServers,
    proxy,
    infraEnv: unlessEmpty({ additionalTrustBundle: config.value.additionalTrustBundle }),
  };
  return {
    install: {
      engine: "assisted",
      baseDomain,
      credential,
      assisted: {
        inventory: name,
        hosts: Object.fromEntries(servers.map((server) => [server.name.value, { role: server.role }])),
        ...vips("apiVIP"),
        ...vips("ingressVIP"),
        machineNetwork: networking?.machineNetwork?.map(({ cidr }) => cidr),
        clusterNetwork: config.at("networking", "clusterNetwork").value,
        serviceNetwork: networking?.serviceNetwork,
        proxy,
        annotations: overrides && { "agent-install.openshift.io/install-config-overrides": JSON.stringify(overrides) },
        agentClusterInstall: unlessEmpty(installSpec(config, platform)),
      },
    },
    inventoryFiles: [
      { path: `inventory/${name}/infra-env.yaml`, content: inventory, name: config.get("metadata").get("name") },
      ...servers.map((server) => ({
        path: `inventory/${name}/${server.name.value}.yaml`,
        content: {
          bmc: bmcOf(server, secretOf(server)),
          ...server.file,
          rootDisk: server.file.rootDisk ?? (disk && { deviceName: disk }),
        },
        name: server.name,
      })),
    ],
    secrets: [
      credentialSecret(credential, { pullSecret, "ssh-publickey": sshKey }),
      ...logins.map((server) =>
        credentialSecret(secretOf(server), {
          username: textAt(server.bmc.value, "username"),
          password: textAt(server.bmc.value, "password"),
        }),
      ),
    ],
    leftBehind: [
      ...keysLeftOut(config, carried),
      ...keysLeftOut(config.at("networking"), "networkType machineNetwork clusterNetwork serviceNetwork"),
      ...keysLeftOut(
        settings,
        "apiVIP apiVIPs ingressVIP ingressVIPs hosts additionalNTPServers provisioningNetwork loadBalancer platformName cloudControllerManager",
      ),
      ...poolsOf(config).flatMap((pool) => keysLeftOut(pool, "name replicas architecture hyperthreading platform")),
      ...(agent ? keysLeftOut(agent, "apiVersion kind metadata hosts additionalNTPSources rendezvousIP") : []),
      ...servers.flatMap(({ leftOut }) => leftOut),
      ...unlisted(config, servers),
    ],
  };
}

function loginOf({ bmc }: Server): string {
  return JSON.stringify([textAt(bmc.value, "username"), textAt(bmc.value, "password")]);
}

function bmcOf({ bmc }: Server, credential: SecretName): JsonObject | undefined {
  const address = bmc.text("address")?.value;
  const verifyCertificate = bmc.at("disableCertificateVerification").value === true ? false : undefined;
  return address ? { address, credential, verifyCertificate } : undefined;
}

function poolsOf(config: Traced<InstallerConfig>): Traced[] {
  return [config.at("controlPlane"), config.at("arbiter"), ...config.at("compute").items()];
}

/** Only what differs from the defaults of an AgentClusterInstall. */
function installSpec(config: Traced<InstallerConfig>, platform: string): JsonObject {
  const networkType = config.value.networking?.networkType;
  const withoutThreads = (pool: Traced, name: string): JsonObject | undefined =>
    pool.text("hyperthreading")?.value === "Disabled" ? { name, hyperthreading: "Disabled" } : undefined;
  const workers = withoutThreads(config.at("compute", 0), "worker");
  const external = config.map("platform", "external");
  return {
    platformType: { none: "None", external: "External" }[platform],
    external: external && without(external).value,
    loadBalancer: config.map("platform", platform, "loadBalancer")?.value,
    networking: networkType && networkType !== "OVNKubernetes" ? { networkType } : undefined,
    controlPlane: withoutThreads(config.at("controlPlane"), "master"),
    compute: workers && [workers],
  };
}

/** The agent-based installer takes any server that boots its image. The hub takes only those that are named. */
function unlisted(config: Traced<InstallerConfig>, servers: readonly Server[]): Finding[] {
  const pools = { master: config.at("controlPlane", "replicas"), worker: config.at("compute", 0, "replicas") };
  return Object.entries(pools).flatMap(([role, replicas]) => {
    const listed = servers.filter((server) => server.role === role).length;
    if (typeof replicas.value !== "number" || replicas.value === listed) return [];
    const message = `${replicas.value} ${role}s are asked for, and the cluster gets the ${listed} that are listed`;
    return [caution("not-imported", keyOf(replicas), message, "correct the inventory and install.assisted.hosts")];
  });
}
