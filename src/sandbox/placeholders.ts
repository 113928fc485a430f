// Credentials for a sandbox: each has the right shape, and opens nothing.

import { groupBy } from "../base/collections.ts";
import { ClusterSecretStore } from "../kube/kinds.ts";
import type { KubeObject } from "../kube/object.ts";
import { backedUp } from "../kube/velero.ts";
import { type CredentialKey, keysOfInstall, keysOfInventory } from "../model/credentials.ts";
import type { Fleet } from "../model/fleet.ts";
import type { Inventory } from "../model/inventory.ts";
import type { Credential } from "../model/secret.ts";
import { objectOf } from "./operators/runtime/writes.ts";
import { loginKeys, pullSecretKey, secretOf } from "./operators/secrets.ts";

type Need = Credential & { readonly key: string };

const pullSecret = JSON.stringify({ auths: { "registry.example.com": { auth: btoa("placeholder:placeholder") } } });

function placeholder(key: string): string {
  if (key === "pullSecret" || key === pullSecretKey) return pullSecret;
  if (key === "ssh-publickey") return "ssh-rsa AAAAplaceholder sandbox@example.com";
  return key.endsWith(".json") ? '{"placeholder":true}' : `placeholder-${key}`;
}

/** Labelled for the hub's backup, as a real credential should be. */
export function placeholderSecret(name: string, namespace: string, keys: readonly string[]): KubeObject {
  return secretOf(name, namespace, Object.fromEntries(keys.map((key) => [key, placeholder(key)])), {
    labels: backedUp,
  });
}

/** One Secret or store for each that the repository refers to, with every key that any of its users needs. */
export function credentialsFor({ clusters, inventories }: Fleet): KubeObject[] {
  const needs = [
    ...clusters.flatMap(({ install }) => (install ? keysOfInstall(install).map(needOf) : [])),
    ...inventories.flatMap(needsOfInventory),
  ];
  const onHub = groupBy(
    needs.filter(({ stored }) => !stored),
    ({ namespace, name }) => `${namespace}/${name}`,
  );
  const inStores = groupBy(
    needs.filter(({ stored }) => stored),
    ({ stored }) => stored?.store ?? "",
  );
  return [
    ...[...onHub.values()].flatMap((group) =>
      group.slice(0, 1).map(({ name, namespace }) =>
        placeholderSecret(
          name,
          namespace,
          group.map(({ key }) => key),
        ),
      ),
    ),
    ...[...inStores].map(([name, group]) => placeholderStore(name, group)),
  ];
}

function placeholderStore(name: string, needs: readonly Need[]): KubeObject {
  const data = [...groupBy(needs, ({ stored }) => stored?.key ?? "")].map(([key, group]) => ({
    key,
    value: JSON.stringify(Object.fromEntries(group.map((need) => [need.key, placeholder(need.key)]))),
  }));
  return objectOf(ClusterSecretStore, name, undefined, { spec: { provider: { fake: { data } } } });
}

function needOf({ secret, key }: CredentialKey): Need {
  return { ...secret.value, key };
}

function needsOfInventory(inventory: Inventory): Need[] {
  const namespace = inventory.namespace.value;
  const byName = inventory.hosts.flatMap(({ bmc }) =>
    bmc && !bmc.login ? loginKeys.map((key) => ({ namespace, name: bmc.secretName, key })) : [],
  );
  return [...keysOfInventory(inventory).map(needOf), ...byName];
}
