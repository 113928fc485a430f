import { groupBy } from "../../base/collections.ts";
import { InputError } from "../../base/errors.ts";
import { type JsonObject, mapAt, textAt } from "../../base/json.ts";
import { problem } from "../../formats/rules.ts";
import type { KubeObject } from "../../kube/object.ts";
import type { Cluster } from "../../model/cluster.ts";
import type { Manifest, SiteConfigInstall, SiteNode } from "../../model/install.ts";
import { credentialName, credentialSecret, type Imported, ifAbsent, manifestEntries, unlessEmpty } from "./imported.ts";

export function importSite(cluster: Cluster, install: SiteConfigInstall): Imported {
  const name = cluster.name.value;
  const isSecret = ({ object }: Manifest): boolean => object.value.kind === "Secret";
  const secrets = install.manifests.filter(isSecret).map(({ object }) => object.value);
  const bmcSecrets = install.nodes.map(({ spec }) => spec.text("bmcCredentialsName", "name")?.value);
  const pull = copyable(secrets, name, [install.spec.text("pullSecretRef", "name")?.value], [".dockerconfigjson"]);
  const bmc = copyable(secrets, name, bmcSecrets, ["username", "password"]);
  const credential = credentialName(`${name}-credential`);
  const bmcCredential = credentialName(`${name}-bmc`);

  const { clusterName: _name, baseDomain, ...clusterInstance } = install.spec.value;
  const metadata = Object.entries(install.metadata.value).filter(([, value]) => value !== name);
  return {
    install: {
      engine: "siteconfig",
      baseDomain,
      credential: pull && credential,
      siteconfig: {
        verbatim: true,
        bmcCredential: bmc && bmcCredential,
        metadata: unlessEmpty(Object.fromEntries(metadata)),
        clusterInstance,
        nodes: nodeEntries(install.nodes),
      },
      manifests: manifestEntries(install.manifests.filter((manifest) => !isSecret(manifest))),
    },
    inventoryFiles: [],
    secrets: [
      ...(pull ? [credentialSecret(credential, { pullSecret: pull.texts[".dockerconfigjson"] })] : []),
      ...(bmc ? [credentialSecret(bmcCredential, bmc.texts)] : []),
      ...secrets.filter((secret) => !pull?.secrets.includes(secret) && !bmc?.secrets.includes(secret)),
    ],
    leftBehind: [],
  };
}

function nodeEntries(nodes: readonly SiteNode[]): JsonObject {
  for (const [hostName, [, second]] of groupBy(nodes, (node) => node.hostName.value)) {
    if (!second) continue;
    throw new InputError([
      problem("duplicate-name", second.hostName.place, `two nodes are named ${hostName}`, "rename one"),
    ]);
  }
  return Object.fromEntries(
    nodes.map((node) => [node.hostName.value, { state: ifAbsent(node), ...node.spec.value, hostName: undefined }]),
  );
}

/** The named Secrets, if Slipway can make them all again from one credential. It can then rebuild the cluster too. */
function copyable(
  all: readonly KubeObject[],
  namespace: string,
  names: readonly (string | undefined)[],
  keys: readonly string[],
): { readonly secrets: readonly KubeObject[]; readonly texts: Record<string, string | undefined> } | undefined {
  const secrets = all.filter(({ metadata }) => metadata.namespace === namespace && names.includes(metadata.name));
  const [first] = secrets;
  if (!first || secrets.length !== new Set(names).size) return undefined;
  const isAlike = (secret: KubeObject): boolean =>
    !secret.metadata.labels &&
    !secret.metadata.annotations &&
    Object.keys({ ...mapAt(secret, "data"), ...mapAt(secret, "stringData") }).length === keys.length &&
    keys.every((key) => textOf(secret, key) && textOf(secret, key) === textOf(first, key));
  if (!secrets.every(isAlike)) return undefined;
  return { secrets, texts: Object.fromEntries(keys.map((key) => [key, textOf(first, key)])) };
}

function textOf(secret: KubeObject, key: string): string {
  return textAt(secret, "stringData", key) ?? Buffer.from(textAt(secret, "data", key) ?? "", "base64").toString();
}
