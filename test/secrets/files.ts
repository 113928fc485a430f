import { listAt, mergeJson } from "../../src/base/json.ts";
import type { KubeApi } from "../../src/kube/api.ts";
import { ClusterSecretStore } from "../../src/kube/kinds.ts";
import { ref } from "../../src/kube/object.ts";
import { emitYaml } from "../../src/repo/emit.ts";

/** To lay over a file of support/clusters.ts. */
export function fromStore(key: string | null) {
  return { install: { credential: { namespace: null, name: null, store: "vault", key } } };
}

export function site(changes: object = {}) {
  const node = {
    bmcAddress: "redfish-virtualmedia://192.0.2.50/redfish/v1/Systems/1",
    bootMACAddress: "52:54:00:00:00:50",
  };
  const install = {
    engine: "siteconfig",
    baseDomain: "example.com",
    credential: { namespace: "credentials", name: "site" },
    siteconfig: {
      bmcCredential: { namespace: "credentials", name: "bmc" },
      machineNetwork: ["192.0.2.0/24"],
      nodes: { node },
    },
  };
  return emitYaml(mergeJson({ hub: "central", version: "4.20.8", install }, changes) ?? {});
}

export function pullSecretOf(logins: Record<string, string>) {
  const auths = Object.entries(logins).map(([registry, password]) => [registry, { auth: btoa(`user:${password}`) }]);
  return JSON.stringify({ auths: Object.fromEntries(auths) });
}

export function decoded(secret, key = ".dockerconfigjson") {
  return atob(secret.data[key]);
}

/** Sets some properties of one key of the store `vault`, whose provider is the fake one. */
export async function putInStore(api: KubeApi, key: string, properties: Record<string, string>) {
  const store = ref(ClusterSecretStore, "vault");
  const entries = listAt(await api.get(store), "spec", "provider", "fake", "data") as { key: string; value: string }[];
  const had = JSON.parse(entries.find((entry) => entry.key === key)?.value ?? "{}");
  const data = [
    ...entries.filter((entry) => entry.key !== key),
    { key, value: JSON.stringify({ ...had, ...properties }) },
  ];
  await api.patch(store, { spec: { provider: { fake: { data } } } });
}
