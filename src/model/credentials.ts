// Which keys of which Secrets on the hub a cluster or an inventory is built from.
import type { Traced } from "../base/traced.ts";
import type { CloudPlatform, Install } from "./install.ts";
import type { Inventory } from "./inventory.ts";
import { type Credential, hubKey, type Login, type SecretValue } from "./secret.ts";
import { byEngine } from "./traits.ts";

export interface CredentialKey {
  readonly secret: Traced<Credential>;
  readonly key: string;
}

/** As Hive reads them. */
export const cloudKeys: Readonly<Record<CloudPlatform, readonly string[]>> = {
  aws: ["aws_access_key_id", "aws_secret_access_key"],
  gcp: ["osServiceAccount.json"],
  azure: ["osServicePrincipal.json"],
  vsphere: ["username", "password"],
};

export function keysOfInstall(install: Install): CredentialKey[] {
  const values = byEngine<(SecretValue | undefined)[]>(install, {
    hypershift: ({ pullSecret, sshKey }) => [pullSecret.value, sshKey?.value],
    hive: ({ platform: { value: platform }, credential, installConfig }) =>
      [
        "pullSecret",
        ...(installConfig.value.sshKey === undefined ? ["ssh-publickey"] : []),
        ...cloudKeys[platform],
        ...(platform === "vsphere" ? ["cacertificate"] : []),
      ].map((key) => credential && hubKey(credential, key)),
    siteconfig: ({ pullSecret, sshKey, bmcLogin, nodes }) => [
      pullSecret,
      sshKey,
      ...nodes.flatMap((node) =>
        node.bmcLogin && node.state.value === "absent" ? [] : partsOf(node.bmcLogin ?? bmcLogin),
      ),
    ],
    assisted: ({ credential }) => ["pullSecret", "ssh-publickey"].map((key) => credential && hubKey(credential, key)),
  });
  return onHub(values);
}

export function keysOfInventory({ pullSecret, sshKey, hosts }: Inventory): CredentialKey[] {
  const logins = hosts.flatMap(({ bmc, state }) => (state.value === "present" ? partsOf(bmc?.login) : []));
  return onHub([pullSecret.value, sshKey, ...logins]);
}

function partsOf(login: Login | undefined): SecretValue[] {
  return login ? [login.username, login.password] : [];
}

function onHub(values: readonly (SecretValue | undefined)[]): CredentialKey[] {
  return values.flatMap((value) => (value?.from === "hub" ? [value] : []));
}
