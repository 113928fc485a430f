import type { JsonObject } from "../../base/json.ts";
import { compose, type Traced } from "../../base/traced.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Bmc, Host, Inventory } from "../../model/inventory.ts";
import { hubLogin, type Login, type SecretValue } from "../../model/secret.ts";
import { credentialOf } from "../credential.ts";
import { filled } from "../values.ts";
import { otherArchitecture, poolConfig, pullSecret, secretValue } from "./hosted-install.ts";
import type { HostEntry, InstallConfig, PoolEntry } from "./schema.ts";

type Config = Traced<InstallConfig>;

/** One for each pool: its InfraEnv, and the hosts that have its name as their role. */
export function inventories(config: Config, cluster: Cluster): Inventory[] {
  return config
    .get("compute")
    .items()
    .map((pool) => ({
      name: pool.get("name").derive(`${cluster.name.value}-${pool.value.name}`),
      infraEnvName: pool.value.name,
      file: cluster.file,
      hub: cluster.hub,
      namespace: cluster.name,
      cluster: cluster.name,
      pullSecret: pullSecret(config),
      sshKey: sshKey(config),
      architecture: otherArchitecture(pool),
      infraEnv: infraEnv(config, pool),
      hosts: hostEntries(config)
        .filter((entry) => poolOf(config.value, entry.value) === pool.value.name)
        .map((entry) => host(config, entry)),
    }));
}

export function hostEntries(config: Config): Traced<HostEntry>[] {
  return config.get("platform").get("baremetal").get("hosts").items();
}

/** A host needs no role when there is one pool, nor when it is only to be removed. */
export function poolOf({ compute = [] }: InstallConfig, { role, state }: HostEntry): string | undefined {
  const own = compute.find(({ name }) => name === role)?.name;
  return own ?? (state === "absent" || (role === undefined && compute.length === 1) ? compute[0]?.name : undefined);
}

export function loginOf(config: Config, entry: Traced<HostEntry>): Login | undefined {
  const bmc = entry.get("bmc");
  const username = bmc.text("username");
  const password = bmc.text("password");
  if (username && password)
    return { username: { from: "file", text: username }, password: { from: "file", text: password } };
  const credential =
    bmc.get("credential").given() ?? config.get("platform").get("baremetal").get("bmcCredential").given();
  const names = { cluster: config.value.metadata.name, host: entry.value.name };
  return credential && !username && !password ? hubLogin(credentialOf(credential, names)) : undefined;
}

export function ethernetInterfaces(entry: Traced<HostEntry>): Traced<unknown>[] {
  return entry
    .get("networkConfig")
    .get("interfaces")
    .items()
    .filter(({ value }) => value.type === "ethernet");
}

export function macOf(nic: Traced<unknown>): Traced<string> | undefined {
  return nic.text("mac-address") ?? nic.text("macAddress");
}

function sshKey(config: Config): SecretValue | undefined {
  const key = secretValue(config, "sshKey", "ssh-publickey");
  return key?.from === "file" ? { from: "file", text: key.text.derive(key.text.value.trim()) } : key;
}

function infraEnv(config: Config, pool: Traced<PoolEntry>): Traced<JsonObject> {
  const hypershift = config.get("hypershift");
  const own = poolConfig(config, pool);
  const unlessEmpty = (part: Traced): Traced | undefined =>
    Object.keys(part.value ?? {}).length > 0 ? part : undefined;
  return compose(pool, {
    osImageVersion: (own && filled(own.at("osImageVersion"))) ?? filled(hypershift.at("osImageVersion")),
    additionalNTPSources: unlessEmpty(hypershift.at("additionalNTPSources")),
    proxy: unlessEmpty(config.at("proxy")),
  });
}

function host(config: Config, entry: Traced<HostEntry>): Host {
  const name = entry.get("name");
  return {
    name,
    hostname: name,
    state: entry.get("state").given() ?? name.derive("present"),
    replacedBy: entry.text("replacedBy"),
    bootMac: entry.text("bootMACAddress"),
    bmc: bmcOf(config, entry),
    labels: name.derive({}),
    network: network(entry),
    bareMetalHost: compose(entry, {
      metadata: { annotations: { "bmac.agent-install.openshift.io/role": "worker", "inspect.metal3.io": "disabled" } },
      spec: {
        bootMode: entry.text("bootMode") ?? "UEFI",
        rootDeviceHints: entry.at("rootDeviceHints"),
        raid: entry.at("raid"),
        firmware: entry.at("firmware"),
      },
    }),
  };
}

function bmcOf(config: Config, entry: Traced<HostEntry>): Bmc | undefined {
  const address = entry.text("bmc", "address");
  const secretName = `${entry.value.name}-bmc-secret`;
  // The chart verifies none, so only a file that says so in words does.
  const verifyCertificate = entry.value.bmc?.disableCertificateVerification === false;
  return address && { address, secretName, login: loginOf(config, entry), verifyCertificate };
}

function network(entry: Traced<HostEntry>): Traced<JsonObject> | undefined {
  const given = entry.get("networkConfig").given();
  if (!given) return undefined;
  // nmstate refuses `macAddress`, which older install-configs have.
  const interfaces = given
    .get("interfaces")
    .items()
    .map((nic) =>
      compose(nic, { ...Object.fromEntries(nic.entries()), macAddress: undefined, "mac-address": macOf(nic) }),
    );
  return compose(given, {
    config: compose(given, { ...Object.fromEntries(given.entries()), interfaces }),
    interfaces: ethernetInterfaces(entry).map((nic) => ({ name: nic.at("name"), macAddress: macOf(nic) })),
  });
}
