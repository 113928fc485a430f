// Credentials for a sandbox: each has the right shape, and opens nothing.

import { groupBy } from "../base/collections.ts";
import type { KubeObject } from "../kube/object.ts";
import type { Fleet } from "../model/fleet.ts";
import type { Install } from "../model/install.ts";
import type { Inventory } from "../model/inventory.ts";
import type { Login, SecretName, SecretValue } from "../model/secret.ts";
import { byEngine, traitsOf } from "../model/traits.ts";
import { cloudKeys, loginKeys, pullSecretKey, secretOf } from "./operators/secrets.ts";

type Need = SecretName & { readonly key: string };

const pullSecret = JSON.stringify({ auths: { "registry.example.com": { auth: btoa("placeholder:placeholder") } } });

function placeholder(key: string): string {
  if (key === "pullSecret" || key === pullSecretKey) return pullSecret;
  if (key === "ssh-publickey") return "ssh-rsa AAAAplaceholder sandbox@example.com";
  return key.endsWith(".json") ? '{"placeholder":true}' : `placeholder-${key}`;
}

export function placeholderSecret(name: string, namespace: string, keys: readonly string[]): KubeObject {
  return secretOf(name, namespace, Object.fromEntries(keys.map((key) => [key, placeholder(key)])));
}

/** One Secret for each that the repository refers to, with every key that any of its users needs. */
export function credentialsFor({ clusters, inventories }: Fleet): KubeObject[] {
  const needs = [
    ...clusters.flatMap(({ install }) => (install ? needsOfInstall(install) : [])),
    ...inventories.flatMap(needsOfInventory),
  ];
  return [...groupBy(needs, ({ namespace, name }) => `${namespace}/${name}`).values()].flatMap((group) =>
    group.slice(0, 1).map(({ name, namespace }) =>
      placeholderSecret(
        name,
        namespace,
        group.map(({ key }) => key),
      ),
    ),
  );
}

function needsOfInstall(install: Install): Need[] {
  const { pullSecret: pull, sshKey } = traitsOf(install);
  const more = byEngine<Need[]>(install, {
    hypershift: () => [],
    hive: ({ platform: { value: platform }, credential }) => {
      const keys = [
        "ssh-publickey",
        ...(cloudKeys[platform] ?? []),
        ...(platform === "vsphere" ? ["cacertificate"] : []),
      ];
      return credential ? keys.map((key) => ({ ...credential.value, key })) : [];
    },
    siteconfig: ({ bmcLogin, sshKey: copied }) => [...onHub(copied), ...needsOfLogin(bmcLogin)],
    assisted: () => [],
  });
  return [...onHub(pull, sshKey), ...more];
}

function needsOfInventory({ pullSecret: pull, sshKey, hosts, namespace }: Inventory): Need[] {
  const bmcs = hosts.flatMap(({ bmc }) => {
    if (!bmc || bmc.login) return needsOfLogin(bmc?.login);
    return loginKeys.map((key) => ({ namespace: namespace.value, name: bmc.secretName, key }));
  });
  return [...onHub(pull.value, sshKey), ...bmcs];
}

function needsOfLogin(login: Login | undefined): Need[] {
  return onHub(login?.username, login?.password);
}

function onHub(...values: (SecretValue | undefined)[]): Need[] {
  return values.flatMap((value) => (value?.from === "hub" ? [{ ...value.secret.value, key: value.key }] : []));
}
