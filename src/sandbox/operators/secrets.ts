import { type JsonObject, textAt } from "../../base/json.ts";
import { Secret } from "../../kube/kinds.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { HubView } from "./runtime/hub-view.ts";
import { objectOf } from "./runtime/writes.ts";

export const pullSecretKey = ".dockerconfigjson";
export const loginKeys = ["username", "password"];

/** The keys of a cloud's credentials, as Hive reads them. */
export const cloudKeys: Readonly<Record<string, readonly string[]>> = {
  aws: ["aws_access_key_id", "aws_secret_access_key"],
  gcp: ["osServiceAccount.json"],
  azure: ["osServicePrincipal.json"],
  vsphere: loginKeys,
};

/** Why a Secret cannot be used, if it cannot. */
export function secretProblem(
  hub: HubView,
  user: KubeObject,
  name: string | undefined,
  keys: readonly string[],
): string | undefined {
  const secret = hub.confirm(Secret, name, user.metadata.namespace);
  if (!secret) return `Secret "${name ?? ""}" not found`;
  const missing = keys.find((key) => !textAt(secret, "data", key));
  return missing && `Secret "${name}" has no key "${missing}"`;
}

export function secretText(secret: KubeObject | undefined, key: string): string {
  return Buffer.from(textAt(secret, "data", key) ?? "", "base64").toString();
}

export function encodeData(texts: Readonly<Record<string, string>>): JsonObject {
  return Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, Buffer.from(text).toString("base64")]));
}

export function secretOf(
  name: string,
  namespace: string | undefined,
  texts: Readonly<Record<string, string>>,
  metadata?: JsonObject,
): KubeObject {
  return objectOf(Secret, name, namespace, { metadata, data: encodeData(texts) });
}

export const adminPassword = "stand-in-password";

/** Well formed, but its server can never resolve: no cluster is behind a stand-in. */
export function adminKubeconfig(clusterName: string): string {
  return `apiVersion: v1
kind: Config
clusters:
- {name: cluster, cluster: {server: "https://api.${clusterName}.stand-in.invalid:6443"}}
users:
- {name: admin, user: {token: stand-in}}
contexts:
- {name: admin, context: {cluster: cluster, user: admin}}
current-context: admin
`;
}
